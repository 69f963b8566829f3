"""GE-3: differences of longitudes that do no harm when they come out a turn too large."""

import re
from itertools import islice

from algoscan.aggregator.checks.base import Assessment, closed, unknown
from algoscan.evidence.flow import lesser_and_greater
from algoscan.evidence.geo.names import Axis
from algoscan.evidence.geo.operations import operation_of
from algoscan.evidence.geo.tracing import calling_frames, earlier, home, onward, trail
from algoscan.evidence.geo.turning import axis_of_turning
from algoscan.evidence.geo.wrapping import ORDERING, folds
from algoscan.evidence.names import spelling
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value

_ENCODES = re.compile(r"(?i)encode|seriali[sz]er|varint|zig_?zag|write_?s?(int|long|signed)")
_GREAT_CIRCLE = re.compile(r"(?i)haversine|great_?circle|vincenty|geodesic")


def excused_offset(difference: Node, sides: list[Value], uses: list[Node]) -> Assessment | None:
    if exact := _exact_fallback(difference, uses):
        message = "A gap that looks large only selects the formula that is right across the seam."
        return closed(difference, "crossing-handled", message, exact.fact(f"`{exact.brief}`"))
    gaps = [_folded_gap(side) for side in sides]
    if len(gaps) == 2 and all(gaps):
        message = "Both sides are folded offsets; whether they share an origin could not be read."
        return unknown(difference, message, gaps[0].fact(f"`{gaps[0].brief}` gives one"))
    if back := _added_back(difference, uses):
        message = "The origin is moved and then moved back; what lies between could not be read."
        return unknown(difference, message, back.fact(f"`{back.brief}` moves it back"))
    if move := _only_moves_another(difference, uses):
        message = "A whole turn too many moves a point to the same place, if that point is wrapped."
        return unknown(difference, message, move.fact(f"`{move.brief}` is its only use"))
    if encoder := _encoder(difference) or _in_fixed_point(difference, sides, uses):
        message = "The offset is encoded, and adding it back restores the longitude exactly."
        return unknown(difference, message, encoder.fact(f"`{encoder.brief}` encodes it"))
    return None


def _only_moves_another(difference: Node, uses: list[Node]) -> Node:
    """`camera.lon += now.lon - before.lon`."""
    steps = [use.parent for use in uses if use.function is difference.function]
    moves = [s for s in steps if s.op == "+=" and axis_of_turning(Value(s.left)) is Axis.LON]
    is_plain = all(step.kind in (Kind.ASSIGN, Kind.BLOCK) for step in steps)
    return moves[0] if moves and is_plain else NOTHING


def _in_fixed_point(difference: Node, sides: list[Value], uses: list[Node]) -> Node:
    """`round(lon * 1e5)` less the one before it, which no test decides on."""
    if any(use.parent.op in ORDERING and use.function is difference.function for use in uses):
        return NOTHING
    made = (each.node for side in sides[:1] for each, _ in trail(side, 6))
    rounded = (node for node in made if node.kind is Kind.CALL and node.name.lower() == "round")
    return next((call for call in rounded if call.argument(0).op == "*"), NOTHING)


def _encoder(difference: Node) -> Node:
    """The call that writes a delta into a compact format."""
    for use in islice(onward(difference), 6):
        call = use.parent
        if call.kind is Kind.CALL and use in call.items and _ENCODES.search(call.target.text):
            return call
    return NOTHING


def _exact_fallback(difference: Node, uses: list[Node]) -> Node:
    """The call in `if abs(lon1 - lon2) > 0.2: return haversine(...)`."""
    branch, test = difference.enclosing(Kind.IF), uses[-1].parent
    is_only_tested = all(map(branch.test.contains, uses))
    if not is_only_tested or lesser_and_greater(test)[1] is not uses[-1]:
        return NOTHING
    if any(each.kind is Kind.UNARY for each in test.ancestors() if branch.test.contains(each)):
        return NOTHING
    first = (branch.body.items or [branch.body])[0]
    is_exact = first.kind is Kind.RETURN and _GREAT_CIRCLE.search(first.target.name)
    is_size = any((size := operation_of(use)) and size.name == "abs" for use in uses)
    return first.target if is_exact and is_size and first.target.kind is Kind.CALL else NOTHING


def _folded_gap(value: Value, depth: int = 8) -> Node:
    """The `wrap(lon - origin)` that a value is on every path, and from every caller."""
    node = value.node
    if folds(node) and _holds_a_gap(node):
        return node
    sources = earlier(value) if depth else []
    if depth and not sources and node.kind is Kind.PARAMETER:
        sources = [Value(node, frame) for _, frame in calling_frames(node, value.frame)]
    found = NOTHING
    for source in sources:
        if not (found := _folded_gap(source, depth - 1)):
            break
    return found


def _holds_a_gap(fold: Node) -> bool:
    gaps = (each for each in fold.find(Kind.BINARY) if each.op == "-")
    return any(axis_of_turning(Value(gap.right)) is Axis.LON for gap in gaps)


def _added_back(difference: Node, uses: list[Node]) -> Node:
    """The later `result.lng + origin.lng`, when `lng - origin.lng` is handed on as a position."""
    is_handed_on = difference.parent.kind in (Kind.LIST, Kind.CALL, Kind.PAIR)
    if not is_handed_on or operation_of(difference.parent):
        return NOTHING
    if any(use.parent.op in ORDERING and use.contains(difference) for use in uses):
        return NOTHING
    origin = spelling(difference.right)
    for total in home(difference).find(Kind.BINARY):
        if total.op == "+" and total.start > difference.end:
            for term, other in (total.children, total.children[::-1]):
                if spelling(term) == origin and axis_of_turning(Value(other)) is Axis.LON:
                    return total
    return NOTHING
