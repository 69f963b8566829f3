"""Signs that plain arithmetic never meets the seam. They prove nothing, so they only unsettle."""

import re
from collections.abc import Sequence

from algoscan.aggregator.checks.base import Assessment, Outcome, unknown
from algoscan.core.model import Fact
from algoscan.evidence.calls import classes_of
from algoscan.evidence.geo.names import Axis, says
from algoscan.evidence.geo.tracing import home, trail
from algoscan.evidence.geo.turning import far_ranging
from algoscan.evidence.geo.wrapping import is_whole_turn
from algoscan.evidence.names import field_read, name_of, spelling, vocabulary, words
from algoscan.evidence.repository import remembered
from algoscan.evidence.strings import Phrase, in_code
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value, origin

_COUNTRY = r"""(?i:country_?(?:code)?)\W{0,2}\s*(?:[=:]+|\.equals\w*\()\s*["']([A-Z]{2})["']"""
_COUNTRY_LAST = r"""["']([A-Z]{2})["']\s*={2,3}\s*[\w.$>-]*(?i:country_?(?:code)?)\b"""
# Their land or their waters lie on both sides of the antimeridian.
_ON_THE_SEAM = frozenset(("AQ", "FJ", "KI", "NZ", "RU", "TV", "UM", "US", "WF"))
_SPEEDS = vocabulary("knots spd speed velocity")


def doubted(found: Assessment, axis: Axis, inputs: Sequence[Value]) -> Assessment:
    """A breach becomes unread when the code suggests that its inputs do not go round."""
    if found.outcome is not Outcome.BREACH:
        return found
    if axis is Axis.BEARING:
        message = "Whether these values are bearings at all could not be read."
        sign = next(filter(None, map(_table_by_direction, inputs)), None)
    else:
        message = "Whether these longitudes can lie on both sides of ±180° could not be read."
        sign = (
            _one_country(in_code(found.node))
            or _nodes_of_a_grid(inputs)
            or _sides_of_a_tile(inputs)
            or _unbound(inputs)
            or next(filter(None, map(_wrapped_on_request, inputs)), None)
            or next(filter(None, map(_on_a_leaflet_map, inputs)), None)
        )
    return unknown(found.node, message, sign) if sign else found


def _one_country(site: Node) -> Fact | None:
    """The file deals with a single country, which keeps clear of the antimeridian."""
    codes = {*re.findall(_COUNTRY, site.file.text), *re.findall(_COUNTRY_LAST, site.file.text)}
    if len(codes) != 1 or codes & _ON_THE_SEAM or far_ranging(site):
        return None
    code = next((each for each in site.file.root.find(Kind.CONST) if each.string in codes), NOTHING)
    return code.fact(f"the only country that this file names is `{code.string}`") if code else None


def _nodes_of_a_grid(edges: Sequence[Value]) -> Fact | None:
    """An array's first row and its last, or a varying one: a grid is as a rule in order."""
    nodes = [edge.node.left if edge.node.op == "+" else edge.node for edge in edges]
    if len(nodes) != 2 or any(node.kind is not Kind.INDEX for node in nodes):
        return None
    low, high = nodes
    (first, column), (row, other) = _subscripts(low), _subscripts(high)
    is_one_column = spelling(low.target) == spelling(high.target) and column == other
    is_a_later_row = row == "-1" or (column and not row.isdigit())
    if is_one_column and first == "0" and is_a_later_row:
        return low.fact(f"the edges are rows of `{low.target.brief}`, which looks like a grid")
    return None


def _sides_of_a_tile(edges: Sequence[Value]) -> Fact | None:
    """`longitude(x)` and `longitude(x + 1)` bound one column of a tiling."""
    calls = [
        next((each.node for each, _ in trail(edge, 6) if each.node.items), NOTHING)
        for edge in edges
    ]
    if len(calls) != 2 or any(call.kind is not Kind.CALL for call in calls):
        return None
    for near, far in (calls, calls[::-1]):
        step = origin(far.argument(0)).node if far.items else NOTHING
        is_next = step.op == "+" and step.right.value == 1
        if near.name == far.name and is_next and spelling(step.left) == spelling(near.argument(0)):
            return far.fact(f"`{far.brief}` is where the next column begins")
    return None


def _unbound(edges: Sequence[Value]) -> Fact | None:
    """A bare `?` whose value was not found may be one half of a box that was split."""
    marks = [edge.node for edge in edges if isinstance(edge.node, Phrase) and not edge.node.bound]
    if len(marks) == 2 and all(mark.text == "?" for mark in marks):
        return marks[0].fact("what is bound to the edges was not found")
    return None


def _subscripts(item: Node) -> tuple[str, str]:
    row, _, column = item.text[len(item.target.text) :].strip("[]").partition(",")
    return row.strip(), column.strip()


def _wrapped_on_request(longitude: Value) -> Fact | None:
    """A point with a `wrap` method may run past ±180°, so that its neighbours stay close."""
    holder = field_read(longitude.node)[0]
    kinds = classes_of(holder) if holder and not isinstance(holder, Phrase) else ()
    for kind in kinds:
        methods = (item for item in kind.body.items if item.kind is Kind.FUNCTION)
        for method in methods:
            is_wrap = method.name.lower() in ("wrap", "wrapped")
            if is_wrap and len(kind.file.mentions(method.name)) < 2:
                return method.fact(f"a `{kind.name}` is wrapped only on request")
    return None


def _on_a_leaflet_map(longitude: Value) -> Fact | None:
    """Leaflet draws its points on a plane that runs on past ±180°, and does not wrap them."""
    if isinstance(longitude.node, Phrase) or not says(longitude.node, r"""['"]leaflet['"]"""):
        return None
    for each, _ in trail(longitude, 6):
        point = field_read(each.node)[0]
        calls = home(point).find(Kind.CALL) if point else ()
        measures = (c for c in calls if c.name == "distanceTo" and c.receiver.text == point.text)
        if sign := point if point.name == "getCenter" else next(measures, NOTHING):
            return sign.fact(f"`{sign.brief}` shows a Leaflet point, wrapped only on request")
    return None


def _table_by_direction(value: Value) -> Fact | None:
    """An array may be named for its index: `wind_dir[angle]` is then a speed."""
    reads = (each.node for each, _ in trail(value, 8) if each.node.kind is Kind.INDEX)
    for read in reads:
        name = name_of(read.target)
        if (
            name
            and not isinstance(read, Phrase)
            and (use := _filled_by_direction(read.file.root, name))
        ):
            return use.fact(f"`{use.brief}` looks like a table of something else, by direction")
    return None


@remembered(NOTHING)
def _filled_by_direction(root: Node, table: str) -> Node:
    """An item of the array that is given a speed, or is mirrored at `360 - angle`."""
    for mention in root.file.mentions(table):
        item = mention.parent
        if item.kind is not Kind.INDEX or item.target is not mention or item.right.string:
            continue
        store = item.parent
        is_stored = store.kind is Kind.ASSIGN and store.left is item and store.op == "="
        if is_stored and _SPEEDS.intersection(words(name_of(store.right))[-1:]):
            return store
        if item.right.op == "-" and is_whole_turn(item.right.left):
            return item
    return NOTHING
