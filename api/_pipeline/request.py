"""What a user asks of a scan or a merge."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Request:
    paths: tuple[Path, ...] = ()
    root: Path | None = None
    logs: tuple[str, ...] = ()
    config: Path | None = None
    rules: tuple[Path, ...] = ()
    classes: tuple[str, ...] = ()
    policy_from: str = ""
    category: str = "algoscan"
    diff: str = ""
    baseline: Path | None = None
    baseline_change: str = ""  # update or prune
    shard: tuple[int, int] | None = None
    run: tuple[str, ...] = ()
    run_timeout: float = 600
    prove: bool = False
    semgrep: Path | None = None
    jobs: int = 0  # one for each core
    cache: bool = True
    on_stage: Callable[[str], None] = lambda name: None


@dataclass(frozen=True)
class Gate:
    """What fails a run. None leaves it to the configuration."""

    fail_on: str | None = None
    fail_on_imported: str | None = None
    confirmed_only: bool = False
    strict: bool = False
    require: tuple[str, ...] = ()


@dataclass(frozen=True)
class Outputs:
    sarif: Path | None = None
    sarif_dir: Path | None = None
    audit: Path | None = None
    markdown: Path | None = None
    html: Path | None = None
    gitlab: Path | None = None
    write_tests: Path | None = None
    security_severity: bool = False
