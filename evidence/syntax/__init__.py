"""One syntax tree for every language, so that evidence and checks are written once."""

from algoscan.evidence.syntax.node import NOTHING, Kind, Node
from algoscan.evidence.syntax.source import SourceFile

__all__ = ["NOTHING", "Kind", "Node", "SourceFile"]
