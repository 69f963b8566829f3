"""Works out the `Product` of an expression, through locals, helpers and SQL."""

import math
import re
from dataclasses import replace

from algoscan.evidence.calls import callees
from algoscan.evidence.flow import results
from algoscan.evidence.geo.axes import source_axis
from algoscan.evidence.geo.branches import taken
from algoscan.evidence.geo.documented import documented_unit
from algoscan.evidence.geo.measures import measured
from algoscan.evidence.geo.names import (
    DEGREE,
    EARTH_RADIUS,
    METRES_PER_DEGREE,
    RADIAN,
    Axis,
    angle_unit,
    is_conversion,
    is_near,
    length_unit,
    meaning,
    unit_name,
)
from algoscan.evidence.geo.operations import Operation, combine, is_fractional_part, operation_of
from algoscan.evidence.geo.quantities import (
    UNREAD,
    Product,
    Quantity,
    Role,
    earth_unit,
    length_of,
    misnamed_radius,
)
from algoscan.evidence.geo.totals import summand
from algoscan.evidence.geo.tracing import earlier, label
from algoscan.evidence.repository import remembered
from algoscan.evidence.scopes import bindings
from algoscan.evidence.strings import Phrase
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value, as_value

MAX_VISITS = 300  # for one question
MAX_DEPTH = 60
MAX_BRANCHES = 6
MAX_HINTED_BYTES = 1500

_ANGLE_HINT = re.compile(
    r"(?i:l(?:at|ong)itude|bearing|brng|heading|hdg|azimuth|course|wind_?dir|_?deg\b|west|east|south"
    r"|north|coord|\bcog\b|\.(?:get)?[xy]\b)|(?:\b|_|\bd|min|max|sw|ne)l(?:at|on|ng|ong)(?:s|min|max)?(?![a-z])"
    r"|L(?:at|on|ng|ong)s?(?![a-z])|L(?:AT|ON|NG)(?![A-Z])|atan2"
)
_LENGTH_HINT = re.compile(
    r"(?i:km|kilomet|mile|met(?:er|re)s?(?![a-z])|nautical|feet|_(?:m|mi|nm|ft)\b|dist|haversine|radius)"
    r"|[a-z](?:M|Mi|Nm|Ft)\b"
)

_NO_NUMBERS = (Kind.DICT, Kind.FUNCTION, Kind.TEMPLATE)
_CONSTANTS = {
    **dict.fromkeys(("pi", "m_pi"), math.pi),
    **dict.fromkeys(("tau", "two_pi"), math.tau),
    **dict.fromkeys(("m_pi_2", "frac_pi_2"), math.pi / 2),
    **dict.fromkeys(("deg2rad", "deg_to_rad", "degree", "d2r"), 1 / RADIAN),
    **dict.fromkeys(("rad2deg", "rad_to_deg", "r2d"), RADIAN),
    "deg_to_km": METRES_PER_DEGREE / 1000,
    "km_to_deg": 1000 / METRES_PER_DEGREE,
}
_TO_RADIANS = re.compile(
    r"(?i)radians|to_?rad|deg_?2_?rad|\brad\b|pi\W*/\s*180|180\W*\*\s*[\w.:]*pi"
)


def product_of(source: Node | Value) -> Product:
    return _product_of(as_value(source))


@remembered(Product(math.nan))
def _product_of(value: Value) -> Product:
    return _Evaluation().read(value)


def angle_product(source: Node | Value) -> Product:
    """The product, when a look at the nearby text shows that it may hold an angle."""
    return _if_mentioned(as_value(source), _ANGLE_HINT)


def length_product(source: Node | Value) -> Product:
    return _if_mentioned(as_value(source), _LENGTH_HINT)


def _if_mentioned(value: Value, hint: re.Pattern[str]) -> Product:
    """Most arithmetic is about something else, and following it would parse other files."""
    if value.node.kind in _NO_NUMBERS:
        return _opaque(value)
    is_wanted = value.frame or isinstance(value.node, Phrase) or _mentions(value.node, hint)
    return product_of(value) if is_wanted else _opaque(value)


def _mentions(node: Node, hint: re.Pattern[str], depth: int = 3) -> bool:
    if not node or node.end - node.start > MAX_HINTED_BYTES:
        return False
    if hint.search(node.text):
        return True
    names = (
        [name for name in node.find(Kind.NAME) if name.parent.name != name.name] if depth else []
    )
    made = (binding.source for name in names[:6] for binding in bindings(name)[:4])
    # A callback's parameter comes from the collection that it is called for.
    sources = (each.right or each.parent.parent.receiver for each in made)
    return any(_mentions(source, hint, depth - 1) for source in sources)


