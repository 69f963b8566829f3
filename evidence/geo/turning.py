"""Which values go round, and whether a program's longitudes are likely to reach the seam."""

import re
from collections.abc import Iterator
from itertools import pairwise

from algoscan.core.model import Fact
from algoscan.evidence.calls import callees
from algoscan.evidence.geo.evaluation import angle_product
from algoscan.evidence.geo.names import Axis, meaning, says
from algoscan.evidence.geo.operations import operation_of
from algoscan.evidence.geo.quantities import Quantity, Role
from algoscan.evidence.geo.tracing import earlier, home, label
from algoscan.evidence.names import field_read, name_of, vocabulary, words
from algoscan.evidence.repository import remembered
from algoscan.evidence.scopes import Part, all_bindings
from algoscan.evidence.strings import Phrase
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value, entered

MAX_HELPER_BYTES = 700
MAX_OPERAND_BYTES = 160
NEARBY_CHARACTERS = 3000

_NAVIGATES = (
    r"(?i)\b360|compass|degree|deg\b|knots|bearing|heading|azimuth|vessel"
    r"|\bl(?:at|on|ng)(?:itude)?\b"
)
_WINDY = r"(?i:\bwind(?!ow|ing))|[_a-z]_?[Ww]ind_?(?:[SD]|speed|dir)"
# Words that mean a bearing only in a file that matches.
_BEARING_IN_CONTEXT = {
    **dict.fromkeys(("course", "courses", "crs", "hdm", "hdt"), _NAVIGATES),
    **dict.fromkeys(
        ("heading", "headings"), r"(?i)\b180|speed|steer|rudder|north|yaw|\bturn|drone"
    ),
    **dict.fromkeys(("yaw", "yaws"), r"(?i)compass|bearing|heading|yaw_?deg"),
    **dict.fromkeys(("twd", "wd", "wdir", "winddir"), _WINDY),
    **dict.fromkeys(("az", "azi", "azim"), r"(?i)azimuth"),
}
_LOOSE_HINT = re.compile(
    r"(?i:course|crs|hd[mt]|yaw|wd|wind(?!ow)|az|heading|bearing|dir|deg|true_?track|longitude)"
    r"|L(?:on|ng)"
)
_NAMES_AN_ANGLE = re.compile(
    r"(?i:longitude|bearing|heading|azimuth|course|yaw|wind(?!ow)|dir(?:ection)?s?\b|deg|west|east)"
    r"|(?:\b|_)l(?:on|ng)s?(?![a-z])|L(?:on|ng)s?(?![a-z])"
)
_DIRECTIONS = vocabulary("deg degrees dir direction directions dirs from")
_DIRECTED = vocabulary("compass gust swell wave wind")
_QUALIFIERS = vocabulary("a b deg degrees end from ground new now old over prev start to true")
_AMOUNTS = vocabulary("change d delta diff error max min offset rate step tolerance turn")
_ANY_ANGLE = vocabulary(
    """a angle angles b current d deg degrees dir direction directions dirs end first from h next
    prev previous readings samples second start target to v val value values x xs"""
)
_ON_A_PLANE = vocabulary("col column px pixel pixels tile x")
_MEASURES = vocabulary("distance index level speed time")
_FAR_RANGING = re.compile(
    r"(?i)anti.?meridian|date.?line|pacific(?![/ ]\w*[ /]?time|/)|ocean|vessel|voyage|buoy|\bais\b"
    r"|aircraft|flight|satellite|orbit|quake|cyclone|typhoon|balloon|worldwide|\bships?\b"
)
_FOLDS_LONGITUDES = re.compile(
    r"(?:(?i:longitude|\bl(?:on|ng))|L(?:on|ng)).{0,60}(?:(?:%|[-+]=?|,) ?|mod\(|euclid\()360\b"
)


def turning(value: Value) -> Quantity | None:
    """A longitude or a bearing that varies."""
    node = value.node
    if not node or (node.kind is Kind.CONST and not node.string):
        return None
    product = angle_product(value)
    if angle := product.angle:
        varies = angle.constant is None or is_mutable_field(node)
        is_turning = angle.axis is not Axis.LAT and not angle.is_delta and varies
        is_projected = _ON_A_PLANE.intersection(words(label(angle.source))[:-1])
        is_renamed = _MEASURES.intersection(words(label(value))[-1:])
        return angle if is_turning and not is_projected and not is_renamed else None
    if node.kind is Kind.INDEX and type(node.right.value) is int and not value.path:
        is_series = name_of(node.target).endswith("s") and axis_named(name_of(node.target), node)
        return turning(value.at(node.target).part(Part.ELEMENT)) if is_series else None
    if not product.only or product.only.role is not Role.OPAQUE or not _may_be_loose(value):
        return None
    for each in _close_behind(value):
        name = (not each.path and each.node.string) or label(each)
        if axis := _loosely_named(name, each.node) or _by_function(each):
            why = each.node.fact(f"`{name}` is a {axis}")
            return Quantity(Role.ANGLE, each, axis, why=why)
    return None


def is_mutable_field(node: Node) -> bool:
    """A field that starts from a constant, and that some method sets."""
    places = [binding.source.function for binding in all_bindings(node)]
    return len(set(places)) > 1


