"""Keys of collections that are written out in the source."""

import re

from algoscan.aggregator.checks.base import Assessment, breach, closed, unknown
from algoscan.aggregator.checks.keys.identity import is_exact, losses, plain
from algoscan.aggregator.checks.keys.index import Index, Reading
from algoscan.evidence.calls import constructor_of
from algoscan.evidence.collections import Key, Keys, Lineage, Op, Source
from algoscan.evidence.modules import classes
from algoscan.evidence.names import canonical, spelling
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value, origin

Written = list[tuple[tuple[object, ...], Node]]  # each element's key, and where it stands
_ARGUMENT = re.compile(r'(?:"[^"\\]*"|[^,"()])+')
_PLAIN_ARGUMENTS = re.compile(r'\w+\(((?:"[^"\\]*"|[^"()])*)\)')
_ENTRY_PARTS = {
    "0": "left",
    "key": "left",
    "first": "left",
    "1": "right",
    "value": "right",
    "second": "right",
}


def judge_listed(index: Index, lineage: Lineage, reading: Reading) -> Assessment | None:
    source = lineage.source
    written = (enum_keys if source is Source.ENUM else written_keys)(lineage, reading.keys)
    if written and (repeat := first_repeat(written)):
        if index.repeat != "throws" and _are_spellings(lineage, reading, repeat):
            message = f"Two spellings of one name share {reading.label}, and either may do."
            return unknown(index.node, message, *(each.fact("one spelling") for each in repeat))
        message = f"Two listed elements share {reading.label}, so {index.loss}."
        facts = (node.fact(f"`{node.brief}` has the key") for node in reversed(repeat))
        return breach(index.node, message, *facts, static_fact=index.repeat == "throws")
    # The one argument of `Arrays.asList` may be an array.
    is_spread = lineage.node.kind is Kind.CALL and lineage.node.language == "java"
    is_single = source is Source.LITERAL and len(lineage.node.items) == 1 and not is_spread
    is_member = any(is_exact(key) and plain(key).is_element for key in reading.keys)
    is_distinct = source in (Source.RANGE, Source.SET) and is_member
    if not (written or is_single or is_distinct or source in (Source.EMPTY, Source.ENUM)):
        return None
    fact = lineage.node.fact("the elements are listed here")
    message = f"No two of the listed elements share {reading.label}."
    return closed(index.node, "enum-or-literal-source", message, fact)


def _are_spellings(lineage: Lineage, reading: Reading, repeat: tuple[Node, Node]) -> bool:
    """`jpeg` and `jpg` are aliases. `room1` and `room2` are not, alike as they look."""
    if len(reading.values) != 1:
        return False
    short, long = sorted(
        (str(_part(lineage, e, reading.values[0])).lower() for e in repeat), key=len
    )
    letters = iter(long)
    is_shortened = all(letter in letters for letter in short) and not long[-1:].isdigit()
    return short != "none" and is_shortened and 4 * len(short) >= 3 * len(long)


def written_keys(lineage: Lineage, keys: Keys) -> Written | None:
    """The key of every element of a literal list or map; None unless all can be read."""
    if lineage.source is Source.MAP:
        elements = _entries(lineage)
    else:
        elements = list(lineage.node.items) if lineage.source is Source.LITERAL else None
    if elements is None:
        return None
    found = [(tuple(_part(lineage, each, key) for key in keys), each) for each in elements]
    return None if any(None in parts for parts, _ in found) else found


def enum_keys(lineage: Lineage, keys: Keys) -> Written | None:
    """What each constant of a Java or Kotlin enum is given for the field that is the key."""
    node = lineage.node
    if node.language not in ("java", "kotlin") or len(keys) != 1 or not is_exact(keys[0]):
        return None
    names = [each.name for each in (node, node.receiver, node.target) if each.name[:1].isupper()]
    holder = next(iter(classes(node, [*names, node.owner][0])), NOTHING)
    fields = [each for each in holder.body.items if each.kind is Kind.ASSIGN]
    constants = [each for each in fields if "const" in each.modifiers and not each.type]
    given = [each.name for each in constructor_of(holder).items]
    names = given or [each.left.name for each in fields if each not in constants]
    positions = [at for at, each in enumerate(names) if canonical(each) == keys[0].subject]
    found: Written = []
    for constant in constants if positions else ():
        call = _PLAIN_ARGUMENTS.fullmatch(constant.text)
        arguments = _ARGUMENT.findall(call[1]) if call else []
        if len(arguments) != len(names) or "=" in constant.text.partition('"')[0]:
            return None
        found.append(((arguments[positions[0]].strip(),), constant))
    return found


def first_repeat(written: Written) -> tuple[Node, Node] | None:
    seen: dict[tuple[object, ...], Node] = {}
    for parts, node in written:
        if seen.setdefault(parts, node) is not node:
            return seen[parts], node
    return None


def _entries(lineage: Lineage) -> list[Node] | None:
    """A map's pairs, and the stores that add to it."""
    stores = [op.node for op in lineage.operations if op.op in (Op.STORE, Op.APPEND)]
    made = lineage.node
    if made.kind not in (Kind.DICT, Kind.CALL) or made.keywords:
        return None
    written = [
        pair for item in made.items for pair in (item.items if item.kind is Kind.DICT else [item])
    ]
    return written + stores


def _part(lineage: Lineage, element: Node, key: Key) -> object:
    if key.formula or set(losses(key)) - {"casefold", "trim"}:
        return None
    path = plain(key).path
    if lineage.source is Source.MAP:
        path = {"keys": ("0", *path), "values": ("1", *path)}.get(lineage.view, path)
        side = _ENTRY_PARTS.get(path[0].lower().removeprefix("get")) if path else None
        if side is None:
            return None
        element, path = _sides(element)[side == "right"], path[1:]
    steps = tuple(int(name) if name.isdigit() else name for name in path)
    found = origin(Value(element, None, steps)) if element else None
    if found is None or found.path or found.node.kind not in (Kind.CONST, Kind.MEMBER, Kind.NAME):
        return None
    if found.node.kind is not Kind.CONST:
        return spelling(found.node)
    text = str(found.node.value)
    return text.strip().casefold() if losses(key) else text


def _sides(entry: Node) -> tuple[Node, Node]:
    if entry.kind is Kind.ASSIGN:
        index = entry.left
        return index.right or index.argument(0), entry.right
    if entry.kind is Kind.PAIR or entry.kind is Kind.BINARY:
        return entry.left, entry.right
    return entry.argument(0), entry.argument(1)
