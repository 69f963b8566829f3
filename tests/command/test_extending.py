"""A new library function is one row, and a new class one folder, with no Python."""

import pytest
from scanning import scan

APP = """
    import house
    from flask import Flask, request

    app = Flask(__name__)

    @app.post("/")
    def handle():
        {}
"""
LADDER = """
    version: 1
    id: HS-2
    name: unsorted-ladder
    title: unsorted price ladder
    contract: A price ladder ascends.
    cwe: [682]
    severity: medium
    fix: Sort the ladder.
    shapes:
      - id: unsorted-ladder
        summary: A ladder is climbed in another order.
        check: sorted-input
        sites:
          - calls: sorted-input
            where: {does: search}
            file-mentions: house
"""


def table(name, columns):
    return f"version: 1\ntable: {name}\nrows:\n  - {{language: python, source: ours, {columns}}}\n"


@pytest.mark.parametrize(
    ("class_id", "name", "columns", "code"),
    [
        (
            "OC-1",
            "sorted-input",
            "call: house.locate, does: search",
            "return house.locate([10, 50, 20], 5)",
        ),
        (
            "RD-2",
            "draws",
            "call: house.roll, gives: {'a, b': '[a, b]'}",
            "xs = request.json; return xs[house.roll(0, len(xs))]",
        ),
        (
            "RD-3",
            "hashes",
            "call: house.digest, gives: i64, varies: text",
            "shard = house.digest(str(request.json)) % 8; return save(shard)",
        ),
        (
            "GE-2",
            "geo-positions",
            "call: house.pin, takes: [lon lat]",
            "lat, lon = request.json; return house.pin(lat, lon)",
        ),
    ],
)
def test_one_row_teaches_a_library_function(tmp_path, class_id, name, columns, code):
    files = {"app.py": APP.format(code), "own/rows.yaml": table(name, columns)}
    options = ("--class", class_id, "--fail-on", "low")
    scan(tmp_path, *options, files=files, code=0)
    done = scan(tmp_path, *options, "--rules", "own", code=1)
    assert [row[:2] for row in done.rows] == [("app.py:8", class_id)]


@pytest.mark.parametrize(
    ("ladder", "verdict"), [("10, 50, 20", "unconfirmed"), ("10, 20, 50", "refuted")]
)
def test_one_folder_makes_a_class_from_existing_evidence(tmp_path, ladder, verdict):
    files = {
        "app.py": APP.format(f"return house.climb([{ladder}], 5)"),
        "own/class.yaml": LADDER,
        "own/rows.yaml": table("sorted-input", "call: house.climb, does: search"),
    }
    done = scan(tmp_path, "--rules", "own", "--class", "HS-2", files=files)
    assert done.rows == [("app.py:8", "HS-2", verdict)]
