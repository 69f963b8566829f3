"""Models of the library functions that look through a list, or put it in order."""

from functools import cmp_to_key
from typing import Any

from algoscan.evidence.simulation import operators, places
from algoscan.evidence.simulation.library import Use, function, method
from algoscan.evidence.simulation.values import (
    Closure,
    Record,
    Symbol,
    Table,
    UnreadableError,
    derived,
    is_element,
    is_list,
    shallow,
)
from algoscan.evidence.syntax import Kind


def _matching(use: Use) -> list[int]:
    """The positions of the elements that equal the argument, or that it accepts."""
    wanted = use.arguments[-1]
    if type(wanted) is Closure:
        return [
            n for n, each in enumerate(use.items) if use.machine.truth(use.back(each), use.node)
        ]
    if not use.machine.world.builds:
        raise UnreadableError  # a supposed element may or may not be this value
    return [n for n, each in enumerate(use.items) if each == shallow(wanted)]


@method(list, "indexOf IndexOf index findIndex FindIndex indexOfFirst find_index position")
def _position(use: Use) -> Any:
    return next(iter(_matching(use)), None if use.language in ("ruby", "rust") else -1)


@function("array_search in_array")
def _search_array(use: Use) -> Any:
    found = _matching(use.on(use.arguments[1], use.arguments[:1]))
    return bool(found) if use.name == "in_array" else next(iter(found), False)


@method(list, "includes contains Contains include? some any")
def _contains(use: Use) -> bool:
    return bool(_matching(use))


@method(list, "find Find detect firstOrNull FirstOrDefault")
def _find(use: Use) -> Any:
    found = _matching(use) if use.arguments else range(len(use.items))
    return use.items[found[0]] if found else None


@method(list, "removeIf RemoveAll delete_if reject!")
def _remove_matching(use: Use) -> None:
    for position in reversed(_matching(use)):
        del use.items[position]


def _rows(use: Use, subject: Any) -> list[Any]:
    if type(subject) is Table and use.language == "php":
        return list(subject.entries.values())
    if type(subject) is Table and use.language != "python":
        return [list(entry) for entry in subject.entries.items()]
    return list(use.machine.items(subject))


def _weight(use: Use, row: Any) -> Any:
    """What an element is ordered by."""
    written = use.node.keywords.get("key")
    key = use.keywords.get("key", use.arguments[-1] if use.arguments else None)
    if written and written.kind is Kind.MEMBER and written.name in ("get", "__getitem__"):
        return places.element(use.machine, use.machine.evaluate(written.target), row, written)
    if type(key) is Closure:
        return use.on(use.subject, [key]).back(row)
    if written or (use.arguments and not use.is_free):
        raise UnreadableError
    return row


def _ordered(use: Use, rows: list[Any], *, descends: bool = False) -> list[Any]:
    def sign(left: Any, right: Any) -> int:
        if is_list(left) and is_list(right):
            return next(filter(None, map(sign, shallow(left), right)), 0)
        less = operators.compare(use.machine, use.node, "<", left, right)
        more = operators.compare(use.machine, use.node, ">", left, right)
        if type(less) is not bool:
            raise UnreadableError
        return int(more - less)

    last = use.arguments[-1] if use.arguments else None
    if type(last) is Closure and len(last.function.items) == 2 and "_by" not in use.name:
        by_verdict = cmp_to_key(lambda left, right: use.machine.number(use.back(left, right)))
        return sorted(rows, key=by_verdict, reverse=descends)
    by_sign = cmp_to_key(sign)
    return sorted(rows, key=lambda row: by_sign(_weight(use, row)), reverse=descends)


@method(list, "sort sort! sort_by sortedBy toSorted OrderBy", free="sorted")
def _sort(use: Use) -> Any:
    if not (use.machine.world.builds or use.machine.world.is_numeric):
        raise UnreadableError  # it would pass any trial of a sort
    rows = _ordered(use, _rows(use, use.subject), descends=use.keywords.get("reverse") is True)
    if use.name == "sort!" or (use.name in ("sort", "sort_by") and use.language != "ruby"):
        use.items[:] = rows
    return rows


@function("min max Min Max fmin fmax minOf maxOf")
@method(int, "min max coerceAtMost coerceAtLeast")
@method(
    list,
    "min max minmax min_by max_by min_by_key max_by_key minBy maxBy MinBy MaxBy minByOrNull "
    "maxByOrNull",
)
def _extreme(use: Use) -> Any:
    values = use.arguments if use.is_free else [use.subject, *use.arguments]
    is_keyed = type(values[-1]) is Closure
    values = values[: len(values) - is_keyed]
    values = _rows(use, values[0]) if len(values) == 1 else values
    is_least = "min" in use.name.lower() or use.name == "coerceAtMost"
    if is_keyed or "key" in use.keywords:
        return _ordered(use, values, descends=not is_least)[0]
    if not use.machine.world.is_numeric and any(map(is_element, values)):
        return derived(use.name, values)
    numbers = [use.machine.number(each) for each in values]
    if use.name == "minmax":
        return [min(numbers), max(numbers)]
    return min(numbers) if is_least else max(numbers)


@method(list, "reduce fold inject Aggregate")
def _reduce(use: Use) -> Any:
    starts = [each for each in use.arguments if type(each) is not Closure]
    steps = use.on(use.subject, [each for each in use.arguments if type(each) is Closure])
    total, *rest = [*starts, *use.items]
    for position, each in enumerate(rest, not starts):
        total = steps.back(total, each, position, use.items)
    return total


@function("sum")
def _sum(use: Use) -> Any:
    return sum(map(use.machine.number, use.machine.items(use.arguments[0])))


@function("choice")
@method(list, "sample random")
def _any_element(use: Use) -> Any:
    items = use.machine.items(use.arguments[0]) if use.is_free else use.items
    return items[len(items) // 2]


@function("make_pair make_tuple Pair")
def _pair(use: Use) -> Any:
    if use.name == "make_tuple":
        return list(use.arguments)
    return Record(dict(zip(("first", "second"), use.arguments, strict=True)))


@function("String str")
def _text(use: Use) -> Symbol:
    """A key stays the same key as text."""
    value = use.arguments[0]
    return value if type(value) is Symbol and use.machine.world.builds else derived("()", [value])
