"""URIs and columns are made to fit the tree, wherever the tool ran."""

import pytest
from sarif_support import passed, place, read, result, run, uri_of
from support import write_tree

from algoscan.core.model import Location

FILES = {"src/my app/é#1.py": "x\n", "src/b.py": "x\n", "b.py": "x\n", "100%25.py": "x\n"}
MODULES = {
    **dict.fromkeys(("pom.xml", "a/pom.xml", "b/pom.xml"), "<project/>"),
    **dict.fromkeys(("a/src/main/java/p/Twin.java", "b/src/main/java/p/Twin.java"), "class T {}\n"),
    "b/src/main/java/p/Only.java": "class O {}\n",
}
ODD = "src/my%20app/%C3%A9%231.py"


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (ODD, ODD),
        ("src/my app/é#1.py", ODD),
        ("100%25.py", "100%2525.py"),
        ("./src/../src//b.py", "src/b.py"),
        ("src\\b.py", "src/b.py"),
        ("{root}/src/b.py", "src/b.py"),
        ("file://{root}/src/b.py", "src/b.py"),
        ("file:{root}/gone.py", "gone.py"),
        ("file://localhost{root}/b.py", "b.py"),
        ("file:///C:/jobs/repo/src/b.py", "src/b.py"),
        ("file:///c%3A/jobs/SRC/B.py", "src/b.py"),
        ("D:\\a\\repo\\src\\b.py", "src/b.py"),
        ("file://server/share/repo/src/b.py", "src/b.py"),
        ("/github/workspace/b.py", "b.py"),
        ("/usr/lib/site-packages/src/b.py", "file:///usr/lib/site-packages/src/b.py"),
        ("C:\\else where\\c.py", "file:///C:/else%20where/c.py"),
        ("https://example.com/src/b.py", "https://example.com/src/b.py"),
        ("../outside.py", "../outside.py"),
        ("odd:name.py", "odd%3Aname.py"),
    ],
)
def test_a_uri_becomes_relative_and_encoded(tmp_path, written, expected):
    uri = written.replace("{root}", str(tmp_path))
    assert (
        uri_of(passed(read(tmp_path, run(results=[result(uri=uri)]), files=FILES))[0]) == expected
    )


def test_one_checkout_folder_explains_all_of_a_runs_paths(tmp_path):
    uris = ["/ci/src/b.py", f"/ci/{ODD}", "/ci/deleted/b.py"]
    imported = read(tmp_path, run(results=[result(uri=uri) for uri in uris]), files=FILES)
    assert [uri_of(each) for each in passed(imported)] == ["deleted/b.py", "src/b.py", ODD]
    assert imported.warnings == (
        "the lint log does not match the tree, which lacks 1 file (deleted/b.py)",
    )


@pytest.mark.parametrize(
    ("bases", "expected"),
    [
        ({"A": {"uri": "src/", "uriBaseId": "B"}, "B": {}}, "src/b.py"),
        ({"A": {"uri": "src", "uriBaseId": "B"}, "B": {"uri": "file:///C:/x/"}}, "src/b.py"),
        ({"A": {"uri": "file:///build/"}}, "b.py"),
        ({"A": {"uri": "src/", "uriBaseId": "B"}, "B": {"uriBaseId": "A"}}, "src/b.py"),
        ({}, "b.py"),
    ],
)
def test_base_ids_chain(tmp_path, bases, expected):
    foreign = run(results=[result(locations=[place("b.py", base="A")])], originalUriBaseIds=bases)
    assert passed(read(tmp_path, foreign, files=FILES))[0]["locations"] == [place(expected)]


def test_a_link_within_the_root_is_resolved_and_one_out_of_it_is_not_read(tmp_path):
    root = write_tree(tmp_path / "repo", {"real/a.go": "package a\n"})
    write_tree(tmp_path, {"secret.go": "package secret\n"})
    (root / "alias").symlink_to("real")
    (root / "out.go").symlink_to("../secret.go")
    imported = read(
        root,
        run(
            "Staticcheck",
            [result("SA4030", uri) for uri in ("alias/a.go", "out.go", "../secret.go")],
        ),
    )
    assert [hit.location.path for hit in imported.hits] == ["real/a.go"]
    assert len(passed(imported)) == 2


