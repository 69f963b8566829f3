"""A hand-written sort that leaves an element out of place, or loses one."""

import re
from collections.abc import Iterator, Sequence

from algoscan.aggregator.checks.base import Assessment, Outcome, breach, check, unknown
from algoscan.aggregator.checks.oc4.binary_search import assess_search
from algoscan.aggregator.checks.oc4.heap import assess_sift
from algoscan.aggregator.checks.oc4.merge import assess_merge
from algoscan.aggregator.checks.oc4.moves import (
    is_hand_sized,
    is_loop,
    is_move,
    names_in,
    rearranges,
)
from algoscan.aggregator.checks.oc4.ranks import DISTINCT, REPEATING, RankedWorld, Ranks, either_way
from algoscan.aggregator.checks.oc4.sifts import helper_of
from algoscan.aggregator.checks.oc4.trials import Supposition, Trial, passed, repaired, settled
from algoscan.core.catalogue import Shape
from algoscan.evidence.program.bisection import element_read, runs_both, self_calls
from algoscan.evidence.program.calls import callees
from algoscan.evidence.repository import remembered
from algoscan.evidence.signals import is_named
from algoscan.evidence.simulation.interpreter import Interpreter
from algoscan.evidence.simulation.machine import Tweak
from algoscan.evidence.simulation.values import UnreadableError, is_element, is_list
from algoscan.evidence.syntax import Kind, Node

_TO_COMPARE = 5000  # simulated steps, within which a sort compares two elements


@check("sort", Kind.LOOP, Kind.EACH, Kind.CALL, Kind.FUNCTION)
def sort(node: Node, shape: Shape) -> Iterator[Assessment]:
    if not (is_loop(node) or (node.name and node.kind is Kind.FUNCTION)):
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
    trial = _SortTrial(_entry(site))
    found = settled(trial.roles, lambda: _judge(site, trial))
    if found is None and site.kind is Kind.FUNCTION and is_named(site, "textbook-sort"):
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
    return any(map(is_loop, nodes[1:])) and rearranges(nodes)


def _is_sorting_function(function: Node) -> bool:
    """One that divides and conquers, or that leaves its inner loop to a helper."""
    calls = self_calls(function)
    if len(calls) > 1:
        return runs_both(calls[-2], calls[-1])
    loops = [node for node in function.body.walk() if is_loop(node)]
    helpers = (helper_of(call) for loop in loops for call in loop.find(Kind.CALL))
    is_likely = is_named(function, "textbook-sort") or any(map(_rearranges, helpers))
    return bool(loops and is_likely) and not any(map(_assess, loops))


def _rearranges(function: Node) -> bool:
    nodes = list(function.walk())
    walks = self_calls(function) or any(map(is_loop, nodes))
    return bool(walks) and rearranges(nodes)


class _SortTrial(Trial[Supposition, Ranks]):
    compares = False  # some run has compared two elements

    def suppositions(self) -> Iterator[Supposition]:
        is_function = self.entry.kind is Kind.FUNCTION
        return either_way(self.roles.numbers, self.entry if is_function else self.entry.function)

    def cases(self, supposed: Supposition) -> Sequence[Ranks]:
        return DISTINCT + REPEATING

    def effect(self, supposed: Supposition, case: Ranks, tweak: Tweak) -> str:
        """The result is the list that is returned, else any of those that were passed."""
        is_likely = self.compares or self_calls(self.entry)
        if not is_likely and self.roles.steps > _TO_COMPARE:
            raise UnreadableError  # most nested loops that move elements are no sorts
        world = RankedWorld(self, supposed.reading, case)
        try:
            result = Interpreter(world, tweak).run(self.entry)
        finally:
            self.compares |= world.has_compared
        lists = [result] if is_list(result) else world.lists.values()
        outputs = [[case[e.slot] for e in items if is_element(e)] for items in lists] or [case]
        return "" if sorted(case)[:: supposed.direction] in outputs else f"gives {outputs[0]}"


def _judge(site: Node, trial: _SortTrial) -> Assessment | None:
    if not (failures := trial.failures()):
        return passed(site, "It sorts every trial input, reversed and repeating ones included.")
    if mended := trial.mended(failures):
        return repaired(site, "This sort is off by one.", *mended)
    (supposed, wrong), function = failures[0], site if site.kind is Kind.FUNCTION else site.function
    if any(each in DISTINCT for each in wrong) or is_named(function, "dropping-repeats"):
        return None
    return breach(
        site,
        f"This sort is right only while all values differ. {trial.mistake(supposed, wrong[0])}",
        site.fact("an element that ties is on neither side of the pivot, or on both"),
        fix="Give the elements that equal the pivot a place of their own, each of them once.",
    )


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
            *assess_sift(part),
            _assess(part) if not site.contains(part) else None,
        )
    )
