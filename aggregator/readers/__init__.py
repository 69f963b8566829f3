"""Reads other analyzers' logs, and our own. Only this package knows producers' quirks."""

from algoscan.aggregator.readers.gate import imported_at_or_above
from algoscan.aggregator.readers.logs import Imported, read_logs

__all__ = ["Imported", "imported_at_or_above", "read_logs"]
