"""A binary search whose interval does not shrink, skips a candidate or leaves the collection."""

from collections.abc import Iterator

from algoscan.aggregator.checks.base import Assessment, breach, check, unknown
from algoscan.aggregator.checks.oc4 import readings
from algoscan.aggregator.checks.oc4.moves import is_hand_sized, is_move, is_order_test, names_in
from algoscan.aggregator.checks.oc4.search_answers import Counterexample, Flaw
from algoscan.aggregator.checks.oc4.search_trials import SearchTrial
from algoscan.aggregator.checks.oc4.stalls import stall_of
from algoscan.aggregator.checks.oc4.trials import Supposition, passed, repair_advice, settled
from algoscan.core.catalogue import Shape
from algoscan.evidence.program.bisection import (
    Bisection,
    bisection_of,
    element_read,
    halved,
    own_nodes,
)
from algoscan.evidence.program.callers import callers
from algoscan.evidence.program.calls import type_of
from algoscan.evidence.program.names import spellings
from algoscan.evidence.repository import remembered
from algoscan.evidence.simulation.machine import Tweak
from algoscan.evidence.simulation.operators import WHOLE_TYPES
from algoscan.evidence.simulation.repairs import repairs, tweaks
from algoscan.evidence.syntax import NOTHING, Kind, Node

_NEARLY = 0.7  # of the best supposition's arrivals, for another to be in the running
_SHRINK = (
    "Make every turn shrink the interval: move each bound past the midpoint, or round the "
    "midpoint away from the bound that is set to it and stop when the bounds meet."
)
_BOUNDS = (readings.FIRST, readings.LAST, readings.SIZE, readings.BEFORE)


@check("binary-search", Kind.LOOP, Kind.FUNCTION)
def binary_search(node: Node, shape: Shape) -> Iterator[Assessment]:
    if found := assess_search(node):
        yield found


@remembered()
def assess_search(site: Node) -> Assessment | None:
    if not is_hand_sized(site):
        return None
    search = bisection_of(site, spellings("midpoints")) or _by_count(site)
    if search is None or not (search.probes or _is_whole(search)):
        return None
    trial = SearchTrial(search)
    is_triable = search.probes or (trial.lookups and _steps_by_one(search))
    is_triable = is_triable and not _has_moving_target(search)
    if is_triable and (found := settled(trial.roles, lambda: _judge(trial))):
        return found
    if stall := stall_of(search):
        move, when = stall
        message = f"This binary search never ends when {when}: `{move.brief}` changes nothing."
        return breach(site, message, move.fact("the interval does not shrink here"), fix=_SHRINK)
    message = f"The search of `{search.sequence.brief}` could not be followed."
    return unknown(site, message) if search.probes else None


def _by_count(loop: Node) -> Bisection | None:
    """A search that keeps a base and a count, and halves the count."""
    nodes = list(own_nodes(loop)) if loop.kind is Kind.LOOP else []
    assignments = [node for node in nodes if node.kind is Kind.ASSIGN]
    for halving in assignments:
        count = next(filter(None, map(halved, halving.right.walk())), NOTHING)
        half = halving.left.name
        is_tested = count.name in (loop.test.left.name, loop.test.right.name)
        if count.kind is not Kind.NAME or half == count.name or not is_tested:
            continue
        derived = {half, *(a.left.name for a in assignments if half in names_in([a.right]))}
        probes = tuple(node for node in nodes if derived & names_in([element_read(node)[1]]))
        if probes and count.name in derived and not any(map(is_move, nodes)):
            return Bisection(loop, halving, (count, count), probes)
    return None


def _has_moving_target(search: Bisection) -> bool:
    """The element is held against its own position, as in a search for the first gap."""
    tests = (each for probe in search.probes for each in probe.ancestors() if is_order_test(each))
    names = (name for test in tests for name in test.find(Kind.NAME))
    outside = (name for name in names if not any(each.contains(name) for each in search.probes))
    return any(name.name == search.midpoint.left.name for name in outside)


def _is_whole(search: Bisection) -> bool:
    is_rounded = any(
        node.op in ("//", ">>", ">>>") or node.name.lower() in ("floor", "ceil", "intdiv")
        for node in search.midpoint.right.walk()
    )
    is_typed = WHOLE_TYPES.fullmatch(type_of(search.midpoint.left))
    return bool(is_rounded or is_typed) or _steps_by_one(search)


def _steps_by_one(search: Bisection) -> bool:
    """With no collection in sight, this is what tells whole numbers from a numeric bisection."""
    middle = search.midpoint.left.name
    return any(
        node.op in ("+", "-") and node.left.name == middle and node.right.value == 1
        for node in own_nodes(search.site)
    )


