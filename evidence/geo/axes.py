"""Whether a value is a latitude or a longitude."""

import re
from dataclasses import dataclass, replace

from algoscan.core.model import Fact
from algoscan.evidence.calls import type_of
from algoscan.evidence.geo.branches import taken
from algoscan.evidence.geo.containers import is_reordered, keys_read, plain
from algoscan.evidence.geo.declared_order import declared_order
from algoscan.evidence.geo.libraries import POSITIONS, crs_order, geo_row, order_of, slots_of
from algoscan.evidence.geo.names import Axis, meaning, pair_order, says
from algoscan.evidence.geo.operations import unconverted
from algoscan.evidence.geo.sql import spatial_columns
from algoscan.evidence.geo.tracing import calling_frames, earlier, ends, label, trail
from algoscan.evidence.names import field_read, name_of, vocabulary, words
from algoscan.evidence.repository import remembered, repository_of
from algoscan.evidence.scopes import Part, all_bindings, occurrences
from algoscan.evidence.strings import Phrase
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value

MAX_DEPTH = 14

_GEOJSON_HOLDERS = vocabulary("geojson geom geometry")
_PLANE = {
    **dict.fromkeys(("x", "X", "getX", "st_x"), Axis.LON),
    **dict.fromkeys(("y", "Y", "getY", "st_y"), Axis.LAT),
}
_PARTS = vocabulary(
    """Centroid Coordinate boundary centroid convex_hull envelope exterior getCentroid
    getCoordinate getInteriorPoint point_on_surface representative_point"""
)
_GEOJSON_SERVICES = r"openrouteservice|/route/v1/"
_SHAPE = re.compile(r"(?i)^pt\d?$|point|line|poly")
_LINES = ("LineString", "LinearRing")
_POINT = re.compile(r"(?i)(geom|geometry|location|point|centroid)$")
_POINT_TYPE = r"\b(GeoJson)?(Point|Coordinate|Coord)\b"
_PROJECTING = r"geopandas|to_crs|Transformer|\.transform\("
_EDGES = ((0,), (1,), (2,), (3,))
_GEOMETRY_TEST = r"{}\W+type\W+(Point|LineString|Polygon)\b"
_POINT_INDEX = r"(?:2dsphere|GEOSPHERE|GEO2D|geo_point|['\"]2d['\"])"
_LONGITUDE_IS_X = r"4326|(?i:geojson)|/orb\"|gis\.geos|spherical_factory|data\.geo\."
_LATITUDE_AS_X = r"(Coordinate|Point(::new)?)\(\s*[\w.]*(?i:lat)"
_GEOMETRY_LIBRARY = re.compile(
    r"data\.geo\.|GeoJsonPoint|jts\.geom|NetTopologySuite|shapely|gis\.geos|RGeo|\bgeo(_types)?::|/orb\""
)


@dataclass(frozen=True)
class Reading:
    axis: Axis
    fact: Fact
    # Only a name such as `latLng` says so, and that may well be an object or a misnomer.
    is_hint: bool = False
    is_named: bool = False  # as opposed to fixed by a format or a library
    is_planar: bool = False  # the x or the y of a geometry that may be projected


def axis_of(value: Value, depth: int = MAX_DEPTH) -> Reading | None:
    """The nearest name decides, so that a mistake is reported once, where it is made."""
    return named_axis(value) or source_axis(value, depth)


def named_axis(value: Value) -> Reading | None:
    name = value.node.string or label(value) if not value.path else label(value)
    found = meaning(name, value.node) if name else None
    if not found or found.is_delta or found.axis is Axis.BEARING:
        return None
    shown = value.node.brief if not value.path and not isinstance(value.node, Phrase) else name
    return Reading(found.axis, value.node.fact(f"`{shown}` is a {found.axis}"), is_named=True)


def oversized(value: Value) -> Reading | None:
    """A number that only a longitude can be. A round one is more likely to mark a missing value."""
    node = value.node
    size = abs(node.value) if type(node.value) is float and not value.path else 0
    is_longitude = 91 < size < 180 and round(size, 1) != size
    return Reading(Axis.LON, node.fact(f"no latitude is {node.value}")) if is_longitude else None


