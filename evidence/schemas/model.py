"""What a schema says, whichever tool it was written for.

Constraints, orderings and relations spell each column as `Column.name` does.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from algoscan.core.compact import Compact
from algoscan.core.model import Fact, Location
from algoscan.evidence.program.names import canonical


class Column(Compact, frozen=True):
    name: str
    location: Location
    field: str = ""  # the model's name for it; `order` for a relation kept in `order_id`
    type: str = ""  # lower case, as declared and with no arguments: `varchar`, `charfield`
    nullable: bool = True
    is_optional: bool = False  # the model asks for NULL, where NOT NULL is its default
    collation: str = ""
    spatial: str = ""  # "geometry" or "geography"
    srid: int | None = None
    references: str = ""  # where a foreign key points, as a name that `Schema.table` accepts

    @property
    def is_text(self) -> bool:
        return any(word in self.type for word in ("char", "text", "string"))


class ColumnTest(Compact, frozen=True):
    """One term of a partial constraint's condition."""

    column: str
    op: str  # "null", "not-null", "==" or "!="
    value: str | int | float | bool | None = None


class Unique(Compact, frozen=True):
    """A primary key, a unique constraint or a unique index."""

    columns: tuple[str, ...]
    location: Location
    name: str = ""
    primary: bool = False
    binds_nulls: bool = False  # NULLS NOT DISTINCT
    # ("email", "lower") for `lower(email)`. The column is in `columns` too.
    expressions: tuple[tuple[str, str], ...] = ()
    # A partial constraint's condition as written; it binds only the rows that meet it.
    where: str = ""
    # That condition as tests that must all hold. Empty when it is not so simple.
    condition: tuple[ColumnTest, ...] = ()

    def __str__(self) -> str:
        functions = dict(self.expressions)
        parts = [f"{functions[c]}({c})" if c in functions else c for c in self.columns]
        return f"({', '.join(parts)})" + (f" where {self.where}" if self.where else "")


class Dropped(Compact, frozen=True):
    """A constraint that a migration removed and that nothing has replaced."""

    constraint: Unique
    location: Location  # of the drop


class Ordering(Compact, frozen=True):
    """One key of the order that a model's queries have unless they ask for another."""

    column: str
    descending: bool
    location: Location


class Relation(Compact, frozen=True):
    """A way from a row to other rows.

    `columns` is the foreign key. It lies in this table when `owning`, and else in the target.
    It is empty when it is not known, and for a relation `through` a join table.
    """

    name: str
    target: str  # a name that `Schema.table` accepts
    location: Location
    columns: tuple[str, ...] = ()
    to_many: bool = False
    owning: bool = False
    through: bool = False
    ordering: tuple[Ordering, ...] = ()  # the relation's own, in the target's columns
    scoped: bool = False  # it may filter the target's rows by more than the foreign key


class Constraints(Compact, frozen=True):
    uniques: tuple[Unique, ...] = ()  # the primary key first
    dropped: tuple[Dropped, ...] = ()
    doubt: Fact | None = None  # what could not be read


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    location: Location
    model: str = ""
    model_path: str = ""  # the file that declares the model
    columns: tuple[Column, ...] = ()
    declared: Constraints = field(default_factory=Constraints)
    # The constraints after further reading that is costly, and that most verdicts do not need.
    amended: Callable[[], Constraints] | None = field(default=None, repr=False)
    ordering: tuple[Ordering, ...] = ()
    # Other models declare the reverse relations, so these are looked up by name, on demand.
    find_relation: Callable[[str], Relation | None] = field(default=lambda _: None, repr=False)

    @property
    def _constraints(self) -> Constraints:
        return self.amended() if self.amended else self.declared

    @property
    def uniques(self) -> tuple[Unique, ...]:
        return self._constraints.uniques

    @property
    def dropped(self) -> tuple[Dropped, ...]:
        return self._constraints.dropped

    @property
    def doubt(self) -> Fact | None:
        return self._constraints.doubt

    @property
    def understood(self) -> bool:
        """False when part of it was not read. The constraints listed hold, but others may too."""
        return self.doubt is None

    def each_unique(self) -> Iterator[Unique]:
        """`uniques`, with no costly reading until those that it cannot remove have been given."""
        firm = [
            unique
            for unique in self.declared.uniques
            if not self.amended or unique.primary or not (unique.name or unique.columns[1:])
        ]
        yield from firm
        yield from (unique for unique in self.uniques if unique not in firm)

    def relation(self, name: str) -> Relation | None:
        """By name in any spelling: `lines`, `getLines`, `orderline_set`."""
        return self.find_relation(canonical(name))

    @property
    def primary_key(self) -> Unique | None:
        return next((unique for unique in self.declared.uniques if unique.primary), None)

    def column(self, name: str) -> Column | None:
        """By column or field name in any spelling: `order`, `order_id`, `getOrderId`, `pk`."""
        return self._spellings.get(canonical(name))

    def column_name(self, name: str) -> str:
        """The spelling that constraints use, or the name itself when no column has it."""
        column = self.column(name)
        return column.name if column else name

    @cached_property
    def _spellings(self) -> dict[str, Column]:
        found: dict[str, Column] = {}
        for column in self.columns:
            found.setdefault(canonical(column.name), column)
        for column in self.columns:
            found.setdefault(canonical(column.field or column.name), column)
        for column in self.columns:
            name = canonical(column.name)
            if name.endswith("id") and (column.references or column.name.endswith(("_id", "Id"))):
                found.setdefault(name[:-2], column)
            if column.references and column.field:
                found.setdefault(canonical(column.field) + "id", column)
        key = self.primary_key
        if key and len(key.columns) == 1 and (only := found.get(canonical(key.columns[0]))):
            found.setdefault("pk", only)
        return found
