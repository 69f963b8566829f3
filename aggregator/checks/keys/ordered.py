"""Ordered sets and maps whose comparator ties elements that differ."""

import re
from collections.abc import Iterator

from algoscan.aggregator.checks.base import Assessment, Outcome, breach, check, closed, unknown
from algoscan.aggregator.checks.keys.builders import declared_type
from algoscan.aggregator.checks.keys.computed import measure_of
from algoscan.aggregator.checks.keys.constraints import by_constraint
from algoscan.aggregator.checks.keys.identity import is_identifier, losses
from algoscan.aggregator.checks.keys.index import Index, Reading
from algoscan.aggregator.checks.keys.intent import said_to_collapse
from algoscan.aggregator.checks.keys.rows import Rows
from algoscan.aggregator.checks.keys.sources import Walk
from algoscan.core.catalogue import Row, Shape
from algoscan.core.model import Fact
from algoscan.evidence.calls import constructor_of, type_of
from algoscan.evidence.collections import Key, Keys, comparator_keys
from algoscan.evidence.collections.comparators import method_named
from algoscan.evidence.collections.keys import Reader, Term, function_of
from algoscan.evidence.collections.tables import ranged
from algoscan.evidence.collections.trials import Trial, UnreadError
from algoscan.evidence.library import row_for
from algoscan.evidence.modules import classes
from algoscan.evidence.names import canonical, type_arguments, type_name, vocabulary, words
from algoscan.evidence.queries import Query
from algoscan.evidence.schemas import schema_for
from algoscan.evidence.scopes import occurrences, readers
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import origin

# Beside measures, these tie whenever two things happen at once or are of one kind.
_SHARED = vocabulary(
    """at category created date deadline due expires expiry grade level modified on rank
    status time timestamp type updated when"""
)
_NATURAL = ("compareTo", "CompareTo", "cmp", "operator<")
_EQUALITIES = ("equals", "Equals", "eq", "operator==")
_FILLING = vocabulary("addAll UnionWith extend")
_LAST_FIELD = re.compile(r"^[\w.]+\([^()]*\)\.(\w+)$")  # of what a function makes of the element
_LOOKUP = re.compile(r"^-?[\w.]+(\.get(OrDefault|Value)?\(_[,)]|\[_\])")


@check("ordered-set", Kind.CALL)
def ordered_set(node: Node, shape: Shape) -> Iterator[Assessment]:
    row = row_for(node, "ordered-sets")
    written = _type_of_set(node) if row else ""
    if row is None or (node.name == "collect" and "BTreeSet" not in written):
        return
    element = type_name(next(iter(type_arguments(written)), "").lstrip("*"))
    place, keys = _order(node, row, written, element)
    if not place or any(key.is_element for key in keys or ()) or _never_ties(place):
        return
    keys = keys or _by_mapped_value(place)
    if keys is None:
        yield unknown(node, "The comparator could not be read.", place.fact("the comparator"))
        return
    found = _judge(node, place, keys, element)
    if found.outcome is not Outcome.CLOSED and (reason := _removes_repeats(node)):
        found = closed(node, "collapse-harmless", "The set is there to remove repeats.", reason)
    yield found


def _type_of_set(call: Node) -> str:
    """The first of its types that names the element."""
    outer = next((each for each in call.ancestors() if each.name == "collect"), call)
    written = (
        call.type,
        declared_type(outer).removeprefix(outer.type).strip(),
        type_of(call.receiver),
    )
    named = (each for each in written if type_arguments(each) not in ([], ["_"]))
    return " ".join((next(named, ""), call.type))


def _order(call: Node, row: Row, written: str, element: str) -> tuple[Node, Keys | None]:
    """Where the order is defined, and what it compares; nothing for a library's own order."""
    position = row["comparator"]
    if isinstance(position, int):
        named = type_arguments(written)[position : position + 1]
        if named and "decltype" in named[0]:
            return call.argument(-1), comparator_keys(call.argument(-1))
        if named and not re.search(r"\b(less|greater)\b", named[0]):
            return _order_of_class(call, type_name(named[0]), ("operator()",))
    else:
        for argument in call.items:
            given = origin(argument).node
            if keys := comparator_keys(argument):
                return given, keys
            if given.kind is Kind.FUNCTION or "compar" in (given.text + type_of(argument)).lower():
                return (given, None) if given.kind is not Kind.PARAMETER else (NOTHING, None)
    return _order_of_class(call, element, _NATURAL)


def _order_of_class(near: Node, name: str, methods: tuple[str, ...]) -> tuple[Node, Keys | None]:
    method = next(filter(None, (method_named(c, methods) for c in classes(near, name))), NOTHING)
    return method, comparator_keys(method) if method else None


