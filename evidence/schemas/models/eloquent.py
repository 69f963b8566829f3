"""Eloquent's models: a table's name, relations and default order."""

from collections.abc import Iterator, Sequence

from algoscan.evidence.schemas import reading
from algoscan.evidence.schemas.drafts import Draft
from algoscan.evidence.schemas.model import Ordering, Relation
from algoscan.evidence.schemas.models.reader import CLASS_NAME, Reader
from algoscan.evidence.schemas.naming import plural, snake
from algoscan.evidence.schemas.reading import setting, word
from algoscan.evidence.syntax import Kind, Node

_BASES = ("Model", "Eloquent", "Authenticatable", "Pivot", "MorphPivot", "User")
_DIRECT = ("belongsTo", "hasOne", "hasMany", "morphOne", "morphMany")
_THROUGH = ("belongsToMany", "hasManyThrough", "hasOneThrough", "morphToMany", "morphedByMany")
_ORDERS = ("orderBy", "orderByDesc", "latest", "oldest")
_NOT_NARROWING = (*_ORDERS, "chaperone", "orderByRaw", "with", "withDefault", "withTrashed")


def _read(holder: Node) -> Draft | None:
    if not holder.items or "abstract" in holder.modifiers:
        return None
    family = reading.lineage(holder)
    if not any(base.name in _BASES for each in family for base in each.items):
        return None
    given = next(filter(None, (word(setting(each, "table")) for each in family)), "")
    name = given or plural(snake(holder.name))
    table = Draft(name, holder.location.clipped(1), holder.name, guessed=not given)
    for method in (
        item for each in family for item in each.body.items if item.kind is Kind.FUNCTION
    ):
        calls = reading.chain(reading.returned(method))
        if calls and calls[0].name in (*_DIRECT, *_THROUGH):
            table.relations.append(_relation(table, method.name, calls))
        elif method.name in ("boot", "booted"):
            scopes = (call for call in method.find(Kind.CALL) if call.name == "addGlobalScope")
            inner = [call for scope in scopes for call in scope.find(Kind.CALL)]
            table.ordering += _ordering(sorted(inner, key=lambda call: call.end))
    return table


def _relation(table: Draft, name: str, calls: list[Node]) -> Relation:
    call, *rest = calls
    target, given = reading.model_named(call.argument(0)), word(call.argument(1, "foreignKey"))
    owning, through = call.name == "belongsTo", call.name in _THROUGH
    columns: tuple[str, ...] = (given or snake(name if owning else table.model) + "_id",)
    if call.name.startswith("morph"):
        columns = (given + "_id", given + "_type")
    if owning:
        table.add_column(columns[0], call.location, field=name, references=target)
    is_unread = bool(call.argument(1, "foreignKey")) and not given
    scoped = is_unread or any(each.name not in _NOT_NARROWING for each in rest)
    keys, many = () if through else columns, "Many" in call.name
    return Relation(
        name, target, call.location, keys, many, owning, through, tuple(_ordering(rest)), scoped
    )


def _ordering(calls: Sequence[Node]) -> Iterator[Ordering]:
    for call in (call for call in calls if call.name in _ORDERS):
        down = call.name in ("orderByDesc", "latest") or word(call.argument(1)).lower() == "desc"
        yield Ordering(word(call.argument(0)) or "created_at", down, call.location)


READERS = (
    Reader(
        "php",
        (r"Database\\Eloquent", r"Foundation\\Auth\\User", r"namespace [\w\\]*Models"),
        CLASS_NAME + r"""|\$table\s*=\s*["'](\w+)""",
        _read,
    ),
)
