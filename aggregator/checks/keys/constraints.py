"""Whether a query and its schema let two rows share a key."""

import re
from dataclasses import dataclass, replace

from algoscan.aggregator.checks.base import Assessment, breach, closed, unknown
from algoscan.aggregator.checks.keys.identity import LOSSY, is_identifier, losses, mentions, plain
from algoscan.aggregator.checks.keys.index import Index, Reading
from algoscan.aggregator.checks.keys.intent import only_looked_up, picks_on_purpose
from algoscan.aggregator.checks.keys.writers import guard_of, is_curated, is_normalised, plain_writer
from algoscan.core.model import Fact
from algoscan.evidence.collections import Key
from algoscan.evidence.collections.keys import reader_for
from algoscan.evidence.names import canonical, vocabulary, words
from algoscan.evidence.queries import Pin, Query
from algoscan.evidence.queries.draft import table_named
from algoscan.evidence.schemas import ColumnTest, Table, Unique
from algoscan.evidence.schemas.naming import singular
from algoscan.evidence.syntax import Kind, Node

_SINGLING_OUT = vocabulary(
    "active cover current default ended head latest main preferred primary selected"
)
_REFERENCE_DATA = vocabulary(
    """config configuration country currency flag language locale migration option permission
    preference role setting state status timezone type unit"""
)
_FINE_FORMAT = re.compile(r"%[SsTfc]|ss|:s\b|:05|RFC3339")
_WHOLE_DATE = re.compile(r"%[dF]|dd|DD|-d\b|-02|DateOnly|to_date|[Dd]ate(String)?\(?\)?$")


