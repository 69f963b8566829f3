"""Follows a coordinate back to where it comes from, and on to where it is used."""

import re
from collections.abc import Iterator
from dataclasses import replace

from algoscan.evidence.calls import callees, callers
from algoscan.evidence.flow import results
from algoscan.evidence.geo.sql import aliased, statement_of
from algoscan.evidence.names import name_of, vocabulary
from algoscan.evidence.scopes import Part, occurrences, readers
from algoscan.evidence.strings import Phrase
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Frame, Value, consumers, entered, step

MAX_CALLERS = 24
MAX_ONWARD = 80

# Calls that give their argument, or their receiver, back in another type or container.
_SAME_ARGUMENT = vocabulary(
    """BigDecimal Decimal Float Number Parse ParseFloat Round String ToDecimal ToDouble array
    asarray atof coalesce double float floatval from list number_format parseDouble parseFloat
    round sorted stod str toRaw to_shape tuple valueOf"""
)
_SAME_RECEIVER = vocabulary(
    """ToArray ToList ToString Where as_f64 astype clone cloned collect compact copied copy
    doubleValue dropna dup filter into into_iter iter parse presence round slice stream toArray
    toDouble toFixed toFloat toList toString toTypedArray to_a to_d to_f to_numpy to_s to_vec
    tolist unwrap_or uniq"""
)
_SEQUENCES = vocabulary(
    """A JArray Pair Tuple arrayOf asList doubleArrayOf json_array json_build_array
    jsonb_build_array listOf make_pair make_tuple mutableListOf of"""
)
_REVERSING = vocabulary("Reverse array_reverse reverse reversed toReversed")
_NEIGHBOURS = vocabulary("each_cons pairwise windowed windows zipWithNext")
_ADDING = vocabulary("Add add append push push_back")
_MAPPING = vocabulary("Select array_map map mapToDouble")
_CONVERTER = re.compile(r"(Number|parseFloat|float|floatval|to_f|toDouble|parseDouble|Parse)\W*$")
_SPEAKING = re.compile(r"(?i)^(log|debug|info|warn|error|print|puts)")


def label(value: Value) -> str:
    """The name under which a value is held or fetched: `p.lat`, `row["lat"]`, `param(r, "lat")`."""
    steps = [each for each in value.path if each is not Part.ELEMENT]
    if steps:
        return steps[-1] if isinstance(steps[-1], str) else ""
    node = value.node
    if node.kind is Kind.CALL and "new" not in node.modifiers:
        keys = [item.value for item in node.items if item.string]
        if keys and len(node.items) < 4 and keys[-1].isidentifier() and not _is_unit_option(keys):
            return str(keys[-1])
    return name_of(node) if node.kind is not Kind.FUNCTION else ""


def _is_unit_option(keys: list[str]) -> bool:
    return keys[-1].lower() in ("km", "m", "mi", "miles", "meters", "metres", "kilometers", "k")


def plain(node: Node) -> Node:
    """An expression without the casts and parsing around it."""
    while inner := _unwrapped(node):
        node = inner
    return node


def _unwrapped(node: Node) -> Node:
    if node.kind is Kind.CAST:
        return node.target
    if node.kind is Kind.LIST and len(node.items) == 1 and node.items[0].kind is Kind.SPREAD:
        return node.items[0].target
    if (
        node.kind is Kind.MEMBER
        and node.name in ("values", "Value")
        and node.target.kind is not Kind.SELF
    ):
        return node.target
    if node.kind is not Kind.CALL:
        return NOTHING
    is_static = (
        not node.receiver
        or node.receiver.name[:1].isupper()
        or node.receiver.name
        in ("np", "numpy", "math", "strconv", "std", "double", "decimal", "f64")
    )
    if node.name in _SAME_ARGUMENT and node.items and is_static:
        return node.items[0]
    if node.name in _SAME_RECEIVER and node.receiver:
        takes_block = node.name == "collect" and node.language == "ruby"
        return NOTHING if takes_block else node.receiver
    if node.name in _MAPPING and node.items:
        function, source = _mapped(node)
        return (
            source
            if function.kind is not Kind.FUNCTION and _CONVERTER.search(function.text)
            else NOTHING
        )
    return NOTHING


def _mapped(call: Node) -> tuple[Node, Node]:
    return call.items[0], call.receiver or call.argument(1)


