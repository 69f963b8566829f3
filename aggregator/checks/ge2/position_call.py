"""GE-2 where a library, or a database's function, fixes the order."""

from algoscan.aggregator.checks.base import Assessment, Outcome, check, unknown
from algoscan.aggregator.checks.ge2.order import Boundary, first_of, judge_order
from algoscan.aggregator.checks.regions import region_check
from algoscan.core.catalogue import Row, Shape
from algoscan.evidence.constants.strings import Phrase
from algoscan.evidence.domains.geo.carrying import home
from algoscan.evidence.domains.geo.libraries import POSITIONS, Slots, geo_row, slots_of
from algoscan.evidence.domains.geo.sql import database_of, spelt_name
from algoscan.evidence.domains.geo.wording import code_has, file_has
from algoscan.evidence.program.names import name_of, spellings
from algoscan.evidence.repository import remembered
from algoscan.evidence.syntax import Kind, Node

_AUTHORITY_ORDER = r"CRS\.decode\(\"EPSG:4326\"\)|from_crs\((?![^)]*always_xy)"
_NO_CONVENTION = "the library is planar, and nothing near it says that x is the longitude"


@check("position-call", Kind.CALL)
def position_call(call: Node, shape: Shape) -> list[Assessment]:
    row = geo_row(call, POSITIONS)
    if not row or file_has(call, spellings("flat-maps")):
        return []
    boundaries = (_boundary(call, row, slots) for slots in slots_of(call, row))
    found = first_of(each for boundary in boundaries for each in judge_order(boundary))
    return [_on_a_plane(each, call) if row["planar"] else each for each in found]


@region_check("position-sql", Kind.CALL)
def position_sql(call: Node, shape: Shape) -> list[Assessment]:
    if not isinstance(call, Phrase):
        return []
    if call.name == "point" and call.parent.name in ("st_srid", "st_geomfromwkb"):
        return []  # MySQL's order here depends on its version
    taker = geo_row(call.parent, POSITIONS) if call.parent.kind is Kind.CALL else None
    has_own_order = taker and taker.imports
    return [] if has_own_order else list(position_call(call, shape))


def _boundary(call: Node, row: Row, slots: Slots) -> Boundary:
    is_bare = row["planar"] and not isinstance(call, Phrase) and not _names_a_system(home(call))
    doubt = _NO_CONVENTION if is_bare else ""
    name = call.target.brief if len(call.target.text) < 30 else call.name
    written = spelt_name(call) if isinstance(call, Phrase) else name
    is_geographic = not (row["planar"] or row["by-crs"])
    return Boundary(call, f"`{written}`", slots, is_geographic, doubt)


@remembered(False)
def _names_a_system(region: Node) -> bool:
    systems, tests = spellings("geographic-systems"), spellings("planar-tests")
    is_tested = any(call.name in tests for call in region.find(Kind.CALL))
    return code_has(region, systems) if is_tested else file_has(region, systems)


def _on_a_plane(found: Assessment, call: Node) -> Assessment:
    if found.outcome is not Outcome.BREACH:
        return found
    # GeoTools, pyproj and DuckDB follow EPSG:4326's own order unless they are told not to.
    is_transformed = "transform" in home(call).text.replace(call.name, "")
    is_transformed = is_transformed and call.file.matches(_AUTHORITY_ORDER)
    if is_transformed or (isinstance(call, Phrase) and database_of(call) == "duckdb"):
        message = "The point may be meant for a function that reads the latitude first."
        return unknown(found.node, message, *found.facts)
    is_bare = isinstance(call, Phrase) and call.name == "point"
    if (
        is_bare
        and call.parent.kind is not Kind.CALL
        and not file_has(call, spellings("geographic-systems"))
    ):
        return unknown(found.node, "Nothing reads this pair as a place on earth.", *found.facts)
    if name_of(call.argument(0)) in spellings("y-fields"):
        return unknown(found.node, "Why `x` and `y` are exchanged was not read.", *found.facts)
    return found
