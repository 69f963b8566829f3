"""The `generate` command."""

from pathlib import Path

import click


@click.command()
@click.option(
    "--out",
    type=click.Path(path_type=Path, file_okay=False),
    metavar="DIR",
    help="Write the rules here, for `semgrep scan --config DIR`.",
)
@click.option("--check", is_flag=True, help="Write nothing; exit 1 if a file is out of date.")
@click.option(
    "--rules",
    type=click.Path(path_type=Path),
    multiple=True,
    help="Add your own definitions: a file or a folder. May be repeated.",
)
@click.pass_context
def generate(ctx: click.Context, out: Path | None, check: bool, rules: tuple[Path, ...]) -> None:
    """Compile the class definitions into Semgrep rules.

    The rules in DIR/alone are precise enough to alert in plain Semgrep. Those in DIR/sites find
    places for `algoscan merge` to decide. With no --out, in a checkout of algoscan, this writes
    rules/pack and the reference pages.
    """
    from algoscan._pipeline import generating
    from algoscan.core.text import plural, printable

    changed = generating.generate(out, rules=rules, check=check)
    if not changed:
        click.echo("Everything is up to date.")
    elif not check:
        click.echo(f"Updated {plural(len(changed), 'file')}.")
    else:
        for path in changed:
            click.echo(f"{printable(str(path))}: out of date")
        click.echo("Run the same command without --check to update them.")
        ctx.exit(1)
