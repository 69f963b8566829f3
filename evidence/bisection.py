"""Recognises a search that halves an interval, as a loop or as a recursive function."""

from collections.abc import Iterator
from dataclasses import dataclass

from algoscan.evidence.arithmetic import linear
from algoscan.evidence.names import spelling, vocabulary
from algoscan.evidence.scopes import bindings
from algoscan.evidence.syntax import NOTHING, Kind, Node

_DIVISIONS = vocabulary("intdiv floorDiv div div_euclid div_ceil")
_HALVES = {"/": 2, "//": 2, ">>": 1, ">>>": 1, "shr": 1, "ushr": 1, "*": 0.5}
ELEMENT_READERS = vocabulary("get at elementAt ElementAt charAt get_unchecked item fetch")


@dataclass(frozen=True)
class Bisection:
    loop: Node  # or the function that calls itself
    middle: Node  # the assignment of the midpoint
    low: str  # the names of the bounds
    high: str
    moves: tuple[Node, ...]  # the assignments or calls that move a bound to the midpoint

    @property
    def probes(self) -> list[Node]:
        """The elements read at the midpoint, then those read beside it."""
        middle = self.middle.left.name
        found = [node for node in own_nodes(self.loop) if middle in _names(element_read(node)[1])]
        return sorted(found, key=lambda probe: spelling(element_read(probe)[1]) != middle)

    @property
    def sequence(self) -> Node:
        """The collection that is searched; nothing when a function is probed instead."""
        return next((element_read(probe)[0] for probe in self.probes), NOTHING)


def bisection_of(loop: Node) -> Bisection | None:
    """A loop that takes a point between two variables, and moves either of them to it.

    A function that does so by calling itself counts too.
    """
    assignments = [each for each in own_nodes(loop) if each.kind is Kind.ASSIGN]
    for middle in assignments:
        if middle.op != "=" or middle.left.kind is not Kind.NAME:
            continue
        bounds = _names(middle.right) - {middle.left.name}
        if len(bounds) < 2:
            continue
        if loop.kind is Kind.FUNCTION:
            found = _recursive(loop, middle, bounds)
        else:
            found = _iterative(loop, middle, [a for a in assignments if a.left.name in bounds])
        if found:
            return found
    return None


def halved(node: Node) -> Node:
    """`x` in `x / 2`, `x >> 1`, `intdiv(x, 2)` and the like."""
    if node.kind is Kind.BINARY and node.op in _HALVES:
        if node.op == "*" and node.left.value == 0.5:
            return node.right
        is_half = node.right.kind is Kind.CONST and node.right.value == _HALVES[node.op]
        return node.left if is_half else NOTHING
    if node.kind is Kind.CALL and node.name in _DIVISIONS and node.argument(-1).value == 2:
        return node.items[0] if len(node.items) == 2 else node.receiver
    if node.kind is Kind.CALL and node.name in ("shr", "ushr") and node.argument(0).value == 1:
        return node.receiver
    return NOTHING


def element_read(node: Node) -> tuple[Node, Node]:
    """The collection and the position in `a[i]` or `a.get(i)`."""
    if node.kind is Kind.INDEX and node.right.kind is not Kind.RANGE:
        return node.target, node.right
    if node.receiver and node.name in ELEMENT_READERS and len(node.items) == 1:
        return node.receiver, node.items[0]
    return NOTHING, NOTHING


def own_nodes(site: Node) -> Iterator[Node]:
    """What a loop or function runs itself: inner loops and functions are given, not entered."""
    pending = [site.step, site.body, site.test]
    while pending:
        if node := pending.pop():
            yield node
            if node.kind not in (Kind.LOOP, Kind.EACH, Kind.FUNCTION, Kind.CLASS):
                pending.extend(reversed(node.children))


def self_calls(function: Node) -> list[Node]:
    if function.kind is not Kind.FUNCTION or not function.name:
        return []
    return [call for call in function.body.find(Kind.CALL) if call.name == function.name]


def _iterative(loop: Node, middle: Node, updates: list[Node]) -> Bisection | None:
    moves = [each for each in updates if middle.left.name in _names(each.right)]
    moved = list(dict.fromkeys(move.left.name for move in moves))
    if len(moved) == 2 and (low := _lower(loop, moves)):
        moved.remove(low)
        return Bisection(loop, middle, low, moved[0], tuple(moves))
    return None


def _recursive(function: Node, middle: Node, bounds: set[str]) -> Bisection | None:
    taken = [parameter.name for parameter in function.items if parameter.name in bounds]
    if len(taken) != 2 or not any(map(halved, middle.right.walk())):
        return None
    calls = [
        call
        for call in self_calls(function)
        if any(middle.left.name in _names(argument) for argument in call.items)
    ]
    if len(calls) < 2 or _runs_both(calls[0], calls[1]):
        return None
    return Bisection(function, middle, taken[0], taken[1], tuple(calls))


def _runs_both(first: Node, second: Node) -> bool:
    """Divide and conquer visits both halves, where a search picks one."""
    shared = next(node for node in first.ancestors() if node.contains(second))
    if shared.kind in (Kind.IF, Kind.SWITCH):
        return False
    ends = first.enclosing(Kind.RETURN)
    return not ends or ends.contains(second)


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
    if distance := next((part for part in test.walk() if part.op == "-"), NOTHING):
        smaller = distance.right
    smaller = smaller.left if smaller.op == "+" else smaller
    return smaller.name if smaller.name in names else ""
