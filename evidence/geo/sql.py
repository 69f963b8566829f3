"""The SQL about places that a string or a file holds, with its parameters bound."""

import re
from functools import partial

from algoscan.evidence.geo.sql_parameters import bound_at, uses_of
from algoscan.evidence.repository import MANIFESTS, Repository, remembered, repository_of
from algoscan.evidence.schemas import Column, schema_for
from algoscan.evidence.sql_expressions import Parser, statement_tokens
from algoscan.evidence.strings import HOLE, Phrase, text_of
from algoscan.evidence.syntax import NOTHING, Kind, Node

MAX_TOKENS = 5000  # a longer statement is a dump of rows

_ABOUT_PLACES = re.compile(
    r"(?i)\bst_?\w+\s*\(|l(?:at|on|ng|ong)(?:itude)?s?(?:\b|[_\d])|bearing|heading|azimuth|west"
    r"|geography|<->|<@>|\bpoint\s*\(|earth"
)
_IS_SQL = re.compile(
    r"(?i)\bst_\w+\s*\(|\b(?:a?sin|a?cos|sqrt|pow|power|avg|abs|radians|point|ll_to_earth)\s*\("
    rf"|\bselect\s.*\bfrom\s|\binsert\s+into\b|\bupdate\s.*\bset\s|\sbetween\s.*\sand\s|<->|::geog"
    rf"|[\w\"`]\s*[-<>]=?\s*(?:\?|[:@]\w|\$\d|%s|%\()|\w [-<>]=? {HOLE}",
    re.S,
)
_IS_NOT_SQL = re.compile(r"</\w|<br|\bvec[234]\b|\bfloat \w+ =|^\s*https?:|\b(?:must|should) be\b")
_SPEAKING = re.compile(r"(?i)error|exception|warn|info|debug|log|print|puts|raise")
_SOURCE = re.compile(
    r"(?i)(?:\b(?:from|join|update|into)\s|(?<=\w),(?=\s*\w+\s+\w+\s*(?:,|where\b)))\s*(?:[\w\"`]+\.)?[\"`]?(\w+)[\"`]?(?:\s+(?:as\s+)?(\w+))?"
)
_SETTINGS = rf"{MANIFESTS}|(compose|database)\.ya?ml$|\.env\.example$"
_PLACEHOLDER = re.compile(r"\?|\$\d|(?<!:)[:@][a-zA-Z]|%s|%\(|\{\d")


@remembered(())
def statements(host: Node) -> tuple[Phrase, ...]:
    """The statements of a text: once for each call that binds values to them."""
    text = text_of(host)
    if not _ABOUT_PLACES.search(text.flat):
        return ()
    if host.language != "sql" and not _reads_as_sql(host, text.flat):
        return ()
    is_bound = host.language != "sql" and _PLACEHOLDER.search(text.flat)
    found = []
    for use in (uses_of(host) if is_bound else []) or [NOTHING]:
        for tokens in statement_tokens(text, _ABOUT_PLACES):
            if len(tokens) <= MAX_TOKENS:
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


def aliased(column: Node) -> Node:
    """The expression that the same statement gives this name with AS."""
    for pair in statement_of(column).find(Kind.PAIR):
        if pair.left.value.lower() == column.name.lower() and not pair.contains(column):
            return pair.right
    return NOTHING


def spatial_columns(reference: Node, name: str) -> list[Column]:
    """What the schema says of the column that a name in SQL, or a field in code, may be."""
    schema = schema_for(reference)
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
    """Whether the project's spatial SQL is MySQL's, which reads SRID 4326 latitude first."""
    return _runs_on_mysql(repository_of(node))


@remembered(False)
def _runs_on_mysql(repository: Repository) -> bool:
    settings = " ".join(repository.text(path) or "" for path in repository.paths(_SETTINGS)[:40])
    if re.search(r"(?i)postgis|postgres|psycopg|npgsql|pgsql|\"pg\"|lib/pq|pgx", settings):
        return False
    return bool(
        re.search(r"(?i)mysql|mariadb", settings)
        or repository.grep(r"(?i:st_distance_sphere|engine\s*=\s*innodb)")
    )
