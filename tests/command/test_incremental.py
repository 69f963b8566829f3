"""The cache, --diff and --shard: each must agree with one whole, fresh scan."""

import random
import shutil

import pytest
from assessing import open_repository
from scanning import ADD_INDEX, DROP_INDEX, SHUFFLE, STOCK, commit, git, scan
from support import CHECKOUT, write_tree

import algoscan
from algoscan._pipeline import cache, workers
from algoscan._pipeline.request import Request
from algoscan._pipeline.setting import settle
from algoscan.aggregator import examine
from algoscan.aggregator import sites as reading
from algoscan.core.model import Location, Match
from algoscan.evidence import workspace

APPS = CHECKOUT / "benchmarks/corpus/apps/projects"
HELPER = {
    "find.py": "import bisect\n\ndef place(xs, x):\n    return bisect.bisect(xs, x)\n",
    "one.py": "from find import place\n\ndef one(xs):\n    return place(sorted(xs), 1)\n",
}
CALLER = {"two.py": "from find import place\n\ndef two():\n    return place([3, 1, 2], 1)\n"}


def audit_of(root, **options):
    algoscan.scan(root=root, audit=root.with_suffix(".sarif"), **options)
    return root.with_suffix(".sarif").read_bytes()


@pytest.mark.parametrize("seed", range(3))
def test_cached_and_fresh_output_agree_over_random_edits(tmp_path, seed):
    chance, root = random.Random(seed), tmp_path / "root"
    shutil.copytree(APPS / ["ts-nest", "py-flask", "go-api"][seed], root)
    removed, seen = {}, {audit_of(root)}
    for _ in range(8):
        # Large files hold more sites and evidence, so they are edited more often.
        paths = sorted(p for p in root.rglob("*") if p.is_file())
        (path,) = chance.choices(paths, [p.stat().st_size for p in paths])
        lines, edit = (
            path.read_text().split("\n"),
            chance.choice(["cut", "shift", "remove", "restore"]),
        )
        if edit == "restore" and removed:
            write_tree(root, dict([removed.popitem()]))
        elif edit == "remove":
            removed[path.relative_to(root)] = path.read_bytes()
            path.unlink()
        else:
            at = chance.randrange(len(lines))
            path.write_text(
                "\n".join(["", *lines] if edit == "shift" else lines[:at] + lines[at + 1 :])
            )
        cached = audit_of(root)
        assert cached == audit_of(root, cache=False)
        seen.add(cached)
    assert len(seen) > 2


def test_a_new_caller_changes_a_cached_verdict(tmp_path):
    assert algoscan.scan(root=write_tree(tmp_path, HELPER)).alerts == ()
    (alert,) = algoscan.scan(root=write_tree(tmp_path, CALLER)).alerts
    assert str(alert.location) == "two.py:4"
    assert algoscan.scan(tmp_path / "two.py", root=tmp_path).alerts == (alert,)


def test_only_an_edit_that_changes_an_answer_outdates_it(tmp_path):
    files = {"a.py": "class Stock: pass\n", "b.py": "Stock()\n"}
    repository = open_repository(tmp_path, files)
    with repository.recording() as record:
        assert repository.captures("a.py", r"class (\w+)") == ("Stock",)
        assert repository.search_after("class ", "Stock", "python") == ("a.py",)

    def outdated(path, text):
        later = open_repository(tmp_path, {**files, path: text})
        return sorted(k[0] for k in record.lookups if later.outdates(path, k, repository.answer(k)))

    assert outdated("a.py", "\nclass Stock:\n  size = 1\n") == []
    assert outdated("b.py", "Stock(Stock())\n") == []
    assert outdated("b.py", "class Stock: pass\n") == ["after"]
    assert outdated("a.py", "class Stocks: pass\n") == ["after", "captures"]


@pytest.mark.parametrize(
    ("pattern", "paths"),
    [
        (r"tock\.create\(", ("a.py", "b.py")),
        (r"Stocks?\.create", ("a.py", "c.py")),
        (r"Stock\.drop|rows", ("c.py",)),
        (r"import Stock\b", ()),
    ],
)
def test_the_index_of_words_changes_no_search(tmp_path, monkeypatch, pattern, paths):
    files = {"a.py": "Stock.create()", "b.py": "restock.create()", "c.py": "rows = Stocks.create"}
    assert open_repository(tmp_path, files).grep(pattern, "python") == paths
    monkeypatch.setattr(workspace, "_SEARCHES_BEFORE_INDEX", 0)
    assert open_repository(tmp_path).grep(pattern, "python") == paths


