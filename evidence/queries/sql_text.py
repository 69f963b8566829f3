"""The text of SQL that code puts together, with its parameters in one spelling."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from algoscan.evidence.names import vocabulary
from algoscan.evidence.scopes import bindings
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value, origin, step

HOLE = ":hole"  # stands for text that is computed
_MAX_DEPTH = 8
_TIDYING = vocabulary(
    "bindparams format formatted freeze squish strip stripIndent to_string trim trimIndent "
    "trimMargin as_str"
)
_WRAPPING = vocabulary(
    "dedent format raw Rebind sanitize_sql sanitize_sql_array sql SQL sprintf Sprintf text literal"
)
_FORMATTING = vocabulary("format formatted sprintf Sprintf")
_PARAMETER = re.compile(
    r"""('(?:[^']|'')*')|(?:[$?](\d+)|%\((\w+)\)s|(?<![:\w])[:@](\w+)|\?|%[sd]|:\.\.\.\w+"""
    r"""|[:?]?[#$]\{[^}]*\})"""
)


@dataclass(frozen=True)
class SqlText:
    text: str
    node: Node  # the first piece that is written out
    additions: str = ""  # what `+=` appends on some paths only


def sql_text(value: Value, depth: int = _MAX_DEPTH) -> SqlText | None:
    """None unless some of it is written out."""
    node = value.node
    if not depth or not node or value.path:
        return None
    if node.string is not None:
        return SqlText(node.value, node)
    if node.kind is Kind.TEMPLATE:
        return _joined([value.at(item) for item in node.items], depth, node)
    if node.kind is Kind.BINARY and node.op in ("+", "."):
        return _joined([value.at(node.left), value.at(node.right)], depth + 1, node)
    if node.kind is Kind.BINARY and node.op == "%":
        return _formatted(sql_text(value.at(node.left), depth - 1))
    if node.kind is Kind.CALL and (node.name in _TIDYING or node.name in _WRAPPING):
        inner = sql_text(value.at(node.receiver), depth - 1) if node.name in _TIDYING else None
        inner = inner or sql_text(value.at(node.argument(0)), depth - 1)
        return _formatted(inner) if node.name in _FORMATTING else inner
    if node.kind is Kind.LIST and node.language == "ruby":
        return sql_text(value.at(node.argument(0)), depth - 1)
    if node.kind is Kind.NAME and any(each.is_update for each in bindings(node)):
        return _appended(value, depth)
    earlier = step(value)
    return sql_text(earlier[0], depth - 1) if len(earlier) == 1 else None


def _formatted(inner: SqlText | None) -> SqlText | None:
    return inner and SqlText(re.sub(r"%[sdv]|\{\w*\}", HOLE, inner.text), inner.node)


def _joined(parts: list[Value], depth: int, whole: Node) -> SqlText | None:
    read = [sql_text(part, depth - 1) for part in parts]
    if not any(read):
        return None
    return SqlText("".join(each.text if each else HOLE for each in read), whole)


def _appended(value: Value, depth: int) -> SqlText | None:
    """A variable that starts as a query, and has clauses appended."""
    name = value.node
    sources: set[Node] = set()
    pending = [name]
    while pending:
        for binding in bindings(pending.pop()):
            if binding.source not in sources:
                sources.add(binding.source)
                pending += [binding.target] if binding.is_update else []
    first, *later = sorted(sources, key=lambda source: source.start)
    start = sql_text(value.at(first.right), depth - 1)
    if start is None or first.op != "=" or any(each.op == "=" for each in later):
        return None
    text, additions = start.text, ""
    for update in later:
        piece = sql_text(value.at(update.right), depth - 1)
        if update.parent.contains(name):
            text += piece.text if piece else HOLE
        else:
            additions += " " + (piece.text if piece else HOLE)
    return SqlText(text, start.node, additions)


def with_parameters(text: str, bound: Sequence[Value] = ()) -> str:
    """Every placeholder becomes `:p`, or the constant that is bound to it."""
    if len(bound) == 1 and origin(bound[0]).node.kind is Kind.LIST:
        listed = origin(bound[0])
        bound = [listed.at(item) for item in listed.node.items]
    positions = iter(range(len(text)))

    def spelt(found: re.Match[str]) -> str:
        quoted, number, name = found[1], found[2], found[3] or found[4]
        if quoted:
            return ":p" if HOLE in quoted else quoted
        if found[0] == HOLE:
            return HOLE
        if name:
            named = [each.at(each.node.entry(name)) for each in map(origin, bound)]
            return _literal(next(filter(None, named), None))
        position = int(number) - 1 if number else next(positions)
        return _literal(bound[position] if 0 <= position < len(bound) else None)

    return _PARAMETER.sub(spelt, text)


def _literal(value: Value | None) -> str:
    given = origin(value) if value else None
    if given is None or given.path or given.node.kind is not Kind.CONST:
        return ":p"
    constant = given.node.value
    if isinstance(constant, str):
        return "'" + constant.replace("'", "''") + "'"
    return "NULL" if constant is None else str(constant)
