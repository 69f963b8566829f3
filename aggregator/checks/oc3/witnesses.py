"""What shows that a key repeats, among elements that no schema describes."""

import re
from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, breach, harmless
from algoscan.core.model import Basis, Fact
from algoscan.evidence.domains.collections import Key, Lineage, Op, Operation, Source
from algoscan.evidence.domains.keys import identity
from algoscan.evidence.domains.keys.groupings import grouped_in_file, is_added_to, one_of
from algoscan.evidence.domains.keys.identity import covers, ends_in, is_identifier, losses
from algoscan.evidence.domains.keys.literals import first_repeat, written_keys
from algoscan.evidence.domains.keys.model import Index, Reading
from algoscan.evidence.domains.keys.parts import held
from algoscan.evidence.domains.keys.records import element_type
from algoscan.evidence.domains.keys.steps import told_apart_by
from algoscan.evidence.domains.keys.stores import store_at
from algoscan.evidence.domains.keys.uses import is_only_asked, uses_of
from algoscan.evidence.program.library import rows_for
from algoscan.evidence.program.names import canonical, name_of, spelling, spellings, words
from algoscan.evidence.program.records import listed
from algoscan.evidence.schemas.naming import singular
from algoscan.evidence.signals import says, words_for
from algoscan.evidence.syntax import Kind, Node


def _witnessed(index: Index, fact: Fact, *, is_traced: bool = False) -> Assessment:
    message = f"This map is keyed by {index.reading.label}, but {fact.text}, so {index.loss}."
    link = "" if is_traced else "the source may still hold one element for each key"
    return breach(index.node, message, fact, unproven_link=link)


def _is_plain(reading: Reading) -> bool:
    return not (reading.keys[1:] or reading.is_tested)


def in_listing(index: Index, lineage: Lineage, reading: Reading) -> Assessment | None:
    """Two elements that are written out share the key. Their author can see which one stays."""
    repeat = first_repeat(written_keys(lineage, reading.keys) or [])
    if repeat is None or reading.is_tested:
        return None
    message = f"Two listed elements share {reading.label}, so {index.loss}."
    facts = [node.fact(f"`{node.brief}` has the key") for node in reversed(repeat)]
    if index.repeat != "throws":
        return harmless(index.node, f"{message} It is the same one in every run.", *facts)
    return breach(index.node, message, *facts, static_fact=True)


def in_source(index: Index, lineage: Lineage, reading: Reading) -> Assessment | None:
    """A library's collection is known to repeat the key, or a request's sender chooses it."""
    source, key = lineage.node, reading.keys[0]
    for row in rows_for(source, "repeating-keys") if not reading.keys[1:] else ():
        is_wrong = index.repeat == "throws" or not row["only-if-it-throws"]
        if is_wrong and re.fullmatch(row["key"], key.subject):
            is_picked = any(each.subject == key.subject for each in reading.fixed + reading.tested)
            return None if is_picked else _witnessed(index, source.fact(row["why"]))
    amount = identity.amount_stored(replace(index, reading=reading))
    is_sent = lineage.source is Source.INPUT and lineage.view == "request" and _is_plain(reading)
    if is_sent and (found := _by_file_name(index, source, key)):
        return found
    is_field = key.path and not identity.is_entry_key(key)
    if not (is_sent and amount and is_field):
        return None
    files = {source.file, index.node.file}
    said = (e.string or name_of(e) for file in files for e in file.root.find(Kind.CALL, Kind.CONST))
    if any(says(each, words_for(source, "repeats")) for each in said):
        return None  # a validator may reject repeats
    fact = source.fact(f"a request can repeat it, each time with a `{amount}`")
    return _witnessed(index, fact, is_traced=True)


def _by_file_name(index: Index, uploads: Node, key: Key) -> Assessment | None:
    """A map that is only asked for names serves a manifest, which cannot tell namesakes apart."""
    name = canonical(identity.name_of_field(key)).removeprefix("get")
    is_upload = any(each.name in spellings("uploads") for each in uploads.walk())
    is_named = name in spellings("sent-file-names") or (name == "name" and is_upload)
    if not is_named or (index.repeat != "throws" and is_only_asked(index)):
        return None
    fact = uploads.fact("whoever uploads the files chooses their names")
    return _witnessed(index, fact, is_traced=True)


def of_wider_distinct(index: Index, operation: Operation, reading: Reading) -> Assessment | None:
    """Repeats were removed by the key and more, so the author expects the key alone to repeat."""
    by, keys = told_apart_by(operation), reading.keys
    if not by or not operation.argument or reading.fixed or reading.is_narrowed:
        return None
    if operation.op is Op.GROUP:
        if not all(key.path[1:] and canonical(key.path[0]) == "key" for key in keys):
            return None
        keys = tuple(replace(key, path=key.path[1:]) for key in keys)
    others, earlier = [key for key in by if not covers(keys, (key,))], held(operation.node.receiver)
    is_pinned = any(key.is_element or (key.path and key.path[-1] in earlier.text) for key in others)
    if not others or is_pinned or not covers(by, keys) or any(map(is_identifier, keys)):
        return None
    fact = operation.node.fact("the elements are distinct only by that and other fields together")
    return _witnessed(index, fact, is_traced=True)


