"""The many ways to write "between two longitudes" or "between two bearings"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from algoscan.aggregator.checks.geo.bounds import (
    LOWER,
    UPPER,
    bounds_at,
    partner_of,
    subject_axis,
    tested_axis,
)
from algoscan.evidence.callers import argument_for
from algoscan.evidence.calls import callees
from algoscan.evidence.flow import lesser_and_greater
from algoscan.evidence.geo.edges import edge_of
from algoscan.evidence.geo.libraries import POSITIONS, geo_row, slots_of
from algoscan.evidence.geo.names import Axis, meaning
from algoscan.evidence.geo.operations import operation_of
from algoscan.evidence.geo.tracing import ends, sequence
from algoscan.evidence.geo.turning import helper_steps
from algoscan.evidence.geo.wrapping import ORDERING
from algoscan.evidence.names import name_of, spelling
from algoscan.evidence.scopes import bindings
from algoscan.evidence.strings import Phrase
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value

_RUNS = ("arange", "linspace", "range", "slice", "uniform")


@dataclass(frozen=True)
class Span:
    site: Node
    axis: Axis
    low: Value
    high: Value


def box_span(call: Node) -> Span | None:
    row = geo_row(call, POSITIONS)
    slots = list(slots_of(call, row)) if row and row["box"] else []
    if len(slots) == 1 and not slots[0].second:
        low, high = (Value(slots[0].first, None, (position,)) for position in (0, 2))
    elif slots and len(call.items) > 3:
        low, high = Value(call.items[0]), Value(call.items[1 if call.name == "Envelope" else 2])
    else:
        return None
    return (
        Span(call, Axis.LON, low, high)
        if (edge_of(low), edge_of(high)) == ("low", "high")
        else None
    )


def spans_at(node: Node) -> Iterator[Span]:
    if node.kind is Kind.PAIR and node.left.string == "$box":
        yield from _corners(node)
    elif node.kind is Kind.PAIR and node.left.string:
        yield from _keyed(node, node.left.value, node.right)
    elif node.kind is Kind.CALL:
        for key, value in node.keywords.items():
            yield from _keyed(value, key, value)
        yield from _in_call(node)
        yield from _stepped(node)
    elif node.kind is Kind.ASSIGN and node.left.kind in (Kind.MEMBER, Kind.INDEX):
        if node.right.kind in (Kind.DICT, Kind.CALL, Kind.RANGE):
            yield from _keyed(node, name_of(node.left), node.right)
    elif node.kind is Kind.RANGE and node.enclosing(Kind.CASE).test.contains(node):
        subject = node.enclosing(Kind.SWITCH).target
        if subject and (axis := tested_axis(subject, node.left)):
            yield Span(node, axis, Value(node.left), Value(node.right))
    elif node.kind in (Kind.LOOP, Kind.RANGE):
        yield from _stepped(node)
    elif (
        node.op.endswith("in")
        and node.right.kind is Kind.RANGE
        and (axis := subject_axis(node.left))
    ):
        yield Span(node, axis, Value(node.right.left), Value(node.right.right))
    if node.op in ("and", "or") and (overlap := _overlap(node)):
        yield overlap
    for bound in bounds_at(node):
        if bound.is_lower and (partner := partner_of(bound)):
            site = _around(bound.node, partner.node)
            yield Span(site, bound.axis, Value(bound.limit), Value(partner.limit))


def _corners(box: Node) -> Iterator[Span]:
    """MongoDB's `$box` is a rectangle on a plane."""
    low, high = (Value(box.right, None, (corner, 0)) for corner in (0, 1))
    if (edge_of(low), edge_of(high)) == ("low", "high"):
        yield Span(box, Axis.LON, low, high)


def _overlap(both: Node) -> Span | None:
    """`a.west <= b.east and a.east >= b.west`, or its opposite."""
    earlier = [test for test in both.left.find(Kind.BINARY) if test.parent.op == both.op]
    pairs = ([test, both.right] for test in earlier if {test.op, both.right.op} <= {*ORDERING})
    return next(filter(None, (_crosswise(both, pair) for pair in pairs)), None)


def _crosswise(both: Node, tests: list[Node]) -> Span | None:
    sides = [side for test in tests for side in (test.left, test.right)]
    said = [meaning(name_of(side), side) for side in sides]
    edges = [each.edge if each and each.axis is Axis.LON else "" for each in said]
    if {*edges[:2]} != {"low", "high"} or {*edges[2:]} != {"low", "high"}:
        return None
    if len(set(map(spelling, sides))) < 4:
        return None
    return Span(
        both, Axis.LON, Value(sides[edges.index("low")]), Value(sides[edges.index("high", 2)])
    )


