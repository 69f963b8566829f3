"""What a sort call orders, by which keys, and whether it keeps ties in order."""

from dataclasses import replace

from algoscan.core.catalogue import Row
from algoscan.core.compact import Compact
from algoscan.core.model import Fact
from algoscan.evidence.domains.collections.comparators import (
    comparator_keys,
    is_comparator,
    method_named,
    refined,
    reversed_keys,
)
from algoscan.evidence.domains.collections.keys import in_turn, key_of
from algoscan.evidence.domains.collections.model import Key, Keys
from algoscan.evidence.domains.collections.sources import MAP_KEY, is_comparer
from algoscan.evidence.flow import origin
from algoscan.evidence.program.arguments import (
    given,
    is_backwards,
    is_method,
    named_row,
    subject_of,
)
from algoscan.evidence.program.calls import callees, classes_of, resolve, type_of
from algoscan.evidence.program.control import results
from algoscan.evidence.program.library import rows_for
from algoscan.evidence.program.manifests import runtime_of
from algoscan.evidence.program.names import type_name, words
from algoscan.evidence.repository import remembered
from algoscan.evidence.syntax import NOTHING, Kind, Node

_STABLE_KINDS = ("stable", "mergesort")
_GO_SLICES = ("IntSlice", "StringSlice", "Float64Slice")


class Sort(Compact, frozen=True):
    call: Node
    row: Row
    subject: Node
    keys: Keys | None
    in_place: bool


class Stability(Compact, frozen=True):
    is_stable: bool | None  # None when it rests on something that could not be read
    reason: str
    fact: Fact | None = None


@remembered(None)
def sort_of(call: Node) -> Sort | None:
    if call.kind is not Kind.CALL:
        return None
    if call.name == "with_index" and (inner := sort_of(call.receiver)):
        return replace(inner, call=call, keys=key_of(call.argument(-1)))
    if call.name in ("apply", "also") and call.language == "kotlin":
        return _in_scope_function(call)
    row = next((each for each in rows_for(call, "sorts") if _is_called_so(call, each)), None)
    if row is None or not (subject := subject_of(call, row)):
        return None
    in_place = bool(row["in-place"] or call.entry("inplace").value is True)
    if row["interface"]:
        subject, keys = _by_interface(subject)
        return Sort(call, row, subject, keys, in_place)
    keys = _directed(call, row, _keys(call, row))
    if row["refines"]:
        earlier = sort_of(call.receiver)
        if earlier is None:
            return None
        subject, keys = earlier.subject, earlier.keys and keys and (*earlier.keys, *keys)
    return Sort(call, row, subject, keys, in_place)


def _is_called_so(call: Node, row: Row) -> bool:
    """Cursors, queries and data frames have a `sort` of their own."""
    first = call.argument(0, "by")
    if call.name == "sort" and call.language in ("javascript", "python") and is_method(call, row):
        is_of_table = bool(first.string or first.kind in (Kind.DICT, Kind.LIST))
        return (
            is_of_table and row["columns"] in call.file.text if row["columns"] else not is_of_table
        )
    if call.name == "Sort" and first.kind is Kind.FUNCTION and len(first.items) == 1:
        return False  # a query builder's: a list's takes a comparison
    return not row["counted"] or len(call.items) > 1


def _in_scope_function(call: Node) -> Sort | None:
    """Kotlin's `xs.apply { sort() }` and `xs.also { it.sort() }`."""
    inner = next(reversed(results(call.argument(0))), NOTHING)
    is_own = inner.kind is Kind.CALL and inner.receiver.name == (
        "it" if call.name == "also" else ""
    )
    row = named_row(inner, "sorts", inner.name) if is_own else None
    if row is None or not row["in-place"] or not call.receiver:
        return None
    return Sort(call, row, call.receiver, _directed(inner, row, _keys(inner, row)), False)


def _keys(call: Node, row: Row) -> Keys | None:
    key, comparator = given(call, row, "key"), given(call, row, "comparator")
    if comparator.kind is Kind.LIST and not comparator.items:  # C++'s `{}`
        comparator = NOTHING
    elif call.language == "cpp" and not comparator and comparator_keys(call.argument(-1)):
        comparator = call.argument(-1)  # a wrapper or a macro gives both ends in one argument
    if row["payload"] and len(call.items) == 3 and not is_comparer(comparator):  # a length
        comparator = NOTHING
    if row["of-comparator"]:
        comparator = call.receiver
    if key and key is comparator:  # it takes either
        key, comparator = (NOTHING, key) if is_comparator(key) else (key, NOTHING)
    if row["more-keys"] and len(call.items) > (first := 1 - is_method(call, row)) + 1:
        return in_turn(map(key_of, call.items[first:]))
    if origin(key).node.name == "cmp_to_key":
        return comparator_keys(origin(key).node.argument(0))
    if row["by"]:
        order = comparator_keys(comparator)
        return order and tuple(replace(each, formula=MAP_KEY, node=call) for each in order)
    keys = refined(key_of(key), comparator_keys(comparator))
    collation = row["collation"] if not key and not comparator else None
    return (Key(transforms=(collation,), node=call),) if collation else keys


