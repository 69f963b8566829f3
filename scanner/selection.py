"""Which rules a file could match, found in one pass over its text."""

from collections.abc import Sequence
from typing import Any

import re2

from algoscan.core.pack import Condition

_ALWAYS = r"\z"
_MEMORY = 64 * 2**20
_SET_SIZE = 16  # one automaton for a hundred expressions has so many states that it is slower


class Selector:
    """Tests a text against many conditions at once."""

    def __init__(self, conditions: Sequence[Condition]) -> None:
        self._conditions = conditions
        expressions = list(dict.fromkeys(e for each in conditions for one in each for e in one))
        starts = range(0, len(expressions), _SET_SIZE)
        self._sets = [_Expressions(expressions[at : at + _SET_SIZE]) for at in starts]
        self._known: dict[frozenset[str], tuple[int, ...]] = {}

    def met_by(self, text: str) -> tuple[int, ...]:
        """The positions of the conditions that the text meets."""
        data = text.encode(errors="replace")
        found = frozenset(expression for each in self._sets for expression in each.found_in(data))
        if found not in self._known:
            self._known[found] = tuple(
                position
                for position, clauses in enumerate(self._conditions)
                if not any(map(found.isdisjoint, clauses))
            )
        return self._known[found]


class _Expressions:
    def __init__(self, expressions: Sequence[str]) -> None:
        options = re2.Options()
        options.log_errors = False
        options.max_mem = _MEMORY
        self._set: Any = re2.Set.SearchSet(options)
        self._finished = self._set.Add(_ALWAYS)
        self._numbers = {expression: self._add(expression) for expression in expressions}
        self._set.Compile()

    def found_in(self, data: bytes) -> list[str]:
        hits = self._set.Match(data) or ()
        gave_up = self._finished not in hits  # which RE2 reports as "no match"
        return [each for each, number in self._numbers.items() if gave_up or number in hits]

    def _add(self, expression: str) -> int:
        try:
            return int(self._set.Add(f"(?m){expression}"))
        except re2.error:
            # A look-around, in a team's own rule: only Semgrep can tell, so it counts as met.
            return int(self._finished)
