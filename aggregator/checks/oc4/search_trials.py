"""Tries a binary search on every place that a target can have among a few sorted elements."""

from collections.abc import Iterator, Sequence
from typing import Any

from algoscan.aggregator.checks.oc4.moves import is_order_test, names_in
from algoscan.aggregator.checks.oc4.readings import entry_of, numbers
from algoscan.aggregator.checks.oc4.search_answers import (
    CASES,
    MAX_SIZE,
    MISS,
    Case,
    Counterexample,
    Flaw,
    Run,
    is_steady,
    misnamed,
    missed,
)
from algoscan.aggregator.checks.oc4.trials import Supposition
from algoscan.evidence.program.bisection import Bisection, element_read, own_nodes
from algoscan.evidence.program.names import spelling, spellings
from algoscan.evidence.signals import is_named
from algoscan.evidence.simulation import library
from algoscan.evidence.simulation.interpreter import Interpreter
from algoscan.evidence.simulation.machine import NO_TWEAK, Tweak
from algoscan.evidence.simulation.values import (
    Failure,
    FaultError,
    Path,
    Symbol,
    UnreadableError,
    is_element,
)
from algoscan.evidence.simulation.world import Roles, World
from algoscan.evidence.syntax import NOTHING, Kind, Node


class _SearchWorld(World):
    def __init__(self, trial: "SearchTrial", supposed: Supposition, run: Run) -> None:
        super().__init__(trial.roles, numbers(supposed.reading, run.case.size))
        self.focus = trial.search.site
        self._trial, self._supposed, self._run = trial, supposed, run
        if trial.roles.sequences:  # then the bounds are small
            self.max_turns = 2 * MAX_SIZE

    def elements(self, path: Path) -> list[Any]:
        return [Symbol(path, slot) for slot in range(self._run.case.size)]

    def replaces(self, node: Node) -> Any:
        sequence = self._trial.sequence
        if node.name == sequence.name and spelling(node) == spelling(sequence):
            return Symbol((node.name,))
        return None

    def abstracts(self, call: Node, arguments: list[Any]) -> Any:
        """A call that is given the midpoint stands for the element there."""
        if call not in self._trial.lookups:
            return None
        position = next((each for each in arguments if type(each) in (int, float)), None)
        if type(position) is not int:
            raise UnreadableError
        return Symbol((call.name, "()"), position)

    def order(self, left: Any, right: Any) -> int:
        # A share of the last element, as in a weighted draw, is the target.
        are_probes = [is_element(each) and "*" not in each.path for each in (left, right)]
        if is_element(left) and is_element(right):
            if are_probes[0] == are_probes[1]:
                raise UnreadableError
            left, right = (left, None) if are_probes[0] else (None, right)
        return self._sign(left) if is_element(left) else -self._sign(right)

    def _sign(self, element: Any) -> int:
        keys = self._trial.keys
        if element.path not in keys:
            keys.append(element.path)
        self._run.probed.add(element.slot)
        sign = self._run.case.sign(element.slot) * self._supposed.direction
        return sign or self._supposed.origin * (1 if keys.index(element.path) else -1)

    def decide(self, test: Node, symbol: Symbol) -> bool:
        if symbol.slot is None:
            return super().decide(test, symbol)
        if "()" not in symbol.path:
            raise UnreadableError
        self._trial.is_predicate = True
        self._sign(symbol)
        return (self._run.case.sign(symbol.slot) < 0) == (self._supposed.direction > 0)

    def enters(self, loop: Node) -> None:
        self._trial.was_entered |= loop is self.focus

    def skips(self, statement: Node) -> bool:
        """What fills the collection beforehand has no part in the search."""
        return statement in self._trial.preparation

    def forgives(self, statement: Node) -> bool:
        if statement.contains(self.focus) or self.focus.contains(statement):
            return False
        if not self._trial.entry.contains(statement):
            return False
        if statement.start > self.focus.start:
            self._trial.is_finished_unseen |= _may_compare(statement, self._trial.search.sequence)
        return True


