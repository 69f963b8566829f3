"""GitHub's line hash, against its steps taken one at a time."""

import re
from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from algoscan.reports.sarif.line_hash import hash_lines

LINES = st.sampled_from(
    ["", "}", "\tx = 1", "~" * 130, "é😀", "\ufeff", "\x7f" * 99, "\0"]
) | st.text(max_size=60)


def step_by_step(text):
    text = re.sub("[ \t]", "", re.sub("\r\n?", "\n", text))
    data = text.encode("utf-16-be")
    units = [int.from_bytes(data[at : at + 2]) for at in range(0, len(data), 2)]
    starts = [0, *(at + 1 for at, unit in enumerate(units) if unit == 10)]
    units += [65535] + [0] * 100
    seen, hashes = Counter(), []
    for start in starts:
        total = 0
        for unit in units[start : start + 100]:
            total = (total * 37 + unit) % 2**64
        seen[total] += 1
        hashes.append(f"{total:x}:{seen[total]}")
    return hashes


def test_the_empty_file_has_its_known_hash():
    assert hash_lines(b"", [1, 2]) == {1: "c129715d7a2bc9a3:1"}


@given(
    st.lists(LINES, max_size=8),
    st.integers(1, 40),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.integers(1, 3),
)
def test_any_lines_of_any_file_hash_as_github_would(lines, repeats, ending, step):
    text = ending.join(lines * repeats)
    expected = dict(list(enumerate(step_by_step(text), 1))[::step])
    assert hash_lines(text.encode(), expected) == expected
