"""The installed command with the real SpotBugs, Error Prone, staticcheck and Semgrep."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from sarif_support import TOOLS, installed, uri_of
from support import FIXTURES, algoscan, write_tree

LOTTERY, ROUTING = (f"{name}/src/main/java/fair/Picks.java" for name in ("lottery", "routing"))
COMPILER = "jdk.compiler/com.sun.tools.javac"
ERROR_PRONE_ACCESS = [
    *(
        f"-J--add-exports={COMPILER}.{name}=ALL-UNNAMED"
        for name in ["api", "file", "main", "model", "parser", "processing", "tree", "util"]
    ),
    *(f"-J--add-opens={COMPILER}.{name}=ALL-UNNAMED" for name in ("code", "comp")),
]
WITH_TOOLS = {"PATH": os.pathsep.join([str((TOOLS / "bin").absolute()), os.environ["PATH"]])}


def output_of(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, check=False)
    return done.stdout, done.stderr


def audit_of(root, *arguments, code=0):
    audit = root.parent / "audit.sarif"
    done = algoscan(
        *arguments, "--root", root, "--audit", audit, "--fail-on", "never", cwd=root, env=WITH_TOOLS
    )
    assert done.returncode == code, done.stderr
    return json.loads(audit.read_bytes())["runs"]


def alerts(ours, *among):
    """Each alert's place and class, and which of these tools reported it."""
    return [
        (
            uri_of(each),
            each["ruleId"],
            [tool for tool in among if tool in each["properties"]["tools"]],
        )
        for each in ours["results"]
        if each["properties"]["verdict"] in ("finding", "unconfirmed")
    ]


def lanes(ours, name):
    return {lane["module"]: lane for lane in ours["properties"]["lanes"] if lane["name"] == name}


def blocked(ours):
    return [row["class"] for row in ours["properties"]["coverage"] if row["status"] == "blocked"]


@pytest.fixture(scope="module")
def java(tmp_path_factory):
    """Both modules, compiled with Error Prone."""
    root = shutil.copytree(FIXTURES / "analyzers/java", tmp_path_factory.mktemp("java") / "my repo")
    jars = os.pathsep.join(map(str, installed("lib/errorprone").glob("*.jar")))
    options = ["-XDcompilePolicy=simple", "--should-stop=ifError=FLOW", "-processorpath", jars]
    options += ["-Xplugin:ErrorProne -XepAllErrorsAsWarnings", "-J-XX:TieredStopAtLevel=1"]
    for source in (LOTTERY, ROUTING):
        target = root / source.partition("/")[0] / "target"
        command = [
            installed("javac"),
            *ERROR_PRONE_ACCESS,
            *options,
            "-d",
            target / "classes",
            source,
        ]
        write_tree(target, {"javac.log": output_of(*command, cwd=root)[1]})
    return root


@pytest.fixture
def go(tmp_path):
    installed("staticcheck"), installed("go")
    return shutil.copytree(FIXTURES / "analyzers/go", tmp_path / "repo")


def test_spotbugs_and_error_prone_join_by_site_and_by_module(java):
    for module in ("lottery", "routing"):
        command = [
            installed("spotbugs"),
            "-textui",
            "-sarif=target/spotbugsSarif.json",
            "target/classes",
        ]
        output_of(*command, cwd=java / module)
    ours, error_prone, spotbugs = audit_of(
        java, "merge", "*/target", "--require", "spotbugs,errorprone"
    )
    both = ["errorprone", "spotbugs"]
    assert alerts(ours, *both) == [(LOTTERY, "RD-2", both), (ROUTING, "RD-3", both)]
    assert [
        (each["ruleId"], uri_of(each)) for each in error_prone["results"] + spotbugs["results"]
    ] == [
        ("ReferenceEquality", LOTTERY),
        ("ES_COMPARING_PARAMETER_STRING_WITH_EQ", LOTTERY),
    ]
    assert ours["properties"]["tally"] == {
        "read": 6,
        "judged": 2,
        "passedThrough": 2,
        "joined": 2,
        "notSites": 0,
    }
    one = algoscan("merge", "lottery/target/spotbugsSarif.json", "--require", "spotbugs", cwd=java)
    assert (one.returncode, "routing" in one.stderr, "lottery" in one.stderr) == (2, True, False)


