"""The `accept` command."""

from typing import Any

import click

from algoscan.cli import completion, options


@click.command()
@click.argument("place", metavar="PATH:LINE", shell_complete=completion.files)
@click.option("--reason", required=True, help="Why the alert may stay. The baseline keeps it.")
@options.project
@options.baseline
def accept(place: str, reason: str, **given: Any) -> None:
    """Accept one alert into the baseline."""
    from algoscan._pipeline import lookups
    from algoscan.cli.console import Progress
    from algoscan.core.text import printable

    with Progress() as progress:
        said = lookups.accept(place, reason, progress.request(given))
    click.echo(printable(said))