def source_axis(value: Value, depth: int = MAX_DEPTH) -> Reading | None:
    """The axis by where the value comes from, whatever it is called now."""
    if not depth or not value or len(value.path) > 5:
        return None
    if given := _given(value, depth) or _typed(value):
        return given
    if (angle := unconverted(value.node)) is not value.node:
        return axis_of(replace(value, node=angle), depth - 1)
    before = [each for each in taken(earlier(value)) if not _is_empty(each)]
    found = [
        axis_of(each, depth - 1 if len(before) < 3 else min(depth - 1, 5)) for each in before[:6]
    ]
    known = [reading for reading in found if reading]
    if known:
        return known[0] if all(each.axis is known[0].axis for each in known) else None
    node = value.node
    if node.kind is Kind.BINARY and node.op in ("+", "-") and not value.path:
        left, right = (
            axis_of(value.at(side), min(depth - 1, 4)) for side in (node.left, node.right)
        )
        return left if not right else None
    return _geojson(value) or _edge(value) or _plane(value, depth) or _hinted(value)


def _is_empty(value: Value) -> bool:
    node = value.node
    return (node.kind is Kind.CONST and not node.value) or (
        node.kind is Kind.LIST and not node.items
    )


def _position(value: Value) -> int | None:
    last = value.path[-1] if value.path else None
    is_plain = all(isinstance(step, int) or step is Part.ELEMENT for step in value.path)
    return last if is_plain and isinstance(last, int) and last in (0, 1) else None


def _given(value: Value, depth: int) -> Reading | None:
    """A library's documented result."""
    node, position = value.node, _position(value)
    if node.kind is not Kind.CALL or position is None or not (row := geo_row(node, POSITIONS)):
        return None
    order = crs_order(node, 1) if row["by-crs"] else row["gives"] and order_of(row["gives"])
    if order:
        return Reading(order[position], node.fact(f"`{node.name}` gives the {order[0]} first"))
    if row["planar"] and len(node.items) == 2:  # such a point is its two arguments
        return _as_built(value.at(node.items[position]), (Axis.LON, Axis.LAT)[position], depth)
    return None


def _typed(value: Value) -> Reading | None:
    """An item of a value whose type fixes the order."""
    node, position = value.node, _position(value)
    if position is None or isinstance(node, Phrase) or not (declared := declared_order(node)):
        return None
    written, order = declared
    return Reading(order[position], node.fact(f"a `{written}` has the {order[0]} first"))


def _as_built(argument: Value, wanted: Axis, depth: int) -> Reading | None:
    """A point that was built the wrong way round is reported there, and nowhere else."""
    found = axis_of(argument, depth - 1)
    return replace(found, is_hint=True) if found and found.axis is not wanted else found


def _geojson(value: Value) -> Reading | None:
    """The items of a GeoJSON geometry's `coordinates`, and of a Shapely geometry's `coords`."""
    steps = [step for step in value.path if isinstance(step, str)]
    tail = value.path[value.path.index(steps[-1]) + 1 :] if steps else value.path
    position = _position(replace(value, path=tail))
    if position is None:
        return None
    node = value.node
    holder, keys = keys_read(node)
    names = [keys_read(plain(holder))[1][-1], *keys, *steps]
    field = names[-1].lower().removeprefix("get")
    if field == "coordinates":
        if not is_geometry(names[-2], node if steps else holder) or _has_own_order(value):
            return None
        said = f"`{node.brief}` is GeoJSON, whose positions are longitude first"
    elif field == "center" and says(node, r"mapbox\.(com/geocoding|places)|mapbox-sdk|[gG]eocoder"):
        is_leaflets = names[-2] == "geocode"  # its geocoder control gives a `LatLng`
        if is_leaflets or not re.search(r"(?i)feature|result", holder.text):
            return None
        said = f"`{node.brief}` is Mapbox's, with the longitude first"
    elif field in ("coords", "tuple") and not steps and _is_geographic(value.at(holder)):
        said = f"`{node.brief}` has x first, which is the longitude"
    elif field == "coords" and not steps:
        lines = [end for end in ends(value.at(holder)) if end.node.name in _LINES]
        points = lines[0].at(lines[0].node.argument(0)) if len(lines) == 1 else None
        wanted = (Axis.LON, Axis.LAT)[position]
        return _as_built(points.part(*value.path), wanted, 6) if points else None
    else:
        return None
    is_planar = field == "coords" and says(node, _PROJECTING)
    return Reading((Axis.LON, Axis.LAT)[position], node.fact(said), is_planar=is_planar)


