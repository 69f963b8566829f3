"""MongoDB's collections, of which the code declares nothing but their indexes."""

from collections.abc import Iterator

from algoscan.evidence.schemas import reading
from algoscan.evidence.schemas.drafts import Draft
from algoscan.evidence.schemas.models.reader import Reader
from algoscan.evidence.schemas.reading import is_on, option, settled, word
from algoscan.evidence.syntax import Kind, Node

_INDEXING = ("createIndex", "create_index")


def collection_named(node: Node) -> str:
    """`reviews` for `db.collection("reviews")`, `db["reviews"]` and `db.reviews`."""
    node = settled(node)
    if node.kind is Kind.CALL:
        return word(node.argument(0)) if node.name in ("collection", "get_collection") else ""
    is_database = node.target.name.lower().endswith(("db", "database"))
    return (node.right.string or node.name) if is_database else ""


def _unique_indexes(root: Node) -> list[Node]:
    calls = (member.parent for name in _INDEXING for member in root.file.mentions(name))
    return [c for c in calls if is_on(option(c, "unique")) and collection_named(c.receiver)]


def _first_indexes(root: Node) -> Iterator[Node]:
    yield from {collection_named(c.receiver): c for c in reversed(_unique_indexes(root))}.values()


def _read(first: Node) -> Draft:
    name = collection_named(first.receiver)
    table = Draft(name, first.location.clipped(1), name, complete=True, leads=True)
    table.add_column("_id", table.location, "objectid", field="id")
    table.add_key(["_id"], table.location)
    for call in _unique_indexes(first.file.root):
        if collection_named(call.receiver) == name:
            given = call.argument(0)
            terms = given.items if given.kind in (Kind.LIST, Kind.DICT) else [given]
            fields = [word(term.left or term.argument(0) or term) for term in terms]
            for field in filter(None, fields):
                table.add_column(field, call.location)
            where = reading.condition(option(call, "partialFilterExpression"))
            table.add_unique(fields, call.location, **where)
    return table


_NAMES = r"""(?:collection(?:<\w+>)?\s*\([^"'()]*|\[)["'](\w+)|(?:db|database)\.(\w+)\b(?![(<])"""
READERS = (
    Reader("javascript", (r"createIndex\b",), _NAMES, _read, _first_indexes),
    Reader(
        "python",
        (r"import (?:AsyncIOMotor|AsyncMongo|Mongo)Client", "import pymongo"),
        _NAMES,
        _read,
        _first_indexes,
    ),
)
