"""What a key's spelling says: whether it loses detail, names one thing, or measures it."""

import re
from dataclasses import replace

from algoscan.aggregator.checks.keys.index import Reading
from algoscan.evidence.collections import Key, Keys
from algoscan.evidence.names import canonical, vocabulary, words

LOSSY = {
    "casefold": "folded to one case",
    "trim": "trimmed",
    "abs": "stripped of its sign",
    "round": "rounded",
    "truncate": "cut short",
    "date": "cut to a period",
    "length": "reduced to its length",
}
_IDENTIFIERS = vocabulary("id pk uuid guid uid gid ulid")
# Read the same value in another form.
_CONVERSIONS = vocabulary(
    "hex hexstring int64 iso8601 isoformat string tohexstring tojson tosym tostring value"
)
MEASURES = vocabulary(
    """age altitude amount area balance cents cost count depth dist distance duration elapsed fee
    fitness freq frequency grams height hours kg km latency len length load meters metres miles
    minutes points price priority probability qty quantity rating relevance salary score severity
    similarity size speed total urgency volume votes weight"""
)


def plain(key: Key) -> Key:
    """Without the last steps that only convert the value."""
    path = key.path
    while path and canonical(path[-1]) in _CONVERSIONS and (path[1:] or path[0].startswith("to")):
        path = path[:-1]
    if len(path) > 1 and canonical(path[-1]) == "date":
        return replace(key, path=path[:-1], transforms=("date", *key.transforms))
    return replace(key, path=path)


def losses(key: Key) -> list[str]:
    return [transform for transform in key.transforms if transform in LOSSY]


def is_exact(key: Key) -> bool:
    return not key.formula and not losses(key)


def is_identifier(key: Key) -> bool:
    """The element's own id, and not that of something it refers to."""
    path = plain(key).path
    return is_exact(key) and len(path) == 1 and canonical(path[0]) in _IDENTIFIERS


def is_entry_key(key: Key) -> bool:
    return len(key.path) == 1 and canonical(key.path[0]) in ("0", "key", "first")


def covers(keys: Keys, others: Keys) -> bool:
    """Whether equal `keys` mean equal `others`."""
    return all(any(_determines(key, other) for key in keys) for other in others)


def _determines(key: Key, other: Key) -> bool:
    if key.formula or other.formula or losses(key):
        return (key.subject, losses(key)) == (other.subject, losses(other))
    mine, theirs = ([canonical(name) for name in plain(each).path] for each in (key, other))
    if theirs[: len(mine)] == mine:
        return True
    # `stock_id` and `stock.id` both name the whole of `stock`.
    named = "".join(mine).removesuffix("pk").removesuffix("id")
    is_reference = bool(named) and named != "".join(mine)
    starts = {"".join(theirs[:n]) for n in range(1, len(theirs) + 1)}
    return is_reference and bool(starts & {named, named + "id"})


def stores_nothing_new(reading: Reading) -> bool:
    """Whether elements that share a key also give the same value."""
    return covers(reading.keys, reading.values)


def measure_named(name: str) -> str:
    last = words(name)[-1:]
    return last[0] if last and last[0] in MEASURES else ""


def mentions(text: str, wanted: frozenset[str]) -> bool:
    return any(word in wanted for name in re.findall(r"\w+", text) for word in words(name))