def earlier(value: Value) -> list[Value]:
    """One move back, as `values.step` makes it, and also through SQL, casts and collections."""
    node, path = value.node, value.path
    if inner := _unwrapped(node):
        is_go_result = node.name == "ParseFloat" and path == (0,)
        return [Value(inner, value.frame, () if is_go_result else path)]
    if path and (found := _within(value)):
        return found
    if isinstance(node, Phrase):
        source = node.bound or (
            aliased(node) if node.kind is Kind.MEMBER and not node.op else NOTHING
        )
        return [replace(value, node=source)] if source else []
    if path and node.kind is Kind.NAME and _is_reordered(node):
        return []
    if found := step(value):
        return found + _added(value)
    if method := _namesake(node):
        return [Value(result, entered(method, value), path) for result in results(method)]
    if node.right.kind is Kind.RANGE and node.kind is Kind.INDEX and path[:1] == (Part.ELEMENT,):
        return [replace(value, node=node.target)]
    if node.kind is Kind.INDEX and node.right.string is None and node.right.op != "list":
        return [Value(node.target, value.frame, (*_subscript(node.right), *path))]
    return []


def _namesake(call: Node) -> Node:
    """This file's one method of the name, when it builds something and its receiver is untyped."""
    if call.kind is not Kind.CALL or not call.receiver or call.items or call.language == "ruby":
        return NOTHING
    found = [node for node in call.file.mentions(call.name) if node.kind is Kind.FUNCTION]
    is_one = len(found) == 1 and found[0].owner and not found[0].contains(call)
    is_builder = is_one and all(result.kind is Kind.CALL for result in results(found[0]))
    return found[0] if is_builder else NOTHING


def _subscript(index: Node) -> tuple[int | Part, ...]:
    if index.kind is Kind.LIST and index.op == "tuple":  # NumPy's `points[:, 0]`
        return tuple(i.value if type(i.value) is int else Part.ELEMENT for i in index.items)
    if index.kind is Kind.RANGE:
        return () if not index.left or index.left.value == 0 else (Part.REST,)
    return (index.value if type(index.value) is int else Part.ELEMENT,)


def _within(value: Value) -> list[Value]:
    """Take a part of a collection that a library call builds."""
    node, (first, *rest) = value.node, value.path
    items = sequence(node)
    if items and isinstance(first, int) and first < len(items):
        return [Value(items[first], value.frame, tuple(rest))]
    if items and first is Part.ELEMENT:
        return [Value(item, value.frame, tuple(rest)) for item in items[:4]]
    is_flipped = node.kind is Kind.INDEX and node.right.step.value == -1
    if is_flipped or (node.kind is Kind.CALL and node.name in _REVERSING):
        source = node.target if is_flipped else node.argument(0) or node.receiver
        flipped = 1 - first if first in (0, 1) and isinstance(first, int) else first
        return [Value(source, value.frame, (flipped, *rest))]
    if node.kind is Kind.CALL and node.name in _NEIGHBOURS and len(rest) > 1:
        return [
            Value(
                node.receiver if node.name != "pairwise" else node.argument(0),
                value.frame,
                (first, *rest[1:]),
            )
        ]
    if columns := _columns(node):
        column, *inner = rest or [first]
        is_column = (
            isinstance(column, int) and column < len(columns) and (rest or node.kind is Kind.INDEX)
        )
        path = (Part.ELEMENT, *inner) if inner else ()
        return (
            [Value(columns[int(column)], value.frame, path)]
            if is_column and isinstance(column, int)
            else []
        )
    if node.kind is Kind.CALL and node.name in _MAPPING and node.items and first is Part.ELEMENT:
        function, source = _mapped(node)
        if function.kind is not Kind.FUNCTION and function.name.startswith("get"):
            return [value.at(function)]
        if function.kind in (Kind.NAME, Kind.MEMBER) and source:
            found = [result for each in callees(function) for result in results(each)]
            return [Value(result, None, tuple(rest)) for result in found]
    return []


def sequence(node: Node) -> list[Node]:
    """The items of a list, however the language writes one."""
    is_call = node.kind is Kind.CALL and node.name in _SEQUENCES and node.receiver.name != "Map"
    is_sequence = is_call or (node.kind is Kind.LIST and node.op != "repeat")
    return (
        list(node.items)
        if is_sequence and all(i.kind is not Kind.SPREAD for i in node.items)
        else []
    )


