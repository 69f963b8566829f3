"""Models that JavaScript builds from a dict of fields: Drizzle, Mongoose and Medusa."""

import re
from collections.abc import Iterator
from typing import Any

from algoscan.evidence.schemas import reading
from algoscan.evidence.schemas.drafts import Draft
from algoscan.evidence.schemas.model import Relation
from algoscan.evidence.schemas.models.reader import Reader
from algoscan.evidence.schemas.naming import camel, plural, snake
from algoscan.evidence.schemas.reading import chain, column_names, is_on, named, option, word
from algoscan.evidence.schemas.sql.terms import partial, written_terms
from algoscan.evidence.syntax import NOTHING, Kind, Node


def _drizzle_tables(root: Node) -> Iterator[Node]:
    for item in root.items:
        if item.right.name.lower().endswith("table") and word(item.right.argument(0)):
            yield item


def _drizzle(item: Node) -> Draft:
    call = item.right
    table = Draft(word(call.items[0]), item.location.clipped(1), item.left.name, complete=True)
    table.leads = True
    for pair in reading.entries(reading.returned(call.argument(1))):
        if pair.left.string and (calls := chain(pair.right)):
            _drizzle_column(table, pair, calls)
        else:
            table.distrust(pair.fact("some columns are computed"))
    for extra in reading.returned(call.argument(2)).items:
        _drizzle_constraint(table, chain(extra.right or extra) or [extra])
    for other in item.file.root.items:
        if other.right.name == "relations" and other.right.argument(0).name == table.model:
            table.relations += map(
                _drizzle_relation, reading.returned(other.right.argument(1)).items
            )
    return table


def _drizzle_column(table: Draft, pair: Node, calls: list[Node]) -> None:
    first, at = calls[0], pair.location
    column = word(first.argument(0)) or pair.left.value
    target = reading.returned(named(calls, "references").argument(0)).target.name
    written = f"{first.name}({option(first, 'srid').text})"
    nullable = not named(calls, "notNull")
    table.add_column(
        column, at, written, field=pair.left.value, nullable=nullable, references=target
    )
    if named(calls, "primaryKey"):
        table.add_key([column], at)
    elif unique := named(calls, "unique"):
        table.add_unique([column], at, word(unique.argument(0)))


def _drizzle_constraint(table: Draft, calls: list[Node]) -> None:
    first = calls[0]
    if first.name == "primaryKey":
        listed = option(first, "columns")
        table.add_key(column_names(*([listed] if listed else first.items)), first.location)
    elif first.name in ("unique", "uniqueIndex"):
        terms = named(calls, "on", "onOnly", "using").items
        facts: dict[str, Any] = written_terms(", ".join(_as_sql(t) for t in terms if not t.string))
        facts |= partial(_as_sql(where.argument(0))) if (where := named(calls, "where")) else {}
        table.add_unique(at=first.location, name=word(first.argument(0)), **facts)
    elif first.name not in ("index", "foreignKey", "check", "pgPolicy"):
        table.distrust(first.fact("a constraint is computed"))


def _as_sql(node: Node) -> str:
    """Drizzle's expression, near enough to SQL for its columns and simple tests to be read."""
    if node.kind is Kind.MEMBER:
        return f'"{node.name}"'
    if node.kind is Kind.CONST:
        return node.text.replace('"', "'")
    parts = [_as_sql(item) for item in node.items]
    if node.kind is Kind.TEMPLATE:
        return "".join(
            item.string or part
            for item, part in zip(node.items, parts, strict=True)
            if item.string != ""
        )
    if node.name == "sql":
        return word(node) or "".join(parts)
    if node.receiver:
        return _as_sql(node.receiver)
    forms = {
        "isNull": "{} is null",
        "isNotNull": "{} is not null",
        "eq": "{} = {}",
        "ne": "{} <> {}",
    }
    if node.name in forms and len(parts) == forms[node.name].count("{}"):
        return forms[node.name].format(*parts)
    return " and ".join(parts) if node.name == "and" else f"{node.name}({', '.join(parts)})"


def _drizzle_relation(pair: Node) -> Relation:
    call = pair.right
    keys = tuple(column_names(option(call, "fields")) or ())
    name, target = pair.left.string or "", call.argument(0).name
    return Relation(name, target, pair.location, keys, call.name == "many", bool(keys))


def _mongoose_schemas(root: Node) -> Iterator[Node]:
    calls = root.find(Kind.CALL, into_functions=False)
    return (call for call in calls if call.name == "Schema" and call.items)


