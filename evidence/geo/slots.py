"""The names that promise an axis, and the values that they are given."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from algoscan.evidence.callers import argument_for
from algoscan.evidence.calls import callees, resolve
from algoscan.evidence.geo.axes import axis_of, named_axis, oversized
from algoscan.evidence.geo.libraries import POSITIONS, geo_row
from algoscan.evidence.geo.names import Axis, axes_in, meaning, pair_order, says
from algoscan.evidence.geo.tracing import label, plain, sequence
from algoscan.evidence.modules import classes
from algoscan.evidence.names import name_of, spelling, type_name
from algoscan.evidence.scopes import binding_at, bindings, readers
from algoscan.evidence.strings import HOLE, Phrase, is_whole_text, text_of
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value, step

_GETTER = re.compile(r"(?i)(get_?)?l\w{2,8}")
_FETCHING = re.compile(r"\b(fetchone|fetchall|fetchrow|execute|cursor|cur|rows?)\b")
_LIBRARY_TYPES = ("Coordinate", "Envelope", "Point")
_LIBRARY_NAMESPACES = r"using NetTopologySuite\.Geometries;|jts\.geom\.\*"
_PARTS = ("x", "y", "getx", "gety", "first", "second", "last", "item1", "item2")
_CONSTRUCTING = ("new", "of", "create", "make", "fromDegrees", "from_degrees")
_PAIR_TYPE = re.compile(
    r"(?i)(new|from|of|make|create|g|bd|a)?_?l(at|on|ng)_?l(at|on|ng|ong)(alt)?"
)
SWAPPING = re.compile(r"(?i)swap|flip|revers(?!e_?geo)|invert|transpos|switch")
# A query's parameter, or an XML attribute or element, or a JSON key, before its value.
_FIELD_IN_TEXT = re.compile(rf"""(?:[?&](\w+)=|(\w+)=\\?["']|<(\w+)>|"(\w+)\\?": ?){HOLE}""")


@dataclass(frozen=True)
class Slot:
    """A name that promises an axis, and the value that it is given."""

    name: str
    declared: Node
    given: Value
    site: Node


def slots_at(node: Node) -> Iterator[Slot]:
    if isinstance(node, Phrase):
        yield from _sql_slots(node)
    elif node.kind in (Kind.NAME, Kind.MEMBER, Kind.INDEX):
        yield from _bound_slots(node)
    elif node.kind is Kind.PAIR and node.left.string and not binding_at(node.right):
        yield Slot(node.left.value, node.left, Value(node.right), node)
    elif node.kind is Kind.CALL:
        for key, value in node.keywords.items():
            yield Slot(key, value, Value(value), value)
        yield from _argument_slots(node)
    elif node.kind is Kind.RETURN and node.language == "go" and node.target.kind is Kind.LIST:
        results = node.enclosing(Kind.FUNCTION).type.strip("()").split(",")
        for result, value in zip(results, node.target.items, strict=False):
            yield Slot(result.strip().partition(" ")[0], node, Value(value), node)
    elif node.kind is Kind.LIST and node.language == "cpp" and _carries_position(node):
        typed = node.parent if node.parent.kind is Kind.ASSIGN else node.function
        if node.parent.kind in (Kind.ASSIGN, Kind.RETURN):  # an aggregate's initialiser
            yield from _record_fields(node, classes(node, type_name(typed.type)))
    elif node.kind is Kind.RETURN and _GETTER.fullmatch(node.enclosing(Kind.FUNCTION).name):
        yield Slot(node.function.name, node, Value(node.target), node)
    if node.kind is not Kind.CONST and is_whole_text(node):
        text = text_of(node)
        for field in _FIELD_IN_TEXT.finditer(text.flat):
            if value := text.holes[field.end() - 1]:
                yield Slot(field[field.lastindex or 0], value, Value(value), node)


def _sql_slots(node: Phrase) -> Iterator[Slot]:
    if node.op == "statement":
        yield from _scanned_slots(node)
    if node.column:
        yield Slot(node.column, node, Value(node), node.parent)
    if node.kind is Kind.PAIR:
        yield Slot(node.left.value, node.left, Value(node.right), node)
    elif node.op == "==" and node.left.kind is Kind.MEMBER:
        yield Slot(node.left.name, node.left, Value(node.right), node)
    elif node.bound and node.name and node.bound.parent.kind is Kind.CALL:
        yield Slot(node.name, node, Value(node.bound), node.bound)


def _scanned_slots(query: Phrase) -> Iterator[Slot]:
    """The variables into which a function reads the columns of its one query, by position."""
    columns = [item for item in query.items if "select" in item.modifiers]
    function = query.parent.function
    if len(columns) < 2 or not function or len(re.findall(r"(?i)\bselect\s", function.text)) != 1:
        return
    for node in function.find(Kind.CALL, Kind.ASSIGN, Kind.EACH):
        is_unpacked = node.left.kind is Kind.LIST and _FETCHING.search(node.right.text)
        targets = node.items if node.name == "Scan" else node.left.items if is_unpacked else ()
        if len(targets) == len(columns):
            site = node.left if node.kind is Kind.EACH else node
            for target, column in zip(targets, columns, strict=True):
                yield Slot(
                    name_of(target),
                    target,
                    Value(column.right if column.op == "alias" else column),
                    site,
                )


def _bound_slots(target: Node) -> Iterator[Slot]:
    name = name_of(target)
    if not meaning(name, target) or not (binding := binding_at(target)) or binding.is_update:
        return
    source = binding.source
    if source.kind is Kind.PARAMETER:  # a callback's `([lat, lng]) => ...`
        passed = step(Value(source, None, binding.path))
        if len(passed) == 1 and passed[0].path:
            yield Slot(name, target, passed[0], source)
    elif source.right:
        given = Value(source.right, None, binding.path)
        if binding.path and sequence(source.right) and len(inner := step(given)) == 1:
            given = inner[0]
        yield Slot(name, target, given, source if source.kind is Kind.ASSIGN else source.left)


def _argument_slots(call: Node) -> Iterator[Slot]:
    items = call.items
    if call.name == "label" and call.receiver and call.argument(0).string:  # SQLAlchemy's AS
        yield Slot(items[0].value, items[0], Value(call.receiver), call)
    elif len(items) == 1 and (
        setter := re.fullmatch(r"(?:[sS]et|[wW]ith)?_?([lL]\w{2,8})", call.name)
    ):
        if call.receiver and (setter[1] != call.name or call.language in ("java", "kotlin")):
            yield Slot(setter[1], call, Value(items[0]), call)
    elif (
        len(items) == 2 and items[0].string and call.name in ("put", "set", "append", "Set", "Add")
    ):
        yield Slot(items[0].value, items[0], Value(items[1]), call)
    elif _carries_position(call) and not geo_row(call, POSITIONS):
        yield from _parameter_slots(call)


def _carries_position(call: Node) -> bool:
    """A cheap look, before the callee is searched for."""
    items = [plain(item) for item in call.items]
    if any(item.kind is Kind.SPREAD or oversized(Value(item)) for item in items):
        return True
    named = [item for item in items if item.kind is not Kind.CONST and named_axis(Value(item))]
    parts = [item for item in items if _is_part(item)]
    if len(items) == 1 and named and len(own := axes_in(call.name)) == 1:
        return own != axes_in(label(Value(named[0])))
    return len(named) > 1 or len(parts) > 1 or any(len(sequence(item)) == 2 for item in items)


def constructed_slots(call: Node) -> list[Slot]:
    """The fields of a project's type that is made from the two items of a pair."""
    is_made = "new" in call.modifiers or call.name[:1].isupper() or call.name == "new"
    if not is_made or sum(map(_is_part, map(plain, call.items))) != 2 or geo_row(call, POSITIONS):
        return []
    return _signature_slots(call)


def _signature_slots(call: Node) -> list[Slot]:
    if call.name in _LIBRARY_TYPES and not call.receiver and says(call, _LIBRARY_NAMESPACES):
        return []  # the project's type of the same name may not be the one in scope
    if functions := callees(call):
        return list(_passed(call, functions[0])) if len(functions) == 1 else []
    return list(_record_fields(call, resolve(call.target))) or list(_spelt_out(call))


def _is_part(item: Node) -> bool:
    index = item.right if item.kind is Kind.INDEX else item.argument(0)
    if item.kind is Kind.NAME:
        sources = [(each.path, each.source.right) for each in bindings(item)]
        return any(
            path in ((0,), (1,)) or (r.kind is not Kind.NAME and _is_part(r)) for path, r in sources
        )
    return index.value in (0, 1) or name_of(item).lower() in _PARTS


def _parameter_slots(call: Node) -> Iterator[Slot]:
    """With one axis crossed we may have misread the signature, so that takes a second sign."""
    functions, slots = callees(call), _signature_slots(call)
    crossed = set()
    for slot in slots:
        wanted = meaning(slot.name, slot.declared)
        given = wanted and (axis_of(slot.given) or oversized(slot.given))
        if wanted and given and given.axis is not wanted.axis:
            crossed.add(wanted.axis)
    written = [spelling(slot.given.node) for slot in slots if named_axis(slot.given)]
    is_repeated = len(set(written)) == len(written) - 1 and len(written) in (2, 4)
    is_named_for_it = len(slots) == 1 and crossed == axes_in(call.name)
    is_impossible = crossed == {Axis.LAT} and any(oversized(slot.given) for slot in slots)
    is_sure = len(crossed) == 2 or is_impossible or (crossed and (is_repeated or is_named_for_it))
    if is_sure and not _is_symmetric(functions):
        yield from slots


def _passed(call: Node, function: Node) -> Iterator[Slot]:
    spread = call.items[0].target if call.items[0].kind is Kind.SPREAD else NOTHING
    for position, parameter in enumerate(function.items):
        given = argument_for(call, parameter)
        if spread and position < 2:
            yield Slot(parameter.name, parameter, Value(spread, None, (position,)), call)
        elif given in call.items and parameter.name:
            yield Slot(parameter.name, parameter, Value(given), call)
        if given and (parameter.left.kind is Kind.LIST or len(sequence(given)) == 2):
            for index, name in _unpacked(parameter):
                yield Slot(name.name, name, Value(given, None, (index,)), call)


def _unpacked(parameter: Node) -> list[tuple[int, Node]]:
    """The names that a function gives to the items of a parameter."""
    if parameter.left.kind is Kind.LIST:
        return list(enumerate(parameter.left.items))
    for reader in readers(parameter.left):
        if reader.parent.kind is Kind.ASSIGN and reader.parent.left.kind is Kind.LIST:
            return list(enumerate(reader.parent.left.items))
    return []


def _record_fields(call: Node, types: tuple[Node, ...]) -> Iterator[Slot]:
    for holder in types[:1]:
        declared = (item for item in holder.body.items if item.kind is Kind.ASSIGN and item.type)
        fields = [item.left for item in declared if "static" not in item.modifiers]
        if holder.kind is Kind.CLASS and len(call.items) <= len(fields):
            for field, item in zip(fields, call.items, strict=False):
                yield Slot(field.name, field, Value(item), call)


def _spelt_out(call: Node) -> Iterator[Slot]:
    """Whichever library a `LatLng(a, b)` or a `fromLonLat(a, b)` is from, it tells its order."""
    name = call.receiver.name if call.name in _CONSTRUCTING else call.name
    if _PAIR_TYPE.fullmatch(name) and (order := pair_order(name)) and len(call.items) > 1:
        for axis, item in zip(order, call.items, strict=False):
            yield Slot(axis.value, call, Value(item), call)


def _is_symmetric(functions: tuple[Node, ...]) -> bool:
    return any(SWAPPING.search(function.name) for function in functions)
