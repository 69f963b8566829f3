"""The forms that most grammars spell alike. Each language's subclass adds its own."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

from tree_sitter import Node as Raw

from algoscan.evidence.syntax.building import Builder, Span, adopt
from algoscan.evidence.syntax.node import NOTHING, Kind, Node

__all__ = ["NEW", "Lowering", "Raw", "Span"]

NEW = frozenset({"new"})

_LITERALS = {"true": True, "false": False, "nil": None, "null": None, "none": None}
_NUMBER = re.compile(r"-?(0x[0-9a-f]+|0b[01]+|0o[0-7]+|(\d*\.?\d*)(e[-+]?\d+)?)(.*)", re.S)
_QUOTES = re.compile(r"""[A-Za-z@$]*#*(\"\"\"|'''|["'`])(.*)\1#*""", re.S)
_ESCAPES = {"n": "\n", "t": "\t", "\n": "", '"': '"', "'": "'", "\\": "\\", "`": "`"}


def unescape(text: str) -> str:
    if "\\" not in text:
        return text
    return re.sub(r"\\(.)", lambda e: _ESCAPES.get(e[1], e[0]), text, flags=re.S)


class Lowering(Builder):
    RETURNS_LAST_VALUE: ClassVar[bool] = False
    OPEN_RANGE: ClassVar[str] = ".."  # the operator of a range that leaves out its end

    def skip(self, raw: Raw) -> Node:
        return NOTHING

    def first(self, raw: Raw) -> Node:
        return self.lower(self.part(raw))

    def last(self, raw: Raw) -> Node:
        return self.lower(next(reversed(self.parts(raw)), None))

    def parenthesised(self, raw: Raw) -> Node:
        return self.group(raw, self.inner(raw))

    def name(self, raw: Raw) -> Node:
        start, end = raw.start_byte + self.shift, raw.end_byte + self.shift
        node = Node(Kind.NAME, self.language, start, end)  # the commonest node, so not by `make`
        node.file, node.name = self.file, self.source[start:end].decode("utf-8", "replace")
        return self.this(raw) if node.name == self.self_name else node

    def this(self, raw: Span) -> Node:
        return self.make(Kind.SELF, raw)

    def const(self, span: Span, value: Any) -> Node:
        node = self.make(Kind.CONST, span)
        node.value = value
        return node

    def literal(self, raw: Raw) -> Node:
        return self.const(raw, _LITERALS.get(self.text(raw).lower()))

    def key(self, raw: Raw) -> Node:
        return self.const(raw, self.text(raw))

    def number(self, raw: Raw) -> Node:
        text = re.sub("[_']", "", self.text(raw).lower())
        found = _NUMBER.fullmatch(text)
        try:
            if found is None or found[2] is None:
                return self.const(raw, int(text[: found.end(1)] if found else text, 0))
            real = "." in found[2] or found[3] or found[4][:1] in ("f", "d", "m")
            return self.const(raw, (float if real else int)(text[: found.end(1)]))
        except ValueError:
            return self.make(Kind.OTHER, raw, op="number")

    def string(self, raw: Raw) -> Node:
        return self.quoted(raw, self.text(raw))

    def quoted(self, raw: Raw, text: str) -> Node:
        quoted = _QUOTES.fullmatch(text)
        return self.const(raw, unescape(quoted[2]) if quoted else text)

    def template(self, span: Span, pieces: Iterable[Node]) -> Node:
        items = [piece for piece in pieces if piece]
        if all(piece.string is not None for piece in items):
            return self.const(span, "".join(piece.value for piece in items))
        return self.make(Kind.TEMPLATE, span, items=items)

    def interpolated(self, raw: Raw) -> Node:
        return self.template(raw, self.inner(raw))

    def fragment(self, raw: Raw) -> Node:
        return self.const(raw, unescape(self.text(raw)))

    def block(self, raw: Raw) -> Node:
        return self.make(Kind.BLOCK, raw, items=self.statements(raw))

    def as_block(self, node: Node) -> Node:
        if not node or (node.kind is Kind.BLOCK and node.op != "group"):
            return node
        return self.make(Kind.BLOCK, node, items=self.flatten([node]))

    def group(self, span: Span, nodes: Iterable[Node]) -> Node:
        """Statements that join the enclosing block."""
        items = self.flatten(nodes)
        if len(items) < 2:
            return items[0] if items else NOTHING
        return self.make(Kind.BLOCK, span, op="group", items=items)

    def sequence(self, raw: Raw) -> Node:
        return self.make(Kind.LIST, raw, op="list", items=self.inner(raw))

    def tuple_(self, raw: Raw) -> Node:
        return self.make(Kind.LIST, raw, op="tuple", items=self.inner(raw))

    def pattern(self, raw: Raw, op: str = "tuple") -> Node:
        """A list to destructure, in which a part that is left out keeps its position."""
        items: list[Node] = []
        position = 0
        for child in raw.children:
            if child.type == ",":
                position += 1
                if len(items) < position:
                    items.append(self.make(Kind.OTHER, child, op="hole"))
            elif child.is_named and not child.type.endswith("comment"):
                items += self.each([child])
        return self.make(Kind.LIST, raw, op=op, items=items)

    def one_or_tuple(self, raw: Raw) -> Node:
        parts = self.parts(raw)
        return self.lower(parts[0]) if len(parts) == 1 else self.tuple_(raw) if parts else NOTHING

    def mapping(self, raw: Raw) -> Node:
        return self.make(Kind.DICT, raw, items=self.inner(raw))

    def pair(self, span: Span, key: Node, value: Node) -> Node:
        return self.make(Kind.PAIR, span, left=key, right=value)

    def spread(self, raw: Raw) -> Node:
        return self.make(Kind.SPREAD, raw, target=self.first(raw))

    def member(self, span: Span, target: Node, name: str) -> Node:
        node = self.make(Kind.MEMBER if target else Kind.NAME, span)
        node.name, node.target = name, target
        return adopt(node, [target]) if target else node

    def access(self, raw: Raw, target: str, name: str) -> Node:
        return self.member(raw, self.field(raw, target), self.field_text(raw, name))

    def subscript(self, raw: Raw) -> Node:
        target, *keys = self.inner(raw)
        return self.index(raw, target, keys)

    def multiple_subscript(self, raw: Raw, target: str, keys: str) -> Node:
        return self.index(raw, self.field(raw, target), self.listed(raw, keys))

    def path(self, raw: Raw) -> Node:
        """A qualified name or a type, as members of members."""
        text = re.sub(r"<.*>|\[.*\]|[\s*&?]", "", self.text(raw), flags=re.S)
        node = NOTHING
        for segment in filter(None, re.split(r"::|[.\\]", text)):
            node = self.member(raw, node, segment)
        if node:
            node.type = self.text(raw)
        return node

    def index(self, span: Span, target: Node, keys: Sequence[Node]) -> Node:
        key = (
            self.make(Kind.LIST, keys[0], op="tuple", items=keys)
            if keys[1:]
            else next(iter(keys), NOTHING)
        )
        return self.make(Kind.INDEX, span, target=target, right=key)

    def call(self, span: Span, target: Node, arguments: Iterable[Node], **parts: Any) -> Node:
        items, keywords = [], {}
        for node in arguments:
            if node.kind is Kind.PAIR and node.left.string is not None and node.right:
                keywords[node.left.value] = node.right
            elif node:
                items.append(node)
        call = self.make(Kind.CALL, span)
        name = self.originals.get(target.name, "") if target.kind is Kind.NAME else ""
        call.name, call.type, call.target = name or target.name, target.type, target
        call.items, call.keywords = items, keywords
        adopt(call, [*([target] if target else ()), *items, *keywords.values()])
        return self.extend(call, **parts) if parts else call

    def plain_call(self, raw: Raw, callee: str = "function", given: str = "arguments") -> Node:
        return self.call(raw, self.field(raw, callee), self.listed(raw, given))

    def construction(self, raw: Raw, made: str = "type", given: str = "arguments") -> Node:
        return self.extend(self.plain_call(raw, made, given), modifiers=NEW)

    def method_call(self, raw: Raw, target: Node) -> Node:
        name = raw.child_by_field_name("name") or raw
        method = self.member(name, target, self.text(name))
        return self.call(raw, method, self.listed(raw, "arguments"))

    def range_(self, raw: Raw, op: str = "") -> Node:
        ends = raw.children[0], raw.children[-1]
        left, right = (self.lower(end) if end.is_named else NOTHING for end in ends)
        op = op or ("exclusive" if self.operator(raw) == self.OPEN_RANGE else "inclusive")
        return self.make(Kind.RANGE, raw, op=op, left=left, right=right)

    def binary(self, raw: Raw) -> Node:
        left, right = self.field(raw, "left"), self.field(raw, "right")
        return self.make(Kind.BINARY, raw, op=self.operator(raw), left=left, right=right)

    def unary(self, raw: Raw) -> Node:
        op, target = self.operator(raw), self.last(raw)
        if op in ("++", "--"):
            when = "postfix" if raw.children[0].is_named else "prefix"
            one = self.const(raw, 1)
            return self.assign(raw, target, one, op=op[0] + "=", modifiers=frozenset({when}))
        if op in ("&", "*", "+", "!!"):
            return target
        if op == "-" and target.kind is Kind.CONST and type(target.value) in (int, float):
            return self.const(raw, -target.value)
        return self.make(Kind.UNARY, raw, op=op, target=target)

    def negated(self, test: Node) -> Node:
        return self.make(Kind.UNARY, test, op="not", target=test)

    def cast(self, raw: Raw, value: str = "value", to: str = "type") -> Node:
        written = self.field_text(raw, to)
        return self.make(Kind.CAST, raw, type=written, target=self.field(raw, value))

    def assign(self, span: Span, left: Node, right: Node, op: str = "=", **parts: Any) -> Node:
        return self.make(Kind.ASSIGN, span, op=op, left=left, right=right, **parts)

    def declare(
        self, span: Span, left: Node, right: Node, modifiers: Iterable[str] = (), **parts: Any
    ) -> Node:
        return self.assign(
            span, left, right, modifiers=frozenset({"declares", *modifiers}), **parts
        )

    def constant(self, raw: Raw) -> Node:
        return self.declare(raw, self.field(raw, "name"), self.field(raw, "value"), ["const"])

    def assignment(self, raw: Raw) -> Node:
        op = self.field_text(raw, "operator") or next(
            (c.type for c in raw.children if c.type.endswith("=")), "="
        )
        return self.assign(raw, self.field(raw, "left"), self.field(raw, "right"), op)

    def branch(self, span: Span, test: Node, body: Node, otherwise: Node = NOTHING) -> Node:
        return self.make(
            Kind.IF, span, test=test, body=self.as_block(body), otherwise=self.as_block(otherwise)
        )

    def conditional(self, raw: Raw) -> Node:
        """An `if` statement. Each `else if` nests in the one before."""
        otherwise = NOTHING
        for clause in reversed(raw.children_by_field_name("alternative")):
            if clause.type in ("elif_clause", "else_if_clause"):
                otherwise = self.branch(
                    clause, self.field(clause, "condition"), self.last(clause), otherwise
                )
            elif clause.is_named:
                otherwise = self.lower(clause)
        body = self.field(raw, "consequence") or self.field(raw, "body")
        return self.branch(raw, self.field(raw, "condition"), body, otherwise)

    def ternary(self, raw: Raw) -> Node:
        *rest, otherwise = self.inner(raw)
        if len(rest) < 2:
            return self.make(
                Kind.BINARY, raw, op="??", left=next(iter(rest), NOTHING), right=otherwise
            )
        return self.make(Kind.IF, raw, test=rest[0], body=rest[1], otherwise=otherwise)

    def switch(self, span: Span, subject: Node, cases: Iterable[Node]) -> Node:
        return self.make(
            Kind.SWITCH, span, target=subject, items=[c for c in cases if c.kind is Kind.CASE]
        )

    def plain_switch(self, raw: Raw) -> Node:
        subject = (
            self.field(raw, "value") or self.field(raw, "condition") or self.field(raw, "subject")
        )
        return self.switch(raw, subject, self.listed(raw, "body"))

    def case(self, span: Span, test: Node, body: Iterable[Node]) -> Node:
        return self.make(
            Kind.CASE, span, test=test, body=self.make(Kind.BLOCK, span, items=self.flatten(body))
        )

    def plain_case(self, raw: Raw) -> Node:
        nodes = self.inner(raw)
        if self.text(raw).startswith(("default", "else")) or not nodes:
            return self.case(raw, NOTHING, nodes)
        return self.case(raw, nodes[0], nodes[1:])

    def attempt(self, raw: Raw) -> Node:
        """A `try` runs as part of its block; each handler is a branch that may be taken."""
        nodes: list[Node] = []
        for node in self.inner(raw):
            if node.is_handler and not any(each.is_handler for each in nodes[-1:]):
                for earlier in nodes:
                    earlier.modifiers |= {"attempted"}
            nodes += node.items if node.kind is Kind.BLOCK else [node]
        return self.group(raw, nodes)

    def handler(self, raw: Raw) -> Node:
        return self.branch(raw, NOTHING, self.last(raw))

    def loop(
        self, span: Span, test: Node, body: Node, start: Iterable[Node] = (), **parts: Any
    ) -> Node:
        return self.make(
            Kind.LOOP, span, test=test, body=self.as_block(body), items=self.flatten(start), **parts
        )

    def plain_loop(self, raw: Raw) -> Node:
        def fields(*names: str) -> list[Node]:
            return self.each(c for n in names for c in raw.children_by_field_name(n) if c.is_named)

        step = self.as_block(self.group(raw.children[0], fields("update", "increment")))
        if step:
            step.start = min(item.start for item in step.items)
        modifiers = frozenset({"do"} if raw.type.startswith("do") else ())
        start = fields("init", "initializer", "initialize")
        return self.loop(
            raw,
            self.field(raw, "condition"),
            self.field(raw, "body"),
            start,
            step=step,
            modifiers=modifiers,
        )

    def for_each(
        self, span: Span, left: Node, right: Node, body: Node, *, keyed: bool = False
    ) -> Node:
        if keyed and left and left.kind is not Kind.LIST:
            left = self.make(Kind.LIST, left, op="tuple", items=[left])
        modifiers = frozenset({"keyed"} if keyed else ())
        return self.make(
            Kind.EACH, span, left=left, right=right, body=self.as_block(body), modifiers=modifiers
        )

    def plain_each(self, raw: Raw, left: str, right: str, *, keyed: bool = False) -> Node:
        element = self.field(raw, left)
        if written := self.field_text(raw, "type"):
            self.extend(element, type=written)
        body = self.field(raw, "body")
        return self.for_each(raw, element, self.field(raw, right), body, keyed=keyed)

    def returned(self, raw: Raw) -> Node:
        return self.make(Kind.RETURN, raw, target=self.last(raw))

    def jump(self, raw: Raw) -> Node:
        word = re.split(r"\W", self.text(raw), maxsplit=1)[0]
        op = {"next": "continue", "raise": "throw"}.get(word, word)
        return self.make(Kind.JUMP, raw, op=op, target=self.first(raw))

    def parameter(self, span: Span, left: Node, **parts: Any) -> Node:
        if left.kind is Kind.SPREAD:
            left, parts["op"] = left.target, "rest"
        return self.make(Kind.PARAMETER, span, left=left, name=left.name, **parts)

    def plain_parameter(self, raw: Raw, name: str = "name", default: str = "value") -> Node:
        op = "rest" if raw.type.startswith("variadic") else ""
        right = self.field(raw, default)
        return self.parameter(raw, self.field(raw, name), op=op, right=right, **self.traits(raw))

    def parameters(self, raw: Raw) -> list[Node]:
        listed = raw.child_by_field_name("parameters")
        is_bare = listed is not None and listed.type in ("identifier", "implicit_parameter")
        return [self.lower(listed)] if is_bare else self.inner(listed)

    def callable(self, raw: Raw, returns: str = "return_type", **parts: Any) -> Node:
        name, body = self.field_text(raw, "name"), raw.child_by_field_name("body")
        parts = self.traits(raw, returns) | parts
        return self.function(raw, name, self.parameters(raw), body, **parts)

    def function(
        self, span: Span, name: str, parameters: Iterable[Node], body: Raw | None, **parts: Any
    ) -> Node:
        items = [
            p if p.kind is Kind.PARAMETER else self.parameter(p, p)
            for p in self.flatten(parameters)
        ]
        modifiers = parts.pop("modifiers", frozenset()) | (frozenset() if name else {"lambda"})
        node = self.make(Kind.FUNCTION, span, name=name, items=items, modifiers=modifiers, **parts)
        shift, self_name = self.shift, self.self_name

        def build() -> Node:
            outer = self.shift, self.self_name, self._depth
            self.shift, self.self_name, self._depth = (
                shift,
                self_name,
                sum(1 for _ in node.ancestors()),
            )
            lowered = self.function_body(body) if body is not None else NOTHING
            self.shift, self.self_name, self._depth = outer
            return lowered

        node.pending_body = build
        return node

    def function_body(self, raw: Raw) -> Node:
        body = self.lower(raw)
        is_expression = body.kind is not Kind.BLOCK
        body = self.as_block(body)
        if is_expression or self.RETURNS_LAST_VALUE:
            self.return_last(body)
        return body

    def return_last(self, block: Node) -> None:
        if not block.items:
            return
        at = max(
            (i for i, n in enumerate(block.items) if n.kind is not Kind.IF or n.test), default=0
        )
        last = block.items[at]
        if last.kind is Kind.IF and last.body.kind is Kind.BLOCK:
            self.return_last(last.body)
            self.return_last(last.otherwise)
        elif last.kind is Kind.SWITCH:
            for case in last.items:
                self.return_last(case.body)
        elif last.kind not in (Kind.RETURN, Kind.JUMP, Kind.LOOP, Kind.EACH):
            wrapper = self.make(Kind.RETURN, last, target=last)
            wrapper.parent = block
            block.items = block.children = [*block.items[:at], wrapper, *block.items[at + 1 :]]

    def type_(
        self, raw: Raw, name: str, bases: Sequence[Node], members: Iterable[Node], **parts: Any
    ) -> Node:
        kinds = ("interface", "enum", "struct", "record", "trait", "module", "object", "impl")
        parts.setdefault("op", next((kind for kind in kinds if kind in raw.type), "class"))
        body = self.make(Kind.BLOCK, raw, items=self.flatten(members))
        return self.make(Kind.CLASS, raw, name=name, items=bases, body=body, **parts)

    def plain_type(self, raw: Raw, bases: list[Node], members: list[Node], **parts: Any) -> Node:
        parts |= self.traits(raw)
        return self.type_(raw, self.field_text(raw, "name"), bases, members, **parts)

    def namespace(self, raw: Raw) -> Node:
        return self.group(raw, self.statements(raw.child_by_field_name("body")))

    def deferred(self, holder: Node, members: Raw | None) -> Node:
        """A class whose members are built on first use, as a function's body is."""
        body, depth = holder.body, self._depth

        def build() -> Node:
            outer, self._depth = self._depth, depth
            self.extend(body, items=self.statements(members))
            self._depth = outer
            return body

        holder.children = [child for child in holder.children if child is not body]
        holder.pending_body = build
        return holder

    def imported(self, span: Span, local: str, module: str, member: str = "", **parts: Any) -> Node:
        if member not in ("", "default", local):
            self.originals[local] = member
        node = self.make(Kind.IMPORT, span, **parts)
        node.name, node.value, node.op = local, module, member
        return node

    def import_path(self, span: Span, path: str, alias: str = "") -> Node:
        """An import written as one qualified name, which may end in `*`."""
        *module, member = re.split(r"::|[.\\]", "".join(path.split()).lstrip("\\"))
        return self.imported(
            span, alias or member, ".".join(module), "" if member == "*" else member
        )