def _edge(value: Value) -> Reading | None:
    """An item of a geometry's bounds: west, south, east, north."""
    holder, field = field_read(value.node)
    if field not in ("bounds", "total_bounds", "extent") or value.path not in _EDGES:
        return None
    fact = value.node.fact(f"`{value.node.brief}` runs west, south, east, north")
    axis = (Axis.LON, Axis.LAT)[_EDGES.index(value.path) % 2]
    reading = Reading(axis, fact, is_planar=says(holder, _PROJECTING))
    return reading if _is_geographic(value.at(holder)) else None


def _has_own_order(value: Value) -> bool:
    """It was flipped, or comes from a Leaflet layer that reads positions by its own rule."""
    if is_reordered(value.node) or any(call.name == "flip" for call in value.node.find(Kind.CALL)):
        return True
    exports = (call for call in value.node.find(Kind.CALL) if call.name == "toGeoJSON")
    layers = (end.node for call in exports for end in ends(value.at(call.receiver)))
    return any(layer.argument(1).entry("coordsToLatLng") for layer in layers)


def is_geometry(name: str, holder: Node) -> bool:
    if not holder or isinstance(holder, Phrase):
        return False
    sources = ends(Value(holder))
    for parameter in [end for end in sources if end.node.kind is Kind.PARAMETER]:
        for _, frame in calling_frames(parameter.node):
            sources += [each for each, _ in trail(replace(parameter, frame=frame), 8)]
    names = [name, *map(label, sources)]
    if says(holder, _GEOJSON_SERVICES) or any(
        _GEOJSON_HOLDERS.intersection(words(each)[-1:]) or "geojson" in each.lower()
        for each in names
    ):
        return True
    written = type_of(holder)
    if re.search(r"(?i)geojson|geometry$", written) or (
        re.fullmatch("Point|LineString|Polygon", written) and says(holder, "(?i)geojson")
    ):
        return True
    is_tested = re.search(_GEOMETRY_TEST.format(re.escape(holder.text)), holder.function.text)
    is_own_module = "geojson" in holder.file.path.rpartition("/")[2].lower() and any(
        end.node.kind is Kind.PARAMETER for end in sources
    )
    if is_tested or (is_own_module and _SHAPE.search(name)):
        return True
    return (
        _is_stored_point(holder) or _is_point_schema(name, holder) or is_indexed_point(name, holder)
    )


def _is_point_schema(field: str, place: Node) -> bool:
    """Whether the project declares or writes the field as `{type: "Point", ...}`."""
    written = rf"{field}\W{{1,12}}type\b[^;]{{0,80}}['\"]Point['\"]"
    return field.isidentifier() and bool(repository_of(place).grep(written, place.language))


def is_indexed_point(field: str, place: Node) -> bool:
    """Whether a field such as `location` is indexed as a point, by MongoDB or Elasticsearch."""
    if not field.isidentifier():
        return False
    repository = repository_of(place)
    indexed = re.compile(
        rf"(?i:\b{field}\b)[^;]{{0,200}}{_POINT_INDEX}|GeoSpatialIndexed[^;]*\b{field};"
        rf"|Geo2DSphere\([^)]*\b{field}\b"
    )
    paths = repository.grep(f"{_POINT_INDEX}|GeoSpatialIndexed|Geo2DSphere", place.language)
    return any(indexed.search(repository.text(path) or "") for path in paths)


