"""The fields that a key, a stored value or a test reads from an element."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from algoscan.evidence.domains.collections import Key, Keys, key_of
from algoscan.evidence.domains.collections.keys import (
    POSITION,
    Reader,
    Term,
    function_of,
    reader_for,
)
from algoscan.evidence.domains.collections.projections import as_field
from algoscan.evidence.domains.keys.model import Reading
from algoscan.evidence.flow import Value, entered, origin, trail
from algoscan.evidence.program.calls import callees
from algoscan.evidence.program.control import implied, results
from algoscan.evidence.program.names import canonical, spellings
from algoscan.evidence.program.scopes import Part, bindings
from algoscan.evidence.signals import is_named
from algoscan.evidence.syntax import NOTHING, Kind, Node

_COMPARING = ("<", "<=", ">", ">=", "in", "not in", "!=", "==")


def held(node: Node) -> Node:
    """The expression behind a variable that is assigned once."""
    earlier = trail(node, via=lambda value: None if _is_alias(value.node) else ())
    return [node, *(value.node for value, _ in earlier)][-1] if _is_alias(node) else node


def _is_alias(node: Node) -> bool:
    found = bindings(node) if node.kind is Kind.NAME else []
    return (
        len(found) == 1
        and not found[0].path
        and found[0].source.op == "="
        and bool(found[0].source.right)
    )


def unviewed(collection: Node) -> Node:
    """`rows` for `rows.stream()`."""
    return collection.receiver if collection.name in spellings("element-views") else collection


def operands(node: Node) -> list[Node]:
    """The pieces of a tuple, a record or a string that is put together; none for the rest."""
    if node.kind in (Kind.LIST, Kind.TEMPLATE):
        return list(node.items)
    if node.kind is Kind.DICT:
        return [item.right or item.target for item in node.items]
    if node.kind is Kind.BINARY and (node.op in (".", "to") or _joins_text(node)):
        return [node.left, node.right]
    if node.kind is Kind.CALL and node.items and node.name in spellings("encoders"):
        return list(node.items)
    if node.kind is Kind.CALL and (
        node.name in spellings("key-joiners") or "new" in node.modifiers
    ):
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


def key_parts(reader: Reader, node: Node, around: tuple[Node, ...] = ()) -> Keys:
    """A key's parts that vary with the element. One that cannot be read is a formula."""
    term, whole = reader.term(node), held(node)
    if term and not (field := as_field(term.key)).formula:
        return (field,)
    if whole not in around and (pieces := operands(whole)):
        return tuple(key for each in pieces for key in key_parts(reader, each, (*around, whole)))
    read = tuple({each.subject: each for each in reads(reader, node)}.values())
    if [each.formula for each in read] == [POSITION] and whole.op in ("+", "-"):
        return read  # a place in an array
    if len(read) == 1 and read[0].formula in ("", POSITION) and _only_respells(reader, whole):
        return (replace(read[0], transforms=(*read[0].transforms, "respelt"), node=node),)
    if whole.op == "+" and whole not in around and not reads(reader, whole.left):  # a prefix
        return key_parts(reader, whole.right, (*around, whole))
    if whole not in around and (built := _built_by_helper(reader, whole, (*around, whole))):
        return built
    return (term.key,) if term else (Key(formula=node.brief, node=node),) if read else ()


def _only_respells(reader: Reader, key: Node) -> bool:
    """Whether an expression, or the project's function of a text, only respells or renames it."""
    defaults = results(key) if key.kind is Kind.IF else [key.right] * (key.op in ("or", "??"))
    defaults += key.items[1:] if key.name in spellings("map-reads") else ()
    if any((term := reader.term(each)) and not term.key.formula for each in defaults):
        return True  # `aliases.get(name, name)`
    if key.kind is not Kind.CALL:  # `name[2:]`
        return key.right.kind is Kind.RANGE and not key.right.right and not key.target.items
    if len(key.items) <= 1 and is_named(key, "respelling"):
        return True
    bodies = [each.body for each in callees(key)] if len(key.items) == 1 else []
    inner = [each for body in bodies or [key] for each in body.find(Kind.CALL)]
    # Taking a text apart loses nothing when it is put together again.
    is_whole = any(each.name == "join" for each in inner)
    is_spelt = [canonical(each.name) in spellings("respellers") for each in inner]
    return bool(inner) and (is_whole or all(is_spelt))


