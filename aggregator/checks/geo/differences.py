"""GE-3: differences and interpolations of angles that go round."""

import re
from collections.abc import Iterator
from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, breach, closed, unknown
from algoscan.aggregator.checks.geo.doubts import doubted
from algoscan.aggregator.checks.geo.flat_earth import is_misscaled
from algoscan.aggregator.checks.geo.half_folds import (
    is_folded_too_late,
    one_sided_test,
    one_way_remainder,
)
from algoscan.aggregator.checks.geo.offsets import excused_offset
from algoscan.aggregator.checks.geo.regions import region_check
from algoscan.aggregator.checks.geo.seams import (
    NEIGHBOURS,
    SIGNED_TURNS,
    is_in_a_tiling,
    scales_a_drawing,
    seam_control,
)
from algoscan.aggregator.checks.geo.tolerances import is_tiny, limits
from algoscan.core.catalogue import Shape
from algoscan.evidence.callers import callers
from algoscan.evidence.calls import callees
from algoscan.evidence.flow import results
from algoscan.evidence.geo.edges import edge_of
from algoscan.evidence.geo.evaluation import product_of
from algoscan.evidence.geo.names import Axis, meaning, says
from algoscan.evidence.geo.operations import is_fractional_part, operation_of
from algoscan.evidence.geo.quantities import Role, per_degree
from algoscan.evidence.geo.tracing import ends, label, onward
from algoscan.evidence.geo.turning import axis_of_turning, far_ranging, helper_steps, turning
from algoscan.evidence.geo.wrapping import fold_after, folds, is_half_turn, is_periodic
from algoscan.evidence.names import name_of, vocabulary, words
from algoscan.evidence.scopes import Part
from algoscan.evidence.strings import Phrase
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value

_BLENDS = vocabulary("interpolate interpolatenumber lerp linspace mix offloat")
_SUCCESSIVE = vocabulary("diff ediff1d gradient")
_ARRAY_LIBRARIES = ("np", "numpy")
_DIRECTIONS = vocabulary("course desired dir direction runway setpoint target wanted wind")
_OTHER_READINGS = vocabulary("current deg degrees expected last prev previous")
_AMOUNTS = vocabulary("span sum total")
_FOLD_IT = (
    "Fold the difference into [-180, 180): add 540, take the remainder by 360, and subtract 180."
)


@region_check("angle-difference", Kind.BINARY, Kind.CALL, once=True)
def angle_difference(node: Node, shape: Shape) -> Iterator[Assessment]:
    if node.kind is Kind.CALL:
        found = _over_a_series(node) or _in_helper(node)
    elif _is_left_to_callers(node) or not (axis := _subtracted(Value(node))):
        return
    else:
        found = _judge(node, axis, [Value(node.left), Value(node.right)])
    if found:
        yield found


def _subtracted(difference: Value) -> Axis | None:
    """The axis, when one angle is taken from another."""
    node = difference.node
    if node.kind is not Kind.BINARY or node.op != "-" or is_fractional_part(node):
        return None
    sides = [difference.at(_row_value(side)) for side in (node.left, node.right)]
    if any(map(_is_no_position, sides)):
        return None
    left, right = map(axis_of_turning, sides)
    if left and right:
        return left if left is right else None
    if not left and not right:
        return Axis.BEARING if _are_named_alike(sides) else None
    other = sides[1] if left else sides[0]
    return Axis.BEARING if Axis.BEARING in (left, right) and _is_aimed_at(other, node) else None


def _is_no_position(side: Value) -> bool:
    """`lon_sum` is a total, and `span.lng()` a width."""
    node = side.node.left if side.node.op in ("*", "/") else side.node
    holder = node.receiver or node.target
    return bool(_AMOUNTS.intersection((*words(name_of(node))[-1:], *words(name_of(holder))[-1:])))


