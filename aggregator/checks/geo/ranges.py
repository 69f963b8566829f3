"""GE-3: a range of longitudes or bearings that is taken to run from a low end to a high one."""

import re
from collections.abc import Iterator

from algoscan.aggregator.checks.base import Assessment, breach, check, closed, unknown
from algoscan.aggregator.checks.geo.doubts import doubted
from algoscan.aggregator.checks.geo.flat_earth import is_misscaled
from algoscan.aggregator.checks.geo.regions import region_check
from algoscan.aggregator.checks.geo.seams import is_in_a_tiling, outside_service_area
from algoscan.aggregator.checks.geo.spans import Span, box_span, spans_at
from algoscan.aggregator.checks.geo.tolerances import is_tiny
from algoscan.core.catalogue import Shape
from algoscan.evidence.calls import classes_of
from algoscan.evidence.flow import leaves
from algoscan.evidence.geo.edges import (
    edge_of,
    edge_test,
    extreme_behind,
    fixed_value,
    swaps_edges,
    unwrapped_view,
)
from algoscan.evidence.geo.evaluation import product_of
from algoscan.evidence.geo.names import DEGREE, Axis, angle_unit
from algoscan.evidence.geo.operations import operation_of
from algoscan.evidence.geo.quantities import Role
from algoscan.evidence.geo.tracing import ends, home, trail
from algoscan.evidence.geo.turning import far_ranging
from algoscan.evidence.geo.wrapping import ORDERING, clamp_of, fold_after, folds
from algoscan.evidence.names import field_read, name_of
from algoscan.evidence.strings import in_code
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value


@region_check(
    "angle-range",
    Kind.BINARY,
    Kind.CALL,
    Kind.PAIR,
    Kind.LOOP,
    Kind.RANGE,
    Kind.LIST,
    Kind.ASSIGN,
    once=True,
)
def angle_range(node: Node, shape: Shape) -> Iterator[Assessment]:
    for span in spans_at(node):
        if found := _judge(span):
            yield doubted(found, span.axis, (span.low, span.high))


@check("planar-box", Kind.CALL)
def planar_box(call: Node, shape: Shape) -> Iterator[Assessment]:
    if (span := box_span(call)) and (found := _judge(span)):
        yield doubted(found, span.axis, (span.low, span.high))


def _judge(span: Span) -> Assessment | None:
    site, edges = span.site, (span.low, span.high)
    fixed = [fixed_value(edge) for edge in edges]
    if fixed[0] and fixed[1]:
        return _judge_constants(span, fixed[0], fixed[1])
    if fixed[0] or fixed[1]:
        return None  # a hemisphere, or one half of a box that was split
    is_longitude = span.axis is Axis.LON
    if found := outside_service_area(site, span.axis):
        return found
    test = edge_test(site, edges) or _own_test(span)
    if test and not (is_longitude and swaps_edges(test)):
        precedent = "validated-input" if _refuses(test) else "crossing-handled"
        return closed(
            site,
            precedent,
            "A range that crosses the seam is told apart.",
            test.fact(f"`{test.brief}`"),
        )
    if is_longitude and (ordered := swaps_edges(test) or _sorted_edges(span.low)):
        message = (
            "The edges are put in order, which turns a box across the antimeridian into the "
            "rest of the world."
        )
        return breach(site, message, ordered.fact(f"`{ordered.brief}` forgets which edge is west"))
    if _joins_vertices(span):
        return None
    if reach := _reach(span.high):
        return _judge_reach(span, *reach)
    if is_longitude and (view := unwrapped_view(span.low)):
        return _judge_view(site, view)
    if is_longitude and is_in_a_tiling(site):
        return unknown(site, "Whether this cell can cross the antimeridian could not be read.")
    if is_longitude and (extreme := extreme_behind(span.low)):
        return closed(
            site,
            "ordered-edges",
            "West cannot lie above east here.",
            extreme.fact(f"`{extreme.brief}` gives the edge"),
        )
    if is_longitude and all(map(_is_set_elsewhere, edges)):
        return unknown(
            site, "The ends of this range are settings or constants that could not be read."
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
        f"A {'box' if is_longitude else 'sector'} across {seam}, and this test then matches "
        "nothing in it.",
        span.low.node.fact(
            f"the edge `{_shown(span.low)}` is not a constant, and is never compared with "
            f"`{_shown(span.high)}`"
        ),
        fix="When the first edge lies above the second, accept values past either of them.",
    )