def _built_by_helper(reader: Reader, call: Node, around: tuple[Node, ...]) -> Keys:
    """The parts of a key that the project's own function puts together."""
    function, inner = reader.enter(call) or (NOTHING, reader)
    given = results(function)
    keys: list[Key] = []
    for piece in operands(held(given[0])) if len(given) == 1 else ():
        passed = _written_at(Value(piece, entered(function, call)))
        keys += key_parts(reader, passed, around) if passed else key_parts(inner, piece, around)
    return tuple(keys)


def _written_at(part: Value) -> Node:
    """The one expression outside any call that gives a record's part or a helper's value."""
    earlier = trail(part, via=lambda value: None if value.frame or value.path else ())
    ends = [value for value, is_end in earlier if is_end]
    return ends[0].node if len(ends) == 1 and not ends[0].frame and not ends[0].path else NOTHING


def reads(reader: Reader, node: Node, known: Keys = ()) -> Keys:
    """Every field of the element that an expression depends on.

    A lookup that is one of the `known` keys is given whole, and not as the fields behind it.
    """
    return tuple(dict.fromkeys(_reads(reader, node, set(), known)))


def _reads(reader: Reader, node: Node, seen: set[Node], known: Keys) -> Iterator[Key]:
    if node in seen or not node:
        return
    seen.add(node)
    term = reader.term(node) if node.kind is not Kind.FUNCTION else None
    is_key = term and node.kind is Kind.INDEX and any(k.formula == term.key.formula for k in known)
    if term and (not term.key.formula or term.key.formula.startswith("#") or is_key):
        yield term.key
    elif node.kind is Kind.NAME:
        for binding in bindings(node):
            if binding.source.kind in (Kind.ASSIGN, Kind.EACH):
                yield from _reads(reader, binding.source.right, seen, known)
            if Part.REST in binding.path and binding.source in reader.roots:
                yield reader.roots[binding.source].key  # all that was not taken out by name
    else:
        _ = node.body
        for child in node.children:
            is_method = node.kind is Kind.CALL and child is node.target
            yield from _reads(reader, node.receiver if is_method else child, seen, known)


def pair_of(node: Node) -> tuple[Node, Node]:
    """The key and the value of `[k, v]`, `k to v` or `[k => v]`."""
    node = held(node)
    if node.kind is Kind.CALL and node.name in ("Ok", "Some"):
        return pair_of(node.argument(0))
    if (
        node.kind is Kind.DICT
        and len(node.items) == 1
        and node.items[0].left.kind is not Kind.CONST
    ):
        return node.items[0].left, node.items[0].right
    if node.kind is Kind.CALL and node.name in spellings("pair-makers") and len(node.items) == 2:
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
    is_getter = (
        callback.kind is Kind.MEMBER and callback.name.startswith("get") and not function.items
    )
    getter = (
        (Key((callback.name,), node=callback),)
        if is_getter and callback.target.name[:1].isupper()
        else None
    )
    return None if given else key_of(callback) or getter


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


def _copied(call: Node) -> Node:
    """The record whose fields `dict(row)` or `row.toJSON()` gives under the same names."""
    if call.kind is not Kind.CALL or call.keywords or len(call.items) > 1:
        return NOTHING
    if call.argument(0).kind is Kind.SPREAD and call.language == "python":
        return call.items[0].target
    return (
        (call.argument(0) or call.receiver)
        if canonical(call.name) in spellings("record-copiers")
        else NOTHING
    )


def _part(node: Node, name: str) -> Node:
    position = {"0": 0, "1": 1, "Key": 0, "Value": 1, "first": 0, "second": 1}.get(name)
    if position is not None and (side := pair_of(node)[position]):
        return side
    if node.kind not in (Kind.LIST, Kind.DICT, Kind.CALL):
        return NOTHING
    return _written_at(Value(node, None, (int(name) if name.isdigit() else name,)))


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
        elif part.name in spellings("element-adders"):  # `seen.add(key)` is true once for each
            reading = replace(reading, is_narrowed=True)
        elif not is_comparison:
            reading = replace(reading, tested=reading.tested + fields)
    return reading


def _is_null_test(test: Node) -> bool:
    return test.kind is Kind.BINARY and origin(test.right).node.kind is Kind.CONST
