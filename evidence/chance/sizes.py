"""Collections whose size follows from a declaration: enums, and a library's alphabets."""

from algoscan.evidence.calls import resolve
from algoscan.evidence.modules import qualified_name
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value, origin

_ALPHABETS = {
    "ascii_letters": 52,
    "ascii_lowercase": 26,
    "ascii_uppercase": 26,
    "digits": 10,
    "hexdigits": 22,
    "punctuation": 32,
}


def declared_size(collection: Value) -> int:
    """0 when no declaration says."""
    return enum_size(_enumerated(collection.node)) or _alphabet_size(collection)


def enum_size(holder: Node) -> int:
    """The number of members of an enum that counts from 0; otherwise 0."""
    declared = [item for item in holder.body.items if item.kind is Kind.ASSIGN]
    if holder.op != "enum" or holder.language not in ("java", "kotlin", "csharp", "cpp"):
        return 0
    if holder.language in ("java", "kotlin"):
        return sum(item.text.startswith(item.left.name) for item in declared)
    is_plain = all(not each.right or each.right.value == at for at, each in enumerate(declared))
    return len(declared) if is_plain else 0


def _alphabet_size(value: Value, depth: int = 6) -> int:
    """The length of Python's named alphabets, alone or joined to others; otherwise 0."""
    value = origin(value)
    node = value.node
    if node.language != "python" or value.path or not depth:
        return 0
    if node.kind is Kind.BINARY and node.op == "+":
        sizes = [_alphabet_size(value.at(side), depth - 1) for side in (node.left, node.right)]
        return sum(sizes) if all(sizes) else 0
    if node.kind in (Kind.NAME, Kind.MEMBER) and qualified_name(node)[:-1] == ("string",):
        return _ALPHABETS.get(node.name, 0)
    return len(node.string or "")


def _enumerated(node: Node) -> Node:
    """The type whose members `Suit.values()` or `Suit.entries` lists."""
    holder = node.receiver or node.target
    is_listing = node.name in ("values", "entries") and holder.name[:1].isupper()
    return next(iter(resolve(holder)), NOTHING) if is_listing else NOTHING