class SearchTrial:
    def __init__(self, search: Bisection) -> None:
        self.search, self.entry = search, entry_of(search.site)
        self.roles = Roles()
        is_passed_on = search.site.kind is Kind.FUNCTION and search.sequence.kind is Kind.NAME
        self.sequence = NOTHING if is_passed_on else search.sequence  # pinned, however it is built
        self.keys: list[Path] = []  # the parts of an element that are compared
        self.lookups = set() if search.probes else set(_lookups(search))
        self.preparation = set(_preparation(search.site, self.entry, self.sequence))
        self.is_predicate = self.was_entered = self.is_finished_unseen = False
        self._returns_early = self.entry.kind is Kind.FUNCTION and any(
            node.kind is Kind.RETURN and node.target for node in own_nodes(search.site)
        )
        self.unseen = ""  # what the trials that passed leave open
        self.arrivals = 0  # runs that reached the target, which few do under a wrong supposition

    def counterexamples(
        self, supposed: Supposition, tweak: Tweak = NO_TWEAK
    ) -> Iterator[Counterexample]:
        """Lazily, so that a caller who needs only the first does not pay for the rest."""
        runs: list[Run] = []
        cut_short: list[Run] = []  # by a fault after the search, which leaves its looks as they are
        for case in CASES:
            run = self._run(supposed, case, tweak)
            self.arrivals += case.is_within and case.below in run.probed
            if found := self._from_fault(run):
                yield found
            elif not run.fault or run.result is MISS:
                runs.append(run)
            elif case.equal < 2 and not self.search.site.contains(run.fault.node) and run.probed:
                cut_short.append(run)
        untied = [run for run in runs if run.case.equal < 2]
        if self.looks_only_at_middle and not self.is_predicate:
            yield from missed(untied, returns_early=self._returns_early)
            for promise, between in (("first-not-below", 0), ("last-not-above", -1)):
                yield from misnamed(runs, between) if is_named(self.entry, promise) else ()
        self.unseen = "whether its answer is right could not be worked out"
        if self.looks_only_at_middle and not self.is_finished_unseen:
            # Ranges may leave no gap for a target to fall into.
            read = {node.name for node in own_nodes(self.search.site)}
            has_ends = sum(key[-1] in read for key in self.keys if key) > 1
            possible = [run for run in untied if run.case.equal or not has_ends]
            self.unseen = "" if is_steady(possible) else "its answer varies with the list's length"
            yield from self._skipped([*untied, *cut_short])

    @property
    def looks_only_at_middle(self) -> bool:
        """False where positions are scaled or offset, as in a flat list of pairs."""
        middle, bounds = self.search.midpoint.left.name, self.search.bounds
        is_counted = bounds[0] is bounds[1]  # then the midpoint is a distance from a base
        return all(
            (is_counted or names_in([element_read(probe)[1]]) == {middle})
            and not any(node.op in ("*", "<<") for node in element_read(probe)[1].walk())
            for probe in self.search.probes
        )

    def _run(self, supposed: Supposition, case: Case, tweak: Tweak) -> Run:
        run = Run(case)
        machine = Interpreter(_SearchWorld(self, supposed, run), tweak)
        try:
            run.result = machine.run(self.entry)
        except FaultError as fault:
            run.fault = fault
            run.result = MISS if fault.failure is Failure.THROWN else None
        return run

    def _from_fault(self, run: Run) -> Counterexample | None:
        fault, case, site = run.fault, run.case, self.search.site
        if fault is None or fault.failure in (Failure.THROWN, Failure.ZERO_DIVISION):
            return None
        has_ranges = len(self.keys) > 1 or len({spelling(each) for each in self.search.probes}) > 1
        if has_ranges and not case.is_within:
            return None  # a look-up among ranges may count on the target being in one of them
        if fault.failure is Failure.ENDLESS:
            is_bounded = site.kind is Kind.FUNCTION or _tests_bounds(self.search)
            is_ours = fault.node is site and (is_bounded or case.equal)
            return Counterexample(Flaw.ENDLESS, case, is_certain=True) if is_ours else None
        if not site.contains(fault.node) and not _confirms_match(self.search, fault.node):
            return None
        flaw = Flaw.FRACTION if fault.failure is Failure.FRACTION else Flaw.OUTSIDE
        is_direct = site.contains(fault.node) and not has_ranges and not self.roles.numbers
        is_certain = flaw is Flaw.FRACTION or (is_direct and self.looks_only_at_middle)
        return Counterexample(flaw, case, fault.position, is_certain)

    def _skipped(self, runs: Sequence[Run]) -> Iterator[Counterexample]:
        """No search can place a target without a look at the elements on either side of it.

        The ends are exempt, since many searches clamp their answer on purpose, unless it
        is a place to insert at.
        """
        is_placed = all(run.result == run.case.below for run in runs if run.case.equal)
        if len(self.keys) > 1 and is_placed:
            return  # among ranges that leave no gap, the last one standing needs no look
        inserts = _inserts(self.search) and not self.roles.numbers
        for run in runs:
            case = run.case
            seen = {slot for other in runs if other.case.size == case.size for slot in other.probed}
            first = max(1, min(seen, default=1))
            last = case.size - 1 if inserts else min(case.size - 2, max(seen, default=case.size))
            for position in [case.below] if case.equal else [case.below - 1, case.below]:
                if first <= position <= last and position not in run.probed:
                    yield Counterexample(Flaw.SKIPPED, case, position)
                elif (
                    1 < position == case.size - 1
                    and self.search.probes
                    and position not in run.probed
                ):
                    self.unseen = "it never looks at the last element, which may be meant"


