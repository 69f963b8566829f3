"""Each ORM maps `Seat`, with a unique code and a label that is unique in its `Hall`."""

import pytest
from schemas.schema_support import ask, drops, keys, link, schema_of

from algoscan.evidence.schemas import ColumnTest

SQL = """
    CREATE TABLE halls (id int PRIMARY KEY);
    CREATE TABLE seats (id int PRIMARY KEY, hall_id int, label text, code text UNIQUE,
      UNIQUE (hall_id, label));
"""
MODELS = {
    "django": {
        "venue/models.py": """
            from django.db import models
            class Coded(models.Model):
                code = models.CharField(unique=True)
                class Meta:
                    abstract = True
            class Hall(models.Model):
                pass
            class Seat(Coded):
                hall = models.ForeignKey("venue.Hall", related_name="seats")
                label = models.TextField()
                class Meta:
                    unique_together = ("hall", "label")
        """
    },
    "sqlalchemy": {
        "models.py": """
            class Keyed:
                id: Mapped[int] = mapped_column(primary_key=True)
            class Hall(Keyed, Base):
                __tablename__ = "halls"
            class Seat(Keyed, Base):
                __tablename__ = "seats"
                __table_args__ = (UniqueConstraint("hall_id", "label"), {"schema": "x"})
                hall_id = Column(ForeignKey("halls.id"))
                hall = relationship("Hall", backref="seats")
                label: Mapped[str]
                code = Column(String, unique=True)
        """
    },
    "sqlmodel": {
        "models.py": """
            class Hall(SQLModel, table=True):
                id: int = Field(primary_key=True)
                seats: list["Seat"] = Relationship(back_populates="hall")
            class Seat(SQLModel, table=True):
                __table_args__ = (Index("u", "hall_id", "label", unique=True),)
                id: int = Field(primary_key=True)
                hall_id: int = Field(foreign_key="hall.id")
                label: str
                code: str = Field(unique=True)
        """
    },
    "prisma": {
        "prisma/schema.prisma": """
            model Hall {
              id    Int @id
              seats Seat[]
            }
            model Seat {
              id     Int    @id // not @unique
              hall   Hall   @relation(fields: [hallId], references: [id])
              hallId Int    @map("hall_id")
              label  String
              code   String? @unique
              @@unique([hallId, label(sort: Desc)])
            }
        """,
        "a.ts": "",
    },
    "typeorm": {
        "a.ts": """
            import { Entity } from 'typeorm';
            abstract class Keyed { @PrimaryGeneratedColumn() id: number; }
            @Entity() export class Hall extends Keyed {
              @OneToMany(() => Seat, (seat) => seat.hall) seats: Seat[];
            }
            @Entity('seats') @Index(['hall', 'label'], { unique: true })
            export class Seat extends Keyed {
              @ManyToOne(() => Hall) hall: Hall;
              @Column() label: string;
              @Index({ unique: true }) @Column() code: string;
            }
        """
    },
    "mikro-orm": {
        "a.ts": """
            @Entity() class Hall {
              @PrimaryKey() id: number;
              @OneToMany({ entity: () => Seat, mappedBy: 'hall' })
                seats = new Collection<Seat>(this);
            }
            @Entity({ tableName: 'seats' }) @Unique({ properties: ['hall', 'label'] }) class Seat {
              @PrimaryKey() id: number;
              @ManyToOne() hall: Hall;
              @Property() label: string;
              @Property() @Unique() code: string;
            }
        """
    },
    "sequelize": {
        "a.js": """
            const Hall = sequelize.define('hall', { name: DataTypes.TEXT });
            class Seat extends Model {}
            Seat.init({
              hallId: { type: DataTypes.INTEGER, unique: 'place' },
              label: { type: DataTypes.TEXT, unique: 'place' },
              code: DataTypes.TEXT,
            }, { sequelize, indexes: [{ unique: true, fields: ['code'] }] });
            Hall.hasMany(Seat, { foreignKey: 'hallId' });
        """
    },
    "drizzle": {
        "a.ts": """
            import { relations } from 'drizzle-orm';
            const keyed = { id: serial('id').primaryKey() };
            export const hall = pgTable('halls', { ...keyed });
            export const seat = pgTable('seats', { ...keyed,
              hallId: integer('hall_id').references(() => hall.id), label: text(),
                code: text().unique(),
            }, (t) => [uniqueIndex('u').on(t.hallId, t.label), index('i').on(t.label)]);
            export const links = relations(hall, ({ many }) => ({ seats: many(seat) }));
        """
    },
    "jpa": {
        "Hall.java": """
            @Entity class Hall { @Id Long id; @OneToMany(mappedBy = "hall") List<Seat> seats; }
        """,
        "Seat.kt": """
            @Entity
            @Table(uniqueConstraints = [UniqueConstraint(columnNames = ["hall_id", "label"])])
            class Seat(
                @Id val id: Long,
                @ManyToOne val hall: Hall,
                val label: String,
                @Column(unique = true) val code: String,
            )
        """,
    },
    "doctrine": {
        "a.php": r"""
            <?php
            #[ORM\Entity] class Hall {
              #[ORM\Id] #[ORM\Column] private int $id;
              #[ORM\OneToMany(targetEntity: Seat::class, mappedBy: 'hall')]
                private Collection $seats;
            }
            #[ORM\Entity] #[ORM\UniqueConstraint(columns: ['hall_id', 'label'])] class Seat {
              #[ORM\Id, ORM\Column] private int $id;
              #[ORM\ManyToOne] private ?Hall $hall;
              #[ORM\Column] private string $label;
              #[ORM\Column(unique: true)] private string $code;
            }
        """
    },
    "gorm": {
        "a.go": """
            package a
            type Hall struct {
                gorm.Model
                Seats []Seat
            }
            type Seat struct {
                ID     uint
                HallID uint   `gorm:"uniqueIndex:place"`
                Label  string `gorm:"index:place,unique"`
                Code   string `json:"code" gorm:"size:9;unique"`
            }
        """
    },
    "entity-framework": {
        "A.cs": """
            public class Hall { public int Id { get; set; } public List<Seat> Seats { get; } }
            [Index(nameof(Code), IsUnique = true)] public class Seat {
              public int Id { get; set; } public int HallId { get; set; } public Hall Hall {
                get; set; }
              public string Label { get; set; } public string Code { get; set; } }
            class Db : DbContext {
              public DbSet<Hall> Halls { get; set; }
              void OnModelCreating(ModelBuilder m) {
                m.Entity<Seat>(e => { e.HasIndex(s => new { s.HallId, s.Label }).IsUnique();
                  e.HasIndex(s => s.Label); }); } }
        """
    },
    "active-record": {
        "db/structure.sql": SQL,
        "app/models/hall.rb": "class Hall < ApplicationRecord\n has_many :seats\nend",
        "app/models/seat.rb": "class Seat < ApplicationRecord\n belongs_to :hall\nend",
    },
    "eloquent": {
        "database/schema/mysql-schema.sql": SQL,
        "app/Models/Hall.php": r"""
            <?php namespace App\Models;
            class Hall extends Model { function seats() { return $this->hasMany(Seat::class); } }
            class Seat extends Model {}
        """,
    },
}
WITHOUT_RELATIONS = {
    "mongoose": {
        "a.js": """
            const mongoose = require('mongoose');
            const schema = new mongoose.Schema({
              hall: { type: ObjectId, ref: 'Hall' }, label: String, code: { type: String,
                unique: true } });
            schema.index({ hall: 1, label: -1 }, { unique: true });
            module.exports = mongoose.model('Seat', schema);
        """
    },
    "medusa": {
        "a.ts": """
            export default model.define('seat', { id: model.id().primaryKey(), label: model.text(),
              hall: model.belongsTo(() => Hall), code: model.text().unique(),
            }).indexes([{ on: ['hall_id', 'label'], unique: true }]);
        """
    },
    "exposed": {
        "a.kt": """
            import org.jetbrains.exposed.sql.Table
            object Seat : IntIdTable("seats") {
                val hall = reference("hall_id", Halls)
                val label = text("label")
                val code = text("code").uniqueIndex()
                init {
                    uniqueIndex(hall, label)
                }
            }
        """
    },
    "diesel": {
        "migrations/2020-01-01-000000_a/up.sql": SQL,
        "migrations/2020-01-01-000000_a/down.sql": "DROP TABLE seats;",
        "src/a.rs": "#[diesel(table_name = crate::schema::seats)]\npub struct Seat { id: i32 }",
    },
}