def _directed(call: Node, row: Row, keys: Keys | None) -> Keys | None:
    if keys is None:
        return None
    is_reversed = is_backwards(call.argument(0))
    keys = reversed_keys(keys) if bool(row["descending"]) != is_reversed else keys
    flag = origin(given(call, row, "reverse") or given(call, row, "ascending")).node
    if not flag:
        return keys
    flags = list(flag.items) if flag.kind is Kind.LIST else [flag] * len(keys)
    if any(each.kind is not Kind.CONST for each in flags):
        return None
    flips = [
        "desc" in words(each.string)
        if each.string
        else bool(each.value) == (row["reverse"] is not None)
        for each in flags
    ] + [False] * len(keys)
    return tuple(key.reversed() if flip else key for key, flip in zip(keys, flips, strict=False))


def _by_interface(argument: Node) -> tuple[Node, Keys | None]:
    """Go's `sort.Sort(sort.Reverse(byAge(people)))`."""
    inner = (
        argument.items[0] if argument.kind is Kind.CALL and len(argument.items) == 1 else NOTHING
    )
    if inner and argument.name == "Reverse":
        subject, keys = _by_interface(inner)
        return subject, keys and reversed_keys(keys)
    if inner and argument.name in _GO_SLICES:
        return inner, (Key(node=argument),)
    if type_name(type_of(argument)) in _GO_SLICES:
        return argument, (Key(node=argument),)
    conversions = [each for each in resolve(argument.target) if inner and each.kind is Kind.CLASS]
    methods = (method_named(holder, ("Less",)) for holder in conversions or classes_of(argument))
    less = next(filter(None, methods), NOTHING)
    return inner if conversions else argument, comparator_keys(less) if less else None


def is_just_before(first: Node, second: Node) -> bool:
    """Whether the statement before a sort does the first thing, or calls a helper that does."""
    statements = list(second.statement.parent.items)
    previous = statements[: statements.index(second.statement)][-1:]
    is_helper = len(first.function.body.items) <= 2
    return any(
        each.contains(first) or (is_helper and first.function in callees(each.right or each))
        for each in previous
        if each.kind in (Kind.CALL, Kind.ASSIGN)
    )


def stability(sort: Sort) -> Stability:
    call, row, name = sort.call, sort.row, f"`{_name(sort)}`"
    if row["stable-since"]:
        return _by_runtime(sort)
    kind = origin(given(call, row, "kind")).node
    if call.entry("stable").value is True or kind.value is True or kind.string in _STABLE_KINDS:
        return Stability(True, f"{name} is asked for a stable algorithm")
    if kind and kind.kind is not Kind.CONST:
        return Stability(None, f"the algorithm of {name} is chosen at run time")
    if row["stable-on-many"] and len(origin(given(call, row, "key")).node.items) > 1:
        return Stability(True, f"{name} sorts on several columns with a stable algorithm")
    if row["stable"] is False:
        return Stability(
            False, f"{name} is not stable" + (" by default" if row["kind"] is not None else "")
        )
    return Stability(True, f"{name} is documented as stable")


def _name(sort: Sort) -> str:
    call = sort.call.receiver if sort.call.name == "with_index" else sort.call
    return call.name if is_method(call, sort.row) else call.target.brief


def _by_runtime(sort: Sort) -> Stability:
    since, name = sort.row["stable-since"], f"`{_name(sort)}`"
    runtime = runtime_of(sort.call)
    if runtime is None:
        if sort.row["stable"] is False:
            return Stability(
                None,
                f"{name} is stable only from version {since}, and no manifest gives the version",
            )
        return Stability(True, f"{name} is documented as stable")
    unstable = f"{name} is not stable before {runtime.name} {since}"
    if runtime.highest is not None and runtime.highest < since:
        return Stability(False, unstable, runtime.fact)
    if runtime.lowest < since and sort.row["stable"] is False:
        return Stability(None, f"{unstable}, and a later one may be deployed", runtime.fact)
    return Stability(True, f"{name} is stable from {runtime.name} {since}", runtime.fact)
