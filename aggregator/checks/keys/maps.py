"""The checks of maps that are built from a collection."""

from collections.abc import Iterator
from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, Outcome, breach, check, closed
from algoscan.aggregator.checks.keys.builders import built_by
from algoscan.aggregator.checks.keys.clocks import judge_clock
from algoscan.aggregator.checks.keys.computed import (
    judge_computed,
    run_together,
    walk_around,
)
from algoscan.aggregator.checks.keys.fixes import fix_for
from algoscan.aggregator.checks.keys.helpers import calls_of_helper
from algoscan.aggregator.checks.keys.identity import is_exact, plain
from algoscan.aggregator.checks.keys.index import PAIR, Index, Store
from algoscan.aggregator.checks.keys.intent import (
    folded_on_purpose,
    only_keys_matter,
    resampled,
    said_to_collapse,
)
from algoscan.aggregator.checks.keys.joining import across_tables
from algoscan.aggregator.checks.keys.measures import SORTED_MAP, measure_of
from algoscan.aggregator.checks.keys.nearby import judge_nearby
from algoscan.aggregator.checks.keys.queues import judge_counted, judge_queued
from algoscan.aggregator.checks.keys.signs import judge_signs
from algoscan.aggregator.checks.keys.sources import Walk, settled
from algoscan.aggregator.checks.keys.steps import unmapped
from algoscan.aggregator.checks.keys.stores import (
    earlier_fillings,
    filled_by,
    map_type,
    store_at,
    unread_round,
)
from algoscan.core.catalogue import Shape
from algoscan.evidence.collections.keys import POSITION
from algoscan.evidence.syntax import Kind, Node


@check("built-map", Kind.CALL, Kind.COMPREHENSION, Kind.INDEX)
def built_map(node: Node, shape: Shape) -> Iterator[Assessment]:
    index = built_by(node)
    index = unmapped(index) if index and index.reading is PAIR else index
    if index:
        yield from _assessed(index)


@check("filled-map", Kind.ASSIGN, Kind.CALL)
def filled_map(node: Node, shape: Shape) -> Iterator[Assessment]:
    store = store_at(node)
    if store is None:
        return
    if index := filled_by(store):
        yield from _assessed(index)
    elif (
        found := judge_clock(store) or judge_queued(store) or judge_counted(store) or _ranked(store)
    ):
        yield found


def _ranked(store: Store) -> Assessment | None:
    """A measure needs no source: it can repeat in any loop."""
    index = unread_round(store)
    if index is None or not SORTED_MAP.search(map_type(store.holder)):
        return None
    return None if said_to_collapse(index.node, index.holder) else judge_computed(index)


def _assessed(index: Index) -> Iterator[Assessment]:
    if calls := calls_of_helper(index):
        yield from (judge(each) for each in calls if _is_site(each))
    elif _is_site(index):
        yield judge(index)


def _is_site(index: Index) -> bool:
    """Sets, memo tables and arrays are written like maps, and lose nothing to a repeat."""
    reading = index.reading
    if not reading.keys or any(key.formula == POSITION for key in reading.keys):
        return False
    is_element = any(is_exact(key) and plain(key).is_element for key in reading.keys)
    if walk_around(index):
        return True
    derived = ("",) if measure_of(reading.keys[0]) else ("", POSITION)
    is_memo = is_element and all(key.formula in derived for key in reading.values)
    return index.repeat == "throws" or (bool(reading.values) and not is_memo)


def _with_earlier_loops(index: Index) -> Assessment:
    """Two loops that fill one map join their sources as a concatenation does."""
    fillings = earlier_fillings(index)
    if not fillings and (found := judge_nearby(index)):
        return found
    walk = Walk(index)
    found = walk.judge()
    if found.outcome is Outcome.UNKNOWN:
        return _by_other_signs(index, walk) or found
    if len(walk.reached) == 1 and (run_on := run_together(index, walk.reached[0])):
        return run_on
    for earlier in fillings if walk.reached and found.outcome is Outcome.CLOSED else ():
        other = Walk(earlier)
        other.judge()
        fact = earlier.node.fact("another loop fills the same map")
        if shared := across_tables(index, other.reached, walk.reached, fact):
            return shared
    return found


def _by_other_signs(index: Index, walk: Walk) -> Assessment | None:
    """What the code itself shows, when the way back to the source decides nothing."""
    readings = {each.reading for each in walk.lost}
    at_source = replace(index, reading=readings.pop()) if len(readings) == 1 else index
    if found := judge_computed(index) or (at_source != index and judge_computed(at_source)):
        return found
    if reason := resampled(index):
        message = "The map samples a level once for each period, and loses nothing that adds up."
        return closed(index.node, "collapse-harmless", message, reason)
    if index.repeat != "throws" and (reason := folded_on_purpose(index)):
        message = "Keys that differ only in case are meant to be one."
        return closed(index.node, "collapse-harmless", message, reason)
    if walk.reached:
        return None
    if walk.wider:
        message = (
            f"This map is keyed by {index.reading.label}, but {walk.wider.text}, so {index.loss}."
        )
        return breach(index.node, message, walk.wider)
    return judge_signs(at_source, [each.lineage for each in walk.lost])


def judge(index: Index) -> Assessment:
    if index.guard:
        fact = index.guard.fact("the loop takes account of earlier rounds")
        message = "The loop handles a repeated key: it guards, adds up or groups."
        return closed(index.node, "collapse-harmless", message, fact)
    found = judge_computed(index) if walk_around(index) else None
    found = found or settled(index, index.reading, index.node) or run_together(index)
    found = found or _with_earlier_loops(index)
    if found.outcome is Outcome.BREACH and not found.fix:
        found = replace(found, fix=fix_for(index.reading, index.node.language))
    if found.outcome is Outcome.CLOSED or index.repeat == "throws":
        return found
    if reason := only_keys_matter(index) or said_to_collapse(index.node, index.holder):
        message = (
            f"It does not matter which of the elements that share {index.reading.label} stays."
        )
        return closed(index.node, "collapse-harmless", message, reason, group=found.group)
    return found
