"""A target that prints, exits, crashes or hangs cannot corrupt the run."""

import socket
import sys

import pytest
from prover_support import failures, judged

from algoscan.prover.containment import _offline_prefix

CASES = [
    {"name": "before", "args": [0], "returns": 0},
    {"name": "trouble", "args": [1], "returns": 1},
    {"name": "after", "args": [2], "returns": 2},
]
UNRULY_PYTHON = """
    import os, sys
    print('{"returned": 9}')

    def prints(n):
        os.write(1, b'{"id": 1, "returned": 7}\\nno line end')
        return n + len(sys.stdin.read())

    def exits(n):
        return sys.exit(0) if n == 1 else n

    def crashes(n):
        return os.abort() if n == 1 else n

    def hangs(n):
        while n == 1:
            pass
        return n

    def hoards(n):
        return len(bytearray(2**32)) if n == 1 else n
"""
UNRULY_SCRIPT = """
    import { writeSync } from 'node:fs';
    export function prints(n) { console.log('{}'); writeSync(1, '{"returned": 7}\\nx'); return n; }
    export const exits = (n) => (n === 1 ? process.exit(0) : n);
    export const crashes = (n) => (n === 1 ? process.kill(process.pid, 'SIGKILL') : n);
    export function hangs(n) { while (n === 1); return n; }
    export const waits = (n) => (n === 1 ? new Promise(() => {}) : n);
    export function floods(n) { while (n === 1) writeSync(1, 'x'.repeat(1 << 16)); return n; }
"""


@pytest.mark.parametrize(
    ("file", "source", "names"),
    [
        ("f.py", UNRULY_PYTHON, ["exits", "crashes", "hangs", "hoards"]),
        ("f.mjs", UNRULY_SCRIPT, ["exits", "crashes", "hangs", "waits", "floods"]),
    ],
    ids=["python", "javascript"],
)
def test_trouble_costs_only_its_own_case(tmp_path, file, source, names):
    targets = [f"{file}#{name}" for name in ("prints", *names)]
    found = failures(judged(tmp_path, {file: source}, targets=targets, cases=CASES, timeout=0.5))
    assert found == {"prints": [], **{name: ["trouble"] for name in names}}


def test_leaving_is_not_throwing(tmp_path):
    cases = [{"name": "refuses", "args": [1], "fails": True}]
    found = judged(tmp_path, {"f.py": UNRULY_PYTHON}, targets=["f.py#exits"], cases=cases)
    assert failures(found) == {"exits": ["refuses"]}


def test_the_environment_is_scrubbed(tmp_path, monkeypatch):
    monkeypatch.setenv("DEPLOY_TOKEN", "secret")
    cases = [{"args": ["DEPLOY_TOKEN"], "returns": None}, {"args": ["MODE"], "returns": "test"}]
    files = {"f.py": "from os import getenv"}
    found = judged(tmp_path, files, targets=["f.py#getenv"], cases=cases, env={"MODE": "test"})
    assert failures(found) == {"getenv": []}


def test_there_is_no_network_where_the_system_allows_that(tmp_path):
    if not _offline_prefix():
        pytest.skip("this system does not allow a network namespace")
    source = "import socket\nf = lambda port: socket.create_connection(('127.0.0.1', port), 5)"
    with socket.create_server(("127.0.0.1", 0)) as server:
        cases = [{"args": [server.getsockname()[1]], "throws": "OSError"}]
        found = judged(tmp_path, {"f.py": source}, targets=["f.py#f"], cases=cases)
    assert failures(found) == {"f": []}


@pytest.mark.parametrize(
    ("target", "reason"),
    [
        ("gone.py#f", "gone.py does not exist"),
        ("f.py#g", "does not define g"),
        ("needs.py#f", "ModuleNotFoundError"),
        ("f.mjs#hidden", "does not export hidden"),
        ("broken.ts#f", "broken.ts:2 is not valid TypeScript"),
    ],
)
def test_a_target_that_cannot_be_loaded_is_undetermined(tmp_path, target, reason):
    files = {"f.py": "", "needs.py": "import not_installed", "f.mjs": "function hidden() {}"}
    files["broken.ts"] = "export function f() {\n  return 1 +* 2;\n}"
    cases = [{"args": [], "fails": True}]
    judgement = judged(tmp_path, files, targets=[target], cases=cases)[target]
    assert judgement.verdict == "undetermined"
    assert reason in judgement.clauses[0].detail


def test_a_command_speaks_the_protocol(tmp_path):
    source = """
        import json, sys
        for line in sys.stdin:
            request = json.loads(line)
            print("chatter")
            value = sum(request.get("args", ()))
            print(json.dumps({"id": request["id"], "returned": value}), flush=True)
    """
    target = {"command": [sys.executable, "adder.py"], "name": "adder"}
    cases = [{"name": "sum", "args": [1, 2], "returns": 3}, {"name": "odd", "returns": 1}]
    contract = {"targets": [target], "cases": cases, "properties": ["no-mutation"]}
    judgement = judged(tmp_path, {"adder.py": source}, **contract)["adder"]
    assert [clause.status for clause in judgement.clauses] == ["held", "broken", "unchecked"]
