"""Whether a hash can be negative by the time that its remainder is taken."""

import re
from dataclasses import replace
from enum import IntEnum, auto

from algoscan.core.compact import Compact
from algoscan.core.model import Fact, Gap
from algoscan.evidence.constants.arithmetic import fixed
from algoscan.evidence.constants.counters import REPEATS
from algoscan.evidence.constants.linear import label
from algoscan.evidence.constants.numbers import (
    UNTYPED,
    IntegerType,
    Operation,
    integer_type,
    is_real_type,
    operation_of,
    operator_of,
    remainder_of,
)
from algoscan.evidence.domains.chance import hashes
from algoscan.evidence.domains.chance.deployment import narrow_go_target
from algoscan.evidence.domains.chance.remainders import is_unsigned, keeps_sign
from algoscan.evidence.flow import Answer, Domain, Value, Walk, backward
from algoscan.evidence.program.calls import type_of
from algoscan.evidence.program.control import results
from algoscan.evidence.program.library import row_for
from algoscan.evidence.program.names import length_of, spellings
from algoscan.evidence.program.scopes import occurrences
from algoscan.evidence.syntax import Kind, Node

_INT32 = IntegerType(32, True)


class Negative(IntEnum):
    NEVER = auto()
    UNKNOWN = auto()
    AT_MINIMUM = auto()  # only the type's smallest value, which has no positive counterpart
    OFTEN = auto()


class Sign(Compact, frozen=True):
    negative: Negative = Negative.NEVER
    bits: int | None = None  # of its magnitude
    fills_type: bool = False  # it can be the minimum of the type that holds it
    facts: tuple[Fact, ...] = ()
    gaps: tuple[Gap, ...] = ()  # why it is unknown


_UNKNOWN = Sign(Negative.UNKNOWN)


def sign_of(source: Node | Value) -> Sign:
    return _worst(backward(source, _SIGNS))


class _Signs(Domain[Sign]):
    def read(self, value: Value, walk: Walk[Sign]) -> Answer[Sign]:
        return Answer.of([_produced(value, walk) or _held(_worst(walk.follow(value)), value)])

    def lost(self, value: Value, gap: Gap) -> Sign:
        node = value.node
        is_accumulator = node.kind is Kind.PARAMETER and hashes.folding_function(node.parent.parent)
        if is_accumulator or node.name in spellings("character-reads") or length_of(node):
            return Sign(bits=21)
        return Sign(Negative.UNKNOWN, fills_type=node.kind is Kind.CALL, gaps=(gap,))


_SIGNS = _Signs()


def _worst(answer: Answer[Sign]) -> Sign:
    """An accumulator's own earlier value is no path, and adds no sign of its own."""
    worst = max(answer.found, key=lambda each: each.negative, default=Sign())
    widths = [each.bits for each in answer.found]
    widest = None if None in widths else max(filter(None, widths), default=None)
    return replace(worst, bits=widest) if worst.negative is Negative.NEVER else worst


def _of_type(kind: IntegerType, node: Node, text: str = "gives a signed number") -> Sign:
    signed = Sign(Negative.OFTEN, kind.magnitude, kind.bits >= 32)
    fact = node.fact(f"`{node.brief}` {text}")
    return replace(signed, facts=(fact,)) if kind.signed else Sign(bits=kind.magnitude)


def _produced(value: Value, walk: Walk[Sign]) -> Sign | None:
    node = value.node
    if node.kind is not Kind.CALL and not node.op and (number := fixed(value)) is not None:
        return Sign(Negative.NEVER if number >= 0 else Negative.UNKNOWN, int(number).bit_length())
    if re.search(r"hash<(?:std::)?u?(?:int|long|short)", node.type or node.target.type):
        return _UNKNOWN  # often the integer itself
    if row := hashes.hash_row(value) or row_for(node, "byte-readers"):
        if kind := hashes.result_type(node, row):
            return _of_type(kind, node)
        if not (operation_of(node) and len(node.items) == 1):
            return Sign()
    if hashes.is_digest_byte(value):
        return _of_type(IntegerType(8, node.language in ("java", "kotlin")), node)
    if node.name == "BigInteger" and node.kind is Kind.CALL:
        return _of_type(IntegerType(128, len(node.items) == 1 and not node.keywords), node)
    if wrapped := _wrapping(node):
        return wrapped
    if operation := operation_of(node):
        return _operated(_worst(walk.of(value.at(operation.operand))), operation, value)
    if folded := results(hashes.folding_function(node)):
        return _worst(walk.of_all(map(value.at, folded)))
    if operator_of(node) in ("+", "-", "*", "/", "&", "|", "^", "<<", ">>", ">>>"):
        return _combined(value, *(_worst(walk.of(value.at(s))) for s in (node.left, node.right)))
    return None


def _wrapping(node: Node) -> Sign | None:
    """An accumulator of a fixed width overflows, unless each round ends by reducing it."""
    if node.language in UNTYPED or not hashes.is_mixing(node):
        return None
    fold = hashes.folding_function(node)
    last, rounds = (results(fold)[0], node) if fold else (node, node.enclosing(*REPEATS))
    grows = any(each.op == "<<" or hashes.multiplies(each) for each in rounds.walk())
    if not grows or operator_of(last) == "&" or remainder_of(last):
        return None
    holder = node.argument(0) if fold else node.statement.left or node.parent.left
    suffix = re.search(r"[iu]\d+$|usize", holder.text if holder.kind is Kind.CONST else "")
    written = suffix[0] if suffix else type_of(holder)
    is_inferred = node.language == "rust" and written == "int"  # from uses that we do not read
    kind = integer_type(node.function.type if is_inferred else written, node.language)
    return _of_type(kind, node, "overflows a signed integer") if kind else _UNKNOWN


