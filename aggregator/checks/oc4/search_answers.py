"""The cases on which a search is tried, and what its answers must have in common."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from algoscan.core.compact import Compact
from algoscan.evidence.simulation.values import FaultError, is_element, is_list, shallow

MAX_SIZE = 7
MISS = "miss"


class Case(Compact, frozen=True):
    """Of `size` elements, the first `below` are under the target, and the next `equal` match it."""

    size: int
    below: int
    equal: int

    def sign(self, position: int) -> int:
        return (position >= self.below + self.equal) - (position < self.below)

    @property
    def is_within(self) -> bool:
        return 0 < self.below + self.equal < self.size


CASES = [
    Case(size, below, equal)
    for equal in (1, 0, 2)
    for size in range(1, MAX_SIZE + 1)
    for below in range(size - equal + 1)
    if equal < 2 or size < 5
]


class Flaw(Enum):
    ENDLESS = auto()
    OUTSIDE = auto()
    FRACTION = auto()
    MISSED = auto()  # an element that is there is reported absent
    SKIPPED = auto()  # an element next to the answer is never looked at
    BESIDE = auto()  # on an exact match, the answer is not the one that its name promises


class Counterexample(Compact, frozen=True):
    flaw: Flaw
    case: Case
    position: float | None = None
    is_certain: bool = False  # it needs no repair to show that the code was meant otherwise


@dataclass
class Run:
    case: Case
    probed: set[int] = field(default_factory=set)
    result: Any = None
    fault: FaultError | None = None


def missed(runs: Sequence[Run], *, returns_early: bool) -> Iterator[Counterexample]:
    """Where every absent target gives "not found", no present one may."""
    for view in (_answer, _flag):
        absent = [view(run.result) for run in runs if not run.case.equal]
        if not absent or absent.count(absent[0]) < len(absent) or type(absent[0]) is int:
            continue
        present = [run.case for run in runs if run.case.equal]
        lost = [r.case for r in runs if r.case.equal and view(r.result) == absent[0]]
        if len(lost) < len(present) or returns_early:
            only_ends = all(case.below in (0, case.size - 1) for case in lost)
            yield from (Counterexample(Flaw.MISSED, case, case.below, only_ends) for case in lost)
        return


def misnamed(runs: Sequence[Run], between: int) -> Iterator[Counterexample]:
    """A search that keeps its name's promise between elements must keep it on a match too.

    With no match, the promise is the number of smaller elements plus `between`.
    """
    inner = [r for r in runs if (r.case.below and r.case.is_within) or r.case.equal == 2]
    places = [(run.case, _place(run.result)) for run in inner]
    if all(place == case.below + between for case, place in places if not case.equal):
        for case, place in places:
            wanted = case.below + (case.equal - 1 if between else 0)
            if case.equal and type(place) is int and place != wanted:
                yield Counterexample(Flaw.BESIDE, case, place, is_certain=True)


def is_steady(runs: Sequence[Run]) -> bool:
    """Away from the ends, an answer is a fixed step from the target, negated or not, or a flag."""
    for equal in (0, 1):
        inner = (r for r in runs if r.case.equal == equal and 1 < r.case.below < r.case.size - 1)
        places = [(r.case.below, at) for r in inner if type(at := _place(r.result)) is int]
        if all(len({at + slope * below for below, at in places}) > 1 for slope in (-1, 0, 1)):
            return False
    return True


def _place(result: Any) -> Any:
    return result.slot if is_element(result) else result


def _answer(result: Any) -> Any:
    """A result, with the usual ways to say "not found" made one."""
    if is_list(result):
        return [_answer(part) for part in shallow(result)]
    is_miss = result is None or result is False or (type(result) is int and result < 0)
    return MISS if is_miss else result


def _flag(result: Any) -> Any:
    """The `found` of a pair such as Go's `position, found`."""
    return _answer(result[-1] if is_list(result) and result else result)
