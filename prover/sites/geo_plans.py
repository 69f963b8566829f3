"""Oracle settings for distances, points and wrap-around."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from algoscan.evidence.names import vocabulary, words
from algoscan.prover.containment import CannotRunError
from algoscan.prover.oracles.trial import roles_in
from algoscan.prover.sites import binding
from algoscan.prover.sites.binding import UNBOUND, Settings, bound, has_roles, lists_among
from algoscan.prover.sites.callables import Site, Slot
from algoscan.prover.sites.shapes import Shape

_AXES = {"lat": vocabulary("lat latitude"), "lon": vocabulary("lng lon long longitude")}
_EDGES = {
    "west": ("lon", "min"),
    "east": ("lon", "max"),
    "south": ("lat", "min"),
    "north": ("lat", "max"),
}
_SIDES = {"min": vocabulary("min sw"), "max": vocabulary("max ne")}
_LENGTHS = vocabulary("delta distance km kilometers kilometres meters metres miles offset radius")
_BEARINGS = vocabulary("angle azimuth bearing bearings course direction heading")


def _axis(name: str) -> str:
    return next((axis for axis, names in _AXES.items() if names & set(words(name))), "")


def _edge(name: str) -> str:
    said = set(words(name))
    for edge, (axis, side) in _EDGES.items():
        if edge in said or (_axis(name) == axis and said & _SIDES[side]):
            return edge
    return ""


def _filler(shape: Shape) -> Any:
    """For a field or a parameter that plays no part in the geometry."""
    return {"string": "x", "bool": True}.get(shape.kind, UNBOUND)


def _bind(slots: list[Slot], role_of: Callable[[str, Shape], Any]) -> list[Any] | None:
    def whole(slot: Slot) -> Any:
        is_rows = slot.shape.kind == "list"
        return "$items" if is_rows else binding.structured(slot.shape, role_of, slot.name)

    return bound(slots, whole)


def _place(name: str, shape: Shape) -> Any:
    return f"${axis}" if (axis := _axis(name)) else _filler(shape)


def _named_place(name: str, shape: Shape) -> Any:
    return f"${axis}" if (axis := _axis(name)) else binding.identity(name, shape)


def _with_rows(slots: list[Slot], args: list[Any] | None) -> Settings:
    lists = lists_among(slots)
    item = binding.structured(lists[0].shape.element, _place) if lists else UNBOUND
    if lists and (item is UNBOUND or "lon" not in roles_in(item)):
        raise CannotRunError(f"the coordinates inside {lists[0].name} have no names")
    return {"args": args, **({"item": item} if lists else {})}


def _points(slots: list[Slot]) -> list[Any] | None:
    """The first latitude and longitude are one point's, and the second the other's."""
    seen: Counter[str] = Counter()

    def role_of(name: str, shape: Shape) -> Any:
        if axis := _axis(name):
            seen[axis] += 1
            return f"${axis}{seen[axis]}" if seen[axis] <= 2 else UNBOUND
        return "$radius" if set(words(name)) & _LENGTHS else _filler(shape)

    return _bind(slots, role_of)


def distance(site: Site) -> Iterator[Settings]:
    text = site.function.text
    in_radians = re.search(r"\b(sin|cos|Sin|Cos)\(", text) and not re.search(r"(?i)rad|180", text)
    if in_radians and not site.result.verdict.alerts:
        raise CannotRunError("it may be given radians, and nothing shows otherwise")
    slots = site.slots()
    args = _points(slots)
    if has_roles(args, "lat1", "lon1", "items"):
        element = lists_among(slots)[0].shape.element
        item = binding.row(element, _named_place, is_open=site.is_dynamic)
        for kind in ("within", "nearest") if roles_in(item) >= {"lat", "lon"} else ():
            yield {"kind": kind, "args": args, "item": item}
    elif has_roles(args, "lat1", "lon1", "lat2", "lon2"):
        yield {"args": args}


def axis_order(site: Site) -> Iterator[Settings]:
    slots = site.slots()

    def role_of(name: str, shape: Shape) -> Any:
        role = _place(name, shape)
        return 1 if role is UNBOUND and shape.is_scalar else role

    args = _bind(slots, role_of)
    if has_roles(args, "lat", "lon") or has_roles(args, "items"):
        yield _with_rows(slots, args)


def wrap_around(site: Site) -> Iterator[Settings]:
    if not site.result.verdict.alerts:
        raise CannotRunError("nothing shows that its input can reach ±180° or north")
    slots = site.slots()

    def box_role(name: str, shape: Shape) -> Any:
        return f"${edge}" if (edge := _edge(name)) else _place(name, shape)

    def offset_role(name: str, shape: Shape) -> Any:
        return "$delta" if set(words(name)) & _LENGTHS else _place(name, shape)

    args = _bind(slots, box_role)
    if has_roles(args, "west", "east"):
        yield {"kind": "box", **_with_rows(slots, args)}
    elif has_roles(pair := _points(slots), "lon1", "lon2") and not lists_among(slots):
        kinds = ("midpoint", "distance") if has_roles(pair, "lat1", "lat2") else ("midpoint",)
        yield from ({"kind": k, "args": pair} for k in kinds if not has_roles(pair, "radius"))
    elif args == ["$items"]:
        yield {"kind": "midpoint", **_with_rows(slots, args)}
    elif has_roles(args := _bind(slots, offset_role), "lon", "delta") and not lists_among(slots):
        yield {"kind": "offset", "args": args}
    required = [slot for slot in slots if not slot.optional]
    are_numbers = len(required) == 2 and all(slot.shape.is_scalar for slot in required)
    if are_numbers and (site.said & _BEARINGS or all(_axis(s.name) == "lon" for s in required)):
        yield {"kind": "angle", "args": ["$from", "$to"]}
