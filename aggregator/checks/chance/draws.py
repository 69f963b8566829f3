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
from algoscan.aggregator.checks.chance.bounds import against_bounds
from algoscan.aggregator.checks.chance.excuses import VETTED, excused
from algoscan.aggregator.checks.chance.gates import against_thresholds
from algoscan.aggregator.checks.chance.indexes import against_collection, indexed_by
from algoscan.aggregator.checks.chance.weights import against_weights
from algoscan.core.catalogue import Shape
from algoscan.core.model import Edit, Fact
from algoscan.evidence.callers import callers, references
from algoscan.evidence.calls import callees
from algoscan.evidence.chance.draws import draw_of
from algoscan.evidence.chance.model import Fault, Flaw
from algoscan.evidence.chance.numbers import operation_of
from algoscan.evidence.chance.orderings import orders_a_sort
from algoscan.evidence.chance.relevance import Use, secret, stake
from algoscan.evidence.chance.sources import draw_row, is_named_random, is_own_generator, source_of
from algoscan.evidence.chance.swaps import is_partner
from algoscan.evidence.chance.trails import Trail, starts, trail_of, widest
from algoscan.evidence.library import row_for
from algoscan.evidence.names import vocabulary
from algoscan.evidence.purpose import says
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value, origin

MAX_TRAILS = 400  # followed from one library call

_READERS = (against_weights, against_collection, against_thresholds, against_bounds)
_ALPHABETS = vocabulary("alphabet char character charset digit hex letter possible symbol")


@check("draw-range", Kind.CALL, Kind.NAME, Kind.MEMBER)
def draw_range(node: Node, shape: Shape) -> Iterator[Assessment]:
    row = draw_row(node)
    if row and row["makes"] not in ("shuffle", "id"):
        yield from _follow(starts(node))
    elif not row and _is_out_of_reach(node):
        yield from _follow([widest(Value(node))])


def _is_out_of_reach(call: Node) -> bool:
    """A call of a sound helper that has too many callers for its own draw to be followed here."""
    if call.kind is not Kind.CALL or not call.items or not is_named_random(call):
        return False
    if not any(references(function) is None for function in callees(call)):
        return False
    draw = draw_of(call)
    return draw is not None and draw.known and not draw.is_flawed


@check("own-generator", Kind.FUNCTION)
def own_generator(function: Node, shape: Shape) -> Iterator[Assessment]:
    if function.name and len(function.items) < 2 and is_own_generator(function):
        calls = [Value(call) for call in callers(function) if not call.items]
        yield from _follow([widest(call) for call in calls if source_of(call)])


def _follow(pending: list[Value]) -> Iterator[Assessment]:
    for site in pending:
        trail = trail_of(site)
        if trail is None or _belongs_to_a_shuffle(trail):
            continue
        found = _assess(trail)
        if found:
            yield found
        if not found or not (found.outcome is Outcome.BREACH or trail.draw.is_flawed):
            fresh = [each for each in trail.onward if each not in pending]
            pending += fresh[: MAX_TRAILS - len(pending)]


def _belongs_to_a_shuffle(trail: Trail) -> bool:
    site = trail.site.node
    partners = (use.node for use in trail.uses if use.frame is trail.site.frame)
    return any(map(is_partner, partners)) or orders_a_sort(site)


def _assess(trail: Trail) -> Assessment | None:
    site, draw = trail.site.node, trail.draw
    if draw.flaw and draw.is_flawed:
        return _flawed(trail, draw.flaw)
    readings = [found for read in _READERS if draw.known and (found := read(trail))]
    wrong = next((found for found in readings if found.outcome is Outcome.BREACH), None)
    if wrong:
        row = draw_row(draw.source)
        is_apart = (
            row is not None
            and row["makes"] == "distribution"
            and draw.source.function is site.function
        )
        return replace(wrong, facts=(_drawn(trail), *wrong.facts)) if is_apart else wrong
    if draw.flaw and draw.flaw.fault is Fault.NARROW and stake(site) and not trail.onward:
        return _flawed(trail, draw.flaw)
    if draw.known and draw.whole and draw.count.value == 1:
        if draw.operands:
            return None  # limits that are set alike, or a list of one, may be meant
        message = f"`{site.brief}` has one possible value, so nothing is left to chance."
        return excused(breach(site, message, _drawn(trail)), fails=True)
    picks = any(each and not _is_alphabet(each) for each in map(indexed_by, trail.uses))
    if not (draw.secure or trail.onward or picks) and (fact := secret(site)):
        message = "A secret comes from a generator whose next values can be predicted."
        return routed(site, "security", message, fact)
    if readings:
        return readings[0]
    return None if trail.onward else _plain(trail)


def _drawn(trail: Trail) -> Fact:
    source = trail.draw.source
    return source.fact(f"`{source.brief}` draws the value")


def _plain(trail: Trail) -> Assessment | None:
    site, draw = trail.site.node, trail.draw
    if draw.flaw:
        message = f"{_sentence(draw.flaw.text)} Nothing near it shows that anyone would notice."
        return excused(harmless(site, message, _drawn(trail)), use=Use.NUMBER)
    maker = origin(draw.source.receiver).node
    if site.function.contains(maker) and row_for(maker, "seedings"):
        return None  # the seeding is the site, and a sound range does not clear it
    if site.language == "java" and draw.whole and draw.source.name in ("nextDouble", "nextFloat"):
        message = "Scaling a real draw is a detour: `nextInt(n)` is exact, and cheaper."
        return harmless(site, message, _drawn(trail))
    row = draw_row(site)
    if draw.known or (row and row["makes"]):
        message = f"`{site.brief}` gives {draw.span}, and nothing near it asks for another range."
        return closed(site, VETTED, message, _drawn(trail))
    if not any(map(indexed_by, trail.uses)):
        return None  # arithmetic on a random quantity, of which no range is asked
    message = f"The range of `{site.brief}` could not be worked out."
    return excused(unknown(site, message, _drawn(trail)), use=Use.NUMBER)


def _sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def _flawed(trail: Trail, flaw: Flaw) -> Assessment:
    site, draw = trail.site.node, trail.draw
    found = breach(
        site,
        f"A draw should give each intended value the same chance, but {flaw.text}.",
        _drawn(trail),
        fix=flaw.fix,
        unproven_link=flaw.doubt,
        edits=_edits(flaw),
    )
    picks = [indexed_by(use) for use in trail.uses]
    picks_an_element = any(each and not _is_alphabet(each) for each in picks)
    return excused(
        found,
        fails=flaw.fault is Fault.CONSTANT or (flaw.fault is Fault.NEGATIVE and any(picks)),
        use=Use.PICK if picks_an_element else Use.CODE if draw.secure else Use.NUMBER,
    )


def _is_alphabet(collection: Value) -> bool:
    made = origin(collection).node
    return says(collection.node.name, _ALPHABETS) or made.string is not None


def _edits(flaw: Flaw) -> list[Edit]:
    """`(int) draw * n` was meant as `(int) (draw * n)`."""
    cast, outer = flaw.node, flaw.node.parent
    is_prefix = cast.kind is Kind.CAST and cast.text.startswith("(") and operation_of(cast)
    if flaw.fault is not Fault.CONSTANT or not is_prefix or outer.op != "*" or cast is outer.right:
        return []
    source = cast.file.source
    scaled = source[cast.target.start : outer.end].decode(errors="replace")
    if scaled.count("(") != scaled.count(")"):
        return []
    return [Edit(cast.file.location(cast.target.start, outer.end), f"({scaled})")]
