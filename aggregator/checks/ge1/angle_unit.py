"""GE-1: an angle that reaches trigonometry in degrees, or is converted twice."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, Outcome, breach, closed, unknown
from algoscan.aggregator.checks.regions import region_check
from algoscan.core.catalogue import Shape
from algoscan.core.model import Premise
from algoscan.evidence.domains.geo.angles import AngleUnit, speaks_of_radians, unit_of_angle
from algoscan.evidence.domains.geo.carrying import gaps_behind, home
from algoscan.evidence.domains.geo.names import DEGREE, RADIAN, is_near
from algoscan.evidence.domains.geo.operations import TRIGONOMETRY, does, unconverted
from algoscan.evidence.domains.geo.quantities import Product, Quantity, earth_unit, per_degree
from algoscan.evidence.domains.geo.units import product_of, products_of
from algoscan.evidence.domains.geo.wording import code_has
from algoscan.evidence.flow import Value, trail
from algoscan.evidence.program.calls import callees
from algoscan.evidence.program.control import results
from algoscan.evidence.program.names import field_read, spellings
from algoscan.evidence.repository import repository_of
from algoscan.evidence.syntax import NOTHING, Kind, Node

TILE_PIXELS = 256  # a web map's metres per pixel is the equator over this
_CONVERTING = r"(?i)radians?\(|to_?rad|deg2rad|rad2deg|/ ?180"
_PRESUMED = "no source of the coordinate was found to show that it is in degrees"


@region_check("angle-unit", Kind.CALL, once=True)
def trigonometry(call: Node, shape: Shape) -> list[Assessment]:
    return angle_unit_at(call)


def angle_unit_at(call: Node) -> list[Assessment]:
    operands = does(call, *TRIGONOMETRY)
    if not operands or any(results(function) for function in callees(call)):
        return []  # a project's own `cos` may well take degrees
    paths = products_of(operands[0])
    own = _on_paths(call, paths)
    sources = [angle.source.node for each in paths if (angle := each.angle or each.opaque)]
    parameter = next((each for each in sources if each.kind is Kind.PARAMETER), NOTHING)
    is_field = any(each.kind is Kind.NAME or field_read(each)[0] for each in sources)
    if _may_differ_by_caller(parameter, own) if parameter else is_field and not own:
        climbed = products_of(operands[0], from_callers=True)
        own = own if parameter else _on_paths(call, climbed)
        answers = [(p.call, found) for p in climbed if p.call and (found := _verdict(call, p))]
        if found_there := _by_callers(call, parameter or call, answers, own):
            return found_there
    if not own or own.outcome is Outcome.UNKNOWN:
        unscaled = (n for n in _as_they_are(operands[0]) if product_of(n).coefficient == 1)
        parts = set(map(_part, unscaled)) - {None}
        own = (parts and _converted_twin(call, lambda other: _part(other) in parts)) or own
    return [own] if own else []


def _on_paths(call: Node, paths: Sequence[Product]) -> Assessment | None:
    """One path in degrees is enough, unless a test of the unit chooses between the paths."""
    verdicts = [_verdict(call, each) for each in paths]
    outcomes = {each and each.outcome for each in verdicts}
    worst = min(filter(None, verdicts), key=lambda each: each.outcome.value, default=None)
    if not worst or len(outcomes) == 1:
        return worst
    units = spellings("degrees", "radians") | {"unit", "units"}
    is_chosen = any(code_has(branch.test, units) for branch in home(call).find(Kind.IF))
    if worst.outcome is Outcome.BREACH and not is_chosen:
        return replace(worst, unproven_link=worst.unproven_link or "that path may never lead here")
    message = f"Whether every path gives `{call.brief}` radians could not be read."
    return unknown(call, message, gaps=gaps_behind(*map(Value, call.items)))


def _by_callers(
    call: Node, parameter: Node, answers: list[tuple[Node, Assessment]], own: Assessment | None
) -> list[Assessment]:
    """A helper is wrong in itself, unless it says what it takes or other callers do it right."""
    wrong = [(caller, each) for caller, each in answers if each.outcome is Outcome.BREACH]
    right = [each for _, each in answers if each.outcome is Outcome.CLOSED]
    is_sure = own is not None and own.outcome is Outcome.BREACH and not own.unproven_link
    if not wrong:
        return right[:1] if not is_sure else []
    is_twice = "twice" in wrong[0][1].message
    says_radians = speaks_of_radians(parameter) or (own and own.outcome is Outcome.CLOSED)
    if is_sure or not (right or says_radians or is_twice):
        caller, surest = min(wrong, key=lambda pair: bool(pair[1].unproven_link))
        given = caller.fact(f"`{caller.brief}` passes the angle as it is")
        return [replace(surest, facts=(given, *surest.facts))]
    taken = call.fact(f"`{call.function.name}` passes it to `{call.brief}`")
    direct = ((caller, each) for caller, each in wrong if call.function in callees(caller))
    sure = ((caller, each) for caller, each in direct if not each.unproven_link)
    return [replace(each, node=caller, facts=(taken, *each.facts)) for caller, each in sure]


def _verdict(call: Node, product: Product) -> Assessment | None:
    if not (angle := product.angle or product.opaque):
        return None
    scale, source = abs(product.coefficient), angle.source.node
    unit = unit_of_angle(angle) if product.angle and _is_about(scale, 1) else None
    if unit and unit.degrees == RADIAN:
        return closed(call, "already-radians", f"The {angle.axis} is in radians.", unit.why)
    is_usual = angle.is_coordinate or source.kind is Kind.PARAMETER  # libraries give radians too
    if unit and (not unit.is_presumed or (is_usual and _measures_the_earth(call))):
        return _wrong(call, "is still in degrees", unit)
    is_bare = angle.is_coordinate and _is_about(scale, 1) and not angle.unit
    if is_bare and (twin := _converted_twin(call, lambda other: _is_like(other, angle))):
        return twin
    if not product.angle:
        return None
    start = AngleUnit(DEGREE, source.fact(f"it starts as `{source.brief}`"))
    if _is_about(scale, 1 / RADIAN) and angle.unit != RADIAN:
        return closed(call, "already-radians", f"The {angle.axis} is converted to radians once.")
    if _is_about(scale, RADIAN**-2) or _is_about(scale, 1 / RADIAN):
        return _wrong(call, "is converted to radians twice", start)
    if _is_about(scale, RADIAN):
        return _wrong(call, "is converted to degrees instead", start)
    if not _is_about(scale, 1) or not angle.is_coordinate:
        return None
    message = f"Whether the {angle.axis} in `{call.brief}` is in radians could not be read."
    return unknown(call, message, gaps=gaps_behind(angle.source))


def _is_about(scale: float, wanted: float) -> bool:
    """Formulas halve and double their angles."""
    return any(is_near(scale * times, wanted) for times in (1, 2, 0.5))


def _measures_the_earth(call: Node) -> bool:
    """A degree's length implies degrees. So does the earth's size, unless another file converts."""
    sides = (side for node in home(call).find(Kind.BINARY) for side in does(node, "*", "/"))
    # Not WGS 84's semi-major axis alone: ellipsoid formulas often take radians.
    sizes = {abs(product_of(side).number or 0) for side in sides} - {6378137}
    shares = (1, 2, math.pi, math.tau, math.tau / TILE_PIXELS)
    if any(per_degree(size) for size in sizes if size > 60):
        return True
    is_global = any(earth_unit(size / share) for size in sizes if size > 60 for share in shares)
    converting = repository_of(call).grep(_CONVERTING, call.file.language) if is_global else ()
    return is_global and (not converting or call.file.path in converting)


def _wrong(call: Node, what: str, unit: AngleUnit) -> Assessment:
    return breach(
        call,
        f"`{call.name}` takes radians, but the angle in `{call.brief}` {what}, "
        "so the distance or direction comes out wrong.",
        unit.why,
        static_fact=not unit.is_presumed,
        unproven_link=_PRESUMED if unit.is_presumed else "",
        fix="Convert each angle to radians exactly once.",
        premise=Premise.DEGREES,
    )


def _may_differ_by_caller(parameter: Node, own: Assessment | None) -> bool:
    """A function that converts its parameter is right, unless a caller converts it too."""
    if not own or own.outcome is not Outcome.CLOSED:
        return True
    given = products_of(parameter, from_callers=True)
    return any(abs(p.coefficient) != 1 or (p.only and p.only.unit == RADIAN) for p in given)


def _converted_twin(call: Node, is_twin: Callable[[Node], object]) -> Assessment | None:
    """The function converts another coordinate, or the same part of another point."""
    for node in call.enclosing(Kind.FUNCTION).find(Kind.CALL, Kind.BINARY):
        if (other := unconverted(node)) is not node and is_twin(other):
            why = node.fact(f"`{node.brief}` converts its fellow")
            return _wrong(call, "is still in degrees", AngleUnit(DEGREE, why, is_presumed=True))
    return None


def _is_like(other: Node, angle: Quantity) -> bool:
    """Both are parameters, say. A field beside a parameter may have been converted long before."""
    twin = product_of(other).angle
    return bool(twin and twin.source.node.kind is angle.source.node.kind and not angle.source.frame)


def _as_they_are(angle: Node) -> Iterator[Node]:
    """What an angle is made of within its function, by nothing but sums and halving."""

    def terms(value: Value) -> list[Value] | None:
        node = value.node
        operands = does(node, "+", "-") or does(node, "/")[: node.right.value == 2]
        return None if node.kind is Kind.NAME or value.path else [*map(value.at, operands)]

    return (each.node for each, _ in trail(angle, via=terms) if home(each.node) is home(angle))


def _part(node: Node) -> object:
    """The field, getter or item that is read from a point."""
    return field_read(node)[1] or (node.right.value if node.kind is Kind.INDEX else None)
