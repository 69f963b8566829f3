"""Reads one path backwards, until something settles the collection's order."""

from dataclasses import replace

from algoscan.aggregator.checks.ordering import additions
from algoscan.aggregator.checks.ordering.beginnings import order_at_source, order_of_query
from algoscan.aggregator.checks.ordering.naming import (
    HUMAN_TEXT,
    MACHINE_TEXT,
    NUMERIC,
    REPEATS,
    comments_on,
    said_around,
    said_by,
    spoken,
)
from algoscan.aggregator.checks.ordering.orders import (
    Need,
    Order,
    State,
    agreement,
    broken,
    covers,
    kept,
    same_subject,
    unread,
    worst,
)
from algoscan.evidence.calls import argument_for, type_of
from algoscan.evidence.collections import (
    Keys,
    Lineage,
    Op,
    Operation,
    Source,
    comparator_keys,
    key_of,
)
from algoscan.evidence.collections.comparators import natural_keys, predicate_keys, reversed_keys
from algoscan.evidence.collections.keys import POSITION, function_of
from algoscan.evidence.collections.neighbours import element_reader
from algoscan.evidence.collections.projections import before, column_of
from algoscan.evidence.collections.sorts import sort_of
from algoscan.evidence.flow import conditions
from algoscan.evidence.library import row_for
from algoscan.evidence.names import vocabulary, words
from algoscan.evidence.queries import query_of
from algoscan.evidence.queries.reading import cursor_query
from algoscan.evidence.syntax import NOTHING, Kind, Node

_ADDING = (Op.APPEND, Op.CONCAT, Op.ORDERED_INSERT, Op.STORE, Op.UNKNOWN)
_AS_APPENDED = "it is in the order of its appends"
_AFTER_APPEND = "Insert each element at its place, or sort again after the last append."
_HAND_SORTING = vocabulary("sort sorted merge mergesort quicksort insort")
_READING = vocabulary("cin stdin scanf")
_NUMBER_TYPES = vocabulary("number int integer bigint smallint float double decimal numeric real")


def order_of(lineage: Lineage, keys: Keys | None, need: Need) -> Order:
    call, is_in_field, supplied = NOTHING, False, None
    operations = lineage.operations
    for n, operation in reversed(list(enumerate(operations))):
        if operation.crossing == "call" and not is_in_field:
            call = operation.node
            if need.callback and need.callback.parent is operation.argument.parent:
                keys = supplied = _supplied(call, need)
        is_in_field = is_in_field or operation.crossing == "field"
        if operation.op is Op.MAP:
            keys = before(operation, keys)
        elif operation.op is Op.REVERSE:
            keys = keys and reversed_keys(keys)
        elif order := _settled(replace(lineage, operations=operations[:n]), operation, keys, need):
            if any(each.op in (Op.FILTER, Op.SLICE) for each in operations[n:]):
                order = _narrowed(order, keys)
            if order.reason == _AS_APPENDED and _is_never_grouped(lineage, n, need):
                order = broken(operation.node, f"{_AS_APPENDED}, and nothing sorts it")
                order = replace(order, doubt="equal elements may happen to be added together")
            break
    else:
        order = _from_source(lineage, keys, need)
    return replace(order, call=order.call or call, keys=supplied)


def _supplied(call: Node, need: Need) -> Keys | None:
    """The keys of the callback that one call gives its helper."""
    callback = argument_for(call, need.callback) or need.callback.right
    is_key = len(function_of(callback).items) < 2
    keys = (is_key and key_of(callback)) or comparator_keys(callback) or predicate_keys(callback)
    return keys and (reversed_keys(keys) if need.keys and need.keys[0].descending else keys)


