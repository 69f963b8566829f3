"""Finds the statements that define tables in a script, and runs them."""

import re
from collections.abc import Callable
from functools import lru_cache

from algoscan.core.model import Fact, Location
from algoscan.evidence.schemas.drafts import Database
from algoscan.evidence.schemas.naming import squeezed
from algoscan.evidence.schemas.sql.statements import Statement
from algoscan.evidence.schemas.sql.tokens import COMMENT, STRING, Cursor, SqlError, tokenize

UNKNOWN = "$unknown"  # stands for what a program interpolates
_HEAD = (
    r"create\s+(?:or\s+replace\s+|unlogged\s+|unique\s+|(?:non)?clustered\s+)*(?:table|index)"
    r"|(?:alter|drop|rename)\s+(?:table|index)|select\s+addgeometrycolumn"
)
DEFINITION = re.compile(rf"\b(?:{_HEAD})\b", re.I)
_END = re.compile(r";|\n\s*(?:go\s*\n|create\s|alter\s+table\s|insert\s+into\s)", re.I)
_INERT = re.compile(rf"{COMMENT}|\"[^\"\n]*\"|{STRING}|\b(?i:as)\s+(\$\w*\$).*?\1", re.S)
_DOWN = re.compile(
    r"^--\s*(?:\+goose\s+down|\+migrate\s+down|migrate:down|//@undo|# --- !downs)", re.I | re.M
)
_DYNAMIC = re.compile(r"\bexec(?:ute)?\b[^;]*?(?:unique|drop\s+(?:constraint|index))[^;]*", re.I)


def run_script(
    text: str, database: Database, locate: Callable[[int], Location], report: Callable[[str], None]
) -> None:
    """Apply a script's forward half. `locate` places an offset; `report` hears what is lost."""
    for start, end, words, is_dynamic in _statements(text):
        names_no_table = words.startswith(("drop", "alter")) and "index" in words[:14]
        if UNKNOWN in words and re.search(r"unique|drop\s+(constraint|index)", words):
            why = Fact("a constraint is put together at run time", locate(start))
            database.unread(words + " ".join(database.wanted) * (UNKNOWN in words[:30]), why)
        elif is_dynamic:
            database.unread(words, Fact("a constraint is put together at run time", locate(start)))
        elif names_no_table or any(name in words for name in database.wanted):
            try:
                Statement(text, database, locate).run(Cursor(tokenize(text, start, end)))
            except SqlError as error:
                at = locate(start)
                database.unread(words, Fact(f"a statement could not be read: {error}", at))
                report(f"the statement on line {at.line} could not be read: {error}")


@lru_cache(maxsize=4096)
def _statements(text: str) -> tuple[tuple[int, int, str, bool], ...]:
    """Each definition's span and squeezed text, and whether it is built in a string."""
    if down := _DOWN.search(text):
        text = text[: down.start()]
    code = _INERT.sub(lambda inert: " " * len(inert[0]), text)
    found, at = [], 0
    while head := DEFINITION.search(code, at):
        end = _END.search(code, head.end())
        at = end.start() if end else len(code)
        found.append((head.start(), at, squeezed(text[head.start() : at]), False))
    if "exec" in code.lower():
        runs = (run for run in _DYNAMIC.finditer(text) if code[run.start()] != " ")
        found += [(*run.span(), squeezed(run[0]), True) for run in runs]
    return tuple(sorted(found))
