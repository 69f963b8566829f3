"""From what the user named to the bytes of each log."""

import codecs
import glob
import gzip
import os
import re
import sys
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from algoscan.core.errors import InputError
from algoscan.core.text import decode, describe

MAX_LOG_BYTES = 2**30  # as stored, and again once decompressed
MAX_EXPANSION = 500  # of a gzip file past 64 MiB; real logs expand less than a hundredfold
STANDARD_INPUT = "standard input"

_CHUNK = 2**24
_GZIP = b"\x1f\x8b"
_STRAY_BYTES = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)
}
_SKIPPED_FOLDERS = frozenset({".git", "node_modules"})
_LOG_NAME = re.compile(r"(\.sarif|sarif\.json)(\.gz)?$", re.I)
_POSSIBLE_LOG_NAME = re.compile(r"\.(json|log|txt|out)(\.gz)?$", re.I)
_LOG_CONTENT = re.compile(
    rb'(?=.*"runs"\s*:\s*\[)(?=.*("driver"\s*:|"version"\s*:\s*"2\.1\.0"))|.*errorprone\.info/bugpattern/',
    re.S,
)


@dataclass(frozen=True)
class Source:
    """One log. Standard input has no path."""

    name: str
    path: Path | None

    @staticmethod
    def named(name: str) -> "Source":
        return Source(STANDARD_INPUT, None) if name == "-" else Source(name, Path(name))

    def unpacked(self) -> bytes:
        try:
            data = self._stored()
            if data.startswith(_GZIP):
                data = self._decompressed(data)
        except (EOFError, zlib.error, gzip.BadGzipFile):
            raise InputError(self.name, "is a truncated or damaged gzip file") from None
        except OSError as error:
            raise InputError(self.name, describe(error)) from None
        self._check_start(data[:256])
        return data

    def _check_start(self, start: bytes) -> None:
        if start.startswith(b"PK\x03\x04"):
            raise InputError(self.name, "is a zip archive, not SARIF; unpack it first")
        if b"\0" in as_utf8(start) and not start.startswith(_GZIP):
            raise InputError(self.name, "is not SARIF: it is a binary file")

    def _stored(self) -> bytes:
        if self.path is None:
            data = _read_up_to_limit(sys.stdin.buffer)
        elif self.path.is_file():
            self._check_size(self.path.stat().st_size)
            with self.path.open("rb", buffering=0) as file:
                self._check_start(file.read(256))
                file.seek(0)
                data = file.readall()
        else:
            with self.path.open("rb") as pipe:
                data = _read_up_to_limit(pipe)
        self._check_size(len(data))
        return data

    def _decompressed(self, data: bytes) -> bytes:
        # Measure first, so that a bomb is refused without being held in memory.
        size = 0
        with gzip.open(BytesIO(data)) as stream:
            while chunk := stream.read(_CHUNK):
                size += len(chunk)
                self._check_size(size, " once decompressed")
                if size > max(4 * _CHUNK, MAX_EXPANSION * len(data)):
                    cause = f"once decompressed, passes the limit of {MAX_EXPANSION} times its size"
                    raise InputError(self.name, cause)
        return gzip.decompress(data)

    def _check_size(self, size: int, when: str = "") -> None:
        if size > MAX_LOG_BYTES:
            limit = MAX_LOG_BYTES // 2**20
            raise InputError(self.name, f"is larger than the limit of {limit:,} MiB{when}")


def find_sources(inputs: Sequence[str], root: Path, cwd: Path) -> list[Source]:
    """The logs behind each file, folder, glob or `-`. A log named twice is listed twice."""
    sources = [Source.named("-")] if "-" in inputs else []
    for given in sorted(each for each in inputs if each != "-"):
        names = dict.fromkeys(_expand(given, cwd))
        if not names:
            raise InputError(given, "holds no SARIF file and no Error Prone log")
        for name in names:
            path = Path(os.path.abspath(cwd / name))  # noqa: PTH100 (resolving would hide the link)
            if path.is_relative_to(root) and not Path(os.path.realpath(path)).is_relative_to(root):
                raise InputError(name, "is a link that leads out of the root")
            sources.append(Source(name, path))
    return sources


def expand_glob(given: str, cwd: Path) -> list[str]:
    if os.path.lexists(cwd / given) or not re.search(r"[*?[]", given):
        return [given]
    names = glob.glob(given, root_dir=cwd, recursive=True, include_hidden=True)  # noqa: PTH207
    if not names:
        raise InputError(given, "matches no file")
    return sorted(names)


def is_log_name(name: str) -> bool:
    return _LOG_NAME.search(name) is not None


def _expand(given: str, cwd: Path) -> Iterator[str]:
    for name in expand_glob(given, cwd):
        yield from sorted(_logs_in(name, cwd)) if (cwd / name).is_dir() else [name]


def _logs_in(name: str, cwd: Path) -> Iterator[str]:
    def refuse(error: OSError) -> None:
        raise InputError(error.filename, describe(error))

    for folder, folders, files in os.walk(cwd / name, onerror=refuse):
        folders[:] = [each for each in folders if each not in _SKIPPED_FOLDERS]
        for file in files:
            path = Path(folder, file)
            if file.startswith("._") or not (path.is_file() or path.is_symlink()):
                continue
            if is_log_name(file) or (_POSSIBLE_LOG_NAME.search(file) and _looks_like_log(path)):
                yield str(name / path.relative_to(cwd / name))


def _looks_like_log(path: Path) -> bool:
    if path.is_symlink():
        return False
    try:
        with (gzip.open if path.suffix.lower() == ".gz" else open)(path, "rb") as file:
            head = file.read(_CHUNK)
    except (OSError, EOFError, zlib.error):
        return False
    return _LOG_CONTENT.match(as_utf8(head)) is not None


def _read_up_to_limit(stream: BinaryIO) -> bytes:
    held = BytesIO()
    while held.tell() <= MAX_LOG_BYTES and (chunk := stream.read(_CHUNK)):
        held.write(chunk)
    return held.getvalue()


def as_utf8(data: bytes) -> bytes:
    if data.startswith(codecs.BOM_UTF8):
        data = data[len(codecs.BOM_UTF8) :]
    if b"\0" in data[:256]:
        return decode(data).encode()
    if _is_utf8(data):
        return data
    # A tool may copy a Latin-1 snippet into a log that is otherwise UTF-8.
    return data.decode(errors="surrogateescape").translate(_STRAY_BYTES).encode()


def _is_utf8(data: bytes) -> bool:
    if data.isascii():
        return True
    decoder = codecs.getincrementaldecoder("utf-8")()
    try:
        for start in range(0, len(data), 2**20):
            decoder.decode(data[start : start + 2**20])
    except UnicodeDecodeError:
        return False
    return True
