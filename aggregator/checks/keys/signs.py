"""Signs in the code that a key repeats, for elements that no schema describes."""

import re
from collections.abc import Iterator

from algoscan.aggregator.checks.base import Assessment, breach
from algoscan.aggregator.checks.keys.identity import (
    OCCASIONS,
    TIMES,
    amount_stored,
    covers,
    ends_in,
    is_exact,
    is_identifier,
    losses,
    name_of_field,
    plain,
)
from algoscan.aggregator.checks.keys.index import Index, Store
from algoscan.aggregator.checks.keys.intent import uses_of
from algoscan.aggregator.checks.keys.parts import held, key_parts, projected
from algoscan.aggregator.checks.keys.records import element_type, own_id
from algoscan.aggregator.checks.keys.stores import repetitions
from algoscan.core.model import Fact
from algoscan.evidence.collections import Key, Keys, Lineage, Source
from algoscan.evidence.library import rows_for
from algoscan.evidence.names import canonical, field_read, name_of, spelling, vocabulary, words
from algoscan.evidence.schemas.naming import singular
from algoscan.evidence.scopes import bindings, occurrences, same_variable
from algoscan.evidence.syntax import NOTHING, Kind, Node

_NAMING = vocabulary("code hash key no number receipt ref reference serial token")
_PRODUCTS = vocabulary("article item product sku variant")
_SUMMARY = re.compile(r"(?i)group|\bsum|aggreg|distinct|uniq|duplicate|totals|summar|per_?[a-z]")
_VALIDATING = re.compile(r"(?i)unique|distinct|duplicate|dedup")
_GROUPING = vocabulary(
    "countby group groupby groupingby sumby tolookup valuecounts pivottable unique nunique"
)
_SUMMING = vocabulary("array_sum sum Sum")
_ADDING = vocabulary("add Add append push push_back")
_GATHERING = vocabulary("computeIfAbsent entry getOrPut merge setdefault")


def judge_signs(index: Index, lost: list[Lineage]) -> Assessment | None:
    """`lost` holds the paths whose source was not read."""
    key, *others = index.reading.keys
    if others or is_identifier(key) or index.reading.is_narrowed:
        return None
    if index.reading.fixed or index.reading.tested:
        return None
    sign = _known_to_repeat(index, key, lost)
    if not sign and key.path and not key.formula:
        sign = (
            _listed_alone(index) or _grouped_elsewhere(index, key) or _of_amounts(index, key, lost)
        )
    if sign is None:
        return None
    message = f"This map is keyed by {index.reading.label}, but {sign.text}, so {index.loss}."
    link = "the source was not read, and may hold one element for each key"
    return breach(index.node, message, sign, unproven_link=link)


def _known_to_repeat(index: Index, key: Key, lost: list[Lineage]) -> Fact | None:
    for source in (each.node for each in lost):
        for row in rows_for(source, "repeating-keys"):
            is_wrong = index.repeat == "throws" or not row["only-if-it-throws"]
            is_meant = re.search(row["written-with"] or "", source.text)
            if is_wrong and is_meant and re.fullmatch(row["key"], key.subject):
                return source.fact(row["why"])
    return None


def _listed_alone(index: Index) -> Fact | None:
    """`groups[key] = [element]` starts a group afresh for each element."""
    listed = index.stored
    is_whole = [key.is_element for key in index.reading.values] == [True]
    if listed.op != "list" or len(listed.items) != 1 or listed.items[0].kind is not Kind.NAME:
        return None
    return listed.fact("each element starts a new list under its key") if is_whole else None


def _of_amounts(index: Index, key: Key, lost: list[Lineage]) -> Fact | None:
    amount, field = amount_stored(index.reading), name_of_field(key)
    places = [index.source, held(index.source), *(each.node for each in lost)]
    if not amount or not lost or any(_SUMMARY.search(each.brief) for each in places):
        return None
    at = key.node or index.node
    if losses(key) == ["date"] and ends_in(field, TIMES) not in ("", "date", "day", "month"):
        return at.fact(f"that is cut to a period, which can hold more than one `{amount}`")
    if ends_in(field, _NAMING) or losses(key):
        return None
    thing = [word for word in words(field) if word not in ("get", "id", "name")][-1:]
    if all(each.source is Source.INPUT and each.view == "request" for each in lost):
        is_unchecked = not _VALIDATING.search(index.node.file.text)
        if is_unchecked and _PRODUCTS.intersection(thing):
            return lost[0].node.fact(f"a request can repeat it, each time with a `{amount}`")
    element = element_type(index.source)
    for name in (element, *map(name_of, places), *_file_names(lost)):
        occasion = ends_in(singular(name), OCCASIONS)
        if occasion and thing and thing[0] not in (occasion, "transaction", "txn"):
            return at.fact(f"`{name}` can repeat it, each time with another `{amount}`")
    if words(amount)[-1] != "total" and (total := _summed(index)):
        return total.fact(f"each `{amount}` is stored to be added up afterwards")
    if (own := own_id(index.source, element)) and words(field)[-1:] == ("id",):
        return own.fact(f"each `{element}` has an id, and its own `{amount}`")
    return None