def test_run_spotbugs_covers_what_is_built_and_says_what_is_not(java, tmp_path):
    installed("spotbugs")
    root = shutil.copytree(java, tmp_path / "my repo")
    shutil.rmtree(root / "lottery/target")
    before = sorted(root.rglob("*"))
    ours, _ = audit_of(root, "scan", "--run", "spotbugs")
    assert (ROUTING, "RD-3", ["spotbugs"]) in alerts(ours, "spotbugs")
    found = lanes(ours, "spotbugs")
    assert (found["routing"]["status"], found["routing"]["version"][:2]) == ("ran", "4.")
    assert (found["lottery"]["status"], "build" in found["lottery"]["reason"]) == ("not-run", True)
    assert sorted(root.rglob("*")) == before


def test_staticchecks_log_is_merged_at_the_right_column(go):
    write_tree(
        go.parent,
        {"go.sarif": output_of(installed("staticcheck"), "-f", "sarif", "./...", cwd=go)[0]},
    )
    ours, staticcheck = audit_of(go, "merge", "../go.sarif", "--require", "staticcheck")
    assert alerts(ours, "staticcheck") == [("raffle/raffle.go", "RD-2", ["staticcheck"])]
    region = ours["results"][0]["locations"][0]["physicalLocation"]["region"]
    line = (go / "raffle/raffle.go").read_text("utf-8").split("\n")[region["startLine"] - 1]
    assert "rand.Intn(1)" in line[region["startColumn"] - 1 : region["endColumn"] - 1]
    assert [each["ruleId"] for each in staticcheck["results"]] == ["SA4017"]


def test_run_staticcheck_cannot_be_switched_off_by_the_repository(go):
    write_tree(go, {"staticcheck.conf": 'checks = ["-SA4030"]'})
    ours, _ = audit_of(go, "scan", "--run", "staticcheck")
    assert alerts(ours, "staticcheck") == [("raffle/raffle.go", "RD-2", ["staticcheck"])]
    assert lanes(ours, "staticcheck")[""]["status"] == "ran"


def test_a_compile_error_blocks_the_classes_that_staticcheck_feeds(go):
    write_tree(go, {"raffle/broken.go": "package raffle\n\nvar x = undefined\n"})
    ours, _ = audit_of(go, "scan", "--run", "staticcheck", code=2)
    assert blocked(ours) == ["OC-1", "RD-2"]
    assert ours["invocations"][0]["executionSuccessful"] is False


def test_the_pack_in_plain_semgrep_merges_to_the_verdicts_of_a_scan(tmp_path):
    files = {
        "my app/é#1.js": "export const mix = (é) => é.sort(() => Math.random() - 0.5);\n",
        "broken.js": "list.sort(() => Math.random() - 0.5);\nfunction ( {\n",
    }
    root = write_tree(tmp_path / "repo", files)
    assert algoscan("generate", "--out", tmp_path / "pack").returncode == 0
    semgrep = shutil.which("semgrep", path=os.path.dirname(sys.executable))  # noqa: PTH120
    options = ["--metrics=off", "--disable-version-check", "--sarif", "--config", tmp_path / "pack"]
    write_tree(tmp_path, {"semgrep.sarif": output_of(semgrep, "scan", *options, cwd=root)[0]})
    [merged] = audit_of(root, "merge", "../semgrep.sarif")
    [scanned] = audit_of(root, "scan")
    assert ("my%20app/%C3%A9%231.js", "RD-1", []) in alerts(merged)
    assert merged["results"][-1] == scanned["results"][-1]
    assert [gap["path"] for gap in merged["properties"]["unread"]] == ["broken.js"]
    assert merged["properties"]["warnings"] == []