def _columns(node: Node) -> list[Node]:
    """The columns of `zip(a, b)`, `frame[["a", "b"]]` or `pluck(:a, :b)`."""
    if node.kind is Kind.INDEX and node.right.op == "list":
        return list(node.right.items)
    if node.kind is not Kind.CALL:
        return []
    if node.name == "column_stack":
        return sequence(node.argument(0))
    if node.name == "zip":
        return [node.receiver, *node.items] if node.receiver else list(node.items)
    return list(node.items) if node.name in ("pluck", "values_list") else []


def _is_reordered(name: Node) -> bool:
    return any(
        use.start < name.start
        and call.name.rstrip("!") in _REVERSING
        and call.parent.kind is Kind.BLOCK
        for use in occurrences(name)
        for call in (use.parent, use.parent.parent)
    )


def _added(value: Value) -> list[Value]:
    """What is appended to a list after it is made."""
    if value.path[:1] != (Part.ELEMENT,):
        return []
    found = []
    for use in occurrences(value.node):
        parent, outer = use.parent, use.parent.parent
        if outer.kind is Kind.CALL and outer.name in _ADDING and outer.receiver is use:
            found.append(outer.argument(0))
        elif parent.kind is Kind.CALL and parent.name == "append" and parent.argument(0) is use:
            found.append(parent.argument(1))
        elif parent.op == "<<" and parent.left is use:
            found.append(parent.right)
        elif parent.kind is Kind.INDEX and outer.kind is Kind.ASSIGN and outer.left is parent:
            found.append(outer.right)
    return [Value(node, value.frame, value.path[1:]) for node in found if node]


def trail(value: Value, limit: int = 40) -> Iterator[tuple[Value, bool]]:
    """The value and those before it on every path, nearest first, and whether each is an end."""
    queue = [value]
    for each in queue:
        before = earlier(each) if len(queue) < limit and len(each.path) < 6 else []
        yield each, not before
        queue += [found for found in before if found not in queue]


def ends(value: Value) -> list[Value]:
    return [each for each, is_end in trail(value) if is_end]


def calling_frames(parameter: Node, frame: Frame | None = None) -> list[tuple[Node, Frame]]:
    """Each call of the function that owns an unbound parameter, and the frame to read it in.

    `frame` is how the reading got this far; the call is put beneath it.
    """
    function = parameter.parent
    return [
        (call, _beneath(frame, entered(function, call))) for call in callers(function)[:MAX_CALLERS]
    ]


def _beneath(frame: Frame | None, outer: Frame) -> Frame:
    if frame is None:
        return outer
    return Frame(frame.function, replace(frame.call, frame=_beneath(frame.call.frame, outer)))


def home(node: Node) -> Node:
    """The function around a node, else its SQL statement or its file."""
    if isinstance(node, Phrase) and not node.function:
        return statement_of(node)
    return node.function or node.file.root


def onward(node: Node, *, into_callers: bool = True) -> Iterator[Node]:
    """The expressions that carry this one's value or are computed from it, nearest first."""
    queue = [node]
    for each in queue:
        yield each
        if len(queue) < MAX_ONWARD and (into_callers or each.parent.kind is not Kind.RETURN):
            queue += [found for found in _next(each) if found not in queue]


def _next(node: Node) -> list[Node]:
    parent = node.parent
    if isinstance(node, Phrase) and parent.kind is Kind.PAIR:
        named = statement_of(node).find(Kind.MEMBER)
        return [each for each in named if each.name == parent.left.value and each.start > node.end]
    if parent.kind is Kind.BINARY:
        return [parent] if parent.op in ("+", "-", "*", "/", "//", "%", "**", "??") else []
    is_unpacked = parent.parent.kind is Kind.ASSIGN and parent.parent.right is parent
    if (
        is_unpacked
        and parent.kind is Kind.LIST
        and len(parent.parent.left.items) == len(parent.items)
    ):
        return readers(parent.parent.left.items[list(parent.items).index(node)])
    if parent.kind in (Kind.UNARY, Kind.CAST, Kind.LIST):
        return [parent]
    if (
        parent.kind is Kind.MEMBER
        and parent.parent.kind is Kind.CALL
        and parent.parent.target is parent
    ):
        return [parent.parent]
    if isinstance(node, Phrase):
        return [parent] if parent.kind is Kind.CALL else []
    if parent.kind is Kind.CALL and node is not parent.target:
        return [] if _SPEAKING.match(parent.name) else [*consumers(node), parent]
    if parent.kind is Kind.ASSIGN and node is parent.left:
        return consumers(parent.right)
    return consumers(node)