@dataclass(frozen=True)
class Rows:
    """A query's rows, as one map reads them. Columns are spelt as `Rows.spelt` gives them."""

    query: Query
    reading: Reading
    outer_loops: tuple[Node, ...] = ()

    def table_of(self, column: str) -> Table | None:
        owner = column.rpartition(".")[0]
        joined = (join.table for join in self.query.joins if join.name == owner)
        return next(joined, None) if owner else self.query.table

    def spelt(self, column: str) -> str:
        owner, dot, name = column.rpartition(".")
        table = self.table_of(column)
        return owner + dot + canonical(table.column_name(name) if table else name)

    def column(self, key: Key) -> str:
        """The column, or the computed value's label, that a key reads; empty if none."""
        query, path = self.query, plain(key).path
        if key.formula:
            return ""
        if query.is_flat and not path:
            path = ("0",)
        if len(path) == 2 and self._names_one_row(path[0], path[1]):
            relation = query.table.relation(path[0]) if query.table else None
            path = relation.columns if relation and relation.owning else path[:1]
        if len(path) != 1:
            return ""
        if path[0].isdigit():
            chosen = query.selected[int(path[0]) : int(path[0]) + 1]
            return self.spelt(chosen[0].column or chosen[0].label) if chosen else ""
        return self.spelt(query.column_at(path[0]) or path[0])

    def _names_one_row(self, name: str, field: str) -> bool:
        """Whether `row.name.field` tells as much as the foreign key does."""
        if canonical(field) in ("id", "pk"):
            return True
        relation = self.query.table.relation(name) if self.query.table else None
        target = table_named(self.query.node, relation.target) if relation else None
        alone = (target.column_name(field),) if target else ()
        return any(u.columns == alone and not u.where for u in (target.uniques if target else ()))

    def is_stored(self, key: Key) -> bool:
        """Whether it is a column of a table that was read in full."""
        table = self.table_of(column := self.column(key))
        return bool(table and table.understood and table.column(column.rpartition(".")[2]))

    def named(self, key: Key) -> Key:
        """A position in a row, by the label of what is selected there."""
        position = "".join(key.path) or ("0" if self.query.is_flat else "")
        chosen = self.query.selected[int(position) :][:1] if position.isdigit() else ()
        return replace(key, path=(chosen[0].label,)) if chosen and not key.formula else key

    def keeps_detail(self, key: Key) -> bool:
        """Rounding a whole number, or taking the day of a date, loses nothing."""
        table = self.table_of(column := self.column(key))
        found = table.column(column.rpartition(".")[2]) if table else None
        written = found.type if found else ""
        if losses(key) == ["date"]:
            is_day = "date" in written and "time" not in written
            text = key.node.text
            return bool(_FINE_FORMAT.search(text) or (is_day and _WHOLE_DATE.search(text)))
        return not losses(key) or (losses(key) == ["round"] and "int" in written)

    @property
    def pins(self) -> list[Pin]:
        """Those that stay the same for as long as the map lives."""
        readers = [reader_for(loop) for loop in self.outer_loops]
        return [
            pin
            for pin in self.query.pins
            if not any(r.term(name) for r in readers for name in pin.node.find(Kind.NAME))
        ]

    def fixed(self, *, generously: bool = False) -> set[str]:
        """The columns that are equal in two rows of one key."""
        reading = self.reading
        keys = [key for key in reading.keys if self.keeps_detail(key)]
        known = {self.column(key) for key in (*keys, *reading.fixed)}
        known |= {self.spelt(pin.column) for pin in self.pins}
        if generously:
            known |= {self.column(key) for key in reading.tested}
            known |= {self.spelt(column) for column in self.query.perhaps_pinned}
        return self._closure(known - {""})

    def _closure(self, known: set[str]) -> set[str]:
        """Joins make columns equal, and a table's unique columns settle its others."""
        joins = self.query.joins
        pairs = [{self.spelt(a), self.spelt(b)} for join in joins for a, b in join.on]
        owners = [("", self.query.table), *((f"{join.name}.", join.table) for join in joins)]
        given = set(known)
        for _ in joins:
            known |= {column for pair in pairs if pair & known for column in pair}
            for prefix, table in owners:
                if table and prefix and self.covering(table, known, prefix):
                    known |= {prefix + canonical(column.name) for column in table.columns}
            if self.query.table and self.covering(self.query.table, known):
                known |= {c for pair in pairs for c in pair if "." not in c and pair - given}
        return known | {column for pair in pairs if pair & known for column in pair}

    def covering(
        self, table: Table, known: set[str], prefix: str = "", *, generously: bool = False
    ) -> Unique | None:
        """A constraint that lies within these columns and binds every row."""
        folded = {
            self.column(k) for k in self.reading.keys if set(losses(k)) <= {"casefold", "trim"}
        }
        for unique in table.uniques:
            either_case = {prefix + canonical(name) for name, _ in unique.expressions} & folded
            is_within = {prefix + canonical(c) for c in unique.columns} <= known | either_case
            is_met = all(self._meets(test, prefix, generously) for test in unique.condition)
            if is_within and is_met and (unique.condition or not unique.where or generously):
                return unique
        return None

    def _meets(self, test: ColumnTest, prefix: str, generously: bool) -> bool:
        column = prefix + canonical(test.column)
        pins = [pin for pin in self.query.pins if self.spelt(pin.column) == column]
        tested = {self.spelt(c) for c in (*self.query.restricted, *self.query.perhaps_pinned)}
        tested |= {self.column(key) for key in (*self.reading.fixed, *self.reading.tested)}
        is_key = column in map(self.column, self.reading.keys)
        if pins and pins[0].is_constant:
            is_equal = pins[0].value == (None if "null" in test.op else test.value)
            return is_equal == (test.op in ("==", "null"))
        if test.op == "not-null" and (pins or is_key or column in tested):
            return True
        return generously and (bool(pins) or column in tested)

    @property
    def group(self) -> str:
        query = self.query
        names = (self._declared(key) for key in self.reading.keys)
        return f"{query.table.name if query.table else query.name}.{'+'.join(sorted(names))}"

    def _declared(self, key: Key) -> str:
        table, column = self.query.table, self.column(key)
        return table.column_name(column) if table and column else column or key.subject


def judge_rows(index: Index, reading: Reading, query: Query) -> Assessment:
    rows = Rows(query, reading, index.outer_loops)
    rows = replace(rows, reading=replace(reading, keys=tuple(map(rows.named, reading.keys))))
    reading = rows.reading
    if is_closed := _closed(index, rows):
        return is_closed
    if doubt := _doubt(rows):
        tried = [f"§20: no unique constraint was found within {reading.label}"]
        message = f"Whether two rows of `{query.name}` can share {reading.label} is not known: {doubt.text}."
        return unknown(index.node, message, doubt, query.fact, group=rows.group, tried=tried)
    if reason := picks_on_purpose(index, rows.query, {rows.column(k) for k in reading.keys}):
        message = f"Rows may share {reading.label}, and one of them is chosen on purpose."
        return closed(index.node, "collapse-harmless", message, reason, group=rows.group)
    return _repeating(index, rows)


