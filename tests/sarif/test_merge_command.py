"""`algoscan merge` as a CI step, and its output as other people's tools read it."""

import csv
import json
import shutil
import subprocess

import pytest
from sarif_support import installed, log, place, result, run
from support import FIXTURES, algoscan, write_tree

PICKS = "lottery/src/main/java/fair/Picks.java"
FIX = {
    "artifactChanges": [
        {"artifactLocation": {"uri": PICKS}, "replacements": [{"deletedRegion": {"startLine": 3}}]}
    ]
}
LOGS = {
    "logs/lint.sarif": log(
        run(
            "Lint",
            [
                result("leak", f"C:\\build\\{PICKS}", 3, level="note", fixes=[FIX]),
                result("leak", PICKS, 4, suppressions=[{"kind": "inSource"}]),
                result("style", locations=[], level="warning"),
                result("style", locations=[place("my file.txt", 0)], unknown=1),
            ],
            [{"id": "leak", "properties": {"security-severity": "8.1"}}],
        )
    ),
    "lottery/target/spotbugsSarif.json": log(
        run("SpotBugs", [result("RV_REM_OF_RANDOM_INT", "fair/Picks.java", 10)])
    ),
    "routing/target/spotbugsSarif.json": log(
        run("SpotBugs", [result("SE_BAD_FIELD", "fair/Picks.java", 4)])
    ),
    "logs/maven.log": (FIXTURES / "analyzers/maven.log").read_bytes(),
}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return write_tree(
        shutil.copytree(FIXTURES / "analyzers/java", tmp_path_factory.mktemp("ci") / "repo"), LOGS
    )


def merge(root, out, *arguments, **options):
    outputs = [
        "--sarif",
        out / "upload.sarif",
        "--audit",
        out / "audit.sarif",
        "--sarif-dir",
        out / "tools",
    ]
    return algoscan("merge", *arguments, *outputs, "--fail-on", "never", cwd=root, **options)


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.sarif")}


@pytest.fixture(scope="module")
def out(root):
    done = merge(root, root.parent / "out", *LOGS)
    assert done.returncode == 0, done.stderr
    assert "9 results = 2 judged + 6 passed through + 1 " in done.stdout
    return root.parent / "out"


def test_order_folders_and_standard_input_change_no_byte(root, out, tmp_path):
    piped = LOGS["logs/lint.sarif"].decode()
    merge(root, tmp_path, "routing", "logs/*.log", "-", "lottery/**/*.json", stdin=piped)
    assert files_in(tmp_path) == files_in(out)


def test_merging_the_audit_again_changes_no_byte(root, out, tmp_path):
    assert merge(root, tmp_path, out / "audit.sarif").returncode == 0
    assert files_in(tmp_path) == files_in(out)


def test_another_checkout_gives_the_same_bytes(root, out, tmp_path):
    merge(shutil.copytree(root, tmp_path / "elsewhere"), tmp_path / "out", *LOGS)
    assert files_in(tmp_path / "out") == files_in(out)


def test_each_tool_has_one_run_and_one_file(out):
    runs = json.loads((out / "upload.sarif").read_bytes())["runs"]
    names = ["algoscan", "error-prone", "lint", "spotbugs"]
    assert [each["automationDetails"]["id"] for each in runs] == [
        f"algoscan/{name}/" for name in names
    ]
    assert sorted(path.stem for path in (out / "tools").iterdir()) == names


def test_the_upload_is_fit_for_github_and_the_audit_is_not(out):
    assert algoscan("validate", "--github", out / "upload.sarif").returncode == 0
    assert algoscan("validate", "--github", out / "tools").returncode == 0
    assert "is suppressed" in algoscan("validate", "--github", out / "audit.sarif").stderr


def test_every_output_fits_the_oasis_schema(out):
    done = algoscan("validate", "--schema", installed("lib/sarif-schema.json"), out)
    assert (done.returncode, done.stdout.count(": valid")) == (0, 6), done.stderr


def test_the_multitool_finds_no_error(out, tmp_path):
    options = [
        "--config",
        FIXTURES / "analyzers/multitool.xml",
        "--output",
        tmp_path / "found.sarif",
    ]
    command = [installed("sarif-multitool"), "validate", out / "upload.sarif", out / "audit.sarif"]
    said = subprocess.run([*command, *options], capture_output=True, text=True, check=True).stdout
    assert "2 files scanned" in said
    [checked] = json.loads((tmp_path / "found.sarif").read_bytes())["runs"]
    assert [each for each in checked["results"] if each.get("level") == "error"] == []


def test_sarif_tools_reads_every_uploaded_result(out, tmp_path):
    table = tmp_path / "results.csv"
    subprocess.run(
        [installed("sarif"), "csv", "-o", table, out / "upload.sarif"],
        capture_output=True,
        check=True,
    )
    rows = list(csv.DictReader(table.read_text("utf-8").splitlines()))
    assert len(rows) == 7
    assert ("algoscan", "RD-2", PICKS, "10") in [
        (r["Tool"], r["Code"], r["Location"], r["Line"]) for r in rows
    ]


@pytest.mark.parametrize(
    ("options", "code"),
    [
        (["--fail-on-imported", "high"], 1),
        (["--require", "staticcheck"], 0),
        (["--require", "spotbugs"], 2),
        (["nothing/*.sarif"], 2),
    ],
)
def test_the_gate(root, options, code):
    assert algoscan("merge", "logs/lint.sarif", *options, cwd=root).returncode == code


def test_a_split_upload_names_its_other_file(tmp_path):
    write_tree(tmp_path, {"many.sarif": log(*(run(f"tool {n}") for n in range(20)))})
    done = algoscan("merge", "many.sarif", "--sarif", "up.sarif", cwd=tmp_path)
    assert "upload up-2.sarif as well" in done.stderr
    assert len(json.loads((tmp_path / "up-2.sarif").read_bytes())["runs"]) == 1


def test_a_bad_log_leaves_earlier_outputs_untouched(root, tmp_path):
    write_tree(tmp_path, {"upload.sarif": "earlier", "cut.json": LOGS["logs/lint.sarif"][:99]})
    done = merge(root, tmp_path, "logs", tmp_path / "cut.json")
    assert (done.returncode, "cut.json: is truncated" in done.stderr) == (2, True)
    assert list(files_in(tmp_path).values()) == [b"earlier"]
