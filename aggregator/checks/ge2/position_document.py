"""GE-2 in GeoJSON, and in the queries of MongoDB and Elasticsearch."""

import re
from collections.abc import Iterator

from algoscan.aggregator.checks.base import Assessment
from algoscan.aggregator.checks.ge2.order import Boundary, first_of, judge_order
from algoscan.aggregator.checks.regions import region_check
from algoscan.core.catalogue import Shape
from algoscan.evidence.domains.geo.axes import LON_FIRST, named_axis
from algoscan.evidence.domains.geo.carrying import ends_of, sequence
from algoscan.evidence.domains.geo.geometries import (
    is_geojson_member,
    is_geometry,
    is_indexed_point,
)
from algoscan.evidence.domains.geo.libraries import Slots
from algoscan.evidence.domains.geo.wording import file_has, text_has
from algoscan.evidence.flow import Value
from algoscan.evidence.program.control import results
from algoscan.evidence.program.names import canonical, name_of, spellings
from algoscan.evidence.syntax import NOTHING, Kind, Node

_COORDINATES = "GeoJSON's `coordinates`"


@region_check("position-document", Kind.PAIR, Kind.CALL, Kind.ASSIGN, Kind.LIST)
def position_document(node: Node, shape: Shape) -> Iterator[Assessment]:
    pair, _, first = _slot_filled(node)
    if (second := _second_slot(node)) and is_geojson_member(pair, []):
        slots = Slots(LON_FIRST, first, second)
        yield from judge_order(Boundary(node, _COORDINATES, slots, is_geographic=False))
    for key, value in _entries(node):
        receiver = _format_of(key, node, value, shape)
        if receiver and value.kind is Kind.FUNCTION:  # an accessor, as deck.gl takes
            value = next(iter(results(value)), NOTHING)
        if receiver and value.kind not in (Kind.NOTHING, Kind.DICT, Kind.CONST, Kind.FUNCTION):
            site = node if node.kind is Kind.PAIR else value
            is_line = node.parent.entry("type").string == "LineString" and sequence(value)
            boundaries = (
                Boundary(site, receiver, Slots(LON_FIRST, each), bool(sequence(each)))
                for each in (sequence(value) if is_line else [value])
            )
            yield from first_of(found for each in boundaries for found in judge_order(each))


def _slot_filled(node: Node) -> tuple[Node, object, Node]:
    """The list, the position and the value of `pair[0] = a`. What is appended has no position."""
    if node.op == "=" and node.left.kind is Kind.INDEX and node.left.right.kind is not Kind.NAME:
        return node.left.target, node.left.right.value, node.right
    is_added = node.name in spellings("element-adders") and len(node.items) == 1
    return (node.receiver, None, node.items[0]) if is_added else (NOTHING, None, NOTHING)


def _second_slot(node: Node) -> Node:
    """The `b` of `pair[0] = a; pair[1] = b`, or the second of just two values that are appended."""
    pair, position, _ = _slot_filled(node)
    filled = [(e, *_slot_filled(e)) for e in node.parent.items] if pair else []
    own = [(each, at, value) for each, holder, at, value in filled if holder.text == pair.text]
    if position is None and len(own) == 2 and own[0][0] is node and named_axis(Value(own[1][2])):
        return own[1][2]
    return next((value for _, at, value in own if (position, at) == (0, 1)), NOTHING)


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


def _is_pattern(pair: Node) -> bool:
    holder = pair.enclosing(Kind.ASSIGN, Kind.PARAMETER, Kind.EACH)
    return holder.left.contains(pair)


def _format_of(key: str, node: Node, value: Node, shape: Shape) -> str:
    if key in shape.options["keys"]:
        return f"{shape.options['keys'][key]}'s `{key}`"
    path, _, field = key.rpartition(".")
    if canonical(field) == "coordinates":
        is_known = is_geometry(path.rpartition(".")[2], value) if path else _is_geojson(node)
        return _COORDINATES if is_known else ""
    is_pair = len(items := sequence(value)) == 2 and all(named_axis(Value(i)) for i in items)
    if is_pair and is_indexed_point(key, node):
        return f"the index on `{key}`"
    if node.kind is not Kind.PAIR:
        return ""
    if key == "bbox" and re.match("Feature|Polygon", node.parent.entry("type").string or ""):
        return "GeoJSON's `bbox`"
    is_stage = node.file.matches("distanceField") and node.parent.entry("distanceField")
    query = "$geoNear" if is_stage else node.parent.parent.left.string
    is_field = query in shape.options["within"] and key not in ("distance", "query")
    return f"{shape.options['within'][query]}'s `{query}`" if is_field else ""


def _is_geojson(node: Node) -> bool:
    """A field called `coordinates` is GeoJSON's only beside a geometry's type."""
    holder = node.parent if node.kind is Kind.PAIR else node
    if written := holder.entry("type") or holder.entry("Type"):
        return any(text_has(end.node.text, _kinds()) for end in ends_of(Value(written)))
    owner = node.left.target if node.kind is Kind.ASSIGN else node.receiver
    name = name_of(owner) or holder.parent.left.string or name_of(holder.parent.left)
    is_held = text_has(f"{holder.type} {name}", spellings("geometry-holders"))
    if is_held or is_indexed_point(name, node):
        return True
    if holder.kind is Kind.DICT:
        return file_has(node, spellings("geojson-requests"))
    near = node.function if owner.kind in (Kind.NAME, Kind.MEMBER) else node.statement
    return bool(re.search(rf"(?i)type\W+(?:to\W+)?(?:{'|'.join(_kinds())})['\"]", near.text))


def _kinds() -> frozenset[str]:
    return frozenset(each.lower() for each in spellings("geometry-types"))
