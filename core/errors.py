"""The errors that users see. The command line prints them and exits 2."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from os import PathLike

# What makes a file fail to parse while it looks right, or not like its author's doing.
_PITFALLS = (
    (r"^(<{7}|={7}|>{7})", "a merge conflict is still marked"),
    (r"^\s*```", "a Markdown fence was copied with it"),
    ("[\u00a0\u202f]", "the line holds a no-break space"),
    ("[\u2018\u2019\u201c\u201d]", "the line holds curly quotes"),
)


class AlgoscanError(Exception):
    """Bad usage or bad input. The message is ready to show."""


class InputError(AlgoscanError):
    """A file that cannot be used, with the cause and, where known, the line."""

    def __init__(self, path: str | PathLike[str], cause: str, line: int | None = None) -> None:
        super().__init__(path, cause, line)
        self.path = str(path)
        self.cause = cause
        self.line = line

    def __str__(self) -> str:
        place = f"{self.path}:{self.line}" if self.line else self.path
        return f"{place}: {self.cause}"


def raise_all(errors: Iterable[AlgoscanError]) -> None:
    """Report every problem at once, so that mending a file takes one round."""
    found = list(errors)
    if len(found) == 1:
        raise found[0]
    if found:
        raise AlgoscanError("\n".join(map(str, found)))


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.4) -> str:
    """A hint to append to a message about a mistyped word."""
    close = get_close_matches(word, list(choices), n=1, cutoff=cutoff)
    return f" (did you mean '{close[0]}'?)" if close else ""


def syntax_error(path: str, text: str, line: int | None, cause: str) -> InputError:
    """A parser's complaint, with the likelier cause where the line shows one."""
    written = "".join(text.split("\n")[line - 1 : line]) if line else ""
    hint = next((f" ({said})" for sign, said in _PITFALLS if re.search(sign, written)), "")
    return InputError(path, cause + hint, line)
