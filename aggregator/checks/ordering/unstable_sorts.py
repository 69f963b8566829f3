"""OC-2: an unstable sort on a partial key, and code that relies on the order of its ties."""

from collections.abc import Iterator
from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, Outcome, check, closed, unknown
from algoscan.aggregator.checks.ordering.naming import spoken
from algoscan.aggregator.checks.ordering.reliance import (
    CONSEQUENCES,
    Case,
    observers,
    reliance,
    use_fact,
)
from algoscan.aggregator.checks.ordering.ties import (
    Ties,
    ends_in_tie_break,
    is_identifier,
    ties_of,
)
from algoscan.core.catalogue import Shape
from algoscan.evidence.calls import type_of
from algoscan.evidence.collections import Key, Keys, Lineage, Op, Source, lineages
from algoscan.evidence.collections.comparators import fields_compared, keys_by_case, reversed_keys
from algoscan.evidence.collections.elements import compares_by_hand, key_type, natural_order
from algoscan.evidence.collections.passes import fields_read, pass_of
from algoscan.evidence.collections.projections import before
from algoscan.evidence.collections.sorts import Sort, Stability, sort_of, stability
from algoscan.evidence.collections.sources import is_comparer
from algoscan.evidence.collections.tables import given
from algoscan.evidence.collections.uses import Use, Way, uses_of
from algoscan.evidence.names import type_arguments
from algoscan.evidence.syntax import Kind, Node

_LOSSLESS = {"text", "number", "ordinal"}
_ADDING = (Op.APPEND, Op.CONCAT)
UNOBSERVABLE = "ties-unobservable"


@check("unstable-sort", Kind.CALL)
def unstable_sort(call: Node, shape: Shape) -> Iterator[Assessment]:
    sort = sort_of(call)
    if sort is None or (sort_of(call.parent.parent) and call.parent.name == "with_index"):
        return
    if sort.row["stable"] is not False and not sort.row["stable-since"]:
        return
    stable = stability(sort)
    if stable.is_stable:
        if sort.row["stable"] is False:
            yield closed(call, "§18", f"{stable.reason}.", *filter(None, [stable.fact]))
    elif not _is_random(sort):
        yield _assess(sort, stable)


@check("two-pass-sort", Kind.CALL)
def two_pass_sort(call: Node, shape: Shape) -> Iterator[Assessment]:
    """A stable sort is a site only where an earlier one shows that its stability is relied on."""
    if "sort" not in call.name.lower() and not call.name.startswith("OrderBy"):
        return
    near = call.function.text.lower() or call.file.text.lower()
    sort = sort_of(call) if near.count("sort") + near.count("orderby") > 1 else None
    if (
        sort is None
        or sort.row["refines"]
        or _is_random(sort)
        or not (stable := stability(sort)).is_stable
    ):
        return
    others = (
        each for each in (call.function or call.file.root).find(Kind.CALL) if each.end < call.end
    )
    if not any(each is not call and sort_of(each) for each in others):
        return
    for lineage in lineages(sort.subject):
        first = lineage.last(Op.SORT)
        if first and first.node.function is call.function and first.keys != sort.keys:
            fact = first.node.fact(f"the first pass sorts by {spoken(first.keys)}")
            yield closed(call, "§18", f"{stable.reason}, so the first pass settles ties.", fact)
            return


def _is_random(sort: Sort) -> bool:
    """A sort that shuffles belongs to another class."""
    return any("rand" in node.name.lower() for item in sort.call.items for node in item.walk())


def _assess(sort: Sort, stable: Stability) -> Assessment:
    sort = _with_payload(sort)
    call, keys = sort.call, sort.keys or fields_compared(given(sort.call, sort.row, "comparator"))
    if keys is None:
        unread = unknown(call, f"{stable.reason}, and its keys could not be read.")
        return _by_chosen_column(sort, stable) or unread
    is_indirect = sort.row["gives"] == "positions" or sort.row["keyed"]
    is_natural = keys[0].is_element and not keys[0].transforms and not is_indirect
    if is_natural and not (keys := _natural(sort, keys)):
        return unknown(call, f"{stable.reason}, and the elements' own comparison was not read.")
    if not is_indirect and any(k.is_element and set(k.transforms) <= _LOSSLESS for k in keys):
        message = "The whole element is the key, so equal ones cannot be told apart."
        return closed(call, UNOBSERVABLE, message)
    paths = lineages(sort.subject)
    paths = tuple(p for p in paths if p.source is not Source.EMPTY or p.last(*_ADDING)) or paths
    ties = [ties_of(each, keys) for each in paths]
    if all(each.unique for each in ties):
        facts = (each.unique for each in ties if each.unique)
        return closed(call, "§19", f"No two elements tie on {spoken(keys)}.", *facts)
    named, uses = _named(keys, paths[0]) if is_indirect else keys, _uses(sort)
    case = Case(sort, named, stable, key_type(named[-1], sort.subject, paths[0]))
    breaches = (reliance(case, each, uses) for each in ties if not each.unique)
    if found := next(filter(None, breaches), None):
        is_known = stable.is_stable is False
        return found if is_known else unknown(call, f"{stable.reason}.", *found.facts)
    return _without_reliance(case, ties, uses)


