"""V602 for sorts, merges, heaps, LRU caches and polygon tests, against the standard primitive."""

from collections import OrderedDict
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Any

from algoscan.prover.oracles.trial import (
    FIRST_ID,
    Answer,
    Showing,
    Trial,
    ids_in,
    key_text,
    keys_in,
    rearranged,
    roles_in,
)
from algoscan.prover.values import show
from algoscan.prover.verdicts import Breach

_Point = tuple[float, float]
_Call = tuple[str, list[Any]]
_POLYGONS: tuple[list[_Point], ...] = (
    [(0, 0), (8, 0), (4, 8)],
    [(0, 0), (8, 0), (8, 8), (0, 8)],
    [(4, 0), (8, 4), (4, 8), (0, 4)],
    [(0, 0), (8, 0), (8, 8), (6, 8), (6, 4), (2, 4), (2, 8), (0, 8)],
)


def _key_lists(trial: Trial) -> Iterator[list[int]]:
    """Shortest first, so that the first failure needs no shrinking."""
    for size in range(1, 5):
        yield from map(list, permutations([5, 40, 300, 2000][:size]))
    for size in (2, 3, *range(5, 24)):
        yield from ([trial.rng.randrange(2, 2 + 2 * size) for _ in range(size)] for _ in range(4))


def _compared(results: Sequence[tuple[Answer, bool, str]], what: str) -> Showing:
    """The first wrong answer, provided that enough are right to show what the function is for."""
    wrong = [(answer, wanted) for answer, right, wanted in results if not right]
    if not wrong:
        return Showing(f"{len(results)} calls agree with {what}")
    answer, wanted = wrong[0]
    if not answer.outcome.hung and len(results) - len(wrong) < 3:
        raise answer.unusable(f"and almost never agrees with {what}")
    if not (answer.outcome.returned or answer.overran):
        raise answer.unusable()
    after = f"the arguments became {show(rearranged(answer))}" if answer.is_nothing else ""
    return answer.breaks(wanted, after or f"as {what} gives")


def _sorted_keys(answer: Answer) -> list[int]:
    value = rearranged(answer)
    return keys_in(value[0] if answer.is_nothing and value else value)


def sort(trial: Trial) -> Showing:
    lists = list(_key_lists(trial))
    answers = trial.ask_each({"items": trial.rows(keys)} for keys in lists)
    pairs = [(keys, answer) for keys, answer in zip(lists, answers, strict=False)]

    def judged(reverse: bool) -> list[tuple[Answer, bool, str]]:
        wanted = ((answer, sorted(keys, reverse=reverse)) for keys, answer in pairs)
        return [(answer, _sorted_keys(answer) == keys, show(keys)) for answer, keys in wanted]

    either_way = (judged(False), judged(True))
    return _compared(max(either_way, key=lambda run: sum(r[1] for r in run)), "a library sort")


def merge(trial: Trial) -> Showing:
    splits = [
        [[10 * (i + 1) for i in range(size) if (mask >> i & 1) == side] for side in (0, 1)]
        for size in range(2, 7)
        for mask in range(1, 2**size - 1)
    ]
    answers = trial.ask_each({"left": trial.rows(a), "right": trial.rows(b)} for a, b in splits)
    wanted = zip((sorted(a + b) for a, b in splits), answers, strict=False)
    results = [(answer, keys_in(answer.value) == keys, show(keys)) for keys, answer in wanted]
    return _compared(results, "a library merge")


def heap(trial: Trial) -> Showing:
    def drained(keys: list[int]) -> tuple[Answer, list[int]]:
        pushes: list[_Call] = [("push", [row]) for row in trial.rows(keys)]
        answer = trial.run_methods(pushes + [("pop", [])] * len(keys))
        popped = answer.value[len(keys) :] if answer.outcome.returned else []
        return answer, [key for each in popped for key in keys_in(each)[:1]]

    control, single = drained([5])
    if single != [5]:
        raise control.unusable("for one push and one pop")
    runs = []
    for keys in _key_lists(trial):
        runs.append((keys, *drained(keys)))
        if runs[-1][1].outcome.hung:
            break
    reverse = sum(got[:1] == [max(keys)] for keys, _, got in runs) > len(runs) / 2
    for keys, answer, got in runs:
        if got != (wanted := sorted(keys, reverse=reverse)):
            if not (answer.outcome.returned or answer.overran):
                raise answer.unusable()
            actual = f"popped {show(got)}" if answer.outcome.returned else str(answer.outcome)
            return Showing(breach=Breach(f"push {show(keys)}, then pop all", show(wanted), actual))
    return Showing(f"{len(runs)} series of pushes and pops agree with a library heap")