def _from_source(lineage: Lineage, keys: Keys | None, need: Need) -> Order:
    order, node = order_at_source(lineage, keys, need), lineage.node
    if order.state is State.BROKEN and keys is None and lineage.last(Op.MAP):
        return replace(order, state=State.UNKNOWN)  # it may be a running total, or an index
    is_unread = order.state is State.UNKNOWN and lineage.source is Source.UNKNOWN
    if is_unread and _seeks_repeats(lineage, need):
        order = broken(node, f"nothing sorts `{node.brief}` on the way")
        return replace(order, doubt="the order at its source could not be read")
    is_own = need.does == "dedupe" and node.function is need.site.function
    if order.state is not State.UNKNOWN or not is_own or _speaks_of_order(need.site):
        return order
    is_projected = keys and keys[0].path and need.keys and need.keys[0].is_element
    if lineage.source is Source.PARAMETER and is_projected:
        order = broken(node, f"it takes {spoken(keys)} from elements that nothing here sorts")
    elif words(node.name)[:1] == ("split",):
        order = broken(node, "it is in the order of the text that it was split from")
    else:
        return order
    return replace(order, doubt="no caller shows the order of the elements")


def _is_never_grouped(lineage: Lineage, n: int, need: Need) -> bool:
    """The key is computed after the append at `n`, which so cannot have kept repeats together."""
    is_computed_later = any(each.op is Op.MAP for each in lineage.operations[n + 1 :])
    return (
        is_computed_later
        and lineage.source is Source.EMPTY
        and not lineage.last(Op.SORT)
        and not _speaks_of_order(lineage.operations[n].node)
        and _seeks_repeats(lineage, need)
    )


def _seeks_repeats(lineage: Lineage, need: Need) -> bool:
    """A library call that is meant to find all repeats, of a key that is computed on the spot."""
    site = need.site
    if not need.is_adjacency or not row_for(site, "sorted-input"):
        return False
    tests = (name for test, _ in conditions(site) for name in test.walk())
    said = said_around(site) | {word for name in tests for word in words(name.name)}
    is_computed = need.callback or lineage.last(Op.MAP)
    places = (site, lineage.node, *lineage.calls)
    return bool(said & REPEATS and is_computed) and not any(map(_speaks_of_order, places))


def _speaks_of_order(node: Node) -> bool:
    said = words(node.function.text + " " + comments_on(node))
    return bool({"sorted", "ordered", "grouped", "order"} & set(said))


def _narrowed(order: Order, keys: Keys | None) -> Order:
    """A filter may leave one value of a sort's first key, and so the order of its second."""
    later = (order.held or ())[1:]
    is_second = keys and any(same_subject(key, keys[0]) for key in later)
    return (
        replace(order, state=State.UNKNOWN) if order.state is State.BROKEN and is_second else order
    )


def _settled(earlier: Lineage, operation: Operation, keys: Keys | None, need: Need) -> Order | None:
    op, node = operation.op, operation.node
    if op is Op.SORT:
        return _sorted(earlier, operation, keys, need)
    if op in (Op.DISTINCT, Op.SHUFFLE):
        return _mixed(operation, keys, need)
    if op is Op.ORDERED_INSERT:
        return _inserted(earlier, operation, keys, need)
    if op in (Op.APPEND, Op.CONCAT):
        maker = node.function
        if _HAND_SORTING & set(words(maker.name)) and not maker.contains(need.site):
            return unread(node, f"`{maker.name}` puts it together by hand")
        return (_appended if op is Op.APPEND else _joined)(earlier, operation, keys, need)
    if op is Op.FLATTEN and need.does == "dedupe" and not earlier.last(Op.SORT):
        return broken(node, "it joins several lists end to end")
    if op is Op.STORE and _is_positional(operation):
        return _filled(operation, keys, need)
    if op is Op.STORE and earlier.source is Source.MAP:
        is_led = any(_has_order(each) for each in operation.others)
        return unread(node, "the map is filled in another collection's order") if is_led else None
    if op in (Op.STORE, Op.UNKNOWN, Op.GROUP, Op.FLATTEN):
        return unread(node, f"the order that `{node.brief}` leaves could not be read")
    return None


