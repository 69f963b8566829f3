"""Writes a run's outputs and decides its exit code."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, fields
from pathlib import Path

from algoscan._pipeline.request import Gate, Outputs, Request
from algoscan._pipeline.running import Run
from algoscan.aggregator.baseline import render_baseline
from algoscan.core.analyzers import analyzers
from algoscan.core.errors import AlgoscanError, InputError, nearest
from algoscan.core.model import Severity, Verdict
from algoscan.core.text import as_typed, is_standard_output, plural, write_all
from algoscan.scanner.lanes import missing_required

PASSED, ALERTED, INCOMPLETE = 0, 1, 2


@dataclass(frozen=True)
class Ending:
    code: int
    reasons: tuple[str, ...]


def check_outputs(request: Request, outputs: Outputs) -> None:
    """Refuse before the work, not after it."""
    if request.shard and (outputs.sarif or outputs.sarif_dir):
        raise AlgoscanError(
            "a shard cannot write --sarif, since an upload must be whole: "
            "write --audit, and merge the shards"
        )
    paths = [getattr(outputs, each.name) for each in fields(outputs)] + [request.baseline]
    named = [os.path.realpath(path) for path in paths if isinstance(path, Path)]
    for path in named:
        if named.count(path) > 1 and (Path(path).is_file() or not Path(path).exists()):
            raise InputError(as_typed(Path(path)), "is named for two outputs")


def write_outputs(run: Run, outputs: Outputs) -> list[str]:
    """Write them all or none, and return what the user should be told."""
    notes: list[str] = []
    files = dict([*_sarif_files(run, outputs, notes), *_other_files(run, outputs, notes)])
    write_all(files)
    return notes


def _sarif_files(run: Run, outputs: Outputs, notes: list[str]) -> Iterator[tuple[Path, bytes]]:
    if not (outputs.sarif or outputs.audit or outputs.sarif_dir):
        return
    from algoscan.reports import sarif

    subject = run.report, run.setting.catalogue, run.setting.tree
    scored = outputs.security_severity
    if path := outputs.sarif:
        first, *others = sarif.upload(*subject, security_severity=scored, notes=notes)
        yield path, first
        for number, document in enumerate(others, 2):
            named = Path("algoscan.sarif") if is_standard_output(path) else path
            part = named.with_stem(f"{named.stem}-{number}")
            notes.append(f"the upload is past GitHub's limits for one file: upload {part} as well")
            yield part, document
    if outputs.audit:
        yield outputs.audit, sarif.audit(*subject, security_severity=scored)
    if outputs.sarif_dir:
        for name, document in sarif.per_tool(*subject, security_severity=scored).items():
            yield outputs.sarif_dir / name, document


def _other_files(run: Run, outputs: Outputs, notes: list[str]) -> Iterator[tuple[Path, bytes]]:
    setting = run.setting
    subject = run.report, setting.catalogue, setting.tree
    if outputs.markdown:
        from algoscan.reports.markdown import render_markdown

        yield outputs.markdown, _encoded(render_markdown(*subject))
    if outputs.html:
        from algoscan.reports.html import render_html

        yield outputs.html, _encoded(render_html(*subject))
    if outputs.gitlab:
        from algoscan.reports.ci import render_gitlab

        yield outputs.gitlab, _encoded(render_gitlab(run.report, setting.catalogue))
    if outputs.write_tests:
        from algoscan._pipeline.proving import settling_tests

        tests = settling_tests(
            run.report.results, setting.repository, setting.catalogue, outputs.write_tests
        )
        notes.append(f"wrote {plural(len(tests), 'file')} under {outputs.write_tests}")
        yield from ((outputs.write_tests / name, _encoded(text)) for name, text in tests.items())
    if setting.request.baseline_change:
        held = plural(len(run.baseline), "alert")
        notes.append(f"{as_typed(setting.baseline_path)} now holds {held}")
        yield setting.baseline_path, render_baseline(run.baseline)


def _encoded(text: str) -> bytes:
    return text.encode(errors="backslashreplace")


def ending(run: Run, gate: Gate) -> Ending:
    report, config = run.report, run.setting.config
    gaps = list(
        dict.fromkeys(
            f"blocked: {row.reason}" for row in report.coverage if row.status == "blocked"
        )
    )
    gaps += [
        f"--require {lane.name}: {f'{lane.module}: ' if lane.module else ''}{lane.reason}"
        + ("" if lane.name in analyzers() else nearest(lane.name, analyzers(), cutoff=0.8))
        for lane in missing_required(report.lanes, gate.require)
    ]
    if (gate.strict or config.strict) and report.unread:
        gaps.append(f"--strict: {plural(len(report.unread), 'file')} could not be fully read")
    if gaps:
        return Ending(INCOMPLETE, tuple(gaps))

    reasons = []
    confirmed_only = gate.confirmed_only or config.confirmed_only
    if (level := gate.fail_on or config.fail_on) != "never":
        count = sum(
            result.severity.rank >= Severity(level).rank
            and (result.verdict is Verdict.FINDING or not confirmed_only)
            for result in report.alerts
        )
        reasons += [f"{plural(count, 'alert')} at or above --fail-on {level}"] if count else []
    if (level := gate.fail_on_imported or config.fail_on_imported) != "never":
        from algoscan.aggregator.readers import imported_at_or_above

        if count := imported_at_or_above(report.foreign_runs, Severity(level)):
            reasons.append(
                f"{plural(count, 'imported result')} at or above --fail-on-imported {level}"
            )
    if reasons:
        return Ending(ALERTED, tuple(reasons))
    if not report.alerts or (level := gate.fail_on or config.fail_on) == "never":
        return Ending(PASSED, ())
    bar = f"--fail-on {level}{' --confirmed-only' if confirmed_only else ''}"
    return Ending(PASSED, (f"passed, with {plural(len(report.alerts), 'alert')} below {bar}",))


def ungated(run: Run, gate: Gate) -> int:
    """The passed-through results that no gate looks at."""
    level = gate.fail_on_imported or run.setting.config.fail_on_imported
    return run.report.tally.passed_through if level == "never" else 0
