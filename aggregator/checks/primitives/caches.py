"""A least-recently-used cache that forgets a use, evicts the wrong key or miscounts its room."""

import re
from collections.abc import Callable, Iterator
from itertools import product

from algoscan.aggregator.checks.base import Assessment, breach, check, closed, unknown
from algoscan.aggregator.checks.primitives.cache_trials import CAPACITY, Cache, Session
from algoscan.aggregator.checks.primitives.moves import is_hand_sized, is_order_test
from algoscan.aggregator.checks.primitives.outcomes import PASSES
from algoscan.core.catalogue import Shape
from algoscan.core.model import Fact, Location
from algoscan.evidence.names import length_of, spelling, vocabulary
from algoscan.evidence.repository import remembered
from algoscan.evidence.scopes import bindings
from algoscan.evidence.simulation.values import UnreadableError
from algoscan.evidence.simulation.world import Roles
from algoscan.evidence.syntax import NOTHING, Kind, Node

_CLAIM = re.compile(r"LRU|Lru|(?<![A-Za-z])lru(?!_cache\b)|(?i:least.?recently)")
_OTHER_POLICY = re.compile(
    r"(?i)\b(fifo|mru|lfu|not (a |an )?(true |real |strict )?lru|approximat\w+|lru-?(ish|like))\b"
)
_READER = re.compile(r"(?i)_*(cache_?|try_?)?(get|fetch|lookup|read|find|load|recall)\w*|\[\]")
_WRITER = re.compile(r"(?i)_*(cache_?)?(set|put|add|insert|store|write|save|remember)\w*|\[\]=")
_USUAL = vocabulary("get getitem tryget trygetvalue set put setitem [] []=")
_EVICTS = re.compile(r"(?i)delete|remove|pop|shift|erase|unset|evict|\bdel\b")
_REFRESH = "When the key is already there, move it to the most recent end."
_OTHER_END = "Evict from the end opposite to the one that a used key moves to."
_SAME_END = {
    "push": ("pop",),
    "append": ("pop",),
    "push_back": ("pop_back",),
    "addLast": ("removeLast", "pollLast"),
    "unshift": ("shift",),
    "appendleft": ("popleft",),
    "push_front": ("pop_front",),
    "addFirst": ("removeFirst", "pollFirst"),
}
_REORDERS = vocabulary("insert reverse reverse! rotate sort sort! sort_by sort_by!")
_MAX_ENTRIES = 12
_COMMENT_REACH = 3  # lines between a comment and what it describes


@check("lru-cache", Kind.FUNCTION)
def lru_cache(node: Node, shape: Shape) -> Iterator[Assessment]:
    if node.name and is_hand_sized(node) and _EVICTS.search(node.text):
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
        if claim and (found := _evicts_newest(cache, claim)):
            return (found,)
        if claim is None or not _CLAIM.search(unit.name) or not _READER.match(cache.reader.name):
            return ()
        return (unknown(cache.writer or unit, f"`{unit.name}` could not be followed."),)


def _evicts_newest(cache: Cache, claim: Fact) -> Assessment | None:
    """A cache that cannot be run may still plainly add and evict at one end of a list."""
    calls = [call for call in cache.writer.find(Kind.CALL) if call.receiver]
    for added, taken in product(calls, repeat=2):
        if taken.name not in _SAME_END.get(added.name, ()) or taken.items:
            continue
        keys = spelling(added.receiver)
        uses = {c.name for c in cache.unit.find(Kind.CALL) if spelling(c.receiver) == keys}
        guard = taken.enclosing(Kind.IF, Kind.LOOP).test
        if (
            spelling(taken.receiver) == keys
            and added.argument(0).name == cache.writer.items[0].name
            and any(map(is_order_test, guard.walk()))
            and any(spelling(length_of(each)) == keys for each in guard.walk())
            and not uses & (_REORDERS | _SAME_END.keys() - {added.name})
        ):
            return breach(
                cache.writer,
                f"This LRU cache evicts from the wrong end: `{taken.brief}` takes the key that "
                f"`{added.brief}` added last, and the oldest keys stay.",
                taken.fact("the newest key is evicted here"),
                claim,
                fix=_OTHER_END,
            )
    return None


def _cache(unit: Node) -> Cache | None:
    methods = _methods(unit)
    if any(m.name == "removeEldestEntry" for m in unit.find(Kind.FUNCTION) if m not in methods):
        return None  # the inner map is the cache
    is_map = any(
        re.search("Map|Dict|dict|Hash", base.text) for base in unit.items if unit.kind is Kind.CLASS
    )
    is_map = is_map or any(each.name == "removeEldestEntry" for each in methods)
    reader = _best([each for each in methods if _READER.fullmatch(each.name)])
    writer = _best([m for m in methods if _WRITER.fullmatch(m.name) and len(m.items) > 1])
    if is_map:
        return Cache(unit, reader, writer)
    if reader and writer:
        return Cache(unit, reader, writer)
    # A memoiser looks up, computes and stores in one function.
    both = reader or _best([each for each in methods if _EVICTS.search(each.text)])
    return Cache(unit, both, both) if both and not writer else None


def _best(methods: list[Node]) -> Node:
    """The one with the usual name, else the only one."""
    usual = [each for each in methods if each.name.strip("_").lower() in _USUAL]
    return usual[0] if usual else methods[0] if len(methods) == 1 else NOTHING


