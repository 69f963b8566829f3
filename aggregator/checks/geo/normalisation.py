"""GE-3: an angle that is left out of range, or is brought back the wrong way."""

import re
from collections.abc import Iterator

from algoscan.aggregator.checks.base import Assessment, breach, closed
from algoscan.aggregator.checks.geo.regions import region_check
from algoscan.core.catalogue import Shape
from algoscan.evidence.calls import callers
from algoscan.evidence.flow import conditions
from algoscan.evidence.geo.evaluation import product_of
from algoscan.evidence.geo.names import RADIAN, Axis, is_near, meaning
from algoscan.evidence.geo.operations import keeps_the_sign, operation_of
from algoscan.evidence.geo.quantities import Role
from algoscan.evidence.geo.tracing import ends, home, label, onward
from algoscan.evidence.geo.wrapping import (
    ORDERING,
    edge_of,
    fold_after,
    folds,
    is_periodic,
    is_whole_turn,
    within_service_area,
)
from algoscan.evidence.names import name_of, vocabulary, words
from algoscan.evidence.purpose import labels
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value

Interval = tuple[float, float]

_SIGNED = vocabulary(
    "adjustment correction declination delta deviation drift offset turn variation"
)
_NORMALISING = re.compile(r"(?i)wrap|normali[sz]")


@region_check("angle-remainder", Kind.BINARY, Kind.CALL, Kind.ASSIGN, once=True)
def angle_remainder(node: Node, shape: Shape) -> Iterator[Assessment]:
    operation = operation_of(node)
    if not operation or operation.name != "%":
        return
    dividend, period = operation.operands
    turn = product_of(period).number
    axis = _axis(node, dividend) if turn in (90, 180, 360) else None
    if axis is Axis.LAT and turn != 360:
        message = "A latitude does not wrap: past a pole it comes back down, on the opposite meridian. This remainder sends it to the other pole."
        yield breach(
            node, message, fix="Clamp the latitude, or reflect it and add 180° to the longitude."
        )
    elif axis is Axis.LON and turn == 180:
        message = f"Longitudes repeat every 360°, but `{node.brief}` folds them by 180°: 190° should become -170°."
        yield breach(
            node, message, fix="Add 180, take the non-negative remainder by 360, and subtract 180."
        )
    elif axis and axis is not Axis.LAT and turn == 360:
        yield from _signed_remainder(node, dividend, axis)


def _axis(remainder: Node, dividend: Node) -> Axis | None:
    product = product_of(dividend)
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
            f"This remainder keeps the sign of `{dividend.brief}`, which can be negative, so the {axis} stays out of range.",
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
            if test.op in ORDERING and _shares_a_name(test, remainder)
        ),
        NOTHING,
    )


def _shares_a_name(a: Node, b: Node) -> bool:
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
        _SIGNED.intersection(words(label(parts[1])))
    )


@region_check("clamped-longitude", Kind.CALL, once=True)
def clamped_longitude(call: Node, shape: Shape) -> Iterator[Assessment]:
    operation = operation_of(call)
    if not operation or operation.name not in ("min", "max", "clamp"):
        return
    limits = [abs(product_of(each).number or 0) for each in operation.operands]
    if not any(179.9 <= limit <= 180 for limit in limits):
        return
    for operand in operation.operands:
        angle = product_of(operand).angle
        if (
            angle
            and angle.axis is Axis.LON
            and angle.is_moved
            and not angle.is_delta
            and not _pads_a_box(operand)
        ):
            if area := within_service_area(call):
                yield closed(call, "§35", "The service area keeps clear of the antimeridian.", area)
            elif not any(folds(step) and step.op not in ORDERING for step in home(call).walk()):
                yield breach(
                    call,
                    f"`{operand.brief}` is clamped at ±180°, but the globe goes on: what crosses the antimeridian sticks to it.",
                    fix="Wrap the longitude into [-180, 180), or split a box that crosses.",
                )


def _pads_a_box(moved: Node) -> bool:
    return any(end.node.left and edge_of(end.at(end.node.left)) for end in ends(Value(moved)))


@region_check("unwrapped-bearing", Kind.BINARY, Kind.ASSIGN, Kind.CALL, once=True)
def unwrapped_bearing(node: Node, shape: Shape) -> Iterator[Assessment]:
    operation = operation_of(node)
    if not operation:
        return
    if operation.name == "atan2":
        yield from _from_atan2(node)
    elif operation.name in ("+", "-") and _is_turned(operation.operands, node):
        if found := fold_after(node):
            yield closed(node, "wrapped-angle", "The bearing is folded afterwards.", found)
        elif kept := _kept_as_bearing(node):
            yield breach(
                node,
                f"`{node.brief}` can leave [0°, 360°), and is kept as a bearing without being folded back.",
                kept.fact("it is used as a bearing"),
                fix="Take the non-negative remainder by 360.",
            )


