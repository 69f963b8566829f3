"""From a map's key back along each path to the source of its elements."""

import re
from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, Outcome, breach, closed, unknown
from algoscan.aggregator.checks.keys.constraints import Rows, judge_rows
from algoscan.aggregator.checks.keys.identity import (
    covers,
    is_exact,
    is_identifier,
    plain,
    stores_nothing_new,
)
from algoscan.aggregator.checks.keys.index import Index, Reading
from algoscan.aggregator.checks.keys.intent import named_as_choice
from algoscan.aggregator.checks.keys.joining import judge_joined
from algoscan.aggregator.checks.keys.literals import first_repeat, written_keys
from algoscan.aggregator.checks.keys.parts import held, key_parts, narrowed, projected, through
from algoscan.core.model import Fact
from algoscan.evidence.calls import type_of
from algoscan.evidence.collections import Key, Lineage, Op, Operation, Source, lineages
from algoscan.evidence.collections.effects import effect_of
from algoscan.evidence.collections.keys import POSITION, function_of, reader_for
from algoscan.evidence.flow import conditions, results
from algoscan.evidence.names import canonical, type_arguments, type_name
from algoscan.evidence.queries import Query, cursor_query, query_of
from algoscan.evidence.scopes import Part, occurrences
from algoscan.evidence.queries.rows import table_of_row
from algoscan.evidence.schemas import Table, schema_for
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value

_ENTRY_KEYS = ("0", "key", "first")
_ENTRY_FIELDS = (("key", "value"), ("name", "value"), ("k", "v"))
_FETCHING = re.compile(r"(?i)^(load_?many|m_?get|get_?many)$")
_SPECIFIC_FIRST = (Outcome.BREACH, Outcome.UNKNOWN, Outcome.CLOSED)
_MAX_DEPTH = 6


def judge_source(index: Index) -> Assessment:
    if not index.source:
        return _unread(index, index.reading)
    if index.source.kind is Kind.LOOP:
        query = cursor_query(index.source)
        return judge_rows(index, index.reading, query) if query else _unread(index, index.reading)
    return _Walk(index).collection(Value(index.source), index.reading)


