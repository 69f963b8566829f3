"""GE-3: which of two angles is the greater, taken to say which way to go."""

from collections.abc import Iterator

from algoscan.aggregator.checks.base import Assessment, breach
from algoscan.aggregator.checks.geo.regions import region_check
from algoscan.aggregator.checks.geo.seams import NEIGHBOURS, seam_control
from algoscan.core.catalogue import Shape
from algoscan.evidence.geo.edges import edge_of
from algoscan.evidence.geo.names import Axis
from algoscan.evidence.geo.tracing import home
from algoscan.evidence.geo.turning import axis_of_turning
from algoscan.evidence.geo.wrapping import ORDERING, folds
from algoscan.evidence.names import name_of, vocabulary, words
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value

_WAYS = {
    Axis.LON: vocabulary("east eastbound eastward eastwards west westbound westward westwards"),
    Axis.BEARING: vocabulary("backing ccw clockwise cw left port right starboard veering"),
}


@region_check("angle-order", Kind.BINARY, once=True)
def angle_order(test: Node, shape: Shape) -> Iterator[Assessment]:
    if test.op not in ORDERING or test.parent.op in ("and", "or"):
        return
    sides = [Value(test.left), Value(test.right)]
    axis = axis_of_turning(sides[0])
    if not axis or axis is not axis_of_turning(sides[1]) or any(map(edge_of, sides)):
        return
    way = next((word for word in _outcome(test) if word in _WAYS[axis]), "")
    if not way or any(map(folds, home(test).walk())):
        return
    a, b = NEIGHBOURS[axis]
    onward = "east of" if axis is Axis.LON else "clockwise from"
    yield seam_control(test, axis, sides, None) or breach(
        test,
        f"`{test.brief}` decides on `{way}`, but {axis} {b} is the smaller number and lies just "
        f"{onward} {a}.",
        fix="Fold the difference into [-180, 180), and go by its sign.",
    )


def _outcome(test: Node) -> list[str]:
    """The words for what a test chooses. A variable that it fills with an angle is no choice."""
    parent = test.parent
    if parent.kind is Kind.RETURN:
        return list(words(test.function.name))
    if parent.kind in (Kind.ASSIGN, Kind.PAIR):
        return list(words(parent.left.string or name_of(parent.left)))
    branches = (parent.body, parent.otherwise) if parent.test is test else ()
    parts = parent.items if parent.op == "case" else branches
    chosen = (
        node.string or node.name
        for part in parts
        if part.end - part.start < 120
        for node in part.walk()
        if node.string or node.kind is Kind.CALL or node.name[:1].isupper()
        if not any(axis_of_turning(Value(each.right)) for each in part.find(Kind.ASSIGN))
    )
    return [word for name in chosen for word in words(name)]
