"""What the tables say of a call into a geo library, and which libraries a file uses."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from algoscan.core.catalogue import Catalogue, Row
from algoscan.evidence.geo.names import Axis, says
from algoscan.evidence.geo.tracing import ends
from algoscan.evidence.library import rows_for
from algoscan.evidence.modules import classes
from algoscan.evidence.names import vocabulary
from algoscan.evidence.repository import remembered, repository_of
from algoscan.evidence.strings import Phrase
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value

POSITIONS, MEASURES = "geo-positions", "geo-measures"

_AXES = {"lat": Axis.LAT, "lon": Axis.LON}
_EUCLIDEAN = vocabulary(
    """AgglomerativeClustering BallTree DBSCAN HDBSCAN KMeans NearestNeighbors OPTICS cdist
    pairwise_distances pdist"""
)
_GEOGRAPHIC_SRIDS = (4326, 4269, 4258, 4283, 4617, 4674, 4979, 7844)

Order = tuple[Axis, Axis]


@dataclass(frozen=True)
class Slots:
    """Two places that take a position: two arguments, or the items of one."""

    order: Order
    first: Node
    second: Node = NOTHING  # nothing when `first` holds the pair


@remembered(None)
def geo_row(call: Node, table: str) -> Row | None:
    if isinstance(call, Phrase):
        rows = _sql_rows(repository_of(call).catalogue, table)
        return rows.get(call.name) if call.kind is Kind.CALL else None
    for row in rows_for(call, table):
        if "new" in call.modifiers and call.receiver and _is_projects_own(call):
            return None
        is_trusted = not any(word in call.file.text for word in row["unless"] or ())
        is_plain = len(call.items) + len(call.keywords) <= (row["most-arguments"] or math.inf)
        if is_trusted and is_plain and (not row["metric"] or _metric_of(call) == row["metric"]):
            return row
    return None


def _is_projects_own(call: Node) -> bool:
    """`new Maps.Coordinate(...)`, where the project declares such a type and namespace."""
    declared = rf"\b(namespace|package) [\w.]*\b{re.escape(call.receiver.name)}\b"
    return any(says(each, declared) for each in classes(call, call.name, call.receiver.name))


def _metric_of(call: Node) -> str | None:
    """The `metric=` of a call, or of the estimator that it is called on."""
    made = [call, *(end.node for end in ends(Value(call.receiver)) if call.receiver)]
    chosen = next(filter(None, (each.entry("metric") for each in made)), NOTHING)
    if chosen or (call.name == "cdist" and (chosen := call.argument(2))):
        return chosen.string
    return "euclidean" if any(each.name in _EUCLIDEAN for each in made) else None


@lru_cache(maxsize=16)
def _sql_rows(catalogue: Catalogue, table: str) -> dict[str, Row]:
    rows = (row for row in catalogue.tables[table] if row.language == "sql")
    return {name.lower().replace("::", "_"): row for row in rows for name in row.calls}


def order_of(written: str) -> Order:
    """`lon,lat`, as the tables write a pair."""
    first, second = written.split(",")[:2]
    return _AXES[first], _AXES[second]


def slots_of(call: Node, row: Row) -> Iterator[Slots]:
    """Where a call gives the library a position."""
    forms = row["takes"] or []
    for form in [forms] if isinstance(forms, str) else forms:
        if found := list(_positional(call, form.split(), row)):
            yield from found
            break
    options = next((item for item in reversed(call.items) if item.kind is Kind.DICT), NOTHING)
    loose: dict[Axis, Node] = {}
    for key, wanted in (row["options"] or {}).items():
        if given := call.entry(key) or options.entry(key):
            if "," in wanted:
                yield Slots(order_of(wanted), given)
            else:
                loose[_AXES[wanted]] = given
    if len(loose) == 2:
        yield Slots((Axis.LON, Axis.LAT), loose[Axis.LON], loose[Axis.LAT])


def _positional(call: Node, form: list[str], row: Row) -> Iterator[Slots]:
    if row["by-crs"]:
        order = crs_order(call, 0)
        form = [] if order is None else ["lat", "lon"] if order[0] is Axis.LAT else ["lon", "lat"]
    waiting: dict[Axis, Node] = {}
    for wanted, given in zip(form, call.items, strict=False):
        if given.kind is Kind.SPREAD:
            if wanted in _AXES and not waiting:
                yield Slots((_AXES[wanted], _AXES[wanted].other), given.target)
            return
        if "," in wanted:
            if given.kind is not Kind.DICT:  # options, or a position with named fields
                yield Slots(order_of(wanted), given)
        elif wanted in _AXES and (axis := _AXES[wanted]).other in waiting:
            yield Slots((axis.other, axis), waiting.pop(axis.other), given)
        elif wanted in _AXES:
            waiting.setdefault(_AXES[wanted], given)


def transformer_of(call: Node) -> Node:
    """The `Transformer.from_crs(...)` behind a pyproj `transform`."""
    made = [end.node for end in ends(Value(call.receiver))]
    return made[0] if len(made) == 1 and made[0].name == "from_crs" else NOTHING


def crs_order(call: Node, side: int) -> Order | None:
    """The axis order of a transformer's source (0) or target (1), when that is geographic."""
    made = transformer_of(call)
    srid = srid_of(made.argument(side, ("crs_from", "crs_to")[side])) if made else None
    if srid is None or not is_geographic(srid):
        return None
    always_xy = made.argument(2, "always_xy")
    if always_xy and always_xy.kind is not Kind.CONST:
        return None
    return (Axis.LON, Axis.LAT) if always_xy.value else (Axis.LAT, Axis.LON)


def srid_of(node: Node) -> int | None:
    """The code in `4326`, `"EPSG:4326"` or `CRS.from_epsg(4326)`."""
    found = ends(Value(node)) if node else []
    if len(found) != 1:
        return None
    source = found[0].node
    if source.kind is Kind.CALL and source.name in ("CRS", "from_epsg", "from_user_input"):
        return srid_of(source.argument(0))
    code = re.fullmatch(r"(?i)(?:epsg:)?(\d{4,6})", str(source.value))
    return int(code[1]) if code and source.kind is Kind.CONST else None


def is_geographic(srid: int) -> bool:
    return srid in _GEOGRAPHIC_SRIDS
