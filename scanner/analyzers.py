"""Runs an installed analyzer on request: offline, on code that is built, within a time limit."""

import os
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import orjson

from algoscan.core.analyzers import analyzers
from algoscan.core.errors import AlgoscanError, nearest
from algoscan.core.model import Lane
from algoscan.core.processes import end_with_children
from algoscan.core.text import decode, describe
from algoscan.core.tree import Tree

# Modules named in GONOPROXY or GOPRIVATE would be fetched even with the proxy off.
_GO_OFFLINE = {"GOPROXY": "off", "GONOPROXY": "none", "GOSUMDB": "off", "GOTOOLCHAIN": "local"}
_CLASS_FOLDERS = (
    *("target/classes", "build/classes/java/main", "build/classes/kotlin/main"),
    *("build/classes", "bin/main", "out/production", "classes", "out", "bin", "build"),
)
_LIBRARIES = ("target/dependency/*.jar", "target/lib/*.jar", "lib/*.jar", "libs/*.jar")
# Some of our patterns only show at low confidence. Other bugs keep SpotBugs' usual threshold.
_SPOTBUGS_FILTER = """<FindBugsFilter>
  <Match><Bug pattern="{patterns}"/></Match>
  <Match><Confidence value="1"/></Match>
  <Match><Confidence value="2"/></Match>
</FindBugsFilter>
"""


class _NotRunError(Exception):
    """The analyzer had nothing that it could work on. The message is the reason."""


class _FailedError(Exception):
    """The analyzer ran and left no usable log. The message is the reason."""


@dataclass(frozen=True)
class _Job:
    tree: Tree
    folder: Path  # the module's
    siblings: tuple[Path, ...]  # the other modules'
    log: Path


@dataclass(frozen=True)
class _Command:
    arguments: list[str]
    environment: dict[str, str] = field(default_factory=dict)
    logs_to_stdout: bool = False


def run_analyzer(
    name: str, tree: Tree, lanes: Sequence[Lane], out_folder: Path, timeout: float
) -> tuple[list[Path], list[Lane]]:
    """Run it on each of its detected modules. Returns the logs to import, and how each run went.

    `timeout` is in seconds, for all the modules together.
    """
    if name not in _COMMANDS:
        choices = " and ".join(_COMMANDS)
        raise AlgoscanError(
            f"cannot run '{name}'{nearest(name, _COMMANDS)}: only {choices} can be run"
        )
    modules = [lane for lane in lanes if lane.name == name and lane.classes]
    folders = [tree.root / lane.module for lane in modules]
    out_folder.mkdir(parents=True, exist_ok=True)
    deadline = time.monotonic() + timeout
    logs, outcomes = [], []
    for number, (lane, folder) in enumerate(zip(modules, folders, strict=True), 1):
        log = out_folder.absolute() / f"{name}-{number}.sarif"
        job = _Job(tree, folder, tuple(each for each in folders if each != folder), log)
        try:
            _run(_program(name), _COMMANDS[name](job), job, deadline)
        except _NotRunError as error:
            outcomes.append(replace(lane, status="not-run", reason=str(error)))
        except _FailedError as error:
            outcomes.append(replace(lane, status="failed", reason=f"{name} {error}"))
        else:
            logs.append(log)
            outcomes.append(replace(lane, status="ran", version="", reason=""))
    return logs, outcomes


def _program(name: str) -> str:
    home = os.environ.get("SPOTBUGS_HOME") if name == "spotbugs" else None
    folders = [*os.get_exec_path(), *([str(Path(home, "bin"))] if home else [])]
    # A relative entry of PATH would find a program in the scanned repository.
    found = shutil.which(name, path=os.pathsep.join(f for f in folders if Path(f).is_absolute()))
    if not found:
        raise _NotRunError(f"{name} is not on PATH")
    return found


