"""Follows each library draw to its uses, and reports the first thing that is wrong on the way."""

from collections.abc import Iterator
from dataclasses import replace

from algoscan.aggregator.checks.base import (
    Assessment,
    Outcome,
    breach,
    check,
    closed,
    harmless,
    routed,
    unknown,
)
from algoscan.aggregator.checks.rd2.bounds import NARROW_IT, WIDE, against_bounds
from algoscan.aggregator.checks.rd2.gates import against_thresholds
from algoscan.aggregator.checks.rd2.indexes import against_collections, overrun
from algoscan.aggregator.checks.rd2.weights import against_weights
from algoscan.aggregator.precedents.s21_incidental import unless_incidental
from algoscan.aggregator.precedents.s22_demo_data import demo_data
from algoscan.core.catalogue import Shape
from algoscan.core.model import Basis, Edit, Fact
from algoscan.evidence.constants.arithmetic import fixed, linear, size_of
from algoscan.evidence.constants.linear import Linear
from algoscan.evidence.constants.numbers import bare, enclosing_expression
from algoscan.evidence.domains.chance.draws import draw_of
from algoscan.evidence.domains.chance.model import Draw, Fault, Flaw
from algoscan.evidence.domains.chance.orderings import orders_a_sort
from algoscan.evidence.domains.chance.placement import is_served, stake
from algoscan.evidence.domains.chance.sources import draw_row, is_named_random
from algoscan.evidence.domains.chance.swaps import is_partner
from algoscan.evidence.domains.chance.trails import Site, Trail, starts, trail_of
from algoscan.evidence.flow import Value, origin, origins
from algoscan.evidence.program.callers import references
from algoscan.evidence.program.calls import callees
from algoscan.evidence.program.library import row_for
from algoscan.evidence.signals import among, context, in_path
from algoscan.evidence.syntax import Kind, Node

MAX_SITES = 400  # that one library call gives rise to

_READERS = (against_weights, against_collections, against_thresholds, against_bounds)


@check("draw-range", Kind.CALL, Kind.NAME, Kind.MEMBER)
def draw_range(node: Node, shape: Shape) -> Iterator[Assessment]:
    if row := draw_row(node):
        yield from judged([] if row["makes"] in ("shuffle", "id") else starts(node))
    elif node.kind is Kind.CALL and is_named_random(node):
        draw = draw_of(node)
        # A generator that is passed in, or a helper with too many callers to be followed to here.
        is_first = draw and (draw.source is node or None in map(references, callees(node)))
        if is_first and draw and not draw.plain_flaw:
            yield from judged(starts(node))
        elif not (draw and draw.known) and [each.value for each in node.items[:-1]] in ([], [0]):
            yield from _presumed(node)


def _presumed(call: Node) -> Iterator[Assessment]:
    """A generator that cannot be read is taken to count from 0, when it rolls for a pick."""
    draw = Draw(call).between(Linear(), linear(call.argument(-1)) - 1)
    trail = trail_of(Value(call), draw)
    found = against_weights(trail) if call.items else None
    if found and found.outcome is Outcome.BREACH:
        yield replace(found, unproven_link=f"`{call.name}` is presumed to count from 0")


def judged(first: list[Site]) -> Iterator[Assessment]:
    sites = dict(first)
    pending, told = list(sites), set()
    for site in pending:
        trail = trail_of(site, sites[site])
        flaw = trail.draw.flaw and trail.draw.flaw.node
        partners = (use.node for use in trail.uses if use.frame is site.frame)
        if any(map(is_partner, partners)) or orders_a_sort(site.node) or flaw in told:
            continue  # a shuffle's, or one that has its alert
        if found := _assess(trail):
            yield _unless_made_up(found)
        is_told = found and found.outcome is Outcome.BREACH
        told |= {flaw} if flaw and is_told else set()
        is_wrong = trail.draw.plain_flaw or is_told
        for later, draw in trail.onward if trail.draw.known and not is_wrong else ():
            if later not in sites and len(sites) < MAX_SITES:
                sites[later] = draw
                pending.append(later)


