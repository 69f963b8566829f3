"""A bound as a sum of unknowns, as it stands at one point of a loop's iteration."""

import math
import re
from collections.abc import Iterator
from fractions import Fraction

from algoscan.evidence.arithmetic import Linear, number, size_of, unknown
from algoscan.evidence.calls import type_of
from algoscan.evidence.chance.numbers import integer_type, operation_of
from algoscan.evidence.chance.sizes import declared_size
from algoscan.evidence.names import length_of, spelling, vocabulary
from algoscan.evidence.scopes import all_bindings, bindings
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value, as_value, origin, step

REPEATS = (Kind.LOOP, Kind.EACH, Kind.FUNCTION, Kind.COMPREHENSION)
VARIABLES = (Kind.NAME, Kind.MEMBER, Kind.PARAMETER)

_MAX_DEPTH = 14
_GENERATOR_LIMITS = vocabulary("RAND_MAX getrandmax mt_getrandmax")
_TYPE_LIMIT = re.compile(r"(\w+?)(?:\.MAX_VALUE|\.MaxValue|::MAX|_MAX)|math\.Max(\w+)")
_SIZEOF = re.compile(r"sizeof ?\(?(\w+)\)?( ?/ ?sizeof ?\(?(?:\1\[0\]|\*\1)\)?)?")
_FIXED_ARRAY = re.compile(r"\[(\d+)\]\w+|(?:std::)?array<.+, ?(\d+)>")
_COPYING = vocabulary(
    "all ArrayList clone Clone copy dup from List list slice to_a to_vec toArray ToArray "
    "ToList toList toMutableList toCharArray ToCharArray tuple"
)
_VIEWS = vocabulary("array_keys array_values keys Keys keySet values Values")


def constant(value: int | float | Fraction) -> Linear:
    return Linear(Fraction(str(value)))


def amount(source: Node | Value, depth: int = _MAX_DEPTH) -> Linear:
    """A counter stands for its value at the start of the iteration, so `n--` is accounted for."""
    value = as_value(source)
    node = value.node
    if depth and not value.path and (known := _computed(value, depth - 1)) is not None:
        return known
    if (
        node.kind is Kind.NAME
        and [each.path for each in bindings(node)] == [("length",)]
        and bindings(node)[0].source.kind is Kind.ASSIGN
    ):
        return length(value.at(bindings(node)[0].source.right))
    if node.kind in (Kind.NAME, Kind.MEMBER) and is_counter(node):
        return _counted(value, depth - 1)
    earlier = _earlier(value) if depth else None
    if earlier is not None:
        inner = amount(earlier, depth - 1)
        is_opaque = inner == unknown(label(earlier.node)) and not length_of(earlier.node)
        if earlier.node.kind in VARIABLES or not is_opaque:
            return inner
    return unknown(label(node))


def fixed(source: Node | Value) -> Fraction | None:
    return amount(source).value


def label(node: Node) -> str:
    return node.name if node.kind is Kind.PARAMETER else spelling(node).lstrip(".")


def product(left: Linear, right: Linear) -> Linear | None:
    if left.value is not None:
        return right * left.value
    return None if right.value is None else left * right.value


