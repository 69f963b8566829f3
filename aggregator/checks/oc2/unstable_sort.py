"""OC-2: an unstable sort on a partial key, and code that relies on the order of its ties."""

from collections.abc import Iterator
from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, check, closed, harmless, unknown
from algoscan.aggregator.checks.oc2.reliance import (
    CONSEQUENCES,
    Case,
    is_reshuffled,
    observers,
    reliance,
    use_fact,
)
from algoscan.core.catalogue import Shape
from algoscan.core.model import Basis, Gap
from algoscan.evidence.domains.collections import Key, Keys, Lineage, Op, Source, lineages
from algoscan.evidence.domains.collections.comparators import fields_compared, reversed_keys
from algoscan.evidence.domains.collections.elements import compares_by_hand, key_type, natural_order
from algoscan.evidence.domains.collections.key_names import said_by, spoken
from algoscan.evidence.domains.collections.keys import callback_parameter
from algoscan.evidence.domains.collections.orders import covers
from algoscan.evidence.domains.collections.passes import fields_read, pass_of
from algoscan.evidence.domains.collections.projections import before
from algoscan.evidence.domains.collections.sorts import Sort, Stability, sort_of, stability
from algoscan.evidence.domains.collections.sources import is_comparer
from algoscan.evidence.domains.collections.ties import (
    ADDING,
    Ties,
    ends_in_tie_break,
    is_fine,
    is_identifier,
    is_own_name,
    ties_of,
)
from algoscan.evidence.domains.collections.uses import Use, Way, uses_of
from algoscan.evidence.flow import lost
from algoscan.evidence.program.arguments import given
from algoscan.evidence.program.calls import type_of
from algoscan.evidence.program.names import spellings, type_arguments
from algoscan.evidence.syntax import Kind, Node

_LOSSLESS = {"text", "number", "ordinal"}
_COUNTS = spellings("lengths")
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
    elif not is_random(sort):
        yield _assess(sort, stable)


def is_random(sort: Sort) -> bool:
    """A sort that shuffles belongs to another class."""
    return any("rand" in node.name.lower() for item in sort.call.items for node in item.walk())


def _assess(sort: Sort, stable: Stability) -> Assessment:
    sort = _with_payload(sort)
    call, keys = sort.call, sort.keys or fields_compared(given(sort.call, sort.row, "comparator"))
    is_indirect = sort.row["gives"] == "positions" or sort.row["keyed"]
    if keys and any(key.is_element and callback_parameter(key.node.target) for key in keys):
        keys = None  # each caller has its own comparison
    if keys and keys[0].is_element and not keys[0].transforms and not is_indirect:
        keys = _natural(sort, keys)
    is_whole = any(key.is_element and set(key.transforms) <= _LOSSLESS for key in keys or ())
    if is_whole and not is_indirect:
        message = "The whole element is the key, so equal ones cannot be told apart."
        return closed(call, UNOBSERVABLE, message)
    paths = lineages(sort.subject)
    paths = tuple(p for p in paths if p.source is not Source.EMPTY or p.last(*ADDING)) or paths
    ties = [ties_of(each, keys) for each in paths]
    if all(each.unique for each in ties):
        facts = (each.unique for each in ties if each.unique)
        return closed(call, "§19", f"No two elements tie on {spoken(keys)}.", *facts)
    uses = _uses(sort, () if is_indirect or not keys else keys)
    if keys is None:
        unread = unknown(call, f"{stable.reason}, and its keys could not be read.")
        return _with_no_order(sort, ties, uses) or unread
    named = _named(keys, paths[0]) if is_indirect else keys
    case = Case(sort, named, stable, key_type(named[-1], sort.subject, paths[0]))
    tying = (each for each in zip(ties, paths, strict=True) if not each[0].unique)
    breaches = (reliance(case, each, uses, path) for each, path in tying)
    if found := next(filter(None, breaches), None):
        is_known = stable.is_stable is False
        return found if is_known else unknown(call, f"{stable.reason}.", *found.facts)
    is_unseen = all(each.source is Source.EMPTY and not each.last(*ADDING) for each in paths)
    gaps = [lost(sort.subject)] if is_unseen else [each.gap for each in paths if each.gap]
    return _without_reliance(case, ties, uses, gaps)


def _natural(sort: Sort, whole: Keys) -> Keys | None:
    """What a comparison that the elements' type writes out reads; else the whole element."""
    if sort.call.language not in ("csharp", "cpp", "ruby", "rust"):
        return whole
    lineage = None if type_arguments(type_of(sort.subject)) else lineages(sort.subject)[0]
    if not compares_by_hand(sort.subject, lineage):
        return whole
    found = natural_order(sort.subject, lineage)
    return reversed_keys(found) if found and whole[0].descending else found


