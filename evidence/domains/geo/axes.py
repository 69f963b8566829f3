"""The domain of axes: whether a value is a latitude or a longitude."""

from dataclasses import dataclass, field, replace
from itertools import compress
from typing import Any

from algoscan.core.model import Basis, Fact, Gap
from algoscan.evidence.constants.arithmetic import number
from algoscan.evidence.constants.strings import Phrase
from algoscan.evidence.domains.geo.carrying import (
    Carried,
    ends_of,
    label,
    named_fact,
    subject_given,
)
from algoscan.evidence.domains.geo.geometries import (
    declared_order,
    is_geographic_shape,
    is_geojson_member,
    is_library_point,
)
from algoscan.evidence.domains.geo.libraries import (
    POSITIONS,
    crs_order,
    geo_row,
    order_of,
    slots_of,
)
from algoscan.evidence.domains.geo.names import Axis, meaning, pair_order
from algoscan.evidence.domains.geo.operations import TRIGONOMETRY, does, unconverted
from algoscan.evidence.domains.geo.rearranging import is_rearranged
from algoscan.evidence.domains.geo.texts import joined_pairs
from algoscan.evidence.domains.geo.wording import code_has, file_has
from algoscan.evidence.flow import Answer, Value, Walk, backward, holders, lost
from algoscan.evidence.program.calls import type_of
from algoscan.evidence.program.names import field_read, name_of, spellings
from algoscan.evidence.program.scopes import Part, Path
from algoscan.evidence.repository import repository_of
from algoscan.evidence.signals import is_named, says
from algoscan.evidence.syntax import NOTHING, Kind, Node

LON_FIRST = (Axis.LON, Axis.LAT)
_LATITUDE_AS_X = r"\b(?:Coordinate|Point(?:::new)?)\(\s*[\w.]*(?i:lat)"
_MAX_OPERAND_BYTES = 100  # a longer expression may mention an axis for any reason


@dataclass(frozen=True)
class Reading:
    axis: Axis
    node: Node
    fact: Fact = field(compare=False)
    # Only a name such as `latLng` says so, and that may well be an object or a misnomer.
    is_weak: bool = False
    is_named: bool = False  # as opposed to fixed by a format or a library
    is_planar: bool = False  # the x or the y of a geometry that may be projected
    call: Node = NOTHING  # the outermost call through which it was passed


class _Axes(Carried[Reading]):
    """The nearest name decides, so that a mistake is reported once, where it is made."""

    def read(self, value: Value, walk: Walk[Reading]) -> Answer[Reading]:
        named = None if self is _SOURCES and len(walk.open) == 1 else named_axis(value)
        if named and named.fact.basis is not Basis.HINT:
            return Answer((named,))
        if is_blank(value):
            return Answer()
        if value.path and is_rearranged(value.node, value.path):
            return Answer((), (lost(value),))
        found = _documented(value, walk) or _computed(value, walk) or super().read(value, walk)
        if value.path == (Part.ELEMENT,) and len({each.axis for each in found.found}) > 1:
            return Answer((), (lost(value),))  # either item of a pair
        if found.found:
            return found
        own = _of_geometry(value, walk) or _of_text(value, walk) or Answer.of([named])
        loose = _loosely_named(value) if self.climbs else None  # only once callers were asked
        return own or _wrapped(value, walk) or loose or found

    def passed(self, found: Reading, call: Node, parameter: Node) -> Reading:
        return found if found.call else replace(found, call=call)

    def lost(self, value: Value, gap: Gap) -> Gap | None:
        """A map library's own point or box names its axes, and so has no order."""
        node = value.node
        is_object = node.kind is Kind.CALL and node.name in spellings("position-objects")
        is_record = node.kind is Kind.DICT and str not in map(type, value.path)
        return None if node.language == "javascript" and (is_object or is_record) else gap


_AXES, _SOURCES, _PASSED_AXES = _Axes(), _Axes(), _Axes(climbs=True)


def axes_of(value: Value, *, from_callers: bool = False) -> Answer[Reading]:
    return backward(value, _PASSED_AXES if from_callers else _AXES)


def axis_of(value: Value) -> Reading | None:
    """The axis, where the paths that show one agree."""
    return _agreed(axes_of(value))


def source_axis(value: Value) -> Reading | None:
    """The axis by where the value comes from, whatever it is called now."""
    return _agreed(backward(value, _SOURCES))


def _agreed(paths: Answer[Reading]) -> Reading | None:
    return paths.found[0] if len({each.axis for each in paths.found}) == 1 else None


def items_of(pair: Value, *, from_callers: bool = False) -> tuple[Value, Value]:
    """The two items of a position, or of each position in a line or a polygon."""
    for nesting in range(3):
        first, second = (pair.part(*[Part.ELEMENT] * nesting, at) for at in (0, 1))
        asked = [first] if from_callers else [first, second]  # asking callers is dear
        if any(axes_of(each, from_callers=from_callers).found for each in asked):
            return first, second
    return pair.part(0), pair.part(1)


