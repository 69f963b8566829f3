"""Which table a value is one row of, and the rows related to it."""

from algoscan.evidence.calls import type_of
from algoscan.evidence.names import name_of, type_name, words
from algoscan.evidence.queries.chains import Link
from algoscan.evidence.queries.draft import Draft, table_named
from algoscan.evidence.repository import remembered
from algoscan.evidence.schemas import Table, schema_for
from algoscan.evidence.schemas.naming import singular
from algoscan.evidence.scopes import Part
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value, step

_MAX_STEPS = 6
_LOOKUPS = frozenset({"get_object_or_404", "aget_object_or_404"})


@remembered(None)
def table_of_row(value: Value) -> Table | None:
    """By declared type or by the query that fetched it; failing those, by its name."""
    named, is_many = value.node, bool(value.path)
    for _ in range(_MAX_STEPS):
        if table := _declared(value) or _fetched(value):
            return table
        earlier = step(value)
        if not earlier:
            break
        value = earlier[0]
    return _by_name(named, is_many)


def _declared(value: Value) -> Table | None:
    node = value.node
    if value.path:
        return None
    if node.kind is Kind.CALL and node.name in _LOOKUPS:
        return schema_for(node).model(node.argument(0).name)
    name = type_name(node.type if node.kind is Kind.PARAMETER else type_of(node))
    return schema_for(node).model(name) if name[:1].isupper() else None


def _fetched(value: Value) -> Table | None:
    from algoscan.evidence.queries.reading import query_of

    if value.path not in ((), (Part.ELEMENT,)):
        return None
    query = query_of(Value(value.node, value.frame))
    is_row = query and not query.selected and (query.is_single or value.path)
    return query.table if query and is_row else None


def _by_name(node: Node, is_many: bool) -> Table | None:
    """`order`, `@order` and `current_order` are orders, and so are the elements of `orders`."""
    parts = words(singular(name_of(node)) if is_many else name_of(node))
    guesses = ("".join(map(str.capitalize, parts[start:])) for start in range(len(parts)))
    return next(filter(None, map(schema_for(node).model, guesses)), None)


def related(link: Link, name: str = "") -> Draft | None:
    """`order.lines`: the rows behind an association of one row."""
    holder, node = link.holder, link.node
    if node.kind is Kind.NAME or not holder:
        owner = table_named(node, node.owner) if node.language == "ruby" else None
    else:
        owner = table_of_row(link.value.at(holder))
    relation = owner.relation(name or link.name) if owner else None
    return Draft.related(node, owner, relation) if owner and relation else None
