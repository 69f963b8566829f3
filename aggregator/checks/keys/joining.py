"""A map that is built from two sources at once."""

import re

from algoscan.aggregator.checks.base import Assessment, breach, closed
from algoscan.aggregator.checks.keys.identity import mentions
from algoscan.aggregator.checks.keys.index import Index, Reading
from algoscan.aggregator.checks.keys.literals import first_repeat, written_keys
from algoscan.aggregator.checks.keys.rows import Rows
from algoscan.core.model import Fact
from algoscan.evidence.collections import Lineage, Op, Operation
from algoscan.evidence.names import spelling, vocabulary
from algoscan.evidence.schemas import Column
from algoscan.evidence.syntax import Kind, Node

_LAYERING = vocabulary(
    """base custom default defaults fallback fallbacks global inherited override overrides updated
    updates"""
)
_UNCHANGING = (Op.COPY, Op.SORT, Op.REVERSE, Op.SHUFFLE)
_FORMATS = vocabulary("format Format sprintf Sprintf")
_COUNTED = re.compile(r"int|serial|auto|long|number|increments|^id$")


def judge_written(
    index: Index, reading: Reading, first: Lineage, concat: Operation
) -> Assessment | None:
    """What the code spells out: that one source overrides the other, or the keys of both."""
    if index.repeat != "throws" and mentions(concat.node.text, _LAYERING):
        message = "The later source is meant to override the earlier one."
        fact = concat.node.fact("one source is laid over another")
        return closed(index.node, "collapse-harmless", message, fact)
    sides, allowed = [first, *concat.others], (*_UNCHANGING, Op.STORE, Op.APPEND)
    if any(each.op not in allowed for side in sides for each in side.operations):
        return None
    own, *others = (written_keys(side, reading.keys) for side in sides)
    if own is None or None in others:
        return None
    repeats = (first_repeat([*dict(own).items(), *dict(each or ()).items()]) for each in others)
    repeat = next(filter(None, repeats), None)
    if repeat is None:
        fact = first.node.fact("the keys of both sources are written out")
        return closed(index.node, "enum-or-literal-source", "The sources share no key.", fact)
    message = f"Both concatenated sources hold the key of `{repeat[1].brief}`, and {index.loss}."
    facts = (node.fact("one source holds the key here") for node in repeat)
    is_fatal = index.repeat == "throws"
    return breach(index.node, message, *facts, static_fact=True) if is_fatal else None


def judge_throwing(
    index: Index, reading: Reading, first: Lineage, concat: Operation
) -> Assessment | None:
    """Two sources that nothing has filtered, in a map that cannot bear a repeat."""
    # Sources that are mapped by one and the same function have no more to keep them apart.
    changes = {
        tuple(
            (each.op, spelling(each.argument))
            for each in side.operations
            if each.op not in _UNCHANGING
        )
        for side in (first, *concat.others)
    }
    is_alike = len(changes) == 1 and all(op is Op.MAP for op, _ in changes.pop())
    is_plain = is_alike and not reading.is_narrowed
    if index.repeat != "throws" or not is_plain or concat.in_place:
        return None
    message = (
        f"This map is keyed by {reading.label} over two concatenated sources. Nothing keeps a "
        f"key from being in both, and {index.loss}."
    )
    fact = concat.node.fact("two sources are concatenated here")
    return breach(index.node, message, fact, unproven_link="no key is shown to be in both sources")


def judge_union(index: Index, rows: Rows) -> Assessment | None:
    query = rows.query
    others = [Rows(other, rows.reading) for other in query.united]
    return across_tables(index, [rows], others, query.node.fact("the query is a union"))


def across_tables(
    index: Index, first: list[Rows], second: list[Rows], joined: Fact
) -> Assessment | None:
    """No constraint spans two tables, and two counters give the same ids."""
    if len(first) != 1 or not second or len(first[0].reading.keys) > 1:
        return None
    sides = first[0], second[0]
    (name, one), (other_name, other) = map(_key_column, sides)
    if one is None or other is None or name == other_name:
        return None
    if index.repeat != "throws" and mentions(f"{name} {other_name}", _LAYERING):
        return None
    is_counted = all(map(_is_own_id, sides))
    if not is_counted and any(map(_is_own_id, sides)):  # the other column holds such ids
        return None
    if is_counted and not (_COUNTED.search(one.type) and _COUNTED.search(other.type)):
        return None
    if not is_counted and (one.references or other.references or "uid" in one.type + one.name):
        return None
    why = "Each table counts its own ids" if is_counted else "No constraint spans both tables"
    label = sides[0].reading.label
    return breach(
        index.node,
        f"This map is keyed by {label} over the rows of `{name}` and `{other_name}`. {why}, "
        f"so {index.loss}.",
        Fact(f"`{name}` has its own {label}", one.location),
        Fact(f"`{other_name}` has its own {label}", other.location),
        joined,
        static_fact=is_counted,
        fix="Put the kind of row into the key, or keep one map for each table.",
        group=sides[0].group,
    )


def _key_column(rows: Rows) -> tuple[str, Column | None]:
    table, key = rows.query.table, rows.reading.keys[0]
    is_prefixed = (
        key.node.parent.kind in (Kind.TEMPLATE, Kind.BINARY) or key.node.parent.name in _FORMATS
    )
    is_plain = not rows.reading.is_narrowed and not is_prefixed and not _is_tagged(key.node.parent)
    return (table.name, table.column(rows.column(key))) if table and is_plain else ("", None)


def _is_tagged(holder: Node) -> bool:
    """`("guest", row.id)` keeps the tables apart, as `"guest:" + row.id` does."""
    return holder.kind is Kind.LIST and any(item.kind is Kind.CONST for item in holder.items)


def _is_own_id(rows: Rows) -> bool:
    primary = rows.query.table.primary_key if rows.query.table else None
    return primary is not None and set(map(rows.spelt, primary.columns)) == rows.key_columns
