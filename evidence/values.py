"""Where a value comes from and where it goes, through assignments, fields, returns and calls."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from algoscan.evidence import accessors, records
from algoscan.evidence.callers import argument_for, callers
from algoscan.evidence.calls import callees, constructor_of, is_called, resolve
from algoscan.evidence.flow import results
from algoscan.evidence.modules import is_import
from algoscan.evidence.names import field_read, vocabulary
from algoscan.evidence.repository import remembered
from algoscan.evidence.scopes import Binding, Part, Path, binding_at, bindings, readers
from algoscan.evidence.syntax import Kind, Node

MAX_CALL_DEPTH = 4  # calls entered, or callers climbed, on one path
MAX_STEPS = 200  # values visited for one question

# Methods that pass each element of their receiver to a callback, as its first parameter.
ITERATING = vocabulary(
    """all All allMatch any Any anyMatch associate associateBy associateWith Average collect detect
    each each_with_index each_with_object every filter filter_map find findIndex FirstOrDefault
    firstOrNull flat_map flatMap for_each forEach ForEach group_by groupBy GroupBy index_by map
    mapNotNull mapToDouble mapToInt Max max_by maxBy MaxBy maxByOrNull Min min_by minBy MinBy
    minByOrNull OrderBy OrderByDescending reject select Select SelectMany some sort_by sortBy
    sortedBy sortedByDescending sum Sum sumOf ThenBy to_h ToDictionary ToLookup Where"""
)
_HANDING_ON = vocabulary("also let then thenAccept thenApply")  # pass their receiver itself
_MAPPING = frozenset({"map", "collect", "Select", "mapToDouble", "mapToInt"})


@dataclass(frozen=True)
class Frame:
    """A function, entered through one call."""

    function: Node
    call: "Value"

    @property
    def depth(self) -> int:
        return 1 + (self.call.frame.depth if self.call.frame else 0)


@dataclass(frozen=True)
class Value:
    """The part at `path` of what `node` gives, when reached through `frame`."""

    node: Node
    frame: Frame | None = None
    path: Path = ()

    def __bool__(self) -> bool:
        return bool(self.node)

    def at(self, node: Node) -> "Value":
        """Another expression of the same activation."""
        return Value(node, self.frame)

    def part(self, *steps: int | str | Part) -> "Value":
        return replace(self, path=(*self.path, *steps))


def as_value(source: Node | Value) -> Value:
    return source if isinstance(source, Value) else Value(source)


def step(source: Node | Value) -> list[Value]:
    """One move back towards the value's origins, one result per path; none at an origin.

    An origin is a literal, an operation, a library call, a parameter that no frame binds (a
    PARAMETER node) or an update such as `x += 1` (its ASSIGN node).
    """
    value = as_value(source)
    node = value.node
    if node.kind is Kind.PARAMETER:
        return _passed(value)
    if node.kind is Kind.ASSIGN:
        return (
            [replace(value, node=node.right)]
            if node.op in ("=", "||=", "??=") and node.right
            else []
        )
    if node.kind in (Kind.IF, Kind.SWITCH, Kind.BLOCK):
        return [replace(value, node=result) for result in results(node) if node.parent]
    if node.kind is Kind.BINARY and _is_fallback(node):
        return [replace(value, node=node.left), replace(value, node=node.right)]
    if node.kind is Kind.CALL and (returned := _returned(value)):
        return returned
    if _is_bare_call(node) and (returned := _returned(value)):
        return returned
    if node.kind in (Kind.NAME, Kind.MEMBER) and (named := _named(value)):
        return named
    return _projected(value) or _selected(value) or _implied(value)


def origins(source: Node | Value, *, through_callers: bool = False) -> list[Value]:
    """Where the steps end, on every path. Past the limits, a value stands as its own origin."""
    found: list[Value] = []
    pending, seen = [(as_value(source), 0)], set[Value]()
    while pending:
        value, climbed = pending.pop()
        if value in seen or not value:
            continue
        seen.add(value)
        earlier = step(value) if len(seen) < MAX_STEPS and len(value.path) < 6 else []
        if not earlier and through_callers and climbed < MAX_CALL_DEPTH:
            earlier, climbed = arguments(value), climbed + 1
        pending += [(each, climbed) for each in reversed(earlier)]
        found += [] if earlier else [value]
    return found


def origin(source: Node | Value) -> Value:
    """The origin, or the last value before the paths part."""
    value = as_value(source)
    for _ in range(MAX_STEPS // 8):
        earlier = step(value)
        if len(earlier) != 1:
            break
        value = earlier[0]
    return value


def arguments(value: Value) -> list[Value]:
    """What each caller passes for an unbound parameter; none if any of them cannot be read."""
    parameter = value.node
    if parameter.kind is not Kind.PARAMETER:
        return []
    passed = [
        argument_for(call, parameter) or parameter.right for call in callers(parameter.parent)
    ]
    return [Value(node, None, value.path) for node in passed] if all(passed) else []


def entered(function: Node, call: Node | Value) -> Frame:
    """The frame in which to read a helper's body as one call runs it."""
    return Frame(function, replace(as_value(call), path=()))


