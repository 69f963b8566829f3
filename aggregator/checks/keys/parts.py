"""The fields that a key, a stored value or a test reads from an element."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from algoscan.aggregator.checks.keys.index import Reading
from algoscan.evidence.collections import Key, Keys, key_of
from algoscan.evidence.collections.keys import Reader, Term, function_of, reader_for
from algoscan.evidence.collections.projections import as_field
from algoscan.evidence.flow import implied, results
from algoscan.evidence.names import vocabulary
from algoscan.evidence.scopes import Part, bindings
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value, entered, origin, step

_MAX_DEPTH = 8
_JOINING = vocabulary(
    """asList concat format Format formatted implode join Join listOf make_pair make_tuple of Pair
    sprintf Sprintf stringify to Triple tuple"""
)
# These write a value in another form, and lose nothing.
_ENCODING = re.compile(r"(?i)global_?id$|^(cast|uuid|format(int|uint)|repr|quote)$|encode")
_PAIRING = vocabulary("Create entry make_pair of Pair to KeyValuePair SimpleEntry")
_COMPARING = ("<", "<=", ">", ">=", "in", "not in", "!=", "==")
_COPYING = vocabulary("_asdict as_json asdict attributes dict model_dump model_to_dict")
_CONVERTING = re.compile(
    r"(?i)(to|from|map_?to|convert(_?to)?)_?\w*(dto|view|model|response|vo|entity|orm|record|row)"
    r"|to_?(dict|json|object|array|h)|model_validate|serialize"
)
_WRAPPING = vocabulary("Ok Some")


def held(node: Node) -> Node:
    """The expression behind a variable that is assigned once."""
    for _ in range(_MAX_DEPTH):
        found = bindings(node) if node.kind is Kind.NAME else []
        source = found[0].source if len(found) == 1 and not found[0].path else NOTHING
        if source.op != "=" or not source.right:
            break
        node = source.right
    return node


def operands(node: Node) -> list[Node]:
    """The pieces of a tuple, a record or a string that is put together; none for the rest."""
    if node.kind in (Kind.LIST, Kind.TEMPLATE):
        return list(node.items)
    if node.kind is Kind.DICT:
        return [item.right or item.target for item in node.items]
    if node.kind is Kind.BINARY and (node.op in (".", "to") or _joins_text(node)):
        return [node.left, node.right]
    if node.kind is Kind.CALL and node.items and _ENCODING.search(node.name):
        return list(node.items)
    if node.kind is Kind.CALL and (node.name in _JOINING or "new" in node.modifiers):
        is_listed = node.receiver.kind is Kind.LIST or node.name in ("to", "concat")
        is_date = "Date" in node.name
        return (
            [] if is_date else [node.receiver] * is_listed + [*node.items, *node.keywords.values()]
        )
    return []


def _joins_text(node: Node) -> bool:
    return node.op in ("+", "%") and any(
        side.string is not None or (side.kind is Kind.BINARY and _joins_text(side))
        for side in (node.left, node.right)
    )


def key_parts(reader: Reader, node: Node, depth: int = _MAX_DEPTH) -> Keys:
    """A key's parts that vary with the element. One that cannot be read is a formula."""
    term = reader.term(node)
    if term and not (field := as_field(term.key)).formula:
        return (field,)
    whole = held(node)
    if depth and (pieces := operands(whole)):
        return tuple(key for piece in pieces for key in key_parts(reader, piece, depth - 1))
    if depth and (built := _built_by_helper(reader, whole, depth - 1)):
        return built
    if term:
        return (term.key,)
    return (Key(formula=node.brief, node=node),) if reads(reader, node) else ()


def _built_by_helper(reader: Reader, call: Node, depth: int) -> Keys:
    """The parts of a key that the project's own function puts together."""
    function, inner = reader.enter(call) or (NOTHING, reader)
    given = results(function)
    keys: list[Key] = []
    for piece in operands(held(given[0])) if len(given) == 1 else ():
        passed = Value(piece, entered(function, call))
        while passed.frame and len(earlier := step(passed)) == 1:
            passed = earlier[0]
        while passed.path and len(earlier := step(passed)) == 1 and passed.node.kind is Kind.DICT:
            passed = earlier[0]
        is_outside = not passed.frame and not passed.path
        keys += (
            key_parts(reader, passed.node, depth) if is_outside else key_parts(inner, piece, depth)
        )
    return tuple(keys)


def reads(reader: Reader, node: Node, known: Keys = ()) -> Keys:
    """Every field of the element that an expression depends on.

    A lookup that is one of the `known` keys is given whole, and not as the fields behind it.
    """
    return tuple(dict.fromkeys(_reads(reader, node, _MAX_DEPTH, set(), known)))


def _reads(reader: Reader, node: Node, depth: int, seen: set[Node], known: Keys) -> Iterator[Key]:
    if node in seen or not node:
        return
    seen.add(node)
    term = reader.term(node) if node.kind is not Kind.FUNCTION else None
    is_key = term and node.kind is Kind.INDEX and any(k.formula == term.key.formula for k in known)
    if term and (not term.key.formula or term.key.formula.startswith("#") or is_key):
        yield term.key
    elif node.kind is Kind.NAME:
        for binding in bindings(node) if depth else ():
            if binding.source.kind in (Kind.ASSIGN, Kind.EACH):
                yield from _reads(reader, binding.source.right, depth - 1, seen, known)
            if Part.REST in binding.path and binding.source in reader.roots:
                yield reader.roots[binding.source].key  # all that was not taken out by name
    else:
        _ = node.body
        for child in node.children:
            is_method = node.kind is Kind.CALL and child is node.target
            yield from _reads(reader, node.receiver if is_method else child, depth, seen, known)


