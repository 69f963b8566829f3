"""Which modules of a repository a log covers."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from algoscan.core.analyzers import Analyzer


@dataclass(frozen=True)
class Log:
    label: str  # the file's name
    path: str | None  # under the root, where it lies there
    folder_name: str = ""
    module_names: frozenset[str] = frozenset()  # those that a build log says it compiled

    def is_named_after(self, module: str) -> bool:
        """As `spotbugs-billing.sarif` and `billing/log.sarif` are, for the module `billing`."""
        word = re.escape(module.rpartition("/")[2])
        names = f"{self.folder_name}/{self.label.rpartition('.')[0]}"
        return re.search(rf"(?<![^\W_]){word}(?![^\W_])", names) is not None


def covered_modules(
    analyzer: Analyzer,
    log: Log,
    files: Collection[str],
    reported: Iterable[str],
    stated: Collection[str],
) -> list[str]:
    """Those of the `reported` files; else those `stated` by its paths; else by the log's name."""
    if not analyzer.manifests:
        return [""]
    parts = (path.rpartition("/") for path in files)
    modules = {folder for folder, _, name in parts if name in analyzer.manifests}
    found = {analyzer.module_of(path, files) for path in reported}
    found |= {each for each in modules if each.rpartition("/")[2] in log.module_names}
    named = {each for each in modules if each and log.is_named_after(each)}
    return sorted(found or stated or (named if len(named) == 1 else [""]))
