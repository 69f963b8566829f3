"""A map that is built from two sources at once."""

import re

from algoscan.aggregator.checks.base import Assessment, breach, closed, unknown
from algoscan.aggregator.checks.keys.constraints import Rows
from algoscan.aggregator.checks.keys.identity import mentions
from algoscan.aggregator.checks.keys.index import Index, Reading
from algoscan.aggregator.checks.keys.literals import first_repeat, written_keys
from algoscan.core.model import Fact
from algoscan.evidence.collections import Lineage, Op, Operation, Source
from algoscan.evidence.names import vocabulary
from algoscan.evidence.queries import Query, query_of

_LAYERING = vocabulary(
    "base custom default defaults fallback fallbacks global inherited override overrides updated updates"
)
_UNCHANGING = (Op.COPY, Op.SORT, Op.REVERSE, Op.SHUFFLE)
_COUNTED = re.compile(r"int|serial|auto|long|number|increments|^id$")


def judge_joined(index: Index, reading: Reading, first: Lineage, concat: Operation) -> Assessment:
    """`first` is what the concatenation was applied to."""
    sides = [first, *concat.others]
    joined = concat.node.fact("two sources are concatenated here")
    is_layered = index.repeat != "throws" and mentions(concat.node.text, _LAYERING)
    if is_layered:
        message = "The later source is meant to override the earlier one."
        return closed(index.node, "collapse-harmless", message, joined)
    found = _of_literals(index, reading, sides) or _of_tables(index, reading, sides, joined)
    if found:
        return found
    is_plain = all(op.op in _UNCHANGING for side in sides for op in side.operations)
    if index.repeat == "throws" and is_plain and not concat.loop and not reading.is_narrowed:
        message = (
            f"This map is keyed by {reading.label} over two concatenated sources. Nothing keeps "
            f"a key from being in both, and {index.loss}."
        )
        return breach(
            index.node, message, joined, unproven_link="no key is shown to be in both sources"
        )
    return unknown(index.node, f"Whether the sources share a {reading.label} is not known.", joined)


def _of_literals(index: Index, reading: Reading, sides: list[Lineage]) -> Assessment | None:
    allowed = (*_UNCHANGING, Op.STORE, Op.APPEND)
    if any(op.op not in allowed for side in sides for op in side.operations):
        return None
    written = [written_keys(side, reading.keys) for side in sides]
    if written[0] is None or None in written:
        return None
    for later in written[1:]:
        own = list(dict(written[0]).items())
        if repeat := first_repeat(own + list(dict(later or ()).items())):
            if index.repeat != "throws":
                return None
            message = f"Both concatenated sources hold `{repeat[1].brief}`'s key, and {index.loss}."
            facts = (node.fact("one source holds the key here") for node in repeat)
            return breach(index.node, message, *facts, static_fact=True)
    fact = sides[0].node.fact("the keys of both sources are written out")
    return closed(index.node, "enum-or-literal-source", "The sources share no key.", fact)


def _of_tables(
    index: Index, reading: Reading, sides: list[Lineage], joined: Fact
) -> Assessment | None:
    """No constraint spans two tables, and two counters give the same ids."""
    is_kept = all(op.op in (*_UNCHANGING, Op.SLICE) for side in sides for op in side.operations)
    queries = [query_of(side.origin) if side.source is Source.QUERY else None for side in sides]
    known = [query for query in queries if query and query.table]
    if not is_kept or len(known) < len(sides) or reading.is_narrowed:
        return None
    other = next((query for query in known if query.table.name != known[0].table.name), None)  # type: ignore[union-attr]
    if other is None:
        return None
    return across_tables(index, reading, (known[0], other), joined)


def across_tables(
    index: Index, reading: Reading, queries: tuple[Query, Query], joined: Fact
) -> Assessment | None:
    facts, counted = [], []
    for query in queries:
        table = query.table
        columns = [table and table.column(Rows(query, reading).column(key)) for key in reading.keys]
        if table is None or not all(columns) or (column := columns[0]) is None:
            return None
        is_own_id = table.primary_key and table.primary_key.columns == (column.name,)
        if re.search("uuid|guid", f"{column.type} {column.name}".lower()) or (
            is_own_id and not _COUNTED.search(column.type)
        ):
            return None
        counted.append(bool(is_own_id))
        facts.append(Fact(f"`{table.name}` has its own {reading.label}", column.location))
    names = " and ".join(f"`{query.name}`" for query in queries)
    why = (
        "Each table counts its ids from one" if all(counted) else "No constraint spans both tables"
    )
    message = (
        f"This map is keyed by {reading.label} over the rows of {names}. {why}, so {index.loss}."
    )
    fix = "Put the kind of row into the key, or keep one map for each table."
    group = Rows(queries[0], reading).group
    return breach(
        index.node, message, *facts, joined, static_fact=all(counted), fix=fix, group=group
    )
