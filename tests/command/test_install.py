"""The ways in which people install algoscan. Each runs outside the checkout, off PATH."""

import os
import shutil
import subprocess
import sys

import pytest
from scanning import STOCK, commit, git
from support import CHECKOUT, write_tree


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0 or "Findings" in done.stdout, done.stderr + done.stdout
    return done


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A repository with the checkout's present files, committed or not."""
    root = tmp_path_factory.mktemp("source")
    for name in git(CHECKOUT, "ls-files", "-z", "-co", "--exclude-standard").split("\0"):
        if (CHECKOUT / name).is_file() and not name.startswith(("fixtures/", "benchmarks/")):
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, root / name)
    commit(root, {})
    return root


def test_a_wheel_and_a_git_url(source, tmp_path):
    run(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path / "dist", source)
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    pip = (tmp_path / "venv/bin/pip", "install", "--quiet", "-c", source / "constraints.txt")
    project = write_tree(tmp_path / "project", STOCK)
    env = {"PATH": os.defpath, "HOME": str(tmp_path)}
    for what in (
        [*tmp_path.glob("dist/*.whl")],
        ["--force-reinstall", "--no-deps", f"git+{source.as_uri()}"],
    ):
        run(*pip, *what)
        done = run(
            tmp_path / "venv/bin/algoscan",
            "scan",
            "--no-cache",
            "--html",
            "r.html",
            cwd=project,
            env=env,
        )
        assert (done.returncode, "Findings: 1" in done.stdout) == (1, True)
    assert list(tmp_path.glob("venv/lib/*/site-packages/algoscan/py.typed"))


def test_the_action_s_install_step_runs_nothing_of_the_repository(source, tmp_path):
    project = write_tree(tmp_path / "project", {**STOCK, "venv.py": "raise SystemExit(3)\n"})
    env = os.environ | {
        "PYTHON": sys.executable,
        "RUNNER_TEMP": str(tmp_path),
        "GITHUB_ACTION_PATH": str(source),
        "GITHUB_ENV": str(tmp_path / "env"),
    }
    run("bash", source / "action/install.sh", cwd=project, env=env)
    program = (tmp_path / "env").read_text().strip().removeprefix("ALGOSCAN=")
    done = run(program, "scan", cwd=project, env={"PATH": os.defpath, "HOME": str(tmp_path)})
    assert "Findings: 1" in done.stdout


def test_the_pre_commit_hook(source, tmp_path):
    commit(tmp_path / "project", STOCK)
    env = os.environ | {
        "PRE_COMMIT_HOME": str(tmp_path / "home"),
        "PIP_CONSTRAINT": str(source / "constraints.txt"),
    }
    done = run(
        sys.executable,
        "-m",
        "pre_commit",
        "try-repo",
        source,
        "--all-files",
        cwd=tmp_path / "project",
        env=env,
    )
    assert (done.returncode, "1. app.py:8" in done.stdout) == (1, True)
