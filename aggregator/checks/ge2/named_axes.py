"""GE-2 where a field, a variable or a parameter that is named for one axis is given the other."""

import re
from collections.abc import Iterator

from algoscan.aggregator.checks.base import Assessment, breach, unknown
from algoscan.aggregator.checks.regions import at_binding, region_check
from algoscan.aggregator.precedents.deliberate_swap import (
    chosen_order,
    deliberate_swap,
    is_reverse_of,
)
from algoscan.core.catalogue import Shape
from algoscan.core.model import Basis
from algoscan.evidence.constants.strings import Phrase
from algoscan.evidence.domains.geo.axes import Reading, axis_of, mentioned_axes, named_axis
from algoscan.evidence.domains.geo.carrying import home, item_read, label, plain
from algoscan.evidence.domains.geo.libraries import POSITIONS, geo_row
from algoscan.evidence.domains.geo.names import Axis, axes_in, meaning
from algoscan.evidence.domains.geo.operations import does, unconverted
from algoscan.evidence.domains.geo.slots import Slot, signature_slots, slots_at, taken_as
from algoscan.evidence.flow import Value, origin
from algoscan.evidence.program.calls import is_called
from algoscan.evidence.program.control import results
from algoscan.evidence.program.names import spelling, spellings
from algoscan.evidence.program.scopes import readers
from algoscan.evidence.repository import repository_of
from algoscan.evidence.syntax import NOTHING, Kind, Node


@region_check("named-axes", *Kind, once=True)
def named_axes(node: Node, shape: Shape) -> Iterator[Assessment]:
    for slot in slots_at(node):
        wanted, value = meaning(slot.name, slot.declared), slot.given
        if not wanted or wanted.is_delta or wanted.axis is Axis.BEARING:
            continue
        if not is_copy(value) or (wanted.is_compass_point and is_compass_point(value)):
            continue
        given = axis_of(value)
        if given and not given.is_weak and given.axis is not wanted.axis:
            found = deliberate_swap(slot.site, value) or _crossed(slot, wanted.axis, given)
            yield at_binding(found)
    if odd := _against_its_fellows(node):
        yield odd


def is_compass_point(value: Value) -> bool:
    """`north = cell.east` turns a grid; it does not confuse two coordinates."""
    found = meaning(label(value), value.node)
    return bool(found and found.is_compass_point)


def is_copy(value: Value) -> bool:
    """Arithmetic and functions may well turn one axis into the other."""
    node = plain(unconverted(plain(value.node)))
    if value.path or node.kind in (Kind.NAME, Kind.MEMBER, Kind.INDEX) or node.op in ("??", "or"):
        return True
    is_read = not node.items or item_read(Value(node)) or label(Value(node)) not in ("", node.name)
    is_kept = is_read or does(node, "degrees") or node.name in spellings("x-fields", "y-fields")
    return node.kind is Kind.CALL and bool(is_kept)


def _crossed(slot: Slot, wanted: Axis, given: Reading) -> Assessment:
    site, name, facts = slot.site, slot.name, [given.fact]
    if mend := _crossed_back(slot, given):
        why = mend.fact(f"`{mend.brief}` has the order of the values, not of the names")
        return unknown(site, "The names are crossed, but the values seem not to be.", why)
    if not site.contains(slot.declared):
        facts.insert(0, slot.declared.fact(f"`{name}` is declared the {wanted}", Basis.CONVENTION))
    elif site.kind is Kind.RETURN and site.function.items and name == site.function.name:
        facts.append(site.function.fact(f"`{name}` is named for the {wanted}", Basis.HINT))
    message = f"`{name}` stands for a {wanted} but is given a {given.axis}."
    fix = f"Give `{name}` the {wanted}, and check its partner too."
    group = f"{site.statement.line}" if site.kind is Kind.CALL and len(site.items) > 1 else ""
    link = "the program may keep the latitude in x" if given.is_planar else ""
    return breach(site, message, *facts, static_fact=True, unproven_link=link, fix=fix, group=group)


