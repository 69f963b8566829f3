import json
import shutil
import subprocess
import sys
import textwrap

import pytest
from scanning import ADD_INDEX, DROP_INDEX, SHUFFLE, STOCK, commit, scan
from support import FIXTURES, algoscan, write_tree

import algoscan as api
from algoscan.reports.text import paragraph

ALERT = ("a.js:3", "RD-1", "unconfirmed")


def test_a_finding_cites_both_ends_and_its_entry_point(tmp_path):
    done = scan(tmp_path, files=STOCK, code=1)
    assert done.rows == [("app.py:8", "OC-3", "finding")]
    (result,) = done.run["results"]
    ends = [each["physicalLocation"] for each in result["relatedLocations"]]
    assert ends[0]["artifactLocation"]["uri"] == "migrations/001.sql"
    assert result["properties"]["entryPoint"] == {
        "kind": "route",
        "name": "GET /stock",
        "path": "app.py",
        "line": 5,
    }
    assert "[report-with-fix] self-verified  high" in done.stdout
    assert "Verification: 1 candidate → 1 finding" in done.stdout


def test_an_index_refutes_and_dropping_it_reopens_with_the_same_identity(tmp_path):
    runs = [scan(tmp_path, files=files) for files in (STOCK, ADD_INDEX, DROP_INDEX)]
    assert [run.rows[0][2] for run in runs] == ["finding", "refuted", "finding"]
    assert len({json.dumps(run.run["results"][0]["partialFingerprints"]) for run in runs}) == 1


def test_a_sarif_fix_mends_both_defects_of_a_line(tmp_path):
    line = "    return Point(a.lat, a.lon).equals(Point(b.lat, b.lon))"
    head = "from django.contrib.gis.geos import Point\ndef same(a, b):\n"
    (result,) = scan(tmp_path, "--class", "GE-2", files={"a.py": f"{head}{line}\n"}).run["results"]
    for edit in reversed(result["fixes"][0]["artifactChanges"][0]["replacements"]):
        start, end = (edit["deletedRegion"][key] - 1 for key in ("startColumn", "endColumn"))
        line = line[:start] + edit["insertedContent"]["text"] + line[end:]
    assert line.strip() == "return Point(a.lon, a.lat).equals(Point(b.lon, b.lat))"
    scan(tmp_path, "--class", "GE-2", "--fail-on", "low", files={"a.py": f"{head}{line}\n"}, code=0)


def test_every_class_is_in_the_coverage_block(tmp_path):
    done = scan(tmp_path, files={"a.js": SHUFFLE})
    assert len(done.coverage) == 10
    assert all(name in done.stdout.partition("Class coverage:")[2] for name in done.coverage)
    assert done.coverage["RD-1"]["status"] == "checked"
    assert done.coverage["GE-2"]["status"] == "not-applicable"


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ((), 0),
        (("--fail-on", "medium"), 1),
        (("--fail-on", "low", "--confirmed-only"), 0),
        (("--fail-on", "never"), 0),
        (("--require", "staticcheck"), 2),
    ],
)
def test_the_gate(tmp_path, options, code):
    assert scan(
        tmp_path, *options, files={"a.js": SHUFFLE, "m.go": "package m\n"}, code=code
    ).rows == [ALERT]


def test_a_pass_says_which_alerts_it_let_through(tmp_path):
    done = scan(tmp_path, files={"a.js": SHUFFLE}, code=0)
    assert done.stderr == "algoscan: passed, with 1 alert below --fail-on high\n"
    assert "algoscan accept PATH:LINE" in done.stdout
    assert scan(tmp_path, "--fail-on", "never").stderr == ""


@pytest.mark.parametrize("name", ["-", "link"])
def test_an_output_may_be_standard_output(tmp_path, name):
    root = write_tree(tmp_path / "root", {"a.js": SHUFFLE})
    (root / "link").symlink_to("/dev/stdout")
    command = [sys.executable, "-m", "algoscan", "scan", "--sarif", name]
    with (tmp_path / "out").open("wb") as out:
        done = subprocess.run(command, cwd=root, stdout=out, stderr=subprocess.PIPE, check=True)
    assert len(json.loads((tmp_path / "out").read_bytes())["runs"][0]["results"]) == 1
    assert b"Class coverage" in done.stderr
    assert (root / "link").is_symlink()
    assert not (root / "-").exists()


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["scna"], "did you mean 'scan'"),
        (["check", "."], "did you mean 'scan'"),
        (["."], "did you mean 'scan'"),
        (["scan", "--update-baseline", "--prune-baseline"], "not both"),
        (["scan", "--require", "spotbug"], "did you mean 'spotbugs'"),
    ],
)
def test_a_slip_gets_a_hint(tmp_path, arguments, said):
    done = algoscan(*arguments, cwd=tmp_path)
    assert (done.returncode, said in done.stderr) == (2, True)


