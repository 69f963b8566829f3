"""What a key function reads from an element."""

from algoscan.evidence.collections.model import Keys
from algoscan.evidence.syntax import Node


def key_of(callback: Node) -> Keys | None:
    """The keys that a function, field name or method reference stands for; None if unread."""
    return None
