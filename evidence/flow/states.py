"""The states that a variable or field can be in at a point, after what is done to it in place."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from algoscan.evidence.flow.answers import Answer
from algoscan.evidence.flow.backward import Domain, Walk
from algoscan.evidence.flow.changes import Change, changes_of, is_module_state, own_calls
from algoscan.evidence.flow.fields import constructed_with, from_outside
from algoscan.evidence.flow.values import MAX_CALL_DEPTH, Frame, Value, entered
from algoscan.evidence.program.calls import CONSTRUCTORS, callees
from algoscan.evidence.program.control import lasting, reaching, results
from algoscan.evidence.program.scopes import binding_at, scope_of
from algoscan.evidence.syntax import NOTHING, Kind, Node

T = TypeVar("T")


class Changing(Domain[T]):
    """A domain of something that a statement can change in place, as a sort changes an order."""

    def changed(self, subject: Value, change: Node, walk: Walk[T]) -> Answer[T]:
        """What a statement leaves in the variable that it mentions at `subject`."""
        return walk.of(subject)

    def unchanged(self, value: Value, walk: Walk[T]) -> Answer[T]:
        """`a.b`, before this function does anything to it."""
        return walk.follow(value)

    def kept(self, found: T, variable: Node) -> T:
        """What it becomes while a field holds it between two calls."""
        return found

    def states(self, value: Value, walk: Walk[T]) -> Answer[T]:
        """The answer for a name or a member, or for a call that gives Go's named result."""
        variable, frame = value.node, value.frame
        if variable.kind is Kind.CALL:
            return self._named_result(value, walk)
        states, own = _States(self, walk, variable), binding_at(variable)
        is_definition = own and not own.is_update  # another file refers to it
        found = states.resting(NOTHING) if is_definition else states.at(variable, frame)
        is_within = variable.name in walk.open.values()  # one of its own changes is being followed
        return found if found or is_within else walk.follow(value)

    def _named_result(self, call: Value, walk: Walk[T]) -> Answer[T]:
        for function in callees(call.node)[:1] if call.depth < MAX_CALL_DEPTH else ():
            named = [item.left for item in function.body.items if "result" in item.modifiers]
            if named and not results(function):
                return _States(self, walk, named[0]).on_exit(function, entered(function, call))[0]
        return Answer()


