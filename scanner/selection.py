"""Which rules a file could match, found in one pass over its text."""

from collections.abc import Sequence
from typing import Any

import re2

from algoscan.core.pack import Condition

_ALWAYS = r"\z"
_MEMORY = 64 * 2**20


class Selector:
    """Tests a text against many conditions at once."""

    def __init__(self, conditions: Sequence[Condition]) -> None:
        options = re2.Options()
        options.log_errors = False
        options.max_mem = _MEMORY
        self._set: Any = re2.Set.SearchSet(options)
        self._finished = self._set.Add(_ALWAYS)
        self._numbers: dict[str, int] = {}
        self._conditions = [
            [frozenset(map(self._number, clause)) for clause in condition]
            for condition in conditions
        ]
        self._set.Compile()
        self._known: dict[frozenset[int], tuple[int, ...]] = {}

    def met_by(self, text: str) -> tuple[int, ...]:
        """The positions of the conditions that the text meets."""
        hits = self._set.Match(text) or ()
        if self._finished not in hits:  # RE2 gave up, which it reports as "no match"
            return tuple(range(len(self._conditions)))
        found = frozenset(hits)
        if found not in self._known:
            self._known[found] = tuple(
                position
                for position, clauses in enumerate(self._conditions)
                if not any(map(found.isdisjoint, clauses))
            )
        return self._known[found]

    def _number(self, expression: str) -> int:
        if expression not in self._numbers:
            try:
                self._numbers[expression] = self._set.Add(f"(?m){expression}")
            except re2.error:
                # A look-around, in a team's own rule: only Semgrep can tell, so it counts as met.
                self._numbers[expression] = self._finished
        return self._numbers[expression]
