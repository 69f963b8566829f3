"""The report for a terminal or a CI log."""

import re
import shutil
import sys
import textwrap
from collections.abc import Iterator
from typing import Any

import click

from algoscan.core.catalogue import Catalogue
from algoscan.core.model import Location, Report, Result, Verdict
from algoscan.core.text import plural, printable
from algoscan.core.tree import Tree
from algoscan.reports import summary

_WIDTH, _NARROWEST = 100, 40
# A CI runner obeys a log line that starts with `::` or holds `##[`, and we print users' text.
_RUNNER_COMMAND = re.compile(r"(^\s*:(?=:)|##(?=\[|vso\[))(.)", re.M)
_SHORT_LIST = 20
_COLOURS = {"high": "red", "medium": "yellow", "low": "cyan"}
_STATUS_COLOURS = {"checked": "green", "blocked": "red", "unreviewed": "yellow"}


def render_text(
    report: Report, catalogue: Catalogue, tree: Tree, *, verbose: bool = False, ungated: int = 0
) -> str:
    """With colour codes, which the caller strips where they are not wanted."""
    most = None if verbose else _SHORT_LIST
    title = _style("algorithm-contract-scan", bold=True)
    blocks = [
        [f"{title} — lanes: {printable(summary.lane_line(report))}"],
        [_style(summary.count_line(report), bold=True)],
        *(
            list(result_lines(f"{number}. ", result, catalogue, tree))
            for number, result in enumerate(summary.ranked_alerts(report), 1)
        ),
        paragraph(summary.NEXT_STEP, "") if report.alerts else [],
        _listing("Ledger, unreviewed groups by what they decide", _ledger(report), most),
        _listing("Routed", _plain_rows(report, Verdict.ROUTED), most),
        _listing("Hardening", _plain_rows(report, Verdict.HARDENING), most),
        _listing("Closed groups", _closed(report) if verbose else [], most),
        _listing("Unread", [f"{gap.path}: {gap.reason}" for gap in report.unread], most),
        _listing("Warnings", list(report.warnings), None),
        list(
            filter(None, [summary.verification_line(report), summary.tally_line(report, ungated)])
        ),
        list(_coverage(report, catalogue)),
    ]
    text = "\n\n".join("\n".join(block) for block in blocks if block) + "\n"
    return _RUNNER_COMMAND.sub(r"\1\\\2", text)


def result_lines(prefix: str, result: Result, catalogue: Catalogue, tree: Tree) -> Iterator[str]:
    tags = " ".join([summary.TAGS.get(result.verdict, f"[{result.verdict}]"), *result.tags])
    severity = _style(result.severity, fg=_COLOURS[result.severity], bold=True)
    graded = f"  {severity}" if result.verdict.alerts else ""
    yield f"{prefix}{_style(str(result.location), bold=True)}  {printable(tags)}{graded}"
    yield from paragraph(f"{catalogue.classes[result.class_id].heading} — {result.message}")
    yield from _source(tree, result.location)
    for at, (label, text) in enumerate(summary.notes(result)):
        line = f"{label}: {text}"
        yield from [f"   {printable(line)}"] if label == "Replay" else paragraph(line)
        if at == 0 and (other := summary.other_end(result)):
            yield from _source(tree, other.location)


def paragraph(text: str, indent: str = "   ") -> list[str]:
    return textwrap.wrap(
        printable(text),
        _width(),
        initial_indent=indent,
        subsequent_indent=indent,
        break_long_words=False,
        break_on_hyphens=False,
    )


def _width() -> int:
    """A pipe always gets the same text, whatever terminal lies behind it."""
    columns = shutil.get_terminal_size().columns if sys.stdout.isatty() else _WIDTH
    return max(_NARROWEST, min(_WIDTH, columns))


def _style(text: str, **style: Any) -> str:
    return click.style(printable(text), **style)


def _source(tree: Tree, place: Location) -> Iterator[str]:
    for number, line in summary.excerpt(tree, place):
        yield f"   {_style(f'{number:>5} |', dim=True)} {printable(line)}".rstrip()


def _listing(title: str, rows: list[str], most: int | None) -> list[str]:
    if not rows:
        return []
    hidden = len(rows) - len(rows[:most])
    more = [f"  ... and {hidden} more: --verbose lists them all"] if hidden else []
    return [_style(f"{title}:", bold=True), *(f"  {printable(row)}" for row in rows[:most]), *more]


def _ledger(report: Report) -> list[str]:
    return [
        f"{_group_name(group)}: {group.results[0].message}"
        for group in summary.groups(report.results, Verdict.UNREVIEWED)
    ]


def _closed(report: Report) -> list[str]:
    return [
        f"{_group_name(group)}: {first.precedent}, {fact.text} ({fact.location})"
        for group in summary.groups(report.results, Verdict.REFUTED)
        for first in group.results[:1]
        for fact in first.facts[:1]
    ]


def _group_name(group: summary.Group) -> str:
    first = group.results[0]
    about = [first.group] if first.group else []
    about += [plural(len(group.results), "hit")] if group.results[1:] else []
    about += [f"decides {group.decides}"] if group.decides else []
    return f"{group.class_id} {first.location}" + (f" ({', '.join(about)})" if about else "")


def _plain_rows(report: Report, verdict: Verdict) -> list[str]:
    return [
        f"{result.location} {' '.join(result.tags) or result.class_id}: {result.message}"
        for result in report.results
        if result.verdict is verdict
    ]


def _coverage(report: Report, catalogue: Catalogue) -> Iterator[str]:
    yield _style("Class coverage:", bold=True)
    for number, row in enumerate(report.coverage, 1):
        name = printable(f"§{number:<2} {catalogue.classes[row.class_id].heading}")
        status = _style(summary.status_text(row, report), fg=_STATUS_COLOURS.get(row.status))
        yield f"  {name:<36} {status}"
