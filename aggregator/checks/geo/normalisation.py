"""GE-3: an angle that is left out of range, or is brought back the wrong way."""

import re
from collections.abc import Iterator

from algoscan.aggregator.checks.base import Assessment, breach, closed
from algoscan.aggregator.checks.geo.regions import region_check
from algoscan.core.catalogue import Shape
from algoscan.evidence.flow import conditions
from algoscan.evidence.geo.evaluation import angle_product, product_of
from algoscan.evidence.geo.names import RADIAN, Axis, is_near, meaning
from algoscan.evidence.geo.operations import keeps_the_sign, operation_of
from algoscan.evidence.geo.quantities import Role
from algoscan.evidence.geo.tracing import ends, home, label, onward
from algoscan.evidence.geo.wrapping import (
    ORDERING,
    clamp_of,
    edge_of,
    extreme_behind,
    folds,
    is_periodic,
    within_service_area,
)
from algoscan.evidence.names import spelling, vocabulary, words
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value

Interval = tuple[float, float]

SIGNED_TURNS = vocabulary(
    """adjustment change correction declination delta deviation diff drift error offset rate turn
    variation"""
)
_NORMALISING = re.compile(r"(?i)wrap|normali[sz]")


@region_check("angle-remainder", Kind.BINARY, Kind.CALL, Kind.ASSIGN, once=True)
def angle_remainder(node: Node, shape: Shape) -> Iterator[Assessment]:
    operation = operation_of(node)
    if not operation or operation.name != "%":
        return
    dividend, period = operation.operands
    axis = _axis(node, dividend)
    turn = product_of(period).number if axis else None
    if turn not in (90, 180, 360):
        return
    if axis is Axis.LAT and turn != 360:
        message = (
            "A latitude does not wrap: past a pole it comes back down, on the opposite "
            "meridian. This remainder sends it to the other pole."
        )
        yield breach(
            node, message, fix="Clamp the latitude, or reflect it and add 180° to the longitude."
        )
    elif axis is Axis.LON and turn == 180:
        message = (
            f"Longitudes repeat every 360°, but `{node.brief}` folds them by 180°: 190° should "
            "become -170°."
        )
        yield breach(
            node, message, fix="Add 180, take the non-negative remainder by 360, and subtract 180."
        )
    elif axis and axis is not Axis.LAT and turn == 360:
        yield from _signed_remainder(node, dividend, axis)


def _axis(remainder: Node, dividend: Node) -> Axis | None:
    product = angle_product(dividend)
    if angle := product.angle:
        is_degrees = is_near(product.coefficient, RADIAN if angle.unit == RADIAN else 1)
        return (
            angle.axis if is_degrees and not (angle.is_delta and angle.axis is Axis.LAT) else None
        )
    if not _NORMALISING.search(remainder.function.name):
        return None
    said = meaning(remainder.function.name, remainder)
    return said.axis if said else None


def _signed_remainder(node: Node, dividend: Node, axis: Axis) -> Iterator[Assessment]:
    span = _interval(Value(dividend), is_whole=True)
    if span is None and _NORMALISING.search(node.function.name):
        span = (-360, 360)
    if not keeps_the_sign(node) or (span and span[0] >= 0):
        yield closed(node, "wrapped-angle", "The remainder cannot be negative.")
    elif mended := _mended(node):
        yield closed(
            node,
            "wrapped-angle",
            "A negative remainder is mended.",
            mended.fact(f"`{mended.brief}`"),
        )
    elif span:
        yield breach(
            node,
            f"This remainder keeps the sign of `{dividend.brief}`, which can be negative, so the "
            f"{axis} stays out of range.",
            fix="Add 360 to the remainder and take the remainder again.",
        )


def _mended(remainder: Node) -> Node:
    for use in list(onward(remainder))[1:]:
        if folds(use) or is_periodic(use):
            return use
    for step in home(remainder).walk():
        if (
            step is not remainder
            and not remainder.contains(step)
            and step.op in ("+", "+=")
            and folds(step)
            and step.enclosing(Kind.IF, Kind.LOOP)
        ):
            return step
    return next(
        (
            test
            for test, _ in conditions(remainder)
            if test.op in ORDERING and shares_a_name(test, remainder)
        ),
        NOTHING,
    )


def shares_a_name(a: Node, b: Node) -> bool:
    first, second = ({n.name for n in each.find(Kind.NAME, Kind.MEMBER)} for each in (a, b))
    return bool(first & second)


