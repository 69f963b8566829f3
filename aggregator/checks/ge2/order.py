"""Judges one position against the order that its receiver expects."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, Outcome, breach, closed, unknown
from algoscan.aggregator.checks.regions import at_binding
from algoscan.aggregator.precedents.consistent_plane import consistent_plane
from algoscan.aggregator.precedents.deliberate_swap import (
    chosen_order,
    flipped_later,
    is_crossed_twice,
    is_misnamed,
)
from algoscan.core.compact import Compact
from algoscan.core.model import Edit, Fact, Premise
from algoscan.evidence.constants.arithmetic import number
from algoscan.evidence.constants.strings import Phrase
from algoscan.evidence.domains.geo.axes import Reading, axes_of, axis_of, items_of
from algoscan.evidence.domains.geo.carrying import ends_of, plain, sequence
from algoscan.evidence.domains.geo.libraries import Slots
from algoscan.evidence.domains.geo.names import Axis
from algoscan.evidence.domains.geo.rearranging import is_rearranged
from algoscan.evidence.flow import Answer, Frame, Value
from algoscan.evidence.program.names import spelling
from algoscan.evidence.signals import is_named, words_for
from algoscan.evidence.syntax import Kind, Node

_PRECEDENTS = {Axis.LAT: "§24", Axis.LON: "explicit-axis-conversion"}


class Boundary(Compact, frozen=True):
    """Where a position is handed over."""

    node: Node
    receiver: str  # as a message names it
    slots: Slots
    # A planar library or a loose pattern may be given other things than coordinates.
    is_geographic: bool = True
    doubt: str = ""
    frame: Frame | None = None  # when the slots stand in a helper that `node` calls


def judge_order(boundary: Boundary) -> Iterator[Assessment]:
    """A helper whose parameters name no axis inherits the contract: its calls are the sites."""
    slots, frame = boundary.slots, boundary.frame
    for from_callers in (False, True):
        items = (Value(slots.first, frame), Value(slots.second, frame))
        items = items if slots.second else items_of(items[0], from_callers=from_callers)
        paths = [axes_of(item, from_callers=from_callers) for item in items]
        calls = dict.fromkeys(each.call for answer in paths for each in answer.found)
        verdicts = (_by_axes(boundary, call, items, paths) for call in calls)
        found = list(filter(None, verdicts if calls else [_by_size(boundary, items)]))
        if found:
            break
    is_open = not found and boundary.is_geographic and any(paths) and _may_be_a_pair(slots)
    if is_open or (not found and any(map(_was_rearranged, items))):
        message = f"Whether {boundary.receiver} is given the {slots.order[0]} first was not read."
        found = [unknown(boundary.node, message, group=boundary.receiver, gaps=paths[0].gaps)]
    yield from map(at_binding, found)


def _was_rearranged(item: Value) -> bool:
    return any(end.path and is_rearranged(end.node, end.path) for end in ends_of(item))


def _may_be_a_pair(slots: Slots) -> bool:
    """Two bare numbers, rather than a search string or an object that is passed along."""
    made = [end.node for end in ends_of(Value(slots.first))]
    is_bare = any(node.kind is not Kind.DICT and "new" not in node.modifiers for node in made)
    is_numbers = is_named(
        slots.first, words_for(slots.first, "place") - {"point", "geometry", "location"}
    )
    return bool(slots.second or any(map(sequence, made)) or (is_bare and is_numbers))


def _by_axes(
    boundary: Boundary, call: Node, items: Sequence[Value], paths: list[Answer[Reading]]
) -> Assessment | None:
    """The verdict on what one call passes; with no call, on what the site's own function gives."""
    order, receiver, site = boundary.slots.order, boundary.receiver, call or boundary.node
    given = [[each for each in answer.found if each.call is call] for answer in paths]
    right = [[r for r in given[at] if r.axis is order[at]] for at in (0, 1)]
    wrong = [[r for r in given[at] if r.axis is not order[at]] for at in (0, 1)]
    facts = [(bad or good)[0].fact for bad, good in zip(wrong, right, strict=True) if bad or good]
    if not any(wrong):
        # One item that is right on every path puts the other in its place.
        gaps = () if call else min((a.gaps for a in paths if a.found), key=len)
        message = f"{receiver} takes the {order[0]} first, and is given it first."
        return closed(site, _PRECEDENTS[order[0]], message, *facts, group=receiver, gaps=gaps)
    suspects = [each[0] for each in wrong if each]
    if any(r.is_weak or (r.is_planar and not boundary.is_geographic) for r in suspects):
        return None
    written = [Value(each, boundary.frame) for each in boundary.slots.written[:2]]
    is_renamed = all(wrong) and all(is_misnamed(Value(r.node)) for each in wrong for r in each)
    if not any(right) and (is_renamed or is_crossed_twice(site, written or items)):
        message = "The axes are crossed twice, which puts them right."
        return closed(site, "deliberate-swap", message, *facts, group=receiver)
    if not any(right) and (flip := flipped_later(site)):
        return unknown(site, "The axes are crossed, and may be crossed back.", *facts, flip)
    if not any(right) and {spelling(r.node) for r in suspects} == {spelling(site.parent.left)}:
        return unknown(site, "The positions are put back where they were, turned round.", *facts)
    if not any(right) and _is_turned_round(items):
        return unknown(site, "A pair of unknown order is unpacked and reversed.", *facts)
    if not any(right):
        is_open = order[0] is Axis.LON and (boundary.is_geographic or boundary.doubt)
        if is_open and (own := consistent_plane(site, boundary.node, is_bare=bool(boundary.doubt))):
            return own
        found = _breach(boundary, site, f"is given the {order[1]} first", facts, all(wrong))
        return found if call else replace(found, edits=_exchange(boundary.slots))
    if len(suspects) == 1 and all(given):
        # The same value twice is a slip; `west, east` is another signature.
        pair = [*map(spelling, boundary.slots.written)]
        twice = f"is given the {suspects[0].axis} twice"
        return _breach(boundary, site, twice, facts) if pair[1:] == pair[:1] != [] else None
    if set(given[0]) == set(given[1]):
        return None  # a flat list, in which the axes alternate
    if setting := next(filter(None, (chosen_order(r.node) for each in given for r in each)), None):
        return unknown(site, "Which order a setting chooses could not be read.", setting)
    sometimes = f"on one path is given the {order[1]} first"
    return _breach(boundary, site, sometimes, facts, is_cited=False)


