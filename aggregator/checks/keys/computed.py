"""Keys that can repeat whatever the source: measures, clock readings, hashes, run-together parts."""

import re

from algoscan.aggregator.checks.base import Assessment, breach
from algoscan.aggregator.checks.keys.builders import declared_type
from algoscan.aggregator.checks.keys.identity import measure_named
from algoscan.aggregator.checks.keys.index import Index
from algoscan.aggregator.checks.keys.intent import uses_of
from algoscan.aggregator.checks.keys.parts import held
from algoscan.aggregator.checks.keys.stores import Store, map_type
from algoscan.evidence.calls import type_of
from algoscan.evidence.collections import Key
from algoscan.evidence.library import row_for
from algoscan.evidence.names import name_of, type_arguments, vocabulary, words
from algoscan.evidence.scopes import all_bindings, bindings
from algoscan.evidence.syntax import NOTHING, Kind, Node

_SORTED_MAP = re.compile(
    r"TreeMap|Sorted(Map|Dict|List)|NavigableMap|SkipListMap|^(std::)?map<|sortedMapOf"
)
_REAL = re.compile(r"(?i)^(float\d*|double|f32|f64|OrderedFloat.*|NotNan.*)$")
_ORDERING = vocabulary(
    "krsort ksort max min sort sorted sortKeys toSortedMap OrderBy OrderByDescending"
)
_FORMATTING = vocabulary(
    """date floor format Format int intval isoformat Itoa number_format round sprintf Sprintf str
    strftime String to_i to_s toISOString toString ToString valueOf"""
)
_WAITING = re.compile(r"(?i)sleep|ticker|interval|delay")
_WEAK_HASHES = vocabulary("adler32 crc32 GetHashCode hashCode ChecksumIEEE")
_BASE_NAMES = vocabulary(
    "Base basename file_name file_stem getFileName GetFileName GetFileNameWithoutExtension"
)
_RECURSIVE = re.compile(r"\*\*/|rglob|[wW]alk|AllDirectories|[Rr]ecursive")
_WHOLE_NUMBERS = vocabulary("col column day i id j month row week x y z")


def judge_computed(index: Index) -> Assessment | None:
    keys = index.reading.keys
    if len(keys) == 1:
        return _measure(index, keys[0]) or _digest(index, keys[0])
    return None


def _measure(index: Index, key: Key) -> Assessment | None:
    """A map that is used to sort elements by something measured of them."""
    written = map_type(index.holder) if index.holder else declared_type(index.node)
    is_real = bool(
        _REAL.match(next(iter(type_arguments(written)), "") or written[4:].partition("]")[0])
    )
    expression = held(key.node)
    names = (*key.path[-1:], name_of(key.node), name_of(expression))
    measure = next(filter(None, map(measure_named, names)), "")
    is_computed = bool(key.formula) and expression.kind in (Kind.BINARY, Kind.CALL)
    if not (measure or (is_real and is_computed)) or not any(
        k.is_element or not k.formula for k in index.reading.values
    ):
        return None
    order = _ordering_use(index, written)
    is_distance = is_computed and measure in ("dist", "distance", "score", "similarity", "fitness")
    if not order and not is_distance:
        return None
    text = f"`{expression.brief}` is a measure, which two elements can share"
    facts = [expression.fact(text), *([order.fact("the map puts them in order")] if order else [])]
    message = f"This map is keyed by `{key.node.brief}`, a measure that elements can share, so {index.loss}."
    fix = "Sort a list of the elements by the measure, or keep a list of them under each key."
    return breach(index.node, message, *facts, fix=fix)


def _ordering_use(index: Index, written: str) -> Node:
    if _SORTED_MAP.search(written):
        made = all_bindings(index.holder)
        return made[0].source if made else index.node
    for use in uses_of(index) or ():
        calls = [node for node in list(use.ancestors())[:5] if node.kind is Kind.CALL]
        takes_values = any(call.name.lower() == "values" for call in calls[:1])
        if not takes_values and (order := next((c for c in calls if c.name in _ORDERING), None)):
            return order
    return NOTHING


def _digest(index: Index, key: Key) -> Assessment | None:
    """A short hash, or a file's bare name, in place of the thing itself."""
    expression = held(key.node)
    if expression.kind is Kind.CALL and expression.name in _WEAK_HASHES:
        fact = expression.fact(
            f"`{expression.name}` gives 32 bits, and unequal values can share them"
        )
        message = f"This map is keyed by the hash `{expression.brief}`, which can collide, so {index.loss}."
        return breach(index.node, message, fact, fix="Key the map by the value itself.")
    is_base = expression.name in _BASE_NAMES or key.path in (("name",), ("stem",))
    listing = held(index.source)
    if (
        is_base
        and listing.kind is Kind.CALL
        and _RECURSIVE.search(listing.text)
        and re.search(r"(?i)glob|files|dir", listing.text)
    ):
        fact = listing.fact("the files come from nested folders")
        message = f"This map is keyed by bare file names from nested folders, so {index.loss}."
        return breach(index.node, message, fact, fix="Key the map by the path from the top folder.")
    return None


