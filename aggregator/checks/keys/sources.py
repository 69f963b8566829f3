"""From a map's key back along each path to the source of its elements."""

from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, Outcome, closed, unknown
from algoscan.aggregator.checks.keys import joining, steps
from algoscan.aggregator.checks.keys.builders import built_by
from algoscan.aggregator.checks.keys.constraints import judge_rows
from algoscan.aggregator.checks.keys.grouping import grouped, told_apart
from algoscan.aggregator.checks.keys.identity import (
    is_entry_key,
    is_exact,
    plain,
    stores_nothing_new,
)
from algoscan.aggregator.checks.keys.index import PAIR, Index, Lost, Reading
from algoscan.aggregator.checks.keys.intent import named_as_choice
from algoscan.aggregator.checks.keys.literals import judge_listed
from algoscan.aggregator.checks.keys.rows import Rows
from algoscan.aggregator.checks.keys.unread import judge_unread
from algoscan.core.model import Fact
from algoscan.evidence.calls import type_of
from algoscan.evidence.collections import Key, Lineage, Op, Operation, Source, lineages
from algoscan.evidence.collections.keys import POSITION, function_of, key_of
from algoscan.evidence.flow import results
from algoscan.evidence.names import type_name
from algoscan.evidence.queries import Query, cursor_query, query_of
from algoscan.evidence.queries.draft import Draft
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value

_WORST_FIRST = (Outcome.BREACH, Outcome.UNKNOWN, Outcome.CLOSED)
_MAP_UPKEEP = (Op.STORE, Op.COPY, Op.SHUFFLE, Op.SORT, Op.APPEND)
# Where each of these puts the position and the element.
_NUMBERING = {
    "enumerate": ("0", "1"),
    "withIndex": ("index", "value"),
    "each_with_index": ("1", "0"),
}
_MAX_DEPTH = 6


def settled(index: Index, reading: Reading, at: Node) -> Assessment | None:
    """What the reading shows by itself, wherever the elements come from."""
    if any(key.formula == POSITION for key in reading.keys):
        fact = at.fact("the key is the element's position")
        return closed(index.node, "enum-or-literal-source", "Positions do not repeat.", fact)
    if index.repeat != "throws" and stores_nothing_new(reading):
        message = f"Elements that share {reading.label} store the same value."
        fact = at.fact("the key settles the value")
        return closed(index.node, "collapse-harmless", message, fact)
    return None