def _plane(value: Value, depth: int) -> Reading | None:
    """`x` and `y` of a geometry in longitude and latitude."""
    node = value.node
    is_sql = isinstance(node, Phrase) or node.name in ("ST_X", "ST_Y")
    if is_sql:
        holder, field = node.argument(0) or node.receiver, node.name.lower()
    else:
        holder, field = field_read(node)
    if value.path not in ((), (Part.ELEMENT,)) or field not in _PLANE or not holder:
        return None
    axis = _PLANE[field]
    fact = node.fact(f"`{node.brief}` is a geometry's {field[-1].lower()}, which is the {axis}")
    if is_sql:
        return Reading(axis, fact)
    for end in ends(value.at(holder)):
        row = geo_row(end.node, POSITIONS) if end.node.kind is Kind.CALL else None
        for slots in slots_of(end.node, row) if row and not end.path else ():
            if slots.second and slots.order[0] is Axis.LON:
                built = slots.first if axis is Axis.LON else slots.second
                return _as_built(end.at(built), axis, depth)
    if _is_geographic(value.at(holder)):
        return Reading(axis, fact, is_planar=says(node, _PROJECTING))
    if not says(node, _GEOMETRY_LIBRARY) or not _is_point(value.at(holder)):
        return None
    if says(node, "4326") and re.search(_POINT_TYPE, type_of(holder)):
        return Reading(axis, fact)
    is_hint = says(node, _LATITUDE_AS_X) and not says(node, _LONGITUDE_IS_X)
    return Reading(axis, fact, is_hint=is_hint, is_planar=True)


def _is_geographic(geometry: Value, depth: int = 3) -> bool:
    """Whether a geometry is read from GeoJSON, from a geographic column or from a GeoDataFrame."""
    for end, _ in trail(geometry, 16) if geometry and depth else ():
        node = end.node
        row = geo_row(node, POSITIONS) if node.kind is Kind.CALL else None
        if (row and row["gives"]) or _is_stored_point(node):
            return True
        holder, field = field_read(node)
        if pair_order(node.name) == (Axis.LON, Axis.LAT) and node.kind is not Kind.CALL:
            return True
        if field == "geometry" and says(node, "geopandas"):
            return True
        if field in _PARTS and _is_geographic(end.at(holder), depth - 1):
            return True
    return False


def _is_point(point: Value) -> bool:
    if written := type_of(point.node):
        return bool(re.search(_POINT_TYPE, written))
    names = (field_read(each.node)[1] or each.node.name for each, _ in trail(point, 8))
    return any(name in _PARTS or _POINT.search(name) for name in names)


def _is_stored_point(node: Node) -> bool:
    holder, field = field_read(node)
    is_attribute = node.kind is Kind.NAME and node.language == "ruby" and not all_bindings(node)
    if not is_attribute and (not holder or field != node.name):
        return False
    columns = spatial_columns(node, node.name)
    return bool(columns) and all(c.spatial == "geography" or c.srid == 4326 for c in columns)


def _hinted(value: Value) -> Reading | None:
    position, name = _position(value), name_of(value.node)
    if position is None or not (order := pair_order(name)):
        return None
    return Reading(order[position], value.node.fact(f"`{name}` spells its order"), is_hint=True)


@remembered(None)
def pair_of(value: Value) -> tuple[Reading | None, Reading | None] | None:
    """The axes of a position's two items, or of the positions in a line or a polygon."""
    for nesting in range(3):
        inner = value.part(*[Part.ELEMENT] * nesting)
        first, second = (axis_of(inner.part(position)) for position in (0, 1))
        if first or second:
            return first, second
    return None


def pair_as_unpacked(name: Node) -> list[Reading]:
    """The order in which the same variable is taken apart elsewhere: `[lat, lng] = pair`."""
    patterns = [use.parent.left for use in occurrences(name) if use.parent.right is use]
    found = [
        [reading for item in pattern.items[:2] if (reading := named_axis(Value(item)))]
        for pattern in patterns
        if pattern.kind is Kind.LIST and pattern.function is name.function
    ]
    is_steady = len(all_bindings(name)) == 1 and not is_reordered(name)
    return found[0] if len(found) == 1 and len(found[0]) == 2 and is_steady else []