def _are_named_alike(sides: list[Value]) -> bool:
    """`bearing_runway - bearing_plane`, in code that works with angles."""
    heads = {words(name_of(side.node))[:1] for side in sides}
    is_bearing = heads in ({("bearing",)}, {("azimuth",)})
    is_amount = any(SIGNED_TURNS.intersection(words(side.node.text)) for side in sides)
    return is_bearing and not is_amount and says(sides[0].node, r"(?i)radians|atan2")


def _row_value(side: Node) -> Node:
    """`LAG(heading)` and `heading.shift()` are another row's heading."""
    if isinstance(side, Phrase):
        return side.argument(0) if side.name in ("lag", "lead") else side
    return side.receiver if side.name == "shift" and side.language == "python" else side


def _is_aimed_at(other: Value, difference: Node) -> bool:
    """In `heading - target`, the other side is a bearing too."""
    said, product = set(words(label(other))), product_of(other)
    if not product.only or product.only.is_delta or product.coefficient != 1 or said & SIGNED_TURNS:
        return False
    if said & _DIRECTIONS or (said and _OTHER_READINGS.issuperset(said)):
        return True
    uses = (operation_of(use) for use in list(onward(difference))[:4])
    return product.only.role is Role.OPAQUE and any(use and use.name == "abs" for use in uses)


def _judge(site: Node, axis: Axis, sides: list[Value]) -> Assessment | None:
    is_width = len(sides) == 2 and all(map(edge_of, sides)) and all(map(_is_compass_edge, sides))
    if (not is_width and _belongs_to_geometry(site, axis)) or _is_comparator(site):
        return None
    fold = fold_after(site)
    fault = _fault_of_fold(site, axis, sides) if fold else None
    control = seam_control(site, axis, sides, None if fault else fold)
    found = control or fault or _by_use(site, axis, sides)
    return found and doubted(found, axis, sides)


def _fault_of_fold(node: Node, axis: Axis, sides: list[Value]) -> Assessment | None:
    if any(map(edge_of, sides)):
        return None  # a width, or an offset into a box, is measured one way round
    uses = list(onward(node))
    if remainder := one_way_remainder(node):
        fault, step = "and a remainder by 360 leaves it so", remainder
    elif (test := one_sided_test(node)) and any(map(is_half_turn, (test.left, test.right))):
        fault, step = f"and `{test.brief}` mends that in one direction only", test
    elif (blend := _interpolation(uses, axis)) and _is_blended_unfolded(uses, blend):
        fault, step = "so the interpolation goes the long way round before it is folded", blend
    else:
        return None
    fact = step.fact(f"`{step.brief}` does not find the shorter way")
    return breach(node, f"{_apart(node, axis)}, {fault}.", fact, fix=_FOLD_IT)


def _is_blended_unfolded(uses: list[Node], blend: Node) -> bool:
    before = uses[: uses.index(blend)]
    return not any(folds(use) or is_periodic(use) for use in before) and is_folded_too_late(blend)


def _apart(node: Node, axis: Axis) -> str:
    a, b = NEIGHBOURS[axis]
    return f"{axis.capitalize()}s {a} and {b} are 2° apart, but `{node.brief}` makes it 358°"


def _is_left_to_callers(node: Node) -> bool:
    """All that a helper does is to return `a - b`, and its name promises nothing about angles."""
    function = node.function
    is_whole = node.op == "-" and results(function) == [node] and len(function.body.items) < 2
    is_plain = {node.left.name, node.right.name} == {each.name for each in function.items}
    is_vague = is_whole and is_plain and not any(meaning(w, node) for w in words(function.name))
    return is_vague and bool(callers(function))


