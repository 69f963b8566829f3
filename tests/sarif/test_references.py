"""What a result refers to by index, id or default is spelt out."""

import pytest
from sarif_support import audited, passed, place, read, report_of, result, run, uri_of

GUID = "11111111-1111-4111-8111-111111111111"
RULES = [
    {"id": "first"},
    {
        "id": "second",
        "guid": GUID,
        "defaultConfiguration": {"level": "note"},
        "messageStrings": {"said": {"text": "Found {1} in {{{0}}}."}},
    },
]


def bare(**members):
    return {"message": {"text": "x"}, **members}


@pytest.mark.parametrize(
    ("reference", "rule_id"),
    [
        ({"ruleIndex": 1}, "second"),
        ({"rule": {"index": 1}}, "second"),
        ({"rule": {"guid": GUID}}, "second"),
        ({"ruleId": "second", "ruleIndex": 0}, "second"),
        ({"ruleId": "second", "ruleIndex": 99}, "second"),
        ({"ruleId": "second/part"}, "second/part"),
    ],
)
def test_a_rule_is_found_however_it_is_named(tmp_path, reference, rule_id):
    imported = read(tmp_path, run(results=[bare(**reference)], rules=RULES))
    assert passed(imported) == [bare(ruleId=rule_id, level="note")]
    assert rule_id in [rule["id"] for rule in imported.foreign_runs[0]["tool"]["driver"]["rules"]]


@pytest.mark.parametrize("component", [{"index": 1}, {"name": "pack"}, {"guid": GUID}])
def test_an_extensions_rules_are_found(tmp_path, component):
    foreign = run(
        results=[bare(rule={"index": 1, "toolComponent": component})],
        rules=[{"id": "a"}, {"id": "b"}],
    )
    foreign["tool"]["extensions"] = [
        {"name": "other"},
        {"name": "pack", "guid": GUID, "rules": RULES},
    ]
    imported = read(tmp_path, foreign)
    assert passed(imported) == [bare(ruleId="second", level="note")]
    assert RULES[1] in imported.foreign_runs[0]["tool"]["driver"]["rules"]


def test_a_bad_rule_does_not_shift_the_indexes_after_it(tmp_path):
    rules = [None, {"name": "no id"}, {"id": "same"}, {"id": "same"}, {"id": "last"}]
    imported = read(tmp_path, run(results=[bare(ruleIndex=4)], rules=rules))
    assert passed(imported)[0]["ruleId"] == "last"
    audited(tmp_path, report_of(imported))


@pytest.mark.parametrize(
    ("message", "text"),
    [
        ({"id": "said", "arguments": ["f", "{0}"]}, "Found {0} in {f}."),
        ({"id": "shared", "arguments": ["a"]}, "Shared a."),
        ({"id": "said", "text": "Text wins."}, "Text wins."),
        ({"text": "Got {0} and {5}.", "arguments": ["a"]}, "Got a and {5}."),
        ({"text": "Use {} or {0}."}, "Use {} or {0}."),
        ({"id": "unknown", "arguments": ["a", "b"]}, "second: a, b"),
        ({"text": "See [that](sarif:/runs/0/results/1)."}, "See that."),
        ({"markdown": "*Only* this."}, "*Only* this."),
        ("A bare string.", "A bare string."),
        (None, "second"),
    ],
)
def test_a_message_ends_up_as_text(tmp_path, message, text):
    foreign = run(results=[result("second", message=message)], rules=RULES)
    foreign["tool"]["driver"]["globalMessageStrings"] = {"shared": {"text": "Shared {0}."}}
    [found] = passed(read(tmp_path, foreign))
    assert found["message"]["text"] == text
    assert not {"id", "arguments"} & found["message"].keys()


def test_spotbugs_specific_message_replaces_its_generic_text(tmp_path):
    message = {"id": "said", "text": "Generic", "arguments": ["f", "it"]}
    imported = read(tmp_path, run("SpotBugs", [result("second", message=message)], RULES))
    assert passed(imported)[0]["message"] == {"text": "Found it in {f}."}


def test_a_missing_level_comes_from_the_kind_the_override_or_the_rule(tmp_path):
    override = {"descriptor": {"index": 0}, "configuration": {"level": "error"}}
    invocation = {"executionSuccessful": True, "ruleConfigurationOverrides": [override]}
    results = [
        result("first"),
        result("second", line=2),
        result("second", line=3, kind="pass"),
        result("unlisted", line=4),
    ]
    imported = read(tmp_path, run(results=results, rules=RULES, invocations=[invocation]))
    assert [each["level"] for each in passed(imported)] == ["error", "note", "none", "warning"]
    [kept] = imported.foreign_runs[0]["invocations"][0]["ruleConfigurationOverrides"]
    assert kept["descriptor"] == {"id": "first"}


