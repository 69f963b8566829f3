"""GE-1: a distance in one unit that is compared with, or stored as, another."""

import re
from collections.abc import Iterable, Iterator

from algoscan.aggregator.checks.base import Assessment, breach, closed
from algoscan.aggregator.checks.geo.length_arguments import (
    beside_unit,
    library_unit,
    passed_lengths,
)
from algoscan.aggregator.checks.geo.lengths import breaches, given_as, mismatch, named_length
from algoscan.aggregator.checks.geo.regions import at_binding, region_check
from algoscan.core.catalogue import Shape
from algoscan.evidence.geo.evaluation import length_product, product_of
from algoscan.evidence.geo.names import (
    METRES,
    is_conversion,
    is_near,
    unit_name,
    unit_of_word,
)
from algoscan.evidence.geo.operations import operation_of
from algoscan.evidence.geo.quantities import Length, arc_of, earth_unit, length_of
from algoscan.evidence.geo.tracing import sequence
from algoscan.evidence.geo.wrapping import ORDERING
from algoscan.evidence.names import name_of, vocabulary
from algoscan.evidence.scopes import all_bindings, readers
from algoscan.evidence.strings import HOLE, Phrase, is_whole_text, text_of
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value

_COMPARING = vocabulary("CompareTo Max Min between? compare compareTo max maxOf min minOf")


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
        found = beside_unit(node)
    elif node.kind is Kind.TEMPLATE or (node.kind is Kind.CALL and is_whole_text(node)):
        found = _labelled(node)
    elif node.kind is Kind.CALL:
        given = library_unit(node, shape) if isinstance(node, Phrase) else passed_lengths(node)
        found = [*given, *_compared(node)]
    else:
        found = _stored(node, shape)
    yield from map(at_binding, found)


def _compared(node: Node) -> Iterator[Assessment]:
    sides = _sides(node)
    if len(sides) != 2 or any(side.kind is Kind.CONST for side in sides):
        return
    if not any(length_of(length_product(side)) for side in sides):
        return
    left, right = (length_of(product_of(side)) for side in sides)
    if left and right:
        yield from _agreement(node, sides, left, right)
    elif node.op not in ("+", "-") and (length := left or right):
        yield from _unscaled(node, sides[1] if left else sides[0], length)


def _sides(node: Node) -> list[Node]:
    """The two values that an operator, a range test or a comparing method sets side by side."""
    if node.op in (*ORDERING, "+", "-"):
        return [node.left, node.right]
    if node.op == "in":
        return [node.left, node.right.right] if node.right.kind is Kind.RANGE else []
    if node.name not in _COMPARING or any(item.kind is Kind.FUNCTION for item in node.items):
        return []
    is_method = len(node.items) == 1 or node.name == "between?"
    return [node.receiver, node.argument(-1)] if is_method and node.receiver else list(node.items)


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
    verb = "combined with" if node.op in ("+", "-") else "compared with"
    yield mismatch(
        node,
        f"`{sides[0].brief}` is in {a.name}, but is {verb} `{sides[1].brief}`, in {b.name}.",
        a,
        b,
    )


def _labelled(template: Node) -> Iterator[Assessment]:
    """A distance written into a text, with a unit after it: `${radius}km`."""
    text = text_of(template)
    for word in re.finditer(rf"{HOLE} ?(km|mi|miles|m|metres|meters)\b(?![/²^])", text.flat):
        value = text.holes.get(word.start())
        if value and (unit := unit_of_word(word[1])):
            wanted = Length(unit, template.fact(f"the text calls it `{word[1]}`"))
            yield from breaches(given_as(template, value, wanted, "The text says"))


def _stored(node: Node, shape: Shape) -> Iterator[Assessment]:
    if node.kind is Kind.RETURN:
        function = node.enclosing(Kind.FUNCTION)
        result = re.fullmatch(r"\((\w+) float\d+\)", function.type)  # Go may name it
        name, value = result[1] if result else function.name, node.target
        if re.search(r"(?i)^(from|of|by|with)|_?(from|by|for|at)_?(km|me|mi)", name):
            return
        if function.items and is_conversion(name):
            return
    else:
        name, value = node.left.string or name_of(node.left), node.right
    if not value or node.op not in ("", "=", "+=", "alias"):
        return
    if node.left.kind is Kind.LIST:
        yield from _unpacked(node)
    elif name == "distanceField" and value.string:
        yield from _computed_field(node, value)
    elif name == "distance" and node.parent.parent.left.string == "geo_distance":
        metres = Length(METRES["metres"], node.fact("Elasticsearch reads a bare number as metres"))
        yield from breaches(given_as(node, value, metres, "`distance` takes"))
    elif name in shape.options["keys"]:
        yield from _in_query(node, name, shape.options["keys"][name])
    elif (wanted := named_length(name, node.left or node.function)) and not _is_converted_later(
        node
    ):
        given = length_of(product_of(value))
        if given and not given.agrees_with(wanted):
            yield from given_as(node, value, wanted, f"`{name}` stands for")
        elif not given:
            yield from _unscaled(node, value, wanted)


def _computed_field(pair: Node, name: Node) -> Iterator[Assessment]:
    """MongoDB's `$geoNear` writes metres, times its `distanceMultiplier`."""
    stage = pair.parent
    multiplier = stage.entry("distanceMultiplier")
    scale = product_of(multiplier).number if multiplier else 1
    wanted = named_length(name.value.rpartition(".")[2], name)
    if wanted and scale and "Point" in stage.entry("near").text:
        given = Length(1 / scale, (multiplier or stage).fact("`$geoNear` measures in metres"))
        if not given.agrees_with(wanted):
            message = f"`{name.value}` stands for {wanted.name}, but is given {given.name}."
            yield mismatch(pair, message, given, wanted)


def _unpacked(assignment: Node) -> Iterator[Assessment]:
    for position, target in enumerate(assignment.left.items):
        wanted = named_length(name_of(target), target)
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
            yield from given_as(pair, pair.right, wanted, f"`{key}` takes")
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
