"""What a key's spelling says: whether it loses detail, names one thing, or measures it."""

import re
from dataclasses import replace

from algoscan.aggregator.checks.keys.index import Reading
from algoscan.evidence.collections import Key, Keys
from algoscan.evidence.names import canonical, name_of, vocabulary, words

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
# Two of these under one key should have been added up.
AMOUNTS = vocabulary(
    """amount calories cents cost distance duration fee goals grams hours kg kilos km kwh liters
    litres load miles minutes paid pence points qty quantity revenue seconds secs subtotal tax tip
    tonnes total units votes weight"""
)
MEASURES = AMOUNTS | vocabulary(
    """age altitude area balance brightness capacity confidence count days depth dist elapsed
    elevation eta fare fitness freq frequency gpa height latency len length likes magnitude marks
    meters metres pace percent percentage popularity price priority probability rate rating ratio
    relevance risk salary score severity similarity size speed stars strength temperature urgency
    views volume wins"""
)
TIMES = vocabulary(
    """at birthday born created date day deadline departure dob due epoch expires expiry millis
    modified month on time timestamp ts updated week weekday when year"""
)
# Each of these records one occasion, of which a person, a product or a day has many.
OCCASIONS = vocabulary(
    """bid booking call catch charge claim contribution delivery deposit donation dose
    entry event expense invoice journey ledger log movement order payment payout pledge purchase
    receipt refund rental ride sale session shift shipment timesheet trade transaction transfer
    trip txn visit withdrawal workout"""
)
# Many things are of one kind, and many people of one name.
KINDS = vocabulary(
    """author brand category city color colour department familyname firstname gender genre grade
    lastname level postcode rank status surname tier type zip"""
)
_QUALIFYING = vocabulary("left remaining used")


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
    return ends_in(name, MEASURES)


def ends_in(name: str, wanted: frozenset[str]) -> str:
    """The word that says what a name is of, if it is one of these: `days` in `days_left`."""
    said = [word for word in words(name) if word not in _QUALIFYING]
    return next((word for word in ("".join(said[-2:]), *said[-1:]) if word in wanted), "")


def name_of_field(key: Key) -> str:
    """The last field that a key reads, or the variable that a position is unpacked into."""
    last = "".join(plain(key).path[-1:])
    return name_of(key.node) if last.isdigit() else last


def amount_stored(reading: Reading) -> str:
    """The field that is the whole of the value, if it is an amount."""
    names = [name_of_field(key) for key in reading.values if not covers(reading.keys, (key,))]
    return names[0] if len(names) == 1 and ends_in(names[0], AMOUNTS) else ""


def mentions(text: str, wanted: frozenset[str]) -> bool:
    return any(word in wanted for name in re.findall(r"\w+", text) for word in words(name))
