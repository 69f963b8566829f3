"""Arithmetic in every language's spelling."""

import math
import operator
import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from algoscan.core.compact import Compact
from algoscan.evidence.constants.arithmetic import FOLDED
from algoscan.evidence.constants.strings import Phrase, is_text
from algoscan.evidence.domains.geo.carrying import OPERATORS, mapping_of, sequence
from algoscan.evidence.domains.geo.wording import file_has
from algoscan.evidence.program.modules import qualified_name
from algoscan.evidence.program.names import spellings
from algoscan.evidence.syntax import Kind, Node

TRIGONOMETRY = ("sin", "cos", "tan")
ARCS = ("asin", "acos", "atan", "atan2")

_BINARY = ("*", "/", "**", "%", "hypot", "atan2", "centred", "min", "max")
_ALIASING = frozenset({"= Math.", "= math.", "= np."})
_FUNCTIONS: dict[str, Callable[..., float]] = {
    **FOLDED,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "negate": operator.neg,
    "square": lambda x: x * x,
    "clamp": lambda *bounds: sorted(bounds)[1],
    "abs": abs,
    "min": min,
    "max": max,
}


class Operation(Compact, frozen=True):
    name: str
    operands: tuple[Node, ...]

    @property
    def is_elementwise(self) -> bool:
        """Whether it applies to each item of an array."""
        return self.name in ("radians", "degrees", "sin", "cos", "-")


def operation_of(node: Node) -> Operation | None:
    if node.kind is Kind.BINARY and node.op in OPERATORS:
        return None if is_text(node) else Operation(node.op, (node.left, node.right))
    if node.kind is Kind.ASSIGN and node.op[:-1] in OPERATORS:
        return Operation(node.op[:-1], (node.left, node.right))
    if node.kind is Kind.UNARY and node.op == "-":
        return Operation("negate", (node.target,))
    if node.kind is Kind.COMPREHENSION:
        return _mapped_conversion(node)
    return _function(node) if node.kind is Kind.CALL and "new" not in node.modifiers else None


def does(node: Node, *names: str) -> tuple[Node, ...]:
    """The operands, when this is one of these operations."""
    operation = operation_of(node)
    return operation.operands if operation and operation.name in names else ()


def computed(name: str, numbers: Sequence[float]) -> float:
    """The result on real numbers; NaN where there is none."""
    try:
        return float((_FUNCTIONS.get(name) or getattr(math, name))(*numbers))
    except (ArithmeticError, AttributeError, TypeError, ValueError):
        return math.nan


@lru_cache(maxsize=4096)
def _operation_named(spelt: str) -> str:
    wanted, entries = spelt.lower().replace("_", ""), spellings("mathematics")
    return next((e.partition("=")[0] for e in entries if wanted in re.split("[=,]", e)[1:]), "")


def _function(call: Node) -> Operation | None:
    if call.name.endswith("map") and (mapped := _mapped_conversion(call)):
        return mapped
    is_bare = call.target.kind is Kind.NAME and call.language in ("python", "javascript", "kotlin")
    is_aliased = is_bare and (file_has(call, _ALIASING) or _is_imported(call.target))
    if not (name := _operation_named(qualified_name(call.target)[-1] if is_aliased else call.name)):
        return None
    arity, operands = 3 if name == "clamp" else 1 + (name in _BINARY), list(call.items)
    if len(operands) == arity - 1 and call.receiver and not _is_namespace(call.receiver):
        operands.insert(0, call.receiver)
        if call.name.lower() == name in ("radians", "degrees"):  # an accessor converts nothing
            return Operation(f"in {name}", (call.receiver,))
    elif call.name.lower() == name and call.receiver.name in spellings("angle-types"):
        name = f"in {name}" if name in ("radians", "degrees") else name  # nor does a constructor
    if name in ("min", "max") and len(operands) < 2:
        operands = sequence(call.receiver or call.argument(0))
    if name == "centred" and call.language == "ruby":
        name = "%"
    return Operation(name, tuple(operands)) if len(operands) == arity else None


def _mapped_conversion(node: Node) -> Operation | None:
    """`map(radians, angles)` and `[radians(a) for a in angles]` leave each angle in its place."""
    angles, name, made = mapping_of(node)
    if name or node.kind is Kind.COMPREHENSION:
        angle = unconverted(made)
        is_conversion = angle is not made and angle.kind is Kind.NAME and angle.name == name
    else:
        is_conversion = _operation_named(made.string or made.name) == "radians"
    return Operation("radians", (angles,)) if is_conversion and angles else None


def unconverted(node: Node) -> Node:
    """The angle that an expression only turns into radians; else the expression itself."""
    if node.kind is Kind.BINARY and node.op in ("*", "/"):
        angle = node.left.left if node.left.op in ("*", "/") else node.left
        factor = re.sub(r"[\s()]", "", node.file.source[angle.end : node.end].decode("latin-1"))
        constants = spellings("radians-per-degree", "radians")
        is_named = factor[0] == "*" and factor[1:].lower() in constants
        is_written = re.fullmatch(r"(?i)\*[\w.:]*pi/180[.0]*|/180[.0]*\*[\w.:]*pi", factor)
        return angle if is_named or is_written else node
    return next(iter(does(node, "radians")), node)


def _is_imported(name: Node) -> bool:
    memo = name.file.memo
    if "imported-names" not in memo:
        memo["imported-names"] = {n.name for n in name.file.root.items if n.kind is Kind.IMPORT}
    return name.name in memo["imported-names"]


def _is_namespace(receiver: Node) -> bool:
    if receiver.kind is Kind.CALL or not receiver.parent.parent.items:
        return False
    is_type = receiver.name[:1].isupper() and not receiver.name.isupper()
    return is_type or receiver.name in spellings("maths-modules") or _is_imported(receiver)


def is_fractional_part(node: Node) -> bool:
    """`x - int(x)`, or `x - floor(x / 360) * 360`: a remainder, written with a minus."""
    rounded = (each for part in node.right.walk() for each in does(part, "round"))
    return node.op == "-" and any(node.left.text.strip("()") in each.text for each in rounded)


def keeps_the_sign(remainder: Node) -> bool:
    """Whether this remainder is negative when its dividend is."""
    if isinstance(remainder, Phrase):
        return True
    if remainder.kind is not Kind.CALL:
        return remainder.language not in ("python", "ruby")
    name = remainder.name.lower()
    return name in spellings("signed-remainders") or (name == "mod" and remainder.language == "go")
