"""Java's forms."""

from typing import ClassVar

from algoscan.evidence.syntax.lowering import NEW, Lowering, Raw
from algoscan.evidence.syntax.node import NOTHING, Kind, Node


class Java(Lowering):
    FORMS: ClassVar[dict[str, str]] = {
        "name": "identifier",
        "this": "this super",
        "number": "decimal_integer_literal hex_integer_literal binary_integer_literal "
        "octal_integer_literal decimal_floating_point_literal",
        "literal": "true false null_literal",
        "string": "string_literal character_literal",
        "skip": "package_declaration modifiers",
        "first": "expression_statement switch_label",
        "last": "finally_clause labeled_statement synchronized_statement static_initializer",
        "parenthesised": "parenthesized_expression resource_specification enum_body_declarations",
        "block": "block constructor_body",
        "sequence": "array_initializer element_value_array_initializer",
        "path": "type_identifier scoped_type_identifier generic_type scoped_identifier",
        "binary": "binary_expression",
        "unary": "unary_expression update_expression",
        "cast": "cast_expression",
        "assignment": "assignment_expression",
        "conditional": "if_statement",
        "ternary": "ternary_expression",
        "plain_switch": "switch_expression",
        "plain_case": "switch_rule switch_block_statement_group",
        "attempt": "try_statement try_with_resources_statement",
        "handler": "catch_clause",
        "plain_loop": "while_statement do_statement for_statement",
        "returned": "return_statement",
        "jump": "break_statement continue_statement throw_statement",
        "annotation": "annotation marker_annotation",
        "declaration": "local_variable_declaration field_declaration constant_declaration",
        "callable": "method_declaration constructor_declaration",
        "class_": "class_declaration interface_declaration enum_declaration record_declaration",
    }

    def on_field_access(self, raw: Raw) -> Node:
        return self.member(raw, self.field(raw, "object"), self.field_text(raw, "field"))

    def on_method_reference(self, raw: Raw) -> Node:
        return self.member(raw, self.first(raw), self.text(raw.children[-1]))

    def on_class_literal(self, raw: Raw) -> Node:
        return self.member(raw, self.first(raw), "class")

    def on_array_access(self, raw: Raw) -> Node:
        return self.index(raw, self.field(raw, "array"), [self.field(raw, "index")])

    def on_method_invocation(self, raw: Raw) -> Node:
        name = raw.child_by_field_name("name") or raw
        target = self.member(name, self.field(raw, "object"), self.text(name))
        return self.call(raw, target, self.inner(raw.child_by_field_name("arguments")))

    def on_object_creation_expression(self, raw: Raw) -> Node:
        call = self.call(
            raw,
            self.field(raw, "type"),
            self.inner(raw.child_by_field_name("arguments")),
            modifiers=NEW,
        )
        if body := self.part(raw, "class_body"):
            self.extend(call, body=self.type_(body, "", [], self.inner(body)))
        return call

    def on_array_creation_expression(self, raw: Raw) -> Node:
        return self.field(raw, "value") or self.make(
            Kind.OTHER,
            raw,
            op="array",
            type=self.field_text(raw, "type") + "[]",
            items=[self.first(d) for d in self.parts(raw, "dimensions_expr")],
        )

    def annotation(self, raw: Raw) -> Node:
        return self.call(
            raw, self.field(raw, "name"), self.inner(raw.child_by_field_name("arguments"))
        )

    def on_element_value_pair(self, raw: Raw) -> Node:
        return self.pair(raw, self.key(raw.children[0]), self.field(raw, "value"))

    def declaration(self, raw: Raw) -> Node:
        return self.group(
            raw, (self._variable(raw, item) for item in raw.children_by_field_name("declarator"))
        )

    def on_resource(self, raw: Raw) -> Node:
        return self._variable(raw, raw)

    def on_enum_constant(self, raw: Raw) -> Node:
        return self.declare(raw, self.field(raw, "name"), NOTHING, ["const"])

    def on_enhanced_for_statement(self, raw: Raw) -> Node:
        left = self.extend(self.field(raw, "name"), type=self.field_text(raw, "type"))
        return self.for_each(raw, left, self.field(raw, "value"), self.field(raw, "body"))

    def on_formal_parameter(self, raw: Raw) -> Node:
        return self.parameter(
            raw,
            self.field(raw, "name"),
            type=self.field_text(raw, "type"),
            decorators=self._annotations(raw),
        )

    def on_spread_parameter(self, raw: Raw) -> Node:
        return self.parameter(raw, self.field(self.parts(raw)[-1], "name"), op="rest")

    def on_lambda_expression(self, raw: Raw) -> Node:
        listed = raw.child_by_field_name("parameters")
        single = listed is not None and listed.type == "identifier"
        return self.function(
            raw,
            "",
            [self.lower(listed)] if single else self.inner(listed),
            raw.child_by_field_name("body"),
        )

    def callable(self, raw: Raw) -> Node:
        return self.function(
            raw,
            self.field_text(raw, "name"),
            self.inner(raw.child_by_field_name("parameters")),
            raw.child_by_field_name("body"),
            type=self.field_text(raw, "type"),
            modifiers=self.modifiers(raw),
            decorators=self._annotations(raw),
        )

    def class_(self, raw: Raw) -> Node:
        lists = (
            self.part(each) for each in self.parts(raw, "super_interfaces", "extends_interfaces")
        )
        bases = [
            base for holder in (self.part(raw, "superclass"), *lists) for base in self.inner(holder)
        ]
        components = [
            self._variable(p, p) for p in self.parts(raw.child_by_field_name("parameters"))
        ]
        members = [*components, *self.inner(raw.child_by_field_name("body"))]
        return self.type_(
            raw,
            self.field_text(raw, "name"),
            bases,
            members,
            modifiers=self.modifiers(raw),
            decorators=self._annotations(raw),
        )

    def on_import_declaration(self, raw: Raw) -> Node:
        return self.import_path(raw, ".".join(map(self.text, self.parts(raw))))

    def _variable(self, raw: Raw, item: Raw) -> Node:
        left, right = self.field(item, "name"), self.field(item, "value")
        return self.declare(
            raw,
            left,
            right,
            self.modifiers(raw),
            type=self.field_text(raw, "type"),
            decorators=self._annotations(raw),
        )

    def _annotations(self, raw: Raw) -> list[Node]:
        return self.inner(self.part(raw, "modifiers"))


LOWERING = Java
