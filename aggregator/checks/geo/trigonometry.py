"""GE-1: an angle that reaches trigonometry in degrees, or is converted twice."""

import math
from collections.abc import Iterator
from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, Outcome, breach, closed, unknown
from algoscan.aggregator.checks.geo.advice import cosine_at
from algoscan.aggregator.checks.geo.regions import region_check, steps_before
from algoscan.core.catalogue import Shape
from algoscan.evidence.geo.angles import AngleUnit, speaks_of_radians, unit_of_angle
from algoscan.evidence.geo.evaluation import inverted_conversion, product_of
from algoscan.evidence.geo.names import DEGREE, RADIAN, Axis, is_near
from algoscan.evidence.geo.operations import TRIGONOMETRY, operation_of
from algoscan.evidence.geo.quantities import Product, Quantity, Role, earth_unit, per_degree
from algoscan.evidence.geo.tracing import calling_frames, earlier, home
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Frame, Value

MAX_CLIMB = 2
TILE_PIXELS = 256  # a web map's metres per pixel is the equator over this
_PRESUMED = "no source of the coordinate was found to show that it is in degrees"


@region_check("angle-unit", Kind.CALL, once=True)
def angle_unit(call: Node, shape: Shape) -> list[Assessment]:
    return angle_unit_at(call)


def angle_unit_at(call: Node) -> list[Assessment]:
    operation = operation_of(call)
    if not operation or operation.name not in TRIGONOMETRY or _is_own_function(call):
        return []
    return list(_judged(call, operation.operands[0], None, MAX_CLIMB))


def _is_own_function(call: Node) -> bool:
    """A project's own `cos` may well take degrees."""
    return bool(earlier(Value(call)))


def _judged(call: Node, argument: Node, frame: Frame | None, climb: int) -> Iterator[Assessment]:
    product = product_of(Value(argument, frame))
    angle = product.only
    if not angle or angle.role not in (Role.ANGLE, Role.OPAQUE) or angle.is_sine:
        return
    own = _verdict(call, product) if angle.role is Role.ANGLE else None
    parameter = angle.source.node
    if parameter.kind is Kind.PARAMETER and climb:
        answers = {
            caller: list(_judged(call, argument, outer, climb - 1))
            for caller, outer in calling_frames(parameter, frame)
        }
        if found := _by_callers(call, parameter, answers, own):
            yield from found
            return
        if answers and own and own.unproven_link and angle.axis is Axis.BEARING:
            own = unknown(call, "The unit of the bearing that its callers give could not be read.")
    if own:
        yield own


def _by_callers(
    call: Node, parameter: Node, answers: dict[Node, list[Assessment]], own: Assessment | None
) -> list[Assessment]:
    """A helper is wrong in itself, unless it says what it takes or other callers do it right."""
    every = [(caller, each) for caller, found in answers.items() for each in found]
    wrong = [(caller, each) for caller, each in every if each.outcome is Outcome.BREACH]
    right = [each for _, each in every if each.outcome is Outcome.CLOSED]
    is_sure = own is not None and own.outcome is Outcome.BREACH and not own.unproven_link
    if not wrong:
        return right[:1] if not is_sure else []
    is_twice = "twice" in wrong[0][1].message
    says_radians = speaks_of_radians(parameter) or (own and own.outcome is Outcome.CLOSED)
    if is_sure or not (right or says_radians or is_twice):
        caller, surest = min(wrong, key=lambda pair: bool(pair[1].unproven_link))
        given = caller.fact(f"`{caller.brief}` passes the angle as it is")
        return [replace(surest, facts=(given, *surest.facts))]
    taken = call.fact(f"`{parameter.parent.name}` passes it to `{call.brief}`")
    return [
        each if each.node is not call else replace(each, node=caller, facts=(taken, *each.facts))
        for caller, each in wrong
        if not each.unproven_link
    ]


