"""GE-3: an angle that is left out of range, or is brought back the wrong way."""

import re
from collections.abc import Iterator

from algoscan.aggregator.checks.base import Assessment, breach, closed
from algoscan.aggregator.checks.geo.regions import region_check
from algoscan.aggregator.checks.geo.seams import FOLDS, SIGNED_TURNS
from algoscan.core.catalogue import Shape
from algoscan.evidence.flow import conditions, lesser_and_greater
from algoscan.evidence.geo.edges import fixed_value
from algoscan.evidence.geo.evaluation import angle_product, product_of
from algoscan.evidence.geo.names import RADIAN, Axis, is_near, meaning
from algoscan.evidence.geo.operations import keeps_the_sign, operation_of
from algoscan.evidence.geo.quantities import Role
from algoscan.evidence.geo.tracing import ends, home, label, onward
from algoscan.evidence.geo.turning import axis_of_turning, helper_steps, terms_axis, turning
from algoscan.evidence.geo.wrapping import (
    ORDERING,
    clamp_of,
    folds,
    folds_again,
    is_periodic,
)
from algoscan.evidence.names import spelling, words
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value

Interval = tuple[float, float]

_NORMALISING = re.compile(r"(?i)wrap|normali[sz]")


@region_check("angle-remainder", Kind.BINARY, Kind.CALL, Kind.ASSIGN, once=True)
def angle_remainder(node: Node, shape: Shape) -> Iterator[Assessment]:
    operation = operation_of(node)
    if not operation or operation.name != "%":
        yield from _in_helper(node) if not operation else _clamp_for_a_fold(node)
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
        yield breach(node, message, fix=FOLDS[axis])
    elif axis and axis is not Axis.LAT and turn == 360:
        yield from _signed_remainder(node, dividend, axis)


def _in_helper(call: Node) -> Iterator[Assessment]:
    """A general `normalize(angle)`, to which this call hands a negative bearing or longitude."""
    yield from _from_the_other_side(call)
    for step in helper_steps(call):
        node, operation = step.node, operation_of(step.node)
        if not operation or operation.name != "%" or _axis(node, operation.operands[0]):
            continue
        dividend, period = map(step.at, operation.operands)
        span = _interval(dividend) if product_of(period).number == 360 else None
        if span and span[0] < 0 and keeps_the_sign(node) and not _mended(node):
            yield breach(
                node,
                f"This remainder keeps the sign of `{dividend.node.brief}`, so a negative angle "
                "stays out of range.",
                call.fact(f"`{call.brief}` can pass one"),
                fix="Add 360 to the remainder and take the remainder again.",
            )


def _from_the_other_side(call: Node) -> Iterator[Assessment]:
    """A helper that only takes a turn off, and is handed an angle below the range."""
    steps = [step for step in helper_steps(call) if folds(step.node)]
    if len(steps) != 2 or steps[0].node.op not in ORDERING or len(call.items) != 1:
        return
    test, repair = (step.node for step in steps)
    bound, angle = lesser_and_greater(test)
    limit, span = product_of(bound).number, _interval(Value(call.items[0]))
    is_lone = len([n for n in test.function.find(Kind.BINARY) if n.op in ORDERING]) == 1
    is_plain = is_lone and repair.op in ("-", "-=") and not operation_of(angle)
    if is_plain and limit in (180, 360) and span and span[0] < limit - 360:
        yield breach(
            test,
            f"`{test.function.name}` brings back an angle above {limit:g}°, but not one below "
            f"{limit - 360:g}°.",
            call.fact(f"`{call.brief}` can pass one"),
            fix="Add 360 to an angle that lies below the range.",
        )


def _clamp_for_a_fold(node: Node) -> Iterator[Assessment]:
    """A `wrapLongitude` that holds its argument at ±180°."""
    function = node.function
    if node.kind is not Kind.CALL or not _NORMALISING.search(function.name):
        return
    for argument in (*node.items, node.receiver):
        is_given = any(end.node.kind is Kind.PARAMETER for end in ends(Value(argument)))
        is_longitude = is_given and axis_of_turning(Value(argument)) is Axis.LON
        if is_longitude and clamp_of(argument) and not any(map(folds, function.walk())):
            message = f"`{function.name}` clamps the longitude: 190° becomes 180°, not -170°."
            yield breach(node, message, fix=FOLDS[Axis.LON])


