"""Expressions that only hand on a collection: getters, promises, caches and generators."""

import re
from dataclasses import replace

from algoscan.evidence.calls import callees, resolve
from algoscan.evidence.flow import results
from algoscan.evidence.scopes import binding_at
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import MAX_CALL_DEPTH, Value, entered

_YIELDING = ("python", "javascript", "php", "csharp")
_DELEGATING = re.compile(r"yield(?:\s+from\b|\s*\*)")


def contents(value: Value) -> list[Value]:
    """What a promise, or a cache that fills itself, holds."""
    node = value.node
    if node.kind is Kind.ASSIGN and node.op in ("??=", "||="):
        return [replace(value, node=node.right)]
    if node.kind is Kind.PARAMETER:
        call = node.parent.parent
        is_settled = call.name == "then" and call.argument(0).items[:1] == [node]
        return [replace(value, node=call.receiver)] if is_settled and call.receiver else []
    if node.kind is Kind.CALL and node.name == "then" and node.argument(0).kind is Kind.FUNCTION:
        return [replace(value, node=result) for result in results(node.items[0])]
    return []


def yielded(call: Value) -> tuple[Value, bool]:
    """What a generator with one `yield` gives, and whether that is a whole collection."""
    functions = callees(call.node) if call.node.language in _YIELDING and not call.path else ()
    if len(functions) != 1 or "yield" not in functions[0].text:
        return Value(NOTHING), False
    frame = entered(functions[0], call)
    found = [n for n in functions[0].find(Kind.OTHER, into_functions=False) if n.op == "yield"]
    if len(found) != 1 or len(found[0].items) != 1 or frame.depth > MAX_CALL_DEPTH:
        return Value(NOTHING), False
    return Value(found[0].items[0], frame), bool(_DELEGATING.match(found[0].text))


def field_behind(read: Node) -> Node | None:
    """The field, as its own class names it, that `a.b` or `a.getB()` reads."""
    is_call = read.kind is Kind.CALL
    if is_call and (read.items or read.keywords or not read.receiver):
        return None
    for target in resolve(read.target if is_call else read):
        if target.kind is not Kind.FUNCTION and binding_at(target):
            return target
        given = results(target) if target.kind is Kind.FUNCTION and not target.items else []
        if len(given) == 1 and (not is_call or given[0].kind in (Kind.NAME, Kind.MEMBER)):
            return given[0]
    return None
