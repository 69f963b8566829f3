"""From a map's key back along each path to the source of its elements."""

from dataclasses import dataclass, field, replace
from functools import partial

from algoscan.aggregator.checks.base import Assessment, Outcome, closed, unknown
from algoscan.aggregator.checks.oc3 import concatenations, witnesses
from algoscan.aggregator.checks.oc3.tables import judge_rows
from algoscan.aggregator.precedents import collapse_harmless, rekeying_a_map
from algoscan.aggregator.precedents.enum_or_literal_source import by_declaration, by_listing
from algoscan.aggregator.precedents.grouped_or_distinct import by_grouping
from algoscan.aggregator.precedents.s2_primary_key import by_own_id
from algoscan.aggregator.precedents.s20_unique_constraint import by_constraint
from algoscan.core.compact import Compact
from algoscan.core.model import Basis, Cause
from algoscan.evidence.domains.collections import Key, Lineage, Op, Operation, Source, lineages
from algoscan.evidence.domains.collections.keys import POSITION, function_of
from algoscan.evidence.domains.keys import steps
from algoscan.evidence.domains.keys.identity import plain
from algoscan.evidence.domains.keys.model import Index, Reading
from algoscan.evidence.domains.keys.parts import held
from algoscan.evidence.domains.keys.records import typed_rows
from algoscan.evidence.domains.keys.rows import Rows
from algoscan.evidence.flow import Answer, Domain, Value, Walk, lost
from algoscan.evidence.program.control import results
from algoscan.evidence.program.names import spellings
from algoscan.evidence.queries import Query, cursor_query, query_of
from algoscan.evidence.syntax import NOTHING, Kind, Node

_MAP_UPKEEP = (Op.STORE, Op.COPY, Op.SHUFFLE, Op.SORT, Op.APPEND, Op.ORDERED_INSERT)
# Where each of these puts the position and the element.
_NUMBERING = {
    "enumerate": ("0", "1"),
    "withIndex": ("index", "value"),
    "each_with_index": ("1", "0"),
}


class End(Compact, frozen=True):
    """Where one path was decided or lost, and what the map reads from the elements there."""

    found: Assessment
    reading: Reading
    rows: Rows | None = None
    is_ordered: bool = False


Ends = tuple[End, ...]


def ends_of(index: Index) -> Ends:
    paths, source = _Paths(index), index.source
    if source.kind is Kind.LOOP and (query := cursor_query(source)):
        return paths.rows(query, index.reading)
    found = lineages(source) if source.kind not in (Kind.NOTHING, Kind.LOOP) else ()
    # No code loops over a list that is always empty: something filled it unseen.
    if all(_starts_empty(each) for each in found):
        return paths.unread(source or index.node, index.reading)
    return paths.of(found, index.reading)


def worst(ends: Ends) -> Assessment:
    """A key repeats if it does on any path, and is unique only if it is on all."""
    verdicts, order = (
        [each.found for each in ends],
        (Outcome.BREACH, Outcome.UNKNOWN, Outcome.HARMLESS, Outcome.CLOSED),
    )
    found = min(verdicts, key=lambda v: (order.index(v.outcome), not v.static_fact, not v.group))
    queries = [each.rows.query.node for each in ends if each.rows]
    helpers = {q.function for q in queries if q.function.items} - {found.node.function}
    if found.outcome is Outcome.BREACH and len(queries) > 1 and helpers:
        message = f"{found.message} But the arguments of a helper may choose another query."
        return unknown(found.node, message, *found.facts, group=found.group)
    if found.outcome is Outcome.BREACH and any(each.precedent and each.group for each in verdicts):
        link = "the key is unique on another path, and this one may not be taken"
        return replace(found, unproven_link=link)
    return found


def settled(index: Index, reading: Reading, at: Node) -> Assessment | None:
    """What the reading shows by itself, wherever the elements come from."""
    if any(held(key.node).name in spellings("fresh-values") for key in reading.keys):
        fact = at.fact("each round makes a new one", Basis.CONVENTION)
        return closed(index.node, "§2", "The key is made anew for each element.", fact)
    if any(key.formula == POSITION for key in reading.keys):
        fact = at.fact("the key is the element's position")
        return closed(index.node, "enum-or-literal-source", "Positions do not repeat.", fact)
    return collapse_harmless.by_same_value(index, reading, at)


