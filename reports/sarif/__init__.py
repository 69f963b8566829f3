"""Writes a report as SARIF 2.1.0: for an upload, for an audit, or one file per tool."""

from algoscan.reports.sarif.documents import audit, per_tool, upload

__all__ = ["audit", "per_tool", "upload"]