def run_together(index: Index) -> Assessment | None:
    """Two numbers written with nothing between them: 1 and 23 give what 12 and 3 give."""
    keys = index.reading.keys
    for left, right in zip(keys, keys[1:], strict=False):
        whole = left.node.parent
        if whole.kind is not Kind.TEMPLATE or right.node.parent is not whole:
            continue
        items = [item for item in whole.items if item.string != ""]
        is_adjacent = items.index(right.node) == items.index(left.node) + 1
        if is_adjacent and _is_whole_number(left) and _is_whole_number(right):
            fact = whole.fact("nothing separates the two numbers")
            message = (
                f"The key runs `{left.field}` and `{right.field}` together, so 1 and 23 give the "
                f"same key as 12 and 3, and {index.loss}."
            )
            return breach(index.node, message, fact, fix="Put a separator between the parts.")
    return None


def _is_whole_number(key: Key) -> bool:
    if key.formula or key.transforms or ":" in key.node.parent.text.partition(key.node.text)[2][:1]:
        return False
    written = type_of(key.node).lower()
    if written:
        return bool(re.fullmatch(r"u?(int|long)\w*|number|[iu]\d+", written))
    return bool(set(words(key.field)[-1:]) & (_WHOLE_NUMBERS - {"id"}))


def judge_clock(store: Store) -> Assessment | None:
    """A store whose whole key is the time, so that two events in one tick share it."""
    clock, counts = _clock_behind(store.key)
    if not clock or store.value.kind is Kind.CONST or _WAITING.search(store.node.function.text):
        return None
    made = [each.source.right for each in bindings(store.holder)]
    is_fresh = bool(made) and all(
        (each.function is store.node.function and each.kind in (Kind.LIST, Kind.DICT))
        or ("new" in each.modifiers and each.function is store.node.function)
        for each in made
    )
    in_loop = store.node.enclosing(Kind.EACH, Kind.LOOP, Kind.FUNCTION).kind is Kind.EACH
    looks = [
        n
        for n in store.node.function.find(Kind.IF, Kind.LOOP)
        if name_of(store.holder) in n.test.text
    ]
    if looks or store.holder.kind is Kind.INDEX or name_of(store.holder) in store.value.text:
        return None
    if is_fresh and (counts or not in_loop):
        return None
    row = row_for(clock, "clocks")
    tick = row["tick"] if row else "tick"
    message = (
        f"The key comes from the clock, `{clock.brief}`, so of two entries stored within one "
        f"{tick} only one is kept."
    )
    fix = "Append the entries to a list, or add a counter or a random id to the key."
    return breach(store.node, message, clock.fact(f"the clock advances once a {tick}"), fix=fix)


def _clock_behind(key: Node, depth: int = 6) -> tuple[Node, bool]:
    """The clock reading that alone gives a key, and whether the function counts on from it."""
    if not depth or not key:
        return NOTHING, False
    if key.kind is Kind.CALL and (row := row_for(key, "clocks")):
        if re.search(row["of"] or "", key.text):
            return key, False
    if key.kind is Kind.ASSIGN and key.op == "+=" and key.left.kind is Kind.NAME:
        return _clock_behind(key.left, depth - 1)[0], True
    if key.kind is Kind.NAME:
        found = all_bindings(key)
        starts = [each.source for each in found if not each.is_update]
        is_local = (
            len(starts) == 1
            and starts[0].function is key.function
            and "static" not in starts[0].modifiers
        )
        clock = (
            _clock_behind(starts[0].right, depth - 1)[0]
            if is_local and starts[0].op == "="
            else NOTHING
        )
        return clock, len(found) > 1
    is_wrapping = key.kind is Kind.CALL and key.name in _FORMATTING
    parts = [key.receiver, *key.items] if is_wrapping else key.children
    varying = [
        p
        for p in parts
        if p and p.kind is not Kind.CONST and p.name not in ("fmt", "Math", "strconv", "String")
    ]
    if len(varying) == 1 and (is_wrapping or key.kind in (Kind.CAST, Kind.TEMPLATE, Kind.BINARY)):
        return _clock_behind(varying[0], depth - 1)
    return NOTHING, False