def _unless_made_up(found: Assessment) -> Assessment:
    """No range matters in demo data, unless it is an index."""
    fact = demo_data(found.node) if found.outcome is Outcome.BREACH else None
    is_index = found.node.enclosing(Kind.INDEX, Kind.BLOCK).kind is Kind.INDEX
    if not fact or is_index or (fact.basis is Basis.HINT and not in_path(found.node, "demo")):
        return found
    return harmless(found.node, f"{found.message} The values are demo or seed data.", fact)


def _assess(trail: Trail) -> Assessment | None:
    site, draw = trail.site.node, trail.draw
    if draw.plain_flaw:
        beyond = against_bounds(trail) if draw.known else None
        is_beyond = beyond and beyond.outcome is Outcome.BREACH and beyond.fix == NARROW_IT
        noticed = overrun(trail) or _if_noticed(trail, draw.plain_flaw)
        return beyond if is_beyond and noticed.outcome is not Outcome.BREACH else noticed
    readings = [found for read in _READERS if draw.known and (found := read(trail))]
    found = min(readings, key=lambda each: each.outcome.value, default=None)
    if found and found.outcome is Outcome.BREACH:
        is_apart = not site.contains(draw.source) and draw.source.function is site.function
        return replace(found, facts=(_drawn(draw), *found.facts)) if is_apart else found
    if draw.flaw and draw.flaw.fault is Fault.NARROW and stake(site) and not trail.onward:
        return flawed(trail, draw.flaw)
    if draw.known and draw.whole and draw.count.value == 1:
        message = f"`{site.brief}` has one possible value, so nothing is left to chance."
        # Limits that are set alike, or a list of one, may be meant. So may one path of several.
        return (
            None
            if draw.operands or not site.contains(draw.source)
            else breach(site, message, _drawn(draw))
        )
    may_be_secret = not (draw.secure or trail.onward or _picks(trail))
    if may_be_secret and (fact := among(context(site), "secret")):
        message = "A secret comes from a generator whose next values can be predicted."
        return routed(site, "security", message, fact)
    return found or _plain(trail)


def _drawn(draw: Draw) -> Fact:
    return draw.source.fact(f"`{draw.source.brief}` draws the value")


def _picks(trail: Trail) -> bool:
    """An element, rather than a character to spell with."""
    return not all(map(_is_text, trail.indexed))


def _is_text(value: Value) -> bool:
    made = origins(value)
    sums = (each.at(each.node.left) for each in made if each.node.op == "+")
    return any(e.node.string is not None for e in made) or any(origin(e).node.string for e in sums)


def _plain(trail: Trail) -> Assessment | None:
    """No use asks for a range."""
    site, draw, row = trail.site.node, trail.draw, draw_row(trail.site.node)
    fact, maker = _drawn(draw), origin(draw.source.receiver).node
    is_pick = row is not None and row["makes"]
    is_confined = trail.tests or bare(site).op in ("%", "&")  # the code itself keeps it in range
    if not (draw.known or is_pick or is_confined) and trail.indexed:
        return unknown(site, f"The range of `{site.brief}` could not be worked out.", fact)
    if trail.onward or not (draw.known or is_pick):
        return None  # a step on the way to another site, or arithmetic on a random quantity
    is_short = draw.low.value == 0 and draw.count.sizes and draw.count.constant == -1
    if is_short or _hangs_on_lost_uses(trail):
        message = f"`{site.brief}` gives {draw.span}, and what it is for could not be read."
        lost_value = unknown(site, message, fact, gaps=trail.gaps)
        return unless_incidental(lost_value, is_number=True, is_slip=bool(draw.count.sizes))
    if draw.flaw:
        message = f"Nothing shows that anyone would notice that {draw.flaw.text}."
        return unless_incidental(harmless(site, message, fact), is_number=True)
    if site.function.contains(maker) and row_for(maker, "seedings"):
        return None  # the seeding is the site, and a sound range does not clear it
    if site.language == "java" and draw.whole and draw.source.name in ("nextDouble", "nextFloat"):
        return harmless(site, "Scaling a real draw is a detour: `nextInt(n)` is exact.", fact)
    reason = "is sound as it stands" if trail.gaps else "no use asks for another range"
    return closed(site, "§23", f"`{site.brief}` gives {draw.span}, and {reason}.", fact)