def _claim(cache: Cache) -> Fact | None:
    """Where the code says that it evicts the least recently used."""
    unit = cache.unit
    holder = unit if unit.name or not unit.parent else unit.statement
    comments = _remarks(cache, holder)
    if any(_OTHER_POLICY.search(text) for _, text in comments):
        return None
    name = unit.name or holder.left.name or (holder.owner if unit.parent else "")
    if "cache" in name.lower() and not _CLAIM.search(name):
        name = unit.file.path.rpartition("/")[2]
    if _CLAIM.search(name):
        return Fact(f"`{name}` is named as an LRU cache", holder.location.clipped())
    said = (place for place, text in comments if _CLAIM.search(text))
    facts = [Fact("this says that the cache is an LRU", place) for place in said]
    return next(iter(facts), None) or _implied_claim(cache)


def _implied_claim(cache: Cache) -> Fact | None:
    """A variable named for recency, or a read that stores its key again as if to refresh it."""
    for name in cache.writer.find(Kind.NAME):
        if _CLAIM.search(name.name) and name.parent.left is name:
            return name.fact(f"`{name.name}` is named for the least recently used key")
    reader = cache.reader if cache.reader is not cache.writer else NOTHING
    for call in reader.find(Kind.CALL):
        is_store = call.name in ("set", "put") and call.argument(0).name == reader.items[0].name
        sources = [each.source.right for each in bindings(call.argument(1))]
        if is_store and sources and all(each.name == "get" for each in sources):
            return call.fact("a hit is stored again, which does not move its key")
    return None


def _remarks(cache: Cache, holder: Node) -> list[tuple[Location, str]]:
    """The comments on the cache itself, on its two methods and on the fields that they use."""
    methods = [each for each in (cache.reader, cache.writer) if each]
    used = {node.name for each in methods for node in each.walk()}
    members = holder.body.items if holder.parent else holder.items
    fields = [each for each in members if each.kind is Kind.ASSIGN and each.left.name in used]
    spans = [(each.line, each.end_line) for each in (*methods, *fields)]
    spans.append((holder.line, holder.line if methods else holder.end_line))
    found = [
        (place, text)
        for place, text in holder.file.comments
        if any(
            first - _COMMENT_REACH <= place.end_line and place.line <= last for first, last in spans
        )
    ]
    docstrings = [node for each in (holder, *methods) for node in each.body.items[:1]]
    return found + [(node.location, node.value) for node in docstrings if node.string]


def _judge(cache: Cache, roles: Roles, claim: Fact | None) -> Iterator[Assessment]:
    room = _room(cache, roles)
    plain, after_read, after_write = (
        _evicted(Session(cache, roles), room, use) for use in (None, Session.read, Session.write)
    )
    reader, writer = cache.reader or cache.unit, cache.writer or cache.unit
    if claim is None and not (after_read == {1} if plain == {0} else _refreshes(cache)):
        return  # it neither says nor shows that it follows recency
    fact = claim or reader.fact("a read marks the key as recently used")
    filled = f"With room for {room}, store keys 1 to {room}"
    if plain in ({room}, {room - 1}):
        yield breach(
            writer,
            f"This LRU cache evicts from the wrong end. {filled} and one more: key "
            f"{min(plain) + 1} goes, and key 1 stays.",
            fact,
            fix=_OTHER_END,
        )
    elif plain != {0} or after_read not in ({0}, {1}):
        raise UnreadableError
    elif after_read == {0}:
        is_jvm = cache.unit.language in ("java", "kotlin")
        yield breach(
            reader,
            f"A read does not refresh a key in this LRU cache. {filled}, read key 1 and store "
            "another: key 1 is evicted, though it was just used.",
            fact,
            fix=_REFRESH + " A `LinkedHashMap` does so in access order." * is_jvm,
        )
    elif after_write == {0}:
        yield breach(
            writer,
            f"A write does not refresh a key in this LRU cache. {filled}, store key 1 again and "
            "then another: key 1 is evicted, though it was just written.",
            fact,
            fix=_REFRESH,
        )
    elif room in (CAPACITY - 1, CAPACITY + 1):
        yield breach(
            writer,
            f"This LRU cache is off by one: with a capacity of {CAPACITY}, it holds {room} keys.",
            fact,
            fix="Evict at `size >= capacity` before adding a key, or at `size > capacity` after.",
        )
    elif claim and _overwriting_evicts(Session(cache, roles), room):
        yield breach(
            writer,
            f"This LRU cache evicts when it needs no room. {filled}, then store key {room} again: "
            "key 1 is evicted, though nothing was added.",
            fact,
            fix="Evict only when the key is new, or remove the old entry before testing the size.",
        )
    else:
        yield closed(writer, PASSES, "Any use refreshes a key, and the oldest is evicted.", fact)


def _evicted(session: Session, room: int, use: Callable[[Session, int], None] | None) -> set[int]:
    """The keys that go when a full cache has key 0 used, and then takes one more."""
    for key in range(room):
        session.write(key)
    if use:
        use(session, 0)
    session.write(room)
    return set(range(room + 1)) - session.held


def _overwriting_evicts(session: Session, room: int) -> bool:
    for key in (*range(room), room - 1):
        session.write(key)
    return len(session.held) < room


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