def _judge(node: Node, place: Node, keys: Keys, element: str) -> Assessment:
    reading = Reading(keys)
    compares = place.fact(f"the order compares only {reading.label}")
    table = schema_for(node).model(element) if element else None
    rows = Rows(Query(node, element, table), reading)
    group = rows.group if element else ""
    if constrained := by_constraint(node, rows):
        return constrained
    if any(map(is_identifier, keys)) or _reads_all_that_counts(node, element, keys):
        message = "The order ties only elements that are the same."
        return closed(
            node, "§2", message, place.fact(f"the order compares {reading.label}"), group=group
        )
    source = _source(node)
    found = Walk(Index(node, source, reading, "first")).judge() if source else None
    if found and found.outcome is Outcome.CLOSED:
        return found
    is_proven = found is not None and found.outcome is Outcome.BREACH
    finer = _finer_equality(node, element, keys)
    if not is_proven and not finer and not all(map(_is_shared, keys)):
        return unknown(
            node, f"Whether {reading.label} can repeat is not known.", compares, group=group
        )
    return breach(
        node,
        f"This ordered container compares only {reading.label}, so it takes elements that tie "
        "there for one, and keeps one of them.",
        compares,
        *(found.facts if found and is_proven else ()),
        *([finer.fact(f"`{element}`'s own equality compares more")] if finer else ()),
        static_fact=bool(found and found.static_fact),
        fix="End the comparison with a field that is unique, such as the id, or sort a list.",
        group=group,
    )


def _is_shared(key: Key) -> bool:
    if key.formula:
        field = _LAST_FIELD.search(key.formula)
        is_rank = field and set(words(field[1])[-1:]) & _SHARED
        return bool(_LOOKUP.match(key.formula) or measure_of(key) or is_rank)
    is_named_so = measure_of(key) or set(words(key.field)[-1:]) & _SHARED
    return bool(is_named_so or key.field == "getValue" or "round" in losses(key))


def _by_mapped_value(comparator: Node) -> Keys | None:
    """`comparingByValue()` and `comparing(counts::get)` order keys by what a map holds."""
    while comparator.name == "reversed":
        comparator = comparator.receiver
    is_lookup = comparator.name.startswith("comparing") and comparator.argument(0).name == "get"
    is_by_value = is_lookup or comparator.name == "comparingByValue"
    return (Key(("getValue",), node=comparator),) if is_by_value else None


def _never_ties(comparator: Node) -> bool:
    """Some comparators answer "greater" for equals, on purpose, so that a set keeps both."""
    function = function_of(comparator)
    sides = [NOTHING, *function.items][-2:]
    try:
        reader = Reader({parameter: Term(side) for side, parameter in enumerate(sides)})
        return bool(function and Trial(reader).run(function.body))
    except UnreadError:
        return False


def _reads_all_that_counts(near: Node, element: str, keys: Keys) -> bool:
    """Whether it compares every field of the type, or every field that its equality does."""
    members = [item for holder in classes(near, element) for item in holder.body.items]
    fields = {canonical(name) for member in members for name in _fields_in(member)}
    for method in (member for member in members if member.name in _EQUALITIES):
        fields &= {canonical(node.name) for node in method.body.find(Kind.NAME, Kind.MEMBER)}
    return bool(fields) and fields <= {canonical(key.path[0]) for key in keys if key.path}


def _finer_equality(near: Node, element: str, keys: Keys) -> Node:
    """The type's own equality, if it reads all of these fields and an id besides."""
    compared = {canonical(key.field) for key in keys}
    members = [item for holder in classes(near, element) for item in holder.body.items]
    fields = {canonical(name): name for member in members for name in _fields_in(member)}
    for method in (member for member in members if member.name in _EQUALITIES):
        read = {canonical(node.name) for node in method.body.find(Kind.NAME, Kind.MEMBER)}
        others = (fields[name] for name in read & fields.keys() - compared)
        is_named = any("id" in words(name) for name in others)
        if is_named and compared <= read and not any("id" in words(key.field) for key in keys):
            return method
    return NOTHING


def _fields_in(member: Node) -> list[str]:
    if member.kind is Kind.ASSIGN:
        return [] if "static" in member.modifiers else [member.left.name]
    holder = member.enclosing(Kind.CLASS)
    declares_fields = holder.language == "kotlin" or holder.op == "record"
    is_constructor = member is constructor_of(holder)
    return [each.name for each in member.items] if declares_fields and is_constructor else []


def _source(call: Node) -> Node:
    """The one collection that fills it."""
    is_method = (
        call.language in ("kotlin", "csharp", "rust") and not call.receiver.name[:1].isupper()
    )
    if call.receiver and is_method:
        return call.receiver
    given = [ranged(item) for item in call.items if not comparator_keys(item)]
    given += [outer.receiver for outer in call.ancestors() if outer.name == "collect"]
    uses = readers(call.parent.left) if call.parent.kind is Kind.ASSIGN else []
    given += [use.parent.parent.argument(0) for use in uses if use.parent.name in _FILLING]
    return given[0] if len(given) == 1 else NOTHING


def _removes_repeats(node: Node) -> Fact | None:
    for outer in node.ancestors():
        if outer.name == "collectingAndThen":
            return outer.fact("the set is at once made a list, a usual way to drop repeats")
    uses = occurrences(node.parent.left) if node.parent.kind is Kind.ASSIGN else []
    for use in uses:
        call = use.parent.parent
        if use.parent.name in ("add", "Add") and call.parent.kind in (Kind.IF, Kind.UNARY):
            return call.fact("the code acts on whether the element was new")
    return said_to_collapse(node)