def consumers(node: Node) -> list[Node]:
    """The expressions that next hold this one's value: readers, calls that return it, callees."""
    parent = node.parent
    if parent.kind is Kind.ASSIGN and node is parent.right:
        targets = [parent.left] if parent.left.kind is Kind.MEMBER else parent.left.find(Kind.NAME)
        return [reader for target in targets if binding_at(target) for reader in readers(target)]
    if parent.kind is Kind.RETURN:
        return callers(parent.enclosing(Kind.FUNCTION))
    if parent.kind is Kind.IF and node is not parent.test:
        return [parent]
    if parent.kind is Kind.CALL and node is not parent.target:
        taking = [p for f in callees(parent) for p in f.items if argument_for(parent, p) is node]
        return [r for p in taking for name in p.left.find(Kind.NAME) for r in readers(name)]
    return []


def _is_bare_call(node: Node) -> bool:
    if node.kind is not Kind.NAME or node.language != "ruby":
        return False
    return all(binding.source.kind is Kind.FUNCTION for binding in bindings(node))


def _is_fallback(node: Node) -> bool:
    is_literal = node.right.kind in (Kind.LIST, Kind.DICT, Kind.CONST)
    return node.op == "??" or (
        node.op == "or" and is_literal and type(node.right.value) is not bool
    )


def _named(value: Value) -> list[Value]:
    node = value.node
    local = [] if node.kind is Kind.MEMBER and node.target.kind is not Kind.SELF else bindings(node)
    if (own := binding_at(node)) and not own.is_update:
        local = [own]
    if any(map(is_import, local)) and resolve(node):
        local = []
    if local and all(b.source.kind in (Kind.ASSIGN, Kind.PARAMETER, Kind.EACH) for b in local):
        found = [each for binding in local for each in _bound(binding, value)]
        if found or node.kind is Kind.NAME:
            return found
    if (
        node.kind is Kind.MEMBER
        and node.target.kind is not Kind.SELF
        and not _is_static(node.target)
    ):
        return []
    targets = [t for t in resolve(node) if t is not node and t.kind not in (Kind.BLOCK, Kind.CLASS)]
    if node.kind is Kind.MEMBER and (computed := accessors.property_results(node)):
        targets = computed
    return [Value(target, None, value.path) for target in targets if not _is_bare_field(target)]


def _is_static(holder: Node) -> bool:
    """A module or a class, rather than one of many instances."""
    if any(map(is_import, bindings(holder))):
        return True
    if holder.language in ("rust", "cpp") and "::" in holder.parent.type:
        return True
    return any(node.kind in (Kind.BLOCK, Kind.CLASS) for node in resolve(holder))


def _is_bare_field(target: Node) -> bool:
    binding = binding_at(target)
    return binding is not None and binding.source.kind is Kind.ASSIGN and not binding.source.right


def _bound(binding: Binding, value: Value) -> Iterator[Value]:
    source, path = binding.source, (*binding.path, *value.path)
    if binding.is_update:
        yield replace(value, node=source)
    elif source.kind is Kind.PARAMETER:
        yield Value(source, value.frame, path)
    elif source.right:
        yield Value(source.right, value.frame, path)


def _passed(value: Value) -> list[Value]:
    parameter, function, frame = value.node, value.node.parent, value.frame
    while frame and frame.function is not function:
        frame = frame.call.frame
    if frame:
        argument = argument_for(frame.call.node, parameter)
        if argument:
            return [Value(argument, frame.call.frame, value.path)]
        is_spread = any(item.kind is Kind.SPREAD for item in frame.call.node.items)
        return (
            [Value(parameter.right, None, value.path)] if parameter.right and not is_spread else []
        )
    call = function.parent
    if call.name in _HANDING_ON and call.receiver and call.items[:1] == [function]:
        return [replace(value, node=call.receiver)] if parameter is function.items[0] else []
    if (
        call.kind is Kind.CALL
        and call.name in ITERATING
        and call.receiver
        and call.items[:1] == [function]
    ):
        position = list(function.items).index(parameter)
        is_pair = (
            len(function.items) > 1
            and call.language in ("ruby", "java")
            and "with" not in call.name
        )
        if is_pair or not position:
            inner: Path = (position,) if is_pair else ()
            return [Value(call.receiver, value.frame, (Part.ELEMENT, *inner, *value.path))]
    return []


