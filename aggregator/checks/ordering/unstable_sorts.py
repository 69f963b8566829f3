"""OC-2: an unstable sort on a partial key, and code that relies on the order of its ties."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from algoscan.aggregator.checks.base import Assessment, Outcome, breach, check, closed, unknown
from algoscan.aggregator.checks.ordering.naming import spoken
from algoscan.aggregator.checks.ordering.orders import covers
from algoscan.aggregator.checks.ordering.stable_fixes import edits_for
from algoscan.aggregator.checks.ordering.ties import (
    Earlier,
    Ties,
    ends_in_tie_break,
    is_class_of_service,
    is_fine,
    is_identifier,
    is_label,
    named_order,
    promised_order,
    promised_result,
    ties_of,
)
from algoscan.core.catalogue import Shape
from algoscan.core.model import Fact
from algoscan.evidence.collections import Key, Keys, Lineage, Op, Source, lineages
from algoscan.evidence.collections.comparators import fields_compared, keys_by_case, natural_keys
from algoscan.evidence.collections.passes import pass_of
from algoscan.evidence.collections.projections import before
from algoscan.evidence.collections.sorts import Sort, Stability, sort_of, stability
from algoscan.evidence.collections.sources import is_comparer
from algoscan.evidence.collections.tables import given
from algoscan.evidence.collections.uses import Use, Way, later_mentions, uses_of
from algoscan.evidence.names import length_of, vocabulary
from algoscan.evidence.purpose import mentioned
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import origin

_CONTESTS = vocabulary("winner award prize podium grant granted allocate allocation admit fifo")
_CONSEQUENCES = {
    Way.ONE_PER_KEY: "which of them is kept is left to chance",
    Way.CARRIED: "a value is carried from one to the next in an arbitrary order",
    Way.PAGE: "they move between pages, and some are shown twice or never",
    Way.FIRST: "any of them may be the one that is chosen",
    Way.TOP: "any of them may fall on either side of the cut",
}
_LOSSLESS = {"text", "number", "ordinal"}
_ADDING = (Op.APPEND, Op.CONCAT)
_PICKS = (Way.ONE_PER_KEY, Way.PAGE, Way.FIRST, Way.TOP)
UNOBSERVABLE = "ties-unobservable"


@dataclass(frozen=True)
class Case:
    sort: Sort
    keys: Keys
    stability: Stability

    @property
    def lead(self) -> str:
        return (
            f"{self.stability.reason}, and elements can tie on {spoken(self.keys, directed=False)}"
        )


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
    if keys[0].is_element and not keys[0].node and not is_indirect:
        keys = natural_keys(sort.subject) or keys
    if not is_indirect and any(k.is_element and set(k.transforms) <= _LOSSLESS for k in keys):
        message = "The whole element is the key, so equal ones cannot be told apart."
        return closed(call, UNOBSERVABLE, message)
    paths = lineages(sort.subject)
    paths = tuple(p for p in paths if p.source is not Source.EMPTY or p.last(*_ADDING)) or paths
    ties = [ties_of(each, keys) for each in paths]
    if all(each.unique for each in ties):
        facts = (each.unique for each in ties if each.unique)
        return closed(call, "§19", f"No two elements tie on {spoken(keys)}.", *facts)
    case, uses = Case(sort, _named(keys, paths[0]) if is_indirect else keys, stable), _uses(sort)
    breaches = (_reliance(case, each, uses) for each in ties if not each.unique)
    if found := next(filter(None, breaches), None):
        is_known = stable.is_stable is False
        return found if is_known else unknown(call, f"{stable.reason}.", *found.facts)
    return _without_reliance(case, ties, uses)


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
    is_single = all(use.way is Way.BLIND or use.keys for use in uses)  # such as a median's key
    if sort.row["selects"] and not (sort.row["gives"] == "partition" and is_single):
        uses.append(Use(Way.TOP, sort.call))
    return sorted(uses, key=lambda use: use.way.value)


def _observing(case: Case, uses: list[Use]) -> list[Use]:
    """The uses that can tell equal elements apart."""
    if case.sort.row["gives"] == "positions" or case.sort.row["keyed"]:
        return [use for use in uses if use.way is not Way.BLIND]
    projections = [u.node for u in uses if u.way is Way.FIELDS and covers(case.keys, u.keys)]
    return [use for use in uses if not _sees_only_keys(case, use, projections)]


def _sees_only_keys(case: Case, use: Use, projections: list[Node]) -> bool:
    if use.way in (Way.BLIND, Way.FIELDS) or any(use.node.contains(p) for p in projections):
        return True
    if any(each.contains(case.sort.call) and each.end < use.node.start for each in projections):
        return True
    if use.way is Way.ONE_PER_KEY:
        return bool(use.keys and use.keys[0].is_element)
    return use.way in (Way.FIRST, Way.ESCAPES) and covers(case.keys, use.keys)


def _reliance(case: Case, ties: Ties, uses: list[Use]) -> Assessment | None:
    keys, earlier = case.keys, ties.earlier or named_order(case.sort.subject)
    if not (uses := _observing(case, uses)):
        return None
    if earlier and (earlier.is_cut or covers(keys, earlier.keys)):
        earlier = None
    if run := next((use for use in uses if _relies_within_runs(case, use, earlier)), None):
        return _breach(case, _CONSEQUENCES[run.way], _use_fact(run), earlier)
    if any(map(is_identifier, keys)) or ends_in_tie_break(keys):
        return None
    if ties.certain:
        return _breach(case, "the order in which they were added is lost", ties.certain, None)
    is_rare = any(is_fine(key) or (is_label(key) and not key.is_element) for key in keys)
    if earlier and _is_first_pass(case, earlier, is_rare):
        return _breach(case, f"their order by {spoken(earlier.keys)} is lost", None, earlier)
    if not is_rare and (promise := promised_order(case.sort.call)):
        return _breach(case, "they do not stay in turn", promise, None)
    pick = next((use for use in uses if use.way in _PICKS), None)
    if pick and _is_at_stake(case, pick, replace(ties, earlier=earlier), is_rare):
        return _breach(case, _CONSEQUENCES[pick.way], _use_fact(pick), earlier, pick.way)
    is_handed_on = any(use.way is not Way.LOOP for use in uses)
    if is_handed_on and (promise := promised_result(case.sort.call, keys)):
        return _breach(case, "nothing fixes their order in the result", promise, None)
    return None


def _is_at_stake(case: Case, pick: Use, ties: Ties, is_rare: bool) -> bool:
    """Whether it matters which of several equal elements a pick takes."""
    if pick.way is Way.PAGE:
        return not is_rare or (ties.is_repeatable and not is_fine(case.keys[0]))
    is_contest = any(mentioned(node, _CONTESTS) for node in (case.sort.call, pick.node))
    is_partial = ties.is_repeatable and pick.way is Way.FIRST
    is_queue = is_class_of_service(case.keys) and pick.way is Way.TOP and not ties.is_unordered
    return not is_rare and bool(ties.earlier or is_partial or is_contest or is_queue)


def _relies_within_runs(case: Case, use: Use, earlier: Earlier | None) -> bool:
    """Whether a pass picks among elements that the sort did nothing to put in order."""
    if use.way not in (Way.ONE_PER_KEY, Way.CARRIED):
        return False
    if case.sort.row["gives"] == "positions":
        return _is_about_sorted_array(case.sort, use)
    if not covers(use.keys, case.keys) or (all(map(is_fine, case.keys)) and not use.keeps_last):
        return False
    is_one_thing = any(map(is_identifier, case.keys))
    if earlier and (earlier.keys or (earlier.is_precedence and not is_one_thing)):
        return True
    # Repeats of one id or name are usually one thing twice, unless the latest is wanted.
    is_plain = use.way is Way.ONE_PER_KEY and (use.node.kind is Kind.ASSIGN or not use.keeps_last)
    return not (is_plain and (is_one_thing or any(map(is_label, case.keys))))


def _is_about_sorted_array(sort: Sort, use: Use) -> bool:
    """Whether runs of the sorted keys select from something other than those keys."""
    name = sort.subject.name
    if use.node.kind is Kind.INDEX:
        return name not in origin(use.node.target).node.text.partition("argsort")[0]
    return name in (use.keys[0].formula if use.keys else use.node.argument(0).text)


def _is_first_pass(case: Case, earlier: Earlier, is_rare: bool) -> bool:
    """Whether an earlier order can have no purpose but to settle this sort's ties."""
    call = case.sort.call
    if not earlier.keys or earlier.is_default or earlier.node.function is not call.function:
        return False
    first = sort_of(earlier.node)
    if not earlier.is_sort:
        between = [
            m
            for m in later_mentions(case.sort.subject, earlier.node.statement)
            if m.end <= call.start
        ]
        return (
            not is_rare
            and not all(map(is_identifier, earlier.keys))
            and not [m for m in between if not length_of(m.parent)]
        )
    if call.contains(earlier.node):
        return True
    holder = first.subject if first and first.in_place else earlier.node.statement.left
    reads = later_mentions(
        holder, earlier.node if first and first.in_place else earlier.node.statement
    )
    return bool(reads) and all(
        call.statement.contains(read) or length_of(read.parent) for read in reads
    )


