"""GE-2 in a comparison or a difference, where one axis meets the other or the other's limit."""

import re
from collections.abc import Iterator

from algoscan.aggregator.checks.base import Assessment, breach
from algoscan.aggregator.checks.geo.named_axes import is_compass_point, is_copy
from algoscan.aggregator.checks.geo.regions import at_binding, region_check
from algoscan.core.catalogue import Shape
from algoscan.evidence.arithmetic import number
from algoscan.evidence.geo.axes import axis_of, named_axis
from algoscan.evidence.geo.containers import plain
from algoscan.evidence.geo.names import Axis
from algoscan.evidence.geo.operations import unconverted
from algoscan.evidence.geo.tracing import home, label
from algoscan.evidence.geo.wrapping import ORDERING
from algoscan.evidence.names import field_read, spelling
from algoscan.evidence.strings import Phrase
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value


@region_check("crossed-comparison", Kind.BINARY, once=True)
def crossed_comparison(node: Node, shape: Shape) -> Iterator[Assessment]:
    """A latitude tested against, or subtracted from, a longitude."""
    if node.op not in (*ORDERING, "-", "in"):
        return
    other = node.right.left if node.right.kind is Kind.RANGE else node.right
    sides = [Value(_coordinate(side)) for side in (node.left, other)]
    if not all(is_copy(side) for side in sides):
        return
    if not isinstance(node, Phrase) and not any(map(named_axis, sides)):
        return
    left = axis_of(sides[0])
    right = left and axis_of(sides[1])
    if not left or not right or left.axis is right.axis or left.is_hint or right.is_hint:
        return
    holders = [spelling(field_read(side.node)[0]) for side in sides]
    stems = [re.sub(r"(?i)latitude|longitude|lat|lon|lng", "", label(side)) for side in sides]
    is_one_point = (
        holders[0] == holders[1] and stems[0] == stems[1] and not isinstance(node, Phrase)
    )
    if is_one_point or all(map(is_compass_point, sides)):
        return
    verb = "subtracts a" if node.op == "-" else "tests against a"
    yield at_binding(
        breach(
            node,
            f"`{node.brief}` takes a {left.axis} and {verb} {right.axis}.",
            right.fact,
            left.fact,
            static_fact=True,
            fix=f"Use the other {left.axis} here.",
        )
    )


def _coordinate(side: Node) -> Node:
    return plain(unconverted(plain(side)))


@region_check("crossed-limits", Kind.BINARY, once=True)
def crossed_limits(node: Node, shape: Shape) -> Iterator[Assessment]:
    """A validator that holds the longitude to 90 degrees and lets the latitude reach 180."""
    if _limit(node) != (Axis.LON, 90):
        return
    limits = {_limit(other): other for other in home(node).find(Kind.BINARY)}
    if (Axis.LAT, 180) in limits and not {(Axis.LAT, 90), (Axis.LON, 180)} & set(limits):
        yield breach(
            node,
            "The longitude is held to ±90° and the latitude to ±180°, so half of the globe is "
            "refused and swapped positions pass.",
            limits[Axis.LAT, 180].fact("the latitude gets the longitude's limit"),
            static_fact=True,
            fix="Hold the latitude to ±90 and the longitude to ±180.",
        )


def _limit(test: Node) -> tuple[Axis, float] | None:
    if test.op not in ORDERING or isinstance(test, Phrase):
        return None
    for subject, bound in ((test.left, test.right), (test.right, test.left)):
        if subject.name.lower() in ("abs", "fabs"):
            subject = subject.argument(0) or subject.receiver
        if bound.kind is Kind.CONST and (reading := named_axis(Value(subject))):
            return reading.axis, abs(number(bound) or 0)
    return None