class Walk:
    """One judging of a map."""

    def __init__(self, index: Index, depth: int = 0) -> None:
        self.index, self.depth = index, depth
        self.reached: list[Rows] = []  # the queries that its paths ended in
        self.lost: list[Lost] = []
        self.wider: Fact | None = None  # a step that told the elements apart by more than the key

    def judge(self) -> Assessment:
        index = self.index
        if index.source.kind is Kind.LOOP and (query := cursor_query(index.source)):
            return self._rows(query, index.reading)
        if index.source.kind in (Kind.NOTHING, Kind.LOOP):
            return judge_unread(index, index.reading)
        return self._paths(lineages(index.source), index.reading)

    def _paths(self, found: tuple[Lineage, ...], reading: Reading) -> Assessment:
        """A key repeats if it does on any path, and is unique only if it is on all."""
        # No code loops over a list that is always empty: something filled it unseen.
        is_unfilled = all(e.source is Source.EMPTY and not e.operations for e in found)
        if self.depth >= _MAX_DEPTH or not found or (is_unfilled and not self.depth):
            return judge_unread(self.index, reading)
        self.depth += 1
        verdicts = [_hedged(self._path(each, reading), each) for each in found]
        self.depth -= 1
        worst = min(
            verdicts, key=lambda v: (_WORST_FIRST.index(v.outcome), not v.static_fact, not v.group)
        )
        is_mixed = any(each.outcome is Outcome.CLOSED and each.group for each in verdicts)
        if worst.outcome is Outcome.BREACH and is_mixed:
            link = "the key is unique on another path, and this one may not be taken"
            return replace(worst, unproven_link=link)
        return worst

    def _path(self, lineage: Lineage, reading: Reading) -> Assessment:
        while lineage.operations and not _is_only_a_map(lineage):
            *earlier, operation = lineage.operations
            lineage = replace(lineage, operations=tuple(earlier))
            step = self._undo(operation, lineage, reading)
            if isinstance(step, Assessment):
                return step
            reading = step
            if verdict := settled(self.index, reading, operation.node):
                return verdict
        return self._start(lineage, reading)

    def _undo(
        self, operation: Operation, earlier: Lineage, reading: Reading
    ) -> Reading | Assessment:
        """The reading before an operation, or the verdict that the operation brings."""
        index, op = self.index, operation.op
        found: Reading | Assessment | None = None
        if op in (Op.COPY, Op.REVERSE, Op.SHUFFLE, Op.SLICE):
            found = reading
        elif op is Op.SORT:
            reason = named_as_choice(index) if index.repeat != "throws" else None
            message = "The elements are sorted, and one for each key is chosen on purpose."
            found = closed(index.node, "collapse-harmless", message, reason) if reason else reading
        elif op is Op.FILTER:
            found = steps.filtered(operation, reading)
        elif op is Op.MAP:
            found = steps.mapped(operation, reading)
        elif op in (Op.DISTINCT, Op.GROUP):
            found = grouped(index, operation, reading)
            self.wider = self.wider or told_apart(operation, reading)
        elif op is Op.CONCAT:
            found = self._concatenated(operation, earlier, reading)
        elif op is Op.FLATTEN:
            callback = operation.node.argument(-1)
            found = self._flattened(function_of(callback), reading)
            if found is None or found.outcome is Outcome.UNKNOWN:
                found = self._children(callback, earlier, reading) or found
        elif op is Op.APPEND and _starts_empty(earlier, operation):
            found = self._appended(operation, reading)
        return found or judge_unread(index, reading)

    def _appended(self, append: Operation, reading: Reading) -> Assessment | None:
        if append.loop.kind is Kind.LOOP and (query := cursor_query(append.loop)):
            before = steps.from_cursor(append, reading)
            return self._rows(query, before) if before else None
        before = steps.appended(append, reading) if append.others else None
        if before is None:
            return None
        return settled(self.index, before, append.node) or self._paths(append.others, before)

    def _concatenated(self, concat: Operation, first: Lineage, reading: Reading) -> Assessment:
        index = self.index
        if first.source is Source.EMPTY and not first.operations and concat.others:
            return self._within(concat.loop, concat.others, reading)
        joined = concat.node.fact("two sources are concatenated here")
        if found := joining.judge_written(index, reading, first, concat):
            return found
        walks = Walk(index, self.depth), Walk(index, self.depth)
        verdicts = walks[0]._paths((first,), reading), walks[1]._paths(concat.others, reading)
        found = next((each for each in verdicts if each.outcome is Outcome.BREACH), None)
        found = found or joining.across_tables(index, walks[0].reached, walks[1].reached, joined)
        message = f"Whether the two sources share a {reading.label} is not known."
        return (
            found
            or joining.judge_throwing(index, reading, first, concat)
            or unknown(index.node, message, joined)
        )

    def _flattened(self, function: Node, reading: Reading) -> Assessment | None:
        inner = tuple(each for result in results(function) for each in lineages(result))
        return self._within(function, inner, reading) if inner else None

    def _children(self, callback: Node, parents: Lineage, reading: Reading) -> Assessment | None:
        """`orders.flat_map(&:lines)` gives the rows of many owners."""
        fields = (key_of(callback) or ()) if callback else ()
        is_plain = parents.source is Source.QUERY and all(
            e.op is Op.COPY for e in parents.operations
        )
        owners = query_of(parents.origin) if is_plain and len(fields) == 1 else None
        if owners is None or not owners.table or owners.is_single or not is_exact(fields[0]):
            return None
        name, *rest = fields[0].path or ("",)
        relation = owners.table.relation(name) if set(rest) <= {"stream", "all"} else None
        if relation is None:
            return None
        draft = Draft.related(callback, owners.table, relation)
        # What pins the owners, such as a tenant, may pin their rows too.
        draft.pins, draft.perhaps_pinned = [], [pin.column for pin in owners.pins]
        return self._rows(draft.finish(), reading)

    def _within(self, loop: Node, found: tuple[Lineage, ...], reading: Reading) -> Assessment:
        """Elements that each round of a loop adds to. Only a table can vouch for all rounds."""
        if not loop:
            return self._paths(found, reading)
        index = replace(self.index, outer_loops=(loop, *self.index.outer_loops))
        verdict = Walk(index, self.depth)._paths(found, reading)
        is_of_one_round = verdict.precedent not in ("", "§2", "§20")
        return judge_unread(self.index, reading) if is_of_one_round else verdict

    def _rows(self, query: Query, reading: Reading) -> Assessment:
        rows = Rows.of(steps.over_rounds(self.index, query), reading, self.index.outer_loops)
        self.reached.append(rows)
        return joining.judge_union(self.index, rows) or judge_rows(self.index, rows)

    def _start(self, lineage: Lineage, reading: Reading) -> Assessment:
        if lineage.source is Source.QUERY and (query := query_of(lineage.origin)):
            if query.table or query.pins or query.doubts or query.group_by is not None:
                return self._rows(query, reading)
            self.lost.append(
                Lost(lineage, reading)
            )  # every row of a table whose schema is elsewhere
            return Walk(self.index, self.depth)._rows(query, reading)
        found = (
            self._unpacked(lineage.origin, reading)
            or _rekeyed(self.index, lineage, reading)
            or judge_listed(self.index, lineage, reading)
            or self._inverted(lineage, reading)
        )
        self.lost += [] if found else [Lost(lineage, reading)]
        return found or judge_unread(self.index, reading, lineage.node)

    def _inverted(self, lineage: Lineage, reading: Reading) -> Assessment | None:
        """A map's values as keys repeat when what they were read from does."""
        if [key.path for key in reading.keys] != [("1",)] or lineage.view in ("keys", "values"):
            return None
        is_changed = any(each.in_place for each in lineage.operations)
        made = None if is_changed or lineage.origin.path else built_by(lineage.node)
        made = made and (steps.unmapped(made) if made.reading is PAIR else made)
        if made is None or len(made.reading.values) != 1 or made.reading.is_narrowed:
            return None
        before = replace(made.reading, keys=made.reading.values, values=made.reading.keys)
        found = self._paths(lineages(made.source), before)
        # The value may be computed from the field, so that a unique field proves nothing.
        is_field = before.keys[0].node.parent.kind in (Kind.PAIR, Kind.LIST, Kind.NOTHING)
        return found if is_field or found.precedent in ("", "enum-or-literal-source") else None

    def _unpacked(self, value: Value, reading: Reading) -> Assessment | None:
        """`zip` and `enumerate` pair the elements of other collections."""
        call = value.node
        sides = [each for each in (call.receiver, *call.items) if each and each.name != "_"]
        parts = (
            [str(position) for position in range(len(sides))] if call.name.lower() == "zip" else []
        )
        if call.name in _NUMBERING:
            position, element = _NUMBERING[call.name]
            if any(key.path == (position,) for key in reading.keys):
                return settled(self.index, Reading((Key(formula=POSITION),)), call)
            parts = [element]
        for part, side in zip(parts, sides, strict=False):
            if inner := reading.within(part):
                return self._paths(lineages(value.at(side)), inner)
        return None


