"""Each tool makes `seats`, with unique (hall_id, label) and (code), and then drops the latter."""

import pytest
from schemas.schema_support import ask, drops, keys, schema_of

HISTORIES = {
    "rails": {
        "db/migrate/20200101000000_a.rb": """
            class A < ActiveRecord::Migration[7.0]
              def change
                create_table :seats do |t|
                  t.references :hall, null: false
                  t.string :label
                  t.string :code, index: { unique: true }
                end
                execute <<~SQL
                  CREATE UNIQUE INDEX x ON seats (hall_id, label);
                SQL
              end
            end
        """,
        "db/migrate/20210101000000_b.rb": """
            class B < ActiveRecord::Migration[7.0]
              def up
                remove_index :seats, name: "index_seats_on_code"
              end
              def down
                add_index :seats, :code, unique: true
              end
            end
        """,
    },
    "schema.rb": {
        "db/schema.rb": """
            ActiveRecord::Schema[7.1].define(version: 2020_01_01_000000) do
              create_table "seats", force: :cascade do |t|
                t.string "hall_id", "label", "code"
                t.index ["hall_id", "label"], unique: true
                t.index ["code"], name: "c", unique: true
              end
            end
        """,
        "db/migrate/20210101000000_b.rb": "remove_index :seats, column: :code",
    },
    "laravel": {
        "database/migrations/2020_01_01_000000_a.php": """
            <?php return new class extends Migration { function up(): void {
              Schema::create('seats', function (Blueprint $table) {
                $table->id();
                $table->foreignIdFor(Hall::class)->constrained();
                $table->string('label');
                $table->string('code')->nullable()->unique();
                $table->unique(['hall_id', 'label']);
              });
            } function down() { Schema::dropIfExists('seats'); } };
        """,
        "database/migrations/2021_01_01_000000_b.php": """
            <?php Schema::table('seats', fn ($t) => $t->dropUnique('seats_code_unique'));
        """,
    },
    "knex": {
        "migrations/1_a.js": """
            exports.up = (knex) => knex.schema.createTable('seats', (t) => {
              t.increments();
              t.integer('hall_id').references('halls.id');
              t.string('label');
              t.string('code').unique();
            }).alterTable('seats', (t) => t.unique(['hall_id', 'label']));
            exports.down = (knex) => knex.schema.dropTable('seats');
        """,
        "migrations/2_b.ts": """
            export async function up(k) { await k.schema.table('seats', (t) =>
              t.dropUnique('code')) }
        """,
    },
    "sequelize": {
        "migrations/1-a.js": """
            module.exports = { async up(queryInterface, S) {
              await queryInterface.createTable('seats', {
                id: { type: S.INTEGER, primaryKey: true }, hall_id: S.INTEGER, label: S.TEXT,
                code: { type: S.TEXT, unique: true } });
              await queryInterface.addConstraint('seats', { fields: ['hall_id', 'label'],
                type: 'unique' });
            }, down: (queryInterface) => queryInterface.dropTable('seats') };
        """,
        "migrations/2-b.js": "queryInterface.removeConstraint('seats', 'seats_code_key')",
    },
    "typeorm": {
        "src/migration/1700000000000-A.ts": """
            export class A { async up(queryRunner) {
              await queryRunner.createTable(new Table({ name: 'seats', columns: [
                { name: 'id', type: 'int', isPrimary: true }, { name: 'hall_id' }, {
                  name: 'label' },
                { name: 'code' }], uniques: [{ name: 'UQ_1', columnNames: ['code'] }] }));
              await queryRunner.createIndex('seats',
                new TableIndex({ columnNames: ['hall_id', 'label'], isUnique: true }));
            } }
        """,
        "src/migration/1700000000001-B.ts": """
            export class B { async up(q) {
              await q.query(`ALTER TABLE "seats" ` + 'DROP CONSTRAINT "UQ_1"') }
              async down(q) { await q.query(`ALTER TABLE "seats" ADD UNIQUE ("code")`) } }
        """,
    },
    "alembic": {
        "alembic/versions/ff_a.py": """
            revision = "ff"
            down_revision = None
            def upgrade():
                op.create_table("seats", sa.Column("id", sa.Integer), sa.Column("hall_id",
                  sa.Integer),
                    sa.Column("label", sa.Text), sa.Column("code", sa.Text),
                    sa.PrimaryKeyConstraint("id"), sa.UniqueConstraint("hall_id", "label"))
                op.create_index(op.f("ix_seats_code"), "seats", ["code"], unique=True)
            def downgrade():
                op.drop_table("seats")
        """,
        "alembic/versions/aa_b.py": """
            revision: str = "aa"
            down_revision: str | None = "ff"
            def upgrade():
                with op.batch_alter_table("seats") as batch:
                    batch.drop_index(batch.f("ix_seats_code"))
        """,
    },
    "entity-framework": {
        "Migrations/20200101000000_A.cs": """
            class A : Migration { void Up(MigrationBuilder m) {
              m.CreateTable(name: "seats", columns: t => new { id = t.Column<int>(),
                hall_id = t.Column<int>(),
                  label = t.Column<string>(), code = t.Column<string>() },
                constraints: t => { t.PrimaryKey("PK", x => x.id);
                  t.UniqueConstraint("AK", x => new { x.hall_id, x.label }); });
              m.CreateIndex(name: "IX", table: "seats", column: "code", unique: true);
            } void Down(MigrationBuilder m) { m.DropTable(name: "seats"); } }
        """,
        "Migrations/20210101000000_B.cs": """
            class B : Migration { void Up(MigrationBuilder m) { m.DropIndex(name: "IX",
              table: "seats"); } }
        """,
    },
    "liquibase": {
        "db/changelog/master.yaml": """
            databaseChangeLog:
              - include: {file: db/changelog/z.xml}
              - include: {file: db/changelog/a.yaml}
        """,
        "db/changelog/z.xml": """
            <databaseChangeLog><changeSet id="1"><createTable tableName="seats">
              <column name="id" type="int"><constraints primaryKey="true"/></column>
              <column name="hall_id"/><column name="label"/>
              <column name="code"><constraints unique="true" uniqueConstraintName="u"/></column>
            </createTable><addUniqueConstraint tableName="seats" columnNames="hall_id, label"/>
            <rollback><dropTable tableName="seats"/></rollback></changeSet></databaseChangeLog>
        """,
        "db/changelog/a.yaml": """
            databaseChangeLog:
              - changeSet:
                  changes:
                    - dropUniqueConstraint: {tableName: seats, constraintName: u}
        """,
    },
    "goose": {
        "migrations/1_a.go": """
            package migrations
            func upA(tx *sql.Tx) { tx.Exec(`CREATE TABLE seats (id int PRIMARY KEY, hall_id int,
              label text, code text UNIQUE, UNIQUE (hall_id, label))`) }
            func downA(tx *sql.Tx) { tx.Exec("DROP TABLE seats") }
        """,
        "migrations/2_b.sql": "ALTER TABLE seats DROP CONSTRAINT seats_code_key;",
    },
}


