"""Keys that can repeat whatever the source: measures, hashes, bare file names, run-on parts."""

import re
from itertools import pairwise

from algoscan.aggregator.checks.base import Assessment, breach
from algoscan.aggregator.checks.keys.builders import declared_type
from algoscan.aggregator.checks.keys.identity import (
    TIMES,
    ends_in,
    losses,
    measure_named,
    name_of_field,
)
from algoscan.aggregator.checks.keys.index import Index
from algoscan.aggregator.checks.keys.intent import uses_of
from algoscan.aggregator.checks.keys.parts import held
from algoscan.aggregator.checks.keys.rows import Rows
from algoscan.aggregator.checks.keys.stores import map_type
from algoscan.evidence.calls import type_of
from algoscan.evidence.collections import Key
from algoscan.evidence.library import row_for
from algoscan.evidence.names import (
    canonical,
    field_read,
    length_of,
    name_of,
    type_arguments,
    vocabulary,
    words,
)
from algoscan.evidence.schemas.naming import singular
from algoscan.evidence.scopes import all_bindings, bindings
from algoscan.evidence.syntax import NOTHING, Kind, Node

SORTED_MAP = re.compile(
    r"TreeMap|Sorted(Map|Dict|List)|NavigableMap|SkipListMap|^(std::)?map<|sortedMapOf"
)
_REAL = re.compile(r"(?i)float\d*|double|f32|f64|OrderedFloat.*|NotNan.*")
_ORDERING = vocabulary(
    """Float64s Ints krsort ksort OrderBy OrderByDescending sort Sort sorted sortKeys
    sortKeysDesc toSorted toSortedMap"""
)
_KEY_VIEWS = vocabulary("array_keys entries entrySet items keys Keys keySet")
_PERIODS = vocabulary("day month week weekday year")
_VALUE_VIEWS = vocabulary("arrayvalues intovalues values")
_SORTING_KEYS = vocabulary("krsort ksort")
_ENDS = vocabulary(
    """array_key_first array_key_last array_pop array_shift begin empty end first_key_value
    firstEntry firstKey isEmpty last_key_value lastEntry lastKey max min rbegin reset"""
)
_FILE_TIMES = re.compile(r"(?i)(file|get|st_|^)[mc]time(Ms)?$|lastModified$|strtotime")
_CLOSENESS = vocabulary("dist distance fitness score similarity")
_BASE_NAMES = vocabulary(
    "Base basename file_name file_stem getFileName GetFileName GetFileNameWithoutExtension"
)
_RECURSIVE_LISTING = re.compile(
    r"glob.*\*\*/|rglob|os\.walk|^filepath\.Walk|WalkDir|Files\.walk|AllDirectories", re.S
)
_FIRST_LETTER = re.compile(r"(\[0?:1\]|\[0\]|\.charAt\(0\))$")
_TEXTS = vocabulary("name surname title word")
_INTEGER = re.compile(r"(u|big|small|positive)*(int|long|serial)\w*|number|[iu]\d+")
_WHOLE_NUMBERS = vocabulary("col column day i j month row week x y z")


def judge_computed(index: Index) -> Assessment | None:
    key, *others = index.reading.keys
    judges = (_measure, _hash, _base_name, _coarse, _combined)
    return None if others else next(filter(None, (each(index, key) for each in judges)), None)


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


def _moment(index: Index, key: Key) -> str:
    """A time, when the map is only a way to list whole elements in order of it."""
    moment = "" if key.formula else ends_in(name_of_field(key), TIMES - _PERIODS)
    if not moment or not any(each.is_element for each in index.reading.values):
        return ""
    named = {canonical(use.parent.name) for use in uses_of(index) or ()}
    return moment if named & _VALUE_VIEWS and named <= _VALUE_VIEWS | _SORTING_KEYS else ""


def _wants_one_end(index: Index) -> bool:
    """Which of several best elements is taken is arbitrary anyway."""
    named = {use.parent.name for use in uses_of(index) or () if use.parent.kind is not Kind.INDEX}
    is_range = {"begin", "end"} <= named  # C++ walks the whole map with these
    return bool(named & _ENDS) and named <= _ENDS | _SORTING_KEYS and not is_range


