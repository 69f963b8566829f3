"""A small tokenizer. A full parser is too slow for thousands of migrations."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

COMMENT = r"--[^\n]*|/\*.*?\*/|(?<![^\n])[ \t]*#[^\n]*"
# A backslash escapes a quote in MySQL only, so it counts only where the text plainly goes on.
STRING = r"'\\'(?!')|'(?:[^'\\]++|''|\\\\|\\'(?![,)]|;?\n|;?\Z)|\\)*+'"
_TOKEN = re.compile(
    rf"""{COMMENT}|(?P<string>{STRING})|(?P<quoted>"[^"]*"|`[^`]*`|\[[^\W\d][\w ]*\])"""
    r"|(?P<word>[\w$]+|::|<>|!=|[<>]=|\S)",
    re.S,
)
MAX_NESTING = 60


class SqlError(Exception):
    """A statement that defines a table, and that we cannot follow."""


class Token(NamedTuple):
    kind: str  # word, quoted, string or group
    text: str  # without its quotes
    word: str  # lower case; empty unless the kind is word
    start: int
    end: int
    inner: Sequence["Token"] = ()

    @property
    def is_name(self) -> bool:
        return self.kind == "quoted" or self.word[:1].isalpha() or self.word[:1] in ("_", "$")


END = Token("", "", "", 0, 0)


def tokenize(text: str, start: int = 0, end: int | None = None) -> list[Token]:
    """Tokens, with each parenthesis and its contents as one group."""
    levels: list[list[Token]] = [[]]
    opened: list[int] = []
    for found in _TOKEN.finditer(text, start, len(text) if end is None else end):
        kind, written = found.lastgroup, found[0]
        if written == "(":
            if len(opened) == MAX_NESTING:
                raise SqlError("it is nested too deeply")
            levels.append([])
            opened.append(found.start())
        elif written == ")" and opened:
            inner, at = levels.pop(), opened.pop()
            levels[-1].append(Token("group", text[at : found.end()], "", at, found.end(), inner))
        elif written in (")", "'", '"'):
            raise SqlError(f"it has a stray {written}")
        elif kind == "word":
            levels[-1].append(Token(kind, written, written.lower(), *found.span()))
        elif kind:
            levels[-1].append(Token(kind, written[1:-1], "", *found.span()))
    if opened:
        raise SqlError("a parenthesis is not closed")
    return levels[0]


def split(tokens: Sequence[Token], separator: str = ",") -> Iterator[list[Token]]:
    part: list[Token] = []
    for token in (*tokens, None):
        if token and token.word != separator:
            part.append(token)
        elif part:
            yield part
            part = []


class Cursor:
    def __init__(self, tokens: Sequence[Token]) -> None:
        self._tokens = tokens
        self._at = 0

    def __bool__(self) -> bool:
        return self._at < len(self._tokens)

    @property
    def rest(self) -> Sequence[Token]:
        return self._tokens[self._at :]

    def peek(self, ahead: int = 0) -> Token:
        at = self._at + ahead
        return self._tokens[at] if at < len(self._tokens) else END

    def next(self) -> Token:
        token = self.peek()
        self._at += 1
        return token

    def take(self, *phrases: str) -> bool:
        """Pass the first of these phrases that comes next."""
        for phrase in phrases:
            words = phrase.split()
            if all(self.peek(ahead).word == word for ahead, word in enumerate(words)):
                self._at += len(words)
                return True
        return False

    def skip_to(self, phrase: str) -> bool:
        """Pass everything up to and including a phrase, if it comes at all."""
        before = self._at
        while self:
            if self.take(phrase):
                return True
            self._at += 1
        self._at = before
        return False

    def name(self) -> str:
        """A name, with any qualifiers."""
        token = self.next()
        if token.kind in ("", "group"):
            raise SqlError("a name is missing")
        name = token.text
        while self.take("."):
            name += "." + self.next().text
        return name

    def group(self) -> Sequence[Token]:
        """The contents of the next parentheses."""
        while self:
            if (token := self.next()).kind == "group":
                return token.inner
        raise SqlError("a list of columns is missing")
