"""PHP's forms."""

from typing import ClassVar

from algoscan.evidence.syntax.lowering import NEW, Lowering, Raw
from algoscan.evidence.syntax.node import NOTHING, Kind, Node

_VARIABLE = frozenset({"variable"})


class Php(Lowering):
    FORMS: ClassVar[dict[str, str]] = {
        "this": "relative_scope",
        "number": "integer float",
        "literal": "boolean null",
        "string": "string",
        "interpolated": "encapsed_string",
        "fragment": "string_content escape_sequence nowdoc_string",
        "skip": "php_tag php_end_tag text text_interpolation empty_statement declare_statement",
        "first": "expression_statement by_ref error_suppression_expression",
        "last": "else_clause finally_clause",
        "parenthesised": "parenthesized_expression sequence_expression",
        "block": "compound_statement colon_block",
        "path": "name qualified_name",
        "spread": "variadic_unpacking",
        "binary": "binary_expression",
        "unary": "unary_op_expression update_expression",
        "cast": "cast_expression",
        "assignment": "assignment_expression augmented_assignment_expression "
        "reference_assignment_expression",
        "conditional": "if_statement",
        "ternary": "conditional_expression",
        "plain_switch": "switch_statement match_expression",
        "plain_case": "case_statement default_statement match_conditional_expression "
        "match_default_expression",
        "attempt": "try_statement",
        "handler": "catch_clause",
        "plain_loop": "while_statement do_statement for_statement",
        "returned": "return_statement",
        "jump": "break_statement continue_statement throw_expression",
        "document": "heredoc nowdoc",
        "access": "member_access_expression nullsafe_member_access_expression "
        "scoped_property_access_expression class_constant_access_expression",
        "method_call": "member_call_expression nullsafe_member_call_expression "
        "scoped_call_expression",
        "typed_parameter": "simple_parameter variadic_parameter property_promotion_parameter",
        "declaration": "property_declaration const_declaration",
        "callable": "function_definition method_declaration anonymous_function arrow_function",
        "class_": "class_declaration interface_declaration trait_declaration enum_declaration "
        "anonymous_class",
    }

    def on_variable_name(self, raw: Raw) -> Node:
        name = self.text(raw)[1:]
        return (
            self.this(raw)
            if name == "this"
            else self.make(Kind.NAME, raw, name=name, modifiers=_VARIABLE)
        )

    def document(self, raw: Raw) -> Node:
        """The grammar leaves the line ends out of a heredoc's pieces."""
        pieces: list[Node] = []
        done = self.span(raw.child_by_field_name("value") or raw)[0]
        for piece in self.inner(raw.child_by_field_name("value")):
            if ends := self.file.source[done : piece.start].count(b"\n"):
                pieces.append(self.const((done, piece.start), "\n" * ends))
            pieces.append(piece)
            done = piece.end
        return self.template(raw.child_by_field_name("value") or raw, pieces)

    def access(self, raw: Raw) -> Node:
        return self.member(raw, self.first(raw), self.text(raw.children[-1]).lstrip("$"))

    def on_function_call_expression(self, raw: Raw) -> Node:
        return self.extend(self.plain_call(raw), type="")

    def method_call(self, raw: Raw) -> Node:
        name = raw.child_by_field_name("name") or raw
        return self.call(
            raw,
            self.member(name, self.first(raw), self.text(name)),
            self.inner(raw.child_by_field_name("arguments")),
        )

    def on_argument(self, raw: Raw) -> Node:
        label = raw.child_by_field_name("name")
        return self.last(raw) if label is None else self.pair(raw, self.key(label), self.last(raw))

    def on_attribute(self, raw: Raw) -> Node:
        return self.call(raw, self.first(raw), self.inner(raw.child_by_field_name("parameters")))

    def on_object_creation_expression(self, raw: Raw) -> Node:
        target = self.first(raw)
        if target.kind is Kind.CLASS:
            return target
        return self.call(raw, target, self.inner(self.part(raw, "arguments")), modifiers=NEW)

    def on_subscript_expression(self, raw: Raw) -> Node:
        target, *keys = self.inner(raw)
        return self.index(raw, target, keys)

    def on_array_creation_expression(self, raw: Raw) -> Node:
        items = self.inner(raw)
        if any(item.kind is Kind.PAIR for item in items):
            return self.make(Kind.DICT, raw, items=items)
        return self.make(Kind.LIST, raw, op="list", items=items)

    def on_array_element_initializer(self, raw: Raw) -> Node:
        return (
            self.pair(raw, self.first(raw), self.last(raw))
            if len(self.parts(raw)) > 1
            else self.first(raw)
        )

    def on_list_literal(self, raw: Raw) -> Node:
        if all(child.type != "=>" for child in raw.children):
            return self.pattern(raw)
        nodes = self.inner(raw)
        return self.make(
            Kind.DICT,
            raw,
            items=[self.pair(k, k, v) for k, v in zip(nodes[::2], nodes[1::2], strict=False)],
        )

    def on_foreach_statement(self, raw: Raw) -> Node:
        right, left, *body = self.parts(raw)
        keyed = left.type == "pair"
        return self.for_each(
            raw,
            self.tuple_(left) if keyed else self.lower(left),
            self.lower(right),
            self.group(raw, self.each(body)),
            keyed=keyed,
        )

    def typed_parameter(self, raw: Raw) -> Node:
        op = "rest" if raw.type.startswith("variadic") else ""
        return self.parameter(
            raw,
            self.field(raw, "name"),
            op=op,
            right=self.field(raw, "default_value"),
            type=self.field_text(raw, "type"),
            modifiers=self.modifiers(raw),
        )

    def declaration(self, raw: Raw) -> Node:
        return self.group(
            raw,
            (
                self.declare(
                    raw,
                    self.first(item),
                    self.last(item) if self.parts(item)[1:] else NOTHING,
                    self.modifiers(raw),
                    type=self.field_text(raw, "type"),
                    decorators=self._attributes(raw),
                )
                for item in self.parts(raw, "property_element", "const_element")
            ),
        )

    def on_enum_case(self, raw: Raw) -> Node:
        return self.declare(raw, self.field(raw, "name"), self.field(raw, "value"), ["const"])

    def callable(self, raw: Raw) -> Node:
        return self.function(
            raw,
            self.field_text(raw, "name"),
            self.inner(raw.child_by_field_name("parameters")),
            raw.child_by_field_name("body"),
            type=self.field_text(raw, "return_type"),
            modifiers=self.modifiers(raw),
            decorators=self._attributes(raw),
        )

    def class_(self, raw: Raw) -> Node:
        bases = [
            b
            for clause in self.parts(raw, "base_clause", "class_interface_clause")
            for b in self.inner(clause)
        ]
        return self.type_(
            raw,
            self.field_text(raw, "name"),
            bases,
            self.inner(raw.child_by_field_name("body")),
            decorators=self._attributes(raw),
        )

    def on_namespace_definition(self, raw: Raw) -> Node:
        return self.group(raw, self.inner(raw.child_by_field_name("body")))

    def on_namespace_use_declaration(self, raw: Raw) -> Node:
        group = raw.child_by_field_name("body")
        prefix = self.text(self.part(raw, "namespace_name")) + "\\" if group is not None else ""
        return self.group(
            raw,
            (
                self.import_path(
                    clause, prefix + self.text(self.part(clause)), self.field_text(clause, "alias")
                )
                for clause in self.parts(group or raw, "namespace_use_clause")
            ),
        )

    def _attributes(self, raw: Raw) -> list[Node]:
        return [
            a
            for group in self.parts(raw.child_by_field_name("attributes"))
            for a in self.inner(group)
        ]


LOWERING = Php
