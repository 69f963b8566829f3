"""The many ways to write "between two longitudes" or "between two bearings"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from algoscan.aggregator.checks.geo.regions import expressions
from algoscan.evidence.calls import argument_for, callees
from algoscan.evidence.geo.edges import edge_of
from algoscan.evidence.geo.evaluation import product_of
from algoscan.evidence.geo.libraries import POSITIONS, geo_row, slots_of
from algoscan.evidence.geo.names import Axis, meaning, says
from algoscan.evidence.geo.operations import operation_of
from algoscan.evidence.geo.quantities import Role
from algoscan.evidence.geo.sql import statement_of
from algoscan.evidence.geo.tracing import ends, home, label, plain, sequence
from algoscan.evidence.geo.turning import axis_named, axis_of_turning, helper_steps
from algoscan.evidence.geo.wrapping import ORDERING
from algoscan.evidence.names import name_of, spelling
from algoscan.evidence.scopes import bindings
from algoscan.evidence.strings import Phrase
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value

_LOWER = ("gte", "gt", "ge", "greaterthanorequalto", "greaterthan", "morethanorequal")
_UPPER = ("lte", "lt", "le", "lessthanorequalto", "lessthan", "lessthanorequal")
_RUNS = ("arange", "linspace", "range", "slice", "uniform")


@dataclass(frozen=True)
class Span:
    site: Node
    axis: Axis
    low: Value
    high: Value


@dataclass(frozen=True)
class Bound:
    """One side of a range test: `subject >= limit`."""

    node: Node
    subject: str
    axis: Axis
    limit: Node
    is_lower: bool


def box_span(call: Node) -> Span | None:
    row = geo_row(call, POSITIONS)
    slots = list(slots_of(call, row)) if row and row["box"] else []
    if len(slots) == 1 and not slots[0].second:
        low, high = (Value(slots[0].first, None, (position,)) for position in (0, 2))
    elif slots and len(call.items) > 3:
        low, high = Value(call.items[0]), Value(call.items[1 if call.name == "Envelope" else 2])
    else:
        return None
    return (
        Span(call, Axis.LON, low, high)
        if (edge_of(low), edge_of(high)) == ("low", "high")
        else None
    )


def _turning(subject: Node, name: str = "") -> Axis | None:
    """The axis of a longitude or a bearing."""
    if name:
        name = name.rpartition(".")[2]
        said, axis = meaning(name, subject), axis_named(name, subject)
        return None if axis is Axis.LAT or (said and said.edge) else axis
    axis = axis_of_turning(Value(subject)) if subject.kind is not Kind.CONST else None
    return None if not axis or edge_of(Value(subject)) else axis


def _tested(subject: Node, limit: Node) -> Axis | None:
    """The subject's axis, or that of an edge such as `box.west` when the subject has no name."""
    if axis := _turning(subject):
        return axis
    if limit.kind is Kind.CONST:
        return Axis.BEARING if _is_near_north(limit) and subject.kind is not Kind.CONST else None
    said = meaning(name_of(limit), limit)
    is_edge = said and (said.edge or re.search("(?i)start|end|from|to", name_of(limit)))
    if not said or not is_edge or said.is_delta or said.axis is Axis.LAT:
        return None
    only = product_of(subject).only
    is_plain = only and only.role is Role.OPAQUE and not edge_of(Value(subject))
    is_clear = said.word not in ("west", "east") or says(limit, "(?i)longitude|l(on|ng)\\b")
    is_cap = said.axis is Axis.BEARING and said.edge
    return said.axis if is_plain and is_clear and not is_cap else None


def _is_near_north(limit: Node) -> bool:
    is_number = isinstance(limit.value, int | float) and not 90 < limit.value < 270
    return is_number and limit.value < 360 and says(limit, r"(?i:north|compass)|['\"]N['\"]")


def spans_at(node: Node) -> Iterator[Span]:
    if node.kind is Kind.PAIR and node.left.string:
        yield from _keyed(node, node.left.value, node.right)
    elif node.kind is Kind.CALL:
        for key, value in node.keywords.items():
            yield from _keyed(value, key, value)
        yield from _in_call(node)
        yield from _stepped(node)
    elif node.kind is Kind.ASSIGN and node.left.kind in (Kind.MEMBER, Kind.INDEX):
        if node.right.kind in (Kind.DICT, Kind.CALL, Kind.RANGE):
            yield from _keyed(node, name_of(node.left), node.right)
    elif node.kind is Kind.RANGE and node.enclosing(Kind.CASE).test.contains(node):
        subject = node.enclosing(Kind.SWITCH).target
        if subject and (axis := _tested(subject, node.left)):
            yield Span(node, axis, Value(node.left), Value(node.right))
    elif node.kind in (Kind.LOOP, Kind.RANGE):
        yield from _stepped(node)
    elif node.op.endswith("in") and node.right.kind is Kind.RANGE and (axis := _turning(node.left)):
        yield Span(node, axis, Value(node.right.left), Value(node.right.right))
    if node.op == "and" and (overlap := _overlap(node)):
        yield overlap
    for bound in _bounds(node):
        if bound.is_lower and (partner := _partner(bound)):
            site = _around(bound.node, partner.node)
            yield Span(site, bound.axis, Value(bound.limit), Value(partner.limit))


