"""Keys that can repeat whatever the source: measures, hashes, bare file names, run-on parts."""

import re
from itertools import pairwise

from algoscan.aggregator.checks.base import Assessment, breach
from algoscan.aggregator.checks.keys.builders import declared_type
from algoscan.aggregator.checks.keys.identity import measure_named
from algoscan.aggregator.checks.keys.index import Index
from algoscan.aggregator.checks.keys.intent import uses_of
from algoscan.aggregator.checks.keys.parts import held
from algoscan.aggregator.checks.keys.stores import map_type
from algoscan.evidence.calls import type_of
from algoscan.evidence.collections import Key
from algoscan.evidence.library import row_for
from algoscan.evidence.names import canonical, name_of, type_arguments, vocabulary, words
from algoscan.evidence.schemas.naming import singular
from algoscan.evidence.scopes import all_bindings
from algoscan.evidence.syntax import NOTHING, Kind, Node

_SORTED_MAP = re.compile(
    r"TreeMap|Sorted(Map|Dict|List)|NavigableMap|SkipListMap|^(std::)?map<|sortedMapOf"
)
_REAL = re.compile(r"(?i)float\d*|double|f32|f64|OrderedFloat.*|NotNan.*")
_ORDERING = vocabulary(
    """Float64s Ints krsort ksort OrderBy OrderByDescending sort Sort sorted sortKeys
    sortKeysDesc toSorted toSortedMap"""
)
_KEY_VIEWS = vocabulary("array_keys entries entrySet items keys Keys keySet")
_ENDS = vocabulary("begin empty firstEntry firstKey isEmpty lastEntry lastKey max min rbegin")
_FILE_TIMES = re.compile(r"(?i)(file|get|st_|^)[mc]time(Ms)?$|lastModified$|strtotime")
_CLOSENESS = vocabulary("dist distance fitness score similarity")
_BASE_NAMES = vocabulary(
    "Base basename file_name file_stem getFileName GetFileName GetFileNameWithoutExtension"
)
_RECURSIVE_LISTING = re.compile(r"glob.*\*\*/|rglob|Files\.walk|AllDirectories", re.S)
_WHOLE_NUMBERS = vocabulary("col column day i j month row week x y z")


def judge_computed(index: Index) -> Assessment | None:
    key, *others = index.reading.keys
    return None if others else _measure(index, key) or _hash(index, key) or _base_name(index, key)


def measure_of(key: Key) -> str:
    node = key.node.target if key.node.kind is Kind.CAST else key.node
    names = (*key.path[-1:], name_of(node), name_of(held(node)))
    return next((name for name in names if _FILE_TIMES.search(name)), "") or next(
        filter(None, map(measure_named, names)), ""
    )


def _measure_of_source(index: Index, key: Key) -> str:
    """The values of `counts` are counts, and the first of `zip(scores, names)` is a score."""
    source = held(index.source)
    if source.name == "zip" and key.field.isdigit():
        source = source.argument(int(key.field))
    elif canonical(key.field) in ("1", "value", "second"):
        source = (
            source.receiver
            if source.name in _KEY_VIEWS and not source.items
            else source.argument(0) or source
        )
    else:
        return ""
    return measure_named(name_of(source)) or measure_named(singular(name_of(source)))


def _wants_one_end(index: Index) -> bool:
    """Which of several best elements is taken is arbitrary anyway."""
    named = {use.parent.name for use in uses_of(index) or () if use.parent.kind is not Kind.INDEX}
    return bool(named) and named <= _ENDS


def _measure(index: Index, key: Key) -> Assessment | None:
    """A map that is used to rank elements by something measured of them."""
    written = map_type(index.holder) if index.holder else declared_type(index.node)
    expression, measure = held(key.node), measure_of(key) or _measure_of_source(index, key)
    is_computed = bool(key.formula) and expression.kind in (Kind.BINARY, Kind.CALL)
    is_real = _REAL.fullmatch(next(iter(type_arguments(written)), ""))
    if not (measure or (is_real and is_computed)) or _wants_one_end(index):
        return None
    order = _ordering_use(index, written)
    if not order and not (is_computed and measure in _CLOSENESS):
        return None
    facts = [(expression or index.node).fact("the key is a measure, which two elements can share")]
    facts += [order.fact("the map serves to put them in order")] if order else []
    message = f"This map is keyed by `{key.node.brief or measure}`, a measure, so {index.loss}."
    fix = "Sort a list of the elements by the measure, or keep a list of them under each key."
    return breach(index.node, message, *facts, fix=fix)


def _ordering_use(index: Index, written: str) -> Node:
    """A sorted map's declaration, or a call that puts the keys in order."""
    if _SORTED_MAP.search(written):
        made = all_bindings(index.holder)
        return made[0].source if made else index.node
    for use in uses_of(index) or ():
        parent = use.parent
        if parent.name in _ORDERING:
            return parent
        if parent.name in _KEY_VIEWS or (parent.kind is Kind.EACH and use.language == "go"):
            later = (call for call in use.function.find(Kind.CALL) if call.end > use.start)
            if order := next((call for call in later if call.name in _ORDERING), None):
                return order
    return NOTHING


def _hash(index: Index, key: Key) -> Assessment | None:
    expression = held(key.node)
    row = row_for(expression, "hashes") if expression.kind is Kind.CALL else None
    if row is None or row["gives"] not in ("i32", "u32"):
        return None
    fact = expression.fact(f"`{expression.name}` gives 32 bits, which unequal values can share")
    message = f"This map is keyed by the hash `{expression.brief}`, so {index.loss}."
    return breach(index.node, message, fact, fix="Key the map by the value itself.")


def _base_name(index: Index, key: Key) -> Assessment | None:
    is_base = held(key.node).name in _BASE_NAMES or key.path in (("name",), ("stem",))
    listing = held(index.source)
    if not is_base or listing.kind is not Kind.CALL or not _RECURSIVE_LISTING.search(listing.text):
        return None
    fact = listing.fact("the files come from nested folders")
    message = f"This map is keyed by bare file names from nested folders, so {index.loss}."
    return breach(index.node, message, fact, fix="Key the map by the path from the top folder.")


def run_together(index: Index) -> Assessment | None:
    """Two numbers written with nothing between them: 1 and 23 give what 12 and 3 give."""
    for left, right in pairwise(index.reading.keys):
        whole = left.node.parent
        items = [item for item in whole.items if item.string != ""]
        is_adjacent = whole.kind is Kind.TEMPLATE and (left.node, right.node) in pairwise(items)
        if is_adjacent and _is_unpadded_number(left) and _is_unpadded_number(right):
            message = (
                f"The key runs `{left.field}` and `{right.field}` together, so 1 and 23 give the "
                f"same key as 12 and 3, and {index.loss}."
            )
            fact = whole.fact("nothing separates the two numbers")
            return breach(index.node, message, fact, fix="Put a separator between the parts.")
    return None


def _is_unpadded_number(key: Key) -> bool:
    has_format = key.node.file.source[key.node.end : key.node.end + 1] in (b":", b",")
    if key.formula or key.transforms or has_format:
        return False
    if written := type_of(key.node).lower():
        return bool(re.fullmatch(r"u?(int|long)\w*|number|[iu]\d+", written))
    return bool(set(words(key.field)[-1:]) & _WHOLE_NUMBERS)
