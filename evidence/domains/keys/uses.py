"""What becomes of a finished map."""

from collections.abc import Iterator

from algoscan.core.model import Cause, Gap
from algoscan.evidence.domains.keys.model import Index
from algoscan.evidence.flow import Answer, Value, forward, lost
from algoscan.evidence.program.calls import callees
from algoscan.evidence.program.names import canonical, length_of, spellings
from algoscan.evidence.program.scopes import all_bindings, binding_at, occurrences, same_variable
from algoscan.evidence.syntax import NOTHING, Kind, Node


def uses_of(index: Index) -> Answer[Node]:
    """Where the map is read, under any name and in the helpers that it is handed to."""
    if not index.holder:
        return forward(
            index.node.parent if index.node.parent.name == "collect" else index.node, _use
        )
    mentions = (use for use in occurrences(index.holder) if not index.node.contains(use))
    found = [each for use in mentions if not binding_at(use) for each in forward(use, _use)]
    return Answer.of([*found, *_escape(index.holder)])


def _use(value: Value) -> Iterator[Node | Value | Gap]:
    parent = value.node.parent
    if parent.kind is Kind.ASSIGN:
        yield value
        yield from _escape(parent.left)
    elif parent.kind is not Kind.CALL or not callees(parent):
        yield value.node


def _escape(variable: Node) -> list[Gap]:
    """Callers, templates and other files can read a parameter, a field or a global."""
    sources = [binding.source for binding in all_bindings(variable)]
    is_own = all(each.kind is Kind.ASSIGN and each.function for each in sources)
    return [] if is_own and variable.kind is Kind.NAME else [lost(variable, Cause.ESCAPES)]


def is_only_asked(index: Index) -> bool:
    """Whether each use that was found asks about one key."""
    uses = uses_of(index).found
    return bool(uses) and all(map(is_lookup, uses))


def size_test(index: Index) -> Node:
    """Where the map's size is compared with its source's, which shows a lost element."""
    for use in uses_of(index).found:
        size = next((n for n in (use.parent.parent, use.parent) if length_of(n) is use), NOTHING)
        other = length_of(size.parent.right if size is size.parent.left else size.parent.left)
        if other and any(same_variable(other, each) for each in index.source.walk()):
            return size.parent
    return NOTHING


def is_lookup(use: Node) -> bool:
    """Whether it asks about one key, so that it would not miss a row that is lost."""
    parent = use.parent
    is_called = canonical(parent.name) in spellings("key-lookups") and bool(parent.parent.items)
    is_asked = parent.kind is Kind.INDEX or is_called
    return (parent.target is use and is_asked) or asks_for_keys(use)


def asks_for_keys(use: Node) -> bool:
    parent = use.parent
    if parent.kind is Kind.BINARY and parent.op in ("in", "not in"):
        return use is parent.right
    if parent.kind is Kind.INDEX and use is parent.target:
        holder = parent.parent
        is_comma_ok = holder.kind is Kind.ASSIGN and holder.left.argument(0).name == "_"
        return is_comma_ok or _is_test(parent) or holder.name == "isset"
    if parent.kind in (Kind.MEMBER, Kind.CALL):
        is_question = canonical(parent.name).rstrip("?") in spellings("key-questions")
        return is_question or bool(length_of(parent) or length_of(parent.parent))
    return _is_test(use)


def _is_test(node: Node) -> bool:
    return node.parent.op == "not" or node is node.parent.test
