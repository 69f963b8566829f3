"""GE-1: a distance that meets a price, a speed or the earth's radius in another unit."""

import re
from collections.abc import Iterator
from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment
from algoscan.aggregator.checks.geo.lengths import mismatch
from algoscan.aggregator.checks.geo.regions import region_check
from algoscan.core.catalogue import Shape
from algoscan.evidence.geo.evaluation import product_of
from algoscan.evidence.geo.names import EARTH_RADIUS, METRES, unit_name, unit_of_word
from algoscan.evidence.geo.operations import operation_of
from algoscan.evidence.geo.quantities import Length, Product, earth_unit, length_of, misnamed_radius
from algoscan.evidence.geo.tracing import label, onward, plain
from algoscan.evidence.names import words
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value, origin

MINUTES = 60

_SPEEDS = {
    **dict.fromkeys(("kmh", "kph", "kmph"), METRES["kilometres"]),
    "mph": METRES["miles"],
    "mps": METRES["metres"],
}


@region_check("length-rate", Kind.BINARY, Kind.CALL)
def length_rate(node: Node, shape: Shape) -> Iterator[Assessment]:
    outer = node.parent.parent if node.parent.kind is Kind.MEMBER else node.parent
    if not _is_product(node) or _is_product(outer):
        return
    factors = list(_factors(node, 1))
    for rate, power in factors:
        yield from _misnamed(node, rate)
        if not (unit := _unit_of_rate(rate, power)):
            continue
        rest = Product()
        for other, exponent in factors:
            rest *= product_of(other).raised(exponent) if other is not rate else Product()
        given = length_of(rest)
        if not given and power < 0:  # hours that are turned into minutes
            given = length_of(rest * Product(1 / MINUTES))
        wanted = Length(unit, rate.fact(f"`{rate.brief}` counts in {unit_name(unit)}"))
        is_other = given and unit_name(given.unit) and not given.agrees_with(wanted)
        if given and is_other and not _is_rescaled(node) and not _is_cap(node):
            verb = "multiplied" if power > 0 else "divided"
            message = (
                f"A distance in {given.name} is {verb} by `{rate.brief}`, which counts in "
                f"{wanted.name}."
            )
            yield mismatch(node, message, given, wanted)


def _misnamed(site: Node, factor: Node) -> Iterator[Assessment]:
    if "earth" not in factor.name.lower():
        return
    constant = origin(factor).node
    if units := misnamed_radius(factor.name, product_of(constant).number or 0):
        given = Length(units[0], constant.fact(f"this is the radius in {unit_name(units[0])}"))
        wanted = Length(units[1], factor.fact(f"`{factor.name}` names {unit_name(units[1])}"))
        message = f"`{factor.name}` holds the earth's radius in {given.name}."
        fix = f"Give it the radius in {wanted.name}, {EARTH_RADIUS / wanted.unit:,.0f}."
        yield replace(mismatch(site, message, given, wanted), fix=fix)


def _is_product(node: Node) -> bool:
    operation = operation_of(node) if node.kind is not Kind.ASSIGN else None
    return operation is not None and operation.name in ("*", "/")


def _factors(node: Node, power: int) -> Iterator[tuple[Node, int]]:
    if (operation := operation_of(node)) and operation.name in ("*", "/"):
        left, right = operation.operands
        yield from _factors(left, power)
        yield from _factors(right, power if operation.name == "*" else -power)
    else:
        yield node, power


def _unit_of_rate(rate: Node, power: int) -> float | None:
    """What `pricePerKm` multiplies, and what `speedKmh` or the earth's radius divides."""
    said = words(label(Value(plain(rate))))
    if power > 0:
        is_conversion = any(unit_of_word(word) for word in said[:-2]) or re.search(
            r"deg|rad|lat|lon|lng|pixel|px|unit", "".join(said[:-2])
        )
        is_rate = said[-2:-1] == ("per",) and said[-1] != "m" and not is_conversion
        return unit_of_word(said[-1]) if is_rate else None
    if said and said[-1] in _SPEEDS and not {"to", "per"} & set(said):
        return _SPEEDS[said[-1]]
    return earth_unit(product_of(rate).number or 0)


def _is_cap(radius: Node) -> bool:
    """MongoDB's `$centerSphere` is judged where it is written."""
    return any("centerSphere" in use.parent.left.text for use in onward(radius))


def _is_rescaled(result: Node) -> bool:
    """A later constant may be the conversion."""
    for use in list(onward(result))[1:]:
        operation = operation_of(use)
        for operand in operation.operands if operation and operation.name in ("*", "/") else ():
            scale = product_of(operand).number
            if (
                scale is not None
                and scale not in (2, MINUTES, 100, 180)
                and not 3.14 < scale < 3.15
            ):
                return True
    return False
