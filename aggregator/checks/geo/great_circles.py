"""GE-1: a haversine or a law of cosines that does not give the distance when it is run."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from algoscan.aggregator.checks.base import Assessment, Outcome, breach
from algoscan.aggregator.checks.geo.pythagoras import flat_distance_at
from algoscan.aggregator.checks.geo.regions import region_check, steps_before
from algoscan.aggregator.checks.geo.trigonometry import angle_unit_at
from algoscan.core.catalogue import Shape
from algoscan.evidence.geo.evaluation import product_of
from algoscan.evidence.geo.formulas import FAR, NEAR, Formula, great_circle
from algoscan.evidence.geo.names import RADIAN
from algoscan.evidence.geo.operations import operation_of
from algoscan.evidence.geo.quantities import Role, earth_unit, per_degree
from algoscan.evidence.geo.sql import statement_of
from algoscan.evidence.geo.tracing import home, onward
from algoscan.evidence.strings import Phrase
from algoscan.evidence.syntax import Kind, Node

_FIX = "Use 2·R·asin(√(sin²(Δlat/2) + cos(lat₁)·cos(lat₂)·sin²(Δlon/2))), on radians."


@region_check("great-circle", Kind.CALL, once=True)
def great_circle_formula(call: Node, shape: Shape) -> Iterator[Assessment]:
    formula = great_circle(call)
    latitudes = formula.named_latitudes if formula else []
    if not formula or not latitudes:
        return
    scalings = _scalings(call)
    if share := formula.share_of_arc(latitudes, NEAR + FAR):
        if not any(earth_unit(size * share) for _, size in scalings):
            yield from islice(_misscaled(call, scalings, share), 1)
    elif any(earth_unit(size * times) for _, size in scalings for times in (0.5, 1, 2)):
        yield from [] if _has_plainer_fault(call) else [_wrong(call, formula)]


def _misscaled(arc: Node, scalings: list[tuple[Node, float]], share: float) -> Iterator[Assessment]:
    for use, size in reversed(scalings):
        radius = size * share
        faults = {
            "is half the distance: a haversine's arc must be doubled": earth_unit(radius * 2),
            "is twice the distance: this arc needs no doubling": earth_unit(radius / 2),
            "multiplies radians by the length of a degree": per_degree(radius),
            "multiplies degrees by the earth's radius": earth_unit(radius / RADIAN),
        }
        for fault in filter(faults.get, faults):
            fix = f"Multiply `{arc.brief}` by the earth's {'diameter' if share < 1 else 'radius'}."
            why = arc.fact(f"`{arc.brief}` is the arc")
            yield breach(use, f"`{use.brief}` {fault}.", why, static_fact=True, fix=fix)


def _scalings(arc: Node) -> list[tuple[Node, float]]:
    """The multiples of the arc that are large enough to be a distance."""
    products = [(use, product_of(use)) for use in onward(arc) if operation_of(use)]
    return [
        (use, abs(product.coefficient))
        for use, product in products
        if product.only and product.only.role is Role.ARC and abs(product.coefficient) > 60
    ]


def _has_plainer_fault(call: Node) -> bool:
    """A missing conversion or cosine has a message of its own, and a crossed difference a class."""
    around = statement_of(call) if isinstance(call, Phrase) else home(call)
    for node in around.find(Kind.CALL, Kind.BINARY):
        found = [*angle_unit_at(node), flat_distance_at(node)]
        if any(each and each.outcome is Outcome.BREACH for each in found):
            return True
        sides = [product_of(side).angle for side in (node.left, node.right) if node.op == "-"]
        if len({side.axis for side in sides if side}) == 2:
            return True
    return False


def _wrong(call: Node, formula: Formula) -> Assessment:
    steps = steps_before(call)
    if formula.roles:
        fault = "it takes the cosines of the longitudes, where those of the latitudes belong"
    elif formula.share_of_arc(formula.named_latitudes, NEAR):
        fault = "it is right for points 50 km apart, and wrong between continents"
    else:
        fault = "it is wrong even for points 50 km apart"
    is_sure = bool(formula.roles) or not formula.share_of_arc(formula.named_latitudes, NEAR)
    found = breach(
        call,
        f"Run on sample positions, this formula does not give the great-circle distance: {fault}.",
        *(step.fact(f"it is built on `{step.brief}`") for step in steps[:1]),
        static_fact=is_sure,
        unproven_link="" if is_sure else "the points may always be close together",
        fix=_FIX,
    )
    return replace(found, spanning=steps)
