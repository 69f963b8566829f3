"""Scans real trees at the commit before a maintainer's fix, and says what became of each bug.

TREES/<case>/ must hold the parent of the case's fix commit, from corpus/fixed/cases.tsv.
"""

import argparse
import csv
from collections import Counter
from itertools import groupby
from pathlib import Path

import algoscan

CASES = Path(__file__).parent / "corpus/fixed/cases.tsv"
BEST_FIRST = ("finding", "unconfirmed", "hardening", "routed", "unreviewed", "refuted", "no site")


def fate(tree: Path, places: list[dict[str, str]]) -> str:
    """The strongest verdict that lies, or has its other end, on one of the bug's places."""
    verdicts = ["no site"]
    for result in algoscan.scan(root=tree, cache=False).results:
        ends = [result.location, *(fact.location for fact in result.facts[:1])]
        verdicts += [
            str(result.verdict)
            for place in places
            for end in ends
            if (result.class_id, end.path) == (place["class"], place["path"])
            and end.line <= int(place["end_line"])
            and int(place["line"]) <= end.end_line
        ]
    return min(verdicts, key=BEST_FIRST.index)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trees", type=Path, metavar="TREES")
    trees = parser.parse_args().trees
    rows = csv.DictReader(CASES.read_text("utf-8").splitlines(), delimiter="\t")
    fates: Counter[str] = Counter()
    for case, group in groupby(rows, key=lambda row: row["case"]):
        places = list(group)
        verdict = fate(trees / case, places)
        fates[verdict] += 1
        print(f"{case:<32} {places[0]['class']}  {verdict}", flush=True)
    found = fates["finding"] + fates["unconfirmed"]
    print(f"recall {found / fates.total():.2f} ({found}/{fates.total()}):", dict(fates))


if __name__ == "__main__":
    main()
