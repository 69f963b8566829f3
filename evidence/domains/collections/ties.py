"""Whether a sort meets ties, and which earlier order they would have had."""

import re
from dataclasses import replace

from algoscan.core.compact import Compact
from algoscan.core.model import Basis, Fact
from algoscan.evidence.domains.collections import Key, Keys, Lineage, Op, Operation, Source
from algoscan.evidence.domains.collections.additions import subject_of_addition, with_definitions
from algoscan.evidence.domains.collections.elements import position_of
from algoscan.evidence.domains.collections.key_names import is_two_valued, spoken, tells
from algoscan.evidence.domains.collections.keys import POSITION, indexed
from algoscan.evidence.domains.collections.orders import covers
from algoscan.evidence.domains.collections.projections import before
from algoscan.evidence.domains.collections.query_keys import as_columns, is_unique, query_keys
from algoscan.evidence.domains.collections.sorts import sort_of
from algoscan.evidence.flow import Value, origins
from algoscan.evidence.program.calls import constructor_of, resolve, type_of
from algoscan.evidence.program.control import conditions
from algoscan.evidence.program.names import canonical, length_of, spellings, words
from algoscan.evidence.program.scopes import all_bindings
from algoscan.evidence.queries import query_of
from algoscan.evidence.signals import is_named, stated, words_for
from algoscan.evidence.syntax import NOTHING, Kind, Node

HASHING = ("go", "rust", "cpp")  # their usual maps are walked in an order that may change
ADDING = (Op.APPEND, Op.CONCAT, Op.STORE)
_KEEPING = (Op.COPY, Op.FILTER, Op.SLICE, Op.REVERSE, Op.SORT, Op.DISTINCT)
_SPELLING = {"casefold", "locale", "natural", "trim"}
_TYING = ("rank", "grade", "tally", "calendar", "score", "amount", "kind")
_MAP_KEYS = ("0", "key", "first", POSITION)


class Earlier(Compact, frozen=True):
    """An order that the elements had before the sort."""

    fact: Fact
    keys: Keys | None  # None for the order of arrival
    node: Node
    is_sort: bool = False  # made in memory
    is_default: bool = False  # a model or mere arrival gives it; this code does not ask for it
    is_precedence: bool = False  # one source comes before another
    is_cut: bool = False  # part of it was taken since, which is what it was for
    needed_at: Node = NOTHING  # the call that hands the elements to the later sort's helper


class Ties(Compact, frozen=True):
    unique: Fact | None = None  # why there are none
    certain: Fact | None = None  # why there are many
    is_repeatable: bool = False  # the schema lets the key repeat
    earlier: Earlier | None = None
    is_unordered: bool = False


def is_identifier(key: Key) -> bool:
    said = words(key.field) if len(key.path) == 1 and not key.transforms else ()
    is_own = len(said) == 1 or tells(Key(said[-1:], node=key.node), "sequence")
    return key.formula == POSITION or (is_own and said[-1] in spellings("identifier-fields"))


def is_label(key: Key) -> bool:
    """An element's own name, path or code rarely repeats within one list; its team's does."""
    said = words(key.path[-1] if key.path else key.formula)
    is_own = (
        len(said) == 1
        or bool(set(said[:-1]) & spellings("own-name-qualifiers"))
        or said[-1:] in (("path",), ("url",))
    )
    return (key.is_element and not key.transforms) or (
        is_own and tells(Key(said[-1:], node=key.node), "human-text", "machine-text")
    )


def ends_in_tie_break(keys: Keys) -> bool:
    """A name among the keys, an instant or a number in sequence last, or both parts of a pair."""
    fields, last = {key.field.lower() for key in keys}, keys[-1]
    if len(keys) < 2 or last.field.startswith(f"{keys[0].field}."):
        return False
    is_pair = fields >= {"0", "1"} or fields >= {"x", "y"}
    is_rare = (
        last.path and tells(last, "instant", "sequence") and not tells(last, "calendar", "tally")
    )
    is_text = is_label(last) or tells(last, "human-text", "machine-text")
    return bool(is_pair or is_rare or is_text or is_identifier(last) or any(map(is_own_name, keys)))


def is_own_name(key: Key) -> bool:
    """Elements that tie on it are namesakes, or spellings of one text."""
    is_named_so = len(key.path) == 1 and is_label(key) and tells(key, "own-name")
    is_respelt = key.is_element and key.transforms and set(key.transforms) <= _SPELLING
    return bool(is_named_so or is_respelt)


def has_few_values(key: Key) -> bool:
    is_grade = not key.formula and tells(key, "rank", "grade") and not tells(key, "measure")
    return is_grade or is_two_valued(key)


def is_rank(key: Key) -> bool:
    """A number that only says what goes first, and that most elements leave at its default."""
    return is_layer(key) or words(key.field) == ("order",)


def is_layer(key: Key) -> bool:
    """A rank that many elements are meant to share, unlike a place in a list."""
    said = words(key.formula or key.field)
    return bool(key.node) and not words_for(key.node, "rank").isdisjoint(
        ("".join(said[-1:]), "".join(said[-2:]))
    )


