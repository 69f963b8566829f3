"""Reads one path backwards, until something settles the collection's order."""

import re
from dataclasses import replace

from algoscan.aggregator.checks.oc1.order_after_sort import order_after_sort
from algoscan.aggregator.checks.oc1.order_at_source import order_at_source, order_of_query
from algoscan.evidence.domains.collections import (
    Keys,
    Lineage,
    Op,
    Operation,
    Source,
    additions,
    comparator_keys,
    key_of,
)
from algoscan.evidence.domains.collections.comparators import predicate_keys, reversed_keys
from algoscan.evidence.domains.collections.key_names import spoken, tells
from algoscan.evidence.domains.collections.keys import POSITION, function_of
from algoscan.evidence.domains.collections.loops import counter_of, loops_around
from algoscan.evidence.domains.collections.neighbours import element_reader
from algoscan.evidence.domains.collections.orders import (
    Need,
    Order,
    State,
    agreement,
    broken,
    covers,
    kept,
    unguided,
    unread,
    worst,
)
from algoscan.evidence.domains.collections.projections import before
from algoscan.evidence.domains.collections.sorts import sort_of
from algoscan.evidence.domains.collections.sources import container_made
from algoscan.evidence.program.arguments import argument_for
from algoscan.evidence.program.names import spellings
from algoscan.evidence.queries.reading import cursor_query
from algoscan.evidence.signals import is_named
from algoscan.evidence.syntax import NOTHING, Kind, Node

_ADDING = (Op.APPEND, Op.CONCAT, Op.ORDERED_INSERT, Op.STORE, Op.UNKNOWN)
_AFTER_APPEND = "Insert each element at its place, or sort again after the last append."
_ORDERED = (Source.QUERY, Source.RANGE, Source.LITERAL)
_LISTS = (Kind.LIST, Kind.COMPREHENSION)
_GIVEN = (Source.INPUT, Source.PARAMETER)
_ARRAYS = re.compile(r"\b(?:import|from) (?:numpy|torch|pandas|jax|xarray)\b")


def order_of(lineage: Lineage, keys: Keys | None, need: Need) -> Order:
    call, is_in_field, wanted = NOTHING, False, None
    operations = lineage.operations
    for n, operation in reversed(list(enumerate(operations))):
        if operation.crossing == "call" and not is_in_field:
            call = operation.node
            if need.callback and need.callback.parent is operation.argument.parent:
                keys = wanted = _keys_given(call, need)
        is_in_field = is_in_field or operation.crossing == "field"
        if operation.op is Op.MAP:
            keys = before(operation, keys)
        elif operation.op is Op.REVERSE:
            keys = keys and reversed_keys(keys)
        elif _only_forms_groups(operation, operations[n:], keys):
            continue
        elif order := _settled(replace(lineage, operations=operations[:n]), operation, keys, need):
            is_narrowed = any(each.op in (Op.FILTER, Op.SLICE) for each in operations[n:])
            order = _as_second_key(order, keys) if is_narrowed else order
            break
    else:
        order = order_at_source(lineage, keys, need)
        maps = (each.keys for each in operations if each.op is Op.MAP)
        is_computed = any(not read or not read[0].is_element for read in maps)
        if order.state is State.BROKEN and keys is None and is_computed:
            order = replace(order, state=State.UNKNOWN)  # it may be a running total, or an index
    is_of_copies = need.does == "dedupe" and keys and keys[0].subject.endswith("id")
    if is_of_copies or any(each.node.name == "groupby" for each in operations):
        order = _as_second_key(order, keys)
    is_kept = order.state is State.SORTED and not order.is_trivial
    if is_kept and need.keys and (store := additions.change_of(need.keys[0], order.cause, need)):
        order = unread(store, f"`{store.brief}` changes a key and leaves its element in place")
    return replace(order, call=order.call or call, keys=wanted)


def _keys_given(call: Node, need: Need) -> Keys | None:
    """The order that a helper needs, by the key, test or comparator that this call hands it."""
    callback = argument_for(call, need.callback) or need.callback.right
    is_key = len(function_of(callback).items) < 2
    given = key_of(callback) if is_key else comparator_keys(callback)
    given = (predicate_keys(callback) or given) if not given or given[0].formula else given
    return given and (reversed_keys(given) if need.keys and need.keys[0].descending else given)


