"""The report for a job summary or a pull request comment."""

import re
from collections.abc import Iterator, Sequence

from algoscan.core.catalogue import Catalogue
from algoscan.core.model import Location, Report, Result, Verdict
from algoscan.core.text import printable
from algoscan.core.tree import Tree
from algoscan.reports import summary

# GitHub drops a job summary that is larger than 1 MiB.
_MAX_ALERTS = 150
_MAX_ROWS = 100
_MARKUP = re.compile(r"[\\`*_\[\]|~$!#]|(?<=www)\.|:(?=//)")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "@": "&#64;&#8203;"})


def render_markdown(report: Report, catalogue: Catalogue, tree: Tree) -> str:
    alerts = summary.ranked_alerts(report)
    ledger = [
        (
            g.class_id,
            str(g.results[0].location),
            str(len(g.results)),
            g.decides,
            g.results[0].message,
        )
        for g in summary.groups(report.results, Verdict.UNREVIEWED)
    ]
    coverage = [
        (
            f"{row.class_id} {catalogue.classes[row.class_id].title}",
            summary.status_text(row, report),
        )
        for row in report.coverage
    ]
    blocks = [
        "# algorithm-contract-scan",
        f"**{summary.count_line(report)}**",
        summary.verification_line(report),
        summary.tally_line(report),
        *(block for result in alerts[:_MAX_ALERTS] for block in _alert(result, catalogue, tree)),
        _more(len(alerts) - _MAX_ALERTS),
        *_table("Class coverage", ("Class", "Status"), coverage),
        *_table(
            "Lanes",
            ("Analyzer", "Module"),
            [(summary.lane_text(n), n.module or ".") for n in report.lanes],
        ),
        *_table("Unread", ("File", "Reason"), [(gap.path, gap.reason) for gap in report.unread]),
        *_table("Warnings", ("Warning",), [(warning,) for warning in report.warnings]),
        *_table(
            "Ledger of unreviewed groups",
            ("Class", "First site", "Hits", "Decides", "What is missing"),
            ledger,
        ),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _alert(result: Result, catalogue: Catalogue, tree: Tree) -> Iterator[str]:
    title = f"{result.class_id} {catalogue.classes[result.class_id].title}"
    yield f"## {_text(title)}: {_text(str(result.location))}"
    tags = _text(" ".join([summary.TAGS[result.verdict], *result.tags]))
    yield f"**{result.severity}** {tags} {_prose(result.message)}"
    yield _fenced(tree, result.location)
    notes = [(str(fact.location), fact.text) for fact in result.facts] + summary.closing_notes(
        result
    )
    yield "\n".join(f"- **{_text(label)}**: {_prose(text)}" for label, text in notes)


def _fenced(tree: Tree, place: Location) -> str:
    code = "\n".join(
        f"{number:>5} | {printable(line)}" for number, line in summary.excerpt(tree, place)
    )
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return f"{fence}\n{code}\n{fence}" if code else ""


def _table(title: str, heads: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    if not rows:
        return []
    cells = [
        heads,
        ["---"] * len(heads),
        *([_prose(cell) for cell in row] for row in rows[:_MAX_ROWS]),
    ]
    table = "\n".join(f"| {' | '.join(row)} |" for row in cells)
    return [f"## {title}", table, _more(len(rows) - _MAX_ROWS)]


def _more(count: int) -> str:
    return f"{count} more are in the audit file." if count > 0 else ""


def _prose(text: str) -> str:
    """Our messages quote code in backticks. It is escaped too, since it may hold one itself."""
    pieces = text.split("`")
    if len(pieces) % 2 == 0:
        return _text(text)
    return "".join(
        f"<code>{_text(p)}</code>" if at % 2 else _text(p) for at, p in enumerate(pieces)
    )


def _text(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", printable(text)).translate(_ENTITIES)
