"""Every fixture and corpus project, through the real Semgrep."""

import os
import shutil
from functools import cache
from pathlib import Path

import pytest
from assessing import judge_everything, unmet_expectations
from rule_support import plain_semgrep
from support import CHECKOUT, FIXTURES

import algoscan
from algoscan.core.definitions import load_catalogue
from algoscan.core.languages import language_of

PROJECTS = sorted(path for path in FIXTURES.glob("classes/*/*") if path.is_dir())
CORPORA = sorted(CHECKOUT.glob("benchmarks/corpus/*/projects/*"))
REAL = [Path(each) for each in os.environ.get("ALGOSCAN_TEST_CHECKOUTS", "").split()]


def short(path):
    return "/".join(path.parts[-2:])


@cache
def scanned(project):
    return algoscan.scan(root=project, cache=False)


def verdicts(results):
    return [(r.location, r.class_id, r.verdict, r.precedent) for r in results]


def class_of(project):
    return project.parent.name.upper()


@pytest.mark.parametrize("project", PROJECTS, ids=short)
def test_inline_expectations(project):
    report = scanned(project)
    own = [result for result in report.results if result.class_id == class_of(project)]
    assert unmet_expectations(project, own, [class_of(project)]) == []
    assert [gap for gap in report.unread if "analysis failed" in gap.reason] == []


@pytest.mark.parametrize("project", PROJECTS + CORPORA + REAL, ids=short)
def test_site_rules_and_selection_lose_no_site(project):
    assert verdicts(scanned(project).results) == verdicts(judge_everything(project))


def test_the_pack_in_plain_semgrep_gives_each_site_the_same_verdict(tmp_path):
    root = shutil.copytree(CHECKOUT / "benchmarks/corpus/apps/projects", tmp_path / "root")
    algoscan.generate(tmp_path / "pack")
    plain_semgrep(tmp_path / "pack", root, "--json", f"--sarif-output={tmp_path / 'plain.sarif'}")
    merged = algoscan.merge(tmp_path / "plain.sarif", root=root)
    assert verdicts(merged.results) == verdicts(algoscan.scan(root=root).results)
    assert len(merged.alerts) > 100
    assert "checked" not in {row.status for row in merged.coverage}


def expectations():
    """(language, class, outcome, precedent) for every `expect:` comment."""
    return {
        (language_of(path.name), *[*each.split(), ""][:3])
        for path in FIXTURES.glob("classes/**/*.*")
        for line in path.read_text(errors="replace").splitlines()
        for each in line.partition("expect: ")[2].removesuffix("*/").split(";")
        if each.strip()
    }


def test_every_cell_of_the_language_table_is_a_tested_rule_or_a_reason():
    from algoscan.core.languages import LANGUAGES

    alerting = ("alert", "finding", "unconfirmed")
    tested = {
        (name, language) for language, name, outcome, _ in expectations() if outcome in alerting
    }
    for name, each in load_catalogue().classes.items():
        for language in LANGUAGES:
            has_rule = language in each.languages
            assert has_rule != (language in each.cannot_occur), (name, language)
            assert (name, language) in tested or not has_rule, (name, language)


def test_every_precedent_closes_a_fixture():
    assert set(load_catalogue().precedents) - {cited for *_, cited in expectations()} == set()
