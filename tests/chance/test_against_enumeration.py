"""Small programs are run on every sequence of draws, and the verdict must agree with the counts."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import factorial

from assessing import judge_everything

SHUFFLE = """
def mix_{number}(deck):
    n = len(deck)
    for i in {positions}:
        j = random.randint({low}, {high})
        deck[i], deck[j] = deck[j], deck[i]
    return tuple(deck)
"""
PICK = """
def pick_{number}(weights):
    total = sum(weights)
    roll = random.randint({low}, {high})
    reached = 0
    for place, weight in enumerate(weights):
        {walk}
            return place
"""
GATE = """
def gate_{number}(percent):
    return random.randint({low}, {high}) {test} percent
"""


class UndecidedError(Exception):
    pass


class Script:
    """Stands in for `random`: it replays some draws, and stops at the first beyond them."""

    def __init__(self, draws):
        self.draws = iter(draws)

    def randint(self, low, high):
        if (value := next(self.draws, None)) is None:
            raise UndecidedError(range(low, high + 1))
        return value


def chances(source, make_argument):
    """The exact chance of each result of the one function in a source."""
    found, pending = Counter(), [((), Fraction(1))]
    while pending:
        draws, chance = pending.pop()
        defined = {}
        exec(source, {"random": Script(draws)}, defined)
        (function,) = defined.values()
        try:
            found[function(make_argument())] += chance
        except UndecidedError as stop:
            (values,) = stop.args
            pending += [((*draws, value), chance / len(values)) for value in values]
        except IndexError:
            found["crash"] += chance
    return dict(found)


def programs(template, **choices):
    variants = (dict(zip(choices, each, strict=True)) for each in product(*choices.values()))
    return [template.format(number=number, **each) for number, each in enumerate(variants)]


def verdicts(root, sources):
    """Whether each function alerts; None where it was left unreviewed."""
    files = {"a.py": "import random\n" + "\n".join(sources)}
    alerts = [False] * len(sources)
    for result in judge_everything(root, files, ("RD-1", "RD-2")):
        number = int(result.function.rpartition("_")[2])
        alerts[number] = None if result.verdict == "unreviewed" else result.verdict.alerts
    return alerts


def test_a_decided_shuffle_alerts_exactly_when_it_is_not_uniform(tmp_path):
    sources = programs(
        SHUFFLE,
        positions=[
            *("range(n)", "range(n - 1)", "range(1, n)", "range(n - 2)"),
            *("range(n - 1, 0, -1)", "range(n - 1, 1, -1)", "range(n - 2, -1, -1)"),
        ],
        low=["0", "i", "i + 1"],
        high=["i - 1", "i", "n - 2", "n - 1", "n"],
    )
    counted = [chances(source, lambda: list(range(4))) for source in sources]
    runs = [(s, c) for s, c in zip(sources, counted, strict=True) if sum(c.values()) == 1]
    found = dict(zip(sources, verdicts(tmp_path, sources), strict=True))
    decided = [(source, counts) for source, counts in runs if found[source] is not None]
    assert len(decided) > 0.7 * len(runs)
    for source, counts in decided:
        assert found[source] == (set(counts.values()) != {Fraction(1, factorial(4))}), source


def test_a_weighted_pick_alerts_exactly_when_a_share_is_wrong(tmp_path):
    sources = programs(
        PICK,
        low=["0", "1"],
        high=["total - 1", "total", "total + 1"],
        walk=[
            *(f"reached += weight\n        if roll {op} reached:" for op in ("<", "<=")),
            *(f"reached += weight\n        if reached {op} roll:" for op in (">", ">=")),
            *(f"roll -= weight\n        if roll {op}:" for op in ("< 0", "<= 0", "< 1")),
        ],
    )
    fair = {0: Fraction(2, 10), 1: Fraction(3, 10), 2: Fraction(5, 10)}
    for source, alerts in zip(sources, verdicts(tmp_path, sources), strict=True):
        assert alerts == (chances(source, lambda: [2, 3, 5]) != fair), source


def test_a_gate_alerts_exactly_when_it_passes_another_share(tmp_path):
    sources = programs(GATE, low=["0", "1"], high=["99", "100"], test=["<", "<=", ">", ">="])
    for source, alerts in zip(sources, verdicts(tmp_path, sources), strict=True):
        shares = set(chances(source, lambda: 30).values())
        assert alerts == (shares != {Fraction(3, 10), Fraction(7, 10)}), source
