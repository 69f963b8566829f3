"""The edges of a box: which is which, where they come from, and whether code compares them."""

import re
from collections.abc import Iterable, Iterator

from algoscan.evidence.callers import argument_for, callers
from algoscan.evidence.calls import callees, classes_of
from algoscan.evidence.geo.evaluation import product_of
from algoscan.evidence.geo.names import meaning, says
from algoscan.evidence.geo.sql import statement_of
from algoscan.evidence.geo.tracing import calling_frames, ends, home, label, plain, trail
from algoscan.evidence.geo.turning import is_mutable_field
from algoscan.evidence.geo.wrapping import ORDERING, is_seam
from algoscan.evidence.names import field_read, spelling
from algoscan.evidence.repository import repository_of
from algoscan.evidence.strings import Phrase, in_code
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value

_CROSSING = re.compile(
    r"(?i)anti_?meridian|date_?line|\bidl\b|cross(es|ing)?_?(180|idl)|wraps|inverted"
)
_GEOMETRY_LIBRARY = r"(?i)shapely|geopandas|rasterio|\b(geos|jts|orb|rgeo)\b|topologysuite|turf"
_VIEW_EDGES = ("getWest", "getEast", "getLonWest", "getLonEast")
_EXTREME = re.compile(
    r"(?i)^(f?min|f?max|minmax|minof\w*|maxof\w*|nanmin|nanmax|least|greatest|get_?(min|max)_?[xy]"
    r"|(min|max)_?[xy]|bounds|total_bounds|extent|bbox|st_x(min|max)|envelope\w*|bound)$"
)


def edge_test(place: Node, edges: Iterable[Value]) -> Node:
    """A comparison of a box's west with its east, in the code that makes, passes or uses it."""
    for region in dict.fromkeys(_regions(place, list(edges))):
        for node in region.walk():
            if node.kind in (Kind.CALL, Kind.NAME, Kind.MEMBER) and _CROSSING.search(node.name):
                return node
            if node.op in ORDERING and _tests_the_edges(node):
                return node
            if node.string and re.search(
                r"(?i)(west|min_?l[on]\w*)\W{0,12}[<>]=?\W{0,4}(\w+\.)?(east|max_?l[on])|(east|max_?l[on]\w*)\W{0,12}[<>]=?\W{0,4}(\w+\.)?(west|min_?l[on])",
                node.value,
            ):
                return node
    return NOTHING


def _regions(place: Node, edges: list[Value]) -> Iterator[Node]:
    function = home(place)
    yield function
    if isinstance(place, Phrase):
        yield home(statement_of(place).use or place)
    for edge in edges:
        for each, _ in trail(edge):
            holder = field_read(each.node)[0]
            for source in [each, *(ends(each.at(holder)) if holder else [])]:
                yield from filter(None, [source.node.function])
                yield from (f for f in callees(source.node) if source.node.kind is Kind.CALL)
            if holder.kind is Kind.SELF or (each.node.kind is Kind.NAME and each.node.owner):
                yield from _validators(each.node.enclosing(Kind.CLASS))
            for kind in classes_of(holder) if holder and not isinstance(holder, Phrase) else ():
                yield from _validators(kind)
    for call in callers(function)[:12] if function.kind is Kind.FUNCTION else ():
        yield home(call)
        yield from _makers(call, edges)
    yield from _distant_validators(edges)
    for call in function.find(Kind.CALL):
        if re.search("(?i)valid|check|assert|ensure|require", call.name) and not isinstance(
            call, Phrase
        ):
            yield from callees(call)


def _makers(call: Node, edges: list[Value]) -> Iterator[Node]:
    """The functions that return what this call passes as the box."""
    parameters = (end.node for edge in edges for end in ends(edge))
    for parameter in dict.fromkeys(each for each in parameters if each.kind is Kind.PARAMETER):
        given = argument_for(call, parameter) if parameter.parent in callees(call) else NOTHING
        for each, _ in trail(Value(given), 6) if given else ():
            yield from callees(each.node) if each.node.kind is Kind.CALL else ()


def _distant_validators(edges: list[Value]) -> Iterator[Node]:
    """Where the box's type is not written: any validator that compares these two fields."""
    fields = [field_read(in_code(edge.node)) for edge in edges]
    if len(fields) != 2 or not all(holder and name.isidentifier() for holder, name in fields):
        return
    (holder, low), (_, high) = fields
    repository = repository_of(holder)
    for file in repository.files(
        repository.grep(rf"{low}\W*[<>]=?[^\n]*{high}", holder.language)[:4]
    ):
        for node in file.mentions(low):
            if re.search("(?i)valid|check", node.function.name):
                yield node.function


def _validators(holder: Node) -> Iterator[Node]:
    for item in holder.body.items:
        is_gate = re.search(r"(?i)init|construct|valid|check|^new$|^of$|parse|split", item.name)
        if item.kind is not Kind.FUNCTION or is_gate or item.name == holder.name:
            yield item


