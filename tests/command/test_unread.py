"""What was not looked at holds back the classes that it could matter to, and no others."""

import os
import signal
import subprocess
import sys
import time

import pytest
from assessing import open_repository
from scanning import SHUFFLE, STOCK, scan
from support import write_tree

import algoscan
from algoscan.aggregator import sites as reading
from algoscan.evidence.simulation.interpreter import Interpreter
from algoscan.evidence.simulation.values import UnreadableError
from algoscan.evidence.simulation.world import Roles, World

COMMAND = [sys.executable, "-m", "algoscan"]


def held_back(root, files):
    report = algoscan.scan(root=write_tree(root, files), cache=False)
    return report, {row.class_id for row in report.coverage if "unread" in row.reason}


@pytest.mark.parametrize(
    ("path", "text", "classes"),
    [
        ("a.swift", "let a = 1", set()),
        ("a.swift", "let i = Int.random(in: 0...n)", {"RD-1", "RD-2"}),
        ("a.scala", "val shard = key.hashCode % n".encode("utf-16"), {"RD-3"}),
        ("a.dart", "final azimuth = b - a;", {"GE-3"}),
        ("bad.py", "def f(:\n  return random.randint(0, n) ) $\n", {"RD-1", "RD-2"}),
        ("bad.py", "def f(:\n  pass\n\ndef g(n):\n  return random.randint(0, n)\n", set()),
        ("migrations/002.sql", "CREATE TABLE other (id int,,, ('", {"OC-3"}),
    ],
)
def test_an_unread_file_holds_back_its_own_classes(tmp_path, path, text, classes):
    report, held = held_back(tmp_path, {**STOCK, "a.js": SHUFFLE, path: text})
    assert held == classes == {name for gap in report.unread for name in gap.classes}
    assert len(report.alerts) == 2


def test_a_fault_in_a_check_blocks_its_class_and_is_not_cached(tmp_path, monkeypatch):
    def faulty(sites):
        sites = list(sites)
        assert not any(shape.class_id == "OC-3" for shape, _ in sites)
        return sound(sites)

    root, sound = write_tree(tmp_path / "root", {**STOCK, "a.js": SHUFFLE}), reading.judge_sites
    with monkeypatch.context() as patch:
        patch.delenv("ALGOSCAN_DEBUG", raising=False)
        patch.setattr(reading, "judge_sites", faulty)
        report = algoscan.scan(root=root, audit=tmp_path / "failed.sarif")
    blocked = {row.class_id: row.reason for row in report.coverage if row.status == "blocked"}
    assert blocked == {"OC-3": "app.py: algoscan failed at line 8: AssertionError"}
    assert [result.class_id for result in report.alerts] == ["RD-1"]
    merged = scan(root, tmp_path / "failed.sarif", command="merge", code=2)
    assert merged.run["invocations"][0]["executionSuccessful"] is False
    assert len(algoscan.scan(root=root).alerts) == 2


def test_a_simulation_that_cannot_start_again_gives_up(tmp_path):
    repository = open_repository(tmp_path, {"a.go": "package a\nvar size = 2 * len(rest)\n"})
    formula = repository.file("a.go").root.items[-1].right
    with pytest.raises(UnreadableError):
        Interpreter(World(Roles(), {})).evaluate(formula)


@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
def test_a_signal_leaves_no_semgrep_and_no_folder(tmp_path, name):
    number, started = getattr(signal, name), tmp_path / "started"
    script = f"#!/bin/sh\necho $$ > {started}.new; mv {started}.new {started}; exec sleep 60\n"
    write_tree(tmp_path, {"root/a.js": SHUFFLE, "semgrep": script})
    (tmp_path / "semgrep").chmod(0o755)
    (tmp_path / "scratch").mkdir()
    process = subprocess.Popen(
        [*COMMAND, "scan", "--semgrep", tmp_path / "semgrep"],
        cwd=tmp_path / "root",
        env={**os.environ, "TMPDIR": str(tmp_path / "scratch")},
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    )
    while not started.exists() and process.poll() is None:
        time.sleep(0.05)
    process.send_signal(number)
    assert process.wait(60) == 130
    assert list((tmp_path / "scratch").iterdir()) == []
    with pytest.raises(ProcessLookupError):
        os.kill(int(started.read_text()), 0)


@pytest.mark.parametrize("arguments", [["scan"], ["scan", "--sarif", "-"], ["--version"]])
def test_a_full_disk_on_standard_output_is_named(tmp_path, arguments):
    with open("/dev/full", "wb") as full:  # noqa: PTH123
        done = subprocess.run(
            [*COMMAND, *arguments], cwd=tmp_path, stdout=full, stderr=subprocess.PIPE, text=True
        )
    said = "algoscan: standard output: cannot be written: no space left on device\n"
    assert (done.returncode, done.stderr) == (2, said)
