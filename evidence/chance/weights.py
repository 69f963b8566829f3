"""How a roll is matched against weights: by a walk along them, or a search of running totals."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from algoscan.evidence.callers import argument_for
from algoscan.evidence.calls import callees, type_of
from algoscan.evidence.chance.amounts import (
    amount,
    change_by,
    fixed,
    is_counter,
    label,
    unmarked,
    writes,
)
from algoscan.evidence.chance.draws import draw_of
from algoscan.evidence.chance.model import Draw
from algoscan.evidence.chance.numbers import integer_type
from algoscan.evidence.chance.sweeps import is_repeating, loop_around, sweeps_of
from algoscan.evidence.chance.trails import Trail
from algoscan.evidence.flow import leaves
from algoscan.evidence.library import row_for
from algoscan.evidence.names import field_read, name_of, vocabulary, words
from algoscan.evidence.purpose import says
from algoscan.evidence.scopes import all_bindings, occurrences
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value, origin, origins

_ORDERS = ("<", "<=", ">", ">=")
_WEIGHTS = vocabulary("odds share ticket weight")
_RUNNING = vocabulary(
    "accumulate accumulated cdf cum cumsum cumulative prefix running runningreduce sums totals"
)
_SUMMING = vocabulary("array_sum reduce sum Sum sumBy sumOf")
_VIEWS = vocabulary("entries entrySet enumerate items iter values Values withIndex")
_APPENDING = vocabulary("add Add append emplace_back push push_back put")
_FINDING = vocabulary("detect find findIndex find_index first First firstOrNull position")
_NORMALISING = re.compile(r"(?i)normali[sz]|softmax|/=? *\$?(\w+\.)*\w*(sum|total)|\bsum\b.*\b1\b")


@dataclass(frozen=True)
class Walk:
    """The first item is picked by the rolls below its weight plus `cut`."""

    test: Node
    cut: Fraction
    total: Fraction | None = None  # when the weights are written out
    accumulates: bool = True
    redraws: bool = False
    are_weights: bool = False  # they are called weights rather than probabilities
    has_fallback: bool = False  # a roll past the total is provided for


def walk_of(trail: Trail) -> Walk | None:
    site = trail.site
    for use in trail.uses:
        if walk := _search(use):
            return walk
    for roll in _mentions(trail):
        test = roll.node.enclosing(Kind.BINARY, Kind.BLOCK)
        while test.kind is Kind.BINARY and test.op in ("+", "-"):
            test = test.parent
        loop = loop_around(test) if test.kind is Kind.BINARY and test.op in _ORDERS else NOTHING
        if loop and (walk := _walk(roll, test, loop, loop.contains(site.node))):
            return walk
    return None


def _mentions(trail: Trail) -> Iterator[Value]:
    """The roll's uses, and the later mentions of a variable that holds it and is counted down."""
    yield from trail.uses
    for use in trail.uses:
        parent = use.node.parent
        if parent.kind is Kind.ASSIGN and use.node is parent.right:
            yield from (use.at(n) for n in occurrences(parent.left) if n.start >= parent.end)
        elif parent.kind is Kind.CALL and use.node in parent.items:
            yield from _in_callee(use)


def _in_callee(use: Value) -> Iterator[Value]:
    call = use.node.parent
    for function in callees(call):
        for parameter in function.items:
            if argument_for(call, parameter) is use.node:
                yield from (Value(name) for name in occurrences(parameter.left))


def _walk(roll: Value, test: Node, loop: Node, is_inside: bool) -> Walk | None:
    gap = amount(test.left) - amount(test.right)
    mine = _term_of(roll.node)
    sign = gap.terms.get(mine, 0)
    if sign not in (1, -1):
        return None
    gap = gap * sign
    is_strict = test.op in (("<", ">=") if sign == 1 else (">", "<="))
    others = {term: times for term, times in gap.terms.items() if term != mine}
    running = _running_total(test, loop)
    counts_down = any(
        (change := change_by(each, 2)) and list(change.terms.values()) == [-1]
        for each in writes(roll.node, loop)
    )
    start = _initial(running, loop) if running else Fraction(0)
    if running:
        others.pop(_term_of(running), None)
    if list(others.values()) != [-1] or start is None:
        return None
    cut = start - gap.constant + int(not is_strict)
    weight = _weight(test, loop, running or roll.node, roll.node)
    if running or counts_down:
        return _accumulating(test, loop, weight, cut, is_inside and bool(running))
    if is_inside:
        return _rolled_for_each(test, loop, weight)
    if _are_running_totals(weight.target if weight.kind is Kind.INDEX else _iterated(loop), weight):
        return Walk(test, cut)
    is_single = says(name_of(weight) or weight.target.name, _WEIGHTS | {"probability"})
    is_single |= _is_scaled_to_their_sum(roll, loop)
    stops = leaves(test.parent.body, or_loop=True) or loop.parent.name in _FINDING
    is_alone = is_single and stops and not any(loop.body.find(Kind.ASSIGN))
    return Walk(test, cut, accumulates=False) if is_alone else None


