"""What the code that writes a table says about repeats: it may guard against them, or make them."""

import re
from collections.abc import Iterator

from algoscan.core.model import Fact
from algoscan.evidence.names import canonical, words
from algoscan.evidence.queries import Query
from algoscan.evidence.queries.building import class_named
from algoscan.evidence.queries.draft import table_named
from algoscan.evidence.repository import repository_of
from algoscan.evidence.schemas.naming import plural, singular
from algoscan.evidence.syntax import NOTHING, Kind, Node

MAX_WRITER_FILES = 12
_GUARDED = (
    "get_or_create|update_or_create|find_or_create_by|find_or_initialize_by|firstOrCreate"
    "|updateOrCreate|findOrCreate|upsert|FirstOrCreate"
)
_DATABASE_SETTINGS = (
    r"(^|/)(schema\.prisma|database\.yml|pom\.xml|[^/]+\.csproj|package\.json|go\.mod"
    r"|requirements\.txt)$"
)
_CHECKING = re.compile(
    r"(?i)exists|find_?(first|one|by|unique)|\.(first|get|filter|where)\(|unique|delete"
)
_UNIQUENESS = re.compile(r"(?i)uniq|duplicate|only_?one")
_ONE_OF = re.compile(r"(\w+)(?:\(\))?(?:\.|->)(?:first|last)\b")
_OUTSIDE = re.compile(r"\b(req|request|params|body|dto)\b")
_CASE_BLIND = re.compile(r"(?i)citext|cichar|ciemail|nocase|_ci\b|case_insensitive")
_CASE_BLIND_ENGINES = r"(?i)mysql|mariadb|sqlserver|mssql"


def _model(query: Query) -> str:
    return query.table.model if query.table and query.table.model else query.name


def _calls_on_model(query: Query, method: str) -> Iterator[Node]:
    """Calls such as `Order.objects.create` or `prisma.order.create`."""
    name, repository = re.escape(_model(query)), repository_of(query.node)
    pattern = rf"{name[1:]}(?:Repo\w*)?(?:\.objects)?(?:\.|::)({method})\b"
    for file in repository.files(repository.grep(pattern, query.node.language)[:MAX_WRITER_FILES]):
        for word in dict.fromkeys(re.findall(pattern, file.text)):
            for member in file.mentions(word):
                names = re.findall(r"\w+", member.target.text)
                if any(re.fullmatch(rf"(?i){name}(repo\w*)?", each) for each in names):
                    yield member.parent


def guard_of(query: Query, fixed: set[str]) -> Fact | None:
    """A validator, or a writer that looks before it adds, whose columns lie within these."""
    table = query.table

    def is_within(names: list[str]) -> bool:
        columns = [column for name in names if table and (column := table.column(name))]
        return bool(columns) and all(canonical(column.name) in fixed for column in columns)

    if holder := class_named(query.node, _model(query), table):
        for call in holder.body.items:
            if call.name.startswith("validates") and "uniqueness" in call.text:
                scope = call.entry("scope") or call.entry("uniqueness").entry("scope")
                scoped = [each.value for each in scope.find(Kind.CONST) if each.string]
                if any(is_within([each.string or "", *scoped]) for each in call.items):
                    return call.fact("a validator, and no constraint, keeps the key unique")
            elif call.name in ("validate", "validates_with") and _UNIQUENESS.search(call.text):
                named = (table.column(word) for word in words(call.text) if table)
                if any(column and canonical(column.name) in fixed for column in named):
                    return call.fact("the model's own validator may keep the key unique")
    for call in _calls_on_model(query, _GUARDED):
        if is_within(_looked_up(call)):
            return call.fact("a writer looks for the key before it adds a row")
    return None


def _looked_up(call: Node) -> list[str]:
    first = call.argument(0)
    matched = first.entry("where") or first
    return [*call.keywords, *(pair.left.string or "" for pair in matched.items)]


def taken_singly(query: Query, key: str, values: list[str]) -> Fact | None:
    """The referenced model itself takes one of these rows, to read what the map stores."""
    column = query.table.column(key) if query.table else None
    if column is None or not column.references or not values or not all(values):
        return None
    owner = table_named(query.node, column.references)
    holder = class_named(query.node, owner.model, owner) if owner and owner.model else NOTHING
    for method in holder.body.items if owner else ():
        for name in _ONE_OF.findall(method.text):
            relation = owner.relation(name) if owner else None
            is_ours = relation and table_named(query.node, relation.target) is query.table
            if is_ours and all(f".{value}" in method.text for value in values):
                return method.fact(f"`{holder.name}.{method.name}` also lets one row stand for all")
    return None


