"""Recognises a hand-written binary search loop."""

from dataclasses import dataclass

from algoscan.evidence.arithmetic import linear
from algoscan.evidence.scopes import bindings
from algoscan.evidence.syntax import NOTHING, Kind, Node


@dataclass(frozen=True)
class Bisection:
    loop: Node
    middle: Node  # the assignment of the midpoint
    low: str  # the names of the bounds
    high: str
    moves: tuple[Node, ...]  # the assignments that move a bound to the midpoint


def bisection_of(loop: Node) -> Bisection | None:
    """A loop that takes a point between two variables, and moves either of them to it."""
    assignments = [
        each
        for each in loop.body.find(Kind.ASSIGN, into_functions=False)
        if each.op == "=" and each.left.kind is Kind.NAME and each.enclosing(Kind.LOOP) is loop
    ]
    for middle in assignments:
        bounds = _names(middle.right) - {middle.left.name}
        moves = [
            a for a in assignments if a.left.name in bounds and middle.left.name in _names(a.right)
        ]
        moved = list(dict.fromkeys(move.left.name for move in moves))
        if len(moved) == 2 and (low := _lower(loop, moves)):
            moved.remove(low)
            return Bisection(loop, middle, low, moved[0], tuple(moves))
    return None


def _names(node: Node) -> set[str]:
    return {name.name for name in node.find(Kind.NAME)}


def _lower(loop: Node, moves: list[Node]) -> str:
    """The bound that starts as a constant, else the one that steps past the midpoint."""
    names = [move.left.name for move in moves]
    for name in loop.find(Kind.NAME):
        starts = (b.source.right for b in bindings(name) if not loop.body.contains(b.source))
        if name.name in names and next(starts, NOTHING).kind is Kind.CONST:
            return name.name
    for move in moves:
        if step := linear(move.right, 1).constant:
            return next(n for n in names if (n == move.left.name) == (step > 0))
    test = loop.test
    smaller = test.left if test.op in ("<", "<=") else test.right
    return smaller.name if smaller.name in names else ""
