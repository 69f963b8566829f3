"""The order of a pair's axes, as its written type gives it."""

import re

from algoscan.evidence.calls import callees, classes_of, type_of
from algoscan.evidence.geo.names import Axis, axis_named, says
from algoscan.evidence.syntax import Kind, Node

_LONGITUDE_FIRST = re.compile(r"orb\.(Point|LineString|Ring)|LngLatLike")
_LATITUDE_FIRST = re.compile(r"LatLng(Tuple|Expression)")
_TYPESCRIPT_LABELS = re.compile(r"\[\s*(\w+)\s*:[^,\]]+,\s*(\w+)\s*:")
_CSHARP_LABELS = re.compile(r"\(\s*\w+\??\s+(\w+)\s*,\s*\w+\??\s+(\w+)\s*[,)]")
_DESTRUCTURING = ("kotlin", "csharp", "cpp")  # these take a record apart by position


def declared_order(node: Node) -> tuple[str, tuple[Axis, Axis]] | None:
    """The type of a parameter or of a call's result, and the order that it fixes."""
    if node.kind not in (Kind.PARAMETER, Kind.CALL):
        return None
    typed = node.left if node.kind is Kind.PARAMETER else node
    written = node.type if node.kind is Kind.PARAMETER else type_of(node)
    if node.kind is Kind.PARAMETER or callees(node):
        if _LATITUDE_FIRST.search(written):
            return written, (Axis.LAT, Axis.LON)
        is_geojson = re.match(r"(GeoJSON\.)?Position\b", written) and says(node, "(?i)geojson")
        if node.kind is Kind.PARAMETER and (is_geojson or _LONGITUDE_FIRST.search(written)):
            return written, (Axis.LON, Axis.LAT)
    labels = _labels(written, node) or _fields(typed) or _named_tuple(node)
    axes = [axis_named(name) for name in labels[:2]]
    if axes == [Axis.LAT, Axis.LON]:
        return written or node.name, (Axis.LAT, Axis.LON)
    return (written or node.name, (Axis.LON, Axis.LAT)) if axes == [Axis.LON, Axis.LAT] else None


def _labels(written: str, node: Node) -> list[str]:
    pattern = _CSHARP_LABELS if node.language == "csharp" else _TYPESCRIPT_LABELS
    found = pattern.search(written) if node.language != "go" else None
    return list(found.groups()) if found else []


def _fields(node: Node) -> list[str]:
    if node.language not in (*_DESTRUCTURING, "python"):
        return []
    for holder in classes_of(node)[:1]:
        if node.language != "python" or any(base.name == "NamedTuple" for base in holder.items):
            return [item.left.name for item in holder.body.items if item.kind is Kind.ASSIGN]
    return []


def _named_tuple(call: Node) -> list[str]:
    if call.language != "python" or not call.name[:1].isupper():
        return []
    made = re.search(rf"namedtuple\(\s*['\"]{call.name}['\"]\s*,([^)]*)", call.file.text)
    return re.findall(r"\w+", made[1]) if made else []
