"""Shuffles that are written as a loop of exchanges."""

from collections.abc import Iterator
from dataclasses import dataclass

from algoscan.aggregator.checks.base import Assessment, breach, check, closed, unknown
from algoscan.aggregator.checks.chance.excuses import VETTED, about_list, excused
from algoscan.aggregator.checks.chance.mixing import SHUFFLING, by_coin, site_of
from algoscan.core.catalogue import Shape
from algoscan.core.model import Fact
from algoscan.evidence import arithmetic
from algoscan.evidence.arithmetic import Linear
from algoscan.evidence.chance.amounts import amount, fixed, label, length, writes
from algoscan.evidence.chance.draws import draw_of
from algoscan.evidence.chance.model import Draw, show
from algoscan.evidence.chance.relevance import remarks, stated
from algoscan.evidence.chance.swaps import Swap, partner_draw, swap_in
from algoscan.evidence.chance.sweeps import Sweep, is_repeating, sweeps_of
from algoscan.evidence.flow import conditions
from algoscan.evidence.names import vocabulary
from algoscan.evidence.purpose import says
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import origin

_PINNING = vocabulary("except fixed keep keeping leave leaving pinned skip stay")
_RESIZING = vocabulary("add Add append pop pop_back push push_back remove RemoveAt shift splice")
_NOT_UNIFORM = "A uniform shuffle lets each position exchange with itself or one side of it"


@dataclass(frozen=True)
class Pass:
    """One loop's exchanges, with every amount in terms of its counter."""

    site: Node
    swap: Swap
    sweep: Sweep
    place: Linear
    low: Linear
    high: Linear
    fact: Fact

    @property
    def last_index(self) -> Linear:
        return length(self.swap.collection) - 1

    @property
    def reach(self) -> tuple[Linear | None, Linear | None]:
        """The lowest and the highest position that the loop visits."""
        first, last = (
            self.sweep.at(self.place, end) for end in (self.sweep.first, self.sweep.last)
        )
        return (first, last) if self.rises else (last, first)

    @property
    def rises(self) -> bool:
        return self.place.terms[self.sweep.counter] * self.sweep.step > 0


@check("swap-loop", Kind.LOOP, Kind.EACH, Kind.FUNCTION)
def swap_loop(loop: Node, shape: Shape) -> Iterator[Assessment]:
    swap = swap_in(loop) if is_repeating(loop) else None
    draw = partner_draw(swap.partner) if swap else None
    if swap is None and is_repeating(loop):
        yield from map(excused, by_coin(loop))
    if swap is None or draw is None or _is_conditional(swap, loop):
        return
    site = site_of(loop, swap.node)
    fact = swap.partner.fact(f"the partner `{swap.partner.brief}` is {draw.span}")
    if draw_of(swap.place):
        yield from map(excused, _two_partners(site, loop, swap, fact))
    elif found := _pass_of(site, loop, swap, draw, fact):
        yield about_list(excused(_judge(found, loop, draw)), swap.collection)


def _is_conditional(swap: Swap, loop: Node) -> bool:
    """An exchange that only sometimes happens is a mutation or a search, not a shuffle."""
    indexes = {label(swap.place), label(swap.partner)}
    return any(
        loop.body.contains(test) and _compared(test) != indexes for test, _ in conditions(swap.node)
    )


def _compared(test: Node) -> set[str]:
    return {
        label(side.left if side.kind is Kind.ASSIGN else side) for side in (test.left, test.right)
    }


def _redraws_itself(swap: Swap, loop: Node) -> bool:
    """Whether the partner is drawn again until it differs from the position."""
    tests = (inner.test for inner in loop.body.find(Kind.LOOP))
    return any(
        t.op == "==" and _compared(t) == {label(swap.place), label(swap.partner)} for t in tests
    )


