"""Maps keyed by something measured of their elements, which is how they come to be ranked."""

import re
from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, breach
from algoscan.aggregator.checks.oc3.fixes import fix_for
from algoscan.core.model import Basis
from algoscan.evidence.domains.collections import Key
from algoscan.evidence.domains.collections.keys import POSITION, reader_for
from algoscan.evidence.domains.keys.builders import declared_type
from algoscan.evidence.domains.keys.guards import guard_of, running_total
from algoscan.evidence.domains.keys.identity import MEASURES, ends_in, losses, name_of_field
from algoscan.evidence.domains.keys.model import Index, Reading, Store
from algoscan.evidence.domains.keys.parts import held, reads, unviewed
from algoscan.evidence.domains.keys.stores import map_type
from algoscan.evidence.domains.keys.uses import uses_of
from algoscan.evidence.program.names import canonical, name_of, spellings, type_arguments, type_name
from algoscan.evidence.program.scopes import all_bindings, bindings
from algoscan.evidence.schemas.naming import singular
from algoscan.evidence.syntax import NOTHING, Kind, Node


def measure_of(key: Key) -> str:
    node = key.node.target if key.node.kind is Kind.CAST else key.node
    names = (*key.path[-1:], name_of(node), name_of(held(node))) if node else ()
    telling = (name for name in names if name not in spellings("entry-values"))
    return next(filter(None, (ends_in(name, node, *MEASURES) for name in telling)), "")


def judge_ranked_store(store: Store) -> Assessment | None:
    """A measure needs no source: it can repeat in any loop, or from one call to the next."""
    key, around = (
        Key(formula=store.key.brief, node=store.key),
        store.node.enclosing(Kind.LOOP, Kind.EACH, Kind.FUNCTION),
    )
    index = Index(store.node, NOTHING, Reading((key,)), store.repeat, store.holder)
    if around.kind is Kind.FUNCTION:  # a queue, of the objects that callers hand over
        given = [
            (
                each.source.kind,
                each.type[:1].islower() and each.type != "callable",
                type_arguments(each.type),
            )
            for each in bindings(store.value)
        ]
        is_fresh = bool(measure_of(key)) and given == [(Kind.PARAMETER, False, [])]
    else:
        sources = [each.source for each in bindings(store.key)]
        is_fresh = bool(sources) and all(around.contains(s) and s.op == "=" for s in sources)
        is_fresh = is_fresh and store.value.kind is not Kind.CONST and _is_sorted(index)
    made = all_bindings(store.holder) if is_fresh else []
    if not made or around.contains(made[0].source) or guard_of(store.holder, store, around):
        return None
    is_counted_on = any(each.is_update for each in all_bindings(store.key))
    return None if is_counted_on or not _ordering_use(index) else judge_measure(index)


def judge_measure(index: Index) -> Assessment | None:
    key = index.reading.keys[0]
    expression, measure = held(key.node), measure_of(key) or _measure_of_source(index, key)
    is_computed = bool(key.formula) and expression.kind in (Kind.BINARY, Kind.CALL)
    key_type = type_name(next(iter(type_arguments(_type_of_map(index))), "")).lower()
    is_real = is_computed and key_type in spellings("tying-types") and "bool" not in key_type
    is_moment = not key.formula and ends_in(name_of_field(key), index.node, "instant")
    if not (measure or is_real or is_moment or "abs" in losses(key)) or _is_spaced(index, key):
        return None
    named = {use.parent.name for use in uses_of(index).found} - spellings("key-sorters") - {""}
    if named and named <= spellings("map-ends") and not {"begin", "end"} <= named:
        return None  # which of several best elements is taken is arbitrary anyway
    is_listed = named and named <= spellings("value-listings", "key-listings")
    if is_moment and not (is_listed and any(each.is_element for each in index.reading.values)):
        return None  # a series of readings, one for each moment
    order = _ordering_use(index)
    is_score = (is_computed or index.repeat == "throws") and ends_in(measure, index.node, "score")
    if not order and not is_score:
        return None
    text, shown = "the key is a measure, which two elements can share", key.node.brief or measure
    facts = [(expression or index.node).fact(text, Basis.CONVENTION)]
    facts += [order.fact("the map serves to put them in order")] if order else []
    whole = replace(index, reading=replace(index.reading, values=(Key(),)))
    message = f"This map is keyed by `{shown}`, a measure, so {index.loss}."
    return breach(index.node, message, *facts, fix=fix_for(whole, f"sort a list by `{shown}`"))


def _measure_of_source(index: Index, key: Key) -> str:
    """The values of `counts` are counts, and the first of `zip(scores, names)` is a score."""
    source = held(unviewed(index.source))
    if source.name == "zip" and key.field.isdigit():
        source = source.argument(int(key.field))
    elif canonical(key.field) not in spellings("entry-values"):
        return ""
    elif source.name in spellings("entry-listings"):
        source = source.argument(0) or source.receiver
    name = "count" if held(source).name in spellings("tallies") else name_of(source)
    return ends_in(name, index.node, *MEASURES) or ends_in(singular(name), index.node, *MEASURES)


def _is_spaced(index: Index, key: Key) -> bool:
    """A running total or the loop's position makes keys differ, and parsed ones did before."""
    loop, expression = index.node.enclosing(Kind.EACH, Kind.LOOP, Kind.FUNCTION), held(key.node)
    read = reads(reader_for(loop), expression) if loop and expression.kind is Kind.BINARY else ()
    is_numbered = loop.right.name == "enumerate"
    return (
        any(each.formula == POSITION or (is_numbered and each.path == ("0",)) for each in read)
        or all(each.name.lower().startswith("parse") for each in (expression, held(index.stored)))
        or bool(running_total(key.node, loop))
    )


def _type_of_map(index: Index) -> str:
    written = map_type(index.holder) if index.holder else declared_type(index.node)
    return f"{written} {index.node.argument(3).target.name}"  # `toMap(k, v, merge, TreeMap::new)`


def _is_sorted(index: Index) -> bool:
    written = _type_of_map(index)
    is_named = spellings("sorted-maps").intersection(re.findall(r"\w+", written))
    return bool(is_named or re.match(r"(std::)?map<", written))


def _ordering_use(index: Index) -> Node:
    """A sorted map's declaration, or a call that puts the keys in order."""
    if _is_sorted(index):
        return next((each.source for each in all_bindings(index.holder)), index.node)
    measure, sorters = measure_of(index.reading.keys[0]), spellings("key-sorters")
    calls = [call for call in index.node.function.find(Kind.CALL) if call.name in sorters]
    for use in uses_of(index).found:
        parent = use.parent
        is_listed = parent.name in spellings("key-listings", "entry-listings")
        if is_listed or (parent.kind is Kind.EACH and use.language == "go"):
            parent = next((call for call in calls if call.end > use.start), NOTHING)
        if parent.name in sorters:
            return parent
    # The keys may have been gathered in a list of their own.
    named = (c for c in calls if measure and singular(name_of(c.argument(0))).lower() == measure)
    return next(named, NOTHING)
