"""Whether code relies on the order that a sort leaves its ties in."""

import re
from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, breach, unknown
from algoscan.aggregator.checks.oc2.stable_fixes import edits_for
from algoscan.core.compact import Compact
from algoscan.core.model import Fact
from algoscan.evidence.domains.collections import Key, Keys, Lineage
from algoscan.evidence.domains.collections.key_names import spoken, tells
from algoscan.evidence.domains.collections.orders import covers
from algoscan.evidence.domains.collections.sorts import Sort, Stability, is_just_before, sort_of
from algoscan.evidence.domains.collections.ties import (
    ADDING,
    HASHING,
    Earlier,
    Ties,
    ends_in_tie_break,
    has_few_values,
    is_fine,
    is_identifier,
    is_label,
    is_layer,
    is_rank,
    may_tie,
    named_order,
    promised_order,
    reversal_of,
)
from algoscan.evidence.domains.collections.uses import Use, Way, later_mentions
from algoscan.evidence.flow import origin
from algoscan.evidence.program.names import length_of, spellings
from algoscan.evidence.program.scopes import bindings
from algoscan.evidence.syntax import Kind

CONSEQUENCES = {
    Way.ONE_PER_KEY: "which of them is kept is left to chance",
    Way.CARRIED: "a value is carried from one to the next in an arbitrary order",
    Way.PAGE: "they move between pages, and some are shown twice or never",
    Way.FIRST: "any of them may be the one that is chosen",
    Way.TOP: "any of them may fall on either side of the cut",
}
_FRACTION = re.compile(r"(?i)float|double|\bf(?:32|64)\b|partial_cmp|total_cmp")
_PICKS = (Way.ONE_PER_KEY, Way.PAGE, Way.FIRST, Way.TOP)


class Case(Compact, frozen=True):
    sort: Sort
    keys: Keys
    stability: Stability
    key_type: str = ""  # of the last key, if it is declared

    @property
    def lead(self) -> str:
        keys = spoken(self.keys, directed=False)
        return f"{self.stability.reason}, and elements can tie on {keys}"


def observers(case: Case, uses: list[Use]) -> list[Use]:
    """The uses that can tell equal elements apart."""
    if case.sort.row["gives"] == "positions" or case.sort.row["keyed"]:
        return [use for use in uses if use.way is not Way.BLIND]
    return [use for use in uses if not _sees_only_keys(case, use)]


def _sees_only_keys(case: Case, use: Use) -> bool:
    if use.way is Way.ONE_PER_KEY:
        return bool(use.keys and use.keys[0].is_element)
    is_read = use.way in (Way.FIRST, Way.TOP, Way.LOOP, Way.ESCAPES)
    return use.way in (Way.BLIND, Way.FIELDS) or (is_read and covers(case.keys, use.keys))


def reliance(case: Case, ties: Ties, uses: list[Use], path: Lineage) -> Assessment | None:
    call, keys, earlier = case.sort.call, case.keys, ties.earlier or named_order(case.sort.subject)
    if not (uses := observers(case, uses)):
        return None
    if earlier and (earlier.is_cut or earlier.node is call or _contains(keys, earlier.keys)):
        earlier = None
    if run := next((use for use in uses if _relies_within_runs(case, use, earlier)), None):
        return _breach(case, CONSEQUENCES[run.way], use_fact(run), earlier)
    if any(is_identifier(key) and not is_layer(key) for key in keys) or ends_in_tie_break(keys):
        return None
    reversal = reversal_of(path)
    if reversal and (call.contains(reversal.node) or is_just_before(reversal.node, call)):
        return _breach(case, "the reversed order is lost", None, reversal)
    if ties.certain:
        return _breach(case, "the order in which they were added is lost", ties.certain, None)
    is_rare = any(is_fine(key) or (is_label(key) and not key.is_element) for key in keys)
    # An earlier order alone says little, unless the key is of a kind that is known to repeat.
    repeats = not is_rare and (ties.is_repeatable or _repeat(case))
    if earlier and _is_first_pass(case, earlier, repeats):
        return _breach(case, f"their order by {spoken(earlier.keys)} is lost", None, earlier)
    if not is_rare and _is_sorted_again(case.sort, path):
        fact = call.fact("the list is kept, and sorted again by whatever the caller chooses")
        return _breach(case, "they change places each time that it runs", fact, None)
    if repeats and not keys[1:] and (promise := promised_order(case.sort.call)):
        return _breach(case, "they do not stay in turn", promise, None)
    pick = next((use for use in uses if use.way in _PICKS), None)
    is_same_ranking = earlier and earlier.keys and covers(keys, earlier.keys[:1])
    telling = replace(ties, earlier=earlier if repeats and not is_same_ranking else None)
    if pick and _is_at_stake(case, pick, telling, is_rare):
        return _breach(case, CONSEQUENCES[pick.way], use_fact(pick), earlier, pick.way)
    if earlier and _is_regrouped(case, earlier):
        lost = f"by {spoken(earlier.keys)}" if earlier.keys else "of arrival"
        return _breach(case, f"their order {lost} is lost", None, earlier)
    is_ranked = all(is_layer(key) and not key.formula for key in keys) and not _is_fractional(case)
    if is_ranked and (earlier or (path.last(*ADDING) and not ties.is_unordered)):
        fact = uses[0].node.fact("the elements are used in that order")
        return unknown(call, f"{case.lead}; whether their order matters was not read.", fact)
    return None


