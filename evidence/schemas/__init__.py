"""What the database guarantees, read from migrations, schema dumps and ORM models.

    schema = schema_for(node)
    table = schema.model("OrderLine") or schema.table("order_lines")
    table.understood, table.uniques, table.column("orderId"), table.relation("order")

No table, like a table that is not `understood`, never means "no constraint".
"""

from algoscan.evidence.schemas.model import (
    Column,
    ColumnTest,
    Dropped,
    Ordering,
    Relation,
    Table,
    Unique,
)
from algoscan.evidence.schemas.project import Schema, schema_for

__all__ = [
    "Column",
    "ColumnTest",
    "Dropped",
    "Ordering",
    "Relation",
    "Schema",
    "Table",
    "Unique",
    "schema_for",
]
