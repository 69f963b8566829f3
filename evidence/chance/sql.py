"""Draws and hashes in SQL, whether in a file of its own or in a string."""

import re
from dataclasses import replace

from algoscan.core.catalogue import Row
from algoscan.evidence.arithmetic import Linear, unknown
from algoscan.evidence.chance.amounts import constant, product
from algoscan.evidence.chance.model import Draw, Fault
from algoscan.evidence.chance.numbers import integer_type
from algoscan.evidence.chance.reductions import rounded
from algoscan.evidence.names import vocabulary
from algoscan.evidence.repository import repository_of
from algoscan.evidence.sql_expressions import Parser, statement_tokens
from algoscan.evidence.strings import is_whole_text, text_of
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value

MAX_TOKENS = 5000  # a longer statement is a dump of rows

_CALL = re.compile(
    r"(?i)\b(?:rand\w*|newid|\w*hash\w*|\w*checksum|farm_fingerprint|crc32|md5)\s*\("
)
_STATEMENT = re.compile(r"(?i)\b(?:select|update|insert|order\s+by|where)\s")
_ROUNDINGS = {
    "floor": "floor",
    "trunc": "truncate",
    "ceil": "ceil",
    "ceiling": "ceil",
    "round": "round",
}
_WHOLE_TYPES = vocabulary("bigint int int2 int4 int8 integer signed smallint unsigned")


def calls_in(host: Node, table: str) -> list[tuple[Node, Row]]:
    """The calls of a library table's SQL functions in a text."""
    if not is_whole_text(host) or (host.language != "sql" and host.parent.kind is Kind.BLOCK):
        return []
    if (key := ("chance in sql", host)) not in host.file.memo:
        host.file.memo[key] = _statements(host)
    rows = repository_of(host).catalogue.tables[table]
    if not host.file.memo[key]:
        return []
    # A row's `imports` are words, in the file or its path, that give its dialect away.
    said = f"{host.file.path} {host.file.text}".lower()
    fitting = [r for r in rows if r.language == "sql" and any(w in said for w in r.imports or [""])]
    known = {name: row for row in reversed(fitting) for name in row.calls}
    calls = (call for each in host.file.memo[key] for call in each.find(Kind.CALL))
    return [(call, known[call.name]) for call in calls if call.name in known]


def _statements(host: Node) -> list[Node]:
    text = text_of(host)
    if not _CALL.search(text.flat) or (host.language != "sql" and not _STATEMENT.search(text.flat)):
        return []
    return [
        Parser(host, text, tokens, lambda _: NOTHING).statement()
        for tokens in statement_tokens(text, _CALL)
        if len(tokens) <= MAX_TOKENS
    ]


def statement_text(phrase: Node) -> str:
    return next((str(each.value) for each in phrase.ancestors() if each.op == "statement"), "")


def divisor_of(node: Node, dividend: Node) -> Node:
    """The n of `dividend % n` or `mod(dividend, n)`."""
    if node.op == "%" and node.left is dividend:
        return node.right
    return node.argument(1) if node.name == "mod" and node.argument(0) is dividend else NOTHING


def sql_amount(node: Node) -> Linear:
    if node.kind is Kind.CONST and node.string is None:
        return constant(node.value)
    if node.kind is Kind.CAST:
        return sql_amount(node.target)
    if node.kind is Kind.BINARY and node.op in ("+", "-", "*"):
        left, right = sql_amount(node.left), sql_amount(node.right)
        if node.op != "*":
            return left + right if node.op == "+" else left - right
        if (scaled := product(left, right)) is not None:
            return scaled
    return unknown(node.brief.lower())


def shaped_draw(call: Node, row: Row) -> tuple[Node, Draw]:
    """The whole expression around a call of `random` or `rand`, and what it gives."""
    draw = Draw(call).between(Linear(), constant(1), whole=False)
    if kind := integer_type((row["gives"] or {}).get("", "")):
        draw = draw.of_type(kind)
    elif len(call.items) == 2:
        draw = draw.between(*map(sql_amount, call.items))
    node = call
    while (wider := _applied(draw, node, node.parent)) is not None:
        node, draw = node.parent, wider
    return node, draw


def _applied(draw: Draw, inner: Node, outer: Node) -> Draw | None:
    if divisor := divisor_of(outer, inner):
        result = draw.between(Linear(), sql_amount(divisor) - 1)
        if inner is not draw.source or inner.name != "random" or outer.parent.name == "abs":
            return result
        is_repaired = outer.parent.op in ("+", "==", "!=")
        text = f"SQLite's `random()` is signed, so `{outer.brief}` is often negative"
        return result if is_repaired else result.flawed(Fault.NEGATIVE, outer, text)
    if outer.name == "abs":
        return draw
    if outer.kind is Kind.CAST:
        if draw.whole or outer.type not in _WHOLE_TYPES:
            return draw
        # PostgreSQL and MySQL round when they cast, and SQL Server truncates.
        rounds = draw.source.name == "random" or "signed" in outer.type
        return rounded(draw, "round" if rounds else "truncate", outer)
    if outer.kind is Kind.CALL and outer.name in _ROUNDINGS and not outer.argument(1).value:
        return draw if draw.whole else rounded(draw, _ROUNDINGS[outer.name], outer)
    if outer.kind is not Kind.BINARY or outer.op not in ("+", "-", "*"):
        return None
    other = outer.right if inner is outer.left else outer.left
    draw = replace(draw, operands=(*draw.operands, *map(Value, other.find(Kind.MEMBER))))
    by = sql_amount(other)
    if outer.op == "*":
        low, high = product(draw.low, by), product(draw.high, by)
        return (
            draw.between(low, high, whole=False)
            if low and high and not draw.whole
            else draw.blurred()
        )
    if not draw.known or (outer.op == "-" and inner is outer.right):
        return draw.blurred()
    by = by if outer.op == "+" else by * -1
    return draw.between(draw.low + by, draw.high + by, whole=draw.whole)
