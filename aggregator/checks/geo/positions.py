"""GE-2 where a library or a format fixes the order: calls, documents and text."""

import re
from collections.abc import Iterator

from algoscan.aggregator.checks.base import Assessment, Outcome, check, closed, unknown
from algoscan.aggregator.checks.geo.mirrored import unless_misnamed_by_unpack, unless_only_related
from algoscan.aggregator.checks.geo.order import Boundary, first_of, judge_order
from algoscan.aggregator.checks.geo.regions import region_check
from algoscan.core.catalogue import Row, Shape
from algoscan.evidence.flow import results
from algoscan.evidence.geo.axes import axis_of, is_geometry, is_indexed_point, named_axis, pair_of
from algoscan.evidence.geo.libraries import POSITIONS, Slots, geo_row, slots_of
from algoscan.evidence.geo.names import Axis, says
from algoscan.evidence.geo.sql import spelt_name
from algoscan.evidence.geo.tracing import ends, sequence
from algoscan.evidence.names import canonical, field_read, name_of, spelling
from algoscan.evidence.strings import Phrase
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value

_GEOMETRY_TYPE = re.compile(r"\b(Multi)?(Point|LineString|Polygon)\b")
_POINT_FIELD = re.compile(r"(?i)loc(ation)?$|position$|geo|point$|coords$")
_FIXES_THE_AXES = (
    r"(?i)4326|geojson|srid|wk[tb]|\bcrs\b|\bshape\(|mapping\(|read_file|gis\b|geography|haversine"
)
# GeoTools and pyproj follow EPSG:4326's own order, latitude first, unless they are told not to.
_AUTHORITY_ORDER = r"CRS\.decode\(\"EPSG:4326\"\)|from_crs\((?![^)]*always_xy)"
_NO_CONVENTION = "the library is planar, and nothing near it says that x is the longitude"


@check("position-call", Kind.CALL)
def position_call(call: Node, shape: Shape) -> list[Assessment]:
    row = geo_row(call, POSITIONS)
    if not row or says(call, r"CRS\.Simple"):  # Leaflet on a floor plan or a game's map
        return []
    found = first_of(
        each for slots in slots_of(call, row) for each in judge_order(_boundary(call, row, slots))
    )
    found = [unless_misnamed_by_unpack(each, call) for each in found]
    return [_unless_consistent(each, call) if row["planar"] else each for each in found]


def _boundary(call: Node, row: Row, slots: Slots) -> Boundary:
    is_free = row["planar"] and not isinstance(call, Phrase) and not says(call, _FIXES_THE_AXES)
    doubt = _NO_CONVENTION if is_free else ""
    name = call.target.brief if len(call.target.text) < 30 else call.name
    written = spelt_name(call) if isinstance(call, Phrase) else name
    is_geographic = not (row["planar"] or row["by-crs"])
    return Boundary(call, f"`{written}`", slots, is_geographic, doubt)


def _unless_consistent(found: Assessment, call: Node) -> Assessment:
    """On a plane, a point and a polygon that are both latitude first still agree."""
    if found.outcome is not Outcome.BREACH:
        return found
    if re.search(r"\btransform\b", call.function.text) and says(call, _AUTHORITY_ORDER):
        message = "The point may be meant for a transformation that reads the latitude first."
        return unknown(found.node, message, *found.facts)
    (first, y), (second, x) = (field_read(call.argument(position)) for position in (0, 1))
    if first and spelling(first) == spelling(second) and (canonical(y), canonical(x)) == ("y", "x"):
        message = f"The axes of `{first.brief}` are exchanged; why could not be read."
        return unknown(found.node, message, *found.facts)
    if found.unproven_link != _NO_CONVENTION:
        return found
    firsts = {}
    for other in call.file.root.find(Kind.CALL):
        row = geo_row(other, POSITIONS)
        for slots in slots_of(other, row) if row and row["planar"] else ():
            pair = (axis_of(Value(slots.first)),) if slots.second else pair_of(Value(slots.first))
            if pair and pair[0]:
                firsts[other] = pair[0].axis
    if Axis.LON in firsts.values() or len({other.name for other in firsts}) < 2:
        return unless_only_related(found, call)
    fact = next(other for other in firsts if other.name != call.name).fact(
        "the shapes that it meets are latitude first too"
    )
    return closed(found.node, "consistent-plane", "Every shape here is latitude first.", fact)


@region_check("position-sql", Kind.CALL)
def position_sql(call: Node, shape: Shape) -> list[Assessment]:
    if not isinstance(call, Phrase):
        return []
    if call.name == "point" and call.parent.name in ("st_srid", "st_geomfromwkb"):
        return []  # MySQL's order here depends on its version
    return list(position_call(call, shape))


