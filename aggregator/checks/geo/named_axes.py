"""GE-2 where the names alone disagree: fields, destructuring, parameters and comparisons."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from algoscan.aggregator.checks.base import Assessment, breach, closed
from algoscan.aggregator.checks.geo.regions import at_binding, region_check
from algoscan.core.catalogue import Shape
from algoscan.evidence.arithmetic import number
from algoscan.evidence.calls import argument_for, callees, resolve
from algoscan.evidence.flow import conditions
from algoscan.evidence.geo.axes import Reading, axis_of, named_axis, source_axis
from algoscan.evidence.geo.libraries import POSITIONS, geo_row
from algoscan.evidence.geo.names import Axis, meaning
from algoscan.evidence.geo.tracing import home, label, plain, sequence
from algoscan.evidence.geo.wrapping import ORDERING
from algoscan.evidence.names import field_read, name_of, spelling, words
from algoscan.evidence.purpose import labels
from algoscan.evidence.scopes import binding_at, readers
from algoscan.evidence.strings import Phrase
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value, step

_SWAPPING = re.compile(r"(?i)swap|flip|revers|invert|transpos|switch")


@dataclass(frozen=True)
class Slot:
    """A name that promises an axis, and the value that it is given."""

    name: str
    declared: Node
    given: Value
    site: Node


@region_check("named-axes", *Kind, once=True)
def named_axes(node: Node, shape: Shape) -> Iterator[Assessment]:
    for slot in _slots(node):
        wanted = meaning(slot.name, slot.declared)
        if not wanted or wanted.is_delta or wanted.axis is Axis.BEARING:
            continue
        given = axis_of(slot.given) if _is_copy(slot.given) else None
        if given and not given.is_hint and given.axis is not wanted.axis:
            is_loose = wanted.is_compass_point and "`" + slot.name not in given.fact.text
            if not (is_loose and _is_compass_point(slot.given)):
                yield at_binding(_crossed(slot, wanted.axis, given))


def _is_compass_point(value: Value) -> bool:
    """`north = cell.east` turns a grid; it does not confuse two coordinates."""
    found = meaning(label(value), value.node)
    return bool(found and found.is_compass_point)


def _is_copy(value: Value) -> bool:
    """Arithmetic and functions may well turn one axis into the other."""
    node = plain(value.node)
    if value.path:
        return True
    if node.kind is Kind.CALL:
        return not node.items or label(Value(node)) != node.name or isinstance(node, Phrase)
    return node.kind in (Kind.NAME, Kind.MEMBER, Kind.INDEX) or node.op in ("??", "or")


def _slots(node: Node) -> Iterator[Slot]:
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
    elif node.kind is Kind.RETURN and re.fullmatch(r"(?i)(get_?)?l\w{2,8}", node.function.name):
        if node.enclosing(Kind.FUNCTION) is node.function:
            yield Slot(node.function.name, node, Value(node.target), node)
    elif node.kind is Kind.TEMPLATE:
        for before, value in zip(node.items, node.items[1:], strict=False):
            if field := re.search(r"[?&](\w+)=$", before.string or ""):
                yield Slot(field[1], before, Value(value), node)


def _sql_slots(node: Phrase) -> Iterator[Slot]:
    if node.column:
        yield Slot(node.column, node, Value(node), node.parent)
    if node.kind is Kind.PAIR:
        yield Slot(node.left.value, node.left, Value(node.right), node)
    elif node.op == "==" and node.left.kind is Kind.MEMBER:
        yield Slot(node.left.name, node.left, Value(node.right), node)
    elif node.bound and node.name and node.bound.parent.kind is Kind.CALL:
        yield Slot(node.name, node, Value(node.bound), node.bound)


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
    if len(items) == 1 and (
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
    if any(item.kind is Kind.SPREAD for item in items):
        return True
    named = [item for item in items if item.kind is not Kind.CONST and named_axis(Value(item))]
    parts = [
        i
        for i in items
        if i.right.value in (0, 1) or name_of(i).lower() in ("x", "y", "getx", "gety")
    ]
    return len(named) > 1 or len(parts) > 1 or any(len(sequence(item)) == 2 for item in items)


def _parameter_slots(call: Node) -> Iterator[Slot]:
    """Both axes must be crossed: with one alone, we may have misread the signature."""
    functions = callees(call)
    slots = list(_passed(call, functions[0]) if len(functions) == 1 else ())
    if not functions:
        slots = list(_record_fields(call))
    crossed = set()
    for slot in slots:
        wanted = meaning(slot.name, slot.declared)
        given = wanted and axis_of(slot.given)
        if wanted and given and given.axis is not wanted.axis:
            crossed.add(wanted.axis)
    if crossed == {Axis.LAT, Axis.LON} and not _is_symmetric(functions):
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


def _record_fields(call: Node) -> Iterator[Slot]:
    for holder in resolve(call.target)[:1]:
        fields = [item.left for item in holder.body.items if item.kind is Kind.ASSIGN and item.type]
        if holder.kind is Kind.CLASS and len(call.items) <= len(fields):
            for field, item in zip(fields, call.items, strict=False):
                yield Slot(field.name, field, Value(item), call)


def _is_symmetric(functions: tuple[Node, ...]) -> bool:
    return any(_SWAPPING.search(function.name) for function in functions)


def _crossed(slot: Slot, wanted: Axis, given: Reading) -> Assessment:
    site, group = slot.site, f"{slot.site.statement.line}" if slot.site.kind is Kind.CALL else ""
    if why := _deliberate(slot):
        message = f"`{slot.name}` is given the {given.axis} on purpose."
        return closed(site, "deliberate-swap", message, why.fact(f"`{why.brief}`"))
    facts = [given.fact]
    if not site.contains(slot.declared):
        facts.insert(0, slot.declared.fact(f"`{slot.name}` is declared as the {wanted}"))
    return breach(
        site,
        f"`{slot.name}` stands for a {wanted} but is given a {given.axis}, "
        "so the point lies somewhere else on the globe.",
        *facts,
        static_fact=True,
        fix=f"Give `{slot.name}` the {wanted}, and check its partner too.",
        group=group if site.kind is Kind.CALL and len(site.items) > 1 else "",
    )


def _deliberate(slot: Slot) -> Node:
    """What shows that the axes are exchanged on purpose, to mend an input or a misnomer."""
    site, value = slot.site, plain(slot.given.node)
    if site.kind is Kind.ASSIGN and _is_exchange(site, value):
        return site
    said = [(site.function.name, site.function), *labels(slot.given.node)]
    if found := next((place for name, place in said if _SWAPPING.search(name)), None):
        return found
    for test, _ in conditions(site):
        if _SWAPPING.search(test.text) or re.search(r"(?i)\b90\b|order|axis|first", test.text):
            is_guard = not test.parent.contains(site) and not test.enclosing(Kind.IF).contains(site)
            if not is_guard:
                return test
    named, source = named_axis(slot.given), source_axis(slot.given)
    if named and source and named.axis is not source.axis and not source.is_hint:
        return value
    return NOTHING


def _is_exchange(assignment: Node, value: Node) -> bool:
    """`lat, lon = lon, lat`, or the same through a temporary."""
    written = {spelling(item) for item in assignment.left.items}
    if spelling(value) in written:
        return True
    neighbours = [
        n for n in assignment.parent.items if n.kind is Kind.ASSIGN and n is not assignment
    ]
    saved = any(spelling(n.right) == spelling(assignment.left) for n in neighbours)
    return (saved and any(spelling(n.left) == spelling(value) for n in neighbours)) or (
        "declares" not in assignment.modifiers
        and words(value.name)[:1] in (("tmp",), ("temp",), ("t",))
    )


@region_check("crossed-comparison", Kind.BINARY, once=True)
def crossed_comparison(node: Node, shape: Shape) -> Iterator[Assessment]:
    """A latitude tested against, or subtracted from, a longitude."""
    if node.op not in (*ORDERING, "-", "in"):
        return
    other = node.right.left if node.right.kind is Kind.RANGE else node.right
    sides = [Value(plain(side)) for side in (node.left, other)]
    if not all(_is_copy(side) for side in sides):
        return
    left = named_axis(sides[0]) or (axis_of(sides[0]) if isinstance(node, Phrase) else None)
    right = left and (axis_of(sides[1]) if isinstance(node, Phrase) else named_axis(sides[1]))
    if not left or not right or left.axis is right.axis or left.is_hint or right.is_hint:
        return
    holders = [spelling(field_read(side.node)[0]) for side in sides]
    stems = [re.sub(r"(?i)latitude|longitude|lat|lon|lng", "", label(side)) for side in sides]
    is_one_point = (
        holders[0] == holders[1] and stems[0] == stems[1] and not isinstance(node, Phrase)
    )
    if is_one_point or all(map(_is_compass_point, sides)):
        return
    verb = "subtracts a" if node.op == "-" else "tests against a"
    yield at_binding(
        breach(
            node,
            f"`{node.brief}` takes a {left.axis} and {verb} {right.axis}.",
            right.fact,
            left.fact,
            static_fact=True,
            fix=f"Use the other {left.axis} here.",
        )
    )


@region_check("crossed-limits", Kind.BINARY, once=True)
def crossed_limits(node: Node, shape: Shape) -> Iterator[Assessment]:
    """A validator that holds the longitude to 90 degrees and lets the latitude reach 180."""
    if _limit(node) != (Axis.LON, 90):
        return
    limits = {_limit(other): other for other in home(node).find(Kind.BINARY)}
    if (Axis.LAT, 180) in limits and not {(Axis.LAT, 90), (Axis.LON, 180)} & set(limits):
        yield breach(
            node,
            "The longitude is held to ±90° and the latitude to ±180°, so half of the globe is "
            "refused and swapped positions pass.",
            limits[Axis.LAT, 180].fact("the latitude gets the longitude's limit"),
            static_fact=True,
            fix="Hold the latitude to ±90 and the longitude to ±180.",
        )


def _limit(test: Node) -> tuple[Axis, float] | None:
    if test.op not in ORDERING or isinstance(test, Phrase):
        return None
    for subject, bound in ((test.left, test.right), (test.right, test.left)):
        if subject.name.lower() in ("abs", "fabs"):
            subject = subject.argument(0) or subject.receiver
        if bound.kind is Kind.CONST and (reading := named_axis(Value(subject))):
            return reading.axis, abs(number(bound) or 0)
    return None