def _use_fact(use: Use) -> Fact:
    what = {
        Way.ONE_PER_KEY: "keeps one element of each key",
        Way.CARRIED: "depends on the element before",
        Way.PAGE: "takes a page",
        Way.FIRST: "lets the order pick one",
        Way.TOP: "takes the leading elements",
    }
    return use.node.fact(f"`{use.node.brief}` {what[use.way]}")


def _breach(
    case: Case, consequence: str, use: Fact | None, earlier: Earlier | None, way: Way | None = None
) -> Assessment:
    facts = [use, earlier.fact if earlier else None, case.stability.fact]
    tie_break = f" then by {spoken(earlier.keys)}," if earlier and earlier.keys else ""
    is_paged = way is Way.PAGE  # a stable sort does not help when the input's order varies
    edits = () if is_paged else edits_for(case.sort)
    twin = (case.sort.row["renamed"] or {}).get(case.sort.call.name)
    instead = f"`{twin}`" if twin else case.sort.row["instead"]
    stable = f"Use {instead}, or compare" if instead and not is_paged else "Compare"
    return breach(
        case.sort.call,
        f"{case.lead}, so {consequence}.",
        *filter(None, facts),
        unproven_link=case.stability.doubt,
        fix=f"{stable} by {spoken(case.keys)},{tie_break} and last by a unique key.",
        edits=edits,
    )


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
    observing = _observing(case, uses)
    if not observing:
        fact = uses[0].node.fact("only the keys, or the number of elements, are read")
        return closed(
            call, UNOBSERVABLE, "Nothing that is read can tell equal elements apart.", fact
        )
    is_picked = observing[0].way in _CONSEQUENCES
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
        call, f"{case.lead}; {why}.", *([_use_fact(observing[0])] if is_picked else []), tried=tried
    )
