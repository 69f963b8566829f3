"""`primaryLocationLineHash`, GitHub's only fingerprint, as its upload action computes it.

A line's window is the 100 UTF-16 code units from its start, not counting spaces and tabs. Its
hash folds them as `h * 37 + unit` modulo 2**64, and ends in how often that window has come so far.
"""

import hashlib
import struct
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, reduce
from itertools import accumulate

from algoscan.core.sarif import is_in_repository, uri_to_path
from algoscan.core.tree import Tree, UnreadableError

_WINDOW = 100
_END = "\uffff" + "\0" * _WINDOW
_SLOT = 128  # bytes for one window in a batch: the next power of two
_BATCH = 64


class LineHashes:
    """The hashes of the lines named up front, so that each file is read once."""

    def __init__(self, tree: Tree, places: Iterable[tuple[str, int]]) -> None:
        wanted: dict[str, set[int]] = defaultdict(set)
        for uri, line in places:
            wanted[uri].add(line)
        self._known: dict[str, dict[int, str]] = defaultdict(dict)
        for uri in filter(is_in_repository, wanted):
            try:
                self._known[uri] = hash_lines(tree.read_bytes(uri_to_path(uri)), wanted[uri])
            except UnreadableError:
                continue

    def of(self, uri: str, line: int, identity: str) -> str:
        """Where the line cannot be read, the result's `identity` stands in for its text."""
        if known := self._known[uri].get(line):
            return known
        stand_in = f"{uri}\n{line}\n{identity}".encode(errors="replace")
        return f"{hashlib.sha256(stand_in).hexdigest()[:16]}:1"


def hash_lines(data: bytes, lines: Iterable[int]) -> dict[int, str]:
    """By line number, for those of the lines that the file has."""
    found = list(_windows(data, sorted(lines)))
    plain = [window for _, window, _ in found if window.isascii()]
    folded = dict(zip(plain, _fold_together(plain), strict=True))
    return {
        line: f"{folded.get(window) or _fold(window):x}:{count}" for line, window, count in found
    }


def _windows(data: bytes, lines: Sequence[int]) -> Iterator[tuple[int, str, int]]:
    text = data.decode(errors="replace")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    text = text.encode().translate(None, b" \t").decode()
    if not text.isascii():  # one character for each code unit
        text = "".join(map(chr, array("H", text.encode("utf-16"))[1:]))
    lengths = map(len, text.split("\n", lines[-1])[: lines[-1]])
    starts = list(accumulate(lengths, initial=0))[:-1]
    text += _END
    windows = [text[start + n : start + n + _WINDOW] for n, start in enumerate(starts)]
    repeats = len(set(windows)) < len(windows)
    seen: Counter[str] = Counter()
    counted = 0
    for line in lines:
        if 0 < line <= len(windows):
            if repeats:
                seen.update(windows[counted:line])
                counted = line
            yield line, windows[line - 1], seen.get(windows[line - 1], 1)


def _fold(window: str) -> int:
    return reduce(lambda total, unit: total * 37 + ord(unit), window, 0) % 2**64


def _fold_together(windows: Sequence[str]) -> Iterator[int]:
    """`_fold` for ASCII windows, several times as fast.

    A batch lies side by side in one large integer. Each round joins every pair of neighbouring
    lanes into one of twice the width, so seven rounds do the work of a hundred steps.
    """
    padding = "\0" * (_SLOT - _WINDOW)
    for start in range(0, len(windows), _BATCH):
        batch = windows[start : start + _BATCH]
        lanes = int.from_bytes(padding.join(batch).encode())
        for width, mask, weight in _rounds():
            lanes = ((lanes >> width) & mask) * weight + (lanes & mask)
        slots = struct.iter_unpack(f">{_SLOT - 8}xQ", lanes.to_bytes(_SLOT * len(batch)))
        yield from (total for (total,) in slots)


@cache
def _rounds() -> list[tuple[int, int, int]]:
    """A lane's width in bits, a mask of every other lane's low 64 bits, and the upper's weight."""
    rounds = []
    for units in (1, 2, 4, 8, 16, 32, 64):
        pair = (b"\xff" * min(units, 8)).rjust(2 * units, b"\0")
        mask = int.from_bytes(pair * (_BATCH * _SLOT // len(pair)))
        rounds.append((8 * units, mask, pow(37, units, 2**64)))
    return rounds
