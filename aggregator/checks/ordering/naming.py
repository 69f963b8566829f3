"""What the names of keys and of the code around them suggest, and how to put keys into words."""

import re

from algoscan.evidence.collections import Key, Keys
from algoscan.evidence.collections.keys import BY_ANOTHER
from algoscan.evidence.names import vocabulary, words
from algoscan.evidence.syntax import Kind, Node

CALENDAR = vocabulary("date day week month quarter year hour minute period")
INSTANTS = vocabulary(
    "at time times timestamp timestamps ts stamp stamps created updated modified mtime millis "
    "nanos epoch datetime when"
)
# Values that tend to arrive in ascending order by themselves.
ADVANCING = (
    CALENDAR
    | INSTANTS
    | vocabulary(
        "dates days start starts end ends begin offset offsets position positions pos index "
        "indexes indices idx line lines seq sequence version versions id ids cumulative running "
        "total totals sum sums prefix frame frames tick ticks history log t x address addr"
    )
)
RISING = ADVANCING - {"id", "ids"}  # a caller may hand over any id
HUMAN_TEXT = vocabulary(
    "name names title titles label surname city town word term tag author caption subject"
)
MACHINE_TEXT = vocabulary("sku code slug key uuid guid hash token reference ref path email")
NUMERIC = vocabulary(
    "price prices amount amounts cents score scores count counts seconds weight weights size "
    "sizes total totals age ages quantity threshold thresholds"
)
REPEATS = vocabulary(
    "distinct unique uniq uniques dedupe dedup deduped deduplicate duplicate duplicates dups"
)
GROUPING = vocabulary(
    "group groups grouped per subtotal subtotals totals rollup section sections buckets summary "
    "summaries summarise summarize"
)
_ORDERED = vocabulary("sorted ordered grouped")
_ORDERING = re.compile(r"(?i)order_?by|\b(?:in|by|same|any) order\b|[.>]order\(|\bsort")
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


def said_by(key: Key) -> set[str]:
    is_positional = any(part.isdigit() for part in key.path)
    return set(words(f"{key.formula or key.field} {_expression(key) if is_positional else ''}"))


def is_by_label(held: Keys | None) -> bool:
    """Runs in time or position mean something. Runs in order of name or price do not."""
    return bool(held) and not any(said_by(key) & ADVANCING or key.is_element for key in held or ())


def said_around(node: Node) -> set[str]:
    """The words of the function's name, and of the names that its statement gives values to."""
    statement = node.statement
    named = [node.function, statement.left, *statement.left.find(Kind.NAME)]
    return {word for each in named for word in words(each.name)}


def comments_on(node: Node) -> str:
    """The comments in and just above a node's function, or around the node when it has none."""
    holder = node.function or node.statement
    first, last = holder.line - 4, holder.end_line
    near = [each for each in node.file.comments if first <= each[0].end_line <= last]
    ends = {place.end_line for place, _ in near}
    lines = [text if place.line - 1 in ends else f". {text}" for place, text in near]
    return " ".join([*lines, *(each.string or "" for each in holder.body.items[:1])]).lower()


def speaks_of_order(node: Node) -> bool:
    """Whether a node's function, or a comment on it, has a word about order."""
    text = f"{node.function.text or node.text} {comments_on(node)}"
    return bool(_ORDERED & set(words(text)) or _ORDERING.search(text))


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
        return key.formula.removeprefix(BY_ANOTHER).removeprefix("#")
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
