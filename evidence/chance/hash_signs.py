"""Whether a hash can be negative by the time that its remainder is taken."""

import re
from dataclasses import dataclass, replace
from enum import IntEnum, auto

from algoscan.core.model import Fact
from algoscan.evidence.calls import type_of
from algoscan.evidence.chance.amounts import fixed, label
from algoscan.evidence.chance.deployment import narrow_go_target
from algoscan.evidence.chance.hashes import (
    FOLDS,
    folding_function,
    grows,
    hash_row,
    is_digest_byte,
    is_mixing,
    result_type,
)
from algoscan.evidence.chance.numbers import (
    UNTYPED,
    IntegerType,
    Operation,
    integer_type,
    is_real_type,
    operation_of,
    operator_of,
    remainder_of,
)
from algoscan.evidence.chance.signs import is_unsigned, is_unsigned_context
from algoscan.evidence.flow import results
from algoscan.evidence.library import row_for
from algoscan.evidence.scopes import occurrences
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value, arguments, origin, step

_MAX_STEPS = 200
_MINIMUM = re.compile(r"MIN_VALUE|MinValue|MinInt|_MIN\b|::MIN\b")
_HASHES_AN_INTEGER = re.compile(r"hash<(?:std::)?u?(?:int|long|short)")
_INT32 = IntegerType(32, True)


class Negative(IntEnum):
    NEVER = auto()
    UNKNOWN = auto()
    AT_MINIMUM = auto()  # only the type's smallest value, which has no positive counterpart
    OFTEN = auto()


@dataclass(frozen=True)
class Sign:
    negative: Negative
    bits: int | None = None  # of its magnitude
    fills_type: bool = False  # it can be the minimum of the type that holds it
    facts: tuple[Fact, ...] = ()


_UNKNOWN = Sign(Negative.UNKNOWN)


def _of_type(kind: IntegerType, *facts: Fact) -> Sign:
    if kind.signed:
        return Sign(Negative.OFTEN, kind.magnitude, kind.bits >= 32, facts)
    return Sign(Negative.NEVER, kind.magnitude)


def sign_of(value: Value) -> Sign:
    return _Reading().sign(value)