def _is_turned(operands: tuple[Node, ...], node: Node) -> bool:
    product, turn = product_of(operands[0]), product_of(operands[1])
    angle = product.angle
    if (
        not angle
        or angle.axis is not Axis.BEARING
        or angle.is_delta
        or angle.is_signed
        or angle.constant is not None
    ):
        return False
    if product.coefficient != 1 or angle.unit == RADIAN or is_whole_turn(operands[1]):
        return False
    if any(
        test.op in ORDERING and _shares_a_name(test, operands[0]) for test, _ in conditions(node)
    ):
        return False
    is_signed = bool(_SIGNED.intersection(words(name_of(operands[1]))))
    return abs(turn.number or 0) in (45, 90, 180, 270) or (is_signed and turn.number is None)


def _names_a_bearing(name: str, place: Node) -> bool:
    said = meaning(name, place)
    return bool(said and said.axis is Axis.BEARING and not said.is_delta) or name == "course"


def _kept_as_bearing(node: Node) -> Node:
    """Where a value is stored or returned under a bearing's name, and no callee may fold it."""
    kept = NOTHING
    for use in onward(node):
        parent = use.parent
        if parent.kind is Kind.CALL and use in parent.items and not operation_of(parent):
            return NOTHING
        is_field = use.kind is Kind.ASSIGN and use.left.kind is not Kind.NAME
        if is_field and _names_a_bearing(name_of(use.left), use):
            kept = kept or use
        elif parent.kind is Kind.RETURN:
            names = (use.function.name, name_of(use))
            if any(_names_a_bearing(name, use) for name in names) and not callers(use.function):
                kept = kept or parent
        elif parent.kind is not Kind.ASSIGN or parent.left.kind is not Kind.NAME:
            is_labelled = parent.kind in (Kind.PAIR, Kind.ASSIGN) or use in parent.keywords.values()
            if is_labelled and any(_names_a_bearing(n, p) for n, p in list(labels(use))[:1]):
                kept = kept or parent
    return kept


def _from_atan2(call: Node) -> Iterator[Assessment]:
    """A bearing from atan2 is negative to the west."""
    angle = product_of(call).angle
    if not angle or not angle.is_signed:
        return
    for use in _unfolded(call):
        parent = use.parent
        is_index = (
            parent.kind is Kind.INDEX
            and parent.right is use
            and use.language not in ("python", "ruby")
        )
        is_compared = parent.op in ORDERING and any(
            (product_of(s).number or 0) > 180 for s in (parent.left, parent.right)
        )
        if is_index or is_compared:
            what = "picks a sector" if is_index else "is tested against a compass angle"
            yield _negative(parent if is_index else use.parent, call, what)
            return
    if not fold_after(call) and (kept := _kept_as_bearing(call)) and _expects_a_compass(kept):
        yield _negative(
            kept if kept.end_line - kept.line < 4 else call,
            call,
            "is given out as a compass bearing",
        )


def _expects_a_compass(kept: Node) -> bool:
    is_degrees = any(
        is_near(product_of(n).coefficient, RADIAN) for n in kept.walk() if n.kind is not Kind.CONST
    )
    return is_degrees and "-180" not in kept.file.text


def _unfolded(call: Node) -> Iterator[Node]:
    """The uses that a signed bearing reaches with nothing added to make it positive."""
    stopped: list[Node] = []
    for use in onward(call):
        operation = operation_of(use)
        adds_a_turn = (
            operation
            and operation.name == "+"
            and any(
                (product_of(o).number or 0) >= 180 or (product_of(o).number in (4, 8, 16))
                for o in operation.operands
            )
        )
        is_positive = operation and (
            operation.name == "abs" or (operation.name == "%" and not keeps_the_sign(use))
        )
        is_helper = use.kind is Kind.CALL and folds(use) and not operation
        if adds_a_turn or is_positive or is_helper or is_periodic(use):
            stopped += onward(use)
        if use not in stopped and not _is_lifted(use):
            yield use


def _is_lifted(use: Node) -> bool:
    return any(
        step.op in ("+", "+=") and step.enclosing(Kind.IF, Kind.LOOP) and folds(step)
        for step in home(use).walk()
    )


def _negative(site: Node, atan2: Node, what: str) -> Assessment:
    return breach(
        site,
        f"A bearing from atan2 is negative for every westward course, but it {what} without being folded into [0°, 360°).",
        atan2.fact("atan2 gives -180° to 180°"),
        fix="Add 360 to the bearing and take the remainder by 360.",
    )
