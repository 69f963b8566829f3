"""GE-1: hand-written geometry that forgets how a degree of longitude shrinks towards the poles."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from algoscan.aggregator.checks.base import Assessment, Outcome, breach, closed, harmless, unknown
from algoscan.aggregator.checks.geo.regions import region_check
from algoscan.aggregator.checks.geo.tolerances import tiny_limit
from algoscan.core.catalogue import Shape
from algoscan.core.model import Fact
from algoscan.evidence.arithmetic import number
from algoscan.evidence.calls import callees
from algoscan.evidence.flow import results
from algoscan.evidence.geo.axes import axis_of, pair_of
from algoscan.evidence.geo.evaluation import angle_product, product_of
from algoscan.evidence.geo.names import Axis, is_near, meaning
from algoscan.evidence.geo.operations import operation_of
from algoscan.evidence.geo.quantities import Product, Quantity, Role, length_of, per_degree
from algoscan.evidence.geo.tracing import ends, home, onward, plain, trail
from algoscan.evidence.geo.wrapping import ORDERING, within_service_area
from algoscan.evidence.names import name_of, vocabulary, words
from algoscan.evidence.purpose import mentioned
from algoscan.evidence.strings import Phrase
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Frame, Value, consumers, entered

_DRAWING = vocabulary(
    """animate animation curve curvature douglas duration fly perpendicular pixel px screen
    simplify zoom"""
)
_STEPS = vocabulary("spacing step")
_SHRINKS = "A degree of longitude shrinks with cos(latitude)"


@dataclass(frozen=True)
class Side:
    """One leg of a right triangle on the map."""

    node: Node
    product: Product
    difference: Quantity
    power: float

    @property
    def cosines(self) -> float:
        return self.product.cosine_power() / self.power


@region_check("flat-distance", Kind.BINARY, Kind.CALL, once=True)
def flat_distance(node: Node, shape: Shape) -> Iterator[Assessment]:
    if found := _euclid(node, None) or _on_arrays(node):
        yield found
    elif node.kind is Kind.CALL and _passes_positions(node):
        yield from _in_helper(node)


def _euclid(node: Node, frame: Frame | None, site: Node = NOTHING) -> Assessment | None:
    operation = operation_of(node)
    if not operation or operation.name not in ("+", "hypot"):
        return None
    sides = {}
    for operand in operation.operands:
        side = _side(operand, frame)
        if not side:
            return None
        sides[side.difference.axis] = side
    if set(sides) != {Axis.LAT, Axis.LON} or sides[Axis.LAT].power != sides[Axis.LON].power:
        return None
    north, east = sides[Axis.LAT], sides[Axis.LON]
    is_length = (
        operation.name == "hypot"
        or north.power == 2
        or all(_is_size(s.node, frame) for s in sides.values())
    )
    return _triangle(site or _whole(node), north, east) if is_length else None


def _side(operand: Node, frame: Frame | None) -> Side | None:
    if operand.kind is Kind.CONST:
        return None
    product = angle_product(Value(operand, frame))
    angles = product.having(Role.ANGLE)
    if len(angles) != 1 or not angles[0][0].is_delta or angles[0][1] not in (1, 2):
        return None
    return Side(operand, product, *angles[0])


def _is_size(node: Node, frame: Frame | None) -> bool:
    return any(
        (o := operation_of(end.node)) and o.name == "abs" for end in ends(Value(node, frame))
    )


def _whole(node: Node) -> Node:
    outer = node.parent.parent if node.parent.kind is Kind.MEMBER else node.parent
    operation = operation_of(outer)
    return outer if operation and operation.name == "sqrt" else node


def _triangle(site: Node, north: Side, east: Side) -> Assessment | None:
    others = (Role.OPAQUE, Role.TRIGONOMETRIC, Role.LENGTH)
    if north.difference.is_sine != east.difference.is_sine:
        return None
    if north.product.having(*others) != east.product.having(*others) and not north.cosines:
        return None
    if east.product.cosine_power(Axis.LON):
        fault = "here it is scaled by the cosine of a longitude"
    elif north.cosines and not east.cosines:
        fault = "here the cosine scales the north-south side instead"
    elif east.cosines < 0:
        fault = "here the east-west side is divided by the cosine rather than multiplied"
    elif east.cosines:
        return closed(site, "§26", "The east-west side is scaled for the latitude.")
    elif not is_near(east.product.coefficient, abs(north.product.coefficient), 0.03):
        if area := within_service_area(site):
            return closed(site, "§26", "The east-west side is scaled for one region.", area)
        return unknown(
            site,
            "The east-west side is scaled for one latitude. Whether the points keep near it "
            "could not be read.",
        )
    else:
        fault = "here it counts as much as a degree of latitude"
    return _planar(site, fault, east.node.fact(f"`{east.node.brief}` is the east-west side"))


def _planar(site: Node, fault: str, *facts: Fact) -> Assessment:
    if limit := tiny_limit(site):
        return closed(
            site,
            "tiny-tolerance-box",
            "The distance only tells whether two points coincide.",
            limit,
        )
    if drawing := mentioned(site, _DRAWING):
        return harmless(
            site, "The distance is in raw degrees, but it only shapes a drawing.", drawing
        )
    if stepping := _counts_steps(site):
        return harmless(
            site, "The distance is in raw degrees, but it only spaces points on a line.", stepping
        )
    return breach(
        site,
        f"{_SHRINKS}, but {fault}. At 60° north, an east-west distance is out by a factor of two "
        "or more.",
        *facts,
        static_fact=True,
    )


def _counts_steps(length: Node) -> Fact | None:
    """Where a length's only use is to be divided by a step that is in degrees too."""
    divisions = [use.parent for use in consumers(length) or [length]]
    for division in divisions:
        is_step = _STEPS.intersection(words(name_of(division.right))[-1:])
        if (
            division.op not in ("/", "//")
            or not is_step
            or not 0 < (number(division.right) or 0) < 1
        ):
            return None
    return divisions[0].fact(f"`{divisions[0].brief}` counts the steps")


