"""GE-3: a range of longitudes or bearings that is taken to run from a low end to a high one."""

from collections.abc import Iterator
from dataclasses import dataclass

from algoscan.aggregator.checks.base import Assessment, Outcome, breach, check, closed, unknown
from algoscan.aggregator.checks.geo.flat_earth import judge_reach
from algoscan.aggregator.checks.geo.regions import expressions, region_check
from algoscan.aggregator.checks.geo.tolerances import is_tiny
from algoscan.core.catalogue import Shape
from algoscan.evidence.flow import leaves
from algoscan.evidence.geo.evaluation import product_of
from algoscan.evidence.geo.libraries import POSITIONS, geo_row, slots_of
from algoscan.evidence.geo.names import Axis, meaning
from algoscan.evidence.geo.operations import operation_of
from algoscan.evidence.geo.text import Phrase
from algoscan.evidence.geo.tracing import ends, home, label, plain, sequence
from algoscan.evidence.geo.wrapping import (
    ORDERING,
    edge_of,
    edge_test,
    extreme_behind,
    fixed_value,
    fold_after,
    unwrapped_view,
    within_service_area,
)
from algoscan.evidence.names import name_of, spelling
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


@region_check("angle-range", Kind.BINARY, Kind.CALL, Kind.PAIR, once=True)
def angle_range(node: Node, shape: Shape) -> Iterator[Assessment]:
    for span in _spans(node):
        if found := _judge(span):
            yield found


@check("planar-box", Kind.CALL)
def planar_box(call: Node, shape: Shape) -> Iterator[Assessment]:
    if (span := _box(call)) and (found := _judge(span)):
        yield found


def _box(call: Node) -> Span | None:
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
    angle = product_of(subject).angle if subject.kind is not Kind.CONST else None
    if not angle or angle.is_delta or angle.axis is Axis.LAT or angle.constant is not None:
        return None
    return None if edge_of(Value(subject)) else angle.axis


def _spans(node: Node) -> Iterator[Span]:
    if node.kind is Kind.PAIR and node.left.string:
        yield from _keyed(node, node.left.value, node.right)
    elif node.kind is Kind.CALL:
        for key, value in node.keywords.items():
            yield from _keyed(value, key, value)
        yield from _in_call(node)
    elif node.op in ("in", "not in") and node.right.kind is Kind.RANGE:
        if axis := _turning(node.left):
            yield Span(node, axis, Value(node.right.left), Value(node.right.right))
    for bound in _bounds(node):
        if bound.is_lower and (partner := _partner(bound)):
            site = _around(bound.node, partner.node)
            yield Span(site, bound.axis, Value(bound.limit), Value(partner.limit))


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
    if isinstance(call, Phrase) and (span := _box(call)):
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
    statement = lower.node.statement
    for node in expressions(statement):
        for upper in _bounds(node):
            is_joined = _junction(upper.node) == _junction(lower.node)
            if not upper.is_lower and upper.subject == lower.subject and is_joined:
                return upper
    return None


def _junction(test: Node) -> str:
    return "or" if test.parent.op == "or" else "and"


def _around(a: Node, b: Node) -> Node:
    both = next((node for node in a.ancestors() if node.contains(b)), a)
    return both if both.kind is Kind.BINARY and both.end_line - both.line < 8 else a