def _mongoose(schema: Node) -> Draft | None:
    variable, root = schema.parent.left.name, schema.file.root
    made = (c for c in root.find(Kind.CALL) if c.name == "model" and c.argument(1))
    call = next((c for c in made if reading.settled(c.items[1]) is schema), NOTHING)
    if not variable and not call:
        return None
    model = word(call.argument(0)) or camel(re.sub("_?[sS]chema$", "", variable))
    given = word(schema.argument(1).entry("collection")) or word(call.argument(2))
    table = Draft(given or plural(model.lower()), schema.location.clipped(1), model, leads=True)
    table.complete, table.aliases = True, [model + "Model", *filter(None, [call.parent.left.name])]
    for pair in reading.entries(schema.items[0]):
        name, spec = pair.left.string, pair.right
        if not name:
            table.distrust(pair.fact("some fields are computed"))
            continue
        table.add_column(
            name,
            pair.location,
            (spec.entry("type") or spec).name,
            field=name,
            nullable=not is_on(spec.entry("required")),
            references=reading.model_named(spec.entry("ref")),
        )
        if is_on(spec.entry("unique") or spec.entry("index").entry("unique")):
            table.add_unique([name], pair.location)
    add_mongoose_indexes(table, root, variable)
    return table


def add_mongoose_indexes(table: Draft, root: Node, variable: str) -> None:
    table.add_column("_id", table.location, "objectid", field="id")
    table.add_key(["_id"], table.location)
    for call in root.items:
        options = call.argument(1)
        if (
            call.name == "index"
            and call.receiver.name == variable
            and is_on(options.entry("unique"))
        ):
            where = reading.condition(options.entry("partialFilterExpression"))
            columns = column_names(call.items[0])
            table.add_unique(columns, call.location, **where)


def _medusa_models(root: Node) -> Iterator[Node]:
    calls = root.find(Kind.CALL, into_functions=False)
    return (call for call in calls if call.name == "define" and call.receiver.name == "model")


def _medusa(call: Node) -> Draft | None:
    first = call.argument(0)
    given = word(first) or word(first.entry("name"))
    if not given:
        return None
    name = word(first.entry("tableName")) or snake(given)
    table = Draft(name, call.location.clipped(1), camel(given), complete=True, leads=True)
    # Every model is soft-deleted, and its unique indexes skip the deleted rows.
    live = "deleted_at IS NULL"
    table.add_column("deleted_at", table.location, "timestamptz")
    for pair in reading.entries(call.argument(1)):
        if (field := pair.left.string) and (calls := chain(pair.right)):
            _medusa_field(table, field, calls)
            if named(calls, "unique"):
                table.add_unique([field], pair.location, **partial(live))
    for index in named(reading.chained_after(call), "indexes").argument(0).items:
        if is_on(index.entry("unique")):
            where = reading.condition(index.entry("where")) or partial(live)
            columns = column_names(index.entry("on"))
            table.add_unique(columns, index.location, word(index.entry("name")), **where)
    return table


def _medusa_field(table: Draft, field: str, calls: list[Node]) -> None:
    kind, at, nullable = calls[0].name, calls[0].location, bool(named(calls, "nullable"))
    if kind in ("belongsTo", "hasOne", "hasMany", "manyToMany"):
        target, owning = reading.model_named(calls[0].argument(0)), kind == "belongsTo"
        keys = (field + "_id",) if owning else ()
        many, through = kind.endswith("Many"), kind == "manyToMany"
        table.relations.append(Relation(field, target, at, keys, many, owning, through))
        if owning:
            table.add_column(
                field + "_id", at, "text", field=field, nullable=nullable, references=target
            )
        return
    table.add_column(field, at, kind, field=field, nullable=nullable)
    if named(calls, "primaryKey"):
        table.extend_key(field, at)


READERS = (
    Reader(
        "javascript",
        ("drizzle-orm",),
        r"""\b(\w+)\s*=\s*[\w.]*[tT]able\w*\(\s*["'`](\w+)""",
        _drizzle,
        _drizzle_tables,
    ),
    Reader(
        "javascript",
        ("mongoose",),
        r"""\b(\w+?)_?[sS]chema\b|\b(\w+)\s*=(?=[^=\n]*\bmodel\b)|(?:model(?:<.*>)?\(|collection:)\s*["'](\w+)""",
        _mongoose,
        _mongoose_schemas,
    ),
    Reader(
        "javascript",
        (r"\.define\(",),
        r"""(?:define\(|[nN]ame:)\s*["'](\w+)""",
        _medusa,
        _medusa_models,
    ),
)
