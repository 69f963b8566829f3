"""OC-1: binary searches and merges that are written out as loops."""

from collections.abc import Iterator
from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, check
from algoscan.aggregator.checks.ordering.orders import Need
from algoscan.aggregator.checks.ordering.sorted_input import assess
from algoscan.core.catalogue import Shape
from algoscan.evidence.bisection import Bisection, bisection_of, variables_in
from algoscan.evidence.callers import argument_for
from algoscan.evidence.collections import Key
from algoscan.evidence.collections.keys import Reader, Term, callback_parameter, indexed
from algoscan.evidence.collections.loops import counted_through, loops_around
from algoscan.evidence.collections.neighbours import element_reader, walked
from algoscan.evidence.collections.trials import Pair, Trial
from algoscan.evidence.names import length_of, spelling, vocabulary
from algoscan.evidence.scopes import all_bindings
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import origin

_TAKING = vocabulary("shift pop popleft array_shift")


def _tried(reader: Reader, loop: Node, supposed: dict[Pair, int]) -> Trial:
    trial = Trial(reader, supposed, is_lenient=True)
    trial.run(loop.body)
    return trial


def _moved(trial: Trial, site: Node) -> set[str]:
    """The variables that one round changes, by assignment or by a call of the function itself."""
    nodes = [node for effect in trial.effects for node in effect.find(Kind.ASSIGN, Kind.CALL)]
    moved = {n.name for each in nodes for n in (each.left, *each.left.items)}
    takers = (each for each in nodes if each.name in _TAKING)
    moved |= {(each.receiver or each.argument(0)).name for each in takers}
    for call in (each for each in nodes if site.name and each.name == site.name):
        moved |= {p.name for p in site.items if argument_for(call, p).name != p.name}
    return moved


def _at_cursors(loop: Node, cursors: list[str]) -> tuple[Reader, list[Node]]:
    """A reader of `xs[cursor]`, with a side for each cursor, and the collections so read."""
    read = [indexed(node) for node in loop.body.walk()]
    collections = [
        next((c for c, index in read if index.kind is Kind.NAME and index.name == name), None)
        for name in cursors
    ]
    if not all(collections):
        return Reader({}), []

    def element(node: Node) -> Term | None:
        index = indexed(node)[1]
        return (
            Term(cursors.index(index.name))
            if index.kind is Kind.NAME and index.name in cursors
            else None
        )

    return Reader({}, element), [each for each in collections if each]


def _direction(
    reader: Reader, loop: Node, forward: str, backward: str
) -> tuple[Pair, Node, bool] | None:
    """The first comparison that decides which variable moves, and whether it descends."""
    for pair, comparison in _tried(reader, loop, {}).compared.items():
        small, great = (
            _moved(_tried(reader, loop, {pair: sign}), loop) & {forward, backward}
            for sign in (-1, 1)
        )
        if {frozenset(small), frozenset(great)} == {frozenset({forward}), frozenset({backward})}:
            return pair, comparison, small == {backward}
    return None


@check("search-loop", Kind.LOOP, Kind.FUNCTION)
def search_loop(site: Node, shape: Shape) -> Iterator[Assessment]:
    search = bisection_of(site)
    if search is None:
        return
    middle, name = search.midpoint.left.name, "the binary search"
    reader, collections = _at_cursors(site, [middle])
    if not collections:
        return
    found = _direction(reader, site, *_low_and_high(search))
    if found is None:
        yield from assess([Need(search.midpoint, collections[0], None, "search", name)])
        return
    (key, _), comparison, descends = found
    keys = (replace(key, descending=descends),) if key else None
    collection = _compared(comparison, collections[0], middle)
    callbacks = (callback_parameter(call.target) for call in site.body.find(Kind.CALL))
    callback = next(filter(None, callbacks), NOTHING)
    yield from assess([Need(comparison, collection, keys, "search", name, callback)])


def _low_and_high(search: Bisection) -> tuple[str, str]:
    """The lower bound is the one that is subtracted, or that the loop's test keeps below."""
    first, second = (bound.name for bound in search.bounds)
    for node in (*search.midpoint.right.find(Kind.BINARY), *search.site.test.find(Kind.BINARY)):
        sides = [next(variables_in(side), NOTHING).name for side in (node.left, node.right)]
        if {*sides} == {first, second} and node.op in ("-", ">", ">=", "<", "<="):
            return (sides[0], sides[1]) if node.op.startswith("<") else (sides[1], sides[0])
    return first, second