def _staticcheck(job: _Job) -> _Command:
    if not (job.folder / "go.mod").is_file():
        raise _NotRunError("there is no go.mod")
    # The repository's staticcheck.conf may add checks, but not switch off those that we rely on.
    checks = ",".join(["inherit", *analyzers()["staticcheck"].rules])
    return _Command(
        ["-f", "sarif", "-show-ignored", "-checks", checks, "./..."],
        _GO_OFFLINE,
        logs_to_stdout=True,
    )


def _spotbugs(job: _Job) -> _Command:
    classes = _class_folders(job.folder, job.tree.root)
    if not classes:
        raise _NotRunError("no compiled classes were found; build the project first")
    libraries = [jar for pattern in _LIBRARIES for jar in sorted(job.folder.glob(pattern))]
    libraries += [
        each for sibling in job.siblings for each in _class_folders(sibling, job.tree.root)
    ]
    include, auxiliary = job.log.with_suffix(".xml"), job.log.with_suffix(".classpath")
    include.write_text(_SPOTBUGS_FILTER.format(patterns=",".join(analyzers()["spotbugs"].rules)))
    auxiliary.write_bytes(b"".join(os.fsencode(each) + b"\n" for each in libraries))
    options = [
        "-include",
        str(include),
        "-auxclasspathFromFile",
        str(auxiliary),
        f"-sarif={job.log}",
    ]
    return _Command(["-textui", "-low", *options, *map(str, classes)])


_COMMANDS: dict[str, Callable[[_Job], _Command]] = {
    "spotbugs": _spotbugs,
    "staticcheck": _staticcheck,
}


def _class_folders(module: Path, root: Path) -> list[Path]:
    """Where Maven, Gradle, an IDE or plain javac left the module's classes."""
    found: list[Path] = []
    for folder in (module / name for name in _CLASS_FOLDERS):
        if any(
            each.is_relative_to(folder) for each in found
        ) or not folder.resolve().is_relative_to(root):
            continue
        if next(folder.rglob("*.class"), None):
            found.append(folder)
    return found


def _run(program: str, command: _Command, job: _Job, deadline: float) -> None:
    said = job.log.with_suffix(".stderr")
    output = job.log if command.logs_to_stdout else job.log.with_suffix(".stdout")
    with output.open("wb") as stdout, said.open("wb") as stderr:
        try:
            process = subprocess.Popen(
                [program, *command.arguments],
                cwd=job.folder,
                env={**os.environ, **command.environment},
                stdin=subprocess.DEVNULL,
                stdout=stdout,
                stderr=stderr,
                start_new_session=True,
            )
        except OSError as error:
            raise _FailedError(f"could not be started: {describe(error)}") from None
        try:
            status = process.wait(max(deadline - time.monotonic(), 0))
        except subprocess.TimeoutExpired:
            raise _FailedError("ran past its time limit") from None
        finally:
            end_with_children(process)
    if status < 0:
        raise _FailedError(f"was killed by signal {-status}")
    complaint = next(_complaints(said, job.tree.root), "")
    if status > 1 or "matched no packages" in complaint or not _sign(job):
        raise _FailedError(
            f"exited with status {status} and no usable log{complaint and ': '}{complaint}"
        )


def _complaints(stderr: Path, root: Path) -> Iterator[str]:
    for line in decode(stderr.read_bytes()[:65536]).split("\n"):
        if line.strip() and not line.startswith(("SLF4J", "WARNING:", "Picked up ")):
            yield line.strip().replace(str(root), ".")[:200]


def _sign(job: _Job) -> bool:
    """Write into the log which module it is of. False where there is no log to speak of."""
    try:
        log = orjson.loads(job.log.read_bytes())
        for invocation in log["runs"][0].setdefault("invocations", [{"executionSuccessful": True}]):
            invocation["workingDirectory"] = {"uri": job.folder.as_uri()}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return False
    job.log.write_bytes(orjson.dumps(log))
    return True