def _in_helper(call: Node) -> Assessment | None:
    """A general helper, such as `lerp` or `isClose`, that is handed two angles."""
    steps = helper_steps(call)
    if any(folds(step.node) or is_periodic(step.node) for step in steps):
        return None
    for step in steps:
        inner = step.node
        is_its_own = _subtracted(Value(inner)) and not _is_left_to_callers(inner)
        if is_its_own or not (axis := _subtracted(step)) or _belongs_to_geometry(inner, axis):
            continue
        sides = [step.at(inner.left), step.at(inner.right)]
        if len({source.node.text for side in sides for source in _given(side)}) < 2:
            continue  # two parts of one angle, such as its degrees and its minutes
        tests = [step.at(limit) for _, limit in limits(inner, into_callers=False)]
        if any(abs(product_of(limit).number or 1) < 0.02 or is_tiny(limit.node) for limit in tests):
            return None
        found = _judge(call, axis, sides)
        fact = inner.fact(f"`{call.name}` takes `{inner.brief}`")
        return found and replace(found, facts=(fact, *found.facts))
    return None


def _given(side: Value) -> list[Value]:
    angle = turning(side)
    return [angle.source] if angle else ends(side)


def _is_comparator(difference: Node) -> bool:
    function = difference.enclosing(Kind.FUNCTION)
    is_ordering = re.search("(?i)sort|compar", f"{function.name} {function.parent.name}")
    return bool(is_ordering) and difference.parent.kind in (Kind.RETURN, Kind.BINARY)


def _belongs_to_geometry(difference: Node, axis: Axis) -> bool:
    """A side of a flat triangle is GE-1's, and a polygon's edge is OC-4's."""
    for use in onward(difference):
        operation = operation_of(use)
        if (
            operation
            and operation.name in ("**", "hypot", "square", "atan2")
            and not product_of(use).having(Role.TRIGONOMETRIC)
        ) and not any(q.is_sine for q, _ in product_of(use).factors):
            return axis is Axis.LON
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
            scales = (product_of(each).number or 0 for each in operation.operands)
            if axis is Axis.LON and operation.name == "*" and any(map(per_degree, scales)):
                return True
            product = product_of(use)
            if angles and (
                product.having(Role.COSINE, Role.TRIGONOMETRIC) or abs(product.coefficient) > 50
            ):
                return True
    return False


def _by_use(node: Node, axis: Axis, sides: list[Value]) -> Assessment | None:
    tests = _own_limits(node)
    if any(use.parent.op in ("==", "!=") and use.contains(node) for use, _ in tests):
        return None
    if found := _by_limits(node, tests):
        return found
    if axis is Axis.LON and any(is_misscaled(use.parent, limit) for use, limit in tests):
        return None
    uses, edges = list(onward(node)), [edge_of(side) for side in sides]
    if not any(edges) and (step := _interpolation(uses, axis)):
        message = f"{_apart(node, axis)}, so the interpolation goes the long way round."
        return breach(node, message, step.fact("it is added back to the start"), fix=_FOLD_IT)
    if axis is Axis.LON and edges == ["high", "low"]:
        may_cross = all(map(_is_compass_edge, sides)) or far_ranging(node)
        if scales_a_drawing(uses) or is_in_a_tiling(node) or not may_cross:
            return unknown(node, "Whether this box can cross the antimeridian could not be read.")
        width = (
            "A box across the antimeridian has its east edge below its west edge, so "
            f"`{node.brief}` is negative."
        )
        return breach(node, width, fix="Add 360 when the width is negative.")
    is_from_an_extreme = any({"min", "max"}.intersection(words(label(side))) for side in sides)
    if is_from_an_extreme or (axis is Axis.LON and (any(edges) or scales_a_drawing(uses))):
        return None  # an offset within a box, a grid or a chart
    if axis is Axis.LON and (found := excused_offset(node, sides, uses)):
        return found
    facts = [use.parent.fact(f"`{use.parent.brief}` decides on it") for use, _ in tests[:1]]
    return breach(node, f"{_apart(node, axis)}.", *facts, fix=_FOLD_IT)


def _own_limits(difference: Node) -> list[tuple[Node, Node]]:
    """Once a value is built into an object, that class's tests say nothing about its purpose."""
    tests = list(limits(difference))
    is_built_in = tests and any("new" in use.modifiers for use in onward(difference))
    return [each for each in tests if not is_built_in or each[0].file is difference.file]


