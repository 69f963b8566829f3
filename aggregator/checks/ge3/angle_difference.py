"""GE-3: differences and interpolations of angles that go round."""

from collections.abc import Iterator, Sequence

from algoscan.aggregator.checks.base import Assessment, breach, unknown
from algoscan.aggregator.checks.ge3.seams import (
    NEIGHBOURS,
    SLACK,
    angle_facts,
    if_reached,
    seam_control,
)
from algoscan.aggregator.checks.regions import region_check
from algoscan.aggregator.precedents.crossing_handled import told_apart
from algoscan.aggregator.precedents.tiny_tolerance_box import only_coincides
from algoscan.core.catalogue import Shape
from algoscan.evidence.domains.geo.boxes import edge_of
from algoscan.evidence.domains.geo.carrying import home, label, plain, subject_given, uses_of
from algoscan.evidence.domains.geo.names import Axis
from algoscan.evidence.domains.geo.operations import does, is_fractional_part, operation_of
from algoscan.evidence.domains.geo.quantities import Product, Role
from algoscan.evidence.domains.geo.regions import limits
from algoscan.evidence.domains.geo.turning import axis_of_turning
from algoscan.evidence.domains.geo.units import product_of
from algoscan.evidence.domains.geo.wrapping import (
    fold_after,
    folds,
    is_folded_too_late,
    is_half_turn,
    is_periodic,
    one_sided_test,
    one_way_remainder,
)
from algoscan.evidence.flow import Value
from algoscan.evidence.program.control import lesser_and_greater
from algoscan.evidence.program.names import spelling, spellings, words
from algoscan.evidence.program.scopes import Part
from algoscan.evidence.signals import decides, is_named, says, words_for
from algoscan.evidence.syntax import NOTHING, Kind, Node

_FOLD_IT = "Fold the difference: add 540, take the remainder by 360, and subtract 180."


@region_check("angle-difference", Kind.BINARY, Kind.CALL, once=True)
def angle_difference(node: Node, shape: Shape) -> Iterator[Assessment]:
    sides, axis = [Value(node.left), Value(node.right)], _subtracted(node)
    if node.name == "diff" and node.language == "python":  # each bearing less the one before
        sides = [Value(subject_given(node), None, (Part.ELEMENT,))] * 2
        axis = Axis.BEARING if axis_of_turning(sides[0]) is Axis.BEARING else None
    if axis and (found := _judge(node, axis, sides)):
        yield found


def _subtracted(node: Node) -> Axis | None:
    """The axis, when one angle is taken from another."""
    if node.kind is not Kind.BINARY or node.op != "-" or is_fractional_part(node):
        return None
    if does(node.left, "abs") and does(node.right, "abs"):
        return None  # angles from north either way, which have no seam
    sides = Value(node.left), Value(node.right)
    left, right = map(axis_of_turning, sides)
    if left is right:
        return left
    other = sides[1] if left else sides[0]
    angle = product_of(other).angle  # it may have come from afar
    if angle and angle.axis is (left or right) and not angle.is_delta and angle.constant is None:
        return angle.axis
    is_aimed = {left, right} == {Axis.BEARING, None} and _is_aimed_at(other)
    return Axis.BEARING if is_aimed else None


def _is_aimed_at(other: Value) -> bool:
    """In `heading - target`, the other side is a bearing too."""
    product = product_of(other)
    is_aim = spellings("course", "directed", "aims").intersection(words(label(other)))
    return bool(is_aim and product.opaque and product.coefficient == 1)


def _judge(site: Node, axis: Axis, sides: list[Value]) -> Assessment | None:
    if any(map(edge_of, sides)) or _belongs_to_geometry(site, axis) or _is_comparator(site):
        return None  # a width, or an offset into a box, is measured one way round
    fold = fold_after(site)
    fault = _fault_of_fold(site, axis) if fold else None
    found = seam_control(site, axis, sides, None if fault else fold) or fault
    found = found or _by_use(site, axis, sides)
    return found and if_reached(found, axis, sides)


def _fault_of_fold(node: Node, axis: Axis) -> Assessment | None:
    uses = uses_of(node)
    blend = _interpolation(uses, axis) if axis is Axis.BEARING else NOTHING
    if remainder := one_way_remainder(node):
        fault, step = "and a remainder by 360 leaves it so", remainder
    elif (test := one_sided_test(node)) and any(map(is_half_turn, (test.left, test.right))):
        fault, step = f"and `{test.brief}` mends that in one direction only", test
    elif blend and not any(map(_mends, uses[: uses.index(blend)])) and is_folded_too_late(blend):
        fault, step = "so the interpolation goes the long way round before it is folded", blend
    else:
        return None
    fact = step.fact(f"`{step.brief}` does not find the shorter way")
    return breach(node, f"{_apart(node, axis)}, {fault}.", fact, fix=_FOLD_IT)