def pair_of(pair: Value) -> list[Reading]:
    """The axes of both items; none when one is unknown."""
    found = [reading for item in items_of(pair) if (reading := axis_of(item))]
    return found if len(found) == 2 else []


def named_axis(value: Value) -> Reading | None:
    node = value.node
    name = node.string or label(value) if not value.path else label(value)
    found = meaning(name, node) if name else None
    if not found or found.is_delta or found.axis is Axis.BEARING:
        return None
    shown = node.brief if not value.path and not isinstance(node, Phrase) else name
    fact = named_fact(node, name, f"`{shown}` is a {found.axis}")
    return Reading(found.axis, node, fact, is_named=True)


def is_blank(value: Value) -> bool:
    node = value.node
    return node.kind in (Kind.CONST, Kind.LIST) and not node.value and not node.items


def _position(path: Path) -> int | None:
    """Which item of a pair a path leads to. A reversal counts from the end."""
    last = path[-1] if path else None
    is_plain = all(isinstance(step, int) or step is Part.ELEMENT for step in path)
    return last % 2 if is_plain and isinstance(last, int) and -2 <= last <= 1 else None


def _reading(axis: Axis, node: Node, text: str, **marks: Any) -> Answer[Reading]:
    return Answer((Reading(axis, node, node.fact(text, Basis.CONVENTION), **marks),))


def _documented(value: Value, walk: Walk[Reading]) -> Answer[Reading] | None:
    """An item of a library's result, or of a value whose type fixes the order."""
    node, position = value.node, _position(value.path)
    row = geo_row(node, POSITIONS) if node.kind is Kind.CALL and value.path else None
    if row and row["gives"] and row["box"]:  # four numbers, and no list of positions
        position = next((at % 2 for at in range(4) if value.path == (at,)), None)
    if position is None:
        return None
    if row:
        given = order_of(row["gives"]) if row["gives"] else None
        if order := crs_order(node, 1) if row["by-crs"] else given:
            return _reading(order[position], node, f"`{node.name}` gives the {order[0]} first")
        if row["planar"] and len(node.items) == 2:  # such a point is its two arguments
            return _as_built(walk.of(value.at(node.items[position])), LON_FIRST[position])
    if not isinstance(node, Phrase) and (order := declared_order(node)):
        return _reading(order[position], node, f"its type has the {order[0]} first")
    return None


def _as_built(paths: Answer[Reading], wanted: Axis) -> Answer[Reading]:
    """A point that was built the wrong way round is reported there, and nowhere else."""
    return paths.map(lambda each: each if each.axis is wanted else replace(each, is_weak=True))


def _computed(value: Value, walk: Walk[Reading]) -> Answer[Reading] | None:
    """A coordinate keeps its axis when it is converted, scaled, or moved by something else."""
    if (angle := unconverted(value.node)) is not value.node:
        return walk.of(value.to(angle))
    node = value.node
    if value.path or node.kind is not Kind.BINARY or not does(node, "+", "-", "*", "/"):
        return None
    if node.op in "*/":
        return walk.of(value.at(node.left)) if number(node.right) else None
    left, right = (walk.of(value.at(side)) for side in (node.left, node.right))
    others = {each.axis for each in right.found}
    is_mean = node.op == "+" and others == {each.axis for each in left.found}
    return left if is_mean or not others else None


def _wrapped(value: Value, walk: Walk[Reading]) -> Answer[Reading] | None:
    """Any function of one coordinate alone, such as `rad2deg` or `toFixedPoint`, keeps its axis.

    A method, or a function with more to go on, does so only for what is named as a coordinate.
    """
    node = value.node
    subject = subject_given(node) if node.kind is Kind.CALL else field_read(node)[0]
    if value.path or not subject or does(node, *TRIGONOMETRY):
        return None
    is_in_degrees = says(node.text.replace(subject.text, " ", 1), spellings("degrees"))
    if node.kind is not Kind.CALL or list(node.items) != [subject]:
        named, is_read = named_axis(value.at(subject)), is_in_degrees or node.kind is Kind.CALL
        if not (named and is_read) or "new" in node.modifiers or mentioned_axes(node)[1:]:
            return None
    paths = Answer(walk.of(value.at(subject)).found)
    is_in_degrees = is_in_degrees or bool(does(node, "degrees"))
    return paths if is_in_degrees else paths.map(lambda r: replace(r, is_planar=True))


