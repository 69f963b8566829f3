"""A draw that is used as an index, against the size of what it indexes."""

from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, breach, closed
from algoscan.aggregator.checks.chance.excuses import VETTED, excused
from algoscan.core.model import Fact
from algoscan.evidence.arithmetic import Linear
from algoscan.evidence.calls import type_of
from algoscan.evidence.chance.amounts import (
    amount,
    change_by,
    constant,
    fixed,
    label,
    length,
    writes,
)
from algoscan.evidence.chance.draws import draw_of
from algoscan.evidence.chance.model import Draw, show
from algoscan.evidence.chance.relevance import remarks
from algoscan.evidence.chance.sizes import enum_size
from algoscan.evidence.chance.swaps import is_partner
from algoscan.evidence.chance.sweeps import loop_around, sweeps_of
from algoscan.evidence.chance.trails import Trail
from algoscan.evidence.flow import conditions, leaves
from algoscan.evidence.modules import classes
from algoscan.evidence.names import field_read, type_name, vocabulary, words
from algoscan.evidence.purpose import says
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value, origin

_READING = vocabulary(
    "at At charAt delete_at ElementAt elementAt fetch get Get getJSONObject getOrNull GetValue "
    "item nth pop remove RemoveAt removeAt set swap_remove takeAt"
)
_READING_ONE = vocabulary("splice substr Substring")
_READING_FUNCTIONS = vocabulary("array_slice array_splice mb_substr substr")
_HELPERS = vocabulary("_ CollectionUtils Iterables IterableUtils")
_SKIPPING = vocabulary("offset skip Skip")
_LEAVING_OUT = vocabulary("except exclude excluding header other reserved skip skipping")
_ACCESSING = vocabulary("at get")
_SEEN = vocabulary("count observed seen")
_ENDINGS = vocabulary("all any count end invalid last max none num random total unknown")
_JUST_ONE = (("==", 1, True), ("<=", 1, True), ("<", 2, True), (">", 1, False), ("!=", 1, False))
_FIX = "Draw from 0 up to the length, leaving the length itself out, or use the library's picker."


def indexed_by(use: Value) -> Value:
    """The collection that this value picks one element of."""
    node, parent = use.node, use.node.parent
    holder = NOTHING
    if parent.kind is Kind.INDEX and node is parent.right:
        holder = parent.target.target if parent.target.name == "iloc" else parent.target
    elif (
        parent.receiver.name in _HELPERS and parent.name in _READING and node is parent.argument(1)
    ):
        holder = parent.items[0]
    elif parent.name in ("next", "advance") and node is parent.argument(1):
        start = origin(parent.items[0]).node
        holder = (
            start.receiver or start.argument(0) if start.name in ("begin", "cbegin") else NOTHING
        )
    elif parent.kind is Kind.CALL and parent.receiver and node is parent.argument(0):
        takes_one = parent.name in _READING_ONE and parent.argument(1).value == 1
        holder = parent.receiver if parent.name in _READING or takes_one else NOTHING
        holder = holder.receiver if holder.name in ("iter", "into_iter", "chars") else holder
    elif parent.name in _READING_FUNCTIONS and node is parent.argument(1):
        holder = parent.items[0] if parent.argument(2).value == 1 else NOTHING
    return use.at(holder)


def against_collection(trail: Trail) -> Assessment | None:
    site = trail.site.node
    for use in (*trail.uses, *trail.shared):
        draw, collection = trail.draw if use in trail.shared else draw_of(use), indexed_by(use)
        if not draw or not draw.whole or not draw.known:
            continue
        if collection and (found := _reservoir(site, draw, use.node)):
            return found
        if collection and not _is_keyed(collection):
            return _compare(trail, draw, use, collection)
        if found := _as_member(site, draw, use.node) or _by_accessor(trail, draw, use.node):
            return found
        if walked := _counted_through(use.node, draw):
            fact = use.node.parent.fact(f"the loop counts that far into `{walked.brief}`")
            return _mismatch(site, draw, length(walked), fact)
        if _is_a_position(use.node) and (size := _size_within(draw.high)):
            return _mismatch(site, draw, size, site.fact(f"the size is {show(size)}"))
    return None


def _as_member(site: Node, draw: Draw, use: Node) -> Assessment | None:
    """A draw that is cast to an enum, and is one out in the number of its members."""
    cast = use if use.kind is Kind.CAST else use.parent
    is_named = cast.kind is Kind.CAST and cast.type[:1].isupper() and draw.ends
    for holder in classes(cast, type_name(cast.type))[:1] if is_named else ():
        size = enum_size(holder)
        is_short = (
            draw.spans(0, size - 2) and not says(holder.body.items[-1].left.name, _ENDINGS)
            if size > 2
            else False
        )
        if size and (draw.high.value == size or (is_short and not draw.operands)):
            fact = holder.fact(f"`{holder.name}` has {size} members")
            return _mismatch(site, draw, constant(size), fact)
    return None


