"""What the names of keys and of the code around them suggest, and how to put keys into words."""

import re

from algoscan.core.model import Fact
from algoscan.evidence.domains.collections import Key, Keys
from algoscan.evidence.program.control import results
from algoscan.evidence.program.names import words
from algoscan.evidence.signals import among, remarks, says, words_for
from algoscan.evidence.syntax import Kind, Node

RISING = ("calendar", "edge", "instant", "sequence")  # these tend to arrive in ascending order
_LONGEST = 40
_LONGEST_LINE = 400
_COLLATIONS = {
    "casefold": "ignoring case",
    "locale": "in a locale's collation",
    "ordinal": "by code point",
    "natural": "in natural order",
    "text": "as text",
    "abs": "by magnitude",
    "trim": "trimmed",
}


def _name(key: Key) -> str:
    is_positional = any(part.isdigit() for part in key.path)
    return f"{key.formula or key.field} {_expression(key) if is_positional else ''}"


def said_by(key: Key) -> set[str]:
    return set(words(_name(key)))


def tells(key: Key, *signals: str) -> bool:
    """Whether a key is named so."""
    return bool(key.node) and says(_name(key), words_for(key.node, *signals))


def is_two_valued(key: Key) -> bool:
    """A flag, or a choice between two values."""
    choices = (each for each in (key.node, key.node.left) if key.formula and each.kind is Kind.IF)
    is_choice = any(not any(r.op in ("/", "*") for r in results(each)) for each in choices)
    return is_choice or words(_name(key))[:1] in (("is",), ("has",)) or key.field.endswith("?")


def rises(*nodes: Node) -> bool:
    return any(node and says(node.brief, words_for(node, *RISING)) for node in nodes)


def is_by_label(held: Keys | None) -> bool:
    """Runs in time or position mean something. Runs in order of name or price do not."""
    return bool(held) and not any(
        tells(key, *RISING) or key.is_element or "id" in said_by(key) for key in held or ()
    )


def said_around(node: Node, signal: str) -> Fact | None:
    """Where the names that a statement gives values to, or that of its function, say so."""
    named = (*node.statement.left.find(Kind.NAME, Kind.MEMBER), node.function)
    return among(((each.name, each) for each in named if each), signal)


def speaks_of_order(node: Node) -> bool:
    """Whether a call asks for an order, or its function or a comment says that there is one."""
    text = f"{node.function.text or node.text} {remarks(node)}"
    is_asked = node.kind is Kind.CALL and says(node.text, words_for(node, "reordering"))
    return is_asked or says(text, words_for(node, "sorted"))


def line_of(node: Node) -> str:
    """Empty for minified code, whose names say nothing about what a loop is for."""
    source = node.file.source
    before = source[max(0, node.start - _LONGEST_LINE) : node.start].rpartition(b"\n")[2]
    after = source[node.start : node.start + _LONGEST_LINE].partition(b"\n")[0]
    line = before + after + b"\n"
    return line.decode(errors="replace") if len(line) <= _LONGEST_LINE else ""


def spoken(keys: Keys | None, *, directed: bool = True) -> str:
    """Such as "`price` descending, then `name` ignoring case"."""
    return ", then ".join(_spoken(key, directed) for key in keys) if keys else "another key"


def _spoken(key: Key, directed: bool) -> str:
    name = "value" if key.is_element else f"`{_written(key)}`"
    notes = [_COLLATIONS[each] for each in key.transforms if each in _COLLATIONS]
    return " ".join([name, *notes, *(["descending"] if directed and key.descending else [])])


def _written(key: Key) -> str:
    if key.formula.startswith("#"):
        return key.formula.removeprefix("#")
    if key.formula or any(part.isdigit() for part in key.path):
        return _expression(key) or key.formula[:_LONGEST] or f"[{key.field}]"
    return key.field


def _expression(key: Key) -> str:
    """The code that reads a key; of a comparison, one side."""
    node = key.node
    if node.kind is Kind.BINARY and node.op in ("<", "<=", ">", ">=", "==", "!=", "<=>", "-"):
        node = node if node.op in key.formula else node.left
    elif node.kind is Kind.CALL and node.items and re.search("(?i)cmp|compare", node.name):
        node = node.items[-1]
    return "" if node.kind is Kind.CONST else node.brief.lstrip("-")