def _returned(value: Value) -> list[Value]:
    call = value.node
    if (inner := accessors.unwrapped(call)) and not callees(call):
        return [replace(value, node=each) for each in inner]
    if "new" in call.modifiers or (value.frame and value.frame.depth >= MAX_CALL_DEPTH):
        return []
    functions = [f for f in callees(call) if f is not constructor_of(f.enclosing(Kind.CLASS))]
    returned = [
        Value(result, entered(function, value), value.path)
        for function in functions
        for result in results(function)
    ] or [each for function in functions for each in _named_result(function, value)]
    is_getter = call.receiver.kind not in (Kind.NOTHING, Kind.SELF) and all(
        each.node.kind in (Kind.NAME, Kind.MEMBER)
        and not call.items
        and not each.node.function.body.items[1:]
        for each in returned
    )
    # A getter's field belongs to one instance; stepping in would lose which.
    is_one = "new" in call.receiver.modifiers and call.language == "ruby"
    return [] if is_getter and not is_one and not _is_static(call.receiver) else returned


def _named_result(function: Node, call: Value) -> list[Value]:
    position = call.path[0] if call.path else None
    found = accessors.named_results(function, position) if isinstance(position, int) else []
    return [Value(each, entered(function, call), call.path[1:]) for each in found]


def _implied(value: Value) -> list[Value]:
    """A read that no binding explains."""
    node = value.node
    if node.language == "php" and (configured := accessors.setting(node)):
        return [Value(configured, None, value.path)]
    if node.kind not in (Kind.NAME, Kind.MEMBER):
        return []
    is_read = node.kind is Kind.MEMBER and not is_called(node) and not binding_at(node)
    found = accessors.field_values(node) or (accessors.property_results(node) if is_read else [])
    return [Value(each, None, value.path) for each in found]


def _projected(value: Value) -> list[Value]:
    """Take the first step of the path within a literal."""
    if not value.path:
        return []
    node, first, rest = value.node, value.path[0], value.path[1:]
    inner: list[Node] = []
    if node.kind is Kind.CALL and node.name == "all" and node.receiver.name == "Promise":
        return [replace(value, node=node.argument(0))]
    if node.kind is Kind.CALL and node.name == "useState" and first == 0:
        inner = accessors.state_values(node)
    elif isinstance(first, int):
        inner = [records.part_at(node, first)]
    elif node.kind is Kind.LIST and first is Part.ELEMENT:
        inner = records.listed(node)
    elif node.kind is Kind.COMPREHENSION and first is Part.ELEMENT and node.op != "dict":
        inner = [node.body]
    elif node.kind is Kind.CALL and node.name in _MAPPING and first is Part.ELEMENT:
        inner = results(node.argument(0)) if node.argument(0).kind is Kind.FUNCTION else []
    elif isinstance(first, str):
        inner = [records.field_of(node, first)]
        if spread := _spread_over(node, inner[0]):
            return [replace(value, node=spread[0].target)] if not (spread[1:] or inner[0]) else []
    return [Value(each, value.frame, rest) for each in inner if each]


def _spread_over(literal: Node, entry: Node) -> list[Node]:
    """The spreads that could give a dict's entry, or replace it."""
    items = literal.items if literal.kind is Kind.DICT else ()
    return [item for item in items if item.kind is Kind.SPREAD and item.start >= entry.start]


def _selected(value: Value) -> list[Value]:
    """`a.f` and `a[0]` lead on only when every origin of `a` shows that part."""
    node = value.node
    holder, field = field_read(node)
    key: int | str = field
    if node.kind is Kind.INDEX and type(node.right.value) is int:
        holder, key = node.target, node.right.value
    if not holder or holder.kind is Kind.SELF:
        return []
    stores, is_open = accessors.stores_into(node)
    stored = [
        Value(each, value.frame if each.function is node.function else None) for each in stores
    ]
    parts = [stored] if stored else []
    if is_open and (reactive := accessors.reactive_values(node)):
        parts.append([Value(each) for each in reactive])
    elif is_open:
        parts += [[] if e.path else _projected(e.part(key)) for e in _holders(value.at(holder))]
    return [each.part(*value.path) for part in parts for each in part] if all(parts) else []


@remembered(())
def _holders(value: Value) -> tuple[Value, ...]:
    return tuple(origins(value))
