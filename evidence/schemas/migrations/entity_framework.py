"""The calls on Entity Framework Core's migration builder."""

from algoscan.evidence.schemas import reading
from algoscan.evidence.schemas.drafts import Database, Draft
from algoscan.evidence.schemas.migrations.programs import altered
from algoscan.evidence.schemas.naming import key
from algoscan.evidence.schemas.reading import column_names, is_on, word
from algoscan.evidence.syntax import Kind, Node


def apply(call: Node, database: Database) -> None:
    name = word(call.argument(0, "name"))
    if not name or call.receiver.kind is not Kind.NAME:
        return
    if call.name == "CreateTable":
        _create(database.create(name, call.location.clipped(1)), call)
    elif call.name == "DropTable":
        database.drop(name)
    elif call.name == "RenameTable":
        database.rename(name, word(call.argument(2, "newName")) or name)
    elif call.name == "RenameIndex":
        database.rename_index(name, word(call.argument(1, "newName")))
    elif call.name == "DropIndex" and not call.argument(1, "table"):
        database.drop_index(name, call.location)
    elif call.name.startswith(("Add", "Alter", "Create", "Drop", "Rename")) and call.argument(
        1, "table"
    ):
        _change(altered(database, call.argument(1, "table"), call), call, name)


def _create(table: Draft, call: Node) -> None:
    for pair in reading.returned(call.argument(1, "columns")).items:
        made = (reading.chain(pair.right) or [pair.right])[0]
        _column(table, word(made.entry("name")) or pair.left.string or "", made)
    for inner in (call.entry("constraints") or call.argument(-1)).find(Kind.CALL):
        name, columns = word(inner.argument(0, "name")), inner.argument(1, "columns")
        if inner.name in ("PrimaryKey", "UniqueConstraint", "ForeignKey"):
            _constrain(table, inner, name, column_names(columns or inner.entry("column")))


def _column(table: Draft, name: str, call: Node) -> None:
    written = word(call.entry("type")) or reading.element_name(call.type)
    nullable, collation = is_on(call.entry("nullable")), word(call.entry("collation"))
    table.change_column(name, call.location, written, nullable=nullable, collation=collation)


def _change(table: Draft, call: Node, name: str) -> None:
    if call.name in ("AddColumn", "AlterColumn"):
        _column(table, name, call)
    elif call.name == "DropColumn":
        table.drop_column(name)
    elif call.name == "RenameColumn":
        table.rename_column(name, word(call.argument(2, "newName")))
    elif call.name == "DropPrimaryKey":
        table.drop_key(call.location)
    elif call.name in ("DropIndex", "DropUniqueConstraint"):
        table.drop_named(name, call.location)
    elif not call.name.startswith("Drop"):
        _constrain(
            table, call, name, column_names(call.argument(2, "columns") or call.entry("column"))
        )


def _constrain(table: Draft, call: Node, name: str, columns: list[str] | None) -> None:
    if call.name.endswith("PrimaryKey"):
        table.add_key(columns, call.location, name)
    elif call.name.endswith("UniqueConstraint") or is_on(call.entry("unique")):
        table.add_unique(columns, call.location, name, **reading.condition(call.entry("filter")))
    else:
        table.other_constraints.add(key(name))
        if call.name.endswith("ForeignKey") and columns and len(columns) == 1:
            target = word(call.entry("principalTable"))
            table.change_column(columns[0], call.location, references=target)
