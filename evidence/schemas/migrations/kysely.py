"""Kysely's migrations: a chain of calls for each statement."""

from typing import Any

from algoscan.evidence.schemas import reading
from algoscan.evidence.schemas.drafts import Database, Draft
from algoscan.evidence.schemas.migrations.programs import altered
from algoscan.evidence.schemas.reading import column_names, named, word
from algoscan.evidence.syntax import Node


def apply(call: Node, database: Database) -> None:
    if call.receiver.name != "schema" or not call.items:
        return
    name, later = call.argument(0), reading.chained_after(call)
    if call.name == "createTable" and word(name):
        if_absent = bool(named(later, "ifNotExists"))
        table = database.create(word(name), call.location.clipped(1), if_absent=if_absent)
        _change(table, later, database)
    elif call.name == "alterTable":
        _change(altered(database, name, call), later, database)
    elif call.name == "dropTable":
        database.drop(word(name))
    elif call.name == "dropIndex":
        database.drop_index(word(name), call.location)
    elif call.name == "createIndex" and named(later, "unique"):
        table = altered(database, named(later, "on").argument(0), call)
        listed = [each.argument(0) for each in later if each.name in ("column", "columns")]
        facts: dict[str, Any] = {"where": test.brief} if (test := named(later, "where")) else {}
        columns = None if named(later, "expression") else column_names(*listed)
        table.add_unique(columns, call.location, word(name), **facts)


def _change(table: Draft, calls: list[Node], database: Database) -> None:
    for call in calls:
        first, second = call.argument(0), call.argument(1)
        at = (first or call).location
        if call.name == "addColumn" and first:
            _column(table, call)
        elif call.name == "addUniqueConstraint":
            table.add_unique(column_names(second), at, word(first))
        elif call.name == "addPrimaryKeyConstraint":
            table.add_key(column_names(second), at, word(first))
        elif call.name == "addForeignKeyConstraint" and len(second.items) == 1:
            table.change_column(word(second.items[0]), at, references=word(call.argument(2)))
        elif call.name == "dropConstraint":
            table.drop_named(word(first), at)
        elif call.name == "dropColumn":
            table.drop_column(word(first))
        elif call.name == "renameColumn":
            table.rename_column(word(first), word(second))
        elif call.name == "renameTo":
            database.rename(table.name, word(first))
        elif call.name == "$call":
            table.distrust(call.fact("another function adds to the table"))


def _column(table: Draft, call: Node) -> None:
    name, at = word(call.argument(0)), call.argument(0).location
    options = reading.chain(reading.returned(call.argument(2)))
    target = word(named(options, "references").argument(0)).rpartition(".")[0]
    nullable = not named(options, "notNull")
    table.add_column(name, at, word(call.argument(1)), nullable=nullable, references=target)
    if named(options, "primaryKey"):
        table.add_key([name], at)
    elif named(options, "unique"):
        table.add_unique([name], at)
