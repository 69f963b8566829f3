"""What excuses plain arithmetic on two angles that may lie on either side of the seam."""

from collections.abc import Iterable

from algoscan.aggregator.checks.base import Assessment, closed, unknown
from algoscan.aggregator.checks.geo.tolerances import is_tiny
from algoscan.core.model import Fact
from algoscan.evidence.flow import conditions, lesser_and_greater
from algoscan.evidence.geo.edges import (
    edge_of,
    edge_test,
    extreme_behind,
    fixed_value,
    unwrapped_view,
)
from algoscan.evidence.geo.names import Axis
from algoscan.evidence.geo.operations import operation_of
from algoscan.evidence.geo.wrapping import stored_unwrapped, was_unwrapped, within_service_area
from algoscan.evidence.names import name_of, spelling, vocabulary, words
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value

NEIGHBOURS = {Axis.LON: ("179°", "-179°"), Axis.BEARING: ("359°", "1°")}
FOLDS = {
    Axis.BEARING: "Take the non-negative remainder by 360.",
    Axis.LON: "Add 180, take the non-negative remainder by 360, and subtract 180.",
}
SIGNED_TURNS = vocabulary(
    """adjustment change correction declination delta deviation diff drift error offset rate turn
    var variation"""
)

_DRAWING = vocabulary("cell col column grid index pixel project px scale screen tile tiles x zoom")
_TILING = vocabulary("cell geohash quad quadtree tile")


def outside_service_area(site: Node, axis: Axis) -> Assessment | None:
    area = within_service_area(site) if axis is Axis.LON else None
    message = "The service area keeps clear of the antimeridian."
    return closed(site, "§35", message, area) if area else None


def seam_control(
    site: Node, axis: Axis, inputs: list[Value], fold: Fact | None
) -> Assessment | None:
    """`fold` is the step, if any, that mends the result."""
    if found := outside_service_area(site, axis):
        return found
    shifts = (was_unwrapped(each) or stored_unwrapped(each.node) for each in inputs)
    if fold := fold or next(filter(None, shifts), None):
        return closed(site, "wrapped-angle", "The turn is allowed for.", fold)
    for test, holds in conditions(site):
        limit = lesser_and_greater(test)[1]
        if holds and limit.value and is_tiny(limit):
            message = "The points all but coincide."
            return closed(site, "tiny-tolerance-box", message, test.fact(f"`{test.brief}`"))
    if axis is not Axis.LON:
        return None
    if any(map(fixed_value, inputs)):
        return closed(site, "§35", "One end is a fixed place.")
    if any(map(edge_of, inputs)) and (test := edge_test(site, inputs)):
        message = "A box that crosses is told apart."
        return closed(site, "crossing-handled", message, test.fact(f"`{test.brief}`"))
    for each in inputs:
        if source := extreme_behind(each) or unwrapped_view(each):
            fact = source.fact(f"`{source.brief}` gives the edge")
            return closed(site, "ordered-edges", "West cannot lie above east here.", fact)
    if growth := _grows_by_extremes(site, inputs):
        message = "Its class may keep west below east, but not every writer could be read."
        return unknown(site, message, growth.fact(f"`{growth.brief}` gives the edge"))
    return None


def _grows_by_extremes(site: Node, edges: list[Value]) -> Node:
    """The `west = min(west, lng)` of a box whose own two edges these are."""
    are_own = all(any(edge.node.find(Kind.SELF)) for edge in edges)
    if not are_own or {*map(edge_of, edges)} != {"low", "high"}:
        return NOTHING
    growths = {
        (edge_of(Value(step.left)), operation.name): step
        for step in site.enclosing(Kind.CLASS).find(Kind.ASSIGN)
        if (operation := operation_of(step.right))
        and spelling(step.left) in map(spelling, operation.operands)
    }
    return growths.get(("low", "min"), NOTHING) if ("high", "max") in growths else NOTHING


def scales_a_drawing(uses: list[Node]) -> bool:
    """Whether a value becomes a position on a screen or in a grid."""
    names = [name_of(use.statement.left) for use in uses]
    names += [use.right.text for use in uses[1:4] if use.op in ("*", "/")]
    return _speaks_of(_DRAWING, [*names, uses[0].function.name, uses[0].file.path])


def is_in_a_tiling(site: Node) -> bool:
    """The cells of a quadtree or a grid end at the antimeridian."""
    return _speaks_of(_TILING, [site.owner])


def _speaks_of(wanted: frozenset[str], names: Iterable[str]) -> bool:
    return any(wanted.intersection(words(name)) for name in names)