def has_one(query: Query, key: str) -> Fact | None:
    """The referenced model declares one such row, or a getter hands one out as the only one."""
    column = query.table.column(key) if query.table else None
    owner = table_named(query.node, column.references) if column and column.references else None
    if owner is None:
        return None
    repository, name = repository_of(query.node), singular(_model(query))
    short = canonical(name).removeprefix(canonical(owner.model)) or name
    for relation in filter(None, map(owner.relation, (name, short, plural(name), plural(short)))):
        if table_named(query.node, relation.target) is not query.table or relation.owning:
            continue
        if not relation.to_many and not relation.scoped and not relation.ordering:
            return Fact(f"`{owner.model}` has one `{relation.name}`", relation.location)
        taking = rf"\b{re.escape(relation.name)}(?:\(\))?(?:\.|->)first\b"
        for file in repository.files(repository.grep(taking, query.node.language)):
            for use in file.mentions(relation.name):
                is_getter = canonical(use.function.name) == canonical(name)
                if is_getter and re.search(taking, use.statement.text):
                    return use.fact(f"`{use.function.name}` takes one row as the only one")
    return None


def adds_missing(query: Query, uses: list[Node]) -> Fact | None:
    """The map is how a writer looks for a row before it adds one."""
    model = _model(query)
    for call in uses[0].function.find(Kind.CALL) if uses else ():
        is_made = call.name == model or (
            call.name in ("create", "create!", "new") and model in call.receiver.text.split(".")
        )
        if is_made and call.start > uses[0].start and call.enclosing(Kind.IF):
            return call.fact("the map is looked in before a row is added")
    return None


def is_curated(query: Query) -> bool:
    """Whether some writer looks before it adds, so that rows may be unique by convention."""
    return any(_calls_on_model(query, _GUARDED)) or is_upserted(query)


def is_upserted(query: Query) -> bool:
    """Whether SQL updates a row in place of adding its like, perhaps by an id made of the key."""
    name = re.escape(query.table.name if query.table else query.name)
    statement = rf"INSERT INTO \W*{name}\b[^;]{{0,600}}ON (?:CONFLICT|DUPLICATE)"
    return bool(repository_of(query.node).grep(statement, query.node.language))


def plain_writer(query: Query) -> Fact | None:
    """A place that adds a row from a request without looking for one like it."""
    if is_curated(query):
        return None
    for call in _calls_on_model(query, r"a?create|insert"):
        before = call.file.source[call.function.body.start : call.start].decode(errors="replace")
        is_from_outside = _OUTSIDE.search(call.function.text)
        if is_from_outside and not _CHECKING.search(before):
            return call.fact("rows are added here with no look for an earlier one")
    return None


def is_normalised(query: Query, name: str) -> Fact | None:
    """A sign that the stored values do not differ by case or by spaces alone."""
    table = query.table
    column = table.column(name) if table else None
    if table is None or column is None:
        return None
    if _CASE_BLIND.search(f"{column.type} {column.collation}"):
        return Fact(f"`{column.name}` ignores case", column.location)
    repository, word = repository_of(query.node), words(column.field or column.name)[-1]
    folding = r"(?:[lL]ower|[uU]pper|downcase|upcase|casefold|normali[sz]e)"
    written = rf"(?i:{word})\w*['\"\]]?\s*(?:=>?|:)[^=\n]*{folding}|normalizes :\w*{word}"
    for file in repository.files(repository.grep(written, query.node.language)):
        for found in re.finditer(written, file.text):
            start = len(file.text[: found.start()].encode())
            return Fact(f"`{column.name}` may be normalised first", file.location(start, start + 1))
    settings = repository.paths(_DATABASE_SETTINGS)
    if query.node.language == "php" or any(
        re.search(_CASE_BLIND_ENGINES, repository.text(path) or "") for path in settings
    ):
        return Fact("the database may compare text in either case", column.location)
    return None
