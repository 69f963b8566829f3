"""GE-3: the least and the greatest of some longitudes or bearings, taken for their extent."""

import re
from collections.abc import Iterator

from algoscan.aggregator.checks.base import Assessment, breach, closed, unknown
from algoscan.aggregator.checks.geo.doubts import doubted
from algoscan.aggregator.checks.geo.regions import region_check
from algoscan.aggregator.checks.geo.seams import is_in_a_tiling, outside_service_area
from algoscan.core.catalogue import Shape
from algoscan.evidence.flow import results
from algoscan.evidence.geo.edges import edge_of, edge_test
from algoscan.evidence.geo.names import Axis
from algoscan.evidence.geo.operations import operation_of
from algoscan.evidence.geo.tracing import home, onward
from algoscan.evidence.geo.turning import axis_of_turning, far_ranging
from algoscan.evidence.geo.wrapping import ORDERING, folds, was_unwrapped
from algoscan.evidence.names import spelling
from algoscan.evidence.scopes import Part
from algoscan.evidence.strings import Phrase
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value, origin

_EXTREME = re.compile(r"(?i)(?:f|nan|a)?(min|max|minmax)(?:imum|of|ornull|ofornull)?")


@region_check("angle-extent", Kind.CALL, Kind.IF, once=True)
def angle_extent(node: Node, shape: Shape) -> Iterator[Assessment]:
    end, angles = _extreme(node)
    if not angles or end == "max":
        return
    axis = axis_of_turning(angles)
    others = ((each, *_extreme(each)) for each in home(node).walk())
    greatest = next(
        (n for n, e, v in others if v and "max" in e and axis_of_turning(v) is axis), NOTHING
    )
    if not greatest or not axis:
        return
    least = node.body.items[0] if node.kind is Kind.IF and node.body.items else node.body or node
    uses = list(onward(least.right if least.kind is Kind.ASSIGN else least))
    if found := outside_service_area(node, axis):
        yield found
    elif control := _control(node, uses, angles):
        message = "Values on both sides of the seam are allowed for."
        yield closed(node, "crossing-handled", message, control.fact(f"`{control.brief}`"))
    elif axis is Axis.BEARING:
        yield from _spread(node, uses)
    elif not _only_narrows_a_search(uses, least) and not is_in_a_tiling(node):
        yield doubted(_judge(node, greatest, uses), axis, [angles])


def _extreme(node: Node) -> tuple[str, Value | None]:
    """Which end of some angles this finds, and one of them."""
    if node.kind is Kind.IF:
        end, candidates = _kept_when_beyond(node)
    elif node.kind is Kind.CALL and (found := _EXTREME.fullmatch(node.name)):
        end, candidates = found[1].lower(), _compared(node)
    elif node.name in ("fold", "reduce") and node.argument(-1).name.lower() in ("min", "max"):
        series = Value(node.receiver).part(Part.ELEMENT)
        end, candidates = node.argument(-1).name.lower(), [series]
    else:
        return "", None
    for each in candidates:
        if axis_of_turning(each) and not edge_of(each):
            return end, each
    return "", None


def _kept_when_beyond(branch: Node) -> tuple[str, list[Value]]:
    """`if (p.lng < west) west = p.lng`, in a loop."""
    test, step = branch.test, (branch.body.items or [branch.body])[0]
    is_kept = {spelling(step.left), spelling(step.right)} == {*map(spelling, test.children)}
    if test.op not in ORDERING or step.op != "=" or not is_kept:
        return "", []
    is_less = test.op.startswith("<") == (spelling(test.left) == spelling(step.right))
    is_repeated = branch.enclosing(Kind.EACH, Kind.LOOP, Kind.CALL)
    return "min" if is_less else "max", [Value(step.right)] if is_repeated else []


def _compared(call: Node) -> list[Value]:
    if isinstance(call, Phrase):
        return [Value(each) for each in call.items[:1]]
    given = call.argument(0)
    if given.kind is Kind.FUNCTION:
        return [Value(each) for each in results(given)[:1]]
    if operation := operation_of(call):
        kept = spelling(call.parent.left) if call.parent.kind is Kind.ASSIGN else ""
        others = [each for each in operation.operands if spelling(each) != kept]
        return [Value(others[0])] if len(others) == 1 else []
    if given.string:
        return [Value(given)]
    series = given.target if given.kind is Kind.SPREAD else call.argument(-1) or call.receiver
    return [Value(series).part(Part.ELEMENT)]


def _control(site: Node, uses: list[Node], angles: Value) -> Node:
    if was_unwrapped(angles):
        return angles.node
    tests = (use.parent for use in uses if use.parent.op in ORDERING and folds(use.parent))
    shifts = (
        step
        for step in home(site).walk()
        if folds(step) and (step.enclosing(Kind.IF) or step.end < site.start)
    )
    crossing = edge_test(site, [])
    return next(tests, NOTHING) or next(shifts, NOTHING) or (crossing if crossing.name else NOTHING)


def _only_narrows_a_search(uses: list[Node], least: Node) -> bool:
    """A box that is too wide still holds every point."""
    tests = [use.parent for use in uses if use.parent.op in ORDERING]
    return any(not test.parent.contains(least) for test in tests) and not _centre(uses)


def _centre(uses: list[Node]) -> Node:
    halved = (use for use in uses if (use.op, use.right.value) in (("/", 2), ("*", 0.5)))
    return next((use for use in halved if use.left.op == "+"), NOTHING)


def _spread(least: Node, uses: list[Node]) -> Iterator[Assessment]:
    """`max(headings) - min(headings)`."""
    for use in uses:
        if use.op == "-" and use.right in uses and _extreme(origin(use.left).node)[0] == "max":
            yield breach(
                use,
                f"Bearings 359° and 1° are 2° apart, but `{use.brief}` makes it 358°.",
                least.fact(f"`{least.brief}` is the least as a plain number"),
                fix="Sort the bearings, and take the widest gap between neighbours from 360°.",
            )


def _judge(least: Node, greatest: Node, uses: list[Node]) -> Assessment:
    site = least.test if least.kind is Kind.IF else least
    sign = far_ranging(least)
    if not sign and not _centre(uses):
        return unknown(site, "Whether these points can straddle ±180° could not be read.")
    message = (
        "For points at 179° and -179°, the least and the greatest longitude enclose the other 358° "
        "of the globe."
    )
    use = _centre(uses) or next((each for each in uses if each.op == "-"), greatest)
    return breach(
        site,
        message,
        use.fact(f"`{use.brief}` completes the extent"),
        *filter(None, [sign]),
        fix="Sort the longitudes, and leave the widest gap between neighbours outside the box.",
    )
