"""Undoing one operation on a collection: what the key reads from the elements before it."""

from dataclasses import replace

from algoscan.evidence.domains.collections import (
    Key,
    Keys,
    Lineage,
    Op,
    Operation,
    Source,
    lineages,
)
from algoscan.evidence.domains.collections.effects import effect_of
from algoscan.evidence.domains.collections.keys import function_of, key_of, reader_for
from algoscan.evidence.domains.keys.identity import covers
from algoscan.evidence.domains.keys.model import OTHER, Index, Reading
from algoscan.evidence.domains.keys.parts import held, key_parts, narrowed, projected, through
from algoscan.evidence.domains.keys.stores import over_cursor
from algoscan.evidence.program.control import conditions, results
from algoscan.evidence.program.names import canonical, spellings, words
from algoscan.evidence.program.scopes import bindings
from algoscan.evidence.queries import Query, query_of
from algoscan.evidence.queries.draft import Draft
from algoscan.evidence.syntax import Kind, Node

_REJECTING = ("reject", "not", "remove", "delete")


def before(operation: Operation, reading: Reading) -> Reading | None:
    """The reading of the elements that an operation was given; None if that is not known."""
    op, by = operation.op, told_apart_by(operation)
    if op is Op.DISTINCT and by:
        return replace(
            reading, is_narrowed=reading.is_narrowed or not any(k.is_element for k in by)
        )
    if op in (Op.FILTER, Op.MAP):
        return _filtered(operation, reading) if op is Op.FILTER else _mapped(operation, reading)
    return reading if op in (Op.COPY, Op.REVERSE, Op.SHUFFLE, Op.SLICE, Op.SORT) else None


def told_apart_by(operation: Operation) -> Keys | None:
    """What a grouping or a distinct step reads."""
    if operation.op not in (Op.DISTINCT, Op.GROUP):
        return None
    is_chosen = operation.argument and "Comparer" not in operation.argument.target.text
    return projected(operation.argument, key_parts) if is_chosen else operation.keys


def _filtered(operation: Operation, reading: Reading) -> Reading:
    node = operation.node
    if node.parent.kind is Kind.COMPREHENSION and node in node.parent.items[1:]:
        return narrowed(reading, reader_for(node.parent.items[0]), node)
    callback = node.argument(-1)
    function = function_of(callback)
    tests = results(function)
    if len(tests) == 1 and len(function.body.items) == 1:
        is_kept = not any(word in node.name.lower() for word in _REJECTING)
        return narrowed(reading, reader_for(function), tests[0], is_kept)
    fields = projected(callback, key_parts) if callback and not function else None
    if fields or not callback:
        return replace(reading, tested=reading.tested + (fields or ()))
    return replace(reading, is_narrowed=True)


def _mapped(operation: Operation, reading: Reading) -> Reading | None:
    if operation.loop:
        return through(reading, reader_for(operation.loop), operation.argument)
    function = function_of(operation.argument)
    given = [result for result in results(function) if result.kind is not Kind.CONST]
    if given and (function.items or "lambda" in function.modifiers):
        return _through_any(reading, function, given)
    if operation.argument.kind is Kind.MEMBER and canonical(operation.argument.name) in spellings(
        "record-copiers"
    ):
        return reading
    fields = _named_fields(operation)
    if not fields:
        return None
    parts = (reading.keys, reading.values, reading.fixed, reading.tested)
    keys, values, fixed, tested = (tuple(_before(key, fields) for key in each) for each in parts)
    return Reading(keys, values, fixed, tested, reading.is_narrowed)


def _through_any(reading: Reading, function: Node, given: list[Node]) -> Reading | None:
    """A callback may make its result in several ways, if each has the same key."""
    ways = [through(reading, reader_for(function), held(each)) for each in given]
    read = [each for each in ways if each]
    if not read or len(read) < len(ways) or not all(covers(e.keys, read[0].keys) for e in read):
        return None
    values = tuple(dict.fromkeys(key for each in read for key in each.values))
    is_conditional = given[1:] or given[0].enclosing(Kind.IF, Kind.FUNCTION) is not function
    return replace(read[0], values=values, is_narrowed=bool(is_conditional) or read[0].is_narrowed)


def _named_fields(operation: Operation) -> Keys:
    """`map(&:id)`, `pluck(:a, :b)` and the views of a map name fields with no function."""
    names = [item for item in operation.node.items if item.string]
    if len(names) > 1 and operation.node.language == "ruby":
        return tuple(Key((name.value,), node=name) for name in names)
    return operation.keys or ()


