"""One result for each site, each with a fingerprint of its own."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from algoscan.core.model import Location, Result


def strongest(results: Iterable[Result]) -> list[Result]:
    """The strongest verdict at each place, with every tool that saw it, in any order of input."""
    best: dict[tuple[Location, str], Result] = {}
    alerted: dict[tuple[str, int, str], tuple[Location, str]] = {}
    for result in sorted(results, key=_strongest_first):
        key = result.location, result.class_id
        if result.verdict.alerts:
            # One defect written twice on a line, as in `cos(a.lat) * cos(b.lat)`, is one alert.
            key = alerted.setdefault((result.location.path, result.location.line, key[1]), key)
        best[key] = with_tools(best.get(key, result), result.tools)
    return [best[key] for key in sorted(best)]


def _strongest_first(result: Result) -> tuple[object, ...]:
    facts = [(fact.location, fact.text) for fact in result.facts]
    return result.verdict.rank, result.location, result.shape, result.message, facts, result.trail


def with_tools(result: Result, tools: Iterable[str]) -> Result:
    joined = tuple(sorted({*result.tools, *tools}))
    return result if joined == result.tools else replace(result, tools=joined)


def digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode(errors="backslashreplace")).hexdigest()[:20]


def content_part(result: Result) -> str:
    """The part of a fingerprint that does not depend on the file's name."""
    return result.fingerprint.partition("-")[0]


def numbered(results: Iterable[Result]) -> list[Result]:
    """Tell copies apart by file and position. Every verdict counts, so that none shifts another."""
    seen: Counter[tuple[str, str]] = Counter()
    done = []
    for result in sorted(results, key=lambda each: (each.location, each.class_id)):
        content, path = content_part(result), result.location.path
        seen[content, path] += 1
        done.append(
            replace(result, fingerprint=f"{content}-{digest(path)[:8]}-{seen[content, path]}")
        )
    return done
