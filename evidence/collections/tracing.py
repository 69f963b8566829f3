"""From a collection back to its sources."""

from dataclasses import replace
from itertools import compress

from algoscan.evidence.arithmetic import number
from algoscan.evidence.callers import argument_for, callers
from algoscan.evidence.calls import is_called, type_of
from algoscan.evidence.collections.applying import Effects, keys_read
from algoscan.evidence.collections.changes import is_guard, mentions_of, mutation_of
from algoscan.evidence.collections.effects import VIEWS, Effect, effect_of
from algoscan.evidence.collections.fields import is_filled_variously
from algoscan.evidence.collections.holders import contents, field_behind, yielded
from algoscan.evidence.collections.keys import BY_ANOTHER, reader_for
from algoscan.evidence.collections.loops import iterated, loops_around
from algoscan.evidence.collections.model import Key, Lineage, Op, Operation, Source
from algoscan.evidence.collections.requested import requested_order
from algoscan.evidence.collections.sorts import sort_of, stability
from algoscan.evidence.collections.sources import (
    contained,
    container_made,
    container_named,
    declared_container,
    input_channel,
    is_comparer,
    source_at,
)
from algoscan.evidence.collections.tables import ranged
from algoscan.evidence.collections.variables import Variables
from algoscan.evidence.flow import conditions
from algoscan.evidence.library import row_for
from algoscan.evidence.names import field_read, length_of, spelling
from algoscan.evidence.queries import query_of
from algoscan.evidence.repository import remembered
from algoscan.evidence.scopes import Part, Path
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import MAX_CALL_DEPTH, Value, as_value, origin, step

MAX_VISITS = 400  # values and mutations followed for one question
MAX_PATHS = 32  # the rest stand as one path of unknown source
_MAX_NESTING = 48
_WRITTEN_OUT = (Source.LITERAL, Source.RANGE, Source.ENUM, Source.INPUT)


def lineages(value: Node | Value) -> tuple[Lineage, ...]:
    """One lineage for each path that leads to this collection; never none."""
    value = as_value(value)
    return (_traced(value) if value else ()) or (Lineage(Source.UNKNOWN, value),)


@remembered(())
def _traced(value: Value) -> tuple[Lineage, ...]:
    return tuple(_Tracer().trace(value))


