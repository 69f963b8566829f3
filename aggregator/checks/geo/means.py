"""GE-3: means and midpoints of angles that go round."""

import re
from collections.abc import Iterator

from algoscan.aggregator.checks.base import Assessment, breach, unknown
from algoscan.aggregator.checks.geo.differences import NEIGHBOURS, seam_control, turning
from algoscan.aggregator.checks.geo.regions import region_check
from algoscan.core.catalogue import Shape
from algoscan.core.model import Fact
from algoscan.evidence.flow import results
from algoscan.evidence.geo.names import Axis, is_near, meaning
from algoscan.evidence.geo.operations import operation_of
from algoscan.evidence.geo.tracing import ends, home
from algoscan.evidence.names import length_of, vocabulary, words
from algoscan.evidence.scopes import Part, all_bindings
from algoscan.evidence.strings import Phrase
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value

_MEANS = vocabulary("average averagingdouble avg fmean mean meanby nanmean")
_SUMS = vocabulary("array_sum fold fsum inject reduce sum sumby sumbydouble sumof")
# Points that were grouped for being close: the grouping, not the mean, meets the seam first.
_CLOSE_TOGETHER = vocabulary("cell cluster clusters grid hexagon stay tile visit visits")


@region_check("angle-mean", Kind.BINARY, Kind.CALL, Kind.ASSIGN, once=True)
def angle_mean(node: Node, shape: Shape) -> Iterator[Assessment]:
    inputs = _averaged(node)
    angles = [turning(each) for each in inputs]
    if not angles or not all(angles) or not angles[0] or not (axis := angles[0].axis):
        return
    if any(angle and angle.axis is not axis for angle in angles):
        return
    if found := _mean_control(node, axis, inputs):
        yield found
        return
    a, b = NEIGHBOURS[axis]
    middle = (
        "0°, on the other side of the globe" if axis is Axis.LON else "180°, the opposite direction"
    )
    yield breach(
        node,
        f"The plain mean of {axis}s {a} and {b} is {middle}.",
        *[angle.why for angle in angles[:1] if angle and angle.why],
        fix="Average the sines and the cosines, and take the `atan2` of the two.",
    )


def _mean_control(node: Node, axis: Axis, inputs: list[Value]) -> Assessment | None:
    found = seam_control(node, axis, inputs)
    if (
        found
        and found.precedent == "wrapped-angle"
        and _only_folds_the_result(node, found.facts[0])
    ):
        found = None
    said = {*words(node.function.name), *words(node.owner), *words(node.file.path)}
    grouped = isinstance(node, Phrase) and re.search(
        r"(?i)group\s+by", node.function.text or node.file.text
    )
    if not found and axis is Axis.LON and (said & _CLOSE_TOGETHER or grouped):
        return unknown(
            node, "Whether a group of these points can straddle the antimeridian could not be read."
        )
    return found


def _only_folds_the_result(mean: Node, fold: Fact) -> bool:
    """A remainder of a wrong mean is still wrong; only a test of the inputs can mend it."""
    operation = operation_of(mean.parent)
    is_remainder = (
        operation is not None and operation.name == "%" and fold.location == mean.parent.location
    )
    return is_remainder and not any(test.test for test in home(mean).find(Kind.IF))


def _averaged(node: Node) -> list[Value]:
    """The values, or one that stands for each, of which this is the mean."""
    if node.kind is Kind.CALL and node.name.lower() in _MEANS:
        return _summands(Value(node))
    operation = operation_of(node)
    if operation and operation.name == "+" and node.kind is Kind.BINARY:
        return _weighted(operation.operands)
    if not operation or operation.name not in ("/", "*"):
        return []
    total, count = operation.operands
    if operation.name == "*" and total.kind is Kind.CONST:
        total, count = count, total
    sources = ends(Value(total))
    if count.kind is Kind.CONST:
        is_half = is_near(
            count.value if isinstance(count.value, int | float) else 0,
            2 if operation.name == "/" else 0.5,
        )
        added = operation_of(sources[0].node) if is_half and len(sources) == 1 else None
        return (
            [sources[0].at(each) for each in added.operands] if added and added.name == "+" else []
        )
    if operation.name != "/" or not _is_count(count):
        return []
    for source in sources:
        if source.node.kind is Kind.CALL and source.node.name.lower() in _SUMS:
            return _summands(source)
    added_up = [
        b.source
        for b in all_bindings(total)
        if b.source.op == "+=" and b.source.enclosing(Kind.EACH, Kind.LOOP, Kind.CALL)
    ]
    return [Value(each.right) for each in added_up[:1]]


def _weighted(terms: tuple[Node, ...]) -> list[Value]:
    """The two ends of `a * (1 - t) + b * t`, or of a smoothing filter."""
    if any(term.op != "*" for term in terms):
        return []
    found = [[Value(side) for side in (t.left, t.right) if turning(Value(side))] for t in terms]
    return [each[0] for each in found] if all(len(each) == 1 for each in found) else []


def _is_count(node: Node) -> bool:
    return any(
        length_of(part) or part.op == "+=" or part.name.lower() in ("count", "n", "size")
        for end in ends(Value(node))
        for part in end.node.walk()
    )


def _summands(call: Value) -> list[Value]:
    node = call.node
    if isinstance(node, Phrase):
        return [call.at(node.argument(0))]
    function = next((item for item in node.items if item.kind is Kind.FUNCTION), NOTHING)
    for result in results(function)[:1]:
        added = result.right if result.op == "+" else result
        if added.kind is not Kind.NAME:
            return [call.at(added)]
    key = next(
        (item for item in reversed(node.items) if item.string or item.kind is Kind.UNARY), NOTHING
    )
    if key and meaning(key.string or key.target.string or "", node):
        return [call.at(key if key.string else key.target)]
    is_method = node.receiver and node.receiver.name not in (
        "np",
        "numpy",
        "statistics",
        "math",
        "_",
        "func",
        "Collectors",
    )
    return [call.at(node.receiver if is_method else node.argument(0)).part(Part.ELEMENT)]
