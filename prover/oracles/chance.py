"""V603 and V604: shuffles, draws and hash buckets."""

import json
import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping
from itertools import permutations
from typing import Any

from algoscan.core.model import Plot
from algoscan.prover.containment import CannotRunError
from algoscan.prover.oracles import statistics
from algoscan.prover.oracles.trial import Answer, Roles, Showing, Trial, ids_in, rearranged
from algoscan.prover.values import UNDEFINED, is_number, show, show_call, walk
from algoscan.prover.verdicts import Breach

Shares = Mapping[Any, float]
_PLOTTED_CELLS = 24
_MOSTLY = 0.6
_NEGATIVE_SUFFIX = re.compile(r"(?<![^\W_])-\d{1,4}$")  # as in `orders_-3`
_BUCKET_KEYS = 1000
_PROCESSES = 3


def _sample(
    trial: Trial,
    roles: Roles,
    cell_of: Callable[[Answer], Hashable],
    shares_of: Callable[[Counter[Any]], Shares],
    noun: str,
) -> Showing:
    """Counts where the answers fall, against the share that each cell should have."""
    counts: Counter[Any] = Counter()
    first_in: dict[Any, Answer] = {}
    for total in statistics.SAMPLES:
        seeds = (trial.rng.randrange(2**31) for _ in range(total - counts.total()))
        answers = list(trial.ask_each({**roles, "seed": seed} for seed in seeds))
        if overrun := _overrun(answers, noun):
            return overrun
        for answer in answers:
            if (cell := cell_of(answer)) is None:
                raise answer.unusable(f"which is no {noun} of the kind tested")
            counts[cell] += 1
            first_in.setdefault(cell, answer)
        shares = shares_of(counts)
        if impossible := [cell for cell in counts if not shares.get(cell)]:
            example, times = first_in[impossible[0]], sum(map(counts.__getitem__, impossible))
            if times > counts.total() * _MOSTLY:  # it does something else altogether
                raise example.unusable(f"which is no {noun} of the kind tested")
            return example.breaks(f"a possible {noun}", f"{times:,} in {counts.total():,} are not")
        possible = {cell: share for cell, share in shares.items() if share}
        if statistics.can_judge(counts.total(), list(possible.values())):
            showing = _judged(counts, possible, answer.args, noun)
            if showing.breach or total == statistics.SAMPLES[-1]:
                return showing
    raise CannotRunError(f"it has too many or too few outcomes to count ({len(shares)})")


def _overrun(answers: list[Answer], noun: str, most: float = _MOSTLY) -> Showing | None:
    """A call that stepped outside its list, among others that did not."""
    bad = [answer for answer in answers if answer.overran or UNDEFINED in walk(rearranged(answer))]
    refused = (each for each in answers if not (each.outcome.returned or each.overran))
    if (first := next(refused, None)) or len(bad) > len(answers) * most:
        raise (first or bad[0]).unusable()
    share = f"{len(bad):,} of {len(answers):,} calls"
    return bad[0].breaks(f"a possible {noun}", share) if bad else None