def test_a_narrow_terminal_gets_narrow_paragraphs(monkeypatch):
    monkeypatch.setenv("COLUMNS", "60")
    assert max(map(len, paragraph("word " * 50))) > 90
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert max(map(len, paragraph("word " * 50))) <= 60


def test_only_production_source_is_scanned(tmp_path):
    hidden = ["tests/a.js", "b.spec.js", "node_modules/x/a.js", "dist/a.js", "ignored/a.js"]
    commit(tmp_path, {".gitignore": "ignored/\n"})
    done = scan(tmp_path, files=dict.fromkeys([*hidden, "src/build/a.js"], SHUFFLE))
    assert [where for where, _, _ in done.rows] == ["src/build/a.js:3"]


def test_path_limits_sites_and_not_evidence(tmp_path):
    files = {**STOCK, "web/a.js": SHUFFLE}
    assert scan(tmp_path, "app.py", files=files).rows == [("app.py:8", "OC-3", "finding")]
    assert [row[0] for row in scan(tmp_path, "web").rows] == ["web/a.js:3"]


def test_a_named_folder_is_scanned_even_among_tests(tmp_path):
    commit(tmp_path, {f"e2e/app/{name}": text for name, text in STOCK.items()})
    assert "1. e2e/app/app.py:8" in algoscan("scan", "e2e/app", cwd=tmp_path).stdout


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_as_people_save_it_gives_the_same_report(tmp_path, encoding):
    text = textwrap.dedent(SHUFFLE).lstrip().replace("res.json", "/* é */ res.json")
    clean = scan(tmp_path / "clean", files={"a.js": text})
    saved = scan(tmp_path / "saved", files={"a.js": text.replace("\n", "\r\n").encode(encoding)})
    assert (saved.stdout, saved.rows) == (clean.stdout, [ALERT])


def test_what_was_not_read_is_never_checked(tmp_path):
    (tmp_path / "outside.js").write_text(SHUFFLE)
    root = write_tree(
        tmp_path / "root",
        {"a.js": "function f( {\n  xs.sort(() => Math.random() - 0.5;\n", "b.swift": "let a = 1\n"},
    )
    (root / "link.js").symlink_to(tmp_path / "outside.js")
    done = scan(root, "--strict", code=2)
    assert {gap["path"] for gap in done.run["properties"]["unread"]} == {
        "a.js",
        "b.swift",
        "link.js",
    }
    assert {row["status"] for row in done.coverage.values()} == {"unreviewed"}


def test_a_failed_semgrep_blocks_and_reports_are_still_written(tmp_path):
    done = scan(tmp_path, "--semgrep", shutil.which("false"), files={"a.js": SHUFFLE}, code=2)
    assert {row["status"] for row in done.coverage.values()} == {"blocked"}
    assert done.run["invocations"][0]["executionSuccessful"] is False


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["nowhere"], "nowhere: no such file"),
        (["--import", "a.js"], "a.js: is not SARIF"),
        (["--rules", "bad.yaml"], "bad.yaml:1"),
        (["--baseline", "none.json"], "none.json: no such baseline"),
        (["--class", "RD1"], "did you mean 'RD-1'"),
        (["--shard", "1/2"], "a shard cannot write --sarif"),
        (["--html", "."], "it is a folder"),
    ],
)
def test_bad_input_names_the_cause_and_keeps_earlier_outputs(tmp_path, options, said):
    files = {"a.js": SHUFFLE, "bad.yaml": "id: X\n", "out.sarif": "earlier"}
    done = scan(tmp_path, "--sarif", "out.sarif", *options, files=files, code=2)
    assert said in done.stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == sorted(files)
    assert (tmp_path / "out.sarif").read_text() == "earlier"


def test_source_text_cannot_drive_a_terminal_or_a_runner(tmp_path):
    code = SHUFFLE.replace("0.5)", "0.5 /* \x1b[2J ##[error]x */)")
    done = scan(tmp_path, files={"a\n::error::.js": code})
    assert "\x1b" not in done.stdout
    assert "##[" not in done.stdout
    assert not any(line.strip().startswith("::") for line in done.stdout.splitlines())


@pytest.mark.parametrize(
    ("env", "coloured"),
    [({}, False), ({"FORCE_COLOR": "1"}, True), ({"FORCE_COLOR": "1", "NO_COLOR": "1"}, False)],
)
def test_colour(tmp_path, env, coloured):
    assert ("\x1b[" in scan(tmp_path, files={"a.js": SHUFFLE}, env=env).stdout) is coloured


