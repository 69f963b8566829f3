"""Whether a value is a latitude or a longitude."""

import re
from dataclasses import dataclass, replace

from algoscan.core.model import Fact
from algoscan.evidence.calls import type_of
from algoscan.evidence.geo.libraries import POSITIONS, crs_order, geo_row, order_of, slots_of
from algoscan.evidence.geo.names import Axis, meaning, pair_order, says
from algoscan.evidence.geo.sql import spatial_columns
from algoscan.evidence.geo.tracing import calling_frames, earlier, ends, label, trail
from algoscan.evidence.names import field_read, name_of, vocabulary, words
from algoscan.evidence.repository import remembered, repository_of
from algoscan.evidence.scopes import Part
from algoscan.evidence.strings import Phrase
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value

MAX_DEPTH = 14

_GEOJSON_HOLDERS = vocabulary("geojson geom geometry")
_PLANE = {
    **dict.fromkeys(("x", "X", "getX", "st_x"), Axis.LON),
    **dict.fromkeys(("y", "Y", "getY", "st_y"), Axis.LAT),
}
_GEOMETRY_LIBRARY = re.compile(
    r"jts\.geom|NetTopologySuite|shapely|gis\.geos|RGeo|\bgeo(_types)?::|/orb\""
)


@dataclass(frozen=True)
class Reading:
    axis: Axis
    fact: Fact
    # Only a name such as `latLng` says so, and that may well be an object or a misnomer.
    is_hint: bool = False
    is_named: bool = False  # as opposed to fixed by a format or a library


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


def source_axis(value: Value, depth: int = MAX_DEPTH) -> Reading | None:
    """The axis by where the value comes from, whatever it is called now."""
    if not depth or not value or len(value.path) > 5:
        return None
    if given := _given(value, depth) or _typed(value):
        return given
    before = [each for each in earlier(value) if not _is_empty(each)]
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
    return _geojson(value) or _plane(value, depth) or _hinted(value)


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
    """An item of a parameter whose type fixes the order."""
    node, position = value.node, _position(value)
    if node.kind is not Kind.PARAMETER or position is None:
        return None
    is_geojson = re.match(r"(GeoJSON\.)?Position\b", node.type) and says(node, "(?i)geojson")
    if not is_geojson and not re.search(
        r"orb\.(Point|LineString|Ring)|LngLatLike|LatLngTuple", node.type
    ):
        return None
    order = pair_order(node.type) or (Axis.LON, Axis.LAT)
    return Reading(order[position], node.fact(f"a `{node.type}` has the {order[0]} first"))


def _as_built(argument: Value, wanted: Axis, depth: int) -> Reading | None:
    """A point that was built the wrong way round is reported there, and nowhere else."""
    found = axis_of(argument, depth - 1)
    return replace(found, is_hint=True) if found and found.axis is not wanted else found


def _geojson(value: Value) -> Reading | None:
    """The items of a GeoJSON geometry's `coordinates`."""
    steps = [step for step in value.path if isinstance(step, str)]
    tail = value.path[value.path.index(steps[-1]) + 1 :] if steps else value.path
    position = _position(replace(value, path=tail))
    holder, field = field_read(value.node)
    names = [name_of(holder), field or value.node.name, *steps]
    if position is None or names[-1].lower().removeprefix("get") != "coordinates":
        return None
    if not _is_geometry(names[-2], value.node if steps else holder) or _is_reordered(value):
        return None
    fact = value.node.fact(f"`{value.node.brief}` is GeoJSON, whose positions are longitude first")
    return Reading((Axis.LON, Axis.LAT)[position], fact)


def _is_reordered(value: Value) -> bool:
    """A Leaflet layer that read its positions by a rule of its own need not give GeoJSON back."""
    exports = (call for call in value.node.find(Kind.CALL) if call.name == "toGeoJSON")
    layers = (end.node for call in exports for end in ends(value.at(call.receiver)))
    return any(layer.argument(1).entry("coordsToLatLng") for layer in layers)


def _is_geometry(name: str, holder: Node) -> bool:
    if not holder or isinstance(holder, Phrase):
        return False
    sources = ends(Value(holder))
    for parameter in [end for end in sources if end.node.kind is Kind.PARAMETER]:
        for _, frame in calling_frames(parameter.node):
            sources += [each for each, _ in trail(replace(parameter, frame=frame), 8)]
    names = [name, *map(label, sources)]
    if any(
        _GEOJSON_HOLDERS.intersection(words(each)[-1:]) or "geojson" in each.lower()
        for each in names
    ):
        return True
    written = type_of(holder)
    if re.search(r"(?i)geojson|geometry$", written) or (
        re.fullmatch("Point|LineString|Polygon", written) and says(holder, "(?i)geojson")
    ):
        return True
    return is_mongo_point(name, holder)


def is_mongo_point(field: str, place: Node) -> bool:
    """Whether a field such as `location` is what the project's 2dsphere index covers."""
    if not field.isidentifier():
        return False
    repository = repository_of(place)
    indexed = re.compile(rf"\b{field}\b[^;]{{0,200}}2dsphere")
    paths = repository.grep("2dsphere", place.language)
    return any(indexed.search(repository.text(path) or "") for path in paths)


def _plane(value: Value, depth: int) -> Reading | None:
    """`x` and `y` of a geometry in longitude and latitude."""
    node = value.node
    if isinstance(node, Phrase):
        holder, field = node.argument(0), node.name
    else:
        holder, field = field_read(node)
    if value.path or field not in _PLANE or not holder:
        return None
    axis = _PLANE[field]
    fact = node.fact(f"`{node.brief}` is a geometry's {field[-1].lower()}, which is the {axis}")
    if isinstance(node, Phrase):
        return Reading(axis, fact)
    for end in ends(value.at(holder)):
        row = geo_row(end.node, POSITIONS) if end.node.kind is Kind.CALL else None
        for slots in slots_of(end.node, row) if row else ():
            if slots.second and slots.order[0] is Axis.LON:
                return _as_built(
                    end.at(slots.first if axis is Axis.LON else slots.second), axis, depth
                )
        if (row and row["gives"]) or _is_stored_point(end.node):
            return Reading(axis, fact)
    is_point = says(node, _GEOMETRY_LIBRARY) and re.search(
        r"\b(Point|Coordinate)\b", type_of(holder)
    )
    return Reading(axis, fact, is_hint=not says(node, "4326")) if is_point else None


def _is_stored_point(node: Node) -> bool:
    holder, field = field_read(node)
    if not holder or field != node.name:
        return False
    columns = spatial_columns(node, field)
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