class _Walk:
    def __init__(self, index: Index) -> None:
        self.index, self.depth = index, 0

    def collection(self, source: Value, reading: Reading) -> Assessment:
        return self.paths(lineages(source), reading)

    def paths(self, found: tuple[Lineage, ...], reading: Reading) -> Assessment:
        """A key repeats if it does on any path, and is unique only if it is on all."""
        self.depth += 1
        verdicts = [_hedged(self.path(each, reading), each) for each in found] if self.depth <= _MAX_DEPTH else []
        self.depth -= 1
        worst = min(
            verdicts,
            key=lambda v: (_SPECIFIC_FIRST.index(v.outcome), not v.static_fact, not v.group),
            default=None,
        )
        is_mixed = any(each.outcome is Outcome.CLOSED and each.group for each in verdicts)
        if worst and worst.outcome is Outcome.BREACH and is_mixed:
            link = "the key is unique on another path, and this one may not be taken"
            return replace(worst, unproven_link=link)
        return worst or _unread(self.index, reading)

    def path(self, lineage: Lineage, reading: Reading) -> Assessment:
        index = self.index
        if lineage.source is Source.MAP and _changes_only_the_map(lineage):
            return self.start(lineage, reading)
        for position in reversed(range(len(lineage.operations))):
            operation = lineage.operations[position]
            earlier = replace(lineage, operations=lineage.operations[:position])
            if earlier.source is Source.MAP and operation.op is Op.STORE:
                return self.start(
                    replace(earlier, operations=(*earlier.operations, operation)), reading
                )
            step = self.undo(operation, earlier, reading)
            if isinstance(step, Assessment):
                return step
            reading = step
            if verdict := settled(index, reading, operation.node):
                return verdict
        return self.start(lineage, reading)

    def undo(
        self, operation: Operation, earlier: Lineage, reading: Reading
    ) -> Reading | Assessment:
        """The reading before an operation, or the verdict that the operation brings."""
        index, op = self.index, operation.op
        if op in (Op.COPY, Op.REVERSE, Op.SHUFFLE, Op.SLICE):
            return reading
        if op is Op.SORT:
            reason = named_as_choice(index) if index.repeat != "throws" else None
            message = "The elements are sorted, and one for each key is chosen on purpose."
            return closed(index.node, "collapse-harmless", message, reason) if reason else reading
        if op is Op.FILTER:
            return _filtered(operation, reading)
        if op in (Op.DISTINCT, Op.GROUP):
            return self.grouped(operation, reading)
        if op is Op.CONCAT and not (earlier.source is Source.EMPTY and not earlier.operations):
            verdict = judge_joined(index, reading, earlier, operation)
            return (
                verdict
                if verdict.outcome is not Outcome.UNKNOWN
                else _unread(index, reading, verdict)
            )
        if op is Op.CONCAT and not operation.loop:
            return self.paths(operation.others, reading)
        if op is Op.MAP and (before := _mapped(operation, reading)):
            return before
        if op is Op.APPEND and operation.others and _starts_empty(earlier, operation):
            if before := _appended(operation, reading):
                return settled(index, before, operation.node) or self.paths(
                    operation.others, before
                )
        return _unread(index, reading)

    def grouped(self, operation: Operation, reading: Reading) -> Reading | Assessment:
        by = projected(operation.argument, key_parts) if operation.argument else operation.keys
        own = [key for key in reading.keys if is_exact(key)]
        is_group_key = operation.op is Op.GROUP and any(_is_entry_key(key) for key in own)
        # A member of a group, or of a map's values, has the field that they were grouped by.
        members = tuple(replace(key, path=key.path[-1:]) for key in own) + reading.keys
        parts = {canonical(key.path[-1]) for key in own if len(key.path) > 1}
        is_whole_key = by and len(by) > 1 and len(parts) >= len(by)
        if is_group_key or is_whole_key or (by and covers(members + reading.fixed, by)):
            fact = operation.node.fact("one element is left for each value of the key")
            message = f"The elements are distinct by {reading.label}."
            return closed(self.index.node, "grouped-or-distinct", message, fact)
        return reading if operation.op is Op.DISTINCT and by else _unread(self.index, reading)

    def start(self, lineage: Lineage, reading: Reading) -> Assessment:
        index, source, node = self.index, lineage.source, lineage.node
        if source is Source.QUERY and (query := query_of(lineage.origin)):
            return judge_rows(index, reading, query)
        if unpacked := self.unpacked(lineage.origin, reading):
            return unpacked
        exact = [plain(key) for key in reading.keys if is_exact(key)]
        is_element = any(key.is_element for key in exact)
        is_keyed = is_element if lineage.view == "keys" else any(map(_is_entry_key, exact))
        if source in (Source.MAP, Source.UNKNOWN, Source.PARAMETER) and _is_map(lineage):
            if (is_keyed and lineage.view != "values") or (is_element and not lineage.view):
                fact = node.fact("the elements are a map's entries")
                return closed(index.node, "rekeying-a-map", "The key is already a map's key.", fact)
        if (written := written_keys(lineage, reading.keys)) and (repeat := first_repeat(written)):
            return _repeated_literal(index, reading, repeat)
        is_listed = source in (Source.EMPTY, Source.ENUM) or (written and len(written) > 0)
        is_single = source is Source.LITERAL and len(node.items) == 1
        if is_listed or is_single or (source in (Source.RANGE, Source.SET) and is_element):
            fact = node.fact("the elements are listed here")
            message = f"No two of the listed elements share {reading.label}."
            return closed(index.node, "enum-or-literal-source", message, fact)
        return _unread(index, reading, near=node)

    def unpacked(self, value: Value, reading: Reading) -> Assessment | None:
        """`zip` and `enumerate` pair the elements of other collections."""
        call = value.node
        if call.kind is not Kind.CALL or call.name.lower() not in ("zip", "enumerate", "withindex"):
            return None
        sides = [each for each in (call.receiver, *call.items) if each and each.name != "_"]
        if call.name.lower() != "zip":
            if any(key.path in (("0",), ("index",)) for key in reading.keys):
                return settled(self.index, Reading((Key(formula=POSITION),)), call)
            inner = reading.within("1") or reading.within("value")
            return inner and self.collection(value.at(sides[0]), inner)
        for position, side in enumerate(sides):
            if inner := reading.within(str(position)):
                is_own = all(key.path[:1] == (str(position),) for key in reading.values)
                inner = inner if is_own else replace(inner, values=(Key(formula="#other"),))
                return self.collection(value.at(side), inner)
        return None


