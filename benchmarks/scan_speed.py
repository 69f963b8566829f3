"""Times `algoscan scan` on checkouts, beside plain Semgrep and a baseline command. Linux only.

Each checkout is copied first, so nothing in it changes. The baseline runs in the copy's root.
"""

import argparse
import contextlib
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from dataclasses import astuple, dataclass
from pathlib import Path

import algoscan
from algoscan.core.tree import Tree

BIN = Path(sys.executable).parent
PLAIN_LIMIT = 6  # plain Semgrep takes many minutes, so it stops at this multiple of our time
SCAN = [BIN / "algoscan", "scan", "--root", ".", "--fail-on", "never"]


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float
    mebibytes: float


def resident_mebibytes(process: int) -> float:
    """Of a process and all under it. A page that forks share counts once."""
    total = 0.0
    with contextlib.suppress(OSError, IndexError):
        total += (
            int(Path(f"/proc/{process}/smaps_rollup").read_text().split("Pss:")[1].split()[0])
            / 1024
        )
        for children in Path(f"/proc/{process}/task").glob("*/children"):
            total += sum(resident_mebibytes(int(child)) for child in children.read_text().split())
    return total


def cost(
    command: list[str | Path], folder: Path, *, memory: bool = False, cpu_limit: int = 0
) -> Cost:
    """A command that is stopped at `cpu_limit` seconds gives a lower bound."""
    if cpu_limit:
        command = ["bash", "-c", f'ulimit -t {cpu_limit}; "$@" 2>/dev/null', "-", *command]
    before, started = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    samples, ended = [0.0], threading.Event()

    def sample() -> None:
        while memory and not ended.wait(0.05):
            samples.append(resident_mebibytes(process.pid))

    threading.Thread(target=sample).start()
    code = process.wait()
    wall, after = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN)
    ended.set()
    cpu = sum(after[:2]) - sum(before[:2])
    if code and not 0 < cpu_limit <= cpu:
        sys.exit(f"{command} exited {code}")
    return Cost(wall, cpu, max(samples))


def median(costs: list[Cost]) -> Cost:
    return Cost(*map(statistics.median, zip(*map(astuple, costs), strict=True)))


def show(measure: str, value: float, against: float, target: float) -> None:
    verdict = "met" if value / against <= target else "MISSED"
    ratio = f"{value:7.2f} / {against:7.2f} = {value / against:5.2f}"
    print(f"  {measure:<44} {ratio}  target {target}  {verdict}", flush=True)


def edited(root: Path, path: str) -> Cost:
    file = root / path
    file.write_bytes(b"\n" + file.read_bytes())
    return cost(SCAN, root)


def multiplied(root: Path, copy: Path) -> Path:
    """Ten projects side by side. A blank line more in each keeps their files from being equal."""
    tree = Tree(root)
    for number in range(10):
        shutil.copytree(
            root,
            copy / f"p{number}",
            symlinks=True,
            ignore=shutil.ignore_patterns(".git"),
            copy_function=os.link,
        )
        for path in tree.sources:
            file = copy / f"p{number}" / path
            file.unlink()
            file.write_bytes(tree.read_bytes(path) + b"\n" * number)
    return copy


def measure(checkout: Path, baseline: str, repeats: int, scratch: Path) -> None:
    root = shutil.copytree(
        checkout, scratch / "root", symlinks=True, ignore=shutil.ignore_patterns(".git")
    )
    subprocess.run(["git", "init", "-q"], cwd=root, check=True)
    algoscan.generate(scratch / "pack")
    offline = ["--metrics=off", "--disable-version-check", "--quiet", "--json"]
    print(f"{checkout.name}: {len(Tree(root).sources)} source files", flush=True)

    greps = median([cost(["bash", "-c", baseline], root) for _ in range(repeats)])
    cold = median([cost([*SCAN, "--no-cache"], root) for _ in range(repeats)])
    limit = round(cold.cpu * PLAIN_LIMIT)
    plain = cost(
        [BIN / "semgrep", "scan", *offline, "--config", scratch / "pack", "."],
        root,
        cpu_limit=limit,
    )
    stopped = " (stopped)" if plain.cpu >= limit else ""
    show(f"cold CPU s, against plain Semgrep{stopped}", cold.cpu, plain.cpu, 0.2)
    show("cold wall s, against the baseline", cold.wall, greps.wall, 3)

    with_sites = sorted({result.location.path for result in algoscan.scan(root=root).results})
    show(
        "warm wall s, against the baseline",
        median([cost(SCAN, root) for _ in range(repeats)]).wall,
        greps.wall,
        0.5,
    )
    spread = with_sites[len(with_sites) // 10 :: max(1, len(with_sites) // 5)]
    edits = [edited(root, path) for path in spread]
    show("after editing a file with sites, median", median(edits).wall, greps.wall, 1)
    show("the same, slowest of five", max(each.wall for each in edits), greps.wall, 1)
    show(
        "peak MiB, all processes", cost([*SCAN, "--no-cache"], root, memory=True).mebibytes, 1024, 1
    )
    show(
        "ten times the files, wall s",
        cost([*SCAN, "--no-cache"], multiplied(root, scratch / "ten")).wall,
        cold.wall,
        11,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkouts", nargs="+", type=Path)
    parser.add_argument("--baseline", required=True, help="a shell command to compare with")
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()
    for checkout in arguments.checkouts:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["XDG_CACHE_HOME"] = f"{scratch}/cache"
            measure(checkout, arguments.baseline, arguments.repeats, Path(scratch))
    commands: list[list[str | Path]] = [
        [BIN / "algoscan", "--help"],
        [sys.executable, "-c", "import click"],
    ]
    ours, click = (median([cost(command, Path()) for _ in range(21)]) for command in commands)
    show("--help ms, against importing click", ours.wall * 1000, click.wall * 1000, 2)


if __name__ == "__main__":
    main()
