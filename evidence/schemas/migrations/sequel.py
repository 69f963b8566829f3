"""Sequel's migrations, whose blocks call the table's methods with no receiver."""

from algoscan.evidence.schemas import reading
from algoscan.evidence.schemas.drafts import Database, Draft
from algoscan.evidence.schemas.migrations.programs import altered, forward
from algoscan.evidence.schemas.reading import column_names, is_off, is_on, word
from algoscan.evidence.syntax import Kind, Node


def apply(call: Node, database: Database) -> None:
    action, name = call.name.rstrip("?!"), call.argument(0)
    if action == "create_table" and word(name):
        table = database.create(word(name), call.location.clipped(1), if_absent="?" in call.name)
    elif action == "alter_table":
        table = altered(database, name, call)
    else:
        _outside_a_block(action, call, database)
        return
    for inner in forward(call.argument(-1).body):
        if inner.kind is Kind.CALL and not inner.receiver:
            _change(table, inner, list(inner.items))


def _outside_a_block(action: str, call: Node, database: Database) -> None:
    name = call.argument(0)
    if action == "drop_table":
        database.drop(word(name))
    elif action == "rename_table":
        database.rename(word(name), word(call.argument(1)))
    elif action.startswith(("add_", "drop_", "rename_")):
        is_within = any(each.name.startswith("alter_table") for each in call.ancestors())
        if not is_within:
            _change(altered(database, name, call), call, list(call.items[1:]))


def _change(table: Draft, call: Node, arguments: list[Node]) -> None:
    if not arguments:
        return
    action, first, at = call.name.removeprefix("add_"), arguments[0], call.location
    name, second = word(call.entry("name")), word(arguments[1]) if arguments[1:] else ""
    if action in ("unique", "unique_constraint", "index"):
        if action != "index" or is_on(call.entry("unique")):
            where = reading.condition(call.entry("where"))
            table.add_unique(column_names(first), at, name, **where)
    elif action == "drop_index":
        table.drop_on(column_names(first), at)
    elif action == "drop_constraint":
        table.drop_named(word(first), at)
    elif action == "drop_column":
        table.drop_column(word(first))
    elif action == "rename_column":
        table.rename_column(word(first), second)
    elif action == "primary_key":
        table.add_key(column_names(first), at)
        if word(first):
            table.add_column(word(first), at, "integer")
    elif word(first) and not action.startswith(("set_", "constraint", "check")):
        written = second if action == "column" else action
        target = second if action == "foreign_key" else ""
        nullable = not is_off(call.entry("null"))
        table.add_column(word(first), at, written, nullable=nullable, references=target)
        if is_on(call.entry("primary_key")):
            table.add_key([word(first)], at)
        elif is_on(call.entry("unique") or call.entry("index").entry("unique")):
            table.add_unique([word(first)], at)
