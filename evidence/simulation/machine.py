"""The state of one simulated run: variables, calls in progress and the steps that are left."""

from collections.abc import Callable, Mapping, MutableSequence, Sequence
from dataclasses import dataclass
from typing import Any

from algoscan.evidence.calls import CONSTRUCTORS
from algoscan.evidence.names import length_of, type_name, vocabulary
from algoscan.evidence.scopes import IMPLICIT_SELF, all_bindings, occurrences, scope_of
from algoscan.evidence.simulation import calls, expressions, operators, places, statements
from algoscan.evidence.simulation.values import (
    MISFITS,
    Closure,
    Failure,
    FaultError,
    Frame,
    Record,
    Sign,
    Symbol,
    Table,
    UnreadableError,
    is_list,
    is_number,
)
from algoscan.evidence.simulation.world import World
from algoscan.evidence.syntax import NOTHING, Kind, Node

_MAX_STEPS = 20_000
_MAX_SITE_STEPS = 600_000
_MAX_DEPTH = 14

_FLOATS = vocabulary("double float decimal Double Float f32 f64 float32 float64")
_OWN_MEASURES = vocabulary("size lastIndex indices")  # of the list that a function extends
_PLAIN = (Kind.CONST, Kind.BINARY)
_FORMS = {
    **expressions.FORMS,
    **statements.FORMS,
    Kind.BINARY: operators.binary,
    Kind.UNARY: operators.unary,
    Kind.CAST: operators.cast,
    Kind.CALL: calls.call,
    Kind.ASSIGN: places.assign,
}


@dataclass(frozen=True)
class Tweak:
    """One small change to the code: another operator or variable, or a number off by one."""

    node: Node
    op: str = ""
    offset: int = 0
    stand_in: Node = NOTHING


NO_TWEAK = Tweak(NOTHING)


