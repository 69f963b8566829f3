"""What can restore an order on a path that seemed to break it."""

import re
from dataclasses import replace

from algoscan.aggregator.checks.ordering.constant_tables import CONSTANT_TABLE
from algoscan.aggregator.checks.ordering.groups import added_up_by_key, shortening, stored_by_key
from algoscan.aggregator.checks.ordering.naming import (
    ADVANCING,
    REPEATS,
    comments_on,
    is_by_label,
    said_around,
    said_by,
)
from algoscan.aggregator.checks.ordering.orders import Need, Order, State, kept, unread
from algoscan.evidence.bisection import self_calls
from algoscan.evidence.collections import Lineage, Op
from algoscan.evidence.collections.changes import mentions_of
from algoscan.evidence.collections.sorts import sort_of
from algoscan.evidence.flow import conditions, leaves
from algoscan.evidence.names import length_of, vocabulary, words
from algoscan.evidence.repository import repository_of
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import consumers

_STATES = vocabulary(
    "sorted unsorted presorted ordered dirty stale changed modified needs monotonic empty"
)
_CHECKING = vocabulary("is are assert check require validate verify ensure")
_ORDERED = vocabulary("sorted ascending ordered monotonic increasing")
_RUNS = vocabulary(
    "streak streaks rle segment segments span spans transition transitions change changes changed "
    "squeeze stretch stretches episodes burst bursts alternation alternations flips crossings"
)
_ADJACENCY = vocabulary("consecutive contiguous adjacent successive run runs")
_PATHS = vocabulary("points pts vertices verts coords coordinates ring polyline polygon contour")
_POSITIONS = vocabulary("pos idx index offset")
_DIALOGUES = vocabulary("message messages chat tokens utterances turns timeline")
_RUN_COMMENT = re.compile(r"consecutive|contiguous|adjacent|successive|in a row|run.length|runs of")
_REQUIREMENT = re.compile(r"(?:must|expect|assum|requir|already|pre)[^.]{0,40}(?:sorted|ordered)")
_MEMBERSHIP = vocabulary("eq_any ne_all contains includes Contains whereIn is_in")


def excused(order: Order, need: Need, paths: list[tuple[Lineage, Order]]) -> Order:
    """The same broken order, unless something in the code speaks against it."""
    if order.state is not State.BROKEN:
        return order
    if guard := _validation(order, need):
        return replace(
            kept(guard, f"`{guard.brief}` checks the order"),
            precedent="validated-input",
            call=order.call,
        )
    if need.is_adjacency and (intent := _intended_runs(order, need)):
        return replace(intent, call=order.call)
    doubt = (
        _merge_sort(need, paths)
        or _other_sort(order, need, paths)
        or _distant_sort(order, need, paths)
    )
    return replace(doubt, call=order.call) if doubt else order


def _validation(order: Order, need: Need) -> Node:
    """An assertion or a rejecting test of sortedness, on the way to the site."""
    if order.precedent == CONSTANT_TABLE:
        return NOTHING
    for place in (need.site, order.call):
        for node in place.function.find(Kind.CALL, Kind.MEMBER, Kind.IF):
            if node.start < place.start and _tests_order(node):
                return node.test or node
    return NOTHING


def _tests_order(node: Node) -> bool:
    said = set(words(node.name))
    if node.kind is not Kind.IF:
        is_comparison = node.parent.kind is Kind.BINARY and node.parent.op in ("==", "!=")
        is_assertion = node.name == "assert" and re.search(
            r"[<>].*(zip|pairwise)|diff\(", node.text
        )
        return bool(
            (said & _CHECKING and said & _ORDERED)
            or (is_comparison and sort_of(node))
            or is_assertion
        )
    is_pairwise = re.search(
        r"\w ?[-+] ?1[\])]|zip\(|pairwise|windows\(|each_cons|diff\(", node.test.text
    )
    return bool(is_pairwise and re.search("[<>]", node.test.text) and leaves(node.body))


def _intended_runs(order: Order, need: Need) -> Order | None:
    site = need.site
    if said_around(site) & _RUNS or _means_neighbours(order, site):
        reason = "the code says that it means runs of neighbours"
        return replace(kept(site, reason), precedent="runs-intended")
    if need.does == "group" and (total := added_up_by_key(site)):
        reason = "the groups of one key are added together"
        return replace(kept(total, reason), precedent="repeats-harmless")
    if need.does == "group" and (test := shortening(site)):
        return unread(test, "long runs of neighbours may be shortened on purpose")
    is_in_sequence = order.held and said_by(order.held[0]) & _POSITIONS
    if need.does == "group" and is_in_sequence and not stored_by_key(site):
        return unread(site, "neighbours in a sequence may be grouped on purpose")
    in_time = not order.held or said_by(order.held[0]) & ADVANCING
    if need.does == "group" and in_time and _DIALOGUES & set(words(need.collection.text)):
        return unread(site, "neighbouring messages may be grouped on purpose")
    if need.does == "dedupe" and _PATHS & set(words(need.collection.name)) and not order.held:
        return unread(site, "repeated neighbours along a path may be dropped on purpose")
    later = [
        m
        for m in mentions_of(need.collection)
        if m.start > site.end and m.function is site.function
    ]
    uses = [use for use in later or consumers(site) if use.parent.name not in ("is_empty", "len")]
    is_member_test = [use.parent.name in _MEMBERSHIP for use in uses]
    if need.does == "dedupe" and uses and all(is_member_test):
        reason = "it is only tested for membership, where repeats change nothing"
        return replace(kept(uses[0].parent, reason), precedent="repeats-harmless")
    return None


