"""Keys that can repeat whatever the source: hashes, bare file names, coarse or run-on parts."""

import re
from itertools import pairwise

from algoscan.aggregator.checks.base import Assessment, breach
from algoscan.aggregator.checks.keys.identity import (
    MEASURES,
    ends_in,
    name_of_field,
)
from algoscan.aggregator.checks.keys.index import Index
from algoscan.aggregator.checks.keys.measures import judge_measure, wants_one_end
from algoscan.aggregator.checks.keys.parts import held
from algoscan.aggregator.checks.keys.rows import Rows
from algoscan.evidence.calls import type_of
from algoscan.evidence.collections import Key
from algoscan.evidence.library import row_for
from algoscan.evidence.names import (
    field_read,
    length_of,
    name_of,
    vocabulary,
    words,
)
from algoscan.evidence.scopes import bindings
from algoscan.evidence.syntax import NOTHING, Kind, Node

_SHORT_DIGEST = re.compile(
    r"(?i)(hexdigest\(\)|digest\(.hex.\))(\[0?:[1-8]\]|\.(slice|substring)\(0, ?[1-8]\))$"
)
_BASE_NAMES = vocabulary(
    "Base basename file_name file_stem getFileName GetFileName GetFileNameWithoutExtension"
)
_RECURSIVE_LISTING = re.compile(
    r"glob.*\*\*/|rglob|^filepath\.Walk|WalkDir|Files\.walk"
    r"|AllDirectories|recursive: ?true",
    re.S,
)
_FIRST_LETTER = re.compile(r"(\[0?:1\]|\[0\]|\.charAt\(0\))$")
_TEXTS = vocabulary("name surname title word")
_INTEGER = re.compile(r"(u|big|small|positive)*(int|long|serial)\w*|number|[iu]\d+")
_WHOLE_NUMBERS = vocabulary("col column day i j month row week x y z")


def judge_computed(index: Index) -> Assessment | None:
    key, *others = index.reading.keys
    judges = (judge_measure, _hash, _base_name, _coarse, _combined)
    return None if others else next(filter(None, (each(index, key) for each in judges)), None)


def _hash(index: Index, key: Key) -> Assessment | None:
    expression = held(key.node)
    row = row_for(expression, "hashes") if expression.kind is Kind.CALL else None
    if not (row and row["gives"] in ("i32", "u32")) and not _SHORT_DIGEST.search(expression.text):
        return None
    fact = expression.fact("it has 32 bits at most, which unequal values can share")
    message = f"This map is keyed by the hash `{expression.brief}`, so {index.loss}."
    return breach(index.node, message, fact, fix="Key the map by the value itself.")


def _base_name(index: Index, key: Key) -> Assessment | None:
    is_base = held(key.node).name in _BASE_NAMES or key.field in ("name", "stem", "entry.Name")
    is_base = is_base or key.formula.endswith("parse(_).name")
    listing = held(index.source)
    is_nested = listing.kind is Kind.CALL and bool(_RECURSIVE_LISTING.search(listing.text))
    if walk := walk_around(index):
        is_base, is_nested, listing = key.is_element, True, walk
    if not is_base or not is_nested:
        return None
    fact = listing.fact("the files come from nested folders")
    message = f"This map is keyed by bare file names from nested folders, so {index.loss}."
    return breach(index.node, message, fact, fix="Key the map by the path from the top folder.")


def walk_around(index: Index) -> Node:
    """`os.walk(...)`, when the map outlives its rounds and takes the names of each."""
    walks = (loop.right for loop in index.outer_loops if loop.right.name == "walk")
    loops = [binding.source for binding in bindings(index.source)]
    return next((walk for walk in walks if walk.parent in loops), NOTHING)


def _coarse(index: Index, key: Key) -> Assessment | None:
    """A key with far fewer values than there are elements, which sorts them into buckets."""
    expression = held(key.node)
    subject = expression.target if expression.kind is Kind.INDEX else expression.receiver
    is_whole = any(each.is_element for each in index.reading.values) and expression.op == "//"
    if length_of(expression) and len(key.path) == 1 and "len" in expression.name.lower():
        what = "the element's length"
    elif _FIRST_LETTER.search(expression.text) and ends_in(name_of(subject), _TEXTS):
        what = "a first letter"
    elif "truncate" in key.transforms and ends_in(name_of_field(key), MEASURES) and is_whole:
        what = "a band of values"
    elif expression.op == "%" and ends_in(name_of(expression.left), frozenset({"id"})):
        what = "a remainder"
    else:
        return None
    if wants_one_end(index):
        return None
    message = f"This map is keyed by `{expression.brief}`, {what}, so {index.loss}."
    fact = expression.fact("many elements give one key")
    return breach(index.node, message, fact)


def _combined(index: Index, key: Key) -> Assessment | None:
    """Two ids or coordinates made into one number, which other pairs give too."""
    expression = held(key.node)
    sides = [Key((name_of(side),), node=side) for side in (expression.left, expression.right)]
    if expression.kind is not Kind.BINARY or expression.op not in ("+", "*", "^"):
        return None
    if not all(field_read(each.node)[0] and _is_unpadded_number(each) for each in sides):
        return None
    if not all(ends_in(each.field, _WHOLE_NUMBERS | {"id"}) for each in sides):
        return None
    message = f"The key `{expression.brief}` is the same for (1, 2) and (2, 1), and {index.loss}."
    fact = expression.fact("two numbers are made into one")
    return breach(index.node, message, fact, fix="Key the map by the pair.")


def run_together(index: Index, rows: Rows | None = None) -> Assessment | None:
    """Two numbers written with nothing between them: 1 and 23 give what 12 and 3 give."""
    for left, right in pairwise(index.reading.keys):
        whole = left.node.parent
        is_adjacent = (left.node, right.node) in pairwise(_pieces(whole, right.node.parent))
        if is_adjacent and _is_unpadded_number(left, rows) and _is_unpadded_number(right, rows):
            message = (
                f"The key runs `{left.field}` and `{right.field}` together, so 1 and 23 give the "
                f"same key as 12 and 3, and {index.loss}."
            )
            fact = whole.fact("nothing separates the two numbers")
            return breach(index.node, message, fact, fix="Put a separator between the parts.")
    return None


def _pieces(text: Node, outer: Node) -> list[Node]:
    """What a template, or `"" + a + b`, writes out in turn."""
    if text.kind is Kind.TEMPLATE:
        return [item for item in text.items if item.string != ""]
    is_joined = text.op in ("+", ".") and outer.op == text.op and outer in (text, text.parent)
    return [text.left, text.right, outer.right] if is_joined else []


def _is_unpadded_number(key: Key, rows: Rows | None = None) -> bool:
    following = key.node.file.source[key.node.end : key.node.end + 1]
    has_format = key.node.parent.kind is Kind.TEMPLATE and following in (b":", b",")
    if key.formula or key.transforms or has_format:
        return False
    if written := (rows.type_of(key) if rows else type_of(key.node).lower()):
        return bool(_INTEGER.fullmatch(written))
    return bool(set(words(key.field)[-1:]) & _WHOLE_NUMBERS)
