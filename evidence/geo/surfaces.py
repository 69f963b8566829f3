"""What a geometry's numbers are: degrees on a plane, a place on the globe, or projected metres."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from algoscan.core.catalogue import Row
from algoscan.core.model import Fact
from algoscan.evidence.calls import callees
from algoscan.evidence.geo.axes import axis_of, pair_of
from algoscan.evidence.geo.libraries import POSITIONS, geo_row, is_geographic, slots_of, srid_of
from algoscan.evidence.geo.names import says
from algoscan.evidence.geo.sql import spatial_columns, statement_of, statements
from algoscan.evidence.geo.tracing import calling_frames, ends
from algoscan.evidence.names import field_read, vocabulary
from algoscan.evidence.repository import remembered, repository_of
from algoscan.evidence.scopes import Part, occurrences
from algoscan.evidence.strings import Phrase, is_text, text_of
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value

MAX_DEPTH = 6

_PROJECTING = vocabulary("st_transform to_crs transform Transform ProjectTo project set_crs")
# These keep the numbers of the geometry that they are given, or are called on.
_KEEPING = vocabulary(
    """CreateLineString CreatePoint CreatePolygon boundary buffer Buffer centroid Centroid
    convex_hull coords createLineString createPoint createPolygon envelope exterior geometry
    getCentroid getCoordinate intersection simplify unary_union union GeoSeries
    st_boundary st_buffer st_centroid st_closestpoint st_collect st_convexhull st_difference
    st_envelope st_exteriorring st_intersection st_makeline st_makepolygon st_makevalid st_multi
    st_simplify st_union st_endpoint st_startpoint"""
)
_MERCATOR = (3395, 3857, 900913)
_STACKING = ("column_stack", "zip")
_PARSING = re.compile(r"st_\w*from(e?wkt|text)|from_shape|WKTElement|GEOSGeometry|fromstr")


class Ground(Enum):
    DEGREES = auto()
    GLOBE = auto()
    PROJECTED = auto()


@dataclass(frozen=True)
class Surface:
    kind: Ground
    why: Fact
    is_declared: bool = True  # by a column or an SRID, rather than by names
    is_mercator: bool = False  # projected on the spot, to metres that are true at the equator alone


def _by_srid(srid: int, place: Node) -> Surface:
    if is_geographic(srid):
        return Surface(
            Ground.DEGREES,
            place.fact(f"`{place.brief}` is in SRID {srid}, whose unit is the degree"),
        )
    why = place.fact(f"`{place.brief}` is in the projected SRID {srid}")
    is_projecting = place.name.lower() in ("st_transform", "to_crs", "transform")
    return Surface(Ground.PROJECTED, why, is_mercator=is_projecting and srid in _MERCATOR)


@remembered(None)
def surface_of(value: Value, depth: int = MAX_DEPTH) -> Surface | None:
    if not value or not depth:
        return None
    if isinstance(value.node, Phrase):
        return _in_sql(value, depth)
    if _is_projected_in_place(value.node):
        return None
    found = [
        _of_origin(end, depth)
        for end in ends(value)
        if end.node.value is not None or end.node.kind is not Kind.CONST
    ]
    return _agreed(found)


def _agreed(found: list[Surface | None]) -> Surface | None:
    first = found[0] if found else None
    return first if first and all(each and each.kind is first.kind for each in found) else None


def _is_projected_in_place(node: Node) -> bool:
    return any(
        use.parent.name in _PROJECTING and use.parent.parent.parent.kind is Kind.BLOCK
        for use in occurrences(node)
    )


def _of_origin(value: Value, depth: int) -> Surface | None:
    node = value.node
    if node.kind is Kind.PARAMETER:
        frames = calling_frames(node, value.frame)[:4]
        return (
            _agreed([surface_of(Value(node, frame, value.path), depth - 2) for _, frame in frames])
            if depth > 2
            else None
        )
    if node.kind is Kind.INDEX and node.right.op == "list" and all(pair_of(Value(node)) or [None]):
        return Surface(Ground.DEGREES, node.fact(f"`{node.brief}` is in degrees"), False)
    if value.path not in ((), (Part.ELEMENT,)):
        return None
    if is_text(node) and (written := re.match(r"SRID=(\d+);", text_of(node).flat)):
        return _by_srid(int(written[1]), node)
    if node.kind is Kind.CALL and (found := _of_call(value, depth)):
        return found
    is_array = node.kind in (Kind.LIST, Kind.COMPREHENSION) or node.name in _STACKING
    if is_array and all(pair_of(Value(node, value.frame)) or [None]):
        return Surface(
            Ground.DEGREES, node.fact(f"`{node.brief}` is in degrees"), is_declared=False
        )
    holder, field = field_read(node)
    if holder and field in _KEEPING and (found := surface_of(value.at(holder), depth - 1)):
        return found
    return column_surface(node, node.name) if holder and node.name else None


def _of_call(value: Value, depth: int) -> Surface | None:
    call = value.node
    if call.name == "cast" and "Geography" in call.argument(-1).text:
        return Surface(Ground.GLOBE, call.fact(f"`{call.brief}` is a geography"))
    if call.name in _PROJECTING or call.name in ("ST_SetSRID", "ST_Transform"):
        codes = (srid_of(each) for each in (*call.items, *call.keywords.values()))
        srid = next(filter(None, codes), None)
        return _by_srid(srid, call) if srid else None
    given = [call.entry(key) for key in ("srid", "SRID", "crs")]
    srid = next(filter(None, map(srid_of, given)), None)
    if srid and not callees(call):
        return _by_srid(srid, call)
    if row := geo_row(call, POSITIONS):
        return _constructed(value, row, depth)
    if call.name in _KEEPING:
        is_factory = call.name.lower().startswith("create") or call.name in (
            "unary_union",
            "GeoSeries",
        )
        return surface_of(value.at(call.argument(0) if is_factory else call.receiver), depth - 1)
    return None


def _constructed(value: Value, row: Row, depth: int) -> Surface | None:
    call = value.node
    if row["spherical"]:
        return Surface(Ground.GLOBE, call.fact(f"`{call.brief}` is a geography"))
    if not row["planar"]:
        return None
    if call.language == "ruby":  # RGeo's factory decides
        made = " ".join(end.node.text for end in ends(value.at(call.receiver)))
        if "spherical_factory" in made:
            return Surface(Ground.GLOBE, call.fact("a spherical factory measures metres"))
        if not re.search("Cartesian|Geos", made):
            return None
    if row["gives"]:
        is_projected = says(call, r"(?i)epsg|utm|to_crs|pyproj\.Transformer")
        why = call.fact(f"`{call.brief}` is GeoJSON, in degrees")
        return (
            None
            if is_projected or not says(call, "(?i)geojson|lon|lng")
            else Surface(Ground.DEGREES, why, False)
        )
    for slots in slots_of(call, row):
        pair = (
            [axis_of(value.at(each)) for each in (slots.first, slots.second)]
            if slots.second
            else pair_of(value.at(slots.first))
        )
        if pair and all(each and not each.is_planar for each in pair):
            why = call.fact(f"`{call.brief}` is a planar geometry whose numbers are degrees")
            return Surface(Ground.DEGREES, why, is_declared=False)
    return surface_of(value.at(call.items[0]), depth - 1) if len(call.items) == 1 else None


def column_surface(reference: Node, name: str) -> Surface | None:
    found: list[Surface | None] = []
    for column in spatial_columns(reference, name):
        if column.spatial == "geography":
            found.append(
                Surface(Ground.GLOBE, Fact(f"`{column.name}` is a geography", column.location))
            )
        elif column.srid:
            kind = Ground.DEGREES if is_geographic(column.srid) else Ground.PROJECTED
            unit = ", whose unit is the degree" if kind is Ground.DEGREES else ""
            text = f"`{column.name}` is a geometry in SRID {column.srid}{unit}"
            found.append(Surface(kind, Fact(text, column.location)))
        else:
            found.append(None)
    return _agreed(found)


def _in_sql(value: Value, depth: int) -> Surface | None:
    node = value.node
    assert isinstance(node, Phrase)

    def inner(part: Node) -> Surface | None:
        return surface_of(value.at(part), depth - 1)

    if (node.type == "geography" and node.kind is Kind.CAST) or node.name.startswith(
        ("st_geog", "geography")
    ):
        return Surface(Ground.GLOBE, node.fact(f"`{node.brief}` is a geography"))
    if node.kind is Kind.CAST or node.name == "geometry":
        found = inner(node.target or node.argument(0))
        is_flattened = found and found.kind is Ground.GLOBE
        return (
            Surface(Ground.DEGREES, node.fact(f"`{node.brief}` is in degrees"))
            if is_flattened
            else found
        )
    if node.kind is Kind.MEMBER:
        return _of_reference(value, depth)
    if node.kind is not Kind.CALL:
        return None
    srid = srid_of(node.argument(-1)) if len(node.items) > 1 else None
    if node.name in ("st_setsrid", "st_transform") or _PARSING.fullmatch(node.name):
        written = re.search(r"SRID=(\d+)", str(node.argument(0).value))
        srid = srid or (int(written[1]) if written else None)
        return _by_srid(srid, node) if srid else None
    if row := geo_row(node, POSITIONS):
        return (
            _by_srid(srid, node)
            if srid and row["planar"] and len(node.items) in (3, 5)
            else _constructed(value, row, depth)
        )
    return inner(node.argument(0)) if node.name in _KEEPING else None


def _of_reference(value: Value, depth: int) -> Surface | None:
    node = value.node
    assert isinstance(node, Phrase)
    if node.op == "parameter":
        texts = [end.node for end in ends(value.at(node.bound))] if node.bound else []
        if len(texts) == 1 and is_text(texts[0]):
            parsed = [item for query in statements(texts[0])[:1] for item in query.items]
            return surface_of(Value(parsed[0]), depth - 1) if len(parsed) == 1 else None
        return None
    statement = statement_of(node)
    declared = re.search(
        rf"(?i)\b{re.escape(node.name)}\s+(geography)\b",
        node.file.text if node.file.language == "sql" else "",
    )
    for pair in statement.find(Kind.PAIR):
        if pair.left.value == node.name and not pair.contains(node):
            return surface_of(value.at(pair.right), depth - 1)
    found = column_surface(node, node.name)
    if not found and declared:
        return Surface(Ground.GLOBE, node.fact(f"`{node.name}` is declared a geography"))
    return found


def is_plain_geometry(operand: Node) -> bool:
    """Whether a SQL operand is known not to be a geography, which would make the other one too."""
    if operand.kind is not Kind.MEMBER:
        return surface_of(Value(operand)) is not None
    if isinstance(operand, Phrase) and operand.op == "parameter":
        return not _may_be_geography(operand)
    columns = spatial_columns(operand, operand.name)
    return bool(columns) and all(column.spatial == "geometry" for column in columns)


def _may_be_geography(hole: Phrase) -> bool:
    """A bound value is a geometry or a text. A spliced name may be any of the project's columns."""
    repository = repository_of(hole)
    if repository.grep(r"(?i:geograph)"):
        return True
    migrations = repository.paths(r"(?i)migrat|schema|\.sql$")[:400]
    return any("geograph" in (repository.text(path) or "").lower() for path in migrations)
