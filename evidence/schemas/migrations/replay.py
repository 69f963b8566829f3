"""Replays the migrations that concern one table."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from importlib import import_module

from algoscan.core.languages import language_of, suffix_of
from algoscan.core.model import Fact, Location
from algoscan.evidence.repository import Repository, remembered
from algoscan.evidence.schemas.drafts import Database, Draft
from algoscan.evidence.schemas.migrations.histories import History, in_order
from algoscan.evidence.schemas.migrations.programs import run_program, unparsed
from algoscan.evidence.schemas.naming import key, squeezed
from algoscan.evidence.schemas.sql.scripts import run_script

MAX_CHECKED = 50  # in a longer history, programs are parsed only when a table needs them
MAX_ROUNDS = 6  # each follows renames one step further back


@remembered()
def replayed(repository: Repository, run: tuple[History, ...], name: str) -> Draft | None:
    """A table after these histories, one after another. The name is a `key`."""
    wanted, clues = {name}, {name}
    for _ in range(MAX_ROUNDS):
        database = Database(wanted)
        paths = _mentioning(repository, run, clues)
        for path in paths:
            _apply(repository, path, database)
        # `DROP INDEX` names no table, and a renamed table has a past.
        tables = [table for each, table in database.tables.items() if each in wanted]
        clues |= {key(u.name) for table in tables for u in table.uniques if u.name}
        clues |= database.former_names
        if database.former_names <= wanted and _mentioning(repository, run, clues) == paths:
            break
        wanted |= database.former_names
    table = database.tables.get(name)
    if table and name in database.namesakes:
        table.uniques, table.columns = [], {}
        table.distrust(Fact("two SQL schemas have a table of this name", database.namesakes[name]))
    return table


def _mentioning(repository: Repository, run: tuple[History, ...], clues: set[str]) -> list[str]:
    return [
        path
        for history in run
        if any(clue in text for text in _texts(repository, history).values() for clue in clues)
        for path in in_order(repository, history)
        if any(clue in _texts(repository, history)[path] for clue in clues)
    ]


@remembered()
def _texts(repository: Repository, history: History) -> dict[str, str]:
    return {path: squeezed(repository.text(path) or "") for path in history.paths}


@remembered()
def unreadable(repository: Repository, history: History) -> Fact | None:
    """List the files that do not parse. One whose text is lost may concern any table."""
    list_broken(repository, history.paths)
    lost = (path for path in history.paths if repository.text(path) is None)
    return next((Fact("a migration could not be read", Location(path, 1)) for path in lost), None)


def list_broken(repository: Repository, paths: Sequence[str]) -> None:
    """Report syntax errors, also in the migrations that no table has needed."""
    for path in paths:
        if language_of(path) in (None, "sql"):
            _apply(repository, path, Database(()))
        elif len(paths) <= MAX_CHECKED and (file := repository.file(path)) and file.syntax_errors:
            unparsed(file, file.syntax_errors[0][0])


def _apply(repository: Repository, path: str, database: Database) -> None:
    if suffix_of(path) in ("sql", "ddl"):
        run_script(
            repository.text(path) or "",
            database,
            lambda at: Location(path, bisect_left(_line_ends(repository, path), at) + 1),
            lambda reason: repository.problem(path, reason),
        )
    elif not language_of(path):
        import_module(f"{__package__}.liquibase").run_changelog(repository, path, database)
    elif file := repository.file(path):
        run_program(file, database)


@remembered()
def _line_ends(repository: Repository, path: str) -> list[int]:
    return [end.start() for end in re.finditer("\n", repository.text(path) or "")]