def _loosely_named(value: Value) -> Answer[Reading] | None:
    """`lat.udeg`, `p.getY()`, or an item of some `coordinates`, which most often is GeoJSON's."""
    node, position = value.node, _position(value.path)
    (holder, field), axes = field_read(node), []
    if position is not None and field in spellings("longitude-first-fields"):
        axes = [LON_FIRST[position]] if holder.kind is not Kind.SELF else []
    elif not value.path and node.end - node.start < _MAX_OPERAND_BYTES:
        axes = mentioned_axes(node)
        if not axes and not repository_of(node).grep(_LATITUDE_AS_X, node.language):
            axes = mentioned_axes(node, ("eastward", "northward"))
    if len(axes) != 1 or node.kind in (Kind.CONST, Kind.LIST):
        return None
    return _reading(axes[0], node, f"`{node.brief}` suggests a {axes[0]}", is_weak=True)


def mentioned_axes(node: Node, lists: tuple[str, str] = ("longitude", "latitude")) -> list[Axis]:
    said = (code_has(node, spellings(name) - {"long"}) for name in lists)
    return list(compress(LON_FIRST, said))


def _of_geometry(value: Value, walk: Walk[Reading]) -> Answer[Reading] | None:
    node = value.node
    holder, part = field_read(node)
    if node.name.lower() in ("st_x", "st_y"):
        holder, part = node.argument(0) or node.receiver, node.name
    if holder and part in spellings("x-fields", "y-fields") and value.path in ((), (Part.ELEMENT,)):
        return _plane(value, holder, LON_FIRST[part in spellings("y-fields")], walk)
    is_planar = file_has(node, spellings("projections"))
    if part in spellings("envelopes") and value.path in ((0,), (1,), (2,), (3,)):
        text = f"`{node.brief}` runs west, south, east, north"
        found = _reading(LON_FIRST[value.path in ((1,), (3,))], node, text, is_planar=is_planar)
        return found if is_geographic_shape(value.at(holder)) else None
    keys = [step for step in value.path if isinstance(step, str)]
    position = _position(value.path[value.path.index(keys[-1]) + 1 :] if keys else value.path)
    if position is None:
        return None
    if is_geojson_member(node, keys):
        text = f"`{node.brief}` is GeoJSON, whose positions are longitude first"
        # What is reversed may as well be a line as a position.
        return _reading(LON_FIRST[position], node, text, is_weak=value.path[-1] in (-1, -2))
    if part in ("coords", "tuple") and not keys and is_geographic_shape(value.at(holder)):
        text = f"`{node.brief}` has x first, which is the longitude"
        return _reading(LON_FIRST[position], node, text, is_planar=is_planar and part == "coords")
    name = name_of(node)
    order = pair_order(name) if not keys else None
    text = f"`{name}` spells its order" if order else ""
    return _reading(order[position], node, text, is_weak=True) if order else None


def _plane(value: Value, holder: Node, axis: Axis, walk: Walk[Reading]) -> Answer[Reading] | None:
    """`x` and `y` of a geometry in longitude and latitude."""
    node = value.node
    text = f"`{node.brief}` is a geometry's {'xy'[axis is Axis.LAT]}, which is the {axis}"
    if node.name.lower().startswith("st_"):
        is_flipped = any(is_named(call, "swapping") for call in holder.find(Kind.CALL))
        return None if is_flipped else _reading(axis, node, text)
    for end in ends_of(value.at(holder)):
        row = geo_row(end.node, POSITIONS) if end.node.kind is Kind.CALL else None
        for slots in slots_of(end.node, row) if row and not end.path else ():
            if slots.second and slots.order[0] is Axis.LON:
                built = slots.first if axis is Axis.LON else slots.second
                return _as_built(walk.of(end.at(built)), axis)
    if is_geographic_shape(value.at(holder)):
        return _reading(axis, node, text, is_planar=file_has(node, spellings("projections")))
    if name_of(holder) in spellings("geometry-holders"):
        return _reading(axis, node, text, is_planar=True)
    if not is_library_point(value.at(holder)):
        return None
    is_fixed = file_has(node, frozenset({"4326"})) and bool(type_of(holder))
    is_said = file_has(node, spellings("geographic-systems"))
    is_weak = not is_said and node.file.matches(_LATITUDE_AS_X)
    return _reading(axis, node, text, is_planar=not is_fixed, is_weak=is_weak)


def _of_text(value: Value, walk: Walk[Reading]) -> Answer[Reading] | None:
    """A part of `"lat,lng"`, split at its comma."""
    call, position = value.node, _position(value.path)
    if call.name.lower() not in ("split", "explode") or position is None or value.path[1:]:
        return None
    whole = next((each for each in call.items if each.string is None), call.receiver)
    is_pair = not any(each.node.parent.right.value == 2 for each in holders(value.at(call)))
    if is_pair and (order := pair_order(name := label(value.at(whole)))):
        return _reading(order[position], whole, f"`{name}` spells its order")
    return walk.of_all(pair[position] for pair in joined_pairs(value.at(whole)))