def _hangs_on_lost_uses(trail: Trail) -> bool:
    """Whether the range could be meant for an index or a roll that was not seen.

    Not so a library's pick, the n values below some n, or a quantity that fits no list nearby.
    """
    draw, causes = trail.draw, {gap.cause for gap in trail.gaps}
    if not (draw.known and draw.whole):
        return draw.is_unit and bool(causes - {"unresolved-call", "no-caller"})
    low, count = draw.low.value, draw.count
    if not causes or low not in (-1, 0, 1) or count.value == 2:
        return False
    is_cut_short = bool(causes & {"budget", "too-many-callers"})
    if count.terms:
        return bool(count.constant) or (low != 0 and bool(count.sizes or is_cut_short))
    picks = (
        each for each in trail.site.node.file.root.find(Kind.INDEX) if each.right.value is None
    )
    sizes = {size_of(each.target).value for each in picks} - {None, low == 0 and count.value}
    is_near = any(size and abs(size - count.constant) <= 1 for size in sizes)
    return is_near or count.value == 101 or (is_cut_short and count.constant <= WIDE)


def _if_noticed(trail: Trail, flaw: Flaw) -> Assessment:
    """Unevenness shows in a choice among things, and not in a quantity or a made-up text."""
    site, found = trail.site.node, flawed(trail, flaw)
    if flaw.fault is Fault.BROKEN or stake(site) or among(context(site), "die"):
        return found
    later = [trail, *(trail_of(*each) for each in trail.onward)]
    is_rounded = flaw.node.op != "%"
    is_result = trail.draw.known and site.statement.kind is Kind.RETURN and not trail.indexed
    is_result = is_result and not callees(enclosing_expression(site))
    # A function that rounds whatever it is given, as a formatter does, makes no draw.
    is_result = is_result and origin(flaw.node.argument(0)).node.kind is not Kind.PARAMETER
    is_result |= not (is_rounded or trail.indexed or trail.onward) and is_served(site)
    is_gate = any(op == "==" or fixed(limit) is not None for t in later for op, limit in t.tests)
    if is_result or is_gate or any(_picks(t) or (is_rounded and t.indexed) for t in later):
        return found
    if found.outcome is Outcome.BREACH and _hangs_on_lost_uses(trail):
        return unknown(site, f"{found.message} What it is for was not read.", gaps=trail.gaps)
    slight = harmless(site, f"Nothing is chosen by it, though {flaw.text}.", _drawn(trail.draw))
    return unless_incidental(slight, is_number=True)


def flawed(trail: Trail, flaw: Flaw) -> Assessment:
    message = f"A draw should give each intended value the same chance, but {flaw.text}."
    found = breach(trail.site.node, message, _drawn(trail.draw), fix=flaw.fix, edits=_edits(flaw))
    found = replace(found, unproven_link=flaw.doubt)
    is_broken = flaw.fault is Fault.BROKEN
    return found if is_broken else unless_incidental(found, is_number=not _picks(trail))


def _edits(flaw: Flaw) -> list[Edit]:
    """`(int) draw * n` was meant as `(int) (draw * n)`."""
    cast, outer = flaw.node, flaw.node.parent
    is_prefix = cast.kind is Kind.CAST and cast.text.startswith("(") and cast is outer.left
    scaled = cast.file.source[cast.target.start : outer.end].decode(errors="replace")
    if flaw.fault is not Fault.BROKEN or not is_prefix or outer.op != "*":
        return []
    edit = Edit(cast.file.location(cast.target.start, outer.end), f"({scaled})")
    return [edit] if scaled.count("(") == scaled.count(")") else []