def test_explain(tmp_path):
    write_tree(tmp_path, STOCK)
    site = algoscan("explain", "app.py:8", cwd=tmp_path).stdout
    assert all(
        text in site for text in ("migrations/001.sql:6", "Why it is finding", "non-production")
    )
    assert "CWE-697" in algoscan("explain", "oc-3").stdout
    assert algoscan("explain", "§20").stdout == algoscan("explain", "20").stdout != ""
    assert "nearest is on line 8" in algoscan("explain", "app.py:2", cwd=tmp_path).stderr
    assert algoscan("explain", "§27").returncode == 2


@pytest.mark.parametrize(
    ("typed", "offer"),
    [
        ("sc", "plain,scan"),
        ("scan --sarif-", "plain,--sarif-dir"),
        ("scan --class ge", "plain,GE-2"),
        ("scan --require spot", "plain,spotbugs"),
        ("scan --import re", "file,re"),
        ("merge re", "file,re"),
        ("explain OC", "plain,OC-3"),
        ("explain shop/", "file,shop/"),
    ],
)
def test_shell_completion(typed, offer):
    words = {"COMP_WORDS": f"algoscan {typed}", "COMP_CWORD": str(len(typed.split()))}
    assert offer in algoscan(env={"_ALGOSCAN_COMPLETE": "bash_complete", **words}).stdout.split()


def test_the_python_api(tmp_path):
    report = api.scan(root=FIXTURES / "sample", audit=tmp_path / "audit.sarif")
    assert [(r.class_id, r.verdict) for r in report.alerts] == [
        ("OC-3", api.Verdict.FINDING),
        ("RD-1", api.Verdict.UNCONFIRMED),
    ]
    assert api.merge(tmp_path / "audit.sarif", root=FIXTURES / "sample").results == report.results
    write_tree(tmp_path, {"own.yaml": "version: 1\ntable: sorts\nrows: []\n"})
    assert api.generate(tmp_path / "pack", rules=str(tmp_path / "own.yaml"))
    assert all(getattr(api, name) for name in api.__all__)
    with pytest.raises(api.AlgoscanError, match="no such file"):
        api.scan(tmp_path / "nowhere")


def test_a_broken_migration_costs_only_its_own_evidence_and_is_listed(tmp_path):
    done = scan(tmp_path, files={**STOCK, "migrations/002.sql": "CREATE TABLE other (id int,,, ('"})
    assert done.rows == [("app.py:8", "OC-3", "finding")]
    assert [gap["path"] for gap in done.run["properties"]["unread"]] == ["migrations/002.sql"]
    assert done.coverage["OC-3"]["status"] == "unreviewed"


def test_minified_code_is_read_unless_it_is_a_large_bundle(tmp_path):
    line = " ".join(SHUFFLE.split())
    bundle = "f(1);" * 11_000 + line
    files = {"small.js": line, "bundle.js": bundle, "licensed.js": "// terms\n" * 200 + bundle}
    files["wrapped.js"] = ("f(1);" * 40 + "\n") * 120 + line
    done = scan(tmp_path, files={**files, "static/vendors/kit.js": line, "vendors/own.js": line})
    assert [row[0] for row in done.rows] == ["small.js:1", "vendors/own.js:1"]
    unread = [gap["path"] for gap in done.run["properties"]["unread"]]
    assert unread == ["bundle.js", "licensed.js", "wrapped.js"]


def test_odd_file_names_reach_every_output(tmp_path):
    names = ["caf\udce9.js", "-a b#é%.JS", "new\nline.mts", "x[1].cts"]
    files = {**dict.fromkeys(names, SHUFFLE), "algoscan.toml": 'exclude = ["old/"]'}
    outputs = [f"--{kind}=out.{kind}" for kind in ("sarif", "html", "markdown", "gitlab")]
    cold, warm = (scan(tmp_path, *outputs, "--update-baseline", files=files) for _ in range(2))
    assert (len(cold.rows), cold.audit) == (4, warm.audit)
    assert "Already known: 4" in scan(tmp_path).stdout


def test_a_walk_down_nested_maps_ends(tmp_path):
    code = """
        class A { void put(Map node, List<Row> rows) {
          for (Row row : rows) {
            Map level = node;
            for (String key : row.keys) level = (Map) level.computeIfAbsent(key, k -> fresh());
            node = node.get(row.name);
            node.put(row.name, row);
            level.put(row.name, row);
          }
        } }
    """
    assert scan(tmp_path, files={"A.java": code}, code=0).run["properties"]["unread"] == []
