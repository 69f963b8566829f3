"""GE-1: a library or a database that measures in its coordinates' own unit, given degrees."""

import re
from collections.abc import Iterator

from algoscan.aggregator.checks.base import Assessment, breach, check, closed, harmless, unknown
from algoscan.aggregator.checks.geo.advice import projecting_fix
from algoscan.aggregator.checks.geo.regions import region_check
from algoscan.aggregator.checks.geo.tolerances import is_tiny, limits
from algoscan.core.catalogue import Row, Shape
from algoscan.core.model import Fact
from algoscan.evidence.geo.evaluation import product_of
from algoscan.evidence.geo.measures import measure_row, operands, operands_surface
from algoscan.evidence.geo.names import DEGREE, angle_unit, length_unit
from algoscan.evidence.geo.operations import operation_of
from algoscan.evidence.geo.quantities import Role, length_of, per_degree
from algoscan.evidence.geo.sql import spelt_name
from algoscan.evidence.geo.surfaces import (
    Ground,
    Surface,
    column_surface,
    is_plain_geometry,
    surface_of,
)
from algoscan.evidence.geo.tracing import calling_frames, home, label, onward, trail
from algoscan.evidence.names import vocabulary, words
from algoscan.evidence.purpose import labels
from algoscan.evidence.strings import Phrase, in_code
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value, as_value

MOST_DEGREES = 20  # a larger constant radius was meant as a length

_AREAS = vocabulary("acre acres ha hectare hectares km m sqft sqkm sqm square")
_RADII = vocabulary("dist distance radius range")
_CORRECTING = re.compile(r"(?i)\bcos[dh]?\b|tile|zoom|pixel|mvt")
_RANKING = re.compile(r"(?i)^(min|sort|order|compar|nsmallest|argmin|argsort|idxmin)")


@check("planar-measure", Kind.CALL, Kind.MEMBER)
def planar_measure(node: Node, shape: Shape) -> Iterator[Assessment]:
    row = measure_row(node)
    if not row or not row["geometries"]:
        return
    surface = operands_surface(Value(node), row)
    name = spelt_name(node)
    if surface is None:
        if isinstance(node, Phrase) or row["in-database"]:
            yield unknown(
                node,
                f"Whether `{name}` is given geometries or geographies could not be read.",
                group=name,
            )
    elif surface.is_mercator:
        yield _on_mercator(node, name, row, surface)
    elif surface.kind is not Ground.DEGREES:
        yield closed(node, "§25", f"`{name}` measures metres here.", surface.why, group=name)
    else:
        yield _in_degrees(node, name, row, surface)


@region_check("planar-sql", Kind.CALL, Kind.BINARY)
def planar_sql(call: Node, shape: Shape) -> Iterator[Assessment]:
    if call.op == "<->":
        yield from _nearness_operator(call)
    elif isinstance(call, Phrase):
        yield from planar_measure(call, shape)
    for key, given in call.keywords.items():
        field = key.removesuffix("__dwithin")
        if field != key and len(given.items) == 2:
            yield from _django_dwithin(call, field.rpartition("__")[2], given.items[1])


def _nearness_operator(node: Node) -> Iterator[Assessment]:
    """Ordering by `<->` is how an index finds candidates, so only its use as a length is judged."""
    sides = (node.left, node.right)
    surfaces = [surface for side in sides if (surface := surface_of(Value(side)))]
    if {each.kind for each in surfaces} != {Ground.DEGREES}:
        return
    misuse = next(filter(None, (_as_length(limit) for _, limit in limits(node))), None)
    if misuse and all(map(is_plain_geometry, sides)):
        message = f"`<->` works on a plane, in degrees here, but {misuse.text}."
        yield breach(
            node,
            message,
            surfaces[0].why,
            misuse,
            static_fact=True,
            fix=projecting_fix(node, [*sides], in_database=True),
        )


def _django_dwithin(call: Node, field: str, radius: Node) -> Iterator[Assessment]:
    """GeoDjango passes a bare number to ST_DWithin as it is."""
    surface = column_surface(call, field)
    if surface and surface.kind is Ground.DEGREES and (misuse := _as_length(radius)):
        fix = f"Filter with `{field}__distance_lte` and a `D(m=...)` instead."
        message = f"`dwithin` on this field works in degrees, but {misuse.text}."
        yield breach(radius.parent, message, surface.why, misuse, static_fact=True, fix=fix)


def _on_mercator(node: Node, name: str, row: Row, surface: Surface) -> Assessment:
    if _CORRECTING.search(home(node).text):
        message = f"`{name}` measures in Web Mercator, and the result may be corrected."
        return unknown(node, message, surface.why, group=name)
    return breach(
        node,
        f"`{name}` measures in Web Mercator, whose metres are true only at the equator. At 60° "
        f"north, {'an area is four times' if row['returns'] == 'area' else 'a length is twice'} "
        "what it is on the ground.",
        surface.why,
        unproven_link="the data may lie near the equator, or a size on the map may be meant",
        fix="Measure on a geography, or in a local projection such as the UTM zone's.",
        group=name,
    )


