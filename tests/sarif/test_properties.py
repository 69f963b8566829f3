"""What holds for any logs: valid output, a sum that balances, no trace of order, no crash."""

import contextlib
import copy
import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sarif_support import (
    audited,
    catalogue,
    log,
    place,
    read_named,
    report_of,
    result,
    run,
    uploaded,
)
from support import FIXTURES, write_tree

from algoscan.aggregator.readers import normalise
from algoscan.core.catalogue import rules_folder
from algoscan.core.documents import load_schema
from algoscan.core.errors import InputError
from algoscan.core.tree import Tree
from algoscan.reports import sarif
from algoscan.reports.sarif.screening import Screen
from algoscan.reports.sarif.validity import schema_problems

URIS = st.sampled_from(
    ["a.go", "./a.go", "/ci/src/é b.go", "C:\\x\\gone.go", "src/%C3%A9%20b.go", "../up", "."]
)
PLACES = st.builds(
    place, URIS, st.integers(0, 3), st.sampled_from([None, "B"]), startColumn=st.integers(1, 5)
)
RESULTS = st.fixed_dictionaries(
    {"message": st.sampled_from([{"text": "a {0}"}, {"id": "m", "arguments": ["{0}"]}])},
    optional={
        "ruleId": st.sampled_from(["R0", "R1", "R1/sub", "SA4030", "compile"]),
        "ruleIndex": st.integers(-1, 2),
        "level": st.sampled_from(["error", "note"]),
        "locations": st.lists(PLACES, max_size=2),
        "relatedLocations": st.lists(PLACES, max_size=2),
        "suppressions": st.sampled_from([[], [{"kind": "inSource"}]]),
    },
)
WORDS = st.text(max_size=5) | st.sampled_from(["m", "{0}", "[a](sarif:/b)", "requires login"])
PLAIN_RESULTS = st.fixed_dictionaries(
    {
        "ruleId": st.sampled_from(["", "R0", "R1/sub", "SA4030"]),
        "message": st.fixed_dictionaries(
            {}, optional={"text": WORDS, "id": WORDS, "arguments": st.lists(WORDS)}
        ).filter(lambda message: message.get("text") or message.get("id")),
        "locations": st.tuples(
            st.builds(
                place,
                URIS,
                st.integers(1, 3),
                st.sampled_from([None, "B"]),
                endColumn=st.integers(1, 5),
            )
        ),
    },
    optional={
        "ruleIndex": st.integers(0, 3),
        "rule": st.just({"id": "R1", "index": 1}),
        "kind": st.just("fail"),
        "level": st.just("none"),
        "suppressions": st.just([]),
        **dict.fromkeys(
            ("fingerprints", "partialFingerprints", "properties"),
            st.dictionaries(WORDS, WORDS, max_size=3),
        ),
    },
)
RULES = st.permutations(
    [
        {"id": "R0", "messageStrings": {"m": {"text": "{{{0}}}"}}},
        {"id": "R1"},
        {"id": "R1", "name": "n"},
    ]
)
RUNS = st.builds(
    run,
    st.sampled_from(["lint", "Lint", "Staticcheck"]),
    st.lists(RESULTS, max_size=4),
    RULES,
    automationDetails=st.sampled_from([{}, {"id": "x"}, {"id": "own/1"}, {"id": "own/2"}]),
    originalUriBaseIds=st.sampled_from([{}, {"B": {"uri": "src/"}}]),
)
LOGS = st.lists(st.lists(RUNS, min_size=1, max_size=2), min_size=1, max_size=3)

_REGION = {"startLine": 1, "endColumn": 2, "snippet": {"text": "x"}}
_CHANGE = {"artifactLocation": {"index": 0}, "replacements": [{"deletedRegion": _REGION}]}
_NOTE = {
    "descriptor": {"index": 0},
    "level": "warning",
    "message": {"text": "at line a.go:1: x"},
    "locations": [place()],
}
_OVERRIDE = {"descriptor": {"id": "R1"}, "configuration": {"level": "note"}}
RICH = run(
    results=[
        result(
            "SA4030",
            locations=[
                {"physicalLocation": {"artifactLocation": {"uri": "a.go"}, "region": _REGION}}
            ],
        ),
        result(
            message={"id": "m", "arguments": ["x"]},
            locations=[place("/ci/a.go") | {"logicalLocations": [{"index": 0}]}],
            relatedLocations=[place("a.go", base="B") | {"id": 1, "message": {"text": "x"}}],
            fixes=[{"artifactChanges": [_CHANGE]}],
            codeFlows=[{"threadFlows": [{"locations": [{"index": 0}, {"location": place()}]}]}],
            taxa=[{"index": 0, "toolComponent": {"index": 0}}],
            suppressions=[{"kind": "external", "status": "rejected"}],
            partialFingerprints={"primaryLocationLineHash": "a:1"},
            properties={"security-severity": "5", "tags": ["x"]},
        ),
    ],
    rules=[
        {
            "id": "R1",
            "messageStrings": {"m": {"text": "{0}"}},
            "properties": {"tags": ["x"], "security-severity": "1"},
            "relationships": [{"target": {"index": 0}}],
        }
    ],
    invocations=[
        {
            "executionSuccessful": True,
            "exitCode": 1,
            "workingDirectory": {"uri": "/ci"},
            "toolExecutionNotifications": [_NOTE],
            "ruleConfigurationOverrides": [_OVERRIDE],
        }
    ],
    artifacts=[{"location": {"uri": "a.go"}}],
    logicalLocations=[{"name": "f"}],
    threadFlowLocations=[{"location": place()}],
    taxonomies=[{"name": "CWE", "taxa": [{"id": "1"}]}],
    originalUriBaseIds={"B": {"uri": "src/", "uriBaseId": "A"}},
    automationDetails={"id": "a/b"},
    properties={"algoscan": {"id": "x"}},
)
RICH["results"][1]["rule"] = {"index": 0, "toolComponent": {"name": "pack"}}
RICH["tool"]["extensions"] = [{"name": "pack", "rules": [{"id": "R1"}]}]
ODD_VALUES = st.sampled_from(
    [
        None,
        True,
        -1,
        0,
        7,
        2**70,
        1.5,
        "",
        " ",
        "%",
        "%00",
        "\0",
        "//",
        "file:",
        "x:/[",
        "a" * 5000,
        "{0}",
        [],
        [None],
        [{}],
        {},
        {"index": 0},
    ]
)


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    files = {"go.mod": "", "a.go": "é1\n2\n3\n", "src/é b.go": "1\n2\n", "src/a.go": "1\n"}
    return write_tree(tmp_path_factory.mktemp("repo"), files)