def _judge(trial: SearchTrial) -> Assessment | None:
    search = trial.search
    function = trial.entry if trial.entry.kind is Kind.FUNCTION else trial.entry.function
    failures = _failures(trial, function)
    if not failures:
        return None
    if not failures[0][1] and trial.unseen:
        return unknown(search.site, f"The search ends and stays within bounds, but {trial.unseen}.")
    if not failures[0][1]:
        return passed(
            search.site,
            "For every place of the target among up to seven elements, the search ends, stays "
            "within bounds and looks at the elements beside its answer.",
        )
    for supposed, found in failures[:3]:
        if repair := next(_repairs(trial, supposed), None):
            return _breach(search, found, supposed, repair.node, repair)
    supposed, found = failures[0]
    if all(any(each.is_certain for each in others) for _, others in failures):
        certain = [each for each in found if each.is_certain]
        return _breach(search, certain, supposed, search.midpoint)
    if trial.roles.numbers and not _failures(trial, NOTHING)[0][1]:
        call = next(each for each in callers(function) if not function.contains(each))
        return _breach(search, found, supposed, call)
    return None


def _failures(trial: SearchTrial, called: Node) -> list[tuple[Supposition, list[Counterexample]]]:
    """What goes wrong under each supposition, the likeliest first."""
    failures = []
    for supposed in _suppositions(trial, called):
        trial.was_entered, trial.arrivals = False, 0
        found = list(trial.counterexamples(supposed))
        if trial.was_entered and trial.keys and (found or trial.arrivals):
            if not found:
                return [(supposed, [])]
            failures.append((-trial.arrivals, len(found), supposed, found))
    failures.sort(key=lambda each: each[:2])
    return [each[2:] for each in failures if each[0] <= failures[0][0] * _NEARLY]


def _suppositions(trial: SearchTrial, called: Node) -> Iterator[Supposition]:
    for reading in readings.readings(list(trial.roles.numbers), called, _BOUNDS):
        for direction in (1, -1):
            yield Supposition(reading, direction)
            if len(trial.keys) > 1:
                yield from (Supposition(reading, direction, span) for span in (1, -1))


def _repairs(trial: SearchTrial, supposed: Supposition) -> Iterator[Tweak]:
    def passes(tweak: Tweak) -> bool:
        return next(trial.counterexamples(supposed, tweak), None) is None

    bounds = {bound.name for bound in trial.search.bounds}
    compared = [node for node in trial.roles.compared if bounds & names_in([node])]
    counted = [
        node
        for node in trial.roles.counted
        if node.parent.kind in (Kind.CALL, Kind.RANGE)
        or node.parent.left.name in bounds
        or bounds & names_in([node.enclosing(Kind.ASSIGN).left])
    ]
    return repairs(tweaks(compared, counted), passes)


def _breach(
    search: Bisection,
    found: list[Counterexample],
    supposed: Supposition,
    culprit: Node,
    repair: Tweak | None = None,
) -> Assessment:
    example = min(found, key=lambda each: (each.flaw.value, each.case.size < 2))  # the plainest
    case, middle = example.case, search.midpoint.left.name
    values = [10 * (position + 1) for position in range(case.size)]
    for tied in range(case.below, case.below + case.equal):
        values[tied] = 10 * (case.below + 1)
    target = 10 * case.below + (10 if case.equal else 5)
    if search.probes:
        if supposed.direction < 0:
            values, target = [10 * case.size + 10 - v for v in values], 10 * case.size + 10 - target
        setting = f"Looking for {target} in a `{search.sequence.brief}` of {values}"
    else:
        setting = f"When the answer lies at position {case.below}"
    position = "" if example.position is None else f" {example.position:g}"
    effect = {
        Flaw.ENDLESS: f"never ends: `{middle}` stays the same and the interval stops shrinking",
        Flaw.OUTSIDE: f"reaches position{position}, outside the collection"
        if position
        else "reads outside the collection",
        Flaw.FRACTION: f"reads position{position}, because `{middle}` is not rounded",
        Flaw.MISSED: f"answers that it is absent, though it is at position{position}",
        Flaw.SKIPPED: f"ends without looking at position{position}, on which the answer depends",
        Flaw.BESIDE: f"gives position{position}, though its name promises the one beside it",
    }[example.flaw]
    return breach(
        search.site,
        f"{setting}, this binary search {effect}.",
        culprit.fact(f"`{culprit.brief}` does not agree with the search's other bounds"),
        fix=_advice(search, example.flaw, repair),
    )


def _advice(search: Bisection, flaw: Flaw, repair: Tweak | None) -> str:
    middle = search.midpoint.left.name
    if flaw is Flaw.FRACTION:
        return f"Round `{middle}` down to a whole number."
    if flaw is Flaw.ENDLESS:
        return _SHRINK
    if flaw is Flaw.BESIDE:
        return "Send a match to the side that the name asks for, and go on until the bounds meet."
    if repair:
        return f"{repair_advice(repair)} Then check which bound holds the answer."
    return (
        f"Keep `{middle}` between the bounds, and start the upper one at the last position "
        "if it is inclusive, or at the length if it is not."
    )
