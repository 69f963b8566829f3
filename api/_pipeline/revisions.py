"""The repository as it stood at another commit."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from algoscan.core import git
from algoscan.core.config import Config
from algoscan.core.errors import AlgoscanError
from algoscan.core.text import decode
from algoscan.core.tree import Tree, UnreadableError, is_foreign


@dataclass(frozen=True)
class Revision:
    root: Path
    name: str
    commit: str

    @classmethod
    def named(cls, root: Path, ref: str, option: str) -> "Revision":
        if git.top_level(root) is None:
            raise AlgoscanError(f"{option} needs git, and {root} is not in a git repository")
        found = git.run(
            root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}"
        )
        if not found:
            raise AlgoscanError(
                f"{option}: git has no commit '{ref}' here. {_what_to_fetch(root, ref)}"
            )
        return cls(root, ref, found.decode().strip())

    def merge_base(self) -> "Revision":
        found = git.run(self.root, "merge-base", self.commit, "HEAD")
        if not found:
            cause = f"--diff: '{self.name}' and HEAD have no merge base here"
            raise AlgoscanError(f"{cause}. {_what_to_fetch(self.root, self.name)}")
        return Revision(self.root, self.name, found.decode().strip())

    def read_bytes(self, path: str) -> bytes | None:
        return git.run(self.root, "cat-file", "blob", f"{self.commit}:./{path}")

    def read(self, path: str) -> str | None:
        data = self.read_bytes(path)
        return None if data is None else decode(data)

    def paths_under(self, folder: str) -> list[str]:
        return list(
            filter(lambda path: folder in (".", path) or path.startswith(f"{folder}/"), self.blobs)
        )

    @cached_property
    def blobs(self) -> dict[str, str]:
        """The object id of each regular file, by its path under the root."""
        rows = (git.run(self.root, "ls-tree", "-r", "-z", self.commit) or b"").split(b"\0")
        entries = (os.fsdecode(row).partition("\t") for row in rows if row.startswith(b"100"))
        return {path: head.split()[2] for head, _, path in entries}

    @cached_property
    def submodules(self) -> tuple[str, ...]:
        rows = (git.run(self.root, "ls-tree", "-r", "-z", self.commit) or b"").split(b"\0")
        return tuple(
            os.fsdecode(row).partition("\t")[2] + "/" for row in rows if row.startswith(b"160")
        )


def _what_to_fetch(root: Path, ref: str) -> str:
    is_shallow = (git.run(root, "rev-parse", "--is-shallow-repository") or b"").strip() == b"true"
    branch = ref.removeprefix("origin/")
    wanted = (
        f"{branch}:refs/remotes/origin/{branch}" if branch != ref else ref if ref.isalnum() else ""
    )
    if not is_shallow:
        return f"Check the name, or run: git fetch origin {wanted}".strip()
    command = f"git fetch --unshallow origin {wanted}".strip()
    return f"The clone is shallow, so run: {command} (with actions/checkout, set fetch-depth: 0)"


class EarlierTree(Tree):
    """The files of a commit. Those that have not changed are read from the disk."""

    def __init__(
        self, now: Tree, revision: Revision, config: Config, named: tuple[str, ...]
    ) -> None:
        super().__init__(now.root, config.roots, config.exclude, named)
        self._now = now
        self._revision = revision
        self._earlier: dict[str, bytes] = {}

    @cached_property
    def paths(self) -> tuple[str, ...]:
        kept = [path for path in self._now.paths if path.startswith(self._revision.submodules)]
        return tuple(
            sorted([*kept, *(path for path in self._revision.blobs if not is_foreign(path))])
        )

    def read_bytes(self, path: str) -> bytes:
        if path not in self._earlier:
            self._earlier[path] = self._read(path, self._revision.blobs)
        return self._earlier[path]

    def _read(self, path: str, blobs: Mapping[str, str]) -> bytes:
        # `git diff` would be simpler, but it runs the filters that a repository configures.
        try:
            data = self._now.read_bytes(path)
            if path not in blobs or git.is_blob(data, blobs[path]):
                return data
        except UnreadableError:
            pass
        if (earlier := self._revision.read_bytes(path)) is None:
            raise UnreadableError(f"git cannot read it in {self._revision.name}")
        return earlier
