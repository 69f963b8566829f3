"""The unit in which a library measures."""

import math
import re

from algoscan.core.catalogue import Row
from algoscan.evidence.geo.axes import axis_of
from algoscan.evidence.geo.libraries import MEASURES, geo_row
from algoscan.evidence.geo.names import DEGREE, METRES, RADIAN, Axis, says, unit_name, unit_of_word
from algoscan.evidence.geo.quantities import Quantity, Role
from algoscan.evidence.geo.sql import is_mysql
from algoscan.evidence.geo.surfaces import Ground, Surface, is_plain_geometry, surface_of
from algoscan.evidence.geo.tracing import ends
from algoscan.evidence.names import field_read, vocabulary
from algoscan.evidence.repository import Repository, remembered, repository_of
from algoscan.evidence.scopes import occurrences
from algoscan.evidence.strings import Phrase
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value, step

_IN_MEMORY = vocabulary("AsEnumerable ToArray ToArrayAsync ToList ToListAsync")
_UNIT_KEYS = ("units", "unit")


def measure_row(node: Node) -> Row | None:
    """The row of a call, or of a property such as Shapely's `area`."""
    if node.kind is Kind.MEMBER and (
        isinstance(node, Phrase) or (node.parent.target is node and node.parent.kind is Kind.CALL)
    ):
        return None
    row = geo_row(node, MEASURES) if node.kind in (Kind.CALL, Kind.MEMBER) else None
    return row if row and (node.kind is Kind.CALL or row["property"]) else None


def measured(value: Value) -> Quantity | None:
    """The length or the arc that a library returns."""
    node = value.node
    holder, field = field_read(node)
    unit = unit_of_word(field) if holder and not value.path else None
    if unit and (len(field) > 2 or field == "km" or _is_distance_object(value.at(holder))):
        why = node.fact(f"`{node.brief}` is in {unit_name(unit)}")
        return Quantity(Role.LENGTH, value, unit=unit, why=why)
    if field == "s12" or (isinstance(node, Phrase) and node.op == "<@>"):
        unit = METRES["metres" if field else "miles"]  # GeographicLib's, and earthdistance's
        why = node.fact(f"`{node.brief}` is in {unit_name(unit)}")
        return Quantity(Role.LENGTH, value, unit=unit, why=why)
    if filling := _filled_by(value):
        why = filling.fact(f"`{filling.name}` writes metres into `{node.brief}`")
        return Quantity(Role.LENGTH, value, unit=METRES["metres"], why=why)
    row = measure_row(node)
    if not row or not row["returns"] or tuple(row["result-at"] or ()) != value.path:
        return None
    if row["returns"] == "bearing":
        why = node.fact(f"`{node.name}` gives -180° to 180°")
        return Quantity(Role.ANGLE, value, Axis.BEARING, DEGREE, is_signed=True, why=why)
    if row["returns"] in ("radians", "degrees"):
        return Quantity(Role.ARC, value, unit=RADIAN if row["returns"] == "radians" else DEGREE)
    if row["returns"] == "area" or not (unit := unit_of(value, row, row["returns"])):
        return None
    why = node.fact(f"`{node.name}` gives {unit_name(unit)}")
    return Quantity(Role.LENGTH, value, unit=unit, why=why)


def _filled_by(value: Value) -> Node:
    """The call that writes a distance into this variable, or into its first item."""
    if value.node.kind is not Kind.NAME or value.path not in ((), (0,)):
        return NOTHING
    if not says(value.node, r"distanceBetween|\bInverse\("):
        return NOTHING
    for call in (use.parent for use in occurrences(value.node)):
        row = measure_row(call) if call.kind is Kind.CALL else None
        if row and row["writes"] and call.argument(row["writes"]).name == value.node.name:
            return call
    return NOTHING


def _is_distance_object(value: Value) -> bool:
    return says(value.node, r"gis\.(db\.models\.functions|measure)") or any(
        re.search("(?i)distance|geodesic|great_circle", end.node.name) for end in ends(value)
    )


def unit_of(value: Value, row: Row, written: str) -> float | None:
    """Metres per unit of what a call takes or returns, given its options and its operands."""
    call = value.node
    if written == "coordinates":
        surface = operands_surface(value, row)
        return 1.0 if surface and surface.kind is Ground.GLOBE else None
    if written == "configured":
        written = _geocoder_unit(repository_of(call))
    if row["unit-option"]:
        extra = [*call.items[row["unit-option"] :], *call.keywords.values()]
        chosen = [_chosen_unit(each) for each in extra]
        if chosen:
            return next(filter(None, chosen), None) if any(chosen) else _default(extra, written)
    return METRES.get(written)


