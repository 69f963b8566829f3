"""The options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])
PATH = click.Path(path_type=Path)
_LEVEL = click.Choice(["high", "medium", "low", "never"])


def comma_separated(
    _ctx: click.Context, _option: click.Parameter, values: tuple[str, ...]
) -> tuple[str, ...]:
    return tuple(word.strip() for value in values for word in value.split(",") if word.strip())


def _together(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def _file(name: str, text: str, metavar: str = "FILE") -> Callable[[Any], Any]:
    return click.option(name, type=PATH, metavar=metavar, help=text)


def _flag(name: str, text: str) -> Callable[[Any], Any]:
    return click.option(name, is_flag=True, help=text)


def project(command: Command) -> Command:
    return _together(
        _file("--root", "The repository. Default: the git top level, else the folder.", "DIR"),
        _file("--config", "Settings. Default: algoscan.toml, else pyproject.toml, in the root."),
        click.option("--rules", type=PATH, multiple=True, help="Add your own definitions."),
        click.option(
            "--class",
            "classes",
            multiple=True,
            metavar="ID",
            callback=comma_separated,
            help="Check only these classes.",
        ),
        _file("--baseline", "Known alerts. Default: algoscan-baseline.json in the root, if any."),
    )(command)


def reporting(command: Command) -> Command:
    return _together(
        click.option(
            "--update-baseline",
            "baseline_change",
            flag_value="update",
            help="Record today's alerts as known.",
        ),
        click.option(
            "--prune-baseline",
            "baseline_change",
            flag_value="prune",
            help="Remove fixed entries, and accept nothing new.",
        ),
        click.option(
            "--policy-from",
            metavar="REF",
            help="Read settings, rules and the baseline from this commit.",
        ),
        _file("--sarif", "Write SARIF that is ready to upload."),
        _file("--sarif-dir", "Write one SARIF file for each tool.", "DIR"),
        _file("--audit", "Write SARIF with every candidate, whatever its verdict."),
        _file("--markdown", "Write the report as Markdown."),
        _file("--html", "Write the report as one self-contained page."),
        _file("--gitlab", "Write a GitLab Code Quality report."),
        _flag("--annotations", "Print GitHub Actions annotations for alerts and coverage gaps."),
        click.option("--category", help="The code scanning category. Default: algoscan."),
        _flag("--security-severity", "File our alerts as security alerts."),
        click.option(
            "--fail-on", type=_LEVEL, help="Exit 1 for an alert this grave. Default: high."
        ),
        _flag("--confirmed-only", "Let only findings fail the run."),
        click.option(
            "--fail-on-imported",
            type=_LEVEL,
            help="The same for results that pass through. Default: never.",
        ),
        click.option(
            "--require",
            multiple=True,
            metavar="LANES",
            callback=comma_separated,
            help="Exit 2 when a module has no log from these analyzers.",
        ),
        _flag("--strict", "Exit 2 when a file is unread."),
        click.option(
            "--jobs", "-j", type=click.IntRange(1), metavar="N", help="Default: all cores."
        ),
        click.option(
            "--color",
            type=click.Choice(["auto", "always", "never"]),
            default="auto",
            help="Default: on a terminal, unless NO_COLOR is set.",
        ),
        click.option("--verbose", "-v", is_flag=True, help="List every group, closed ones too."),
        _flag("--timings", "Say where the time went, on standard error."),
    )(command)
