"""Weighted picks: does each item get exactly as many outcomes as its weight?"""

from collections.abc import Iterator
from fractions import Fraction

from algoscan.aggregator.checks.base import Assessment, breach, check, closed, unknown
from algoscan.aggregator.checks.chance.excuses import VETTED, excused
from algoscan.core.catalogue import Shape
from algoscan.evidence.chance.model import Draw, show
from algoscan.evidence.chance.sources import draw_row
from algoscan.evidence.chance.trails import Trail
from algoscan.evidence.chance.weights import (
    Walk,
    is_accumulated,
    is_normalised,
    total_weight,
    walk_of,
)
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import origin

_FIX = "Draw from 0 up to the total weight, and take the first running total above the roll."


def against_weights(trail: Trail) -> Assessment | None:
    walk = walk_of(trail) if trail.draw.low.value is not None else None  # a shifted roll is tuned
    if walk is None:
        return _against_total(trail)
    site, draw = trail.site.node, trail.draw
    fact = walk.test.fact(f"`{walk.test.brief}` picks the item")
    effect = _structure(walk) or _shares(draw, walk) or _total(draw, walk)
    doubt = ""
    if not effect and draw.spans(0, 1) and not draw.whole and walk.total is None:
        if not walk.are_weights or is_normalised(walk):
            return unknown(site, "Whether the weights add up to 1 could not be read.", fact)
        effect = "nothing scales it to the sum of the weights, which need not be 1"
        doubt = "the weights may always add up to 1"
    if not effect:
        return closed(site, VETTED, "Each item gets as many outcomes as its weight.", fact)
    message = (
        "A weighted pick must give each item a share equal to its weight. "
        f"`{site.brief}` gives {draw.span}, and {effect}."
    )
    return excused(breach(site, message, fact, fix=_FIX, unproven_link=doubt))


def _against_total(trail: Trail) -> Assessment | None:
    """However the item is then found, the outcomes must number the total weight."""
    site, draw = trail.site.node, trail.draw
    total = total_weight(draw) if draw.whole and not trail.onward else None
    if not total or draw.low.value not in (0, 1) or draw.count.constant not in (1, -1):
        return None
    message = (
        f"A weighted pick needs exactly `{total.brief}` outcomes, but `{site.brief}` gives "
        f"{draw.span}, which is one {'more' if draw.count.constant > 0 else 'fewer'}."
    )
    return excused(breach(site, message, total.fact("this is the total weight"), fix=_FIX))


@check("running-weights", Kind.CALL)
def running_weights(call: Node, shape: Shape) -> Iterator[Assessment]:
    if call.name != "choices" or not draw_row(call):
        return
    plain, running = call.argument(1, "weights"), call.entry("cum_weights")
    if plain and is_accumulated(plain):
        given, effect = plain, "adds them up a second time, which favours the last items"
    elif running and is_accumulated(running) is False:
        given, effect = running, "takes plain weights for running totals"
    else:
        return
    message = (
        "Each item needs a share equal to its weight, but `choices` is given "
        f"`{given.brief}` and {effect}."
    )
    fact = origin(given).node.fact("the weights are made here")
    fix = "Pass plain weights as `weights`, and running totals as `cum_weights`."
    yield excused(breach(call, message, fact, fix=fix))


def _structure(walk: Walk) -> str:
    if walk.redraws and not walk.accumulates:
        return "is drawn again for every item, so a later item wins only when all before it lose"
    if walk.redraws:
        return "is drawn again for every item, though it is compared with a running total"
    if not walk.accumulates:
        return "is compared with each weight alone rather than with their running total"
    return ""


def _shares(draw: Draw, walk: Walk) -> str:
    if not draw.whole or draw.low.value is None:
        return ""
    surplus = walk.cut - draw.low.value
    if surplus == 1:
        return f"`{walk.test.brief}` gives the first item one outcome too many, even at weight 0"
    return f"`{walk.test.brief}` gives the first item one outcome too few" if surplus == -1 else ""


def _total(draw: Draw, walk: Walk) -> str:
    count = draw.count
    if count.value is not None and walk.total is not None:
        is_equal = abs(count.value - walk.total) <= Fraction(1, 50) * int(not draw.whole)
        may_miss = walk.total < count.value and not (draw.whole and count.value - walk.total == 1)
        if is_equal or (may_miss and walk.has_fallback):
            return ""
        return f"the weights add up to {float(walk.total):g}, not {show(count)}"
    if list(count.terms.values()) != [1]:
        return "that is 101 outcomes for shares of 100" if count.value == 101 else ""
    if next(iter(count.terms)).startswith("len("):
        return "that is the number of items, not the sum of their weights"
    if draw.whole and count.constant:
        return (
            f"that is one outcome {'more' if count.constant > 0 else 'fewer'} than the total weight"
        )
    return ""