def _held(found: Sign, value: Value) -> Sign:
    """What a variable's type, or a test of it against zero, makes of its value."""
    node = value.node
    uses = occurrences(node) if found.negative > Negative.UNKNOWN else ()
    for test in (use.parent for use in uses if use.parent.op in ("<", ">", ">=", "<=")):
        if 0 in (test.left.value, test.right.value):
            flips = any(each.op == "-" for each in test.parent.find(Kind.UNARY))
            return _absolute(found, node) if flips else _UNKNOWN
    written = "" if value.path or node.language in UNTYPED else type_of(node)
    kind = integer_type(written, node.language)
    if kind and (node.language == "cpp" or not kind.signed):
        return _converted(found, kind, node)
    is_wider = kind and kind.magnitude > (found.bits or 128) and written != "int"
    return replace(found, fills_type=False) if is_wider else found


def _operated(inner: Sign, operation: Operation, value: Value) -> Sign:
    node, kind = value.node, integer_type(operation.to, value.node.language)
    if operation.does in ("floor-mod", "remainder"):
        divisor = fixed(value.at(operation.other))
        bits = int(divisor - 1).bit_length() if divisor else 31
        return replace(inner if keeps_sign(operation) else Sign(), bits=bits, fills_type=False)
    if operation.does == "abs":
        return Sign(bits=inner.bits) if operation.to else _absolute(inner, node)
    may_narrow = (node.language, operation.to, inner.bits) == ("go", "int", 32)
    if may_narrow and (target := narrow_go_target(node)):
        narrowed = _converted(inner, _INT32, node)
        return replace(narrowed, facts=(*narrowed.facts, target))
    if kind is None:
        return replace(inner, fills_type=False) if is_real_type(operation.to) else inner
    return _of_type(kind, node) if operation.does == "wrap" else _converted(inner, kind, node)


def _absolute(inner: Sign, node: Node) -> Sign:
    is_tested = any(each.name in spellings("type-minimums") for each in node.function.walk())
    if node.language in UNTYPED or is_tested:
        return Sign(bits=inner.bits)
    if inner.fills_type:  # so is a call that cannot be read: why else take it?
        return replace(inner, negative=Negative.AT_MINIMUM)
    return Sign(bits=inner.bits) if inner.negative is Negative.OFTEN else inner


def _converted(inner: Sign, kind: IntegerType, node: Node) -> Sign:
    if not kind.signed:
        is_kept = inner.negative is Negative.NEVER and inner.bits is not None
        return Sign(bits=min(inner.bits or 0, kind.bits) if is_kept else kind.bits)
    if inner.bits is not None and inner.bits <= kind.magnitude:
        return replace(inner, fills_type=inner.fills_type and inner.bits == kind.magnitude)
    if inner.bits is None and node.language != "javascript":
        return inner if inner.negative is Negative.OFTEN else replace(_UNKNOWN, gaps=inner.gaps)
    return _of_type(kind, node, f"makes it a signed {kind.bits}-bit number")


def _combined(value: Value, left: Sign, right: Sign) -> Sign:
    node, op = value.node, operator_of(value.node)
    is_script = node.language == "javascript"
    masks = [s.bits for s in (left, right) if s.negative is Negative.NEVER and s.bits]
    is_int = is_script or (node.language == "java" and node.right.text[-1:] in "fF")
    if op == "&" and masks and (min(masks) < 32 or not is_int):
        return Sign(bits=min(masks))
    shift = int(fixed(value.at(node.right)) or 0) if op in ("<<", ">>", ">>>") else 0
    if op in (">>", ">>>"):
        left = _converted(left, _INT32, node) if is_script else left
        bits = left.bits and max(left.bits + (op == ">>>") - shift, 1)
        return replace(Sign() if op == ">>>" and shift else left, bits=bits, fills_type=False)
    worst = max(left, right, key=lambda each: each.negative)
    if is_script and op in ("&", "|", "^", "<<"):
        bits = max((left.bits or 32) + (shift or 32) * (op == "<<"), right.bits or 32)
        is_signed = bits > 31 or worst.negative is Negative.OFTEN
        return _of_type(_INT32, node) if is_signed else replace(worst, bits=bits)
    for part, other in ((node.left, node.right), (node.right, node.left)):
        remainder = remainder_of(part) if op == "+" else None
        if remainder and label(remainder.other) == label(other):  # h % n + n
            return Sign(bits=31)
        if is_unsigned(part):
            return Sign()
    is_lifted = (
        op == "+" and worst.bits and not worst.fills_type and max(masks, default=0) >= worst.bits
    )
    if is_lifted and worst.negative is Negative.OFTEN:
        return _UNKNOWN  # by as much as it can fall short
    if worst.negative is not Negative.NEVER:
        return worst
    return _UNKNOWN if op == "-" else Sign(bits=max(masks) if masks[1:] and op != "*" else None)