@pytest.mark.parametrize("orm", MODELS | WITHOUT_RELATIONS)
def test_constraints(tmp_path, orm):
    schema = schema_of(tmp_path, (MODELS | WITHOUT_RELATIONS)[orm])
    table = schema.model("Seat")
    spell = table.column_name
    assert table.doubt is None
    assert table.primary_key.columns == (spell("id"),)
    assert {unique.columns for unique in table.uniques[1:]} == {
        (spell("code"),),
        (spell("hall"), spell("label")),
    }
    assert table.column("hall") is table.column("hall_id") is not None
    assert schema.table(table.name) is table


@pytest.mark.parametrize("orm", MODELS)
def test_relations(tmp_path, orm):
    schema = schema_of(tmp_path, MODELS[orm])
    seats = schema.model("Seat")
    assert link(schema.model("Hall"), "getSeats") == (
        seats.name,
        (seats.column("hall").name,),
        True,
    )


DJANGO = """
    from django.contrib.gis.db import models
    class Pass(models.Model):
        owner = models.OneToOneField("Pass", null=True)
        email = models.EmailField()
        spot = models.PointField(geography=True)
        class Meta:
            ordering = ["-email", "pk"]
            constraints = [
                models.UniqueConstraint(Lower("email"), name="u",
                  condition=Q(gone__isnull=True) & ~Q(kind=2)),
            ]
"""


