#!/usr/bin/env bash
# Installs what the prover's tests need into DIR: TypeScript's checker, Vitest and JUnit.
set -euo pipefail
dir=${1:?usage: prover.sh DIR}
mkdir -p "$dir/bin" "$dir/lib" "$dir/prover"
dir=$(cd "$dir" && pwd)

# A prefix of their own: npm removes whatever else it finds in a shared node_modules.
if [ ! -x "$dir/prover/node_modules/.bin/vitest" ]; then
  npm install --silent --no-audit --no-fund --prefix "$dir/prover" typescript@5.9.3 vitest@3.2.4
fi
ln -sf ../prover/node_modules/.bin/tsc ../prover/node_modules/.bin/vitest "$dir/bin/"

junit=junit-platform-console-standalone
if [ ! -f "$dir/lib/$junit.jar" ]; then
  mvn -q -B dependency:copy -Dartifact="org.junit.platform:$junit:1.11.4" \
    -DoutputDirectory="$dir/lib" -Dmdep.stripVersion=true
fi
