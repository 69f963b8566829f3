"""A least-recently-used cache that forgets a use, evicts the wrong key or miscounts its room."""

import re
from collections.abc import Iterator

from algoscan.aggregator.checks.base import Assessment, breach, check, closed, unknown
from algoscan.aggregator.checks.primitives.cache_trials import CAPACITY, Cache, Session
from algoscan.aggregator.checks.primitives.outcomes import PASSES
from algoscan.core.catalogue import Shape
from algoscan.core.model import Fact
from algoscan.evidence.repository import remembered
from algoscan.evidence.simulation.values import UnreadableError
from algoscan.evidence.simulation.world import Roles
from algoscan.evidence.syntax import NOTHING, Kind, Node

_CLAIM = re.compile(r"LRU|Lru|(?<![A-Za-z])lru(?!_cache\b)|(?i:least.recently)")
_OTHER_POLICY = re.compile(
    r"(?i)\b(fifo|mru|lfu|not (a |an )?(true |real |strict )?lru|approximat\w+|lru-?(ish|like))\b"
)
_READER = re.compile(
    r"(?i)_*(cache_?|try_?)?(get|fetch|lookup|read|find|load|recall|remember|memo(ize)?|call)"
    r"(_?(item|value|cached?|entry|or_?\w+))?_*|\[\]"
)
_WRITER = re.compile(
    r"(?i)_*(cache_?)?(set|put|add|insert|store|write|save|remember)(_?(item|value|cached?|entry))?_*|\[\]="
)
_MAX_ENTRIES = 12
_COMMENT_REACH = 3  # lines between a comment and what it describes


@check("lru-cache", Kind.FUNCTION)
def lru_cache(node: Node, shape: Shape) -> Iterator[Assessment]:
    if node.name and any(re.search(spec.words, node.text) for spec in shape.sites if spec.words):
        yield from _assess(_unit(node))


def _unit(method: Node) -> Node:
    holder = method.enclosing(Kind.CLASS, Kind.FUNCTION)
    if method.owner and (not holder or holder.op == "impl"):
        types = (each for each in method.file.mentions(method.owner) if each.kind is Kind.CLASS)
        return next((each for each in types if each.op != "impl"), NOTHING)
    return holder or method.file.root


def _methods(unit: Node) -> list[Node]:
    is_split = unit.kind is Kind.CLASS and unit.language in ("go", "rust", "cpp")
    around = unit.file.root if is_split else unit.body if unit.kind is Kind.FUNCTION else unit
    found = around.find(Kind.FUNCTION, into_functions=False)
    return [each for each in found if each.name and each.items and _unit(each) is unit]


@remembered(())
def _assess(unit: Node) -> tuple[Assessment, ...]:
    cache = _cache(unit) if unit else None
    if cache is None:
        return ()
    claim, roles = _claim(cache), Roles()
    try:
        return roles.settle(lambda: tuple(_judge(cache, roles, claim)))
    except UnreadableError:
        if claim is None or not _CLAIM.search(unit.name):
            return ()
        return (unknown(cache.writer or unit, f"`{unit.name}` could not be followed."),)


def _cache(unit: Node) -> Cache | None:
    methods = _methods(unit)
    if any(m.name == "removeEldestEntry" for m in unit.find(Kind.FUNCTION) if m not in methods):
        return None  # the inner map is the cache
    is_map = any(
        re.search("Map|Dict|dict|Hash", base.text) for base in unit.items if unit.kind is Kind.CLASS
    )
    is_map = is_map or any(each.name == "removeEldestEntry" for each in methods)
    reader = _best([m for m in methods if _READER.fullmatch(m.name)], ("get", "getitem"))
    writers = [m for m in methods if _WRITER.fullmatch(m.name) and len(m.items) > 1]
    writer = _best(writers, ("set", "put", "setitem"))
    if not is_map and not (reader or writer.name == "remember"):
        return None
    return Cache(
        unit, reader or (NOTHING if is_map else writer), writer or (NOTHING if is_map else reader)
    )


def _best(methods: list[Node], usual: tuple[str, ...]) -> Node:
    ranked = sorted(methods, key=lambda each: each.name.strip("_").lower() not in usual)
    return ranked[0] if ranked else NOTHING


