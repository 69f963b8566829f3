"""How grave the results are that passed through."""

from collections import Counter
from collections.abc import Iterable

from algoscan.core.model import Severity
from algoscan.core.sarif import Json, rows_of, security_severity

_BY_LEVEL = {"error": Severity.HIGH, "warning": Severity.MEDIUM, "note": Severity.LOW}


def imported_at_or_above(runs: Iterable[Json], severity: Severity) -> int:
    """Open results at or above the gate: by `security-severity`, else by level."""
    total = 0
    for run in runs:
        scores = {
            rule["id"]: security_severity(rule) for rule in run["tool"]["driver"].get("rules", ())
        }
        kinds = Counter((row.rule_id, row.level, row.score) for row in rows_of(run) if row.is_open)
        for (rule_id, level, score), count in kinds.items():
            found = _severity(score or scores.get(rule_id, 0), level)
            total += count if found and found.rank >= Severity(severity).rank else 0
    return total


def _severity(score: float, level: str) -> Severity | None:
    if not score:
        return _BY_LEVEL.get(level)
    return Severity.HIGH if score >= 7 else Severity.MEDIUM if score >= 4 else Severity.LOW
