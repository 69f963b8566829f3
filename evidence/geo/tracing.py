"""Follows a coordinate back to where it comes from, and on to where it is used."""

import re
from collections.abc import Iterator
from dataclasses import replace

from algoscan.evidence.callers import callers
from algoscan.evidence.geo.containers import (
    added,
    is_reordered,
    item_read,
    plain,
    sequence,
    unwrapped,
    within,
)
from algoscan.evidence.geo.holders import member_results, property_given
from algoscan.evidence.geo.sql import aliased, selected_as, statement_of
from algoscan.evidence.names import field_read, name_of
from algoscan.evidence.scopes import Part, readers
from algoscan.evidence.strings import Phrase
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Frame, Value, consumers, entered, step

__all__ = [
    "calling_frames",
    "earlier",
    "ends",
    "home",
    "label",
    "onward",
    "plain",
    "sequence",
    "trail",
]

MAX_CALLERS = 24
MAX_ONWARD = 80

_SPEAKING = re.compile(r"(?i)^(log|debug|info|warn|error|print|puts)")


def label(value: Value) -> str:
    """The name under which a value is held or fetched: `p.lat`, `row["lat"]`, `param(r, "lat")`."""
    steps = [each for each in value.path if each is not Part.ELEMENT]
    if steps:
        return steps[-1] if isinstance(steps[-1], str) else ""
    node = value.node
    if node.kind is Kind.CALL and "new" not in node.modifiers:
        keys = [item.value for item in node.items if item.string]
        key = str(keys[-1]).rpartition(".")[2] if keys and " " not in keys[-1] else ""
        if len(node.items) < 4 and key.isidentifier() and not _is_unit_option(keys):
            return key
    return name_of(node) if node.kind is not Kind.FUNCTION else ""


def _is_unit_option(keys: list[str]) -> bool:
    return keys[-1].lower() in ("km", "m", "mi", "miles", "meters", "metres", "kilometers", "k")


def earlier(value: Value) -> list[Value]:
    """One move back, as `values.step` makes it, and also through SQL, casts and collections."""
    node, path = value.node, value.path
    if inner := unwrapped(node):
        if path and node.name.lower().startswith("to") and (own := member_results(value)):
            return own  # the project's own `toArray`
        is_go_result = node.name == "ParseFloat" and path == (0,)
        return [Value(inner, value.frame, () if is_go_result else path)]
    if path and (found := within(value)):
        return found
    if isinstance(node, Phrase):
        source = node.bound or (
            aliased(node) or selected_as(node.name, node)
            if node.kind is Kind.MEMBER and not node.op
            else NOTHING
        )
        return [replace(value, node=source)] if source else []
    if path and node.kind is Kind.NAME and is_reordered(node):
        return []
    if found := property_given(value):
        return found
    if found := step(value):
        return found + added(value)
    holder, field = field_read(node)
    if holder and not path and "dist" in field.lower() and (column := selected_as(field, node)):
        return [Value(column)]
    return item_read(value) or member_results(value)


def trail(value: Value, limit: int = 40) -> Iterator[tuple[Value, bool]]:
    """The value and those before it on every path, nearest first, and whether each is an end."""
    queue = [value]
    for each in queue:
        before = earlier(each) if len(queue) < limit and len(each.path) < 6 else []
        yield each, not before
        queue += [found for found in before if found not in queue]


def ends(value: Value) -> list[Value]:
    return [each for each, is_end in trail(value) if is_end]


def calling_frames(parameter: Node, frame: Frame | None = None) -> list[tuple[Node, Frame]]:
    """Each call of the function that owns an unbound parameter, and the frame to read it in.

    `frame` is how the reading got this far; the call is put beneath it.
    """
    function = parameter.parent
    return [
        (call, _beneath(frame, entered(function, call))) for call in callers(function)[:MAX_CALLERS]
    ]


def _beneath(frame: Frame | None, outer: Frame) -> Frame:
    if frame is None:
        return outer
    return Frame(frame.function, replace(frame.call, frame=_beneath(frame.call.frame, outer)))


def home(node: Node) -> Node:
    """The function around a node, else its SQL statement or its file."""
    if isinstance(node, Phrase) and not node.function:
        return statement_of(node)
    return node.function or node.file.root


def onward(node: Node, *, into_callers: bool = True) -> Iterator[Node]:
    """The expressions that carry this one's value or are computed from it, nearest first."""
    queue = [node]
    # A helper that was entered through one call must not be left through its other calls.
    in_helper: set[Node] = set()
    for each in queue:
        yield each
        stops = each.parent.kind is Kind.RETURN and (each in in_helper or not into_callers)
        if len(queue) < MAX_ONWARD and not stops:
            following = [found for found in _next(each) if found not in queue]
            if each in in_helper:
                in_helper.update(following)
            elif each.parent.kind is Kind.CALL:
                in_helper.update(found for found in following if found is not each.parent)
            queue += following


def _next(node: Node) -> list[Node]:
    parent = node.parent
    if isinstance(node, Phrase) and parent.kind is Kind.PAIR:
        named = statement_of(node).find(Kind.MEMBER)
        return [each for each in named if each.name == parent.left.value and each.start > node.end]
    if parent.kind is Kind.BINARY:
        return [parent] if parent.op in ("+", "-", "*", "/", "//", "%", "**", "??") else []
    is_unpacked = parent.parent.kind is Kind.ASSIGN and parent.parent.right is parent
    if (
        is_unpacked
        and parent.kind is Kind.LIST
        and len(parent.parent.left.items) == len(parent.items)
    ):
        return readers(parent.parent.left.items[list(parent.items).index(node)])
    if parent.kind in (Kind.UNARY, Kind.CAST, Kind.LIST):
        return [parent]
    if (
        parent.kind is Kind.MEMBER
        and parent.parent.kind is Kind.CALL
        and parent.parent.target is parent
    ):
        return [parent.parent]
    if isinstance(node, Phrase):
        return [parent] if parent.kind is Kind.CALL else []
    if parent.kind is Kind.CALL and node is not parent.target:
        return [] if _SPEAKING.match(parent.name) else [*consumers(node), parent]
    if parent.kind is Kind.ASSIGN and node is parent.left:
        return consumers(parent.right)
    return consumers(node)
