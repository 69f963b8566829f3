#!/usr/bin/env bash
# Installs actionlint into DIR, to check the GitHub Action and the documented workflow.
set -euo pipefail
dir=${1:?usage: action.sh DIR}
mkdir -p "$dir/bin"
dir=$(cd "$dir" && pwd)
[ -x "$dir/bin/actionlint" ] || GOBIN="$dir/bin" go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.7
