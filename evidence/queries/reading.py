"""Which reader understands an expression."""

import re
from collections.abc import Callable

from algoscan.evidence.calls import is_called
from algoscan.evidence.names import vocabulary
from algoscan.evidence.queries import (
    active_record,
    django,
    node_orms,
    other_builders,
    raw,
    spring,
    sqlalchemy,
    typed_orms,
)
from algoscan.evidence.queries.building import IN_MEMORY
from algoscan.evidence.queries.chains import Chain, Link, chain_of, chains, mutations
from algoscan.evidence.queries.draft import Draft
from algoscan.evidence.queries.model import Query
from algoscan.evidence.queries.rows import related
from algoscan.evidence.repository import remembered
from algoscan.evidence.scopes import bindings, occurrences, readers
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value, as_value

Reader = Callable[[Chain], Draft | None]


def _navigated(chain: Chain) -> Draft | None:
    last = chain.links[-1]
    return related(last) if last.node.kind is Kind.MEMBER else None


def _found_by_gorm(chain: Chain) -> Draft | None:
    """The call stands for its rows when a named result, which nothing mentions again, has them."""
    last = chain.links[-1].node
    is_filling = last.name == "Find" and last.function.type.startswith(f"({last.argument(0).name} ")
    return typed_orms.read_gorm(chain) if is_filling else None


_READERS: dict[str, tuple[Reader, ...]] = {
    "javascript": (raw.read, node_orms.read, other_builders.read, _navigated),
    "python": (raw.read, sqlalchemy.read, django.read, other_builders.read),
    "go": (raw.read, _found_by_gorm, other_builders.read),
    "java": (raw.read, other_builders.read, spring.read),
    "kotlin": (raw.read, typed_orms.read_exposed, other_builders.read, spring.read),
    "csharp": (raw.read, typed_orms.read_entity_framework),
    "ruby": (raw.read, other_builders.read, active_record.read),
    "php": (raw.read, other_builders.read, active_record.read),
    "rust": (raw.read, typed_orms.read_diesel, other_builders.read),
}
_ROWS_WITHIN = ((), (0,), ("rows",), ("data",), ("recordset",))
_CLAUSES = re.compile("where|group|order|join|distinct|select")
_FILLING = vocabulary("Find Scan Pluck Select SelectContext")


def query_of(value: Node | Value) -> Query | None:
    """The query whose rows this very expression gives; None if it is anything else.

    Ask before stepping back from a value: the builder's chain is followed from here through
    variables and helpers. Work done in memory on the rows (`sorted`, `map`) is no query.
    A name is a query only where it is filled in place (Go), or is a cursor.
    """
    value = as_value(value)
    if value.node.language not in _READERS or value.path not in _ROWS_WITHIN:
        return None
    if value.node.kind not in (Kind.CALL, Kind.MEMBER, Kind.INDEX, Kind.NAME):
        return None
    return _query_of(value)


def cursor_query(loop: Node | Value) -> Query | None:
    """The query whose rows a loop takes from a cursor, one at a time."""
    draft = raw.scanned(as_value(loop))
    return draft.finish() if draft else None


@remembered(None)
def _query_of(value: Value) -> Query | None:
    draft = _named(value) if value.node.kind is Kind.NAME else _chained(value)
    return draft.finish() if draft else None


def _chained(value: Value) -> Draft | None:
    node = value.node
    if (
        node.name in IN_MEMORY
        or is_called(node)
        or (node.kind is Kind.INDEX and node.right.kind is not Kind.RANGE)
    ):
        return None
    if value.path == (0,) and node.language not in ("go", "javascript"):
        return None
    for chain in chains(Value(node, value.frame)):
        for read in _READERS[node.language] if chain.links else ():
            if draft := read(chain):
                later = () if draft.is_fetched else _later_clauses(value)
                return (read(chain.then(later)) if later else None) or draft
    return None


def _later_clauses(value: Value) -> tuple[Link, ...]:
    """What statements add to a builder after it has been put in a variable."""
    holder = value.node.parent
    if holder.kind is not Kind.ASSIGN or holder.left.kind is not Kind.NAME:
        return ()
    added = tuple(mutations(value.at((readers(holder.left) or [holder.left])[-1])))
    return added if any(_CLAUSES.search(link.verb) for link in added) else ()


def _named(value: Value) -> Draft | None:
    node = value.node
    if node.language == "go":
        return _filled(value)
    if node.language == "ruby" and not bindings(node):
        return active_record.read(Chain(value))
    return raw.executed_on(value) if node.language == "python" and "cur" in node.name else None


def _filled(value: Value) -> Draft | None:
    """A Go slice that one call fills through its address, or one cursor's loop appends to."""
    name = value.node
    earlier = [use for use in occurrences(name) if use.start < name.start]
    calls = [u.parent for u in earlier if u.parent.kind is Kind.CALL and u in u.parent.items]
    writers = [
        c for c in calls if c.name in _FILLING or c.name == "append" or "ort" in c.target.text
    ]
    if len(writers) != 1:
        return None
    call = writers[0]
    if call.name == "append":
        return raw.scanned(value.at(call.enclosing(Kind.LOOP, Kind.EACH)))
    if call.name not in _FILLING:
        return None
    chain = chain_of(value.at(call))
    return raw.read(chain) or (None if "Select" in call.name else typed_orms.read_gorm(chain))
