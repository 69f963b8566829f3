"""Which values go round: longitudes and bearings."""

from collections.abc import Iterator

from algoscan.core.model import Basis
from algoscan.evidence.domains.geo.carrying import label, plain, sources_of
from algoscan.evidence.domains.geo.names import Axis, meaning
from algoscan.evidence.domains.geo.operations import does
from algoscan.evidence.domains.geo.quantities import Quantity, Role
from algoscan.evidence.domains.geo.units import angle_product
from algoscan.evidence.domains.geo.wording import file_has, text_has
from algoscan.evidence.flow import Value, origin
from algoscan.evidence.program.names import field_read, name_of, spellings, words
from algoscan.evidence.program.scopes import all_bindings
from algoscan.evidence.repository import remembered
from algoscan.evidence.signals import is_named, says, words_for
from algoscan.evidence.syntax import Kind, Node


@remembered(None)
def turning(value: Value) -> Quantity | None:
    """A longitude or a bearing that varies."""
    node = value.node
    if not node or (node.kind is Kind.CONST and not node.string):
        return None
    product = angle_product(value)
    if angle := product.angle:
        varies = angle.constant is None or is_mutable_field(node)
        is_turning = angle.axis is not Axis.LAT and not angle.is_delta and varies
        is_projected = spellings("projected").intersection(words(label(angle.source))[:-1])
        return angle if is_turning and not is_projected and not is_named(node, "reach") else None
    if not product.opaque:
        return None
    is_own = not value.frame and node.function
    near = (each for each in sources_of(value) if not each.frame or each.frame is value.frame)
    signs = spellings("bearing", "heading", "course", "directed")
    if is_own and not text_has(node.function.text, signs):
        return None
    for each in near:
        name = (not each.path and each.node.string) or label(each)
        if axis := _loosely_named(name, each.node):
            why = each.node.fact(f"`{name}` is a {axis}", Basis.CONVENTION)
            return Quantity(Role.ANGLE, each, axis, why=why)
    return None


def is_mutable_field(node: Node) -> bool:
    """A field that starts from a constant, and that some method sets."""
    places = [binding.source.function for binding in all_bindings(node)]
    return len(set(places)) > 1


def axis_of_turning(value: Value) -> Axis | None:
    angle = turning(value)
    return angle.axis if angle else None


def angle_named(name: str, place: Node) -> Axis | None:
    """The axis of a field, a column or a variable that holds a whole angle."""
    if said := meaning(name, place):
        return None if said.is_delta else said.axis
    return _loosely_named(name, place)


def _loosely_named(name: str, place: Node) -> Axis | None:
    """Names too vague for a check of units, but clear enough in arithmetic on a circle."""
    said = list(words(name))
    others = words_for(place, "turn") | spellings("delta") | {"max", "min"}
    if not said or " " in name or says(name, others):
        return None
    around = (*said, *words(name_of(field_read(place)[0])))
    if said[-1] in spellings("direction") and spellings("directed").intersection(around):
        return Axis.BEARING
    while len(said) > 1 and said[-1] in spellings("qualifier", "degrees"):
        said.pop()
    if said[-1] in spellings("heading"):
        return Axis.BEARING if file_has(place, spellings("steering")) else None
    is_course = said[-1] in spellings("course") - {"crs", "track"}
    navigation = spellings("navigation") - spellings("degrees") - {"360"}
    return Axis.BEARING if is_course and file_has(place, navigation) else None


def terms_of(total: Value, sign: int = 1) -> Iterator[tuple[Value, int]]:
    """The terms of a sum, each with its sign."""
    made = origin(total)
    inner, *_ = does(made.node, "round") or (plain(made.node),)
    if not made.path and inner is not made.node:
        made = total = made.at(inner)
    operands = does(made.node, "+", "-") if not made.path and made.node.kind is Kind.BINARY else ()
    if not operands or (made.node is not total.node and made.node.end > total.node.start):
        yield total, sign
        return
    yield from terms_of(made.at(operands[0]), sign)
    yield from terms_of(made.at(operands[1]), -sign if made.node.op == "-" else sign)
