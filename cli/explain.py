"""The `explain` command."""

from typing import Any

import click

from algoscan.cli import options


@click.command()
@click.argument("subject", metavar="CLASS|PRECEDENT|PATH:LINE")
@options.project
def explain(subject: str, **given: Any) -> None:
    """Explain a class (OC-3), a precedent (§20, or 20) or a site's verdict (PATH:LINE).

    For a site it prints each fact found, each precedent tried, and why the verdict followed.
    """
    from algoscan._pipeline import lookups
    from algoscan._pipeline.request import Request
    from algoscan.cli.console import chosen, show

    show(lookups.explain(subject, chosen(Request, given)))
