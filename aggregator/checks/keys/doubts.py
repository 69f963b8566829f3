"""What stands in the way of saying that two of a query's rows can share a key."""

import re

from algoscan.aggregator.checks.keys.identity import (
    KINDS,
    MEASURES,
    TIMES,
    amount_stored,
    ends_in,
    losses,
    mentions,
    name_of_field,
)
from algoscan.aggregator.checks.keys.index import Index
from algoscan.aggregator.checks.keys.intent import only_looked_up
from algoscan.aggregator.checks.keys.rows import Rows
from algoscan.aggregator.checks.keys.writers import (
    guard_of,
    has_one,
    is_curated,
    is_normalised,
    is_upserted,
    taken_singly,
)
from algoscan.core.model import Fact
from algoscan.evidence.calls import base_classes
from algoscan.evidence.collections import Lineage, Source, lineages
from algoscan.evidence.names import canonical, vocabulary, words
from algoscan.evidence.queries import query_of
from algoscan.evidence.queries.building import class_named
from algoscan.evidence.schemas import Table, schema_for
from algoscan.evidence.schemas.naming import singular
from algoscan.evidence.syntax import NOTHING, Kind

_SINGLING_OUT = vocabulary(
    """accepted active approved canonical chosen confirmed cover current default ended final head
    latest main official preferred primary selected winning"""
)
_STANDINGS = vocabulary("kind role state status type")
_SOLE = vocabulary("active captain creator current default inviter leader main owner primary")
_PERIODIC = vocabulary("daily monthly rollup snapshot snapshots stat stats summary weekly")
_HANDLE = re.compile(r"(system|internal|technical|machine|unique)(name|key|code)|[gu]uid$")
_REFERENCE_DATA = vocabulary(
    """attribute config configuration country currency flag language locale meta metadata migration
    option permission preference property role setting state status timezone type unit"""
)
_DISCRIMINATING = vocabulary("field key kind language locale name type")
_NAMES = vocabulary("barcode code email label name number phone ref reference sku slug title")
_TENANCY = vocabulary("company org organisation organization shop site store team tenant workspace")


def doubt_about(rows: Rows, table: Table) -> Fact | None:
    if not table.understood:
        return table.doubt or Fact("its schema could not be read in full", table.location)
    return (
        _unread_part(rows)
        or _unknown_pin(rows)
        or _unread_rounds(rows)
        or _perhaps_unique(rows, table)
        or guard_of(rows.query, rows.fixed())
        or _normalised(rows)
        or has_one(rows.query, min(rows.key_columns))
        or taken_singly(rows.query, min(rows.key_columns), [k.field for k in rows.reading.values])
    )


def _unread_part(rows: Rows) -> Fact | None:
    query, reading = rows.query, rows.reading
    if query.doubts:
        return query.doubts[0]
    if reading.is_narrowed or query.is_union:
        return query.node.fact("the rows are chosen in a way that was not understood")
    for key in (*reading.keys, *reading.fixed, *reading.tested):
        if not rows.is_stored(key):
            role = "the key" if key in reading.keys else "a filter"
            return (key.node or query.node).fact(f"{role} reads more than a plain column")
    owners = {column.rpartition(".")[0] for column in rows.key_columns}
    for join in query.joins:
        if join.multiplies is None or not (join.multiplies or (join.table and join.on)):
            return join.node.fact(f"the join with `{join.name}` was not understood")
        if join.multiplies and join.name in owners and not query.group_by:
            return join.node.fact("the key lies in a joined table")
    return None


def _unknown_pin(rows: Rows) -> Fact | None:
    """A pin that names no column was misread, and may stand for the one that matters."""
    for pin in rows.query.pins:
        table, name = rows.table_of(pin.column), pin.column.rpartition(".")[2]
        if not (table and table.column(name)):
            return pin.node.fact(f"the rows are chosen by `{name}`, which is not a known column")
    return None


def _unread_rounds(rows: Rows) -> Fact | None:
    """Owners that come from elsewhere may be chosen so that their rows share no key."""
    if rows.wider and not _is_reference(rows):  # the schema gives each owner its own such names
        return None
    for loop in rows.outer_loops:
        source = loop.right if loop.kind is Kind.EACH else loop.parent.receiver
        if source and not all(map(_is_read_here, lineages(source))):
            return source.fact(f"`{source.brief}` was not read, and may be narrowed")
    return None


def _is_read_here(owners: Lineage) -> bool:
    """What callers pass in is usually a selection, such as one round's games."""
    query = query_of(owners.origin) if owners.source is Source.QUERY else None
    is_read = query.is_understood if query else owners.source in (Source.LITERAL, Source.EMPTY)
    return is_read and not owners.calls


