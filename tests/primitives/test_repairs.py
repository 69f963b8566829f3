"""An offered edit parses, and clears the alert that it came with."""

import shutil

import pytest
from assessing import judge_everything, open_repository
from support import FIXTURES


def alerts(root):
    return [each for each in judge_everything(root, classes=["OC-4"]) if each.verdict.alerts]


def apply(root, edit):
    place, path = edit.location, root / edit.location.path
    lines = path.read_text().split("\n")
    line = lines[place.line - 1]
    lines[place.line - 1] = (
        line[: place.column - 1] + edit.replacement + line[place.end_column - 1 :]
    )
    path.write_text("\n".join(lines))


@pytest.mark.parametrize("project", ["sorts", "heaps", "overflow"])
def test_edits_clear_their_alerts(tmp_path, project):
    root = shutil.copytree(FIXTURES / "classes/oc-4" / project, tmp_path / project)
    before = alerts(root)
    edits = [edit for alert in before for edit in alert.edits]
    assert edits
    for edit in edits:
        apply(root, edit)
    repository = open_repository(root)
    assert not any(file.syntax_errors for file in repository.files(repository.tree.sources))
    assert [a.location for a in alerts(root)] == [a.location for a in before if not a.edits]


def test_the_message_gives_a_counterexample(tmp_path):
    code = """
def locate(codes, code):
    lo, hi = 0, len(codes) - 1
    while lo < hi:
        mid = (lo + hi) // 2
        if codes[mid] == code:
            return mid
        if codes[mid] < code:
            lo = mid + 1
        else:
            hi = mid - 1
"""
    (found,) = judge_everything(tmp_path, {"codes.py": code}, ["OC-4"])
    assert "Looking for 20 in a `codes` of [10, 20]" in found.message
    assert "`lo <= hi`" in found.fix