def _judged(counts: Counter[Any], shares: Shares, args: list[Any], noun: str) -> Showing:
    total, whole = counts.total(), sum(shares.values())
    statistic = statistics.chi_square([counts[cell] for cell in shares], list(shares.values()))
    chance = statistics.upper_tail(statistic, len(shares) - 1)
    figures = f"chi-square {statistic:.1f} with {len(shares) - 1} degrees of freedom"
    if chance >= statistics.LEVEL:
        return Showing(f"{total:,} calls over {len(shares)} outcomes, {figures}")
    ratios = {cell: counts[cell] * whole / (total * share) for cell, share in shares.items()}
    worst = max(ratios, key=lambda cell: abs(ratios[cell] - 1))
    breach = Breach(
        f"{total:,} calls of {show_call(args)}",
        f"the {noun} {worst} about {total * shares[worst] / whole:,.0f} times",
        f"gave that {counts[worst]:,} times",
        f"{figures}, p {f'= {chance:.0e}' if chance > 1e-300 else '< 1e-300'}",
    )
    shown = list(ratios)[:: -(-len(ratios) // _PLOTTED_CELLS)]
    values = tuple(round(ratios[cell], 3) for cell in shown)
    title = f"How often each {noun} came up in {total:,} calls"
    plot = Plot(title, noun, "times its fair share", tuple(map(str, shown)), values, 1.0)
    return Showing(breach=breach, plot=plot)


def _all_of(showings: Iterator[Showing]) -> Showing:
    tried = []
    for showing in showings:
        if showing.breach:
            return showing
        tried.append(showing.tried)
    return Showing("; ".join(tried))


def _letters(answer: Answer) -> str | None:
    return "".join(chr(ord("A") + row) for row in ids_in(rearranged(answer))) or None


def shuffle(trial: Trial) -> Showing:
    """Rows are A, B, C in input order. A function may return only the first few."""

    def on(size: int) -> Showing:
        def shares_of(counts: Counter[Any]) -> Shares:
            length, *others = set(map(len, counts))
            if others:
                raise CannotRunError("the number of rows that it returns varies")
            return {"".join(order): 1 for order in permutations("ABCD"[:size], length)}

        roles = {"items": trial.rows([2] * size), "count": size}
        return _sample(trial, roles, _letters, shares_of, "order")

    return _all_of(map(on, (3, 4)))


def _choice(trial: Trial, weights: list[int]) -> Showing:
    items = [trial.row(i, weight=weight) for i, weight in enumerate(weights)]
    shares = dict(zip("ABCDEFGHIJ", weights, strict=False))

    def cell_of(answer: Answer) -> str | None:
        if rows := ids_in(answer.value):
            return chr(ord("A") + rows[0])
        if answer.is_nothing:
            return "nothing"
        if answer.value in items:  # a row with no field but its weight
            return chr(ord("A") + items.index(answer.value))
        index = None if all(map(is_number, items)) and not ids_in(items) else _whole(answer)
        return None if index is None else chr(ord("A") + index) if 0 <= index < 26 else str(index)

    return _sample(trial, {"items": items, "weights": weights}, cell_of, lambda _: shares, "pick")


def pick(trial: Trial) -> Showing:
    return _all_of(_choice(trial, [1] * size) for size in (3, 7))


def weighted(trial: Trial) -> Showing:
    return _all_of(_choice(trial, weights) for weights in ([1, 2, 3], [5, 1, 3, 2]))


def _whole(answer: Answer) -> int | None:
    """The one number in an answer, if it is whole."""
    numbers = [part for part in walk(answer.value) if is_number(part)]
    numbers = [0] if answer.value == {"$number": "-0"} else numbers
    return int(numbers[0]) if len(numbers) == 1 and numbers[0] == int(numbers[0]) else None


def integer_range(trial: Trial) -> Showing:
    """With no declared `bounds`, the range may include or exclude its upper end."""

    def on(low: int, high: int) -> Showing:
        def shares_of(counts: Counter[Any]) -> Shares:
            top_seen = "inclusive" if counts[high] else "exclusive"
            end = high + (trial.settings.get("bounds", top_seen) == "inclusive")
            from_one = "n" in trial.roles and counts[high] and not counts[0]  # a die
            return dict.fromkeys(range(1 if from_one else low, end), 1)

        return _sample(trial, {"low": low, "high": high, "n": high}, _whole, shares_of, "value")

    # 100 is wide enough to show the bias of one byte taken modulo the range.
    return _all_of(on(0 if "n" in trial.roles else 1, high) for high in (6, 100))


def draw(trial: Trial) -> Showing:
    """A function that is told nothing, and should give each of its `outcomes` equally often."""
    outcomes = Counter(map(show, trial.settings.get("outcomes", ())))

    def declared(answer: Answer) -> str | None:
        known = (text for text in map(show, walk(answer.value)) if text in outcomes)
        return next(known, "nothing" if answer.is_nothing else None)

    def span(counts: Counter[Any]) -> Shares:
        seen = list(counts)
        if max(seen) - min(seen) + 1 != len(seen):
            raise CannotRunError("its values are not a run of integers; list its `outcomes`")
        return dict.fromkeys(sorted(seen), 1)

    if outcomes:
        return _sample(trial, {}, declared, lambda _: outcomes, "value")
    return _sample(trial, {}, _whole, span, "value")


def _lowest_java_hash() -> str:
    """A key whose polynomial hash in base 31 is -2**31, which abs() leaves negative."""
    length, zero = 7, ord("A")
    rest = (2**31 - sum(zero * 31**power for power in range(length))) % 2**32
    return "".join(chr(zero + rest // 31**power % 31) for power in reversed(range(length)))


def bucket(trial: Trial) -> Showing:
    numbers = [trial.rng.randrange(1, 2**31) for _ in range(_BUCKET_KEYS)]
    keys = [f"user-{number}" for number in numbers[:-1]] + [_lowest_java_hash()]
    count = trial.settings.get("buckets", 10)

    def assign(buckets: int) -> list[Answer]:
        sizes = {"buckets": buckets, "items": trial.rows([2] * buckets)}
        pairs = zip(keys, numbers, strict=True)
        return list(trial.ask_each({"text": k, "number": n, **sizes} for k, n in pairs))

    first = assign(count)
    if impossible := _impossible_bucket(trial, first, count):
        return impossible
    if _moved(first, assign(count)):
        raise CannotRunError("it gives one key different answers in one process, so it is no hash")
    for _ in range(_PROCESSES - 1):
        trial.session.restart()
        if moved := _moved(first, assign(count)):
            share = f"{len(moved)} of {len(keys)} keys moved when the process was restarted"
            return moved[0][1].breaks(f"{show(moved[0][0].value)} again", share)
    tried = f"{len(keys):,} keys in {_PROCESSES} processes"
    if trial.settings.get("sticky"):
        moved = _moved(first, assign(count + 1))
        if len(moved) > len(keys) / 2:
            share = f"{len(moved)} of {len(keys)} keys moved on going to {count + 1} buckets"
            return moved[0][1].breaks(f"{show(moved[0][0].value)} again", share)
        tried += ", and with one bucket more"
    return Showing(tried)


def _impossible_bucket(trial: Trial, answers: list[Answer], count: int) -> Showing | None:
    if overrun := _overrun(answers, "bucket", most=0.9):
        return overrun
    if len({json.dumps(answer.value, default=str) for answer in answers}) == 1:
        raise answers[0].unusable("as it did for every key")
    sized = "buckets" in trial.roles or "buckets" in trial.settings
    limit = count + all(answer.value != 0 for answer in answers)  # some count from one

    def is_impossible(answer: Answer) -> bool:
        if is_number(answer.value):
            return bool(answer.value < 0 or (sized and answer.value >= limit))
        is_negative = isinstance(answer.value, str) and _NEGATIVE_SUFFIX.search(answer.value)
        return bool(is_negative) or ("items" in trial.roles and answer.value == UNDEFINED)

    bad = list(filter(is_impossible, answers))
    if len(bad) > len(answers) * 0.9:
        raise bad[0].unusable("which is no bucket")
    share = f"{len(bad):,} of {len(answers):,} calls"
    return bad[0].breaks("a possible bucket", share) if bad else None


def _moved(before: list[Answer], after: list[Answer]) -> list[tuple[Answer, Answer]]:
    pairs = zip(before, after, strict=False)
    return [(a, b) for a, b in pairs if b.outcome.returned and a.value != b.value]
