"""The order that a collection has at its source."""

from dataclasses import replace

from algoscan.aggregator.checks.ordering.constant_tables import order_of_table
from algoscan.aggregator.checks.ordering.naming import HUMAN_TEXT, said_by, spoken
from algoscan.aggregator.checks.ordering.orders import (
    Need,
    Order,
    State,
    agreement,
    broken,
    kept,
    same_subject,
    unguided,
    unread,
)
from algoscan.core.model import Fact
from algoscan.evidence.collections import Key, Keys, Lineage, Source
from algoscan.evidence.collections.projections import column_of
from algoscan.evidence.names import words
from algoscan.evidence.queries import Ordering, Query, query_of
from algoscan.evidence.schemas import Column
from algoscan.evidence.syntax import Kind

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
        return order_of_table(lineage, keys, need)
    ascends = source is Source.RANGE and len(node.items) < 3 and not node.step
    if ascends and keys and keys[0].is_element and not keys[0].descending:
        return kept(node, "it is an ascending range")
    if source is Source.MAP and lineage.view == "values" and not need.is_adjacency:
        return broken(node, "it holds a map's values, in the order of their keys or insertion")
    if source is Source.INPUT and lineage.view in _CHANNELS:
        asks = lineage.view == "remote" and {"sort", "order"} & set(words(node.function.text))
        return (unread if asks else broken)(node, _CHANNELS[lineage.view])
    if source is Source.PARAMETER:
        return unguided(node, f"no caller shows what is passed as `{node.name or node.brief}`")
    is_open = source in (Source.UNKNOWN, Source.INPUT)
    return (unguided if is_open else unread)(node, f"the order of `{node.brief}` could not be read")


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
    is_tuple = (
        query.selected and not query.is_flat and not (need.is_adjacency and query.selected[1:])
    )
    if keys and keys[0].is_element and is_tuple:
        keys = (replace(keys[0], path=("0",)),)  # rows compare by their first column
    wanted, held = as_columns(query, keys), query_keys(query)
    if keys and len(keys) == 1 and "_." in keys[0].formula and not query.selected:
        wanted = keys  # computed from the fields of whole rows
    pinned = {_path(query, pin.column) for pin in query.pins}
    if query.is_single or (wanted and all(key.path in pinned for key in wanted)):
        return kept(query.node, "every row has the same key")
    if wanted and need.is_adjacency and (unique := is_unique(query, wanted)):
        return unique
    if query.order is None or query.is_union or (not held and not query.is_understood):
        return unread(query.node, "the order of the query could not be read")
    if not held:
        may_have_default = not query.table and query.node.language in ("python", "ruby", "php")
        if query.group_by or (
            may_have_default and query.has_default_order and not query.node.string
        ):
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
    is_text = _is_text(column) if column else first.collation or said_by(held[0]) <= HUMAN_TEXT
    if same_subject(held[0], wanted[0]) and is_text:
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
    ordering: Ordering, column: Column | None, state: State, wanted: Key, need: Need
) -> Order | None:
    """The database compares text by its collation, and the program by code point."""
    collation, node = ordering.collation or (column.collation if column else ""), ordering.node
    name = column.name if column else ordering.column
    if need.is_adjacency:  # many collations ignore case by themselves
        is_doubtful = state is State.BROKEN and wanted.transforms
        return unread(node, "the database's collation decides") if is_doubtful else None
    if bool(ordering.descending) != wanted.descending or set(words(collation)) & _BINARY_COLLATIONS:
        return None
    if wanted.transforms or node.language == "csharp":
        return unread(node, "the database's collation may differ from the search's")
    which = f"the collation `{collation}`" if collation else "its own collation"
    reason = f"the database orders `{name}` by {which} while the program compares code points"
    if not collation and not (column and set(words(name)) & HUMAN_TEXT):
        return unread(node, reason)
    declared = [Fact(f"the column `{name}`", column.location)] if column else []
    return replace(
        broken(node, reason),
        facts=(node.fact(reason), *declared),
        doubt="" if collation else "the database's default collation was not read",
        fix="Sort the values again in the program, or order them by a binary collation.",
    )
