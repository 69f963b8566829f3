"""Lanes per module: detected, settled against what was seen, and required."""

import pytest
from sarif_support import read, run
from support import write_tree

from algoscan.core.model import Lane
from algoscan.core.tree import Tree
from algoscan.scanner.lanes import detect_lanes, missing_required, settle_lanes

FILES = {
    "pom.xml": "<project/>",
    "svc/billing/pom.xml": "<project/>",
    "svc/billing/src/main/java/A.java": "class A {}",
    "svc/search/build.gradle.kts": "",
    "svc/search/src/main/kotlin/B.kt": "class B",
    "svc/checks/pom.xml": "<project/>",
    "svc/checks/src/test/java/C.java": "class C {}",
}


def detected(root, files):
    return detect_lanes(Tree(write_tree(root, files)))


def statuses(lanes, name="spotbugs"):
    return {lane.module: lane.status for lane in lanes if lane.name == name}


def test_a_module_is_a_manifest_with_production_source_of_its_own(tmp_path):
    lanes = detected(tmp_path, FILES)
    assert [(lane.name, lane.module) for lane in lanes] == [
        ("spotbugs", "svc/billing"),
        ("spotbugs", "svc/search"),
        ("errorprone", "svc/billing"),
        ("staticcheck", ""),
    ]
    assert {lane.status for lane in lanes} == {"not-run"}
    assert lanes[-1].reason == "no Go source"


@pytest.mark.parametrize(
    ("name", "files", "version"),
    [
        ("staticcheck", {"m/go.mod": "require honnef.co/go/tools v0.6.1 // indirect"}, "v0.6.1"),
        ("spotbugs", {"m/build.gradle": "spotbugs {\n toolVersion = '4.9.3'\n}"}, "4.9.3"),
        (
            "spotbugs",
            {"m/build.gradle": "id 'com.github.spotbugs' version '6.0.7'"},
            "6.0.7 (Gradle plugin)",
        ),
        (
            "spotbugs",
            {
                "pom.xml": "<sb.v>4.8.6.4</sb.v><artifactId>spotbugs-maven-plugin</artifactId>"
                "\n<version>${sb.v}</version>"
            },
            "4.8.6.4",
        ),
        (
            "spotbugs",
            {"pom.xml": "<!-- <artifactId>spotbugs</artifactId><version>1.0</version> -->"},
            "",
        ),
        (
            "errorprone",
            {
                "m/build.gradle": 'errorprone "com.google.errorprone:error_prone_core:$ep"',
                "gradle.properties": "ep=2.36.0",
            },
            "2.36.0",
        ),
        (
            "errorprone",
            {"gradle/libs.versions.toml": '[versions]\nerror-prone = "2.40.0"'},
            "2.40.0",
        ),
    ],
)
def test_versions_come_from_manifests(tmp_path, name, files, version):
    sources = {"m/pom.xml": "", "m/go.mod": "", "m/A.java": "", "m/a.go": ""}
    assert [lane.version for lane in detected(tmp_path, sources | files) if lane.name == name] == [
        version
    ]


@pytest.mark.parametrize(
    "name", ["svc/billing/target/out.sarif", "logs/spotbugs-billing.sarif", "logs/billing/x.sarif"]
)
def test_a_clean_log_covers_the_module_that_it_lies_in_or_names(tmp_path, name):
    seen = read(tmp_path, run("SpotBugs"), files=FILES, name=name).lanes
    lanes = settle_lanes(detected(tmp_path, {}), seen)
    assert statuses(lanes) == {"svc/billing": "imported", "svc/search": "not-run"}
    assert [lane.module for lane in missing_required(lanes, ["SpotBugs"])] == ["svc/search"]


def test_a_log_of_no_known_module_covers_one_only_where_there_is_no_other(tmp_path):
    seen = [Lane("spotbugs", "imported"), Lane("errorprone", "imported")]
    lanes = settle_lanes(detected(tmp_path, FILES), seen)
    assert statuses(lanes, "errorprone") == {"svc/billing": "imported"}
    assert len(missing_required(lanes, ["spotbugs", "errorprone"])) == 2


def test_a_failure_is_not_hidden_by_a_success_and_blocks_only_its_own_classes():
    seen = [
        Lane("semgrep", "ran", "1.0", classes=("OC-1", "RD-1")),
        Lane("semgrep", "failed", "", "broken", classes=("RD-1",)),
    ]
    expected = [Lane("semgrep", "failed", "1.0", "broken", classes=("RD-1",))]
    assert (
        settle_lanes([], seen)
        == settle_lanes([], seen[::-1])
        == settle_lanes([], expected)
        == expected
    )


def test_an_analyzer_with_no_module_owes_no_log_but_any_other_name_does(tmp_path):
    lanes = detected(tmp_path, FILES)
    assert missing_required(lanes, ["staticcheck"]) == []
    assert [lane.name for lane in missing_required(lanes, ["trivy"])] == ["trivy"]
