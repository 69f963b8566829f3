"""GE-1: a distance in one unit that is compared with, or passed as, another."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, Outcome, breach, check, closed
from algoscan.aggregator.checks.geo.regions import at_binding, region_check
from algoscan.aggregator.checks.geo.tolerances import limits
from algoscan.core.catalogue import Shape
from algoscan.evidence.calls import argument_for, callees
from algoscan.evidence.geo.evaluation import length_product, product_of
from algoscan.evidence.geo.measures import measure_row, unit_of
from algoscan.evidence.geo.names import (
    METRES,
    RADIAN,
    is_near,
    length_unit,
    unit_name,
    unit_of_word,
)
from algoscan.evidence.geo.operations import operation_of
from algoscan.evidence.geo.quantities import Length, Role, arc_of, earth_unit, length_of, per_degree
from algoscan.evidence.geo.sql import selected_as
from algoscan.evidence.geo.tracing import calling_frames, ends, sequence
from algoscan.evidence.geo.wrapping import ORDERING
from algoscan.evidence.names import name_of
from algoscan.evidence.scopes import Part, all_bindings, readers
from algoscan.evidence.strings import HOLE, Phrase, is_whole_text, text_of
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value, entered

_DISTANCE_LOOKUP = re.compile(r"__distance_[lg]te?$")
_TAKES_A_UNIT = re.compile(r"Distance|near|(?i:geo_?(radius|search)\w*|GeoSearchCircle|byRadius)")


@region_check(
    "length-unit",
    Kind.BINARY,
    Kind.ASSIGN,
    Kind.PAIR,
    Kind.RETURN,
    Kind.CALL,
    Kind.TEMPLATE,
    Kind.DICT,
)
def mixed_lengths(node: Node, shape: Shape) -> Iterator[Assessment]:
    found: Iterable[Assessment]
    if node.kind is Kind.BINARY:
        found = _labelled(node) if is_whole_text(node) else _compared(node)
    elif node.kind is Kind.DICT:
        found = _beside_unit(node)
    elif node.kind is Kind.TEMPLATE or (node.kind is Kind.CALL and is_whole_text(node)):
        found = _labelled(node)
    elif node.kind is Kind.CALL:
        found = library_unit(node, shape) if isinstance(node, Phrase) else _passed(node)
    else:
        found = _stored(node, shape)
    yield from map(at_binding, found)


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
        yield from _given(call, given, wanted, f"`{call.name}` takes")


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


def _compared(node: Node) -> Iterator[Assessment]:
    if node.op not in (*ORDERING, "+", "-") or Kind.CONST in (node.left.kind, node.right.kind):
        return
    sides = [node.left, node.right]
    if not any(length_of(length_product(side)) for side in sides):
        return
    left, right = (length_of(product_of(side)) for side in sides)
    if left and right:
        yield from _agreement(node, sides, left, right)
    elif node.op in ORDERING and (length := left or right):
        yield from _unscaled(node, node.right if left else node.left, length)


def _unscaled(site: Node, value: Node, wanted: Length) -> Iterator[Assessment]:
    if arc := arc_of(product_of(value)):
        message = (
            f"`{value.brief}` is an angle at the earth's centre, but is taken for {wanted.name}."
        )
        fix = f"Multiply the angle, in radians, by the earth's radius in {wanted.name}."
        yield breach(site, message, arc, wanted.why, static_fact=True, fix=fix)


def _agreement(node: Node, sides: list[Node], a: Length, b: Length) -> Iterator[Assessment]:
    if a.agrees_with(b):
        if node.op in ORDERING:
            yield closed(node, "same-unit", f"Both sides are in {a.name}.", a.why, b.why)
        return
    verb = "compared with" if node.op in ORDERING else "combined with"
    yield mismatch(
        node,
        f"`{sides[0].brief}` is in {a.name}, but is {verb} `{sides[1].brief}`, in {b.name}.",
        a,
        b,
    )


def mismatch(site: Node, message: str, given: Length, wanted: Length) -> Assessment:
    ratio = given.unit / wanted.unit
    is_documented = given.is_documented or wanted.is_documented
    return breach(
        site,
        f"{message} The two differ by a factor of {max(ratio, 1 / ratio):,.4g}.".replace(
            "e+0", "e"
        ),
        given.why,
        wanted.why,
        static_fact=not is_documented,
        unproven_link="only a comment gives one of the units" if is_documented else "",
        fix=f"Convert the distance to {wanted.name} first.",
    )


def _given(site: Node, value: Node, wanted: Length, contract: str) -> Iterator[Assessment]:
    given = length_of(product_of(value))
    if not given:
        yield from _by_callers(value, wanted, contract)
    elif given.agrees_with(wanted):
        yield closed(
            site, "same-unit", f"The distance is in {given.name}, as it should be.", given.why
        )
    else:
        yield mismatch(
            site,
            f"{contract} {wanted.name}, but `{value.brief}` is in {given.name}.",
            given,
            wanted,
        )


def _by_callers(value: Node, wanted: Length, contract: str) -> Iterator[Assessment]:
    """A parameter with no unit in its name takes the unit of its use."""
    only = product_of(value).only
    if not only or only.role is not Role.OPAQUE or only.source.node.kind is not Kind.PARAMETER:
        return
    for call, frame in calling_frames(only.source.node) if not only.source.path else ():
        given = length_of(product_of(Value(value, frame)))
        if given and not given.agrees_with(wanted):
            used = Length(wanted.unit, value.fact(f"`{value.brief}` is used as {wanted.name}"))
            message = f"{contract} {wanted.name}, but `{call.name}` is given {given.name}."
            found = mismatch(call, message, given, used)
            yield replace(found, facts=found.facts[::-1])


def _labelled(template: Node) -> Iterator[Assessment]:
    """A distance written into a text, with a unit after it: `${radius}km`."""
    text = text_of(template)
    for word in re.finditer(rf"{HOLE} ?(km|mi|miles|m|metres|meters)\b(?![/²^])", text.flat):
        value = text.holes.get(word.start())
        if value and (unit := unit_of_word(word[1])):
            wanted = Length(unit, template.fact(f"the text calls it `{word[1]}`"))
            yield from _breaches(_given(template, value, wanted, "The text says"))


def _named(name: str, place: Node) -> Length | None:
    unit = length_unit(name)
    return Length(unit, place.fact(f"`{name}` stands for {unit_name(unit)}")) if unit else None


def _breaches(found: Iterator[Assessment]) -> Iterator[Assessment]:
    return (each for each in found if each.outcome is Outcome.BREACH)


def _stored(node: Node, shape: Shape) -> Iterator[Assessment]:
    if node.kind is Kind.RETURN:
        function = node.enclosing(Kind.FUNCTION)
        name, value = function.name, node.target
        if re.search(r"(?i)^(from|of|by|with)|_?(from|by|for|at)_?(km|me|mi)", name):
            return
    else:
        name, value = node.left.string or name_of(node.left), node.right
    if not value or node.op not in ("", "=", "+=", "alias"):
        return
    if node.left.kind is Kind.LIST:
        yield from _unpacked(node)
    elif name in shape.options["keys"]:
        yield from _in_query(node, name, shape.options["keys"][name])
    elif (wanted := _named(name, node.left or node.function)) and not _is_converted_later(node):
        given = length_of(product_of(value))
        if given and not given.agrees_with(wanted):
            yield from _given(node, value, wanted, f"`{name}` stands for")
        elif not given:
            yield from _unscaled(node, value, wanted)


def _unpacked(assignment: Node) -> Iterator[Assessment]:
    for position, target in enumerate(assignment.left.items):
        wanted = _named(name_of(target), target)
        given = wanted and length_of(product_of(Value(assignment.right, None, (position,))))
        if wanted and given and not given.agrees_with(wanted):
            message = f"`{target.brief}` stands for {wanted.name}, but is given {given.name}."
            yield mismatch(assignment, message, given, wanted)


def _is_converted_later(node: Node) -> bool:
    """`km = metres`, then `km /= 1000`: the name is only early."""
    if node.kind is not Kind.ASSIGN:
        return False
    is_rescaled = any(b.source.op in ("*=", "/=") for b in all_bindings(node.left))
    return is_rescaled or any(
        (operation := operation_of(reader.parent))
        and operation.name in ("*", "/")
        and any(
            0.5 < abs(product_of(o).number or 0) / size < 2
            for o in operation.operands
            for size in (1000, 0.001, 1.6, 0.62)
        )
        for reader in readers(node.left)
    )


def _in_query(pair: Node, key: str, takes: str) -> Iterator[Assessment]:
    """MongoDB takes metres beside a GeoJSON point, and radians for a sphere's cap."""
    if takes != "radians":
        holder = pair.parent
        is_legacy = any(sequence(each.right) for each in holder.items) or not any(
            word in holder.text for word in ("geometry", "Point", "distanceField")
        )
        if not is_legacy:
            wanted = Length(METRES[takes], pair.left.fact(f"`{key}` is in {takes}"))
            yield from _given(pair, pair.right, wanted, f"`{key}` takes")
        return
    for radius in sequence(pair.right)[1:2]:
        product = product_of(radius)
        given = length_of(product_of(Value(product.only.source.node))) if product.only else None
        sphere = earth_unit(1 / product.coefficient) if product.coefficient else None
        if given and (length_of(product) or (sphere and not is_near(sphere, given.unit))):
            how = (
                f"is divided by the earth's radius in {unit_name(sphere)}"
                if sphere
                else "is not divided by the earth's radius"
            )
            message = (
                f"`{key}` takes its radius in radians, but this one is in {given.name} and {how}."
            )
            yield breach(
                pair,
                message,
                given.why,
                static_fact=True,
                fix=f"Divide it by the earth's radius in {given.name}.",
            )


