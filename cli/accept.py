"""The `accept` command."""

from typing import Any

import click

from algoscan.cli import options


@click.command()
@click.argument("place", metavar="PATH:LINE")
@click.option("--reason", required=True, help="Why the alert may stay. The baseline keeps it.")
@options.project
def accept(place: str, reason: str, **given: Any) -> None:
    """Accept one alert into the baseline."""
    from algoscan._pipeline import lookups
    from algoscan._pipeline.request import Request
    from algoscan.cli.console import chosen
    from algoscan.core.text import printable

    click.echo(printable(lookups.accept(place, reason, chosen(Request, given))))
