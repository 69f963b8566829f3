"""GE-3: differences and interpolations of angles that go round."""

import re
from collections.abc import Iterator

from algoscan.aggregator.checks.base import Assessment, breach, closed, unknown
from algoscan.aggregator.checks.geo.flat_earth import is_misscaled
from algoscan.aggregator.checks.geo.normalisation import SIGNED_TURNS
from algoscan.aggregator.checks.geo.regions import region_check
from algoscan.aggregator.checks.geo.tolerances import is_tiny, limits
from algoscan.core.catalogue import Shape
from algoscan.evidence.calls import callees, callers
from algoscan.evidence.flow import conditions, results
from algoscan.evidence.geo.evaluation import angle_product, product_of
from algoscan.evidence.geo.names import Axis, meaning
from algoscan.evidence.geo.operations import is_fractional_part, operation_of
from algoscan.evidence.geo.quantities import Quantity, Role
from algoscan.evidence.geo.tracing import label, onward
from algoscan.evidence.geo.wrapping import (
    edge_of,
    edge_test,
    extreme_behind,
    fixed_value,
    fold_after,
    unwrapped_view,
    was_unwrapped,
    within_service_area,
)
from algoscan.evidence.names import name_of, vocabulary, words
from algoscan.evidence.strings import Phrase
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value

_BLENDS = vocabulary("interp interpolate lerp linspace mix")
_DIRECTIONS = vocabulary("course desired dir direction runway target wanted wind")
_OTHER_READINGS = vocabulary("current deg degrees expected last prev previous")
NEIGHBOURS = {Axis.LON: ("179°", "-179°"), Axis.BEARING: ("359°", "1°")}


def turning(value: Value) -> Quantity | None:
    """A longitude or a bearing that varies."""
    if value.node.kind is Kind.CONST and not value.node.string:
        return None
    angle = angle_product(value).angle
    is_turning = angle and angle.axis is not Axis.LAT and not angle.is_delta
    return angle if angle and is_turning and angle.constant is None else None


def seam_control(site: Node, axis: Axis, inputs: list[Value]) -> Assessment | None:
    if axis is Axis.LON and (area := within_service_area(site)):
        return closed(site, "§35", "The service area keeps clear of the antimeridian.", area)
    if found := fold_after(site) or next(filter(None, map(was_unwrapped, inputs)), None):
        return closed(site, "wrapped-angle", "The turn is allowed for.", found)
    for test, holds in conditions(site):
        if holds and test.op in ("<", "<=") and test.right.value and is_tiny(test.right):
            return closed(
                site,
                "tiny-tolerance-box",
                "The points all but coincide.",
                test.fact(f"`{test.brief}`"),
            )
    if axis is Axis.LON and any(map(fixed_value, inputs)):
        return closed(site, "§35", "One end is a fixed place.")
    if any(map(edge_of, inputs)) and axis is Axis.LON and (test := edge_test(site, inputs)):
        return closed(
            site,
            "crossing-handled",
            "A box that crosses is told apart.",
            test.fact(f"`{test.brief}`"),
        )
    for each in inputs:
        if source := extreme_behind(each) or unwrapped_view(each):
            return closed(
                site,
                "ordered-edges",
                "West cannot lie above east here.",
                source.fact(f"`{source.brief}` gives the edge"),
            )
    return None


@region_check("angle-difference", Kind.BINARY, Kind.CALL, once=True)
def angle_difference(node: Node, shape: Shape) -> Iterator[Assessment]:
    if node.kind is Kind.CALL:
        yield from _blend(node)
    is_call = node.kind is Kind.CALL and len(node.items) == 2 and not isinstance(node, Phrase)
    if not is_call and (node.op != "-" or is_fractional_part(node) or _is_left_to_callers(node)):
        return
    sides = [Value(side) for side in (node.items if is_call else (node.left, node.right))]
    left = turning(sides[0])
    right = left and turning(sides[1])
    axis = (
        left.axis
        if left and right and left.axis is right.axis
        else _against_target(sides) or _by_function(sides)
    )
    if not axis or (is_call and not _subtracts(node)):
        return
    if _belongs_to_geometry(node) or _is_comparator(node):
        return
    if found := seam_control(node, axis, sides) or _by_use(node, axis, sides):
        yield found


def _against_target(sides: list[Value]) -> Axis | None:
    """In `heading - target`, the other side is a bearing too."""
    for known, other in (sides, sides[::-1]):
        said = set(words(label(other)))
        is_direction = said & _DIRECTIONS or (said and _OTHER_READINGS.issuperset(said))
        if (
            is_direction
            and not said & SIGNED_TURNS
            and not turning(other)
            and product_of(other).only
        ):
            angle = turning(known)
            return Axis.BEARING if angle and angle.axis is Axis.BEARING else None
    return None


def _is_plain_subtraction(node: Node) -> bool:
    """All that a helper does is to return `a - b`, and its name promises nothing about angles."""
    function = node.function
    is_whole = node.op == "-" and results(function) == [node] and len(function.body.items) < 2
    is_plain = {node.left.name, node.right.name} == {each.name for each in function.items}
    return is_whole and is_plain and not any(meaning(word, node) for word in words(function.name))


def _is_left_to_callers(node: Node) -> bool:
    return _is_plain_subtraction(node) and bool(callers(node.function))


def _subtracts(call: Node) -> bool:
    return any(_is_plain_subtraction(result) for each in callees(call) for result in results(each))