def _mends(step: Node) -> bool:
    return folds(step) or is_periodic(step)


def _apart(node: Node, axis: Axis) -> str:
    a, b = NEIGHBOURS[axis]
    return f"{axis.capitalize()}s {a} and {b} are 2° apart, but `{node.brief}` makes it 358°"


def _is_comparator(difference: Node) -> bool:
    function = difference.enclosing(Kind.FUNCTION)
    is_ordering = is_named(function.parent, "reordering") or "compar" in function.name.lower()
    return is_ordering and difference.parent.kind in (Kind.RETURN, Kind.BINARY)


def _belongs_to_geometry(difference: Node, axis: Axis) -> bool:
    """A side of a flat triangle is GE-1's, and a polygon's edge is OC-4's."""
    for use in uses_of(difference, nearby=True) if axis is Axis.LON else ():
        product = product_of(use) if operation_of(use) else Product()
        if any(quantity.is_sine for quantity, _ in product.factors):
            return False
        is_scaled = product.having(Role.COSINE) or abs(product.coefficient) > 50
        is_side = does(use, "**", "hypot", "square", "atan2") or product.having(Role.ANGLE)[1:]
        if is_side or (is_scaled and does(use, "*")):
            return True
    return False


def _by_use(node: Node, axis: Axis, sides: list[Value]) -> Assessment | None:
    twins = (each for each in home(node).find(node.kind) if spelling(each) == spelling(node))
    tests = [test for each in twins for test in limits(each)]
    uses = uses_of(node)
    is_equated = any(use.parent.op in ("==", "!=") and use.contains(node) for use, _ in tests)
    if is_equated or any(does(use, "%") for use in uses):  # a count of sectors folds it too
        return None
    bounds = [limit for _, limit in tests]
    # A `tolerance` on a bearing is some degrees wide, unlike one on a position.
    is_leeway = axis is Axis.BEARING and any(product_of(b).number is None for b in bounds)
    if not is_leeway and (found := only_coincides(node, bounds, SLACK[axis])):
        return found
    for use, limit in tests:
        if 170 <= (product_of(limit).number or 0) < 360 and abs(product_of(use).coefficient) == 1:
            return told_apart(node, use.parent)
    if method := next((u for u in uses if u.receiver in uses and not _is_of_numbers(u)), None):
        return unknown(node, f"Whether `{method.name}` folds `{node.brief}` was not read.")
    if step := _interpolation(uses, axis):
        message = f"{_apart(node, axis)}, so the interpolation goes the long way round."
        return breach(node, message, step.fact("it is added back to the start"), fix=_FOLD_IT)
    is_weighed = tests or any(does(use, "abs", "/") for use in uses)
    if not is_weighed and (axis is Axis.LON or any(map(_is_drawn, uses))):
        return None  # an offset or a rotation that is a turn too large does no harm
    is_exceeded = tests and all(lesser_and_greater(use.parent)[1] is use for use, _ in tests)
    if is_exceeded and is_named(sides[1].node, "earlier") and not decides(node):
        return unknown(node, f"{_apart(node, axis)}. One change too many may do no harm.")
    facts = [use.parent.fact(f"`{use.parent.brief}` decides on it") for use, _ in tests[:1]]
    return breach(node, f"{_apart(node, axis)}.", *facts, *angle_facts(sides), fix=_FOLD_IT)


def _is_drawn(use: Node) -> bool:
    """By its name, or by the style that it is written into, as in `rotate(${turn}deg)`."""
    text = use.parent.text if use.parent.kind is Kind.TEMPLATE else ""
    return is_named(use, "drawing") or says(text, words_for(use, "drawing"))


def _is_of_numbers(call: Node) -> bool:
    """Any other method shows an angle of a type that has its own arithmetic."""
    return bool(operation_of(call)) or plain(call) is not call or is_named(call, "comparing")


def _interpolation(uses: Sequence[Node], axis: Axis) -> Node:
    is_scaled = False  # by a fraction, or held to a limit
    for use in uses[1:]:
        is_scaled = is_scaled or bool(does(use, "*", "/", "min", "max", "clamp"))
        terms = does(use, "+") if is_scaled else ()
        if any(term not in uses and axis_of_turning(Value(term)) is axis for term in terms):
            return use
    return NOTHING