def _is_turned_round(items: Sequence[Value]) -> bool:
    """The slip is to leave a pair as it is. Whoever reverses one may have misnamed its items."""
    ends = [end for item in items for end in ends_of(item)]
    is_reversed = [end.path[-1:] for end in ends] == [(1,), (0,)] and ends[0].node is ends[1].node
    return is_reversed and not any(map(axis_of, ends))


def _by_size(boundary: Boundary, items: Sequence[Value]) -> Assessment | None:
    """A constant beyond 90 degrees can only be a longitude."""
    if not boundary.is_geographic or isinstance(items[0].node, Phrase):
        return None
    for depth in range(4):  # the first corner of a line or a polygon stands for the rest
        first, second = (number(item.at(item.node, *[0] * depth, *item.path)) for item in items)
        if first is not None or not items[0].path:
            break
    if first is None or second is None:
        return None
    order, site = boundary.slots.order, boundary.node
    latitude, longitude = (first, second) if order[0] is Axis.LAT else (second, first)
    if 90 < abs(latitude) <= 180 and abs(longitude) <= 90:
        fact = items[0].node.fact(f"no latitude is {latitude}")
        found = _breach(boundary, site, f"is given {latitude} as the latitude", [fact])
        return replace(found, edits=_exchange(boundary.slots))
    message = f"The constant position is a valid one for {boundary.receiver}."
    return closed(site, _PRECEDENTS[order[0]], message, group=boundary.receiver)


def _breach(
    boundary: Boundary, site: Node, given: str, facts: list[Fact], is_cited: bool = True
) -> Assessment:
    (first, second), receiver, doubt = boundary.slots.order, boundary.receiver, boundary.doubt
    contract = f"{receiver} takes the {first} first"
    if site is not boundary.node:
        facts = [boundary.node.fact(f"`{site.name}` passes it on, and {contract}"), *facts]
    message = f"{contract[0].upper()}{contract[1:]} but {given}, so the point lies elsewhere."
    found = breach(site, message, *facts, static_fact=is_cited and not doubt, unproven_link=doubt)
    premise = Premise.LAT_FIRST if first is Axis.LAT else Premise.LON_FIRST
    fix = f"Give {receiver} the {first}, then the {second}."
    return replace(found, fix=fix, group=receiver, premise=premise)


def _exchange(slots: Slots) -> tuple[Edit, ...]:
    """Swap two plain operands that are written at the site itself."""
    pair, simple = slots.written, (Kind.NAME, Kind.MEMBER, Kind.CONST)
    if len(pair) != 2 or any(isinstance(n, Phrase) or plain(n).kind not in simple for n in pair):
        return ()
    a, b = pair
    if a.parent is not b.parent or a not in a.parent.items or a.parent.kind is Kind.TEMPLATE:
        return ()
    return Edit(a.location, b.text), Edit(b.location, a.text)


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
