"""Supposed elements that compare by rank, for sorts, selections and heaps."""

import math
from collections.abc import Iterator
from itertools import permutations, product
from typing import Any

from algoscan.aggregator.checks.oc4 import readings
from algoscan.aggregator.checks.oc4.trials import Supposition, Trial
from algoscan.evidence.simulation.values import Path, Symbol, UnreadableError, is_element
from algoscan.evidence.simulation.world import World
from algoscan.evidence.syntax import NOTHING, Node

Ranks = list[int]

DISTINCT: list[Ranks] = [
    *map(list, permutations((1, 2))),
    *map(list, permutations((1, 2, 3))),
    [4, 3, 2, 1],
    [2, 4, 1, 3],
    [2, 3, 4, 5, 1],
    [5, 1, 2, 3, 4],
    [3, 5, 1, 4, 2],
    [1, 2, 3, 4, 5, 6],
    [6, 5, 4, 3, 2, 1],
    [4, 7, 2, 6, 1, 5, 3],
]
REPEATING: list[Ranks] = [[1, 1], [2, 1, 2], [1, 2, 1], [2, 2, 1, 1], [1, 3, 2, 3, 2]]


class RankedWorld(World):
    """Every unknown collection holds the same elements."""

    def __init__(self, trial: Trial[Any, Any], reading: readings.Reading, ranks: Ranks) -> None:
        super().__init__(trial.roles, readings.numbers(reading, len(ranks)))
        self.focus, self.ranks = trial.entry, ranks
        self.has_compared = False

    def elements(self, path: Path) -> list[Any]:
        return [Symbol(path, slot) for slot in range(len(self.ranks))]

    def rank(self, value: Any) -> Any:
        if is_element(value):
            return self.ranks[value.slot]
        if value in (math.inf, -math.inf):
            return value
        raise UnreadableError

    def order(self, left: Any, right: Any) -> int:
        first, second = self.rank(left), self.rank(right)
        self.has_compared = True
        return int(first > second) - int(first < second)


def either_way(
    unknowns: list[Path], function: Node = NOTHING, origins: tuple[int, ...] = (0,)
) -> Iterator[Supposition]:
    """Each reading of the unknown positions, with the smallest or the largest first."""
    options = (readings.FIRST, readings.LAST, readings.SIZE, readings.SECOND)
    choices = product(readings.readings(unknowns, function, options), (1, -1), origins)
    return (Supposition(*each) for each in choices)
