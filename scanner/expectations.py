"""What Semgrep will probably find in a file, so that its evidence can be read ahead of time."""

from functools import cache
from typing import Any

import re2

from algoscan.core.model import Location, Match
from algoscan.scanner.staging import Target

_MAX_MATCHES = 500  # placing each one reads the file from its start


def expected_matches(target: Target) -> tuple[Match, ...]:
    """Only a guess: no verdict rests on a match that Semgrep did not go on to report."""
    code, matches = target.code, set[Match]()
    for search, rules in target.searches.items():
        for expression in filter(None, map(_compiled, search.expressions)):
            for found in expression.finditer(code):
                place = Location(target.path, *_at(code, found.start()), *_at(code, found.end()))
                matches.update(Match(place, rule.id) for rule in rules)
                if len(matches) > _MAX_MATCHES:
                    return ()
    return tuple(sorted(matches))


@cache
def _compiled(expression: str) -> Any:
    options = re2.Options()
    options.log_errors, options.never_capture = False, True
    try:
        return re2.compile(f"(?m){expression}".encode(), options)
    except re2.error:  # a look-around, in a team's own rule
        return None


def _at(code: bytes, offset: int) -> tuple[int, int]:
    line_start = code.rfind(b"\n", 0, offset) + 1
    return code.count(b"\n", 0, offset) + 1, len(
        code[line_start:offset].decode(errors="ignore")
    ) + 1
