"""`primaryLocationLineHash`, GitHub's only fingerprint, as its upload action computes it."""

import hashlib
from array import array
from collections import Counter
from functools import lru_cache
from itertools import accumulate
from operator import mul

from algoscan.core.sarif import is_in_repository, uri_to_path
from algoscan.core.tree import Tree, UnreadableError

_WINDOW = 100  # UTF-16 code units, counted from the line's start without spaces and tabs
_WEIGHTS = [pow(37, power, 2**64) for power in reversed(range(_WINDOW))]
_END = "\uffff" + "\0" * _WINDOW


class LineHashes:
    """Ask in the order of files: only the last few are kept."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._file = lru_cache(maxsize=16)(self._read)

    def of(self, uri: str, line: int, identity: str) -> str:
        """Where the line cannot be read, the result's `identity` stands in for its text."""
        file = self._file(uri)
        if file and 0 < line <= len(file.starts):
            return file.hash_of(line)
        stand_in = f"{uri}\n{line}\n{identity}".encode(errors="replace")
        return f"{hashlib.sha256(stand_in).hexdigest()[:16]}:1"

    def _read(self, uri: str) -> "_File | None":
        try:
            return _File(self._tree.read_bytes(uri_to_path(uri))) if is_in_repository(uri) else None
        except UnreadableError:
            return None


class _File:
    def __init__(self, data: bytes) -> None:
        text = data.decode(errors="replace").replace("\r\n", "\n").replace("\r", "\n")
        text = text.replace(" ", "").replace("\t", "")
        if not text.isascii():  # one character for each code unit
            text = "".join(map(chr, array("H", text.encode("utf-16"))[1:]))
        self.starts = [0, *accumulate(len(line) + 1 for line in text.split("\n")[:-1])]
        self._text = text + _END
        self._seen: Counter[str] = Counter()
        self._counted = 0
        self._last = ""

    def hash_of(self, line: int) -> str:
        if line < self._counted:
            self._seen.clear()
            self._counted = 0
        if line > self._counted:
            windows = [self._text[at : at + _WINDOW] for at in self.starts[self._counted : line]]
            self._seen.update(windows)
            self._counted = line
            window = windows[-1]
            units = window.encode() if window.isascii() else map(ord, window)
            self._last = f"{sum(map(mul, units, _WEIGHTS)) % 2**64:x}:{self._seen[window]}"
        return self._last
