"""What the code around a remainder does about its sign."""

from algoscan.evidence.calls import type_of
from algoscan.evidence.chance.amounts import label
from algoscan.evidence.chance.numbers import (
    Operation,
    dressed,
    enclosing_expression,
    integer_type,
    operation_of,
    remainder_of,
)
from algoscan.evidence.names import length_of
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import consumers

_MAX_USES = 12


def is_unsigned_context(remainder: Operation) -> bool:
    """C++ converts a signed operand when the divisor is unsigned, as a container's size is."""
    return remainder.other.language == "cpp" and is_unsigned(remainder.other)


def is_unsigned(operand: Node) -> bool:
    """Whether a C++ operand is unsigned, and too wide to be promoted to `int`."""
    kind = integer_type(type_of(operand))
    is_size = bool(length_of(operand)) or "sizeof" in operand.text
    is_marked = operand.kind is Kind.CONST and "u" in operand.text.lower()
    return is_size or is_marked or (kind is not None and not kind.signed and kind.bits >= 32)


def is_sign_repaired(remainder: Node) -> bool:
    """Whether a negative result is mirrored, shifted up, tested for, or cannot matter."""
    operation = remainder_of(remainder)
    divisor = label(operation.other) if operation else ""
    holder = dressed(remainder)
    if holder.kind is Kind.ASSIGN:
        later = holder.enclosing(Kind.BLOCK).find(Kind.NAME)
        uses = [use for use in later if use.name == holder.left.name and use.start >= holder.end]
    else:
        uses = consumers(holder)[:_MAX_USES]
    uses += [further for use in uses for further in consumers(use)[:_MAX_USES]]
    places = [dressed(use) for use in (holder, *uses)]
    compared = [use.parent for use in places if use.parent.op in ("==", "!=")]
    is_zero_test = bool(compared) and all(0 in (c.left.value, c.right.value) for c in compared)
    indexes = any(use.parent.kind is Kind.INDEX for use in places)
    return (is_zero_test and not indexes) or any(_repairs(use, divisor) for use in places)


def _repairs(use: Node, divisor: str) -> bool:
    outer = enclosing_expression(use)
    operation = operation_of(outer)
    if operation and operation.does in ("abs", "floor-mod"):
        return True
    if outer.kind is Kind.CALL and outer.name in ("abs", "Abs", "at"):
        return True
    if outer.kind is Kind.IF and use is outer.test:
        return True
    other = outer.right if use is outer.left else outer.left
    if outer.op in ("+", "+="):
        return label(other) == divisor
    return (
        outer.op in ("<", ">=", ">", "<=") and other.kind is Kind.CONST and other.value in (0, -1)
    )
