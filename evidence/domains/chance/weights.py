"""How a roll is matched against weights: by a walk along them, or a search of running totals."""

from fractions import Fraction

from algoscan.core.compact import Compact
from algoscan.evidence.constants.arithmetic import change_by, fixed, linear, number
from algoscan.evidence.constants.counters import is_counter, writes
from algoscan.evidence.constants.linear import label
from algoscan.evidence.constants.numbers import integer_type, operator_of
from algoscan.evidence.domains.chance.draws import draw_of
from algoscan.evidence.domains.chance.sweeps import is_repeating, loop_around, sweeps_of
from algoscan.evidence.domains.chance.trails import Trail
from algoscan.evidence.flow import origin, origins
from algoscan.evidence.program.calls import type_of
from algoscan.evidence.program.control import leaves
from algoscan.evidence.program.library import row_for
from algoscan.evidence.program.names import name_of, spellings
from algoscan.evidence.program.scopes import all_bindings, occurrences
from algoscan.evidence.signals import is_named
from algoscan.evidence.syntax import NOTHING, Kind, Node


class Pick(Compact, frozen=True):
    """The first item is picked by the rolls below its weight plus `cut`."""

    test: Node
    cut: Fraction
    written: tuple[Fraction, ...] = ()  # the weights, when they are written out
    accumulates: bool = True
    redraws: bool = False
    is_unscaled: bool = False  # they are weights, not probabilities, and nothing divides them
    has_fallback: bool = False  # a roll past the total is provided for


def pick_of(trail: Trail) -> Pick | None:
    uses = [use.node for use in trail.uses]
    if found := next(filter(None, map(_search, uses)), None):
        return found
    # A variable that is counted down still stands for the roll.
    counted = [each.node.left for each, _ in trail.onward if each.node.kind is Kind.ASSIGN]
    if any(each.node.op == "*=" for each, _ in trail.onward):
        return None  # it is scaled first
    later = [mention for each in counted for mention in occurrences(each)]
    for roll in dict.fromkeys((*uses, *later)):
        test = roll.enclosing(Kind.BINARY, Kind.BLOCK)
        while test.kind is Kind.BINARY and test.op in ("+", "-"):
            test = test.parent
        loop = loop_around(test) if test.op in ("<", "<=", ">", ">=") else NOTHING
        if loop and (found := _walk(roll, test, loop, loop.contains(trail.site.node))):
            return found
    return None


def _walk(roll: Node, test: Node, loop: Node, is_inside: bool) -> Pick | None:
    gap, mine = linear(test.left) - linear(test.right), _term_of(roll)
    sign = gap.terms.get(mine, 0)
    rising = (each for each in test.find(Kind.NAME, Kind.MEMBER) if _moves(each, loop) == [1])
    running = next(rising, NOTHING)
    others = [n * sign for term, n in gap.terms.items() if term not in (mine, _term_of(running))]
    start = _initial(running, loop) if running else Fraction(0)
    # A total that each round starts afresh does not run.
    is_restarted = is_inside and None in map(change_by, writes(running or roll, loop))
    if sign not in (1, -1) or others != [-1] or start is None or is_restarted:
        return None
    is_strict = test.op in (("<", ">=") if sign == 1 else (">", "<="))
    cut = start - gap.constant * sign + linear(roll).constant + int(not is_strict)
    weight, items = test.right if test.left.contains(roll) else test.left, _iterated(loop)
    for write in writes(running or roll, loop)[:1]:
        weight = write.right.right if write.op == "=" else write.right
    are_weights = any(is_named(each, "weight") for each in (weight, weight.target, items))
    if (running or -1 in _moves(roll, loop)) and not draw_of(weight):
        last = (loop.statement.parent.items or [loop.statement])[-1]
        return Pick(
            test,
            cut,
            _written(weight, items),
            redraws=is_inside and bool(running),
            is_unscaled=bool(are_weights or integer_type(type_of(weight))) and not _divides(test),
            has_fallback=last is not loop.statement and last.kind is not Kind.JUMP,
        )
    if is_inside or running:
        return None
    if _are_running_totals(weight.target if weight.kind is Kind.INDEX else items, weight):
        return Pick(test, cut)
    is_single = is_named(weight if name_of(weight) else weight.target, "weight", "probability")
    is_single = is_single and not is_named(weight, "upper-end")  # `max_chance` is a running total
    stops = leaves(test.parent.body, or_loop=True) or loop.parent.name in spellings("finding")
    is_alone = is_single and stops and not any(loop.body.find(Kind.ASSIGN))
    return Pick(test, cut, accumulates=False) if is_alone else None


