"""HTML in which text is escaped unless it is marked as markup."""

from collections.abc import Iterable
from html import escape

from algoscan.core.text import printable
from algoscan.reports.summary import code_spans


class Markup(str):
    __slots__ = ()


Content = str | Iterable["Content"]


def tag(name: str, /, *content: Content, **attributes: object) -> Markup:
    """`class_` gives `class`, and `aria_label` gives `aria-label`. False leaves one out."""
    given = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(printable(str(value)))}"'
        for key, value in attributes.items()
        if value is not False
    )
    return Markup(
        f"<{name}{given}>"
        if name in ("input", "meta")
        else f"<{name}{given}>{_joined(content)}</{name}>"
    )


def prose(text: str) -> list[str]:
    """A message, with what it quotes in backticks as code."""
    return [tag("code", piece) if is_code else piece for piece, is_code in code_spans(text)]


def _joined(content: Content) -> str:
    if isinstance(content, str):
        return content if isinstance(content, Markup) else escape(printable(content))
    return "".join(map(_joined, content))