@remembered("")
def _geocoder_unit(repository: Repository) -> str:
    """Ruby's Geocoder works in miles unless its initializer says otherwise."""
    texts = [
        repository.text(path) or "" for path in repository.grep(r"Geocoder\.configure", "ruby")
    ]
    settings = re.findall(r"(?m)^[^#\n]*\bunits\W+(\w+)", "\n".join(texts))
    return unit_name(unit_of_word(settings[0]) or math.inf) if settings else "miles"


def _chosen_unit(option: Node) -> float | None:
    if option.kind is Kind.DICT:
        option = next(filter(None, map(option.entry, _UNIT_KEYS)), NOTHING)
    return unit_of_word(option.string or (option.name if option.kind is Kind.MEMBER else ""))


def _default(options: list[Node], written: str) -> float | None:
    is_silent = all(
        each.kind is Kind.DICT and not re.search(r"unit|\.\.\.", each.text) for each in options
    )
    return METRES.get(written) if is_silent else None


def operands(call: Node, row: Row) -> list[Node]:
    """The geometries that a planar measure works on."""
    own = call.target if call.kind is Kind.MEMBER else call.receiver
    count = row["geometries"] or 0
    return (
        [own, *call.items[: count - 1]]
        if row.calls[0].startswith(".") and not row["of-arguments"]
        else list(call.items[:count])
    )


def operands_surface(value: Value, row: Row) -> Surface | None:
    """What a measure that follows its operands is taken on."""
    call = value.node
    given = operands(call, row)
    if row.calls[0].startswith(".") and row["returns"] and len(call.items) >= len(given):
        return None  # a function of some module, such as geopy's `distance.distance(a, b)`
    if len(given) == 4 and all(axis_of(value.at(each)) for each in given):
        return Surface(Ground.DEGREES, call.fact("its arguments are degrees"), is_declared=False)
    found = [surface for each in given if (surface := surface_of(value.at(each)))]
    by_kind = {surface.kind: surface for surface in sorted(found, key=lambda s: s.is_declared)}
    if isinstance(call, Phrase) or row["in-database"]:
        return _in_database(call, given, by_kind)
    if call.language == "csharp" and _is_translated(call):
        return next(
            (s for s in found if s.is_declared and s is surface_of(value.at(given[0]))), None
        )
    if projected := by_kind.get(Ground.PROJECTED):
        return projected
    if Ground.GLOBE in by_kind and call.language != "ruby":  # in memory, a geography is planar
        return by_kind.get(Ground.DEGREES) or Surface(Ground.DEGREES, by_kind[Ground.GLOBE].why)
    return by_kind.get(Ground.GLOBE) or by_kind.get(Ground.DEGREES)


def _in_database(call: Node, given: list[Node], by_kind: dict[Ground, Surface]) -> Surface | None:
    """PostGIS turns a geometry into a geography when the other operand is one."""
    found = by_kind.get(Ground.GLOBE) or by_kind.get(Ground.PROJECTED)
    if found or Ground.DEGREES not in by_kind:
        return found
    if is_mysql(call) and (by_kind[Ground.DEGREES].is_declared or "4326" in call.text):
        return None  # MySQL 8 measures SRID 4326 in metres, and MariaDB in degrees
    if len(call.items) > 3 or call.argument(-1).name.lower() in ("true", "false"):
        return None  # only a geography's variant takes `use_spheroid`
    return by_kind[Ground.DEGREES] if all(map(is_plain_geometry, given)) else None


def _is_translated(call: Node) -> bool:
    """Whether Entity Framework may run this lambda in the database."""
    function = call.enclosing(Kind.FUNCTION)
    if "lambda" not in function.modifiers:
        return "query_expression" in (each.op for each in call.ancestors())
    return not _is_loaded(function.parent.receiver)


def _is_loaded(rows: Node, depth: int = 12) -> bool:
    if not rows or not depth:
        return False
    if rows.kind is Kind.CALL:
        return rows.name in _IN_MEMORY or _is_loaded(rows.receiver, depth - 1)
    if re.search(r"List|\[\]|IEnumerable", rows.type):
        return True
    return any(_is_loaded(each.node, depth - 1) for each in step(rows))