def _with_payload(sort: Sort) -> Sort:
    """.NET sorts one array by the keys in another."""
    payload = given(sort.call, sort.row, "payload")
    is_beside = len(sort.call.items) == 3 and is_comparer(sort.call.items[2])
    if (sort.keys and not is_beside) or payload.kind is not Kind.NAME or is_comparer(payload):
        return sort
    keys = _named((Key(node=payload),), lineages(sort.subject)[0])
    own = (Key((sort.subject.name,), node=payload),)
    return replace(sort, subject=payload, keys=own if keys[0].is_element else keys)


def _named(keys: Keys, lineage: Lineage) -> Keys:
    """The field that an array of keys was taken from, else the array's own name."""
    for operation in reversed(lineage.operations):
        keys = (before(operation, keys) if operation.op is Op.MAP else None) or keys
    if lineage.source is Source.PARAMETER and lineage.node.name and keys[0].is_element:
        return (replace(keys[0], path=(lineage.node.name,), node=lineage.node),)
    return keys


def _uses(sort: Sort, keys: Keys) -> list[Use]:
    uses = uses_of(sort, lambda read: covers(keys, read))
    uses = [pass_of(use.node) if use.way is Way.LOOP else use for use in uses]
    uses = [replace(use, keys=fields_read(use.node)) if _is_cut(use) else use for use in uses]
    is_single = all(use.way is Way.BLIND or use.keys for use in uses)  # such as a median's key
    if sort.row["selects"] and not (sort.row["gives"] == "partition" and is_single):
        uses.append(Use(Way.TOP, sort.call))
    return sorted(uses, key=lambda use: use.way.value)


def _is_cut(use: Use) -> bool:
    """A cut that gives its elements, and does not just shorten the list in place."""
    return use.way is Way.TOP and use.node.parent.kind is not Kind.BLOCK


def _with_no_order(sort: Sort, ties: list[Ties], uses: list[Use]) -> Assessment | None:
    """A stable sort would do no better where the elements come in no order."""
    is_mixed = all(each.unique or (each.is_unordered and not each.earlier) for each in ties)
    shifts = (u.way is Way.PAGE or is_reshuffled(sort, each, u) for u in uses for each in ties)
    message = "On every path the elements come from a map, a set or an unordered query."
    return closed(sort.call, UNOBSERVABLE, message) if is_mixed and not any(shifts) else None


def _without_reliance(case: Case, ties: list[Ties], uses: list[Use], gaps: list[Gap]) -> Assessment:
    call, keys = case.sort.call, case.keys
    if unique := next(filter(is_identifier, keys), None):
        name = spoken((unique,), directed=False)
        return closed(call, "§19", f"The comparison includes the unique {name}.")
    if ends_in_tie_break(keys):
        return closed(call, "§19", f"The comparison breaks ties: it is by {spoken(keys)}.")
    observing = observers(case, uses)
    if not observing:
        fact = uses[0].node.fact("only the keys, or the number of elements, are read")
        message = "Nothing that is read can tell equal elements apart."
        return closed(call, UNOBSERVABLE, message, fact)
    if found := _with_no_order(case.sort, ties, observing):
        return found
    way, is_ordered = observing[0].way, any(each.earlier for each in ties)
    expects_repeats = way in (Way.ONE_PER_KEY, Way.CARRIED, Way.PAGE)
    is_led = any(t.earlier and t.earlier.keys and t.earlier.node is not call for t in ties)
    if is_own_name(keys[0]) and not expects_repeats and not is_led:
        fact = call.fact(
            f"each element has its own {spoken(keys, directed=False)}", Basis.CONVENTION
        )
        return closed(call, "§19", "Only namesakes tie, and no code expects any.", fact)
    if not is_ordered and all(use.way is Way.LOOP for use in observing):
        fact = observing[0].node.fact("every element is treated alike")
        message = "No element wins by its place, and no earlier order was found to keep."
        return closed(call, UNOBSERVABLE, message, fact, gaps=gaps)
    fine = next((key for key in keys if is_fine(key) and not said_by(key) & _COUNTS), None)
    if fine and not (expects_repeats or is_ordered):
        fact = call.fact(f"two elements rarely share {spoken((fine,))}", Basis.CONVENTION)
        return harmless(call, f"{case.lead}, though no earlier order was seen to be lost.", fact)
    tried = ["§19: the keys are not known to be unique"]
    if way in CONSEQUENCES:
        message = f"{case.lead}; nothing shows that ties occur and have an order to keep."
        return unknown(call, message, use_fact(observing[0]), tried=tried)
    message = f"{case.lead}; what becomes of their order could not be read."
    return unknown(call, message, tried=tried, gaps=[use.gap for use in observing if use.gap])