def _interval(value: Value, depth: int = 8, *, is_whole: bool = False) -> Interval | None:
    """The degrees that an angle can take. A longitude that is folded as it stands may be any."""
    product = product_of(value)
    if product.number is not None:
        return product.number, product.number
    sources = ends(value)
    operation = operation_of(sources[0].node) if len(sources) == 1 and depth else None
    if operation and operation.name in ("+", "-"):
        parts = [sources[0].at(each) for each in operation.operands]
        is_shifted = is_whole and product_of(parts[1]).number is not None
        a, b = _interval(parts[0], depth - 1, is_whole=is_shifted), _interval(parts[1], depth - 1)
        if b == (0, 360) and not a and operation.name == "-":
            a = b  # what a bearing is taken from is one too
        if a and not b and (operation.name == "-" or _may_be_negative(parts)):
            b = (0, 180) if operation.name == "-" else (-180, 180)
        if not a or not b:
            return None
        return (a[0] + b[0], a[1] + b[1]) if operation.name == "+" else (a[0] - b[1], a[1] - b[0])
    if operation and operation.name == "%":
        return (
            (-360, 360)
            if keeps_the_sign(sources[0].node)
            and not _is_positive(sources[0].at(operation.operands[0]), depth)
            else (0, 360)
        )
    if operation and operation.name == "abs":
        return 0, 360
    only = product.only
    if only and only.is_signed:
        return -180, 180
    if not only or only.role is not Role.ANGLE or only.is_delta:
        return None
    if only.axis is Axis.LON:
        return (-360, 360) if is_whole else (-180, 180)
    return None if is_whole and _NORMALISING.search(value.node.function.name) else (0, 360)


def _is_positive(value: Value, depth: int) -> bool:
    span = _interval(value, depth - 1)
    return span is None or span[0] >= 0


def _may_be_negative(parts: list[Value]) -> bool:
    angle = product_of(parts[0]).angle
    return bool(angle and angle.axis is Axis.LON) or bool(
        SIGNED_TURNS.intersection(words(label(parts[1])))
    )


@region_check("clamped-longitude", Kind.BINARY, Kind.ASSIGN, once=True)
def clamped_longitude(moved: Node, shape: Shape) -> Iterator[Assessment]:
    operation = operation_of(moved)
    if not operation or operation.name not in ("+", "-"):
        return
    start = operation.operands[0]
    angle = angle_product(moved).angle
    if not angle or angle.axis is not Axis.LON or angle.is_delta or edge_of(Value(start)):
        return  # padding a box for display is fine
    if not (clamp := clamp_of(moved)) or extreme_behind(Value(start)):
        return
    if area := within_service_area(moved):
        yield closed(clamp, "§35", "The service area keeps clear of the antimeridian.", area)
    elif not any(folds(step) and step.op not in ORDERING for step in home(moved).walk()):
        yield breach(
            clamp,
            f"`{moved.brief}` is clamped at ±180°, but the globe goes on, so whatever lies past "
            "the antimeridian is cut off.",
            moved.fact("the longitude is moved here"),
            fix="Wrap the longitude into [-180, 180), or split a box that crosses.",
        )


@region_check("wrong-fold", Kind.IF, Kind.LOOP, once=True)
def wrong_fold(branch: Node, shape: Shape) -> Iterator[Assessment]:
    """`if lon > 180: lon -= 180`, or `lon = 360 - lon`."""
    test, steps = branch.test, branch.body.items or [branch.body]
    if test.op not in ORDERING or len(steps) != 1 or steps[0].kind is not Kind.ASSIGN:
        return
    subject, bound = sorted((test.left, test.right), key=lambda side: side.kind is Kind.CONST)
    step, angle = steps[0], angle_product(subject).angle
    if not angle or angle.is_delta or spelling(step.left) != spelling(subject):
        return
    limit = abs(product_of(bound).number or 0)
    operation = operation_of(step) or operation_of(step.right)
    if bound.kind is not Kind.CONST or not operation or operation.name not in ("+", "-"):
        return
    start, turn = (abs(product_of(each).number or 0) for each in operation.operands)
    is_seam = (
        limit in {Axis.LON: (180,), Axis.BEARING: (0, 360), Axis.LAT: (90,)}[angle.axis or Axis.LAT]
    )
    if is_seam and turn == 180 and not start:
        fault = "sends it to the other pole" if angle.axis is Axis.LAT else "takes off half a turn"
    elif is_seam and start == 360 and angle.axis is Axis.LON and operation.name == "-":
        fault = "mirrors it, so that 190° becomes 170° rather than -170°"
    else:
        return
    yield breach(
        step,
        f"`{step.brief}` should bring the {angle.axis} back into range, but it {fault}.",
        test.fact(f"`{test.brief}` finds it out of range"),
        fix="Add or subtract a whole turn of 360°; reflect a latitude at the pole instead.",
    )