def of_finer_distinct(index: Index, operation: Operation, reading: Reading) -> Assessment | None:
    """Repeats were removed before the key was normalised, or by a stricter comparison."""
    by, key = told_apart_by(operation), reading.keys[0]
    if index.repeat != "throws" or not by or by[1:] or losses(by[0]) or not _is_plain(reading):
        return None
    is_own = (
        identity.is_entry_key(key) if operation.op is Op.GROUP else key.subject == by[0].subject
    )
    blind = [_ignores_case(operation.node), _ignores_case(index.node)]
    is_own &= not (is_identifier(by[0]) or identity.referred_to(by[0]))  # ids have one spelling
    if not is_own or blind[0] or not (blind[1] or identity.is_respelt(key)):
        return None
    fact = operation.node.fact("two spellings of it pass as distinct here, and then give one key")
    return _witnessed(index, fact, is_traced=True)


def _ignores_case(call: Node) -> bool:
    """It is given such a comparer. One inside another argument serves that argument."""
    given = (held(each) for each in call.items)
    return any("IgnoreCase" in each.name for each in given if each.kind is not Kind.FUNCTION)


def in_the_code(index: Index, source: Node, reading: Reading) -> Assessment | None:
    """What the code around the map expects of its elements."""
    key = reading.keys[0]
    if not _is_plain(reading) or key.formula or not key.path:
        return None
    fact = grouped_in_file(index.source, key) if identity.is_exact(key) else None
    # A bare `siteId` may be the element's own, and so may the id of an entry's value.
    is_nested = any(canonical(step) not in spellings("entry-values") for step in key.path[:-1])
    is_reference = is_nested and identity.referred_to(key)
    if is_reference and reading.values and covers(reading.keys, reading.values):
        text = "it holds what the elements refer to, and two of them can refer to one"
        fact = fact or (key.node or index.node).fact(text, Basis.CONVENTION)
    fact = fact or of_amounts(replace(index, reading=reading), source)
    return _witnessed(index, fact) if fact else None


def in_the_values(index: Index) -> Assessment | None:
    """Each value is a list of one element. One that is made on the spot may just be a format."""
    member = one_of(index.stored)
    is_element = Kind.NAME in (member.kind, member.kind is Kind.LIST and member.argument(0).kind)
    is_key = spelling(member) == spelling(index.reading.keys[0].node)
    is_same = all(key in index.reading.keys for key in index.reading.values)
    if not is_element or is_key or is_same or _takes_lists(index) or is_added_to(index.holder):
        return None
    return _witnessed(index, index.stored.fact("each element starts a new list under its key"))


def _takes_lists(index: Index) -> bool:
    """Where the other branch stores a whole list, this one only wraps a lone value."""
    stores = map(store_at, index.node.enclosing(Kind.IF, Kind.EACH).find(Kind.CALL, Kind.ASSIGN))
    ours = (each for each in stores if each and spelling(each.holder) == spelling(index.holder))
    return any(each.value.name and not listed(each.value) for each in ours)


def of_amounts(index: Index, source: Node, *names: str, is_table: bool = False) -> Fact | None:
    """The value is an amount, and it is added up later, or the elements are events or mere rows."""
    key, amount = index.reading.keys[0], identity.amount_stored(index)
    field, at, places = identity.name_of_field(key), key.node or index.node, (index.source, source)
    calls = (call for each in places for call in held(each).find(Kind.CALL))
    if not amount or any(canonical(call.name) in spellings("groupers") for call in calls):
        return None
    if losses(key) == ["date"] and ends_in(field, at, "instant"):
        return at.fact(f"that is cut to a period, which can hold more than one `{amount}`")
    is_label, uses = ends_in(field, at, "label") or losses(key), uses_of(index)
    if total := uses.some(_is_summed) if is_table else not is_label and uses.every(_is_summed):
        return total.fact(f"each `{amount}` is stored to be added up")
    for name in (*names, element_type(index), *(name_of(e) for e in places if not e.items)):
        occasion = ends_in(singular(name), at, "occasion")
        is_own = {occasion or "", "transaction"} & set(words(field))
        if (occasion or is_table) and not is_label and not is_own:
            return at.fact(
                f"`{name}` can repeat it, each time with another `{amount}`", Basis.CONVENTION
            )
    return None


def _is_summed(use: Node) -> bool:
    return any(e.name in spellings("summers") for e in use.ancestors() if e.kind is Kind.CALL)
