"""Who calls a function, and with what."""

from collections.abc import Iterator

from algoscan.evidence.calls import CONSTRUCTORS, callees, is_called
from algoscan.evidence.repository import remembered, repository_of
from algoscan.evidence.scopes import binding_at
from algoscan.evidence.syntax import NOTHING, Kind, Node

MAX_CALLER_FILES = 40  # past this many, a function's callers are not read


@remembered(None)
def references(function: Node) -> tuple[Node, ...] | None:
    """The names and members in production code that refer to a function; None if too many."""
    is_constructor = function.name in CONSTRUCTORS
    name = function.owner if is_constructor else function.name
    if not name:
        return ()
    repository = repository_of(function)
    is_local = function.function or "private" in function.modifiers
    paths = (function.file.path,) if is_local else repository.search(name, function.language)
    if len(paths) > MAX_CALLER_FILES and function.owner:  # `call`, `run`, `execute`, ...
        naming_owner = repository.search(function.owner, function.language)
        paths = tuple(path for path in paths if path in naming_owner)
    if len(paths) > MAX_CALLER_FILES:
        return None
    return tuple(
        node
        for file in repository.files(paths)
        for node in _with_aliases(file.mentions(name))
        if not binding_at(node) and function in callees(node.parent if is_called(node) else node)
    )


def _with_aliases(nodes: list[Node]) -> Iterator[Node]:
    for node in nodes:
        if node.kind is Kind.IMPORT and node.op not in (node.name, "default"):
            yield from (n for n in node.file.mentions(node.name) if n.kind is Kind.NAME)
        elif node.kind in (Kind.NAME, Kind.MEMBER):
            yield node


def callers(function: Node) -> list[Node]:
    """The production calls of a function that we could find."""
    return [node.parent for node in references(function) or () if is_called(node)]


def argument_for(call: Node, parameter: Node) -> Node:
    """What a call passes for a parameter; nothing when it is left out or spread."""
    parameters = list(parameter.parent.items)
    position = parameters.index(parameter)
    if "this" in parameters[0].modifiers and len(call.items) < len(parameters):  # an extension
        return call.argument(position - 1, parameter.name) if position else call.receiver
    if parameter.op == "rest" or any(a.kind is Kind.SPREAD for a in call.items[: position + 1]):
        return call.keywords.get(parameter.name, NOTHING)
    return call.argument(position, parameter.name)