def _may_compare(statement: Node, sequence: Node) -> bool:
    """Whether code after a search may look at more elements, rather than fetch its answer."""
    arrays = ((node, element_read(node)[0]) for node in statement.walk())
    reads = [node for node, array in arrays if array and sequence.name in ("", array.name)]
    is_tested = any(
        is_order_test(outer) or outer.op in ("==", "!=", "-")
        for read in reads
        for outer in read.ancestors()
        if statement.contains(outer)
    )
    return len(reads) > 1 or is_tested or any(statement.find(Kind.LOOP))


def _confirms_match(search: Bisection, read: Node) -> bool:
    """Whether this is the `a[low] == target` that follows a search for a bound."""
    is_at_bound = element_read(read)[1].name in {bound.name for bound in search.bounds}
    return (
        is_at_bound
        and read.start > search.site.start
        and any(n.op in ("==", "!=") and n.right.kind is not Kind.CONST for n in read.ancestors())
    )


def _tests_bounds(search: Bisection) -> bool:
    bounds = {bound.name for bound in search.bounds}
    return any(
        node.op in ("<", "<=", ">", ">=", "==", "!=") and bounds & {n.name for n in node.walk()}
        for node in own_nodes(search.site)
    )


def _inserts(search: Bisection) -> bool:
    """Whether an element goes in at a bound, with no test beside the search for the last place."""
    site, bounds = search.site, {bound.name for bound in search.bounds}
    others = [node for node in site.function.walk() if not site.contains(node)]
    calls = (node for node in others if node.name in spellings("inserting") | {"splice"})
    is_tested = any(element_read(part)[0] for node in others for part in node.test.walk())
    return any(call.items[1:] and call.items[0].name in bounds for call in calls) and not is_tested


def _lookups(search: Bisection) -> Iterator[Node]:
    for node in own_nodes(search.site):
        is_other = node.name not in (search.site.name, *library.FUNCTIONS, "Some", "Ok")
        is_given_middle = any(each.name == search.midpoint.left.name for each in node.items)
        if node.kind is Kind.CALL and is_other and is_given_middle:
            yield node


def _preparation(site: Node, entry: Node, sequence: Node) -> Iterator[Node]:
    for node in (site, *site.ancestors()):
        if node.parent.kind is Kind.BLOCK and entry.contains(node.parent):
            for earlier in node.parent.items:
                fills = earlier.kind is Kind.ASSIGN and spelling(earlier.left) == spelling(sequence)
                is_effect = earlier.kind in (Kind.CALL, Kind.LOOP, Kind.EACH)
                gallops = any(element_read(part)[0] for part in earlier.test.walk())
                if earlier.start < node.start and (fills or is_effect) and not gallops:
                    yield earlier