def _closed(index: Index, rows: Rows) -> Assessment | None:
    query, node, label, known = rows.query, index.node, rows.reading.label, rows.fixed()
    if query.is_union:
        return None
    if query.group_by is not None and {rows.spelt(c) for c in query.group_by} <= known:
        fact = query.grouped_at.fact("the query gives one row for each value of the key")
        message = f"The rows are grouped by {label}."
        return closed(node, "grouped-or-distinct", message, fact, group=rows.group)
    if query.is_single and not index.outer_loops:
        return closed(node, "§2", "The query gives one row at most.", query.fact, group=rows.group)
    if _multiplying(index, rows, known):
        return None
    unique = rows.covering(query.table, known) if query.table else None
    if unique and query.table:
        is_key_alone = unique.primary and len(unique.columns) <= len(rows.reading.keys)
        fact = Fact(f"`{query.table.name}` is unique on `{unique}`", unique.location)
        message = f"No two rows share {label}, as `{unique}` is unique in `{query.table.name}`."
        precedent = "§2" if is_key_alone else "§20"
        return closed(node, precedent, message, fact, query.fact, group=rows.group)
    values = [rows.column(key) for key in rows.reading.values]
    if index.repeat != "throws" and all(values) and known.issuperset(values):
        message = f"Rows that share {label} store the same value."
        return closed(node, "collapse-harmless", message, query.fact, group=rows.group)
    has_key = query.table and query.table.primary_key
    if not has_key and any(
        is_identifier(k) and "." not in rows.column(k) for k in rows.reading.keys
    ):
        message = f"{label} is the primary key of one query's rows."
        return closed(node, "§2", message, query.fact, group=rows.group)
    return None


def _multiplying(index: Index, rows: Rows, known: set[str]) -> list[Fact]:
    """The joins that can repeat a row, where the copies differ or make the map throw."""
    selected = [each.column for each in rows.query.selected]
    found = []
    for join in rows.query.joins:
        prefix = f"{join.name}."
        matters = index.repeat == "throws" or any(c.startswith(prefix) for c in selected)
        is_settled = join.table and rows.covering(join.table, known, prefix)
        if join.multiplies is not False and matters and not is_settled and not rows.query.group_by:
            found.append(join.node.fact(f"the join with `{join.name}` can repeat a row"))
    return found


def _doubt(rows: Rows) -> Fact | None:
    """What stands in the way of saying that the key can repeat."""
    query, reading, table = rows.query, rows.reading, rows.query.table
    if table is None:
        return query.node.fact(f"no schema was found for `{query.name}`")
    if not table.understood:
        return table.doubt or Fact("its schema could not be read in full", table.location)
    if query.doubts:
        return query.doubts[0]
    if reading.is_narrowed or query.is_union:
        return query.node.fact("the rows are chosen in a way that was not understood")
    for key in reading.keys:
        if not rows.is_stored(key):
            return (key.node or query.node).fact("the key is no plain column")
    for key in (*reading.fixed, *reading.tested):
        if not rows.is_stored(key):
            return (key.node or query.node).fact("the rows are filtered by more than a column")
    flags = [pin.column for pin in query.pins if pin.is_constant]
    for flag in (*flags, *(key.field for key in (*reading.fixed, *reading.tested))):
        if mentions(flag, _SINGLING_OUT) and not _wider(rows, table):
            return query.node.fact(f"`{flag}` may single out one row for each key")
    for join in query.joins:
        if join.multiplies is None or not (join.multiplies or (join.table and join.on)):
            return join.node.fact(f"the join with `{join.name}` was not understood")
    sure, possible = rows.fixed(), rows.fixed(generously=True)
    if query.group_by is not None and {rows.spelt(c) for c in query.group_by} <= possible:
        return query.grouped_at.fact("the rows are grouped, by the key on some paths")
    unique = rows.covering(table, possible, generously=True)
    if unique and unique is not rows.covering(table, sure):
        return Fact(f"the constraint `{unique}` may cover the key", unique.location)
    if any("." in rows.column(key) for key in reading.keys) and not query.group_by:
        return None if _is_parent_key(rows) else query.node.fact("the key lies in a joined table")
    return guard_of(query, sure) or _normalised(rows)


def _is_parent_key(rows: Rows) -> bool:
    owners = {rows.column(key).rpartition(".")[0] for key in rows.reading.keys}
    return not any(join.multiplies for join in rows.query.joins if join.name in owners)


