"""The order that a collection has at its source."""

from dataclasses import replace
from itertools import pairwise

from algoscan.aggregator.checks.ordering.naming import HUMAN_TEXT, spoken
from algoscan.aggregator.checks.ordering.orders import (
    Need,
    Order,
    State,
    agreement,
    broken,
    kept,
    same_subject,
    unread,
)
from algoscan.evidence.arithmetic import number, string
from algoscan.evidence.collections import Key, Keys, Lineage, Source
from algoscan.evidence.collections.projections import column_of
from algoscan.evidence.modules import classes
from algoscan.evidence.names import type_arguments, type_name, words
from algoscan.evidence.queries import Ordering, Query, query_of
from algoscan.evidence.schemas import Column
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value, origin

_CHANNELS = {
    "request": "it comes from a request, in whatever order the client chose",
    "remote": "it is decoded from outside data, in whatever order the sender chose",
    "listing": "it is a directory listing, which has no defined order",
}
_BINARY_COLLATIONS = {"c", "posix", "binary", "bin", "basic"}
_FOLDING = {"lower": "casefold", "upper": "casefold", "date": "date", "abs": "abs"}


def order_at_source(lineage: Lineage, keys: Keys | None, need: Need) -> Order:
    node, source = lineage.node, lineage.source
    if source is Source.QUERY and (query := query_of(lineage.origin)):
        return order_of_query(query, keys, need)
    if source in (Source.EMPTY, Source.SET):
        return replace(kept(node, "it starts empty"), is_trivial=True)
    if source is Source.LITERAL or (node.kind is Kind.DICT and node.items and lineage.view):
        return _of_constants(lineage, keys, need)
    if source is Source.RANGE and keys and keys[0].is_element and not keys[0].descending:
        if len(node.items) < 3 and not node.step:
            return kept(node, "it is an ascending range")
    if source is Source.MAP and lineage.view == "values" and not need.is_adjacency:
        return broken(node, "it holds a map's values, in the order of their keys or insertion")
    if source is Source.INPUT and lineage.view in _CHANNELS:
        is_ordered = lineage.view == "remote" and {"sort", "order"} & set(words(node.function.text))
        return (unread if is_ordered else broken)(node, _CHANNELS[lineage.view])
    if source is Source.PARAMETER:
        return unread(node, f"no caller shows what is passed as `{node.name or node.brief}`")
    return unread(node, f"the order of `{node.brief}` could not be read")


def _of_constants(lineage: Lineage, keys: Keys | None, need: Need) -> Order:
    table = lineage.node
    items = list(table.items)
    if table.language == "cpp" and len(items) == 1 and items[0].kind is Kind.LIST:
        items = list(items[0].items)  # an array's second pair of braces
    if table.kind is Kind.DICT:
        items = [pair.left if lineage.view == "keys" else pair.right for pair in items]
    if len(items) < 2:
        return replace(kept(table, "it starts with a single element"), is_trivial=True)
    values = (
        [_constant(lineage.origin.at(item), keys[0], table) for item in items] if keys else [None]
    )
    is_comparable = len({isinstance(value, str) for value in values}) == 1
    is_reordered = table.kind is Kind.DICT and (
        table.language == "go"
        or lineage.view == "entries"
        or (table.language == "javascript" and not isinstance(values[0], str))
    )
    if not keys or None in values or not is_comparable or is_reordered:
        return unread(table, "the table's entries are not all constants")
    if not need.is_adjacency:
        for (item, a), (_, b) in pairwise(zip(items, values, strict=True)):
            if (a < b) if keys[0].descending else (a > b):  # type: ignore[operator]
                return broken(item, f"the constant table has `{a}` before `{b}`")
    elif len(set(values)) < 1 + sum(a != b for a, b in pairwise(values)):
        return unread(table, "the table's equal entries may be kept apart on purpose")
    return replace(kept(table, "the constant table is in that order"), precedent="§34")


def _constant(item: Value, key: Key, table: Node) -> str | float | None:
    if key.formula or set(key.transforms) - {"casefold", "number"}:
        return None
    path = [int(part) if part.isdigit() else part for part in key.path]
    if item.node.kind is Kind.LIST and path and isinstance(path[0], str):
        path[0] = _position_of(path[0], table)
    part = origin(item.part(*path))
    text = string(part)
    if text is None:
        return number(part)
    if "number" in key.transforms or (table.language == "csharp" and not text.isalnum()):
        return None
    # .NET compares text by culture, which orders letters before it looks at their case.
    return text.lower() if "casefold" in key.transforms or table.language == "csharp" else text


def _position_of(field: str, table: Node) -> int | str:
    """Where a struct that is written without field names holds one."""
    if field in ("first", "second"):
        return int(field == "second")
    written = table.type or table.parent.type
    for holder in classes(table, type_name(next(iter(type_arguments(written)), written))):
        names = [item.left.name for item in holder.body.items if item.kind is Kind.ASSIGN]
        if field in names:
            return names.index(field)
    return field


def as_columns(query: Query, keys: Keys | None) -> Keys | None:
    """Keys of a query's rows, spelt as its columns are."""
    columns = [column_of(query, key) for key in keys or ()]
    if not keys or not all(columns):
        return None
    return tuple(replace(key, path=_path(query, c)) for key, c in zip(keys, columns, strict=True))