def _keyed(site: Node, key: str, value: Node) -> Iterator[Span]:
    """`lng: west..east`, `lng__range=(...)`, `lng: {gte: ..., lte: ...}` and `Between(...)`."""
    axis = subject_axis(site, key.removesuffix("__range"))
    if not axis:
        return
    value = ends(Value(value))[0].node if value.kind is Kind.NAME else value
    options = {p.left.text.strip("'\"$[]").rpartition(".")[2].lower(): p.right for p in value.items}
    options |= {name.lstrip("$").lower(): given for name, given in value.keywords.items()}
    pair: list[Node] = []
    if value.kind is Kind.RANGE:
        pair = [value.left, value.right]
    elif key.endswith("__range") or "between" in options:
        pair = sequence(options.get("between", value))
    elif value.kind is Kind.CALL and value.name.lower() == "between":
        pair = list(value.items)
    else:
        pair = [options[word] for side in (LOWER, UPPER) for word in side if word in options]
    if len(pair) == 2 and all(pair):
        yield Span(site, axis, Value(pair[0]), Value(pair[1]))


def _in_call(call: Node) -> Iterator[Span]:
    name, items = call.name.lower().rstrip("?"), list(call.items)
    subject, pair, column = NOTHING, [], ""
    if isinstance(call, Phrase) and (span := box_span(call)):
        yield span
    if name in ("cover", "include", "contains") and len(items) == 1:
        edges = [end.node for end in ends(Value(call.receiver))][:1]
        if edges and edges[0].kind is Kind.RANGE:
            subject, pair = items[0], [edges[0].left, edges[0].right]
        elif edges and edges[0].receiver.name == "Range":
            subject, pair = items[0], list(edges[0].items)
    elif name in ("between", "wherebetween", "inrange", "isbetween") and items:
        listed = sequence(items[-1])
        pair, rest = (listed, items[:-1]) if listed else (items[-2:], items[:-2])
        subject = rest[0] if rest else call.receiver
        column = subject.string or ""
    elif "between" in name and (named := _derived_range(call)):
        yield named
    if len(pair) != 2 or not (axis := subject_axis(subject, column)):
        yield from _in_helper(call)
    elif isinstance(call, Phrase) or column or not callees(call):
        yield Span(call if not column else items[-1], axis, Value(pair[0]), Value(pair[1]))
    else:
        yield from _in_helper(call)


def _in_helper(call: Node) -> Iterator[Span]:
    """A general `within(value, low, high)`, which never compares its two ends."""
    steps = helper_steps(call) if len(call.items) == 3 else ()
    tests = [step.node for step in steps if step.node.op in ORDERING]
    if len(tests) != 2 or any(operation_of(step.node) for step in steps):
        return
    given = {each.name: argument_for(call, each) for each in tests[0].function.items}
    shared = {tests[0].left.name, tests[0].right.name} & {tests[1].left.name, tests[1].right.name}
    if len(shared) != 1 or tests[0].parent.op not in ("and", "or") or subject_axis(tests[0].left):
        return
    subject = given.pop(shared.pop(), NOTHING)
    if len(given) == 2 and all(given.values()) and subject and (axis := subject_axis(subject)):
        yield Span(call, axis, *map(Value, given.values()))


def _stepped(node: Node) -> Iterator[Span]:
    """A loop, a slice or a draw that runs from a box's west edge up to its east edge."""
    if node.kind is Kind.LOOP:
        counter, end = lesser_and_greater(node.test)
        is_upward = end and node.items and counter.name == node.items[0].left.name
        site, pair = node.test, [node.items[0].right, end] if is_upward else []
    else:
        is_run = node.name in _RUNS or (node.kind is Kind.RANGE and node.parent.kind is Kind.EACH)
        site, pair = node, list(node.items[:2] or node.children[:2]) if is_run else []
    is_any_edge = node.name == "slice" and not node.receiver
    low = _edge_in(pair[0], "low", is_any_edge) if len(pair) == 2 else None
    if low and (high := _edge_in(pair[1], "high", is_any_edge)):
        yield Span(site, Axis.LON, low, high)


def _edge_in(limit: Node, side: str, is_any_edge: bool, depth: int = 2) -> Value | None:
    """The west or east edge from which a limit, such as a tile's column, is worked out."""
    for part in limit.find(Kind.NAME, Kind.MEMBER, Kind.CALL):
        is_named = is_any_edge or re.search("(?i)west|east", part.text)
        is_longitude = is_named and not part.items and meaning(name_of(part), part)
        if is_longitude and edge_of(Value(part)) == side:
            return Value(part)
        for binding in bindings(part)[:1] if depth and part.kind is Kind.NAME else ():
            if found := _edge_in(binding.source.right, side, is_any_edge, depth - 1):
                return found
    return None


def _derived_range(call: Node) -> Span | None:
    """Spring Data's `findByLatBetweenAndLngBetween(south, north, west, east)`."""
    position = 0
    for criterion in call.name.partition("By")[2].split("And"):
        if criterion.endswith("Between"):
            pair = call.items[position : position + 2]
            if len(pair) == 2 and (axis := subject_axis(call, criterion.removesuffix("Between"))):
                return Span(call, axis, Value(pair[0]), Value(pair[1]))
        position += 1 + criterion.endswith("Between")
    return None


def _around(a: Node, b: Node) -> Node:
    both = next((node for node in a.ancestors() if node.contains(b)), a)
    return both if both.kind is Kind.BINARY and both.end_line - both.line < 8 else a
