"""A Semgrep that fails blocks its classes, and none leaves anything behind."""

import os
import signal
import sys
import tempfile
import threading
import time
from importlib.metadata import version
from pathlib import Path

import pytest
from rule_support import class_text, compiled, search

from algoscan.scanner import semgrep
from algoscan.scanner.semgrep_process import locate

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are shell scripts")

GOOD = class_text({"id": "trial", "alone": {"python": {"pattern": "spin(...)"}}})
FILES = {"a.py": "spin(1)"}


@pytest.fixture(scope="module")
def rules():
    return compiled(GOOD)[1]


@pytest.fixture(autouse=True)
def _nothing_is_left_behind(tmp_path, monkeypatch):
    (tmp_path / "temp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temp"))
    yield
    assert list((tmp_path / "temp").iterdir()) == []


def _stand_in(folder, script):
    program = folder / "stand-in"
    program.write_text(f"#!/bin/sh\n{script}\n")
    program.chmod(0o755)
    return program


def _is_running(pid):
    stat = Path(f"/proc/{pid}/stat")
    try:
        os.kill(pid, 0)
        return not stat.exists() or " Z " not in stat.read_text()
    except (ProcessLookupError, FileNotFoundError):
        return False


def _eventually(condition):
    return any(condition() or time.sleep(0.05) for _ in range(400))


def test_it_runs_off_path_with_no_home_and_ignores_semgrep_settings(rules, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", os.defpath)
    monkeypatch.setenv("HOME", os.devnull)
    monkeypatch.setenv("SEMGREP_BASELINE_COMMIT", "no-such-commit")
    run = search(rules, tmp_path, FILES)
    assert (run.lane.status, run.lane.version, len(run.matches)) == ("ran", version("semgrep"), 1)


def test_semgrep_is_not_started_when_no_file_is_selected(rules, tmp_path, monkeypatch):
    monkeypatch.setattr("subprocess.Popen.__init__", lambda *_, **__: pytest.fail("started"))
    monkeypatch.setattr("algoscan.core.git.run", lambda *_: None)
    semgrep.semgrep_version.cache_clear()
    run = search(rules, tmp_path, {"a.py": "other(1)"})
    assert (run.lane.status, run.lane.version, run.matches) == ("ran", version("semgrep"), ())


def test_a_named_semgrep_is_asked_for_its_version():
    assert semgrep.semgrep_version(locate(None)) == version("semgrep")


def test_the_plain_command_stands_in_for_the_fast_one_and_agrees(rules, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", os.devnull)
    monkeypatch.setenv("PATH", f"{locate(None).parent}{os.pathsep}{os.defpath}")
    script = f'case "$*" in *--experimental*) exit 2;; esac\nexec "{locate(None)}" "$@"'
    files = {**FILES, "b.py": "x = 'é'; spin(2)", "broken.py": "def f(:\n ] spin(1) ) $\nclass\n"}
    plain = search(rules, tmp_path, files, executable=_stand_in(tmp_path, script))
    fast = search(rules, tmp_path, files)
    assert (plain.lane.status, plain.lane.version) == ("ran", version("semgrep"))
    assert (plain.matches, plain.unread) == (fast.matches, fast.unread)
    assert len(plain.matches) >= 2


def _answer(errors="", results=""):
    return (
        f"""echo '{{"results": [{results}], "errors": [{errors}], "paths": {{"scanned": []}}}}'"""
    )


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("echo out of luck >&2; exit 3", "status 3 and no usable output: out of luck"),
        ("kill -9 $$", "killed by signal 9"),
        ("echo '{\"results\": ['", "status 0 and no usable output"),
        (_answer(), "read none of the files"),
        (_answer('{"type": "Fatal error", "message": "no memory"}'), "failed: no memory"),
        (_answer('{"type": "Other syntax error", "message": "Common.UnixExit"}'), "interrupted"),
        (_answer("7"), "not understood"),
    ],
)
def test_a_failure_blocks_every_class(rules, tmp_path, script, reason):
    lane = search(rules, tmp_path, FILES, executable=_stand_in(tmp_path, script)).lane
    assert (lane.status, lane.classes) == ("failed", ("ZZ-1",))
    assert reason in lane.reason


def test_a_missing_program_is_a_failure(rules, tmp_path):
    lane = search(rules, tmp_path, FILES, executable=tmp_path / "absent").lane
    assert (lane.status, "absent is not a program" in lane.reason) == ("failed", True)


@pytest.mark.parametrize(
    "formula",
    [
        {"pattern": "absent(((  $"},
        {"pattern-regex": "spin(("},
        {"patterns": [{"pattern": "spin(...)"}, {"pattern-nto": "spin(2)"}]},
        {"pattern": "spin(...)", "languages": ["klingon"]},
        {"options": {}},
    ],
)
def test_a_broken_rule_blocks_only_its_class(tmp_path, formula):
    broken = class_text({"id": "broken", "alone": {"python": formula}}, class_id="ZZ-2")
    run = search(compiled(GOOD, broken)[1], tmp_path, FILES)
    assert (run.lane.status, run.lane.classes) == ("failed", ("ZZ-2",))
    assert "algoscan.zz-2.broken.python-alone" in run.lane.reason
    assert str(tmp_path) not in run.lane.reason
    assert [match.rule_id for match in run.matches] == ["algoscan.zz-1.trial.python-alone"]


def test_the_time_limit_blocks(rules, tmp_path, monkeypatch):
    monkeypatch.setattr(semgrep, "BASE_SECONDS", 0.2)
    lane = search(rules, tmp_path, FILES, executable=_stand_in(tmp_path, "sleep 60")).lane
    assert (lane.status, lane.reason) == ("failed", "Semgrep ran past its time limit")


def test_an_interrupt_ends_semgrep_and_its_children(rules, tmp_path):
    child = tmp_path / "child"
    program = _stand_in(
        tmp_path, f"sleep 60 &\necho $! > {child}.new; mv {child}.new {child}\nwait"
    )

    def interrupt():
        _eventually(child.exists)
        signal.pthread_kill(threading.main_thread().ident, signal.SIGUSR1)

    # A test run in the background has SIGINT ignored, so another signal plays its part.
    before = signal.signal(signal.SIGUSR1, signal.default_int_handler)
    threading.Thread(target=interrupt).start()
    try:
        with pytest.raises(KeyboardInterrupt):
            search(rules, tmp_path, FILES, executable=program)
    finally:
        signal.signal(signal.SIGUSR1, before)
    assert _eventually(lambda: not _is_running(int(child.read_text())))
