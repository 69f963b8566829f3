"""Judges one position against the order that its receiver expects."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from algoscan.aggregator.checks.base import Assessment, Outcome, breach, closed, unknown
from algoscan.aggregator.checks.geo.regions import at_binding
from algoscan.core.model import Edit, Fact
from algoscan.evidence.arithmetic import number
from algoscan.evidence.geo.axes import Reading, axis_of, pair_as_unpacked, pair_of, source_axis
from algoscan.evidence.geo.libraries import Slots
from algoscan.evidence.geo.names import Axis
from algoscan.evidence.geo.tracing import calling_frames, ends, plain, sequence
from algoscan.evidence.names import name_of, spelling
from algoscan.evidence.strings import Phrase
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Frame, Value

MAX_CLIMB = 3


@dataclass(frozen=True)
class Boundary:
    """Where a position is handed over."""

    node: Node
    receiver: str  # as a message names it
    slots: Slots
    # A planar library or a loose pattern may be given other things than coordinates.
    is_geographic: bool = True
    doubt: str = ""
    frame: Frame | None = None  # when the slots stand in a helper that `node` calls


def judge_order(boundary: Boundary) -> Iterator[Assessment]:
    found = list(_judged(boundary, boundary.node, boundary.frame, MAX_CLIMB))
    pair = plain(boundary.slots.first)
    if not found and not boundary.slots.second and (readings := pair_as_unpacked(pair)):
        items = [Value(pair, None, (position,)) for position in (0, 1)]
        found = list(filter(None, [_by_axes(boundary, boundary.node, items, [*readings])]))
    if not found and boundary.is_geographic and _may_be_a_pair(boundary.slots):
        message = (
            f"{boundary.receiver} takes the {boundary.slots.order[0]} first. "
            "Which axis it is given first could not be read."
        )
        found = [unknown(boundary.node, message, group=boundary.receiver)]
    yield from map(at_binding, found)


def _may_be_a_pair(slots: Slots) -> bool:
    """Two bare numbers, rather than a search string or an object that is passed along."""
    if slots.second:
        return True
    made = [end.node for end in ends(Value(slots.first))]
    is_named = re.search(r"(?i)coord|cent(er|re)|position", name_of(slots.first))
    return any(
        sequence(node) or (is_named and node.kind is not Kind.DICT and "new" not in node.modifiers)
        for node in made
    )


def _judged(
    boundary: Boundary, site: Node, frame: Frame | None, climb: int
) -> Iterator[Assessment]:
    """A helper whose parameters name no axis inherits the contract: its calls are the sites."""
    slots = boundary.slots
    if slots.second:
        items = [Value(slots.first, frame), Value(slots.second, frame)]
        readings = [axis_of(item) for item in items]
    else:
        items = [Value(slots.first, frame, (position,)) for position in (0, 1)]
        readings = list(pair_of(Value(slots.first, frame)) or (None, None))
    found = _by_axes(boundary, site, items, readings) or _by_size(boundary, site, items)
    if found:
        yield found
    elif climb and (parameter := _open_parameter(items[0])):
        for call, outer in calling_frames(parameter, frame):
            yield from _judged(boundary, call, outer, climb - 1)


def _open_parameter(value: Value) -> Node:
    return next((end.node for end in ends(value) if end.node.kind is Kind.PARAMETER), NOTHING)


def _by_axes(
    boundary: Boundary, site: Node, items: list[Value], readings: list[Reading | None]
) -> Assessment | None:
    order, receiver = boundary.slots.order, boundary.receiver
    pairs = [(r, wanted) for r, wanted in zip(readings, order, strict=True) if r]
    wrong = [r for r, wanted in pairs if r.axis is not wanted]
    facts = [reading.fact for reading, _ in pairs]
    if pairs and not wrong:
        message = f"{receiver} takes the {order[0]} first, and is given it first."
        return closed(site, _precedent(order[0]), message, *facts, group=receiver)
    if not wrong or any(r.is_hint or (r.is_planar and not boundary.is_geographic) for r in wrong):
        return None
    if all(map(_is_misnamed, items, readings)):
        message = "The names are crossed where they are bound, and crossed back here."
        return closed(site, "deliberate-swap", message, *facts, group=receiver)
    if len(wrong) < len(pairs):
        if len(items) == 2 and not _are_siblings(boundary.slots):
            return None
        return _breach(boundary, site, f"is given the {wrong[0].axis} twice", facts, swaps=False)
    given = f"is given the {order[1]} first"
    return _breach(boundary, site, given, facts, is_cited=len(wrong) == 2)


def _is_misnamed(item: Value, reading: Reading | None) -> bool:
    source = source_axis(item) if reading and reading.is_named else None
    return bool(source and reading and source.axis is not reading.axis and not source.is_hint)


def _are_siblings(slots: Slots) -> bool:
    """The same value twice is a slip; `west, east` in two slots is another signature."""
    pair = [slots.first, slots.second] if slots.second else sequence(slots.first)
    return len(pair) == 2 and spelling(pair[0]) == spelling(pair[1])


def _by_size(boundary: Boundary, site: Node, items: list[Value]) -> Assessment | None:
    """A constant beyond 90 degrees can only be a longitude."""
    if not boundary.is_geographic or isinstance(items[0].node, Phrase):
        return None
    first, second = number(items[0]), number(items[1])
    if first is None or second is None:
        return None
    order = boundary.slots.order
    latitude, longitude = (first, second) if order[0] is Axis.LAT else (second, first)
    if 90 < abs(latitude) <= 180 and abs(longitude) <= 90:
        fact = items[0].node.fact(f"no latitude is {latitude}")
        return _breach(boundary, site, f"is given {latitude} as the latitude", [fact])
    message = f"The constant position is a valid one for {boundary.receiver}."
    return closed(site, _precedent(order[0]), message, group=boundary.receiver)


def _precedent(first: Axis) -> str:
    return "§24" if first is Axis.LAT else "explicit-axis-conversion"


def _breach(
    boundary: Boundary,
    site: Node,
    given: str,
    facts: list[Fact],
    *,
    swaps: bool = True,
    is_cited: bool = True,
) -> Assessment:
    first, second = boundary.slots.order
    contract = f"{boundary.receiver} takes the {first} first"
    if site is not boundary.node:
        facts = [boundary.node.fact(f"`{site.name}` passes it on, and {contract}"), *facts]
    return breach(
        site,
        f"{contract[0].upper()}{contract[1:]} but {given}, so the point lies somewhere else on the "
        "globe.",
        *facts,
        static_fact=is_cited and not boundary.doubt,
        unproven_link=boundary.doubt,
        fix=f"Give {boundary.receiver} the {first}, then the {second}.",
        edits=_exchange(boundary.slots) if swaps and site is boundary.node else (),
        group=boundary.receiver,
    )


def _exchange(slots: Slots) -> list[Edit]:
    """Swap two plain operands that are written at the site itself."""
    pair = [slots.first, slots.second] if slots.second else sequence(slots.first)[:3]
    simple = (Kind.NAME, Kind.MEMBER, Kind.CONST)
    if len(pair) != 2 or any(isinstance(n, Phrase) or plain(n).kind not in simple for n in pair):
        return []
    a, b = pair
    if a.parent is not b.parent or a not in a.parent.items or a.parent.kind is Kind.TEMPLATE:
        return []
    return [Edit(a.location, b.text), Edit(b.location, a.text)]


def first_of(found: Iterator[Assessment]) -> list[Assessment]:
    """One result a site, when a call or a text holds several positions."""
    order = list(Outcome)
    best: dict[Node, Assessment] = {}
    for each in sorted(found, key=lambda each: order.index(each.outcome)):
        kept = best.setdefault(each.node, each)
        if kept is not each and each.outcome is Outcome.BREACH:
            edits = (*kept.edits, *each.edits) if kept.edits and each.edits else ()
            best[each.node] = replace(kept, edits=tuple(dict.fromkeys(edits)))
    return list(best.values())
