"""Turns rows of a library table into the spelling of a call to any of them."""

import re
from collections.abc import Iterable

from algoscan.core.catalogue import Row
from algoscan.generator.idioms import CALL, Spelling, idioms

_SEPARATOR = re.compile(r"::|->|[./\\#]")
_NAME = re.compile(r"\w(?:[\w-]*\w)?")
# In these, a file spells the package of every function that it calls.
_NAMING_PACKAGES = ("javascript", "python")
_QUALIFIED = re.compile(r"@?\w[\w:/-]*\.\w")
_PACKAGE = re.compile(r"[./:-]")


def by_mention(rows: Iterable[Row]) -> dict[str, list[str]]:
    """The rows' calls, grouped by an expression that their file must match; empty for any file."""
    groups: dict[str, list[str]] = {}
    packaged: list[str] = []
    for row in rows:
        words = "|".join(map(re.escape, sorted(row.imports)))
        for call in row.calls:
            if not words and row.language in _NAMING_PACKAGES and _QUALIFIED.match(call):
                packaged.append(call)
            else:
                groups.setdefault(words and f"(?i:{words})", []).append(call)
    if packaged:  # `leaflet.map` should not select every file that maps a list
        packages = {_PACKAGE.split(call.removeprefix("node:").lstrip("@"))[0] for call in packaged}
        packages |= {"_"} if "lodash" in packages else set()
        groups[rf"\b(?:{'|'.join(map(re.escape, sorted(packages)))})\b"] = packaged
    return dict(sorted(groups.items()))


def spelling_of(calls: list[str], language: str) -> tuple[Spelling, str]:
    """The call idiom with these names filled in, and an expression for the callee's text."""
    segments = sorted({_last_segment(call) for call in calls})
    names = [segment for segment in segments if _NAME.fullmatch(segment)]
    # An operator, or a name such as `$`, has no word boundary to stand on.
    others = tuple(re.escape(segment) for segment in segments if segment not in names)
    if not names:
        return Spelling("|".join(others), (), ()), ""
    any_name = f"(?:{'|'.join(names)})"
    idiom = idioms()[CALL][language]
    spelling = Spelling(
        idiom.prefilter.replace("NAME", any_name),
        idiom.patterns,
        (*(each.replace("NAME", any_name) for each in idiom.blind_spots), *others),
    )
    flags = "si" if language == "php" else "s"
    # Semgrep also tries this on the whole file. Unless it starts with `.*`, that is quadratic.
    return spelling, rf"(?{flags}).*\b{any_name}\s*(?:<.*|[!?.]+)?\Z"


def _last_segment(call: str) -> str:
    """`Random.new` goes by its type's name, and `sort!` by `sort`."""
    segments = [segment for segment in _SEPARATOR.split(call) if segment] or [call]
    if len(segments) > 1 and segments[-1] == "new":
        segments.pop()
    return segments[-1].rstrip("!?") or segments[-1]