def _hedged(verdict: Assessment, lineage: Lineage) -> Assessment:
    """Each call on the way is a place where the rows may be narrowed unseen."""
    if verdict.outcome is Outcome.BREACH and len(lineage.calls) > 1:
        link = f"the rows pass through {len(lineage.calls)} calls, and a caller may rule out repeats"
        return replace(verdict, unproven_link=link)
    return verdict


def settled(index: Index, reading: Reading, at: Node) -> Assessment | None:
    """What the reading shows by itself, wherever the elements come from."""
    if any(key.formula == POSITION for key in reading.keys):
        fact = at.fact("the key is the element's position")
        return closed(index.node, "enum-or-literal-source", "Positions do not repeat.", fact)
    if index.repeat != "throws" and stores_nothing_new(reading):
        message = f"Elements that share {reading.label} store the same value."
        return closed(
            index.node, "collapse-harmless", message, at.fact("the key settles the value")
        )
    return None


def _unread(
    index: Index, reading: Reading, verdict: Assessment | None = None, near: Node | None = None
) -> Assessment:
    """With no source to read, the elements' type or the key's name may still settle it."""
    table = _element_table(near or index.source)
    if table is None and near:
        table, reading = _element_table(index.source), index.reading
    if verdict is None and table:
        rows = Rows(Query(index.node, table.name, table), reading)
        if unique := rows.covering(table, rows.fixed()):
            fact = Fact(f"`{table.name}` is unique on `{unique}`", unique.location)
            message = f"Elements that share {reading.label} are the same row of `{table.name}`."
            return closed(
                index.node, "§2" if unique.primary else "§20", message, fact, group=rows.group
            )
    own = [key for key in (*reading.keys, *index.reading.keys) if is_identifier(key)]
    if verdict is None and own:
        fact = (own[0].node or index.node).fact("the key is the element's own id")
        return closed(index.node, "§2", "One collection is keyed by its elements' ids.", fact)
    if verdict is None and (reason := _paired_by_design(index)):
        return closed(index.node, *reason)
    group = Rows(Query(index.node, table.name, table), reading).group if table else ""
    message = (
        f"The source could not be read, so whether {index.reading.label} can repeat is not known."
    )
    return replace(verdict, group=group) if verdict else unknown(index.node, message, group=group)


def _paired_by_design(index: Index) -> tuple[str, str, Fact] | None:
    """A list of settings is a map in another form; and what was fetched by a key belongs to it."""
    keys, values = index.reading.keys, index.reading.values
    fields = [key.field.lower() for key in (*keys, *values) if is_exact(key)]
    if len(keys) == 1 and tuple(fields) in _ENTRY_FIELDS:
        fact = index.node.fact("each element is a name and its value")
        return "rekeying-a-map", "The elements are the entries of a map, kept as a list.", fact
    zipped = held(index.source)
    position = keys[0].path[0] if zipped.name == "zip" and keys[0].path else ""
    listed = zipped.argument(int(position)) if position.isdigit() and len(keys[0].path) == 1 else NOTHING
    for use in occurrences(listed) if listed else ():
        if use.parent.kind is Kind.CALL and use in use.parent.items and _FETCHING.search(use.parent.name):
            fact = use.parent.fact("the values are fetched by these keys")
            return "collapse-harmless", "A key that repeats is paired with the same value.", fact
    return None


def _element_table(node: Node) -> Table | None:
    """By the collection's declared type; failing that, by its name."""
    if not node:
        return None
    written = node.type if node.kind is Kind.PARAMETER else type_of(node)
    name = type_name(next(reversed(type_arguments(written)), "").lstrip("*"))
    table = schema_for(node).model(name) if name[:1].isupper() else None
    return table or (None if name else table_of_row(Value(node, None, (Part.ELEMENT,))))


def _repeated_literal(index: Index, reading: Reading, repeat: tuple[Node, Node]) -> Assessment:
    message = f"Two listed elements share {reading.label}, so {index.loss}."
    facts = (node.fact(f"`{node.brief}` has the key") for node in reversed(repeat))
    return breach(index.node, message, *facts, static_fact=index.repeat == "throws")