def _only_forms_groups(sort: Operation, later: tuple[Operation, ...], keys: Keys | None) -> bool:
    """Within one of its groups, a stable sort on a single key leaves the earlier order."""
    is_single = sort.op is Op.SORT and sort.stable and len(sort.keys or ()) == 1
    return (
        is_single and any(e.node.name == "groupby" for e in later) and not covers(keys, sort.keys)
    )


def _as_second_key(order: Order, keys: Keys | None) -> Order:
    """A filter may leave one value of a sort's first key, and copies of one record share it."""
    held = order.held or ()
    is_second = keys and (covers(held[1:], keys[:1]) or (held and keys[0].subject == "id"))
    is_doubtful = order.state is State.BROKEN and is_second
    return replace(order, state=State.UNKNOWN) if is_doubtful else order


def _settled(earlier: Lineage, operation: Operation, keys: Keys | None, need: Need) -> Order | None:
    op, node = operation.op, operation.node
    if op is Op.SORT:
        return order_after_sort(earlier, operation, keys, need)
    if op in (Op.DISTINCT, Op.SHUFFLE):
        return _mixed(operation, keys, need)
    if op is Op.ORDERED_INSERT:
        return _inserted(earlier, operation, keys, need)
    if op in (Op.APPEND, Op.CONCAT):
        maker = node.function
        if is_named(maker, "reordering") and not maker.contains(need.site):
            return unread(node, f"`{maker.name}` puts it together by hand")
        return (_appended if op is Op.APPEND else _joined)(earlier, operation, keys, need)
    if op is Op.FLATTEN and need.does == "dedupe" and _joins_strangers(earlier, node):
        return broken(node, "it joins several lists end to end")
    if op is Op.STORE and _is_positional(operation):
        return _filled(operation, keys, need)
    if op is Op.STORE and earlier.source is Source.MAP:
        is_led = any(each.last(Op.SORT) or each.source not in _GIVEN for each in operation.others)
        return unread(node, "the map is filled in another collection's order") if is_led else None
    if op is Op.UNKNOWN and _is_heap(node):
        return broken(node, "it is in heap order, where only the first element is in place")
    if op in (Op.STORE, Op.UNKNOWN, Op.GROUP, Op.FLATTEN):
        return unread(node, f"the order that `{node.brief}` leaves could not be read")
    return None


def _joins_strangers(earlier: Lineage, flattening: Node) -> bool:
    """Whether the lists are no mere pieces of a sorted one. Each element's own list never is."""
    is_of_elements = any(item.kind is Kind.FUNCTION for item in flattening.items)
    return not earlier.last(Op.SORT) or (is_of_elements and not earlier.last(Op.GROUP))


def _is_heap(node: Node) -> bool:
    row = container_made(node) if node.kind is Kind.CALL else None
    is_walked_as_stored = row and row["order"] == "heap" and not row["drains"]
    return node.name in ("heapify", "heappush") or bool(is_walked_as_stored)


def _mixed(operation: Operation, keys: Keys | None, need: Need) -> Order | None:
    node = operation.node
    seeks_gaps = {need.site.left.op, need.site.right.op} & {"+", "-"}  # `n == last + 1`
    if need.is_adjacency and not seeks_gaps and covers(keys, operation.keys):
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
    place = store.node.left.right
    if not store.others or not place:
        return False
    index = element_reader(store.loop).term(place)
    is_counter = place.kind is Kind.NAME and place.name == counter_of(store.loop)
    return is_counter or bool(index and index.key.formula == POSITION)


def _is_empty(lineage: Lineage) -> bool:
    return lineage.source in (Source.EMPTY, Source.SET) and not lineage.last(*_ADDING)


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
    if additions.is_placed(operation.argument, subject) or is_named(node.function, "edge"):
        return unread(node, f"`{operation.argument.brief}` may belong at the end")
    if so_far.state is State.SORTED and not so_far.is_trivial:
        order = broken(node, f"`{operation.argument.brief}` is appended after it was put in order")
        return replace(order, facts=(*order.facts, *so_far.facts), fix=_AFTER_APPEND)
    repeats = earlier.source is not Source.EMPTY or any(
        op.crossing == "field" for op in earlier.operations
    )
    is_in_order = additions.advances(operation, keys) and not need.is_adjacency
    is_computed = keys and keys[0].path[2:]  # such as a place on the screen, which is set later
    # Where no code of the class sorts, elements are taken to arrive in order.
    needs_sorting = any(map(sort_of, node.enclosing(Kind.CLASS).find(Kind.CALL)))
    is_astray = repeats and needs_sorting and additions.is_arbitrary(operation.argument)
    if is_astray and not (is_in_order or is_computed):
        return broken(node, f"`{operation.argument.brief}` is appended wherever it may belong")
    if so_far.state is State.BROKEN:
        return so_far
    is_unguided = so_far.is_trivial or so_far.is_unguided
    return (unguided if is_unguided else unread)(node, "it is in the order of its appends")