def _before(key: Key, fields: Keys) -> Key:
    field, rest = fields[0], key.path
    if key.formula:
        return key
    if len(fields) > 1:
        if not rest or not rest[0].isdigit() or int(rest[0]) >= len(fields):
            return OTHER
        field, rest = fields[int(rest[0])], rest[1:]
    if field.formula in ("#entries", "#values"):
        return replace(key, path=("1", *rest) if field.formula == "#values" else rest)
    return replace(field, path=(*field.path, *rest), transforms=field.transforms + key.transforms)


def appended(operation: Operation, reading: Reading) -> Reading | None:
    """For a list that one loop fills. A test that is no comparison may be skipping repeats."""
    reader = reader_for(operation.loop)
    before = through(reading, reader, operation.argument)
    for test, outcome in conditions(operation.node):
        if before and operation.loop.contains(test):
            is_plain = test.kind is Kind.BINARY and test.op not in ("in", "not in")
            before = narrowed(before, reader, test, outcome)
            before = before if is_plain else replace(before, is_narrowed=True)
    return before


def unmapped(index: Index) -> Index | None:
    """A map made from pairs, read from the elements that the pairs are made from.

    None when nothing shows that the source is pairs, and not a map that is being copied.
    """
    source = held(index.source)
    effect = effect_of(source)
    while effect and effect.operation and effect.operation.op is Op.COPY:
        effect = effect_of(source := held(effect.subject))
    if effect and effect.operation and effect.operation.op is Op.MAP:
        reading = _mapped(effect.operation, index.reading)
        if reading and source.name != "pluck":  # a query's own `pluck` says what it selects
            return replace(index, source=effect.subject, reading=reading)
    given = index.source
    source = given if source.kind is Kind.LIST else source  # it may have been appended to
    if given.kind is Kind.LIST and all(item.kind is not Kind.SPREAD for item in given.items):
        return None
    if source.kind in (Kind.NAME, Kind.MEMBER) and not _may_be_pairs(source):
        return None
    is_pairs = source.name.lower() == "zip" or any(
        each.source in (Source.QUERY, Source.LITERAL) or each.last(Op.MAP, Op.APPEND, Op.CONCAT)
        for each in lineages(source)
        if each.source is not Source.MAP or each.view or each.last(Op.CONCAT)
    )
    return index if is_pairs else None


def from_cursor(operation: Operation, reading: Reading) -> Reading | None:
    """For records that a cursor's loop appends. Those filled by setters keep the columns' names."""
    rounds = over_cursor(operation.loop)
    if rounds is None:
        return None
    before = through(reading, rounds.reader, operation.argument)
    before = before if before and not any(key.formula for key in before.keys) else reading
    is_tested = any(operation.loop.body.contains(test) for test, _ in conditions(operation.node))
    return replace(before, is_narrowed=before.is_narrowed or is_tested)


def _may_be_pairs(variable: Node) -> bool:
    """What comes from elsewhere under a singular name, as in `dict(data)`, is a map to copy."""
    is_made_here = any(each.source.kind is Kind.ASSIGN for each in bindings(variable))
    last = "".join(words(variable.name)[-1:])
    return is_made_here or last.endswith("s") or last in ("list", "qs", "queryset", "result")


def over_rounds(index: Index, query: Query) -> Query:
    """A query that each round of an outer loop runs with its own argument pins nothing by it."""
    readers = [reader_for(loop) for loop in index.outer_loops]
    given = held(index.source)
    arguments = [*given.items, *given.keywords.values()] if given.kind is Kind.CALL else []
    if not any(
        r.term(name) for r in readers for each in arguments for name in each.find(Kind.NAME)
    ):
        return query
    # `Rows` sees to the pins whose values stand in this function.
    unseen = [
        pin
        for pin in query.pins
        if not pin.is_constant
        and (pin.node.function is not given.function or pin.node is query.node)
    ]
    is_certain = len(unseen) == len(arguments) == 1 and not query.restricted
    return replace(
        query,
        pins=tuple(pin for pin in query.pins if pin not in unseen),
        perhaps_pinned=query.perhaps_pinned + tuple(p.column for p in unseen if not is_certain),
    )


def children_of(owners: Lineage, callback: Node) -> Query | None:
    """`orders.flat_map(&:lines)` gives the rows of many owners."""
    fields = (key_of(callback) or ()) if callback else ()
    is_plain = owners.source is Source.QUERY and all(e.op is Op.COPY for e in owners.operations)
    query = query_of(owners.origin) if is_plain and len(fields) == 1 else None
    if query is None or not query.table or query.is_single or fields[0].formula:
        return None
    name, *rest = fields[0].path or ("",)
    relation = query.table.relation(name) if set(rest) <= {"stream", "all"} else None
    if relation is None:
        return None
    draft = Draft.related(callback, query.table, relation)
    # What pins the owners, such as a tenant, may pin their rows too.
    draft.pins, draft.perhaps_pinned = [], [pin.column for pin in query.pins]
    return draft.finish()