def _verdict(call: Node, product: Product) -> Assessment | None:
    angle = product.only
    assert angle
    scale = abs(product.coefficient)
    if _is_about(scale, 1 / RADIAN) and angle.unit != RADIAN:
        return closed(call, "already-radians", f"The {angle.axis} is converted to radians once.")
    if _is_about(scale, RADIAN**-2) or _is_about(scale, 1 / RADIAN):
        source = angle.source.node
        return _wrong(
            call,
            "is converted to radians twice",
            AngleUnit(DEGREE, source.fact(f"it starts as `{source.brief}`")),
        )
    if _is_about(scale, RADIAN):
        why = angle.source.node.fact(f"it starts as `{angle.source.node.brief}`")
        calls = (each for step in (call, *steps_before(call)) for each in step.find(Kind.CALL))
        helpers = (each for each in calls if (o := operation_of(each)) and o.name == "radians")
        if inverted := next(filter(None, map(inverted_conversion, helpers)), None):
            why = inverted.fact(f"`{inverted.brief}` multiplies by 180/π")
        return _wrong(call, "is converted to degrees instead", AngleUnit(DEGREE, why))
    if not _is_about(scale, 1):
        return None
    unit = unit_of_angle(angle)
    if unit and unit.degrees == RADIAN:
        return closed(call, "already-radians", f"The {angle.axis} is in radians.", unit.why)
    if unit and (
        not unit.is_presumed
        or _measures_the_earth(call)
        or _answers_in_degrees(call, angle)
        or _stands_out(call, angle)
    ):
        return _wrong(call, "is still in degrees", unit)
    if angle.axis is Axis.BEARING:
        return None
    return unknown(
        call, f"Whether the {angle.axis} in `{call.brief}` is in radians could not be read."
    )


def _is_about(scale: float, wanted: float) -> bool:
    """Formulas halve and double their angles."""
    return any(is_near(scale * times, wanted) for times in (1, 2, 0.5))


def _measures_the_earth(call: Node) -> bool:
    """Only a formula with the earth's size in it is surely about ordinary coordinates."""
    for node in home(call).find(Kind.BINARY):
        for side in (node.left, node.right) if node.op in ("*", "/") else ():
            size = abs(product_of(side).number or 0)
            radii = (size, size / 2, size / math.tau, size * TILE_PIXELS / math.tau)
            if size > 60 and (per_degree(size) or any(map(_is_earth, radii))):
                return True
    return False


def _answers_in_degrees(call: Node, angle: Quantity) -> bool:
    """A function that reads plain fields and converts only its result has forgotten its input."""
    done = {
        operation.name for node in home(call).find(Kind.CALL) if (operation := operation_of(node))
    }
    is_field = angle.source.node.kind is not Kind.PARAMETER
    return is_field and angle.is_coordinate and "degrees" in done and "radians" not in done


def _stands_out(call: Node, angle: Quantity) -> bool:
    """The same formula converts its other coordinates, which come from the same kind of place."""
    for other in call.statement.find(Kind.CALL) if angle.is_coordinate else ():
        operation = operation_of(other)
        if operation and operation.name in TRIGONOMETRY:
            product = product_of(operation.operands[0])
            if (twin := product.angle) and twin.is_coordinate:
                is_alike = twin.source.node.kind is angle.source.node.kind
                if is_alike and _is_about(abs(product.coefficient), 1 / RADIAN):
                    return True
    return False


def _is_earth(radius: float) -> bool:
    """Not WGS 84's semi-major axis in metres alone: ellipsoid formulas often take radians."""
    return bool(earth_unit(radius)) and radius != 6378137


def _wrong(call: Node, what: str, unit: AngleUnit) -> Assessment:
    return breach(
        call,
        f"`{call.name}` takes radians, but the angle in `{call.brief}` {what}, "
        "so the distance or direction comes out wrong.",
        unit.why,
        static_fact=not unit.is_presumed,
        unproven_link=_PRESUMED if unit.is_presumed else "",
        fix=f"Convert each angle to radians exactly once, as in `{cosine_at(call)}`.",
    )
