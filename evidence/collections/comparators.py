"""What a comparator orders by."""

from algoscan.evidence.collections.model import Keys
from algoscan.evidence.syntax import Node


def comparator_keys(callback: Node) -> Keys | None:
    """The keys that a comparator compares, in turn; None if it was not understood."""
    return None
