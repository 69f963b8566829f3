"""What the code around a site shows of an order that no path could settle."""

from dataclasses import replace

from algoscan.aggregator.checks.ordering.groups import stored_by_key
from algoscan.aggregator.checks.ordering.naming import (
    REPEATS,
    RISING,
    comments_on,
    said_around,
    speaks_of_order,
    spoken,
)
from algoscan.aggregator.checks.ordering.orders import Need, Order, State, agreement, broken
from algoscan.evidence.collections import Lineage, Op, lineages
from algoscan.evidence.collections.sorts import Sort, sort_of
from algoscan.evidence.flow import conditions
from algoscan.evidence.library import row_for
from algoscan.evidence.names import spelling, vocabulary, words
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import consumers

_LISTINGS = vocabulary(
    "allowed allowlist whitelist blocked blocklist blacklist denied denylist banned excluded "
    "ignored trusted admins stopwords"
)
_REORDERING = (Op.SORT, Op.UNKNOWN, Op.ORDERED_INSERT)


def presumed(order: Order, lineage: Lineage, need: Need) -> Order:
    """The same order, unless it is unknown and the code gives itself away."""
    if order.state is not State.UNKNOWN or lineage.last(*_REORDERING):
        return order
    found = _misplaced_sort(lineage, need) or _never_grouped(order, lineage, need)
    found = found or _never_sorted(order, lineage, need) or _hand_kept(order, lineage, need)
    return replace(found, call=order.call, keys=order.keys) if found else order


def _misplaced_sort(lineage: Lineage, need: Need) -> Order | None:
    """Who sorts these elements by the site's key does not take them to be in that order."""
    site = need.site
    sorts = (sort_of(call) for call in site.function.find(Kind.CALL) if not call.contains(site))
    for sort in sorts:
        if not sort or not _would_serve(sort, lineage, need):
            continue
        call = sort.call
        if not sort.in_place and call.parent.kind is Kind.BLOCK:
            order = broken(call, f"the result of `{call.brief}` is thrown away")
            return replace(order, fix="Use what the sort returns.")
        is_same = spelling(sort.subject) == spelling(need.collection)
        if call.start > site.start and is_same and _follows(call.statement, site.statement):
            order = broken(call, f"it is sorted by {spoken(sort.keys)} only afterwards")
            return replace(order, fix="Move the sort ahead of it.")
        if call.end < site.start and not (sort.in_place and is_same):
            order = broken(call, f"`{call.brief}` sorts a copy of it")
            return replace(order, fix="Use the sorted copy.")
    return None


def _would_serve(sort: Sort, lineage: Lineage, need: Need) -> bool:
    if not sort.keys or not need.keys or sort.row["gives"] or sort.row["selects"]:
        return False
    is_compared = any(use.parent.op in ("==", "!=") for use in (sort.call, *consumers(sort.call)))
    is_conditional = set(conditions(sort.call)) - set(conditions(need.site))
    if is_compared or is_conditional:
        return False
    if agreement(sort.keys, need.keys, adjacency=need.is_adjacency) is not State.SORTED:
        return False
    return any(_is_copy(each, lineage, need.site) for each in lineages(sort.subject))


def _is_copy(one: Lineage, other: Lineage, site: Node) -> bool:
    def changes(lineage: Lineage) -> list[Node]:
        return [
            op.node for op in lineage.operations if op.op is not Op.COPY and op.node is not site
        ]

    return one.origin == other.origin and changes(one) == changes(other)


def _follows(statement: Node, earlier: Node) -> bool:
    block = list(earlier.parent.items)
    return statement in block and block.index(statement) == block.index(earlier) + 1


def _never_grouped(order: Order, lineage: Lineage, need: Need) -> Order | None:
    """A library call that is meant to see each key once, on a path with no word about order."""
    site = need.site
    if not order.is_unguided or not need.is_adjacency or not row_for(site, "sorted-input"):
        return None
    places = (site, order.cause, lineage.node, *lineage.calls)
    if any(map(speaks_of_order, places)):
        return None
    is_gathered = lineage.last(Op.APPEND, Op.CONCAT)
    keys = order.keys or need.keys
    is_keyed = need.does == "group" and keys and (not keys[0].is_element or lineage.last(Op.MAP))
    store = stored_by_key(site) if is_keyed else NOTHING
    is_rising = RISING & {*words(need.collection.name), *words(order.cause.brief)}
    is_dedupe = need.does == "dedupe" and is_gathered and not is_rising
    if not (store or is_dedupe or _seeks_repeats(lineage, need)):
        return None
    what = "it after its appends" if is_gathered else f"`{lineage.node.brief}` on the way"
    found = broken(order.cause, f"nothing sorts {what}")
    overwritten = [store.fact("a later run of a key replaces the earlier one")] if store else []
    return replace(
        found,
        facts=(*found.facts, *overwritten),
        doubt="equal elements may happen to come together",
    )


def _never_sorted(order: Order, lineage: Lineage, need: Need) -> Order | None:
    """A set operation on values that its own function works out one by one."""
    append, site = lineage.last(Op.APPEND), need.site
    is_set_operation = need.does == "merge" and row_for(site, "sorted-input")
    if not (is_set_operation and order.is_unguided and append and append.node is order.cause):
        return None
    is_rising = RISING & {*words(need.collection.name), *words(append.argument.text)}
    if is_rising or append.node.function is not site.function or speaks_of_order(site):
        return None
    found = broken(append.node, "nothing sorts it after its appends")
    return replace(found, doubt="the values may happen to be added in order")


def _hand_kept(order: Order, lineage: Lineage, need: Need) -> Order | None:
    """Nobody who edits a list of allowed or blocked things keeps it in order."""
    node = lineage.node
    is_setting = lineage.view == "file" or node.kind is Kind.MEMBER
    if not order.is_unguided or need.does != "search" or not is_setting:
        return None
    passed = [item for call in lineage.calls for item in call.items]
    said = {word for each in (node, need.collection, *passed) for word in words(each.name)}
    if not said & _LISTINGS or "sorted" in said or "sorted" in comments_on(node):
        return None
    found = broken(node, f"nothing sorts the list that `{node.brief}` gives")
    return replace(found, doubt="whoever writes the list may keep it in order")


def _seeks_repeats(lineage: Lineage, need: Need) -> bool:
    """The names speak of repeats, and the key is computed on the spot."""
    tests = (name for test, _ in conditions(need.site) for name in test.walk())
    said = said_around(need.site) | {word for name in tests for word in words(name.name)}
    return bool(said & REPEATS and (need.callback or lineage.last(Op.MAP)))