def _tests_the_edges(test: Node) -> bool:
    sides = [plain(side) for side in (test.left, test.right)]
    if Kind.CONST in (sides[0].kind, sides[1].kind):
        return False
    said = [edge_of(Value(side)) for side in sides]
    if set(said) == {"low", "high"}:
        return len({_box_of(side) for side in sides}) == 1
    items = [side.right.value for side in sides if side.kind is Kind.INDEX]
    is_one_box = spelling(sides[0].target) == spelling(sides[1].target)
    return is_one_box and set(items) in ({0, 2}, {1, 3})


def _box_of(edge: Node) -> str:
    """The variable at the root of `box.sw.lng`; empty for a bare name."""
    holder = field_read(edge)[0]
    while inner := field_read(holder)[0]:
        holder = inner
    return "" if _corner(holder) else holder.name


def _corner(holder: Node) -> str:
    name = label(Value(holder)).lower().replace("_", "")
    found = re.search(
        r"(west$|^sw|^nw|left|^min|^lo(wer)?$)|east$|^ne$|^se$|right|^max|^hi|^upper", name
    )
    return "" if not found else "low" if found[1] else "high"


def edge_of(value: Value) -> str:
    """ "low" for the west side of a box, and "high" for the east."""
    for each, _ in trail(value, 8):
        said = meaning(label(each), each.node)
        if said and said.axis == "latitude":
            return ""
        if said and said.edge:
            return said.edge
        if said and (corner := _corner(field_read(each.node)[0])):
            return corner
    return ""


def fixed_value(value: Value, climb: int = 2) -> list[float] | None:
    """The constants that a value can be, on every path and from every caller."""
    if is_mutable_field(value.node):
        return None
    product = product_of(value)
    only = product.only
    if product.number is not None:
        return [product.number]
    if only and only.constant is not None and not only.is_delta:
        return [only.constant * product.coefficient]
    found: list[float] = []
    for end in _through_fields(value):
        if end.node.kind is Kind.PARAMETER and climb:
            options = [
                Value(end.node, frame, end.path) for _, frame in calling_frames(end.node, end.frame)
            ]
        else:
            options = [end] if end.node.kind is Kind.CONST and end != value else []
        each = [fixed_value(option, climb - 1) for option in options]
        if not each or not all(each):
            return None
        found += [number for numbers in each for number in numbers or ()]
    return found or None


def _through_fields(value: Value) -> list[Value]:
    found = []
    for end in ends(value):
        holder, field = field_read(end.node)
        is_field = holder and holder.kind is not Kind.SELF and not isinstance(end.node, Phrase)
        found += ends(Value(holder, end.frame, (field, *end.path))) if is_field else [end]
    return found


def extreme_behind(value: Value) -> Node:
    """The `min`, `max` or envelope that an edge comes from."""
    for each, _ in trail(value):
        node = each.node
        inner = [node.left] if node.op in ("+", "-") else []
        if inner and (found := extreme_behind(each.at(inner[0]))):
            return found
        holder = field_read(node)[0]
        is_clamp = any(map(is_seam, node.items[:3]))
        is_own = node.kind is Kind.CALL and not isinstance(node, Phrase) and callees(node)
        is_input = re.search(r"(?i)param|query|req|arg|body", holder.text) or node.kind is Kind.NAME
        is_stored = node.kind is Kind.MEMBER and not says(node, _GEOMETRY_LIBRARY)
        if (
            _EXTREME.match(node.name)
            and node.kind is not Kind.PARAMETER
            and not (is_clamp or is_own or is_input or is_stored)
        ):
            return node
        if re.search(r"(?i)^-?(infinity|inf|max_value|maxfloat64|positive_infinity)$", node.name):
            return node
    return NOTHING


def unwrapped_view(value: Value) -> Node:
    """Leaflet, Mapbox and MapLibre let a box's edges run past ±180°, so east stays above west."""
    for each, _ in trail(value):
        node = each.node
        if node.name in _VIEW_EDGES and node.kind is Kind.CALL:
            return node
        holder = field_read(node)[0]
        for corner, _ in trail(each.at(holder), 4) if holder else ():
            if _is_leaflet_corner(corner.node):
                return corner.node
    return NOTHING


def _is_leaflet_corner(node: Node) -> bool:
    """Google's boxes have the same getters, and do cross."""
    if node.name in ("getSouthWest", "getNorthEast"):
        return says(node, r"(?i:leaflet)|\bL\.[a-zA-Z]") and not says(node, r"google\.maps")
    return node.kind is Kind.MEMBER and node.name in ("_southWest", "_northEast")


def swaps_edges(test: Node) -> Node:
    """The `if` that answers a west edge above the east one by exchanging the two."""
    branch = test.parent
    if branch.kind is not Kind.IF or branch.test is not test or test.op not in ORDERING:
        return NOTHING
    pair = {spelling(test.left), spelling(test.right)}
    steps = [step for step in branch.body.find(Kind.ASSIGN, Kind.CALL) if step.op in ("=", "")]
    if any(step.name == "swap" and {*map(spelling, step.items)} == pair for step in steps):
        return branch
    written = {spelling(each) for step in steps for each in step.left.items or [step.left]}
    only_copies = not any(branch.body.find(Kind.BINARY, Kind.CONST))
    return branch if pair <= written and only_copies else NOTHING