def _mixed(operation: Operation, keys: Keys | None, need: Need) -> Order | None:
    node = operation.node
    if need.is_adjacency and covers(keys, operation.keys):
        return kept(node, "its keys are already distinct")
    if operation.op is Op.DISTINCT and operation.stable:
        return None
    is_shuffle = "shuffle" in node.name.lower() or "sample" in node.name
    return broken(node, "it is shuffled" if is_shuffle else f"`{node.brief}` has hash order")


def _inserted(
    earlier: Lineage, operation: Operation, keys: Keys | None, need: Need
) -> Order | None:
    held = operation.keys
    if held and keys and agreement(held, keys, adjacency=need.is_adjacency) is State.BROKEN:
        return broken(operation.node, f"elements are inserted by {spoken(held)}")
    return kept(operation.node, "each is inserted at its place") if _is_empty(earlier) else None


def _is_positional(store: Operation) -> bool:
    """`out[i] = ...` for each position `i` of the collection that the loop runs over."""
    index = element_reader(store.loop).term(store.node.left.right) if store.others else None
    return bool(index and index.key.formula == POSITION)


def _has_order(lineage: Lineage) -> bool:
    is_arbitrary = lineage.source in (Source.INPUT, Source.PARAMETER)
    return bool(lineage.last(Op.SORT)) or not is_arbitrary


def _is_empty(lineage: Lineage) -> bool:
    return lineage.source in (Source.EMPTY, Source.SET) and not lineage.last(*_ADDING)


def _sorted(earlier: Lineage, operation: Operation, keys: Keys | None, need: Need) -> Order:
    node, held = operation.node, operation.keys
    if held is None or keys is None:
        return _by_same_callback(operation, need)
    sort = sort_of(node)
    if held[0].is_element != keys[0].is_element and sort:
        natural = natural_keys(sort.subject) or natural_keys(need.collection)
        if natural and held[0].is_element:
            held = reversed_keys(natural) if held[0].descending else natural
        elif natural:
            keys = natural
    reason = "it is sorted by " + spoken(held)
    state = agreement(held, keys, adjacency=need.is_adjacency)
    order = replace(kept(node, reason), state=state, held=held)
    if (
        "text" in held[0].transforms
        and same_subject(held[0], keys[0])
        and state is not State.BROKEN
    ):
        holds = "text" if need.is_adjacency else _element_type(earlier, operation, need)
        if holds == "number":
            return broken(node, "its numbers are sorted as text, which puts 10 before 9")
        return replace(order, state=State.SORTED, precedent="§28") if holds else order
    return order


def _by_same_callback(operation: Operation, need: Need) -> Order:
    """A sort and a search that name one comparator agree, whatever it does."""
    sort = sort_of(operation.node)
    arguments = [*operation.node.items, *operation.node.keywords.values()] if sort else []
    theirs = {each.text for each in (*need.site.items, *need.site.keywords.values())}
    for argument in arguments:
        is_range = (sort and argument.contains(sort.subject)) or argument.name == "end"
        if argument.text in theirs and not is_range and argument.kind is not Kind.CONST:
            return kept(operation.node, f"it is sorted with the same `{argument.brief}`")
    return unread(operation.node, "the keys of the sort and of the site could not be compared")


def _element_type(earlier: Lineage, operation: Operation, need: Need) -> str:
    """`number` or `text`, as far as types, constants, columns and names tell."""
    sort, projection = sort_of(operation.node), earlier.last(Op.MAP, Op.APPEND)
    key = projection.keys[0] if projection and projection.keys else None
    said = set(words(type_of(sort.subject) if sort else "")) | set(words(type_of(need.collection)))
    said |= set() if projection else set(words(earlier.node.type))
    query = query_of(earlier.origin) if earlier.source is Source.QUERY else None
    if key and query and query.table and (column := query.table.column(column_of(query, key))):
        said |= {"number" if set(words(column.type)) & _NUMBER_TYPES else "string"}
    if earlier.source is Source.LITERAL and not projection:
        said |= {
            "string" if earlier.node.items[0].string else type(earlier.node.items[0].value).__name__
        }
    if said & _NUMBER_TYPES or (key and "number" in key.transforms):
        return "number"
    named = said_by(key) if key else set(words(need.collection.name))
    if (
        "string" in said
        or earlier.view in ("keys", "listing")
        or named & (HUMAN_TEXT | MACHINE_TEXT)
    ):
        return "text"
    return "number" if named & NUMERIC else ""


