"""Where a hash, or a text that is made from it, outlives the process."""

import re
from collections.abc import Iterator

from algoscan.core.model import Fact
from algoscan.evidence.callers import references
from algoscan.evidence.calls import callees, type_of
from algoscan.evidence.chance.amounts import fixed
from algoscan.evidence.chance.numbers import enclosing_expression, operation_of, remainder_of
from algoscan.evidence.modules import qualified_name
from algoscan.evidence.names import vocabulary, words
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import consumers, origin

_MAX_HOLDERS = 30
_SMALLEST_SCALE = 2**16 - 1
_SPELLING = vocabulary(
    "Combine format Format hex join Path str to_s toHexString toString ToString valueOf"
)
_SHARED_CACHE = re.compile(r"(?i)redis|memcache|DistributedCache|Rails\.cache|django\.core\.cache")
_LOOKING_UP = vocabulary("exist exists fetch get hget read")
_FILE_TESTS = vocabulary("exist? exists Exists file? is_file isfile")


def escape_of(hashed: Node) -> Fact | None:
    """A use that needs the same value from another process."""
    return next(filter(None, map(_escape_at, _holders(hashed))), None)


def _holders(hashed: Node) -> Iterator[Node]:
    """The hash and what carries it on, short of a remainder, which is judged as a bucket."""
    found = [hashed]
    for node in found:
        yield node
        outer = enclosing_expression(node)
        if remainder_of(outer) and outer.left.string is None:
            continue
        later = [outer] if _carries(outer) else consumers(node)
        if node.parent.kind is Kind.RETURN and node.language == "ruby":  # a bare name is a call
            later += [use for use in references(node.function) or () if use.kind is Kind.NAME]
        found += [each for each in later if each not in found][: _MAX_HOLDERS - len(found)]


def _carries(outer: Node) -> bool:
    if outer.kind in (Kind.TEMPLATE, Kind.LIST) or operation_of(outer):
        return True
    if outer.kind is Kind.BINARY:
        return outer.op in ("+", "&", "/")
    return outer.kind is Kind.CALL and outer.name in _SPELLING and not callees(outer)


def _escape_at(node: Node) -> Fact | None:
    call = enclosing_expression(node)
    if (
        node.op == "/"
        and call.op in ("<", "<=", ">", ">=")
        and (fixed(node.right) or 0) >= _SMALLEST_SCALE
    ):
        return call.fact(f"`{call.brief}` assigns the key to a share")
    if call.kind is not Kind.CALL:
        return None
    if "advisory" in call.text.lower():
        return call.fact("it names a lock that other processes must take too")
    if call.name in _FILE_TESTS and node in (call.receiver, call.argument(0)) and not callees(call):
        return call.fact(f"`{call.name}` looks for what an earlier run left under that name")
    is_lookup = node is call.argument(0) and _LOOKING_UP.intersection(words(call.name))
    if is_lookup and call.receiver and _SHARED_CACHE.search(_described(call.receiver)):
        return call.fact(f"`{call.target.brief}` looks it up in a cache that processes share")
    return None


def _described(store: Node) -> str:
    named = ".".join(qualified_name(store)) if store.kind in (Kind.NAME, Kind.MEMBER) else ""
    return f"{store.brief} {named} {type_of(store)} {origin(store).node.target.brief}"
