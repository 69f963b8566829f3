"""The order that a collection has at its source."""

from dataclasses import replace

from algoscan.aggregator.precedents.s34_constant_table import order_of_table
from algoscan.core.model import Fact
from algoscan.evidence.domains.collections import Key, Keys, Lineage, Source
from algoscan.evidence.domains.collections.key_names import spoken, tells
from algoscan.evidence.domains.collections.orders import (
    Need,
    Order,
    State,
    agreement,
    broken,
    kept,
    same_subject,
    unread,
)
from algoscan.evidence.domains.collections.query_keys import (
    as_columns,
    is_unique,
    path_of,
    query_keys,
    unpinned,
)
from algoscan.evidence.program.names import spellings, words
from algoscan.evidence.queries import Ordering, Query, query_of
from algoscan.evidence.schemas import Column
from algoscan.evidence.signals import says, words_for
from algoscan.evidence.syntax import Kind

_CHANNELS = {
    "request": "it comes from a request, in whatever order the client chose",
    "remote": "it is decoded from outside data, in whatever order the sender chose",
    "listing": "it is a directory listing, which has no defined order",
}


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
        asks = lineage.view == "remote" and says(node.function.text, words_for(node, "reordering"))
        return (unread if asks else broken)(node, _CHANNELS[lineage.view])
    if source is Source.PARAMETER:
        order = unread(node, f"no caller shows what is passed as `{node.name or node.brief}`")
    else:
        order = unread(node, f"the order of `{node.brief}` could not be read")
    is_open = source in (Source.PARAMETER, Source.UNKNOWN, Source.INPUT)
    return replace(order, is_unguided=is_open, gap=lineage.gap)


def order_of_query(query: Query, keys: Keys | None, need: Need) -> Order:
    is_tuple = (
        query.selected and not query.is_flat and not (need.is_adjacency and query.selected[1:])
    )
    if keys and keys[0].is_element and is_tuple:
        keys = (replace(keys[0], path=("0",)),)  # rows compare by their first column
    wanted, held = as_columns(query, keys), query_keys(query)
    if keys and len(keys) == 1 and "_." in keys[0].formula and not query.selected:
        wanted = keys  # computed from the fields of whole rows
    pinned = {path_of(query, pin.column) for pin in query.pins}
    if query.is_single or (wanted and all(key.path in pinned for key in wanted)):
        return kept(query.node, "every row has the same key")
    if wanted and need.is_adjacency and (unique := is_unique(query, wanted)):
        return replace(kept(query.node, unique.text), facts=(unique,))
    if query.order is None or query.is_union or (not held and not query.is_understood):
        return unread(query.node, "the order of the query could not be read")
    if not held:
        return _unordered(query, wanted)
    first = unpinned(query)[0]
    reason = f"the query orders it by {spoken(held)}"
    if wanted is None or (first.descending is None and not need.is_adjacency):
        return unread(first.node, reason)
    wanted = tuple(key for key in wanted if key.path not in pinned)
    state = agreement(held, wanted, adjacency=need.is_adjacency)
    column = query.table.column(wanted[0].field) if query.table else None
    # A property, or a label that the query gives, may follow from what it orders by.
    is_derived = query.table and not column and not wanted[0].formula
    is_label = keys and same_subject(held[0], keys[0]) and not same_subject(held[0], wanted[0])
    if state is State.BROKEN and (is_derived or is_label):
        return unread(first.node, reason)
    is_text = column.is_text if column else first.collation or tells(held[0], "human-text")
    if same_subject(held[0], wanted[0]) and is_text:
        return _collated(first, column, state, wanted[0], need) or replace(
            kept(first.node, reason), state=state, held=held
        )
    return replace(kept(first.node, reason), state=state, held=held)


def _unordered(query: Query, wanted: Keys | None) -> Order:
    node, table = query.node, query.table
    may_have_default = not table and node.language in ("python", "ruby", "php") and not node.string
    groups = [path_of(query, column) for column in query.group_by or ()]
    is_by_group = groups and (not wanted or wanted[0].path == groups[0])  # as many databases sort
    if is_by_group or (may_have_default and query.has_default_order and not groups):
        return unread(node, f"the order of `{query.name}` could not be read")
    pinned = {path_of(query, pin.column) for pin in query.pins}
    for *scope, last in (unique.columns for unique in table.uniques) if table else ():
        column = table.column(last) if table else None
        is_number = column and "int" in column.type and not column.references
        if is_number and scope and {(each,) for each in scope} == pinned:
            return unread(node, f"its rows are numbered by `{last}`, and an index gives them so")
    return broken(node, f"the query on `{query.name}` asks for no order")


def _collated(
    ordering: Ordering, column: Column | None, state: State, wanted: Key, need: Need
) -> Order | None:
    """The database compares text by its collation, and the program by code point."""
    collation, node = ordering.collation or (column.collation if column else ""), ordering.node
    name = column.name if column else ordering.column
    comparing = collation or (column.type if column else "")
    ignores_case = any(part in comparing.lower() for part in spellings("case-blind-types"))
    if need.is_adjacency and ignores_case and not wanted.transforms:
        reason = f"the collation `{comparing}` mixes spellings of `{name}` that differ in case"
        return replace(broken(node, reason), doubt=f"`{name}` may always be written in one case")
    if need.is_adjacency:  # many collations ignore case by themselves
        is_doubtful = state is State.BROKEN and wanted.transforms
        return unread(node, "the database's collation decides") if is_doubtful else None
    if bool(ordering.descending) != wanted.descending or set(words(collation)) & spellings(
        "binary-collations"
    ):
        return None
    if wanted.transforms or node.language == "csharp":
        return unread(node, "the database's collation may differ from the search's")
    which = f"the collation `{collation}`" if collation else "its own collation"
    reason = f"the database orders `{name}` by {which} while the program compares code points"
    if not collation and not (column and says(name, words_for(node, "human-text"))):
        return unread(node, reason)
    declared = [Fact(f"the column `{name}`", column.location)] if column else []
    return replace(
        broken(node, reason),
        facts=(node.fact(reason), *declared),
        doubt="" if collation else "the database's default collation was not read",
        fix="Sort the values again in the program, or order them by a binary collation.",
    )