def length(source: Node | Value) -> Linear:
    """A collection's size, which its copies share and its allocation may state."""
    value = as_value(source)
    if declared := _FIXED_ARRAY.fullmatch(type_of(value.node)):
        return constant(int(declared[1] or declared[2]))
    for _ in range(4):
        made = origin(value)
        node = made.node
        if made.path:
            break
        if members := declared_size(made):
            return constant(members)
        if size := _allocated(node):
            return amount(made.at(size), _MAX_DEPTH // 2)
        if not (copied := _copied(node)):
            break
        value = made.at(copied)
    return size_of(value)


def _allocated(node: Node) -> Node:
    if node.kind is Kind.OTHER and node.op == "array" and len(node.items) == 1:
        return node.items[0]
    if node.kind is Kind.CALL and node.name == "make" and len(node.items) == 2:
        return node.items[1] if node.type.startswith("[]") and node.items[1].value != 0 else NOTHING
    return NOTHING


def _copied(node: Node) -> Node:
    if node.kind is Kind.LIST and len(node.items) == 1 and node.items[0].kind is Kind.SPREAD:
        return node.items[0].target
    if node.kind is Kind.CAST and node.type.startswith("[]"):
        return node.target
    if node.kind is Kind.INDEX and node.right.kind is Kind.RANGE and not node.right.children:
        return node.target
    if node.name in _VIEWS and (node.kind is Kind.MEMBER or len(node.items) < 2):
        return node.argument(0) or node.receiver or node.target
    if node.kind is not Kind.CALL or node.name not in _COPYING or len(node.items) > 1:
        return NOTHING
    if node.items:
        given = node.items[0]
        is_sized = bool(integer_type(type_of(given)) or length_of(given))  # a capacity
        is_copy = (
            node.name != "slice"
            and not is_sized
            and (given.kind in VARIABLES or given.name in _VIEWS)
        )
        return node.items[0] if is_copy else NOTHING
    return node.receiver


def _computed(value: Value, depth: int) -> Linear | None:
    node = value.node
    if node.kind is Kind.CONST:
        if node.string is not None:
            return constant(ord(node.value)) if len(node.value) == 1 else None
        is_number = type(node.value) in (int, float) and abs(node.value) < math.inf
        return constant(node.value) if is_number else None
    if (limit := _limit(node)) is not None:
        return constant(limit)
    if (size := _size_in_c(value)) is not None:
        return size
    if node.name in ("max", "Max") and node.kind is Kind.CALL and len(node.items) == 2:
        # `max(n - 1, 0)` only guards against an empty range.
        bounds = [
            each for each in node.items if each.kind is not Kind.CONST or each.value not in (0, 1)
        ]
        return amount(value.at(bounds[0]), depth) if len(bounds) == 1 else None
    if collection := length_of(node):
        return length(value.at(collection)) if depth > _MAX_DEPTH // 2 else size_of(collection)
    if node.kind is Kind.INDEX and node.target.name == "shape" and node.right.value == 0:
        return length(value.at(node.target.target))
    if node.name == "lastIndex" and node.kind is Kind.MEMBER:
        return length(value.at(node.target)) - 1
    if node.kind is Kind.UNARY and node.op == "-":
        return amount(value.at(node.target), depth) * -1
    if node.kind is Kind.ASSIGN and (change := change_by(value, depth)) is not None:
        before = amount(value.at(node.left), depth)
        return before if "postfix" in node.modifiers else before + change
    if node.kind is Kind.BINARY:
        return _combined(value, depth)
    if (
        node.kind is Kind.MEMBER
        and node.name == "code"
        and origin(value.at(node.target)).node.string
    ):
        return amount(value.at(node.target), depth)
    if node.kind is Kind.CALL and node.name == "ord" and node.argument(0).string:
        return amount(value.at(node.items[0]), depth)
    operation = operation_of(node)
    if operation and operation.does in ("keep", "truncate", "floor", "ceil"):
        inner = amount(value.at(operation.operand), depth)
        is_whole = all(each.denominator == 1 for each in (inner.constant, *inner.terms.values()))
        return inner if is_whole or operation.does == "keep" else None
    return None


def _size_in_c(value: Value) -> Linear | None:
    """`sizeof(a) / sizeof(a[0])`, and the `sizeof` of a text, which counts its terminator."""
    node = value.node
    found = (
        _SIZEOF.fullmatch(node.text)
        if node.language == "cpp" and node.end - node.start < 90
        else None
    )
    array = (
        next((n for n in node.find(Kind.NAME) if n.name == found[1]), NOTHING) if found else NOTHING
    )
    if not found or not array:
        return None
    made = origin(value.at(array)).node
    if made.string is not None:
        is_array = re.search(rf"\b{array.name} ?\[\]", made.statement.text)
        return constant(len(made.value) + 1) if is_array else unknown(label(node))
    return length(value.at(array)) if found[2] else None


def _combined(value: Value, depth: int) -> Linear | None:
    node = value.node
    if node.op not in ("+", "-", "*", "/"):
        folded = number(value)
        return None if folded is None or not abs(folded) < math.inf else constant(folded)
    left, right = amount(value.at(node.left), depth), amount(value.at(node.right), depth)
    if node.op == "/":
        if left.value is not None and (folded := number(value)) is not None:
            return constant(folded) if abs(folded) < math.inf else None
        return left * (1 / right.value) if right.value and right.value % 100 == 0 else None
    return product(left, right) if node.op == "*" else left + right * (1 if node.op == "+" else -1)


def _limit(node: Node) -> int | None:
    if node.name in _GENERATOR_LIMITS:
        return 2**31 - 1
    if node.kind not in (Kind.NAME, Kind.MEMBER) or "max" not in node.name.lower():
        return None
    found = _TYPE_LIMIT.fullmatch(node.text)
    kind = integer_type(found[1] or found[2], node.language) if found else None
    return kind.high if kind else None


def is_type_limit(node: Node) -> bool:
    return _limit(node) is not None


def _earlier(value: Value) -> Value | None:
    """The one expression that this one stands for."""
    for _ in range(_MAX_DEPTH):
        found = step(value)
        if len(found) != 1:
            break
        value = found[0]
        if not value.path:
            return value
    return None


def is_counter(variable: Node) -> bool:
    """Whether the variable can hold different values here."""
    if len(all_bindings(variable)) < 2:
        return False
    reaching = bindings(variable)
    if not any(variable.function.contains(each.source) for each in reaching) and variable.function:
        return True  # a field or a global, which an earlier call may have changed
    return len(reaching) > 1 or any(change_by(each.source) is not None for each in reaching)


def change_by(source: Node | Value, depth: int = 0) -> Linear | None:
    """What `x += a`, `x--` or `x = x - a` adds."""
    value = as_value(source)
    node = value.node
    if node.kind is not Kind.ASSIGN:
        return None
    op, added = node.op[:-1], node.right
    if node.op == "=" and added.kind is Kind.BINARY and "declares" not in node.modifiers:
        is_update = label(added.left) == label(node.left) and added.op in ("+", "-")
        op, added = (added.op, added.right) if is_update else ("", added)
    if op not in ("+", "-"):
        return None
    change = amount(value.at(added), max(depth, added.kind is Kind.CONST))
    return change if op == "+" else change * -1


def writes(variable: Node, within: Node) -> list[Node]:
    """The assignments to a variable in one loop, without those that start it."""
    starts = within.items if within.kind is Kind.LOOP else ()
    return [
        each.source
        for each in all_bindings(variable)
        if each.source.kind is Kind.ASSIGN
        and within.contains(each.source)
        and not any(start.contains(each.source) for start in starts)
    ]


def _counted(value: Value, depth: int) -> Linear:
    """A counter plus what this iteration has added to it before this mention.

    A write that cannot be added up starts a new unknown, which is marked with the write's place.
    """
    mention = value.node
    loop = next((a for a in mention.ancestors() if a.kind in REPEATS and writes(mention, a)), None)
    total = unknown(label(mention))
    if loop is None or depth <= 0:
        return total
    for write in writes(mention, loop):
        is_before = write.end <= mention.start and not loop.step.contains(write)
        if is_before and not _is_undone_by_leaving(write, mention):
            change = change_by(value.at(write), depth) if _runs_once(write, mention) else None
            total = unknown(f"{label(mention)}@{write.start}") if change is None else total + change
    return total


def _runs_once(write: Node, mention: Node) -> bool:
    """Whether no branch and no finished loop stands between a write and a later mention."""
    return all(
        outer.contains(mention) or (outer.kind is Kind.IF and outer.test.contains(write))
        for outer in write.ancestors()
        if outer.kind in (Kind.IF, Kind.CASE, Kind.LOOP, Kind.EACH)
    )


def unmarked(text: str) -> str:
    """An amount's text in the code's own names."""
    return re.sub(r"@\d+", "", text)


def _is_undone_by_leaving(write: Node, mention: Node) -> bool:
    """A write in the other branch of a conditional does not reach the mention."""
    branch = write.enclosing(Kind.IF)
    return branch.body.contains(write) and branch.otherwise.contains(mention)


def operands(source: Node | Value, depth: int = _MAX_DEPTH) -> Iterator[Value]:
    """The variables, fields and calls that an amount is made from, at each remove."""
    value = as_value(source)
    node = value.node
    if not depth or not node:
        return
    operation = operation_of(node)
    if node.kind in (Kind.BINARY, Kind.RANGE):
        parts = [node.left, node.right]
    else:
        parts = [operation.operand] if operation else []
    for part in parts:
        yield from operands(value.at(part), depth - 1)
    if not parts and node.kind is not Kind.CONST:
        yield value
        if earlier := _earlier(value):
            yield from operands(earlier, depth - 1)