def _overlap(both: Node) -> Span | None:
    """`a.west <= b.east and a.east >= b.west`."""
    tests = [both.left.right if both.left.op == "and" else both.left, both.right]
    if any(test.op not in ORDERING for test in tests):
        return None
    sides = [side for test in tests for side in (test.left, test.right)]
    said = [meaning(name_of(side), side) for side in sides]
    edges = [each.edge if each and each.axis is Axis.LON else "" for each in said]
    if {*edges[:2]} != {"low", "high"} or {*edges[2:]} != {"low", "high"}:
        return None
    if len(set(map(spelling, sides))) < 4:
        return None
    return Span(
        both, Axis.LON, Value(sides[edges.index("low")]), Value(sides[edges.index("high", 2)])
    )


def _keyed(site: Node, key: str, value: Node) -> Iterator[Span]:
    """`lng: west..east`, `lng__range=(...)`, `lng: {gte: ..., lte: ...}` and `Between(...)`."""
    axis = _turning(site, key.removesuffix("__range"))
    if not axis:
        return
    value = ends(Value(value))[0].node if value.kind is Kind.NAME else value
    options = {p.left.text.strip("'\"$[]").rpartition(".")[2].lower(): p.right for p in value.items}
    options |= {name.lstrip("$").lower(): given for name, given in value.keywords.items()}
    pair: list[Node] = []
    if value.kind is Kind.RANGE:
        pair = [value.left, value.right]
    elif key.endswith("__range") or "between" in options:
        pair = sequence(options.get("between", value))
    elif value.kind is Kind.CALL and value.name.lower() == "between":
        pair = list(value.items)
    else:
        pair = [options[word] for side in (_LOWER, _UPPER) for word in side if word in options]
    if len(pair) == 2 and all(pair):
        yield Span(site, axis, Value(pair[0]), Value(pair[1]))


def _in_call(call: Node) -> Iterator[Span]:
    name, items = call.name.lower().rstrip("?"), list(call.items)
    subject, pair, column = NOTHING, [], ""
    if isinstance(call, Phrase) and (span := box_span(call)):
        yield span
    if name in ("cover", "include", "contains") and len(items) == 1:
        edges = [end.node for end in ends(Value(call.receiver))][:1]
        if edges and edges[0].kind is Kind.RANGE:
            subject, pair = items[0], [edges[0].left, edges[0].right]
    elif name in ("between", "wherebetween", "inrange", "isbetween") and items:
        listed = sequence(items[-1])
        pair, rest = (listed, items[:-1]) if listed else (items[-2:], items[:-2])
        subject = rest[0] if rest else call.receiver
        column = subject.string or ""
    elif "between" in name and (named := _derived_range(call)):
        yield named
    if len(pair) != 2 or not (axis := _turning(subject, column)):
        yield from _in_helper(call)
    elif isinstance(call, Phrase) or column or not callees(call):
        yield Span(call if not column else items[-1], axis, Value(pair[0]), Value(pair[1]))
    else:
        yield from _in_helper(call)


def _in_helper(call: Node) -> Iterator[Span]:
    """A general `within(value, low, high)`, which never compares its two ends."""
    steps = helper_steps(call) if len(call.items) == 3 else ()
    tests = [step.node for step in steps if step.node.op in ORDERING]
    if len(tests) != 2 or any(operation_of(step.node) for step in steps):
        return
    given = {each.name: argument_for(call, each) for each in tests[0].function.items}
    shared = {tests[0].left.name, tests[0].right.name} & {tests[1].left.name, tests[1].right.name}
    if len(shared) != 1 or tests[0].parent.op not in ("and", "or") or _turning(tests[0].left):
        return
    subject = given.pop(shared.pop(), NOTHING)
    if len(given) == 2 and all(given.values()) and subject and (axis := _turning(subject)):
        yield Span(call, axis, *map(Value, given.values()))


