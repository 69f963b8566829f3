"""Values survive the trip to each runner, and are compared exactly."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from prover_support import failures, judged

from algoscan.prover.documents import parse_document
from algoscan.prover.values import UNDEFINED, Equality

VALUES = [
    *(None, True, 0, -0.0, 0.1, 2**70, "", "e\u0301\U0001f600", [], {}, {"__proto__": [None]}),
    *({"$number": "NaN"}, {"$number": "-Infinity"}, {"$bigint": 5}, UNDEFINED, {"a": UNDEFINED}),
    *({"$bytes": "00ff"}, {"$date": "2031-02-03T04:05:06.007Z"}, {"$set": [1, "a"]}),
    *({"$map": [[1, "a"]]}, {"$object": {"$set": 1}}),
]
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-9, 9) | st.text("ab", max_size=2),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("ab"), inner),
)


def test_every_kind_of_value_comes_back_as_it_went(tmp_path):
    files = {"f.mjs": "export const same = (x) => x;", "f.py": "identity = lambda x: x"}
    cases = [{"args": [value], "returns": value} for value in VALUES]
    found = judged(tmp_path, files, targets=["f.mjs#same", "f.py#identity"], cases=cases)
    assert failures(found) == {"same": [], "identity": []}


@pytest.mark.parametrize(
    ("expected", "actual"),
    [
        (None, UNDEFINED),
        ({"a": UNDEFINED}, {}),
        ({}, {"a": None}),
        (1, True),
        (0, {"$number": "-0"}),
        (5, {"$bigint": "5"}),
        ("\u00e9", "e\u0301"),
        ([1, 2], [2, 1]),
        ({"a": 1}, {"$map": [["a", 1]]}),
    ],
)
def test_near_equals_differ(expected, actual):
    assert not Equality().same(expected, actual)


@pytest.mark.parametrize(
    ("matcher", "fits", "misses"),
    [
        ({"$approx": [1, 0.1]}, 1.05, 1.2),
        ({"$match": "^a+$"}, "aa", "ab"),
        ({"$includes": {"a": {"$any": True}}}, {"a": 1, "b": 2}, {"b": 2}),
        ({"$unordered": [{"$any": True}, 1]}, [1, 2], [2, 2]),
        ({"$oneOf": [None, UNDEFINED]}, UNDEFINED, 0),
    ],
)
def test_matchers(matcher, fits, misses):
    assert Equality().same(matcher, fits)
    assert not Equality().same(matcher, misses)


@given(JSON, JSON)
def test_plain_values_are_equal_only_when_they_are_written_alike(first, second):
    written = [json.dumps(value, sort_keys=True) for value in (first, second)]
    assert Equality().same(first, second) == (written[0] == written[1])


def test_yaml_keeps_no_surprises():
    text = 'a: [no, on, 007, 1:30, 2024-01-31, 1e3, 0x10, true, null, "\\ud83d\\ude00"]'
    expected = ["no", "on", "007", "1:30", "2024-01-31", 1000, 16, True, None, "\U0001f600"]
    assert parse_document(text, "c.yaml").data == {"a": expected}
