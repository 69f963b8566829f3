"""Scales a case up to any size, in several patterns, since each may miss the worst case."""

import json
import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from algoscan.prover.values import is_mapping, is_number, tag_of

Place = tuple[str | int, ...]
_PATTERNS = ("shuffled", "ascending", "descending", "repeated", "stretched", "random", "equal")
_DISTINCT = _PATTERNS[:3]
_MAX_BASES = 3


def scaled_families(
    examples: Sequence[list[Any]], seed: int
) -> dict[str, Callable[[int], list[Any]]]:
    """Every pattern for the largest case, and two for each case with other settings."""
    places = _growing_places(examples)
    bases: dict[str, list[Any]] = {}
    for args in sorted(examples, key=lambda args: -len(json.dumps(args))):
        if held := [place for place in places if _at(args, place) not in (None, [], "", {})]:
            bases.setdefault(json.dumps(_replaced(args, dict.fromkeys(held))), args)
    families = {}
    for number, args in enumerate(list(bases.values())[:_MAX_BASES]):
        for pattern in ("shuffled", "repeated") if number else _PATTERNS:
            name = f"{pattern}, from another case ({number})" if number else pattern
            families[name] = partial(_scaled, args, places, examples, pattern, seed)
    return dict(families)


def _leaves(value: Any, place: Place) -> Iterator[tuple[Place, Any]]:
    yield place, value
    if is_mapping(value) or tag_of(value) in ("$kwargs", "$set", "$map"):
        for key, part in value.items():
            yield from _leaves(part, (*place, key))


def _growing_places(examples: Sequence[list[Any]]) -> list[Place]:
    """Lists if there are any; else text, else mappings used as tables, else whole numbers."""
    seen: dict[Place, list[Any]] = {}
    for args in examples:
        for position, arg in enumerate(args):
            for place, value in _leaves(arg, (position,)):
                seen.setdefault(place, []).append(value)

    def places_of(holds: Callable[[Any], object]) -> dict[Place, list[Any]]:
        matching = {place: list(filter(holds, values)) for place, values in seen.items()}
        return {place: values for place, values in matching.items() if any(values)}

    lists = places_of(lambda value: isinstance(value, list))
    tables = places_of(lambda v: is_mapping(v) and len(set(map(type, v.values()))) <= 1)
    tables = {p: vs for p, vs in tables.items() if len({frozenset(v) for v in vs}) > 1}
    texts = places_of(lambda value: isinstance(value, str))
    if sized := lists or {p: v for p, v in tables.items() if len(p) == 1} or texts or tables:
        varying = [place for place, values in sized.items() if len(set(map(len, values))) > 1]
        longest = max(sized, key=lambda place: max(map(len, sized[place])))
        return (varying or list(sized)) if sized is lists else [longest]
    return list(places_of(lambda value: type(value) is int))[:1]


def _at(value: Any, place: Place) -> Any:
    try:
        for key in place:
            value = value[key]
    except (LookupError, TypeError):
        return None
    return value


def _replaced(value: Any, parts: dict[Place, Any], at: Place = ()) -> Any:
    if at in parts:
        return parts[at]
    if isinstance(value, list) and not at:
        return [_replaced(part, parts, (i,)) for i, part in enumerate(value)]
    if isinstance(value, dict):
        return {key: _replaced(part, parts, (*at, key)) for key, part in value.items()}
    return value


def _scaled(
    args: list[Any],
    places: list[Place],
    examples: Sequence[list[Any]],
    pattern: str,
    seed: int,
    size: int,
) -> list[Any]:
    rng, parts = random.Random(seed), {}
    for place in places:
        if sample := _at(args, place):
            others = [v for each in examples if type(v := _at(each, place)) is type(sample)]
            parts[place] = _grown(sample, others, pattern, rng, size)
    scaled: list[Any] = _replaced(args, parts)
    return scaled


def _grown(sample: Any, others: list[Any], pattern: str, rng: random.Random, size: int) -> Any:
    if isinstance(sample, int):
        return size
    if isinstance(sample, dict):
        values = _grown(list(sample.values()), [list(sample.values())], pattern, rng, size)
        return {f"{next(iter(sample))}{i}": value for i, value in enumerate(values)}
    pool = [item for other in others for item in other]
    if pattern in _DISTINCT and isinstance(sample, list):
        order = list(range(size))[:: -1 if pattern == "descending" else 1]
        if pattern == "shuffled":
            rng.shuffle(order)
        vary = _varied(sample)
        return [vary(sample[i % len(sample)], i) for i in order]
    patterns: dict[str, Callable[[int], Any]] = {
        "repeated": lambda i: sample[i % len(sample)],
        "stretched": lambda i: sample[i * len(sample) // size],
        "random": lambda _: rng.choice(pool),
        "equal": lambda i: sample[0],
    }
    items = [patterns.get(pattern, patterns["random"])(i) for i in range(size)]
    if isinstance(sample, list):
        return items
    in_order = pattern in ("ascending", "descending")
    return "".join(sorted(items, reverse=pattern == "descending") if in_order else items)


def _varied(column: list[Any], *, is_field: bool = False) -> Callable[[Any, int], Any]:
    """Makes the i-th of many distinct values. A field that repeats may be a code, and stays."""
    if all(isinstance(value, list | dict) and not tag_of(value) for value in column):
        rows = [row if isinstance(row, dict) else dict(enumerate(row)) for row in column]
        keys = {key for row in rows for key in row}
        fields = {k: _varied([row[k] for row in rows if k in row], is_field=True) for k in keys}
        return lambda row, i: (
            {key: fields[key](part, i) for key, part in row.items()}
            if isinstance(row, dict)
            else [fields[key](part, i) for key, part in enumerate(row)]
        )
    if is_field and len(set(map(json.dumps, column))) < len(column):
        return lambda value, i: value
    numbers = [int(value) for value in column if is_number(value)] or [0]
    # Past the cases' own values, which a search would find at once. Fields keep their offsets.
    stride = max(numbers) - min(numbers) + 1

    def vary(value: Any, i: int) -> Any:
        if is_number(value):
            return value + stride * (i + 1) if is_field else max(numbers) + 1 + i
        return f"{column[0]}{i:06}" if isinstance(value, str) else value

    return vary
