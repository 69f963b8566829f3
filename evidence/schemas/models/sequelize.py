"""Sequelize's models. Its migrations describe columns in the same way."""

from collections.abc import Iterator

from algoscan.evidence.schemas import reading
from algoscan.evidence.schemas.drafts import Draft
from algoscan.evidence.schemas.model import ColumnTest, Ordering, Relation
from algoscan.evidence.schemas.models.reader import CLASS_NAME, Reader
from algoscan.evidence.schemas.naming import plural
from algoscan.evidence.schemas.reading import is_off, is_on, option, settled, word
from algoscan.evidence.schemas.sql.terms import written_terms
from algoscan.evidence.syntax import Kind, Node

_ASSOCIATIONS = ("belongsTo", "hasOne", "hasMany", "belongsToMany")


def _declarations(root: Node) -> Iterator[Node]:
    for call in root.find(Kind.CALL):
        is_defined = call.name == "define" and call.receiver.name not in ("", "model")
        if is_defined or (call.name == "init" and "sequelize" in call.argument(1).text):
            yield call


def _read(call: Node) -> Draft | None:
    attributes, options = (settled(call.argument(i + (call.name == "define"))) for i in (0, 1))
    holder = call.receiver.name if call.receiver.name != "super" else ""
    model = word(call.argument(0)) if call.name == "define" else holder or call.owner
    if not model or attributes.kind is not Kind.DICT:
        return None
    given = word(options.entry("tableName"))
    base = word(options.entry("modelName")) or model
    name = given or (base if is_on(options.entry("freezeTableName")) else plural(base))
    table = Draft(name, call.location.clipped(1), model, guessed=not given, complete=True)
    table.aliases = list(filter(None, (base, call.parent.left.name)))
    add_attributes(table, attributes)
    add_options(table, options)
    for link in call.file.root.find(Kind.CALL):
        is_ours = link.receiver.name in (model, *table.aliases) or link.receiver.kind is Kind.SELF
        if link.name in _ASSOCIATIONS and is_ours:
            table.relations.append(_relation(link))
    return table


def add_attributes(table: Draft, attributes: Node) -> None:
    for pair in reading.entries(attributes):
        if pair.left.string:
            add_attribute(table, pair.left.value, pair.right)
        else:
            table.distrust(pair.fact("some columns are computed"))


def add_attribute(table: Draft, name: str, spec: Node) -> None:
    at, spec = spec.location.clipped(1), settled(spec)
    kind = spec.entry("type") or spec
    column = word(spec.entry("field")) or name
    target = spec.entry("references").entry("model")
    table.add_column(
        column,
        at,
        word(kind) or f"{kind.name}({kind.argument(1).text})",
        field=name,
        nullable=not is_off(spec.entry("allowNull")),
        references=reading.model_named(target.entry("tableName") or target),
    )
    if is_on(spec.entry("primaryKey")):
        table.extend_key(column, at)
    elif is_on(unique := spec.entry("unique")):
        table.join_unique(column, at, word(unique) or word(unique.entry("name")))


def add_options(table: Draft, options: Node) -> None:
    if not any(unique.primary for unique in table.uniques):
        table.add_column("id", table.location, "integer", field="id")
        table.add_key(["id"], table.location)
    for index in settled(options.entry("indexes")).items:
        if is_on(index.entry("unique")):
            add_index(table, index, index.entry("fields"))
    add_unique_keys(table, options)
    for term in options.entry("defaultScope").entry("order").items:
        column, *rest = reading.column_names(term) or [""]
        table.ordering.append(Ordering(column, "desc" in "".join(rest).lower(), term.location))


def add_unique_keys(table: Draft, options: Node) -> None:
    for pair in options.entry("uniqueKeys").items:
        columns = reading.column_names(pair.right.entry("fields"))
        table.add_unique(columns, pair.location, pair.left.string or "")


def add_index(table: Draft, options: Node, fields: Node) -> None:
    terms = written_terms(", ".join(map(_term, settled(fields).items)))
    where = option(options, "where")
    facts = reading.condition(where)
    if where.items and all(p.left.string and p.right.kind is Kind.CONST for p in where.items):
        tests = [(pair.left.value, pair.right.value) for pair in where.items]
        facts["condition"] = tuple(
            ColumnTest(c, "null" if v is None else "==", v) for c, v in tests
        )
    name = word(option(options, "name", "indexName"))
    table.add_unique(at=options.location.clipped(1), name=name, **terms, **facts)


def _term(node: Node) -> str:
    if node.name == "fn":
        return f"{word(node.argument(0))}({', '.join(map(_term, node.items[1:]))})"
    inner = node.argument(0) if node.name == "col" else option(node, "name", "attribute")
    return word(node) or word(inner) or "(("


def _relation(call: Node) -> Relation:
    target, many = reading.model_named(call.argument(0)), call.name.endswith("Many")
    given = option(call, "foreignKey")
    column = word(given) or word(given.entry("name"))
    through = call.name == "belongsToMany"
    name = word(option(call, "as")) or (plural(target) if many else target)
    columns = (column,) if column and not through else ()
    owning, scoped = call.name == "belongsTo", bool(option(call, "scope") or (given and not column))
    return Relation(name, target, call.location, columns, many, owning, through, scoped=scoped)


READERS = (
    Reader(
        "javascript",
        (r"DataTypes\.", r"Sequelize\.[A-Z]"),
        CLASS_NAME
        + r"""|(?:(\w+)\s*=\s*)?\b\w+\.define(?:<.*>)?\(\s*["'](\w+)"""
        + r"""|(?:table|model)Name:\s*["'](\w+)""",
        _read,
        _declarations,
    ),
)
