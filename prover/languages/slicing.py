"""Finds the declarations that a name needs, so that the rest of a program can be left out.

References are matched by spelling, across all the files. That keeps too much rather than too
little.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from algoscan.prover.containment import CannotRunError

MAX_FILES = 300


@dataclass(frozen=True, eq=False)
class Declaration:
    node: Any
    names: frozenset[str]  # it is needed when one of these is used; always, when there are none
    uses: frozenset[str]
    owner: "Declaration | None" = None  # a member is needed only with its class
    files: tuple[Path, ...] = ()  # those that it imports


@dataclass(frozen=True)
class Slice:
    files: dict[Path, Sequence[Declaration]]
    kept: set[Declaration]
    used: set[str]

    def dropped(self, path: Path) -> list[Declaration]:
        return [declaration for declaration in self.files[path] if declaration not in self.kept]


def slice_program(
    entries: Iterable[Path], roots: Iterable[str], read: Callable[[Path], Sequence[Declaration]]
) -> Slice:
    found = Slice({path: read(path) for path in entries}, set(), set(roots))
    size = -1
    while size != len(found.kept):
        size = len(found.kept)
        for declaration in [each for file in found.files.values() for each in file]:
            wanted = not declaration.names or not declaration.names.isdisjoint(found.used)
            reachable = declaration.owner is None or declaration.owner in found.kept
            if wanted and reachable and declaration not in found.kept:
                found.kept.add(declaration)
                found.used.update(declaration.uses)
                found.files.update({p: read(p) for p in declaration.files if p not in found.files})
        if len(found.files) > MAX_FILES:
            raise CannotRunError(f"it refers to more than {MAX_FILES} files")
    return found
