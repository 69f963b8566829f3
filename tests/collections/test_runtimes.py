"""Which PHP a project runs on, and what that means for its sorts."""

import pytest
from assessing import judge_everything

from algoscan.evidence.program.manifests import major_versions

TWO_PASSES = """<?php
function ranked($rows) {
    usort($rows, fn($a, $b) => strcmp($a->name, $b->name));
    usort($rows, fn($a, $b) => $b->score <=> $a->score);
    return $rows;
}
"""


@pytest.mark.parametrize(
    ("constraint", "versions"),
    [
        ("^7.3", (7, 7)),
        ("~7.4.0", (7, 7)),
        ("^7.4 || ^8.0", (7, 8)),
        ("^7.4|^8", (7, 8)),
        (">=7.2", (7, None)),
        (">=7.2 <8.0", (7, 7)),
        (">=7.2,<8.2", (7, 8)),
        ("7.1 - 8.1", (7, 8)),
        ("10.x", (10, 10)),
        ("*", None),
    ],
)
def test_reads_a_version_constraint(constraint, versions):
    assert major_versions(constraint) == versions


@pytest.mark.parametrize(
    ("files", "verdict"),
    [
        ({}, "unreviewed"),
        ({"composer.json": "{not json"}, "unreviewed"),
        ({"composer.json": '{"require": {"php": "^7.4"}}'}, "unconfirmed"),
        ({"composer.json": '{"require": {"php": ">=7.4"}}'}, "unreviewed"),
        ({"composer.json": '{"require": {"php": "^8.1"}}'}, "refuted"),
        (
            {"composer.json": '{"require": {"php": ">=7.4"}}', "Dockerfile": "FROM php:8.2-fpm"},
            "refuted",
        ),
        (
            {"composer.json": '{"require": {"php": "^8.1"}}', "old/.php-version": "7.4"},
            "unconfirmed",
        ),
    ],
)
def test_the_nearest_pin_decides(tmp_path, files, verdict):
    results = judge_everything(tmp_path, {"old/rank.php": TWO_PASSES, **files}, ["OC-2"])
    assert [result.verdict for result in results if result.location.line == 4] == [verdict]