class _Tracer:
    def __init__(self) -> None:
        self.visits = self.climbed = 0
        self.effects = Effects(self.trace)
        self.variables = Variables(self.trace, self.effects.mutated, self._member)

    def trace(self, value: Value) -> list[Lineage]:
        self.visits += 1
        lost = Lineage(Source.UNKNOWN, value)
        if self.visits > MAX_VISITS or len(self.variables.active) > _MAX_NESTING:
            return [lost]
        found = self.variables.visit(value, lambda: self._follow(value))
        if _may_be_query(value, found) and query_of(value):
            return [Lineage(Source.QUERY, value)]
        if found == [lost] and (sort := requested_order(value)):
            return [lost.then(sort)]
        return found if len(found) <= MAX_PATHS else [*found[: MAX_PATHS - 1], lost]

    def _follow(self, value: Value) -> list[Lineage]:
        node = value.node
        if held := contents(value):
            return [found for each in held for found in self.trace(each)]
        if node.kind is Kind.PARAMETER:
            return self._parameter(value)
        if value.path == (Part.ELEMENT, 1) and node.name == "groupby" and node.items:
            run = Operation(Op.FILTER, node)  # one group keeps the order of the whole
            return [each.then(run) for each in self.trace(value.at(node.items[0]))]
        if node.name == "zip" and node.argument(0).kind is Kind.SPREAD and _is_position(value.path):
            column = Operation(Op.MAP, node, (Key((str(value.path[0]),)),))
            return [each.then(column) for each in self.trace(value.at(node.items[0]))]
        if value.path:
            return self._stepped(value)
        if node.kind in (Kind.NAME, Kind.MEMBER):
            return self._variable(value)
        if node.kind is Kind.SELF and node.language == "go":
            return self._receiver(value)
        if is_guard(node):
            return self.trace(value.at(node.receiver))
        if node.kind in (Kind.CAST, Kind.SPREAD):
            return self.trace(value.at(node.target))
        if node.kind is Kind.UNARY and node.op == "-":  # a whole array, negated
            negation = Operation(Op.MAP, node, (Key(descending=True),))
            return [each.then(negation) for each in self.trace(value.at(node.target))]
        if node.kind is Kind.BINARY and node.op in "|&-^" and node.language == "python":
            return self._of_sets(value)
        if node.kind is Kind.COMPREHENSION:
            return self._comprehension(value)
        if node.kind is Kind.LIST:
            return self._literal(value)
        if node.kind is Kind.CALL and (made := self._constructed(value)):
            return made
        if node.kind is not Kind.ASSIGN and (effect := effect_of(node)):
            return self.effects.applied(value, effect)
        found = self._permuted(value) or self._generated(value) or self._member(value)
        return (
            [*self.effects.bucket(value), *found]
            if found == [Lineage(Source.UNKNOWN, value)]
            else found
        )

    def _generated(self, call: Value) -> list[Lineage]:
        given, is_whole = (
            yielded(call) if call.node.kind is Kind.CALL else (call.at(NOTHING), False)
        )
        loops = loops_around(given.node)
        if is_whole and not loops:
            return self.trace(given)
        if is_whole or len(loops) != 1 or not iterated(loops[0]):
            return []
        keys = keys_read(reader_for(loops[0]), given.node)
        steps = [Operation(Op.FILTER, t) for t, _ in conditions(given.node) if loops[0].contains(t)]
        steps.append(Operation(Op.MAP, given.node.parent, keys, argument=given.node, loop=loops[0]))
        return [each.then(*steps) for each in self.trace(given.at(iterated(loops[0])))]

    def _of_sets(self, value: Value) -> list[Lineage]:
        """Python's operators on sets, and on the keys of maps, give a set."""
        node, hashed = value.node, Operation(Op.DISTINCT, value.node, (Key(),), stable=False)
        first = self.trace(value.at(node.left))
        is_set = all(
            e.view == "keys" or any(not op.stable for op in e.operations[-1:]) for e in first
        )
        return [Lineage(Source.SET, value, (hashed,))] if first and is_set else [source_at(value)]

    def _permuted(self, value: Value) -> list[Lineage]:
        """`xs[order]`, where an `argsort` gave the order."""
        node = value.node
        if node.kind is not Kind.INDEX or node.language != "python":
            return []
        sort = sort_of(origin(node.right).node)
        if sort is None or sort.row["gives"] != "positions" or sort.row["selects"]:
            return []
        is_own = spelling(sort.subject) == spelling(node.target)
        is_parallel = sort.subject.kind is Kind.NAME and not _are_kin(sort.subject, node.target)
        formula = (BY_ANOTHER if is_parallel else "#") + sort.subject.brief
        keys = sort.keys if is_own else (Key(formula=formula),)
        operation = Operation(Op.SORT, sort.call, keys, bool(stability(sort).is_stable))
        return [each.then(operation) for each in self.trace(value.at(node.target))]

    def _stepped(self, value: Value) -> list[Lineage]:
        if not (earlier := step(value)):
            is_go_call = value.node.kind is Kind.CALL and value.node.language == "go"
            return (self.variables.named_result(value) if is_go_call else []) or [source_at(value)]
        return [found for each in earlier for found in self.trace(each)]

    def _variable(self, value: Value) -> list[Lineage]:
        node = value.node
        if node.kind is Kind.MEMBER and (effect := effect_of_property(node)):
            return self.effects.applied(value, effect)
        found = self.variables.read(value)
        if not found and not self.variables.is_within(node):
            found = self._stepped(value)
        declared = declared_container(node)
        if declared is None:
            return found
        row, written = declared
        return [contained(each, row, _declaration(each, node), written) for each in found]

    def _member(self, value: Value) -> list[Lineage]:
        """`a.b` or `a.b()`, before this function does anything to it."""
        node = value.node
        found = self._column(value) or self._stepped(value)
        if [each.origin for each in found] != [value] or found[0].source is not Source.UNKNOWN:
            return found
        if _is_left_empty(value):
            return [Lineage(Source.EMPTY, origin(value.at(node.target)))]
        field = field_behind(node) if node.kind in (Kind.MEMBER, Kind.CALL) else None
        inner = self._of_class(value, field) if field else []
        # Other code may set the field, so that its class shows only some of the paths.
        return (self._decoded(value) if node.kind is Kind.MEMBER else []) or [*inner, *found]

    def _of_class(self, read: Value, field: Node) -> list[Lineage]:
        """What a class leaves in a field. What other objects were made with does not count."""
        found = self.trace(Value(field))
        sorts = [each.last(Op.SORT) for each in found]
        is_own = [sort is not None and sort.node.owner == field.owner for sort in sorts]
        if all(is_own) or not is_filled_variously(field):
            return found
        holder = read.node.receiver or read.node.target
        given = self.trace(Value(holder, read.frame, (field.name,)))
        return [*compress(found, is_own)] or [each for each in given if not each.origin.path]

    def _decoded(self, value: Value) -> list[Lineage]:
        holder = value.node.target
        held = self.trace(value.at(holder)) if holder.kind in (Kind.NAME, Kind.MEMBER) else []
        return [each for each in held if each.source is Source.INPUT]

    def _column(self, value: Value) -> list[Lineage]:
        """A data frame's column keeps the frame's order."""
        holder, name = field_read(value.node)
        if value.node.language != "python" or not holder or "pandas" not in holder.file.text:
            return []
        frames = self.trace(value.at(holder)) if value.node.kind is not Kind.CALL else []
        sorts = (op.node.name for each in frames for op in each.operations if op.op is Op.SORT)
        if not any(name.startswith(("sort_values", "read_sql")) for name in sorts):
            return []
        return [each.then(Operation(Op.MAP, value.node, (Key((name,)),))) for each in frames]

    def _parameter(self, value: Value) -> list[Lineage]:
        parameter = value.node
        if step(value):
            return self._stepped(value)
        calls = (
            []
            if self.climbed >= MAX_CALL_DEPTH or input_channel(value)
            else callers(parameter.parent)
        )
        found: list[Lineage] = []
        self.climbed += 1
        for call in calls:
            argument = argument_for(call, parameter) or parameter.right
            passing = Operation(Op.COPY, call, argument=parameter, crossing="call")
            passed = (
                self.trace(Value(ranged(argument), None, value.path))
                if argument
                else [source_at(value)]
            )
            found += [replace(each.then(passing), calls=(call, *each.calls)) for each in passed]
        self.climbed -= 1
        return found if calls else [source_at(value)]

    def _receiver(self, value: Value) -> list[Lineage]:
        """The slice that a Go method is called on, and what the method has done to it so far."""
        method = value.node.function
        is_changed = any(
            m.start < value.node.start and mutation_of(m) for m in mentions_of(value.node)
        )
        if value.frame and value.frame.function is method and not is_changed:
            return self.trace(value.frame.call.at(value.frame.call.node.receiver))
        calls = [] if is_changed or self.climbed >= MAX_CALL_DEPTH else callers(method)
        self.climbed += 1
        found = [
            replace(each.then(Operation(Op.COPY, call, crossing="call")), calls=(call, *each.calls))
            for call in calls
            for each in self.trace(Value(call.receiver))
        ]
        self.climbed -= 1
        return found or [source_at(value)]

    def _literal(self, value: Value) -> list[Lineage]:
        node = value.node
        spread = [item.target for item in node.items if item.kind is Kind.SPREAD]
        if not spread:
            found = [source_at(value)]
        else:
            single = next((item for item in node.items if item.kind is not Kind.SPREAD), NOTHING)
            op = Op.CONCAT if spread[1:] else Op.APPEND if single else Op.COPY
            effect = Effect(
                spread[0], Operation(op, node, argument=single), added=tuple(spread[1:])
            )
            found = self.effects.applied(value, effect)
        row = container_named(node, "set" if node.op == "set" else node.type)
        return [contained(each, row, node) for each in found] if row else found

    def _comprehension(self, value: Value) -> list[Lineage]:
        node = value.node
        loops = [item for item in node.items if item.kind is Kind.EACH]
        if not loops:
            return [source_at(value)]
        found = self.trace(value.at(loops[0].right))
        if node.op == "dict":
            store = Operation(
                Op.STORE, node, argument=node.body, others=tuple(found), loop=loops[0]
            )
            return [Lineage(Source.MAP, value, (store,))]
        steps = [Operation(Op.FILTER, item) for item in node.items if item.kind is not Kind.EACH]
        if loops[1:]:
            steps.append(Operation(Op.FLATTEN, node))
        else:
            keys = keys_read(reader_for(loops[0]), node.body)
            steps.append(Operation(Op.MAP, node, keys, argument=node.body, loop=loops[0]))
        if node.op == "set":
            steps.append(Operation(Op.DISTINCT, node, (Key(),), stable=False))
        return [each.then(*steps) for each in found]

    def _constructed(self, value: Value) -> list[Lineage]:
        call = value.node
        row = container_made(call)
        if row is None:
            return []
        first = ranged(call.argument(0))
        is_size = length_of(first) or number(first) is not None or type_of(first) == "int"
        is_size = is_size or call.name == "with_capacity"
        is_filled = first and not is_size and not (row["order"] and is_comparer(first))
        if row["holds"] == "map":
            found = [Lineage(Source.UNKNOWN if is_filled else Source.MAP, value)]
        elif is_filled:
            found = [each.then(Operation(Op.COPY, call)) for each in self.trace(value.at(first))]
        elif first and call.language in ("cpp", "ruby", "javascript"):  # so many defaults
            found = [Lineage(Source.UNKNOWN, value)]
        else:
            found = [Lineage(Source.SET if row["holds"] == "set" else Source.EMPTY, value)]
        return [contained(each, row, call) for each in found]