@region_check("position-document", Kind.PAIR, Kind.CALL, Kind.ASSIGN, Kind.LIST)
def position_document(node: Node, shape: Shape) -> Iterator[Assessment]:
    """GeoJSON, and the queries of Mongo and Elasticsearch."""
    owner, field = field_read(node.receiver)
    is_pushed = node.name == "push" and len(node.items) == 2 and field == "coordinates"
    if is_pushed and is_geometry(name_of(owner), owner):
        slots = Slots((Axis.LON, Axis.LAT), *node.items)
        yield from judge_order(Boundary(node, "GeoJSON's `coordinates`", slots, False))
    for key, value in _entries(node):
        receiver = _format_of(key, node, value, shape)
        if receiver and value.kind is Kind.FUNCTION:  # an accessor, as deck.gl takes
            value = next(iter(results(value)), NOTHING)
        if receiver and _may_be_position(value):
            site = node if node.kind is Kind.PAIR else value
            slots = Slots((Axis.LON, Axis.LAT), value)
            is_literal = bool(sequence(value))
            yield from first_of(judge_order(Boundary(site, receiver, slots, is_literal)))


def _entries(node: Node) -> Iterator[tuple[str, Node]]:
    """The keys and values that a node writes: in a literal, a builder or an assignment."""
    if node.kind is Kind.PAIR and node.left.string and not _is_pattern(node):
        yield node.left.value, node.right
    elif node.kind is Kind.ASSIGN and node.left.kind in (Kind.MEMBER, Kind.INDEX):
        yield name_of(node.left), node.right
    elif node.kind is Kind.LIST and len(node.items) == 2 and node.items[0].string:
        yield node.items[0].value, node.items[1]
    elif node.kind is Kind.CALL:
        yield from node.keywords.items()
        for key, value in zip(node.items, node.items[1:], strict=False):
            if key.string and not value.string:
                yield key.value, value
        if node.name in ("setCoordinates", "coordinates") and len(node.items) == 1:
            yield "coordinates", node.items[0]


def _is_pattern(pair: Node) -> bool:
    holder = pair.enclosing(Kind.ASSIGN, Kind.PARAMETER, Kind.EACH)
    return holder.left.contains(pair)


def _may_be_position(value: Node) -> bool:
    return value.kind not in (Kind.NOTHING, Kind.DICT, Kind.CONST, Kind.FUNCTION)


def _format_of(key: str, node: Node, value: Node, shape: Shape) -> str:
    if key in shape.options["keys"]:
        return f"{shape.options['keys'][key]}'s `{key}`"
    if node.kind is Kind.CALL and node.argument(0).string == key and _GEOMETRY_TYPE.fullmatch(key):
        return f"GeoJSON's `{key}`"
    path, _, field = key.rpartition(".")
    if field == "coordinates" and path and is_geometry(path.rpartition(".")[2], value):
        return "GeoJSON's `coordinates`"
    if canonical(key) == "coordinates":
        return "GeoJSON's `coordinates`" if _is_geojson(node, value) else ""
    is_pair = len(items := sequence(value)) == 2 and all(named_axis(Value(i)) for i in items)
    if is_pair and _POINT_FIELD.search(key) and is_indexed_point(key, node):
        return f"the index on `{key}`"
    if node.kind is not Kind.PAIR:
        return ""
    if key == "near" and node.parent.entry("distanceField"):
        return "MongoDB's `$geoNear`"
    if key == "bbox" and re.match("Feature|Polygon", node.parent.entry("type").string or ""):
        return "GeoJSON's `bbox`"
    outer = node.parent.parent.left.string or ""
    is_field = outer in shape.options["within"] and key not in ("distance", "query")
    return f"{shape.options['within'][outer]}'s `{outer}`" if is_field else ""


def _is_geojson(node: Node, value: Node) -> bool:
    """A field called `coordinates` is GeoJSON's only beside a geometry's type."""
    holder = node.parent if node.kind is Kind.PAIR else node
    if holder.kind is Kind.DICT or holder.keywords:
        kinds = [holder.entry(key) for key in ("type", "Type")]
        if written := next(filter(None, kinds), NOTHING):
            return any(_GEOMETRY_TYPE.search(end.node.text) for end in ends(Value(written)))
        if re.search("(?i)geojson|geometry", f"{holder.type} {holder.parent.left.text}"):
            return True
    owner = node.left.target if node.kind is Kind.ASSIGN else node.receiver
    outer = name_of(owner) or holder.parent.left.string or ""
    if re.search("(?i)geojson|geometry$", outer) or is_indexed_point(outer, node):
        return True
    if holder.kind is Kind.DICT:
        return says(node, "openrouteservice")
    near = node.function if owner.kind in (Kind.NAME, Kind.MEMBER) else node.statement
    return bool(re.search(rf"(?i:type)\W+(?:to\W+)?{_GEOMETRY_TYPE.pattern}['\"]", near.text))
