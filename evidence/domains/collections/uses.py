"""What is done with a collection after it is sorted, as far as the order of ties can matter."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import Enum, auto

from algoscan.core.catalogue import Row
from algoscan.core.compact import Compact
from algoscan.core.model import Cause, Gap
from algoscan.evidence.constants.arithmetic import linear
from algoscan.evidence.domains.collections.comparators import equality_keys
from algoscan.evidence.domains.collections.effects import effect_of
from algoscan.evidence.domains.collections.keys import function_of, indexed, key_of
from algoscan.evidence.domains.collections.model import Key, Keys, Op
from algoscan.evidence.domains.collections.sorts import Sort
from algoscan.evidence.flow import Answer, Value, forward, lost, origin
from algoscan.evidence.flow.changes import mentions_of, mutation_of
from algoscan.evidence.flow.fields import in_other_methods, is_own_field, is_private
from algoscan.evidence.flow.invocations import iterated_by
from algoscan.evidence.program.arguments import argument_for, given, ranged, subject_of
from algoscan.evidence.program.callers import callers
from algoscan.evidence.program.calls import is_called
from algoscan.evidence.program.control import reaching
from algoscan.evidence.program.library import row_for
from algoscan.evidence.program.names import field_read, length_of, spellings
from algoscan.evidence.program.scopes import binding_at, bindings
from algoscan.evidence.signals import says, words_for
from algoscan.evidence.syntax import NOTHING, Kind, Node

_RUN_ENDS = re.compile(r"\[1:\] *!=|!= *\w+\[1:\]|\bdiff\(")  # a mask of where a key changes


class Way(Enum):
    """The most telling first."""

    ONE_PER_KEY = auto()  # one element of each key is kept
    CARRIED = auto()  # a value passes from one element of a key to the next
    PAGE = auto()
    FIRST = auto()  # or last
    TOP = auto()
    LOOP = auto()
    ESCAPES = auto()  # it goes where we cannot follow
    FIELDS = auto()  # only `keys` are read from it
    BLIND = auto()  # a count, a sum or a search


class Use(Compact, frozen=True):
    way: Way
    node: Node
    keys: Keys | None = None
    keeps_last: bool = False
    gap: Gap | None = None


def uses_of(sort: Sort, is_blind: Callable[[Keys], bool]) -> list[Use]:
    """`is_blind` says which projections of the elements cannot show the order of ties."""
    uses, subject = uses_from(_after_sorting(sort), is_blind), sort.subject
    is_shared = not is_private(subject) if is_own_field(subject) else subject.kind is Kind.MEMBER
    if sort.in_place and is_shared:
        uses.append(Use(Way.ESCAPES, sort.call, gap=lost(subject, Cause.ESCAPES)))
    return uses or [Use(Way.ESCAPES, sort.call)]


def uses_from(starts: list[Node], is_blind: Callable[[Keys], bool]) -> list[Use]:
    def sink(value: Value) -> Iterator[Use | Value]:
        for each in _next(value.node):
            yield value.at(each) if isinstance(each, Node) else each
            if isinstance(each, Use) and each.way is Way.FIELDS and is_blind(each.keys or ()):
                return

    found: Answer[Use] = forward(starts, sink)
    return [*found.found, *(Use(Way.ESCAPES, starts[0], gap=gap) for gap in found.gaps)]


def _after_sorting(sort: Sort) -> list[Node]:
    call, subject = sort.call, sort.subject
    if not sort.in_place:
        return [call]
    gives_itself = call.language in ("javascript", "ruby") and call.parent.kind is not Kind.BLOCK
    later = later_mentions(subject, call) + ([call] if gives_itself else [])
    if subject.kind is Kind.MEMBER or any(
        b.source.function is not call.function for b in bindings(subject)
    ):
        mentions = in_other_methods(subject) or mentions_of(subject)
        others = (m for m in mentions if m.function is not call.function)
        later += [m for m in others if not binding_at(m) and not mutation_of(m)]
    for binding in bindings(subject):
        if binding.source.kind is Kind.PARAMETER:
            for outer in callers(binding.source.parent):
                later += later_mentions(argument_for(outer, binding.source), outer)
    return later


def later_mentions(variable: Node, point: Node) -> list[Node]:
    """The mentions in a function that see what a statement left in a variable."""
    if variable.kind not in (Kind.NAME, Kind.MEMBER, Kind.SELF):
        return []
    near = [m for m in mentions_of(variable) if m.function is point.function]
    events = [point]
    for mention in near:
        change = mutation_of(mention)
        effect = effect_of(change) if change else None
        if binding := binding_at(mention):
            events += [] if binding.is_update else [binding.source]
        elif effect and effect.operation and effect.operation.op in (Op.SORT, Op.SHUFFLE):
            events.append(change)
    after = (m for m in near if m.start >= point.end and not binding_at(m))
    return [mention for mention in after if point in reaching(events, mention)[0]]


def _next(node: Node) -> Iterator[Use | Node]:
    """The uses of an expression that holds the sorted elements, and what holds them next."""
    parent = node.parent
    if parent.kind is Kind.EACH and node is parent.right:
        yield Use(Way.LOOP, parent)
    elif parent.kind is Kind.INDEX:
        yield _subscript(parent) if node is parent.target else parent
    elif parent.kind is Kind.ASSIGN and parent.left.kind is Kind.LIST and node is parent.right:
        yield Use(Way.FIRST, parent)
    elif parent.kind is Kind.MEMBER and parent.parent.target is not parent:
        yield Use(Way.BLIND, parent) if length_of(parent) else parent
    elif parent.kind is Kind.MEMBER and parent.parent.kind is not Kind.CALL:
        yield parent
    elif parent.kind in (Kind.MEMBER, Kind.CALL):
        yield from _called(parent.parent if parent.kind is Kind.MEMBER else parent, node)
    elif parent.kind is Kind.CAST or (parent.kind is Kind.SPREAD and len(parent.parent.items) == 1):
        yield parent if parent.kind is Kind.CAST else parent.parent
    elif (
        parent.kind is Kind.UNARY
        or node.statement is node
        or node is parent.test
        or parent.op in ("==", "!=")
    ):
        yield Use(Way.BLIND, parent)


def _subscript(index: Node) -> Use | Node:
    place = index.right
    if place.kind is Kind.RANGE and place.right.value == 0:  # Go empties a slice so
        return Use(Way.BLIND, index)
    if place.kind is Kind.RANGE:
        return _window(index, place.left, place.right)
    if place.kind is Kind.LIST and index.language == "ruby" and len(place.items) == 2:
        return _window(index, *place.items)
    if place.string is not None or place.kind is Kind.LIST:  # a frame's columns
        return index
    if index.language == "python" and _RUN_ENDS.search(origin(place).node.text):
        return Use(Way.ONE_PER_KEY, index)
    return _element(index, place)


def _element(read: Node, place: Node) -> Use:
    offset = linear(place)
    is_end = place.op == "^" or (offset.constant == -1 and all("len(" in t for t in offset.terms))
    if offset.value is not None or is_end:
        return _picked(read)
    loop = read.enclosing(Kind.LOOP, Kind.EACH)
    return Use(Way.LOOP, loop) if loop else replace(_picked(read), way=Way.ESCAPES)


def _picked(element: Node) -> Use:
    """One element is taken; perhaps only some fields of it are read."""
    fields: Answer[str] = forward(element, lambda value: [_field_taken(value.node) or None])
    return Use(Way.FIRST, element, None if fields.gaps else tuple(Key((n,)) for n in fields.found))


def _field_taken(element: Node) -> str:
    parent = element.parent
    if parent.kind is Kind.INDEX and parent.right.kind is Kind.CONST:
        return str(parent.right.value)
    holder, field = field_read(parent.parent if is_called(parent) else parent)
    return field if holder is element else ""


def _window(node: Node, start: Node, stop: Node) -> Use | Node:
    begins = linear(start) if start else None
    if begins and begins.terms:
        is_page = says(
            f"{begins} {start.text} {stop.text}", words_for(node, "paging")
        ) or "*" in "".join(begins.terms)
        return Use(Way.PAGE if is_page and not length_of(stop) else Way.TOP, node)
    return Use(Way.TOP, node) if stop or (begins and begins.constant < 0) else node


def _called(call: Node, node: Node) -> Iterator[Use | Node]:
    effect = effect_of(call)
    row = row_for(call, "picks")
    is_pass = iterated_by(call.argument(-1)) is node and function_of(call.argument(-1))
    if ranged(call) is node:  # an iterator
        onward = call if call.parent.kind is Kind.CALL else Use(Way.ESCAPES, call)
        yield Use(Way.TOP, call.parent) if call.parent.op == "+" else onward
    elif length_of(call) or (call.name in spellings("end-iterators") and call.language == "cpp"):
        yield Use(Way.BLIND, call)
    elif row and subject_of(call, row) in (node, ranged(node)):
        yield _pick(call, row)
    elif (search := row_for(call, "sorted-input")) and search["does"] == "search":
        yield Use(Way.BLIND, call)
    elif indexed(call)[0] is node:
        yield _element(call, call.items[0])
    elif is_pass and (not effect or effect.word == "copy"):
        yield Use(Way.LOOP, call.argument(-1))
    elif effect and effect.operation and effect.subject in (node, ranged(node)):
        yield from _operated(call, effect.operation.op, effect.operation.keys, effect.in_place)
    elif call.name in spellings("order-keeping") or row_for(call, "containers"):
        yield call


def _operated(call: Node, op: Op, keys: Keys | None, in_place: bool) -> Iterator[Use | Node]:
    if op is Op.MAP and keys:
        yield Use(Way.FIELDS, call, keys)
    if op in (Op.COPY, Op.FILTER, Op.REVERSE, Op.MAP, Op.SLICE) and not (
        in_place and call.parent.kind is Kind.BLOCK
    ):
        yield call
    elif op is Op.SHUFFLE:
        yield Use(Way.BLIND, call)
    elif not in_place or op is Op.SORT:
        yield Use(Way.ESCAPES, call)


def _pick(call: Node, row: Row) -> Use | Node:
    takes, subject = row["takes"], subject_of(call, row)
    count = [item for item in call.items if item.kind is not Kind.FUNCTION and item is not subject]
    if takes == "first":
        return Use(Way.TOP, call) if count and call.language == "ruby" else _picked(call)
    if takes == "window":
        return _window(call, count[0] if count else NOTHING, count[1] if count[1:] else NOTHING)
    if takes == "skip":
        window = _window(call, count[0] if count else NOTHING, NOTHING)
        return replace(window, way=Way.PAGE) if isinstance(window, Use) else window
    if takes == "one-per-key":
        equality = given(call, row, "equality")
        keys = equality_keys(equality) if equality else key_of(given(call, row, "key"))
        if equality and not keys:  # it may merge the two, and keep neither
            return Use(Way.ESCAPES, call)
        return Use(
            Way.ONE_PER_KEY, call, keys, bool(row["last"]) or call.entry("keep").string == "last"
        )
    if takes == "first-positions":
        return Use(Way.ONE_PER_KEY if call.entry("return_index").value else Way.BLIND, call)
    if takes == "groups":
        return _per_group(call, key_of(given(call, row, "key")))
    if takes == "blind" and given(call, row, "key"):  # of equal keys, the first one wins
        return Use(Way.ESCAPES, call)
    if takes == "page" and count and count[-1].value in (2, 3):  # pairs and triples
        return Use(Way.ESCAPES, call)
    return Use(Way[takes.upper()], call)


def _per_group(grouping: Node, keys: Keys | None) -> Use:
    """`groupby(key)["x"].first()`, or `groupBy(key).map(first)`."""
    node = grouping
    while node.parent.target is node:
        node = node.parent
        inner = [n for item in node.items for n in item.walk()]
        said = {word.lower() for n in (node, *inner) for word in (n.name, n.string or "")}
        if node.kind is not Kind.CALL:
            continue
        if said & spellings("group-firsts", "group-lasts"):
            return Use(Way.ONE_PER_KEY, node, keys, bool(said & spellings("group-lasts")))
        if said & spellings("group-carries"):
            return Use(Way.CARRIED, node, keys)
        if node.name in spellings("group-totals"):
            return Use(Way.BLIND, node)
    return Use(Way.ESCAPES, grouping)