def _is_entry_key(key: Key) -> bool:
    return key.formula == "#key" or (len(key.path) == 1 and canonical(key.path[0]) in _ENTRY_KEYS)


def _is_map(lineage: Lineage) -> bool:
    node = lineage.node
    written = node.type if node.kind is Kind.PARAMETER else type_of(node)
    name = type_name(written).lower()
    return lineage.source is Source.MAP or name.endswith(("map", "dictionary", "dict", "mapping"))


def _changes_only_the_map(lineage: Lineage) -> bool:
    harmless = (Op.STORE, Op.COPY, Op.SHUFFLE, Op.SORT, Op.APPEND)
    return all(operation.op in harmless for operation in lineage.operations)


def _starts_empty(earlier: Lineage, append: Operation) -> bool:
    others = (op for op in earlier.operations if op.node is not append.node)
    return earlier.source is Source.EMPTY and all(op.op is Op.COPY for op in others)


def _filtered(operation: Operation, reading: Reading) -> Reading:
    node = operation.node
    comprehension = node.parent
    if comprehension.kind is Kind.COMPREHENSION and node in comprehension.items[1:]:
        return narrowed(reading, reader_for(comprehension.items[0]), node)
    callback = node.argument(-1)
    function = function_of(callback)
    tests = results(function)
    if len(tests) == 1 and len(function.body.items) == 1:
        is_kept = not any(
            word in node.name.lower() for word in ("reject", "not", "remove", "delete")
        )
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
    if len(given) == 1 and (function.items or "lambda" in function.modifiers):
        before = through(reading, reader_for(function), held(given[0]))
        is_conditional = given[0].enclosing(Kind.IF, Kind.FUNCTION) is not function
        return before and replace(before, is_narrowed=before.is_narrowed or is_conditional)
    return _projection(operation, reading)


def _projection(operation: Operation, reading: Reading) -> Reading | None:
    """`map(&:id)`, `pluck(:a, :b)` and the views of a map name fields with no function."""
    fields = [
        key
        for item in operation.node.items
        if item.string
        for key in projected(item, key_parts) or ()
    ]
    fields = (
        fields
        if len(fields) > 1 and operation.node.language == "ruby"
        else list(operation.keys or ())
    )

    def before(key: Key) -> Key:
        position = (
            int(key.path[0]) if len(fields) > 1 and key.path[:1] and key.path[0].isdigit() else None
        )
        if key.formula or (position is None and len(fields) > 1) or (position or 0) >= len(fields):
            return replace(key, formula=key.formula or "#other")
        field, rest = fields[position or 0], key.path[position is not None :]
        if field.formula in ("#entries", "#values"):
            return replace(key, path=("1", *rest) if field.formula == "#values" else rest)
        return replace(
            field, path=(*field.path, *rest), transforms=field.transforms + key.transforms
        )

    if not fields:
        return None
    parts = (reading.keys, reading.values, reading.fixed, reading.tested)
    keys, values, fixed, tested = (tuple(map(before, each)) for each in parts)
    return Reading(keys, values, fixed, tested, reading.is_narrowed)


def _appended(operation: Operation, reading: Reading) -> Reading | None:
    reader = reader_for(operation.loop)
    before = through(reading, reader, operation.argument)
    for test, outcome in conditions(operation.node):
        if before and operation.loop.contains(test):
            before = narrowed(before, reader, test, outcome)
            before = replace(
                before,
                is_narrowed=before.is_narrowed
                or test.kind is not Kind.BINARY
                or test.op in ("in", "not in"),
            )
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
        if reading := _mapped(effect.operation, index.reading):
            is_query = source.name == "pluck"
            return index if is_query else replace(index, source=effect.subject, reading=reading)
    is_pairs = source.name.lower() == "zip" or any(
        each.source in (Source.QUERY, Source.LITERAL) or each.last(Op.MAP, Op.APPEND, Op.CONCAT)
        for each in lineages(source)
        if each.source is not Source.MAP or each.view or each.last(Op.CONCAT)
    )
    is_written_here = index.source.kind is Kind.LIST and not any(
        item.kind is Kind.SPREAD for item in index.source.items
    )
    return index if is_pairs and not is_written_here else None
