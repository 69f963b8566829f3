"""A draw against the limits that the code names, and against well-known ranges."""

import re

from algoscan.aggregator.checks.base import Assessment, breach
from algoscan.aggregator.checks.chance.excuses import excused
from algoscan.aggregator.checks.chance.gates import comparisons
from algoscan.aggregator.checks.chance.indexes import indexed_by
from algoscan.evidence.arithmetic import Linear
from algoscan.evidence.callers import argument_for, callers
from algoscan.evidence.chance.amounts import amount, is_type_limit, operands
from algoscan.evidence.chance.model import Draw
from algoscan.evidence.chance.numbers import enclosing_expression
from algoscan.evidence.chance.relevance import Use, remarks, stake
from algoscan.evidence.chance.trails import Trail
from algoscan.evidence.names import length_of, name_of, vocabulary, words
from algoscan.evidence.purpose import context, says
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value, arguments, origin

WIDE = 1000  # among more values than this, a missing one goes unnoticed

TOPS = vocabulary("hi high highest largest last max maximum")
_SURE_TOPS = vocabulary("face highest inclusive largest last side")
BOTTOMS = vocabulary("first lo low lowest min minimum smallest")
_COUNTS = vocabulary("count sold total")
_OPEN_END = vocabulary("below excl exclusive limit until")
_SAID_OPEN = re.compile(r"(?i)exclusive|exclud|not includ|half.open|\[\w+, ?\w+\)|less than|< ?max")
_SAID_CLOSED = re.compile(r"(?i)\binclusive\b|\bboth\b|\[\w+, ?\w+\]")
_CODES = vocabulary("code digit otp pin")
_CODE_STARTS = tuple(10**digits for digits in range(3, 10))
_AS_CHARACTER = re.compile(r"\(char\)|<char>|as char\b|\b(?:chr|toChar|fromCharCode|rune|byte)\b")
_DICE = vocabulary("dice die")
# What a name promises: the lowest and the highest value.
_DOMAINS = (  # the commonest die first, as 1 to 5 fits both a d6 and a d4
    *((_DICE, 1, faces) for faces in (6, 20, 12, 10, 8, 4)),
    (vocabulary("month"), 1, 12),
    (vocabulary("digit"), 0, 9),
    (vocabulary("letter"), ord("a"), ord("z")),
    (vocabulary("letter"), ord("A"), ord("Z")),
)


def against_bounds(trail: Trail) -> Assessment | None:
    site, draw = trail.site.node, trail.draw
    if any(indexed_by(use) for use in trail.uses) and not _named(trail, BOTTOMS):
        return None
    is_final = draw.whole and (not trail.onward or site.parent.kind is Kind.RETURN)
    if is_final and (found := _digits(site, draw)):
        return excused(found, use=Use.CHOICE)
    if is_final and (found := _letters(trail)):
        return excused(found, use=Use.CODE)
    found = _named_top(trail) or (_domain(trail) if is_final else None)
    return found and excused(found, use=Use.NUMBER)


def _named(trail: Trail, wanted: frozenset[str]) -> list[Value]:
    """The operands so named where the site is written, not inside the helpers that it calls."""
    return [
        each
        for each in trail.draw.operands
        if each.frame == trail.site.frame
        and says(name_of(each.node), wanted)
        and not (each.node.kind is Kind.CALL and len(each.node.items) > 1)
    ]


def _named_top(trail: Trail) -> Assessment | None:
    site, draw = trail.site.node, trail.draw
    is_raffle = draw.low.value == 1 and stake(site) is not None
    for top in _named(trail, TOPS | _SURE_TOPS | (_COUNTS if is_raffle else frozenset())):
        name, excess = name_of(top.node), draw.high - amount(top)
        if is_type_limit(top.node):
            continue
        bottoms = [each for each in _bottoms_for(trail, name) if amount(each) == draw.low]
        fact = top.node.fact(f"`{top.node.brief}` names the highest value")
        gives = f"`{site.brief}` gives {draw.span}"
        if says(name, _OPEN_END):
            if draw.whole and excess.value == 0:
                message = f"`{name}` is meant to be left out, but {gives}."
                return breach(site, message, fact)
        elif bottoms and _overshoots(draw, excess):
            message = f"`{name}` is meant as the highest value, but {gives}, which goes past it."
            return breach(site, message, fact, fix="Scale by the width of the range.")
        elif draw.whole and excess.value == -1 and _is_included(trail, top, bool(bottoms)):
            message = f"`{name}` is meant as the highest value, but {gives}, so it is never drawn."
            passed = [
                each.node.fact(f"a caller passes `{each.node.brief}`")
                for each in arguments(origin(top))
            ]
            return breach(
                site,
                message,
                *passed[:1],
                fact,
                fix="Widen the draw by one, to include that value.",
            )
    return None


