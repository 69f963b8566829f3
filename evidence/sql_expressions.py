"""Puts sqlglot's expressions into the common tree, so that one check serves code and queries.

Applications hold SQL in fragments, with holes, in every dialect. So sqlglot is given one expression
at a time, with each placeholder and function disguised as a plain name, and the rest is skipped.

A column is a MEMBER whose `type` is its qualifier; a placeholder or a hole is a MEMBER with the op
"parameter"; `x BETWEEN a AND b` is `x in a..b`; an alias is a PAIR.
"""

import logging
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import accumulate
from typing import Any

from sqlglot import Dialect, ErrorLevel, Tokenizer, TokenType, exp
from sqlglot.errors import SqlglotError

from algoscan.evidence.constants.strings import HOLE, Phrase, Text
from algoscan.evidence.flow import origin
from algoscan.evidence.program.names import spellings
from algoscan.evidence.syntax import NOTHING, Kind, Node

MAX_TOKENS = 3000  # a longer statement is a dump of rows
MAX_NESTING = 24  # sqlglot takes some thirty stack frames for each bracket

logging.getLogger("sqlglot").setLevel(logging.CRITICAL)

_QUOTED = r"'(?:[^']|'')*'|--[^\n]*|/\*.*?\*/"
_FOREIGN = re.compile(
    rf"""{_QUOTED}|(?P<blank>\$[a-z_]*\$|')|(?P<operator><@>)|\b(?P<static>geo\w+::\w+(?=\())
    |(?P<parameter>{HOLE}|\?\d*|\$\d+|(?<!:)[:@][a-z_]\w*|%s|%\(\w+\)s|[\#$]?\{{[\w.]+\}}
    |sqlc\.\w+\('?\w+'?\))""",
    re.I | re.S | re.X,
)
_OPERATORS = {"=": "==", ":=": "==", "<>": "!=", "^": "**"}

# The expression bound to a placeholder, by its name or its position from 0.
Binder = Callable[[str | int], Node]


def read_statements(
    host: Node, text: Text, wanted: re.Pattern[str], bind: Binder = lambda key: NOTHING
) -> Iterator[Phrase]:
    """Each statement that holds something wanted, as an OTHER whose value is its text."""
    start = 0
    for mark in re.finditer(rf"{_QUOTED}|(;|\Z)", text.flat, re.S):
        if mark[1] is not None:
            if wanted.search(text.flat, start, mark.end()):
                with suppress(SqlglotError):
                    yield from _Statement(host, text, start, mark.end(), bind).read()
            start = mark.end()