def _claim(cache: Cache) -> Fact | None:
    """Where the code says that it evicts the least recently used."""
    unit = cache.unit
    holder = unit if unit.name or not unit.parent else unit.statement
    last = max(holder.end_line, cache.writer.end_line if cache.writer else 0)
    comments = [
        (place, text)
        for place, text in unit.file.comments
        if holder.line - _COMMENT_REACH <= place.end_line and place.line <= last
    ]
    comments += [(n.location, n.value) for n in unit.body.items[:1] if n.string]
    if any(_OTHER_POLICY.search(text) for _, text in comments):
        return None
    name = unit.name or holder.left.name or (unit.owner if unit.parent else "")
    if _CLAIM.search(name):
        return Fact(f"`{name}` is named as an LRU cache", holder.location.clipped())
    said = (place for place, text in comments if _CLAIM.search(text))
    return next((Fact("this says that the cache is an LRU", place) for place in said), None)


def _judge(cache: Cache, roles: Roles, claim: Fact | None) -> Iterator[Assessment]:
    room = _room(cache, roles)

    def evicted(use: str) -> set[int]:
        """The keys that are gone after filling the cache, using key 0 and adding one more."""
        session = Session(cache, roles)
        for key in range(room):
            session.write(key)
        if use:
            getattr(session, use)(0)
        if len(session.held) == room:
            session.write(room)
            return set(range(room + 1)) - session.held
        return {-1}

    plain, after_read, after_write = evicted(""), evicted("read"), evicted("write")
    reader, writer = cache.reader or cache.unit, cache.writer or cache.unit
    if claim is None and plain == {0} and after_read != {1}:
        return  # first in, first out, and it claims no more
    if claim is None and plain != {0} and not _refreshes(cache):
        return
    fact = claim or reader.fact("a read marks the key as recently used")
    full = f"With room for {room}, store the keys {', '.join(map(str, range(1, room + 1)))}"
    if plain in ({room}, {room - 1}):
        message = f"{full} and {room + 1}: key {min(plain) + 1} is evicted, not key 1."
        yield breach(
            writer,
            f"This LRU cache evicts from the wrong end. {message}",
            fact,
            fix="Evict from the end opposite to the one that a used key moves to.",
        )
    elif plain != {0} or after_read not in ({0}, {1}):
        raise UnreadableError
    elif after_read == {0}:
        message = (
            f"{full}, read key 1 and store another: key 1 is evicted, though it was just used."
        )
        yield breach(
            reader,
            f"A read does not refresh a key in this LRU cache. {message}",
            fact,
            fix="On a hit, move the key to the most recent end; a LinkedHashMap needs access order for that."
            if cache.unit.language in ("java", "kotlin")
            else "On a hit, move the key to the most recent end.",
        )
    elif after_write == {0} and cache.writer is not cache.reader:
        message = f"{full}, store key 1 again and then another: key 1 is evicted, though it was just written."
        yield breach(
            writer,
            f"A write does not refresh a key in this LRU cache. {message}",
            fact,
            fix="When the key is already there, move it to the most recent end as well.",
        )
    elif after_write == {-1}:
        raise UnreadableError
    elif room in (CAPACITY - 1, CAPACITY + 1):
        yield breach(
            writer,
            f"This LRU cache is off by one: with a capacity of {CAPACITY}, it holds {room} entries.",
            fact,
            fix="Evict at `size >= capacity` before adding a new key, or at `size > capacity` after.",
        )
    else:
        yield closed(
            writer, PASSES, "Reads and writes refresh a key, and the oldest one is evicted.", fact
        )


def _refreshes(cache: Cache) -> bool:
    return bool(re.search(r"move_to_end|MoveTo(Front|Back)", cache.reader.text))


def _room(cache: Cache, roles: Roles) -> int:
    """How many entries the cache settles at. One that evicts in batches has no such number."""
    session, sizes = Session(cache, roles), []
    for key in range(_MAX_ENTRIES):
        session.write(key)
        sizes.append(len(session.held))
    room = sizes[-1]
    if (
        room < 2
        or sizes != [min(count + 1, room) for count in range(_MAX_ENTRIES)]
        or room == _MAX_ENTRIES
    ):
        raise UnreadableError
    return room
