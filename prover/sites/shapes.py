"""What plain data each parameter takes, from its type or else from how it is used."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from algoscan.evidence.modules import classes
from algoscan.evidence.names import field_read, length_of, type_arguments, type_name, vocabulary
from algoscan.evidence.syntax import Kind, Node

_LIST_TYPE = re.compile(r"\[\]|\b(list|sequence|array|readonlyarray|iterable|collection)\b", re.I)
_SCALAR_TYPES = {"str": "string", "string": "string", "int": "int", "float": "float"}
_SCALAR_TYPES |= {"number": "float", "bool": "bool", "boolean": "bool"}
_COLLECTIONS = vocabulary("ArrayList Collection Iterable List Set")
_PRIMITIVES = {
    "int": r"u?int\d*|byte|short|long|Integer|Long|Short|BigInteger|Object",
    "float": r"float\d*|double|Double|Float|BigDecimal",
    "string": r"[sS]tring",
    "bool": r"bool|[bB]oolean",
}
_LIST_METHODS = vocabulary(
    "append concat copy every filter find findIndex flatMap forEach map pop push reduce shift "
    "slice some sort splice toSorted"
)
_LIST_FUNCTIONS = vocabulary(
    "bisect bisect_left bisect_right choice choices enumerate from groupby keyBy list reversed "
    "sample shuffle sorted sortedIndex sum zip"
)
_TEXT_METHODS = vocabulary(
    "casefold charCodeAt codePointAt encode localeCompare lower startsWith startswith strip "
    "toLowerCase toUpperCase trim upper"
)
_FIELD_GETTERS = vocabulary("attrgetter itemgetter keyBy sortBy")


@dataclass(frozen=True)
class Shape:
    # int, float, string, bool, list, record, tuple or constant; empty when nothing is known
    kind: str = ""
    parts: dict[str, "Shape"] = field(default_factory=dict)  # a list's one part is its element
    constant: Any = None

    @property
    def element(self) -> "Shape":
        return self.parts.get("", Shape())

    @property
    def is_scalar(self) -> bool:
        return self.kind in ("", "int", "float", "string")


def shape_of(parameter: Node) -> Shape:
    if parameter.language in ("go", "java"):
        return _declared(parameter.type, parameter)
    return _inferred(parameter)


def _declared(written: str, near: Node, depth: int = 0) -> Shape:
    """A Go or Java type. A type variable is tried on integers, as the runners do."""
    name = type_name(written)
    inner = next(iter(type_arguments(written)), "")
    if name == "[]" or name in _COLLECTIONS or f"{name} ~[]" in near.function.text:
        return Shape("list", {"": _declared(inner or "int", near, depth + 1)})
    if kind := next((k for k, form in _PRIMITIVES.items() if re.fullmatch(form, name)), ""):
        return Shape(kind)
    holder = next(iter(classes(near, name)), None) if depth < 4 else None
    if holder is None:
        return Shape("int" if len(name) == 1 else "constant")
    if holder.op == "alias":
        return _declared(holder.type, holder, depth + 1)
    members = [each for each in holder.body.items if "static" not in each.modifiers]
    if holder.op == "enum":
        return Shape("constant", constant=members[0].left.name if members else None)
    wanted = Kind.FUNCTION if holder.op == "interface" else Kind.ASSIGN
    types = {each.name or each.left.name: each.type for each in members if each.kind is wanted}
    return Shape("record", {key: _declared(t, holder, depth + 1) for key, t in types.items()})


def _inferred(parameter: Node) -> Shape:
    if parameter.left.kind is not Kind.NAME:
        return _pattern(parameter.left)
    function = parameter.parent
    uses = [node for node in function.body.find(Kind.NAME) if node.name == parameter.name]
    if _LIST_TYPE.search(parameter.type):
        declared = next(iter(type_arguments(parameter.type.removeprefix("readonly "))), "")
        scalar = Shape(_SCALAR_TYPES[declared]) if declared in _SCALAR_TYPES else None
        return Shape("list", {"": scalar or element_shape(function)})
    if parameter.type in _SCALAR_TYPES:
        return Shape(_SCALAR_TYPES[parameter.type])
    return _from_uses(uses, function)


def _from_uses(uses: list[Node], function: Node) -> Shape:
    for use in uses:
        if (
            use.parent.right is use
            and use.parent.kind is Kind.ASSIGN
            and use.parent.left.kind in (Kind.LIST, Kind.DICT)
        ):
            return _pattern(use.parent.left)
    if any(_is_called(use.parent) and use.parent.name in _TEXT_METHODS for use in uses):
        return Shape("string")
    if any(map(_is_list_use, uses)):
        return Shape("list", {"": element_shape(function)})
    reads = [use.parent for use in uses if use.parent.target is use]
    reads = [read.parent if read.name == "get" else read for read in reads]
    by_field: dict[str, list[Node]] = {}
    for read in filter(_data_field, reads):
        by_field.setdefault(_data_field(read), []).append(read)
    if by_field:
        return Shape("record", {k: _from_uses(each, function) for k, each in by_field.items()})
    return _numbered(reads) or Shape()


def _pattern(pattern: Node) -> Shape:
    if pattern.kind is Kind.LIST:
        return Shape(
            "tuple", {item.name or str(i): Shape() for i, item in enumerate(pattern.items)}
        )
    return Shape("record", {key: Shape() for pair in pattern.items if (key := pair.left.string)})


def _numbered(reads: list[Node]) -> Shape | None:
    """`a[0]` and `a[1]`, named after the variables that they are put in."""
    names = {
        read.right.value: _destination(read)
        for read in sorted(reads, key=lambda read: bool(_destination(read)))
        if read.kind is Kind.INDEX and read.right.value in (0, 1, 2)
    }
    if not names:
        return None
    return Shape("tuple", {names.get(i) or str(i): Shape() for i in range(max(1, *names) + 1)})


def _destination(read: Node) -> str:
    assignment = read.enclosing(Kind.ASSIGN)
    left, right = assignment.left.items, assignment.right.items
    if assignment.right.kind is Kind.LIST and len(left) == len(right):
        return next((a.name for a, b in zip(left, right, strict=True) if b.contains(read)), "")
    return assignment.left.name


def _is_called(node: Node) -> bool:
    return node.parent.kind is Kind.CALL and node.parent.target is node


def _is_list_use(use: Node) -> bool:
    parent = use.parent
    if parent.kind is Kind.INDEX and parent.target is use:
        return parent.right.kind is not Kind.CONST
    if parent.kind is Kind.CALL and parent.name in ("min", "max"):
        return list(parent.items) == [use]
    if parent.kind is Kind.CALL and parent.name in _LIST_FUNCTIONS:
        return parent.argument(0) is use or parent.name == "zip"
    return bool(
        length_of(parent) is use
        or (parent.kind is Kind.EACH and parent.right is use)
        or (parent.kind is Kind.SPREAD and parent.parent.kind is Kind.LIST)
        or (_is_called(parent) and parent.name in _LIST_METHODS)
    )


def _data_field(read: Node) -> str:
    """The field that a node reads, unless it is a method or a length."""
    is_method = _is_called(read) or (read.kind is Kind.CALL and not read.items)
    return "" if is_method or length_of(read) else field_read(read)[1]


def _field_shape(read: Node) -> Shape:
    return Shape("string" if read.parent.name in _TEXT_METHODS else "")


def element_shape(scope: Node) -> Shape:
    """The fields that a function or a class reads from what it takes out of its lists."""
    local = {node.name for node in scope.find(Kind.PARAMETER) if node.parent is not scope}
    patterns = [node.left for node in scope.find(Kind.EACH, Kind.ASSIGN, Kind.PARAMETER)]
    local |= {
        node.name
        for left in patterns
        if left.parent.parent is not scope
        for node in left.find(Kind.NAME)
    }
    reads = [
        node
        for node in scope.find(Kind.MEMBER, Kind.INDEX, Kind.CALL)
        if _is_element(node.receiver or node.target, local)
    ]
    fields = {name: _field_shape(read) for read in reads if (name := _data_field(read))}
    fields |= {name: Shape() for name in _named_fields(scope) if name not in fields}
    return Shape("record", fields) if fields else _unpacked(scope, reads) or Shape()


def _is_element(holder: Node, local: set[str]) -> bool:
    if holder.kind is Kind.INDEX:
        return holder.right.string is None
    return holder.kind is Kind.NAME and holder.name in local


def _named_fields(scope: Node) -> Iterator[str]:
    for node in scope.find(Kind.CALL, Kind.EACH, Kind.PARAMETER):
        if node.name in _FIELD_GETTERS:
            yield from (item.value for item in node.items if item.string)
        elif node.left.kind is Kind.DICT and node.parent is not scope:
            yield from _pattern(node.left).parts


def _unpacked(scope: Node, reads: list[Node]) -> Shape | None:
    for node in scope.find(Kind.EACH, Kind.ASSIGN):
        whole = node.right.kind is (Kind.NAME if node.kind is Kind.EACH else Kind.INDEX)
        if whole and node.left.kind is Kind.LIST and "keyed" not in node.modifiers:
            return _pattern(node.left)
    of_rows = [
        r for r in reads if r.target.kind is Kind.INDEX or r.enclosing(Kind.FUNCTION) is not scope
    ]
    return _numbered(of_rows)
