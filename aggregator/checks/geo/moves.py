"""GE-3: an angle that is turned or moved, and kept without being wrapped."""

import re
from collections.abc import Iterator

from algoscan.aggregator.checks.base import Assessment, breach, closed
from algoscan.aggregator.checks.geo.doubts import doubted
from algoscan.aggregator.checks.geo.flat_earth import is_misscaled
from algoscan.aggregator.checks.geo.half_folds import one_sided_test
from algoscan.aggregator.checks.geo.keeping import (
    CAMERAS,
    is_folded_where_read,
    is_name_for,
    kept_as,
    only_rotates,
)
from algoscan.aggregator.checks.geo.normalisation import shares_a_name
from algoscan.aggregator.checks.geo.regions import region_check
from algoscan.aggregator.checks.geo.seams import FOLDS, SIGNED_TURNS, outside_service_area
from algoscan.aggregator.checks.geo.tolerances import is_tiny
from algoscan.core.catalogue import Shape
from algoscan.evidence.flow import conditions
from algoscan.evidence.geo.angles import speaks_of_radians
from algoscan.evidence.geo.edges import edge_of, extreme_behind, fixed_value
from algoscan.evidence.geo.evaluation import angle_product, product_of
from algoscan.evidence.geo.names import DEGREE, RADIAN, Axis, angle_unit, meaning, says
from algoscan.evidence.geo.operations import operation_of
from algoscan.evidence.geo.quantities import Role
from algoscan.evidence.geo.tracing import ends, home
from algoscan.evidence.geo.turning import axis_named, far_ranging, turning
from algoscan.evidence.geo.wrapping import (
    ORDERING,
    clamp_of,
    fold_after,
    folds,
    is_turn,
    is_whole_turn,
    within_service_area,
)
from algoscan.evidence.names import field_read, name_of, spelling, vocabulary, words
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value

_TRAVELLING = vocabulary(
    """advance antipode destination drift extrapolate forecast move pan predict predicted reckon
    reckoning travel"""
)
_NUDGING = re.compile(r"(?i)rand|jitter|noise|fuzz|spider|obfusc")
_PART_OF_A_DEGREE = re.compile(r"(?i)frac|(min(ute)?|sec(ond)?)s?\W*/|/ ?(60|3600)\.?0*\)*$")
_RANGES = {Axis.BEARING: "[0°, 360°)", Axis.LON: "[-180°, 180°]"}
_STOPS_AT_A_POLE = re.compile(r"(?i)\b(8[5-9]|90)\b|clamp|pole|max_?lat")


@region_check("unwrapped-move", Kind.BINARY, Kind.ASSIGN, once=True)
def unwrapped_move(node: Node, shape: Shape) -> Iterator[Assessment]:
    operation = operation_of(node)
    if not operation or operation.name not in ("+", "-"):
        return
    start, step = operation.operands
    angle = turning(Value(start))
    if not (axis := angle.axis if angle else _axis_of_result(node, step)):
        yield from _past_a_pole(node, start, step)
        return
    if (angle and angle.is_signed) or not _is_a_move(node, start, step):
        return
    if not (_turns_far(start, step) if axis is Axis.BEARING else _travels_far(node, start, step)):
        return
    if found := outside_service_area(node, axis):
        yield found
    elif _has_either_sign(step) and (test := one_sided_test(node)):
        yield breach(
            node,
            f"`{node.brief}` can leave {_RANGES[axis]} at either end, but `{test.brief}` brings "
            "it back at only one.",
            test.fact("this is the only test"),
            fix=FOLDS[axis],
        )
    elif fold := fold_after(node):
        yield closed(node, "wrapped-angle", f"The {axis} is folded afterwards.", fold)
    elif (kept := kept_as(node, axis)) and not (is_folded_where_read(kept) or only_rotates(kept)):
        found = breach(
            node,
            f"`{node.brief}` can leave {_RANGES[axis]}, and is kept as a {axis} without being "
            "folded back.",
            kept.fact(f"it is used as a {axis}"),
            fix=FOLDS[axis],
        )
        yield doubted(found, axis, [])


def _axis_of_result(node: Node, step: Node) -> Axis | None:
    """In `newHeading = current + change`, only the result has a telling name."""
    holder = node.parent
    is_stored = holder.op == "=" and holder.right is node
    is_turned = is_stored and (SIGNED_TURNS | {"amount"}).intersection(words(name_of(step)))
    is_bearing = is_turned and is_name_for(Axis.BEARING, name_of(holder.left), holder)
    return Axis.BEARING if is_bearing and not product_of(node.left).is_geographic else None


