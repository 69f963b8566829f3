"""Whether production runs a piece of code, and from where."""

from algoscan.evidence.entry_points.reaching import Reach, reach

__all__ = ["Reach", "reach"]
