"""The domain of surfaces: a geometry is in degrees on a plane, on the globe, or in metres."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from algoscan.core.catalogue import Row
from algoscan.core.compact import Compact
from algoscan.core.model import Fact, Gap
from algoscan.evidence.constants.strings import Phrase, is_text
from algoscan.evidence.domains.geo.axes import Reading, axis_of, pair_of
from algoscan.evidence.domains.geo.carrying import Carried, ends_of, outer
from algoscan.evidence.domains.geo.libraries import (
    POSITIONS,
    geo_row,
    is_geographic,
    slots_of,
    srid_of,
)
from algoscan.evidence.domains.geo.rearranging import is_rearranged
from algoscan.evidence.domains.geo.sql import spatial_columns, statements
from algoscan.evidence.domains.geo.wording import file_has
from algoscan.evidence.flow import Answer, Value, Walk, backward, lost
from algoscan.evidence.flow.writes import writes_to
from algoscan.evidence.program.calls import callees
from algoscan.evidence.program.names import field_read, spellings
from algoscan.evidence.program.scopes import Part, occurrences
from algoscan.evidence.repository import repository_of
from algoscan.evidence.syntax import Kind, Node

_MERCATOR = (3395, 3857, 900913)


class Ground(Enum):
    DEGREES = auto()
    GLOBE = auto()
    PROJECTED = auto()


class Surface(Compact, frozen=True):
    kind: Ground
    why: Fact
    is_declared: bool = True  # by a column or an SRID, rather than by names
    is_mercator: bool = False  # projected on the spot, to metres that are true at the equator alone


class _Surfaces(Carried[Surface]):
    def read(self, value: Value, walk: Walk[Surface]) -> Answer[Surface]:
        node = value.node
        if node.kind is Kind.CONST and not node.value:
            return Answer()
        if _is_projected_in_place(node) or is_rearranged(node, (Part.ELEMENT, 0)):
            return Answer((), (lost(value),))
        if value.path not in ((), (Part.ELEMENT,)):
            return super().read(value, walk)
        own = _in_sql(value, walk) if isinstance(node, Phrase) else _of_call(value, walk)
        found = super().read(value, walk) if own is None else own
        if own is None and not found.found and _is_in_degrees(pair_of(value)):
            why = node.fact(f"`{node.brief}` is in degrees")
            return Answer((Surface(Ground.DEGREES, why, is_declared=False),))
        return found

    def lost(self, value: Value, gap: Gap) -> Surface | Gap:
        node = value.node
        is_column = not value.path and (isinstance(node, Phrase) or field_read(node)[0])
        return (column_surface(node, node.name) if is_column and node.name else None) or gap


_SURFACES = _Surfaces(climbs=True)


def surface_of(value: Value) -> Surface | None:
    """The surface that it has on every path."""
    paths = backward(value, _SURFACES)
    return paths.every(lambda each: each.kind is paths.found[0].kind)


def _is_projected_in_place(variable: Node) -> bool:
    """By a call of its own, or by a store such as `frame["geometry"] = frame.to_crs(...)`."""
    calls = [outer(use) for use in occurrences(variable) if outer(use).parent.kind is Kind.BLOCK]
    stores = (node for node, write in writes_to(variable).items() if write.does == "store")
    calls += (call for store in stores for call in store.find(Kind.CALL))
    return any(call.name in spellings("projecting") for call in calls)


def _is_in_degrees(pair: Sequence[Reading | None]) -> bool:
    return bool(pair) and all(each and not each.is_planar and not each.is_weak for each in pair)


def _by_srid(srid: int, place: Node) -> Surface:
    if is_geographic(srid):
        text = f"`{place.brief}` is in SRID {srid}, whose unit is the degree"
        return Surface(Ground.DEGREES, place.fact(text))
    why = place.fact(f"`{place.brief}` is in the projected SRID {srid}")
    is_mercator = place.name in spellings("projecting") and srid in _MERCATOR
    return Surface(Ground.PROJECTED, why, is_mercator=is_mercator)


def _globe(node: Node) -> Answer[Surface]:
    return Answer((Surface(Ground.GLOBE, node.fact(f"`{node.brief}` is a geography")),))


def _of_call(value: Value, walk: Walk[Surface]) -> Answer[Surface] | None:
    call = value.node
    if call.name in spellings("geometry-parts") and (whole := call.receiver or field_read(call)[0]):
        return walk.of(value.at(whole))
    if call.kind is not Kind.CALL:
        return None
    if call.name == "cast" and "Geography" in call.argument(-1).text:
        return _globe(call)
    if call.name in spellings("projecting", "placing"):
        srid = next(filter(None, map(srid_of, (*call.items[::-1], *call.keywords.values()))), None)
        written = re.search(r"SRID=(\d+)", str(call.argument(0).value))
        srid = srid or (int(written[1]) if written else None)
        return Answer.of([_by_srid(srid, call) if srid else lost(value)])
    row = geo_row(call, POSITIONS)
    is_numbered = isinstance(call, Phrase) and row and row["planar"] and len(call.items) in (3, 5)
    given = [call.items[-1]] if is_numbered else map(call.entry, ("srid", "SRID", "crs"))
    if (srid := next(filter(None, map(srid_of, given)), None)) and not callees(call):
        return Answer((_by_srid(srid, call),))
    if row:
        return _constructed(value, row, walk)
    is_made = call.name in spellings("geometry-makers")
    return walk.of(value.at(call.argument(0))) if is_made else None


def _constructed(value: Value, row: Row, walk: Walk[Surface]) -> Answer[Surface]:
    call = value.node
    makers = ends_of(value.at(call.receiver)) if call.language == "ruby" else ()
    factory = " ".join(end.node.text for end in makers)  # RGeo's decides
    if row["spherical"] or "spherical_factory" in factory:
        return _globe(call)
    if not row["planar"] or (factory and not re.search("Cartesian|Geos", factory)):
        return Answer((), (lost(value),))
    is_geojson = row["gives"] and file_has(call, frozenset({"geojson", "lng", "lon"}))
    is_degrees = is_geojson and not file_has(call, spellings("projections"))
    for slots in slots_of(call, row):
        pair = [axis_of(value.at(each)) for each in (slots.first, slots.second)]
        is_degrees = is_degrees or _is_in_degrees(
            pair if slots.second else pair_of(value.at(slots.first))
        )
    if is_degrees:
        why = call.fact(f"`{call.brief}` is a planar geometry whose numbers are degrees")
        return Answer((Surface(Ground.DEGREES, why, is_declared=False),))
    return walk.of(value.at(call.items[0])) if len(call.items) == 1 else Answer((), (lost(value),))


def column_surface(reference: Node, name: str) -> Surface | None:
    found = []
    for column in spatial_columns(reference, name):
        if column.spatial == "geography":
            kind, text = Ground.GLOBE, "a geography"
        elif column.srid and is_geographic(column.srid):
            kind, text = Ground.DEGREES, f"a geometry in SRID {column.srid}, in degrees"
        elif column.srid:
            kind, text = Ground.PROJECTED, f"a geometry in SRID {column.srid}"
        else:
            return None
        found.append(Surface(kind, Fact(f"`{column.name}` is {text}", column.location)))
    return found[0] if len({each.kind for each in found}) == 1 else None


def _in_sql(value: Value, walk: Walk[Surface]) -> Answer[Surface] | None:
    node = value.node
    is_cast = node.kind is Kind.CAST
    is_made = node.items and node.name.startswith(("st_geog", "geography", "to_geog"))
    if is_made or (is_cast and node.type == "geography"):
        return _globe(node)
    if is_cast or (node.name == "geometry" and node.items):
        flat = Surface(Ground.DEGREES, node.fact(f"`{node.brief}` is in degrees"))
        inner = walk.of(value.at(node.target or node.argument(0)))
        return inner.map(lambda each: flat if each.kind is Ground.GLOBE else each)
    if node.op == "parameter":  # it may splice in another piece of SQL
        queries = (q for end in ends_of(value) if is_text(end.node) for q in statements(end.node))
        found = walk.of_all(Value(item) for query in queries for item in query.items)
        return found or Answer((), (lost(value),))
    return _of_call(value, walk) if node.kind is Kind.CALL else None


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
