"""Laravel's blueprints, and Knex's schema builder, which follows them."""

from typing import Any

from algoscan.evidence.program.names import spellings
from algoscan.evidence.schemas import reading
from algoscan.evidence.schemas.drafts import Database, Draft
from algoscan.evidence.schemas.migrations.programs import altered, calls_on_parameter
from algoscan.evidence.schemas.naming import key, plural, snake
from algoscan.evidence.schemas.reading import column_names, is_off, named, word
from algoscan.evidence.schemas.sql.terms import partial
from algoscan.evidence.syntax import Kind, Node

_CREATES = ("create", "createTable", "createTableIfNotExists")
_STAMPS = {
    **dict.fromkeys(
        ("timestamps", "timestampsTz", "nullableTimestamps"), ("created_at", "updated_at")
    ),
    **dict.fromkeys(("softDeletes", "softDeletesTz"), ("deleted_at",)),
}


def apply(call: Node, database: Database) -> None:
    name = call.argument(0)
    has_block = call.argument(1).kind is Kind.FUNCTION
    if "schema" not in call.receiver.text[:80].lower() and not has_block:
        return
    if call.name in ("drop", "dropIfExists", "dropTable", "dropTableIfExists"):
        database.drop(word(name))
    elif call.name in ("rename", "renameTable"):
        database.rename(word(name), word(call.argument(1)))
    elif call.name in (*_CREATES, "table", "alterTable") and has_block:
        if call.name in _CREATES and word(name):
            if_absent = call.name.endswith("IfNotExists")
            table = database.create(word(name), call.location.clipped(1), if_absent=if_absent)
        else:
            table = altered(database, name, call)
        for inner in calls_on_parameter(call):
            _change(table, inner)
        _note_helpers(table, call.items[1])


def _note_helpers(table: Draft, block: Node) -> None:
    """A blueprint that is handed to another function may get anything there."""
    for call in block.body.find(Kind.CALL):
        if block.items and any(
            i.kind is Kind.NAME and i.name == block.items[0].name for i in call.items
        ):
            table.distrust(call.fact("another function adds to the table"))


def _change(table: Draft, call: Node) -> None:
    action, first, at = call.name, call.argument(0), call.location
    if action == "unique":
        table.add_unique(column_names(first), at, _given_name(call), **_predicate(call))
    elif action == "primary":
        table.add_key(column_names(first), at, _given_name(call))
    elif action == "index":
        implied = "_".join([table.name, *(column_names(first) or ()), "index"])
        table.other_constraints.add(key(_given_name(call) or implied))
    elif action in ("dropUnique", "dropIndex"):
        _drop_index(table, call)
    elif action == "dropPrimary":
        table.drop_key(at)
    elif action in ("dropColumn", "dropColumns", "dropConstrainedForeignId"):
        for column in column_names(*call.items) or ():
            table.drop_column(column)
    elif action == "renameColumn":
        table.rename_column(word(first), word(call.argument(1)))
    elif action == "renameIndex":
        table.rename_constraint(word(first), word(call.argument(1)))
    elif action in ("foreign", "setNullable", "dropNullable"):
        facts = (
            {"references": _target(call)} if action == "foreign" else {"nullable": action[0] == "s"}
        )
        table.change_column(word(first), at, **facts)
    elif action in _STAMPS:
        for column in _STAMPS[action]:
            table.add_column(column, at, "timestamp")
    elif action.lower().endswith("morphs"):
        for suffix in ("_type", "_id"):
            table.add_column(word(first) + suffix, at, nullable=action.startswith("nullable"))
    elif action not in spellings("inert-changes"):
        _column(table, call)


def _given_name(call: Node) -> str:
    return word(call.argument(1, "name")) or word(
        reading.option(call, "indexName", "constraintName")
    )


def _predicate(call: Node) -> dict[str, Any]:
    test = reading.option(call, "predicate")
    if test.name in ("whereNull", "whereNotNull") and len(reading.chain(test)) == 1:
        return partial(f"{word(test.argument(0))} is {'not ' * ('Not' in test.name)}null")
    return reading.condition(test.argument(0) if test.name == "whereRaw" else test)


def _drop_index(table: Draft, call: Node) -> None:
    first = call.argument(0)
    # A lone string is the index's name in Laravel, and a column in Knex.
    if name := word(first if call.language == "php" else call.argument(1)):
        table.drop_named(name, call.location)
    elif call.name == "dropUnique":
        table.drop_on(column_names(first), call.location)


def _target(call: Node) -> str:
    after = reading.chained_after(call)
    if given := word(named(after, "on", "inTable", "constrained").argument(0, "table")):
        return given
    if "." in (column := word(named(after, "references").argument(0))):
        return column.rpartition(".")[0]
    if call.name == "foreignIdFor":
        return plural(snake(reading.model_named(call.argument(0))))
    return (
        plural(word(call.argument(0)).removesuffix("_id"))
        if call.name.startswith("foreign")
        else ""
    )


def _column(table: Draft, call: Node) -> None:
    after, at, kind = reading.chained_after(call), call.location, call.name
    name = word(call.argument(0)) or (
        "id" if kind in spellings("counting-columns") else "uuid" * (kind == "uuid")
    )
    if kind == "foreignIdFor":
        name = word(call.argument(1)) or snake(reading.model_named(call.argument(0))) + "_id"
    if not name:
        if named(after, "unique", "primary"):
            table.add_unique(None, at)
        return
    optional = named(after, "nullable")
    nullable = bool(optional) and not is_off(optional.argument(0))
    facts: dict[str, Any] = {
        "nullable": nullable
        if call.language == "php"
        else not named(after, "notNullable", "notNull"),
        "is_optional": nullable,
        "collation": word(named(after, "collation", "collate").argument(0)),
        "references": _target(call),
    }
    srids = filter(None, map(reading.number, (*call.items[1:], call.entry("srid"))))
    written = word(call.argument(1)) if kind == "specificType" else f"{kind}({next(srids, '')})"
    table.add_column(name, at, written, **facts)
    unique = named(after, "unique")
    is_key = kind in spellings("counting-columns") and not is_off(
        reading.option(call, "primaryKey")
    )
    if is_key or named(after, "primary", "autoIncrement"):
        table.add_key([name], at)
    if unique and is_off(unique.argument(0)):
        table.drop_on([name], at)
    elif unique:
        given = word(unique.argument(0)) or word(reading.option(unique, "indexName"))
        table.add_unique([name], at, given)
