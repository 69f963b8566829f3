"""What the sources of a report contribute: our own search, other tools' logs, earlier reports."""

import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass, field, replace
from typing import TYPE_CHECKING, Any

from algoscan._pipeline.analysis import Snapshot, by_file, surfaces_in
from algoscan._pipeline.setting import Setting
from algoscan.aggregator.coverage import absence
from algoscan.aggregator.joining import digest, strongest
from algoscan.core import VERSION
from algoscan.core.errors import AlgoscanError
from algoscan.core.imported import imported_results
from algoscan.core.languages import LANGUAGES
from algoscan.core.listing import IGNORED
from algoscan.core.model import ImportedResult, Lane, Report, Result, Tally, Unread
from algoscan.core.origin import Origin, origin_in

if TYPE_CHECKING:
    from algoscan.aggregator.readers import Imported

NOT_SEARCHED = "our rules did not run: use `algoscan scan`, or merge a log of our Semgrep pack"
FILES_UNKNOWN = "the imported Semgrep log does not say which files it covered: use `algoscan scan`"
NOT_SELECTED = "left out by --class or the configuration"
ALERTS_ONLY = "an imported upload holds alerts alone: merge the --audit file"
_WEAKEST_LAST = ("", FILES_UNKNOWN, ALERTS_ONLY, NOT_SELECTED, NOT_SEARCHED)


@dataclass
class Gathered:
    results: list[Result] = field(default_factory=list)
    lanes: list[Lane] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)
    warnings: list[str] = field(default_factory=list)
    languages: set[str] = field(default_factory=set)
    surfaces: set[str] = field(default_factory=set)
    # By class, why files may have been missed; empty when all were searched.
    unsearched: dict[str, str] = field(default_factory=dict)
    scope: tuple[str, ...] = ()
    shard: dict[str, Any] | None = None
    foreign_runs: tuple[dict[str, Any], ...] = ()
    imported: list[ImportedResult] = field(default_factory=list)
    tally: Tally = field(default_factory=Tally)
    origin: Origin | None = None
    repositories: list[str] = field(default_factory=list)  # where the logs are of several
    missing_logs: list[str] = field(default_factory=list)  # why each could not be read

    def searched(self, class_id: str, gap: str) -> None:
        known = self.unsearched.get(class_id, NOT_SEARCHED)
        self.unsearched[class_id] = min(known, gap, key=_rank)

    def absent(self, setting: Setting, class_id: str) -> str:
        defect_class = setting.catalogue.classes[class_id]
        if not self.languages and self.unsearched.get(class_id, NOT_SEARCHED):
            return ""  # a merge away from the source cannot know
        has_surface = not defect_class.surface or class_id in self.surfaces
        return absence(defect_class, self.languages, has_surface)


def _rank(gap: str) -> int:
    return _WEAKEST_LAST.index(gap) if gap in _WEAKEST_LAST else 1


def in_shard(path: str, shard: tuple[int, int] | None) -> bool:
    return shard is None or zlib.crc32(path.encode(errors="replace")) % shard[1] == shard[0] - 1


def from_search(setting: Setting, snapshot: Snapshot) -> Gathered:
    shard = setting.request.shard
    searches = {path: each for path, each in snapshot.searches.items() if setting.in_scope(path)}
    gathered = Gathered(
        results=strongest(r for r in snapshot.results if setting.in_scope(r.location.path)),
        lanes=[snapshot.lane] if snapshot.lane else [],
        unread=[
            *_unread(setting, snapshot.unread),
            *(g for g in setting.tree.gaps if setting.in_scope(g.path)),
        ],
        left_out=_left_out(setting),
        languages=_languages(setting, searches),
        surfaces={name for each in searches.values() for name in each.surfaces},
        unsearched={
            n: "" if n in setting.classes else NOT_SELECTED for n in setting.catalogue.classes
        },
        scope=setting.scope,
    )
    if shard:
        sources = (f"{path} {snapshot.digests[path]}" for path in snapshot.sources)
        inputs = repr(
            (VERSION, setting.catalogue.digest, setting.config, setting.classes, setting.scope)
        )
        read = {path for each in snapshot.examinations.values() for _, path, _ in each.lookups}
        evidence = {
            p: snapshot.digests[p] for p in (read & snapshot.digests.keys()) - set(snapshot.sources)
        }
        gathered.shard = {
            "index": shard[0],
            "of": shard[1],
            "scan": digest(inputs, *sources),
            "evidence": {digest(path): value for path, value in sorted(evidence.items())},
        }
    return gathered


def _unread(setting: Setting, gaps: Iterable[Unread]) -> list[Unread]:
    """A migration that was not understood, or a helper that we failed on, matters in any scope."""
    return [
        gap
        for gap in gaps
        if gap.blocks or setting.in_scope(gap.path) or not setting.tree.is_production(gap.path)
    ]


def _languages(setting: Setting, paths: Iterable[str]) -> set[str]:
    return {language for path in paths if (language := setting.tree.language_of(path))}


def _left_out(setting: Setting) -> Counter[str]:
    """Without what git ignores, which differs between two checkouts of one commit."""
    reasons = setting.tree.left_out.items()
    return Counter(why for path, why in reasons if why != IGNORED and setting.in_scope(path))


