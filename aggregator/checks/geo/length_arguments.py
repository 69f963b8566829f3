"""GE-1: a distance that is passed to a library or a helper in another unit than it takes."""

import re
from collections.abc import Iterator
from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, breach, check
from algoscan.aggregator.checks.geo.lengths import breaches, given_as, mismatch, named_length
from algoscan.aggregator.checks.geo.tolerances import limits
from algoscan.core.catalogue import Shape
from algoscan.evidence.callers import argument_for
from algoscan.evidence.calls import callees
from algoscan.evidence.geo.evaluation import length_product, product_of
from algoscan.evidence.geo.measures import measure_row, unit_of
from algoscan.evidence.geo.names import (
    METRES,
    RADIAN,
    length_unit,
    unit_name,
    unit_of_word,
)
from algoscan.evidence.geo.operations import operation_of
from algoscan.evidence.geo.quantities import Length, earth_unit, length_of, per_degree
from algoscan.evidence.geo.sql import selected_as
from algoscan.evidence.geo.tracing import ends
from algoscan.evidence.geo.wrapping import ORDERING
from algoscan.evidence.names import words
from algoscan.evidence.scopes import Part, readers
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value, entered

_DISTANCE_LOOKUP = re.compile(r"__distance_[lg]te?$")
_TAKES_A_UNIT = re.compile(r"Distance|near|(?i:geo_?(radius|search)\w*|GeoSearchCircle|byRadius)")


@check("library-unit", Kind.CALL)
def library_unit(call: Node, shape: Shape) -> Iterator[Assessment]:
    row = measure_row(call)
    if not row:
        return
    if row["radians"] and call.name == "query_radius":
        radius = call.argument(1, "r")
        if length := length_of(product_of(radius)):
            message = f"`{call.name}` takes radians, but `{radius.brief}` is in {length.name}."
            fix = f"Divide it by the earth's radius in {length.name}."
            yield breach(radius, message, length.why, static_fact=True, fix=fix)
    if row["radians"] and not _was_built_wrong(call):
        yield from _wants_radians(call)
    given = call.argument(row["radius"], "radius") if row["radius"] is not None else NOTHING
    if not (given := given.entry("radius") if given.kind is Kind.DICT else given):
        return
    if unit := unit_of(Value(call), row, row["radius-in"] or "coordinates"):
        wanted = Length(unit, call.fact(f"`{call.name}` takes {unit_name(unit)}"))
        yield from given_as(call, given, wanted, f"`{call.name}` takes")


def _was_built_wrong(query: Node) -> bool:
    """A tree of degrees is reported where it is built, not again at each query."""
    made = [end.node for end in ends(Value(query.receiver))] if query.receiver else []
    return any(tree.items and any(_wants_radians(tree)) for tree in made)


def _wants_radians(call: Node) -> Iterator[Assessment]:
    for path in ((0,), (Part.ELEMENT, 0)):
        product = product_of(Value(call.argument(0), None, path))
        if (
            (angle := product.angle)
            and angle.why
            and angle.unit != RADIAN
            and product.coefficient == 1
        ):
            message = f"`{call.name}` takes radians, but is given degrees."
            yield breach(call, message, angle.why, fix="Convert the coordinates to radians first.")
            return


def passed_lengths(call: Node) -> Iterator[Assessment]:
    for key, value in call.keywords.items():
        if _DISTANCE_LOOKUP.search(key) and len(value.items) == 2 and value.items[1].name != "D":
            wanted = Length(METRES["metres"], value.fact("GeoDjango reads a bare number as metres"))
            yield from breaches(given_as(value, value.items[1], wanted, f"`{key}` takes"))
        unit = length_unit(key) or (unit_of_word(key) if call.name in ("D", "Distance") else None)
        if unit:
            wanted = Length(unit, value.fact(f"`{key}` stands for {unit_name(unit)}"))
            yield from breaches(given_as(value, value, wanted, f"`{key}` takes"))
    yield from beside_unit(call)
    if (field := _field_set(call)) and (stored := named_length(field, call)):
        value = call.receiver if call.name == "label" else call.items[-1]
        yield from breaches(given_as(call, value, stored, f"`{field}` stands for"))
    said = words(call.name)
    if (
        len(said) == 3
        and said[1] == "to"
        and len(call.items) == 1
        and (unit := unit_of_word(said[0]))
    ):
        converted = Length(unit, call.fact(f"`{call.name}` converts from {unit_name(unit)}"))
        yield from breaches(given_as(call, call.items[0], converted, f"`{call.name}` takes"))
    if len(call.items) == 3 and call.items[1].string in ORDERING:  # `having("distance", "<", x)`
        column = selected_as(call.items[0].string or "", call)
        if column and (wanted_by_column := length_of(product_of(column))):
            contract = f"`{call.items[0].value}` is in"
            yield from given_as(call.items[2], call.items[2], wanted_by_column, contract)
    lengths = [
        i for i in call.items if i.kind is not Kind.FUNCTION and length_of(length_product(i))
    ]
    if lengths and not operation_of(call):
        yield from _to_parameters(call, lengths)