def _passed(call: Node) -> Iterator[Assessment]:
    for key, value in call.keywords.items():
        if _DISTANCE_LOOKUP.search(key) and len(value.items) == 2 and value.items[1].name != "D":
            wanted = Length(METRES["metres"], value.fact("GeoDjango reads a bare number as metres"))
            yield from _breaches(_given(value, value.items[1], wanted, f"`{key}` takes"))
        unit = length_unit(key) or (unit_of_word(key) if call.name in ("D", "Distance") else None)
        if unit:
            wanted = Length(unit, value.fact(f"`{key}` stands for {unit_name(unit)}"))
            yield from _breaches(_given(value, value, wanted, f"`{key}` takes"))
    yield from _beside_unit(call)
    if len(call.items) == 3 and call.items[1].string in ORDERING:  # `having("distance", "<", x)`
        column = selected_as(call.items[0].string or "", call)
        if column and (wanted_by_column := length_of(product_of(column))):
            contract = f"`{call.items[0].value}` is in"
            yield from _given(call.items[2], call.items[2], wanted_by_column, contract)
    lengths = [
        i for i in call.items if i.kind is not Kind.FUNCTION and length_of(length_product(i))
    ]
    if lengths and not operation_of(call):
        yield from _to_parameters(call, lengths)


def _beside_unit(options: Node) -> Iterator[Assessment]:
    """`radius: x, unit: "km"`, in a struct, an object or keywords."""
    radius = options.entry("radius") or options.entry("Radius")
    named = next(filter(None, map(options.entry, ("unit", "units", "Unit", "RadiusUnit"))), NOTHING)
    if radius and (unit := unit_of_word(named.string or "")):
        wanted = Length(unit, named.fact(f"`{named.brief}` names the unit"))
        yield from _breaches(_given(radius, radius, wanted, "The radius is declared in"))


def _with_unit_argument(call: Node, lengths: list[Node]) -> Iterator[Assessment]:
    """`Distance(x, KILOMETERS)`, or Redis's `georadius(key, lon, lat, x, "km")`."""
    following = [*call.items[1:], call.entry("unit") or call.entry("units")]
    for value, option in zip(call.items, following, strict=True):
        unit = unit_of_word(option.string or (option.name if option.kind is Kind.MEMBER else ""))
        if value in lengths and unit:
            wanted = Length(unit, option.fact(f"`{option.brief}` names the unit"))
            yield from _breaches(_given(call, value, wanted, f"`{call.name}` is told it has"))


def _to_parameters(call: Node, lengths: list[Node]) -> Iterator[Assessment]:
    if _TAKES_A_UNIT.fullmatch(call.name):
        yield from _with_unit_argument(call, lengths)
    functions = callees(call)
    for parameter in functions[0].items if len(functions) == 1 else ():
        given = argument_for(call, parameter)
        wanted = _named(parameter.name, parameter) or length_of(product_of(parameter))
        if given in lengths and wanted:
            yield from _breaches(_given(call, given, wanted, f"`{call.name}` takes"))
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
