"""The SQL about places that a string or a file holds, with its parameters bound."""

import re
from functools import partial

from algoscan.evidence.geo.migrations import is_superseded
from algoscan.evidence.geo.sql_parameters import bound_at, uses_of
from algoscan.evidence.repository import MANIFESTS, Repository, remembered, repository_of
from algoscan.evidence.schemas import Column, schema_for
from algoscan.evidence.sql_expressions import Parser, statement_tokens
from algoscan.evidence.strings import HOLE, Phrase, Text, is_whole_text, text_of
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import origin

MAX_TOKENS = 5000  # a longer statement is a dump of rows

_ABOUT_PLACES = re.compile(
    r"(?i)\bst_?\w+\s*\(|l(?:at|on|ng|ong)(?:itude)?s?(?:\b|[_\d])|bearing|heading|azimuth|west"
    r"|wind_?d(?:ir|eg)|course|\bcog\b"
    r"|geography|<->|<@>|\bpoint\s*\(|earth"
)
_IS_SQL = re.compile(
    r"(?i)\bst_\w+\s*\(|\b(?:a?sin|a?cos|sqrt|pow|power|avg|abs|radians|point|ll_to_earth)\s*\("
    rf"|\bselect\s.*\bfrom\s|\binsert\s+into\b|\bupdate\s.*\bset\s|\sbetween\s.*\sand\s|<->|<@>|::geog"
    rf"|[\w\"`]\s*[-<>]=?\s*(?:\?|[:@]\w|\$\d|%s|%\()|\w [-<>]=? {HOLE}",
    re.S,
)
_IS_NOT_SQL = re.compile(r"</\w|<br|\bvec[234]\b|\bfloat \w+ =|^\s*https?:|\b(?:must|should) be\b")
_SPEAKING = re.compile(r"(?i)error|exception|warn|info|debug|log|print|puts|raise")
_SOURCE = re.compile(
    r"(?i)(?:\b(?:from|join|update|into)\s|(?<=\w),(?=\s*\w+\s+\w+\s*(?:,|where\b)))\s*(?:[\w\"`]+\.)?[\"`]?(\w+)[\"`]?(?:\s+(?:as\s+)?(\w+))?"
)
_SETTINGS = rf"{MANIFESTS}|(compose|database)\.ya?ml$|\.env\.example$"
_POSTGIS_ONLY = re.compile(r"(?i:st_(?:dwithin|makepoint|setsrid)|::geo|geometry\(\w+, ?\d)")
_PLACEHOLDER = re.compile(r"\?|\$\d|(?<!:)[:@][a-zA-Z]|%s|%\(|\{\d")


@remembered(())
def statements(host: Node) -> tuple[Phrase, ...]:
    """The statements of a text: once for each call that binds values to them."""
    text = _built_text(host, Text()) if is_built_call(host) else text_of(host)
    if not _ABOUT_PLACES.search(text.flat):
        return ()
    if host.language != "sql" and not _reads_as_sql(host, text.flat):
        return ()
    is_bound = host.language != "sql" and _PLACEHOLDER.search(text.flat)
    found = []
    for use in (uses_of(host) if is_bound else []) or [NOTHING]:
        for tokens in statement_tokens(text, _ABOUT_PLACES):
            is_past = host.language == "sql" and is_superseded(
                host, tokens[0].start(), tokens[-1].end()
            )
            if len(tokens) <= MAX_TOKENS and not is_past:
                statement = Parser(host, text, tokens, partial(bound_at, use)).statement()
                statement.use = use.parent
                found.append(statement)
    return tuple(found)


def _reads_as_sql(host: Node, flat: str) -> bool:
    is_docstring = host.parent.kind is Kind.BLOCK
    is_message = host.parent.kind is Kind.CALL and _SPEAKING.search(host.parent.name)
    return bool(_IS_SQL.search(flat)) and not (
        is_docstring or is_message or _IS_NOT_SQL.search(flat)
    )


def statement_of(node: Node) -> Phrase:
    """The statement around a phrase."""
    while isinstance(node.parent, Phrase):
        node = node.parent
    assert isinstance(node, Phrase)
    return node


def spelt_name(call: Node) -> str:
    """A SQL function's name in the case in which it is written."""
    written = re.search(rf"(?i)\b{call.name.replace('_', '(?:_|::)')}\b", call.text)
    return written[0] if written and isinstance(call, Phrase) else call.name