def _two_partners(site: Node, loop: Node, swap: Swap, fact: Fact) -> Iterator[Assessment]:
    if says(loop.function.name, SHUFFLING) or _runs_once_for_each(loop, swap):
        message = (
            "Exchanging two random elements a fixed number of times is no uniform shuffle: "
            "too many elements are never picked, and stay where they were."
        )
        yield breach(site, message, fact)


def _runs_once_for_each(loop: Node, swap: Swap) -> bool:
    size = length(swap.collection).terms.keys()
    ends = [end for sweep in sweeps_of(loop) for end in (sweep.first, sweep.last) if end]
    return len(loop.body.items) < 7 and any(size & end.terms.keys() for end in ends)


def _pass_of(site: Node, loop: Node, swap: Swap, draw: Draw, fact: Fact) -> Pass | None:
    sweeps, place = sweeps_of(loop), amount(swap.place)
    for sweep in sweeps:
        if sweep.element and label(swap.place) == sweep.element:
            place = arithmetic.unknown(sweep.counter)
    for sweep in sweeps:
        place_, low, high = (_in_terms_of(sweep, sweeps, e) for e in (place, draw.low, draw.high))
        if place_.terms.get(sweep.counter) in (1, -1):
            return Pass(site, swap, sweep, place_, low, high, fact)
    return None


def _in_terms_of(main: Sweep, sweeps: list[Sweep], expression: Linear) -> Linear:
    for other in sweeps:
        if other is not main and other.first is not None and main.first is not None:
            moved = (arithmetic.unknown(main.counter) - main.first) * (main.step * other.step)
            expression = other.at(expression, other.first + moved) or expression
    return expression


def _judge(found: Pass, loop: Node, draw: Draw) -> Assessment:
    site, fact = found.site, found.fact
    if draw.flaw and draw.is_flawed and loop.contains(draw.flaw.node):
        message = f"A uniform shuffle needs an even draw, but {draw.flaw.text}."
        return breach(site, message, fact, unproven_link=draw.flaw.doubt)
    if not draw.known and _has_steady_bounds(found, loop, draw.source):
        message = (
            f"{_NOT_UNIFORM}, but `{draw.source.brief}` has the same bounds for every position."
        )
        return breach(site, message, fact)
    if not draw.known or not draw.whole or _varies_otherwise(found, loop):
        return unknown(site, "The range of this shuffle's draw could not be worked out.", fact)
    below, above = (found.high - found.place).value, (found.low - found.place).value
    moves = [found.sweep.counter in end.terms for end in (found.low, found.high)]
    if not any(moves):
        return breach(
            site,
            f"{_NOT_UNIFORM}, but here every position draws from the same range, {draw.span}. "
            "The possible runs do not divide evenly among the orders, so some come more often.",
            fact,
        )
    if (
        (below == -1 and not moves[0])
        or (above == 1 and not moves[1])
        or _redraws_itself(found.swap, loop)
    ):
        return _cyclic(found)
    if below == 0 and not moves[0]:
        return _ends(found, _missed_from_below(found))
    if above == 0 and not moves[1]:
        return _ends(found, _missed_from_above(found))
    if (below == 1 and not moves[0]) or (above == -1 and not moves[1]):
        return breach(site, f"{_NOT_UNIFORM}, but this draw reaches one place past it.", fact)
    if not moves[0] and found.low.value == 0 and found.rises and _shrinks(found):
        message = f"{_NOT_UNIFORM}, but this draw starts at 0 rather than at the position."
        return breach(site, message, fact)
    return unknown(site, "The draw's range could not be related to the position.", fact)


def _has_steady_bounds(found: Pass, loop: Node, call: Node) -> bool:
    """Whichever ends the function includes, bounds made of the length alone span the whole list."""
    if origin(found.swap.partner).node is not call or not loop.contains(call):
        return False
    terms = {term for bound in call.items for term in amount(bound).terms}
    resizes = any(each.name in _RESIZING for each in loop.body.find(Kind.CALL))
    return bool(terms) and terms == found.last_index.terms.keys() and not resizes


