"""Kotlin's Exposed tables."""

from algoscan.evidence.schemas import reading
from algoscan.evidence.schemas.drafts import Draft
from algoscan.evidence.schemas.models.reader import Reader
from algoscan.evidence.schemas.reading import chain, named, word
from algoscan.evidence.syntax import NOTHING, Kind, Node

_KEYED = ("IntIdTable", "LongIdTable", "UIntIdTable", "ULongIdTable", "UUIDTable")


def _read(holder: Node) -> Draft | None:
    base = next((base for base in holder.items if base.name.endswith("Table")), NOTHING)
    if not base or holder.op != "object":
        return None
    name = word(base.argument(0, "name")) or holder.name.removesuffix("Table")
    table = Draft(name, holder.location.clipped(1), holder.name, complete=True)
    if base.name in _KEYED:
        table.add_column(word(base.argument(1, "columnName")) or "id", base.location, field="id")
        table.add_key(["id"], base.location)
    elif base.name not in ("Table", "IdTable", "CompositeIdTable"):
        table.distrust(base.fact(f"the base class `{base.name}` is not read"))
    for member in reading.fields(holder):
        _column(table, member)
    for call in holder.body.find(Kind.CALL):
        if not call.receiver:
            _constraint(table, call)
    return table


def _column(table: Draft, member: Node) -> None:
    calls, at = chain(member.right), member.location
    column = word(calls[0].argument(0, "name")) if calls else ""
    if not column or calls[0].name in ("index", "uniqueIndex"):
        return
    link = named(calls, "reference", "optReference").argument(1) or named(
        calls, "references"
    ).argument(0)
    table.add_column(
        column,
        at,
        calls[0].name,
        field=member.left.name,
        nullable=bool(named(calls, "nullable", "optReference")),
        collation=word(calls[0].entry("collate")),
        references=(link.target or link).name,
    )
    index = named(calls, "index")
    if unique := named(calls, "uniqueIndex") or (
        reading.is_on(index.argument(1, "isUnique")) and index
    ):
        table.add_unique([column], at, word(unique.argument(0)))
    if named(calls, "primaryKey", "entityId"):
        table.extend_key(column, at)


def _constraint(table: Draft, call: Node) -> None:
    columns = [item.name for item in call.items if item.kind in (Kind.NAME, Kind.MEMBER)]
    is_unique = any(item.value is True for item in (*call.items, call.entry("isUnique")))
    if call.name == "PrimaryKey":
        table.add_key(columns, call.location)
    elif call.name == "uniqueIndex" or (call.name == "index" and is_unique):
        test = call.entry("filterCondition") or call.argument(-1)
        where = reading.condition(test) if test.kind is Kind.FUNCTION else {}
        table.add_unique(columns, call.location, call.argument(0).string or "", **where)


READERS = (
    Reader("java", (r"jetbrains\.exposed",), r'\bobject\s+(\w+)|Table\([\w =]*"(\w+)', _read),
)