def test_a_warm_scan_searches_and_judges_nothing(tmp_path, monkeypatch):
    cold = algoscan.scan(root=write_tree(tmp_path, STOCK))
    monkeypatch.delattr("algoscan._pipeline.analysis._search")
    monkeypatch.delattr(workers, "examine_all")
    assert algoscan.scan(root=tmp_path) == cold


def test_an_edit_redoes_only_the_sites_that_read_it(tmp_path, monkeypatch):
    search = "\ndef in_{0}(x):\n    return bisect.bisect({0}(), x)\n"
    files = {
        "find.py": "import bisect\nfrom sizes import sizes\nfrom tiers import tiers\n"
        + search.format("sizes")
        + search.format("tiers"),
        "sizes.py": "def sizes():\n    return [1, 2, 3]\n",
        "tiers.py": "def tiers():\n    return [1, 2, 3]\n",
    }
    root, judged, real = write_tree(tmp_path / "root", files), [], reading.judge_sites
    assert algoscan.scan(root=root).alerts == ()
    write_tree(root, {"tiers.py": "def tiers():\n    return [3, 1, 2]\n"})

    def counted(sites):
        judged.extend(found.node.function.name for _, found in sites)
        return real(sites)

    with monkeypatch.context() as patch:
        patch.setattr(reading, "judge_sites", counted)
        cached = audit_of(root)
    assert judged == ["in_tiers"]
    assert cached == audit_of(root, cache=False)
    assert [str(alert.location) for alert in algoscan.scan(root=root).alerts] == ["find.py:9"]


def test_a_broken_cache_changes_nothing(tmp_path, monkeypatch):
    root = write_tree(tmp_path / "root", STOCK)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    fresh = audit_of(root)
    (stored,) = (tmp_path / "cache").rglob("*.snapshot")
    good = stored.read_bytes()
    for damaged in (b"", good[:50], good[:-1] + b"?", b"{}"):
        stored.write_bytes(damaged)
        assert audit_of(root) == fresh
    monkeypatch.setenv("XDG_CACHE_HOME", str(stored))  # a file, so no folder can be made
    assert audit_of(root) == fresh


