"""Folds that are there, but do only part of the job."""

from algoscan.aggregator.checks.geo.tolerances import limits
from algoscan.evidence.flow import conditions
from algoscan.evidence.geo.evaluation import product_of
from algoscan.evidence.geo.operations import operation_of
from algoscan.evidence.geo.tracing import home, onward
from algoscan.evidence.geo.wrapping import (
    ORDERING,
    folds,
    folds_again,
    folds_around,
    is_half_turn,
    is_periodic,
    is_whole_turn,
)
from algoscan.evidence.names import name_of, vocabulary, words
from algoscan.evidence.syntax import NOTHING, Kind, Node

_LEEWAY = vocabulary("deviation threshold tol tolerance")
_ARC_STARTS = vocabulary("begin from left low min start")


def _name(node: Node) -> str:
    operation = operation_of(node)
    return operation.name if operation else ""


def one_sided_test(value: Node) -> Node:
    """The lone test that folds a value which can leave its range at either end."""
    uses = list(onward(value))
    if any(_name(use) == "abs" or is_periodic(use) for use in uses):
        return NOTHING
    if any(test.op in ORDERING for test, _ in conditions(value)):
        return NOTHING
    tests = [use.parent for use in uses if use.parent.op in ORDERING]
    steps = [step for step in folds_around(value) if step not in tests]
    if len(steps) != 1 or _name(steps[0]) not in ("+", "-"):
        return NOTHING
    test = steps[0].enclosing(Kind.IF, Kind.LOOP).test
    others = [each for each in tests if each is not test and folds(each)]
    return test if test in tests and not others else NOTHING


def one_way_remainder(difference: Node) -> Node:
    """The remainder that leaves a difference in [0°, 360°), where it is used as a distance."""
    uses = list(onward(difference))
    remainder = next((use for use in uses if _name(use) == "%" and folds(use)), NOTHING)
    if not remainder or any(_shortens(use, difference) for use in uses[1:]):
        return NOTHING
    if any(step not in uses for step in folds_around(difference)):
        return NOTHING
    if any(_name(use) == "abs" for use in uses):
        return remainder
    tests = [limit for _, limit in limits(difference)]
    starts_an_arc = _ARC_STARTS.intersection(words(difference.text))
    is_leeway = len(tests) == 1 and _LEEWAY.intersection(words(name_of(tests[0])))
    return remainder if is_leeway and not starts_an_arc else NOTHING


def _shortens(use: Node, difference: Node) -> bool:
    """Whether this step may pick the shorter way round, or turn the measure into another."""
    operation = operation_of(use)
    if use.parent.op in ORDERING and folds(use.parent):
        return True
    if not operation:
        return use.kind is Kind.CALL and (
            folds_again(use, difference) or use.name.lower().startswith("min")
        )
    if operation.name == "+":
        return not any(map(is_whole_turn, operation.operands))
    if operation.name == "%":
        return not is_whole_turn(operation.operands[1])
    return operation.name not in ("abs", "round")


def is_folded_too_late(blend: Node) -> bool:
    """A mean that went the long way round stays there, whatever range it is then put in."""
    if any(is_periodic(use) and home(use) is home(blend) for use in onward(blend)):
        return False  # a term of a formula; a sine elsewhere only takes the wrong answer further
    for step in home(blend).walk():
        is_earlier = step.start < blend.end and not step.contains(blend)
        if (is_earlier and folds(step)) or (step.op in ORDERING and _may_find_a_crossing(step)):
            return False
    return True


def _may_find_a_crossing(test: Node) -> bool:
    sides = (test.left, test.right)
    return any(map(is_half_turn, sides)) or all(product_of(side).angle for side in sides)
