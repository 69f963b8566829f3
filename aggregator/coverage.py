"""Coverage by class. `checked` means that every file was read and every hit decided."""

from collections import Counter
from collections.abc import Iterable, Sequence

from algoscan.core.catalogue import DefectClass
from algoscan.core.languages import TITLES, language_of
from algoscan.core.model import Coverage, Lane, Result, Unread, Verdict
from algoscan.core.text import plural


def absence(defect_class: DefectClass, languages: Iterable[str], has_surface: bool) -> str:
    """Why the class does not apply to source in these languages; empty when it does."""
    possible = [name for name in TITLES if name not in defect_class.cannot_occur]
    present = [name for name in possible if name in languages]
    if not present:
        return f"no {_either(possible)} source" if languages else "no production source"
    return "" if has_surface else defect_class.no_surface


def cover(
    defect_class: DefectClass,
    results: Sequence[Result],
    *,
    absent: str,
    unsearched: str,
    languages: Sequence[str],
    lanes: Sequence[Lane],
    unread: Sequence[Unread],
) -> Coverage:
    """`absent` says why the class cannot occur, `unsearched` why files may have been missed."""
    hits = [result for result in results if result.class_id == defect_class.id]

    def row(status: str, reason: str) -> Coverage:
        return Coverage(defect_class.id, status, reason, len(hits))

    failed = [lane for lane in lanes if lane.status == "failed" and defect_class.id in lane.classes]
    if failed:
        return row(
            "blocked", "; ".join(dict.fromkeys(f"{lane.name}: {lane.reason}" for lane in failed))
        )
    # SQL that holds no site of a class may still hold the schema that its hits rest on.
    irrelevant = set(defect_class.cannot_occur) - ({"sql"} if hits else set())
    missed = {gap.path for gap in unread if language_of(gap.path) not in irrelevant}
    if absent and not hits and not missed:
        return row("not-applicable", absent)
    ruleless = [
        name
        for name in languages
        if name not in (*defect_class.languages, *defect_class.cannot_occur)
    ]
    undecided = sum(result.verdict is Verdict.UNREVIEWED for result in hits)
    gaps = [
        unsearched,
        f"no rule for {_either(ruleless)}" if ruleless else "",
        f"{plural(len(missed), 'file')} unread" if missed else "",
        f"{plural(undecided, 'site')} undecided: `algoscan explain PATH:LINE` says what is missing"
        if undecided
        else "",
    ]
    if any(gaps):
        return row("unreviewed", "; ".join(filter(None, gaps)))
    return row("checked", _closures(hits))


def _closures(hits: Sequence[Result]) -> str:
    counts = Counter(result.precedent for result in hits if result.precedent)
    most_first = sorted(counts, key=lambda name: (-counts[name], name))
    return ", ".join(f"{counts[name]} closed by {name}" for name in most_first)


def _either(languages: Sequence[str]) -> str:
    *others, last = [TITLES[name] for name in languages] or ["supported"]
    return f"{', '.join(others)} or {last}" if others else last