def _means_neighbours(order: Order, site: Node) -> bool:
    """A word such as `adjacent` may give the purpose, or only say how a helper works."""
    comments, said = comments_on(site), said_around(site) & _ADJACENCY
    if said <= {"run", "runs"} and order.held:  # what any grouping gives
        said &= set(words(site.function.name))
    if not said and not _RUN_COMMENT.search(comments):
        return False
    is_required = _REQUIREMENT.search(comments)
    if not order.call:
        return not (is_by_label(order.held) and (is_required or said & {"run", "runs"}))
    purpose = said_around(order.call)
    if purpose & (_RUNS | _ADJACENCY) or _RUN_COMMENT.search(comments_on(order.call)):
        return True
    return not (is_required or is_by_label(order.held) or purpose & (REPEATS | {"totals", "per"}))


def _merge_sort(need: Need, paths: list[tuple[Lineage, Order]]) -> Order | None:
    """A merge sort's halves are in order because its shortest inputs are."""
    makers = (op.node.function for lineage, _ in paths for op in lineage.operations)
    recursive = next(filter(self_calls, makers), None) if need.does == "merge" else None
    return unread(recursive, f"`{recursive.name}` may sort it by recursion") if recursive else None


def _other_sort(order: Order, need: Need, paths: list[tuple[Lineage, Order]]) -> Order | None:
    """A sort on another path may run exactly when it is needed."""
    around = {n.name for place in (need.site, order.cause) for n in _tested(place)}
    for lineage, other in paths:
        sort = lineage.last(Op.SORT)
        if (
            other.state is State.BROKEN
            or not sort
            or sort.node is not other.cause
            or other.call is not order.call
        ):
            continue
        tested = _tested(sort.node)
        is_guarded = any(_STATES & set(words(n.name)) or length_of(n) for n in tested)
        own = {
            n.name
            for n in tested
            if n.kind is Kind.NAME and not any(n is m for m in _tested(need.site))
        }
        if is_guarded or own & around:
            return unread(sort.node, "a sort runs on some paths, perhaps on all that need it")
        earlier = lineage.operations[: lineage.operations.index(sort)]
        is_reload = lineage.node.function is sort.node.function or any(
            op.node.function is sort.node.function and not op.crossing for op in earlier
        )
        is_step = sort.in_place and earlier and earlier[-1].crossing == "field" and not is_reload
        if (
            is_step
            and sort.node.function is not need.site.function
            and not _constructs(sort.node.function)
        ):
            return unread(sort.node, f"`{sort.node.function.name}` may be called to sort it first")
    return None


def _constructs(function: Node) -> bool:
    return function.name in ("__init__", "constructor", "initialize", "__construct", function.owner)


def _tested(node: Node) -> list[Node]:
    tests = [test for test, _ in conditions(node)]
    return [n for test in tests for n in test.find(Kind.NAME, Kind.MEMBER, Kind.CALL)]


def _distant_sort(order: Order, need: Need, paths: list[tuple[Lineage, Order]]) -> Order | None:
    """A field can be sorted by code that its own class does not show."""
    lineage = next(lineage for lineage, each in paths if each is order)
    fields = [op.node for op in lineage.operations if op.crossing == "field"]
    fields += [need.collection] if need.collection.kind is Kind.MEMBER else []
    seen = {(op.node.file.path, op.node.line) for each, _ in paths for op in each.operations}
    repository = repository_of(need.site)
    for name in dict.fromkeys(each.name for each in fields):
        pattern = re.compile(
            rf"(?i:sort)\w*[(.][^\n]*\b{re.escape(name)}\b|\b{re.escape(name)}\.(?i:sort)"
        )
        for file in repository.files(repository.search(name, need.site.language)):
            for found in pattern.finditer(file.text):
                line = file.text.count("\n", 0, found.start()) + 1
                calls = [
                    n
                    for n in file.on_lines(line, line)
                    if (s := sort_of(n))
                    and s.in_place
                    and s.subject.kind is Kind.MEMBER
                    and s.subject.target.kind is not Kind.SELF
                ]
                if calls and (file.path, line) not in seen:
                    return unread(calls[0], f"`{calls[0].brief}` may sort it first")
    return None
