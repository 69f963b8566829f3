import pytest
from assessing import judge_everything, open_repository

CLASSES = ("RD-1", "RD-2", "RD-3")


def applied(source, edit):
    place = edit.location
    return source[: place.column - 1] + edit.replacement + source[place.end_column - 1 :]


@pytest.mark.parametrize(
    ("path", "before", "after"),
    [
        ("a.rb", "def f(xs) = xs.sort { rand - 0.5 }.first", "def f(xs) = xs.shuffle.first"),
        (
            "a.kt",
            "fun f(xs: List<Int>) = xs.sortedBy { Random.nextInt() }",
            "fun f(xs: List<Int>) = xs.shuffled()",
        ),
        (
            "A.java",
            "class A { int f(int n) { return (int) Math.random() * n + 1; } }",
            "class A { int f(int n) { return (int) (Math.random() * n) + 1; } }",
        ),
        (
            "A.java",
            "class A { int f(String k) { return k.hashCode() % 10; } }",
            "class A { int f(String k) { return Math.floorMod(k.hashCode(), 10); } }",
        ),
        ("a.kt", "fun f(k: String) = k.hashCode() % 10", "fun f(k: String) = k.hashCode().mod(10)"),
    ],
)
def test_an_edit_parses_and_clears_its_alert(tmp_path, path, before, after):
    (alert,) = [r for r in judge_everything(tmp_path, {path: before}, CLASSES) if r.verdict.alerts]
    (edit,) = alert.edits
    assert applied(before, edit) == after
    assert open_repository(tmp_path, {path: f"{after}\n"}).file(path).syntax_errors == ()
    assert not [r for r in judge_everything(tmp_path, classes=CLASSES) if r.verdict.alerts]


def test_a_seeded_or_meaningful_comparator_gets_no_edit(tmp_path):
    source = (
        "def f(xs, rng) = xs.sort { rng.rand - 0.5 }\n"
        "def g(xs) = xs.sort { |a, b| a == b ? rand - 0.5 : a <=> b }\n"
    )
    results = judge_everything(tmp_path, {"a.rb": source}, CLASSES)
    assert [r.edits for r in results if r.verdict.alerts] == [(), ()]