def _judge_view(site: Node, view: Node) -> Assessment:
    sources = (each.node for each, _ in trail(Value(view.receiver or view.target), 6))
    shapes = (call.receiver for call in sources if call.name == "getBounds")
    if any(re.search(r"(?i)poly|line|circle|rect", name_of(shape)) for shape in shapes):
        return unknown(site, "Whether this shape is drawn past ±180° could not be read.")
    if fold := next(filter(folds, home(site).walk()), NOTHING):
        fact = fold.fact(f"`{fold.brief}`")
        return closed(site, "crossing-handled", "An edge past the seam is folded.", fact)
    return breach(
        site,
        "The edges of a map that is panned over the antimeridian run past ±180°, and this test "
        "then misses all that lies on the other side.",
        view.fact(f"`{view.brief}` is not wrapped"),
        fix="Test `(lng - west) mod 360` against the width of the view.",
    )


def _is_set_elsewhere(edge: Value) -> bool:
    node = in_code(ends(edge)[0].node) if ends(edge) else NOTHING
    holder, field = field_read(node)
    is_static = (
        holder.kind is Kind.NAME
        and holder.name[:1].isupper()
        and node.kind is Kind.MEMBER
        and not classes_of(holder)
    )
    is_setting = re.search(r"(?i)settings|config|\benv", holder.text)
    is_listed = holder.name.isupper() and len(holder.name) > 2
    return bool(
        is_static
        or is_listed
        or is_setting
        or ((field or node.name).isupper() and len(node.name) > 2)
    )


def _joins_vertices(span: Span) -> bool:
    """`a.lng` and `b.lng` are the ends of a polygon's edge, not the sides of a box."""
    (a, first), (b, second) = (field_read(edge.node) for edge in (span.low, span.high))
    names = f"{span.site.owner} {span.site.function.name}"
    is_polygon = re.search(r"(?i)polygon|ray_?cast|segment|winding", names)
    return bool(is_polygon or (a and b and first == second)) and not edge_of(span.low)


def _sorted_edges(edge: Value) -> Node:
    """`min(west, east)`."""
    for end in ends(edge):
        operation = operation_of(end.node)
        is_least = operation and operation.name == "min"
        pair = operation.operands if operation and is_least else ()
        if {edge_of(end.at(each)) for each in pair} == {"low", "high"}:
            return end.node
    return NOTHING


def _shown(edge: Value) -> str:
    return in_code(edge.node).brief


def _own_test(span: Span) -> Node:
    """The two ends compared with each other, whatever they are called."""
    wanted = {_shown(span.low), _shown(span.high)}
    tests = (n for n in home(span.site).find(Kind.BINARY) if n.op in ORDERING)
    return next((n for n in tests if {n.left.brief, n.right.brief} == wanted), NOTHING)


def _refuses(test: Node) -> bool:
    body = test.enclosing(Kind.IF).body
    return leaves(body) and not any(node.op in ORDERING for node in body.find(Kind.BINARY))


def _judge_constants(span: Span, lows: list[float], highs: list[float]) -> Assessment | None:
    edges = (span.low, span.high)
    pairs = zip(lows, highs, strict=True) if len(lows) == len(highs) else ()
    crossing = [(low, high) for low, high in pairs if low - high > 180]
    if crossing and span.site.op != "or" and not (edge_test(span.site, edges) or _own_test(span)):
        low, high = crossing[0]
        return breach(
            span.site,
            f"No {span.axis} is both above {low:g} and below {high:g}, so this range is empty.",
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


def _is_in_degrees(reach: Node) -> bool:
    return angle_unit(name_of(reach)) == DEGREE


def _judge_reach(span: Span, edge: Value, reach: Node) -> Assessment | None:
    site = span.site
    is_leeway = span.axis is Axis.BEARING and product_of(reach).number is None
    if is_tiny(reach, scale=10) and not is_leeway:
        return closed(
            site,
            "tiny-tolerance-box",
            "The box is a tolerance around one point.",
            reach.fact(f"`{reach.brief}`"),
        )
    if folds(edge.node):
        fact = edge.node.fact(f"`{edge.node.brief}`")
        return closed(site, "crossing-handled", "The edge is shifted by a whole turn.", fact)
    if clamp_of(edge.node):
        return None  # the clamp is the site
    if found := fold_after(edge.node):
        return closed(site, "crossing-handled", "An edge past the seam is folded.", found)
    distance = product_of(edge.at(reach))
    is_unread = distance.only and distance.only.role is Role.OPAQUE and distance.coefficient == 1
    if is_unread and span.axis is Axis.LON and not (far_ranging(site) or _is_in_degrees(reach)):
        return unknown(site, "How far this range reaches from its centre could not be read.")
    if span.axis is Axis.LON and is_misscaled(edge.node, reach):
        return None
    seam = "±180°" if span.axis is Axis.LON else "north"
    return breach(
        site,
        f"Near {seam} the edge `{edge.node.brief}` leaves the valid range, and the test misses "
        "all that lies on the other side.",
        edge.node.fact("the edge is a centre plus a reach, and is never wrapped"),
        fix=(
            "Test the wrapped difference from the centre, or split the range where it crosses "
            "the seam."
        ),
    )