def _shrinks(found: Pass) -> bool:
    return (found.high + found.place - found.last_index).value in (0, -1)


def _varies_otherwise(found: Pass, loop: Node) -> bool:
    """Whether the range rests on something besides the counter that the loop changes."""
    changing = {found.sweep.counter}
    for node in loop.body.walk():
        if node.kind is Kind.ASSIGN and node.left.kind is Kind.NAME and writes(node.left, loop):
            changing.add(node.left.name)
        elif node.kind is Kind.CALL and node.name in _RESIZING and node.receiver:
            changing.add(node.receiver.name)
    terms = {*found.low.terms, *found.high.terms} - {found.sweep.counter}
    spaced = (term.translate({ord(mark): " " for mark in "()[]+-*/.,$<>%@"}) for term in terms)
    return any(changing & set(term.split()) for term in spaced)


def _cyclic(found: Pass) -> Assessment:
    if intent := stated(found.site, "deliberate-cycle"):
        return closed(found.site, "deliberate-cycle", "The loop is meant to make a cycle.", intent)
    return breach(
        found.site,
        f"{_NOT_UNIFORM}, but this draw leaves out the position `{found.swap.place.brief}` itself. "
        "No element can stay where it is, and only cyclic orders occur (Sattolo's algorithm).",
        found.fact,
        fix="Widen the draw by one, so that a position can be its own partner.",
    )


def _gap(a: Linear | None, b: Linear) -> int | None:
    difference = None if a is None else (a - b).value
    return None if difference is None else int(difference)


def _missed_from_below(found: Pass) -> str:
    """Partners come from `low` up to the position."""
    lowest, highest = found.reach
    if (_gap(highest, found.last_index) or 0) < 0:
        return "the loop never visits the last position, so that element never moves"
    if _gap(highest, found.last_index) == 1:
        return "the loop visits one position past the end"
    if _gap(lowest, found.low) == 2:
        return "the loop leaves out the exchange of the first two positions"
    if found.low.value == 1 and _gap(highest, found.last_index) == 0:
        return "the draw starts at 1, so the first element never moves"
    return ""


def _missed_from_above(found: Pass) -> str:
    """Partners come from the position up to `high`."""
    lowest, highest = found.reach
    overshoot = _gap(found.high, found.last_index)
    if overshoot == -1:
        return f"the draw stops at {show(found.high)}, so the last element never moves"
    if overshoot == 1:
        return f"the draw reaches {show(found.high)}, one past the end"
    if (_gap(highest, found.high) or 0) <= -2 and found.high.value is None:
        return "the loop leaves out the exchange of the last two positions"
    if overshoot == 0 and (_gap(lowest, Linear()) or 0) > 0:
        return "the loop never visits the first position, so that element never moves"
    return ""


def _ends(found: Pass, missed: str) -> Assessment:
    site = found.site
    if not missed:
        message = "Each position draws its partner from itself and one side: Fisher-Yates."
        return closed(site, VETTED, message, found.fact)
    if "never moves" in missed and _pins_an_end(found):
        return unknown(site, f"Here {missed}, which seems to be meant.", found.fact)
    return breach(site, f"A uniform shuffle mixes every position, but {missed}.", found.fact)


def _pins_an_end(found: Pass) -> bool:
    site, collection = found.site, label(found.swap.collection)
    if (
        found.high.terms.keys().isdisjoint([found.sweep.counter])
        and (_gap(found.reach[0], Linear()) or 0) > 1
    ):
        return True  # a longer fixed prefix is no slip
    is_singled_out = any(
        label(each.target) == collection
        and not site.contains(each)
        and each.start < site.start
        and fixed(each.right) == 0
        for each in site.function.find(Kind.INDEX)
    )
    return is_singled_out or says(f"{site.function.name} {remarks(site)}", _PINNING)
