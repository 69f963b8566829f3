"""A team's say over the results: severities, suppressions and the baseline."""

from collections.abc import Sequence
from dataclasses import replace

from algoscan._pipeline.gathered import Gathered
from algoscan._pipeline.setting import Setting, settle
from algoscan.aggregator.baseline import Entry, entry_for, recognise
from algoscan.aggregator.suppressions import MARK, Directive, directives_in, suppress
from algoscan.core.errors import AlgoscanError
from algoscan.core.model import Report, Result
from algoscan.core.tree import UnreadableError, is_under, path_matcher


def with_severities(setting: Setting, results: Sequence[Result]) -> list[Result]:
    done = list(results)
    overrides = [(each, path_matcher(each.paths)) for each in reversed(setting.config.severities)]
    for at, result in enumerate(done):
        for override, matches in overrides:
            if matches(result.location.path) and result.class_id in (
                override.classes or (result.class_id,)
            ):
                if result.severity is not override.level:
                    why = f"severity {override.level}: set by {override.location}"
                    done[at] = replace(result, severity=override.level, trail=(*result.trail, why))
                break
    return done


def apply_suppressions(setting: Setting, gathered: Gathered) -> None:
    directives = [
        d
        for p in setting.tree.sources
        if is_under(p, gathered.scope)
        for d in _directives(setting, p)
    ]
    failed = {name for lane in gathered.lanes if lane.status == "failed" for name in lane.classes}
    settled = [name for name, gap in gathered.unsearched.items() if not gap and name not in failed]
    known = list(setting.catalogue.classes)
    gathered.results, warnings = suppress(
        gathered.results, directives, known, [] if gathered.shard else settled
    )
    gathered.warnings += warnings + _added(setting, directives) + _overruled(setting)


def _directives(setting: Setting, path: str) -> list[Directive]:
    try:
        text = setting.tree.read(path)
    except UnreadableError:
        return []
    return list(directives_in(path, text)) if MARK in text else []


def _added(setting: Setting, directives: Sequence[Directive]) -> list[str]:
    """Suppressions live in the source, where a pull request can add them, so name each."""
    if setting.policy is None:
        return []
    earlier = [
        (path, each.classes, each.reason)
        for path in {directive.location.path for directive in directives}
        for each in directives_in(path, setting.policy.read(path) or "")
    ]
    added = []
    for each in directives:
        if (key := (each.location.path, each.classes, each.reason)) in earlier:
            earlier.remove(key)
        else:
            since = f"suppression added since {setting.policy.name}"
            added.append(f"{each.location}: {since}: {', '.join(each.classes)}: {each.reason}")
    return added


def _overruled(setting: Setting) -> list[str]:
    """Say which of a pull request's changes of policy wait for the merge, and if they will work."""
    if setting.policy is None:
        return []
    try:
        proposed = settle(replace(setting.request, policy_from=""))
    except AlgoscanError as error:
        return [f"the working tree's policy would fail once merged: {error}"]
    changed = {
        "the configuration differs": proposed.config != setting.config,
        "the custom rules differ": proposed.catalogue.digest != setting.catalogue.digest,
        "the baseline differs": sorted(proposed.baseline or ()) != sorted(setting.baseline or ()),
    }
    return [
        f"{what} from {setting.policy.name}, which decides this run; the change counts once merged"
        for what, differs in changed.items()
        if differs
    ]


def apply_baseline(setting: Setting, report: Report) -> tuple[Report, list[Entry]]:
    """The report with known alerts marked, and what the baseline should hold from now on."""
    change = setting.request.baseline_change
    unread = {gap.path for gap in report.unread}
    gaps = {
        *report.provenance["unsearched"],
        *(r.class_id for r in report.coverage if r.status == "blocked"),
    }

    def was_looked_for(entry: Entry) -> bool:
        is_seen = is_under(entry.path, report.scanned_paths) and entry.path not in unread
        return is_seen and entry.class_id not in gaps and "shard" not in report.provenance

    def may_have_moved(entry: Entry) -> bool:
        return was_looked_for(entry) or not (setting.tree.root / entry.path).exists()

    known, unmatched = recognise(report.results, setting.baseline or (), may_have_moved)
    if change == "update":
        known |= {
            at: entry_for(r) for at, r in enumerate(report.results) if r.is_open and at not in known
        }
    fixed = [entry for entry in unmatched if was_looked_for(entry)]
    entries = [entry_for(report.results[at], entry.reason) for at, entry in known.items()]
    entries += [entry for entry in unmatched if not change or entry not in fixed]
    advice = "it was removed" if change else "--prune-baseline removes it"
    notes = [
        f"{e.path}: the baseline's {e.class_id} entry in {e.function or 'the top level'} "
        f"{'is fixed' if setting.tree.is_production(e.path) else 'is no longer scanned'}; {advice}"
        for e in fixed
    ]
    results = [
        replace(r, baseline_state="unchanged" if at in known else r.baseline_state or "new")
        if r.verdict.alerts
        else r
        for at, r in enumerate(report.results)
    ]
    warnings = tuple(sorted({*report.warnings, *notes}))
    return replace(report, results=tuple(results), warnings=warnings), entries
