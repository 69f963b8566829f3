"""What shows that code knows its angles go round: a fold, and whether it does the whole job."""

import itertools
import math
import re
from collections.abc import Iterator

from algoscan.core.model import Basis, Fact
from algoscan.evidence.constants.strings import Phrase
from algoscan.evidence.domains.geo.carrying import ORDERING, home, sources_of, uses_of
from algoscan.evidence.domains.geo.names import Axis, is_near
from algoscan.evidence.domains.geo.operations import TRIGONOMETRY, does, operation_of
from algoscan.evidence.domains.geo.sql import statement_of
from algoscan.evidence.domains.geo.units import product_of
from algoscan.evidence.domains.geo.wording import code_has
from algoscan.evidence.flow import Value, converted, origin
from algoscan.evidence.program.calls import callees
from algoscan.evidence.program.control import conditions, results
from algoscan.evidence.program.library import row_for
from algoscan.evidence.program.names import spelling, spellings
from algoscan.evidence.repository import remembered
from algoscan.evidence.signals import is_named, says
from algoscan.evidence.syntax import NOTHING, Kind, Node

_ODD_HALVES = (180, 540, 1800, 18000, math.pi, 3 * math.pi)


def is_turn(node: Node) -> bool:
    """Whether this is a half, a whole or one and a half turns."""
    size = _constant(node)
    return is_whole_turn(node) or any(is_near(size, n, 1e-4) for n in _ODD_HALVES)


def _constant(node: Node) -> float:
    """The size of a number. Only a literal, or a name that is no angle's own, can be one."""
    is_candidate = node.kind in (Kind.CONST, Kind.UNARY) or re.search(
        r"\d{3}|\d\.\d|[A-Z]{2}|[πτ]|(?i:pi\b|tau|turn|circle|half|full|period|max|min)", node.text
    )
    return abs(product_of(node).number or 0) if is_candidate and node.end - node.start < 50 else 0


def is_whole_turn(node: Node) -> bool:
    """Devices count angles in tenths and hundredths of a degree too."""
    size = _constant(node)
    return size in (360, 3600, 36000) or is_near(size, math.tau, 1e-4)


def is_half_turn(node: Node) -> bool:
    return is_turn(node) and not is_whole_turn(node)


@remembered(False)
def folds(node: Node) -> bool:
    """Whether this step brings an angle back into range, or tests whether it must be."""
    if operands := does(node, "%", "centred"):
        return is_turn(operands[1]) or (
            not product_of(operands[1]).number
            and code_has(operands[1], frozenset({"360", "sixty", "circle", "tau"}))
        )
    if operands := does(node, "+", "-", "/"):  # `angle < 0 ? 360 : 0` gives both of its values
        return any(is_whole_turn(term) for each in operands for term in results(each))
    if (operands := does(node, "abs")) and operands[0].op == "-":  # `abs(abs(d) - 180)`
        return any(
            is_half_turn(b) and does(origin(a).node, "abs")
            for a, b in itertools.permutations(operands[0].children, 2)
        )
    if node.kind is Kind.BINARY and node.op in ORDERING:
        return is_turn(node.left) or is_turn(node.right)
    is_call = node.kind is Kind.CALL and node.name not in ("norm", "fold") and not converted(node)
    # Rust's `unwrap` takes a value out of an option.
    return is_call and is_named(node, "folding") and not row_for(node, "key-transforms")


def folds_again(step: Node, value: Node) -> bool:
    """A call of the value's own function, or of a wrapper of it, is no further fold."""
    if not folds(step) or step.kind is not Kind.CALL:
        return folds(step)
    inner = (call for function in callees(step) for call in function.body.find(Kind.CALL))
    return all(call.name != value.function.name for call in (step, *inner))


def fold_fact(step: Node, text: str) -> Fact:
    """A function of the project's that is only named as a fold is a hint."""
    own = callees(step) if step.kind is Kind.CALL and not operation_of(step) else ()
    is_shown = all(any(folds(part) for part in function.body.walk()) for function in own)
    return step.fact(f"`{step.brief}` {text}", Basis.CONVENTION if is_shown else Basis.HINT)


def folds_in(region: Node) -> Iterator[Node]:
    return filter(folds, region.find(Kind.BINARY, Kind.ASSIGN, Kind.CALL))


def folds_around(node: Node) -> list[Node]:
    """Every fold in this value's function, and in the functions that it goes on to."""
    places = dict.fromkeys(map(home, uses_of(node)))
    return [step for place in places for step in folds_in(place) if folds_again(step, node)]


def is_periodic(node: Node) -> bool:
    return bool(does(node, *TRIGONOMETRY))