def _is_scaled_to_their_sum(roll: Value, loop: Node) -> bool:
    draw, collection = draw_of(roll), label(_iterated(loop))
    sums = [each.node for each in draw.operands if each.node.name in _SUMMING] if draw else []
    return any(
        label(part) == collection for each in sums for part in each.find(Kind.NAME, Kind.MEMBER)
    )


def _rolled_for_each(test: Node, loop: Node, weight: Node) -> Walk | None:
    """The first item to pass a roll of its own, where the last item stands in for none."""
    collection, after = _iterated(loop), loop.statement.parent.items[-1:]
    fallback = after[0].target if after and after[0].kind is Kind.RETURN else NOTHING
    is_of_them = fallback.kind is Kind.INDEX and label(fallback.target) == label(collection)
    is_share = says(name_of(weight), _WEIGHTS | {"chance", "probability"})
    is_walk = collection and is_of_them and is_share and leaves(test.parent.body, or_loop=True)
    return Walk(test, Fraction(0), accumulates=False, redraws=True) if is_walk else None


def total_weight(draw: Draw) -> Node:
    """The sum of weights that a draw's width was written with."""
    for each in draw.operands:
        said = set(words(name_of(each.node)))
        is_sum = said & {"sum", "total"} and says(name_of(each.node), _WEIGHTS - {"odds", "share"})
        if is_sum and (draw.count - amount(each)).value is not None and fixed(each) is None:
            return each.node
    return NOTHING


def is_accumulated(weights: Node) -> bool | None:
    """Whether a list holds running totals; None when its making was not seen."""
    made = origin(weights).node
    if any(call.name in ("accumulate", "cumsum") for call in made.find(Kind.CALL)):
        return True
    if made.kind is Kind.COMPREHENSION and field_read(made.body)[1]:
        return (
            False
            if says(name_of(made.body), _WEIGHTS) and not says(name_of(made.body), _RUNNING)
            else None
        )
    numbers = [fixed(item) for item in made.items] if made.kind is Kind.LIST else []
    known = [each for each in numbers if each is not None]
    return False if len(known) == len(numbers) and known != sorted(known) else None


def _term_of(variable: Node) -> str:
    terms = list(amount(variable).terms)
    if is_counter(variable):
        terms = [term for term in terms if unmarked(term) == label(variable)]
    return terms[0] if len(terms) == 1 else ""


def _accumulating(
    test: Node, loop: Node, weight: Node, cut: Fraction, redraws: bool
) -> Walk | None:
    if draw_of(weight):
        return None
    names = [name_of(weight), weight.target.name, _iterated(loop).name]
    are_weights = any(says(name, _WEIGHTS) for name in names) or bool(integer_type(type_of(weight)))
    after = loop.statement.parent.items[-1] if loop.statement.parent.items else NOTHING
    has_fallback = after is not loop.statement and after.kind is not Kind.JUMP
    return Walk(test, cut, _written_total(weight, loop), True, redraws, are_weights, has_fallback)


def _running_total(test: Node, loop: Node) -> Node:
    """The variable in the test that the loop adds each weight to."""
    for variable in test.find(Kind.NAME, Kind.MEMBER):
        changes = [change_by(each, 2) for each in writes(variable, loop)]
        if len(changes) == 1 and changes[0] and list(changes[0].terms.values()) == [1]:
            return variable
    return NOTHING


