"""What shows that code knows its angles go round: a fold, a clamp, a fixed area."""

import math
import re

from algoscan.core.model import Fact
from algoscan.evidence.geo.evaluation import product_of
from algoscan.evidence.geo.names import Axis, is_near
from algoscan.evidence.geo.operations import TRIGONOMETRY, operation_of
from algoscan.evidence.geo.sql import statement_of
from algoscan.evidence.geo.tracing import ends, home, onward, trail
from algoscan.evidence.names import spelling
from algoscan.evidence.repository import repository_of
from algoscan.evidence.strings import Phrase
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value

ORDERING = ("<", "<=", ">", ">=")

_CIRCLE = re.compile(r"(?i)\d{3}|6\.28|3\.14|pi\b|tau|turn|circle|deg|max|min|half|full|period")
_SPELT_TURN = re.compile(r"(?i)three_?sixty|full_?(?:circle|turn)|two_?pi")
_FOLDING = re.compile(
    r"(?i)wrap|normali[sz]|^norm(?!$)|adjust_?l|adjlon|fold|circular|shortest|modulo|antimeridian"
    r"|date_?line|ang(le|ular)_?(diff|delta|dist)|shift_?longitude|bearingToAzimuth|delta_?angle"
    r"|(mod|to|clamp|fix|limit|constrain)_?(360|180|2?pi|angle)|lerp_?angle"
)


def is_turn(node: Node) -> bool:
    """Whether this is a half, a whole or one and a half turns."""
    size = _constant(node)
    return size in (180, 360, 540) or any(is_near(size, math.pi * n, 1e-4) for n in (1, 2, 3))


def _constant(node: Node) -> float:
    """The size of a number, when its spelling suggests a part of a circle."""
    is_candidate = len(node.text) < 50 and _CIRCLE.search(node.text)
    return abs(product_of(node).number or 0) if is_candidate else 0


def is_whole_turn(node: Node) -> bool:
    size = _constant(node)
    return size == 360 or is_near(size, math.tau, 1e-4)


def is_half_turn(node: Node) -> bool:
    return is_turn(node) and not is_whole_turn(node)


def _options(term: Node) -> tuple[Node, ...]:
    """Both values of `angle < 0 ? 360 : 0`."""
    return (term.body, term.otherwise) if term.kind is Kind.IF else (term,)


def folds(node: Node) -> bool:
    """Whether this step brings an angle back into range, or tests whether it must be."""
    operation = operation_of(node)
    if operation and operation.name in ("%", "centred"):
        period = operation.operands[1]
        return is_turn(period) or bool(_SPELT_TURN.search(period.text))
    if operation and operation.name in ("+", "-", "/"):
        return any(is_whole_turn(term) for each in operation.operands for term in _options(each))
    if operation and operation.name == "abs" and (inner := operation.operands[0]).op == "-":
        return inner.left.kind is Kind.CALL and is_half_turn(inner.right)  # `abs(abs(d) - 180)`
    if node.kind is Kind.BINARY and node.op in ORDERING:
        return is_turn(node.left) or is_turn(node.right)
    return node.kind is Kind.CALL and bool(_FOLDING.search(node.name))


def folds_again(step: Node, value: Node) -> bool:
    """A call of the value's own function is no further fold, whatever that function is called."""
    return folds(step) and (step.kind is not Kind.CALL or step.name != value.function.name)


def folds_around(node: Node) -> list[Node]:
    """Every fold in this value's function, and in the functions that it goes on to."""
    places = dict.fromkeys(map(home, onward(node)))
    steps = (step for place in list(places)[:6] for step in place.walk())
    return [step for step in steps if folds_again(step, node)]


def is_periodic(node: Node) -> bool:
    operation = operation_of(node)
    return bool(operation and operation.name in TRIGONOMETRY)


def fold_after(node: Node) -> Fact | None:
    """Where a value is folded, or goes into a periodic function, on its way onward."""
    for use in onward(node):
        for step in (use, use.parent) if use.parent.op in ORDERING else (use,):
            if step is not node and (folds_again(step, node) or is_periodic(step)):
                return step.fact(f"`{step.brief}` allows for the turn")
    return _fold_beside(node)