def aliased(column: Node) -> Node:
    """The expression that the same statement gives this name with AS."""
    for pair in statement_of(column).find(Kind.PAIR):
        if pair.left.value.lower() == column.name.lower() and not pair.contains(column):
            return pair.right
    return NOTHING


def selected_as(name: str, place: Node) -> Node:
    """The distance that another piece of the same function's SQL gives this name."""
    function = place.function
    if "dist" not in name.lower() or not re.search(
        rf"(?i)\bas\W+{re.escape(name)}\b", function.text
    ):
        return NOTHING
    found = [
        pair.right
        for query in statements_in(function)
        for pair in query.find(Kind.PAIR)
        if pair.left.value == name and not pair.contains(place)
    ]
    return found[0] if len(found) == 1 else NOTHING


def statements_in(function: Node) -> list[Phrase]:
    return [query for node in function.walk() if is_whole_text(node) for query in statements(node)]


def spatial_columns(reference: Node, name: str) -> list[Column]:
    """What the schema says of the column that a name in SQL, or a field in code, may be."""
    schema = schema_for(reference)
    if reference.kind is Kind.CALL and re.match("get[A-Z]", name):
        name = name[3].lower() + name[4:]
    tables = []
    if isinstance(reference, Phrase):
        sources = _SOURCE.findall(str(statement_of(reference).value))
        meant = [table for table, alias in sources if reference.type in ("", table, alias)]
        tables = [table for each in meant or [reference.type] if (table := schema.table(each))]
        if meant and not tables:
            return []
    own = schema.model(reference.target.name) or schema.model(reference.owner)
    if not tables and own and own.column(name):
        tables = [own]
    columns = [table.column(name) for table in tables or schema.tables_with(name)]
    return [column for column in columns if column and column.spatial]


def is_mysql(node: Node) -> bool:
    """Whether the spatial SQL here is MySQL's, which reads SRID 4326 latitude first."""
    text = str(statement_of(node).value) if isinstance(node, Phrase) else node.text
    repository = repository_of(node)
    if _POSTGIS_ONLY.search(text):
        return False
    return _runs_on_mysql(repository, repository.project_of(node.file.path))


@remembered(False)
def _runs_on_mysql(repository: Repository, project: str) -> bool:
    def ours(paths: tuple[str, ...]) -> list[str]:
        return [path for path in paths if repository.project_of(path) in (project, "")]

    settings = " ".join(repository.text(p) or "" for p in ours(repository.paths(_SETTINGS))[:40])
    if re.search(r"(?i)postgis|postgres|psycopg|npgsql|pgsql|\"pg\"|lib/pq|pgx", settings):
        return False
    if re.search(r"(?i)mysql|mariadb", settings):
        return True
    signs = ours(repository.grep(r"(?i:st_distance_sphere|engine\s*=\s*innodb)"))
    return bool(signs) and not ours(repository.grep(_POSTGIS_ONLY.pattern))


def is_built_call(node: Node) -> bool:
    """A query builder's outermost `fn("ST_DWithin", col("site"), ...)`."""
    return node.name == "fn" and bool(node.argument(0).string) and node.parent.name != "fn"


def _is_piece(source: Node, use: Node) -> bool:
    return source.name in ("fn", "cast") and source.file is use.file and source.end <= use.start


def _built_text(node: Node, text: Text) -> Text:
    first = node.argument(0)
    if node.kind is Kind.CALL and node.name == "fn" and first.string:
        text.add(f"{first.value}(", node.target)
        for position, argument in enumerate(node.items[1:]):
            text.add(", " if position else " ", argument)
            _built_text(argument, text)
        text.add(")", node)
    elif node.kind is Kind.CALL and node.name in ("col", "literal") and first.string:
        text.add(first.value, first)
    elif node.kind is Kind.CALL and node.name == "cast" and node.argument(1).string:
        _built_text(first, text)
        text.add(f"::{node.items[1].value}", node)
    elif node.kind is Kind.NAME and _is_piece(source := origin(node).node, node):
        text.add("(", node)
        _built_text(source, text)
        text.add(")", node)
    else:
        text.add_hole(node, node)
    return text