class _Reading:
    def __init__(self) -> None:
        self.open: set[Value] = set()
        self.steps = 0

    def sign(self, value: Value) -> Sign:
        if value in self.open:  # an accumulator's own earlier value adds no sign of its own
            return Sign(Negative.NEVER)
        self.steps += 1
        if self.steps > _MAX_STEPS or not value:
            return _UNKNOWN
        self.open.add(value)
        found = self._produced(value) or self._followed(value)
        self.open.discard(value)
        return found

    def _produced(self, value: Value) -> Sign | None:
        node = value.node
        if node.kind is not Kind.CALL and (number := fixed(value)) is not None and not node.op:
            negative = Negative.NEVER if number >= 0 else Negative.UNKNOWN
            return Sign(negative, int(number).bit_length())
        if node.language == "cpp" and _HASHES_AN_INTEGER.search(node.type or type_of(node.target)):
            return _UNKNOWN  # often the integer itself
        if (row := hash_row(value)) or (row := row_for(node, "byte-readers")):
            if kind := result_type(node, row):
                return _of_type(kind, node.fact(f"`{node.brief}` gives a signed number"))
            if not (operation_of(node) and len(node.items) == 1):
                return Sign(Negative.NEVER)
        if is_digest_byte(value):
            byte = IntegerType(8, node.language in ("java", "kotlin"))
            return _of_type(byte, node.fact("a byte is signed on the JVM"))
        if node.name == "BigInteger" and node.kind is Kind.CALL:
            is_signed = len(node.items) == 1 and not node.keywords
            fact = node.fact(f"`{node.brief}` reads the bytes as a signed number")
            return Sign(Negative.OFTEN, facts=(fact,)) if is_signed else Sign(Negative.NEVER, 128)
        if wrapped := self._wrapping(value):
            return wrapped
        if operation := operation_of(node):
            return self._operated(operation, value)
        if node.kind is Kind.CALL and node.name in FOLDS and folding_function(node):
            return self._worst([value.at(each) for each in results(folding_function(node))])
        if operator_of(node) in ("+", "-", "*", "/", "&", "|", "^", "<<", ">>", ">>>"):
            return self._arithmetic(value)
        return None

    def _wrapping(self, value: Value) -> Sign | None:
        """An accumulator of a fixed width overflows, unless each round ends by reducing it."""
        node = value.node
        if node.language in UNTYPED or not is_mixing(node) or not grows(node):
            return None
        last = results(folding_function(node))[0] if node.name in FOLDS else node
        if operator_of(last) == "&" or remainder_of(last):
            return None
        holder = node.argument(0) if node.name in FOLDS else node.statement.left or node.parent.left
        suffix = re.search(r"[iu]\d+$|usize", holder.text if holder.kind is Kind.CONST else "")
        written = suffix[0] if suffix else type_of(holder)
        kind = integer_type(written, node.language)
        if node.language == "rust" and written == "int":  # inferred from uses that we do not read
            kind = integer_type(node.function.type)
        fact = node.fact(f"`{node.brief}` overflows a signed integer")
        return _of_type(kind, fact) if kind else _UNKNOWN

    def _followed(self, value: Value) -> Sign:
        node = value.node
        earlier = step(value) or arguments(value)
        if not earlier:
            is_small = node.name in ("charCodeAt", "codePointAt", "charAt", "code", "ord", "length")
            kind = integer_type(type_of(node), node.language)
            if is_small or (kind and not kind.signed) or _is_accumulator(node):
                return Sign(Negative.NEVER, kind.bits if kind and not is_small else 21)
            return replace(_UNKNOWN, fills_type=node.kind is Kind.CALL)
        found = self._worst(earlier)
        if found.negative > Negative.UNKNOWN and (tested := _sign_test(value, earlier)):
            return self._mirrored(found, tested)
        kind = integer_type(type_of(node), node.language) if not value.path else None
        if kind and (node.language == "cpp" or not (kind.signed or node.language in UNTYPED)):
            return self._converted(found, kind, node)
        is_wider = kind and node.language not in UNTYPED and kind.magnitude > (found.bits or 128)
        return replace(found, fills_type=False) if is_wider and type_of(node) != "int" else found

    def _mirrored(self, found: Sign, test: Node) -> Sign:
        flips = any(each.kind is Kind.UNARY and each.op == "-" for each in test.parent.walk())
        return self._absolute(found, test.parent) if flips else _UNKNOWN

    def _worst(self, values: list[Value]) -> Sign:
        # A path that climbs to a caller's caller could use up the steps before a hash is met.
        signs = [self.sign(each) for each in sorted(values, key=_is_passed_on)]
        worst = max(signs, key=lambda each: each.negative, default=_UNKNOWN)
        widths = [each.bits for each in signs]
        widest = None if None in widths else max(filter(None, widths), default=0)
        return replace(worst, bits=widest) if worst.negative is Negative.NEVER else worst

    def _operated(self, operation: Operation, value: Value) -> Sign:
        node, inner = value.node, self.sign(value.at(operation.operand))
        if operation.does in ("floor-mod", "remainder"):
            divisor = fixed(value.at(operation.other))
            bits = int(divisor - 1).bit_length() if divisor else 31
            if operation.does == "floor-mod" or is_unsigned_context(operation):
                return Sign(Negative.NEVER, bits)
            return replace(inner, bits=bits, fills_type=False)
        if operation.does == "abs":
            return Sign(Negative.NEVER, inner.bits) if operation.to else self._absolute(inner, node)
        if is_real_type(operation.to):
            return replace(inner, fills_type=False)
        kind = integer_type(operation.to, node.language)
        may_narrow = (node.language, operation.to, inner.bits) == ("go", "int", 32)
        if may_narrow and (target := narrow_go_target(node)):
            narrowed = self._converted(inner, _INT32, node)
            return replace(narrowed, facts=(*narrowed.facts, target))
        if operation.does == "wrap":
            return _of_type(kind, node.fact(f"`{node.brief}` is signed")) if kind else inner
        return self._converted(inner, kind, node) if kind else inner

    def _absolute(self, inner: Sign, node: Node) -> Sign:
        if node.language in UNTYPED or inner.negative is Negative.NEVER:
            return Sign(Negative.NEVER, inner.bits)
        is_opaque = inner.negative is Negative.UNKNOWN and inner.fills_type  # why else take it?
        if inner.negative is not Negative.OFTEN and not is_opaque:
            return inner
        if not inner.fills_type or _MINIMUM.search(node.function.text):
            return Sign(Negative.NEVER, inner.bits)
        return replace(inner, negative=Negative.AT_MINIMUM)

    def _converted(self, inner: Sign, kind: IntegerType, node: Node) -> Sign:
        if not kind.signed:
            is_kept = inner.negative is Negative.NEVER and inner.bits is not None
            return Sign(Negative.NEVER, min(inner.bits or 0, kind.bits) if is_kept else kind.bits)
        if inner.bits is not None and inner.bits <= kind.magnitude:
            return replace(inner, fills_type=inner.fills_type and inner.bits == kind.magnitude)
        if inner.bits is None and node.language != "javascript":
            return inner if inner.negative is Negative.OFTEN else _UNKNOWN
        said = f"`{node.brief}` makes it a signed {kind.bits}-bit number"
        return _of_type(kind, node.fact(said))

    def _arithmetic(self, value: Value) -> Sign:
        node, op = value.node, operator_of(value.node)
        left, right = (self.sign(value.at(side)) for side in (node.left, node.right))
        is_script = node.language == "javascript"
        if op == "&":
            masks = [s.bits for s in (left, right) if s.negative is Negative.NEVER and s.bits]
            is_int = is_script or (node.language == "java" and node.right.text[-1:] in "fF")
            if masks and (min(masks) < 32 or not is_int):
                return Sign(Negative.NEVER, min(masks))
        if op in (">>", ">>>"):
            shift, bits = int(fixed(value.at(node.right)) or 0), left.bits
            if is_script and (bits is None or bits > 31):
                left, bits = self._converted(left, _INT32, node), 31
            bits = bits and max(bits + (op == ">>>") - shift, 1)
            is_cleared = op == ">>>" and shift
            return (
                Sign(Negative.NEVER, bits)
                if is_cleared
                else replace(left, bits=bits, fills_type=False)
            )
        if is_script and op in ("&", "|", "^", "<<"):
            shift = int(fixed(value.at(node.right)) or 32) if op == "<<" else 0
            bits = max((left.bits or 32) + shift, right.bits or 32)
            if bits > 31 or Negative.OFTEN in (left.negative, right.negative):
                return _of_type(_INT32, node.fact(f"`{node.brief}` gives a signed 32-bit number"))
            return Sign(max(left.negative, right.negative), bits)
        if op == "+" and _shifts_up(node):
            return Sign(Negative.NEVER, 31)
        if node.language == "cpp" and any(map(is_unsigned, (node.left, node.right))):
            return Sign(Negative.NEVER)
        worst = max(left, right, key=lambda each: each.negative)
        if worst.negative is not Negative.NEVER:
            return worst
        if op == "-":
            return _UNKNOWN
        widths = (left.bits, right.bits)
        return Sign(
            Negative.NEVER, max(filter(None, widths)) if all(widths) and op != "*" else None
        )


def _is_passed_on(value: Value) -> bool:
    return origin(value).node.kind is Kind.PARAMETER


def _is_accumulator(node: Node) -> bool:
    return node.kind is Kind.PARAMETER and node.parent.parent.name in FOLDS


def _shifts_up(total: Node) -> bool:
    """`h % n + n`."""
    for part, other in ((total.left, total.right), (total.right, total.left)):
        if (remainder := remainder_of(part)) and label(remainder.other) == label(other):
            return True
    return False


def _sign_test(value: Value, earlier: list[Value]) -> Node | None:
    """A comparison with zero that decides between this value's paths, or guards its use."""
    variables = [each.node for each in (value, *earlier) if each.node.kind is Kind.NAME]
    for use in (use for variable in variables for use in occurrences(variable)):
        test = use.parent
        if test.op in ("<", ">", ">=", "<=") and 0 in (test.left.value, test.right.value):
            return test
    return None
