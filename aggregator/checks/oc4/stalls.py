"""Finds a turn of a bisection that changes neither bound, whatever the search is for."""

from contextlib import suppress
from itertools import product

from algoscan.aggregator.checks.oc4.moves import names_in
from algoscan.evidence.program.bisection import Bisection, own_nodes, variables_in
from algoscan.evidence.simulation import places
from algoscan.evidence.simulation.interpreter import Interpreter
from algoscan.evidence.simulation.operators import ORDER_TESTS
from algoscan.evidence.simulation.values import MISFITS, FaultError, UnreadableError
from algoscan.evidence.simulation.world import Roles, World
from algoscan.evidence.syntax import Kind, Node

_INTERVALS = ((4, 5), (5, 4), (4, 4))


def stall_of(search: Bisection) -> tuple[Node, str] | None:
    """The idle move, and when. Only for a search over whole numbers."""
    loop, bounds = search.site, {bound.name for bound in search.bounds}
    may_leave = any(loop.body.find(Kind.JUMP, Kind.RETURN))
    if loop.kind is not Kind.LOOP:
        return None
    if {each.name for each in variables_in(loop.test)} != bounds or loop.test.op not in ORDER_TESTS:
        return None
    moves = [n for n in own_nodes(loop) if n.kind is Kind.ASSIGN and names_in([n.left]) & bounds]
    tests = [each.test for each in loop.body.find(Kind.IF)]
    is_plain = len(moves) == 2 and moves[0].parent is not moves[1].parent
    if not is_plain or bounds & names_in(tests):
        return None
    # A loop that can leave may count on a match, and is judged only if one move steps past it.
    if may_leave and all(each.right.kind is Kind.NAME for each in moves):
        return None
    with suppress(UnreadableError, FaultError, *MISFITS):
        for values, move in product(_INTERVALS[: 3 - may_leave], moves):
            machine = Interpreter(World(Roles(), {}))
            given = dict(zip(search.bounds, values, strict=True))
            for bound, value in given.items():
                places.store(machine, bound, value, declares=True)
            if machine.evaluate(loop.test) is True:
                machine.evaluate(search.midpoint)
                machine.evaluate(move)
                if tuple(map(machine.evaluate, search.bounds)) == values:
                    return move, " and ".join(f"`{b.brief}` is {v}" for b, v in given.items())
    return None
