"""Keeps a file's judgements for a later run, which redoes only those that an edit outdates."""

import json
from collections.abc import Mapping, Sequence, Set
from dataclasses import replace

import msgspec

from algoscan.core.model import Examination, Judgement, Lookup


def packed(path: str, judgements: Mapping[str, Judgement], lookups: Sequence[Lookup]) -> str:
    """As text, which costs a run nothing until it is needed. Look-ups go by their position."""
    # What reads no other file is quick to judge again, and a lone judgement falls with its file.
    costly = {
        key: each
        for key, each in judgements.items()
        if any(kind == "text" and read != path for kind, read, _ in each.lookups)
    }
    if len(costly) < 2:
        return ""
    positions = {lookup: at for at, lookup in enumerate(lookups)}
    rows = [
        (key, replace(each, lookups=()), [positions[lookup] for lookup in each.lookups])
        for key, each in costly.items()
    ]
    return json.dumps(msgspec.to_builtins(rows))


def still_true(examination: Examination, stale: Set[Lookup]) -> dict[str, Judgement]:
    """The judgements of an unchanged file that made none of these look-ups."""
    found = {}
    for key, stored, positions in json.loads(examination.summaries or "[]"):
        lookups = tuple(examination.lookups[at] for at in positions)
        if stale.isdisjoint(lookups):
            found[key] = replace(msgspec.convert(stored, Judgement), lookups=lookups)
    return found
