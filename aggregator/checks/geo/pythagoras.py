"""GE-1: Pythagoras on differences of latitude and longitude."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from algoscan.aggregator.checks.base import Assessment, Outcome, breach, closed, harmless, unknown
from algoscan.aggregator.checks.geo.advice import east_west_fix
from algoscan.aggregator.checks.geo.regions import region_check, steps_before
from algoscan.aggregator.checks.geo.tolerances import limits, tiny_limit
from algoscan.core.catalogue import Shape
from algoscan.core.model import Fact
from algoscan.evidence.arithmetic import number
from algoscan.evidence.calls import callees
from algoscan.evidence.flow import results
from algoscan.evidence.geo.axes import axis_of, named_axis, pair_of
from algoscan.evidence.geo.containers import sequence
from algoscan.evidence.geo.evaluation import angle_product, product_of
from algoscan.evidence.geo.formulas import great_circle
from algoscan.evidence.geo.names import Axis, axes_in, is_near, says
from algoscan.evidence.geo.operations import operation_of
from algoscan.evidence.geo.quantities import Product, Quantity, Role, length_of, per_degree
from algoscan.evidence.geo.tracing import ends, home, onward
from algoscan.evidence.geo.wrapping import within_service_area
from algoscan.evidence.names import name_of, vocabulary, words
from algoscan.evidence.purpose import decides, mentioned
from algoscan.evidence.scopes import all_bindings, bindings
from algoscan.evidence.strings import Phrase
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Frame, Value, consumers, entered

MIN_DEGREE_LENGTH = 50  # in any unit, and however rough

_DRAWING = vocabulary(
    """animate animation curve curvature douglas duration fly perpendicular pixel px screen
    simplify zoom"""
)
_MEASURING = re.compile(r"(?i)dist|euclid|near|close|length|between|apart|gap|sep|norm|manhattan")
_COLATITUDE = re.compile(r"(?i)\b90\b|pi\W*(/ *|_)2|colat|half_?pi")
_PLANES = re.compile(r"(?i)cartesian|euclid|crs")
_STEPS = vocabulary("spacing step")
SHRINKS = "A degree of longitude shrinks with cos(latitude)"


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
    if found := flat_distance_at(node):
        yield replace(found, spanning=steps_before(found.node))
    elif node.kind is Kind.CALL and _passes_positions(node):
        yield from _in_helper(node)


def flat_distance_at(node: Node) -> Assessment | None:
    return _euclid(node, None) or _on_arrays(node, None)


def _euclid(node: Node, frame: Frame | None, site: Node = NOTHING) -> Assessment | None:
    operation = operation_of(node)
    if not operation or operation.name not in ("+", "hypot", "max"):
        return None
    if operation.name == "max" and not _is_multiplied_out(node):  # else it picks a map's zoom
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
    if len(angles) != 1 or angles[0][1] not in (1, 2):
        return None
    if not angles[0][0].is_delta and not _is_offset(operand, frame):
        return None
    if any(binding.source.right.value == 1 for binding in all_bindings(angles[0][0].source.node)):
        return None  # a counter of grid cells
    return Side(operand, product, *angles[0])


def _is_offset(side: Node, frame: Frame | None) -> bool:
    """A coordinate less some number of which nothing is known is a difference too."""
    if not frame and not says(side, r"(?i)longitude|l(on|ng)s?\d?\b|coordinates"):
        return False
    for step in (side, *steps_before(side)[:1]):
        for difference in (each for each in step.find(Kind.BINARY) if each.op == "-"):
            terms = [product_of(Value(each, frame)) for each in (difference.left, difference.right)]
            if {term.only.role for term in terms if term.only} == {Role.ANGLE, Role.OPAQUE}:
                return all(term.coefficient == 1 for term in terms)
    return False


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
    sines = [q for q, _ in east.product.having(Role.TRIGONOMETRIC) if q.axis is Axis.LAT]
    if sines and len(north.product.factors) == 1 and not _COLATITUDE.search(home(site).text):
        sine = sines[0].source.node
        fact = sine.fact(f"`{sine.brief}` scales the east-west side")
        return planar(site, "here it is scaled by the sine", fact)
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
    made = next(iter(steps_before(east.node)), east.node)
    return planar(site, fault, made.fact(f"`{made.brief}` is the east-west side"))


def planar(site: Node, fault: str, *facts: Fact) -> Assessment:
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
    is_size = _is_scaled(site)
    if not is_size and (blend := _blended(site)):
        message = "The length is in raw degrees, but whether it stands for a distance is unclear."
        return unknown(site, message, blend)
    return breach(
        site,
        f"{SHRINKS}, but {fault}. At 60° north, an east-west distance is out by a factor of two "
        "or more.",
        *facts,
        static_fact=is_size or bool(decides(site)),
        fix=east_west_fix(site),
    )


def _is_scaled(length: Node) -> bool:
    """Whether the earth's size, or a comparison with a length, makes it a size on the ground."""
    for use in onward(length):
        product = product_of(use)
        if length_of(product) or (product.angle and abs(product.coefficient) >= MIN_DEGREE_LENGTH):
            return True
    return any(length_of(product_of(limit)) for _, limit in limits(length))


