"""Runs the manual's `console` blocks in a copy of the sample, and follows its links."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from scanning import commit
from support import CHECKOUT, FIXTURES, write_tree

PAGES = [CHECKOUT / "README.md", *sorted(CHECKOUT.glob("docs/**/*.md"))]
BLOCK = re.compile(r"^```\w+ file=(\S+)\n(.*?)^```|^```console\n(.*?)^```", re.S | re.M)


def name_of(page):
    return page.relative_to(CHECKOUT).as_posix()


@pytest.mark.parametrize("page", [p for p in PAGES if "```console" in p.read_text()], ids=name_of)
def test_commands_do_what_the_page_says(page, tmp_path):
    root = shutil.copytree(FIXTURES / "sample", tmp_path / "sample")
    commit(root, {})
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for name, content, session in BLOCK.findall(page.read_text()):
        write_tree(root, {name: content.encode()} if name else {})
        for step in re.split(r"^\$ ", session, flags=re.M)[1:]:
            command, *expected = step.splitlines()
            folder = CHECKOUT if "fixtures/" in command else root
            done = subprocess.run(
                command,
                shell=True,
                cwd=folder,
                env=env,
                capture_output=True,
                text=True,
                check=False,
            )
            said = done.stdout + done.stderr
            assert done.returncode == int(command.partition("# exits ")[2] or 0), (
                f"{command}\n{said}"
            )
            assert [line for line in expected if line.strip(". ") not in said] == [], said


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.S)
    links = re.findall(r"\]\((?!<?https?:)([^)#]+)", prose)
    assert [link for link in links if not (page.parent / link).exists()] == []
