"""Whether production runs a piece of code, and from where."""

from dataclasses import dataclass

from algoscan.core.model import EntryPoint, Fact
from algoscan.evidence.syntax import Node


@dataclass(frozen=True)
class Reach:
    """With neither field set, nothing is known: failing to find a way in proves nothing."""

    entry_point: EntryPoint | None = None
    dead: Fact | None = None


def reach(node: Node) -> Reach:
    return Reach()