@dataclass(frozen=True)
class _Paths:
    index: Index
    walk: Walk[End] = field(default_factory=lambda: Walk(Domain()))

    def of(self, found: tuple[Lineage, ...], reading: Reading) -> Ends:
        ends: list[End] = []
        for each in found:
            place = (each, reading, self.index.outer_loops)
            answer = self.walk.visit(place, each.origin, partial(self._path, each, reading))
            ends += answer.found or self.unread(each.node, reading, Cause.BUDGET)
        return tuple(ends)

    def _path(self, lineage: Lineage, reading: Reading) -> Answer[End]:
        index, is_ordered, wider = self.index, False, None
        step: Reading | Ends = reading
        while isinstance(step, Reading) and lineage.operations and not _is_only_a_map(lineage):
            *earlier, operation = lineage.operations
            lineage = replace(lineage, operations=tuple(earlier))
            is_ordered |= operation.op is Op.SORT
            wider = wider or witnesses.of_wider_distinct(index, operation, step)
            step = self._undo(operation, lineage, step)
            if isinstance(step, Reading) and (found := settled(index, step, operation.node)):
                step = (End(found, step),)
        ends = self._start(lineage, step) if isinstance(step, Reading) else step
        # Each call on the way is a place where the rows may be narrowed unseen.
        count = len(lineage.calls)
        link = f"the rows pass through {count} calls, and a caller may rule out repeats"

        def amended(end: End) -> End:
            found = (
                wider
                if wider and end.found.outcome is Outcome.UNKNOWN and not end.rows
                else end.found
            )
            found = replace(found, unproven_link=link) if count > 1 else found
            return replace(end, found=found, is_ordered=end.is_ordered or is_ordered)

        return Answer.of(map(amended, ends))

    def _undo(self, operation: Operation, earlier: Lineage, reading: Reading) -> Reading | Ends:
        """The reading before an operation, or the ends that the operation brings."""
        index, op = self.index, operation.op
        found: Reading | Ends | None = None
        if op in (Op.DISTINCT, Op.GROUP):
            is_written = bool(earlier.node.items) and earlier.source in (Source.LITERAL, Source.MAP)
            verdict = None if is_written else witnesses.of_finer_distinct(index, operation, reading)
            verdict = verdict or by_grouping(index, operation, reading)
            found = (End(verdict, reading),) if verdict else None
        elif op is Op.CONCAT:
            found = self._concatenated(operation, earlier, reading)
        elif op is Op.FLATTEN:
            found = self._flattened(operation, earlier, reading)
        elif op is Op.APPEND and _starts_empty(earlier, operation.node):
            found = self._appended(operation, reading)
        found = found or steps.before(operation, reading)
        return found or self.unread(operation.node, reading)

    def _appended(self, append: Operation, reading: Reading) -> Ends | None:
        if append.loop.kind is Kind.LOOP and (query := cursor_query(append.loop)):
            before = steps.from_cursor(append, reading)
            return self.rows(query, before) if before else None
        before = steps.appended(append, reading) if append.others else None
        if before and (found := settled(self.index, before, append.node)):
            return (End(found, before),)
        return self.of(append.others, before) if before else None

    def _concatenated(self, concat: Operation, first: Lineage, reading: Reading) -> Ends:
        if first.source is Source.EMPTY and not first.operations and concat.others:
            return self._within(concat.loop, concat.others, reading)
        sides = self.of((first,), reading), self.of(concat.others, reading)
        found = concatenations.judge_joined(
            self.index,
            reading,
            first,
            concat,
            [end.found for side in sides for end in side],
            [[end.rows for end in side if end.rows] for side in sides],
        )
        return (End(found, reading),)

    def _flattened(self, flatten: Operation, owners: Lineage, reading: Reading) -> Ends | None:
        callback = flatten.node.argument(-1)
        function = function_of(callback)
        inner = tuple(each for result in results(function) for each in lineages(result))
        ends = self._within(function, inner, reading) if inner else None
        is_open = not ends or worst(ends).outcome is Outcome.UNKNOWN
        children = steps.children_of(owners, callback) if is_open else None
        return self.rows(children, reading) if children else ends

    def _within(self, loop: Node, found: tuple[Lineage, ...], reading: Reading) -> Ends:
        """Elements that each round of a loop adds to. Only a table can vouch for all rounds."""
        if not loop:
            return self.of(found, reading)
        index = replace(self.index, outer_loops=(loop, *self.index.outer_loops))
        ends = replace(self, index=index).of(found, reading)
        if worst(ends).precedent in ("", "§2", "§20"):
            return ends
        message = f"Whether two of the sources share a {reading.label} is not known."
        joined = unknown(index.node, message, loop.fact("the sources are put together here"))
        return (End(joined, reading),) if index.repeat == "throws" else self.unread(loop, reading)

    def rows(self, query: Query, reading: Reading) -> Ends:
        index = self.index
        if query.is_single and not index.outer_loops:  # what is looped over is some part of a row
            return self.unread(query.node, reading)
        rows = Rows.of(steps.over_rounds(index, query), reading, index.outer_loops)
        found = concatenations.judge_union(index, rows) or judge_rows(index, rows)
        return (End(found, reading, rows, query.order != ()),)

    def _start(self, lineage: Lineage, reading: Reading) -> Ends:
        index = self.index
        if lineage.source is Source.QUERY and (query := query_of(lineage.origin)):
            return self.rows(query, reading)
        found = (
            rekeying_a_map.of_a_map(index, lineage, reading)
            or witnesses.in_listing(index, lineage, reading)
            or by_listing(index, lineage, reading)
            or witnesses.in_source(index, lineage, reading)
        )
        if found:
            return (End(found, reading),)
        return self._unpacked(lineage.origin, reading) or self.unread(lineage, reading)

    def _unpacked(self, value: Value, reading: Reading) -> Ends | None:
        """`zip` and `enumerate` pair the elements of other collections."""
        call = value.node
        sides = [each for each in (call.receiver, *call.items) if each and each.name != "_"]
        parts = list(map(str, range(len(sides)))) if call.name.lower() == "zip" else []
        if call.name in _NUMBERING:
            position, *parts = _NUMBERING[call.name]
            if any(plain(key).path == (position,) for key in reading.keys):
                found = settled(self.index, Reading((Key(formula=POSITION),)), call)
                return (End(found, reading),) if found else None
            read = [key.path for key in (*reading.keys, *reading.values)]
            if read == [(*parts,), (position,)] and self.index.stored.kind is not Kind.LIST:
                fact = call.fact("the value is the element's position")
                message = "An element that repeats is found at one of its positions."
                return (End(closed(self.index.node, "collapse-harmless", message, fact), reading),)
        for part, side in zip(parts, sides, strict=False):
            if inner := reading.within(part):
                return self.of(lineages(value.at(side)), inner)
        return None

    def unread(self, at: Lineage | Node, reading: Reading, cause: Cause = Cause.NO_MODEL) -> Ends:
        """What the elements' type and the key itself say, where the way back ends."""
        index, node = self.index, at.node if isinstance(at, Lineage) else at
        rows = typed_rows(replace(index, source=node, reading=reading)) or typed_rows(index)
        found = (
            by_constraint(index.node, rows)
            or by_own_id(
                index, reading, is_model=bool(rows and rows.is_stored(rows.reading.keys[0]))
            )
            or rekeying_a_map.as_entries(
                index, reading if index.repeat == "throws" else index.reading
            )
            or collapse_harmless.by_fetching(index)
            or by_declaration(index, reading)
            or witnesses.in_the_code(index, node, reading)
        )
        message = f"Whether two elements share {index.reading.label} is not known."
        gap = at.gap if isinstance(at, Lineage) else lost(node, cause)
        facts = [] if gap else [node.fact("the elements come from here")]
        message += "" if gap else f" They come from `{node.brief}`, which may give any."
        group = rows.group if rows else ""
        found = found or unknown(index.node, message, *facts, group=group, gaps=filter(None, [gap]))
        return (End(found, reading),)


def _is_only_a_map(lineage: Lineage) -> bool:
    """Whether all that is left to undo is the filling of a map."""
    operations = lineage.operations
    return lineage.source is Source.MAP and (
        operations[-1].op is Op.STORE or all(each.op in _MAP_UPKEEP for each in operations)
    )


def _starts_empty(earlier: Lineage, append: Node = NOTHING) -> bool:
    others = (each for each in earlier.operations if each.node is not append)
    return earlier.source is Source.EMPTY and all(each.op is Op.COPY for each in others)