def _blended(length: Node) -> Fact | None:
    """A weight, a direction or one term of a score, whose error may not matter."""
    if _PLANES.search(length.owner):
        return length.fact(f"`{length.owner}` is named as a plane")
    operands = [each for each in length.find(Kind.MEMBER) if each.parent.op == "*"]
    if len(operands) == 4 and not axes_in(length.text):
        return length.fact("its sides are another object's fields")
    third = (
        length.parent.right if length.parent.op == "+" and length.parent.left is length else None
    )
    if third and any(power == 2 for _, power in product_of(third).factors):
        return third.fact(f"`{third.brief}` is added to it")
    for use in onward(length, into_callers=False):
        if use.parent.op == "/" and use.parent.right is use:
            return use.parent.fact(f"`{use.parent.brief}` divides by it")
    return None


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
    if isinstance(call, Phrase) or operation_of(call):
        return False
    if len(call.items) not in (2, 4) and not (len(call.items) == 1 and call.receiver):
        return False
    if len(call.items) == 2 and all(map(_may_be_difference, call.items)):
        legs = [_side(item, None) for item in call.items]
        if {leg.difference.axis for leg in legs if leg} == {Axis.LAT, Axis.LON}:
            return True
    first = Value(call.items[0])
    if not _MEASURING.search(call.name):
        given = [part for item in call.items for part in _parts(item)]
        return _is_multiplied_out(call) or (
            len(given) == 4 and all(named_axis(Value(each)) for each in given)
        )
    return bool(axis_of(first) or pair_of(first) or axis_of(first.part("x")))


def _may_be_difference(argument: Node) -> bool:
    sources = [argument, *(binding.source.right for binding in bindings(argument))]
    return any(each.kind is not Kind.FUNCTION and operation_of(each) for each in sources)


def _is_multiplied_out(node: Node) -> bool:
    sides = (node.parent.left, node.parent.right) if node.parent.op == "*" else ()
    return any(per_degree(product_of(side).number or 0) for side in sides)


def _parts(position: Node) -> list[Node]:
    if position.kind is Kind.DICT:
        return [pair.right for pair in position.items]
    return sequence(position) or [position]


def _in_helper(call: Node) -> Iterator[Assessment]:
    """A plane's distance function is right in itself, and wrong to call with degrees."""
    for function in callees(call):
        frame = entered(function, call)
        for node in function.find(Kind.BINARY, Kind.CALL) if results(function) else ():
            is_spherical = any(map(great_circle, function.find(Kind.CALL)))  # a swap is GE-2's
            site = _whole(call)
            is_its_own_site = axes_in(function.text) and flat_distance_at(node)
            found = not is_its_own_site and (
                _euclid(node, frame, site) or _on_arrays(node, frame, site)
            )
            if found and not (is_spherical and found.outcome is Outcome.BREACH):
                yield found


def _on_arrays(node: Node, frame: Frame | None, site: Node = NOTHING) -> Assessment | None:
    """`norm(a - b)`, `((a - b) ** 2).sum()` and their like, on whole positions."""
    if node.kind is not Kind.CALL or node.language != "python":
        return None
    parts = [angle for value in _components(node, frame) if (angle := product_of(value).angle)]
    is_zipped = node.argument(0).kind is Kind.COMPREHENSION
    if {part.axis for part in parts if part.is_delta or is_zipped} != {Axis.LAT, Axis.LON}:
        return None
    facts = [part.why for part in parts if part.why]
    return planar(site or _whole(node), "here it counts as much as a degree of latitude", *facts)


def _components(call: Node, frame: Frame | None) -> list[Value]:
    is_function = call.receiver.name in ("np", "numpy", "linalg", "") and call.items
    inner = call.argument(0) if is_function else call.receiver
    if call.name == "abs" and inner.name == "complex":
        return [Value(item, frame) for item in inner.items]
    if call.name == "sum" and inner.kind is Kind.COMPREHENSION:
        pairs, square = inner.argument(0).right, operation_of(inner.body)
        if pairs.name != "zip" or not square or square.name != "**" or square.operands[0].op != "-":
            return []
        inner = pairs.argument(0)
    elif call.name == "sum":
        squared = [operation_of(end.node) for end in ends(Value(inner))]
        if len(squared) != 1 or not squared[0] or squared[0].name not in ("**", "square"):
            return []
        inner = squared[0].operands[0]
    elif call.name != "norm":
        return []
    return [Value(inner, frame, (position,)) for position in (0, 1)]
