"""Follows a draw forwards: each expression that shapes it, and where each is used."""

from collections.abc import Iterator
from dataclasses import dataclass

from algoscan.evidence.callers import argument_for, callers
from algoscan.evidence.calls import callees
from algoscan.evidence.chance.amounts import label
from algoscan.evidence.chance.draws import draw_of
from algoscan.evidence.chance.model import Draw
from algoscan.evidence.chance.numbers import bare, enclosing_expression
from algoscan.evidence.chance.sources import draw_row
from algoscan.evidence.scopes import readers
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import MAX_CALL_DEPTH, Value, consumers, entered

_MAX_USES = 40
_MAX_CALLERS = 300


@dataclass(frozen=True)
class Trail:
    site: Value  # a whole expression around a draw, or around a call that returns one
    draw: Draw
    uses: tuple[Value, ...]  # where its value stands unchanged, the site first
    onward: tuple[Value, ...]  # the expressions that shape it further, and calls that return it
    shared: tuple[Value, ...] = ()  # variables that hold it on some paths, and other values too


def starts(node: Node) -> list[Value]:
    """The whole expressions in which a library call first gives a number."""
    row = draw_row(node)
    if row is None:
        return []
    if row["makes"] in ("bytes", "fill"):
        scope = node.function or node.file.root
        found = list(scope.find(Kind.NAME, Kind.INDEX, Kind.CALL))
    elif row["makes"] == "distribution":
        found = [enclosing_expression(each) for each in (node, *consumers(node))]
    else:
        found = [node]
    drawn = [Value(each) for each in found if _comes_from(Value(each), node)]
    if row["makes"] in ("bytes", "fill"):  # a byte that is only copied is no draw from a range
        drawn = [each for each in drawn if (draw := draw_of(each)) and draw.raw is None] or [
            each for each in drawn if (draw := draw_of(widest(each))) and draw.raw is None
        ]
    return list(dict.fromkeys(map(widest, drawn)))


def _comes_from(value: Value, source: Node) -> bool:
    draw = draw_of(value)
    return draw is not None and draw.source is source


def widest(value: Value) -> Value:
    """The largest expression around this one that is still the same draw."""
    draw = draw_of(value)
    while draw:
        outer = value.at(enclosing_expression(value.node))
        is_update = outer.node.kind is Kind.ASSIGN and outer.node.op != "="
        is_expression = outer.node.kind in (Kind.BINARY, Kind.UNARY, Kind.CAST, Kind.MEMBER)
        is_library = outer.node.kind is Kind.CALL and not callees(outer.node)
        if not (is_update or is_expression or is_library) or not _comes_from(outer, draw.source):
            break
        value = outer
    return value


def trail_of(site: Value) -> Trail | None:
    draw = draw_of(site)
    if draw is None:
        return None
    uses, onward, shared = [site], [], []
    for use in uses:
        for holder, is_call in _holders(use):
            if holder in uses or len(uses) > _MAX_USES:
                continue
            wider = widest(holder)
            if not _comes_from(holder, draw.source):
                if label(use.node.parent.left) == label(holder.node) and not is_call:
                    shared.append(holder)
                continue
            if is_call or not _is_only_converted(holder, wider):
                onward.append(wider)
            elif wider not in uses:
                uses.append(wider)
    ranged = [each for each in onward if (d := draw_of(each)) and (d.known or d.is_flawed)]
    return Trail(site, draw, tuple(uses), tuple(dict.fromkeys(ranged)), tuple(shared))


def _is_only_converted(holder: Value, wider: Value) -> bool:
    draw = draw_of(holder)
    is_whole = draw is not None and draw.whole and draw.raw is None
    return wider == holder or (is_whole and bare(wider.node) is holder.node)


def _holders(value: Value) -> Iterator[tuple[Value, bool]]:
    """The expressions that next hold the value, and whether each is a call that returns it."""
    node, parent = value.node, value.node.parent
    if node.kind is Kind.ASSIGN:
        yield from ((value.at(reader), False) for reader in readers(node.left))
    elif parent.kind is Kind.RETURN:
        function = parent.enclosing(Kind.FUNCTION)
        if value.frame and value.frame.function is function:
            yield value.frame.call, True
        else:
            yield from ((Value(call), True) for call in callers(function)[:_MAX_CALLERS])
    elif parent.kind is Kind.CALL and node is not parent.target:
        if value.frame and value.frame.depth >= MAX_CALL_DEPTH - 1:
            return
        for function in callees(parent):
            frame = entered(function, value.at(parent))
            for parameter in function.items:
                if argument_for(parent, parameter) is node and parameter.left.kind is Kind.NAME:
                    yield from ((Value(each, frame), False) for each in readers(parameter.left))
    else:
        yield from ((value.at(each), False) for each in consumers(node))
