"""Sorts that are asked to shuffle."""

from collections.abc import Iterator

from algoscan.aggregator.checks.base import Assessment, breach, check
from algoscan.core.catalogue import Shape
from algoscan.evidence.calls import callees
from algoscan.evidence.syntax import Kind, Node


@check("random-order", Kind.CALL)
def random_order(call: Node, shape: Shape) -> Iterator[Assessment]:
    if call.name != "sort":
        return
    for function in callees(call.argument(-1)):
        for draw in function.find(Kind.CALL):
            if draw.name in ("random", "rand", "nextInt"):
                message = "A sort needs consistent answers, but this comparator answers at random."
                yield breach(call.argument(-1), message, draw.fact(f"`{draw.brief}` draws anew"))
