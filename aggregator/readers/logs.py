"""Reads every log that the user named, and accounts for each result in them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from algoscan.aggregator.readers import errorprone, own
from algoscan.aggregator.readers.envelope import MalformedError, first_character, split_log
from algoscan.aggregator.readers.files import Files
from algoscan.aggregator.readers.inputs import Source, as_utf8, find_sources
from algoscan.aggregator.readers.joining import join_runs
from algoscan.aggregator.readers.modules import Log
from algoscan.aggregator.readers.runs import RunContents, RunReader, carry_run, mended_header
from algoscan.core.analyzers import analyzers
from algoscan.core.catalogue import Catalogue
from algoscan.core.errors import InputError
from algoscan.core.model import ForeignHit, Lane, Match, Report, Tally, Unread
from algoscan.core.sarif import REWRITTEN, Json, collector_paused
from algoscan.core.text import decode
from algoscan.core.tree import Tree

_JSON_ARRAY = re.compile(rb'\s*\[\s*([\[\]{"]|-?\d+\s*[,\]]|$)')


@dataclass(frozen=True)
class Imported:
    """What the logs hold.

    `tally` plus the tallies of `reports` accounts for every result, once the caller has added
    what became of `matches` and `hits`.
    """

    matches: tuple[Match, ...] = ()  # results of our own Semgrep pack
    pack_seen: bool = False
    hits: tuple[ForeignHit, ...] = ()
    foreign_runs: tuple[Json, ...] = ()
    lanes: tuple[Lane, ...] = ()
    unread: tuple[Unread, ...] = ()
    warnings: tuple[str, ...] = ()
    tally: Tally = field(default_factory=Tally)
    reports: tuple[Report, ...] = ()  # our own output; its foreign runs are in `foreign_runs`


def read_logs(inputs: Sequence[str], tree: Tree, catalogue: Catalogue, *, cwd: Path) -> Imported:
    """Read files, folders, globs and `-`. The order in which they are named changes nothing."""
    if not inputs:
        return Imported()
    reader = _Reader(Files(tree), catalogue)
    with collector_paused():
        for source in find_sources(inputs, tree.root, cwd):
            try:
                reader.add(source)
            except MalformedError as error:
                raise InputError(source.name, str(error)) from None
        return reader.total()


class _Reader:
    def __init__(self, files: Files, catalogue: Catalogue) -> None:
        self._files = files
        self._catalogue = catalogue
        self._runs: list[RunContents] = []
        self._reports: list[Report] = []
        self._read = 0  # results in other tools' logs

    def add(self, source: Source) -> None:
        data = as_utf8(source.unpacked())
        if not first_character(data):
            raise MalformedError("is empty")
        log = self._log(source)
        if first_character(data) != b"{" and not _JSON_ARRAY.match(data):
            if len(data) > errorprone.MAX_BYTES:
                limit = errorprone.MAX_BYTES // 2**20
                raise MalformedError(
                    f"is not SARIF, and is past the limit of {limit} MiB for a build log"
                )
            self._add_build_log(log, decode(data))
        else:
            self._add_sarif(log, source.name, data)

    def total(self) -> Imported:
        runs = self._runs
        matches = sorted({match for run in runs for match in run.matches})
        hits = sorted({hit for run in runs for hit in run.hits})
        foreign = join_runs((run.header, run.rows) for run in runs if run.header)
        carried = sum(report.tally.passed_through for report in self._reports)
        passed = sum(len(run["results"]) for run in foreign) - carried
        return Imported(
            matches=tuple(matches),
            pack_seen=any(run.pack_seen for run in runs),
            hits=tuple(hits),
            foreign_runs=foreign,
            lanes=tuple(sorted({lane for run in runs for lane in run.lanes}, key=repr)),
            unread=tuple(sorted({gap for run in runs for gap in run.unread})),
            warnings=tuple(sorted({warning for run in runs for warning in run.warnings})),
            tally=Tally(
                self._read,
                passed_through=passed,
                joined=self._read - passed - len(matches) - len(hits),
            ),
            reports=tuple(sorted(self._reports, key=repr)),
        )

    def _log(self, source: Source) -> Log:
        if source.path is None:
            return Log(source.name, None)
        root, path = self._files.tree.root, source.path.parent.resolve() / source.path.name
        return Log(
            source.path.name,
            path.relative_to(root).as_posix() if path.is_relative_to(root) else None,
            path.parent.name,
        )

    def _add_build_log(self, log: Log, text: str) -> None:
        build = errorprone.BuildLog(text)
        if not build.is_recognised:
            raise MalformedError("is not SARIF, and not a log of javac, Maven or Gradle")
        if build.shows_error_prone or (
            build.compiled and self._files.configure(analyzers()["errorprone"])
        ):
            self._add_sarif(replace(log, module_names=build.compiled), log.label, build.as_sarif())
        else:
            warning = f"{log.label} is a build log with no sign that Error Prone ran"
            self._runs.append(RunContents(warnings=[warning]))

    def _add_sarif(self, log: Log, name: str, data: bytes) -> None:
        runs = [(run, mended_header(run)) for run in split_log(name, data)]
        reports = [
            own.read_report(run, self._catalogue) for run, header in runs if own.is_ours(header)
        ]
        carried = []
        for run, header in runs:
            if own.is_ours(header):
                continue
            if reports and REWRITTEN in header.get("properties", {}):
                carried.append(carry_run(run, header, self._files))
            else:
                self._read += len(run.results or ())
                self._runs.append(RunReader(run, header, log, self._files, self._catalogue).read())
        if not runs:
            self._runs.append(RunContents(warnings=[f"{log.label} holds no run"]))
        self._runs += carried
        count = sum(len(run.rows) for run in carried)
        for report in reports:
            report, count = _carrying(report, count), 0
            # The caller refuses a shard that is given twice, so it must see both.
            if report not in self._reports or "shard" in report.provenance:
                self._reports.append(report)


def _carrying(report: Report, count: int) -> Report:
    """An upload carries fewer of other tools' results than its report counted."""
    tally = report.tally
    read = tally.read - tally.passed_through + count
    return replace(report, tally=replace(tally, read=read, passed_through=count))
