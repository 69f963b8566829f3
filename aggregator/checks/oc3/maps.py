"""The verdict on a map that is built from a collection, however the code spells that."""

from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, Outcome, harmless, unknown
from algoscan.aggregator.checks.oc3.concatenations import across_tables
from algoscan.aggregator.checks.oc3.fixes import fix_for
from algoscan.aggregator.checks.oc3.lossy_keys import by_file_name, by_hash, run_together
from algoscan.aggregator.checks.oc3.paths import End, ends_of, settled, worst
from algoscan.aggregator.checks.oc3.rankings import judge_measure, measure_of
from algoscan.aggregator.checks.oc3.witnesses import in_the_values
from algoscan.aggregator.precedents.collapse_harmless import by_guard, by_lookups, by_purpose
from algoscan.aggregator.precedents.enum_or_literal_source import by_own_name
from algoscan.aggregator.precedents.rekeying_a_map import as_settings, at_the_site
from algoscan.aggregator.precedents.s2_primary_key import by_locator, by_own_id
from algoscan.evidence.domains.collections.keys import POSITION
from algoscan.evidence.domains.keys.groupings import is_added_to
from algoscan.evidence.domains.keys.helpers import calls_of_helper
from algoscan.evidence.domains.keys.identity import is_exact, is_respelt, plain
from algoscan.evidence.domains.keys.model import Index
from algoscan.evidence.domains.keys.parts import held
from algoscan.evidence.domains.keys.stores import earlier_fillings
from algoscan.evidence.domains.keys.uses import size_test
from algoscan.evidence.syntax import Kind


def assessed(index: Index) -> list[Assessment]:
    """A helper is judged at each call. Where several stay open, its own key is one question."""
    calls = calls_of_helper(index)
    found = [_judge(each) for each in calls or [index] if _is_site(each)]
    decided = [each for each in found if each.outcome is not Outcome.UNKNOWN]
    is_one_question = len(found) > len(decided) + 1 and calls[0].reading == index.reading
    return [*decided, _judge(index)] if is_one_question else found


def _is_site(index: Index) -> bool:
    """Sets, memo tables and arrays are written like maps, and lose nothing to a repeat."""
    reading = index.reading
    if not reading.keys or any(key.formula == POSITION for key in reading.keys):
        return False
    if held(index.source).name == "groupby" and reading.keys[0].path == ("0",):
        return False  # the runs of a sorted input, which is OC-1's to ask for
    is_element = any(is_exact(key) and plain(key).is_element for key in reading.keys)
    derived = ("",) if measure_of(reading.keys[0]) else ("", POSITION)
    is_memo = is_element and all(key.formula in derived for key in reading.values)
    is_lossless = not reading.values or (is_memo and not by_file_name(index))
    return index.repeat == "throws" or not is_lossless


def _judge(index: Index) -> Assessment:
    found = by_guard(index) or by_file_name(index) or settled(index, index.reading, index.node)
    found = (
        found or run_together(index) or (None if earlier_fillings(index) else at_the_site(index))
    )
    ends = () if found else ends_of(index)
    found = found or _of_paths(index, ends)
    loop = index.node.enclosing(Kind.EACH, Kind.LOOP)
    if found.outcome is Outcome.BREACH and loop and is_added_to(index.holder, loop):
        message = f"{found.message} But the loop adds to other entries, so this may be meant."
        found = unknown(index.node, message, *found.facts, group=found.group)
    if found.outcome is Outcome.BREACH and (test := size_test(index)):
        message = f"{found.message} But `{test.brief}` may notice that."
        found = unknown(index.node, message, *found.facts, group=found.group)
    if found.outcome is Outcome.BREACH and not found.fix:
        found = replace(found, fix=fix_for(index))
    source = (
        f" of `{index.source.brief}`" if index.source.kind is not Kind.LOOP and index.source else ""
    )
    question = f"Can two elements{source} share {index.reading.label}, where both must be kept?"
    found = replace(found, question=question)
    if found.outcome is Outcome.CLOSED or index.repeat == "throws":
        return found
    is_ordered = any(each.is_ordered for each in ends)
    meant = by_purpose(index, is_ordered=is_ordered, group=found.group)
    # A hint only takes an alert away: an open site keeps its own reason.
    is_hint = meant and meant.facts[0].basis.rank == 0
    is_meant = meant and (not is_hint or found.outcome is Outcome.BREACH)
    return replace(meant, question=question) if meant and is_meant else found


def _of_paths(index: Index, ends: tuple[End, ...]) -> Assessment:
    found, reached = worst(ends), [each.rows for each in ends if each.rows]
    if found.outcome is Outcome.UNKNOWN:
        readings = dict.fromkeys((index.reading, *(each.reading for each in ends)))
        views = (replace(index, reading=each) for each in readings if len(each.keys) == 1)
        lossy = (judge_measure(each) or by_hash(each) for each in views)
        shown = next(filter(None, lossy), None) or in_the_values(index) or _respelt(index, ends)
        return shown or _by_convention(index, ends) or found
    if len(reached) == 1 and (run_on := run_together(index, reached[0])):
        return run_on
    # Two loops that fill one map join their sources as a concatenation does.
    for earlier in earlier_fillings(index) if reached and found.outcome is Outcome.CLOSED else ():
        others = [each.rows for each in ends_of(earlier) if each.rows]
        fact = earlier.node.fact("another loop fills the same map")
        if shared := across_tables(index, others, reached, fact):
            return shared
    return found


def _by_convention(index: Index, ends: tuple[End, ...]) -> Assessment | None:
    """What the site says by itself. Only its table can clear a key that is a column."""
    open_ends = (e for e in ends if e.found.outcome in (Outcome.UNKNOWN, Outcome.BREACH))
    tables = [each.rows for each in open_ends if each.rows]
    if any(rows.is_stored(rows.reading.keys[0]) or rows.query.is_union for rows in tables):
        return None
    own_id = by_own_id(index, index.reading, is_model=True) if len(tables) == len(ends) else None
    conventions = (at_the_site, by_own_name, by_locator, as_settings, by_lookups)
    return own_id or next(filter(None, (each(index) for each in conventions)), None)


def _respelt(index: Index, ends: tuple[End, ...]) -> Assessment | None:
    """Names that differ are respelt. Two would meet only if they were one name spelt two ways."""
    keys = index.reading.keys
    if index.repeat == "throws" or not any(map(is_respelt, keys)) or any(e.rows for e in ends):
        return None
    exact = tuple(replace(key, transforms=()) if is_respelt(key) else key for key in keys)
    before = replace(index, reading=replace(index.reading, keys=exact))
    distinct = at_the_site(before) or _of_paths(before, ends_of(before))
    if distinct.outcome is not Outcome.CLOSED or distinct.precedent == "collapse-harmless":
        return None
    message = (
        f"The keys differ until `{keys[0].node.brief}` respells them. Only two spellings of one "
        "name would meet, and nothing shows that both occur."
    )
    return harmless(index.node, message, *distinct.facts)
