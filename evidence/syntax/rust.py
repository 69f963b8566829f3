"""Rust's forms."""

import re
from itertools import groupby
from typing import ClassVar

from algoscan.evidence.syntax.lowering import Lowering, Raw
from algoscan.evidence.syntax.node import NOTHING, Kind, Node
from algoscan.evidence.syntax.parsing import parse

_WRAPPERS = ("Ok", "Some")


class Rust(Lowering):
    FORMS: ClassVar[dict[str, str]] = {
        "name": "identifier shorthand_field_identifier",
        "this": "self",
        "number": "integer_literal float_literal",
        "literal": "boolean_literal",
        "string": "string_literal raw_string_literal char_literal",
        "skip": "mutable_specifier self_parameter empty_statement inner_attribute_item label "
        "macro_definition type_item",
        "first": "expression_statement try_expression await_expression else_clause match_pattern",
        "last": "reference_expression reference_pattern mut_pattern ref_pattern unsafe_block "
        "async_block",
        "parenthesised": "parenthesized_expression",
        "sequence": "array_expression slice_pattern",
        "tuple_": "tuple_expression",
        "pattern": "tuple_pattern",
        "path": "scoped_identifier type_identifier scoped_type_identifier generic_type",
        "spread": "base_field_initializer",
        "binary": "binary_expression",
        "unary": "unary_expression",
        "cast": "type_cast_expression",
        "assignment": "assignment_expression compound_assignment_expr",
        "conditional": "if_expression",
        "plain_switch": "match_expression",
        "plain_loop": "while_expression loop_expression",
        "plain_call": "call_expression",
        "returned": "return_expression",
        "jump": "break_expression continue_expression",
        "block": "block",
        "binding": "let_declaration let_condition const_item static_item field_declaration "
        "enum_variant",
        "callable": "function_item function_signature_item closure_expression",
        "class_": "struct_item enum_item trait_item impl_item",
        "subscript": "index_expression",
        "range_": "range_expression",
        "construction name body": "struct_expression",
        "plain_each pattern value": "for_expression",
        "plain_parameter pattern": "parameter",
        "namespace": "mod_item",
    }

    def string(self, raw: Raw) -> Node:
        """A backslash at the end of a line takes the next one's indent with it."""
        return self.quoted(raw, re.sub(r"\\\r?\n\s*", "", self.text(raw)))

    def statements(self, raw: Raw | None) -> list[Node]:
        """An attribute stands beside its item; it becomes the item's decorator."""
        nodes: list[Node] = []
        waiting: list[Node] = []
        for part in self.parts(raw):
            if part.type == "attribute_item":
                waiting += self.inner(part)
                continue
            if not any(mark.text in ("cfg(test)", "test") for mark in waiting):
                nodes += [
                    self.extend(n, decorators=waiting) if waiting else n for n in self.each([part])
                ]
            waiting = []
        return self.flatten(nodes)

    def function_body(self, raw: Raw) -> Node:
        body = super().function_body(raw)
        if raw.type == "block" and not self.text(next(reversed(self.parts(raw)), None)).endswith(
            ";"
        ):
            self.return_last(body)
        return body

    def on_attribute(self, raw: Raw) -> Node:
        return self.call(raw, self.first(raw), self._tokens(raw.child_by_field_name("arguments")))

    def on_macro_invocation(self, raw: Raw) -> Node:
        target, tokens = self.field(raw, "macro"), self.part(raw, "token_tree")
        if target.name == "vec":
            repeats = tokens is not None and any(child.type == ";" for child in tokens.children)
            return self.make(
                Kind.LIST, raw, op="repeat" if repeats else "list", items=self._tokens(tokens)
            )
        return self.call(raw, target, self._tokens(tokens), modifiers=frozenset({"macro"}))

    def _tokens(self, raw: Raw | None) -> list[Node]:
        """The grammar leaves a macro's arguments as tokens, so parse them again as an array."""
        if raw is None:
            return []
        start, end = self.span(raw)
        nodes = self._expressions(start + 1, end - 1)
        if nodes is None:
            nodes = self._entries(raw)
        return nodes or self.each(self.parts(raw, "string_literal", "raw_string_literal"))

    def _expressions(self, start: int, end: int) -> list[Node] | None:
        prefix = b"const _: () = ["
        tree = parse("rust", prefix + self.file.source[start:end] + b"];")
        if tree.has_error:
            return None
        outer, self.shift = self.shift, start - len(prefix)
        nodes = self.inner(tree.children[0].child_by_field_name("value"))
        self.shift = outer
        return nodes

    def _entries(self, raw: Raw) -> list[Node]:
        """The `key: value` pairs and nested objects of macros such as `json!` and `point!`."""
        groups = groupby(raw.children[1:-1], key=lambda token: token.type == ",")
        entries = [self._entry(list(tokens)) for is_comma, tokens in groups if not is_comma]
        return entries if all(entries) else []

    def _entry(self, tokens: list[Raw]) -> Node:
        start, end = self.span(tokens[0])[0], self.span(tokens[-1])[1]
        if len(tokens) > 2 and self.text(tokens[1]) == ":":
            key = self.const(tokens[0], self.text(tokens[0]).strip('"'))
            value = self._entry(tokens[2:])
            return value and self.pair((start, end), key, value)
        if len(tokens) == 1 and self.text(tokens[0]).startswith("{"):
            return self.make(Kind.DICT, tokens[0], items=self._entries(tokens[0]))
        if len(tokens) == 1 and self.text(tokens[0]).startswith("["):
            return self.make(Kind.LIST, tokens[0], op="list", items=self._tokens(tokens[0]))
        return next(iter(self._expressions(start, end) or ()), NOTHING)

    def on_generic_function(self, raw: Raw) -> Node:
        return self.extend(
            self.field(raw, "function"), type=self.field_text(raw, "type_arguments").strip()[1:-1]
        )

    def on_field_expression(self, raw: Raw) -> Node:
        target, field = self.field(raw, "value"), raw.children[-1]
        if field.type == "integer_literal":
            return self.index(raw, target, [self.number(field)])
        return self.member(raw, target, self.text(field))

    def on_field_initializer(self, raw: Raw) -> Node:
        return self.pair(raw, self.key(self.parts(raw)[0]), self.last(raw))

    on_shorthand_field_initializer = on_field_pattern = on_field_initializer

    def on_struct_pattern(self, raw: Raw) -> Node:
        return self.make(Kind.DICT, raw, items=self.each(self.parts(raw, "field_pattern")))

    def on_tuple_struct_pattern(self, raw: Raw) -> Node:
        if self.field_text(raw, "type") in _WRAPPERS:
            return self.last(raw)
        return self.make(Kind.LIST, raw, op="tuple", items=self.each(self.parts(raw)[1:]))

    def binding(self, raw: Raw) -> Node:
        left = self.field(raw, "pattern") or self.name(raw.child_by_field_name("name") or raw)
        declared = self.declare(raw, left, self.field(raw, "value"), **self.traits(raw))
        failure = self.field(raw, "alternative")
        return self.group(raw, [declared, failure and self.branch(failure, NOTHING, failure)])

    def on_match_arm(self, raw: Raw) -> Node:
        pattern, body = raw.child_by_field_name("pattern"), self.as_block(self.field(raw, "value"))
        if pattern and (guard := self.field(pattern, "condition")):
            return self.case(
                raw, self.lower(pattern), [self.make(Kind.IF, raw, test=guard, body=body)]
            )
        return self.case(raw, self.lower(pattern), body.items)

    def parameters(self, raw: Raw) -> list[Node]:
        listed = self.parts(raw.child_by_field_name("parameters"))
        return self.each(part for part in listed if part.type != "attribute_item")

    def class_(self, raw: Raw) -> Node:
        name = self.field_text(raw, "name") or self.field(raw, "type").name
        return self.type_(
            raw,
            name,
            self.each(raw.children_by_field_name("trait")),
            self.statements(raw.child_by_field_name("body")),
            modifiers=self.modifiers(raw),
        )

    def on_use_declaration(self, raw: Raw) -> Node:
        return self.group(raw, self._uses(raw.child_by_field_name("argument") or raw, ""))

    def _uses(self, raw: Raw, prefix: str) -> list[Node]:
        if raw.type == "scoped_use_list":
            return self._uses(self.parts(raw)[-1], f"{prefix}{self.field_text(raw, 'path')}::")
        if raw.type == "use_list":
            return [node for part in self.parts(raw) for node in self._uses(part, prefix)]
        path = self.field_text(raw, "path") if raw.type == "use_as_clause" else self.text(raw)
        return [
            self.import_path(
                raw, (prefix + path).removesuffix("::self"), self.field_text(raw, "alias")
            )
        ]


LOWERING = Rust
