"""Rewrites JavaScript so that its loops, calls and copies report to the runner's meter."""

from tree_sitter import Node

from algoscan.prover.languages.rewriting import Rewriter, descendants, parts, text


class Metering(Rewriter):
    def on_for_statement(self, node: Node) -> str:
        if body := node.child_by_field_name("body"):
            self.replaced[body.id] = f"{{__tick(); {self.render(body)}\n}}"
        return self.spliced(node)

    on_for_in_statement = on_while_statement = on_do_statement = on_for_statement

    def on_function_declaration(self, node: Node) -> str:
        body, parameters = node.child_by_field_name("body"), node.child_by_field_name("parameters")
        entry = ["__tick()", *(f"__made({name})" for name in _rest_names(parameters))]
        if body and body.type == "statement_block":
            self.replaced[body.children[0].id] = f"{{{';'.join(entry)};"
        elif body:
            self.replaced[body.id] = f"({', '.join(entry)}, __tick({self.render(body)}\n))"
        return self.spliced(node)

    on_function_expression = on_arrow_function = on_method_definition = on_function_declaration
    on_generator_function = on_generator_function_declaration = on_function_declaration

    def on_return_statement(self, node: Node) -> str:
        """A tick with every local still in scope, for memory that is taken late."""
        values = parts(node)
        return f"return __tick(({self.render(values[0])}\n));" if values else text(node)

    def on_new_expression(self, node: Node) -> str:
        is_constructor = node.parent is not None and node.parent.type == "new_expression"
        return self.spliced(node) if is_constructor else f"__made({self.spliced(node)})"

    def on_array(self, node: Node) -> str:
        copies = parts(node, "spread_element")
        return f" __made({self.spliced(node)})" if copies else self.spliced(node)

    on_object = on_array

    def on_arguments(self, node: Node) -> str:
        for spread in parts(node, "spread_element"):
            self.replaced[spread.id] = f"...__made({self.render(parts(spread)[0])})"
        return self.spliced(node)

    def on_variable_declarator(self, node: Node) -> str:
        value = node.child_by_field_name("value")
        if value and _rest_names(node.child_by_field_name("name")):
            self.replaced[value.id] = f"__made({self.render(value)})"
        return self.spliced(node)


def _rest_names(pattern: Node | None) -> list[str]:
    nodes = descendants(pattern, ("arrow_function", "function_expression")) if pattern else ()
    rests = (parts(node)[0] for node in nodes if node.type == "rest_pattern")
    return [text(name) for name in rests if name.type == "identifier"]
