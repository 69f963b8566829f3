"""Migrations that are programs: their calls to a schema builder, and the SQL in their strings."""

import re
from collections.abc import Callable, Iterator
from importlib import import_module

from algoscan.core.model import Fact, Location
from algoscan.evidence.repository import repository_of
from algoscan.evidence.schemas.drafts import Database, Draft
from algoscan.evidence.schemas.naming import key
from algoscan.evidence.schemas.reading import text_of, word
from algoscan.evidence.schemas.sql.scripts import DEFINITION, UNKNOWN, run_script
from algoscan.evidence.syntax import Kind, Node, SourceFile

_BUILDERS = {
    "ruby": ("rails",),
    "php": ("blueprints",),
    "javascript": ("blueprints", "query_interface"),
    "python": ("alembic",),
    "csharp": ("entity_framework",),
}
_MARKED_BUILDERS = (("Sequel.migration", ("sequel",)), ("Kysely", ("kysely",)))
_BACKWARDS = re.compile(
    r"(?:[dD]own(?:grade)?|[rR]ollback|[uU]ndo|[rR]evert|[tT]ear[dD]own|[rR]eset)(?![a-z])\w*"
    r"|\w*(?:Down|_down)|reverse_(?:sql|code)|\w*(?:DOWN|ROLLBACK|REVERSE)(?![A-Z])\w*"
)
_UNIQUE = re.compile(r"""\b(?:add|drop|set)?[uU]nique(?:Index|Constraint|_key)?(?:\(|["']\s*=>)""")
_NAMED = re.compile(r"""(?:["']|\btable\()(\w+)""")
_IS_MIGRATION = re.compile(r"migrat|alembic|versions/|schema\.rb$", re.I)
_STARTS_SQL = re.compile(
    r"\s*(?:--|/\*|(?:create|alter|drop|rename|do|begin|pragma|set|if|select|update|delete|insert)\s)",
    re.I,
)


def run_program(file: SourceFile, database: Database) -> None:
    is_migration = bool(_IS_MIGRATION.search(file.path))
    if file.syntax_errors and is_migration:
        why = unparsed(file, file.syntax_errors[0][0])
        database.unread(file.text, why)
        return
    names = _BUILDERS.get(file.language, ()) if is_migration else ()
    names = next((own for mark, own in _MARKED_BUILDERS if names and mark in file.text), names)
    builders: list[Callable[[Node, Database], None]] = [
        import_module(f"{__package__}.{name}").apply for name in names
    ]
    before = database.changes
    for node in forward(file.root):
        if node.kind is Kind.CALL:
            for apply in builders:
                apply(node, database)
        elif is_migration or not re.match(r"(?i)\W*drop\s+table[^;]*;?\W*$", node.text):
            run_string(node, database)
    if is_migration and database.changes == before and (hint := _UNIQUE.search(file.text)):
        at = Location(file.path, file.text.count("\n", 0, hint.start()) + 1)
        for name in sorted(database.wanted.intersection(map(key, _NAMED.findall(file.text)))):
            database.alter(name, at).distrust(Fact("a migration uses a tool that is not read", at))


def unparsed(file: SourceFile, line: int) -> Fact:
    repository_of(file).problem(file.path, f"it has a syntax error on line {line}")
    return Fact("a definition has a syntax error", Location(file.path, line))


def forward(root: Node) -> Iterator[Node]:
    """The calls and strings that run on the way up, each call before those chained to it."""
    pending = [(root, False)]
    while pending:
        node, is_ready = pending.pop()
        if is_ready or _is_text(node):
            yield node
        elif not _is_backwards(node):
            _ = node.body
            undone = [value for name, value in node.keywords.items() if _BACKWARDS.fullmatch(name)]
            inner = [(c, False) for c in reversed(node.children) if c not in undone]
            if node.kind is Kind.CALL:
                inner = [entry for entry in inner if entry[0] is not node.target]
                inner += [(node, True), (node.target, False)]
            pending += inner


def _is_text(node: Node) -> bool:
    if node.kind is Kind.BINARY and node.op in ("+", "."):
        return node.right.string is not None or node.left.string is not None
    return node.kind is Kind.TEMPLATE or node.string is not None


def _is_backwards(node: Node) -> bool:
    if node.kind in (Kind.ASSIGN, Kind.PAIR):
        return bool(_BACKWARDS.fullmatch(node.left.string or node.left.name))
    return node.kind in (Kind.FUNCTION, Kind.CALL) and bool(_BACKWARDS.fullmatch(node.name))


def run_string(node: Node, database: Database) -> None:
    """Run a string if it is SQL that defines something."""
    text = text_of(node)
    if not _STARTS_SQL.match(text) or not DEFINITION.search(text):
        return
    path = node.file.path
    # A heredoc's text lies outside its node.
    found = node.file.source.find(text.strip()[:60].encode(errors="replace"), node.start)
    blank = text[: len(text) - len(text.lstrip())].count("\n")
    is_heredoc = found >= node.end and node.text.startswith("<<")
    first = node.file.line_at(found) - blank if is_heredoc or 0 <= found < node.end else node.line
    last = first + text.count("\n") if is_heredoc else node.end_line

    def report(reason: str) -> None:
        # Other source holds fragments of SQL, which are no loss.
        if _IS_MIGRATION.search(path) and UNKNOWN not in text:
            repository_of(node).problem(path, reason)

    run_script(
        text,
        database,
        lambda at: Location(path, min(first + text.count("\n", 0, at), last)),
        report,
    )


def altered(database: Database, name: Node, call: Node) -> Draft:
    """The table that a call changes. One whose name is computed may be any that the file names."""
    if word(name):
        return database.alter(word(name), call.location)
    if re.search(r"(?i)unique|(drop|remove)_?(index|constraint)", call.text):
        why = call.fact("a migration changes the constraints of a table whose name is computed")
        database.unread(" ".join(database.wanted) + call.text, why)
    return Draft("", call.location)


def calls_on_parameter(call: Node) -> Iterator[Node]:
    """The calls that a block, given last, makes on its parameter: `t.string` in `|t| t.string`."""
    block = next((item for item in reversed(call.items) if item.kind is Kind.FUNCTION), None)
    if block and block.items:
        for inner in forward(block.body):
            if inner.receiver.kind is Kind.NAME and inner.receiver.name == block.items[0].name:
                yield inner
