"""The `validate` command."""

from pathlib import Path

import click

from algoscan.cli import completion


@click.command()
@click.argument(
    "files", nargs=-1, required=True, metavar="FILE...", shell_complete=completion.files
)
@click.option(
    "--schema",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Check JSON files against this JSON Schema instead of ours.",
)
@click.option(
    "--github", is_flag=True, help="Also check GitHub's requirements and limits for an upload."
)
def validate(files: tuple[str, ...], schema: Path | None, github: bool) -> None:
    """Check definitions, configuration and SARIF files.

    FILE is a SARIF log, a class definition, a library table, a list of precedents, a contract,
    a baseline or algoscan.toml; or a folder of them. Any problem makes the exit code 2.
    """
    from algoscan._pipeline import validating
    from algoscan.core.errors import raise_all
    from algoscan.core.text import printable

    checked = validating.validate(files, schema=schema, github=github)
    for each in checked:
        if not each.problems:
            click.echo(printable(f"{each.name}: valid {each.kind}"))
    raise_all(problem for each in checked for problem in each.problems)