def _compared(comparison: Node, otherwise: Node, cursor: str) -> Node:
    """Of several parallel arrays, the one that is compared."""
    read = (c for c, index in map(indexed, comparison.walk()) if index.name == cursor)
    return next(read, otherwise)


@check("merge-loop", Kind.LOOP)
def merge_loop(loop: Node, shape: Shape) -> Iterator[Assessment]:
    bounded = [each for each in loop.test.find(Kind.BINARY) if each.op in ("<", "!=", ">")]
    sides = [(e.right, e.left) if e.op == ">" else (e.left, e.right) for e in bounded]
    cursors = [c.name for c, size in sides if c.kind is Kind.NAME and length_of(origin(size).node)]
    if len(cursors) == 1:
        yield from _catching_up(loop, cursors[0])
        return
    if cursors:
        reader, collections = _at_cursors(loop, cursors)
    else:
        reader, heads = _at_heads(loop)
        reader, heads = (reader, heads) if heads else _at_iterators(loop)
        cursors, collections = list(heads), list(heads.values())
    if (
        not all(collections)
        or len(set(cursors)) != 2
        or len({spelling(each) for each in collections}) != 2
    ):
        return
    found = _direction(reader, loop, *cursors[:2])
    if found is None or not all(found[0]) or len(collections) != 2:
        return
    pair, comparison, descends = found
    yield from _merged(comparison, collections, [key or Key() for key in pair], descends)


def _merged(
    comparison: Node, collections: list[Node], keys: list[Key], descends: bool
) -> Iterator[Assessment]:
    name = "the two-cursor merge"
    return assess(
        [
            Need(comparison, collection, (replace(key, descending=descends),), "merge", name)
            for collection, key in zip(collections, keys, strict=True)
        ]
    )


def _at_heads(loop: Node) -> tuple[Reader, dict[str, Node]]:
    """A reader of `xs[0]`, with a side for each list that the loop's test names and it shortens."""
    takers = (call for call in loop.body.find(Kind.CALL) if call.name in _TAKING)
    taken = {(call.receiver or call.argument(0)).name for call in takers}
    lists = {name.name: name for name in loop.test.find(Kind.NAME) if name.name in taken}

    def head(node: Node) -> Term | None:
        collection, index = indexed(node)
        name = node.receiver.name if node.name == "first" else index.value == 0 and collection.name
        return Term(list(lists).index(name)) if name and name in lists else None

    return Reader({}, head), lists


def _at_iterators(loop: Node) -> tuple[Reader, dict[str, Node]]:
    """A reader of the variables in a loop's test that it refills, and the iterator of each."""
    tested = {name.name for name in loop.test.find(Kind.NAME)}
    iterators = {
        store.left.name: call.receiver or call.argument(0)
        for store in loop.body.find(Kind.ASSIGN)
        for call in store.right.find(Kind.CALL)
        if store.left.name in tested and call.name == "next"
    }

    def current(node: Node) -> Term | None:
        is_current = node.kind is Kind.NAME and node.name in iterators
        return Term(list(iterators).index(node.name)) if is_current else None

    return Reader({}, current), iterators


def _catching_up(loop: Node, cursor: str) -> Iterator[Assessment]:
    """`while j < len(ys) and ys[j] < x: j += 1`, for each `x` in turn and with `j` never reset."""
    outer = next(iter(loops_around(loop)), NOTHING)
    counter = next(name for name in loop.test.find(Kind.NAME) if name.name == cursor)
    inside = [each for each in all_bindings(counter) if outer.contains(each.source)]
    if not inside or any(each.source.op != "+=" for each in inside):
        return
    walking, current = counted_through(outer, outer.body)
    if not walking:
        walking, current = walked(outer), element_reader(outer)
    at_cursor = Reader({}, lambda node: Term() if indexed(node)[1].name == cursor else None)
    for test in (each for each in loop.test.find(Kind.BINARY) if each.op in ("<", "<=", ">", ">=")):
        is_left = bool(at_cursor.term(test.left))
        own, other = (test.left, test.right) if is_left else (test.right, test.left)
        behind, ahead = at_cursor.term(own), current.term(other)
        trailing = _compared(own, NOTHING, cursor)
        if behind and ahead and walking and trailing and not ahead.key.descending:
            descends = test.op.startswith("<") != is_left
            yield from _merged(test, [trailing, walking], [behind.key, ahead.key], descends)
