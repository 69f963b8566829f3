"""The casts, lists and accessors in which a position travels, in every language's spelling."""

import re
from dataclasses import replace

from algoscan.evidence.calls import callees
from algoscan.evidence.flow import results
from algoscan.evidence.geo.names import says
from algoscan.evidence.names import field_read, vocabulary
from algoscan.evidence.scopes import Part, Path, occurrences
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value

# Calls that give their argument, or their receiver, back in another type or container.
_SAME_ARGUMENT = vocabulary(
    """BigDecimal Decimal Float Number Parse ParseFloat Round String ToDecimal ToDouble array
    array_values asarray atof coalesce double encodeURIComponent float floatval from list
    number_format parseDouble parseFloat round sorted stod str toRaw to_shape tuple unref
    urlencode valueOf"""
)
_SAME_RECEIVER = vocabulary(
    """EnumerateArray GetDecimal GetDouble ToArray ToList ToString Where asDouble as_array as_f64
    astype clone cloned collect compact copied copy doubleValue dropna dup filter getAsDouble
    getAsJsonArray into into_iter iter parse presence round shift slice stream toArray toDouble
    toDoubleOrNull toFixed toFloat toList toString toTypedArray to_a to_d to_f to_numpy to_s to_vec
    tolist unwrap_or uniq"""
)
_SAME_MEMBER = vocabulary(
    "Value asDouble asJsonArray asJsonObject double jsonArray jsonObject jsonPrimitive values"
)
_NAMESPACES = ("np", "numpy", "math", "strconv", "std", "double", "decimal", "f64")
_SEQUENCES = vocabulary(
    """A JArray Pair Tuple arrayListOf arrayOf asList doubleArrayOf json_array json_build_array
    jsonb_build_array listOf make_pair make_tuple mutableListOf of"""
)
_REVERSING = vocabulary("Reverse array_reverse flip fliplr reverse reversed toReversed")
_NEIGHBOURS = vocabulary("each_cons pairwise windowed windows zipWithNext")
_ADDING = vocabulary("Add add append emplace_back push push_back")
_MAPPING = vocabulary("Select array_map map mapToDouble")
_CONVERTER = re.compile(r"(Number|parseFloat|float|floatval|to_f|toDouble|parseDouble|Parse)\W*$")
_ACCESSOR = re.compile(
    r"at|fetch|path|dig|ElementAt|GetProperty|(get|opt)(As)?(Double|Float|(JSON|Json)(Array|Object))?"
)
_REORDERING = re.compile(r"[rR]everse!?[( ]|reverse!|swap\(|\[0\], *[\w$]+\[1\]\]? *=[^=]")
_COPYING = re.compile(r"(slice\(\)|\])\.reverse|toReversed|array_reverse")
_ORDINALS = {
    **dict.fromkeys(("first", "First", "Item1", "component1"), 0),
    **dict.fromkeys(("second", "Item2", "component2", "last", "Last"), 1),
}


def plain(node: Node) -> Node:
    """An expression without the casts and parsing around it."""
    while inner := unwrapped(node):
        node = inner
    return node


def unwrapped(node: Node) -> Node:
    if node.kind is Kind.CAST or node.op == "type_assertion_expression":
        return node.target or node.argument(0)
    if node.kind is Kind.LIST and len(node.items) == 1 and node.items[0].kind is Kind.SPREAD:
        return node.items[0].target
    if node.kind is Kind.MEMBER:
        is_same = node.name in _SAME_MEMBER and node.target.kind is not Kind.SELF
        return node.target if is_same else NOTHING
    if node.kind is not Kind.CALL:
        return NOTHING
    receiver = node.receiver
    is_static = not receiver or receiver.name[:1].isupper() or receiver.name in _NAMESPACES
    if node.name in _SAME_ARGUMENT and node.items and is_static:
        return node.items[0]
    if node.name in _SAME_RECEIVER and receiver:
        takes_block = node.name == "collect" and node.language == "ruby"
        is_removal = node.name == "shift" and node.language != "python"
        return NOTHING if takes_block or is_removal else receiver
    if node.name in _MAPPING and node.items:
        function, source = _mapped(node)
        if function.kind is not Kind.FUNCTION and _CONVERTER.search(function.text):
            return source
    return NOTHING


def _mapped(call: Node) -> tuple[Node, Node]:
    return call.items[0], call.receiver or call.argument(1)


def sequence(node: Node) -> list[Node]:
    """The items of a list, however the language writes one."""
    is_call = node.kind is Kind.CALL and node.name in _SEQUENCES and node.receiver.name != "Map"
    is_sequence = is_call or (node.kind is Kind.LIST and node.op != "repeat")
    is_plain = is_sequence and all(item.kind is not Kind.SPREAD for item in node.items)
    return list(node.items) if is_plain else []


def keys_read(node: Node) -> tuple[Node, list[str]]:
    """The object and the keys of `a.f`, `a.getJSONArray("f")` or `a.dig("f", "g")`."""
    keys = [item.value for item in node.items if item.string]
    if node.receiver and keys and _ACCESSOR.fullmatch(node.name):
        return node.receiver, keys if node.name == "dig" else keys[:1]
    holder, field = field_read(node)
    return holder, [field or node.name]


