"""A parsed source file."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from importlib import import_module
from itertools import accumulate
from typing import Any

import tree_sitter

from algoscan.core.languages import code_of, language_of, suffix_of
from algoscan.core.model import Location
from algoscan.evidence.syntax.node import Kind, Node
from algoscan.evidence.syntax.parsing import errors_in, parse_file
from algoscan.evidence.syntax.words import word_starts

_COMMENT_OPENER = re.compile(rb"//|/\*|#|=begin|<!--")


class SourceFile:
    """Text in one of our languages. A `.sql` file's tree is one string constant."""

    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self.language = language_of(path) or ""
        self.text = code_of(path, text)
        self.source = self.text.encode(errors="replace")
        # For facts that depend on this file alone; others belong in `Workspace.remember`.
        self.memo: dict[Any, Any] = {}
        self.too_deep = False

    @cached_property
    def root(self) -> Node:
        """A block of the file's top-level statements."""
        from algoscan.evidence.syntax.lowering import Lowering

        if self.language in ("", "sql"):
            plain = Lowering(self)
            whole = plain.make(Kind.CONST, (0, len(self.source)), value=self.text)
            return plain.make(Kind.BLOCK, whole, items=[whole])
        lowering: Lowering = import_module(f"{__package__}.{self.language}").LOWERING(self)
        return lowering.module(self._tree)

    @cached_property
    def syntax_errors(self) -> tuple[tuple[int, int], ...]:
        """The first and last line of each stretch that the grammar could not read."""
        if self.language in ("", "sql"):
            return ()
        errors = errors_in(self._tree)
        return tuple(sorted((self.line_at(e.start_byte), self.line_at(e.end_byte)) for e in errors))

    @cached_property
    def comments(self) -> tuple[tuple[Location, str], ...]:
        if self.language == "sql":
            tokens = re.finditer(rb"'[^']*'|(--[^\n]*|/\*.*?\*/)", self.source, re.S)
            spans = [token.span() for token in tokens if token[1]]
        else:
            spans = list(self._comment_spans())
        return tuple(
            (self.location(start, end), self.source[start:end].decode(errors="replace"))
            for start, end in spans
        )

    def _comment_spans(self) -> Iterator[tuple[int, int]]:
        at = 0
        while opener := _COMMENT_OPENER.search(self.source, at):
            at = opener.end()
            node = self._tree.named_descendant_for_byte_range(*opener.span())
            if node and node.type.endswith("comment"):
                yield node.start_byte, node.end_byte
                at = max(at, node.end_byte)

    def on_lines(self, first: int, last: int) -> Iterator[Node]:
        """Every node that touches these lines, parents first."""
        starts = self._line_starts
        return self.root.overlapping(
            starts[min(first, len(starts)) - 1], starts[min(last, len(starts) - 1)]
        )

    def mentions(self, word: str) -> list[Node]:
        """The names, members, imports and definitions that are spelt so."""
        key = ("mentions", word)
        if key not in self.memo:
            found: dict[Node, None] = {}
            encoded = word.encode(errors="replace")
            for at in word_starts(encoded, self.source):
                for node in self.root.overlapping(at, at + len(encoded)):
                    if node.name == word or (node.op == word and node.kind is Kind.IMPORT):
                        found[node] = None
            self.memo[key] = [node for node in found if node.kind is not Kind.CALL]
        nodes: list[Node] = self.memo[key]
        return nodes

    def line_at(self, offset: int) -> int:
        return min(bisect_right(self._line_starts, offset), len(self._line_starts) - 1)

    def location(self, start: int, end: int) -> Location:
        line, end_line = self.line_at(start), self.line_at(max(start, end - 1))
        return Location(
            self.path, line, self._column(line, start), end_line, self._column(end_line, end)
        )

    def _column(self, line: int, offset: int) -> int:
        before = self.source[self._line_starts[line - 1] : offset].rstrip(b"\n")
        return len(before.decode(errors="replace")) + 1

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.source.split(b"\n"))]

    @cached_property
    def _tree(self) -> tree_sitter.Node:
        return parse_file(self.language, suffix_of(self.path), self.source)
