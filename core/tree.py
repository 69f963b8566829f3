"""Which files a repository holds, and which of them are production source."""

import os
import re
import stat
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from algoscan.core import git
from algoscan.core.languages import language_of, unsupported_language_of
from algoscan.core.model import Unread
from algoscan.core.text import decode, describe

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

MAX_SOURCE_BYTES = 4 * 2**20

# Other people's code and build output: neither sites nor evidence.
_FOREIGN_FOLDERS = frozenset(
    {".git", ".next", ".nuxt", ".tox", ".venv", ".yarn", "__pycache__", "bower_components"}
    | {"node_modules", "site-packages", "third_party", "vendor"}
)
# Elsewhere, `vendors` is as likely to be a shop's own code.
_BUNDLED_ASSETS = re.compile(r"(^|/)(assets|public|static|wwwroot)/(.*/)?vendors/")
_OUTPUT_FOLDERS = frozenset({"build", "coverage", "dist", "target"})
_SOURCE_ROOTS = frozenset({"app", "internal", "java", "kotlin", "lib", "pkg", "src"})
# Ours, but never run for a user: evidence such as a migration may live here.
_SUPPORT_FOLDERS = frozenset(
    {"__fixtures__", "__generated__", "__mocks__", "__tests__", "androidtest", "cypress", "docs"}
    | {"e2e", "fixtures", "generated", "i18n", "integration-tests", "locales", "migrate"}
    | {"migrations", "mocks", "seeders", "seeds", "spec", "test", "testdata", "tests"}
)
_SUPPORT_FILE = re.compile(
    r"\.(min|d|spec|test|e2e-spec|fuzz-spec|test-data|stories|fixture|bench|pb|Designer)\.\w+$"
    r"|_(test|spec|pb2)\.\w+$|^(test_.*|conftest|tests?)\.\w+$"
)
_SQL_MIGRATION = re.compile(r"((?:.*/)?(?i:migrations|migrate)/).*\.sql")
_SPATIAL_SQL = re.compile(r"(?i)\b(?:st_\w+|ll_to_earth|radians|acos)\s*\(")


def is_foreign(path: str) -> bool:
    if _BUNDLED_ASSETS.search(path):
        return True
    inside_source = False
    for folder in path.split("/")[:-1]:
        # `src/build/` is a package that someone wrote; `build/` is what a compiler wrote.
        if folder in _FOREIGN_FOLDERS or (folder in _OUTPUT_FOLDERS and not inside_source):
            return True
        inside_source = inside_source or folder in _SOURCE_ROOTS
    return False


def is_support(path: str) -> bool:
    """Tests, seeds, migrations, documentation and generated code."""
    *folders, name = path.split("/")
    if path.startswith("ai/") or _SUPPORT_FILE.search(name):
        return True
    return any(
        folder.lower() in _SUPPORT_FOLDERS or folder.endswith((".Tests", ".Test", "UnitTests"))
        for folder in folders
    )


def migration_folder(path: str) -> str:
    """The folder of migrations that a forward SQL script lies in; empty for any other path."""
    found = _SQL_MIGRATION.fullmatch(path)
    return found[1] if found and not re.search(r"(?i)(\b|_)(down|rollback)\.sql$", path) else ""


def is_under(path: str, folders: Sequence[str]) -> bool:
    """Whether the path is, or lies in, one of these. No folders means the whole root."""
    return not folders or any(f in (".", path) or path.startswith(f + "/") for f in folders)


class UnreadableError(Exception):
    """A file in the tree that cannot be read. The message is the reason."""