def _axis(remainder: Node, dividend: Node) -> Axis | None:
    product = angle_product(dividend)
    if angle := product.angle:
        is_degrees = is_near(product.coefficient, RADIAN if angle.unit == RADIAN else 1)
        return (
            angle.axis if is_degrees and not (angle.is_delta and angle.axis is Axis.LAT) else None
        )
    if axis := terms_axis(Value(dividend)):
        return axis
    if not _NORMALISING.search(remainder.function.name):
        return None
    said = meaning(remainder.function.name, remainder)
    return said.axis if said else None


def _signed_remainder(node: Node, dividend: Node, axis: Axis) -> Iterator[Assessment]:
    span = _interval(Value(dividend), is_whole=True)
    is_shifted = any(part.op == "+" and part.right.kind is Kind.NAME for part in dividend.walk())
    if span is None and _NORMALISING.search(node.function.name) and not is_shifted:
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
        if folds_again(use, remainder) or is_periodic(use):
            return use
    for step in home(remainder).walk():
        if (
            step is not remainder
            and not remainder.contains(step)
            and step.op in ("+", "+=")
            and folds(step)
            and step.enclosing(Kind.IF, Kind.LOOP, Kind.CASE)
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
    axis = only.axis if only and only.role is Role.ANGLE else axis_of_turning(value)
    if not axis or (only and only.is_delta):
        return None
    if axis is Axis.LON:
        return (-360, 360) if is_whole else (-180, 180)
    return None if is_whole and _NORMALISING.search(value.node.function.name) else (0, 360)


def _is_positive(value: Value, depth: int) -> bool:
    span = _interval(value, depth - 1)
    return span is None or span[0] >= 0


def _may_be_negative(parts: list[Value]) -> bool:
    angle = product_of(parts[0]).angle
    if angle and angle.axis is Axis.LON:
        return True
    names = [label(parts[1]), *(label(each.source) for each, _ in product_of(parts[1]).factors)]
    is_named = any(SIGNED_TURNS.intersection(words(name)) for name in names)
    return is_named or min(fixed_value(parts[1]) or [0]) < 0


@region_check("wrong-fold", Kind.IF, Kind.LOOP, once=True)
def wrong_fold(branch: Node, shape: Shape) -> Iterator[Assessment]:
    """`if lon > 180: lon -= 180`, or `lon = 360 - lon`."""
    test, steps = branch.test, branch.body.items or [branch.body]
    if test.op not in ORDERING or len(steps) != 1:
        return
    subject, bound = sorted((test.left, test.right), key=lambda side: side.kind is Kind.CONST)
    step = steps[0].target if steps[0].kind is Kind.RETURN else steps[0]
    is_repair = step.kind is Kind.BINARY and _NORMALISING.search(branch.function.name)
    changed = step.children if is_repair else [step.left] if step.kind is Kind.ASSIGN else []
    if spelling(subject) not in map(spelling, changed):
        return
    angle = angle_product(subject).angle or turning(Value(subject))
    if not angle or angle.is_delta:
        return
    limit = abs(product_of(bound).number or 0)
    operation = operation_of(step) or operation_of(step.right)
    if not limit and bound.kind is not Kind.CONST:
        return
    if not operation or operation.name not in ("+", "-", "negate"):
        return
    start, turn = (abs(product_of(operation.operands[at]).number or 0) for at in (0, -1))
    is_seam = (
        limit in {Axis.LON: (180,), Axis.BEARING: (0, 360), Axis.LAT: (90,)}[angle.axis or Axis.LAT]
    )
    if is_seam and turn == 180 and not start:
        fault = "sends it to the other pole" if angle.axis is Axis.LAT else "takes off half a turn"
    elif is_seam and start == 360 and angle.axis is Axis.LON and operation.name == "-":
        fault = "mirrors it, so that 190° becomes 170° rather than -170°"
    elif is_seam and operation.name == "negate" and not turn and angle.axis is Axis.LON:
        fault = "only changes its sign, so that 190° becomes -190°"
    else:
        return
    yield breach(
        step,
        f"`{step.brief}` should bring the {angle.axis} back into range, but it {fault}.",
        test.fact(f"`{test.brief}` finds it out of range"),
        fix="Add or subtract a whole turn of 360°; reflect a latitude at the pole instead.",
    )
