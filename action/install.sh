#!/usr/bin/env bash
# Installs the algoscan that this action came with, apart from the job's own Python.
set -euo pipefail
home="$RUNNER_TEMP/algoscan-install"
# -I keeps the scanned repository's modules, such as a venv.py, off Python's path.
"${PYTHON:-python3}" -I -m venv "$home"
scripts="$home/bin"
[ -d "$scripts" ] || scripts="$home/Scripts"
"$scripts/python" -I -m pip install --quiet --disable-pip-version-check \
  --constraint "$GITHUB_ACTION_PATH/constraints.txt" "$GITHUB_ACTION_PATH"
echo "ALGOSCAN=$scripts/algoscan" >>"$GITHUB_ENV"
