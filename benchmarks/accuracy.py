"""Prints recall and precision on the labelled corpora, by class and by language.

`--check` fails when a figure falls below the one in floors.json; `--record` writes that file.
"""

import argparse
import json
import sys
import tempfile
from collections import Counter
from pathlib import Path

import score

import algoscan
from algoscan.core.languages import TITLES, language_of

HERE = Path(__file__).parent
FLOORS = HERE / "floors.json"


def measure(corpus: Path) -> dict[str, dict[str, int]]:
    """For the whole corpus, each class and each language: defects, those found, false alerts."""
    labels = json.loads((corpus / "expected.json").read_bytes())
    reports: set[score.Report] = set()
    with tempfile.TemporaryDirectory() as scratch:
        sarif = Path(scratch) / "report.sarif"
        for project in sorted({label["path"].split("/")[0] for label in labels}):
            algoscan.scan(root=corpus / "projects" / project, sarif=sarif, cache=False)
            reports |= score.read_reports(sarif, project, labels)

    counts: dict[str, Counter[str]] = {}

    def count(path: str, class_id: str, **amounts: int) -> None:
        for group in ("all", class_id, TITLES[language_of(path) or ""]):
            counts.setdefault(group, Counter(defects=0, found=0, false=0)).update(amounts)

    for label, seen in score.defects_found(labels, reports):
        count(label["path"], label["class"], defects=1, found=seen)
    for report in reports:
        count(report.path, report.class_id, false=score.grade(report, labels) in ("wrong", "stray"))
    order = sorted(counts, key=lambda group: (group != "all", group in TITLES.values(), group))
    return {group: dict(counts[group]) for group in order}


def rates(row: dict[str, int]) -> tuple[float, float]:
    alerts = row["found"] + row["false"]
    return row["found"] / max(1, row["defects"]), row["found"] / alerts if alerts else 1.0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    parser.add_argument("--record", action="store_true")
    arguments = parser.parse_args()
    corpora = sorted(path.parent for path in HERE.glob("corpus/*/projects"))
    measured = {corpus.name: measure(corpus) for corpus in corpora}
    floors = json.loads(FLOORS.read_bytes()) if arguments.check else {}

    fallen = []
    for name, rows in measured.items():
        print(f"\n{name:<8} recall            precision")
        for group, row in rows.items():
            recall, precision = rates(row)
            found = f"({row['found']}/{row['defects']})"
            print(f"{group:<8} {recall:.2f} {found:<12} {precision:.2f} ({row['false']} false)")
            floor = floors.get(name, {}).get(group)
            if floor and any(now < was for now, was in zip(rates(row), rates(floor), strict=True)):
                fallen.append(f"{name}, {group}: {row} is below {floor}")
    if arguments.record:
        FLOORS.write_text(json.dumps(measured, indent=1) + "\n")
    print(*fallen, sep="\n", file=sys.stderr)
    return 1 if fallen else 0


if __name__ == "__main__":
    sys.exit(main())
