"""What the commands print while they work and when they end."""

import atexit
import gc
import os
import sys
import time
from collections.abc import Callable, Mapping
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TextIO, TypeVar

import click

from algoscan._pipeline.request import Gate, Outputs, Request

if TYPE_CHECKING:
    from algoscan._pipeline.running import Run

Options = TypeVar("Options", Request, Gate, Outputs)


def _chosen(kind: type[Options], options: Mapping[str, Any]) -> Options:
    """The options that belong to one of the pipeline's inputs."""
    names = {each.name for each in fields(kind)}
    return kind(
        **{name: value for name, value in options.items() if name in names and value is not None}
    )


def _is_terminal(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"


def _baseline_change(options: Mapping[str, Any]) -> str:
    asked = [change for change in ("update", "prune") if options[f"{change}_baseline"]]
    if len(asked) > 1:
        raise click.UsageError("give --update-baseline or --prune-baseline, not both")
    return "".join(asked)


class Progress:
    """Shows the stage on a terminal, and keeps the time that each one took."""

    def __init__(self) -> None:
        self.seconds: dict[str, float] = {}
        self._stage, self._since = "starting", time.perf_counter()
        self._shown = _is_terminal(sys.stderr)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self("")

    def request(self, options: Mapping[str, Any]) -> Request:
        return _chosen(Request, {**options, "on_stage": self})

    def __call__(self, stage: str) -> None:
        now = time.perf_counter()
        self.seconds[self._stage] = self.seconds.get(self._stage, 0) + now - self._since
        self._stage, self._since = stage, now
        if self._shown:
            click.echo(
                f"\r\033[K{stage}..." if stage else "\r\033[K", nl=False, err=True, color=True
            )


def run_and_report(job: Callable[[Request], "Run"], options: Mapping[str, Any]) -> int:
    from algoscan._pipeline import delivering
    from algoscan.core.text import is_standard_output, printable
    from algoscan.reports.text import render_text

    # Syntax trees live until the process ends, so collecting cycles only costs time.
    gc.disable()
    atexit.register(gc.freeze)
    with Progress() as progress:
        request = progress.request({**options, "baseline_change": _baseline_change(options)})
        gate, outputs = _chosen(Gate, options), _chosen(Outputs, options)
        delivering.check_outputs(request, outputs)
        run = job(request)
        ending = delivering.ending(run, gate)
        notes = delivering.write_outputs(run, outputs)
    subject = run.report, run.setting.catalogue, run.setting.tree
    text = render_text(*subject, verbose=options["verbose"], ungated=delivering.ungated(run, gate))
    if options["annotations"]:
        from algoscan.reports.ci import render_annotations

        text += render_annotations(run.report, run.setting.catalogue)
    paths = (path for path in vars(outputs).values() if isinstance(path, Path))
    show(text, options["color"], err=any(map(is_standard_output, paths)))
    for note in (*notes, *ending.reasons):
        click.echo(f"algoscan: {printable(note)}", err=True)
    if options["timings"]:
        for stage, seconds in (
            *progress.seconds.items(),
            ("total", sum(progress.seconds.values())),
        ):
            click.echo(f"{seconds:7.2f} s  {stage}", err=True)
    return ending.code


def show(text: str, color: str = "auto", *, err: bool = False) -> None:
    stream = sys.stderr if err else sys.stdout
    if color == "auto":
        is_wanted = _is_terminal(stream) or os.environ.get("FORCE_COLOR")
        color = "always" if is_wanted and not os.environ.get("NO_COLOR") else "never"
    try:
        click.echo(text, nl=False, err=err, color=color == "always")
    except BrokenPipeError:  # `| head` must not change the exit code
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
