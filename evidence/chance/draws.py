"""A draw's range and evenness, worked out through arithmetic, variables and helpers."""

from dataclasses import replace

from algoscan.evidence.calls import callees, type_of
from algoscan.evidence.chance.amounts import amount, constant, fixed, operands, product
from algoscan.evidence.chance.model import Draw, Fault
from algoscan.evidence.chance.numbers import (
    UNTYPED,
    IntegerType,
    Operation,
    integer_type,
    is_real_type,
    is_real_valued,
    operation_of,
    operator_of,
)
from algoscan.evidence.chance.reductions import reduced, rounded
from algoscan.evidence.chance.sources import presumed_fraction, source_of
from algoscan.evidence.repository import remembered
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value, as_value, step

_ARITHMETIC = ("+", "-", "*", "/", "//", "&", ">>", ">>>")
_REAL_DIVISION = ("python", "javascript", "php")
_MAX_PATHS = 6
_MAX_CHAIN = 40


def draw_of(source: Node | Value) -> Draw | None:
    """The draw behind an expression, if every path gives the same one."""
    return _draw_of(as_value(source), _MAX_CHAIN)


@remembered(None)
def _draw_of(value: Value, depth: int) -> Draw | None:
    node = value.node
    if not depth or node.kind in (Kind.NOTHING, Kind.CONST) or len(value.path) > 3:
        return None
    if draw := source_of(value):
        return draw
    if not value.path:
        operation = operation_of(node)
        if operation and (draw := _draw_of(value.at(operation.operand), depth - 1)):
            return _operated(draw, operation, value)
        if node.name in ("min", "Min") and (draw := _capped(value, depth - 1)):
            return draw
        if operator_of(node) in _ARITHMETIC:
            return _arithmetic(value, depth - 1)
        if node.kind is Kind.UNARY and node.op == "-":
            draw = _draw_of(value.at(node.target), depth - 1)
            return draw and draw.blurred()
    return _followed(value, depth - 1) or (None if value.path else presumed_fraction(node))


def _capped(value: Value, depth: int) -> Draw | None:
    """`min(draw, last)`, where the draw reaches `last` or one past it."""
    node = value.node
    sides = [value.at(each) for each in node.items] if len(node.items) == 2 else []
    for drawn, cap in zip(sides, reversed(sides), strict=True):
        draw, top = _draw_of(drawn, depth), amount(cap)
        excess = (draw.high - top).value if draw and draw.known and draw.whole else None
        if draw and excess in (0, 1):
            capped = draw.between(draw.low, top)
            text = (
                f"`{node.brief}` folds the value past the end into the last, which comes more often"
            )
            is_uneven = excess and not draw.closed
            return (
                capped.flawed(Fault.UNEVEN, node, text, "Narrow the draw by one.")
                if is_uneven
                else capped
            )
    return None


def _followed(value: Value, depth: int) -> Draw | None:
    earlier = _fitting(step(value), value.node)
    if not 0 < len(earlier) <= _MAX_PATHS:
        return None
    # A variable that is drawn again until it is acceptable often starts as a placeholder.
    draws = [_draw_of(each, depth) for each in earlier if not _is_placeholder(each, earlier)]
    first = draws[0] if draws else None
    if first is None or not all(draws):
        return None
    if any(each and (each.low, each.high) != (first.low, first.high) for each in draws):
        return first.blurred()
    node = value.node
    converts = node.language == "cpp" and not first.whole and integer_type(type_of(node))
    return rounded(first, "truncate", node) if converts and not value.path else first


def _fitting(results: list[Value], call: Node) -> list[Value]:
    """Of a helper's whole and real overloads, the one that these arguments select."""
    if call.kind is not Kind.CALL or len(callees(call)) < 2:
        return results
    is_real = any(map(is_real_valued, call.items))
    fitting = [
        each
        for each in results
        if each.frame and any(is_real_type(p.type) for p in each.frame.function.items) == is_real
    ]
    return fitting or results


def _is_placeholder(value: Value, among: list[Value]) -> bool:
    """A helper's early answer for an empty range says nothing of its draw."""
    is_returned = value.node.parent.kind is Kind.RETURN and len(among) > 1
    return is_returned and value.node.kind in (Kind.CONST, Kind.NAME) and _is_guarded(value.node)


def _is_guarded(result: Node) -> bool:
    test = result.enclosing(Kind.IF, Kind.FUNCTION).test
    parameters = {each.name for each in result.enclosing(Kind.FUNCTION).items}
    is_given = result.kind is Kind.CONST or result.name in parameters
    return is_given and any(name.name in parameters for name in test.find(Kind.NAME))


