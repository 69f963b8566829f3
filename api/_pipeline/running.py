"""Scan and merge: from a request to a report."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from algoscan._pipeline import policy
from algoscan._pipeline.analysis import Snapshot, analyse
from algoscan._pipeline.cache import Cache
from algoscan._pipeline.gathered import NOT_SEARCHED, Gathered, add_imported, from_search, in_shard
from algoscan._pipeline.request import Request
from algoscan._pipeline.revisions import Revision
from algoscan._pipeline.setting import Setting, settle
from algoscan.aggregator.baseline import Entry
from algoscan.aggregator.coverage import cover
from algoscan.aggregator.joining import numbered
from algoscan.core.errors import AlgoscanError
from algoscan.core.languages import LANGUAGES
from algoscan.core.model import Lane, Report, Result
from algoscan.core.tree import is_under
from algoscan.scanner.lanes import detect_lanes, settle_lanes

if TYPE_CHECKING:
    from algoscan.aggregator.readers import Imported


@dataclass(frozen=True)
class Run:
    setting: Setting
    report: Report
    baseline: Sequence[Entry] = ()  # what the baseline file should hold from now on


def scan(request: Request) -> Run:
    request.on_stage("loading rules")
    setting = _settled(request)
    base = (
        Revision.named(setting.tree.root, request.diff, "--diff").merge_base()
        if request.diff
        else None
    )
    imported, ran = _imports(setting)  # first, so that a bad log fails at once
    snapshot = _snapshot(setting)
    gathered = from_search(setting, snapshot)
    gathered.lanes += ran
    gathered.warnings += [
        f"{path}: holds no production source in a language that we read"
        for path in setting.scope or (".",)
        if not any(is_under(source, [path]) for source in setting.tree.sources)
    ]
    if imported:
        add_imported(gathered, setting, imported)
    if request.prove:
        request.on_stage("proving")
        gathered.results = _proved(setting, gathered.results)
    if base:
        from algoscan._pipeline.diffing import mark_changes

        request.on_stage("judging the merge base")
        gathered.results = mark_changes(setting, base, snapshot, gathered.results)
    return _finish(setting, gathered)


def merge(request: Request) -> Run:
    request.on_stage("loading rules")
    setting = _settled(request)
    imported, _ = _imports(setting)
    if imported is None:
        raise AlgoscanError("merge needs at least one log")
    request.on_stage("reading evidence")
    gathered = Gathered()
    add_imported(gathered, setting, imported)
    return _finish(setting, gathered)


def _settled(request: Request) -> Setting:
    if request.baseline_change and (request.shard or request.policy_from):
        other = "--shard" if request.shard else "--policy-from"
        raise AlgoscanError(f"--{request.baseline_change}-baseline cannot be used with {other}")
    return settle(request)


def _snapshot(setting: Setting) -> Snapshot:
    """All sources are searched, whatever PATH says: a call in it may break a helper outside it."""
    cache = Cache(setting)
    earlier = cache.load()
    paths = [path for path in setting.tree.sources if in_shard(path, setting.request.shard)]
    snapshot = analyse(setting, paths, earlier)
    if snapshot is not earlier:
        cache.save(snapshot)
    return snapshot


def _imports(setting: Setting) -> tuple["Imported | None", list[Lane]]:
    request, tree = setting.request, setting.tree
    if not request.logs and not request.run:
        return None, []
    from algoscan.aggregator.readers import read_logs
    from algoscan.scanner.analyzers import run_analyzer

    logs, lanes = list(request.logs), []
    with tempfile.TemporaryDirectory(prefix="algoscan-") as folder:
        for name in dict.fromkeys(request.run):
            request.on_stage(f"running {name}")
            written, ran = run_analyzer(
                name, tree, detect_lanes(tree), Path(folder), request.run_timeout
            )
            logs += map(str, written)
            lanes += ran
        request.on_stage("reading logs")
        return read_logs(logs, tree, setting.catalogue, cwd=Path.cwd()), lanes


def _proved(setting: Setting, results: list[Result]) -> list[Result]:
    from algoscan._pipeline.proving import prove_results
    from algoscan.aggregator.judge import with_proof

    proofs = prove_results(results, setting.repository, setting.catalogue)
    return [with_proof(r, proof) if proof else r for r, proof in zip(results, proofs, strict=True)]


def _finish(setting: Setting, gathered: Gathered) -> Run:
    setting.request.on_stage("reporting")
    policy.apply_suppressions(setting, gathered)
    results = numbered(policy.with_severities(setting, gathered.results))
    languages = tuple(name for name in LANGUAGES if name in gathered.languages)
    lanes = _lanes(setting, gathered)
    unread = tuple({gap.path: gap for gap in sorted(gathered.unread, reverse=True)}.values())[::-1]
    gaps = {name: gathered.unsearched.get(name, NOT_SEARCHED) for name in setting.catalogue.classes}
    provenance: dict[str, Any] = {
        "surfaces": sorted(gathered.surfaces),
        "unsearched": {name: gap for name, gap in gaps.items() if gap},
        **({"shard": gathered.shard} if gathered.shard else {}),
    }
    if shard := setting.request.shard:
        gaps = {
            name: gap or f"only shard {shard[0]}/{shard[1]}: merge the shards' --audit files"
            for name, gap in gaps.items()
        }
    coverage = [
        cover(
            each,
            results,
            absent="" if shard else gathered.absent(setting, name),
            unsearched=gaps[name],
            languages=languages,
            lanes=lanes,
            unread=unread,
        )
        for name, each in setting.catalogue.classes.items()
    ]
    report = Report(
        results=tuple(results),
        coverage=tuple(coverage),
        lanes=lanes,
        unread=unread,
        languages=languages,
        warnings=tuple(sorted(set(gathered.warnings))),
        foreign_runs=gathered.foreign_runs,
        tally=gathered.tally,
        category=setting.request.category,
        scanned_paths=gathered.scope,
        provenance=provenance,
    )
    if setting.baseline is None:
        return Run(setting, report)
    return Run(setting, *policy.apply_baseline(setting, report))


def _lanes(setting: Setting, gathered: Gathered) -> tuple[Lane, ...]:
    seen = gathered.lanes
    if all(lane.name != "semgrep" for lane in seen):
        seen = [Lane("semgrep", "not-run", reason="no log imported"), *seen]
    lanes = settle_lanes(detect_lanes(setting.tree), seen)
    return tuple(sorted(lanes, key=lambda lane: lane.name != "semgrep"))
