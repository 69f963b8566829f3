"""Finds a whole word. Compiling an expression for each word would cost more than the search."""

from collections.abc import Iterator
from typing import AnyStr


def word_starts(word: AnyStr, text: AnyStr) -> Iterator[int]:
    at = text.find(word) if word else -1
    while at >= 0:
        end = at + len(word)
        if not _is_wordlike(text[at - 1 : at]) and not _is_wordlike(text[end : end + 1]):
            yield at
        at = text.find(word, end)


def _is_wordlike(character: str | bytes) -> bool:
    return character.isalnum() or character in ("_", b"_")