def _passes_positions(call: Node) -> bool:
    if isinstance(call, Phrase) or len(call.items) not in (2, 4) or operation_of(call):
        return False
    legs = [_side(item, None) for item in call.items]
    if {leg.difference.axis for leg in legs if leg} == {Axis.LAT, Axis.LON}:
        return True
    if not re.search(r"(?i)dist|euclid|near|close|length|between|apart|gap|sep|norm", call.name):
        return False
    first = Value(call.items[0])
    return bool(axis_of(first) or pair_of(first) or axis_of(first.part("x")))


def _in_helper(call: Node) -> Iterator[Assessment]:
    """A plane's distance function is right in itself, and wrong to call with degrees."""
    for function in callees(call):
        frame = entered(function, call)
        for node in function.find(Kind.BINARY, Kind.CALL) if results(function) else ():
            if not _euclid(node, None) and (found := _euclid(node, frame, _whole(call))):
                yield found


def _on_arrays(node: Node) -> Assessment | None:
    """`norm(a - b)` and `((a - b) ** 2).sum()`, on whole positions."""
    if node.kind is not Kind.CALL or node.name not in ("norm", "sum") or node.language != "python":
        return None
    inner = (
        node.argument(0)
        if node.receiver.name in ("np", "numpy", "linalg", "") and node.items
        else node.receiver
    )
    if node.name == "sum":
        squared = [operation_of(end.node) for end in ends(Value(inner))]
        if len(squared) != 1 or not squared[0] or squared[0].name not in ("**", "square"):
            return None
        inner = squared[0].operands[0]
    parts = [product_of(Value(inner, None, (position,))).angle for position in (0, 1)]
    if {part.axis for part in parts if part and part.is_delta} != {Axis.LAT, Axis.LON}:
        return None
    facts = [part.why for part in parts if part and part.why]
    return _planar(_whole(node), "here it counts as much as a degree of latitude", *facts)


@region_check("longitude-scale", Kind.BINARY, Kind.ASSIGN, Kind.PAIR, once=True)
def longitude_scale(node: Node, shape: Shape) -> Iterator[Assessment]:
    """A length that is turned into degrees of longitude, or the other way round."""
    for axis, reach in _reaches(node):
        found = _judge_reach(node, axis, reach)
        if found and (node.kind is Kind.BINARY or operation_of(node) or _is_last_word(node)):
            yield found
    if node.kind is Kind.BINARY and node.op == "*" and (found := _east_west_length(node)):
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
    return not any(
        product_of(use).having(Role.COSINE, Role.TRIGONOMETRIC)
        for use in list(onward(binding.right))[1:]
        if use.op in ("/", "/=", "*", "*=")
    )


def is_misscaled(use: Node, reach: Node) -> bool:
    """Whether a reach in longitude is wrong everywhere, which leaves GE-3 nothing to add."""
    found = _judge_reach(use, Axis.LON, reach)
    return found is not None and found.outcome is Outcome.BREACH


def _judge_reach(use: Node, axis: Axis, reach: Node) -> Assessment | None:
    product = product_of(reach)
    rest = [(q, power) for q, power in product.factors if q.role is not Role.COSINE]
    length = length_of(product)
    if (
        length
        and not product.is_geographic
        and is_near(product.coefficient, 1)
        and use.op in ("+", "-", "+=", "-=")
    ):
        message = (
            f"`{reach.brief}` is in {length.name}, but it is added to a {axis}, which is in "
            "degrees."
        )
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
            "Divide the distance by the length of a degree, and for the longitude by "
            "cos(latitude) too."
        ),
    )


def _reach_fault(axis: Axis, product: Product, unit: str, distance: Quantity) -> str:
    cosines = product.cosine_power()
    given = length_of(Product.of(distance))
    if given and given.name != unit:
        return f"A distance in {given.name} is divided by the length of a degree in {unit}."
    if product.cosine_power(Axis.LON):
        return f"{_SHRINKS}, but this reach is scaled by the cosine of a longitude."
    if axis is Axis.LAT:
        return (
            f"{_SHRINKS} and a degree of latitude does not, but this north-south reach is scaled "
            "by it."
            if cosines
            else ""
        )
    if cosines > 0:
        return (
            f"{_SHRINKS}, so a reach must be divided by the cosine. Multiplying makes the area "
            "far too narrow."
        )
    return (
        ""
        if cosines
        else (
            f"{_SHRINKS}, but this reach takes it to be as long as at the equator, so the area "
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
        if (
            operation
            and operation.name in ("*", "/", "**", "hypot", "square", "atan2")
            and (operation.name != "/" and product_of(use).factors != product.factors)
        ):
            return None
    return _planar(node, "this difference is scaled as if it lay on the equator")
