"""Tables under construction: what every reader fills."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from algoscan.core.model import Fact, Location
from algoscan.evidence.schemas.model import Column, Dropped, Ordering, Relation, Unique
from algoscan.evidence.schemas.naming import key, last_part, squeezed

# What databases and migration tools put round the columns when they name a constraint.
_AFFIXES = re.compile(r"^(index|idx|ix|uq|uk|ak)_|_(key\d*|idx|index|unique|uniq|uk)$|_(on|and)_")
_NAMES_PRIMARY = re.compile(r"^(pk_|primary$)|_(pkey\d*|pk|primary)$")
_NAMES_UNIQUE = re.compile(r"^(uk|uq|ux)|uniq|_(key|uk|uq)$")
_SPATIAL = re.compile(r"(st_)?(multi_?)?(geometry|geography|point|polygon|line_?string)")


def typed(written: str) -> dict[str, Any]:
    """A column's attributes that follow from a type such as `geography(Point, 4326)`."""
    head, _, arguments = written.lower().partition("(")
    name = last_part(head.strip())
    if not _SPATIAL.fullmatch(name):
        return {"type": name, "spatial": "", "srid": None}
    srid = re.search(r"\b\d{3,6}\b", arguments)
    if name == "geography":
        return {"type": name, "spatial": name, "srid": int(srid[0]) if srid else 4326}
    return {"type": name, "spatial": "geometry", "srid": int(srid[0]) if srid else None}


def column_keys(columns: Iterable[str]) -> frozenset[str]:
    return frozenset(map(key, columns))


@dataclass(eq=False)
class Draft:
    """One table, as a model or a run of migrations has it."""

    name: str
    location: Location
    model: str = ""
    aliases: list[str] = field(default_factory=list)  # other names of the model
    guessed: bool = False  # the table's name comes from a convention
    prefixed: str = ""  # the name that it has if the model's namespace gives a prefix
    complete: bool = False  # its definition was seen, and not only changes or associations
    leads: bool = False  # the model is what the database is made from
    tentative: bool = False  # a plain type, which is a model only if its table exists
    doubt: Fact | None = None
    columns: dict[str, Column] = field(default_factory=dict)
    uniques: list[Unique] = field(default_factory=list)
    dropped: list[Dropped] = field(default_factory=list)
    ordering: list[Ordering] = field(default_factory=list)
    relations: list[Relation] = field(default_factory=list)
    # Relations that this model gives to others, with the model that gets each.
    reverse: list[tuple[str, Relation]] = field(default_factory=list)
    # Costly reading, put off until the constraints are asked for. It changes the copy it is given.
    refine: Callable[["Draft"], None] | None = None
    other_constraints: set[str] = field(default_factory=set)
    # The name that a tool would have given an unnamed constraint when it was made.
    _implied: dict[Unique, str] = field(default_factory=dict)

    def add_column(self, name: str, at: Location, written: str = "", **facts: Any) -> None:
        self.columns[key(name)] = Column(name, at, **{**typed(written), **facts})

    def change_column(self, name: str, at: Location, written: str = "", **facts: Any) -> None:
        if written:
            facts = {**typed(written), "location": at, **facts}
        self.columns[key(name)] = replace(self.columns.get(key(name), Column(name, at)), **facts)

    def drop_column(self, name: str) -> None:
        self.columns.pop(key(name), None)
        self.uniques = [u for u in self.uniques if key(name) not in column_keys(u.columns)]

    def rename_column(self, old: str, new: str) -> None:
        if column := self.columns.pop(key(old), None):
            self.columns[key(new)] = replace(column, name=new)
        for place, unique in enumerate(self.uniques):
            self.uniques[place] = respelt(unique, lambda c: new if key(c) == key(old) else c)
            self._implied[self.uniques[place]] = self._implied.get(unique, "")

    def add_key(self, columns: Sequence[str] | None, at: Location, name: str = "") -> None:
        self.uniques = [unique for unique in self.uniques if not unique.primary]
        self.add_unique(columns, at, name, primary=True)

    def extend_key(self, column: str, at: Location) -> None:
        """Models mark the columns of a composite key one by one."""
        before = next((u for u in self.uniques if u.primary), Unique((), at))
        self.add_key(list(dict.fromkeys([*before.columns, column])), before.location)

    def add_unique(
        self, columns: Sequence[str] | None, at: Location, name: str = "", **facts: Any
    ) -> None:
        if not columns or not all(columns):
            self.distrust(Fact("the columns of a constraint could not be read", at))
            return
        self.uniques = [u for u in self.uniques if not (name and key(u.name) == key(name))]
        self.uniques.append(Unique(tuple(columns), at, name, **facts))
        self._implied[self.uniques[-1]] = key(self.name) + "".join(map(key, columns))

    def join_unique(self, column: str, at: Location, name: str, **facts: Any) -> None:
        """Columns that name the same constraint are unique together."""
        before = next((u.columns for u in self.uniques if name and u.name == name), ())
        self.add_unique([*before, column], at, name, **facts)

    def drop_named(self, name: str, at: Location, *, sure: bool = True) -> None:
        """Drop by name. It is not `sure` to be this table's when the statement names none."""
        found = self._named(name, sure)
        unnamed = [unique for unique in self.uniques if not unique.name and not unique.primary]
        if found or key(name) in self.other_constraints or not sure:
            self.drop(found, at)
        elif unnamed and _NAMES_UNIQUE.search(name.lower()):
            self.uniques = [unique for unique in self.uniques if unique not in unnamed]
            self.distrust(Fact(f"it is unclear which constraint `{name}` is", at))

    def drop_on(self, columns: Sequence[str] | None, at: Location) -> None:
        if columns is None:
            self.distrust(Fact("it is unclear which index is dropped", at), withdraw=True)
            return
        wanted = column_keys(columns)
        self.drop(
            [u for u in self.uniques if not u.primary and column_keys(u.columns) == wanted], at
        )

    def drop_key(self, at: Location) -> None:
        self.drop([unique for unique in self.uniques if unique.primary], at)

    def drop(self, uniques: list[Unique], at: Location) -> None:
        self.dropped += [Dropped(unique, at) for unique in uniques]
        self.uniques = [unique for unique in self.uniques if unique not in uniques]

    def rename_constraint(self, old: str, new: str) -> None:
        found = self._named(old, sure=False)
        self.uniques = [replace(u, name=new) if u in found else u for u in self.uniques]
        if not found:
            self.other_constraints.add(key(new))

    def distrust(self, why: Fact, *, withdraw: bool = False) -> None:
        """Something was not read. If it may have dropped constraints, they no longer count."""
        self.doubt = self.doubt or why
        if withdraw:
            self.uniques = [unique for unique in self.uniques if unique.primary]

    def _named(self, name: str, sure: bool) -> list[Unique]:
        exact = [unique for unique in self.uniques if key(unique.name) == key(name)]
        if exact or not self.uniques or key(name) in self.other_constraints:
            return exact
        name = last_part(name).lower()
        if _NAMES_PRIMARY.search(name):
            is_ours = sure or key(self.name) in key(name)
            return [unique for unique in self.uniques if unique.primary and is_ours]
        core = squeezed(_AFFIXES.sub("", name))
        unnamed = [unique for unique in self.uniques if not unique.name and not unique.primary]
        implied = [unique for unique in unnamed if self._implied.get(unique) == core]
        if implied or not sure:
            return implied
        if _NAMES_UNIQUE.search(name):
            spelt = [u for u in unnamed if key("".join(u.columns)) in squeezed(name)]
            if spelt:
                return [max(spelt, key=lambda unique: len(unique.columns))]
        # MySQL names an index after its first column.
        return [
            u for u in unnamed if key(name) == key(u.columns[0]) or core == key("".join(u.columns))
        ]