def _moves(variable: Node, loop: Node) -> list[Fraction]:
    """How many times over each of a loop's writes adds one unknown to a variable."""
    changes = filter(None, map(change_by, writes(variable, loop)))
    times = ([*each.terms.values()] * (not each.constant) for each in changes)
    return [each[0] if len(each) == 1 else Fraction(0) for each in times]


def _term_of(variable: Node) -> str:
    terms = list(linear(variable).terms)
    if is_counter(variable):
        terms = [term for term in terms if term.partition("@")[0] == label(variable)]
    return terms[0] if len(terms) == 1 else ""


def _initial(running: Node, loop: Node) -> Fraction | None:
    given = [each.source for each in all_bindings(running) if not loop.body.contains(each.source)]
    before = [each for each in given if each.start < loop.body.start and each.kind is Kind.ASSIGN]
    return next((fixed(b.right) if b.right else Fraction(0) for b in reversed(before)), None)


def _iterated(loop: Node) -> Node:
    collection = loop.right or loop.parent.receiver if is_repeating(loop) else NOTHING
    while collection.kind is Kind.CALL and collection.name in spellings("views") | {"items"}:
        collection = collection.argument(0) or collection.receiver
    return collection or next((each.collection for each in sweeps_of(loop)), NOTHING)


def _written(weight: Node, items: Node) -> tuple[Fraction, ...]:
    holder = weight.target if weight.kind is Kind.INDEX and not weight.right.string else NOTHING
    table = origin(holder or items).node
    rows = [item.right if item.kind is Kind.PAIR else item for item in table.items]
    if table.kind not in (Kind.DICT, Kind.LIST) or len(rows) < 2:
        return ()
    for given in (rows, [row.entry(name_of(weight)) for row in rows], origins(weight)):
        if len(given) == len(rows) and all(number(each) is not None for each in given):
            return tuple(fixed(each) or Fraction(0) for each in given)
    return ()


def _divides(test: Node) -> bool:
    """Whether the test divides, or the file divides by a sum or calls something that does."""
    return any(
        test.contains(each) or is_named(each.right, "total")
        if operator_of(each) == "/"
        else is_named(each, "normalised")
        for each in test.file.root.walk()
    )


def _search(use: Node) -> Pick | None:
    call = use.parent
    row = row_for(call, "total-searches") if use in call.items else None
    if row is None:
        return None
    first = call.items[0] if call.items[0] is not use else call.receiver
    totals = first.receiver or first.argument(0) if first.name in ("begin", "cbegin") else first
    is_adjusted = call.parent.op == "-" and call.parent.right.value == 1
    if is_adjusted or not _are_running_totals(totals, NOTHING):
        return None
    is_above = row["finds"] == "above" or call.entry("side").string == "right"
    if "inarysearch" in call.name.lower().replace("_", "") and _steps_past_a_hit(call):
        return None
    return Pick(call, Fraction(int(not is_above)))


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
    if "initial" in made.keywords or made.left.argument(0).value == 0 or made.name == "runningFold":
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
        is_subject = use in (call.receiver, call.argument(0))
        for added in call.items if is_subject and call.name in spellings("resizing") else ():
            if added.kind is Kind.CONST and added.value == 0:
                return False
            if (order := _added_after_growing(added, call)) is not None:
                return order
    return any(is_named(each, "running-total") for each in (totals, element, *made.find(Kind.CALL)))


def _added_after_growing(added: Node, call: Node) -> bool | None:
    block = call.statement.parent
    for each in block.find(Kind.ASSIGN):
        if label(each.left) == label(added.left or added) and change_by(each) is not None:
            return each.start < call.end
    return None
