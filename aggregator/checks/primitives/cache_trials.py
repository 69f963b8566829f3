"""Builds a cache of three entries from its own definition, and watches which keys it holds."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from algoscan.evidence.simulation import library, objects
from algoscan.evidence.simulation.machine import Machine
from algoscan.evidence.simulation.values import (
    MISFITS,
    Closure,
    FaultError,
    Frame,
    Record,
    Symbol,
    Table,
    UnreadableError,
    is_element,
)
from algoscan.evidence.simulation.world import Roles, World
from algoscan.evidence.syntax import NOTHING, Kind, Node

CAPACITY = 3
_VALUE = Symbol(("value",))
_CLOCK = re.compile(r"(?i)now|^time$|monotonic|millis|nano|clock|counter|ticks")


@dataclass(frozen=True)
class Cache:
    """A class, a function that closes over its entries, or a module."""

    unit: Node
    reader: Node  # nothing when it is inherited from a built-in map
    writer: Node


class _CacheWorld(World):
    builds = True

    def __init__(self, roles: Roles, focus: Node) -> None:
        super().__init__(roles, dict.fromkeys(roles.numbers, CAPACITY))
        self.focus, self._time = focus, 0.0

    def constant(self, value: Any) -> Any:
        return CAPACITY if type(value) is int and value > CAPACITY else value

    def known(self, symbol: Symbol) -> Any:
        if symbol.slot is None and any(map(_CLOCK.search, symbol.path)) and len(symbol.path) > 1:
            self._time += 1e-6
            return self._time
        return super().known(symbol)

    def order(self, left: Any, right: Any) -> int:
        return int(left != right)

    def decide(self, test: Node, symbol: Symbol) -> bool:
        """Keys and values are there. Of anything else, only a guard can be guessed."""
        if symbol.slot is not None or symbol.path[0] == "value":
            if len(symbol.path) > 1 and symbol.path[0] != "value":
                raise UnreadableError
            return True
        return super().decide(test, Symbol(("",)))


class Session:
    """One new cache. Keys are numbered."""

    def __init__(self, cache: Cache, roles: Roles) -> None:
        self._cache = cache
        self._machine = Machine(_CacheWorld(roles, cache.unit.file.root))
        self._instance = self._guarded(self._create)

    def read(self, key: int) -> None:
        answer = self._call(self._cache.reader, "get", key)
        parts = answer if type(answer) is list else [answer]
        is_hit = any(each is True or each == _VALUE for each in _reachable(parts))
        if not is_hit and self._cache.reader is not self._cache.writer:
            raise UnreadableError  # it is not the method that gives back what was stored

    def write(self, key: int) -> None:
        self._call(self._cache.writer, "put", key)

    @property
    def held(self) -> set[int]:
        machine = self._machine
        roots = [self._instance, *machine.outermost.variables.values()]
        tables = [each for each in _reachable(roots) if type(each) is Table]
        found = [{k.slot for k in table.entries if is_element(k)} for table in tables]
        return max(found, key=len, default=set())

    def _create(self) -> Any:
        machine, unit = self._machine, self._cache.unit
        if unit.kind is Kind.FUNCTION:
            return machine.run(unit)
        if unit.kind is not Kind.CLASS:
            return machine.this
        if not unit.name:
            return machine.evaluate(unit.parent if unit.parent.kind is Kind.CALL else unit)
        if factory := _factory(unit):
            made = machine.run(factory)
            return made[0] if type(made) is list else made
        return objects.construct(machine, unit, [], {})

    def _call(self, method: Node, inherited: str, key: int) -> Any:
        machine, instance = self._machine, self._instance
        arguments = [Symbol(("key",), key), _VALUE]
        machine.steps = 0
        if not method:
            use = library.Use(machine, self._cache.unit, inherited, instance.base, arguments)
            return self._guarded(lambda: library.apply(use))
        held = (each for each in _reachable([instance]) if type(each) is Closure)
        this = instance if type(instance) is Record else machine.this
        closure = next((each for each in held if each.function is method), None)
        closure = closure or Closure(method, Frame(NOTHING, this, machine.outermost))
        given = arguments[: 2 if method is self._cache.writer else 1]
        return self._guarded(lambda: machine.invoke(closure, given, this=this))

    @staticmethod
    def _guarded(action: Any) -> Any:
        try:
            return action()
        except (FaultError, *MISFITS) as error:
            raise UnreadableError from error


def _factory(holder: Node) -> Node:
    """Go and Rust build a value in an ordinary function."""
    if holder.language not in ("go", "rust"):
        return NOTHING
    return next(
        (
            function
            for function in holder.file.root.find(Kind.FUNCTION, into_functions=False)
            if function.name.lower().startswith(("new", "with_cap"))
            and (holder.name in function.type or function.owner == holder.name)
        ),
        NOTHING,
    )


def _reachable(roots: Sequence[Any]) -> Iterator[Any]:
    seen: set[int] = set()
    pending = list(roots)
    while pending:
        value = pending.pop()
        if id(value) in seen:
            continue
        seen.add(id(value))
        yield value
        if type(value) is Record:
            pending += [value.base, *value.fields.values()]
        elif type(value) is Closure:
            pending += [value.frame.this, *value.frame.variables.values()]
        elif type(value) is Table:
            pending += [each for each in value.entries.values() if type(each) is Closure]
