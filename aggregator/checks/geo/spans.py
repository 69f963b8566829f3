"""The many ways to write "between two longitudes" or "between two bearings"."""

from collections.abc import Iterator
from dataclasses import dataclass

from algoscan.aggregator.checks.geo.regions import expressions
from algoscan.evidence.geo.evaluation import angle_product
from algoscan.evidence.geo.libraries import POSITIONS, geo_row, slots_of
from algoscan.evidence.geo.names import Axis, meaning
from algoscan.evidence.geo.sql import statement_of
from algoscan.evidence.geo.tracing import ends, label, plain, sequence
from algoscan.evidence.geo.wrapping import (
    ORDERING,
    edge_of,
)
from algoscan.evidence.names import name_of, spelling
from algoscan.evidence.strings import Phrase
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value

_LOWER = ("gte", "gt", "ge", "greaterthanorequalto", "greaterthan", "morethanorequal")
_UPPER = ("lte", "lt", "le", "lessthanorequalto", "lessthan", "lessthanorequal")


@dataclass(frozen=True)
class Span:
    site: Node
    axis: Axis
    low: Value
    high: Value


@dataclass(frozen=True)
class Bound:
    """One side of a range test: `subject >= limit`."""

    node: Node
    subject: str
    axis: Axis
    limit: Node
    is_lower: bool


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


def _turning(subject: Node, name: str = "") -> Axis | None:
    """The axis of a longitude or a bearing."""
    if name:
        said = meaning(name.rpartition(".")[2], subject)
        is_plain = said and not said.is_delta and not said.edge
        return said.axis if said and is_plain and said.axis is not Axis.LAT else None
    angle = angle_product(subject).angle if subject.kind is not Kind.CONST else None
    if not angle or angle.is_delta or angle.axis is Axis.LAT or angle.constant is not None:
        return None
    return None if edge_of(Value(subject)) else angle.axis


def spans_at(node: Node) -> Iterator[Span]:
    if node.kind is Kind.PAIR and node.left.string:
        yield from _keyed(node, node.left.value, node.right)
    elif node.kind is Kind.CALL:
        for key, value in node.keywords.items():
            yield from _keyed(value, key, value)
        yield from _in_call(node)
    elif node.op.endswith("in") and node.right.kind is Kind.RANGE and (axis := _turning(node.left)):
        yield Span(node, axis, Value(node.right.left), Value(node.right.right))
    if node.op == "and" and (overlap := _overlap(node)):
        yield overlap
    for bound in _bounds(node):
        if bound.is_lower and (partner := _partner(bound)):
            site = _around(bound.node, partner.node)
            yield Span(site, bound.axis, Value(bound.limit), Value(partner.limit))


def _overlap(both: Node) -> Span | None:
    """`a.west <= b.east and a.east >= b.west`."""
    tests = [both.left.right if both.left.op == "and" else both.left, both.right]
    if any(test.op not in ORDERING for test in tests):
        return None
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
    axis = _turning(site, key.removesuffix("__range"))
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
        pair = [options[word] for side in (_LOWER, _UPPER) for word in side if word in options]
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
    elif name in ("between", "wherebetween", "inrange", "isbetween") and items:
        listed = sequence(items[-1])
        pair, rest = (listed, items[:-1]) if listed else (items[-2:], items[:-2])
        subject = rest[0] if rest else call.receiver
        column = subject.string or ""
    elif "between" in name and (named := _derived_range(call)):
        yield named
    if len(pair) == 2 and (axis := _turning(subject, column)):
        yield Span(call if not column else items[-1], axis, Value(pair[0]), Value(pair[1]))


def _derived_range(call: Node) -> Span | None:
    """Spring Data's `findByLatBetweenAndLngBetween(south, north, west, east)`."""
    position = 0
    for criterion in call.name.partition("By")[2].split("And"):
        if criterion.endswith("Between"):
            pair = call.items[position : position + 2]
            if len(pair) == 2 and (axis := _turning(call, criterion.removesuffix("Between"))):
                return Span(call, axis, Value(pair[0]), Value(pair[1]))
        position += 1 + criterion.endswith("Between")
    return None


def _bounds(node: Node) -> Iterator[Bound]:
    if node.kind is Kind.BINARY and node.op in ORDERING:
        for subject, limit, above in ((node.left, node.right, ">"), (node.right, node.left, "<")):
            if axis := _turning(subject):
                # In a rejection, `lng < west or ...`, the same limit is met from the other side.
                is_lower = node.op.startswith(above) != (
                    node.parent.op == "or" and not _wraps(node)
                )
                key = subject.name if isinstance(subject, Phrase) else spelling(plain(subject))
                yield Bound(node, key or subject.text, axis, limit, is_lower)
    elif node.kind is Kind.CALL:
        for key, limit in node.keywords.items():
            field, _, test = key.rpartition("__")
            if test in (*_LOWER, *_UPPER) and (axis := _turning(node, field.rpartition("__")[2])):
                yield Bound(limit, field, axis, limit, test in _LOWER)
        if len(node.items) == 3 and node.items[1].string in ORDERING and node.items[0].string:
            if axis := _turning(node, node.items[0].value):
                yield Bound(
                    node.items[2],
                    node.items[0].value,
                    axis,
                    node.items[2],
                    ">" in node.items[1].value,
                )
        elif node.name.lower() in (*_LOWER, *_UPPER) and node.items:
            subject = node.items[0] if len(node.items) == 2 else node.receiver
            while subject.name.lower() in (*_LOWER, *_UPPER) and subject.receiver:
                subject = subject.receiver
            if axis := _turning(node, subject.string or label(Value(subject)) or "?"):
                yield Bound(
                    node,
                    subject.string or name_of(subject),
                    axis,
                    node.items[-1],
                    node.name.lower() in _LOWER,
                )


def _wraps(test: Node) -> bool:
    """`lng >= west or lng <= east` is the crossing case, not a rejection."""
    for subject, limit, above in ((test.left, test.right, ">"), (test.right, test.left, "<")):
        if not edge_of(Value(subject)) and (edge := edge_of(Value(limit))):
            return test.op.startswith(above) == (edge == "low")
    return False


def _partner(lower: Bound) -> Bound | None:
    if _wraps(lower.node) and lower.node.parent.op == "or":
        return None
    is_sql_file = lower.node.file.language == "sql"
    for node in (
        statement_of(lower.node).walk() if is_sql_file else expressions(lower.node.statement)
    ):
        for upper in _bounds(node):
            is_joined = _junction(upper.node) == _junction(lower.node)
            is_other = upper.limit is not lower.limit and upper.limit.text != lower.limit.text
            is_other = is_other or (isinstance(node, Phrase) and upper.node is not lower.node)
            if not upper.is_lower and upper.subject == lower.subject and is_joined and is_other:
                return upper
    return None


def _junction(test: Node) -> str:
    """Two comparisons in code make a range only when logic joins them."""
    if test.parent.op == "or":
        return "or"
    is_loose = test.kind is Kind.BINARY and test.parent.kind is Kind.IF
    return str(test.start) if is_loose else "and"


def _around(a: Node, b: Node) -> Node:
    both = next((node for node in a.ancestors() if node.contains(b)), a)
    return both if both.kind is Kind.BINARY and both.end_line - both.line < 8 else a
