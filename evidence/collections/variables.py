"""The states that a variable or field can be in at a point."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial

from algoscan.evidence.calls import CONSTRUCTORS, callees
from algoscan.evidence.collections.changes import Change, changes_of, is_module_state, own_calls
from algoscan.evidence.collections.effects import effect_of
from algoscan.evidence.collections.fields import constructed_with, from_outside
from algoscan.evidence.collections.model import Lineage, Op, Operation, Source
from algoscan.evidence.flow import lasting, reaching, results
from algoscan.evidence.scopes import binding_at, scope_of
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import MAX_CALL_DEPTH, Frame, Value, entered

MAX_CHANGES = 60  # a variable that changes in more places is not followed
MAX_STEPS = 300  # changes followed for one question
Trace = Callable[[Value], list[Lineage]]


@dataclass
class Variables:
    trace: Trace  # a value
    mutate: Trace  # the state that a mutation leaves
    member: Trace  # `a.b`, before its function does anything to it
    active: dict[object, str] = field(default_factory=dict)
    _known: dict[object, list[Lineage]] = field(default_factory=dict)
    _cycles: int = 0
    _steps: int = 0
    _is_resting: bool = False

    def visit(
        self, place: object, follow: Callable[[], list[Lineage]], variable: str = ""
    ) -> list[Lineage]:
        """A path that comes round to a place again adds nothing."""
        if place in self.active:
            self._cycles += 1
            return []
        if place in self._known:
            return self._known[place]
        self.active[place], cycles = variable, self._cycles
        found = list(dict.fromkeys(follow()))
        del self.active[place]
        if cycles == self._cycles and not self._is_resting:
            self._known[place] = found
        return found

    def is_within(self, variable: Node) -> bool:
        """Whether one of this variable's own changes is being followed."""
        return variable.name in self.active.values()

    def read(self, value: Value) -> list[Lineage]:
        """Empty when nothing in the file gives the variable its contents."""
        variable, changes = value.node, changes_of(value.node)
        if len(changes) > MAX_CHANGES:
            return [Lineage(Source.UNKNOWN, value)]
        own = binding_at(variable)
        if own and not own.is_update:  # a definition that another file refers to
            return self._resting(variable, changes, NOTHING)
        return self._at(variable, variable, changes, value.frame)

    def named_result(self, call: Value) -> list[Lineage]:
        """What a Go function leaves in its first named result, when it returns no expression."""
        functions = callees(call.node) if call.path in ((), (0,)) else ()
        if len(functions) != 1 or results(functions[0]):
            return []
        name = functions[0].type.lstrip("(").partition(" ")[0]
        variable = next((n for n in functions[0].body.find(Kind.NAME) if n.name == name), NOTHING)
        frame = entered(functions[0], call)
        if not variable or frame.depth > MAX_CALL_DEPTH:
            return []
        return self._on_exit(variable, functions[0], changes_of(variable), frame)[0]

    def _at(
        self, variable: Node, point: Node, changes: tuple[Change, ...], frame: Frame | None
    ) -> list[Lineage]:
        home = point.function
        local = {change.node: change for change in changes if change.node.function is home}
        found, is_open = reaching(local, point)
        states = self._after(variable, (local[node] for node in found), changes, frame)
        return states + (self._on_entry(variable, home, changes, frame) if is_open else [])

    def _on_exit(
        self, variable: Node, function: Node, changes: tuple[Change, ...], frame: Frame | None
    ) -> tuple[list[Lineage], bool]:
        local = {change.node: change for change in changes if change.node.function is function}
        found, is_open = lasting(local, function.body or variable.file.root)
        if not function and not found:  # the initialisers of fields
            found = list(local)
        taken = [local[p] for p in function.items if p in local] if is_open else []
        states = self._after(variable, [*(local[node] for node in found), *taken], changes, frame)
        return states, is_open and not taken

    def _after(
        self,
        variable: Node,
        latest: Iterable[Change],
        changes: tuple[Change, ...],
        frame: Frame | None,
    ) -> list[Lineage]:
        return [
            lineage
            for change in latest
            for lineage in self.visit(
                (change, frame),
                partial(self._made, variable, change, changes, frame),
                "" if change.binding else variable.name,
            )
        ]

    def _made(
        self, variable: Node, change: Change, changes: tuple[Change, ...], frame: Frame | None
    ) -> list[Lineage]:
        self._steps += 1
        if self._steps > MAX_STEPS:
            return [Lineage(Source.UNKNOWN, Value(variable, frame))]
        if binding := change.binding:
            source = binding.source
            if source.kind is Kind.PARAMETER:
                return self.trace(Value(source, frame, binding.path))
            if source.right:
                return self.trace(Value(source.right, frame, binding.path))
            is_zero = variable.language in ("go", "cpp")
            return [Lineage(Source.EMPTY, Value(change.mention, frame))] if is_zero else []
        if not change.helper and effect_of(change.node):
            return self.mutate(Value(change.node, frame))
        if not change.helper:
            unread = Operation(Op.UNKNOWN, change.node, in_place=True)
            return [each.then(unread) for each in self.trace(Value(change.mention, frame))]
        inner = entered(change.helper, Value(change.node, frame))
        if change.parameter:
            theirs = changes_of(change.parameter)
            return self._on_exit(change.parameter, change.helper, theirs, inner)[0]
        states, is_open = self._on_exit(variable, change.helper, changes, inner)
        return states + (self._at(variable, change.node, changes, frame) if is_open else [])

    def _on_entry(
        self, variable: Node, home: Node, changes: tuple[Change, ...], frame: Frame | None
    ) -> list[Lineage]:
        scope = scope_of(variable) if variable.kind is Kind.NAME else NOTHING
        if scope and (scope is home or (home and scope.function is home)):
            return []
        if variable.kind is Kind.MEMBER and variable.target.kind is not Kind.SELF:
            found = self.member(Value(variable, frame))
            if not is_module_state(variable) or not home:
                return found
            homes = [f for f in dict.fromkeys(change.node.function for change in changes) if f]
            return _between_calls(variable, found + self._left_by(variable, homes, changes))
        calls = own_calls(home)
        if frame and frame.function is home and frame.call.node in calls:
            return self._at(variable, frame.call.node, changes, frame.call.frame)
        if calls and _is_private(home):
            return [
                each
                for call in calls
                for each in self.visit(
                    (variable.name, call), partial(self._at, variable, call, changes, None)
                )
            ]
        return self._resting(variable, changes, home) if home else []

    def _resting(self, variable: Node, changes: tuple[Change, ...], reader: Node) -> list[Lineage]:
        """The states between calls: as constructed, or as some method left it."""
        homes = [f for f in dict.fromkeys(change.node.function for change in changes) if f]
        makers = [f for f in homes if _is_constructor(f) and f is not reader]
        methods = [
            f for f in homes if not _is_constructor(f) and not (_is_private(f) and own_calls(f))
        ]
        states: list[Lineage] = []
        is_unset = not makers
        for maker in makers:
            found, is_open = self._on_exit(variable, maker, changes, None)
            states, is_unset = states + found, is_unset or is_open
        if is_unset:
            initial = self._on_exit(variable, NOTHING, changes, None)[0]
            given = [each for value in constructed_with(variable) for each in self.trace(value)]
            states += given or initial
            if not (given or initial) and any(not change.binding for change in changes):
                states.append(Lineage(Source.UNKNOWN, Value(variable)))
        if not _is_constructor(reader) and not self._is_resting:
            states += self._left_by(variable, methods, changes)
            for mention in {each.function: each for each in from_outside(variable)}.values():
                states += self._left_by(mention, [mention.function], changes_of(mention))
        return _between_calls(variable, states)

    def _left_by(
        self, variable: Node, functions: list[Node], changes: tuple[Change, ...]
    ) -> list[Lineage]:
        if self._is_resting:  # each function is read once, not in every order
            return []
        self._is_resting = True
        states = [s for f in functions for s in self._on_exit(variable, f, changes, None)[0]]
        self._is_resting = False
        return states


def _between_calls(variable: Node, states: list[Lineage]) -> list[Lineage]:
    crossing = Operation(Op.COPY, variable, crossing="field")
    return [replace(each.then(crossing), calls=()) for each in states]


def _is_constructor(function: Node) -> bool:
    is_init = function.name in ("init", "__post_init__")
    return bool(function) and (is_init or function.name in (*CONSTRUCTORS, function.owner or None))


def _is_private(function: Node) -> bool:
    if function.language == "go":
        return function.name[:1].islower()
    if function.language == "rust":
        return not function.text.startswith("pub")
    return "private" in function.modifiers or function.name[:1] in ("_", "#")
