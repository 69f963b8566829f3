"""Sequelize's query interface and TypeORM's query runner."""

from algoscan.evidence.schemas import reading
from algoscan.evidence.schemas.drafts import Database, Draft
from algoscan.evidence.schemas.migrations.programs import altered
from algoscan.evidence.schemas.models import sequelize
from algoscan.evidence.schemas.naming import key
from algoscan.evidence.schemas.reading import column_names, is_on, option, settled, word
from algoscan.evidence.syntax import Kind, Node

_ADDS_INDEX = ("addIndex", "addConstraint", "createIndex", "createIndices")
_ADDS_UNIQUE = ("createUniqueConstraint", "createUniqueConstraints")
_DROPS = ("removeIndex", "removeConstraint", "dropIndex", "dropUniqueConstraint")
_COLUMNS = ("addColumn", "addColumns", "changeColumn", "removeColumn", "dropColumn", "renameColumn")


def apply(call: Node, database: Database) -> None:
    first, second = settled(call.argument(0)), settled(call.argument(1))
    is_ours = call.receiver.name.lower().startswith(
        ("query", "qi", "qr", "runner", "migration", "context")
    )
    if not is_ours:
        return
    if call.name == "createTable" and first.name == "Table":
        _typeorm_table(database, first.argument(0))
    elif call.name == "createTable" and word(first):
        table = database.create(word(first), call.location.clipped(1))
        sequelize.add_attributes(table, second)
        sequelize.add_unique_keys(table, call.argument(2))
        if second.kind is not Kind.DICT:
            table.distrust(call.fact("the columns are computed"))
    elif call.name == "dropTable":
        database.drop(word(first))
    elif call.name == "renameTable":
        database.rename(word(first), word(second))
    elif call.name in _COLUMNS:
        _change_column(altered(database, first, call), call, second)
    elif call.name in (*_ADDS_INDEX, *_ADDS_UNIQUE):
        _add_constraint(altered(database, first, call), call, second)
    elif call.name in _DROPS:
        table = altered(database, first, call)
        if name := word(second) or word(option(second, "name")):
            table.drop_named(name, call.location)
        else:
            table.drop_on(column_names(option(second, "columnNames") or second), call.location)


def _change_column(table: Draft, call: Node, subject: Node) -> None:
    if call.name in ("removeColumn", "dropColumn"):
        table.drop_column(word(subject))
    elif call.name == "renameColumn":
        table.rename_column(word(subject), word(call.argument(2)))
    elif word(subject) and call.argument(2).name != "TableColumn":
        sequelize.add_attribute(table, word(subject), call.argument(2))
    else:
        for column in call.find(Kind.CALL):
            if column.name == "TableColumn":
                _typeorm_column(table, column.argument(0))


def _add_constraint(table: Draft, call: Node, subject: Node) -> None:
    if call.name.startswith("create"):
        for each in subject.items if subject.kind is Kind.LIST else [subject]:
            _typeorm_index(table, each, is_unique=call.name in _ADDS_UNIQUE)
        return
    kind = word(option(call, "type", "indicesType")).lower()
    fields = option(call, "fields") or subject
    if kind == "primary key":
        table.add_key(column_names(fields), call.location, word(option(call, "name")))
    elif kind == "unique" or is_on(option(call, "unique")):
        sequelize.add_index(table, call, fields)
    else:
        table.other_constraints.add(key(word(option(call, "name"))))


def _typeorm_table(database: Database, options: Node) -> None:
    table = database.create(word(options.entry("name")), options.location.clipped(1))
    for column in settled(options.entry("columns")).items:
        _typeorm_column(table, column)
    for name in ("uniques", "indices"):
        for index in options.entry(name).items:
            _typeorm_index(table, index, is_unique=name == "uniques")


def _typeorm_column(table: Draft, spec: Node) -> None:
    name, at = word(option(spec, "name")), spec.location.clipped(1)
    if not name:
        table.distrust(spec.fact("some columns are computed"))
        return
    written = f"{word(option(spec, 'type'))}({option(spec, 'srid').text})"
    table.add_column(name, at, written, nullable=is_on(option(spec, "isNullable")))
    if is_on(option(spec, "isPrimary")):
        table.extend_key(name, at)
    elif is_on(option(spec, "isUnique")):
        table.add_unique([name], at)


def _typeorm_index(table: Draft, spec: Node, *, is_unique: bool) -> None:
    name = word(option(spec, "name"))
    if is_unique or is_on(option(spec, "isUnique")):
        where = reading.condition(option(spec, "where"))
        table.add_unique(column_names(option(spec, "columnNames")), spec.location, name, **where)
    else:
        table.other_constraints.add(key(name))
