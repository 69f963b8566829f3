"""Search and judge a tree, redoing only what an earlier snapshot no longer answers."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain

from algoscan._pipeline.setting import Setting
from algoscan.core.model import Examination, Lane, Lookup, Match, Result, Unread
from algoscan.core.tree import Sorting, UnreadableError

_MAX_CHANGES = 300  # past this, testing old look-ups costs more than asking them again


@dataclass(frozen=True)
class Search:
    """What Semgrep and the classes' surface tests found in one file."""

    matches: tuple[Match, ...] = ()
    surfaces: tuple[str, ...] = ()
    unread: Unread | None = None


@dataclass(frozen=True)
class Snapshot:
    lane: Lane | None = None
    paths: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()
    digests: dict[str, str] = field(default_factory=dict)
    searches: dict[str, Search] = field(default_factory=dict)
    examinations: dict[str, Examination] = field(default_factory=dict)
    answers: dict[Lookup, tuple[str, ...]] = field(default_factory=dict)
    sorting: Sorting = field(default_factory=Sorting)

    @property
    def results(self) -> list[Result]:
        return [result for each in self.examinations.values() for result in each.results]

    @property
    def unread(self) -> list[Unread]:
        missed = [each.unread for each in self.searches.values() if each.unread]
        return missed + [gap for each in self.examinations.values() for gap in each.unread]


def analyse(setting: Setting, paths: Sequence[str], earlier: Snapshot) -> Snapshot:
    """The snapshot of these sources. It is `earlier` itself when nothing has changed."""
    tree, stage = setting.tree, setting.request.on_stage
    stage("reading files")
    listed = set(tree.paths)
    digests = {p: tree.digest(p) for p in {*tree.searchable, *(earlier.digests.keys() & listed)}}
    changed = (listed ^ set(earlier.paths)) | (set(tree.searchable) ^ set(earlier.sources))
    changed |= {path for path, digest in digests.items() if earlier.digests.get(path) != digest}
    if not changed and earlier.lane and list(earlier.searches) == list(paths):
        return earlier

    from algoscan._pipeline.workers import Ahead
    from algoscan.aggregator.summaries import still_true

    stage("finding sites")
    kept = {p: earlier.searches[p] for p in paths if p in earlier.searches and p not in changed}
    stale = _stale_lookups(setting, earlier, changed)
    examinations = {
        path: each
        for path, each in earlier.examinations.items()
        if path in kept and stale.isdisjoint(each.lookups)
    }
    outdated = [s.matches for path, s in kept.items() if s.matches and path not in examinations]
    answers = {k: answer for k, answer in earlier.answers.items() if k not in stale}
    setting.repository.recall(answers)
    partly = {p: e for p, e in earlier.examinations.items() if p in kept and p not in examinations}
    ahead = Ahead(setting, {path: still_true(each, stale) for path, each in partly.items()})
    found, lane = _search(
        setting,
        [path for path in paths if path not in kept],
        lambda expected: ahead.read(chain(outdated, expected)),
    )
    searches = {path: kept.get(path) or found[path] for path in paths}

    stage("reading evidence")
    pending = {p: s.matches for p, s in searches.items() if s.matches and p not in examinations}
    if pending:
        fresh, asked = ahead.finish(pending)
        examinations |= fresh
        answers |= asked
    used = {lookup for each in examinations.values() for lookup in each.lookups}
    read = {path for kind, path, _ in used if kind in ("text", "captures") and path in listed}
    digests |= {path: tree.digest(path) for path in read}
    return Snapshot(
        lane,
        tree.paths,
        tree.searchable,
        digests,
        searches,
        dict(sorted(examinations.items())),
        {lookup: answer for lookup, answer in answers.items() if lookup in used},
    )


def _stale_lookups(setting: Setting, earlier: Snapshot, changed: set[str]) -> set[Lookup]:
    stale = {("text", path, "") for path in changed}
    if len(changed) > _MAX_CHANGES:
        return stale | earlier.answers.keys()
    return stale | {
        lookup
        for lookup, answer in earlier.answers.items()
        if any(setting.repository.outdates(path, lookup, answer) for path in changed)
    }


def _search(
    setting: Setting,
    paths: Sequence[str],
    meanwhile: Callable[[Iterable[tuple[Match, ...]]], Iterator[None]],
) -> tuple[dict[str, Search], Lane]:
    from algoscan.generator import compile_rules, promise_standalone
    from algoscan.scanner.semgrep import find_matches

    languages = set(map(setting.tree.language_of, paths))
    run = find_matches(
        compile_rules(setting.catalogue, (), setting.classes),
        setting.tree,
        paths,
        promised=promise_standalone(setting.catalogue, languages, setting.classes),
        executable=setting.request.semgrep,
        jobs=setting.jobs,
        meanwhile=meanwhile,
    )
    matches = by_file(run.matches)
    unread = {gap.path: gap for gap in run.unread}
    surfaces = surfaces_in(setting, paths)
    return {p: Search(matches.get(p, ()), surfaces[p], unread.get(p)) for p in paths}, run.lane


def by_file(matches: Iterable[Match]) -> dict[str, tuple[Match, ...]]:
    grouped = defaultdict(list)
    for match in matches:
        grouped[match.location.path].append(match)
    return {path: tuple(each) for path, each in grouped.items()}


def surfaces_in(setting: Setting, paths: Iterable[str]) -> Mapping[str, tuple[str, ...]]:
    """For each file, the classes whose surface it shows."""
    from algoscan.scanner.selection import Selector

    classes = [each for each in setting.catalogue.classes.values() if each.surface]
    selector = Selector([((each.surface,),) for each in classes])
    found = {}
    for path in paths:
        try:
            found[path] = tuple(classes[at].id for at in selector.met_by(setting.tree.read(path)))
        except UnreadableError:
            found[path] = ()
    return found