def _perhaps_unique(rows: Rows, table: Table) -> Fact | None:
    query, possible = rows.query, rows.fixed(generously=True)
    bare = {column.rpartition(".")[2] for column in possible}
    grouped = {rows.spelt(column).rpartition(".")[2] for column in query.group_by or ()}
    if grouped and (grouped <= bare or not all(map(table.column, grouped - bare))):
        return query.grouped_at.fact("the rows may be grouped by the key")
    unique = rows.covering(table, possible, generously=True)
    if unique and unique is not rows.covering(table, rows.fixed()):
        return Fact(f"the constraint `{unique}` may cover the key", unique.location)
    return _singled_out(rows) or _told_by_related_row(rows, table) or _of_subtype(rows, table)


def _singled_out(rows: Rows) -> Fact | None:
    """A flag, a role or a period of which the application keeps one row for each key."""
    query, is_reference = rows.query, _is_reference(rows)
    if rows.wider and not is_reference:
        return None
    flags = [pin.column for pin in query.pins if pin.is_constant]
    flags += [key.field for key in (*rows.reading.fixed, *rows.reading.tested)]
    flag = next((flag for flag in flags if mentions(flag, _SINGLING_OUT)), "")
    if is_reference and not flag:
        pins = (pin for pin in query.pins if mentions(pin.column, _STANDINGS))
        flag = next((p.column for p in pins if mentions(f"{p.value} {p.node.text}", _SOLE)), "")
    if is_reference and not flag and mentions(query.name, _PERIODIC):
        tested = (*query.restricted, *(pin.column for pin in query.pins))
        flag = next((column for column in tested if mentions(column, TIMES)), "")
    return query.node.fact(f"`{flag}` may single out one row for each key") if flag else None


def _is_reference(rows: Rows) -> bool:
    return any(column.endswith("id") for column in rows.key_columns)


def _of_subtype(rows: Rows, table: Table) -> Fact | None:
    """One kind of a shared table's rows may all have the same value in the loose columns."""
    holder = class_named(rows.query.node, table.model, table) if rows.wider else NOTHING
    for base in base_classes(holder) if holder and holder.language != "python" else ():
        if schema_for(base).model(base.name):
            return holder.fact(f"`{table.model}` is only one kind of `{base.name}`")
    return None


def _told_by_related_row(rows: Rows, table: Table) -> Fact | None:
    """A key that reads `row.round.number` stands in for the foreign key `round_id`."""
    owners = {column.rpartition(".")[0] for column in rows.key_columns}
    joins = [join for join in rows.query.joins if join.name in owners]
    standing_for = {rows.spelt(column) for join in joins for pair in join.on for column in pair}
    unique = rows.covering(table, rows.fixed() | standing_for) if joins else None
    if unique is None or len(rows.reading.keys) == 1:
        return None
    return Fact(f"the key may tell apart the rows that `{unique}` refers to", unique.location)


def _normalised(rows: Rows) -> Fact | None:
    folded = (k for k in rows.reading.keys if losses(k) and set(losses(k)) <= {"casefold", "trim"})
    return next(filter(None, (is_normalised(rows.query, rows.column(k)) for k in folded)), None)


def is_paired(rows: Rows, table: Table) -> bool:
    """Whether the key is half of a pair, such as an order and a product."""
    pinned = (table.column(pin.column) for pin in rows.pins)
    return len(rows.reading.keys) > 1 or any(
        not mentions(column.name, _TENANCY)
        and (column.references or mentions(column.name, _DISCRIMINATING))
        for column in pinned
        if column
    )


def is_unique_by_custom(index: Index, rows: Rows, table: Table) -> bool:
    """Many keys are unique with no constraint to say so. These are the usual signs of one."""
    query, reading = rows.query, rows.reading
    is_reference = set(words(singular(query.name))[-1:]) & _REFERENCE_DATA
    is_setting = [key.field.lower() for key in reading.values] == ["value"]
    if len(reading.keys) > 1:
        return True
    field = name_of_field(reading.keys[0])
    if ends_in(field, MEASURES):
        return False
    if is_reference or is_setting or _HANDLE.search(canonical(reading.keys[0].field)):
        return True
    if index.repeat == "throws":
        return is_upserted(query)
    if is_paired(rows, table):
        return _is_reference(rows) or only_looked_up(index) or is_curated(query)
    # Where another column is declared unique, a name that is unique would be declared too.
    declares = ends_in(field, _NAMES) and any(
        not each.primary and not each.columns[1:] for each in table.uniques
    )
    is_common = ends_in(field, KINDS | TIMES) or amount_stored(reading) or losses(reading.keys[0])
    return (not declares and not is_common and only_looked_up(index)) or is_curated(query)
