"""Judges the matches of one file, and records what the verdicts rest on."""

import os
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from algoscan.aggregator.joining import one_for_each_question
from algoscan.aggregator.sites import MatchReader
from algoscan.aggregator.summaries import packed
from algoscan.aggregator.time_limit import OutOfTimeError, processor_limit
from algoscan.core.model import Examination, Judgement, Lookup, Match, Result, Unread
from algoscan.core.text import is_minified
from algoscan.evidence.repository import Repository, repository_of
from algoscan.evidence.workspace import OverBudgetError, Record

MAX_SECONDS = 120  # a guard against a hang of our own. The budget, in steps, comes long before


def examine(
    repository: Repository, path: str, matches: Sequence[Match], earlier: Mapping[str, Judgement]
) -> Examination:
    """`earlier` has those of the last run's judgements of this file that no edit has outdated."""
    by_class = defaultdict(list)
    for match in matches:
        if shape := repository.catalogue.shape_of_rule(match.rule_id):
            by_class[shape.class_id].append(match)
    made: dict[str, Judgement] = {}
    try:
        with processor_limit(MAX_SECONDS):
            parts = [_of_class(repository, path, *each, earlier, made) for each in by_class.items()]
    except OutOfTimeError:
        repository.forget()  # a tree may be half built
        gap = Unread(path, "reading its evidence took too long", tuple(by_class))
        return Examination((), 0, (gap,), ())
    lookups = tuple(sorted({lookup for part in parts for lookup in part.lookups}))
    return Examination(
        tuple(result for part in parts for result in part.results),
        sum(part.matches_with_sites for part in parts),
        tuple(sorted(gap for part in parts for gap in part.unread)),
        lookups,
        # That a file nests too deeply shows only while it is judged.
        "" if any(part.unread for part in parts) else packed(path, made, lookups),
    )


def _of_class(
    repository: Repository,
    path: str,
    class_id: str,
    matches: Sequence[Match],
    earlier: Mapping[str, Judgement],
    made: dict[str, Judgement],
) -> Examination:
    """Each class has its own record, so that a file that one class missed holds back no other."""
    with repository.recording() as record:
        file = repository.file(path)
        reader = file and MatchReader(file, earlier)
        results, with_sites, faults = _judged(reader, matches, record) if reader else ([], 0, [])
    own = reader.judgements if reader else {}
    made |= own
    parts = [Judgement((), (), *record.reads()), *own.values()]
    gaps = {Unread(*problem, (class_id,)) for each in parts for problem in each.problems}
    gaps |= {Unread(path, fault, (class_id,), blocks=True) for fault in faults[:1]}
    lookups = set[Lookup]().union(*(each.lookups for each in parts))
    return Examination(tuple(results), with_sites, tuple(gaps), tuple(lookups))


def _judged(
    reader: MatchReader, matches: Sequence[Match], record: Record
) -> tuple[list[Result], int, list[str]]:
    """The results, how many matches held a site, and our own faults."""
    file, repository = reader.file, repository_of(reader.file)
    if is_minified(file.path, file.text):  # minutes of work, for names that say nothing
        repository.problem(file.path, "it is minified")
        return [], 0, []
    with_sites, faults = 0, []
    judged: dict[int, Judgement] = {}  # by identity: many matches can share one
    for match in reader.in_order(matches):
        record.asked = 0
        try:
            if line := file.error_around(match.location):
                repository.problem(file.path, f"syntax error at line {line}")
            found = reader.judged(match)
        except OverBudgetError:
            repository.problem(file.path, f"line {match.location.line} needs too much evidence")
            break
        except Exception as error:
            if isinstance(error, RecursionError) and file.too_deep:
                continue  # a stated limit, noted below
            if os.environ.get("ALGOSCAN_DEBUG"):
                raise
            faults.append(f"algoscan failed at line {match.location.line}: {type(error).__name__}")
            continue
        judged |= {id(each): each for each in found}
        with_sites += bool(found)
    results = one_for_each_question(result for each in judged.values() for result in each.results)
    if file.is_quoted:  # a replacement could break the JSON around it
        results = [replace(result, edits=()) for result in results]
    if file.too_deep:
        repository.problem(file.path, "it nests too deeply to be read in full")
    return results, with_sites, faults
