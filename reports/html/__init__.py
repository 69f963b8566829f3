"""The report as one page that loads nothing."""

from algoscan.reports.html.page import render_html

__all__ = ["render_html"]
