"""What the tests share: small repositories on disk, and the installed command."""

import os
import subprocess
import sys
import textwrap
from pathlib import Path

CHECKOUT = Path(__file__).parent.parent
FIXTURES = CHECKOUT / "fixtures"


def write_tree(root, files):
    """Write `{relative path: text or bytes}` under the root. Text is dedented."""
    for name, content in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            content = textwrap.dedent(content).lstrip("\n").encode()
        path.write_bytes(content)
    return root


def algoscan(*arguments, cwd=None, env=None, stdin=None):
    """Run the command as a user would, and return the finished process."""
    done = subprocess.run(
        [sys.executable, "-m", "algoscan", *map(str, arguments)],
        cwd=cwd,
        env={**os.environ, "ALGOSCAN_DEBUG": "1", **(env or {})},
        input=stdin,
        capture_output=True,
        text=True,
        check=False,
    )
    assert "Traceback (most recent call last)" not in done.stderr, done.stderr
    return done
