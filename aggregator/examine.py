"""Judges the matches of one file, and records what the verdicts rest on."""

import os
from collections.abc import Sequence

from algoscan.aggregator.judge import judge_sites
from algoscan.aggregator.sites import MatchReader, Site
from algoscan.aggregator.time_limit import OutOfTimeError, processor_limit
from algoscan.core.model import Examination, Match, Result, Unread
from algoscan.core.text import is_minified
from algoscan.evidence.repository import Repository
from algoscan.evidence.syntax import SourceFile

MAX_SECONDS = 60
_LATER_SHARE = 0.1  # once one file has run out of time, others are likely to for the same cause


def examine(repository: Repository, path: str, matches: Sequence[Match]) -> Examination:
    seconds = MAX_SECONDS * (_LATER_SHARE if repository.was_interrupted else 1)
    try:
        with repository.recording() as record, processor_limit(seconds):
            file = repository.file(path)
            results, with_sites = _judged(repository, file, matches) if file else ([], 0)
    except OutOfTimeError:
        repository.forget()  # a tree may be half built
        return Examination((), 0, (Unread(path, "reading its evidence took too long"),), ())
    records = record.closure()
    problems = {Unread(*problem) for each in records for problem in each.problems.items()}
    lookups = {lookup for each in records for lookup in each.lookups}
    return Examination(tuple(results), with_sites, tuple(sorted(problems)), tuple(sorted(lookups)))


def _judged(
    repository: Repository, file: SourceFile, matches: Sequence[Match]
) -> tuple[list[Result], int]:
    if is_minified(file.path, file.text):  # minutes of work, for names that say nothing
        repository.problem(file.path, "it is minified")
        return [], 0
    reader, results, with_sites = MatchReader(file), [], 0
    judged: set[Site] = set()
    for match in matches:
        try:
            sites = reader.sites(match)
            results += judge_sites(site for site in sites if site not in judged)
        except Exception as error:
            # Our own fault on one odd construct must cost that site, and must be seen to.
            if os.environ.get("ALGOSCAN_DEBUG") and not isinstance(error, RecursionError):
                raise
            line = match.location.line
            repository.problem(
                file.path, f"the analysis failed at line {line}: {type(error).__name__}"
            )
            continue
        judged.update(sites)
        with_sites += bool(sites)
    if file.syntax_errors:
        repository.problem(file.path, f"syntax error at line {file.syntax_errors[0][0]}")
    if file.too_deep:
        repository.problem(file.path, "it nests too deeply to be read in full")
    return results, with_sites