def _bottoms_for(trail: Trail, top: str) -> list[Value]:
    """`maxBonus` goes with `minBonus`, whatever other minimum is added to the draw."""
    bottoms = _named(trail, BOTTOMS)
    subject = set(words(top)) - TOPS
    return [b for b in bottoms if set(words(name_of(b.node))) - BOTTOMS == subject] or bottoms


def _overshoots(draw: Draw, beyond: Linear) -> bool:
    """By one, or by the lowest value, which was added without being taken off the width."""
    excess = beyond.value
    if excess is None:
        return beyond.terms == draw.low.terms
    low = draw.low.value
    by_low = low is not None and low > 1 and excess in (low, low - 1)
    return by_low or (draw.whole and excess == 1 and (draw.count.value or 0) <= WIDE)


def _is_included(trail: Trail, top: Value, has_bottom: bool) -> bool:
    site, draw, name = trail.site.node, trail.draw, name_of(top.node)
    if says(name, vocabulary("inclusive")):
        return True
    said = remarks(site)
    sums = [each.node.parent for each in draw.operands if name_of(each.node) == name]
    if any(each.op == "-" and each.right.value == 1 for each in sums):
        return False  # left out in so many words
    if _SAID_OPEN.search(said) or says(site.function.name, _OPEN_END):
        return False
    if any(length_of(each.node) for each in operands(top)) and not says(name, _SURE_TOPS):
        return False
    is_promised = bool(_SAID_CLOSED.search(said)) or says(site.function.name, _SURE_TOPS)
    if (draw.count.value or 0) > WIDE and not (is_promised or stake(site)):
        return False
    if not has_bottom and draw.low.value != 1:
        return says(name, _SURE_TOPS - {"face", "side"}) and not trail.onward
    parameter = origin(top).node
    is_forwarded = (
        parameter.kind is Kind.PARAMETER and site is draw.source and name in ("hi", "high")
    )
    if is_forwarded and not is_promised and callers(parameter.parent):
        return False  # the helper inherits the library's convention, and its calls are judged
    return is_promised or not _is_given_a_size(parameter)


def _is_given_a_size(parameter: Node) -> bool:
    """Callers that pass a length, or add one, know that the helper leaves its top out."""
    if parameter.kind is not Kind.PARAMETER:
        return False
    for call in callers(parameter.parent):
        passed = amount(argument_for(call, parameter))
        is_size = any(term.startswith("len(") for term in passed.terms) and not passed.constant
        if is_size or argument_for(call, parameter).op == "+":
            return True
    return False


def _digits(site: Node, draw: Draw) -> Assessment | None:
    """A code of n digits starts at a power of ten, and has nine times as many values."""
    low, count = draw.low.value, draw.count.value
    if low is None or low not in _CODE_STARTS or count not in (10 * low - 1, 10 * low):
        return None
    for name, place in context(site):
        if says(name, _CODES):
            message = (
                f"`{name}` is meant to have {len(str(low))} digits, but `{site.brief}` gives "
                f"{draw.span}, so one value in ten has a digit more."
            )
            fact = place.fact(f"the value serves `{name}`")
            return breach(site, message, fact, fix="Scale by the width of the range.")
    return None


def _letters(trail: Trail) -> Assessment | None:
    """A range of character codes that stops one short of the end of an alphabet."""
    site, draw = trail.site.node, trail.draw
    for first, last in ("az", "AZ", "09"):
        if draw.spans(ord(first), ord(last) - 1):
            for use in trail.uses:
                if _AS_CHARACTER.search(enclosing_expression(use.node).brief):
                    message = f"`{site.brief}` stops one short of `{last}`, which is never drawn."
                    return breach(site, message, use.node.fact("the value is used as a character"))
    return None


def _domain(trail: Trail) -> Assessment | None:
    site, draw = trail.site.node, trail.draw
    is_kept_as_is = not trail.onward and not any(any(comparisons(use)) for use in trail.uses)
    for wanted, low, high in _DOMAINS:
        is_off = draw.spans(low, high + 1) or (draw.spans(0, high) and high == 6)
        is_off = is_off or (high == 6 and is_kept_as_is and draw.spans(0, 5))
        if draw.spans(low, high - 1) or (wanted is _DICE and is_off):
            for name, place in context(site):
                if wanted & set(words(name)):
                    message = (
                        f"`{name}` runs from {low} to {high}, but `{site.brief}` gives {draw.span}."
                    )
                    return breach(site, message, place.fact(f"the value serves `{name}`"))
    return None