def _stepped(node: Node) -> Iterator[Span]:
    """A loop, a slice or a draw that runs from a box's west edge up to its east edge."""
    if node.kind is Kind.LOOP:
        is_upward = node.test.op in ("<", "<=") and node.items
        site, pair = node.test, [node.items[0].right, node.test.right] if is_upward else []
    else:
        is_run = node.name in _RUNS or (node.kind is Kind.RANGE and node.parent.kind is Kind.EACH)
        site, pair = node, list(node.items[:2] or node.children[:2]) if is_run else []
    is_any_edge = node.name == "slice" and not node.receiver
    low = _edge_in(pair[0], "low", is_any_edge) if len(pair) == 2 else None
    if low and (high := _edge_in(pair[1], "high", is_any_edge)):
        yield Span(site, Axis.LON, low, high)


def _edge_in(limit: Node, side: str, is_any_edge: bool, depth: int = 2) -> Value | None:
    """The west or east edge from which a limit, such as a tile's column, is worked out."""
    for part in limit.find(Kind.NAME, Kind.MEMBER, Kind.CALL):
        is_named = is_any_edge or re.search("(?i)west|east", part.text)
        is_longitude = is_named and not part.items and meaning(name_of(part), part)
        if is_longitude and edge_of(Value(part)) == side:
            return Value(part)
        for binding in bindings(part)[:1] if depth and part.kind is Kind.NAME else ():
            if found := _edge_in(binding.source.right, side, is_any_edge, depth - 1):
                return found
    return None


def _derived_range(call: Node) -> Span | None:
    """Spring Data's `findByLatBetweenAndLngBetween(south, north, west, east)`."""
    position = 0
    for criterion in call.name.partition("By")[2].split("And"):
        if criterion.endswith("Between"):
            pair = call.items[position : position + 2]
            if len(pair) == 2 and (axis := _turning(call, criterion.removesuffix("Between"))):
                return Span(call, axis, Value(pair[0]), Value(pair[1]))
        position += 1 + criterion.endswith("Between")
    return None


def _bounds(node: Node) -> Iterator[Bound]:
    if node.kind is Kind.BINARY and node.op in ORDERING:
        for subject, limit, above in ((node.left, node.right, ">"), (node.right, node.left, "<")):
            if axis := _tested(subject, limit):
                # In a rejection, `lng < west or ...`, the same limit is met from the other side.
                is_rejection = (node.parent.op == "or" or _is_guard(node)) and not _wraps(node)
                is_lower = node.op.startswith(above) != is_rejection
                key = subject.name if isinstance(subject, Phrase) else spelling(plain(subject))
                yield Bound(node, key or subject.text, axis, limit, is_lower)
    elif node.kind is Kind.CALL:
        for key, limit in node.keywords.items():
            field, _, test = key.rpartition("__")
            if test in (*_LOWER, *_UPPER) and (axis := _turning(node, field.rpartition("__")[2])):
                yield Bound(limit, field, axis, limit, test in _LOWER)
        if len(node.items) == 3 and node.items[1].string in ORDERING and node.items[0].string:
            if axis := _turning(node, node.items[0].value):
                yield Bound(
                    node.items[2],
                    node.items[0].value,
                    axis,
                    node.items[2],
                    ">" in node.items[1].value,
                )
        elif node.name.lower() in (*_LOWER, *_UPPER) and node.items:
            subject = node.items[0] if len(node.items) == 2 else node.receiver
            while subject.name.lower() in (*_LOWER, *_UPPER) and subject.receiver:
                subject = subject.receiver
            if axis := _turning(node, subject.string or label(Value(subject)) or "?"):
                yield Bound(
                    node,
                    subject.string or name_of(subject),
                    axis,
                    node.items[-1],
                    node.name.lower() in _LOWER,
                )


def _wraps(test: Node) -> bool:
    """`lng >= west or lng <= east` is the crossing case, not a rejection."""
    for subject, limit, above in ((test.left, test.right, ">"), (test.right, test.left, "<")):
        if not edge_of(Value(subject)) and (edge := edge_of(Value(limit))):
            return test.op.startswith(above) == (edge == "low")
    return False


def _partner(lower: Bound) -> Bound | None:
    if _wraps(lower.node) and lower.node.parent.op == "or":
        return None
    for node in _neighbours(lower.node):
        for upper in _bounds(node):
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


def _around(a: Node, b: Node) -> Node:
    both = next((node for node in a.ancestors() if node.contains(b)), a)
    return both if both.kind is Kind.BINARY and both.end_line - both.line < 8 else a
