"""The columns of an index and the condition of a partial one."""

from collections.abc import Iterator, Sequence
from typing import Any

from algoscan.evidence.names import vocabulary
from algoscan.evidence.schemas.model import ColumnTest
from algoscan.evidence.schemas.sql.tokens import END, SqlError, Token, split, tokenize

_KEYWORDS = vocabulary(
    "and as at both case else end false from in is not null or then time true when zone"
)
_FIXED_TESTS: dict[str, tuple[str, bool | None]] = {
    "": ("==", True),
    "is null": ("null", None),
    "is not null": ("not-null", None),
    "is true": ("==", True),
    "is false": ("==", False),
    "is not true": ("!=", True),
    "is not false": ("!=", False),
}


def index_terms(tokens: Sequence[Token]) -> dict[str, Any]:
    """The `columns` and `expressions` of a constraint.

    Rows that differ in an expression differ in its columns, so those are unique together too.
    """
    columns: list[str] = []
    expressions: list[tuple[str, str]] = []
    for term in split(tokens):
        while term[0].kind == "group" and term[0].inner:
            term = list(term[0].inner)
        second = term[1] if term[1:] else END
        is_prefix = len(second.inner) == 1 and second.inner[0].word.isdigit()
        if second is END or second.is_name or is_prefix or second.word == "::":
            columns.append(term[0].text)
        else:
            inner = list(_columns_in(term))
            function = term[0].word if second.kind == "group" else "expression"
            columns += inner or [""]
            expressions += [(column, function) for column in inner]
    return {"columns": tuple(dict.fromkeys(columns)), "expressions": tuple(expressions)}


def written_terms(text: str) -> dict[str, Any]:
    try:
        return index_terms(tokenize(text))
    except SqlError:
        return {"columns": None}


def partial(where: str) -> dict[str, Any]:
    """The `where` and `condition` of a constraint, from its condition in SQL."""
    try:
        tests = list(_tests(tokenize(where))) if where else []
    except SqlError:
        tests = []
    return {"where": " ".join(where.split()), "condition": tuple(tests)}


def _columns_in(tokens: Sequence[Token]) -> Iterator[str]:
    for token, after in zip(plain := _without_casts(tokens), [*plain[1:], END], strict=False):
        if token.kind == "group":
            yield from _columns_in(token.inner)
        elif token.word in ("asc", "desc", "collate") or token.word.endswith("_ops"):
            return
        elif token.is_name and token.word not in _KEYWORDS and after.kind != "group":
            yield token.text


def _without_casts(tokens: Sequence[Token]) -> list[Token]:
    kept, in_cast = [], False
    for token in tokens:
        is_type = token.is_name and token.word not in _KEYWORDS
        in_cast = token.word == "::" or (in_cast and is_type)
        kept += [] if in_cast else [token]
    return kept


def _tests(tokens: Sequence[Token]) -> Iterator[ColumnTest]:
    for part in split(_without_casts(tokens), "and"):
        if len(part) == 1 and part[0].kind == "group":
            yield from _tests(part[0].inner)
        else:
            yield _test([t.inner[0] if len(t.inner) == 1 else t for t in part])


def _test(part: list[Token]) -> ColumnTest:
    if len(part) == 2 and part[0].word == "not" and part[1].is_name:
        return ColumnTest(part[1].text, "==", False)
    while len(part) > 2 and part[1].word == ".":
        part = part[2:]
    column, *rest = part
    phrase = " ".join(token.word or "?" for token in rest)
    if column.is_name and phrase in _FIXED_TESTS:
        return ColumnTest(column.text, *_FIXED_TESTS[phrase])
    if column.is_name and len(rest) == 2 and rest[0].word in ("=", "in", "<>", "!="):
        return ColumnTest(
            column.text, "==" if rest[0].word in ("=", "in") else "!=", _value(rest[1])
        )
    raise SqlError("the condition is not a simple test")


def _value(token: Token) -> str | int | bool:
    if token.kind == "string":
        return token.text
    if token.word in ("true", "false"):
        return token.word == "true"
    if token.word.isdecimal() and len(token.word) < 20:
        return int(token.word)
    raise SqlError("the condition does not compare with a constant")
