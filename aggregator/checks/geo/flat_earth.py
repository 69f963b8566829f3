"""GE-1: a length that becomes degrees, or the reverse, with cos(latitude) missing or inverted."""

import re
from collections.abc import Iterator
from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, Outcome, breach, closed
from algoscan.aggregator.checks.geo.advice import cosine_at
from algoscan.aggregator.checks.geo.pythagoras import SHRINKS, planar
from algoscan.aggregator.checks.geo.regions import region_check
from algoscan.core.catalogue import Shape
from algoscan.evidence.geo.evaluation import angle_product, product_of
from algoscan.evidence.geo.names import Axis, is_near, meaning
from algoscan.evidence.geo.operations import operation_of
from algoscan.evidence.geo.quantities import Product, Quantity, Role, length_of, per_degree
from algoscan.evidence.geo.tracing import ends, home, onward, plain, trail
from algoscan.evidence.geo.wrapping import ORDERING
from algoscan.evidence.names import name_of
from algoscan.evidence.scopes import all_bindings
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value

_COSINE = re.compile(r"(?i)\b(cos|sin)")


@region_check("longitude-scale", Kind.BINARY, Kind.ASSIGN, Kind.PAIR, once=True)
def longitude_scale(node: Node, shape: Shape) -> Iterator[Assessment]:
    """A length that is turned into degrees of longitude, or the other way round."""
    for axis, reach in _reaches(node):
        found = _judge_reach(node, axis, reach)
        if found and (node.kind is Kind.BINARY or operation_of(node) or _is_last_word(node)):
            yield found
    if node.kind is Kind.BINARY and (found := _east_west_length(node) or _shoelace(node)):
        yield found


def _reaches(node: Node) -> Iterator[tuple[Axis, Node]]:
    """What is added to a coordinate, or is named as a coordinate's change."""
    operation = operation_of(node)
    if operation and operation.name in ("+", "-"):
        centre = angle_product(operation.operands[0])
        angle = centre.angle
        if (
            angle
            and angle.is_coordinate
            and angle.axis
            and not angle.is_delta
            and is_near(centre.coefficient, 1)
        ):
            yield angle.axis, operation.operands[1]
    elif node.op in ORDERING:
        for gap, limit in ((node.left, node.right), (node.right, node.left)):
            product = angle_product(gap)
            angle = product.angle
            if angle and angle.is_delta and angle.axis is Axis.LON and product.coefficient == 1:
                yield Axis.LON, limit
    elif node.kind is not Kind.BINARY and node.right.kind is Kind.BINARY:
        said = meaning(node.left.string or name_of(node.left), node)
        if said and said.is_delta and said.axis is Axis.LON and not said.is_compass_point:
            yield said.axis, node.right


def _is_last_word(binding: Node) -> bool:
    """Whether no later step applies the cosine."""
    updates = [each.source for each in all_bindings(binding.left) if each.is_update]
    return not any(
        product_of(use).having(Role.COSINE, Role.TRIGONOMETRIC)
        for use in (*list(onward(binding.right))[1:], *updates)
        if use.op in ("/", "/=", "*", "*=")
    )


def is_misscaled(use: Node, reach: Node) -> bool:
    """Whether a reach in longitude is wrong everywhere, which leaves GE-3 nothing to add."""
    found = _judge_reach(use, Axis.LON, reach)
    return found is not None and found.outcome is Outcome.BREACH


def _judge_reach(use: Node, axis: Axis, reach: Node) -> Assessment | None:
    product = product_of(reach)
    rest = [(q, power) for q, power in product.factors if not _is_scale(q)]
    length = length_of(product)
    if (
        length
        and not product.is_geographic
        and is_near(product.coefficient, 1)
        and use.op in ("+", "-", "+=", "-=", *ORDERING)
    ):
        met = "compared with a difference of" if use.op in ORDERING else "added to a"
        message = f"`{reach.brief}` is in {length.name}, but it is {met} {axis}, in degrees."
        return breach(
            use, message, length.why, static_fact=True, fix="Convert the distance to degrees first."
        )
    unit = per_degree(1 / product.coefficient) if product.coefficient and len(rest) == 1 else ""
    if not unit or rest[0][1] != 1 or rest[0][0].role not in (Role.LENGTH, Role.OPAQUE):
        return None
    site, other = _reach_site(use, reach)
    fault = _reach_fault(axis, product, unit, rest[0][0])
    if not fault:
        return (
            closed(site, "§26", "The reach in longitude is divided by cos(latitude).")
            if axis is Axis.LON
            else None
        )
    facts = [other.fact(f"`{other.brief}`")] if other is not site else []
    return breach(
        site,
        fault,
        *facts,
        *filter(None, [rest[0][0].why]),
        static_fact=True,
        fix=(
            "Divide the distance by the length of a degree in its own unit, and for the longitude "
            f"alone by `{cosine_at(use)}` too."
        ),
    )