def pair_of(node: Node) -> tuple[Node, Node]:
    """The key and the value of `[k, v]`, `k to v` or `[k => v]`."""
    node = held(node)
    if node.kind is Kind.CALL and node.name in _WRAPPING:
        return pair_of(node.argument(0))
    if (
        node.kind is Kind.DICT
        and len(node.items) == 1
        and node.items[0].left.kind is not Kind.CONST
    ):
        return node.items[0].left, node.items[0].right
    if node.kind is Kind.CALL and node.name in _PAIRING and len(node.items) == 2:
        return node.items[0], node.items[1]
    is_pair = node.kind is Kind.LIST or node.op == "to" or node.name == "to"
    pieces = operands(node) if is_pair else []
    return (pieces[0], pieces[1]) if len(pieces) == 2 else (NOTHING, NOTHING)


def projected(callback: Node, take: Callable[[Reader, Node], Keys]) -> Keys | None:
    """What a callback's one result reads; a field's name or a method reference reads that field."""
    function = function_of(callback)
    given = results(function) if function.items or "lambda" in function.modifiers else []
    if len(given) == 1:
        return take(reader_for(function), given[0])
    return None if given else key_of(callback)


def through(reading: Reading, reader: Reader, result: Node) -> Reading | None:
    """A reading of mapped elements, as a reading of those that they were made from."""

    def each(keys: Keys, take: Callable[[Reader, Node], Keys]) -> list[Keys]:
        return [_key_through(key, reader, result, take) for key in keys]

    def flat(groups: list[Keys]) -> Keys:
        return tuple(key for group in groups for key in group)

    keys = each(reading.keys, key_parts)
    if not any(keys):
        return None
    return Reading(
        flat(keys),
        flat(each(reading.values, reads)),
        flat(each(reading.fixed, key_parts)),
        flat(each(reading.tested, reads)),
        reading.is_narrowed,
    )


def _key_through(
    key: Key, reader: Reader, result: Node, take: Callable[[Reader, Node], Keys]
) -> Keys:
    if key.formula:
        return (key,)
    node, path = result, key.path
    while path and (inner := _part(held(node), path[0])):
        node, path = inner, path[1:]
    if not path:
        found = take(reader, node)
    elif term := _field_term(reader, node, path):
        found = (term.key,)
    else:
        found = reads(reader, node) if take is reads else (replace(key, formula=key.field),)
    return tuple(replace(each, transforms=each.transforms + key.transforms) for each in found)


def _field_term(reader: Reader, record: Node, path: tuple[str, ...]) -> Term | None:
    copied = _copied(held(record))
    is_method = copied and copied is held(record).receiver  # it would be read as a field
    terms = (reader.term(each, path) for each in ([copied] if is_method else [record, copied]))
    return next((term for term in terms if term and not term.key.formula), None)


def is_converter(name: str) -> bool:
    """By convention `toDto` and its like give a record's fields under the same names."""
    return name in _COPYING or bool(_CONVERTING.fullmatch(name))


def _copied(call: Node) -> Node:
    """The record whose fields `dict(row)` or `row.toJSON()` gives under the same names."""
    if call.kind is not Kind.CALL or call.keywords or len(call.items) > 1:
        return NOTHING
    if call.argument(0).kind is Kind.SPREAD and call.language == "python":
        return call.items[0].target
    return (call.argument(0) or call.receiver) if is_converter(call.name) else NOTHING


def _part(node: Node, name: str) -> Node:
    position = {"0": 0, "1": 1, "Key": 0, "Value": 1, "first": 0, "second": 1}.get(name)
    if position is not None and (side := pair_of(node)[position]):
        return side
    if node.kind not in (Kind.LIST, Kind.DICT, Kind.CALL):
        return NOTHING
    found = step(Value(node, None, (int(name) if name.isdigit() else name,)))
    return (
        found[0].node if len(found) == 1 and not found[0].path and not found[0].frame else NOTHING
    )


def narrowed(reading: Reading, reader: Reader, test: Node, outcome: bool = True) -> Reading:
    """The reading of only those elements that pass a test."""
    for part, holds in implied(test, outcome):
        fields = reads(reader, part)
        is_comparison = part.kind is Kind.BINARY and part.op in _COMPARING
        is_equality = part.op == ("==" if holds else "!=") or (
            holds and part.name.lower() == "equals"
        )
        if is_equality and len(fields) == 1 and not fields[0].is_element:
            reading = replace(reading, fixed=reading.fixed + fields)
        elif any(key.is_element or key.formula for key in fields) and part.kind is not Kind.NAME:
            reading = replace(reading, is_narrowed=not _is_null_test(part) or reading.is_narrowed)
        elif not is_comparison:
            reading = replace(reading, tested=reading.tested + fields)
    return reading


def _is_null_test(test: Node) -> bool:
    return test.kind is Kind.BINARY and origin(test.right).node.kind is Kind.CONST