def _field_set(call: Node) -> str:
    """The field that `setRadiusKm(x)` or `put("radiusKm", x)` writes."""
    if (call.name, len(call.items)) in (("Add", 2), ("put", 2), ("set", 2), ("label", 1)):
        return call.items[0].string or ""
    is_setter = len(call.items) == 1 and re.match(r"([sS]et|[wW]ith)[A-Z_]", call.name)
    return call.name if is_setter and not re.search(r"(?i)from|per", call.name) else ""


def beside_unit(options: Node) -> Iterator[Assessment]:
    """`radius: x, unit: "km"`, in a struct, an object or keywords."""
    radius = options.entry("radius") or options.entry("Radius")
    named = next(filter(None, map(options.entry, ("unit", "units", "Unit", "RadiusUnit"))), NOTHING)
    if radius and (unit := unit_of_word(named.string or "")):
        wanted = Length(unit, named.fact(f"`{named.brief}` names the unit"))
        yield from breaches(given_as(radius, radius, wanted, "The radius is declared in"))


def _with_unit_argument(call: Node, lengths: list[Node]) -> Iterator[Assessment]:
    """`Distance(x, KILOMETERS)`, or Redis's `georadius(key, lon, lat, x, "km")`."""
    following = [*call.items[1:], call.entry("unit") or call.entry("units")]
    for value, option in zip(call.items, following, strict=True):
        unit = unit_of_word(option.string or (option.name if option.kind is Kind.MEMBER else ""))
        if value in lengths and unit:
            wanted = Length(unit, option.fact(f"`{option.brief}` names the unit"))
            yield from breaches(given_as(call, value, wanted, f"`{call.name}` is told it has"))


def _to_parameters(call: Node, lengths: list[Node]) -> Iterator[Assessment]:
    if _TAKES_A_UNIT.fullmatch(call.name):
        yield from _with_unit_argument(call, lengths)
    functions = callees(call)
    for parameter in functions[0].items if len(functions) == 1 else ():
        given = argument_for(call, parameter)
        wanted = named_length(parameter.name, parameter) or length_of(product_of(parameter))
        if given in lengths and wanted:
            yield from breaches(given_as(call, given, wanted, f"`{call.name}` takes"))
        elif given in lengths:
            yield from _compared_inside(call, parameter, given)
            yield from _divided_inside(call, parameter, given)


def _compared_inside(call: Node, parameter: Node, argument: Node) -> Iterator[Assessment]:
    """A parameter with no unit in its name takes the unit of what it is compared with."""
    frame = entered(parameter.parent, call)
    for reader in readers(parameter.left):
        for use, limit in limits(reader, into_callers=False):
            given, wanted = (length_of(product_of(Value(side, frame))) for side in (use, limit))
            is_own_mistake = length_of(product_of(use)) and length_of(product_of(limit))
            if given and wanted and not given.agrees_with(wanted) and not is_own_mistake:
                said = (
                    f"`{call.name}` compares `{argument.brief}`, in {given.name}, with "
                    f"{wanted.name}."
                )
                found = mismatch(call, said, given, wanted)
                yield replace(found, facts=(use.parent.fact(f"`{use.parent.brief}`"), *found.facts))


def _divided_inside(call: Node, parameter: Node, argument: Node) -> Iterator[Assessment]:
    """It also takes the unit of the earth's radius, or of the degree, that it is divided by."""
    given = length_of(product_of(argument))
    for division in (reader.parent for reader in readers(parameter.left)):
        if not given or division.op != "/" or division.parent.op in ("*", "/"):
            continue
        if division.left.name == parameter.name and not product_of(division.right).factors:
            size = product_of(division.right).coefficient
            unit = earth_unit(size) or METRES.get(per_degree(size))
            wanted = unit and Length(unit, division.fact(f"`{division.brief}` reads it so"))
            if wanted and not given.agrees_with(wanted):
                said = (
                    f"`{call.name}` takes {wanted.name}, but `{argument.brief}` is in {given.name}."
                )
                found = mismatch(call, said, given, wanted)
                yield replace(found, facts=found.facts[::-1])
                return