def _hedged(verdict: Assessment, lineage: Lineage) -> Assessment:
    """Each call on the way is a place where the rows may be narrowed unseen."""
    count = len(lineage.calls)
    if verdict.outcome is Outcome.BREACH and count > 1:
        link = f"the rows pass through {count} calls, and a caller may rule out repeats"
        return replace(verdict, unproven_link=link)
    return verdict


def _rekeyed(index: Index, lineage: Lineage, reading: Reading) -> Assessment | None:
    node, view = lineage.node, lineage.view
    name = type_name(node.type if node.kind is Kind.PARAMETER else type_of(node)).lower()
    is_map = lineage.source is Source.MAP or name.endswith(("map", "dictionary", "dict", "mapping"))
    exact = [plain(key) for key in reading.keys if is_exact(key)]
    is_element = view in ("", "keys") and any(key.is_element for key in exact)
    is_entry = view in ("", "entries") and any(map(is_entry_key, exact))
    if not is_map or not (is_element or is_entry):
        return None
    fact = node.fact("the elements are a map's entries")
    return closed(index.node, "rekeying-a-map", "The key is already a map's key.", fact)


def _is_only_a_map(lineage: Lineage) -> bool:
    """Whether all that is left to undo is the filling of a map."""
    operations = lineage.operations
    return lineage.source is Source.MAP and (
        operations[-1].op is Op.STORE or all(each.op in _MAP_UPKEEP for each in operations)
    )


def _starts_empty(earlier: Lineage, append: Operation) -> bool:
    others = (each for each in earlier.operations if each.node is not append.node)
    return earlier.source is Source.EMPTY and all(each.op is Op.COPY for each in others)
