"""Error Prone's diagnostics in build logs. Those in fixtures/ are of real builds."""

import shutil

import pytest
from sarif_support import passed, read_named
from support import FIXTURES, write_tree

LOTTERY, ROUTING = (f"{name}/src/main/java/fair/Picks.java" for name in ("lottery", "routing"))
MAVEN = (FIXTURES / "analyzers/maven.log").read_text()
GRADLE = (FIXTURES / "analyzers/gradle.log").read_text()


@pytest.fixture
def read_log(tmp_path):
    shutil.copytree(FIXTURES / "analyzers/java", tmp_path, dirs_exist_ok=True)
    return lambda text: read_named(write_tree(tmp_path, {"build.log": text.encode()}), "build.log")


@pytest.mark.parametrize(
    "text",
    [
        MAVEN,
        GRADLE,
        MAVEN.replace("[WARNING]", "[\x1b[1;33mWARNING\x1b[m]").replace("\n", "\r\n"),
        MAVEN.replace("/builds/fair/", "/C:/my builds/"),
        GRADLE.replace("/builds/fair/", "D:\\my builds\\").replace("/src/main/", "\\src\\main\\"),
        "".join(f"#12 3.456 {line}\n" for line in GRADLE.splitlines()),
        GRADLE.replace(": warning:", ": Warnung:"),
        "".join(f"2026-01-02T03:04:05.6789012Z {line}\n" for line in MAVEN.splitlines()),
    ],
    ids=["maven", "gradle", "colour", "maven-windows", "windows", "docker", "german", "timestamps"],
)
def test_each_diagnostic_is_read_once(read_log, text):
    imported = read_log(text)
    assert [(str(hit.location), hit.class_id, hit.tool) for hit in imported.hits] == [
        (f"{LOTTERY}:10", "RD-2", "errorprone"),
        (f"{ROUTING}:6", "RD-3", "errorprone"),
    ]
    assert [each["ruleId"] for each in passed(imported)] == ["ReferenceEquality"]
    assert imported.tally.read == 3
    assert [(lane.status, lane.module) for lane in imported.lanes] == [
        ("imported", "lottery"),
        ("imported", "routing"),
    ]


def test_a_build_that_error_prone_stopped_or_javac_capped_is_a_warning(read_log):
    assert read_log(MAVEN).warnings == ()
    assert "-XepAllErrorsAsWarnings" in read_log(GRADLE).warnings[0]
    assert "-Xmaxwarns" in read_log(MAVEN + "100 warnings\n").warnings[0]


@pytest.mark.parametrize("text", [MAVEN, GRADLE.replace(" FAILED", "")], ids=["maven", "gradle"])
def test_a_clean_build_counts_for_its_modules_where_a_manifest_sets_error_prone_up(
    tmp_path, read_log, text
):
    clean = "\n".join(line for line in text.split("\n") if line.startswith(("[INFO]", "> Task")))
    assert [lane.module for lane in read_log(clean).lanes] == ["lottery", "routing"]
    write_tree(tmp_path, {"pom.xml": "<project/>"})
    assert read_log(clean).lanes == ()


def test_a_build_that_compiled_nothing_covers_nothing(read_log):
    assert read_log("> Task :lottery:compileJava UP-TO-DATE\nBUILD SUCCESSFUL in 1s\n").lanes == ()


def test_a_diagnostic_in_an_unknown_form_is_a_warning(read_log):
    [warning] = read_log(MAVEN.replace("Picks.java:[6,27]", "Picks.java, line 6")).warnings
    assert "1 diagnostic in a form that could not be read" in warning


def test_javacs_own_lint_is_not_error_prones(read_log):
    imported = read_log(f"{LOTTERY}:3: warning: [removal] Thing has been deprecated\n1 warning\n")
    assert (imported.lanes, imported.tally.read) == ((), 0)
    assert "no sign that Error Prone ran" in imported.warnings[0]


@pytest.mark.parametrize(
    "text",
    [
        f"{LOTTERY}:3: error: cannot find symbol\n1 error\n",
        f"[ERROR] /x/{LOTTERY}:[3,9] cannot find symbol\n[INFO] BUILD FAILURE\n",
        "error: plug-in not found: ErrorProne\n",
    ],
)
def test_a_compile_error_or_a_crash_fails_the_lane(read_log, text):
    assert [lane.status for lane in read_log(text).lanes] == ["failed"]