def _by_accessor(trail: Trail, draw: Draw, use: Node) -> Assessment | None:
    """`getChildAt(i)` and `getChildCount()` of one object speak of one collection."""
    call = use.parent
    if call.kind is not Kind.CALL or list(call.items) != [use] or not call.receiver or trail.onward:
        return None
    subject = set(words(call.name)) - _ACCESSING
    for size in draw.operands:
        holder, name = field_read(size.node)
        is_count = words(name)[-1:] == ("count",) and label(holder) == label(call.receiver)
        if is_count and subject and set(words(name)[:-1]) - _ACCESSING == subject:
            fact = call.fact(f"`{call.name}` takes an index below `{size.node.brief}`")
            return _mismatch(trail.site.node, draw, amount(size), fact)
    return None


def _counted_through(use: Node, draw: Draw) -> Node:
    """The collection whose every element a loop counts, until it has come to the drawn one."""
    test, loop = use.parent, loop_around(use)
    if test.op != "==" or loop.kind is not Kind.EACH or test.parent.parent is not loop.body:
        return NOTHING
    is_first = loop.body.items[0] is test.parent  # so the count starts at 0
    is_plain = (
        is_first
        and len(list(loop.body.find(Kind.IF))) == 1
        and leaves(test.parent.body, or_loop=True)
    )
    steps = [each for each in loop.body.find(Kind.ASSIGN) if change_by(each) is not None]
    counts = len(steps) == 1 and not (test.contains(steps[0]) and "prefix" in steps[0].modifiers)
    fits = draw.low.value == 0 and draw.high.terms and draw.high.terms == length(loop.right).terms
    return loop.right if is_plain and counts and fits else NOTHING


def _is_keyed(collection: Value) -> bool:
    said = words(type_of(collection.node))
    return origin(collection).node.kind is Kind.DICT or bool(
        {"map", "dict", "dictionary"} & {*said}
    )


def _is_a_position(node: Node) -> bool:
    """With no collection in sight: rows to skip, or the result of a `randomIndex`."""
    parent = node.parent
    if parent.kind is Kind.RETURN:
        said = words(node.enclosing(Kind.FUNCTION).name)
        return said[-1:] in (("index",), ("idx",)) and "insert" not in said
    is_passed = parent.kind is Kind.CALL and parent.name in _SKIPPING and node in parent.items
    return is_passed or (parent.kind is Kind.PAIR and parent.left.string in _SKIPPING)


def _size_within(high: Linear) -> Linear | None:
    is_size = [term.startswith("len(") and times == 1 for term, times in high.terms.items()]
    return Linear(terms=high.terms) if is_size == [True] else None


def _compare(trail: Trail, draw: Draw, use: Value, collection: Value) -> Assessment | None:
    size, site = length(collection), trail.site.node
    doubt = ""
    is_subscript = use.node.parent.kind is Kind.INDEX
    if size.value and (rounds := _output_length(site, draw)):
        message = (
            f"`{collection.node.brief}` has {show(size)} elements, but `{site.brief}` is bounded "
            f"by {show(rounds)}, the number of picks."
        )
        fact = use.node.parent.fact(f"it indexes `{collection.node.brief}`")
        return excused(breach(site, message, fact, fix=_FIX), fails=True)
    if (
        is_subscript
        and (draw.high - size).value is None
        and (counted := _named_size(draw, collection.node))
    ):
        size, doubt = counted, f"{show(counted)} is taken to be the size from its name alone"
    beyond = (draw.high - size + 1).value
    if beyond is None or draw.low.value is None or (doubt and (draw.low.value or not beyond)):
        return None
    if (beyond > 0 or draw.low.value < 0) and _is_guarded(use):
        return None
    if (beyond < 0 or (beyond == 0 and draw.low.value)) and _leaves_out(
        trail, collection.node, beyond < 0
    ):
        return None
    fact = use.node.parent.fact(f"it indexes `{collection.node.brief}`, of size {show(size)}")
    found = _mismatch(site, draw, size, fact, doubt)
    return found and _in_own_names(found, size, collection.node)


def _in_own_names(found: Assessment, size: Linear, collection: Node) -> Assessment:
    """A size is known by the query or list that was first copied, which may be far away."""
    terms = [term for term in size.terms if term.startswith("len(")]
    if len(terms) != 1 or collection.kind not in (Kind.NAME, Kind.MEMBER):
        return found
    message = found.message.replace(terms[0], f"len({collection.brief})")
    facts = [
        replace(f, text=f.text.replace(terms[0], f"len({collection.brief})")) for f in found.facts
    ]
    return replace(found, message=message, facts=tuple(facts))


def _output_length(site: Node, draw: Draw) -> Linear | None:
    """A parameter that says how many picks to make, where it also bounds each pick."""
    loop = loop_around(site)
    is_given = any(each.node.kind is Kind.PARAMETER for each in draw.operands)
    for sweep in sweeps_of(loop) if loop and is_given and draw.low.value == 0 else ():
        is_read = sweep.counter in {name.name for name in site.statement.right.find(Kind.NAME)}
        if sweep.last == draw.high and draw.high.terms and not is_read and not is_partner(site):
            return draw.count
    return None