class _Statement:
    """Positions count tokens. `spans` gives each phrase its first and its last."""

    def __init__(self, host: Node, text: Text, start: int, end: int, bind: Binder) -> None:
        self.host, self.text, self.offset, self.bind = host, text, start, bind
        self.placeholders: dict[int, str] = {}
        self.sql = _FOREIGN.sub(self._disguise, text.flat[start:end]).replace("`", '"')
        self.tokens = Tokenizer().tokenize(self.sql)
        self.positions = {token.start: at for at, token in enumerate(self.tokens)}
        self.written = [text.flat[start + t.start : start + t.end + 1] for t in self.tokens]
        self.words = [*(each.split()[0].lower() for each in self.written), "", ""]
        self.reached = 0  # the last name or literal that was parsed
        self.spans: dict[Node, tuple[int, int]] = {}
        for at, token in enumerate(self.tokens):
            is_type = self.words[at - 1] in ("::", "as")
            if self.sql[token.start].isidentifier() and not (is_type or self._is_keyword(at)):
                token.token_type, token.text = TokenType.VAR, "_"
            elif token.text == ":=":
                token.token_type = TokenType.EQ

    def _disguise(self, found: re.Match[str]) -> str:
        if found["parameter"]:
            self.placeholders[found.start()] = found[0]
            return "_" * len(found[0])
        if found["blank"]:
            return " " * len(found[0])
        return "<->" if found["operator"] else found[0].replace(":", "_")

    def _is_keyword(self, at: int) -> bool:
        return self.words[at] in spellings("sql-clauses", "sql-keywords", "sql-openers")

    def read(self) -> Iterator[Phrase]:
        depths = accumulate((word == "(") - (word == ")") for word in self.words)
        if not 0 < len(self.tokens) <= MAX_TOKENS or max(depths) > MAX_NESTING:
            return
        parser = Dialect.get_or_raise("postgres").parser(error_level=ErrorLevel.IGNORE)
        items: list[Node] = []
        at = 0
        while at < len(self.tokens):
            found: list[Node] = []
            is_label = self.words[at - 1] in ("as", "::")
            skipped = (*",)", *spellings("sql-clauses", "sql-keywords"))
            if self.words[at] not in skipped and (not is_label or self.words[at] == "("):
                parsed = []
                # Told to ignore errors, sqlglot goes on with missing parts and trips over them.
                with suppress(SqlglotError, RecursionError, AttributeError, LookupError, TypeError):
                    parsed = parser.parse_into(exp.Condition, self.tokens[at:], self.sql)
                # It also takes `0.25e`, as in a style's `0.25em`, for a number that it can read.
                with suppress(RecursionError, ValueError, ArithmeticError):
                    found = self._items(parsed[0]) if parsed else []
            items += found
            at = max(at, self.reached) + 1  # the parser may have stopped inside a bracket
        flat = self.text.flat[self.offset :][self.tokens[0].start : self.tokens[-1].end + 1]
        whole = self._make(Kind.OTHER, 0, len(self.tokens) - 1, op="statement", items=items)
        whole.value, whole.parent = flat, self.host
        if self.words[0] == "insert" and len(items) > 1 and items[1].kind is Kind.LIST:
            # From the end, since a table whose name is quoted stands first among its columns.
            for column, value in zip(items[0].items[::-1], items[1].items[::-1], strict=False):
                if isinstance(value, Phrase):
                    value.column = column.name
        yield whole

    def _make(self, kind: Kind, *ends: int, **parts: Any) -> Phrase:
        """A phrase over these positions and its parts, with the brackets that they leave open."""
        node = Phrase(kind, "sql")
        node.file = self.host.file
        for name, part in parts.items():
            setattr(node, name, part)
        node.children = [part for part in (node.target, node.left, node.right, *node.items) if part]
        for child in node.children:
            child.parent, ends = node, (*ends, *self.spans[child])
        first, last = self.spans[node] = self._balanced(min(ends), max(ends))
        start, end = self.tokens[first].start, self.tokens[last].end + 1
        node.start, node.end = self.text.span(self.offset + start, self.offset + end)
        return node

    def _balanced(self, first: int, last: int) -> tuple[int, int]:
        depth, at = 0, first
        while at <= last or (depth and at < len(self.tokens)):
            depth += (self.words[at] in ("(", "[", "case")) - (self.words[at] in (")", "]", "end"))
            first, depth, at = max(0, first - (depth < 0)), max(0, depth), at + 1
        return first, min(at, len(self.tokens)) - 1

    def _items(self, parsed: exp.Expr | None) -> list[Node]:
        """The expressions in some syntax, each with its alias and the clause that it stands in."""
        found = self._phrases(parsed) if parsed else []
        for index, item in enumerate(found):
            first, last = self.spans[item]
            name = self.words[last + 2] if self.words[last + 1] == "as" else ""
            if re.match(r'[\w"`]', name) and not self._is_keyword(last + 2):
                label = self._make(Kind.CONST, last + 2, value=self._name(last + 2))
                found[index] = item = self._make(Kind.PAIR, op="alias", left=label, right=item)
            item.modifiers |= {self._clause(first)}
        return found

    def _clause(self, at: int) -> str:
        closed = 0
        for word in reversed(self.words[:at]):
            closed = max(0, closed + (word == ")") - (word == "("))
            if not closed and word in spellings("sql-clauses"):
                return word
        return ""

    def _name(self, at: int) -> str:
        return self.written[at].strip('"`')

    def _phrases(self, parsed: exp.Expr) -> list[Node]:
        """Syntax that no check reads gives way to its parts."""
        at = self.positions.get(parsed.meta.get("start", -1))
        self.reached = max(self.reached, at or 0)
        if at is not None and not isinstance(parsed, exp.Anonymous):
            return [self._leaf(parsed, at)]
        if isinstance(parsed, exp.Select | exp.Case):
            items = [item for part in parsed.iter_expressions() for item in self._items(part)]
            first = min((self.spans[item][0] for item in items), default=0)
            opener = [at for at in range(first) if self.words[at] == parsed.key][-1:]
            return [self._make(Kind.OTHER, *opener, op=parsed.key, items=items)] if items else []
        parts = [each for part in parsed.iter_expressions() for each in self._phrases(part)]
        parts.sort(key=self.spans.__getitem__)
        if at is not None:
            name = self._name(at).lower().replace("::", "_")
            return [self._make(Kind.CALL, at, at + 1, name=name, items=parts)]
        return [self._composed(parsed, parts)] if parts and _is_composed(parsed, parts) else parts

    def _composed(self, parsed: exp.Expr, parts: list[Node]) -> Node:
        first, last = self.spans[parts[0]]
        if isinstance(parsed, exp.Paren):
            self.spans[parts[0]] = self._balanced(max(0, first - 1), last)
            return parts[0]
        if isinstance(parsed, exp.Window):  # it stands for its function
            self.spans[parts[0]] = self._balanced(first, last + 2)
            return parts[0]
        if isinstance(parsed, exp.Column | exp.Dot):
            own = parts[-1]
            known = {"name": own.name, "items": own.items, "type": parts[-2].name}
            return self._make(own.kind, first, self.spans[own][1], **known)
        if isinstance(parsed, exp.Cast):
            end = last + 2 + (self.words[min(last + 3, len(self.tokens))] == "(")
            start = first if self.words[last + 1] == "::" else max(0, first - 2)
            name = self.words[last + 2]
            return self._make(Kind.CAST, start, end, type=name, target=parts[0], items=parts[1:])
        if isinstance(parsed, exp.Neg | exp.Not):
            op = "-" if isinstance(parsed, exp.Neg) else "not"
            is_before = first and self.words[first - 1] == op  # else it is `x NOT BETWEEN ...`
            return (
                self._make(Kind.UNARY, first - 1, op=op, target=parts[0]) if is_before else parts[0]
            )
        if isinstance(parsed, exp.Between):
            span = self._make(Kind.RANGE, left=parts[1], right=parts[2])
            return self._make(Kind.BINARY, op="in", left=parts[0], right=span)
        if isinstance(parsed, exp.Binary):
            op = _OPERATORS.get(self.words[last + 1], self.words[last + 1])
            return self._make(Kind.BINARY, op=op, left=parts[0], right=parts[1])
        return self._make(Kind.LIST, max(0, first - 1), op="tuple", items=parts)

    def _leaf(self, parsed: exp.Expr, at: int) -> Node:
        start = self.tokens[at].start
        if isinstance(parsed, exp.Literal):
            value = parsed.to_py()
            return self._make(
                Kind.CONST, at, value=value if isinstance(value, int | str) else float(value)
            )
        if not (written := self.placeholders.get(start)):
            return self._make(Kind.MEMBER, at, name=self._name(at))
        name = "".join(re.findall(r"\w+", re.sub(r"\)s$|^%s$", "", written))[-1:])
        if written == HOLE:
            bound = self.text.holes.get(self.offset + start, NOTHING)
        elif name.isdigit():
            bound, name = self.bind(int(name) - (not written.startswith("{"))), ""
        elif name:
            bound = self.bind(name)
        else:
            bound = self._bound_in_turn(written, self.offset + start)
        return self._make(Kind.MEMBER, at, op="parameter", name=name, bound=bound)

    def _bound_in_turn(self, written: str, start: int) -> Node:
        """Values that are left over belong to a piece that is spliced in, and was not read."""
        is_spliced = HOLE in self.text.flat[:start]
        is_unsure = is_spliced and self.bind(self._count_before(written, len(self.text.flat)))
        return NOTHING if is_unsure else self.bind(self._count_before(written, start))

    def _count_before(self, written: str, end: int) -> int:
        """The placeholders up to here, with those in the pieces that are spliced in."""
        spliced = (origin(hole).node for at, hole in self.text.holes.items() if at < end)
        texts = (part.string or "" for each in spliced for part in each.walk())
        text = " ".join((self.text.flat[:end], *texts))
        # A driver that takes `%s` fills it in within quotes and comments too.
        return re.findall(rf"{_QUOTED}|\?" if written == "?" else "%.", text, re.S).count(written)


def _is_composed(parsed: exp.Expr, parts: list[Node]) -> bool:
    """Whether it is a form that checks read, and no operand is missing."""
    if isinstance(parsed, exp.Paren | exp.Neg | exp.Not):
        return len(parts) == 1
    if isinstance(parsed, exp.Binary | exp.Between):
        return len(parts) == 2 + isinstance(parsed, exp.Between)
    is_qualified = isinstance(parsed, exp.Column) and len(parts) > 1
    return is_qualified or isinstance(parsed, exp.Cast | exp.Tuple | exp.Array | exp.Window)
