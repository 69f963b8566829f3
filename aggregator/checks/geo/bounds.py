"""One side of a range test on an angle, and the search for its other side."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from algoscan.aggregator.checks.geo.regions import expressions
from algoscan.evidence.geo.edges import edge_of
from algoscan.evidence.geo.evaluation import product_of
from algoscan.evidence.geo.names import Axis, meaning, says
from algoscan.evidence.geo.quantities import Role
from algoscan.evidence.geo.sql import statement_of
from algoscan.evidence.geo.tracing import home, label, plain
from algoscan.evidence.geo.turning import axis_named, axis_of_turning
from algoscan.evidence.geo.wrapping import ORDERING
from algoscan.evidence.names import name_of, spelling
from algoscan.evidence.strings import Phrase
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value

LOWER = ("gte", "gt", "ge", "greaterthanorequalto", "greaterthan", "morethanorequal")
UPPER = ("lte", "lt", "le", "lessthanorequalto", "lessthan", "lessthanorequal")


@dataclass(frozen=True)
class Bound:
    """One side of a range test: `subject >= limit`."""

    node: Node
    subject: str
    axis: Axis
    limit: Node
    is_lower: bool


def subject_axis(subject: Node, name: str = "") -> Axis | None:
    """The axis of a longitude or a bearing."""
    if name:
        name = name.rpartition(".")[2]
        said, axis = meaning(name, subject), axis_named(name, subject)
        return None if axis is Axis.LAT or (said and said.edge) else axis
    axis = axis_of_turning(Value(subject)) if subject.kind is not Kind.CONST else None
    return None if not axis or edge_of(Value(subject)) else axis


def tested_axis(subject: Node, limit: Node) -> Axis | None:
    """The subject's axis, or that of an edge such as `box.west` when the subject has no name."""
    if axis := subject_axis(subject):
        return axis
    if limit.kind is Kind.CONST:
        return Axis.BEARING if _is_near_north(limit) and subject.kind is not Kind.CONST else None
    if _is_side_of_a_bbox(limit) and subject.kind is Kind.INDEX and subject.right.value == 0:
        return Axis.LON
    said = meaning(name_of(limit), limit)
    is_edge = said and (said.edge or re.search("(?i)start|end|from|to", name_of(limit)))
    if not said or not is_edge or said.is_delta or said.axis is Axis.LAT:
        return None
    only = product_of(subject).only
    is_plain = only and only.role is Role.OPAQUE and not edge_of(Value(subject))
    is_clear = said.word not in ("west", "east") or says(limit, "(?i)longitude|l(on|ng)\\b")
    is_cap = said.axis is Axis.BEARING and said.edge
    return said.axis if is_plain and is_clear and not is_cap else None


def _is_side_of_a_bbox(limit: Node) -> bool:
    is_item = limit.kind is Kind.INDEX and limit.right.value in (0, 2)
    return is_item and name_of(limit.target) == "bbox" and "coordinates" in home(limit).text


def _is_near_north(limit: Node) -> bool:
    is_number = isinstance(limit.value, int | float) and not 90 < limit.value < 270
    return is_number and limit.value < 360 and says(limit, r"(?i:north|compass)|['\"]N['\"]")


def bounds_at(node: Node) -> Iterator[Bound]:
    if node.kind is Kind.BINARY and node.op in ORDERING:
        is_method = node.left.name.lower() == "compareto" and node.right.value == 0
        a, b = (node.left.receiver, node.left.argument(0)) if is_method else (node.left, node.right)
        for subject, limit, above in ((a, b, ">"), (b, a, "<")):
            if axis := tested_axis(subject, limit):
                # In a rejection, `lng < west or ...`, the same limit is met from the other side.
                is_rejection = (node.parent.op == "or" or _is_guard(node)) and not _wraps(node)
                is_lower = node.op.startswith(above) != is_rejection
                key = subject.name if isinstance(subject, Phrase) else spelling(plain(subject))
                yield Bound(node, key or subject.text, axis, limit, is_lower)
    elif node.kind in (Kind.CALL, Kind.LIST):
        for key, limit in node.keywords.items():
            field, _, test = key.rpartition("__")
            if test in (*LOWER, *UPPER) and (axis := subject_axis(node, field.rpartition("__")[2])):
                yield Bound(limit, field, axis, limit, test in LOWER)
        if len(node.items) == 3 and node.items[1].string in ORDERING and node.items[0].string:
            if axis := subject_axis(node, node.items[0].value):
                yield Bound(
                    node.items[2],
                    node.items[0].value,
                    axis,
                    node.items[2],
                    ">" in node.items[1].value,
                )
        elif node.name.lower() in (*LOWER, *UPPER) and node.items:
            subject = node.items[0] if len(node.items) == 2 else node.receiver
            while subject.name.lower() in (*LOWER, *UPPER) and subject.receiver:
                subject = subject.receiver
            if axis := subject_axis(node, subject.string or label(Value(subject)) or "?"):
                yield Bound(
                    node,
                    subject.string or name_of(subject),
                    axis,
                    node.items[-1],
                    node.name.lower() in LOWER,
                )


def _wraps(test: Node) -> bool:
    """`lng >= west or lng <= east` is the crossing case, not a rejection."""
    for subject, limit, above in ((test.left, test.right, ">"), (test.right, test.left, "<")):
        if not edge_of(Value(subject)) and (edge := edge_of(Value(limit))):
            return test.op.startswith(above) == (edge == "low")
    return False


def partner_of(lower: Bound) -> Bound | None:
    if _wraps(lower.node) and lower.node.parent.op == "or":
        return None
    for node in _neighbours(lower.node):
        for upper in bounds_at(node):
            is_joined = _junction(upper.node) == _junction(lower.node)
            is_other = upper.limit is not lower.limit and upper.limit.text != lower.limit.text
            is_other = is_other or (isinstance(node, Phrase) and upper.node is not lower.node)
            if not upper.is_lower and upper.subject == lower.subject and is_joined and is_other:
                return upper
    return None


def _neighbours(test: Node) -> Iterator[Node]:
    """Guards, and the filters of a query, may make a range over several statements."""
    if test.file.language == "sql":
        yield from statement_of(test).walk()
        return
    yield from expressions(test.statement)
    if _is_guard(test) or isinstance(test, Phrase) or test.op not in ORDERING:
        branch = test.enclosing(Kind.IF)
        is_a_case = branch.otherwise or branch.parent.kind is Kind.IF
        yield from expressions(home(test)) if test.function and not is_a_case else ()


def _is_guard(test: Node) -> bool:
    """`if (lng < west) return false`."""
    branch = test.parent
    is_whole = branch.kind is Kind.IF and branch.test is test and not branch.otherwise
    first = (branch.body.items or [branch.body])[0]
    return is_whole and (first.op == "continue" or first.target.value is False)


def _junction(test: Node) -> str:
    """Two comparisons in code make a range only when logic joins them."""
    if test.parent.op == "or":
        return "or"
    if _is_guard(test):
        return "guard"
    is_loose = test.kind is Kind.BINARY and test.parent.kind is Kind.IF
    return str(test.start) if is_loose else "and"