def _path(query: Query, column: str) -> tuple[str, ...]:
    return tuple((query.table.column_name(column) if query.table else column).split("."))


def query_keys(query: Query) -> Keys:
    """What a query orders by, less the columns that it pins."""
    return tuple(
        Key(
            _path(query, each.column) if each.column else (),
            (_FOLDING[each.function.lower()],) if each.function.lower() in _FOLDING else (),
            bool(each.descending),
            "" if each.column and each.function.lower() in ("", *_FOLDING) else each.node.brief,
            each.node,
        )
        for each in _unpinned(query)
    )


def _unpinned(query: Query) -> list[Ordering]:
    pinned = {_path(query, pin.column) for pin in query.pins}
    return [each for each in query.order or () if _path(query, each.column) not in pinned]


def is_unique(query: Query, columns: Keys) -> Order | None:
    """The reason why no two rows share these columns, if there is one."""
    if query.is_union or (
        any(join.multiplies is not False for join in query.joins) and query.group_by is None
    ):
        return None
    exact = {key.path for key in columns if not set(key.transforms) - {"text", "locale"}}
    covered = exact | {_path(query, pin.column) for pin in query.pins}
    if query.group_by and {_path(query, column) for column in query.group_by} <= covered:
        return kept(query.grouped_at or query.node, "the query gives one row for each key")
    for unique in query.table.uniques if query.table else ():
        if not unique.where and {(column,) for column in unique.columns} <= covered:
            reason = f"`{query.name}` is unique on {unique}"
            return replace(
                kept(query.node, reason),
                facts=(replace(query.fact, text=reason, location=unique.location),),
            )
    return None


def order_of_query(query: Query, keys: Keys | None, need: Need) -> Order:
    wanted, held = as_columns(query, keys), query_keys(query)
    pinned = {_path(query, pin.column) for pin in query.pins}
    if query.is_single or (wanted and all(key.path in pinned for key in wanted)):
        return kept(query.node, "every row has the same key")
    if wanted and need.is_adjacency and (unique := is_unique(query, wanted)):
        return unique
    if query.order is None or query.is_union or (not held and not query.is_understood):
        return unread(query.node, "the order of the query could not be read")
    if not held:
        may_have_default = not query.table and query.node.language in ("python", "ruby", "php")
        if query.group_by or (may_have_default and not query.node.string):
            return unread(query.node, f"the order of `{query.name}` could not be read")
        return broken(query.node, f"the query on `{query.name}` asks for no order")
    first = _unpinned(query)[0]
    reason = f"the query orders it by {spoken(held)}"
    if wanted is None or (first.descending is None and not need.is_adjacency):
        return unread(first.node, reason)
    wanted = tuple(key for key in wanted if key.path not in pinned)
    state = agreement(held, wanted, adjacency=need.is_adjacency)
    if state is State.UNKNOWN and _are_unrelated(query, held[0], wanted[0]):
        state = State.BROKEN
    column = query.table.column(wanted[0].field) if query.table else None
    if same_subject(held[0], wanted[0]) and _is_text(column) and column:
        return _collated(first, column, state, wanted[0], need) or replace(
            kept(first.node, reason), state=state, held=held
        )
    return replace(kept(first.node, reason), state=state, held=held)


def _are_unrelated(query: Query, held: Key, wanted: Key) -> bool:
    """A stored date is not the day of the row's creation, as a computed one may be."""
    stored = query.table and query.table.column(wanted.field) and query.table.column(held.field)
    is_bookkeeping = set(words(held.field)) & {"created", "updated", "inserted"}
    return bool(stored and is_bookkeeping and not set(words(held.field)) & set(words(wanted.field)))


def _is_text(column: Column | None) -> bool:
    return bool(column and any(word in column.type for word in ("char", "text", "string")))


def _collated(
    ordering: Ordering, column: Column, state: State, wanted: Key, need: Need
) -> Order | None:
    """The database compares text by its collation, and the program by code point."""
    collation = ordering.collation or column.collation
    if need.is_adjacency:  # many collations ignore case by themselves
        is_doubtful = state is State.BROKEN and wanted.transforms
        return unread(ordering.node, "the database's collation decides") if is_doubtful else None
    is_direction = bool(ordering.descending) != wanted.descending
    if is_direction or set(words(collation)) & _BINARY_COLLATIONS:
        return None
    if wanted.transforms or ordering.node.language == "csharp":
        return unread(ordering.node, "the database's collation may differ from the search's")
    if collation:
        reason = f"the database orders `{column.name}` by the collation `{collation}`"
        order = broken(ordering.node, f"{reason}, and the program compares code points")
        return replace(
            order,
            facts=(*order.facts, replace(order.facts[0], text=reason, location=column.location)),
        )
    reason = f"the database orders `{column.name}` by its own collation, and the program compares code points"
    if not set(words(column.name)) & HUMAN_TEXT:
        return unread(ordering.node, reason)
    return replace(
        broken(ordering.node, reason), doubt="the database's default collation was not read"
    )