@dataclass(frozen=True)
class _States(Generic[T]):
    domain: Changing[T]
    walk: Walk[T]
    variable: Node

    def _within(self, function: Node) -> dict[Node, Change]:
        return {c.node: c for c in changes_of(self.variable) if c.node.function is function}

    def _homes(self) -> list[Node]:
        return [f for f in dict.fromkeys(c.node.function for c in changes_of(self.variable)) if f]

    def at(self, point: Node, frame: Frame | None) -> Answer[T]:
        local = self._within(point.function)
        found, is_open = reaching(local, point)
        states = self._after((local[node] for node in found), frame)
        return _joined(states, self._on_entry(point.function, frame)) if is_open else states

    def on_exit(self, function: Node, frame: Frame | None) -> tuple[Answer[T], bool]:
        local = self._within(function)
        found, is_open = lasting(local, function.body or self.variable.file.root)
        if not function and not found:  # the initialisers of fields
            found = list(local)
        taken = [p for p in function.items if p in local] if is_open else []
        return self._after([local[node] for node in (*found, *taken)], frame), is_open and not taken

    def _after(self, latest: Iterable[Change], frame: Frame | None) -> Answer[T]:
        return _joined(
            *(
                self.walk.visit(
                    (change, frame),
                    Value(self.variable, frame),
                    partial(self._made, change, frame),
                    "" if change.binding else self.variable.name,
                )
                for change in latest
            )
        )

    def _made(self, change: Change, frame: Frame | None) -> Answer[T]:
        if binding := change.binding:
            source = binding.source
            if given := source if source.kind is Kind.PARAMETER else source.right:
                return self.walk.of(Value(given, frame, binding.path))
            has_zero_value = self.variable.language in ("go", "cpp")
            return self.walk.end(Value(source, frame)) if has_zero_value else Answer()
        if not change.helper:
            return self.domain.changed(Value(change.mention, frame), change.node, self.walk)
        inner = entered(change.helper, Value(change.node, frame))
        if change.parameter:
            return _States(self.domain, self.walk, change.parameter).on_exit(change.helper, inner)[
                0
            ]
        states, is_open = self.on_exit(change.helper, inner)
        return _joined(states, self.at(change.node, frame)) if is_open else states

    def _on_entry(self, home: Node, frame: Frame | None) -> Answer[T]:
        variable = self.variable
        scope = scope_of(variable) if variable.kind is Kind.NAME else NOTHING
        if scope and (scope is home or (home and scope.function is home)):
            return Answer()
        if variable.kind is Kind.SELF:
            return self.walk.follow(Value(variable, frame))
        if variable.kind is Kind.MEMBER and variable.target.kind is not Kind.SELF:
            found = self.domain.unchanged(Value(variable, frame), self.walk)
            is_shared = is_module_state(variable) and home
            return self._kept(found, self._left_by(self._homes())) if is_shared else found
        calls = own_calls(home)
        if frame and frame.function is home and frame.call.node in calls:
            return self.at(frame.call.node, frame.call.frame)
        if calls and _is_private(home):
            visit = self.walk.visit
            return _joined(
                *(visit((variable.name, c), Value(c), partial(self.at, c, None)) for c in calls)
            )
        return self.resting(home) if home else Answer()

    def resting(self, reader: Node) -> Answer[T]:
        """The states between calls: as constructed, or as some method left it."""
        variable, homes = self.variable, self._homes()
        makers = [f for f in homes if _is_constructor(f) and f is not reader]
        # Overloads are alternatives: none of them runs before another.
        makers = [f for f in makers if not _is_constructor(reader) or f.name != reader.name]
        made = [self.on_exit(f, None) for f in makers]
        states = [found for found, _ in made]
        if not made or any(is_open for _, is_open in made):
            initial = self.on_exit(NOTHING, None)[0]
            states.append(self.walk.of_all(constructed_with(variable)) or initial)
            if not states[-1] and any(not change.binding for change in changes_of(variable)):
                states.append(self.walk.end(Value(variable)))
        if not _is_constructor(reader) and not self.walk.is_provisional:
            public = (f for f in homes if not (_is_private(f) and own_calls(f)))
            states.append(self._left_by([f for f in public if not _is_constructor(f)]))
            for mention in {each.function: each for each in from_outside(variable)}.values():
                states.append(_States(self.domain, self.walk, mention)._left_by([mention.function]))
        return self._kept(*states)

    def _left_by(self, functions: list[Node]) -> Answer[T]:
        if self.walk.is_provisional:  # each function is read once, not in every order
            return Answer()
        self.walk.is_provisional = True
        states = [self.on_exit(function, None)[0] for function in functions]
        self.walk.is_provisional = False
        return _joined(*states)

    def _kept(self, *states: Answer[T]) -> Answer[T]:
        return _joined(*states).map(lambda found: self.domain.kept(found, self.variable))


def _joined(*answers: Answer[T]) -> Answer[T]:
    return answers[0] if len(answers) == 1 else Answer.of(i for each in answers for i in each)


def _is_constructor(function: Node) -> bool:
    is_init = function.name in ("init", "__post_init__")
    return bool(function) and (is_init or function.name in (*CONSTRUCTORS, function.owner or None))


def _is_private(function: Node) -> bool:
    if function.language == "go":
        return function.name[:1].islower()
    if function.language == "rust":
        return not function.text.startswith("pub")
    return "private" in function.modifiers or function.name[:1] in ("_", "#")
