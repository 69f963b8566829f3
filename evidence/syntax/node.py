"""The common syntax tree's node."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum, auto
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from algoscan.core.model import Fact, Location

if TYPE_CHECKING:
    from algoscan.evidence.syntax.source import SourceFile


class Kind(Enum):
    """Each comment lists the fields that the kind fills.

    Parentheses, `await`, references and TypeScript's assertions leave no node.
    """

    NOTHING = auto()  # an absent part; it is false
    NAME = auto()  # name (PHP's with no `$`); type where it is declared
    SELF = auto()  # this, self, cls, a Go receiver; Ruby's `@x` is a member of it
    CONST = auto()  # value: a number, a string or symbol, a bool or None
    TEMPLATE = auto()  # items: string constants and the expressions between them
    MEMBER = auto()  # target, name; also `a::b` and `a->b`. Ruby's `a.b` is always a call
    INDEX = auto()  # target, right (a range for a slice; nothing in PHP's `$a[]`)
    # target (what is called), name (its last word, with an import alias undone), items,
    # keywords, type (with generics).
    # A block or trailing lambda is the last item. Constructors and struct literals are "new".
    CALL = auto()
    BINARY = auto()  # op, left, right. Logic is `and`, `or`, `??`; equality is `==`, `!=`
    UNARY = auto()  # op (`not`, `-`, `~`, `delete`, ...), target
    CAST = auto()  # type, target
    # op (`=`, `+=`, ...), left (a list or dict to destructure), right, type, decorators.
    # "declares" marks a declaration; `i++` is `+=` 1 and "postfix" or "prefix".
    ASSIGN = auto()
    LIST = auto()  # items; op: list, tuple or set
    DICT = auto()  # items: pairs and spreads
    PAIR = auto()  # left (a bare key is a constant), right
    SPREAD = auto()  # target
    RANGE = auto()  # left, right, step; op: inclusive or exclusive
    COMPREHENSION = auto()  # op (list, set, dict, generator), items (each, conditions), body
    IF = auto()  # test, body, otherwise; also `a ? b : c`, and a catch block with no test
    SWITCH = auto()  # target, items (cases)
    CASE = auto()  # test (nothing for the default), body
    LOOP = auto()  # items (the start), test, step, body; "do" when it tests last
    EACH = auto()  # left, right (the collection), body; "keyed" when left lists key, element
    BLOCK = auto()  # items
    RETURN = auto()  # target; implicit returns get one too
    JUMP = auto()  # op (break, continue, throw), target
    # name, items (parameters), body, type (returned), decorators; "lambda" when anonymous.
    # value: the owning type's name, for a method that is defined outside it.
    FUNCTION = auto()
    PARAMETER = auto()  # name, left (a name or pattern), right (default), type, decorators
    CLASS = auto()  # name, items (bases), body, decorators; op: class, interface, enum, ...
    IMPORT = auto()  # name (local; `*` for all), value (the module), op (the member, if any)
    OTHER = auto()  # op (the grammar's name for it), items

    __hash__ = object.__hash__  # Enum's own is written in Python, and kinds are hashed often


class Node:
    """A piece of syntax. Absent parts are `NOTHING`, so that chains need no None checks."""

    kind: Kind = Kind.NOTHING
    name: str = ""
    op: str = ""
    type: str = ""
    value: Any = None
    modifiers: frozenset[str] = frozenset()
    items: Sequence["Node"] = ()
    decorators: Sequence["Node"] = ()
    keywords: Mapping[str, "Node"] = MappingProxyType({})
    target: "Node"
    left: "Node"
    right: "Node"
    test: "Node"
    step: "Node"
    otherwise: "Node"
    parent: "Node"
    _body: "Node"
    file: "SourceFile"
    start: int = 0  # byte offsets
    end: int = 0
    children: Sequence["Node"] = ()  # without a body that is still pending
    pending_body: Callable[[], "Node"] | None = None

    def __bool__(self) -> bool:
        return self is not NOTHING

    def __repr__(self) -> str:
        return f"<{self.kind.name} {self.brief}>" if self else "NOTHING"

    @property
    def body(self) -> "Node":
        if self.pending_body:
            build, self.pending_body = self.pending_body, None
            if body := build():
                self._body, body.parent = body, self
                self.children = [*self.children, body]
        return self._body

    @body.setter
    def body(self, body: "Node") -> None:
        self._body = body

    @property
    def text(self) -> str:
        return self.file.source[self.start : self.end].decode(errors="replace") if self else ""

    @property
    def brief(self) -> str:
        """The text on one line, short enough for a message."""
        text = " ".join(self.text.split())
        return text if len(text) <= 60 else text[:57] + "..."

    @property
    def line(self) -> int:
        return self.file.line_at(self.start)

    @property
    def end_line(self) -> int:
        return self.file.line_at(max(self.start, self.end - 1))

    @property
    def language(self) -> str:
        return self.file.language if self else ""

    @property
    def location(self) -> Location:
        return self.file.location(self.start, self.end)

    def fact(self, text: str) -> Fact:
        return Fact(text, self.location)

    @property
    def string(self) -> str | None:
        return self.value if self.kind is Kind.CONST and isinstance(self.value, str) else None

    @property
    def receiver(self) -> "Node":
        """`x` in the call `x.f()`."""
        is_method = self.kind is Kind.CALL and self.target.kind is Kind.MEMBER
        return self.target.target if is_method else NOTHING

    def argument(self, position: int | None, keyword: str | None = None) -> "Node":
        if keyword and keyword in self.keywords:
            return self.keywords[keyword]
        if position is not None and -len(self.items) <= position < len(self.items):
            return self.items[position]
        return NOTHING

    def entry(self, key: str) -> "Node":
        """The value under a key of a dict literal, or of a call's keywords."""
        if self.kind is Kind.DICT:
            return next((pair.right for pair in self.items if pair.left.string == key), NOTHING)
        return self.keywords.get(key, NOTHING)

    def walk(self, *, into_functions: bool = True) -> Iterator["Node"]:
        """This node and all under it, parents first."""
        pending = [self] if self else []
        while pending:
            node = pending.pop()
            yield node
            if not into_functions and node.kind is Kind.FUNCTION and node is not self:
                continue
            if node.pending_body:
                _ = node.body
            pending += node.children[::-1]

    def find(self, *kinds: Kind, into_functions: bool = True) -> Iterator["Node"]:
        return (node for node in self.walk(into_functions=into_functions) if node.kind in kinds)

    def overlapping(self, start: int, end: int) -> Iterator["Node"]:
        """The nodes that touch a byte range, parents first. Other functions stay unbuilt."""
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            if node.pending_body:
                _ = node.body
            pending += [c for c in reversed(node.children) if c.start < end and start < c.end]

    def ancestors(self) -> Iterator["Node"]:
        node = self.parent
        while node is not NOTHING:
            yield node
            node = node.parent

    def enclosing(self, *kinds: Kind) -> "Node":
        return next((node for node in self.ancestors() if node.kind in kinds), NOTHING)

    def contains(self, other: "Node") -> bool:
        return other is self or any(node is self for node in other.ancestors())

    @property
    def statement(self) -> "Node":
        """The nearest node, this one included, that stands directly in a block."""
        node = self
        while node.parent and node.parent.kind is not Kind.BLOCK:
            node = node.parent
        return node

    @property
    def function(self) -> "Node":
        """The enclosing function that has a name, else the outermost anonymous one."""
        found = NOTHING
        for node in self.ancestors():
            if node.kind is Kind.FUNCTION:
                found = node
                if node.name:
                    break
        return found

    @property
    def owner(self) -> str:
        """The name of the type that this code belongs to."""
        node = self
        while node is not NOTHING:
            if node.kind is Kind.CLASS and node is not self:
                return node.name
            if node.value and node.kind is Kind.FUNCTION:
                return str(node.value)
            node = node.parent
        return ""

    def dump(self) -> str:
        """The tree as one line, for tests and for writing checks."""
        if self.kind is Kind.CONST:
            return repr(self.value)
        if self.kind is Kind.NAME:
            return self.name
        parts = [word for word in (self.op, self.name, self.type and f":{self.type}") if word]
        parts += [repr(self.value)] if self.value else []
        parts += [f"#{word}" for word in sorted(self.modifiers)]
        parts += [f"@{node.dump()}" for node in self.decorators]
        for part in ("target", "left", "right", "test", "step", "body", "otherwise"):
            parts += [f"{part}={child.dump()}"] if (child := getattr(self, part)) else []
        parts += [node.dump() for node in self.items]
        parts += [f"{key}: {node.dump()}" for key, node in self.keywords.items()]
        return f"{self.kind.name.lower()}({' '.join(parts)})"


NOTHING = Node()
for _part in ("target", "left", "right", "test", "step", "otherwise", "parent", "_body"):
    setattr(Node, _part, NOTHING)
