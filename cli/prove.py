"""The `prove` command."""

from pathlib import Path

import click


@click.command()
@click.argument("contracts", nargs=-1, type=click.Path(path_type=Path), metavar="CONTRACT...")
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of the table.")
@click.option(
    "--sarif",
    type=click.Path(path_type=Path, dir_okay=False),
    metavar="FILE",
    help="Also write the broken clauses as SARIF.",
)
@click.option(
    "--inline",
    multiple=True,
    metavar="TEXT",
    help="A contract or an oracle file given as text, with paths from the current folder.",
)
@click.pass_context
def prove(
    ctx: click.Context,
    contracts: tuple[Path, ...],
    as_json: bool,
    sarif: Path | None,
    inline: tuple[str, ...],
) -> None:
    """Run functions against an oracle or a declared contract.

    This executes the targets' code, under limits but in no sandbox. Exits 0 when every target
    conforms, 1 when one violates a clause, and 2 when one is undetermined or a file is malformed.
    """
    if not contracts and not inline:
        raise click.UsageError("name at least one contract or oracle file")
    from algoscan._pipeline import proving
    from algoscan.core.text import is_standard_output, write_all
    from algoscan.prover import output

    judgements = proving.prove(contracts, inline)
    text = output.as_json(judgements) if as_json else output.as_text(judgements)
    click.echo(text, err=sarif is not None and is_standard_output(sarif))
    if sarif:
        from algoscan._pipeline.proof_sarif import render_proof_sarif

        write_all({sarif: render_proof_sarif(judgements)})
    ctx.exit(output.exit_code(judgements))