def fold_after(node: Node) -> Fact | None:
    """Where a value is folded, or goes into a periodic function, on its way onward."""
    steps = (
        s
        for use in uses_of(node)
        for s in ((use, use.parent) if use.parent.op in ORDERING else (use,))
    )
    found = (s for s in steps if s is not node and (folds_again(s, node) or is_periodic(s)))
    facts = (fold_fact(step, "allows for the turn") for step in found)
    every = itertools.chain(facts, _folds_beside(node))
    return max(every, key=lambda fact: fact.basis.rank, default=None)


def _folds_beside(node: Node) -> Iterator[Fact]:
    """The folds in the same function, of a variable that this expression reads or sets."""
    names = variables_in(node) | variables_in(node.statement.left)
    for step in folds_in(statement_of(node) if isinstance(node, Phrase) else home(node)):
        branch, made = step.enclosing(Kind.IF), variables_in(step.statement.left)
        is_close = branch.contains(node) or names & (variables_in(step) | variables_in(branch.test))
        is_of_another = made and made.isdisjoint(names) and not branch
        if is_close and not is_of_another and step.op not in ORDERING and not node.contains(step):
            yield fold_fact(step, "allows for the turn")


def variables_in(node: Node) -> set[str]:
    """The whole names and field paths in an expression."""
    return {
        part.name if isinstance(part, Phrase) else spelling(part).lstrip(".")
        for part in node.find(Kind.NAME, Kind.MEMBER, Kind.INDEX)
        if part.parent.target is not part
        or part.parent.kind is Kind.UNARY
        or operation_of(part.parent.parent)
    } - {"", "Math", "math"}


def lifts(region: Node) -> Iterator[Node]:
    """The steps that add a turn to an angle only when it needs one."""
    sums = (step for step in folds_in(region) if step.op in ("+", "+="))
    return (
        s for s in sums if s.enclosing(Kind.IF, Kind.LOOP, Kind.CASE) or s.right.kind is Kind.IF
    )


def is_seam(node: Node) -> bool:
    return 179.9 <= _constant(node) <= 180


def was_unwrapped(value: Value, axis: Axis) -> Fact | None:
    """Where a value was shifted by a turn, unwrapped, or made a folded offset, before it got here.

    Longitudes from 0° to 360° have their seam elsewhere. Bearings in that range still have one,
    unless the shift depends on another value.
    """
    for node in (each.node for each in sources_of(value)):
        is_shift = node.op in ("+", "-", "+=", "-=") and folds(node)
        if is_shift and axis is Axis.BEARING:
            sides = node.enclosing(Kind.IF, Kind.LOOP).test.children
            is_shift = bool(sides) and not any(side.value in (0, 360) for side in sides)
        is_offset = says(node.name, spellings("delta") | {"unwrap"})
        is_folded = any(step.left.left.op == "-" for step in folds_in(node))
        if is_shift or is_folded or (is_offset and node.kind is Kind.CALL and folds(node)):
            return fold_fact(node, "shifts it first")
    return None


def one_sided_test(value: Node) -> Node:
    """The lone test that folds a value which can leave its range at either end."""
    uses = uses_of(value)
    if any(does(use, "abs") or is_periodic(use) for use in uses):
        return NOTHING
    if any(test.op in ORDERING for test, _ in conditions(value)):
        return NOTHING
    tests = [use.parent for use in uses if use.parent.op in ORDERING]
    steps = [step for step in folds_around(value) if step not in tests]
    if len(steps) != 1 or not does(steps[0], "+", "-"):
        return NOTHING
    test = steps[0].enclosing(Kind.IF, Kind.LOOP).test
    others = [each for each in tests if each is not test and folds(each)]
    return test if test in tests and not others else NOTHING


def one_way_remainder(difference: Node) -> Node:
    """The remainder in `abs(a - b) % 360`, when nothing then picks the shorter way round."""
    uses = uses_of(difference)
    steps = [step for use in uses[1:] if (step := operation_of(use))]
    is_plain = {step.name for step in steps} - {"round"} == {"abs", "%"}
    remainders = [use for use in uses if does(use, "%")]
    is_alone = is_plain and folds_around(difference) == remainders and len(remainders) == 1
    return remainders[0] if is_alone and is_whole_turn(does(remainders[0], "%")[1]) else NOTHING


def is_folded_too_late(blend: Node) -> bool:
    """A mean that went the long way round stays there, whatever range it is then put in."""
    if any(is_periodic(use) and home(use) is home(blend) for use in uses_of(blend)):
        return False  # a term of a formula; a sine elsewhere only takes the wrong answer further
    for step in home(blend).walk():
        is_earlier = step.start < blend.end and not step.contains(blend)
        if (is_earlier and folds(step)) or (step.op in ORDERING and _may_find_a_crossing(step)):
            return False
    return True


def _may_find_a_crossing(test: Node) -> bool:
    sides = (test.left, test.right)
    return any(map(is_half_turn, sides)) or all(product_of(side).angle for side in sides)
