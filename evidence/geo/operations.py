"""Arithmetic in every language's spelling, and what it does to a `Product`."""

import math
import re
from dataclasses import dataclass, replace

from algoscan.evidence.flow import results
from algoscan.evidence.geo.names import RADIAN, Axis, is_near, says
from algoscan.evidence.geo.quantities import Product, Quantity, Role, length_of, per_degree
from algoscan.evidence.modules import qualified_name
from algoscan.evidence.strings import Phrase, is_text
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value

_OPERATORS = ("+", "-", "*", "/", "//", "%", "**")
_FUNCTIONS = {
    spelt: name
    for name, spellings in {
        "**": "pow power powi powf",
        "*": "multiply",
        "/": "divide dividedby",
        "square": "square sq sqr squared",
        "sqrt": "sqrt",
        "hypot": "hypot",
        "abs": "abs fabs absolutevalue",
        "round": "ceil floor trunc toint roundtoint int to_i intval",
        "sin": "sin sinf sincos sin_cos",
        "cos": "cos cosf",
        "tan": "tan",
        "asin": "asin arcsin acos arccos atan arctan",
        "atan2": "atan2 arctan2",
        "%": "fmod rem mod modulo floormod rem_euclid",
        "centred": "remainder ieeeremainder ieeerem",
        "min": "min fmin minof least minimum coerceatmost",
        "max": "max fmax maxof greatest maximum coerceatleast",
        "clamp": "clamp coercein clip",
    }.items()
    for spelt in spellings.split()
}
_TO_RADIANS = re.compile(r"(to|as|in)?rad(ian)?s?|deg(ree)?s?(to|2)rad(ian)?s?")
_PER_DEGREE = re.compile(
    r"(?i)\*[\w.:]*pi/180[.0]*|/180[.0]*\*[\w.:]*pi|\*(rad|d2r|deg_?(2|to)_?rad|to_?rad)"
)
_TO_DEGREES = re.compile(r"(to|as|in)?deg(ree)?s?|rad(ian)?s?(to|2)deg(ree)?s?")
_NAMESPACE = re.compile(
    r"[A-Z]\w*|math|np|numpy|std|f32|f64|func|torch|jnp|_|glm|turf|utils?|sa|boost"
)
_ARITY = {
    "*": 2,
    "/": 2,
    "**": 2,
    "hypot": 2,
    "atan2": 2,
    "%": 2,
    "centred": 2,
    "min": 2,
    "max": 2,
    "clamp": 3,
}
_ALIASING = r"(?m)=\s*(?:Math|math|np)\.[a-z]\w+\s*(?:[,;]|$)"
_UNIT_GETTERS = ("Radians", "Degrees", "radians", "degrees")

TRIGONOMETRY = ("sin", "cos", "tan")


@dataclass(frozen=True)
class Operation:
    name: str
    operands: tuple[Node, ...]

    @property
    def is_elementwise(self) -> bool:
        """Whether it applies to each item of an array."""
        return self.name in ("radians", "degrees", "sin", "cos", "-")


def operation_of(node: Node) -> Operation | None:
    if node.kind is Kind.BINARY and node.op in _OPERATORS:
        return None if is_text(node) else Operation(node.op, (node.left, node.right))
    if node.kind is Kind.ASSIGN and node.op[:-1] in _OPERATORS:
        return Operation(node.op[:-1], (node.left, node.right))
    if node.kind is Kind.UNARY and node.op == "-":
        return Operation("negate", (node.target,))
    if node.kind is Kind.COMPREHENSION:
        return _mapped_conversion(node)
    return _function(node) if node.kind is Kind.CALL and "new" not in node.modifiers else None


def _function(call: Node) -> Operation | None:
    if call.name in ("map", "array_map") and (mapped := _mapped_conversion(call)):
        return mapped
    is_bare = call.target.kind is Kind.NAME and call.language in ("python", "javascript", "kotlin")
    is_aliased = is_bare and (says(call, _ALIASING) or _is_imported(call.target))
    spelt = (qualified_name(call.target)[-1] if is_aliased else call.name).lower()
    name = _FUNCTIONS.get(spelt, "")
    if not name:
        joined = spelt.replace("_", "")
        name = (
            "radians"
            if _TO_RADIANS.fullmatch(joined)
            else "degrees"
            if _TO_DEGREES.fullmatch(joined)
            else ""
        )
    if not name:
        return None
    arity, operands = _ARITY.get(name, 1), list(call.items)
    if name == "/" and call.language in ("java", "kotlin"):
        operands = operands[:1]  # BigDecimal's scale and rounding
    if len(operands) == arity - 1 and call.receiver and not _is_namespace(call.receiver):
        operands.insert(0, call.receiver)
        if call.name in _UNIT_GETTERS:  # an angle type's accessor, which converts nothing
            return Operation(f"in {name}", (call.receiver,))
    if (
        name in ("min", "max")
        and len(operands) < 2
        and (listed := call.receiver or call.argument(0))
    ):
        operands = list(listed.items) if listed.kind is Kind.LIST else []
    if spelt == "remainder" and call.language == "ruby":
        name = "%"
    return Operation(name, tuple(operands)) if len(operands) == arity else None


