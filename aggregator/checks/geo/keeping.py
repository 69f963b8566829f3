"""Where an angle is stored, returned or shown under its own name."""

import re

from algoscan.evidence.calls import resolve
from algoscan.evidence.geo.evaluation import product_of
from algoscan.evidence.geo.names import RADIAN, Axis, is_near, meaning
from algoscan.evidence.geo.operations import operation_of
from algoscan.evidence.geo.tracing import onward, plain
from algoscan.evidence.geo.turning import axis_named
from algoscan.evidence.geo.wrapping import (
    folds,
    is_periodic,
)
from algoscan.evidence.names import name_of, vocabulary, words
from algoscan.evidence.purpose import labels
from algoscan.evidence.syntax import NOTHING, Kind, Node

_FORMATTING = vocabulary("Sprintf format sprintf toFixed")
_ANSWERING = vocabulary("Ok Some ok")
CAMERAS = vocabulary("camera map")
_DRAWN = vocabulary("icon sprite symbol")
_SELF_WRAPPING = vocabulary("loc location marker overlay view")


def is_name_for(axis: Axis, name: str, place: Node) -> bool:
    said = meaning(name, place)
    return axis_named(name, place) is axis and not (said and said.edge)


def kept_as(node: Node, axis: Axis) -> Node:
    """Where a value is stored or returned under an angle's name, and no callee may fold it."""
    kept = NOTHING
    for use in onward(node):
        parent = use.parent
        if use is not node and _is_rescaled(use):
            return kept
        if parent.kind is Kind.CALL and use in parent.items and not _passes_on(parent):
            if _is_setter(parent, axis):
                return parent
            if not _is_plain_record(parent):
                return kept if kept.kind is Kind.ASSIGN else NOTHING
            kept = kept or (parent if axis is Axis.LON else NOTHING)
        if parent.kind is Kind.TEMPLATE and is_name_for(axis, use.function.name, use):
            return parent
        is_shown = parent.kind is Kind.TEMPLATE or parent.name in _FORMATTING
        if is_shown and is_name_for(axis, name_of(node.statement.left), node):
            return parent
        found = _keeper(use, node, axis)
        is_given_out = kept.kind is Kind.RETURN and found.kind not in (Kind.NOTHING, Kind.RETURN)
        kept = found if is_given_out or not kept else kept
    return kept


def _keeper(use: Node, source: Node, axis: Axis) -> Node:
    parent = use.parent
    if use.kind is Kind.ASSIGN:
        return use if _is_field(use.left) and is_name_for(axis, name_of(use.left), use) else NOTHING
    if parent.kind is Kind.RETURN:
        names = [use.function.name, name_of(use), name_of(source.statement.left)]
        is_position = axis is Axis.LON and use.kind is Kind.LIST and len(use.items) == 2
        is_reversal = re.search("(?i)reciprocal|opposite|reverse", use.function.name)
        is_named = any(is_name_for(axis, name, use) for name in names[: 3 if use.items else 2])
        return parent if is_named or is_position or is_reversal else NOTHING
    if parent.op == "with_initializer":
        return parent if is_name_for(axis, parent.items[0].name, parent) else NOTHING
    if parent.op == "==" and "set" in parent.modifiers:  # an UPDATE
        return parent if is_name_for(axis, parent.left.name, parent) else NOTHING
    is_stored = parent.kind is Kind.ASSIGN and _is_field(parent.left)
    is_labelled = is_stored or parent.kind is Kind.PAIR or use in parent.keywords.values()
    nearest = list(labels(use))[:1] if is_labelled else []
    return parent if any(is_name_for(axis, name, place) for name, place in nearest) else NOTHING


def _is_field(target: Node) -> bool:
    if target.kind is not Kind.NAME:
        return True
    return any(each.statement.parent.parent.kind is Kind.CLASS for each in resolve(target))


def _is_rescaled(use: Node) -> bool:
    operation = operation_of(use)
    if not operation or operation.name not in ("*", "/", "//"):
        return False
    size = product_of(use).coefficient
    return not any(is_near(size, RADIAN * n) for n in (1, 1 / 180, 3.1416)) and not (
        is_near(size, 1) and operation.name == "/" and "pi" in use.text.lower()
    )


def _passes_on(call: Node) -> bool:
    return bool(operation_of(call)) or plain(call) is not call or call.name in _ANSWERING


def _is_setter(call: Node, axis: Axis) -> bool:
    """`drone.setHeading(...)`. Maps, markers and Android's `Location` wrap what they are given."""
    said = words(call.name)
    if (
        said[:1] != ("set",)
        or len(call.items) != 1
        or not is_name_for(axis, "_".join(said[1:]), call)
    ):
        return False
    return not (CAMERAS | _SELF_WRAPPING).intersection(words(name_of(call.receiver)))


def _is_plain_record(call: Node) -> bool:
    """A constructor of the project's own, with no fold in it."""
    holders = [each for each in resolve(call.target) if each.kind is Kind.CLASS]
    return bool(holders) and not any(map(folds, holders[0].walk()))


def only_rotates(kept: Node) -> bool:
    """A symbol that is turned by 400° is drawn as one that is turned by 40°."""
    return kept.kind is Kind.ASSIGN and bool(_DRAWN.intersection(words(kept.left.target.text)))


def is_folded_where_read(kept: Node) -> bool:
    """A field may be put right by another method, or be read only by sines and cosines."""
    if kept.kind is not Kind.ASSIGN:
        return False
    name = name_of(kept.left)
    others = [n for n in kept.file.mentions(name)[:40] if n.function is not kept.function]
    is_stored_again = (
        each.parent.kind is Kind.ASSIGN
        and each.parent.left is each
        and not each.function.items
        and any(map(folds, each.parent.walk()))
        for each in others
    )
    return any(is_stored_again) or (
        name_of(kept.left).lower() not in ("lon", "lng", "longitude")
        and any(is_periodic(use) for each in others for use in list(onward(each))[:5])
    )