def add_imported(gathered: Gathered, setting: Setting, imported: "Imported") -> None:
    if not gathered.unsearched and not imported.reports:
        gathered.languages = _languages(setting, setting.tree.sources)
        shown = surfaces_in(setting, setting.tree.sources).values()
        gathered.surfaces = {name for names in shown for name in names}
        gathered.unread += setting.tree.gaps
        gathered.left_out = _left_out(setting)
    _add_reports(gathered, setting, imported.reports)
    gathered.lanes += imported.lanes
    gathered.unread += [gap for gap in imported.unread if setting.tree.is_production(gap.path)]
    gathered.warnings += imported.warnings
    gathered.foreign_runs = imported.foreign_runs
    gathered.imported = passed_through(imported)
    _add_origins(gathered, imported)
    tallies = [gathered.tally, imported.tally, _add_sites(gathered, setting, imported)]
    gathered.tally = _sum(tallies)


def passed_through(imported: "Imported") -> list[ImportedResult]:
    """What was known when an audit was written is known when it is merged."""
    results = imported_results(imported.foreign_runs)
    left = Counter(data for of_run in imported.known for data in of_run)
    for at, result in enumerate(results if imported.known else ()):
        left[result.sarif] -= 1
        results[at] = result.in_state("new" if left[result.sarif] < 0 else "unchanged")
    return results


def _sum(tallies: Sequence[Tally]) -> Tally:
    return Tally(*map(sum, zip(*map(astuple, tallies), strict=True)))


def _add_sites(gathered: Gathered, setting: Setting, imported: "Imported") -> Tally:
    """Judge what our pack and other analyzers' mapped rules reported."""
    for name in setting.classes if imported.pack_seen else ():
        gathered.searched(name, FILES_UNKNOWN)
    if not imported.matches and not imported.hits:
        return Tally()
    from algoscan._pipeline.workers import examine_all
    from algoscan.aggregator.foreign import join_hits

    work = {
        p: found for p, found in by_file(imported.matches).items() if setting.tree.is_production(p)
    }
    examinations = examine_all(setting, work, {})[0].values()
    matched = sum(each.matches_with_sites for each in examinations)
    ours = strongest(
        r
        for each in examinations
        for r in each.results
        if r.class_id in setting.classes and setting.in_scope(r.location.path)
    )
    gathered.unread += [gap for each in examinations for gap in each.unread]
    gathered.unread += [
        Unread(p, "a log names it, but it is not in the tree")
        for p in work
        if not setting.repository.exists(p)
    ]
    joined, sites = join_hits(
        strongest([*gathered.results, *ours]), imported.hits, setting.repository
    )
    gathered.results = strongest(joined)
    known = {(r.location, r.class_id) for r in ours}
    shared = sum((r.location, r.class_id) in known and r.tools != ("semgrep",) for r in joined)
    judged = min(matched, len(ours)) + sites - min(shared, sites)
    return Tally(
        0, judged, 0, matched + len(imported.hits) - judged, len(imported.matches) - matched
    )


def _add_origins(gathered: Gathered, imported: "Imported") -> None:
    """Audits of several repositories never come here. Say what may be blended all the same."""
    stated = [origin_in(report.provenance) for report in imported.reports]
    gathered.origin = gathered.origin or min(filter(None, stated), default=None)
    wholes = sum("shard" not in report.provenance for report in imported.reports)
    if wholes > 1 and not all(stated):
        gathered.warnings.append(
            "not every audit names its repository, so they are merged as one: "
            "write each in a git checkout to keep them apart"
        )
    if len(revisions := sorted({each.revision[:10] for each in stated if each})) > 1:
        gathered.warnings.append(f"the audits are of several commits: {', '.join(revisions)}")
    ours = (
        [replace(gathered.origin, folder="")] if gathered.origin and gathered.origin.address else []
    )
    distinct: list[Origin] = []
    for each in (*ours, *imported.origins):
        distinct += [] if any(map(each.is_like, distinct)) else [each]
    names = {name for r in imported.reports for name in r.provenance.get("repositories", ())}
    gathered.repositories = sorted(names | {each.name for each in distinct if distinct[1:]})
    if gathered.repositories:
        gathered.warnings.append(f"the logs are of {' and '.join(gathered.repositories)}")


def _add_reports(gathered: Gathered, setting: Setting, reports: Sequence[Report]) -> None:
    _check_shards(
        [report.provenance["shard"] for report in reports if "shard" in report.provenance]
    )
    if reports and not gathered.unsearched and all(report.scanned_paths for report in reports):
        gathered.scope = tuple(sorted({path for r in reports for path in r.scanned_paths}))
    for report in reports:
        gathered.results += report.results
        gathered.lanes += report.lanes
        gathered.unread += report.unread
        gathered.left_out |= Counter(report.left_out)
        gathered.warnings += report.warnings
        gathered.languages |= set(report.languages) & set(LANGUAGES)
        gathered.surfaces |= set(map(str, report.provenance.get("surfaces", ())))
        gathered.tally = _sum([gathered.tally, report.tally])
        for row in report.coverage:
            is_whole = row.hits == sum(r.class_id == row.class_id for r in report.results)
            gap = str(report.provenance.get("unsearched", {}).get(row.class_id, ""))
            gathered.searched(row.class_id, gap or ("" if is_whole else ALERTS_ONLY))
    gathered.results = strongest(gathered.results)


def _check_shards(shards: Sequence[dict[str, Any]]) -> None:
    if not shards:
        return
    evidence: dict[str, str] = {}
    agrees = all(evidence.setdefault(k, v) == v for s in shards for k, v in s["evidence"].items())
    if not agrees or len({(shard["of"], shard["scan"]) for shard in shards}) > 1:
        raise AlgoscanError(
            "the shards do not match: their source, rules, settings or shard counts differ"
        )
    count, indexes = shards[0]["of"], [shard["index"] for shard in shards]
    for index in range(1, count + 1):
        if indexes.count(index) != 1:
            trouble = "is repeated" if index in indexes else "is missing"
            raise AlgoscanError(
                f"shard {index}/{count} {trouble}: merge each shard's --audit file once"
            )