def _fold_beside(node: Node) -> Fact | None:
    """A fold in the same function, of a variable that this expression reads or sets."""
    statement = node if isinstance(node, Phrase) else node.statement
    names = _variables(node) | _variables(statement.left)
    for step in (statement_of(node) if isinstance(node, Phrase) else home(node)).walk():
        is_fold = (
            step is not node and step.op not in ORDERING and not node.contains(step) and folds(step)
        )
        is_branch = is_fold and step.enclosing(Kind.IF).contains(node)
        if is_fold and (
            is_branch
            or names & _variables(step)
            or names & _variables(step.enclosing(Kind.IF).test)
        ):
            return step.fact(f"`{step.brief}` allows for the turn")
    return None


def _variables(node: Node) -> set[str]:
    """The whole names and field paths in an expression."""
    return {
        part.name if isinstance(part, Phrase) else spelling(part).lstrip(".")
        for part in node.find(Kind.NAME, Kind.MEMBER, Kind.INDEX)
        if part.parent.target is not part
        or part.parent.kind is Kind.UNARY
        or operation_of(part.parent.parent)
    } - {"", "Math", "math"}


def clamp_of(moved: Node, axis: Axis = Axis.LON) -> Node:
    """The `min`, `max` or `if` that holds a longitude to ±180°, or a bearing to 360°."""
    is_limit = is_seam if axis is Axis.LON else _is_north
    for use in onward(moved, into_callers=False):
        operation = operation_of(use)
        if operation and operation.name in ("min", "max", "clamp"):
            if any(map(is_limit, operation.operands)):
                return use
        elif use.parent.op in ORDERING and use.parent.parent.kind is Kind.IF:
            bound = use.parent.right if use is use.parent.left else use.parent.left
            held = [n for n in use.parent.parent.body.find(Kind.ASSIGN) if n.op == "="]
            if any(spelling(n.left) == spelling(use) and is_limit(n.right) for n in held):
                is_jump = any(
                    abs((product_of(n.right).number or 0) - (product_of(bound).number or 0)) > 180
                    for n in held
                )
                return NOTHING if is_jump else use.parent
    return NOTHING


def is_seam(node: Node) -> bool:
    return 179.9 <= _constant(node) <= 180


def _is_north(node: Node) -> bool:
    return 359 <= _constant(node) <= 360


def was_unwrapped(value: Value) -> Fact | None:
    """Where a value was shifted by a turn, or unwrapped, before it got here."""
    for each, _ in trail(value):
        node = each.node
        is_unwrapping = node.items and re.search("(?i)unwrap|shift.", node.name)
        if is_unwrapping or (node.op in ("+", "-", "+=", "-=") and folds(node)):
            return node.fact(f"`{node.brief}` shifts it first")
    return None


def stored_unwrapped(item: Node) -> Fact | None:
    """Where a reading is shifted by a turn towards its neighbour, and then put into this array."""
    if item.kind is not Kind.INDEX or isinstance(item, Phrase):
        return None
    steps = [step for step in home(item).find(Kind.ASSIGN) if step.end <= item.start]
    stores = [step for step in steps if spelling(step.left.target) == spelling(item.target)]
    for shift in steps:
        is_shift = shift.op in ("+=", "-=") and folds(shift)
        if is_shift and _tests_a_gap(shift.enclosing(Kind.IF, Kind.LOOP).test):
            stored = (spelling(store.right) for store in stores if store.start > shift.start)
            if spelling(shift.left) in stored:
                return shift.fact(f"`{shift.brief}` shifts it before it is stored")
    return None


def _tests_a_gap(test: Node) -> bool:
    sources = (end.node for side in test.children for end in ends(Value(side)))
    return any(each.kind is Kind.BINARY and each.op == "-" for each in sources)


def within_service_area(place: Node) -> Fact | None:
    """The configured area, when it keeps clear of the antimeridian."""
    area = repository_of(place).config.service_area
    if area is None or not -179 < area.west <= area.east < 179:
        return None
    return Fact(f"the service area runs from {area.west:g}° to {area.east:g}°", area.location)
