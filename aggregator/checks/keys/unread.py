"""What can still be said of a key when the way back to its source is lost."""

import re

from algoscan.aggregator.checks.base import Assessment, closed, unknown
from algoscan.aggregator.checks.keys.constraints import by_constraint
from algoscan.aggregator.checks.keys.identity import is_exact, is_identifier
from algoscan.aggregator.checks.keys.index import Index, Reading
from algoscan.aggregator.checks.keys.parts import held
from algoscan.aggregator.checks.keys.rows import Rows
from algoscan.evidence.calls import type_of
from algoscan.evidence.names import type_arguments, type_name
from algoscan.evidence.queries import Query
from algoscan.evidence.queries.rows import table_of_row
from algoscan.evidence.schemas import schema_for
from algoscan.evidence.scopes import Part, occurrences
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value

_ENTRY_FIELDS = (("key", "value"), ("name", "value"), ("k", "v"))
_FETCHING = re.compile(r"(?i)load_?many|m_?get|get_?many")


def judge_unread(index: Index, reading: Reading, lost_at: Node = NOTHING) -> Assessment:
    """`reading` is of the elements at the place where the path was lost."""
    rows = typed_rows(lost_at, reading) or typed_rows(index.source, index.reading)
    found = (rows and by_constraint(index.node, rows)) or _by_own_id(index, reading)
    message = f"The source was not read, so whether {index.reading.label} repeats is not known."
    return (
        found
        or as_entries(index)
        or _fetched_by_key(index)
        or unknown(index.node, message, group=rows.group if rows else "")
    )


def typed_rows(collection: Node, reading: Reading) -> Rows | None:
    """By the collection's declared type; failing that, by its name."""
    if not collection:
        return None
    written = collection.type if collection.kind is Kind.PARAMETER else type_of(collection)
    name = type_name(next(reversed(type_arguments(written)), "").lstrip("*"))
    if name:
        table = schema_for(collection).model(name) if name[0].isupper() else None
    else:
        table = table_of_row(Value(collection, None, (Part.ELEMENT,)))
    return Rows(Query(collection, table.name, table), reading) if table else None


def _by_own_id(index: Index, reading: Reading) -> Assessment | None:
    own = next(filter(is_identifier, (*reading.keys, *index.reading.keys)), None)
    if own is None:
        return None
    fact = (own.node or index.node).fact("the key is the element's own id")
    return closed(index.node, "§2", "One collection is keyed by its elements' ids.", fact)


def as_entries(index: Index) -> Assessment | None:
    keys, values = index.reading.keys, index.reading.values
    fields = tuple(key.field.lower() for key in (*keys, *values) if is_exact(key))
    if len(keys) > 1 or fields not in _ENTRY_FIELDS:
        return None
    fact = index.node.fact("each element is a name and its value")
    message = "The elements are the entries of a map, kept as a list."
    return closed(index.node, "rekeying-a-map", message, fact)


def _fetched_by_key(index: Index) -> Assessment | None:
    """`zip(ids, loader.load_many(ids))` pairs a repeated id with the same value."""
    zipped, position = held(index.source), index.reading.keys[0].field
    listed = zipped.argument(int(position)) if zipped.name == "zip" and position.isdigit() else None
    for use in occurrences(listed) if listed else ():
        if use in use.parent.items and _FETCHING.fullmatch(use.parent.name):
            fact = use.parent.fact("the values are fetched by these keys")
            message = "A key that repeats is paired with the same value."
            return closed(index.node, "collapse-harmless", message, fact)
    return None
