"""Small repositories with known defects, and ways to scan them."""

import json
import subprocess

from support import algoscan, write_tree

SHUFFLE = """
    const app = require('express')();
    app.get('/queue', (req, res) => {
      res.json(req.body.names.sort(() => Math.random() - 0.5));
    });
"""
STOCK = {
    "requirements.txt": "flask\n",
    "migrations/001.sql": """
        CREATE TABLE stock (
          id serial PRIMARY KEY,
          depot_id int NOT NULL,
          product_id int NOT NULL,
          units int NOT NULL,
          UNIQUE (depot_id, product_id)
        );
    """,
    "app.py": """
        from flask import Flask
        from store import db
        app = Flask(__name__)

        @app.get("/stock")
        def stock():
            rows = db.execute("SELECT product_id, units FROM stock").fetchall()
            return {row["product_id"]: row["units"] for row in rows}
    """,
}
ADD_INDEX = {"migrations/002.sql": "CREATE UNIQUE INDEX one_depot ON stock (product_id);\n"}
DROP_INDEX = {"migrations/003.sql": "-- a second depot opens\nDROP INDEX one_depot;\n"}


def scan(root, *options, files=None, code=None, command="scan", env=None):
    """Run the command in the root. The process comes back with the audit file and its rows."""
    write_tree(root, files or {})
    audit = root.with_name(f"{root.name}.audit")
    audit.unlink(missing_ok=True)
    done = algoscan(command, "--root", ".", "--audit", audit, *options, cwd=root, env=env)
    assert done.returncode in ((0, 1) if code is None else (code,)), done.stderr
    if audit.exists():
        done.audit = audit.read_bytes()
        done.run = json.loads(done.audit)["runs"][0]
        done.rows = [row_of(result) for result in done.run["results"]]
        done.coverage = {row["class"]: row for row in done.run["properties"]["coverage"]}
    return done


def row_of(result):
    place = result["locations"][0]["physicalLocation"]
    where = f"{place['artifactLocation']['uri']}:{place['region']['startLine']}"
    return where, result["ruleId"], result["properties"]["verdict"]


def git(root, *arguments):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    done = subprocess.run(
        ["git", *identity, *arguments], cwd=root, capture_output=True, text=True, check=True
    )
    return done.stdout.strip()


def commit(root, files):
    write_tree(root, files)
    if not (root / ".git").exists():
        git(root, "init", "-q", "-b", "main")
    git(root, "add", "-A")
    git(root, "commit", "-q", "--allow-empty", "-m", "change")
    return git(root, "rev-parse", "HEAD")