@pytest.fixture(scope="module")
def logs(tmp_path_factory):
    return tmp_path_factory.mktemp("logs")


def merged(root, logs, contents):
    names = [f"{number}/log.sarif" for number in range(len(contents))]
    write_tree(logs, dict(zip(names, contents, strict=True)))
    return read_named(root, *(logs / name for name in names))


def audit_of(root, report):
    return sarif.audit(report, catalogue(), Tree(root))


def merged_again(root, logs, audit):
    again = merged(root, logs, [audit])
    return audit_of(root, replace(again.reports[0], foreign_runs=again.foreign_runs))


def slots(value):
    """Each container in a JSON value, with each of its keys."""
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


def mutated(original, data):
    value = json.loads(json.dumps(original))
    for _ in range(data.draw(st.integers(1, 4))):
        found = list(slots(value))
        holder, key = found[data.draw(st.integers(0, len(found) - 1))]
        holder[key] = copy.deepcopy(data.draw(ODD_VALUES))
        if data.draw(st.integers(0, 4)) == 0 and len(found) > 1:
            del holder[key]
    return value


@given(LOGS, st.randoms(use_true_random=False))
def test_the_order_of_logs_runs_and_results_changes_nothing(root, logs, contents, chance):
    def shuffled(items):
        return chance.sample(items, len(items))

    other = [
        [each | {"results": shuffled(each["results"])} for each in shuffled(runs)]
        for runs in shuffled(contents)
    ]
    first, second = (
        merged(root, logs, [log(*runs) for runs in each]) for each in (contents, other)
    )
    assert audit_of(root, report_of(first)) == audit_of(root, report_of(second))
    assert first.hits == second.hits


@given(LOGS)
def test_every_result_is_accounted_for_and_an_audit_merges_to_itself(root, logs, contents):
    imported = merged(root, logs, [log(*runs) for runs in contents])
    tally = imported.tally
    assert tally.read == sum(len(each["results"]) for runs in contents for each in runs)
    assert tally.joined >= 0
    written = sum(len(each["results"]) for each in imported.foreign_runs)
    assert written + len(imported.hits) + tally.joined == tally.read
    audit = audit_of(root, report_of(imported))
    assert merged_again(root, logs, audit) == audit


@given(RUNS)
def test_a_log_given_twice_is_joined_and_its_own_repeats_are_kept(root, logs, foreign):
    foreign = foreign | {"results": foreign["results"] * 2}
    once, twice = (merged(root, logs, [log(foreign)] * count) for count in (1, 2))
    assert (twice.foreign_runs, twice.hits) == (once.foreign_runs, once.hits)
    assert twice.tally.joined == once.tally.joined + once.tally.read
    assert once.hits or once.tally.joined == 0


@given(RUNS, st.lists(PLAIN_RESULTS, min_size=3, max_size=6))
def test_the_fast_path_agrees_with_the_general_one(root, logs, foreign, results):
    assert all(normalise.as_plain(json.dumps(each).encode()) for each in results)
    foreign = foreign | {"results": results}
    fast = merged(root, logs, [log(foreign)])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(normalise, "as_plain", lambda raw: None)
        assert merged(root, logs, [log(foreign)]) == fast


@settings(max_examples=150)
@given(st.sampled_from(["lint", "Staticcheck", "SpotBugs", "Semgrep OSS"]), st.data())
def test_a_mangled_log_is_refused_or_gives_valid_output(root, logs, tool, data):
    RICH["tool"]["driver"]["name"] = tool
    try:
        report = report_of(merged(root, logs, [log(mutated(RICH, data))]))
    except InputError:
        return
    audited(root, report)
    uploaded(root, report)
    audit = audit_of(root, report)
    assert merged_again(root, logs, audit) == audit


@settings(max_examples=150)
@given(st.data())
def test_screening_hides_no_problem_from_validate(data):
    schema = load_schema(rules_folder() / "schemas/sarif.schema.json")
    assert Screen(schema).passes(RICH, schema["$defs"]["run"])
    mangled = json.loads(log(mutated(RICH, data)))
    assert list(schema_problems(mangled)) == list(schema_problems(mangled, schema))


@given(st.data())
def test_mangled_bytes_are_refused_or_read(root, logs, data):
    samples = [log(RICH), (FIXTURES / "analyzers/gradle.log").read_bytes()]
    content = bytearray(data.draw(st.sampled_from(samples)))
    for _ in range(3):
        start = data.draw(st.integers(0, len(content)))
        content[start : start + data.draw(st.integers(0, 9))] = data.draw(st.binary(max_size=4))
    with contextlib.suppress(InputError):
        audited(root, report_of(merged(root, logs, [bytes(content)])))
