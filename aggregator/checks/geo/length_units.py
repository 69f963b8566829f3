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
from algoscan.evidence.geo.quantities import Length, Role, earth_unit, length_of
from algoscan.evidence.geo.tracing import calling_frames, ends, sequence
from algoscan.evidence.geo.wrapping import ORDERING
from algoscan.evidence.names import name_of
from algoscan.evidence.scopes import Part, all_bindings, readers
from algoscan.evidence.strings import Phrase
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value, entered

_TAKES_A_UNIT = re.compile(r"Distance|near|(?i:geo_?(radius|search)\w*)")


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
        found = _compared(node)
    elif node.kind is Kind.DICT:
        found = _beside_unit(node)
    elif node.kind is Kind.TEMPLATE:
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


def _agreement(node: Node, sides: list[Node], a: Length, b: Length) -> Iterator[Assessment]:
    if a.agrees_with(b):
        if node.op in ORDERING:
            yield closed(node, "same-unit", f"Both sides are in {a.name}.", a.why, b.why)
        return
    verb = "compared with" if node.op in ORDERING else "combined with"
    yield _mismatch(
        node,
        f"`{sides[0].brief}` is in {a.name}, but is {verb} `{sides[1].brief}`, in {b.name}.",
        a,
        b,
    )


def _mismatch(site: Node, message: str, given: Length, wanted: Length) -> Assessment:
    ratio = given.unit / wanted.unit
    return breach(
        site,
        f"{message} The two differ by a factor of {max(ratio, 1 / ratio):,.4g}.".replace(
            "e+0", "e"
        ),
        given.why,
        wanted.why,
        static_fact=True,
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
        yield _mismatch(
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
            found = _mismatch(
                call,
                f"{contract} {wanted.name}, but `{call.name}` is given {given.name}.",
                used,
                given,
            )
            yield breach(
                call,
                found.message,
                *found.facts,
                static_fact=True,
                fix=f"Convert the distance to {wanted.name} first.",
            )


def _labelled(template: Node) -> Iterator[Assessment]:
    """A distance written into a text, with a unit after it: `${radius}km`."""
    for value, after in zip(template.items, template.items[1:], strict=False):
        word = re.match(r" ?(km|mi|miles|m|metres|meters)\b(?![/²])", after.string or "")
        if word and (unit := unit_of_word(word[1])):
            wanted = Length(unit, after.fact(f"the text calls it `{word[1]}`"))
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
    if name in shape.options["keys"]:
        yield from _in_query(node, name, shape.options["keys"][name])
    elif (wanted := _named(name, node.left or node.function)) and not _is_converted_later(node):
        given = length_of(product_of(value))
        if given and not given.agrees_with(wanted):
            yield from _given(node, value, wanted, f"`{name}` stands for")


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
        if "geometry" in pair.parent.text or "Point" in pair.parent.text:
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
        unit = length_unit(key) or (unit_of_word(key) if call.name in ("D", "Distance") else None)
        if unit:
            wanted = Length(unit, value.fact(f"`{key}` stands for {unit_name(unit)}"))
            yield from _breaches(_given(value, value, wanted, f"`{key}` takes"))
    yield from _beside_unit(call)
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
        if given in lengths and (wanted := _named(parameter.name, parameter)):
            yield from _breaches(_given(call, given, wanted, f"`{call.name}` takes"))
        elif given in lengths:
            yield from _compared_inside(call, parameter, given)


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
                found = _mismatch(call, said, given, wanted)
                yield replace(found, facts=(use.parent.fact(f"`{use.parent.brief}`"), *found.facts))
