"""Reads the expressions of SQL into the common tree, so that one check serves code and queries.

Applications hold SQL in fragments, with holes, in every dialect, and an alert needs the exact
place. A grammar for whole statements gives neither, so this reads expressions and skips the rest.

A column is a MEMBER whose `type` is its qualifier; a placeholder or a hole is a MEMBER with the op
"parameter"; `x BETWEEN a AND b` is `x in a..b`; an alias is a PAIR.
"""

import re
from collections.abc import Callable, Sequence
from typing import Any

from algoscan.evidence.names import vocabulary
from algoscan.evidence.strings import HOLE, Phrase, Text
from algoscan.evidence.syntax import NOTHING, Kind, Node

MAX_NESTING = 40

_TOKEN = re.compile(
    rf"""(?P<skip>--[^\n]*|/\*.*?\*/|\$[a-z_]*\$)
    |(?P<string>'(?:[^']|'')*')
    |(?P<hole>{HOLE})
    |(?P<number>(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)
    |(?P<operator>::|:=|<->|<@>|<=|>=|<>|!=|\|\||&&|=>)
    |(?P<parameter>\?\d*|\$\d+|[:@][a-z_]\w*|%s|%\(\w+\)s|[\#$]?\{{[\w.]+\}})
    |(?P<word>[a-z_]\w*|"\w+"|`\w+`)
    |(?P<mark>\S)""",
    re.I | re.S | re.X,
)
_KEYWORDS = vocabulary(
    """all and as asc begin between by create declare delete desc distinct else end exists from
    function group having if in inner insert into is join lateral like limit offset on or order
    outer return returning returns select set then union update using values when where with"""
)
_BINDING_POWER = {
    "or": 1,
    "and": 2,
    **dict.fromkeys(("=", ":=", "<", ">", "<=", ">=", "<>", "!=", "between"), 4),
    **dict.fromkeys(("||", "&&", "<->", "<@>"), 5),
    **dict.fromkeys(("+", "-"), 6),
    **dict.fromkeys(("*", "/", "%"), 7),
    "^": 8,
}
_COMMON_OPERATORS = {"=": "==", ":=": "==", "<>": "!=", "^": "**"}
_BODIES = vocabulary("begin declare select with")  # AS also opens a view or a routine
_CLAUSES = vocabulary("from group having limit order select set where")

Token = re.Match[str]
# The expression bound to a placeholder, by its name or its position from 0.
Binder = Callable[[str | int], Node]


def statement_tokens(text: Text, wanted: re.Pattern[str]) -> list[list[Token]]:
    """The tokens of each statement that holds something wanted."""
    found, start = [], 0
    ends = re.finditer(r"'(?:[^']|'')*'|--[^\n]*|/\*.*?\*/|(;|\Z)", text.flat, re.S)
    for end in (each.end() for each in ends if each[1] is not None):
        if wanted.search(text.flat, start, end):
            tokens = _TOKEN.finditer(text.flat, start, end)
            found.append([token for token in tokens if token.lastgroup != "skip"])
        start = end
    return [tokens for tokens in found if tokens]


