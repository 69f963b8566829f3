"""Sorts that lie off a path, and may still restore the order that it seemed to break."""

import re
from dataclasses import replace

from algoscan.aggregator.precedents.repeats_harmless import repeats_harmless
from algoscan.aggregator.precedents.runs_intended import runs_intended
from algoscan.aggregator.precedents.validated_input import checked_order
from algoscan.evidence.domains.collections import Lineage, Op
from algoscan.evidence.domains.collections.orders import Need, Order, State, unread
from algoscan.evidence.domains.collections.sorts import sort_of
from algoscan.evidence.flow.changes import mutation_of
from algoscan.evidence.program.bisection import self_calls
from algoscan.evidence.program.calls import CONSTRUCTORS, classes_of
from algoscan.evidence.program.control import conditions
from algoscan.evidence.program.names import length_of
from algoscan.evidence.program.scopes import bindings
from algoscan.evidence.repository import repository_of
from algoscan.evidence.signals import is_named
from algoscan.evidence.syntax import Kind, Node


def mended(order: Order, need: Need, paths: list[tuple[Lineage, Order]]) -> Order:
    """The same broken order, unless a precedent or a sort elsewhere speaks against it."""
    if order.state is not State.BROKEN:
        return order
    found = checked_order(order, need) or repeats_harmless(need) or runs_intended(order, need)
    found = found or _merge_sort(need, paths) or _other_sort(order, need, paths)
    found = found or _distant_sort(order, need, paths)
    return replace(found, call=order.call) if found else order


def _merge_sort(need: Need, paths: list[tuple[Lineage, Order]]) -> Order | None:
    """A merge sort's halves are in order because its shortest inputs are."""
    makers = (op.node.function for lineage, _ in paths for op in lineage.operations)
    recursive = next(filter(self_calls, makers), None) if need.does == "merge" else None
    return unread(recursive, f"`{recursive.name}` may sort it by recursion") if recursive else None


def _other_sort(order: Order, need: Need, paths: list[tuple[Lineage, Order]]) -> Order | None:
    """A sort on another path may run exactly when it is needed."""
    around = [n for place in (need.site, order.cause) for n in _tested(place)]
    for lineage, other in paths:
        sort = lineage.last(Op.SORT)
        is_rival = other.state is not State.BROKEN and other.call is order.call
        if is_rival and _is_asked_for(sort.node if sort else lineage.node, need):
            return unread(other.cause, "its order is the caller's choice, which was not read")
        if not (sort and is_rival and sort.node is other.cause):
            continue
        tested = _tested(sort.node)
        is_guarded = any(is_named(n, "sorted", "stale") or length_of(n) for n in tested)
        own = {n.name for n in tested if n.kind is Kind.NAME and n not in around}
        if is_guarded or own & {n.name for n in around}:
            return unread(sort.node, "a sort runs on some paths, perhaps on all that need it")
        earlier = lineage.operations[: lineage.operations.index(sort)]
        method = sort.node.function
        is_step = sort.in_place and earlier and earlier[-1].crossing == "field"
        is_apart = method not in (need.site.function, lineage.node.function)
        if is_step and is_apart and method.name not in (*CONSTRUCTORS, method.owner):
            return unread(sort.node, f"`{method.name}` may be called to sort it first")
    return None


def _is_asked_for(ordering: Node, need: Need) -> bool:
    """Whether a function that gives the elements orders them only if a parameter says so."""
    function = ordering.function
    given = (each.source for name in _tested(ordering) for each in bindings(name))
    return function is not need.site.function and any(each in function.items for each in given)


def _tested(node: Node) -> list[Node]:
    tests = [test for test, _ in conditions(node)]
    return [n for test in tests for n in test.find(Kind.NAME, Kind.MEMBER, Kind.CALL)]


def _distant_sort(order: Order, need: Need, paths: list[tuple[Lineage, Order]]) -> Order | None:
    """A field can be sorted by code that its own class does not show."""
    lineage = next(lineage for lineage, each in paths if each is order)
    fields = [op.node for op in lineage.operations if op.crossing == "field"]
    fields += [need.collection] if need.collection.kind is Kind.MEMBER else []
    seen = {op.node for each, _ in paths for op in each.operations}
    repository = repository_of(need.site)
    for name in dict.fromkeys(each.name for each in fields if each.name.isidentifier()):
        for file in repository.files(repository.search(name, need.site.language)):
            is_sorted_here = re.search(rf"(?i)sort.*\b{name}\b|\b{name}\.sort", file.text)
            reads = (each for each in file.mentions(name) if each.kind is Kind.MEMBER)
            for read in reads if is_sorted_here else ():
                change = mutation_of(read)
                if read.target.kind is not Kind.SELF and sort_of(change) and change not in seen:
                    return unread(change, f"`{change.brief}` may sort it first")
    # Go's `sort.Sort(ring)` sorts whichever field the type's `Swap` exchanges.
    for sort in filter(None, map(sort_of, order.cause.function.find(Kind.CALL))):
        if (
            sort.row["interface"]
            and sort.call.start > order.cause.start
            and classes_of(sort.subject)
        ):
            return unread(sort.call, f"`{sort.call.brief}` may sort it first")
    return None