def _natural(sort: Sort, whole: Keys) -> Keys | None:
    """What a comparison that the elements' type writes out reads; else the whole element."""
    if sort.call.language not in ("csharp", "cpp", "rust"):
        return whole
    lineage = None if type_arguments(type_of(sort.subject)) else lineages(sort.subject)[0]
    if not compares_by_hand(sort.subject, lineage):
        return whole
    found = natural_order(sort.subject, lineage)
    return reversed_keys(found) if found and whole[0].descending else found


def _by_chosen_column(sort: Sort, stable: Stability) -> Assessment | None:
    """A comparator that switches between columns is wrong if it is for one of them."""
    choices = keys_by_case(given(sort.call, sort.row, "comparator"))
    found = (_assess(replace(sort, keys=keys), stable) for keys in choices)
    return next((each for each in found if each.outcome is Outcome.BREACH), None)


def _with_payload(sort: Sort) -> Sort:
    """.NET sorts one array by the keys in another."""
    payload = given(sort.call, sort.row, "payload")
    if sort.keys or payload.kind is not Kind.NAME or is_comparer(payload):
        return sort
    keys = _named((Key(),), lineages(sort.subject)[0])
    return replace(
        sort, subject=payload, keys=(Key((sort.subject.name,)),) if keys[0].is_element else keys
    )


def _named(keys: Keys, lineage: Lineage) -> Keys:
    """The field that an array of keys was taken from, else the array's own name."""
    for operation in reversed(lineage.operations):
        keys = (before(operation, keys) if operation.op is Op.MAP else None) or keys
    name = lineage.node.name if lineage.source is Source.PARAMETER else ""
    return (replace(keys[0], path=(name,)),) if name and keys[0].is_element else keys


def _uses(sort: Sort) -> list[Use]:
    uses = [pass_of(use.node) if use.way is Way.LOOP else use for use in uses_of(sort)]
    uses = [replace(use, keys=fields_read(use.node)) if _is_cut(use) else use for use in uses]
    is_single = all(use.way is Way.BLIND or use.keys for use in uses)  # such as a median's key
    if sort.row["selects"] and not (sort.row["gives"] == "partition" and is_single):
        uses.append(Use(Way.TOP, sort.call))
    return sorted(uses, key=lambda use: use.way.value)


def _is_cut(use: Use) -> bool:
    """A cut that gives its elements, and does not just shorten the list in place."""
    return use.way is Way.TOP and use.node.parent.kind is not Kind.BLOCK


def _without_reliance(case: Case, ties: list[Ties], uses: list[Use]) -> Assessment:
    call, keys = case.sort.call, case.keys
    if unique := next(filter(is_identifier, keys), None):
        return closed(
            call,
            "§19",
            f"The comparison includes the unique {spoken((replace(unique, descending=False),))}.",
        )
    if ends_in_tie_break(keys):
        return closed(call, "§19", f"The comparison ends in a tie-break on {spoken(keys[-1:])}.")
    observing = observers(case, uses)
    if not observing:
        fact = uses[0].node.fact("only the keys, or the number of elements, are read")
        return closed(
            call, UNOBSERVABLE, "Nothing that is read can tell equal elements apart.", fact
        )
    is_picked = observing[0].way in CONSEQUENCES
    is_read_out = all(use.way is Way.LOOP for use in observing) or all(t.is_unordered for t in ties)
    if not is_picked and is_read_out and not any(t.earlier for t in ties):
        fact = observing[0].node.fact("every element is treated alike")
        return closed(
            call,
            UNOBSERVABLE,
            "No element wins by its place, and there was no earlier order to keep.",
            fact,
        )
    why = (
        "nothing shows that ties occur and have an order to keep"
        if is_picked
        else "what becomes of their order could not be read"
    )
    tried = ["§19: the keys are not known to be unique"]
    return unknown(
        call, f"{case.lead}; {why}.", *([use_fact(observing[0])] if is_picked else []), tried=tried
    )