def may_tie(keys: Keys) -> bool:
    """Whether each is named for something that elements share, is a choice, or has no name."""
    return all(
        is_rank(key)
        or has_few_values(key)
        or tells(key, *_TYING)
        or (key.transforms and not is_own_name(key))
        for key in keys
        if key.formula or not key.field[-1:].isdigit()
    )


def is_fine(key: Key) -> bool:
    """Instants and measures rarely tie, unless they are planned or rounded."""
    is_coarse = tells(key, "calendar") or set(key.transforms) & {"date", "round", "truncate"}
    return tells(key, "instant", "measure") and not is_coarse


def named_order(collection: Node) -> Earlier | None:
    """The parameters `bySignup` and `oldest_first` say what order they are in."""
    said = words(collection.name) if collection.kind is Kind.NAME else ()
    is_given = [each.source.kind for each in all_bindings(collection)] == [Kind.PARAMETER]
    if not (is_given and said[1:] and (said[0] == "by" or said[-1] == "first")):
        return None
    return Earlier(collection.fact(f"`{collection.name}` is named for its order"), None, collection)


def promised_order(node: Node) -> Fact | None:
    """A comment that expects equal elements to be served in turn."""
    is_said = stated(node, "in-turn")
    return node.fact("a comment expects ties to stay in turn", Basis.HINT) if is_said else None


def ties_of(lineage: Lineage, keys: Keys | None) -> Ties:
    earlier: Earlier | None = None
    is_cut, call, is_map = False, NOTHING, lineage.source is Source.MAP
    for n, operation in reversed(list(enumerate(lineage.operations))):
        op, node = operation.op, operation.node
        is_cut = is_cut or op is Op.SLICE
        call = node if operation.crossing == "call" else call
        if op is Op.MAP:
            keys = before(operation, keys)
        elif op is Op.SORT and not earlier:
            fact = node.fact(f"the elements were first sorted by {spoken(operation.keys)}")
            is_cut |= bool((sort := sort_of(node)) and sort.row["selects"])
            # A sorted container, or a field as another method left it, has its order unasked.
            is_left = any(each.crossing == "field" for each in lineage.operations[n:])
            earlier = Earlier(fact, operation.keys, node, True, is_cut=is_cut, needed_at=call)
            earlier = replace(earlier, is_default=is_left or not sort)
        elif op is Op.DISTINCT and covers(_exact(keys), operation.keys):
            return Ties(unique=node.fact("the keys were made distinct"))
        elif op is Op.APPEND or (operation.others and op is Op.STORE and not is_map):
            return _of_appended(lineage, n, keys, earlier)
        elif op is Op.CONCAT and not operation.loop and lineage.source is not Source.EMPTY:
            fact = node.fact("one list is put before the other")
            return Ties(earlier=earlier or Earlier(fact, None, node, is_precedence=True))
        elif op not in _KEEPING and not is_map:
            ungrouped = replace(lineage, operations=lineage.operations[:n])
            is_mixed = op is Op.SHUFFLE or not operation.stable
            is_mixed = is_mixed or (op is Op.GROUP and not ties_of(ungrouped, None).earlier)
            return Ties(earlier=earlier, is_unordered=is_mixed)
    return _of_source(lineage, keys, earlier)


def reversal_of(lineage: Lineage) -> Earlier | None:
    """A reversal before a sort can only be meant to put the last of equal ones first."""
    last = next((each for each in reversed(lineage.operations) if each.op is not Op.COPY), None)
    if last is None or last.op is not Op.REVERSE:
        return None
    return Earlier(last.node.fact("the elements were reversed just before"), None, last.node)


def _exact(keys: Keys | None) -> Keys:
    return tuple(key for key in keys or () if not key.transforms)


def _of_source(lineage: Lineage, keys: Keys | None, earlier: Earlier | None) -> Ties:
    node = lineage.node
    if lineage.source is Source.MAP:
        if lineage.view in ("", "entries") and any(key.subject in _MAP_KEYS for key in keys or ()):
            return Ties(unique=node.fact("a map's keys are unique"))
        # Other maps keep the order in which they are written out or filled.
        fillers = (each for operation in lineage.operations for each in operation.others)
        is_led = (node.kind is Kind.DICT and node.items) or any(
            ties_of(e, None).earlier for e in fillers
        )
        return Ties(earlier=earlier, is_unordered=node.language in HASHING or not is_led)
    if lineage.source is Source.INPUT and lineage.view == "request":
        earlier = earlier or Earlier(
            node.fact("the elements come in the order of the request"), None, node
        )
    query = query_of(lineage.origin) if lineage.source is Source.QUERY else None
    if query is None:
        return Ties(earlier=earlier, is_unordered=lineage.view == "listing")
    columns = as_columns(query, keys)
    if columns and (unique := is_unique(query, columns)):
        return Ties(unique=unique)
    if not earlier and (held := query_keys(query)):
        place = held[0].node
        is_asked = place.string or is_named(place, "reordering")
        is_default = place.contains(query.node) and not is_asked
        fact = place.fact(f"the query orders the rows by {spoken(held)}")
        earlier = Earlier(fact, held, place, is_default=is_default)
    table = query.table
    is_known = (
        table and table.understood and columns and all(table.column(key.field) for key in columns)
    )
    return Ties(None, None, bool(is_known), earlier, is_unordered=query.order == ())