def test_the_cache_keeps_within_its_size(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    algoscan.scan(root=write_tree(tmp_path / "a", STOCK))
    (first,) = (tmp_path / "cache").rglob("*.snapshot")
    monkeypatch.setattr(cache, "MAX_BYTES", first.stat().st_size * 3 // 2)
    algoscan.scan(root=write_tree(tmp_path / "b", STOCK))
    assert [path == first for path in (tmp_path / "cache").rglob("*.snapshot")] == [False]


def test_a_file_that_takes_too_long_is_unread_and_is_tried_again(tmp_path, monkeypatch):
    root = write_tree(tmp_path, {"a.js": SHUFFLE, **STOCK})
    real = reading.judge_sites

    def endless_in_scripts(sites):
        sites = list(sites)
        while any(found.node.language == "javascript" for _, found in sites):
            pass
        return real(sites)

    with monkeypatch.context() as patch:
        patch.setattr(examine, "MAX_SECONDS", 1.5)
        patch.setattr(reading, "judge_sites", endless_in_scripts)
        stopped = algoscan.scan(root=root)
    assert [(gap.path, gap.reason) for gap in stopped.unread] == [
        ("a.js", "reading its evidence took too long")
    ]
    assert [alert.class_id for alert in stopped.alerts] == ["OC-3"]
    assert {row.class_id: row.status for row in stopped.coverage}["RD-1"] == "unreviewed"
    assert len(algoscan.scan(root=root).alerts) == 2


def test_a_match_that_was_only_expected_gives_no_result(tmp_path):
    root = write_tree(tmp_path, {"a.js": SHUFFLE})
    setting = settle(Request(root=root))
    match = Match(Location("a.js", 3, 1, 3, 2), "algoscan.rd-1.random-order.javascript-calls")
    ahead = workers.Ahead(setting, {})
    list(ahead.read([(match,)]))
    assert len(ahead.finish({"a.js": [match]})[0]["a.js"].results) == 1
    elsewhere = Match(Location("a.js", 3, 1, 3, 2), "algoscan.oc-3.built-map.javascript-calls")
    assert ahead.finish({"a.js": [elsewhere]})[0]["a.js"].results == ()


def test_the_number_of_jobs_changes_nothing(tmp_path):
    files = {f"m{n}/a.js": SHUFFLE for n in range(130)} | STOCK
    one, two = (scan(tmp_path, "--no-cache", "--jobs", n, files=files) for n in (1, 2))
    assert (len(one.rows), one.audit) == (131, two.audit)


def test_diff_alerts_at_the_unchanged_map_and_names_the_changed_line(tmp_path):
    commit(tmp_path, {**STOCK, **ADD_INDEX, "a.js": SHUFFLE})
    git(tmp_path, "checkout", "-q", "-b", "work")
    assert "Unconfirmed: 0 · Already known: 1" in scan(tmp_path, "--diff", "main", code=0).stdout
    git(tmp_path, "mv", "a.js", "b.js")
    commit(tmp_path, DROP_INDEX)
    done = scan(tmp_path, "--diff", "main", "--sarif", "out.sarif", code=1)
    assert "Findings: 1 · Unconfirmed: 0 · Already known: 1" in done.stdout
    assert "Introduced by: migrations/003.sql:2" in done.stdout
    assert (tmp_path / "out.sarif").read_text().count('"ruleId"') == 2


def test_diff_names_a_deleted_line(tmp_path):
    both = {"migrations/002.sql": "SELECT 1;\n" + ADD_INDEX["migrations/002.sql"]}
    commit(tmp_path, {**STOCK, **both})
    done = scan(tmp_path, "--diff", "HEAD", files={"migrations/002.sql": "SELECT 1;\n"}, code=1)
    assert "Introduced by: migrations/002.sql:2" in done.stdout


def test_a_shallow_clone_is_told_what_to_fetch(tmp_path):
    commit(tmp_path / "origin", {"a.js": SHUFFLE})
    git(tmp_path / "origin", "checkout", "-q", "-b", "work")
    commit(tmp_path / "origin", {"b.js": SHUFFLE})
    git(tmp_path, "clone", "-q", "--depth=1", (tmp_path / "origin").as_uri(), "clone")
    advice = scan(tmp_path / "clone", "--diff", "origin/main", code=2).stderr.split("run: git ")[1]
    git(tmp_path / "clone", *advice.partition(" (")[0].split())
    assert "1. b.js:3" in scan(tmp_path / "clone", "--diff", "origin/main").stdout


def test_shards_merge_to_the_whole_scan(tmp_path):
    root = tmp_path / "root"
    shutil.copytree(APPS / "ts-nest", root)
    whole = scan(root, files={**HELPER, **CALLER, "x.swift": "let a = 1\n"})
    parts = [tmp_path / f"{n}.sarif" for n in (1, 2, 3)]
    for n, part in enumerate(parts, 1):
        shard = scan(root, "--shard", f"{n}/3")
        assert "checked" not in {row["status"] for row in shard.coverage.values()}
        part.write_bytes(shard.audit)
    merged = scan(root, *reversed(parts), command="merge")
    assert (merged.stdout, merged.audit) == (whole.stdout, whole.audit)

    def refusal(*logs):
        return scan(root, *logs, command="merge", code=2).stderr

    assert "shard 2/3 is missing" in refusal(parts[0], parts[2])
    assert "shard 1/3 is repeated" in refusal(
        *parts, shutil.copy(parts[0], tmp_path / "again.sarif")
    )
    assert "shard 1/3 is repeated" in refusal(*parts, parts[0])
    parts[1].write_bytes(scan(root, "--shard", "2/3", files={"new.js": SHUFFLE}).audit)
    assert "do not match" in refusal(*parts)


def test_a_site_past_the_budget_holds_back_its_class(tmp_path, monkeypatch):
    root = write_tree(tmp_path, STOCK)
    monkeypatch.setattr(workspace, "MAX_ASKED", 5)
    stopped = algoscan.scan(root=root, cache=False)
    assert [gap.reason for gap in stopped.unread] == ["line 8 needs too much evidence"]
    assert {row.class_id: row.status for row in stopped.coverage}["OC-3"] == "unreviewed"
