"""A binary search whose interval does not shrink, skips a candidate or leaves the collection."""

from collections.abc import Iterator
from itertools import islice

from algoscan.aggregator.checks.base import Assessment, breach, check, closed, unknown
from algoscan.aggregator.checks.primitives import readings
from algoscan.aggregator.checks.primitives.outcomes import PASSES, repair_advice
from algoscan.aggregator.checks.primitives.search_trials import (
    Counterexample,
    Flaw,
    SearchTrial,
    Supposition,
)
from algoscan.core.catalogue import Shape
from algoscan.evidence.bisection import Bisection, bisection_of, own_nodes
from algoscan.evidence.repository import remembered
from algoscan.evidence.simulation.machine import Tweak
from algoscan.evidence.simulation.repairs import repairs, tweaks
from algoscan.evidence.simulation.values import UnreadableError
from algoscan.evidence.syntax import Kind, Node

_BOUNDS = (readings.FIRST, readings.LAST, readings.SIZE, readings.BEFORE)
_MAX_COUNTED = 60


@check("binary-search", Kind.LOOP, Kind.FUNCTION)
def binary_search(node: Node, shape: Shape) -> Iterator[Assessment]:
    if found := assess_search(node):
        yield found


@remembered()
def assess_search(site: Node) -> Assessment | None:
    search = bisection_of(site)
    if search is None or not (search.probes or _steps_by_one(search)):
        return None
    trial = SearchTrial(search)
    try:
        return trial.roles.settle(lambda: _judge(trial))
    except UnreadableError:
        if not search.probes:
            return None
        return unknown(site, f"The search of `{search.sequence.brief}` could not be followed.")


def _steps_by_one(search: Bisection) -> bool:
    """With no collection in sight, this is what tells whole numbers from a numeric bisection."""
    middle = search.midpoint.left.name
    return any(
        node.op in ("+", "-") and node.left.name == middle and node.right.value == 1
        for node in own_nodes(search.site)
    )


def _judge(trial: SearchTrial) -> Assessment:
    search = trial.search
    failures: list[tuple[Supposition, list[Counterexample]]] = []
    for supposed in _suppositions(trial):
        trial.was_entered = False
        found = list(islice(trial.counterexamples(supposed), _MAX_COUNTED))
        if not trial.was_entered or not (trial.keys or found):
            continue
        if not found:
            return closed(
                search.site,
                PASSES,
                "For every place of the target among up to seven elements, the search ends, stays "
                "within bounds and looks at the elements beside its answer.",
                search.midpoint.fact("the interval is halved here"),
            )
        failures.append((supposed, found))
    failures.sort(key=lambda failure: len(failure[1]))
    for supposed, found in failures[:3]:
        example = min(found, key=lambda each: (each.flaw.value, each.case.size < 2))
        repair = next(_repairs(trial, supposed), None)
        always_hangs = all(any(e.flaw is Flaw.ENDLESS for e in each) for _, each in failures)
        if repair or always_hangs or example.flaw is Flaw.FRACTION:
            return _breach(search, example, repair, supposed.direction)
    raise UnreadableError


def _suppositions(trial: SearchTrial) -> Iterator[Supposition]:
    function = trial.entry if trial.entry.kind is Kind.FUNCTION else trial.entry.function
    for reading in readings.readings(list(trial.roles.numbers), function, _BOUNDS):
        for direction in (1, -1):
            yield Supposition(reading, direction)
            if len(trial.keys) > 1:
                yield from (Supposition(reading, direction, span) for span in (1, -1))


def _repairs(trial: SearchTrial, supposed: Supposition) -> Iterator[Tweak]:
    def passes(tweak: Tweak) -> bool:
        return next(trial.counterexamples(supposed, tweak), None) is None

    bounds = {bound.name for bound in trial.search.bounds}
    compared = [node for node in trial.compared if bounds & {part.name for part in node.walk()}]
    counted = [
        node
        for node in trial.counted
        if node.parent.kind is Kind.CALL
        or bounds & {name.name for name in node.statement.left.walk()}
        or node.parent.left.name in bounds
    ]
    return repairs(tweaks(compared, counted), passes)


def _breach(
    search: Bisection, example: Counterexample, repair: Tweak | None, direction: int
) -> Assessment:
    case, middle = example.case, search.midpoint.left.name
    values = [10 * (position + 1) for position in range(case.size)]
    for position in range(case.below, case.below + case.equal):
        values[position] = 10 * (case.below + 1)
    target = 10 * case.below + (10 if case.equal else 5)
    if search.probes:
        if direction < 0:
            values, target = [10 * case.size + 10 - v for v in values], 10 * case.size + 10 - target
        setting = (
            f"Looking for {target} in a `{search.sequence.brief}` of {readings.listed(values)}"
        )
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
    }[example.flaw]
    culprit = repair.node if repair else search.midpoint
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
    if flaw is Flaw.ENDLESS or repair is None:
        return (
            f"Make every turn shrink the interval: move each bound past `{middle}`, or round "
            f"`{middle}` away from the bound that is set to it and stop when the bounds meet."
        )
    return f"{repair_advice(repair)} Then check which bound holds the answer."