def _normalised(rows: Rows) -> Fact | None:
    folded = (
        key for key in rows.reading.keys if losses(key) and set(losses(key)) <= {"casefold", "trim"}
    )
    return next(filter(None, (is_normalised(rows.query, rows.column(key)) for key in folded)), None)


def _repeating(index: Index, rows: Rows) -> Assessment:
    query, label = rows.query, rows.reading.label
    assert query.table is not None
    cause, fact, is_sign = _cause(index, rows, query.table)
    facts = [fact, query.fact]
    is_exact = all(map(rows.keeps_detail, rows.reading.keys))
    if not is_sign and is_exact and (writer := plain_writer(query)):
        facts, is_sign = [*facts, writer], True
    if not is_sign and is_exact and _unique_by_custom(index, rows):
        message = f"No constraint covers {label}, but nothing shows that two rows share it."
        return unknown(index.node, message, *facts, group=rows.group)
    return breach(
        index.node,
        f"This map holds one `{query.table.model or query.name}` for each {label}, but {cause}, "
        f"so {index.loss}.",
        *facts,
        static_fact=is_sign,
        fix=_fix(rows, query.table),
        group=rows.group,
        tried=[f"§20: no unique constraint lies within {label} and the pinned columns"],
    )


def _unique_by_custom(index: Index, rows: Rows) -> bool:
    """Many keys are unique with no constraint to say so. These are the usual signs of one."""
    query = rows.query
    if len(rows.reading.keys) > 1 or set(words(singular(query.name))[-1:]) & _REFERENCE_DATA:
        return True
    return index.repeat != "throws" and (only_looked_up(index) or is_curated(query))


def _cause(index: Index, rows: Rows, table: Table) -> tuple[str, Fact, bool]:
    """Why the key can repeat, where that is written, and whether it shows that it does."""
    known, query = rows.fixed(), rows.query
    columns = {rows.column(key) for key in rows.reading.keys}
    if joins := _multiplying(index, rows, known):
        return joins[0].text, joins[0], True
    if query.group_by:
        text = f"the query groups by `({', '.join(query.group_by)})`"
        return text, query.grouped_at.fact(text), True
    for key in rows.reading.keys:
        if not rows.keeps_detail(key):
            text = f"the key is {LOSSY[losses(key)[0]]}, which can make two stored values equal"
            column = table.column(rows.column(key))
            fact = Fact(
                f"`{table.name}` stores it in full", column.location if column else table.location
            )
            return text, fact, False
    for dropped in table.dropped:
        if {canonical(c) for c in dropped.constraint.columns} <= known:
            text = f"a migration dropped the unique constraint on `{dropped.constraint}`"
            return text, Fact(text, dropped.location), True
    if wider := _wider(rows, table):
        loose = [c for c in wider.columns if canonical(c) not in known]
        left = f"does not pin `{'`, `'.join(loose)}`" if loose else "reads other rows too"
        text = f"`{table.name}` is unique only on `{wider}`"
        return f"{text} and the query {left}", Fact(text, wider.location), True
    declared = [column for name in sorted(columns) if (column := table.column(name))]
    if len(columns) == 1 and declared and declared[0].references:
        text = f"many rows of `{table.name}` can refer to one `{declared[0].references}`"
        return text, Fact(text, declared[0].location), True
    text = f"no unique constraint of `{table.name}` covers it"
    place = declared[0].location if declared else table.location
    return (
        text,
        Fact(f"`{table.name}` has no unique constraint on {rows.reading.label}", place),
        False,
    )


def _wider(rows: Rows, table: Table) -> Unique | None:
    columns = {rows.column(key) for key in rows.reading.keys}
    sharing = [u for u in table.uniques if columns & {canonical(c) for c in u.columns}]
    known = rows.fixed()
    return min(sharing, key=lambda u: len({canonical(c) for c in u.columns} - known), default=None)


def _fix(rows: Rows, table: Table) -> str:
    wider, known, label = _wider(rows, table), rows.fixed(), rows.reading.label
    loose = [c for c in wider.columns if canonical(c) not in known] if wider else []
    if loose:
        listed = "`, `".join(loose)
        return f"Add `{listed}` to the key or pin it in the query, or keep a list of rows for each {label}."
    if wider and wider.where:
        return f"Read only the rows where `{wider.where}`, or keep a list of rows for each {label}."
    return ""
