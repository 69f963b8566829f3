"""Whether a query and its schema let two rows share a key."""

from dataclasses import dataclass

from algoscan.aggregator.checks.base import Assessment, breach, closed, unknown
from algoscan.aggregator.checks.keys.doubts import doubt_about, is_paired, is_unique_by_custom
from algoscan.aggregator.checks.keys.fixes import fix_for, keeping_all
from algoscan.aggregator.checks.keys.identity import (
    KINDS,
    LOSSY,
    MEASURES,
    OCCASIONS,
    TIMES,
    ends_in,
    is_identifier,
    losses,
    name_of_field,
)
from algoscan.aggregator.checks.keys.index import Index
from algoscan.aggregator.checks.keys.intent import picks_on_purpose, uses_of
from algoscan.aggregator.checks.keys.rows import Rows
from algoscan.aggregator.checks.keys.writers import adds_missing, plain_writer
from algoscan.core.model import Fact
from algoscan.evidence.names import canonical
from algoscan.evidence.schemas import Table
from algoscan.evidence.schemas.naming import singular
from algoscan.evidence.syntax import Node


@dataclass(frozen=True)
class Cause:
    """Why a key can repeat."""

    text: str
    fact: Fact
    is_sign: bool = True  # it shows that the key does repeat, and not only that it may


def judge_rows(index: Index, rows: Rows) -> Assessment:
    query, label, table = rows.query, rows.reading.label, rows.query.table
    if is_closed := _closed(index, rows):
        return is_closed
    if table is None:
        return _undecided(index, rows, query.node.fact(f"no schema was found for `{query.name}`"))
    if doubt := doubt_about(rows, table) or _kept_unique(index, rows):
        return _undecided(index, rows, doubt)
    if reason := picks_on_purpose(index, query, rows.key_columns):
        message = f"Rows may share {label}, and one of them is chosen on purpose."
        return closed(index.node, "collapse-harmless", message, reason, group=rows.group)
    return _repeating(index, rows, table)


def by_constraint(site: Node, rows: Rows, *facts: Fact) -> Assessment | None:
    """Closed, if a constraint lies within the key and the pins."""
    table = rows.query.table
    unique = rows.covering(table, rows.fixed()) if table else None
    if table is None or unique is None:
        return None
    is_key_alone = unique.primary and len(unique.columns) <= len(rows.reading.keys)
    fact = Fact(f"`{table.name}` is unique on `{unique}`", unique.location)
    message = f"No two rows share {rows.reading.label}, as `{unique}` is unique in `{table.name}`."
    return closed(site, "§2" if is_key_alone else "§20", message, fact, *facts, group=rows.group)


def _closed(index: Index, rows: Rows) -> Assessment | None:
    query, node, label, known = rows.query, index.node, rows.reading.label, rows.fixed()
    if query.is_union or rows.multiplying(throws=index.repeat == "throws"):
        return None
    if query.group_by is not None and set(map(rows.spelt, query.group_by)) <= known:
        fact = query.grouped_at.fact("the query gives one row for each value of the key")
        message = f"The rows are grouped by {label}."
        return closed(node, "grouped-or-distinct", message, fact, group=rows.group)
    if query.is_single and not rows.outer_loops:
        return closed(node, "§2", "The query gives one row at most.", query.fact, group=rows.group)
    if constrained := by_constraint(node, rows, query.fact):
        return constrained
    if index.repeat != "throws" and known.issuperset(map(rows.column, rows.reading.values)):
        message = f"Rows that share {label} store the same value."
        return closed(node, "collapse-harmless", message, query.fact, group=rows.group)
    is_own_id = any(is_identifier(k) and "." not in rows.column(k) for k in rows.reading.keys)
    if is_own_id and not (query.table and query.table.primary_key):
        message = f"{label} is the primary key of one query's rows."
        return closed(node, "§2", message, query.fact, group=rows.group)
    return None


def _kept_unique(index: Index, rows: Rows) -> Fact | None:
    """A wider constraint or a query's shape shows repeats, whatever one writer does."""
    is_shown = rows.wider or rows.query.group_by or rows.multiplying(throws=True)
    if is_shown or not all(map(rows.keeps_detail, rows.reading.keys)):
        return None
    return adds_missing(rows.query, uses_of(index) or [])