def respelt(unique: Unique, spell: Callable[[str], str]) -> Unique:
    """The same constraint, with each column's name passed through a function."""
    return replace(
        unique,
        columns=tuple(map(spell, unique.columns)),
        expressions=tuple((spell(column), function) for column, function in unique.expressions),
        condition=tuple(replace(test, column=spell(test.column)) for test in unique.condition),
    )


class Database:
    """What migrations have built so far. Readers may skip tables that are not `wanted`."""

    def __init__(self, wanted: Iterable[str]) -> None:
        self.wanted = set(wanted)
        self.tables: dict[str, Draft] = {}
        self.former_names: set[str] = set()
        self.namesakes: dict[str, Location] = {}  # tables of one name in two SQL schemas
        self.changes = 0  # how many were recognised, to any table
        self._qualifiers: dict[str, str] = {}

    def create(self, name: str, at: Location, *, if_absent: bool = False) -> Draft:
        self.changes += 1
        before = self.tables.get(key(name))
        qualifier = name.lower().rpartition(".")[0].removesuffix("public").removesuffix("dbo")
        if before and before.complete and self._qualifiers.get(key(name), qualifier) != qualifier:
            self.namesakes[key(name)] = at
        if before and before.complete and if_absent:
            return Draft(name, at)
        self._qualifiers[key(name)] = qualifier
        table = self.tables[key(name)] = Draft(last_part(name), at, complete=True)
        table.dropped = before.dropped if before else []
        return table

    def alter(self, name: str, at: Location) -> Draft:
        self.changes += 1
        return self.tables.setdefault(key(name), Draft(last_part(name), at))

    def drop(self, name: str) -> None:
        self.tables.pop(key(name), None)

    def rename(self, old: str, new: str) -> None:
        if key(new) in self.wanted:
            self.former_names.add(key(old))
        if table := self.tables.pop(key(old), None):
            table.name = last_part(new)
            self.tables[key(new)] = table

    def drop_index(self, name: str, at: Location) -> None:
        for table in self.tables.values():
            table.drop_named(name, at, sure=False)

    def rename_index(self, old: str, new: str) -> None:
        for table in self.tables.values():
            table.rename_constraint(old, new)

    def unread(self, text: str, why: Fact) -> None:
        """Doubt the tables that some unread text mentions."""
        text = squeezed(text)
        for name in sorted(self.wanted):
            if name in text:
                drops = re.search(r"(drop|remove)\s*(constraint|index|unique|key)", text)
                self.alter(name, why.location).distrust(why, withdraw=bool(drops))
