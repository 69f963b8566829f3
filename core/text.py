"""Reading text as people save it, and writing it so that nothing is lost."""

import contextlib
import json
import logging
import os
import re
import shutil
import sys
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

from algoscan.core.errors import InputError

_UNSAFE = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def decode(data: bytes) -> str:
    """Text with LF line ends and no byte order mark, from any usual encoding."""
    text = _decoded(data)[0].lstrip("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def encoding_of(data: bytes) -> str:
    """A codec that keeps a byte order mark as a character."""
    return _decoded(data)[1]


def _decoded(data: bytes) -> tuple[str, str]:
    if b"\0" not in data[:4]:
        with contextlib.suppress(UnicodeDecodeError):
            return data.decode(), "utf-8"
    from bs4.dammit import UnicodeDammit  # slow to import, and most trees are all UTF-8

    logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it warns of an empty file
    found = UnicodeDammit(data, user_encodings=[json.detect_encoding(data), "cp1252", "latin-1"])
    return found.unicode_markup or "", found.original_encoding or "utf-8"


def read_text(path: Path, limit: int) -> str:
    """A file that the user named, or an error that says why it cannot be read."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(path, describe(error)) from None
    if len(data) > limit:
        raise InputError(path, f"is larger than the limit of {limit // 2**20} MiB")
    return decode(data)


def describe(error: OSError) -> str:
    cause = error.strerror or str(error)
    return cause[:1].lower() + cause[1:]


def printable(text: str) -> str:
    """One line that a terminal shows as it is: control and direction characters are spelt out."""
    return _UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def as_typed(path: Path) -> Path:
    """From the current folder where it lies there, as its user would write it."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def some(names: Collection[str], noun: str) -> str:
    """How many there are, and the first few."""
    more = ", ..." if len(names) > 3 else ""
    return f"{plural(len(names), noun)} ({', '.join(sorted(names)[:3])}{more})"


def one_line(text: str, limit: int = 200) -> str:
    line = " ".join(text.split())
    return line if len(line) <= limit else line[: limit - 3] + "..."


def is_standard_output(path: Path) -> bool:
    """`-`, or a link such as /dev/stdout, which must be written through and never replaced."""
    try:
        return str(path) == "-" or (
            path.is_symlink() and os.path.samestat(path.stat(), os.fstat(1))
        )
    except OSError:
        return False


def write_all(outputs: Mapping[Path, bytes | Iterable[bytes]]) -> None:
    """Replace files together: none changes until all have been written beside their places."""
    drafts: dict[Path, Path] = {}
    printed: list[bytes] = []
    path = Path()
    try:
        for path, content in outputs.items():
            chunks = [content] if isinstance(content, bytes) else content
            if is_standard_output(path):
                printed += chunks
                continue
            if path.is_dir():
                raise InputError(path, "cannot be written: it is a folder")
            if path.exists() and not path.is_file():  # a pipe or a device cannot be replaced
                with path.open("wb") as file:
                    file.writelines(chunks)
                continue
            path.parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = path.with_name(f".algoscan-{os.urandom(6).hex()}.tmp")
            with drafts[path].open("xb") as file:
                file.writelines(chunks)
            if path.is_file() and not path.is_symlink():
                shutil.copymode(path, drafts[path])
        for path, draft in drafts.items():
            draft.replace(path)
        if printed:
            path = Path("standard output")
            _print(printed)
    except OSError as error:
        raise InputError(path, f"cannot be written: {describe(error)}") from None
    finally:
        for draft in drafts.values():
            if os.path.lexists(draft):
                draft.unlink()


def _print(chunks: Iterable[bytes]) -> None:
    """Past Python's own buffer, which would complain at exit of a reader that has gone."""
    sys.stdout.flush()
    with contextlib.suppress(BrokenPipeError), open(1, "wb", closefd=False) as stream:
        stream.writelines(chunks)


def is_minified(path: str, text: str, shortest: int = 20_000) -> bool:
    """A large script with very long lines, or with many statements and hardly a space."""
    if not path.endswith((".js", ".mjs", ".cjs", ".html")) or len(text) <= shortest:
        return False
    lines = text.split("\n")
    is_dense = 30 * (text.count(" ") + text.count("\t")) < len(text) < 100 * text.count(";")
    return is_dense or len(text) > 500 * len(lines) or max(line.count(";") for line in lines) > 1000
