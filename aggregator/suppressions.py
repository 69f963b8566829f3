"""`algoscan: ignore[RD-1] reason` comments."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from algoscan.core.errors import nearest
from algoscan.core.model import Location, Result, Suppression, Verdict

MARK = "algoscan:"
_DIRECTIVE = re.compile(r"algoscan:\s*ignore\b\s*(?:\[([^\]\n]*)\])?([^\n]*)")
_CLOSING = re.compile(r"\s*(\*/|-->|\?>).*")


@dataclass(frozen=True)
class Directive:
    location: Location
    applies_to: int  # its own line, or the next line of code when it stands alone
    classes: tuple[str, ...]
    reason: str

    def covers(self, result: Result, class_id: str) -> bool:
        place = result.location
        is_here = (
            place.path == self.location.path and place.line <= self.applies_to <= place.end_line
        )
        return is_here and result.class_id == class_id


def directives_in(path: str, text: str) -> Iterator[Directive]:
    """Only comments count: a string that quotes a directive suppresses nothing."""
    from algoscan.evidence.syntax import SourceFile

    file = SourceFile(path, text)
    lines = file.text.split("\n")
    alone = {
        line
        for place, _ in file.comments
        if not lines[place.line - 1][: place.column - 1].strip(" \t{")
        and not lines[place.end_line - 1][place.end_column - 1 :].strip(" \t}")
        for line in range(place.line, place.end_line + 1)
    }
    for place, comment in file.comments:
        for found in _DIRECTIVE.finditer(comment):
            line = target = place.line + comment.count("\n", 0, found.start())
            while target in alone:
                target += 1
            classes = tuple(filter(None, re.split(r"[\s,]+", (found[1] or "").upper())))
            reason = _CLOSING.sub("", found[2]).strip(" \t-:–—")
            yield Directive(Location(path, line), target, classes, reason)


def suppress(
    results: Iterable[Result],
    directives: Iterable[Directive],
    known: Sequence[str],
    settled: Sequence[str],
) -> tuple[list[Result], list[str]]:
    """The results, and a warning for each directive that does nothing.

    Only a class in `settled`, one that was searched in full, can have a stale directive.
    """
    done, warnings = list(results), []
    for directive in directives:
        where = f"{directive.location}: the suppression"
        if not directive.classes:
            warnings.append(
                f"{where} names no class, so it is not applied: write ignore[RD-1] and a reason"
            )
        elif not directive.reason:
            warnings.append(f"{where} gives no reason, so it is not applied")
        for class_id in directive.classes if directive.reason else ():
            covered = [
                at
                for at, r in enumerate(done)
                if r.verdict.alerts and directive.covers(r, class_id)
            ]
            for at in covered:
                done[at] = replace(done[at], suppression=Suppression("inSource", directive.reason))
            if class_id not in known:
                warnings.append(
                    f"{where} names an unknown class {class_id}{nearest(class_id, known)}"
                )
            elif not covered and class_id in settled and not _is_dormant(done, directive, class_id):
                warnings.append(f"{where} of {class_id} is stale: there is no such alert here")
    return done, warnings


def _is_dormant(results: Iterable[Result], directive: Directive, class_id: str) -> bool:
    """The defect is still there, and will alert when its code is used again."""
    return any(r.verdict is Verdict.HARDENING and directive.covers(r, class_id) for r in results)