def _by_function(sides: list[Value]) -> Axis | None:
    """The two bare parameters of a function such as `bearingDiff` or `lerpLongitude`."""
    difference = sides[0].node
    function = difference.function
    taken = {parameter.name for parameter in function.items[:2]}
    if {side.node.name for side in sides} != taken or len(taken) < 2:
        return None
    said = [meaning(word, difference) for word in words(function.name)]
    axes = {each.axis for each in said if each and not each.is_compass_point}
    is_plain = all(len(name) < 5 and not meaning(name, difference) for name in taken)
    return axes.pop() if is_plain and len(axes) == 1 and Axis.LAT not in axes else None


def _is_comparator(difference: Node) -> bool:
    function = difference.enclosing(Kind.FUNCTION)
    is_ordering = re.search("(?i)sort|compar", f"{function.name} {function.parent.name}")
    return bool(is_ordering) and difference.parent.kind in (Kind.RETURN, Kind.BINARY)


def _belongs_to_geometry(difference: Node) -> bool:
    """A side of a flat triangle is GE-1's, and a polygon's edge is OC-4's."""
    for use in onward(difference):
        operation = operation_of(use)
        if (
            operation
            and operation.name in ("**", "hypot", "square", "atan2")
            and not product_of(use).having(Role.TRIGONOMETRIC)
        ) and not any(q.is_sine for q, _ in product_of(use).factors):
            return any(q.axis is Axis.LON for q, _ in product_of(difference).having(Role.ANGLE))
        if operation and operation.name in ("*", "/", "+"):
            angles = [
                (q, p)
                for o in operation.operands
                for q, p in product_of(o).having(Role.ANGLE)
                if not q.is_sine
            ]
            if len([q for q, _ in angles if q.is_delta]) > 1 and any(
                q.is_coordinate for q, _ in angles
            ):
                return True
            if operation.name == "*" and any(q.axis is Axis.LAT for q, _ in angles):
                return True  # a term of a polygon's area
            product = product_of(use)
            if angles and (product.having(Role.COSINE) or abs(product.coefficient) > 50):
                return True
    return False


def _by_use(node: Node, axis: Axis, sides: list[Value]) -> Assessment | None:
    tests = list(limits(node))
    if (
        tests
        and all(is_tiny(limit, scale=10) for _, limit in tests)
        and any(limit.value != 0 for _, limit in tests)
    ):
        return closed(
            node,
            "tiny-tolerance-box",
            "It only tells whether two values coincide.",
            tests[0][1].fact(f"`{tests[0][1].brief}`"),
        )
    for use, limit in tests:
        if 170 <= (product_of(limit).number or 0) < 360 and abs(product_of(use).coefficient) == 1:
            jump = use.parent.fact(f"`{use.parent.brief}`")
            return closed(
                node, "crossing-handled", "The test looks for a jump over the seam.", jump
            )
    if axis is Axis.LON and any(is_misscaled(use.parent, limit) for use, limit in tests):
        return None
    a, b = NEIGHBOURS[axis]
    message = f"{axis.capitalize()}s {a} and {b} are 2° apart, but `{node.brief}` makes it 358°"
    fix = (
        "Fold the difference into [-180, 180): add 540, take the remainder by 360, and subtract "
        "180."
    )
    uses = list(onward(node))
    edges = [edge_of(side) for side in sides]
    if not any(edges) and (step := _interpolation(uses, axis)):
        return breach(
            node,
            f"{message}, so the interpolation goes the long way round.",
            step.fact("it is added back to the start"),
            fix=fix,
        )
    if axis is Axis.LON and edges == ["high", "low"]:
        if _scales_a_drawing(uses) or not all(_is_compass_edge(side) for side in sides):
            return unknown(node, "Whether this box can cross the antimeridian could not be read.")
        width = (
            "A box across the antimeridian has its east edge below its west edge, so "
            f"`{node.brief}` is negative."
        )
        return breach(node, width, fix="Add 360 when the width is negative.")
    if axis is Axis.LON and (any(edges) or _scales_a_drawing(uses)):
        return None  # an offset within a box or a grid
    facts = [use.parent.fact(f"`{use.parent.brief}` decides on it") for use, _ in tests[:1]]
    return breach(node, f"{message}.", *facts, fix=fix)


def _is_compass_edge(side: Value) -> bool:
    said = meaning(label(side), side.node)
    return bool(said and said.is_compass_point)


def _interpolation(uses: list[Node], axis: Axis) -> Node:
    for use in uses[1:]:
        operation = operation_of(use)
        if (
            operation
            and operation.name == "+"
            and any((start := turning(Value(o))) and start.axis is axis for o in operation.operands)
        ):
            return use
    return NOTHING


def _scales_a_drawing(uses: list[Node]) -> bool:
    """Whether it becomes a position on a screen or in a grid."""
    said = {word for use in uses for word in words(name_of(use.statement.left))}
    said |= {*words(uses[0].function.name), *words(uses[0].file.path)}
    return bool(
        said & vocabulary("cell col column grid index pixel project px scale screen tile x zoom")
    )


def _blend(call: Node) -> Iterator[Assessment]:
    if call.name.lower() not in _BLENDS or len(call.items) != 3:
        return
    inputs = [Value(each) for each in (call.items[2:] if call.name == "interp" else call.items[:2])]
    angles = [turning(each) for each in inputs]
    if all(angles) and angles[0] and (axis := angles[0].axis):
        a, b = NEIGHBOURS[axis]
        message = f"`{call.name}` goes the long way round between {axis}s {a} and {b}."
        yield seam_control(call, axis, inputs) or breach(
            call, message, fix="Unwrap the angles first, and fold the result."
        )
