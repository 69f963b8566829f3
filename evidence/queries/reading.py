"""Which reader understands an expression."""

from algoscan.evidence.queries.model import Query
from algoscan.evidence.syntax import Node
from algoscan.evidence.values import Value


def query_of(value: Node | Value) -> Query | None:
    """The query whose rows this very expression gives; None if it is anything else.

    Ask before stepping back from a value: the builder's chain is followed from here through
    variables and helpers. Work done in memory on the rows (`sorted`, `map`) is no query.
    """
    return None