class Machine:
    def __init__(self, world: World, tweak: Tweak = NO_TWEAK) -> None:
        self.world: World = world
        self.tweak = tweak
        world.learns = tweak is NO_TWEAK
        self.this = Record(is_open=True)
        self.outermost = Frame(NOTHING, self.this)
        self.frame: Frame = self.outermost
        self.counted: dict[Node, None] = {}  # what gave a whole number, or named any number
        self.compared: dict[Node, None] = {}  # the order tests between numbers or elements
        self.steps = 0
        self.depth = 0

    def evaluate(self, node: Node) -> Any:
        self.steps += 1
        if node is self.tweak.node and self.tweak.stand_in:
            if not is_number(value := self.evaluate(self.tweak.stand_in)):
                raise UnreadableError
            return value
        form = _FORMS.get(node.kind)
        if form is None or self.steps > _MAX_STEPS:
            raise UnreadableError
        value = form(self, node)
        if type(value) is Symbol:
            value = self.world.known(value)
        if type(value) is float and node.kind is Kind.NAME:
            self.counted[node] = None
        elif type(value) is int:
            self.counted[node] = None
            if node is self.tweak.node:
                return value + self.tweak.offset
        return value

    def run(self, entry: Node, arguments: Sequence[Any] = ()) -> Any:
        """Run a function, whose parameters are symbols unless given, or a block."""
        if entry.kind is not Kind.FUNCTION:
            return self.spend(lambda: statements.result_of(self, entry))
        closure = Closure(entry, self.outermost)
        return self.spend(lambda: self.invoke(closure, arguments, this=self.this))

    def spend(self, action: Callable[[], Any]) -> Any:
        """Carry out an action on a fresh allowance of steps, which counts towards the site's."""
        self.steps = 0
        if self.world.roles.steps > _MAX_SITE_STEPS:
            raise UnreadableError
        try:
            return action()
        except (statements.ReturnError, *MISFITS) as error:
            raise UnreadableError from error
        finally:
            self.world.roles.steps += self.steps

    def invoke(
        self,
        closure: Closure,
        arguments: Sequence[Any],
        keywords: Mapping[str, Any] | None = None,
        this: Any = None,
    ) -> Any:
        function, caller = closure.function, self.frame
        if self.depth >= _MAX_DEPTH:
            raise FaultError(Failure.ENDLESS, function)
        self.frame = Frame(function, closure.frame.this if this is None else this, closure.frame)
        self.depth += 1
        try:
            self._bind(function, arguments, keywords or {})
            self.world.enters(function)
            return statements.result_of(self, function.body)
        finally:
            self.frame = caller
            self.depth -= 1

    def _bind(self, function: Node, arguments: Sequence[Any], keywords: Mapping[str, Any]) -> None:
        for position, parameter in enumerate(function.items):
            if position < len(arguments):
                value = arguments[position]
            elif parameter.name in keywords:
                value = keywords[parameter.name]
            elif parameter.right and not self.world.overrides(parameter):
                value = self.evaluate(parameter.right)
            elif self.world.builds and parameter.text.startswith(("*", "...")):
                value = []
            else:
                value = self.world.known(Symbol((parameter.name or f"#{position}",)))
            places.store(self, parameter.left, self.typed(value, parameter.type), declares=True)
        for parameter in function.items if function.name in CONSTRUCTORS else ():
            if parameter.modifiers:  # TypeScript and PHP declare a field this way
                self.frame.this.fields[parameter.name] = self.read(parameter.left)
        if "lambda" in function.modifiers and not function.items and arguments:
            self.frame.variables[NOTHING, "it"] = arguments[0]

    @staticmethod
    def typed(value: Any, written: str) -> Any:
        return (
            float(value)
            if written and type(value) is int and type_name(written) in _FLOATS
            else value
        )

    def read(self, name: Node) -> Any:
        if (value := self.world.replaces(name)) is not None:
            return value
        key = scope_of(name), name.name
        if frame := self._frame_with(key):
            return frame.variables[key]
        if holder := self._object_with(name):
            return places.member(self, holder, name)
        if name.language == "kotlin" and name.name in _OWN_MEASURES and not key[0]:
            return places.member(self, self.items(self.frame.this), name)
        variables = self.outermost.variables
        variables[key] = Symbol((name.name,))  # while its own definition is read
        given = self._definition(name)
        if given.kind is Kind.FUNCTION:
            variables[key] = Closure(given, self.outermost)
        elif given and (self.world.builds or given.kind in _PLAIN or length_of(given)):
            variables[key] = self.evaluate(given)
        return variables[key]

    def _definition(self, name: Node) -> Node:
        """The one value that a variable has when the run starts."""
        focus, found = self.world.focus, all_bindings(name)
        if self.world.builds:
            found = found[:1]
        elif all(each.source.function is focus.function for each in found):
            found = [each for each in found if each.source.start < focus.start] or found
        if len(found) != 1:
            return NOTHING
        source, path = found[0].source, found[0].path
        if source.kind is not Kind.ASSIGN:
            return source if source.kind is Kind.FUNCTION else NOTHING
        if path and source.right.kind is Kind.LIST and isinstance(path[0], int):
            return source.right.argument(path[0])
        return NOTHING if path else source.right

    def write(self, name: Node, value: Any, *, declares: bool = False) -> None:
        scope = scope_of(name)
        key = scope, name.name
        frame = self.frame if declares else self._frame_with(key)
        if frame is None and (holder := self._object_with(name)):
            holder.fields[name.name] = value
            return
        is_local = not scope or self.frame.function.contains(scope)
        (frame or (self.frame if is_local else self.outermost)).variables[key] = value

    def _frame_with(self, key: tuple[Node, str]) -> Frame | None:
        frame: Frame | None = self.frame
        while frame and key not in frame.variables:
            frame = frame.parent
        return frame

    def _object_with(self, name: Node) -> Record | None:
        """The object, or outer object, whose field a bare name is."""
        frame = self.frame if name.language in IMPLICIT_SELF else None
        scope = scope_of(name)
        while frame and (not scope or scope.parent.kind is Kind.CLASS):
            this = frame.this
            is_inherited = not scope and this.base is not None and name.name in ("size", "keys")
            is_declared = scope and (scope.parent is this.holder or this.is_open)
            if (
                name.name in this.fields
                or is_inherited
                or (is_declared and not self._is_idle(this))
            ):
                return this
            frame = frame.parent
        return None

    def _is_idle(self, this: Record) -> bool:
        return this is self.this and self.world.builds

    def holds(self, test: Node) -> bool:
        return self.truth(self.evaluate(test), test)

    def truth(self, value: Any, test: Node) -> bool:
        if type(value) is bool:
            return value
        if test.kind is Kind.ASSIGN and test.language == "rust":
            return value is not None
        if type(value) is Sign:
            is_counted = any(use.parent.op in operators.TESTS for use in occurrences(test))
            return value != 0 if is_counted else value < 0
        if self.world.is_sequence(value) or (type(value) is Symbol and _is_drained(test)):
            value = self.world.sequence(value)
        if type(value) is Symbol:
            return self.world.decide(test, value)
        if test.language == "ruby":
            return value is not None
        if is_list(value) or type(value) is Table:
            is_empty = not (value.entries if type(value) is Table else value)
            return not is_empty or test.language not in ("python", "php")
        return bool(value)

    def number(self, value: Any) -> Any:
        if type(value) is Symbol:
            self.world.demand_number(value)
        if not is_number(value) and type(value) is not bool:
            raise UnreadableError
        return value

    def items(self, value: Any) -> MutableSequence[Any]:
        """A value as a list; an unknown one becomes a collection of the trial."""
        if type(value) is Record and value.is_open and value.base is None:
            value.base = self.world.sequence(Symbol(("self",)))
        if type(value) is Record:
            value = value.base
        if type(value) is Symbol:
            return self.world.sequence(value)
        if type(value) is Table:
            return list(value.entries)
        if not is_list(value):
            raise UnreadableError
        items: MutableSequence[Any] = value
        return items


def _is_drained(test: Node) -> bool:
    """Python's `while left and right` asks whether lists are empty."""
    loop = test.parent.parent if test.parent.op == "and" else test.parent
    return test.language == "python" and test.kind is Kind.NAME and loop.kind is Kind.LOOP