def _named_size(draw: Draw, collection: Node) -> Linear | None:
    """A size that is kept beside the collection, as in `count` or `numHosts`."""
    for term, times in draw.high.terms.items():
        said = words(term.rpartition(".")[2])
        is_size = said[-1:] in (("count",), ("size",), ("length",), ("len",)) or said[:1] == (
            "num",
        )
        is_owners = collection.kind is Kind.MEMBER and term == f"len({label(collection.target)})"
        if (is_owners or (is_size and "(" not in term)) and times == len(draw.high.terms) == 1:
            changes = any(writes(each.node, each.node.function) for each in draw.operands)
            return None if changes else Linear(terms=draw.high.terms)
    return None


def _mismatch(
    site: Node, draw: Draw, size: Linear, fact: Fact, doubt: str = ""
) -> Assessment | None:
    beyond, low = (draw.high - size + 1).value, draw.low.value
    if beyond is None or low is None:
        return None
    wraps = low == -1 and site.language in ("python", "ruby")  # -1 is the last element
    if (beyond == 0 and low == 0) or (wraps and beyond == -1):
        return closed(site, VETTED, f"`{site.brief}` covers every index once.", fact)
    if beyond > 0:
        effect = "it can point past the end"
    elif low == -1:
        effect = "the last element has two chances" if wraps else "it can point before the start"
    elif beyond == -1 and low == 0:
        effect = "the last element is never picked"
    elif beyond == 0 and low == 1:
        effect = "the first element is never picked"
    elif low == 0 and size.value is not None and not draw.operands and draw.count.value != 1:
        effect = f"the last {-beyond} elements are never picked"
    else:
        return None
    gives = f"`{site.brief}` gives {draw.span}"
    message = f"Indexes run from 0 to {show(size - 1)}, but {gives}, so {effect}."
    return excused(breach(site, message, fact, fix=_FIX, unproven_link=doubt), fails=True)


def _is_guarded(use: Value) -> bool:
    index = use.node
    drawn = {name.name for name in index.find(Kind.NAME) if draw_of(use.at(name))}
    drawn |= {index.name} if index.kind in (Kind.NAME, Kind.MEMBER) else set()
    tested = (name for test, _ in conditions(index) for name in test.find(Kind.NAME, Kind.MEMBER))
    return any(name.name in drawn for name in tested)


def _leaves_out(trail: Trail, collection: Node, is_top: bool) -> bool:
    """Whether an end is spared on purpose: for a neighbour, or as it has a part of its own."""
    site = trail.site.node
    if trail.onward or says(f"{site.function.name} {remarks(site)}", _LEAVING_OUT):
        return True
    if any(use.node.parent.kind is Kind.RANGE or use.node.parent.op == "==" for use in trail.uses):
        return True
    mine = {use.node.parent for use in trail.uses}
    for other in site.function.find(Kind.INDEX):
        if other not in mine and label(other.target) == label(collection):
            if (neighbour := draw_of(other.right)) and neighbour.source is trail.draw.source:
                return True
            is_last = (amount(other.right) - length(collection)).value == -1
            is_last |= fixed(other.right) == -1 or other.right.op == "^"
            if (is_last if is_top else fixed(other.right) == 0) and not _is_only_element(other):
                return True
    return False


def _is_only_element(element: Node) -> bool:
    """Whether this is the short cut for a collection of one."""
    size = length(element.target)
    return any(
        amount(test.left) == size and (test.op, test.right.value, holds) in _JUST_ONE
        for test, holds in conditions(element)
    )


def _reservoir(site: Node, draw: Draw, index: Node) -> Assessment | None:
    """Item number i replaces a kept one with chance k / (i + 1), counting from 0."""
    loop, store = loop_around(site) or site.function, index.parent
    is_stored = store.parent.left is store or store.name == "set"
    if not loop or not is_stored or not _is_guarded(Value(index)) or draw.low.value != 0:
        return None
    subscripts = {label(each.right) for each in loop.body.find(Kind.INDEX)}
    for sweep in sweeps_of(loop):
        counts_items = sweep.counter in subscripts or (sweep.first and sweep.first.value == 0)
        counts_items = counts_items or (loop is site.function and says(sweep.counter, _SEEN))
        if sweep.step == 1 and counts_items and draw.count.terms == {sweep.counter: 1}:
            fact = store.fact("the draw decides whether the item replaces a kept one")
            if draw.count.constant == 1:
                return closed(site, VETTED, "The reservoir draws among all items seen.", fact)
            message = (
                "A reservoir must draw among exactly the items seen so far, this one included, but "
                f"`{site.brief}` gives {draw.span}, so early and late items have unequal chances."
            )
            return excused(breach(site, message, fact))
    return None