def item_read(value: Value) -> list[Value]:
    """The container behind `a[0]`, `a.getDouble(0)` or `a.first`, with the item in its path."""
    node, path = value.node, value.path
    if node.kind is Kind.INDEX and node.right.string is None and node.right.op != "list":
        if any(part.op in ("*", "<<") for part in node.right.walk()):
            return []  # a stride: the axes alternate in one flat array
        is_slice = node.right.kind is Kind.RANGE and path[:1] == (Part.ELEMENT,)
        steps = () if is_slice else _subscript(node.right)
        return [Value(node.target, value.frame, (*steps, *path))]
    is_numbered = len(node.items) == 1 and type(node.items[0].value) is int
    if node.receiver and is_numbered and _ACCESSOR.fullmatch(node.name):
        return [Value(node.receiver, value.frame, (node.items[0].value, *path))]
    holder, field = field_read(node)
    if holder and field in _ORDINALS and holder.kind is not Kind.SELF:
        is_of_many = path and field.lower() in ("first", "last")
        step = Part.ELEMENT if is_of_many else _ORDINALS[field]
        return [Value(holder, value.frame, (step, *path))]
    return []


def _subscript(index: Node) -> Path:
    if index.kind is Kind.LIST and index.op == "tuple":  # NumPy's `points[:, 0]`
        return tuple(i.value if type(i.value) is int else Part.ELEMENT for i in index.items)
    if index.kind is Kind.RANGE:
        return () if not index.left or index.left.value == 0 else (Part.REST,)
    return (index.value if type(index.value) is int else Part.ELEMENT,)


def within(value: Value) -> list[Value]:
    """Take a part of a collection that a library call builds."""
    node, (first, *rest) = value.node, value.path
    items = sequence(node)
    if node.language == "go" and "new" in node.modifiers and isinstance(first, int):
        items = list(node.items)  # a literal of an array type of the project's
    if node.name == "zip" and node.argument(0).kind is Kind.SPREAD and isinstance(first, int):
        return [Value(node.items[0].target, value.frame, (Part.ELEMENT, first))]
    if items and isinstance(first, int) and -len(items) <= first < len(items):
        return [Value(items[first], value.frame, tuple(rest))]
    if items and first is Part.ELEMENT:
        return [Value(item, value.frame, tuple(rest)) for item in items[:4]]
    if found := _reversed(value):
        return found
    if node.kind is Kind.CALL and node.name in _NEIGHBOURS and len(rest) > 1:
        source = node.receiver if node.name != "pairwise" else node.argument(0)
        return [Value(source, value.frame, (first, *rest[1:]))]
    if columns := _columns(node):
        column, *inner = rest or [first]
        if isinstance(column, int) and column < len(columns) and (rest or node.kind is Kind.INDEX):
            return [Value(columns[column], value.frame, (Part.ELEMENT, *inner) if inner else ())]
        return []
    if node.kind is Kind.CALL and node.name in _MAPPING and node.items and first is Part.ELEMENT:
        function, source = _mapped(node)
        if function.kind is not Kind.FUNCTION and function.name.startswith("get"):
            return [value.at(function)]
        if function.kind in (Kind.NAME, Kind.MEMBER) and source:
            made = [result for each in callees(function) for result in results(each)]
            return [Value(result, None, tuple(rest)) for result in made]
        if function.string and node.language == "ruby":
            return [Value(function, value.frame, tuple(rest))]
        if node.name == "array_map":
            return [Value(result, value.frame, tuple(rest)) for result in results(function)]
    return []


def _reversed(value: Value) -> list[Value]:
    node, path = value.node, list(value.path)
    if node.kind is Kind.INDEX:
        indexes = node.right.items if node.right.op == "tuple" else [node.right]
        source = node.target
        depth = next((at for at, index in enumerate(indexes) if index.step.value == -1), None)
    elif node.kind is Kind.CALL and node.name in _REVERSING:
        source = node.argument(0) or node.receiver
        depth = len(path) - 1 if node.name.startswith("flip") else 0
    else:
        return []
    if depth is None:
        return []
    if depth < len(path) and isinstance(position := path[depth], int) and position in (0, 1):
        path[depth] = 1 - position
    return [Value(source, value.frame, tuple(path))]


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


def is_reordered(pairs: Node) -> bool:
    """Whether a statement before this mention reverses the list, or its items, in place."""
    if not says(pairs, _REORDERING):
        return False
    written = re.compile(rf"(?<![\w.]){re.escape(pairs.text)}(?!\w)")
    blocks = (block for block in pairs.ancestors() if block.kind is Kind.BLOCK)
    return any(
        statement.end <= pairs.start
        and statement.kind in (Kind.CALL, Kind.EACH, Kind.LOOP)
        and written.search(text := statement.text)
        and _REORDERING.search(text)
        and not _COPYING.search(text)
        for block in blocks
        for statement in block.items
    )


def added(value: Value) -> list[Value]:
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
    return [replace(value, node=node, path=value.path[1:]) for node in found if node]