def _past_a_pole(node: Node, start: Node, step: Node) -> Iterator[Assessment]:
    """A journey north or south alone, by some degrees, with nothing to stop it at 90°."""
    if angle_unit(name_of(step)) != DEGREE or axis_named(name_of(start), start) is not Axis.LAT:
        return
    if _STOPS_AT_A_POLE.search(home(node).text):
        return
    sums = (each for each in home(node).walk() if each.op in ("+", "-", "+=", "-="))
    if not _is_a_move(node, start, step) or any(turning(Value(each.left)) for each in sums):
        return
    kept = NOTHING if within_service_area(node) else kept_as(node, Axis.LAT)
    if kept and not _STOPS_AT_A_POLE.search(home(kept).text):
        yield breach(
            node,
            f"Near a pole `{node.brief}` passes ±90°, and is kept as a latitude all the same.",
            kept.fact("it is used as a latitude"),
            fix="Clamp the latitude, or reflect it and add 180° to the longitude.",
        )


def _is_a_move(node: Node, start: Node, step: Node) -> bool:
    """As opposed to a fold, a running total, a blend, a loop's step or the side of a box."""
    if is_whole_turn(step) or is_tiny(step, scale=10) or _NUDGING.search(home(node).text):
        return False
    if CAMERAS.intersection(words(name_of(field_read(start)[0]))):
        return False  # a map wraps whatever it is given
    if _PART_OF_A_DEGREE.search(step.text):
        return False
    if any(map(folds, start.walk())) or (is_turn(step) and _ends_a_fold(start)):
        return False
    if {"sum", "total"}.intersection(words(name_of(start))) or edge_of(Value(start)):
        return False
    if any(test.op in ORDERING and shares_a_name(test, start) for test, _ in conditions(node)):
        return False
    is_relative = "relative" in words(name_of(step)) and node.op.startswith("+")
    if not is_relative and (turning(Value(step)) or _is_share_of_a_gap(step)):
        return False
    opposite = {"+": "-", "-": "+"}.get(node.op)
    return node.enclosing(Kind.LOOP).step is not node and not any(
        other.op == opposite
        and [*map(spelling, other.children)] == [spelling(start), spelling(step)]
        for other in home(node).find(Kind.BINARY)
    )


def _ends_a_fold(start: Node) -> bool:
    """The `- 180` after a remainder."""
    return any(folds(step) for end in ends(Value(start)) for step in end.node.walk())


def _is_share_of_a_gap(step: Node) -> bool:
    """The step of an interpolation, which stays between its two ends."""
    sources = (each.source.node for each, _ in product_of(step).having(Role.ANGLE))
    return any(
        node.op == "-" and turning(Value(node.left)) and turning(Value(node.right))
        for place in (step, *(source.statement for source in sources))
        for node in place.find(Kind.BINARY)
    )


def _has_either_sign(step: Node) -> bool:
    said = meaning(name_of(step), step)
    is_named = SIGNED_TURNS.intersection(words(name_of(step))) or (said and said.is_delta)
    values = fixed_value(Value(step))
    return min(values) < 0 < max(values) if values else bool(is_named)


def _turns_far(start: Node, step: Node) -> bool:
    product = angle_product(start)
    if product.coefficient != 1 or (product.angle and product.angle.unit == RADIAN):
        return False
    turn = product_of(step)
    if turn.having(Role.ARC) or speaks_of_radians(start):
        return False
    if turn.number is not None:
        return abs(turn.number) >= 5 and turn.number % 1 == 0
    is_in_degrees = says(start, r"(?i)\b360|deg(?!\w*2?rad)|compass|knots|declination")
    return _has_either_sign(step) or is_in_degrees


def _travels_far(node: Node, start: Node, step: Node) -> bool:
    """Small offsets of a longitude are everywhere, so ask for a sign of a journey."""
    if clamp_of(node) or is_misscaled(node, step) or fixed_value(Value(start)):
        return False
    product = product_of(step)
    if product.number is not None:
        return abs(product.number) == 180
    is_along_a_great_circle = product.only and (product.only.is_signed or "tan2" in step.text)
    is_journey = _TRAVELLING.intersection(words(node.function.name))
    return bool(is_along_a_great_circle or is_journey or far_ranging(node))


@region_check("clamped-longitude", Kind.BINARY, Kind.ASSIGN, once=True)
def clamped_angle(moved: Node, shape: Shape) -> Iterator[Assessment]:
    operation = operation_of(moved)
    if not operation or operation.name not in ("+", "-"):
        return
    start, step = map(Value, operation.operands)
    angle = turning(start) or (turning(step) if operation.name == "+" else None)
    if not angle or not (axis := angle.axis) or (turning(start) and turning(step)):
        return
    if edge_of(start) or not (clamp := clamp_of(moved, axis)) or extreme_behind(start):
        return  # padding a box for display is fine
    if found := outside_service_area(clamp, axis):
        yield found
    elif not any(folds(each) and each.op not in ORDERING for each in home(moved).walk()):
        limit = "±180°, but the globe" if axis is Axis.LON else "north, but the compass"
        found = breach(
            clamp,
            f"`{moved.brief}` is clamped at {limit} goes on, so whatever lies beyond is cut off.",
            moved.fact(f"the {axis} is moved here"),
            fix=f"Wrap the {axis} into {_RANGES[axis]}, or split a range that crosses.",
        )
        yield doubted(found, axis, [])
