from collections import Counter

import numpy as np


def podium(rows):
    order = np.argsort([r["minutes"] for r in rows], kind="stable")
    return [rows[i] for i in order[:3]]


def fastest_times(rows):
    return np.sort([r["minutes"] for r in rows])[:10].tolist()


def by_bib(rows):
    return dict(zip((r["bib"] for r in rows), rows))


def team_totals(rows):
    return {r["team"]: r["minutes"] for r in rows}


def team_sizes(rows):
    sizes = Counter()
    for r in rows:
        sizes[r["team"]] = sizes[r["team"]] + 1
    return sizes


def place(rows, minutes):
    times = sorted(r["minutes"] for r in rows)
    start, stop = 0, len(times)
    while start != stop:
        half = start + (stop - start) // 2
        if times[half] >= minutes:
            stop = half
        else:
            start = half + 1
    return start + 1