def _crossed_back(slot: Slot, given: Reading) -> Node | None:
    """Where a name is used as what it holds, or what it is given was made to fit it."""
    variable = slot.declared.left if slot.declared.kind is Kind.PARAMETER else slot.declared
    uses = readers(variable) if variable.kind is Kind.NAME else []
    takers = {axis: use.parent for use in uses if (axis := taken_as(use))}
    if set(takers) == {given.axis}:
        return takers[given.axis]
    if uses and all(is_reverse_of(use.parent, variable.parent) for use in uses):
        return uses[0].parent
    made = origin(slot.given).node
    if made.kind is Kind.BINARY and mentioned_axes(made) == [given.axis.other]:
        return made
    is_result = given.node.kind is Kind.CALL and given.node.items and not given.is_named
    pairs = (pair for pair in home(made).find(Kind.LIST) if pair.end < slot.site.start)
    return next((pair for pair in pairs if is_result and _first_axis(pair) is Axis.LAT), None)


def _against_its_fellows(pair: Node) -> Assessment | None:
    """Its fellows have one order, and this pair alone has the other."""
    if len(pair.items) < 2 or isinstance(pair, Phrase) or not (first := _first_axis(pair)):
        return None
    others = [each for each in _fellows(pair) if each is not pair]
    orders = [axis for axis in map(_first_axis, others) if axis]
    is_outvoted = orders[1:] or (orders and (others[0].parent is pair.parent or _unpacks(pair)))
    if not is_outvoted or first in orders or chosen_order(pair):
        return None
    message = f"`{pair.brief}` has the {first} first, and {len(orders)} like it the {first.other}."
    other = next(filter(_first_axis, others))
    link = "only the others show which order is meant"
    return breach(pair, message, other.fact(f"`{other.brief}` is one"), unproven_link=link)


def _unpacks(pair: Node) -> str:
    """The list or the function whose element or result a pattern takes apart."""
    source = pair.parent.right if pair.parent.kind is Kind.ASSIGN else NOTHING
    is_one_of_many = pair is pair.parent.left and source.kind in (Kind.INDEX, Kind.CALL)
    return spelling(source.target) if is_one_of_many else ""


def _fellows(pair: Node) -> list[Node]:
    """The pairs beside it or of its source, its function's results, or a constructor's calls."""
    if source := _unpacks(pair):
        return [each for each in home(pair).find(Kind.LIST) if _unpacks(each) == source]
    if pair.kind is Kind.LIST and pair.parent.kind in (Kind.CALL, Kind.LIST):
        beside = [each for each in pair.parent.items if each.kind is Kind.LIST]
        return [] if geo_row(pair.parent, POSITIONS) else beside
    if pair.kind is Kind.LIST:
        function = pair.enclosing(Kind.FUNCTION)
        given = [each for result in results(function) for each in results(result)]
        return given if pair in given else []
    is_made = "new" in pair.modifiers or pair.name[:1].isupper() or pair.name == "new"
    slots = signature_slots(pair) if is_made else []
    if not is_made or geo_row(pair, POSITIONS) or any(axes_in(slot.name) for slot in slots):
        return []
    repository, callee = repository_of(pair), spelling(pair.target)
    files = repository.files(repository.grep(re.escape(f"{callee}("), pair.language))
    written = pair.target.name or pair.name
    calls = (use.parent for file in files for use in file.mentions(written) if is_called(use))
    return [call for call in calls if spelling(call.target) == callee]


def _first_axis(pair: Node) -> Axis | None:
    items = pair.items[:2] if pair.kind in (Kind.CALL, Kind.LIST) else ()
    axes = [reading.axis for item in items if (reading := named_axis(Value(plain(item))))]
    return axes[0] if len(set(axes)) == 2 else None
