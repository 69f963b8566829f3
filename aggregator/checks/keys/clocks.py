"""Stores whose whole key is the time, so that two events in one tick share it."""

import re
from dataclasses import dataclass, replace

from algoscan.aggregator.checks.base import Assessment, breach
from algoscan.aggregator.checks.keys.index import Store
from algoscan.evidence.library import row_for
from algoscan.evidence.names import name_of, vocabulary
from algoscan.evidence.scopes import all_bindings, bindings
from algoscan.evidence.syntax import Kind, Node

_FORMATTING = vocabulary(
    """date floor format Format FormatInt int intval Itoa number_format round sprintf Sprintf str
    String to_s toString ToString valueOf"""
)
_NAMESPACES = vocabulary("fmt Math strconv String")
_WAITING = re.compile(r"(?i)sleep|ticker|interval|delay")
_MAX_DEPTH = 6


@dataclass(frozen=True)
class Clock:
    node: Node
    tick: str
    counts_on: bool = False  # the function adds to the reading for each entry


def judge_clock(store: Store) -> Assessment | None:
    clock = _clock_behind(store.key, _MAX_DEPTH)
    if clock is None or store.value.kind is Kind.CONST or _is_careful(store):
        return None
    is_repeated = store.node.enclosing(Kind.EACH, Kind.LOOP, Kind.FUNCTION).kind is Kind.EACH
    if _is_made_here(store) and (clock.counts_on or not is_repeated):
        return None
    message = (
        f"The key comes from the clock, `{clock.node.brief}`, so of two entries stored within "
        f"one {clock.tick} only one is kept."
    )
    fact = clock.node.fact(f"the clock advances once a {clock.tick}")
    fix = "Append the entries to a list, or add a counter or a random id to the key."
    return breach(store.node, message, fact, fix=fix)


def _is_careful(store: Store) -> bool:
    """Whether the function waits between stores, or looks at what the map holds."""
    function, name = store.node.function, name_of(store.holder)
    tests = [each.test.text for each in function.find(Kind.IF, Kind.LOOP)]
    is_consulted = any(name in text for text in (*tests, store.value.text))
    return is_consulted or store.holder.kind is Kind.INDEX or bool(_WAITING.search(function.text))


def _is_made_here(store: Store) -> bool:
    made = [each.source.right for each in bindings(store.holder)]
    return bool(made) and all(
        each.function is store.node.function
        and (each.kind in (Kind.LIST, Kind.DICT) or "new" in each.modifiers or each.name == "make")
        for each in made
    )


def _clock_behind(key: Node, depth: int) -> Clock | None:
    if not depth or not key:
        return None
    row = row_for(key, "clocks") if key.kind is Kind.CALL else None
    if row and re.search(row["of"] or "", key.text):
        return Clock(key, row["tick"])
    if key.kind is Kind.ASSIGN:
        return _clock_behind(key.left, depth - 1)
    if key.kind is Kind.NAME:
        return _clock_in_variable(key, depth - 1)
    is_wrapping = key.kind is Kind.CALL and key.name in _FORMATTING
    parts = [key.receiver, *key.items] if is_wrapping else key.children
    varying = [p for p in parts if p and p.kind is not Kind.CONST and p.name not in _NAMESPACES]
    if len(varying) == 1 and (is_wrapping or key.kind in (Kind.CAST, Kind.TEMPLATE, Kind.BINARY)):
        return _clock_behind(varying[0], depth - 1)
    return None


def _clock_in_variable(name: Node, depth: int) -> Clock | None:
    found = all_bindings(name)
    starts = [each.source for each in found if not each.is_update]
    if len(starts) != 1 or starts[0].op != "=" or "static" in starts[0].modifiers:
        return None
    clock = _clock_behind(starts[0].right, depth) if starts[0].function is name.function else None
    return replace(clock, counts_on=len(found) > 1) if clock else None