def _close_behind(value: Value) -> Iterator[Value]:
    """The value and the few before it, without entering a long expression."""
    queue = [value]
    for each in queue:
        yield each
        if len(queue) < 10 and _is_brief(each.node):
            queue += earlier(each)


def _is_brief(node: Node) -> bool:
    return node.end - node.start <= MAX_OPERAND_BYTES


def _may_be_loose(value: Value) -> bool:
    """Following every operand would parse other files, so look at the function's text first."""
    node = value.node
    function, memo = home(node), node.file.memo
    if ("loose-angles", function) not in memo:
        memo["loose-angles", function] = bool(_LOOSE_HINT.search(function.text))
    return bool(value.frame or memo["loose-angles", function])


def axis_of_turning(value: Value) -> Axis | None:
    angle = turning(value)
    return angle.axis if angle else None


def axis_named(name: str, place: Node) -> Axis | None:
    """The axis of a field, a column or a variable that holds a whole angle."""
    if said := meaning(name, place):
        return None if said.is_delta else said.axis
    return _loosely_named(name, place)


def _loosely_named(name: str, place: Node) -> Axis | None:
    """Names too vague for a check of units, but clear enough in arithmetic on a circle."""
    said = list(words(name))
    if not said or " " in name or _AMOUNTS.intersection(said):
        return None
    if said[-1] in _DIRECTIONS:
        around = (*said, *words(name_of(field_read(place)[0])))
        is_weather = said[-1].startswith("dir") and len(said) == 1 and says(place, _WINDY)
        if _DIRECTED.intersection(around) or (is_weather and says(place, r"(?i)deg|knots|gust")):
            return Axis.BEARING
    while len(said) > 1 and said[-1] in _QUALIFIERS:
        said.pop()
    context = _NAVIGATES if said == ["true", "track"] else _BEARING_IN_CONTEXT.get(said[-1])
    return Axis.BEARING if context and says(place, context) else None


def _by_function(value: Value) -> Axis | None:
    """A plainly named parameter of a function such as `bearingDiff` or `meanLongitude`."""
    parameter = value.node
    if parameter.kind is not Kind.PARAMETER or value.path not in ((), (Part.ELEMENT,)):
        return None
    if not parameter.name or not _ANY_ANGLE.issuperset(words(parameter.name)):
        return None
    function = parameter.parent
    if any(axis_named(each.name, each) for each in function.items):
        return None  # the angle has a name of its own, so this is something else
    said = words(function.name)
    if {"compass", "cardinal"}.intersection(said) and "deg" in parameter.name:
        return Axis.BEARING
    if _ON_A_PLANE.intersection(said) or {"west", "east", "at", "for", "from"}.intersection(said):
        return None
    names = (*said, *map("_".join, pairwise(said)))
    axes = {axis for name in names if (axis := axis_named(name, function))}
    return axes.pop() if len(axes) == 1 and Axis.LAT not in axes else None


def terms_axis(value: Value, depth: int = 3) -> Axis | None:
    """The axis of an angle, or of a sum that has one among its terms."""
    if axis := axis_of_turning(value):
        return axis
    operation = operation_of(value.node)
    is_sum = operation and operation.name in ("+", "-") and depth
    terms = operation.operands if operation and is_sum else ()
    return next(filter(None, (terms_axis(value.at(term), depth - 1) for term in terms)), None)


def helper_steps(call: Node) -> tuple[Value, ...]:
    """The expressions of a small helper that is handed an angle, as this call runs them."""
    is_call = call.kind is Kind.CALL and call.items and not isinstance(call, Phrase)
    names = [call.function.name, *(i.text for i in call.items if _is_brief(i))] if is_call else []
    is_hinted = any(map(_NAMES_AN_ANGLE.search, names))
    is_wanted = is_hinted and not call.name.lower().startswith("set") and not operation_of(call)
    return _helper_steps(call) if is_wanted else ()


@remembered(())
def _helper_steps(call: Node) -> tuple[Value, ...]:
    given = [item for item in call.items[:4] if item.kind not in (Kind.FUNCTION, Kind.CONST)]
    brief = map(Value, filter(_is_brief, given))
    if not any(terms_axis(each) or turning(each.part(Part.ELEMENT)) for each in brief):
        return ()
    helper = next(iter(callees(call)), None)
    if not helper or helper.end - helper.start > MAX_HELPER_BYTES or helper.contains(call):
        return ()
    frame = entered(helper, call)
    return tuple(
        Value(step, frame) for step in helper.body.find(Kind.BINARY, Kind.CALL, Kind.ASSIGN)
    )


def far_ranging(place: Node) -> Fact | None:
    """A sign, in the code nearby, that its positions can lie on both sides of the antimeridian."""
    file = place.file
    nearby = max(0, place.start - NEARBY_CHARACTERS), place.end + NEARBY_CHARACTERS
    if found := _FOLDS_LONGITUDES.search(file.text, *nearby):
        sign = "a longitude is wrapped here, so they do reach ±180°"
    elif found := _FAR_RANGING.search(file.text, *nearby):
        sign = f"`{found[0]}` suggests positions all over the globe"
    else:
        return None
    start = len(file.text[: found.start()].encode())
    return Fact(sign, file.location(start, start + len(found[0].encode())))