def _is_scale(factor: Quantity) -> bool:
    """A latitude's cosine, or the share of a step that a bearing gives to one axis."""
    is_share = factor.role is Role.TRIGONOMETRIC and factor.axis is Axis.BEARING
    return is_share or factor.role is Role.COSINE


def _reach_fault(axis: Axis, product: Product, unit: str, distance: Quantity) -> str:
    cosines = product.cosine_power()
    given = length_of(Product.of(distance))
    if given and given.name != unit:
        return f"A distance in {given.name} is divided by the length of a degree in {unit}."
    if product.cosine_power(Axis.LON):
        return f"{SHRINKS}, but this reach is scaled by the cosine of a longitude."
    if axis is Axis.LAT:
        return (
            f"{SHRINKS} and a degree of latitude does not, but this north-south reach is scaled "
            "by it."
            if cosines
            else ""
        )
    if cosines > 0:
        return (
            f"{SHRINKS}, so a reach must be divided by the cosine. Multiplying makes the area "
            "far too narrow."
        )
    return (
        ""
        if cosines
        else (
            f"{SHRINKS}, but this reach takes it to be as long as at the equator, so the area "
            "is too narrow."
        )
    )


def _reach_site(use: Node, reach: Node) -> tuple[Node, Node]:
    """The reach's own definition when it serves one axis; else the place where it is added."""
    made = ends(Value(reach))
    if len(made) == 1 and not made[0].frame and home(made[0].node) is home(use):
        named = (
            reach.kind is Kind.BINARY
            or product_of(reach).having(Role.COSINE)
            or any(meaning(name_of(v.node), v.node) for v, _ in trail(Value(plain(reach))))
        )
        return (made[0].node, use) if named else (use, made[0].node)
    return use, made[0].node if made else use


def _east_west_length(node: Node) -> Assessment | None:
    if node.op != "*":
        return None
    product = angle_product(node)
    angle = product.angle
    if (
        not angle
        or angle.axis is not Axis.LON
        or not angle.is_delta
        or not per_degree(abs(product.coefficient))
    ):
        return None
    if re.search(r"(?i)mercator|\btan\b|equator|resolution", home(node).text):
        return None
    for use in list(onward(node))[1:]:
        operation = operation_of(use)
        if _is_flat_area(product_of(use)) and not _COSINE.search(home(use).text):
            break
        if (
            operation
            and operation.name in ("*", "/", "**", "hypot", "square", "atan2")
            and (operation.name != "/" and product_of(use).factors != product.factors)
        ):
            return None
    return planar(node, "this difference is scaled as if it lay on the equator")


def _is_flat_area(product: Product) -> bool:
    """A latitude times a longitude, and nothing else."""
    axes = [quantity.axis for quantity, power in product.factors if power == 1]
    return len(product.factors) == 2 and set(axes) == {Axis.LAT, Axis.LON}


def _shoelace(node: Node) -> Assessment | None:
    """A polygon's area in square degrees, which one constant is to turn into a size."""
    if node.op != "-" or not node.left.op == node.right.op == "*":
        return None
    if not all(_is_flat_area(angle_product(side)) for side in (node.left, node.right)):
        return None
    if _COSINE.search(home(node).text):
        return None
    for scaling in home(node).find(Kind.BINARY):
        for side in (scaling.left, scaling.right) if scaling.op == "*" else ():
            size = abs(product_of(side).number or 0)
            if side.start > node.end and (per_degree(size) or per_degree(size**0.5)):
                fault = "this area is scaled as if it lay on the equator"
                found = planar(node, fault, scaling.fact(f"`{scaling.brief}` scales it"))
                return replace(found, spanning=(scaling,))
    return None