def _in_degrees(node: Node, name: str, row: Row, surface: Surface) -> Assessment:
    unit = "square degrees" if row["returns"] == "area" else "degrees"
    radius = node.argument(row["radius"], "distance") if row["radius"] is not None else None
    misuse = _as_length(radius) if radius else _misused(node, row)
    fix = projecting_fix(node, operands(node, row), in_database=bool(row["in-database"]))
    if misuse:
        return breach(
            node,
            f"`{name}` works on a plane, in {unit} here, but {misuse.text}.",
            surface.why,
            misuse,
            static_fact=True,
            fix=fix,
            group=name,
        )
    if radius and (loose := _unscaled_radius(radius)):
        message = f"`{name}` works on a plane, in {unit} here, but {loose.text}."
        link = "no name or caller says which unit the radius is in"
        return breach(node, message, surface.why, loose, unproven_link=link, fix=fix, group=name)
    bounds = [radius] if radius else [limit for _, limit in limits(node)]
    if bounds and all(map(is_tiny, bounds)):
        return closed(
            node, "tiny-tolerance-box", f"`{name}` only tells whether shapes touch.", surface.why
        )
    if flat := next(filter(_is_equatorial, bounds), None):
        return breach(
            node,
            f"`{name}` works on a plane, in degrees here, and `{in_code(flat).brief}` is converted "
            "at the equator's rate. At 60° north, it reaches half as far to the east and the west.",
            flat.fact("one constant turns this length into degrees"),
            surface.why,
            unproven_link="a reach that is too short to the east and the west may be accepted",
            fix=fix,
            group=name,
        )
    if bounds and all(map(_is_in_degrees, bounds)):
        return harmless(node, f"`{name}` works in {unit}, and so does its limit.", surface.why)
    return unknown(
        node,
        f"`{name}` works in {unit} here; what is expected of it could not be read.",
        surface.why,
        group=name,
    )


def _unscaled_radius(radius: Node) -> Fact | None:
    """People give a search radius as a length, and this one is never turned into degrees."""
    product = product_of(radius)
    if not product.only or product.only.role is not Role.OPAQUE or product.coefficient != 1:
        return None
    source = product.only.source
    said = {word for each, _ in trail(Value(radius)) for word in words(label(each))}
    if product.only.unit or not said & _RADII or source.node.op in ("*", "/"):
        return None
    if re.search(r"(?i)\bdeg(ree)?s?\b", home(radius).text):
        return None
    frames = calling_frames(source.node) if source.node.kind is Kind.PARAMETER else []
    if any(
        _is_in_degrees(Value(radius, frame)) and not _as_length(Value(radius, frame))
        for _, frame in frames
    ):
        return None
    return radius.fact(f"`{in_code(radius).brief}` is never converted to degrees")


def _is_equatorial(limit: Node) -> bool:
    product = product_of(limit)
    is_length = product.only and product.only.role in (Role.LENGTH, Role.OPAQUE)
    return bool(is_length and product.coefficient and per_degree(1 / product.coefficient))


def _is_in_degrees(limit: Node | Value) -> bool:
    product = product_of(limit)
    is_converted = bool(
        product.factors and product.coefficient and per_degree(1 / product.coefficient)
    )
    return (
        product.number is not None or is_converted or angle_unit(label(as_value(limit))) == DEGREE
    )


def _as_length(given: Node | Value) -> Fact | None:
    """Why a radius or a limit is a length on the ground."""
    product, limit = product_of(given), as_value(given).node
    if length := length_of(product):
        return Fact(f"`{in_code(limit).brief}` is in {length.name}", length.why.location)
    if product.number is not None and product.number >= MOST_DEGREES:
        return limit.fact(f"{product.number:g} is meant as a length")
    if product.having(Role.OPAQUE) and product.coefficient in (1000, 1609.34, 1609.344, 1609):
        return limit.fact(f"`{limit.brief}` is converted to metres")
    return None


def _misused(measure: Node, row: Row) -> Fact | None:
    """Why the result is taken for a length, an area or a rank."""
    if not row["returns"]:
        return measure.fact("nearness is judged by it") if row["ranks"] else None
    for _, limit in limits(measure):
        if found := _as_length(limit):
            return found
    for use in onward(measure):
        operation = operation_of(use)
        if operation and operation.name in ("*", "/"):
            scale = (
                product_of(operation.operands[1]).number or product_of(operation.operands[0]).number
            )
            if product_of(use).having(Role.COSINE, Role.TRIGONOMETRIC) or scale is None:
                return None
            if abs(scale) >= MOST_DEGREES or 0 < abs(scale) < 0.01:
                return use.fact(
                    f"one constant, {scale:g}, cannot turn that into a size on the ground"
                )
        if found := _named_as_size(use, row) or (row["returns"] != "area" and _ranked(use)):
            return found
    return None


def _named_as_size(use: Node, row: Row) -> Fact | None:
    named = (
        list(labels(use))[:1] if not isinstance(use, Phrase) or use.parent.kind is Kind.PAIR else []
    )
    if use.parent.kind is Kind.RETURN:
        named = [(use.function.name, use.function)]
    elif use.name == "label" and use.argument(0).string:  # SQLAlchemy's AS
        named = [(use.items[0].value, use)]
    for name, place in named:
        is_area = row["returns"] == "area" and _AREAS.intersection(words(name)[-2:])
        if length_unit(name) or is_area:
            return place.fact(f"the result is taken for `{name}`")
    return None


def _ranked(use: Node) -> Fact | None:
    function = use.parent.enclosing(Kind.FUNCTION) if use.parent.kind is Kind.RETURN else None
    is_key = function and function.parent.kind is Kind.CALL and _RANKING.match(function.parent.name)
    is_ordered = isinstance(use, Phrase) and "order" in use.modifiers
    text = "places are ranked by it, which overrates east-west distances"
    return use.fact(text) if is_key or is_ordered else None