def _operated(draw: Draw, operation: Operation, value: Value) -> Draw:
    node = value.node
    if operation.does in ("remainder", "floor-mod"):
        return reduced(draw, operation, value)
    if not draw.known or operation.does == "wrap":
        return draw.blurred()
    if operation.does == "keep":
        return draw
    if operation.does == "abs":
        if draw.raw and draw.raw.signed:
            wraps = node.language not in UNTYPED and not _is_widened(operation, draw.raw)
            return replace(
                draw.of_type(IntegerType(draw.raw.magnitude, False)), keeps_minimum=wraps
            )
        if draw.low.value is not None and draw.low.value >= 0:
            return draw
        is_mirrored = draw.whole and (draw.low + draw.high).value == 0
        return draw.between(constant(0), draw.high) if is_mirrored else draw.blurred()
    draw = draw if draw.whole else rounded(draw, operation.does, node)
    kind = integer_type(operation.to, node.language)
    return draw.of_type(kind) if kind and draw.raw and _wraps(draw.raw, kind) else draw


def _is_widened(operation: Operation, raw: IntegerType) -> bool:
    inner = operation_of(operation.operand)
    written = inner.to if inner else type_of(operation.operand)
    kind = integer_type(written, operation.operand.language)
    is_wider = kind is not None and kind.bits > raw.bits
    return raw.bits < 32 or is_wider or bool(operation.to) or is_real_type(written)


def _wraps(raw: IntegerType, kind: IntegerType) -> bool:
    return raw.bits >= kind.bits and (raw.low < kind.low or raw.high > kind.high)


def _arithmetic(value: Value, depth: int) -> Draw | None:
    node = value.node
    op = operator_of(node)
    sides = [value.at(node.left), value.at(node.right)]
    left, right = (_draw_of(side, depth) for side in sides)
    draw = left or right
    if draw is None:
        return None
    other = sides[1] if left else sides[0]
    if (left and right) or not draw.known or _is_text(other.node):
        return None if _is_text(other.node) else draw.blurred()
    draw = replace(draw, operands=(*draw.operands, *operands(other)))
    by = amount(other)
    if op == "+" or (op == "-" and left):
        by = by if op == "+" else by * -1
        return draw.between(draw.low + by, draw.high + by, whole=draw.whole)
    if op == "-":
        is_plain = draw.whole or by.value == 1
        mirrored = draw.between(by - draw.high, by - draw.low, whole=draw.whole)
        return mirrored if is_plain else draw.blurred()
    if op == "*":
        return _scaled(draw, other)
    if op == "&":
        return _masked(draw, other)
    if not left or not by.value or by.value < 0:
        return draw.blurred()
    if op in (">>", ">>>"):
        if draw.raw is None or by.value >= draw.raw.bits:
            return draw.blurred()
        signed = draw.raw.signed and op == ">>"
        return draw.of_type(IntegerType(draw.raw.bits - int(by.value), signed))
    return _divided(draw, value, other)


def _is_text(node: Node) -> bool:
    is_character = node.text[:1] == "'" and len(node.string or "") == 1
    is_literal = node.kind is Kind.TEMPLATE or node.string is not None
    return is_literal and (node.language in UNTYPED or not is_character)


def _scaled(draw: Draw, other: Value) -> Draw:
    by = amount(other)
    low, high = product(draw.low, by), product(draw.high, by)
    if low is None or high is None or (by.value is not None and by.value <= 0):
        return draw.blurred()
    if draw.whole:
        return draw if by.value == 1 else draw.blurred()
    return draw.between(low, high, whole=False)


def _masked(draw: Draw, other: Value) -> Draw:
    mask = fixed(other)
    if draw.raw is None or mask is None or mask <= 0 or int(mask) & (int(mask) + 1):
        return draw.blurred()
    bits = min(int(mask).bit_length(), draw.raw.bits)
    return replace(draw.of_type(IntegerType(bits, False)), keeps_minimum=False)


def _divided(draw: Draw, value: Value, divisor: Value) -> Draw:
    node, by = value.node, fixed(divisor)
    if by is None or not draw.whole:
        return draw.between(draw.low * (1 / by), draw.high * (1 / by), whole=False) if by else draw
    if draw.ends is None or draw.ends[0]:
        return draw.blurred()
    high = draw.ends[1]
    is_real = operator_of(node) == "/" and (
        node.language in _REAL_DIVISION or is_real_valued(node.left) or is_real_valued(node.right)
    )
    if is_real:
        closed = high >= by
        scaled = draw.between(draw.low, constant((high + int(not closed)) / by), whole=False)
        return replace(scaled, closed=closed, grain=int(high) + 1)
    if high <= by and draw.raw:
        text = f"`{node.brief}` divides whole numbers, so it is 0 on all but at most one draw"
        return draw.flawed(Fault.CONSTANT, node, text, "Convert to a real number before dividing.")
    return draw.blurred()
