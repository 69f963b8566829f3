"""What CI systems show in a review: GitHub's annotations and GitLab's Code Quality report."""

import json

from algoscan.core.catalogue import Catalogue
from algoscan.core.model import Report, Result, Severity
from algoscan.core.text import printable
from algoscan.reports import summary

_COMMANDS = {Severity.HIGH: "error", Severity.MEDIUM: "warning", Severity.LOW: "notice"}
_GITLAB_SEVERITIES = {Severity.HIGH: "critical", Severity.MEDIUM: "major", Severity.LOW: "minor"}


def render_annotations(report: Report, catalogue: Catalogue) -> str:
    """Gaps come first, each kind as one annotation, since GitHub shows ten of a level at most."""
    lines = []
    for status, command in (("blocked", "error"), ("unreviewed", "notice")):
        rows = [
            f"{row.class_id}: {summary.status_text(row, report)}"
            for row in report.coverage
            if row.status == status
        ]
        lines.append(_command(command, rows, title=f"algoscan: {status} classes"))
    idle = [
        summary.lane_text(lane)
        for lane in report.lanes
        if lane.status == "not-run" and lane.classes
    ]
    unread = [f"{gap.path}: {gap.reason}" for gap in report.unread]
    lines.append(_command("notice", list(dict.fromkeys(idle)), title="algoscan: analyzers not run"))
    lines.append(_command("warning", unread, title="algoscan: unread files"))
    lines.append(_command("warning", list(report.warnings), title="algoscan: warnings"))
    for result in summary.ranked_alerts(report):
        place = result.location
        notes = [f"{label}: {text}" for label, text in summary.notes(result)]
        lines.append(
            _command(
                _COMMANDS[result.severity],
                [result.message, *notes],
                file=place.path,
                line=str(place.line),
                endLine=str(place.end_line),
                title=_title(result, catalogue),
            )
        )
    return "".join(lines)


def _command(name: str, rows: list[str], **properties: str) -> str:
    def escaped(text: str) -> str:
        return printable(text).replace("%", "%25")

    given = ",".join(
        f"{key}={escaped(value).replace(':', '%3A').replace(',', '%2C')}"
        for key, value in properties.items()
    )
    return f"::{name} {given}::{'%0A'.join(map(escaped, rows))}\n" if rows else ""


def render_gitlab(report: Report, catalogue: Catalogue) -> str:
    """Every open alert, known or not: GitLab compares the report with the target branch's."""
    issues = [
        {
            "check_name": result.class_id,
            "description": f"{_title(result, catalogue)}: {result.message}",
            "fingerprint": result.fingerprint,
            "severity": _GITLAB_SEVERITIES[result.severity],
            "location": {
                "path": result.location.path,
                "lines": {"begin": result.location.line, "end": result.location.end_line},
            },
        }
        for result in report.results
        if result.is_open
    ]
    return json.dumps(issues, indent=2) + "\n"


def _title(result: Result, catalogue: Catalogue) -> str:
    return f"{catalogue.classes[result.class_id].heading} ({result.verdict})"
