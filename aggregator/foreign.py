"""Joins what other analyzers say of a site to our own reading of it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from algoscan.aggregator.checks import ALWAYS
from algoscan.aggregator.checks.base import breach
from algoscan.aggregator.joining import digest, strongest, with_tools
from algoscan.aggregator.judge import judge_site
from algoscan.aggregator.sites import MatchReader, node_at
from algoscan.core.analyzers import analyzers
from algoscan.core.model import ForeignHit, Result, Suppression, Verdict
from algoscan.evidence.repository import Repository

_UNREAD_LINK = "algoscan could not read the contract's other end"


def join_hits(
    results: Iterable[Result], hits: Sequence[ForeignHit], repository: Repository
) -> tuple[list[Result], int]:
    """The results with the hits among them, and how many of them hold a hit."""
    by_file: dict[tuple[str, str], list[Result]] = defaultdict(list)
    for result in results:
        by_file[result.location.path, result.class_id].append(result)
    sites = set()
    # Suppressed hits go last: one silences a site only when no other tool reported it.
    for hit in sorted(hits, key=lambda hit: (hit.suppressed, -hit.severity.rank, hit)):
        neighbours = by_file[hit.location.path, hit.class_id]
        known = _covering(neighbours, hit)
        ours = known or _read_afresh(hit, repository)
        is_settled = ours and (ours.verdict.alerts or ours.verdict is Verdict.REFUTED)
        stands = is_settled or (known and hit.suppressed)
        result = ours if ours and stands else _on_its_word(hit, ours, repository)
        if hit.suppressed and not known:
            result = replace(
                result, suppression=Suppression("inSource", f"suppressed in {hit.tool}")
            )
        if known:
            neighbours.remove(known)
        neighbours.append(with_tools(result, [hit.tool]))
        sites.add((result.location, result.class_id))
    return [result for group in by_file.values() for result in group], len(sites)


def _covering(results: Iterable[Result], hit: ForeignHit) -> Result | None:
    """A precedent that closes the code around a line says nothing of the line itself."""
    line = hit.location.line
    covering = [
        result
        for result in results
        if result.location.path == hit.location.path
        and result.location.line <= line <= result.location.end_line
        and (result.verdict.alerts or result.location.end_line - result.location.line < 4)
    ]
    return min(covering, key=lambda each: (each.verdict.rank, -each.location.line), default=None)


def _read_afresh(hit: ForeignHit, repository: Repository) -> Result | None:
    """Our checks at the hit's line, so that the site is the same whichever tool found it."""
    file = repository.file(hit.location.path)
    if file is None:
        return None
    reader = MatchReader(file, {})
    shapes = [s for s in repository.catalogue.classes[hit.class_id].shapes if s.check != ALWAYS]
    judged = (each for shape in shapes for each in reader.judged_as(shape, hit.location))
    found = _covering(strongest(result for each in judged for result in each.results), hit)
    return found and replace(found, tools=())


def _on_its_word(hit: ForeignHit, ours: Result | None, repository: Repository) -> Result:
    """It keeps its tool's level and words. Only a cited precedent keeps it out of the upload."""
    message = f"{hit.message.strip().removesuffix('.')}. {hit.tool} reports this as {hit.rule_id}."
    file = repository.file(hit.location.path)
    node = file and file.language and node_at(file, ours.location if ours else hit.location)
    if node:
        found = judge_site(hit.class_id, "", breach(node, message, unproven_link=_UNREAD_LINK))
    else:
        place, mark = hit.location.clipped(), digest(hit.class_id, hit.rule_id, hit.message)
        found = Result(hit.class_id, "", place, Verdict.UNREVIEWED, hit.severity, "")
        found = replace(found, fingerprint=mark)
    if found.verdict is not Verdict.REFUTED:
        found = replace(
            found,
            verdict=Verdict.UNCONFIRMED,
            severity=hit.severity,
            message=message,
            unproven_link=_UNREAD_LINK,
            settling_test=repository.catalogue.classes[hit.class_id].how_to_settle,
            fix=analyzers()[hit.tool].rules[hit.rule_id].fix,
            trail=(f"unconfirmed: {hit.tool} reports it, and no precedent closes it",),
        )
    if ours:
        return replace(
            found, location=ours.location, fingerprint=ours.fingerprint, tools=ours.tools
        )
    is_there = found.location.line == hit.location.line
    return replace(found, tools=(), location=found.location if is_there else hit.location.clipped())
