"""A point-in-polygon test that miscounts at a corner or a level edge, or omits the closing edge."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import permutations, product
from typing import Any

from algoscan.aggregator.checks.base import Assessment, breach, check, closed, unknown
from algoscan.aggregator.checks.primitives.moves import is_hand_sized, is_loop, is_order_test
from algoscan.aggregator.checks.primitives.outcomes import PASSES
from algoscan.aggregator.checks.primitives.readings import entry_of
from algoscan.core.catalogue import Shape
from algoscan.core.model import Fact
from algoscan.evidence.calls import callees
from algoscan.evidence.flow import results
from algoscan.evidence.names import spelling
from algoscan.evidence.scopes import scope_of
from algoscan.evidence.simulation.machine import Machine
from algoscan.evidence.simulation.values import (
    FaultError,
    Path,
    Symbol,
    UnreadableError,
    is_element,
)
from algoscan.evidence.simulation.world import Roles, World
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import origins

Point = tuple[float, float]
Ring = tuple[Point, ...]
Case = tuple[Ring, Point]
_OUTLINES: tuple[Ring, ...] = (
    ((4, 2), (6, 4), (4, 6), (2, 4)),
    ((2, 2), (8, 2), (8, 4), (6, 4), (6, 6), (4, 4), (2, 6)),
)
_SPOTS = (1.25, 2.75, 3.5, 4.75, 6.75)
_FAILS = "causes an error"
_OPEN_RING = re.compile(
    r"(?i)\bopen (ring|polygon|outline)|\b(is|are) not repeated|implicitly closed"
)
_SHAPES = re.compile(r"(?i)poly|vert(ex|ices)|\bring|inside|corner")
_LISTS = ("of", "asList", "listOf", "arrayOf", "List")
_HALF_OPEN = (
    "Count an edge only when exactly one of its ends is strictly above the point: "
    "`(a.y > y) != (b.y > y)`. That also skips level edges before any division."
)


class _PlaneWorld(World):
    is_numeric = True

    def __init__(self, roles: Roles, given: Sequence[int], ring: Ring, point: Point) -> None:
        self._axes = [path for path in roles.numbers if "[]" in path]
        free = [path for path in roles.numbers if path not in self._axes]
        values = (float(point[0]), float(point[1]), len(ring))
        super().__init__(roles, {path: values[n] for path, n in zip(free, given, strict=False)})
        self._ring = ring
        if len(self._axes) > 2 or len(free) > 3:
            raise UnreadableError

    def elements(self, path: Path) -> list[Any]:
        return [Symbol((*path, "[]"), slot) for slot in range(len(self._ring))]

    def known(self, symbol: Symbol) -> Any:
        if symbol.slot is not None and symbol.path in self._axes:
            return float(self._ring[symbol.slot][self._axes.index(symbol.path)])
        return super().known(symbol)

    def order(self, left: Any, right: Any) -> int:
        if is_element(left) and is_element(right) and left.path[-1] == "[]":
            return int(self._ring[left.slot] != self._ring[right.slot])
        return self.demand_number(left if type(left) is Symbol else right)


class _Trial:
    def __init__(self, loop: Node, tally: Node) -> None:
        self.function, self.roles = loop.function, Roles()
        self._entry, self._tally = entry_of(loop), tally

    def mistakes(
        self, given: Sequence[int], cases: Sequence[Case], *, closes: bool
    ) -> Iterator[str]:
        for ring, point in cases:
            corners = (*ring, ring[0]) if closes else ring
            is_inside = _is_inside(ring, point)
            try:
                if self._answer(_PlaneWorld(self.roles, given, corners, point)) == is_inside:
                    continue
                effect = f"is taken to be {'outside' if is_inside else 'inside'}"
            except FaultError as fault:
                effect = f"{_FAILS} at `{fault.node.brief}`"
            yield f"With corners {' '.join(map(_shown, ring))}, the point {_shown(point)} {effect}"

    def _answer(self, world: World) -> bool:
        """What is returned; or, for one ring of many, what the tally says."""
        world.focus = self._tally.statement
        machine = Machine(world)
        answer = machine.run(self._entry)
        if self._entry.kind is not Kind.FUNCTION:
            answer = machine.number(machine.read(self._tally.left)) % 2
        if type(answer) is str:
            return "out" not in answer.lower()
        if type(answer) not in (bool, int):
            raise UnreadableError
        return bool(answer)


@check("point-in-polygon", Kind.LOOP, Kind.EACH, Kind.CALL)
def point_in_polygon(node: Node, shape: Shape) -> Iterator[Assessment]:
    if not is_loop(node) or not is_hand_sized(node) or not node.function:
        return
    if any(map(is_loop, list(node.walk())[1:])):
        return
    tally = next((each for each in node.find(Kind.ASSIGN) if _is_tally(each)), NOTHING)
    if not tally or not _is_geometric(node):
        return
    if reset := _forgetful_reset(node, tally):
        yield breach(
            node,
            f"This ray cast starts `{tally.left.name}` afresh for each ring and reads it only "
            "after the last, so holes and all other rings are ignored.",
            reset.fact("what the earlier rings gave is discarded here"),
            fix=f"Set `{tally.left.name}` once, before the loop over the rings.",
        )
        return
    trial = _Trial(node, tally)
    try:
        yield trial.roles.settle(lambda: _judge(node, tally, trial))
    except UnreadableError:
        if tally.op != "+=" and _SHAPES.search(node.function.text):
            yield unknown(node, "This looks like a ray cast, but it could not be followed.")


def _is_tally(node: Node) -> bool:
    """A flag that is flipped, or a count of crossings."""
    if node.left.kind is not Kind.NAME:
        return False
    if node.op == "+=" and node.right.value == 1:
        name = re.escape(node.left.name)
        parity = rf"\b{name}\)?\s*(%\s*2\b|&\s*1\b|\.odd\?|\.even\?|-=\s*1\b|--)|--\$?{name}\b"
        return node.parent is not node.enclosing(Kind.LOOP).step and bool(
            re.search(parity, node.function.text)
        )
    given = results(node.right) if node.right.kind is Kind.IF else [node.right]
    is_flipped = any(each.op == "not" and each.target.name == node.left.name for each in given)
    return node.op == "^=" or (node.op == "=" and is_flipped)


def _forgetful_reset(loop: Node, tally: Node) -> Node:
    """The reset of a tally in a loop over rings that never looks at it."""
    rings = loop.enclosing(Kind.LOOP, Kind.EACH, Kind.FUNCTION)
    if rings.kind is Kind.FUNCTION or any(rings.find(Kind.JUMP, Kind.RETURN)):
        return NOTHING
    # By name, since a JavaScript `var` outlives the block that declares it.
    named = (each for each in loop.function.find(Kind.NAME) if each.name == tally.left.name)
    scopes = (scope_of(tally.left), NOTHING)
    mentions = [each for each in named if scope_of(each) in scopes and not loop.contains(each)]
    inside = [each for each in mentions if rings.contains(each)]
    if len(inside) != 1 or all(each.start < rings.end for each in mentions):
        return NOTHING
    reset = inside[0].parent
    is_reset = reset.op == "=" and reset.left is inside[0] and reset.right.kind is Kind.CONST
    return reset if is_reset and reset.parent is rings.body and reset.end <= loop.start else NOTHING


def _is_geometric(loop: Node) -> bool:
    nodes = list(loop.walk())
    if sum(map(is_order_test, nodes)) < 3 or not any(node.op == "*" for node in nodes):
        helpers = (each for call in loop.find(Kind.CALL) for each in callees(call))
        nodes += [node for helper in helpers for node in helper.body.walk()]
    return (
        sum(map(is_order_test, nodes)) >= 2
        and sum(node.op == "-" for node in nodes) >= 3
        and any(node.op in ("*", "/") for node in nodes)
    )


def _judge(loop: Node, tally: Node, trial: _Trial) -> Assessment:
    general, level = _cases()
    for closes, given in product((False, True), permutations(range(3))):
        if any(_FAILS not in each for each in trial.mistakes(given, general, closes=closes)):
            continue
        if any(trial.mistakes(given, general[: len(_SPOTS) * 3], closes=closes)):
            continue  # it fails even on the outline that has no level edge
        if mistake := next(trial.mistakes(given, level + general, closes=closes), ""):
            return breach(
                loop,
                f"This ray cast goes wrong at a corner or a level edge. {mistake}.",
                tally.fact("a crossing at a corner is counted twice here, or not at all"),
                fix=_HALF_OPEN,
            )
        if closes:
            return _judge_closure(loop, trial, next(trial.mistakes(given, general, closes=False)))
        return closed(
            loop,
            PASSES,
            "It is right for every trial point, those level with corners and edges included.",
            tally.fact("crossings are counted here"),
        )
    raise UnreadableError


def _judge_closure(loop: Node, trial: _Trial, mistake: str) -> Assessment:
    """The loop is right only for a ring that repeats its first corner, so see what it is given."""
    names = {path[-1] for path in trial.roles.sequences}
    use = next((node for node in trial.function.body.walk() if node.name in names), NOTHING)
    rings = [value.node for value in origins(use, through_callers=True)] if use else []
    written = [ring for ring in rings if _is_written_out(ring)]
    signs = [
        ring.fact("this ring is open")
        for ring in written
        if spelling(ring.items[0]) != spelling(ring.items[-1])
    ]
    signs += [
        Fact("this says that the ring is open", place)
        for place, text in loop.file.comments
        if trial.function.line - 3 <= place.end_line <= loop.line and _OPEN_RING.search(text)
    ]
    if signs:
        return breach(
            loop,
            "This ray cast leaves out the edge from the last corner back to the first, and is "
            f"given a ring that does not repeat its first corner. {mistake}.",
            signs[0],
            fix="Pair each corner with the next one modulo the length, to close the ring.",
        )
    if written and len(written) == len(rings):
        fact = written[0].fact("this ring repeats its first corner")
        return closed(loop, PASSES, "It is right for closed rings, which it is given.", fact)
    return unknown(loop, "It is right only for a ring that repeats its first corner at the end.")


def _is_written_out(ring: Node) -> bool:
    is_list = ring.kind is Kind.LIST or (ring.kind is Kind.CALL and ring.name in _LISTS)
    return is_list and len(ring.items) > 2 and all(i.kind is not Kind.SPREAD for i in ring.items)


@cache
def _cases() -> tuple[list[Case], list[Case]]:
    """Points in general position, and points level with a corner. None lies on an edge."""
    rings = [*_OUTLINES, *(tuple((y, x) for x, y in ring) for ring in _OUTLINES)]
    general = [(ring, (x, y + 0.125)) for ring in rings for x in _SPOTS for y in _SPOTS[1:4]]
    level: list[Case] = [
        (ring, point)
        for ring in rings
        for along, corner in product((1, 3.5, 5.5, 9), (2, 4, 6))
        for point in ((along, corner), (corner, along))
        if not _is_on_edge(ring, point)
    ]
    return general, level


def _edges(ring: Ring) -> Iterator[tuple[Point, Point]]:
    return zip(ring, (*ring[1:], ring[0]), strict=True)


def _side(start: Point, end: Point, point: Point) -> float:
    return (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0])


def _is_on_edge(ring: Ring, point: Point) -> bool:
    return any(
        _side(start, end, point) == 0 and min(start, end) <= point <= max(start, end)
        for start, end in _edges(ring)
    )


def _is_inside(ring: Ring, point: Point) -> bool:
    crossings = sum(
        (start[1] > point[1]) != (end[1] > point[1])
        and (_side(start, end, point) > 0) == (end[1] > start[1])
        for start, end in _edges(ring)
    )
    return crossings % 2 == 1


def _shown(point: Point) -> str:
    return f"({point[0]:g}, {point[1]:g})"