def test_a_package_path_is_found_in_its_module(tmp_path):
    imported = read(
        tmp_path, run("SpotBugs", [result("RV_01_TO_INT", "p/Only.java")]), files=MODULES
    )
    assert imported.hits[0].location == Location("b/src/main/java/p/Only.java", 1)
    assert [lane.module for lane in imported.lanes] == ["b"]


def test_an_ambiguous_package_path_is_said_and_not_guessed(tmp_path):
    imported = read(
        tmp_path, run("SpotBugs", [result("RV_01_TO_INT", "p/Twin.java")]), files=MODULES
    )
    assert (imported.hits, uri_of(passed(imported)[0])) == ((), "p/Twin.java")
    assert any(
        "ambiguous" in each and "a/src/main/java/p/Twin.java or b/" in each
        for each in imported.warnings
    )


@pytest.mark.parametrize(
    ("name", "bases"),
    [
        ("b/target/spotbugsSarif.json", {}),
        ("log.sarif", {"-7": {"uri": "file:/ci/b/src/main/java/"}}),
    ],
)
def test_the_logs_place_or_its_source_path_settles_the_module(tmp_path, name, bases):
    found = result("RV_01_TO_INT", locations=[place("p/Twin.java", base="-7")])
    imported = read(
        tmp_path, run("SpotBugs", [found], originalUriBaseIds=bases), files=MODULES, name=name
    )
    assert imported.hits[0].location.path == "b/src/main/java/p/Twin.java"


@pytest.mark.parametrize(("uri", "path"), [("main.go", "tools/main.go"), ("../main.go", "main.go")])
def test_staticcheck_counts_from_its_working_directory(tmp_path, uri, path):
    files = {"go.mod": "", "main.go": "x\n", "tools/go.mod": "", "tools/main.go": "x\n"}
    invocation = {"executionSuccessful": True, "workingDirectory": {"uri": "file:///ci/r/tools"}}
    imported = read(
        tmp_path, run("Staticcheck", [result("SA4030", uri)], invocations=[invocation]), files=files
    )
    assert imported.hits[0].location.path == path


@pytest.mark.parametrize(
    ("tool", "rule", "saved", "start"),
    [
        ("Staticcheck", "SA4030", "é😀 call()\n".encode(), 8),
        ("Staticcheck", "SA4030", "\ufeffé😀 call()\r\n".encode(), 11),
        ("Staticcheck", "SA4030", "éè call()\n".encode("latin-1"), 4),
        ("CodeQL", "java/abs-of-random", "é😀 call()\n".encode(), 5),
    ],
)
def test_columns_are_counted_in_code_points(tmp_path, tool, rule, saved, start):
    found = result(rule, locations=[place("a.go", startColumn=start, endColumn=start + 6)])
    [hit] = read(tmp_path, run(tool, [found]), files={"a.go": saved}).hits
    assert hit.location == Location("a.go", 1, 4, 1, 10)


def test_byte_columns_are_recounted_in_what_passes_through_and_in_its_fixes(tmp_path):
    region = {"startLine": 1, "startColumn": 6, "endColumn": 7}
    change = {"artifactLocation": {"uri": "a.go"}, "replacements": [{"deletedRegion": region}]}
    where = place("a.go", startColumn=6, endColumn=7)
    found = result(
        locations=[where], relatedLocations=[where], fixes=[{"artifactChanges": [change]}]
    )
    imported = read(tmp_path, run("Staticcheck", [found]), files={"a.go": "éé x\n"})
    [out] = passed(imported)
    assert (
        out["locations"] == out["relatedLocations"] == [place("a.go", startColumn=4, endColumn=5)]
    )
    assert (
        out["fixes"][0]["artifactChanges"][0]["replacements"][0]["deletedRegion"]["startColumn"]
        == 4
    )
    assert imported.foreign_runs[0]["columnKind"] == "unicodeCodePoints"


def test_a_line_past_the_end_of_the_file_is_a_warning_and_no_hit(tmp_path):
    imported = read(
        tmp_path, run("Staticcheck", [result("SA4030", "a.go", 90)]), files={"a.go": "x\n"}
    )
    assert (imported.hits, len(passed(imported))) == ((), 1)
    assert any("does not match the tree" in each and "a.go" in each for each in imported.warnings)