def _opaque(value: Value) -> Product:
    return Product.of(Quantity(Role.OPAQUE, value))


def _unread(value: Value) -> Product:
    """Something stands behind this value, and it may well be a conversion."""
    return Product.of(Quantity(Role.OPAQUE, value, unit=UNREAD))


class _Evaluation:
    def __init__(self) -> None:
        self.known: dict[Value, Product] = {}
        self.depth = 0

    def read(self, value: Value) -> Product:
        if value not in self.known:
            self.known[value] = _unread(value)  # what a cycle sees
            if value and len(self.known) < MAX_VISITS and self.depth < MAX_DEPTH:
                self.depth += 1
                self.known[value] = _named(value, self.unnamed(value))
                self.depth -= 1
        return self.known[value]

    def unnamed(self, value: Value) -> Product:
        node = value.node
        if node.kind is Kind.CONST:
            is_number = type(node.value) in (int, float) and abs(node.value) < 1e30
            if is_number and not earth_unit(node.value) and (said := _documented(value)):
                return said.with_only(constant=float(node.value))
            return Product(float(node.value)) if is_number else _opaque(value)
        if is_fractional_part(node):
            return _unread(value)
        if not value.path and (part := summand(value)) and length_of(total := self.read(part)):
            return total
        operation = operation_of(node)
        if operation and (not value.path or operation.is_elementwise):
            return self._computed(value, operation)
        if found := measured(value):
            is_degrees = found.role is Role.ARC and found.unit == DEGREE
            return (
                Product.of(replace(found, unit=RADIAN), RADIAN) if is_degrees else Product.of(found)
            )
        if series := _differenced(node):
            steps = self.read(replace(value, node=series))
            return steps.with_only(is_delta=True) if steps.angle else _opaque(value)
        before = earlier(value) if len(value.path) < 5 else []
        if before:
            return self._merged(value, before)
        is_constant = not value.path and not node.items and node.kind is not Kind.PARAMETER
        if is_constant and node.name.lower() in _CONSTANTS and node.name != "degree":
            return Product(_CONSTANTS[node.name.lower()])
        if value.path and _TO_RADIANS.search(node.text):  # `map(radians, [lat, lon])`
            return Product.of(Quantity(Role.OPAQUE, value), 1 / RADIAN)
        return (not value.path and _documented(value)) or _by_axis(value)

    def _computed(self, value: Value, operation: Operation) -> Product:
        operands = [self.read(replace(value, node=each)) for each in operation.operands]
        if operation.name == "radians" and inverted_conversion(value.node):
            return operands[0] * Product(RADIAN)
        return combine(operation.name, operands, value) or _unread(value)

    def _merged(self, value: Value, before: list[Value]) -> Product:
        """What every path agrees on. A missing value, or a zero to start from, says nothing."""
        before = taken(before)
        given = [e for e in before if e.node.kind is not Kind.CONST or e.node.value] or before
        if len(given) > MAX_BRANCHES:
            return _unread(value)
        read = [self.read(each) for each in given]
        if any(each.having(Role.TRIGONOMETRIC) for each in read):  # a cosine that is kept within ±1
            read = [each for each in read if each.number not in (1, -1)]
        first, *others = read
        if all(_is_alike(first, other) for other in others):
            return first
        angle = first.angle
        if angle and all(other.angle and _kind(other.angle) == _kind(angle) for other in others):
            return Product.of(replace(angle, source=value, unit=UNREAD, constant=None))
        return _unread(value)


@remembered(NOTHING)
def inverted_conversion(call: Node) -> Node:
    """The result of a project's `toRadians` that multiplies by 180/π."""
    made = [result for function in callees(call) for result in results(function)]
    product = product_of(made[0]) if len(made) == 1 else Product()
    return made[0] if product.only and is_near(product.coefficient, RADIAN) else NOTHING


def _differenced(node: Node) -> Node:
    """The series in `lats.diff()` or `np.diff(lats)`."""
    if node.kind is not Kind.CALL or node.name != "diff" or node.language != "python":
        return NOTHING
    return node.argument(0) if node.receiver.name in ("np", "numpy") else node.receiver


def _documented(value: Value) -> Product | None:
    said = None if isinstance(value.node, Phrase) else documented_unit(value.node)
    if not said:
        return None
    return Product.of(Quantity(Role.LENGTH, value, unit=said[0], why=said[1], is_documented=True))


def _kind(quantity: Quantity) -> tuple[object, ...]:
    return quantity.role, quantity.axis, quantity.is_delta


