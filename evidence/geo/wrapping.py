"""What shows that code knows its angles go round: a fold, a test of the edges, a fixed area."""

import math
import re
from collections.abc import Iterable, Iterator

from algoscan.core.model import Fact
from algoscan.evidence.calls import callees, callers, classes_of
from algoscan.evidence.geo.evaluation import product_of
from algoscan.evidence.geo.names import is_near, meaning
from algoscan.evidence.geo.operations import TRIGONOMETRY, operation_of
from algoscan.evidence.geo.sql import statement_of
from algoscan.evidence.geo.tracing import calling_frames, ends, home, label, onward, plain, trail
from algoscan.evidence.names import field_read, spelling
from algoscan.evidence.repository import repository_of
from algoscan.evidence.strings import Phrase, in_code
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value

ORDERING = ("<", "<=", ">", ">=")

_CIRCLE = re.compile(r"(?i)\d{3}|6\.28|3\.14|pi\b|tau|turn|circle|deg|max|min|half|full|period")
_FOLDING = re.compile(
    r"(?i)wrap|normali[sz]|^norm(?!$)|adjust_?l|adjlon|fold|circular|shortest|modulo|antimeridian"
    r"|date_?line|ang(le|ular)_?(diff|delta|dist)|shift_?longitude|bearingToAzimuth"
)
_CROSSING = re.compile(
    r"(?i)anti_?meridian|date_?line|\bidl\b|cross(es|ing)?_?(180|idl)|wraps|inverted"
)
_EXTREME = re.compile(
    r"(?i)^(f?min|f?max|minmax|minof\w*|maxof\w*|nanmin|nanmax|least|greatest|get_?(min|max)_?[xy]"
    r"|(min|max)_?[xy]|bounds|total_bounds|extent|bbox|st_x(min|max)|envelope\w*|bound)$"
)


def is_turn(node: Node) -> bool:
    """Whether this is a half, a whole or one and a half turns."""
    size = _constant(node)
    return size in (180, 360, 540) or any(is_near(size, math.pi * n, 1e-4) for n in (1, 2, 3))


def _constant(node: Node) -> float:
    """The size of a number, when its spelling suggests a part of a circle."""
    is_candidate = len(node.text) < 50 and _CIRCLE.search(node.text)
    return abs(product_of(node).number or 0) if is_candidate else 0


def is_whole_turn(node: Node) -> bool:
    size = _constant(node)
    return size == 360 or is_near(size, math.tau, 1e-4)


def folds(node: Node) -> bool:
    """Whether this step brings an angle back into range, or tests whether it must be."""
    operation = operation_of(node)
    if operation and operation.name in ("%", "centred"):
        return is_turn(operation.operands[1])
    if operation and operation.name in ("+", "-", "/"):
        return any(map(is_whole_turn, operation.operands))
    if node.kind is Kind.BINARY and node.op in ORDERING:
        return is_turn(node.left) or is_turn(node.right)
    return node.kind is Kind.CALL and bool(_FOLDING.search(node.name))


def is_periodic(node: Node) -> bool:
    operation = operation_of(node)
    return bool(operation and operation.name in TRIGONOMETRY)


def fold_after(node: Node) -> Fact | None:
    """Where a value is folded, or goes into a periodic function, on its way onward."""
    for use in onward(node):
        for step in (use, use.parent) if use.parent.op in ORDERING else (use,):
            if step is not node and (folds(step) or is_periodic(step)):
                return step.fact(f"`{step.brief}` allows for the turn")
    return _fold_beside(node)


def _fold_beside(node: Node) -> Fact | None:
    """A fold in the same function, of a variable that this expression reads or sets."""
    statement = node if isinstance(node, Phrase) else node.statement
    names = _variables(node) | _variables(statement.left)
    for step in (statement_of(node) if isinstance(node, Phrase) else home(node)).walk():
        is_fold = (
            step is not node and step.op not in ORDERING and not node.contains(step) and folds(step)
        )
        is_branch = is_fold and step.enclosing(Kind.IF).contains(node)
        if is_fold and (
            is_branch
            or names & _variables(step)
            or names & _variables(step.enclosing(Kind.IF).test)
        ):
            return step.fact(f"`{step.brief}` allows for the turn")
    return None


def _variables(node: Node) -> set[str]:
    """The whole names and field paths in an expression."""
    return {
        part.name if isinstance(part, Phrase) else spelling(part).lstrip(".")
        for part in node.find(Kind.NAME, Kind.MEMBER, Kind.INDEX)
        if part.parent.target is not part
        or part.parent.kind is Kind.UNARY
        or operation_of(part.parent.parent)
    } - {"", "Math", "math"}


def clamp_of(moved: Node) -> Node:
    """The `min`, `max` or `if` that holds a value to ±180°."""
    for use in onward(moved, into_callers=False):
        operation = operation_of(use)
        if operation and operation.name in ("min", "max", "clamp"):
            if any(map(_is_seam, operation.operands)):
                return use
        elif use.parent.op in ORDERING and use.parent.parent.kind is Kind.IF:
            bound = use.parent.right if use is use.parent.left else use.parent.left
            held = [n for n in use.parent.parent.body.find(Kind.ASSIGN) if n.op == "="]
            if any(spelling(n.left) == spelling(use) and _is_seam(n.right) for n in held):
                is_jump = any(
                    product_of(n.right).number == -(product_of(bound).number or 0) for n in held
                )
                return NOTHING if is_jump else use.parent
    return NOTHING


def _is_seam(node: Node) -> bool:
    return 179.9 <= _constant(node) <= 180


def was_unwrapped(value: Value) -> Fact | None:
    """Where a value was shifted by a turn, or unwrapped, before it got here."""
    for each, _ in trail(value):
        node = each.node
        if (node.kind is Kind.CALL and re.search("(?i)unwrap|shift", node.name) and node.items) or (
            node.op in ("+", "-", "+=", "-=") and folds(node)
        ):
            return node.fact(f"`{node.brief}` shifts it first")
    return None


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
    yield from _distant_validators(edges)
    for call in function.find(Kind.CALL):
        if re.search("(?i)valid|check|assert|ensure|require", call.name) and not isinstance(
            call, Phrase
        ):
            yield from callees(call)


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
    return len(items) == 2 and set(items) in ({0, 2}, {1, 3})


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
        is_clamp = any(map(_is_seam, node.items[:3]))
        is_own = node.kind is Kind.CALL and not isinstance(node, Phrase) and callees(node)
        is_input = re.search(r"(?i)param|query|req|arg|body", holder.text) or node.kind is Kind.NAME
        if (
            _EXTREME.match(node.name)
            and node.kind is not Kind.PARAMETER
            and not (is_clamp or is_own or is_input)
        ):
            return node
        if re.search(r"(?i)^-?(infinity|inf|max_value|maxfloat64|positive_infinity)$", node.name):
            return node
    return NOTHING


def unwrapped_view(value: Value) -> Node:
    """Leaflet and Mapbox let a view's edges run past ±180°, so east stays above west."""
    for each, _ in trail(value):
        if each.node.name in ("getWest", "getEast") and each.node.kind is Kind.CALL:
            return each.node
    return NOTHING


def within_service_area(place: Node) -> Fact | None:
    """The configured area, when it keeps clear of the antimeridian."""
    area = repository_of(place).config.service_area
    if area is None or not -179 < area.west <= area.east < 179:
        return None
    return Fact(f"the service area runs from {area.west:g}° to {area.east:g}°", area.location)
