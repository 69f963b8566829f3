"""GE-1: a spherical formula that does not give the distance, or the bearing, when it is run."""

from collections.abc import Iterator
from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, Outcome, breach
from algoscan.aggregator.checks.ge1.angle_unit import angle_unit_at
from algoscan.aggregator.checks.ge1.flat_distance import flat_distance_at
from algoscan.aggregator.checks.regions import region_check
from algoscan.core.catalogue import Shape
from algoscan.evidence.domains.geo.carrying import home, uses_of
from algoscan.evidence.domains.geo.formulas import FAR, NEAR, Formula, great_circle
from algoscan.evidence.domains.geo.names import Axis
from algoscan.evidence.domains.geo.operations import ARCS, does
from algoscan.evidence.domains.geo.quantities import length_in
from algoscan.evidence.domains.geo.regions import steps_before
from algoscan.evidence.domains.geo.turning import angle_named
from algoscan.evidence.domains.geo.units import product_of
from algoscan.evidence.flow import origin
from algoscan.evidence.signals import context, is_named
from algoscan.evidence.syntax import Kind, Node

_FIX = "Use 2·R·asin(√(sin²(Δlat/2) + cos(lat₁)·cos(lat₂)·sin²(Δlon/2))), on radians."
_BEARING = "Use atan2(sin Δlon·cos lat₂, cos lat₁·sin lat₂ - sin lat₁·cos lat₂·cos Δlon)."


@region_check("great-circle", Kind.CALL, once=True)
def great_circle_formula(call: Node, shape: Shape) -> Iterator[Assessment]:
    formula = great_circle(call)
    if not formula or not formula.readings:
        return
    if product_of(call).angle:
        if _is_a_course(call) and not formula.gives_bearing() and not _has_plainer_fault(call):
            message = "Run on samples, this formula does not give the great circle's bearing."
            yield _at_its_steps(breach(call, message, static_fact=True, fix=_BEARING))
        return
    # Only a haversine takes the arc of a root. Any other must be scaled or named as a distance.
    is_haversine = does(origin(does(call, *ARCS)[0]).node, "sqrt") and not does(call, "acos")
    scaled = (product_of(use) for use in uses_of(call) if does(use, "*"))
    lengths = (each for each in scaled if each.only and each.only.source.node is call)
    is_called_so = does(call, "acos") and is_named(call.function, "reach")
    is_distance = is_haversine or is_called_so or any(map(length_in, lengths))
    if is_distance and not formula.is_right(NEAR + FAR) and not _has_plainer_fault(call):
        yield _wrong(call, formula)


def _is_a_course(call: Node) -> bool:
    """A midpoint has such an arc too, and a rhumb line's or a flat map's bearing has no sine."""
    is_spherical = any(q.is_sine for q, _ in product_of(does(call, *ARCS)[0]).factors)
    names = (name for name, _ in context(call))
    return is_spherical and any(angle_named(name, call) is Axis.BEARING for name in names)


def _has_plainer_fault(call: Node) -> bool:
    """A missing conversion or cosine has a message of its own, and a crossed difference a class."""
    for node in home(call).find(Kind.CALL, Kind.BINARY):
        found = [*angle_unit_at(node), flat_distance_at(node)]
        if any(each and each.outcome is Outcome.BREACH for each in found):
            return True
        sides = [product_of(side).angle for side in (node.left, node.right) if node.op == "-"]
        if len({side.axis for side in sides if side}) == 2:
            return True
    return False


def _wrong(call: Node, formula: Formula) -> Assessment:
    link = ""
    if formula.roles:
        fault = "it takes the cosines of the longitudes, where those of the latitudes belong"
    elif formula.is_right(NEAR):
        fault = "it is right for points 50 km apart, and wrong between continents"
        link = "the points may always be close together"
    else:
        fault = "it is wrong even for points 50 km apart"
    message = f"Run on samples, this formula does not give the great-circle distance: {fault}."
    return _at_its_steps(breach(call, message, static_fact=not link, unproven_link=link, fix=_FIX))


def _at_its_steps(found: Assessment) -> Assessment:
    steps = steps_before(found.node)
    facts = (step.fact(f"it is built on `{step.brief}`") for step in steps[:1])
    return replace(found, facts=tuple(facts), spanning=steps)
