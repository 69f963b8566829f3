"""From a collection back to its sources."""

from algoscan.evidence.collections.model import Lineage, Source
from algoscan.evidence.syntax import Node
from algoscan.evidence.values import Value, origins


def lineages(value: Node | Value) -> tuple[Lineage, ...]:
    """One lineage for each path that leads to this collection; never none."""
    return tuple(Lineage(Source.UNKNOWN, each) for each in origins(value))