def _undecided(index: Index, rows: Rows, doubt: Fact) -> Assessment:
    label, name = rows.reading.label, rows.query.name
    message = f"Whether two rows of `{name}` can share {label} is not known: {doubt.text}."
    tried = [f"§20: no unique constraint was found within {label}"]
    return unknown(index.node, message, doubt, rows.query.fact, group=rows.group, tried=tried)


def _repeating(index: Index, rows: Rows, table: Table) -> Assessment:
    query, label = rows.query, rows.reading.label
    cause = _in_the_query(index, rows) or _in_the_key(rows, table) or _in_the_schema(rows, table)
    writer = None
    if cause is None:
        cause = _unconstrained(rows, table)
        if is_unique_by_custom(index, rows, table) and (
            is_paired(rows, table) or not plain_writer(query)
        ):
            text = f"no constraint covers {label}, but nothing shows that it repeats"
            return _undecided(index, rows, Fact(text, cause.fact.location))
        writer = plain_writer(query)
    return breach(
        index.node,
        f"This map holds one `{table.model or query.name}` for each {label}, but {cause.text}, "
        f"so {index.loss}.",
        *filter(None, (cause.fact, query.fact, writer)),
        static_fact=cause.is_sign or writer is not None,
        fix=_fix(rows, table, index.node.language),
        group=rows.group,
        tried=[f"§20: no unique constraint lies within {label} and the pinned columns"],
    )


def _in_the_query(index: Index, rows: Rows) -> Cause | None:
    if joins := rows.multiplying(throws=index.repeat == "throws"):
        return Cause(joins[0].text, joins[0])
    if rows.query.group_by:
        text = f"the query gives a row for each `({', '.join(rows.query.group_by)})`"
        return Cause(text, rows.query.grouped_at.fact(text))
    return None


def _in_the_key(rows: Rows, table: Table) -> Cause | None:
    for key in rows.reading.keys:
        if not rows.keeps_detail(key):
            text = f"the key is {LOSSY[losses(key)[0]]}, which can make two stored values equal"
            place = (table.column(rows.column(key)) or table).location
            return Cause(text, Fact(f"`{table.name}` stores it in full", place), is_sign=False)
    return None


def _in_the_schema(rows: Rows, table: Table) -> Cause | None:
    for dropped in table.dropped:
        was_unique = dropped.constraint
        if not rows.loose(was_unique) and rows.key_columns & set(
            map(canonical, was_unique.columns)
        ):
            text = f"a migration dropped the unique constraint on `{was_unique}`"
            return Cause(text, Fact(text, dropped.location))
    if wider := rows.wider:
        loose = "`, `".join(rows.loose(wider))
        text = f"`{table.name}` is unique only on `{wider}`"
        left = f"does not pin `{loose}`" if loose else "reads other rows too"
        return Cause(f"{text} and the query {left}", Fact(text, wider.location))
    column = table.column(min(rows.key_columns))
    if column and column.references and not is_paired(rows, table):
        text = f"many rows of `{table.name}` can refer to one `{column.references}`"
        # Many one-to-one relations are kept so by the application alone.
        is_many = ends_in(singular(table.name), OCCASIONS) or plain_writer(rows.query)
        return Cause(text, Fact(text, column.location), is_sign=bool(is_many))
    return None


def _unconstrained(rows: Rows, table: Table) -> Cause:
    place = (table.column(min(rows.key_columns)) or table).location
    fact = Fact(f"`{table.name}` has no unique constraint on {rows.reading.label}", place)
    return Cause(f"no unique constraint of `{table.name}` covers it", fact, is_sign=False)


def _fix(rows: Rows, table: Table, language: str) -> str:
    wider, otherwise = rows.wider, keeping_all(rows.reading, language)
    if wider and (loose := "`, `".join(rows.loose(wider))):
        return f"Add `{loose}` to the key or pin it in the query, or {otherwise}."
    if wider and wider.where:
        return f"Read only the rows where `{wider.where}`, or {otherwise}."
    if not all(map(rows.keeps_detail, rows.reading.keys)):
        return fix_for(rows.reading, language, "use the stored value in full as the key")
    field = name_of_field(rows.reading.keys[0])
    if rows.query.joins or rows.query.group_by or ends_in(field, MEASURES | TIMES | KINDS):
        return fix_for(rows.reading, language)
    return fix_for(rows.reading, language, f"make {rows.reading.label} unique in `{table.name}`")