def _judge(span: Span) -> Assessment | None:
    site, edges = span.site, (span.low, span.high)
    fixed = [fixed_value(edge) for edge in edges]
    if fixed[0] and fixed[1]:
        return _judge_constants(span, fixed[0], fixed[1])
    if fixed[0] or fixed[1]:
        return None  # a hemisphere, or one half of a box that was split
    is_longitude = span.axis is Axis.LON
    if is_longitude and (area := within_service_area(site)):
        return closed(site, "§35", "The service area keeps clear of the antimeridian.", area)
    if test := edge_test(site, edges) or _own_test(span):
        precedent = "validated-input" if _refuses(test) else "crossing-handled"
        return closed(
            site,
            precedent,
            "A range that crosses the seam is told apart.",
            test.fact(f"`{test.brief}`"),
        )
    if reach := _reach(span.high):
        return _judge_reach(span, *reach)
    if is_longitude and (extreme := extreme_behind(span.low) or unwrapped_view(span.low)):
        return closed(
            site,
            "ordered-edges",
            "West cannot lie above east here.",
            extreme.fact(f"`{extreme.brief}` gives the edge"),
        )
    named = [edge_of(edge) for edge in edges] == ["low", "high"]
    if (
        is_longitude
        and not named
        and not any(
            product_of(edge).angle or isinstance(edge.node, Phrase) or edge.node.kind is Kind.INDEX
            for edge in edges
        )
    ):
        return unknown(
            site, "Where the ends of this range of longitudes come from could not be read."
        )
    if not is_longitude and not all(
        e.node.kind in (Kind.NAME, Kind.MEMBER, Kind.CALL, Kind.INDEX) for e in edges
    ):
        return None
    seam = (
        "the antimeridian has its west edge above its east edge"
        if is_longitude
        else "north starts above its end"
    )
    return breach(
        site,
        f"A {'box' if is_longitude else 'sector'} across {seam}, and this test then matches nothing in it.",
        span.low.node.fact(
            f"the edge `{_shown(span.low)}` is not a constant, and is never compared with `{_shown(span.high)}`"
        ),
        fix="When the first edge lies above the second, accept values past either of them.",
    )


def _shown(edge: Value) -> str:
    node = edge.node
    return (node.bound or node if isinstance(node, Phrase) else node).brief


def _own_test(span: Span) -> Node:
    """The two ends compared with each other, whatever they are called."""
    wanted = {_shown(span.low), _shown(span.high)}
    tests = (n for n in home(span.site).find(Kind.BINARY) if n.op in ORDERING)
    return next((n for n in tests if {n.left.brief, n.right.brief} == wanted), NOTHING)


def _refuses(test: Node) -> bool:
    body = test.enclosing(Kind.IF).body
    return leaves(body) and not any(node.op in ORDERING for node in body.find(Kind.BINARY))


def _judge_constants(span: Span, lows: list[float], highs: list[float]) -> Assessment | None:
    inverted = [(low, high) for low, high in zip(lows, highs, strict=False) if low > high]
    if (
        inverted
        and len(lows) == len(highs)
        and span.site.op != "or"
        and abs(inverted[0][0] - inverted[0][1]) > 180
    ):
        if not (edge_test(span.site, (span.low, span.high)) or _own_test(span)):
            low, high = inverted[0]
            message = f"No {span.axis} is both above {low:g} and below {high:g}, so this range is always empty."
            return breach(
                span.site,
                message,
                span.low.node.fact(f"it starts at {low:g}"),
                fix="Accept values past either end.",
            )
    if span.axis is not Axis.LON or all(abs(edge) in (0, 90, 180, 360) for edge in (*lows, *highs)):
        return None
    return closed(span.site, "§35", f"The range is fixed, from {lows[0]:g}° to {highs[0]:g}°.")


def _reach(edge: Value) -> tuple[Value, Node] | None:
    """The sum, and its second term, when an edge is a centre plus a distance."""
    for end in ends(edge):
        operation = operation_of(end.node)
        if operation and operation.name == "+" and not edge_of(end.at(operation.operands[0])):
            return end, operation.operands[1]
    return None


def _judge_reach(span: Span, edge: Value, reach: Node) -> Assessment | None:
    site = span.site
    if is_tiny(reach, scale=10):
        return closed(
            site,
            "tiny-tolerance-box",
            "The box is a tolerance around one point.",
            reach.fact(f"`{reach.brief}`"),
        )
    if found := fold_after(edge.node):
        return closed(site, "crossing-handled", "An edge past the seam is folded.", found)
    scaled = judge_reach(edge.node, span.axis, reach) if span.axis is Axis.LON else None
    if scaled and scaled.outcome is Outcome.BREACH:
        return None  # the box is wrong everywhere, and GE-1 says so
    seam = "±180°" if span.axis is Axis.LON else "north"
    return breach(
        site,
        f"Near {seam} the edge `{edge.node.brief}` leaves the valid range, and the test misses all that lies on the other side.",
        edge.node.fact("the edge is a centre plus a reach, and is never wrapped"),
        fix="Test the wrapped difference from the centre, or split the range where it crosses the seam.",
    )
