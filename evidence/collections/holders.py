"""Expressions that only hand on a collection that is held elsewhere: getters and reactive cells."""

import re
from dataclasses import replace

from algoscan.evidence.calls import callees, is_called, resolve
from algoscan.evidence.flow import results
from algoscan.evidence.names import vocabulary
from algoscan.evidence.scopes import binding_at, occurrences
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import MAX_CALL_DEPTH, Value, entered, origin

_DEFERRING = vocabulary("computed lazy createMemo")
_YIELDING = ("python", "javascript", "php", "csharp")
_DELEGATING = re.compile(r"yield(?:\s+from\b|\s*\*)")
_CELLS = vocabulary("ref shallowRef useRef computed")
_UNWRAPPING = vocabulary("ref shallowRef reactive readonly unref toRaw markRaw")


def contents(value: Value) -> list[Value]:
    """What a property, a promise, a lazy value or a cell of state holds."""
    node = value.node
    if node.kind is Kind.FUNCTION and not value.path:
        return [value.at(result) for result in results(node)]
    if node.kind is Kind.ASSIGN and node.op in ("??=", "||="):  # a cache that fills itself
        return [replace(value, node=node.right)]
    if node.kind is Kind.PARAMETER:
        call = node.parent.parent
        is_settled = call.name == "then" and call.argument(0).items[:1] == [node]
        return [replace(value, node=call.receiver)] if is_settled and call.receiver else []
    if node.language not in ("javascript", "kotlin"):
        return []
    if node.kind is Kind.MEMBER and node.name in ("value", "current") and not value.path:
        cell = origin(value.at(node.target))
        return [cell] if cell.node.kind is Kind.CALL and cell.node.name in _CELLS else []
    if node.kind is not Kind.CALL or not node.items:
        return []
    if node.name == "then" and node.items[0].kind is Kind.FUNCTION:
        return [replace(value, node=result) for result in results(node.items[0])]
    if node.name == "useState" and value.path == (0,):
        return [value.at(each) for each in (node.items[0], *_states_set(node.parent.left))]
    is_wrapper = node.name in _DEFERRING or node.name in _UNWRAPPING
    return [value.at(node.items[-1])] if is_wrapper and not value.path and not callees(node) else []


def _states_set(pair: Node) -> list[Node]:
    """What the setter of `const [state, setState]` is given."""
    uses = occurrences(pair.items[1]) if len(pair.items) == 2 else []
    return [use.parent.items[0] for use in uses if is_called(use) and use.parent.items]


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
