"""OC-1: loops that remove repeats, or form groups, by comparing each element with the last."""

import re
from collections.abc import Iterator

from algoscan.aggregator.checks.base import Assessment, check
from algoscan.aggregator.checks.ordering.naming import ADVANCING, REPEATS, said_by
from algoscan.aggregator.checks.ordering.orders import Need, Order, State
from algoscan.aggregator.checks.ordering.sorted_input import conclude, orders_for
from algoscan.core.catalogue import Shape
from algoscan.evidence.collections import Op
from algoscan.evidence.collections.effects import effect_of
from algoscan.evidence.collections.neighbours import Neighbours, neighbours_at
from algoscan.evidence.names import vocabulary, words
from algoscan.evidence.syntax import Kind, Node

_LONGEST_LINE = 400
_SHORT = 30  # lines of a function that has one purpose
_GROUPING = vocabulary("group groups grouped per subtotal subtotals totals rollup sections buckets")


@check("neighbour-loop", Kind.BINARY, Kind.CALL)
def neighbour_loop(comparison: Node, shape: Shape) -> Iterator[Assessment]:
    if comparison.op not in ("==", "!=") and "equal" not in comparison.name.lower():
        return
    line = _line_of(comparison)
    if not any(re.search(spec.words, line) for spec in shape.sites):
        return
    found = neighbours_at(comparison)
    if found is None:
        return
    siblings = [n for each in found.loop.find(Kind.BINARY) if (n := neighbours_at(each))]
    alike = [n for n in siblings if n.loop is found.loop] or [found]
    if alike[0].comparison is not comparison and comparison.kind is Kind.BINARY:
        return  # the loop's first comparison stands for all
    together = [n for n in alike if n.comparison.statement is comparison.statement] or [found]
    keys = tuple({n.key.subject: n.key for n in together}.values())
    purpose = _stated_purpose(found)
    if not purpose and not _collects(found):
        return
    need = Need(
        comparison,
        found.collection,
        keys,
        purpose or "group",
        "the comparison with the previous element",
    )
    orders = orders_for(need)
    if not purpose:  # without a word about it, the loop may be looking for changes
        orders = (
            [order for order in orders if order.state is State.SORTED or _is_by_label(order)]
            if not any(o.state is State.UNKNOWN for o in orders)
            else []
        )
    yield from conclude([(need, order) for order in orders if purpose or not order.is_trivial])


def _line_of(node: Node) -> str:
    """Empty for minified code, whose names say nothing about what a loop is for."""
    source = node.file.source
    before = source[max(0, node.start - _LONGEST_LINE) : node.start].rpartition(b"\n")[2]
    after = source[node.start : node.start + _LONGEST_LINE].partition(b"\n")[0]
    return (before + after).decode(errors="replace") if len(before + after) < _LONGEST_LINE else ""


def _stated_purpose(found: Neighbours) -> str:
    holder = found.loop.statement if found.loop.kind is not Kind.EACH else found.loop
    names = [found.comparison.function.name, *(n.name for n in holder.find(Kind.NAME))]
    said = {word for name in names for word in words(name)}
    function = found.comparison.function
    results = (
        function.find(Kind.NAME) if function and function.end_line - function.line < _SHORT else ()
    )
    if (said | {word for name in results for word in words(name.name)}) & REPEATS:
        return "dedupe"
    return "group" if said & _GROUPING or "by" in words(names[0]) else ""


def _collects(found: Neighbours) -> bool:
    """Whether the comparison decides that something is added to an output."""
    if (
        found.loop.parent.name in ("filter", "Where")
        or found.loop.parent.kind is Kind.COMPREHENSION
    ):
        return True
    effects = (effect_of(node) for node in found.loop.find(Kind.CALL, Kind.ASSIGN, Kind.BINARY))
    return any(e and e.operation and e.operation.op in (Op.APPEND, Op.STORE) for e in effects)


def _is_by_label(order: Order) -> bool:
    """Runs in time or position mean something. Runs in order of name or price do not."""
    return bool(order.held) and not any(
        said_by(key) & ADVANCING or key.is_element for key in order.held or ()
    )