def test_django_details(tmp_path):
    table = schema_of(tmp_path, {"gate/models.py": DJANGO}).table("gate_pass")
    assert table.uniques[1].columns == ("owner_id",)
    assert table.uniques[2].expressions == (("email", "lower"),)
    assert table.uniques[2].condition == (ColumnTest("gone", "null"), ColumnTest("kind", "!=", 2))
    assert [(o.column, o.descending) for o in table.ordering] == [("email", True), ("id", False)]
    assert (table.column("spot").spatial, table.column("spot").srid) == ("geography", 4326)


def test_django_migrations_add_raw_indexes_and_drop_constraints(tmp_path):
    migration = """
        operations = [
            migrations.RunSQL("CREATE UNIQUE INDEX s ON gate_pass (spot)", "DROP INDEX s"),
            migrations.RemoveConstraint(model_name="pass", name="u"),
        ]
    """
    files = {"gate/migrations/0002_b.py": migration, "gate/models.py": DJANGO}
    table = schema_of(tmp_path, files).model("Pass")
    assert keys(table) == ["(owner_id)", "(spot)", "*(id)"]
    assert drops(table)[0][1] == "gate/migrations/0002_b.py:3"


def test_a_base_from_a_library_may_add_constraints(tmp_path):
    files = {"gate/models.py": DJANGO.replace("Pass(models.Model)", "Pass(TenantModel)")}
    assert not schema_of(tmp_path, files).model("Pass").understood


def test_a_base_declares_part_of_a_sqlalchemy_key(tmp_path):
    source = """
        class InHall:
            @declared_attr
            def hall_id(cls):
                return Column(Integer, ForeignKey("halls.id"), primary_key=True)
            @declared_attr
            def hall(cls):
                return relationship("Hall")
        class Seat(InHall, Base):
            __tablename__ = "seats"
            label = Column(Text, primary_key=True)
    """
    table = schema_of(tmp_path, {"models.py": source}).model("Seat")
    assert keys(table) == ["*(hall_id, label)"]
    assert link(table, "hall") == ("Hall", ("hall_id",), False)


def test_rails_scopes_and_inheritance(tmp_path):
    files = {
        "app/models/seat.rb": """
            class Seat < ApplicationRecord
              default_scope { order(row: :desc).order("seats.label ASC") }
              has_many :tickets, -> { where(open: true) }, foreign_key: :place_id
            end
        """,
        "app/models/box.rb": "class Box < Seat\nend",
    }
    table = schema_of(tmp_path, files).model("Box")
    assert (table.name, table.understood) == ("seats", False)
    assert [(o.column, o.descending) for o in table.ordering] == [("row", True), ("label", False)]
    assert (table.relation("tickets").columns, table.relation("tickets").scoped) == (
        ("place_id",),
        True,
    )


def test_a_plain_struct_is_a_model_only_if_it_fits_its_table(tmp_path):
    source = "package a\ntype Seat struct {\n Code string\n}\ntype Hall struct {\n Echo int\n}"
    schema = schema_of(tmp_path, {"schema.sql": SQL, "a.go": source})
    assert (schema.model("Seat").name, schema.model("Hall")) == ("seats", None)


def test_a_broken_prisma_model_costs_only_itself(tmp_path):
    text = "model Hall {\n id Int @id\n\nmodel Seat {\n id Int @id\n}"
    schema = schema_of(tmp_path, {"schema.prisma": text, "a.ts": ""})
    seats, unread = ask(schema, "seat")
    assert (seats.understood, unread) == (True, {"schema.prisma"})
    assert not schema.model("hall").understood