def _is_alike(a: Product, b: Product) -> bool:
    def outline(product: Product) -> list[object]:
        return [(_kind(q), q.unit, q.is_signed, q.constant, power) for q, power in product.factors]

    return is_near(a.coefficient, abs(b.coefficient), 1e-9) and outline(a) == outline(b)


def _by_axis(value: Value) -> Product:
    """An item of a position, or a geometry's x."""
    if not value.path and value.node.name.lower() not in ("x", "y", "getx", "gety", "st_x", "st_y"):
        return _opaque(value)
    reading = source_axis(value)
    if not reading or reading.is_planar:
        return _opaque(value)
    unit = None if reading.is_named or reading.is_hint else 1.0
    return Product.of(Quantity(Role.ANGLE, value, reading.axis, unit, why=reading.fact))


def _named(value: Value, found: Product) -> Product:
    """Let a name say what the arithmetic behind it could not."""
    node = value.node
    name = node.string if node.string and not value.path else label(value)
    if not name or (node.kind is Kind.CALL and operation_of(node)):
        return found
    if node.kind is Kind.CALL and node.items and is_conversion(name):
        return found
    if (unit := length_unit(name)) and node.kind is not Kind.CONST:
        return _as_length(value, name, unit, found)
    if meaning(name, node):
        return _as_angle(value, name, found)
    only = found.only
    if only and only.role is Role.OPAQUE and found.coefficient == 1 and angle_unit(name):
        return found.with_only(unit=angle_unit(name), why=node.fact(f"`{name}` names its unit"))
    return found


def _as_length(value: Value, name: str, unit: float, found: Product) -> Product:
    if (
        found.number is not None
        and earth_unit(found.number)
        and re.search(r"(?i)earth|^r(adius)?_?(km|m|mi)", name)
    ):
        # A constant that belies its name is reported where it is used, and nowhere beyond.
        return Product(EARTH_RADIUS / unit) if misnamed_radius(name, found.number) else found
    if found.number is not None and is_near(found.number, unit, 0.001) and unit != 1:
        return found  # `NAUTICAL_MILE = 1852` is a factor
    known = length_of(found)
    if known and is_near(known.unit, unit) and not known.is_documented:
        return found
    sphere = earth_unit(found.coefficient) if found.factors else None
    if sphere and not is_near(sphere, unit):
        return _unread(value)  # the earth's radius belies the name, so its uses are not judged
    return found if found.is_geographic and not known else _length(value, name, unit, found)


def _length(value: Value, name: str, unit: float, found: Product) -> Product:
    why = value.node.fact(f"`{name}` is in {unit_name(unit)}")
    constant = found.only.constant if found.only and found.coefficient == 1 else found.number
    return Product.of(Quantity(Role.LENGTH, value, unit=unit, constant=constant, why=why))


def _as_angle(value: Value, name: str, found: Product) -> Product:
    said = meaning(name, value.node)
    assert said
    only = found.only
    if only and only.role is Role.ANGLE:
        is_vague = said.is_compass_point or only.is_delta or only.axis is said.axis
        return found if is_vague else found.with_only(axis=said.axis)
    if found.having(Role.COSINE) and [q.axis for q, _ in found.having(Role.ANGLE)] == [said.axis]:
        return found  # still called a longitude, but scaled for the latitude
    is_converted = only and only.role is Role.OPAQUE and is_near(found.coefficient, 1 / RADIAN)
    if said.is_delta and not is_converted and (not only or found.coefficient != 1):
        return found
    if (
        said.is_compass_point
        and found.number is None
        and (not only or only.role is not Role.OPAQUE)
    ):
        return found
    why = value.node.fact(f"`{name}` is a {said.axis}")
    angle = Quantity(Role.ANGLE, value, said.axis, said.unit, said.is_delta, why=why)
    if found.number is not None:
        unit = 1.0 if abs(found.number) > math.tau else said.unit or UNREAD
        return Product.of(replace(angle, constant=found.number, unit=unit))
    if only and only.role is Role.ARC:
        is_signed = said.axis is Axis.BEARING and only.is_signed
        return Product.of(replace(angle, unit=RADIAN, is_signed=is_signed), found.coefficient)
    if only and only.role is Role.OPAQUE:
        if is_near(found.coefficient, RADIAN):
            return Product.of(replace(angle, unit=RADIAN), found.coefficient)
        if is_near(found.coefficient, 1 / RADIAN):
            return Product.of(replace(angle, source=only.source, unit=only.unit), found.coefficient)
        if found.coefficient == 1:
            return Product.of(replace(angle, source=only.source, unit=said.unit or only.unit))
    # Some computation stands behind the name, so the unit is anybody's guess.
    return Product.of(replace(angle, unit=said.unit or UNREAD))
