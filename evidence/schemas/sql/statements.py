"""What each defining statement does to a database."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from algoscan.core.model import Fact, Location
from algoscan.evidence.schemas.drafts import Database, Draft
from algoscan.evidence.schemas.naming import key, last_part
from algoscan.evidence.schemas.sql.terms import index_terms, partial
from algoscan.evidence.schemas.sql.tokens import Cursor, SqlError, Token, split

_CONSTRAINTS = ("constraint", "primary", "unique", "foreign", "check", "exclude", "fulltext")
_AFTER_CONDITION = ("with", "tablespace", "on")


@dataclass(frozen=True)
class Statement:
    text: str
    database: Database
    locate: Callable[[int], Location]

    def run(self, words: Cursor) -> None:
        at = self._here(words)
        if words.take("alter table"):
            words.take("if exists")
            words.take("only")
            table = self.database.alter(words.name(), at)
            words.take("with check", "with nocheck")
            for action in split(words.rest):
                self._alter(table, Cursor(action))
        elif words.take("drop table"):
            words.take("if exists")
            for part in split(words.rest):
                self.database.drop(Cursor(part).name())
        elif words.take("drop index"):
            self._drop_indexes(words, at)
        elif words.take("alter index", "rename index", "rename table"):
            self._rename(words)
        elif words.take("select addgeometrycolumn"):
            self._add_geometry([part[0] for part in split(words.group())], at)
        elif words.take("create"):
            words.take("or replace", "unlogged")
            if words.take("table"):
                self._create_table(words, at)
            else:
                self._create_index(words, at)

    def _here(self, words: Cursor) -> Location:
        return self.locate(words.peek().start)

    def _create_table(self, words: Cursor, at: Location) -> None:
        if_absent = words.take("if not exists")
        table = self.database.create(words.name(), at, if_absent=if_absent)
        if words.peek().word in ("as", "select"):
            _add_selected(table, words, at)
            return
        if words.peek().kind != "group":
            table.distrust(Fact("the table is made from another", at))
            return
        for element in split(words.group()):
            self._element(table, Cursor(element))
        if words.take("inherits"):
            table.distrust(Fact("the table inherits from another", at))

    def _element(self, table: Draft, words: Cursor) -> None:
        first, second, third = words.peek(), words.peek(1), words.peek(2)
        # A column may be called `key` or `index`; its type's arguments are numbers.
        listed = (second if second.kind == "group" else third).inner
        is_index = first.word in ("key", "index") and bool(listed) and listed[0].is_name
        if first.word in _CONSTRAINTS or (first.word, second.word) == ("spatial", "index"):
            self._constraint(table, words)
        elif is_index or (first.word, second.word) == ("spatial", "key"):
            table.other_constraints.add(key(second.text))
        elif first.word == "like":
            table.distrust(Fact("the table copies another", self._here(words)))
        else:
            self._column(table, words)

    def _constraint(self, table: Draft, words: Cursor) -> None:
        at, name = self._here(words), ""
        if words.take("constraint") and words.peek().word not in _CONSTRAINTS:
            words.take("if not exists")
            name = words.name()
        is_primary = words.take("primary key")
        if is_primary or words.take("unique"):
            words.take("nulls not distinct")
            words.take("key", "index", "clustered", "nonclustered", "nulls distinct")
            words.take("if not exists")
            if words.take("using index"):
                self._promote(table, words.name(), name, is_primary)
                return
            if words.peek().kind != "group" and words.peek().word != "using":
                name = words.name()
            terms = index_terms(words.group())
            if is_primary:
                table.add_key(terms["columns"], at, name)
            else:
                table.add_unique(at=at, name=name, **terms)
            return
        table.other_constraints.add(key(name))
        if words.take("foreign key"):
            columns = index_terms(words.group())["columns"]
            if words.skip_to("references") and len(columns) == 1:
                table.change_column(columns[0], at, references=last_part(words.name()))
        elif words.take("exclude"):
            table.distrust(Fact("an exclusion constraint may forbid repeats", at))

    def _promote(self, table: Draft, index: str, name: str, is_primary: bool) -> None:
        table.uniques = [
            replace(u, name=name or index, primary=is_primary) if key(u.name) == key(index) else u
            for u in table.uniques
        ]

    def _column(self, table: Draft, words: Cursor) -> None:
        at, name = self._here(words), words.name()
        written, constraint = self._type(words), ""
        facts: dict[str, Any] = {"nullable": "serial" not in written}
        while words:
            if words.take("constraint"):
                constraint = words.name()
            elif words.take("not null"):
                facts["nullable"] = False
            elif words.take("primary key"):
                table.add_key([name], at, constraint)
            elif words.take("unique"):
                words.take("nulls not distinct")
                table.add_unique([name], at, constraint)
            elif words.take("references"):
                facts["references"] = last_part(words.name())
            elif words.take("collate"):
                facts["collation"] = words.name().removeprefix("pg_catalog.")
            elif words.take("srid") and words.peek().word.isdecimal():
                facts["srid"] = int(words.next().word[:9])
            else:
                words.next()
        table.add_column(name, at, written, **facts)

    def _type(self, words: Cursor) -> str:
        if not words.peek().is_name or words.peek().word in (*_CONSTRAINTS, "not", "references"):
            return ""  # SQLite needs no type
        written = words.name().lower()
        if words.peek().word in ("varying", "precision"):
            written += " " + words.next().word
        return written + (words.next().text if words.peek().kind == "group" else "")

    def _alter(self, table: Draft, words: Cursor) -> None:
        at = self._here(words)
        if words.take("add"):
            self._add(table, words)
        elif words.take("drop"):
            self._drop(table, words, at)
        elif words.take("rename constraint", "rename index", "rename key"):
            old = words.name()
            words.take("to")
            table.rename_constraint(old, words.name())
        elif words.take("rename to", "rename as") or (
            len(words.rest) == 2 and words.take("rename")
        ):
            self.database.rename(table.name, words.name())
        elif words.take("rename column", "rename"):
            old = words.name()
            words.take("to")
            table.rename_column(old, words.name())
        elif words.take("change column", "change"):
            table.rename_column(words.name(), words.peek().text)
            self._column(table, words)
        elif words.take("modify"):
            self._add(table, words)
        elif words.take("alter column", "alter"):
            self._alter_column(table, words, at)
        elif words.skip_to("unique") or words.skip_to("primary key"):
            raise SqlError("it changes a constraint in a way that is not known")

    def _add(self, table: Draft, words: Cursor) -> None:
        is_column = words.take("column")
        if words.take("if not exists") and key(words.peek().text) in table.columns:
            return
        if words.peek().kind == "group":
            for element in split(words.group()):
                self._element(table, Cursor(element))
        elif is_column:
            self._column(table, words)
        else:
            self._element(table, words)

    def _drop(self, table: Draft, words: Cursor, at: Location) -> None:
        if words.take("primary key"):
            table.drop_key(at)
        elif words.take("constraint", "index", "key"):
            table.drop_named(name=_existing(words), at=at)
        elif words.take("unique"):
            table.drop_on(index_terms(words.group())["columns"], at)
        elif not words.take("foreign key", "check", "partition"):
            words.take("column")
            table.drop_column(_existing(words))

    def _alter_column(self, table: Draft, words: Cursor, at: Location) -> None:
        name = words.name()
        if words.take("set not null"):
            table.change_column(name, at, nullable=False)
        elif words.take("drop not null"):
            table.change_column(name, at, nullable=True)
        elif words.take("set data type", "type"):
            written = self._type(words)
            collation = words.name() if words.take("collate") else ""
            table.change_column(name, at, written, collation=collation)
        elif words.take("rename to"):
            table.rename_column(name, words.name())

    def _create_index(self, words: Cursor, at: Location) -> None:
        is_unique = words.take("unique")
        words.skip_to("index")
        words.take("concurrently")
        if_absent = words.take("if not exists")
        name = "" if words.peek().word == "on" else last_part(words.name())
        if not words.skip_to("on"):
            raise SqlError("the index has no table")
        words.take("only")
        table = self.database.alter(words.name(), at)
        terms = index_terms(words.group())
        if not is_unique:
            implied = "_".join([table.name, *terms["columns"], "idx"])
            table.other_constraints.add(key(name or implied))
        elif not (if_absent and any(key(u.name) == key(name) for u in table.uniques)):
            where = self._written(words.rest) if words.skip_to("where") else ""
            table.add_unique(at=at, name=name, **terms, **partial(where))

    def _written(self, tokens: Sequence[Token]) -> str:
        ends = [token.start for token in tokens if token.word in _AFTER_CONDITION]
        return self.text[tokens[0].start : min([*ends, tokens[-1].end])] if tokens else ""

    def _drop_indexes(self, words: Cursor, at: Location) -> None:
        words.take("concurrently")
        for part in map(Cursor, split(words.rest)):
            name = _existing(part)
            if part.take("on"):
                self.database.alter(part.name(), at).drop_named(name, at)
            else:
                self.database.drop_index(name, at)

    def _rename(self, words: Cursor) -> None:
        for part in map(Cursor, split(words.rest)):
            old = _existing(part)
            if part.take("rename to"):
                self.database.rename_index(old, part.name())
            elif part.take("to"):
                self.database.rename(old, part.name())

    def _add_geometry(self, arguments: list[Token], at: Location) -> None:
        """PostGIS's `AddGeometryColumn([schema,] table, column, srid, ...)`."""
        srid = next((i for i, token in enumerate(arguments) if token.word.isdecimal()), 0)
        if srid >= 2:
            table, column, number = (token.text for token in arguments[srid - 2 : srid + 1])
            self.database.alter(table, at).add_column(column, at, f"geometry({number})")


def _add_selected(table: Draft, words: Cursor, at: Location) -> None:
    """A table made from a query has its columns, and no constraint."""
    selected = next(split(words.rest, "from"), []) if words.skip_to("select") else []
    for *_, last in split(selected):
        if last.is_name:
            table.add_column(last.text, at)


def _existing(words: Cursor) -> str:
    words.take("if exists")
    return words.name()
