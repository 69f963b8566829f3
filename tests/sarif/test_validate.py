"""`algoscan validate`: each kind of file, and each of GitHub's demands."""

import json

import pytest
from sarif_support import log, place, result, run
from support import algoscan, write_tree

from algoscan._pipeline.validating import validate
from algoscan.core.catalogue import rules_folder
from algoscan.core.errors import InputError
from algoscan.generator.pack import NOTICE
from algoscan.reports.sarif import limits

TEXT = {"text": "Words."}
RULE = {"id": "R1", "shortDescription": TEXT, "fullDescription": TEXT, "help": TEXT}
RESULT = result(partialFingerprints={"primaryLocationLineHash": "a:1"})
CLASS = (rules_folder() / "classes/rd-1/class.yaml").read_text("utf-8")
CONTRACT = "version: 1\ntargets: [a.py#f]\ncases:\n  - {args: [1], returns: 1}\n"


def upload(*runs):
    return json.dumps({"$schema": "https://example.com/s.json", **json.loads(log(*runs))}).encode()


def fit(rule=None, found=None, **members):
    return run(results=[RESULT | (found or {})], rules=[RULE | (rule or {})], **members)


def problems(tmp_path, files, **options):
    write_tree(tmp_path, files)
    checked = validate([tmp_path / name for name in files], **options)
    return "\n".join(str(problem) for each in checked for problem in each.problems)


def test_the_command_names_each_file_and_exits_2_on_any_problem(tmp_path):
    write_tree(
        tmp_path,
        {"good.sarif": log(run()), "bad.sarif": log(run(results=[{}])), "class.yaml": CLASS},
    )
    done = algoscan("validate", "good.sarif", "class.yaml", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (
        0,
        "good.sarif: valid SARIF\nclass.yaml: valid class definition\n",
    )
    done = algoscan("validate", "bad.sarif", "gone.sarif", "good.sarif", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "good.sarif: valid SARIF\n")
    assert "bad.sarif: runs[0].results[0]: 'message' is a required property" in done.stderr
    assert "gone.sarif: no such file" in done.stderr


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.sarif", log(run()).decode().encode("utf-16")),
        ("algoscan.toml", 'fail-on = "low"'),
        ("pyproject.toml", '[project]\nname = "x"\n[tool.algoscan]\nstrict = true'),
        ("known.json", '{"version": 1, "alerts": []}'),
        ("contract.yaml", CONTRACT),
        (
            "contract.json",
            '{"version": 1, "targets": ["a.py#f"], "cases": [{"args": [], "returns": 1}]}',
        ),
    ],
)
def test_each_kind_of_file_is_recognised(tmp_path, name, content):
    write_tree(tmp_path, {"a.py": "def f(x): return x\n"})
    assert problems(tmp_path, {name: content}) == ""


