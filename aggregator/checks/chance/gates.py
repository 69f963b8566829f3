"""A draw that is compared with a threshold: does it pass as often as the threshold says?"""

from collections.abc import Iterator
from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, breach
from algoscan.aggregator.checks.chance.excuses import excused
from algoscan.evidence.calls import type_of
from algoscan.evidence.chance.amounts import amount, fixed, operands
from algoscan.evidence.chance.model import Draw
from algoscan.evidence.chance.numbers import integer_type
from algoscan.evidence.chance.relevance import Use, stake
from algoscan.evidence.chance.trails import Trail
from algoscan.evidence.flow import conditions
from algoscan.evidence.names import name_of, vocabulary
from algoscan.evidence.purpose import labels, says
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value, origins

MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}

_SCALES = (100, 1000, 10_000)
_ODDS = vocabulary("denominator every odds onein rate")
PERCENTS = vocabulary("pct perc percent percentage")
_PERCENT_ROLLS = PERCENTS | vocabulary("chance probability")
_CHANCES = PERCENTS | vocabulary(
    "basispoint bps chance likelihood odds permille prob probability rate ratio rollout "
    "share weight"
)


def against_thresholds(trail: Trail) -> Assessment | None:
    site, draw = trail.site.node, trail.draw
    if draw.ends is None or draw.raw:
        return _one_in_n(trail)
    if found := _shadowed(trail):
        return found
    for use in trail.uses:
        for op, threshold in comparisons(use):
            if effect := _misfit(site, draw, op, threshold):
                test = threshold.node.parent
                message = f"`{site.brief}` gives {draw.span}, so {effect}."
                fix = "Draw from 0 to 99 and pass when the roll is below the percentage."
                found = breach(
                    site,
                    message,
                    test.fact(f"it is tested against `{threshold.node.brief}`"),
                    fix=fix if op != "==" and draw.count.value in (1, 99, 100, 101) else "",
                )
                return excused(found, use=Use.CHOICE)
    return None


def _shadowed(trail: Trail) -> Assessment | None:
    """A chain of tests on one roll needs running totals, or a later branch is never taken."""
    limits = {
        threshold.node.parent: limit
        for use in trail.uses
        for op, threshold in comparisons(use)
        if op in ("<", "<=") and (limit := fixed(threshold))
    }
    for test, limit in limits.items():
        for earlier, holds in conditions(test):
            is_alone = test.parent.test is test and earlier.parent.test is earlier
            if not holds and is_alone and limits.get(earlier, 0) >= limit and earlier.op == test.op:
                message = (
                    f"`{test.brief}` never holds, as `{earlier.brief}` has already taken those "
                    "rolls. Each limit must include the chances before it."
                )
                found = breach(trail.site.node, message, test.fact("this branch is never taken"))
                return excused(replace(found, spanning=(test,)), fails=True)
    return None


def _one_in_n(trail: Trail) -> Assessment | None:
    """One chance in n needs n outcomes, and 0 to n inclusive has one more."""
    site, draw = trail.site.node, trail.draw
    odds = [each for each in draw.operands if says(name_of(each.node), _ODDS)]
    if not (odds and draw.whole and draw.low.value == 0 and draw.high == amount(odds[0])):
        return None
    tests = [other for use in trail.uses for op, other in comparisons(use) if op == "=="]
    if len(tests) != 1 or tests[0].node.value not in (0, 1):
        return None
    name = odds[0].node.brief
    message = f"One chance in `{name}` needs that many outcomes, but `{site.brief}` has one more."
    return excused(
        breach(site, message, tests[0].node.parent.fact("one outcome passes")), use=Use.CHOICE
    )


def comparisons(use: Value) -> Iterator[tuple[str, Value]]:
    """Each test of the value, with the value on its left."""
    node, parent = use.node, use.node.parent
    if parent.kind is Kind.BINARY and parent.op in MIRRORED:
        is_left = node is parent.left
        op = parent.op if is_left else MIRRORED[parent.op]
        yield "==" if op == "!=" else op, use.at(parent.right if is_left else parent.left)
    elif parent.kind is Kind.SWITCH and node is parent.target:
        yield from (("==", use.at(c.test)) for c in parent.items if c.test.kind is Kind.CONST)


def _misfit(site: Node, draw: Draw, op: str, threshold: Value) -> str:
    low, high = (int(end) for end in draw.ends or (0, 0))
    limit, is_literal = fixed(threshold), threshold.node.kind is Kind.CONST
    if op == "==":
        is_missed = is_literal and draw.whole and limit in (low - 1, high + 1)
        is_written_out = is_missed and threshold.node.string is None and not draw.operands
        return f"it never equals {threshold.node.brief}" if is_written_out else ""
    if not draw.whole:
        return _unit_mismatch(threshold) if draw.spans(0, 1) else ""
    names = [name_of(each.node) for each in operands(threshold)]
    is_chance = any(says(name, _CHANCES) for name in names)
    is_meant = is_literal and (stake(site) or any(says(n, _PERCENT_ROLLS) for n, _ in labels(site)))
    scale = next((each for each in _SCALES if abs(high - low + 1 - each) <= 1), 0)
    if not scale or low not in (0, 1) or not (is_chance or is_meant):
        return ""
    if limit is not None and 0 < limit < 1:
        return f"the fraction `{threshold.node.brief}` is compared with whole numbers"
    if high - low + 1 != scale:
        return (
            f"there are {high - low + 1} outcomes where `{threshold.node.brief}` counts in {scale}"
        )
    return _miscount(op, threshold, low, scale, is_chance)


def _miscount(op: str, threshold: Value, low: int, scale: int, is_chance: bool) -> str:
    limit = amount(threshold)
    below = limit - low + int(op in ("<=", ">"))
    if limit.value is None:
        is_off = len(limit.terms) == 1 and below.constant % scale in (1, scale - 1)
    else:
        named = [fixed(each) for each in operands(threshold)]
        is_plain = limit.value in named if is_chance else limit.value % 5 == 0
        is_off = is_plain and below.value != limit.value
    if not is_off:
        return ""
    extra = below.constant % scale == 1 if limit.value is None else below.constant > limit.constant
    return (
        f"one outcome too {'many' if extra else 'few'} falls on the low side of "
        f"`{threshold.node.parent.brief}`, and the chance is off by 1 in {scale}"
    )


def _unit_mismatch(threshold: Value) -> str:
    """A draw below 1 against a number that counts in hundreds."""
    node = threshold.node
    if node.kind not in (Kind.CONST, Kind.NAME, Kind.MEMBER, Kind.INDEX, Kind.CALL):
        return ""
    given = [fixed(each) for each in origins(threshold, through_callers=True)]
    is_large = bool(given) and all(each is not None and 1 < each <= 100 for each in given)
    is_percent = says(name_of(node), PERCENTS)
    is_whole = is_percent and integer_type(type_of(node)) is not None
    has_large = is_percent and any(each is not None and 1 < each <= 100 for each in given)
    if is_large or is_whole or has_large:
        return f"it is always below `{node.brief}`, which is not a fraction of 1"
    return ""