def effect_of_property(member: Node) -> Effect | None:
    """`map.Values` and `frame.values` are read like calls."""
    row = row_for(member, "collection-operations")
    if row is None or not row["property"] or member.target.kind is Kind.SELF:
        return None
    operation = None if row["op"] in VIEWS else Operation(Op.COPY, member)
    return Effect(member.target, operation, word=row["op"])


def _is_position(path: Path) -> bool:
    return len(path) == 1 and isinstance(path[0], int)


def _are_kin(one: Node, other: Node) -> bool:
    """Whether either array may be computed from the other."""
    return one.name in origin(other).node.text or other.name in origin(one).node.text


def _is_left_empty(field: Value) -> bool:
    """A field of a Go struct whose literal, in this function, does not name it."""
    node = field.node
    made = origin(field.at(node.target)).node if node.language == "go" else NOTHING
    is_literal = "new" in made.modifiers and not made.items and made.function is node.function
    if not is_literal or node.kind is not Kind.MEMBER:
        return False
    earlier = (m for m in mentions_of(node.target) if m.start < node.start)
    return not any(m in m.parent.items or is_called(m.parent) for m in earlier)  # which may fill it


def _declaration(lineage: Lineage, variable: Node) -> Node:
    """The construction that gave a container its order, else the variable."""
    made = (op.node for op in lineage.operations if op.node.kind is Kind.CALL)
    return next((node for node in made if container_made(node)), variable)


def _may_be_query(value: Value, found: list[Lineage]) -> bool:
    """A query's reader does not see what was done to the rows in place."""
    if not found or all(each.source in _WRITTEN_OUT for each in found):
        return False
    is_variable = value.node.kind in (Kind.NAME, Kind.PARAMETER)
    if is_variable and not any(each.source in (Source.UNKNOWN, Source.EMPTY) for each in found):
        return False
    operations = [op for each in found for op in each.operations]
    return not any(
        op.crossing or (op.in_place and op.loop.kind is not Kind.LOOP) for op in operations
    ) and (not is_variable or not any(op.op is Op.SORT for op in operations))
