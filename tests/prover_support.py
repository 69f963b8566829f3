"""Short ways to run `algoscan prove` in the tests."""

import json
import os
import shutil
import subprocess

from sarif_support import installed
from support import write_tree

from algoscan._pipeline.proving import prove
from algoscan.prover.verdicts import Status

RUNTIMES = {"ts": "node", "mjs": "node", "js": "node", "cjs": "node", "go": "go", "java": "javac"}

# The tests move the user's cache folder, and Go would then build its standard library again.
if shutil.which("go") and "GOCACHE" not in os.environ:
    os.environ["GOCACHE"] = subprocess.check_output(["go", "env", "GOCACHE"], text=True).strip()


def need_runtime(file):
    if program := RUNTIMES.get(str(file).partition("#")[0].rpartition(".")[2]):
        installed(program)


def put_on_path(monkeypatch, program):
    monkeypatch.setenv("PATH", f"{installed(program).parent}{os.pathsep}{os.environ['PATH']}")


def judged(folder, files, **contract):
    """Each target's judgement, by label, against a contract given as keyword arguments."""
    write_tree(folder, {**files, "contract.yaml": json.dumps({"version": 1, **contract})})
    for name in files:
        need_runtime(name)
    return {each.target.label: each for each in prove([folder / "contract.yaml"])}


def failures(judgements):
    """The broken clauses of each target. None may have gone unchecked."""
    assert [c for j in judgements.values() for c in j.clauses if c.status is Status.UNCHECKED] == []
    return {label.partition("#")[2]: j.named(Status.BROKEN) for label, j in judgements.items()}


def run_oracle(target, **settings):
    need_runtime(target)
    [judgement] = prove([], [json.dumps({"version": 1, "target": str(target), **settings})])
    return judgement.clauses[0]
