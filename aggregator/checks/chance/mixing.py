"""Shuffles by coin tosses, by insertion, by a permutation or by the library."""

from collections.abc import Iterator

from algoscan.aggregator.checks.base import Assessment, breach, check, closed
from algoscan.aggregator.checks.chance.excuses import VETTED, excused
from algoscan.core.catalogue import Shape
from algoscan.core.model import Location
from algoscan.evidence.chance.amounts import amount, label, length
from algoscan.evidence.chance.draws import draw_of
from algoscan.evidence.chance.sources import draw_row
from algoscan.evidence.chance.swaps import exchanges
from algoscan.evidence.chance.sweeps import loop_around
from algoscan.evidence.flow import conditions
from algoscan.evidence.names import vocabulary
from algoscan.evidence.purpose import says
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import origin

SHUFFLING = vocabulary("mix permute randomise randomize scramble shuffle shuffled")
_INSERTING = vocabulary("add insert Insert")
_APPENDING = vocabulary("add Add addLast AddLast append push push_back")
_PREPENDING = vocabulary("addFirst AddFirst appendleft array_unshift prepend push_front unshift")


def site_of(loop: Node, fallback: Node) -> Node:
    whole = loop.parent if loop.kind is Kind.FUNCTION else loop
    return whole if whole.end_line - whole.line < Location.MAX_LINES - 1 else fallback


def by_coin(loop: Node) -> Iterator[Assessment]:
    """A shuffle that tosses a coin for each element: to exchange neighbours, or to pick an end."""
    is_named = says(loop.function.name, SHUFFLING) and not loop_around(loop)
    calls = [call for call in loop.body.find(Kind.CALL) if loop_around(call) is loop]
    grown = {
        label(call.receiver) for call in calls if call.name in _APPENDING and len(call.items) == 1
    }
    moves = [node for node, *_ in exchanges(loop) if is_named]
    moves += [c for c in calls if _prepends(c) and (is_named or label(c.receiver) in grown)]
    for move in moves[:1]:
        for test, _ in conditions(move):
            coin = draw_of(test) or draw_of(test.left) or draw_of(test.right)
            if coin and loop.contains(coin.source):
                message = "One coin toss for each element reaches only a few of the orders."
                yield breach(site_of(loop, move), message, test.fact(f"`{test.brief}` is the toss"))


def _prepends(call: Node) -> bool:
    is_at_front = call.name in _INSERTING and len(call.items) == 2 and call.items[0].value == 0
    return is_at_front or call.name in _PREPENDING


@check("library-shuffle", Kind.CALL)
def library_shuffle(call: Node, shape: Shape) -> Iterator[Assessment]:
    row = draw_row(call)
    if not row or row["makes"] != "shuffle":
        return
    indexed = [each.target for each in call.argument(1).find(Kind.INDEX)]
    if indexed and (amount(call.items[0]) - length(indexed[0])).value == -1:
        message = f"`{call.name}` takes the number of elements, so the last one never moves."
        yield excused(breach(call, message, call.items[0].fact("this is one short of the length")))
    else:
        yield closed(call, VETTED, f"The library's `{call.name}` is uniform.")


@check("insertion-loop", Kind.CALL)
def insertion_loop(call: Node, shape: Shape) -> Iterator[Assessment]:
    """Building a list by inserting at random: n elements have n + 1 gaps."""
    inserts = call.name in _INSERTING and len(call.items) == 2
    splices = call.name == "splice" and len(call.items) == 3 and call.items[1].value == 0
    draw = draw_of(call.items[0]) if (inserts or splices) and loop_around(call) else None
    if draw is None or not draw.known or draw.is_flawed or draw.low.value != 0:
        return
    fact = call.items[0].fact(f"the place is {draw.span}")
    spare = (draw.high - length(call.receiver)).value
    if spare == 0:
        yield closed(call, VETTED, "Each element can go into any gap.", fact)
    elif spare == -1:
        message = "Inserting at random shuffles only if the end is among the places, but it is not."
        yield excused(breach(call, message, fact, fix="Widen the draw to include the length."))


@check("permutation-swaps", Kind.EACH)
def permutation_swaps(loop: Node, shape: Shape) -> Iterator[Assessment]:
    """A permutation says where elements go. Used as a list of exchanges, it undoes itself."""
    made = origin(loop.right).node
    row = draw_row(made) if len(loop.left.items) == 2 else None
    names = {each.name for each in loop.left.items}
    for _, _, first, second in exchanges(loop) if row and row["makes"] == "shuffle" else ():
        if {first.name, second.name} == names:
            message = (
                f"`{made.brief}` is a uniform order, but exchanging along it is not: later "
                "exchanges move what earlier ones placed."
            )
            yield excused(breach(loop, message, made.fact("this is already a permutation")))
