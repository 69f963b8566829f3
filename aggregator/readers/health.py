"""Whether a run did its job. Few tools say so in `executionSuccessful`, and some say it wrongly."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from algoscan.core.sarif import Json

MISSING_CLASSES = "spotbugs-missing-classes"
CUT_SHORT = "log-cut-short"

_SPOTBUGS_ERROR_BIT = 4
# Semgrep reports its engine's death by a signal as a warning about syntax.
_KILLED = re.compile(r"UnixExit|(engine|core) was killed")


@dataclass(frozen=True)
class Notice:
    id: str
    level: str
    text: str


def notices(header: Json) -> list[Notice]:
    return [
        Notice(
            each.get("descriptor", {}).get("id", ""),
            each.get("level", "warning"),
            each["message"]["text"],
        )
        for invocation in header.get("invocations", ())
        for each in _notifications(invocation)
    ]


def forgive_spotbugs(header: Json) -> None:
    """SpotBugs calls a run unsuccessful for a missing class, and once did for any bug found.

    It still analysed the rest, and GitHub would refuse or flag the upload.
    """
    for invocation in header.get("invocations", ()):
        for each in _notifications(invocation):
            if each.get("descriptor", {}).get("id") == MISSING_CLASSES:
                each["level"] = "warning"
        if 0 < invocation.get("exitCode", 0) < _SPOTBUGS_ERROR_BIT:
            invocation["executionSuccessful"] = True


def failures(header: Json) -> list[str]:
    """Why the run failed, in its own words. Empty when it did not."""
    found = [
        notice.text or notice.id or "it reported an error"
        for notice in notices(header)
        if notice.level == "error" or _KILLED.search(notice.text)
    ]
    for invocation in header.get("invocations", ()):
        if not invocation["executionSuccessful"] and not found:
            keys = ("processStartFailureMessage", "exitCodeDescription", "exitSignalName")
            cause = next((f" ({invocation[key]})" for key in keys if invocation.get(key)), "")
            found.append(f"its log says that the run was unsuccessful{cause}")
    return found


def mark_failed(header: Json, unstated: Sequence[str]) -> None:
    """Say in the run itself that it failed, so that GitHub closes none of the tool's alerts."""
    if not header.get("invocations"):
        header["invocations"] = [{}]
    for invocation in header["invocations"]:
        invocation["executionSuccessful"] = False
    if unstated:
        header["invocations"][0].setdefault("toolExecutionNotifications", []).extend(
            {"level": "error", "message": {"text": cause}} for cause in unstated
        )


def one_line(text: str, limit: int = 200) -> str:
    line = " ".join(text.split())
    return line if len(line) <= limit else line[: limit - 3] + "..."


def _notifications(invocation: Json) -> Iterator[Json]:
    yield from invocation.get("toolExecutionNotifications", ())
    yield from invocation.get("toolConfigurationNotifications", ())
