"""What the shell offers for arguments that click cannot work out from their types."""

import click
from click.shell_completion import CompletionItem


def files(_ctx: click.Context, _parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    return [CompletionItem(typed, type="file")]


def classes(_ctx: click.Context, _parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    from algoscan.core.definitions import load_catalogue

    return [
        CompletionItem(each.id, help=each.title)
        for each in load_catalogue().classes.values()
        if each.id.startswith(typed.upper())
    ]


def subjects(ctx: click.Context, parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    """A class for `explain`, or else the path of a site."""
    is_class = not typed or typed[0].isupper()
    return (classes(ctx, parameter, typed) if is_class else []) or files(ctx, parameter, typed)


def analyzers(_ctx: click.Context, _parameter: click.Parameter, typed: str) -> list[str]:
    from algoscan.core.analyzers import analyzers as known

    return [name for name in known() if name.startswith(typed)]
