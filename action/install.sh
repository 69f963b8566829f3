#!/usr/bin/env bash
# Installs the algoscan that this action came with, apart from the job's own Python.
set -euo pipefail
home="$RUNNER_TEMP/algoscan-install"
"${PYTHON:-python3}" -m venv "$home"
scripts="$home/bin"
[ -d "$scripts" ] || scripts="$home/Scripts"
"$scripts/python" -I -m pip install --quiet --constraint "$GITHUB_ACTION_PATH/constraints.txt" "$GITHUB_ACTION_PATH"
echo "ALGOSCAN=$scripts/algoscan" >>"$GITHUB_ENV"