def _summed(index: Index) -> Node:
    """`sum(amounts.values())`, where the sum is all that the map is for."""
    uses = uses_of(index) or []
    calls = [each for use in uses[:1] for each in use.statement.find(Kind.CALL)]
    total = next((c for c in calls if c.name in _SUMMING and c.contains(uses[0])), NOTHING)
    return total if len(uses) == 1 else NOTHING


def _file_names(lost: list[Lineage]) -> Iterator[str]:
    """`sales` for the rows of `sales.csv`."""
    for each in lost:
        if each.view == "file" or "csv" in each.node.name.lower():
            opened = held(each.node.argument(0))
            yield from re.findall(r"(\w+)\.\w+['\"]", opened.text)


def _grouped_elsewhere(index: Index, key: Key) -> Fact | None:
    """Code that groups, or adds up, the same collection by the same key expects it to repeat."""
    source = index.source
    while source.receiver and not source.items and source.name in ("stream", "iter", "into_iter"):
        source = source.receiver
    for use in _same_collection(source) if is_exact(key) else ():
        for place, by in _groupings(use, plain(key).path[0]):
            if len(by) == 1 and covers(by, (key,)) and not place.contains(index.node):
                return place.fact(f"`{use.brief}` is grouped by it elsewhere")
    return None


def _same_collection(source: Node) -> Iterator[Node]:
    """Its other mentions; for a parameter, also its namesakes of one type in the file."""
    if source.kind not in (Kind.NAME, Kind.MEMBER):
        return
    given = [each.source for each in bindings(source)]
    for use in source.file.mentions(source.name):
        if use is source or use.kind is not source.kind or spelling(use) != spelling(source):
            continue
        theirs = [each.source for each in bindings(use)]
        are_parameters = all(each.kind is Kind.PARAMETER for each in (*given, *theirs))
        is_alike = are_parameters and [p.type for p in given] == [p.type for p in theirs]
        if (given or use.function is source.function) and (given == theirs or is_alike):
            yield use


def _groupings(use: Node, field: str) -> Iterator[tuple[Node, Keys]]:
    statement = use.statement
    wanted = canonical(field)
    for node in statement.walk() if wanted in canonical(statement.text.lower()) else ():
        if node.kind is Kind.CALL and canonical(node.name) in _GROUPING:
            if _works_on(node, use):
                yield node, _grouped_by(node, use)
        elif store := _accumulation(node):
            rounds = repetitions(store)[:1]
            if rounds and rounds[0].source.contains(use) and not _is_shared(store, rounds[0].node):
                yield node, key_parts(rounds[0].reader, store.key)


def _is_shared(store: Store, loop: Node) -> bool:
    """Groups that another loop adds to as well may be needed for that loop's sake alone."""
    statements = (use.statement for use in occurrences(store.holder) if not loop.contains(use))
    stores = (_accumulation(node) for statement in statements for node in statement.walk())
    return any(each and same_variable(each.holder, store.holder) for each in stores)


def _works_on(call: Node, use: Node) -> bool:
    subject = call.parent.receiver if call.parent.name == "collect" else call.receiver
    while subject and subject is not use and subject.name not in ("map", "Select", "flatMap"):
        subject = subject.receiver or subject.target
    return use in (subject, call.argument(0))


def _grouped_by(call: Node, use: Node) -> Keys:
    if chooser := next((item for item in call.items if item is not use), NOTHING):
        return projected(chooser, key_parts) or ()
    frame, column = field_read(call.receiver)  # pandas' `frame["crew"].unique()`
    return (Key((column,)),) if frame is use else ()


def _accumulation(node: Node) -> Store | None:
    """`m[k] += v`, `m[k].append(v)`, `m[k][] = v` or `m.merge(k, ...)`."""
    if node.kind is Kind.CALL and node.name in _GATHERING and node.receiver and node.items:
        return Store(node, node.receiver, node.items[0], NOTHING)
    entry = NOTHING
    if node.kind is Kind.CALL and node.name in _ADDING:
        entry = node.receiver
    elif node.op in ("+=", "<<"):
        entry = node.left
    elif node.kind is Kind.ASSIGN and node.left.kind is Kind.INDEX:
        is_reread = spelling(node.left.target) in spelling(node.right) and node.right.op == "+"
        entry = node.left if is_reread else NOTHING if node.left.right else node.left.target
    entry = entry.left if entry.kind is Kind.ASSIGN else entry  # `(m[k] ??= []).push(v)`
    return Store(node, entry.target, entry.right, NOTHING) if entry.kind is Kind.INDEX else None
