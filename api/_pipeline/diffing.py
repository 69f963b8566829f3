"""Which alerts a change introduced, and by which line."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cache

from algoscan._pipeline.analysis import Snapshot, analyse
from algoscan._pipeline.gathered import in_shard
from algoscan._pipeline.revisions import EarlierTree, Revision
from algoscan._pipeline.setting import Setting
from algoscan.aggregator.baseline import entry_for, recognise
from algoscan.aggregator.joining import content_part, strongest
from algoscan.aggregator.suppressions import MARK, directives_in, suppress
from algoscan.core.model import Location, Result
from algoscan.core.tree import Tree, UnreadableError


def mark_changes(
    setting: Setting, base: Revision, now: Snapshot, results: Sequence[Result]
) -> list[Result]:
    """Judge the merge base too: an alert is new when the base did not raise it."""
    tree = EarlierTree(setting.tree, base, setting.config, setting.scope)
    earlier_setting = replace(
        setting, tree=tree, request=replace(setting.request, on_stage=lambda name: None)
    )
    before = analyse(
        earlier_setting, [p for p in tree.sources if in_shard(p, setting.request.shard)], now
    )
    earlier = strongest(before.results)
    texts = {
        path: _text(tree, path) for path in {r.location.path for r in earlier if r.verdict.alerts}
    }
    directives = [
        d for path, text in texts.items() if MARK in text for d in directives_in(path, text)
    ]
    earlier = suppress(earlier, directives, list(setting.catalogue.classes), [])[0]
    known = recognise(results, [entry_for(result) for result in earlier if result.is_open])[0]
    changes = _Changes(tree, setting.tree)
    marked = []
    for at, result in enumerate(results):
        is_touched = result.verdict.alerts and changes.within(result.location)
        if not result.verdict.alerts:
            marked.append(result)
        elif at in known or not (is_touched or "semgrep" in result.tools):
            marked.append(replace(result, baseline_state="unchanged"))
        else:
            cause = (
                None if is_touched else next(_causes(result, earlier, (now, before), changes), None)
            )
            marked.append(replace(result, baseline_state="new", caused_by=cause))
    return marked


def _causes(
    result: Result, earlier: Sequence[Result], snapshots: Sequence[Snapshot], changes: "_Changes"
) -> Iterator[Location]:
    """Changed lines, likeliest first: in the evidence now, in the base's, in all that was read."""
    yield from filter(None, (changes.within(fact.location) for fact in result.facts))
    was = [
        r
        for r in earlier
        if (r.location.path, content_part(r)) == (result.location.path, content_part(result))
    ]
    yield from filter(None, (changes.replacing(f.location) for r in was for f in r.facts))
    read = {
        path
        for snapshot in snapshots
        for each in snapshot.examinations.values()
        if any(r.location in (result.location, *(w.location for w in was)) for r in each.results)
        for kind, path, _ in each.lookups
        if kind == "text" and snapshots[0].digests.get(path) != snapshots[1].digests.get(path)
    }
    cited = [fact.location.path for r in (result, *was) for fact in r.facts]
    for path in dict.fromkeys([*(p for p in cited if p in read), *sorted(read)]):
        yield from (Location(path, new.start) for _, new in changes.hunks(path)[:1])


def _text(tree: Tree, path: str) -> str:
    try:
        return tree.read(path) if path in tree.paths else ""
    except UnreadableError:
        return ""


class _Changes:
    def __init__(self, before: Tree, now: Tree) -> None:
        self._trees = before, now
        self.hunks = cache(self._hunks)

    def _hunks(self, path: str) -> list[tuple[range, range]]:
        """The lines that went and the lines that came, for each change in a file."""
        before, now = (_text(tree, path).split("\n") for tree in self._trees)
        return [
            (range(a + 1, b + 1), range(c + 1, d + 1))
            for tag, a, b, c, d in SequenceMatcher(None, before, now).get_opcodes()
            if tag != "equal"
        ]

    def within(self, place: Location) -> Location | None:
        """The first changed line of a span in today's file."""
        lines = range(place.line, place.end_line + 1)
        changed = (line for _, new in self.hunks(place.path) for line in lines if line in new)
        return next((Location(place.path, line) for line in changed), None)

    def replacing(self, place: Location) -> Location | None:
        """Where today's file differs from a span of the base's."""
        for old, new in self.hunks(place.path):
            if old.start <= place.end_line and place.line < old.stop:
                return Location(place.path, new.start)
        return None