def _by_limits(node: Node, tests: list[tuple[Node, Node]]) -> Assessment | None:
    bounds = [limit for _, limit in tests]
    are_tiny = all(
        is_tiny(limit, scale=10) and not _is_a_leeway(use, limit) for use, limit in tests
    )
    if are_tiny and any(each.value != 0 for each in bounds):
        message = "It only tells whether two values coincide."
        return closed(node, "tiny-tolerance-box", message, bounds[0].fact(f"`{bounds[0].brief}`"))
    for use, limit in tests:
        if 170 <= (product_of(limit).number or 0) < 360 and abs(product_of(use).coefficient) == 1:
            jump = use.parent.fact(f"`{use.parent.brief}`")
            return closed(
                node, "crossing-handled", "The test looks for a jump over the seam.", jump
            )
    return None


def _is_a_leeway(use: Node, limit: Node) -> bool:
    """A `tolerance` on a bearing is some degrees wide, unlike one on a position."""
    is_named = product_of(limit).number is None and not re.search(
        "(?i)eps|precision", name_of(limit)
    )
    angles = (axis_of_turning(Value(part)) for part in use.statement.find(Kind.NAME, Kind.MEMBER))
    angle = product_of(use).angle
    return is_named and (angle.axis is Axis.BEARING if angle else Axis.BEARING in angles)


def _is_compass_edge(side: Value) -> bool:
    """`east` and `northEast.lng`, which unlike `maxLng` promise no order."""
    said = meaning(label(side), side.node)
    is_a_corner = re.search(r"(?i)east|west|\b(ne|sw)(?:\b|_|l)", side.node.text)
    return bool(said and (said.is_compass_point or is_a_corner))


def _interpolation(uses: list[Node], axis: Axis) -> Node:
    is_scaled = axis is Axis.BEARING  # a limited turn towards a heading needs no fraction
    for use in uses[1:]:
        operation = operation_of(use)
        is_scaled = is_scaled or use.op in ("*", "/")
        terms = operation.operands if operation and operation.name == "+" and is_scaled else ()
        if any(term not in uses and axis_of_turning(Value(term)) is axis for term in terms):
            return use
    return NOTHING


def _over_a_series(call: Node) -> Assessment | None:
    """A library's interpolation, or its differences of successive items."""
    name = call.name.lower()
    is_method = call.receiver and call.receiver.name not in _ARRAY_LIBRARIES
    if name in _SUCCESSIVE and call.language == "python" and len(call.items) < 3:
        series = Value(call.receiver if is_method else call.argument(0))
        axis = axis_of_turning(series.part(Part.ELEMENT))
        return _judge(call, axis, [series]) if axis and not callees(call) else None
    if name in ("interp", "interp1d") and len(call.items) > 1 and "period" not in call.keywords:
        inputs = [Value(call.argument(2 if name == "interp" else 1))]
    elif name == "interpolate" and is_method and call.language == "python" and not call.items:
        inputs = [] if re.search("nearest|pad", call.text) else [Value(call.receiver)]
    else:
        is_blend = name in _BLENDS and 1 < len(call.items) < 4
        inputs = [Value(each) for each in call.items[:2]] if is_blend else []
    angles = [turning(each) for each in inputs]
    if not angles or not all(angles) or not angles[0] or not (axis := angles[0].axis):
        return None
    if callees(call) or (name == "linspace" and any(map(edge_of, inputs))):
        return None  # a helper is read for what it does, and a grid is a range
    a, b = NEIGHBOURS[axis]
    message = f"`{call.name}` goes the long way round between {axis}s {a} and {b}."
    fold = None if is_folded_too_late(call) else fold_after(call)
    return seam_control(call, axis, inputs, fold) or breach(
        call, message, fix="Unwrap the angles first, and fold the result."
    )