def _filled(operation: Operation, keys: Keys | None, need: Need) -> Order:
    """An empty collection takes on the order of the loop that fills it."""
    node, loop = operation.node, operation.loop
    if loop.kind is Kind.LOOP and (query := cursor_query(loop)):
        return order_of_query(query, keys, need)
    if spellings("console-input") & {part.name for part in loop.test.walk()}:
        return broken(loop.test, "it is in the order in which the user enters it")
    is_prepend = node.name in spellings("prepending") or node.name.lower() == "insert"
    inner = before(operation, keys)
    last = [each.operations[-1] for each in operation.others if each.operations]
    if operation.keys and last and last[0].op is Op.SHUFFLE and not need.is_adjacency:
        return broken(loop.right or node, "it is filled in the hash order of a map")
    if not operation.others or inner is None or inner[0].formula:
        is_led = any(each.last(Op.SORT) or each.source in _ORDERED for each in operation.others)
        reason = "the order of the loop that fills it could not be read"
        is_stepped = loops_around(node) == [loop] and loop.kind is Kind.LOOP
        return (unread if is_led or is_stepped else unguided)(node, reason)
    inner = reversed_keys(inner) if is_prepend else inner
    order = worst([order_of(each, inner, need) for each in operation.others])
    is_mixed = operation.op is Op.STORE and additions.has_rivals(operation)
    return unread(node, "its loop fills it in several ways") if is_mixed else order


def _joined(earlier: Lineage, operation: Operation, keys: Keys | None, need: Need) -> Order | None:
    node = operation.node
    others = [each for each in operation.others if not _is_empty(each)]
    if not others:
        return None
    lasts = (e.operations[-1].node if e.operations else e.node for e in (earlier, *others))
    are_lists = all(n.kind in _LISTS or n.name in spellings("list-making") for n in lasts)
    if node.op in ("+", "+=") and not are_lists and _ARRAYS.search(node.file.text):
        return unread(node, f"`{node.brief}` may add up arrays")
    if _is_empty(earlier) and not operation.loop:
        return worst([order_of(each, keys, need) for each in others])
    if _is_empty(earlier) and need.does != "dedupe":
        return unread(node, "it is put together from parts that may follow each other")
    is_by_place = keys and not need.is_adjacency and (need.callback or tells(keys[0], "sequence"))
    # A series that a field keeps grows at its end, unless only its older part was sorted.
    is_series = any(each.crossing == "field" for each in earlier.operations)
    is_series = is_series and not node.function.contains(need.site)
    is_series = is_series and (not earlier.last(Op.SORT) or all(e.last(Op.SORT) for e in others))
    is_guarded = additions.guard_of(operation)
    # Of lists whose own order is not known, nothing says that one does not follow the other.
    is_blind = all(order_of(each, keys, need).state is State.UNKNOWN for each in (earlier, *others))
    is_blind = is_blind and not (need.is_adjacency and keys and keys[0].is_element)
    if is_blind or is_by_place or is_series or is_guarded or _may_be_in_sequence(earlier, others):
        return unread(node, "its parts may follow each other")
    return broken(node, f"`{node.brief}` joins lists end to end")


def _may_be_in_sequence(first: Lineage, others: list[Lineage]) -> bool:
    """Pieces that were cut to fit, constants, or a list with a sentinel."""
    parts = [first, *others]
    is_recut = all(o.origin == first.origin and o.last(Op.FILTER) for o in others)
    is_recut = is_recut or any(
        each.last(Op.SLICE, Op.SORT) is not each.last(Op.SORT) for each in parts
    )
    literals = [each for each in parts if each.source is Source.LITERAL and not each.last(*_ADDING)]
    literals += [e for e in parts if "new" in e.node.modifiers and e.node.language == "go"]
    is_written = all(each.source in (Source.LITERAL, Source.RANGE) for each in parts)
    is_padded = any(each.node.kind is Kind.CONST and not each.operations for each in parts)
    return (
        is_recut or is_written or is_padded or any(len(each.node.items) == 1 for each in literals)
    )