def _mapped_conversion(node: Node) -> Operation | None:
    """`map(radians, angles)` and `[radians(a) for a in angles]` convert each of them."""
    if node.kind is Kind.COMPREHENSION:
        loop = node.argument(0)
        is_conversion = len(node.items) == 1 and unconverted(node.body).text == loop.left.text
        is_conversion = is_conversion and node.body.kind is not Kind.NAME
        return Operation("radians", (loop.right,)) if is_conversion else None
    function, angles = node.argument(0), node.receiver or node.argument(1)
    if function.kind is Kind.FUNCTION:
        made = next(iter(results(function)), NOTHING)
        angle = unconverted(made)
        is_conversion = angle is not made and angle.name == (function.argument(0).name or "it")
        is_conversion = is_conversion and angle.kind is Kind.NAME
    else:
        spelt = (function.string or function.name).lower().replace("_", "")
        is_conversion = bool(_TO_RADIANS.fullmatch(spelt))
    return Operation("radians", (angles,)) if is_conversion and angles else None


def unconverted(node: Node) -> Node:
    """The angle that an expression only turns into radians; else the expression itself."""
    if node.kind is Kind.BINARY and node.op in ("*", "/"):
        angle = node.left.left if node.left.op in ("*", "/") else node.left
        factor = re.sub(r"[\s()]", "", node.file.source[angle.end : node.end].decode("latin-1"))
        return angle if _PER_DEGREE.fullmatch(factor) else node
    operation = operation_of(node)
    return operation.operands[0] if operation and operation.name == "radians" else node


def _is_imported(name: Node) -> bool:
    memo = name.file.memo
    if "imported-names" not in memo:
        memo["imported-names"] = {n.name for n in name.file.root.items if n.kind is Kind.IMPORT}
    return name.name in memo["imported-names"]


def _is_namespace(receiver: Node) -> bool:
    if receiver.kind is Kind.CALL or not receiver.parent.parent.items:
        return False
    if receiver.name.isupper():  # a constant
        return False
    return bool(_NAMESPACE.fullmatch(receiver.name)) or _is_imported(receiver)


def is_fractional_part(node: Node) -> bool:
    """`x - int(x)`, or `x - floor(x / 360) * 360`: a remainder, written with a minus."""
    rounded = (operation_of(part) for part in node.right.walk()) if node.op == "-" else ()
    return any(
        each and each.name == "round" and node.left.text.strip("()") in each.operands[0].text
        for each in rounded
    )


def keeps_the_sign(remainder: Node) -> bool:
    """Whether this remainder is negative when its dividend is."""
    if isinstance(remainder, Phrase):
        return True
    if remainder.kind is not Kind.CALL:
        return remainder.language not in ("python", "ruby")
    name = remainder.name.lower()
    return name in ("fmod", "rem", "remainder") or (name == "mod" and remainder.language == "go")


def combine(name: str, operands: list[Product], value: Value) -> Product | None:
    first, last = operands[0], operands[-1]
    if name == "/" and first.number not in (None, 1) and per_degree(last.number or 0):
        distance = Quantity(Role.OPAQUE, value, constant=first.number)  # as in `5 / 111.2`
        return Product.of(distance, 1 / last.coefficient)
    if name in ("*", "/", "//"):
        return first * (last if name == "*" else last.raised(-1))
    if name in ("**", "square", "sqrt"):
        power = {"square": 2, "sqrt": 0.5}.get(name, last.number)
        return None if power is None else first.raised(power)
    if name in ("radians", "degrees", "negate"):
        return first * Product({"radians": 1 / RADIAN, "degrees": RADIAN, "negate": -1.0}[name])
    if name.startswith("in "):
        unit = RADIAN if name == "in radians" else 1.0
        if first.only and first.only.role is Role.ARC:
            return Product.of(first.only, RADIAN / unit)
        return Product.of(replace(first.only, unit=unit, source=value)) if first.only else None
    if name in ("abs", "round"):
        kept = Product(abs(first.coefficient), first.factors)
        return kept.with_only(is_signed=False) if name == "abs" and kept.only else kept
    if name in ("+", "-"):
        return _sum(first, last, name == "-", value)
    if name in TRIGONOMETRY:
        return _trigonometric(name, first, value)
    if name in ("asin", "atan2"):
        return _arc(name, operands, value)
    if name in ("%", "centred"):
        return first.with_only(is_signed=False) if first.only else None
    return _bounded(operands) if name != "hypot" else _sum(first, last, False, value)


def _bounded(operands: list[Product]) -> Product | None:
    """A clamp leaves the quantity what it was."""
    varying = [each for each in operands if each.number is None]
    if len(varying) != 1:
        return None
    return varying[0]