def _is_sorted_again(sort: Sort, path: Lineage) -> bool:
    """A field's list is put back in the order that an argument chooses, as by a table's heading."""
    call, name = sort.call, sort.subject.name
    fields = {each.node.name for each in path.operations if each.crossing == "field"}
    stores = (m.parent for m in later_mentions(sort.subject, call) if m is m.parent.right)
    read = (each for each in call.argument(-1).find(Kind.NAME) if each.name != name)
    read = (each for each in read if not sort.subject.contains(each))
    chosen = [e for e in read if any(b.source in call.function.items for b in bindings(e))]
    picks_column = any(e.parent.kind is Kind.INDEX or e.parent.items == [e] for e in chosen)
    is_own = sort.in_place and not bindings(sort.subject) and sort.subject.kind is not Kind.CALL
    is_kept = is_own or fields & {name, *(s.left.name for s in stores)}
    return bool(chosen and is_kept) and (picks_column or not sort.keys)


def is_reshuffled(sort: Sort, ties: Ties, pick: Use) -> bool:
    """A hash map is walked in an order that changes between runs, and a cut changes with it."""
    is_near = pick.way in (Way.FIRST, Way.TOP) and pick.node.function is sort.call.function
    return ties.is_unordered and is_near and sort.call.language in HASHING


def _contains(keys: Keys, earlier: Keys | None) -> bool:
    """Whether the keys, or a formula among them, hold all of the earlier ones."""
    read = (each for key in keys for each in re.findall(r"\b_\.([\w.]+)", key.formula))
    held = (*keys, *(Key(tuple(each.split("."))) for each in read))
    joined = tuple(replace(key, path=key.path[-1:]) for key in earlier or ())  # `table.column`
    return covers(held, earlier) or covers(held, joined)


def _is_at_stake(case: Case, pick: Use, ties: Ties, is_rare: bool) -> bool:
    """Whether it matters which of several equal elements a pick takes."""
    # Any list has an order of arrival; it is a rule for ties only where the key is a rank or bid.
    is_measure = any(key.formula or tells(key, "measure", "edge", "sequence") for key in case.keys)
    earlier = ties.earlier
    is_chance = is_measure or (earlier and (earlier.is_precedence or earlier.is_default))
    is_unasked = earlier and earlier.is_sort and earlier.is_default
    is_ordered = earlier and not is_unasked and (earlier.keys or not is_chance)
    key = case.keys[-1]
    is_count = key.field in ("1", "second") or key.formula.endswith("[_]") or tells(key, "tally")
    varies = is_count and is_reshuffled(case.sort, ties, pick) and not _is_fractional(case)
    return not is_rare and bool(is_ordered or varies)


def _repeat(case: Case) -> bool:
    return case.key_type == "bool" or may_tie(case.keys)


def _is_fractional(case: Case) -> bool:
    return bool(_FRACTION.search(f"{case.key_type} {case.sort.call.text}"))


def _is_regrouped(case: Case, earlier: Earlier) -> bool:
    """Whether an order that was asked for, or given, is sorted into a few classes."""
    if len(case.keys) > 1 or earlier.is_default or earlier.is_precedence or _is_fractional(case):
        return False
    if earlier.keys is None:
        return is_rank(case.keys[0])
    is_asked = not earlier.is_sort and not all(map(is_identifier, earlier.keys))
    return is_asked and (
        is_rank(case.keys[0]) or has_few_values(case.keys[0]) or case.key_type == "bool"
    )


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
    is_store = use.node.kind is Kind.ASSIGN or use.node.name in spellings("map-stores")
    if is_store and use.node.function is not case.sort.call.function:
        return False  # someone else's index, whose keys are for OC-3 to judge
    # Repeats of one id or name are usually one thing twice, unless the latest is wanted.
    is_entry = case.keys[0].field == "0" or case.keys[1:]  # a key with what belongs to it
    is_plain = use.way is Way.ONE_PER_KEY and (is_store or not use.keeps_last)
    return not (is_plain and (is_entry or is_one_thing or any(map(is_label, case.keys))))


def _is_about_sorted_array(sort: Sort, use: Use) -> bool:
    """Whether runs of the sorted keys select from something other than those keys."""
    name = sort.subject.name
    if use.node.kind is Kind.INDEX:
        return name not in origin(use.node.target).node.text.partition("argsort")[0]
    return bool(name) and name in (use.keys[0].formula if use.keys else use.node.argument(0).text)


def _is_first_pass(case: Case, earlier: Earlier, repeats: bool) -> bool:
    """Whether an earlier order can have no purpose but to settle this sort's ties."""
    call = case.sort.call
    if not earlier.keys or earlier.is_default:
        return False
    if earlier.node.function is not call.function:
        return earlier.is_sort and is_just_before(earlier.node, earlier.needed_at or call)
    first = sort_of(earlier.node)
    if not earlier.is_sort:
        since = later_mentions(case.sort.subject, earlier.node.statement)
        is_used = any(m.end <= call.start and not length_of(m.parent) for m in since)
        return repeats and not (is_used or all(map(is_identifier, earlier.keys)))
    if call.contains(earlier.node):
        return True
    if first and first.in_place:
        reads = later_mentions(first.subject, earlier.node)
    else:
        reads = later_mentions(earlier.node.statement.left, earlier.node.statement)
    return bool(reads) and all(call.statement.contains(r) or length_of(r.parent) for r in reads)


def use_fact(use: Use) -> Fact:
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
        fix=f"{stable} by {spoken(case.keys)},{tie_break} and last by a unique key.",
        edits=edits,
    )