def test_indexes_into_the_runs_tables_are_replaced_by_what_they_point_at(tmp_path):
    indexed = {"physicalLocation": {"artifactLocation": {"index": 1}, "region": {"startLine": 2}}}
    found = result(
        locations=[indexed | {"logicalLocations": [{"index": 0}]}],
        codeFlows=[{"threadFlows": [{"locations": [{"index": 0}]}]}],
        taxa=[{"index": 1, "toolComponent": {"index": 0}}],
        graphTraversals=[{"runGraphIndex": 0}],
    )
    foreign = run(
        results=[found],
        artifacts=[
            {"location": {"uri": "other.py"}},
            {"location": {"uri": "b.py", "uriBaseId": "SRC"}},
        ],
        originalUriBaseIds={"SRC": {"uri": "src/"}},
        logicalLocations=[{"name": "main", "parentIndex": 3}],
        threadFlowLocations=[{"location": indexed, "importance": "essential"}],
        taxonomies=[{"name": "CWE", "taxa": [{"id": "22"}, {"id": "79"}]}],
        graphs=[{"nodes": [{"id": "n"}]}],
    )
    imported = read(tmp_path, foreign)
    [out] = passed(imported)
    assert uri_of(out) == "src/b.py"
    assert out["locations"][0]["logicalLocations"] == [{"name": "main"}]
    assert out["codeFlows"][0]["threadFlows"][0]["locations"] == [
        {"location": place("src/b.py", 2), "importance": "essential"}
    ]
    assert out["taxa"] == [{"id": "79", "toolComponent": {"name": "CWE"}}]
    assert out["graphs"][out["graphTraversals"][0]["resultGraphIndex"]] == {"nodes": [{"id": "n"}]}
    audited(tmp_path, report_of(imported))


def test_a_result_passes_through_with_all_that_it_holds(tmp_path):
    change = {
        "artifactLocation": {"uri": "a.py"},
        "replacements": [{"deletedRegion": {"startLine": 1}}],
    }
    rich = result(
        level="error",
        fixes=[{"description": {"text": "Drop it."}, "artifactChanges": [change]}],
        codeFlows=[{"threadFlows": [{"locations": [{"location": place(line=1)}]}]}],
        relatedLocations=[{"id": 1, **place(line=2), "message": {"text": "here"}}],
        suppressions=[{"kind": "external", "justification": "Accepted."}],
        taxa=[{"id": "22", "toolComponent": {"name": "CWE"}}],
        fingerprints={"own/v1": "abc"},
        properties={"tags": ["a"], "uri": "./left alone", "index": 3, "nothing": None},
    )
    rule = {"id": "R1", "help": {"text": "Help."}, "relationships": [{"target": {"id": "22"}}]}
    taxonomies = [{"name": "CWE", "taxa": [{"id": "22"}]}]
    imported = read(
        tmp_path, run(results=[rich], rules=[rule], taxonomies=taxonomies), files={"a.py": "1\n2\n"}
    )
    foreign = audited(tmp_path, report_of(imported))["runs"][1]
    assert (foreign["results"], foreign["tool"]["driver"]["rules"]) == ([rich], [rule])
    assert foreign["taxonomies"] == taxonomies


def test_invalid_members_are_set_aside_and_not_lost(tmp_path):
    fixes = [{"description": {"markdown": "Fix."}, "artifactChanges": None}]
    broken = result(
        fixes=fixes, level="ERROR", severity="bad", locations=[place(line=0), place(line="7")]
    )
    imported = read(
        tmp_path, run(results=[broken], rules=[{"id": "R1", "helpUri": "https://x.example/a b"}])
    )
    [out] = audited(tmp_path, report_of(imported))["runs"][1]["results"]
    assert out["properties"]["algoscan/invalid"] == {"fixes": fixes, "severity": "bad"}
    assert out["level"] == "error"
    assert "region" not in out["locations"][0]["physicalLocation"]
    assert out["locations"][1] == place(line=7)
    assert (
        imported.foreign_runs[0]["tool"]["driver"]["rules"][0]["helpUri"]
        == "https://x.example/a%20b"
    )


def test_semgreps_placeholder_fingerprint_is_dropped(tmp_path):
    logged_out = result(fingerprints={"matchBasedId/v1": "requires login"})
    assert "fingerprints" not in passed(read(tmp_path, run("Semgrep OSS", [logged_out])))[0]
