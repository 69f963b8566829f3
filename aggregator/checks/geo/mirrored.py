"""GE-2: signs that exchanged axes do no harm. They prove nothing, so they only unsettle."""

import re

from algoscan.aggregator.checks.base import Assessment, Outcome, unknown
from algoscan.core.model import Fact
from algoscan.evidence.callers import callers
from algoscan.evidence.geo.libraries import POSITIONS, Slots, geo_row, slots_of
from algoscan.evidence.geo.names import Axis, axis_named, says
from algoscan.evidence.geo.slots import Slot, slots_at
from algoscan.evidence.geo.tracing import onward, trail
from algoscan.evidence.names import field_read, spelling, vocabulary
from algoscan.evidence.scopes import readers
from algoscan.evidence.strings import in_code
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value

# Their answers stay the same when both shapes are mirrored.
_RELATIONS = vocabulary("contains coveredby covers crosses intersects overlaps touches within")
_ON_THE_GLOBE = r"(?i)4326|srid|\bst_|geography"
_LATITUDE_UNPACKED_FIRST = re.compile(r"(?i)/dlat\w*/dl(on|ng)")


def unless_only_related(found: Assessment, call: Node) -> Assessment:
    """Each shape that the function builds is only tested against another that it builds."""
    makers = callers(call.function) if call.function else []
    tests = [_relation_of(maker) for maker in makers]
    if not tests or not all(tests) or any(tests.count(test) < 2 for test in tests):
        return found
    message = "The shapes seem to meet only each other, and then their order does not matter."
    return unknown(found.node, message, tests[0].fact(f"`{tests[0].brief}` relates two of them"))


def _relation_of(shape: Node) -> Node:
    calls = (use for use in onward(shape, into_callers=False) if use.kind is Kind.CALL)
    return next((call for call in calls if call.name.lower() in _RELATIONS), NOTHING)


def unless_read_back(found: Assessment) -> Assessment:
    """A shape on a bare plane, in a file that takes a shape's `x` for the latitude again."""
    site = in_code(found.node)
    if found.outcome is not Outcome.BREACH or says(site, _ON_THE_GLOBE):
        return found
    for call in site.file.root.find(Kind.CALL):
        row = geo_row(call, POSITIONS)
        if row and any(map(_takes_x_for_latitude, slots_of(call, row))):
            message = "The axes seem to be exchanged on the way in and again on the way out."
            return unknown(found.node, message, call.fact(f"`{call.brief}` exchanges them back"))
    return found


def _takes_x_for_latitude(slots: Slots) -> bool:
    if slots.order[0] is not Axis.LAT or not slots.second:
        return False
    reads = [slots.first, slots.second]
    names = [each.name.lower().removeprefix("get") for each in reads]
    holders = {spelling(each.receiver or each.target) for each in reads}
    return names == ["x", "y"] and len(holders) == 1


def unless_misnamed_by_unpack(found: Assessment, call: Node) -> Assessment:
    """WKB holds x first, so a format that calls the first double `lat` has crossed the names."""
    holder = field_read(call.argument(0))[0]
    if found.outcome is not Outcome.BREACH or not holder or not says(call, r"\bunpack\("):
        return found
    for each, _ in trail(Value(holder)):
        layout = each.node.argument(0) if each.node.name == "unpack" else NOTHING
        if _LATITUDE_UNPACKED_FIRST.search(layout.string or ""):
            message = "Which axis the packed bytes hold first could not be read."
            return unknown(found.node, message, layout.fact("only this format names them"))
    return found


def passed_on_rightly(slot: Slot, held: Axis) -> Fact | None:
    """A misnamed local that only ever goes to parameters of the axis that it really holds."""
    local = slot.site.left if slot.site.kind is Kind.ASSIGN else NOTHING
    uses = readers(local) if local.kind is Kind.NAME else []
    for use in uses:
        takers = [each for each in slots_at(use.parent) if each.given.node is use]
        if use.parent.kind is not Kind.CALL or {axis_named(t.name) for t in takers} != {held}:
            return None
    return uses[0].fact(f"`{local.name}` is only passed as a {held}") if uses else None


def named_against_format(slot: Slot, wanted: Axis) -> Fact | None:
    """`{lat: parts[0]}` in a reader of KML, whose first number is the longitude."""
    if not says(slot.site, r"(?i)\bkml|placemark"):
        return None
    position = (Axis.LON, Axis.LAT).index(wanted)
    for each, _ in trail(slot.given):
        if each.node.name == "split" and each.path == (position,):
            return each.node.fact(f"in KML, this part of `{each.node.brief}` is the {wanted}")
    return None
