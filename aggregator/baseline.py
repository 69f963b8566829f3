"""The alerts that a team already knows, in a file that diffs well."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from algoscan.aggregator.joining import content_part
from algoscan.core.catalogue import rules_folder
from algoscan.core.documents import load_schema, violations
from algoscan.core.errors import InputError, syntax_error
from algoscan.core.model import Result

DEFAULT_FILE = "algoscan-baseline.json"
FORMAT_VERSION = 1
MAX_BYTES = 64 * 2**20


@dataclass(frozen=True, order=True)
class Entry:
    """It holds no line, so that moving code changes nothing in the file."""

    path: str
    class_id: str
    function: str
    fingerprint: str
    reason: str = ""


def entry_for(result: Result, reason: str = "") -> Entry:
    return Entry(
        result.location.path, result.class_id, result.function, content_part(result), reason
    )


def parse_baseline(text: str, path: str) -> list[Entry]:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        cause = f"it is not valid JSON: {error.msg.lower()}" if text.strip() else "it is empty"
        raise syntax_error(path, text, error.lineno, f"is not a baseline: {cause}") from None
    except (RecursionError, ValueError):
        raise InputError(
            path, "is not a baseline: it nests too deeply or holds a vast number"
        ) from None
    for _, cause in violations(
        data, load_schema(rules_folder() / "schemas" / "baseline.schema.json")
    ):
        raise InputError(path, f"is not a baseline that we can read: {cause}")
    return [
        Entry(
            each["path"],
            each["class"],
            each.get("function", ""),
            each["fingerprint"],
            each.get("reason", ""),
        )
        for each in data["alerts"]
    ]


def render_baseline(entries: Iterable[Entry]) -> bytes:
    """One alert to a line, sorted."""
    rows = [
        {"path": e.path, "class": e.class_id, "function": e.function, "fingerprint": e.fingerprint}
        | ({"reason": e.reason} if e.reason else {})
        for e in sorted(entries)
    ]
    lines = ",".join(f"\n    {json.dumps(row, ensure_ascii=False)}" for row in rows)
    text = f'{{\n  "version": {FORMAT_VERSION},\n  "alerts": [{lines}\n  ]\n}}\n'
    return text.encode(errors="backslashreplace")


def recognise(
    results: Sequence[Result],
    entries: Sequence[Entry],
    may_have_moved: Callable[[Entry], bool] = lambda entry: True,
) -> tuple[dict[int, Entry], list[Entry]]:
    """The entry of each known alert, by its position, and the entries that no alert took.

    An entry stands for one alert, so a second copy of an old defect is new. Alerts that stayed
    in their file choose first; what is left may follow a rename.
    """
    waiting: dict[tuple[str, str], list[Entry]] = defaultdict(list)
    for entry in sorted(entries):
        waiting[entry.class_id, entry.fingerprint].append(entry)
    alerts = sorted(
        (at for at, r in enumerate(results) if r.verdict.alerts),
        key=lambda at: not results[at].is_open,
    )
    known: dict[int, Entry] = {}
    for in_place in (True, False):
        for at in (at for at in alerts if at not in known):
            result = results[at]
            alike = waiting[result.class_id, content_part(result)]
            fitting = (
                e
                for e in alike
                if (e.path == result.location.path if in_place else may_have_moved(e))
            )
            if taken := next(fitting, None):
                alike.remove(taken)
                known[at] = taken
    return known, sorted(entry for alike in waiting.values() for entry in alike)
