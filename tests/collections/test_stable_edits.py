"""The edits that make a sort stable."""

import pytest
from assessing import judge_everything, open_repository
from support import FIXTURES


def edited(text, edits):
    lines = text.split("\n")
    for edit in sorted(edits, key=lambda each: each.location, reverse=True):
        place, line = edit.location, lines[edit.location.line - 1]
        lines[place.line - 1] = (
            line[: place.column - 1] + edit.replacement + line[place.end_column - 1 :]
        )
    return "\n".join(lines)


@pytest.mark.parametrize(
    "path", ["go/queue.go", "rust/ledger.rs", "cpp/scene.cpp", "python/frames.py"]
)
def test_applying_the_edits_parses_and_clears_their_alerts(tmp_path, path):
    text = (FIXTURES / "classes/oc-2" / path).read_text()
    alerts = [
        r for r in judge_everything(tmp_path / "before", {path: text}, ["OC-2"]) if r.verdict.alerts
    ]
    edits = [edit for alert in alerts for edit in alert.edits]
    assert edits
    files = {path: edited(text, edits)}
    assert not open_repository(tmp_path / "after", files).file(path).syntax_errors
    left = [
        r.location.line
        for r in judge_everything(tmp_path / "after", files, ["OC-2"])
        if r.verdict.alerts
    ]
    assert left == [alert.location.line for alert in alerts if not alert.edits]