def _sum(a: Product, b: Product, subtracts: bool, value: Value) -> Product | None:
    if a.number is not None and b.number is not None:
        return Product(a.number - b.number if subtracts else a.number + b.number)
    left, right = a.angle, b.angle
    if left and right and left.axis is right.axis and not left.is_delta and not right.is_delta:
        # If only one side was converted, the other is what spoils the result.
        kept = a if abs(a.coefficient) >= abs(b.coefficient) and left.constant is None else b
        constant = None if left.constant is None or right.constant is None else left.constant
        return kept.with_only(is_delta=subtracts, is_signed=False, constant=constant)
    if subtracts and (scaled := _scaled_difference(a, b)):
        return scaled
    for side, angle, other in ((a, left, b), (b, right, a)):
        if angle and (not angle.is_delta or other.number is not None):
            is_unread = (
                other.only
                and other.only.role is Role.OPAQUE
                and other.coefficient == side.coefficient
            )
            return side.with_only(
                is_delta=angle.is_delta or bool(subtracts and is_unread and _is_query_point(other)),
                constant=None,
            )
    lengths = length_of(a), length_of(b)
    if (
        lengths[0]
        and (b.number is not None or (lengths[1] and is_near(lengths[0].unit, lengths[1].unit)))
        and a.only
        and a.only.role is Role.LENGTH
    ):
        return a.with_only(constant=None)
    if any(
        p.having(Role.COSINE, Role.TRIGONOMETRIC) or any(q.is_sine for q, _ in p.factors)
        for p in (a, b)
    ):
        is_scaled = any(
            p.having(Role.ANGLE) and not p.having(Role.ANGLE)[0][0].is_sine for p in (a, b)
        )
        return _flat(a, b, value) if is_scaled else Product.of(Quantity(Role.TRIGONOMETRIC, value))
    return _flat(a, b, value)


def _scaled_difference(a: Product, b: Product) -> Product | None:
    """Two longitudes may each be scaled by a cosine before they are subtracted."""
    left, right = ([q for q, _ in p.having(Role.ANGLE) if not q.is_delta] for p in (a, b))
    if len(left) != 1 or len(right) != 1 or left[0].axis is not right[0].axis:
        return None
    if not a.cosine_power() or a.cosine_power() != b.cosine_power():
        return None
    factors = [(replace(q, is_delta=True) if q is left[0] else q, p) for q, p in a.factors]
    return Product(a.coefficient, tuple(factors))


def _is_query_point(other: Product) -> bool:
    """In `lat - ?`, the parameter is another latitude."""
    return other.only is not None and isinstance(other.only.source.node, Phrase)


def _flat(a: Product, b: Product, value: Value) -> Product | None:
    """A north-south and an east-west side add up to a distance in the unit of the first."""
    for north, east in ((a, b), (b, a)):
        sides = [p.having(Role.ANGLE) for p in (north, east)]
        if [[q.axis for q, _ in side if q.is_delta] for side in sides] == [[Axis.LAT], [Axis.LON]]:
            side, power = sides[0][0]
            if len(north.factors) == 1:
                return Product(north.coefficient, ((replace(side, source=value), power),))
    return None


def _trigonometric(name: str, argument: Product, value: Value) -> Product | None:
    if argument.number is not None:
        return (
            Product(getattr(math, name)(argument.number))
            if math.isfinite(argument.number)
            else None
        )
    angle = argument.angle
    if not angle or not angle.is_coordinate:
        role = Role.TRIGONOMETRIC if argument.is_geographic or _is_converted(argument) else None
        return Product.of(Quantity(role, value, angle.axis if angle else None)) if role else None
    if name == "cos" and not angle.is_delta:
        return Product.of(Quantity(Role.COSINE, value, angle.axis))
    if name == "sin" and angle.is_delta:
        return Product.of(replace(angle, is_sine=True))
    return Product.of(Quantity(Role.TRIGONOMETRIC, value, angle.axis if name == "sin" else None))


def _is_converted(argument: Product) -> bool:
    return any(is_near(argument.coefficient * half, 1 / RADIAN) for half in (1, 2))


def _arc(name: str, operands: list[Product], value: Value) -> Product | None:
    if not all(each.is_geographic for each in operands):
        return None
    is_distance = any(power == 0.5 for _, power in operands[0].factors)
    turns = any(q.axis is Axis.LON and q.is_delta and p == 1 for q, p in operands[0].factors)
    if (
        name == "atan2"
        and turns
        and not is_distance
        and not any(q.axis is Axis.BEARING for q, _ in operands[0].having(Role.ANGLE))
    ):
        why = value.node.fact("atan2 gives an angle from -180° to 180°")
        return Product.of(
            Quantity(Role.ANGLE, value, Axis.BEARING, RADIAN, is_signed=True, why=why)
        )
    return Product.of(Quantity(Role.ARC, value, unit=RADIAN, is_signed=name == "atan2"))
