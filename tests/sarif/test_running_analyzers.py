"""An analyzer that is missing, hangs or dies. Shell scripts stand in for it."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from support import write_tree

from algoscan.core.errors import AlgoscanError
from algoscan.core.tree import Tree
from algoscan.scanner.analyzers import run_analyzer
from algoscan.scanner.lanes import detect_lanes

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are shell scripts")
HANGS = "sleep 60 & echo $! > ../child.tmp; mv ../child.tmp ../child; wait"


@pytest.fixture
def root(tmp_path):
    return write_tree(tmp_path / "repo", {"go.mod": "module m\n", "a.go": "package a\n"})


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    def install(script):
        write_tree(tmp_path, {"bin/staticcheck": f"#!/bin/sh\n{script}\n"})
        (tmp_path / "bin/staticcheck").chmod(0o755)
        monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}{os.pathsep}{os.defpath}")

    return install


def ran(root, name="staticcheck", timeout=30):
    tree = Tree(root)
    logs, [lane] = run_analyzer(name, tree, detect_lanes(tree), root.parent / "out", timeout)
    return logs, lane


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def has_ended(pid_file):
    state = subprocess.run(
        ["ps", "-o", "stat=", "-p", pid_file.read_text().strip()], capture_output=True, check=False
    )
    return state.stdout.strip()[:1] in (b"", b"Z")


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("kill -KILL $$", "staticcheck was killed by signal 9"),
        ("echo 'go is too old' >&2; exit 1", "no usable log: go is too old"),
        ("echo '{\"runs\": ['", "no usable log"),
    ],
)
def test_an_analyzer_that_dies_fails_its_lane(root, stand_in, script, reason):
    stand_in(script)
    logs, lane = ran(root)
    assert (logs, lane.status, "RD-2" in lane.classes) == ([], "failed", True)
    assert reason in lane.reason


def test_an_analyzer_past_its_time_limit_is_ended_with_its_children(root, stand_in):
    stand_in(HANGS)
    _, lane = ran(root, timeout=2)
    assert (lane.status, lane.reason) == ("failed", "staticcheck ran past its time limit")
    wait_until(lambda: has_ended(root.parent / "child"))


def test_go_is_kept_offline(root, stand_in):
    stand_in('echo "$GOPROXY $GONOPROXY $GOSUMDB $GOTOOLCHAIN" >&2')
    assert ran(root)[1].reason.endswith("off none off local")


def test_a_program_in_the_repository_is_not_taken_for_the_analyzer(root, monkeypatch):
    write_tree(root, {"staticcheck": "#!/bin/sh\n"})
    (root / "staticcheck").chmod(0o755)
    monkeypatch.chdir(root)
    monkeypatch.setenv("PATH", ".")
    _, lane = ran(root)
    assert (lane.status, lane.reason) == ("not-run", "staticcheck is not on PATH")


def test_only_the_two_analyzers_can_be_run(root):
    with pytest.raises(AlgoscanError, match="did you mean 'spotbugs'"):
        ran(root, "spotbug")


def test_ctrl_c_leaves_no_process_folder_or_output(root, stand_in, tmp_path):
    stand_in(HANGS)
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    scan = subprocess.Popen(
        [sys.executable, "-m", "algoscan", "scan", "--run", "staticcheck", "--sarif", "out.sarif"],
        cwd=root,
        env={**os.environ, "TMPDIR": str(scratch)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    wait_until((tmp_path / "child").exists)
    scan.send_signal(signal.SIGINT)
    assert scan.wait(60) == 130
    wait_until(lambda: has_ended(tmp_path / "child"))
    assert (list(scratch.iterdir()), Path(root, "out.sarif").exists()) == ([], False)
