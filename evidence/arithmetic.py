"""Constants, and sums of unknowns, so that `n - 1` and `len(xs) - 1` can be compared."""

import math
import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from algoscan.evidence.names import length_of, spelling
from algoscan.evidence.scopes import all_bindings, occurrences
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value, as_value, origin, step

_MAX_DEPTH = 12
_NAMED = {
    "PI": math.pi,
    "Pi": math.pi,
    "pi": math.pi,
    "M_PI": math.pi,
    "TAU": math.tau,
    "tau": math.tau,
}
_OPERATIONS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
    "**": operator.pow,
    "<<": operator.lshift,
    ">>": operator.rshift,
}
_REAL_DIVISION = ("python", "javascript", "php")
_GROWING = frozenset({"push", "append", "add", "Add", "push_back", "extend", "insert", "unshift"})


def number(source: Node | Value, depth: int = _MAX_DEPTH) -> int | float | None:
    """The number that an expression always gives."""
    value = as_value(source)
    if value.node.kind in (Kind.NAME, Kind.MEMBER, Kind.CALL) and value.node.name in _NAMED:
        return _NAMED[value.node.name]
    value = origin(value)
    node = value.node
    if value.path or not depth:
        return None
    if node.kind is Kind.CONST:
        return node.value if type(node.value) in (int, float) else None
    if node.name in _NAMED and node.kind is not Kind.PARAMETER:
        return _NAMED[node.name]
    if collection := length_of(node):
        return literal_length(value.at(collection))
    if node.kind is Kind.CAST or (node.kind is Kind.UNARY and node.op == "-"):
        inner = number(value.at(node.target), depth - 1)
        return inner if inner is None or node.kind is Kind.CAST else -inner
    if node.kind is not Kind.BINARY or node.op not in _OPERATIONS:
        return None
    left = number(value.at(node.left), depth - 1)
    right = None if left is None else number(value.at(node.right), depth - 1)
    if (
        left is None
        or right is None
        or (node.op in ("**", "<<") and max(abs(right), abs(left) / 2**60) > 128)
    ):
        return None
    whole = type(left) is type(right) is int and node.language not in _REAL_DIVISION
    try:
        result = _OPERATIONS["//" if node.op == "/" and whole else node.op](left, right)
    except (ArithmeticError, TypeError, ValueError):
        return None
    return result if type(result) in (int, float) else None


def literal_length(source: Node | Value) -> int | None:
    """The size of a literal list or string that nothing is added to."""
    grows = any(
        use.parent.name in _GROWING
        or use.parent.op == "<<"
        or (use.parent.kind is Kind.INDEX and not use.parent.right)
        for use in occurrences(as_value(source).node)
    )
    value = origin(source)
    node = value.node
    if value.path or grows:
        return None
    if node.string is not None:
        return len(node.value)
    is_list = node.kind is Kind.LIST or (
        node.kind is Kind.CALL and node.name in ("of", "asList", "listOf", "arrayOf")
    )
    if is_list and node.op != "repeat" and all(item.kind is not Kind.SPREAD for item in node.items):
        return len(node.items) or None
    return None


def string(source: Node | Value) -> str | None:
    """The text that an expression always gives."""
    value = origin(source)
    return None if value.path else value.node.string


@dataclass(frozen=True)
class Linear:
    """A constant plus multiples of unknowns. A size is the unknown `len(<collection>)`."""

    constant: Fraction = Fraction(0)
    terms: Mapping[str, Fraction] = field(default_factory=dict)

    def __add__(self, other: "Linear | int") -> "Linear":
        other = other if isinstance(other, Linear) else Linear(Fraction(other))
        sums = {
            k: self.terms.get(k, 0) + other.terms.get(k, 0) for k in {**self.terms, **other.terms}
        }
        return Linear(
            self.constant + other.constant, {k: Fraction(v) for k, v in sums.items() if v}
        )

    def __sub__(self, other: "Linear | int") -> "Linear":
        return self + other * -1

    def __mul__(self, factor: Fraction | int) -> "Linear":
        return Linear(
            self.constant * factor, {k: v * factor for k, v in self.terms.items() if factor}
        )

    def __str__(self) -> str:
        parts = [name if times == 1 else f"{times}*{name}" for name, times in self.terms.items()]
        parts += [str(self.constant)] if self.constant or not parts else []
        return " + ".join(parts).replace("+ -1*", "- ").replace("+ -", "- ")

    @property
    def value(self) -> Fraction | None:
        """The constant, when there is no unknown."""
        return None if self.terms else self.constant


def unknown(name: str) -> Linear:
    return Linear(Fraction(0), {name: Fraction(1)})


def size_of(collection: Node | Value) -> Linear:
    """A collection's length. Aliases and parameters lead to the same unknown."""
    value = as_value(collection)
    if (known := literal_length(value)) is not None:
        return Linear(Fraction(known))
    for _ in range(_MAX_DEPTH):
        earlier = step(value) if value.node.kind is not Kind.CALL else []
        if (
            len(earlier) != 1
            or earlier[0].path
            or earlier[0].node.kind not in (Kind.NAME, Kind.MEMBER, Kind.PARAMETER)
        ):
            break
        value = earlier[0]
    return unknown(f"len({_label(value.node)})")


def linear(source: Node | Value, depth: int = _MAX_DEPTH) -> Linear:
    """An expression as a sum. A variable that is bound more than once stays an unknown."""
    value = as_value(source)
    node = value.node
    if node.kind is Kind.CONST and type(node.value) in (int, float) and math.isfinite(node.value):
        return Linear(Fraction(str(node.value)))
    if depth and not value.path:
        if collection := length_of(node):
            return size_of(value.at(collection))
        if node.name == "lastIndex" and node.kind is Kind.MEMBER:
            return size_of(value.at(node.target)) - 1
        if node.kind is Kind.CAST:
            return linear(value.at(node.target), depth - 1)
        if node.kind is Kind.UNARY and node.op == "-":
            return linear(value.at(node.target), depth - 1) * -1
        if node.kind is Kind.BINARY and node.op in ("+", "-", "*", "<<"):
            left, right = (linear(value.at(side), depth - 1) for side in (node.left, node.right))
            if (combined := _combine(node.op, left, right)) is not None:
                return combined
    if depth and len(all_bindings(node)) < 2 and len(earlier := step(value)) == 1:
        inner = origin(earlier[0])
        is_sum = inner.node.kind in (Kind.CONST, Kind.BINARY, Kind.CAST) or length_of(inner.node)
        is_alias = (
            earlier[0].node.kind in (Kind.NAME, Kind.MEMBER, Kind.PARAMETER) and not earlier[0].path
        )
        if is_alias or node.kind is Kind.PARAMETER or (is_sum and not inner.path):
            return linear(earlier[0], depth - 1)
    return unknown(_label(node) + "".join(f"[{part}]" for part in value.path))


def _combine(op: str, left: Linear, right: Linear) -> Linear | None:
    if op in ("+", "-"):
        return left + right if op == "+" else left - right
    if op == "<<":
        return left * 2 ** int(right.constant) if right.value in range(64) else None
    if left.value is not None:
        return right * left.value
    return None if right.value is None else left * right.value


def _label(node: Node) -> str:
    return node.name if node.kind is Kind.PARAMETER and node.name else spelling(node).lstrip(".")
