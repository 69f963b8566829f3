"""Checks a schema-valid log against GitHub's documented requirements and limits, offline."""

import codecs
import re
import zlib
from collections.abc import Iterator, Sized

from algoscan.core.sarif import LINE_HASH, Json, category_of, is_in_repository, is_open
from algoscan.reports.sarif import limits

_SCORE = re.compile(r"\d+(\.\d+)?")


def file_problems(stored: bytes, utf8: bytes) -> Iterator[str]:
    if stored != utf8:
        how = (
            "starts with a byte order mark"
            if stored.startswith(codecs.BOM_UTF8)
            else "is not UTF-8"
        )
        yield f"the file {how}, which GitHub cannot parse"
    if (
        len(utf8) > limits.GZIPPED_BYTES
        and (size := len(zlib.compress(utf8))) > limits.GZIPPED_BYTES
    ):
        yield f"the file is {size:,} bytes gzipped; GitHub's limit is {limits.GZIPPED_BYTES:,}"


def log_problems(log: Json, categories: set[tuple[str, str]]) -> Iterator[str]:
    """`categories` holds the upload's tools and categories so far, and gains this log's."""
    if not log.get("$schema"):
        yield "the log has no $schema"
    if not log["runs"]:
        yield "the log has no run"
    yield from _over("the log", log["runs"], limits.RUNS_PER_FILE, "runs")
    for index, run in enumerate(log["runs"]):
        key = (
            run["tool"]["driver"]["name"],
            category_of(run.get("automationDetails", {}).get("id", "")),
        )
        if key in categories:
            yield f"runs[{index}]: another run of {key[0]} has the same category, '{key[1]}'"
        categories.add(key)
        yield from _run_problems(run, f"runs[{index}]")


def _run_problems(run: Json, at: str) -> Iterator[str]:
    tool = run["tool"]
    extensions = tool.get("extensions", ())
    if not tool["driver"]["name"]:
        yield f"{at}: the tool has no name"
    if "results" not in run:
        yield f"{at}: has no results array; a clean run needs an empty one"
    rules = [rule for each in (tool["driver"], *extensions) for rule in each.get("rules", ())]
    if run.get("results") and not rules:
        yield f"{at}: lists no rule"
    yield from _over(at, extensions, limits.EXTENSIONS_PER_RUN, "extensions")
    yield from _over(at, rules, limits.RULES_PER_RUN, "rules")
    yield from _over(at, run.get("results", ()), limits.RESULTS_PER_RUN, "results")
    for rule in rules:
        yield from _rule_problems(rule, f"{at}: rule '{rule['id'][:80]}'")
    for index, result in enumerate(run.get("results", ())):
        yield from _result_problems(result, f"{at}.results[{index}]")


def _rule_problems(rule: Json, at: str) -> Iterator[str]:
    if not rule["id"]:
        yield f"{at}: has an empty id"
    for key in ("id", "name"):
        yield from _over(at, rule.get(key, ""), limits.NAME_LENGTH, f"characters in its {key}")
    for key in ("shortDescription", "fullDescription", "help"):
        text = rule.get(key, {}).get("text", "")
        if not text:
            yield f"{at}: has no {key}.text"
        if key != "help":
            yield from _over(at, text, limits.DESCRIPTION_LENGTH, f"characters in its {key}")
    properties = rule.get("properties", {})
    yield from _over(at, properties.get("tags", ()), limits.TAGS_PER_RULE, "tags")
    score = properties.get("security-severity", "0")
    if not (isinstance(score, str) and _SCORE.fullmatch(score) and float(score) <= 10):
        yield f"{at}: its security-severity is not a string that holds a number from 0 to 10"


def _result_problems(result: Json, at: str) -> Iterator[str]:
    if not result["message"].get("text"):
        yield f"{at}: has no message.text"
    if not is_open(result):
        yield f"{at}: is suppressed, absent or not a failure, but GitHub would open an alert"
    if not result.get("partialFingerprints", {}).get(LINE_HASH):
        yield f"{at}: has no partialFingerprints.{LINE_HASH}"
    if result.get("properties", {}).get("verdict") in (
        "refuted",
        "hardening",
        "unreviewed",
        "routed",
    ):
        yield f"{at}: is {result['properties']['verdict']}; upload the --sarif file, not the audit"
    yield from _location_problems(result.get("locations", []), at)
    for key in ("locations", "relatedLocations"):
        yield from _over(at, result.get(key, ()), limits.LOCATIONS_PER_RESULT, key)
    threads = [thread for flow in result.get("codeFlows", ()) for thread in flow["threadFlows"]]
    steps = [step for thread in threads for step in thread["locations"]]
    yield from _over(at, steps, limits.FLOW_STEPS_PER_RESULT, "thread-flow locations")


def _location_problems(locations: list[Json], at: str) -> Iterator[str]:
    physical = locations[0].get("physicalLocation", {}) if locations else {}
    uri = physical.get("artifactLocation", {}).get("uri")
    if not uri:
        yield f"{at}: has no location with a uri"
        return
    if not is_in_repository(uri) or {".", ".."} & set(uri.split("/")):
        yield f"{at}: its uri '{uri[:120]}' is not a plain path from the repository's root"
    if "startLine" not in physical.get("region", {}):
        yield f"{at}: has no region.startLine"


def _over(at: str, items: Sized, limit: int, noun: str) -> Iterator[str]:
    if len(items) > limit:
        yield f"{at}: has {len(items):,} {noun}; GitHub's limit is {limit:,}"