class Parser:
    def __init__(self, host: Node, text: Text, tokens: list[Token], bind: Binder) -> None:
        self.host, self.text, self.tokens, self.bind = host, text, tokens, bind
        self.at = self.depth = 0

    def statement(self) -> Phrase:
        """An OTHER whose items are the expressions, and whose value is its flat text."""
        items = []
        while self.at < len(self.tokens):
            items += self._sequence(())
        flat = self.text.flat[self.tokens[0].start() : self.tokens[-1].end()]
        whole = self._make(Kind.OTHER, 0, op="statement", items=items, value=flat)
        whole.parent = self.host
        _name_inserted_values(whole)
        return whole

    def _peek(self, ahead: int = 0) -> str:
        at = self.at + ahead
        return self.tokens[at][0].lower() if 0 <= at < len(self.tokens) else ""

    def _take(self, word: str) -> bool:
        is_next = self._peek() == word
        self.at += is_next
        return is_next

    def _make(self, kind: Kind, first: int, **parts: Any) -> Phrase:
        node = Phrase()
        node.kind, node.file = kind, self.host.file
        last = self.tokens[max(first, min(self.at, len(self.tokens)) - 1)]
        node.start, node.end = self.text.span(self.tokens[first].start(), last.end())
        for name, part in parts.items():
            setattr(node, name, part)
        node.children = [part for part in (node.target, node.left, node.right, *node.items) if part]
        for child in node.children:
            child.parent = node
        return node

    def _sequence(self, closers: Sequence[str]) -> list[Node]:
        """The expressions up to a closer, each marked with the clause that it stands in."""
        items: list[Node] = []
        clause = ""
        while self._peek() and self._peek() not in closers:
            first = self.at
            clause = self._peek() if self._peek() in _CLAUSES else clause
            item = self._expression(0)
            if not item:
                self.at = max(self.at, first + 1)
                continue
            is_label = re.fullmatch(r"[\w\"`]+", self._peek(1)) and self._peek(1) not in _BODIES
            if self._peek() == "as" and is_label:
                self.at += 2
                label = self._make(
                    Kind.CONST, self.at - 1, value=self.tokens[self.at - 1][0].strip('"`')
                )
                item = self._make(Kind.PAIR, first, op="alias", left=label, right=item)
            item.modifiers |= {clause} if clause else set()
            items.append(item)
        return items

    def _expression(self, power: int) -> Node:
        first = self.at
        self.depth += 1
        left = self._operand() if self.depth < MAX_NESTING else NOTHING
        while left:
            negated = self._peek() == "not" and self._peek(1) == "between"
            operator = self._peek(negated)
            if _BINDING_POWER.get(operator, 0) <= power:
                break
            self.at += 1 + negated
            start, right = self.at, self._expression(_BINDING_POWER[operator])
            if operator == "between" and right and self._take("and"):
                high = self._expression(_BINDING_POWER[operator])
                operator, right = "in", self._make(Kind.RANGE, start, left=right, right=high)
            if not right:
                break
            op = _COMMON_OPERATORS.get(operator, operator)
            left = self._make(Kind.BINARY, first, op=op, left=left, right=right)
        self.depth -= 1
        return left

    def _operand(self) -> Node:
        first = self.at
        if self._peek() in ("-", "not"):
            self.at += 1
            inner = self._expression(8 if self._peek(-1) == "-" else 3)
            op = self.tokens[first][0].lower()
            return inner and self._make(Kind.UNARY, first, op=op, target=inner)
        node = self._primary()
        while node and self._peek() in ("::", "."):
            self.at += 2
            name, is_cast = self._peek(-1).strip('"`'), self._peek(-2) == "::"
            if self._peek() == "(" and is_cast and node.name in ("geography", "geometry"):
                node = self._call(first, f"{node.name}_{name}")  # SQL Server's static methods
            elif is_cast:
                self._take("precision")
                size = self._arguments() if self._peek() == "(" else []
                node = self._make(Kind.CAST, first, type=name, target=node, items=size)
            elif self._peek() == "(" and node.name == "sqlc":  # `sqlc.arg(lat)`
                label = next((each.string or each.name for each in self._arguments()), "")
                node = self._make(Kind.MEMBER, first, op="parameter", name=label)
            elif self._peek() == "(":
                node = self._call(first, name)
            else:
                node = self._make(
                    Kind.MEMBER,
                    first,
                    name=self.tokens[self.at - 1][0].strip('"`') if name else "",
                    type=node.name,
                )
        return node

    def _primary(self) -> Node:
        word, first = self._peek(), self.at
        if not word or word in _KEYWORDS:
            return NOTHING
        token = self.tokens[first]
        if word in ("(", "case") or (word == "array" and self._peek(1) == "["):
            return self._group()
        if token.lastgroup in ("mark", "operator"):
            return NOTHING
        self.at += 1
        if token.lastgroup == "number":
            return self._make(Kind.CONST, first, value=int(word) if word.isdigit() else float(word))
        if token.lastgroup == "string":
            return self._make(Kind.CONST, first, value=token[0][1:-1])
        if token.lastgroup == "word":
            name = token[0].strip('"`')
            if self._peek() == "(":
                return self._call(first, name.lower())
            return self._make(Kind.MEMBER, first, name=name)
        return self._parameter(first)

    def _parameter(self, first: int) -> Node:
        token = self.tokens[first]
        name = re.sub(r"^%\(|\)s$|^%s$|[^\w.]", "", token[0]).rpartition(".")[2]
        if token.lastgroup == "hole":
            bound = self.text.holes.get(token.start(), NOTHING)
        elif name.isdigit():
            bound = self.bind(int(name) - (not token[0].startswith("{")))
        elif name:
            bound = self.bind(name)
        else:
            bound = self.bind(len(re.findall(r"\?|%s", self.text.flat[: token.start()])))
        label = "" if name.isdigit() else name
        return self._make(Kind.MEMBER, first, op="parameter", name=label, bound=bound)

    def _group(self) -> Node:
        first, opener = self.at, self._peek()
        closer = {"(": ")", "case": "end", "array": "]"}[opener]
        self.at += 1 + (opener == "array")
        is_query = self._peek() in ("select", "with")
        items = self._sequence((closer, ")"))
        self._take(closer)
        if opener == "(" and len(items) == 1 and not is_query:
            return items[0]
        if opener == "case" or is_query:
            return self._make(Kind.OTHER, first, op="query" if is_query else "case", items=items)
        return self._make(Kind.LIST, first, op="tuple", items=items)

    def _arguments(self) -> list[Node]:
        arguments: list[Node] = []
        while self._peek() in ("(", ","):
            self.at += 1
            first, items = self.at, self._sequence((",", ")"))
            if items:
                is_one = len(items) == 1
                arguments.append(items[0] if is_one else self._make(Kind.OTHER, first, items=items))
        self._take(")")
        return arguments

    def _call(self, first: int, name: str) -> Node:
        arguments = self._arguments()
        if name == "cast" and arguments:
            alias = arguments[0].items[0] if arguments[0].kind is Kind.OTHER else arguments[0]
            if alias.kind is Kind.PAIR:
                return self._make(
                    Kind.CAST, first, type=alias.left.value.lower(), target=alias.right
                )
        return self._make(Kind.CALL, first, name=name, items=arguments)


def _name_inserted_values(statement: Phrase) -> None:
    """Give each value in an INSERT's first row the name of its column."""
    items = statement.items
    if not statement.value.lower().startswith("insert") or len(items) < 2:
        return
    columns, row = items[0], items[1]
    if columns.kind is Kind.CALL and row.kind is Kind.LIST and len(columns.items) == len(row.items):
        for column, value in zip(columns.items, row.items, strict=True):
            if isinstance(value, Phrase):
                value.column = column.name
