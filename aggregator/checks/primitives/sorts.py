"""A hand-written sort that leaves an element out of place, or loses one."""

import re
from collections.abc import Iterator

from algoscan.aggregator.checks.base import Assessment, Outcome, breach, check, closed, unknown
from algoscan.aggregator.checks.primitives.heaps import assess_sift
from algoscan.aggregator.checks.primitives.merges import assess_merge
from algoscan.aggregator.checks.primitives.moves import (
    is_hand_sized,
    is_loop,
    is_move,
    is_order_test,
    names_in,
)
from algoscan.aggregator.checks.primitives.outcomes import PASSES, repaired
from algoscan.aggregator.checks.primitives.searches import assess_search
from algoscan.aggregator.checks.primitives.sort_trials import DISTINCT, REPEATING, SortTrial
from algoscan.core.catalogue import Shape
from algoscan.evidence.bisection import element_read, runs_both, self_calls
from algoscan.evidence.calls import callees
from algoscan.evidence.repository import remembered
from algoscan.evidence.simulation.values import UnreadableError
from algoscan.evidence.syntax import Kind, Node

_NAMED_SORT = re.compile(r"(?i)(quick|merge|heap|insertion|bubble|selection|shell|q)_?sort(?!ed)")
_DROPS_REPEATS = re.compile(r"(?i)uniq|distinct|dedup")


@check("sort", Kind.LOOP, Kind.EACH, Kind.CALL, Kind.FUNCTION)
def sort(node: Node, shape: Shape) -> Iterator[Assessment]:
    if not (is_loop(node) or (node.name and node.kind is Kind.FUNCTION)):
        return
    if not is_hand_sized(node):
        return
    if not any(spec.words and re.search(spec.words, node.text, re.M) for spec in shape.sites):
        return
    found = _assess(node)
    if found and not any(_assess(outer) for outer in node.ancestors() if is_loop(outer)):
        yield found


@remembered()
def _assess(site: Node) -> Assessment | None:
    if not is_hand_sized(site):
        return None
    if not (_is_sorting_function(site) if site.kind is Kind.FUNCTION else _is_sorting_loop(site)):
        return None
    trial = SortTrial(_entry(site), DISTINCT + REPEATING)
    try:
        found = trial.roles.settle(lambda: _judge(site, trial))
    except UnreadableError:
        found = None
    if found is None and site.kind is Kind.FUNCTION and _NAMED_SORT.search(site.name):
        return unknown(site, f"`{site.name}` could not be followed on a small input.")
    return None if found and found.outcome is Outcome.BREACH and _has_faulty_part(site) else found


def _entry(site: Node) -> Node:
    """A loop is tried alone, unless code beside it moves elements too, as to place a sentinel."""
    if site.kind is Kind.FUNCTION:
        return site
    arrays = {element_read(node)[0].name for node in site.walk()} - {""}
    others = [node for node in site.function.walk() if is_move(node) and not site.contains(node)]
    is_helped = any(arrays & names_in([each]) and not _is_copy(each) for each in others)
    return site.function if is_helped else site


def _is_copy(move: Node) -> bool:
    """Whether a store fills the array from somewhere else."""
    return move.left.kind is Kind.INDEX and move.left.target.name not in names_in([move.right])


def _is_sorting_loop(loop: Node) -> bool:
    nodes = list(loop.walk())
    return (
        any(map(is_loop, nodes[1:])) and any(map(is_move, nodes)) and any(map(is_order_test, nodes))
    )


def _is_sorting_function(function: Node) -> bool:
    """One that divides and conquers, or that leaves its inner loop to a helper."""
    calls = self_calls(function)
    if len(calls) > 1:
        return runs_both(calls[-2], calls[-1])
    loops = [node for node in function.body.walk() if is_loop(node)]
    return bool(loops and _NAMED_SORT.search(function.name)) and not any(map(_assess, loops))


def _judge(site: Node, trial: SortTrial) -> Assessment | None:
    failures = trial.failures()
    wrong = failures[0][2]
    if not wrong:
        return closed(
            site,
            PASSES,
            f"It sorts all {len(trial.inputs)} trial inputs, reversed and repeating ones included.",
            site.fact("the sort that was tried"),
        )
    for reading, direction, mistakes in failures[:2]:
        if repair := trial.repair(reading, direction, mistakes):
            return repaired(site, f"This sort is off by one. {mistakes[0]}.", repair)
    name = site.name if site.kind is Kind.FUNCTION else site.function.name
    if all(each.given in REPEATING for each in wrong) and not _DROPS_REPEATS.search(name):
        return breach(
            site,
            f"This sort is right only while all values differ. {wrong[0]}.",
            _element_test(site).fact("an element that ties here is on neither side, or on both"),
            fix="Give the elements that equal the pivot a place of their own, each of them once.",
        )
    lost = next((each for each in wrong if each.loses and each.given in DISTINCT), None)
    if (
        lost
        and _NAMED_SORT.search(name)
        and self_calls(site)
        and not trial.roles.numbers
        and len(wrong) < len(trial.inputs)
    ):
        return breach(
            site,
            f"This sort does not keep its elements. {lost}.",
            site.fact("the sort that was tried"),
        )
    return None


def _element_test(site: Node) -> Node:
    tests = (node for node in site.walk() if is_order_test(node))
    return next((test for test in tests if test.right.kind is not Kind.CONST), site)


def _has_faulty_part(site: Node) -> bool:
    """Whether the mistake is already reported at a search, merge or sift that the sort uses."""
    helpers = [each for call in site.find(Kind.CALL) for each in callees(call)]
    parts = [node for holder in (site, *helpers) for node in holder.find(Kind.LOOP, Kind.FUNCTION)]
    return any(
        found and found.outcome is Outcome.BREACH
        for part in parts
        if part is not site
        for found in (
            assess_search(part),
            assess_merge(part),
            assess_sift(part),
            _assess(part) if not site.contains(part) else None,
        )
    )
