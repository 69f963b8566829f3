"""Fills parameters and rows with an oracle's roles."""

from collections.abc import Callable, Sequence
from typing import Any

from algoscan.evidence.names import words
from algoscan.prover.oracles.trial import roles_in
from algoscan.prover.sites.callables import Slot
from algoscan.prover.sites.shapes import Shape

Settings = dict[str, Any]
UNBOUND: Any = object()


def bound(slots: Sequence[Slot], role_of: Callable[[Slot], Any]) -> list[Any] | None:
    """Arguments for every slot, or None if one that must be given has no role."""
    args = list(map(role_of, slots))
    while args and args[-1] is UNBOUND and slots[len(args) - 1].optional:
        args.pop()
    return None if any(arg is UNBOUND for arg in args) else args


def has_roles(args: list[Any] | None, *roles: str) -> bool:
    return args is not None and roles_in(args) >= set(roles)


def lists_among(slots: Sequence[Slot]) -> list[Slot]:
    return [slot for slot in slots if slot.shape.kind == "list"]


def structured(shape: Shape, role_of: Callable[[str, Shape], Any], name: str = "") -> Any:
    """A value of this shape, with each field filled by its name. Unbound fields are left out."""
    if shape.kind == "constant":
        return UNBOUND if shape.constant is None else shape.constant
    if shape.kind not in ("record", "tuple"):
        return role_of(name, shape)
    fields = {key: structured(part, role_of, key) for key, part in shape.parts.items()}
    if shape.kind == "tuple":
        return [0 if value is UNBOUND else value for value in fields.values()]
    return {key: value for key, value in fields.items() if value is not UNBOUND}


def identity(name: str, shape: Shape) -> Any:
    """A field that tells rows apart, and lets each pass a filter."""
    if shape.kind == "list":
        return UNBOUND
    return True if shape.kind == "bool" else "$name" if shape.kind == "string" else "$id"


def key(name: str, shape: Shape) -> Any:
    role = identity(name, shape)
    return {"$name": "$key_text", "$id": "$key"}.get(role, role)


def row(element: Shape, role_of: Callable[[str, Shape], Any], *, is_open: bool) -> Any:
    """One row. Where the language lets a record have any fields, it gets an id as well."""
    item = structured(element, role_of)
    needs_id = is_open and isinstance(item, dict) and not roles_in(item) & {"id", "name"}
    return {**item, "row_id": "$id"} if needs_id else item


def equals(name: str, shape: Shape) -> Any:
    """Only names and ids differ, so that no weight or score favours one row."""
    is_label = shape.kind == "string" or not name or bool({"id", "name"} & set(words(name)))
    role = identity(name, shape)
    return role if is_label or role != "$id" else 1