def _of_appended(lineage: Lineage, n: int, keys: Keys | None, earlier: Earlier | None) -> Ties:
    operation = lineage.operations[n]
    node = operation.node
    given = [_field_given(operation, key) for key in keys or ()]
    if counter := next((each for each in given if each and _counts(each)), None):
        return Ties(unique=counter.fact("each element is numbered as it is added"))
    certain = None
    is_ranked = keys and (is_rank(keys[0]) or tells(keys[0], "grade", "tally"))
    if keys and len(keys) == 1 and is_ranked and _is_defaulted(operation, keys[0]):
        certain = node.fact(f"elements are added with the default `{keys[0].field}`")
    if keys and len(keys) == 1 and _is_first_seen(operation, keys[0]):
        certain = node.fact(
            "the list is kept beside a map, for the order in which keys are first seen"
        )
    if operation.others:
        found = [ties_of(each, before(operation, keys)) for each in operation.others]
        ties = next((each for each in found if not each.unique), found[0])
        is_sole = all(op.loop is operation.loop for op in lineage.operations[:n] if op.op in ADDING)
        is_sole = is_sole and lineage.source is Source.EMPTY
        ties = replace(
            ties, is_unordered=is_sole and all(e.is_unordered or e.unique for e in found)
        )
        certain = None if ties.is_unordered else certain
        # Walking a map's keys in order is for repeatable results, and the key may come from them.
        walk = ties.earlier.keys if ties.earlier else None
        inherited = None if walk and walk[0].is_element else ties.earlier
        return replace(ties, certain=certain, earlier=earlier or inherited)
    if not earlier and any(each.crossing == "field" for each in lineage.operations):
        fact = node.fact("the elements are in the order in which they were added")
        earlier = Earlier(fact, None, node, is_default=True)
    return Ties(certain=certain, earlier=earlier)


def _is_first_seen(append: Operation, key: Key) -> bool:
    """The element is added when it is new to the map that the sort then ranks it by."""
    maps = re.findall(r"^(\w+)\[_\](?:\.\w+)?$", key.formula)
    tests = (part for test, _ in conditions(append.node) for part in with_definitions(test))
    # A test of a field, as in `files[i].hidden`, asks nothing about the key's presence.
    asked = (part for part in tests if part.parent.target is not part)
    return bool(maps) and any(indexed(part)[0].name in maps for part in asked)


def _constructions(operation: Operation) -> list[Node]:
    made = (each.node for each in origins(operation.argument, through_callers=True))
    return [node for node in made if node.kind is Kind.DICT or node.kind is Kind.CALL]


def _field_given(operation: Operation, key: Key) -> Node:
    if len(key.path) != 1 or not operation.argument:
        return NOTHING
    step = int(key.path[0]) if key.path[0].isdigit() else key.path[0]
    if isinstance(step, str) and operation.argument.kind is Kind.LIST:
        step = position_of(step, operation.node, type_of(subject_of_addition(operation)))
    parts = origins(Value(operation.argument, None, (step,)))
    return parts[0].node if len(parts) == 1 and not parts[0].path else NOTHING


def _counts(value: Node) -> bool:
    is_stepped = value.kind is Kind.ASSIGN or any(b.is_update for b in all_bindings(value))
    return bool(length_of(value)) or (is_stepped and value.op != "=")


def _is_defaulted(operation: Operation, key: Key) -> bool:
    """Whether elements are made without the key, with a constant one, or with a default."""
    if given := _field_given(operation, key):
        return given.kind is Kind.CONST or (given.kind is Kind.PARAMETER and bool(given.right))
    near = operation.node.file.root.find(Kind.ASSIGN)
    if any(a.left.kind is Kind.MEMBER and canonical(a.left.name) == key.subject for a in near):
        return False
    return any(_leaves_default(made, key.subject) for made in _constructions(operation))


def _leaves_default(construction: Node, field: str) -> bool:
    holder = next((c for c in resolve(construction.target) if c.kind is Kind.CLASS), NOTHING)
    if not holder or field in map(canonical, construction.keywords):
        return False
    constructor = constructor_of(holder)
    if taking := [p for p in constructor.items if canonical(p.name) == field]:
        return bool(taking[0].right)
    declared = [item for item in holder.body.items if item.kind is Kind.ASSIGN]
    setting = [
        each
        for each in (*declared, *constructor.body.find(Kind.ASSIGN))
        if canonical(each.left.name) == field
    ]
    is_positional = construction.items and not constructor.items
    is_constant = all(each.right.kind in (Kind.NOTHING, Kind.CONST) for each in setting)
    return bool(setting) and is_constant and not is_positional
