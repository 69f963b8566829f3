"""Maps keyed by something measured of their elements, which is how they come to be ranked."""

import re
from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, breach
from algoscan.aggregator.checks.keys.builders import declared_type
from algoscan.aggregator.checks.keys.fixes import fix_for
from algoscan.aggregator.checks.keys.identity import (
    TIMES,
    ends_in,
    losses,
    measure_named,
    mentions,
    name_of_field,
)
from algoscan.aggregator.checks.keys.index import Index
from algoscan.aggregator.checks.keys.intent import uses_of
from algoscan.aggregator.checks.keys.parts import held, reads
from algoscan.aggregator.checks.keys.stores import map_type
from algoscan.evidence.collections import Key
from algoscan.evidence.collections.keys import POSITION, reader_for
from algoscan.evidence.names import (
    canonical,
    name_of,
    type_arguments,
    vocabulary,
)
from algoscan.evidence.schemas.naming import singular
from algoscan.evidence.scopes import all_bindings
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
_FILE_TIMES = re.compile(
    r"(?i)(file|get|st_|^)[mc]time(Ms)?$|lastModified(Time)?$|strtotime"
    r"|(LastWrite|Creation)Time(Utc)?$"
)
_PARSING = re.compile(r"(?i)^parse|^to(Decimal|Double|Int\d*)$")
_CUMULATIVE = vocabulary("accumulated cum cumulative running")
_CLOSENESS = vocabulary("dist distance fitness score similarity")
_OFTEN_EQUAL = vocabulary("age amount count distance points price rating salary score total votes")


def measure_of(key: Key) -> str:
    node = key.node.target if key.node.kind is Kind.CAST else key.node
    names = (*key.path[-1:], name_of(node), name_of(held(node)))
    return next((name for name in names if _FILE_TIMES.search(name)), "") or next(
        filter(None, map(measure_named, names)), ""
    )


def _measure_of_source(index: Index, key: Key) -> str:
    """The values of `counts` are counts, and the first of `zip(scores, names)` is a score."""
    source = held(index.source)
    source = source.receiver if source.name in ("stream", "iter", "into_iter") else source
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
    if held(source).name in ("Counter", "tally", "countBy", "eachCount", "array_count_values"):
        return "count"
    return measure_named(name_of(source)) or measure_named(singular(name_of(source)))


def _moment(index: Index, key: Key) -> str:
    """A time, when the map is only a way to list whole elements in order of it."""
    moment = "" if key.formula else ends_in(name_of_field(key), TIMES - _PERIODS)
    if not moment or not any(each.is_element for each in index.reading.values):
        return ""
    named = {canonical(use.parent.name) for use in uses_of(index) or ()}
    is_listed = named & _VALUE_VIEWS and named <= _VALUE_VIEWS | _SORTING_KEYS
    is_walked = moment != "date" and named - {""} <= {"keys", "sorted"} and named != {""}
    return moment if is_listed or (named and is_walked) else ""


def wants_one_end(index: Index) -> bool:
    """Which of several best elements is taken is arbitrary anyway."""
    named = {use.parent.name for use in uses_of(index) or () if use.parent.kind is not Kind.INDEX}
    is_range = {"begin", "end"} <= named  # C++ walks the whole map with these
    return bool(named & _ENDS) and named <= _ENDS | _SORTING_KEYS and not is_range


def judge_measure(index: Index, key: Key) -> Assessment | None:
    """A map that is used to rank elements by something measured of them."""
    written = map_type(index.holder) if index.holder else declared_type(index.node)
    written += " TreeMap" if index.node.argument(3).target.name == "TreeMap" else ""
    expression, measure = held(key.node), measure_of(key) or _measure_of_source(index, key)
    is_computed = bool(key.formula) and expression.kind in (Kind.BINARY, Kind.CALL)
    is_real = _REAL.fullmatch(next(iter(type_arguments(written)), ""))
    measure = measure or ("distance" if "abs" in losses(key) else "") or _moment(index, key)
    if not (measure or (is_real and is_computed)) or wants_one_end(index):
        return None
    if _is_running_total(key.node) or _reads_position(index, expression):
        return None
    if all(_PARSING.search(each.name) for each in (expression, held(index.stored))):
        return None  # a map that was written out is being read back
    order = _ordering_use(index, written)
    is_fatal = index.repeat == "throws" and measure in _OFTEN_EQUAL
    if not order and not is_fatal and not (is_computed and measure in _CLOSENESS):
        return None
    facts = [(expression or index.node).fact("the key is a measure, which two elements can share")]
    facts += [order.fact("the map serves to put them in order")] if order else []
    message = f"This map is keyed by `{key.node.brief or measure}`, a measure, so {index.loss}."
    sorting = f"sort a list of them by `{key.node.brief or measure}`"
    fix = fix_for(replace(index.reading, values=(Key(),)), index.node.language, sorting)
    return breach(index.node, message, *facts, fix=fix)


def _reads_position(index: Index, key: Node) -> bool:
    """A key that is worked out from the loop's position is made to differ in each round."""
    loop = index.node.enclosing(Kind.EACH, Kind.FUNCTION)
    if not loop or key.kind is not Kind.BINARY:
        return False
    return any(
        each.formula == POSITION or (loop.right.name == "enumerate" and each.path == ("0",))
        for each in reads(reader_for(loop), key)
    )


def _is_running_total(key: Node) -> bool:
    """The bounds of a weighted choice rise with every element."""
    names = [each for name in key.find(Kind.NAME) for each in held(name).find(Kind.NAME)]
    updates = (binding.source for name in names for binding in all_bindings(name))
    loop = key.enclosing(Kind.EACH, Kind.LOOP)
    is_carried = (
        each.op == "+="
        and each.right.kind is not Kind.CONST
        and loop.contains(each)
        and not loop.contains(all_bindings(each.left)[0].source)
        for each in updates
    )
    return mentions(key.text, _CUMULATIVE) or any(is_carried)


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
