"""The function around a site: its name for a runner, and its parameters."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from algoscan.core.model import Result
from algoscan.evidence.calls import constructor_of
from algoscan.evidence.names import words
from algoscan.evidence.syntax import NOTHING, Kind, Node, SourceFile
from algoscan.prover.containment import CannotRunError
from algoscan.prover.sites.shapes import Shape, shape_of

_HANDLER_WORDS = {"req", "request", "res", "response", "reply"}
_RUNNER_SUPPLIES = re.compile(r"context\.Context|\*\w*rand\.Rand|(java\.util\.)?Random")


@dataclass(frozen=True)
class Slot:
    name: str
    shape: Shape
    optional: bool = False

    @property
    def words(self) -> set[str]:
        return set(words(self.name))


@dataclass(frozen=True)
class Site:
    result: Result
    node: Node  # the smallest that covers the reported span
    function: Node
    name: str

    @classmethod
    def of(cls, result: Result, file: SourceFile) -> "Site":
        place = result.location
        span = (place.line, place.column or 10**6), (place.end_line, place.end_column)
        around = [
            node
            for node in file.on_lines(place.line, place.end_line)
            if (node.line, node.location.column) <= span[0]
            and (node.end_line, node.location.end_column) >= span[1]
        ]
        node = max(around, key=lambda each: len(list(each.ancestors())), default=NOTHING)
        functions = [each for each in (node, *node.ancestors()) if each.kind is Kind.FUNCTION]
        function = functions[-1] if functions else NOTHING
        return cls(result, node, function, _name_of(function))

    @property
    def holder(self) -> Node:
        """The class that the site belongs to, or the old-style constructor."""
        if self.node.kind is Kind.CLASS:
            return self.node
        return self.node.enclosing(Kind.CLASS) or self.function

    @property
    def is_dynamic(self) -> bool:
        """Whether a record may have any fields."""
        return self.node.language in ("python", "javascript")

    @property
    def said(self) -> set[str]:
        """The words by which the site is known: its function's name, its shape, its message."""
        return set(words(f"{self.name} {self.result.shape} {self.result.message}"))

    def slots(self) -> list[Slot]:
        parameters = [each for each in self.function.items if each.op != "rest"]
        if any(_is_request(each) for each in parameters):
            raise CannotRunError(
                f"{self.name or 'its function'} takes a web request, not plain data"
            )
        if not self.name:
            raise CannotRunError("the site is not inside a named function")
        self._refuse_set_up()
        supplied = (
            p for p in parameters if self.is_dynamic or not _RUNNER_SUPPLIES.fullmatch(p.type)
        )
        return [Slot(each.name, shape_of(each), _is_optional(each)) for each in supplied]

    def create(self) -> list[None]:
        """Python insists on a constructor's arguments, even those that the site never needs."""
        if self.function.language != "python":
            return []
        parameters = constructor_of(self.function.enclosing(Kind.CLASS)).items
        return [None for each in parameters if not _is_optional(each) and each.op != "rest"]

    def _refuse_set_up(self) -> None:
        """A field that only real set-up would fill makes any answer meaningless."""
        owner = self.function.enclosing(Kind.CLASS)
        reached = list(_reached(self.function))
        read = {
            node.name
            for function in reached
            for node in function.find(Kind.MEMBER)
            if node.target.kind is Kind.SELF
        }
        methods = {each.name for each in methods_of(self.function, self.function.owner)}
        if missing := sorted(read - methods - _self_sufficient_fields(owner, reached)):
            raise CannotRunError(f"{self.name} needs its object's {missing[0]} to be set up")


def _is_request(parameter: Node) -> bool:
    is_untyped = parameter.type in ("", "any")
    named = is_untyped and parameter.name in _HANDLER_WORDS
    return named or bool(
        re.search(r"Request\b|Response|gin\.Context|echo\.Context", parameter.type)
    )


def _is_optional(parameter: Node) -> bool:
    return bool(parameter.right) or parameter.text.partition(":")[0].rstrip().endswith("?")


def _name_of(function: Node) -> str:
    parent = function.parent
    if parent.kind is Kind.ASSIGN and parent.left.kind is Kind.MEMBER:
        assigned = parent.left.name if "export" in parent.modifiers else parent.left.text
        name = re.sub(r"^(module\.)?exports\.|\.prototype", "", assigned)
        return "default" if name == "module.exports" else name
    if parent.kind is Kind.PAIR:
        holder = parent.parent.parent
        owner = "" if holder.left.text == "module.exports" else holder.left.name
        return ".".join(filter(None, (owner, function.name))) if holder.kind is Kind.ASSIGN else ""
    return ".".join(filter(None, (function.owner, function.name))) if function.name else ""


def methods_of(inside: Node, owner: str) -> list[Node]:
    """A type's methods in this file, however the language attaches them."""
    functions = inside.file.root.find(Kind.FUNCTION) if owner else ()
    return [each for each in functions if each.name and each.owner == owner]


def _reached(function: Node) -> Iterator[Node]:
    siblings = {each.name: each for each in methods_of(function, function.owner)}
    seen, pending = set(), [function]
    while pending:
        if (each := pending.pop()) not in seen:
            seen.add(each)
            yield each
            pending += (
                siblings[call.name] for call in each.find(Kind.CALL) if call.name in siblings
            )


def _self_sufficient_fields(owner: Node, reached: list[Node]) -> set[str]:
    """Fields with a value of their own, which does not come from a constructor's parameter."""
    constructor = constructor_of(owner)
    given = {each.name for each in constructor.items if not each.right}
    assignments = [each for each in owner.body.items if each.kind is Kind.ASSIGN]
    assignments += (each for body in (constructor, *reached) for each in body.find(Kind.ASSIGN))
    return {
        each.left.name
        for each in assignments
        if each.op == "="
        and each.right
        and given.isdisjoint(node.name for node in each.right.find(Kind.NAME))
    }