@pytest.mark.parametrize("tool", HISTORIES)
def test_the_last_word_counts(tmp_path, tool):
    table, unread = ask(schema_of(tmp_path, {**HISTORIES[tool], "q.sql": ""}), "seats")
    assert (keys(table), table.doubt, unread) == (["(hall_id, label)", "*(id)"], None, set())
    [(columns, place)] = drops(table)
    assert (columns, place.partition(":")[0]) == ("(code)", list(HISTORIES[tool])[-1])


@pytest.mark.parametrize("tool", HISTORIES)
def test_a_migration_that_does_not_parse_is_listed(tmp_path, tool):
    *_, last = files = dict(HISTORIES[tool])
    files[last] = files[last].rstrip().rstrip(";") + " ((( {[ '"
    table, unread = ask(schema_of(tmp_path, {**files, "q.sql": ""}), "seats")
    assert (keys(table), table.understood, unread) == (["*(id)"], False, {last})


def test_a_changelog_may_not_declare_entities(tmp_path):
    text = '<!DOCTYPE x [<!ENTITY a "b">]><databaseChangeLog>seats &a;</databaseChangeLog>'
    table, unread = ask(schema_of(tmp_path, {"changelog.xml": text, "q.sql": ""}), "seats")
    assert (table.understood, unread) == (False, {"changelog.xml"})


def test_an_unknown_tool_is_never_no_constraint(tmp_path):
    files = {
        "migrations/1.sql": "CREATE TABLE seats (code text);",
        "migrations/2.php": "<?php $this->table('seats')->addIndex('code', ['unique' => true]);",
    }
    assert not schema_of(tmp_path, files).table("seats").understood