def lru(trial: Trial) -> Showing:
    """`item` is the form of a key. A value is a row's name, or with `$id` keys its number."""
    scripts = [[trial.rng.randrange(8) for _ in range(n)] for n in range(2, 16) for _ in range(10)]
    control = _replay(trial, [0, 1])
    if control:
        raise control[1].unusable("for one put and one get")
    for script in scripts:
        if _replay(trial, script):
            for at in reversed(range(len(script))):
                if _replay(trial, shorter := script[:at] + script[at + 1 :]):
                    script = shorter
            failure = _replay(trial, script)
            return Showing(breach=failure[0] if failure else None)
    return Showing(f"{len(scripts)} series of gets and puts agree with an LRU model")


def _replay(trial: Trial, script: list[int]) -> tuple[Breach, Answer] | None:
    """An even step puts a key and an odd one gets it. At the end, every key is asked for."""
    steps = [(step % 2, 2 + step // 2) for step in script] + [(1, key) for key in range(2, 6)]
    as_text = "key_text" in roles_in(trial.settings["item"])
    model: OrderedDict[int, int] = OrderedDict()
    calls: list[_Call] = []
    wanted: list[list[int] | None] = []
    for position, (is_get, key) in enumerate(steps):
        name, value = (
            (key_text(key), f"row-{FIRST_ID + position}") if as_text else (key, FIRST_ID + position)
        )
        calls.append(("get", [name]) if is_get else ("put", [name, value]))
        wanted.append(([model[key]] if key in model else []) if is_get else None)
        if not is_get:
            model[key] = position
        if key in model:
            model.move_to_end(key)
        if len(model) > 2:
            model.popitem(last=False)
    answer = trial.run_methods(calls, capacity=2)
    if not (answer.outcome.returned or answer.overran):
        raise answer.unusable()
    for at, due in enumerate(wanted):
        got = answer.value[at] if answer.outcome.returned else None
        if due is not None and (ids_in(got) != due or answer.overran):
            told = ", ".join(f"{verb} {show(args[0])}" for verb, args in calls[: at + 1])
            actual = f"gave {show(got)}" if answer.outcome.returned else str(answer.outcome)
            expected = f"the value from step {due[0] + 1}" if due else "a miss"
            return Breach(f"capacity 2: {told}", expected, actual), answer
    return None


def _winding(point: _Point, ring: list[_Point]) -> bool | None:
    """Whether the point is inside; None on the boundary, where either answer is in use."""
    (x, y), turns = point, 0
    for (x1, y1), (x2, y2) in zip(ring, ring[1:] + ring[:1], strict=True):
        side = (x2 - x1) * (y - y1) - (x - x1) * (y2 - y1)
        if side == 0 and min(x1, x2) <= x <= max(x1, x2) and min(y1, y2) <= y <= max(y1, y2):
            return None
        turns += (y1 <= y < y2 and side > 0) - (y2 <= y < y1 and side < 0)
    return turns != 0


def polygon(trial: Trial) -> Showing:
    """Points on a grid, many of them level with a vertex or an edge."""
    grid = [(x + 0.5, float(y)) for x in range(-1, 9) for y in range(-1, 10)]
    tests = [
        (p, ring, due) for ring in _POLYGONS for p in grid if (due := _winding(p, ring)) is not None
    ]

    def roles(point: _Point, ring: list[_Point]) -> dict[str, Any]:
        corners = [trial.row(i, x=float(x), y=float(y)) for i, (x, y) in enumerate(ring)]
        return {"x": point[0], "y": point[1], "polygon": corners, "ring": corners + corners[:1]}

    answers = trial.ask_each(roles(point, ring) for point, ring, _ in tests)
    pairs = zip((due for *_, due in tests), answers, strict=False)
    results = [(answer, answer.value is due, show(due)) for due, answer in pairs]
    if not any(answer.value is True for answer, *_ in results):
        raise results[0][0].unusable("and found no point inside")
    return _compared(results, "a winding-number test")