def _initial(running: Node, loop: Node) -> Fraction | None:
    given = [each.source for each in all_bindings(running) if not loop.body.contains(each.source)]
    before = [each for each in given if each.start < loop.body.start and each.kind is Kind.ASSIGN]
    if not before:
        return None
    return fixed(before[-1].right) if before[-1].right else Fraction(0)


def _weight(test: Node, loop: Node, updated: Node, roll: Node) -> Node:
    for write in writes(updated, loop):
        return write.right.right if write.op == "=" else write.right
    return test.right if test.left.contains(roll) else test.left


def _iterated(loop: Node) -> Node:
    collection = loop.right or loop.parent.receiver if is_repeating(loop) else NOTHING
    while collection.kind is Kind.CALL and collection.name in _VIEWS:
        collection = collection.argument(0) or collection.receiver
    return collection or next((each.collection for each in sweeps_of(loop)), NOTHING)


def _written_total(weight: Node, loop: Node) -> Fraction | None:
    holder = weight.target if weight.kind is Kind.INDEX and not weight.right.string else NOTHING
    table = origin(holder or _iterated(loop)).node
    rows = [item.right if item.kind is Kind.PAIR else item for item in table.items]
    if table.kind not in (Kind.DICT, Kind.LIST) or len(rows) < 2:
        return None
    if all(row.kind is Kind.CONST for row in rows):
        numbers = [fixed(row) if row.string is None else None for row in rows]
    else:
        numbers = [fixed(row.entry(name_of(weight))) for row in rows]
        if None in numbers:
            numbers = [fixed(each) for each in origins(weight)]
    if None in numbers or len(numbers) != len(rows):
        return None
    return sum(filter(None, numbers), Fraction(0))


def is_normalised(walk: Walk) -> bool:
    """Whether the file divides by a sum, or checks one."""
    return bool(_NORMALISING.search(walk.test.file.text))


def _search(use: Value) -> Walk | None:
    call = use.node.parent
    row = row_for(call, "total-searches") if use.node in call.items else None
    if row is None:
        return None
    first = call.items[0] if call.items[0] is not use.node else call.receiver
    totals = first.receiver or first.argument(0) if first.name in ("begin", "cbegin") else first
    is_adjusted = call.parent.op == "-" and call.parent.right.value == 1
    if is_adjusted or not _are_running_totals(totals, NOTHING):
        return None
    is_above = row["finds"] == "above" or call.entry("side").string == "right"
    if "inarysearch" in call.name.lower().replace("_", "") and _steps_past_a_hit(call):
        return None
    return Walk(call, Fraction(int(not is_above)))


def _steps_past_a_hit(search: Node) -> bool:
    """These searches report an exact hit apart, and the caller may move on from it."""
    later = (node for node in search.function.walk() if node.start >= search.end)
    return any(
        node.op in ("+", "+=") and node.right.value == 1 and node.parent.op != "-" for node in later
    )


def _are_running_totals(totals: Node, element: Node) -> bool:
    """Totals that include their own item's weight, and do not begin with a zero."""
    made = origin(totals).node
    if made.kind is Kind.LIST and made.items and fixed(made.items[0]) == 0:
        return False
    if "initial" in made.text or re.search(r"\[0\] *\+|runningFold", made.text):
        return False
    for use in occurrences(totals):
        call = use.enclosing(Kind.CALL)
        store = use.parent.parent
        is_stored_in = use.parent.kind is Kind.INDEX and use.parent is store.left
        if is_stored_in and store.kind is Kind.ASSIGN:
            if any(label(each.target) == label(use) for each in store.right.find(Kind.INDEX)):
                return store.left.right.op != "+"  # totals[i] = totals[i - 1] + weight
            if (order := _added_after_growing(store.right, store)) is not None:
                return order
        is_added_to = call.name in _APPENDING and use in (call.receiver, call.argument(0))
        for added in call.items if is_added_to else ():
            if added.kind is Kind.CONST and added.value == 0:
                return False
            if (order := _added_after_growing(added, call)) is not None:
                return order
    names = [totals.name, name_of(element), *(each.name for each in made.find(Kind.CALL))]
    return any(says(name, _RUNNING) for name in names)


def _added_after_growing(added: Node, call: Node) -> bool | None:
    block = call.statement.parent
    for each in block.find(Kind.ASSIGN):
        if label(each.left) == label(added.left or added) and change_by(each) is not None:
            return each.start < call.end
    return None