@pytest.mark.parametrize(
    ("name", "content", "problem"),
    [
        ("a.sarif", b"", "is empty"),
        ("a.sarif", b"[" * 100_000, "limit of 100 levels"),
        ("a.sarif", b'{"a": 1}', "is not SARIF"),
        ("a.sarif", log(run(results=[result(uri="a b.py")])), "is not a 'uri-reference'"),
        ("a.sarif", log(run(rules=[RULE, RULE])), "same item twice"),
        ("a.sarif", log(run(results=[result(line=0)] * 60)), "more problems"),
        ("a.sarif", log(run("algoscan")), "'properties' is a required property"),
        ("algoscan.toml", 'strict = true\nfail-on = "often"', "algoscan.toml:2: fail-on"),
        ("known.json", '{"version": 9, "alerts": []}', "format version 9"),
        ("contract.yaml", CONTRACT + "casess: []", "contract.yaml:5: unknown key 'casess'"),
        ("oracle.yaml", "version: 1\noracle: V0\ntarget: a.py#f\n", "oracle.yaml:2: oracle"),
        ("class.yaml", CLASS + "colour: red\n", "unknown key 'colour'"),
        ("class.yaml", "a: &a [*a]", "contains itself"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_problem_is_named(tmp_path, name, content, problem):
    assert problem in problems(tmp_path, {name: content})


@pytest.mark.parametrize(
    ("shape", "problem"),
    [
        ("sites: [{idiom: nonesuch}]", "unknown idiom"),
        ("check: nonesuch, sites: [{words: x}]", "unknown check"),
    ],
)
def test_a_name_that_only_a_later_stage_knows_is_checked(tmp_path, shape, problem):
    head = CLASS.partition("\nshapes:")[0].replace("id: RD-1", "id: XX-1")
    definition = f"{head}\nshapes:\n  - {{id: own-shape, summary: Something., {shape}}}\n"
    assert problem in problems(tmp_path, {"class.yaml": definition})


def test_a_folder_is_checked_without_its_generated_rules(tmp_path):
    write_tree(tmp_path, {"pack/a.yaml": f"# {NOTICE}\nrules: []\n", "a/class.yaml": CLASS})
    assert [each.kind for each in validate([tmp_path])] == ["class definition"]


def test_the_built_in_idioms_and_analyzers_are_recognised():
    checked = validate([rules_folder() / "idioms", rules_folder() / "analyzers.yaml"])
    assert {(each.kind, each.problems) for each in checked} == {
        ("idiom", ()),
        ("table of analyzers", ()),
    }


def test_any_schema_can_be_used_but_none_is_fetched(tmp_path):
    schema = tmp_path / "schema.json"
    schema.write_text('{"required": ["name"]}')
    assert problems(tmp_path, {"a.json": '{"name": 1}'}, schema=schema) == ""
    assert "'name' is a required property" in problems(tmp_path, {"a.json": "{}"}, schema=schema)
    schema.write_text(json.dumps({"$ref": (tmp_path / "a.json").as_uri()}))
    assert "nothing is fetched" in problems(tmp_path, {"a.json": "{}"}, schema=schema)
    schema.write_text('{"type": 3}')
    with pytest.raises(InputError, match="is not a JSON Schema"):
        problems(tmp_path, {"a.json": "{}"}, schema=schema)


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (log(fit()), "no $schema"),
        (b"\xef\xbb\xbf" + upload(fit()), "byte order mark"),
        (upload(), "no run"),
        (upload(*(fit(automationDetails={"id": f"{n}/"}) for n in range(21))), "has 21 runs"),
        (
            upload(fit(automationDetails={"id": "a/1"}), fit(automationDetails={"id": "a/2"})),
            "same category",
        ),
        (upload({"tool": {"driver": {"name": "x"}}}), "no results array"),
        (upload(fit({"help": {"text": ""}})), "no help.text"),
        (upload(fit({"id": "x" * 256})), "256 characters in its id"),
        (upload(fit({"fullDescription": {"text": "x" * 1025}})), "1,025 characters"),
        (upload(fit({"properties": {"tags": [str(n) for n in range(21)]}})), "21 tags"),
        (upload(fit({"properties": {"security-severity": "high"}})), "security-severity"),
        (upload(fit(found={"locations": []})), "no location"),
        (upload(fit(found={"locations": [place()] * 1001})), "1,001 locations"),
        (upload(fit(found={"locations": [place("./a.py")]})), "not a plain path"),
        (upload(fit(found={"locations": [place("file:///a.py")]})), "not a plain path"),
        (upload(fit(found={"partialFingerprints": {}})), "primaryLocationLineHash"),
        (upload(fit(found={"message": {"id": "m"}})), "no message.text"),
        (upload(fit(found={"kind": "pass"})), "would open an alert"),
        (upload(fit(found={"properties": {"verdict": "refuted"}})), "not the audit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_github_would_refuse_or_misread_is_found(tmp_path, content, problem):
    assert problems(tmp_path, {"a.sarif": content}) == ""
    assert problem in problems(tmp_path, {"a.sarif": content}, github=True)


@pytest.mark.parametrize("limit", ["GZIPPED_BYTES", "RESULTS_PER_RUN", "RULES_PER_RUN"])
def test_githubs_larger_limits_are_checked(tmp_path, monkeypatch, limit):
    assert problems(tmp_path, {"a.sarif": upload(fit())}, github=True) == ""
    monkeypatch.setattr(limits, limit, 0)
    assert "GitHub's limit is 0" in problems(tmp_path, {"a.sarif": upload(fit())}, github=True)
