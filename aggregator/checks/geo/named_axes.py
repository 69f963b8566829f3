"""GE-2 where the names alone disagree: fields, destructuring, parameters and comparisons."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePosixPath

from algoscan.aggregator.checks.base import Assessment, breach, closed, unknown
from algoscan.aggregator.checks.geo.mirrored import named_against_format, passed_on_rightly
from algoscan.aggregator.checks.geo.regions import at_binding, expressions, region_check
from algoscan.core.catalogue import Shape
from algoscan.core.model import Fact, Location
from algoscan.evidence.flow import conditions
from algoscan.evidence.geo.axes import Reading, axis_of, named_axis, oversized, source_axis
from algoscan.evidence.geo.containers import item_read
from algoscan.evidence.geo.formulas import great_circle
from algoscan.evidence.geo.names import Axis, axis_named, meaning
from algoscan.evidence.geo.operations import unconverted
from algoscan.evidence.geo.slots import SWAPPING, Slot, constructed_slots, slots_at
from algoscan.evidence.geo.tracing import calling_frames, ends, label, plain
from algoscan.evidence.names import field_read, spelling, words
from algoscan.evidence.purpose import labels
from algoscan.evidence.repository import repository_of
from algoscan.evidence.strings import Phrase
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value


@region_check("named-axes", *Kind, once=True)
def named_axes(node: Node, shape: Shape) -> Iterator[Assessment]:
    for slot in slots_at(node):
        wanted = meaning(slot.name, slot.declared)
        if not wanted or wanted.is_delta or wanted.axis is Axis.BEARING:
            continue
        given = axis_of(slot.given) if is_copy(slot.given) else oversized(slot.given)
        if wanted.is_compass_point and slot.given.node.kind is Kind.CONST:
            continue
        if given and not given.is_hint and given.axis is not wanted.axis:
            is_loose = wanted.is_compass_point and "`" + slot.name not in given.fact.text
            if not (is_loose and is_compass_point(slot.given)):
                yield at_binding(_crossed(slot, wanted.axis, given))


@region_check("inherited-axes", Kind.FUNCTION)
def inherited_axes(function: Node, shape: Shape) -> Iterator[Assessment]:
    """A helper whose parameters name no axis shows by its body which order it expects."""
    if not function.name or not function.items or SWAPPING.search(function.name):
        return
    expected = list(_expectations(function))
    if {axis for axis, *_ in expected} != {Axis.LAT, Axis.LON}:
        return
    for call, frame in calling_frames(function.items[0]):
        crossed = {}
        for axis, value, why in expected:
            given = axis_of(replace(value, frame=frame))
            if given and not given.is_hint and given.axis is not axis:
                crossed[axis] = (why, given.fact)
        if len(crossed) == 2:
            yield breach(
                call,
                f"`{function.name}` is given a longitude where it reads the latitude, so the point "
                "lies somewhere else on the globe.",
                *crossed[Axis.LAT],
                static_fact=True,
                fix=f"Pass the axes in the order in which `{function.name}` reads them.",
            )


def _expectations(function: Node) -> Iterator[tuple[Axis, Value, Fact]]:
    """The values that come from a parameter with no axis, and the axis that each is used as."""
    uses = []
    for node in expressions(function):
        is_call = node.kind is Kind.CALL and not node.keywords
        for slot in constructed_slots(node) if is_call else slots_at(node):
            wanted = meaning(slot.name, slot.declared)
            if wanted and axis_named(slot.name) and is_copy(slot.given):
                why = slot.declared.fact(f"`{function.name}` takes this for `{slot.name}`")
                uses.append((wanted.axis, slot.given, why))
        if formula := great_circle(node):
            for value, axis in formula.roles.items():
                why = value.node.fact(f"the formula takes `{value.node.brief}` for a {axis}")
                uses.append((axis, value, why))
    for axis, value, why in uses:
        if axis is not Axis.BEARING and not value.frame and _is_passed_in(value, function):
            yield axis, value, why


def _is_passed_in(value: Value, function: Node) -> bool:
    angle = replace(value, node=unconverted(value.node))
    sources = [field_read(end.node)[0] or end.node for end in ends(angle)]
    is_parameter = any(end.node.parent is function for each in sources for end in ends(Value(each)))
    return is_parameter and not axis_of(value)


def is_compass_point(value: Value) -> bool:
    """`north = cell.east` turns a grid; it does not confuse two coordinates."""
    found = meaning(label(value), value.node)
    return bool(found and found.is_compass_point)


def is_copy(value: Value) -> bool:
    """Arithmetic and functions may well turn one axis into the other."""
    node = plain(unconverted(plain(value.node)))
    if value.path:
        return True
    if node.kind is Kind.CALL and node.name not in ("ST_X", "ST_Y"):
        return (
            not node.items
            or bool(item_read(Value(node)))
            or label(Value(node)) != node.name
            or isinstance(node, Phrase)
        )
    return node.kind in (Kind.NAME, Kind.MEMBER, Kind.INDEX, Kind.CALL) or node.op in ("??", "or")


def _crossed(slot: Slot, wanted: Axis, given: Reading) -> Assessment:
    site, group = slot.site, f"{slot.site.statement.line}" if slot.site.kind is Kind.CALL else ""
    if why := _deliberate(slot):
        message = f"`{slot.name}` is given the {given.axis} on purpose."
        return closed(site, "deliberate-swap", message, why.fact(f"`{why.brief}`"))
    if sample := _mislabelled_input(slot):
        message = f"`{slot.name}` is given the {given.axis}, which the input labels wrongly."
        return closed(site, "deliberate-swap", message, sample)
    if doubt := passed_on_rightly(slot, given.axis) or named_against_format(slot, wanted):
        return unknown(site, "The names are crossed, but the values seem not to be.", doubt)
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
    if found := next((place for name, place in said if SWAPPING.search(name)), None):
        return found
    for test, _ in conditions(site):
        if SWAPPING.search(test.text) or re.search(r"(?i)\b90\b|order|axis|first", test.text):
            is_guard = not test.parent.contains(site) and not test.enclosing(Kind.IF).contains(site)
            if not is_guard:
                return test
    named, source = named_axis(slot.given), source_axis(slot.given)
    if named and source and named.axis is not source.axis and not source.is_hint:
        return value
    return NOTHING


def _mislabelled_input(slot: Slot) -> Fact | None:
    """A sample in the file's test, whose `latitude` no latitude can be."""
    read = plain(slot.given.node)
    if read.kind is not Kind.CALL or label(Value(read)) == read.name:
        return None
    repository = repository_of(read)
    stem = re.escape(PurePosixPath(read.file.path).stem)
    for path in repository.paths(rf"(?i)/(test_{stem}|{stem}[._]?(tests?|spec))\.\w+$")[:2]:
        text = repository.text(path) or ""
        for found in re.finditer(r"\blat(?:itude)?\W{1,5}?-?(\d+\.\d+)", text):
            if 90 < float(found[1]) <= 180:
                place = Location(path, text.count("\n", 0, found.start()) + 1)
                return Fact(f"a sample of the input gives {found[1]} as the latitude", place)
    return None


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
