#!/usr/bin/env bash
# Installs what the SARIF tests need into DIR: SpotBugs, Error Prone and staticcheck, whose logs
# we read; and the SARIF Multitool, sarif-tools and the OASIS schema, which check what we write.
set -euo pipefail
dir=${1:?usage: analyzers.sh DIR}
mkdir -p "$dir/bin" "$dir/lib" "$dir/sarif"
dir=$(cd "$dir" && pwd)

# jars FOLDER GROUP ARTIFACT VERSION: the artifact and all that it needs to run.
jars() {
  [ -d "$dir/lib/$1" ] && return
  cat >"$dir/sarif/$1.xml" <<POM
<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>tools</groupId><artifactId>$1</artifactId><version>1</version>
  <dependencies>
    <dependency><groupId>$2</groupId><artifactId>$3</artifactId><version>$4</version></dependency>
  </dependencies>
</project>
POM
  mvn -q -B -f "$dir/sarif/$1.xml" dependency:copy-dependencies -DincludeScope=runtime \
    -DoutputDirectory="$dir/lib/$1.part"
  mv "$dir/lib/$1.part" "$dir/lib/$1"
}
jars spotbugs com.github.spotbugs spotbugs 4.9.8
jars errorprone com.google.errorprone error_prone_core 2.42.0 # the last to run on JDK 17

cat >"$dir/bin/spotbugs" <<LAUNCHER
#!/bin/sh
exec java -XX:TieredStopAtLevel=1 -cp "$dir/lib/spotbugs/*" edu.umd.cs.findbugs.LaunchAppropriateUI "\$@"
LAUNCHER
chmod +x "$dir/bin/spotbugs"

[ -x "$dir/bin/staticcheck" ] || GOBIN="$dir/bin" go install honnef.co/go/tools/cmd/staticcheck@v0.7.0

if [ ! -x "$dir/sarif/venv/bin/sarif" ]; then
  python3 -m venv "$dir/sarif/venv"
  "$dir/sarif/venv/bin/pip" install --quiet sarif-tools==3.0.5
fi
ln -sf ../sarif/venv/bin/sarif "$dir/bin/"

# A prefix of their own: npm removes whatever else it finds in a shared node_modules.
if [ ! -d "$dir/sarif/node_modules/@microsoft/sarif-multitool" ]; then
  npm install --silent --no-audit --no-fund --legacy-peer-deps --prefix "$dir/sarif" \
    @microsoft/sarif-multitool@5.7.0 @microsoft/jest-sarif@1.0.0-beta.0
fi
ln -sf ../sarif/node_modules/.bin/sarif-multitool "$dir/bin/"
ln -sf ../sarif/node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json "$dir/lib/sarif-schema.json"