class Tree:
    """The files under a root, by relative POSIX path. It follows no link out of the root."""

    def __init__(
        self,
        root: Path,
        roots: Sequence[str] = (),
        exclude: Sequence[str] = (),
        named: Sequence[str] = (),
    ) -> None:
        """What the user `named` is source even in a folder for tests or fixtures."""
        self._named = [path for path in named if path != "."]
        self.root = root.resolve()
        self._roots = roots
        self._excluded = path_matcher(exclude)
        self._gaps: list[Unread] = []
        self._texts: dict[str, str] = {}

    @cached_property
    def paths(self) -> tuple[str, ...]:
        """Every file that git does not ignore and that is not foreign, sorted."""
        return tuple(sorted({path for path in self._list("") if not is_foreign(path)}))

    @cached_property
    def sources(self) -> tuple[str, ...]:
        """Production source in the languages that we read."""
        return tuple(path for path in self.paths if language_of(path) and self.is_production(path))

    @cached_property
    def gaps(self) -> tuple[Unread, ...]:
        """Folders that could not be listed, and production source in other languages."""
        other = [
            Unread(path, f"{language} is not supported")
            for path in self.paths
            if (language := unsupported_language_of(path)) and self.is_production(path)
        ]
        return tuple(sorted([*other, *(g for g in self._gaps if self.is_production(g.path + "/"))]))

    def is_production(self, path: str) -> bool:
        if is_foreign(path) or self._excluded(path):
            return False
        within = [path[len(named) + 1 :] for named in self._named if is_under(path, [named])]
        if all(map(is_support, [path, *within])) and not self._is_spatial_migration(path):
            return False
        return is_under(path, self._roots)

    def _is_spatial_migration(self, path: str) -> bool:
        """Spatial views, routines and backfills are often written nowhere else."""
        folder = migration_folder(path)
        if not folder or is_support(folder.rstrip("/")):
            return False
        try:
            return bool(_SPATIAL_SQL.search(self.read(path)))
        except UnreadableError:
            return False

    def read_bytes(self, path: str) -> bytes:
        full = f"{self.root}/{path}"
        try:
            status = os.lstat(full)
            if stat.S_ISLNK(status.st_mode) or path not in self._listed:
                real = Path(full).resolve()
                if not real.is_relative_to(self.root):
                    raise UnreadableError("it is a link that leads out of the root")
                status = real.stat()
            if not stat.S_ISREG(status.st_mode):
                raise UnreadableError("it is not a regular file")
            if status.st_size > MAX_SOURCE_BYTES:
                raise UnreadableError(f"it is larger than {MAX_SOURCE_BYTES // 2**20} MiB")
            with open(full, "rb", buffering=0) as file:  # noqa: PTH123 (a Path costs as much again)
                return file.read()
        except OSError as error:
            raise UnreadableError(describe(error)) from None
        except (RuntimeError, ValueError):
            raise UnreadableError("its path cannot be resolved") from None

    def read(self, path: str) -> str:
        """The decoded text, with LF line ends."""
        if path not in self._texts:
            self._texts[path] = decode(self.read_bytes(path))
        return self._texts[path]

    @cached_property
    def _listed(self) -> frozenset[str]:
        return frozenset(self.paths)

    def _list(self, prefix: str) -> Iterator[str]:
        """Walk the disk, and let git say what it ignores. Nested repositories count too."""
        ignored = git.ignored_paths(self.root / prefix)
        rules = _IgnoreFiles(self.root) if ignored is None else None
        skipped = {prefix + path for path in ignored or ()}
        pending = [prefix]
        while pending:
            folder = pending.pop()
            try:
                entries = list(os.scandir(f"{self.root}/{folder}"))
            except OSError as error:
                self._gaps.append(Unread(folder.rstrip("/"), describe(error)))
                continue
            names = {entry.name for entry in entries}
            if folder != prefix and ".git" in names:
                yield from self._list(folder)
                continue
            if folder and "pyvenv.cfg" in names:
                continue
            if rules and ".gitignore" in names:
                rules.add(folder)
            for entry in entries:
                path = folder + entry.name + ("/" if entry.is_dir(follow_symlinks=False) else "")
                if path in skipped or (rules and rules.ignores(path)):
                    continue
                if path.endswith("/"):
                    pending += [] if is_foreign(path) else [path]
                elif not entry.is_symlink() or self._keeps_link(path):
                    yield path

    def _keeps_link(self, path: str) -> bool:
        """What a link within the root points to is listed under its own name."""
        target = Path(os.path.realpath(self.root / path))
        if target.is_relative_to(self.root) and target.exists():
            return target.is_file() and not language_of(target.name)
        if target.is_dir():
            self._gaps.append(Unread(path, "it is a link that leads out of the root"))
            return False
        return True


def path_matcher(patterns: Sequence[str]) -> Callable[[str], bool]:
    """A test for patterns written as in `.gitignore`."""
    if not patterns:
        return lambda path: False
    spec = _compiled(tuple(patterns))
    return lambda path: spec.match_file(path.encode(errors="replace").decode())


@lru_cache(maxsize=256)
def _compiled(patterns: tuple[str, ...]) -> "GitIgnoreSpec":
    """Raises ValueError for a pattern that git would not understand."""
    from pathspec import GitIgnoreSpec

    return GitIgnoreSpec.from_lines(patterns)


class _IgnoreFiles:
    """`.gitignore` files outside a repository, so that an export scans like its checkout."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._matchers: list[tuple[str, Callable[[str], bool]]] = []

    def add(self, folder: str) -> None:
        file = self._root / folder / ".gitignore"
        try:
            if file.is_file() and not file.is_symlink():
                self._matchers.append((folder, path_matcher(decode(file.read_bytes()).split("\n"))))
        except (OSError, ValueError):
            return  # an ignore file that cannot be read hides nothing

    def ignores(self, path: str) -> bool:
        return any(
            path.startswith(folder) and matches(path[len(folder) :])
            for folder, matches in self._matchers
        )
