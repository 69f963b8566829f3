"""§20: a constraint lies within the key and the pinned columns. A primary key alone is §2."""

from algoscan.aggregator.checks.base import Assessment, closed
from algoscan.core.model import Fact
from algoscan.evidence.domains.keys.rows import Rows
from algoscan.evidence.syntax import Node


def by_constraint(site: Node, rows: Rows | None, *facts: Fact) -> Assessment | None:
    table = rows.query.table if rows else None
    if rows is None or table is None:
        return None
    # A unique key settles the primary key too, but is the reason to cite.
    known = rows.fixed()
    unique = rows.covering(table, known & rows.key_columns) or rows.covering(table, known)
    if unique is None:
        return None
    is_key_alone = unique.primary and len(unique.columns) <= len(rows.reading.keys)
    fact = Fact(f"`{table.name}` is unique on `{unique}`", unique.location)
    message = f"No two rows share {rows.reading.label}, as `{unique}` is unique in `{table.name}`."
    return closed(site, "§2" if is_key_alone else "§20", message, fact, *facts, group=rows.group)
