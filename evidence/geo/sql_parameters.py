"""Which call runs a piece of SQL, and what it binds to each placeholder."""

import re

from algoscan.evidence.calls import resolve
from algoscan.evidence.names import vocabulary
from algoscan.evidence.repository import repository_of
from algoscan.evidence.scopes import binding_at, occurrences
from algoscan.evidence.strings import is_text
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import consumers, origin

MAX_USES = 8

_WRAPPING = vocabulary(
    "SQL dedent freeze literal squish sql strip stripIndent text trim trimIndent trimMargin"
)
_NAMED_SETTER = re.compile(
    r"set(Parameter|Double|Float|Object|BigDecimal|Int|Long|String)|bind(Value|Param)?|param"
    r"|Add(WithValue)?|addValue"
)
_BINDING_ALL = vocabulary("Exec Query QueryRow all bindparams execute get params run setParameters")


def uses_of(text: Node, depth: int = 3) -> list[Node]:
    """The expressions through which a string reaches a call, or the values listed beside it."""
    node = text
    while _wraps(outer := node.parent.parent if node.parent.kind is Kind.MEMBER else node.parent):
        node = outer
    parent = node.parent
    if parent.kind in (Kind.CALL, Kind.LIST, Kind.PAIR):
        return [node]
    if parent.kind is Kind.BINARY and parent.left is node and depth:
        return uses_of(parent, depth - 1)
    if parent.kind is not Kind.ASSIGN or parent.op != "=" or not depth:
        return []
    readers = consumers(node) + ([] if node.function else _readers_elsewhere(parent.left))
    return [use for reader in readers for use in uses_of(reader, depth - 1)][:MAX_USES]


def _wraps(call: Node) -> bool:
    return call.kind is Kind.CALL and call.name in _WRAPPING and len(call.items) < 2


def _readers_elsewhere(constant: Node) -> list[Node]:
    if constant.kind is not Kind.NAME:
        return []
    repository = repository_of(constant)
    files = repository.files(repository.search(constant.name, constant.language)[:MAX_USES])
    return [
        node
        for file in files
        if file is not constant.file
        for node in file.mentions(constant.name)
        if not binding_at(node) and constant in resolve(node)
    ]


def bound_at(use: Node, key: str | int) -> Node:
    """What the call around a use binds to a placeholder's name, or its position from 0."""
    holder = use.parent
    if not holder:
        return NOTHING
    if holder.kind is Kind.PAIR:
        options = holder.parent
        return _among([options.entry("values") or options.entry("args")], key)
    if holder in holder.parent.decorators:
        return _declared(holder.parent, key)
    after = list(holder.items[list(holder.items).index(use) + 1 :]) if use in holder.items else []
    if isinstance(key, str) and key in holder.keywords:
        return holder.keywords[key]
    named = [holder.entry(word) for word in ("params", "parameters", "bindings")]
    return _among(after or [each for each in named if each], key) or _set_later(use, key)


def _declared(method: Node, key: str | int) -> Node:
    """A repository method's parameter, for the query in its annotation."""
    for position, parameter in enumerate(method.items):
        given = next((mark.argument(0).string for mark in parameter.decorators), None)
        if key in (position, given or parameter.name):
            return parameter
    return NOTHING


def _among(arguments: list[Node], key: str | int) -> Node:
    # A row mapper or a result type may stand before the values.
    values = [each for each in arguments if not _is_mapper(each)]
    if not values or not values[0]:
        return NOTHING
    first = origin(values[0].target if values[0].kind is Kind.SPREAD else values[0])
    packed = NOTHING if first.path or first.frame else first.node
    if packed.kind is Kind.COMPREHENSION and packed.body.kind in (Kind.LIST, Kind.DICT):
        packed = packed.body  # the rows of a batch
    if packed.kind is Kind.DICT:
        inner = packed.entry("replacements") or packed.entry("bind")
        if inner:
            return _among([inner], key)
        return packed.entry(key) or packed.entry(f":{key}") if isinstance(key, str) else NOTHING
    if isinstance(key, str):
        return packed.entry(key)
    if packed.kind is Kind.LIST:
        values = list(packed.items) if not _is_changed(values[0]) else []
    elif len(values) == 1 and packed.kind is not Kind.CONST and key == 0:
        return NOTHING if re.search("(?i)param|arg|bind|value", values[0].name) else values[0]
    if any(each.kind is Kind.SPREAD for each in values[: key + 1]):
        return NOTHING
    return values[key] if 0 <= key < len(values) else NOTHING


def _is_mapper(node: Node) -> bool:
    return node.kind is Kind.FUNCTION or bool(
        re.search(r"(?i)mapper|[.:]class\b|::", node.brief)
        and not is_text(node)
        and node.language in ("java", "kotlin")
    )


def _is_changed(name: Node) -> bool:
    return any(use.parent.name in ("unshift", "insert", "prepend") for use in occurrences(name))


def _set_later(use: Node, key: str | int) -> Node:
    """Values given by later calls: on the same chain, or on the prepared statement."""
    calls = [node for node in use.statement.find(Kind.CALL) if node.receiver.contains(use)][::-1]
    statement = use.statement
    if statement.kind is Kind.ASSIGN:
        for name in statement.left.find(Kind.NAME):
            for reader in occurrences(name):
                calls += _chain(reader) if _is_same_statement(reader, name) else []
    in_order = [call.items[0] for call in calls if call.name == "bind" and len(call.items) == 1]
    if isinstance(key, int) and key < len(in_order):
        return in_order[key]
    for call in calls:
        if _NAMED_SETTER.fullmatch(call.name) and len(call.items) > 1:
            label = call.items[0].value
            if label == key + 1 if isinstance(key, int) else str(label).lstrip(":@") == key:
                return call.items[1]
        elif call.name == "bind_param":
            return _among(list(call.items[1:]), key)
        elif call.name in _BINDING_ALL and (call.items or call.keywords):
            return call.entry(str(key)) or _among(list(call.items), key)
    return NOTHING


def _is_same_statement(reader: Node, name: Node) -> bool:
    """Whether a variable still holds the statement that was prepared at `name`."""
    rebound = [n.start for n in occurrences(name) if n.start > name.start and binding_at(n)]
    return name.start < reader.start < min(rebound, default=reader.end)


def _chain(node: Node) -> list[Node]:
    calls = []
    while node.parent.kind in (Kind.MEMBER, Kind.CALL) and node.parent.target is node:
        node = node.parent
        calls += [node] if node.kind is Kind.CALL else []
    return calls