def _measure(index: Index, key: Key) -> Assessment | None:
    """A map that is used to rank elements by something measured of them."""
    written = map_type(index.holder) if index.holder else declared_type(index.node)
    written += " TreeMap" if index.node.argument(3).target.name == "TreeMap" else ""
    expression, measure = held(key.node), measure_of(key) or _measure_of_source(index, key)
    is_computed = bool(key.formula) and expression.kind in (Kind.BINARY, Kind.CALL)
    is_real = _REAL.fullmatch(next(iter(type_arguments(written)), ""))
    measure = measure or ("distance" if "abs" in losses(key) else "") or _moment(index, key)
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
    if SORTED_MAP.search(written):
        made = all_bindings(index.holder)
        return made[0].source if made else index.node
    if (given := held(index.node.argument(0))).name in _ORDERING:
        return given
    measure = measure_of(index.reading.keys[0])
    for call in index.node.function.find(Kind.CALL) if measure else ():
        if call.name in _ORDERING and singular(name_of(call.argument(0))).lower() == measure:
            return call  # the keys were gathered in a list of their own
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
    is_base = held(key.node).name in _BASE_NAMES or key.field in ("name", "stem", "entry.Name")
    listing = held(index.source)
    if walk := walk_around(index):
        is_base, listing = key.is_element, walk
    if not is_base or listing.kind is not Kind.CALL or not _RECURSIVE_LISTING.search(listing.text):
        return None
    fact = listing.fact("the files come from nested folders")
    message = f"This map is keyed by bare file names from nested folders, so {index.loss}."
    return breach(index.node, message, fact, fix="Key the map by the path from the top folder.")


def walk_around(index: Index) -> Node:
    """`os.walk(...)`, when the map outlives its rounds and takes the names of each."""
    walks = (loop.right for loop in index.outer_loops if loop.right.name == "walk")
    loops = [binding.source for binding in bindings(index.source)]
    return next((walk for walk in walks if walk.parent in loops), NOTHING)


def _coarse(index: Index, key: Key) -> Assessment | None:
    """A key with far fewer values than there are elements, which sorts them into buckets."""
    expression = held(key.node)
    subject = expression.target if expression.kind is Kind.INDEX else expression.receiver
    if length_of(expression) and len(key.path) == 1 and "len" in expression.name.lower():
        what = "the element's length"
    elif _FIRST_LETTER.search(expression.text) and ends_in(name_of(subject), _TEXTS):
        what = "a first letter"
    elif expression.op == "%" and ends_in(name_of(expression.left), frozenset({"id"})):
        what = "a remainder"
    else:
        return None
    if _wants_one_end(index):
        return None
    message = f"This map is keyed by `{expression.brief}`, {what}, so {index.loss}."
    fact = expression.fact("many elements give one key")
    return breach(index.node, message, fact, fix="Keep a list of elements under each key.")


def _combined(index: Index, key: Key) -> Assessment | None:
    """Two ids or coordinates made into one number, which other pairs give too."""
    expression = held(key.node)
    sides = [Key((name_of(side),), node=side) for side in (expression.left, expression.right)]
    if expression.kind is not Kind.BINARY or expression.op not in ("+", "*", "^"):
        return None
    if not all(field_read(each.node)[0] and _is_unpadded_number(each) for each in sides):
        return None
    if not all(ends_in(each.field, _WHOLE_NUMBERS | {"id"}) for each in sides):
        return None
    message = f"The key `{expression.brief}` is the same for (1, 2) and (2, 1), and {index.loss}."
    fact = expression.fact("two numbers are made into one")
    return breach(index.node, message, fact, fix="Key the map by the pair.")


def run_together(index: Index, rows: Rows | None = None) -> Assessment | None:
    """Two numbers written with nothing between them: 1 and 23 give what 12 and 3 give."""
    for left, right in pairwise(index.reading.keys):
        whole = left.node.parent
        is_adjacent = (left.node, right.node) in pairwise(_pieces(whole, right.node.parent))
        if is_adjacent and _is_unpadded_number(left, rows) and _is_unpadded_number(right, rows):
            message = (
                f"The key runs `{left.field}` and `{right.field}` together, so 1 and 23 give the "
                f"same key as 12 and 3, and {index.loss}."
            )
            fact = whole.fact("nothing separates the two numbers")
            return breach(index.node, message, fact, fix="Put a separator between the parts.")
    return None


def _pieces(text: Node, outer: Node) -> list[Node]:
    """What a template, or `"" + a + b`, writes out in turn."""
    if text.kind is Kind.TEMPLATE:
        return [item for item in text.items if item.string != ""]
    is_joined = text.op in ("+", ".") and outer.op == text.op and outer in (text, text.parent)
    return [text.left, text.right, outer.right] if is_joined else []


def _is_unpadded_number(key: Key, rows: Rows | None = None) -> bool:
    following = key.node.file.source[key.node.end : key.node.end + 1]
    has_format = key.node.parent.kind is Kind.TEMPLATE and following in (b":", b",")
    if key.formula or key.transforms or has_format:
        return False
    if written := (rows.type_of(key) if rows else type_of(key.node).lower()):
        return bool(_INTEGER.fullmatch(written))
    return bool(set(words(key.field)[-1:]) & _WHOLE_NUMBERS)