def _appended(earlier: Lineage, operation: Operation, keys: Keys | None, need: Need) -> Order:
    node, loop = operation.node, operation.loop
    if guard := additions.guard_of(operation):
        return unread(guard, f"`{guard.brief}` may keep what is appended in order")
    if loop:
        outside = tuple(each for each in earlier.operations if each.loop is not loop)
        earlier = replace(earlier, operations=outside)
        if _is_empty(earlier):
            return _filled(operation, keys, need)
    subject = additions.subject_of_addition(operation)
    so_far = order_of(earlier, keys, need)
    if additions.is_placed(operation.argument, subject):
        return unread(node, f"`{operation.argument.brief}` may belong at the end")
    if so_far.state is State.SORTED and not so_far.is_trivial:
        order = broken(node, f"`{operation.argument.brief}` is appended after it was put in order")
        return replace(order, facts=(*order.facts, *so_far.facts), fix=_AFTER_APPEND)
    repeats = earlier.source is not Source.EMPTY or any(
        op.crossing == "field" for op in earlier.operations
    )
    is_in_order = additions.advances(operation, keys) and not need.is_adjacency
    if repeats and additions.is_arbitrary(operation.argument) and not is_in_order:
        return broken(node, f"`{operation.argument.brief}` is appended wherever it may belong")
    return so_far if so_far.state is State.BROKEN else unread(node, _AS_APPENDED)


def _filled(operation: Operation, keys: Keys | None, need: Need) -> Order:
    """An empty collection takes on the order of the loop that fills it."""
    node, loop = operation.node, operation.loop
    if loop.kind is Kind.LOOP and (query := cursor_query(loop)):
        return order_of_query(query, keys, need)
    if _READING & {part.name for part in loop.test.walk()}:
        return broken(loop.test, "it is in the order in which the user enters it")
    is_prepend = words(node.name)[-1:] in (
        ("unshift",),
        ("front",),
        ("first",),
        ("insert",),
        ("appendleft",),
    )
    inner = before(operation, keys)
    last = [each.operations[-1] for each in operation.others if each.operations]
    if operation.keys and last and last[0].op is Op.SHUFFLE and not need.is_adjacency:
        return broken(loop.right or node, "it is filled in the hash order of a map")
    if not operation.others or inner is None or inner[0].formula:
        return unread(node, "the order of the loop that fills it could not be read")
    inner = reversed_keys(inner) if is_prepend else inner
    return worst([order_of(each, inner, need) for each in operation.others])


def _joined(earlier: Lineage, operation: Operation, keys: Keys | None, need: Need) -> Order | None:
    node = operation.node
    others = [each for each in operation.others if not _is_empty(each)]
    if not others:
        return None
    if _is_empty(earlier) and not operation.loop:
        return worst([order_of(each, keys, need) for each in others])
    if _is_empty(earlier) and need.does != "dedupe":
        return unread(node, "it is put together from parts that may follow each other")
    if additions.guard_of(operation) or _may_be_in_sequence(earlier, others):
        return unread(node, "its parts may follow each other")
    return broken(node, f"`{node.brief}` joins lists end to end")


def _may_be_in_sequence(first: Lineage, others: list[Lineage]) -> bool:
    """Pieces of one list, constants, or a list with a sentinel."""
    parts = [first, *others]
    is_recut = all(o.origin == first.origin and o.last(Op.SLICE, Op.FILTER) for o in others)
    literals = [each for each in parts if each.source is Source.LITERAL and not each.last(*_ADDING)]
    is_written = all(each.source in (Source.LITERAL, Source.RANGE) for each in parts)
    return is_recut or is_written or any(len(each.node.items) == 1 for each in literals)
