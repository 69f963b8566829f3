"""A draw that is used as an index, against the size of what it indexes."""

from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, Outcome, breach, closed, unknown
from algoscan.aggregator.precedents.s21_incidental import unless_incidental
from algoscan.core.model import Basis, Fact
from algoscan.evidence.constants.arithmetic import fixed, linear, size_of
from algoscan.evidence.constants.counters import writes
from algoscan.evidence.constants.linear import Linear, constant, label
from algoscan.evidence.domains.chance.draws import draw_of
from algoscan.evidence.domains.chance.model import Draw
from algoscan.evidence.domains.chance.sweeps import loop_around, sweeps_of
from algoscan.evidence.domains.chance.trails import MIRRORED, Trail, indexed_by
from algoscan.evidence.flow import Value, lost, origin
from algoscan.evidence.program.calls import type_of
from algoscan.evidence.program.control import conditions
from algoscan.evidence.program.names import spellings, words
from algoscan.evidence.signals import says, stated
from algoscan.evidence.syntax import Kind, Node

_JUST_ONE = (("==", 1, True), ("<=", 1, True), ("<", 2, True), (">", 1, False), ("!=", 1, False))
_FIX = "Draw from 0 up to the length, leaving the length itself out, or use the library's picker."


def against_collections(trail: Trail) -> Assessment | None:
    """Lists that one draw indexes are taken to run in parallel, so one match stands for all."""
    found = filter(None, (_at(trail, use) for use in trail.uses if trail.draw.whole))
    order = (Outcome.BREACH, Outcome.CLOSED, Outcome.UNKNOWN)
    return min(found, key=lambda each: order.index(each.outcome), default=None)


def overrun(trail: Trail) -> Assessment | None:
    """An index past the end, which is worse than any unevenness of the same draw."""
    is_past = any((trail.draw.high - size_of(each)).value in (0, 1) for each in trail.indexed)
    found = against_collections(trail) if is_past and trail.draw.known else None
    return found if found and found.outcome is Outcome.BREACH else None


def _at(trail: Trail, use: Value) -> Assessment | None:
    site, draw, node, collection = trail.site.node, trail.draw, use.node, indexed_by(use)
    is_keyed = says(type_of(collection.node), spellings("map-types") | {"dictionary"})
    if collection and not is_keyed and origin(collection).node.kind is not Kind.DICT:
        return _reservoir(trail, node) or _compare(trail, node, collection)
    size = Linear(terms=draw.high.terms)
    is_skip = (node.parent.left.string or node.parent.name) in spellings("skipping")
    is_result = node.parent.kind is Kind.RETURN and words(node.function.name)[-1:] == ("index",)
    if len(size.terms) == 1 and size.sizes and (is_skip or (is_result and draw.count.constant > 0)):
        basis = Basis.CONVENTION if is_skip else Basis.HINT
        return _mismatch(site, draw, size, site.fact(f"it is a place among {size.shown}", basis))
    return None


def _compare(trail: Trail, index: Node, collection: Value) -> Assessment:
    site, draw, size = trail.site.node, trail.draw, size_of(collection)
    name, doubt = collection.node.brief, ""
    fact = index.parent.fact(f"it indexes `{name}`")
    if size.terms and (draw.high - size).terms and _is_named_as_a_size(draw, collection.node):
        size = Linear(terms=draw.high.terms)
        doubt = f"{size.shown} is taken to be the size from its name alone"
    found = _mismatch(site, draw, size, fact, doubt)
    beyond = (draw.high - size + 1).constant
    if found and found.outcome is Outcome.CLOSED:
        return found
    is_plain = draw.low.value == 0 and not (draw.count.constant or draw.count.sizes)
    if found is None and is_plain and size.terms and site.contains(draw.source):
        taken = site.fact(f"{draw.count.shown} is taken for the size", Basis.CONVENTION)
        return closed(site, "§23", f"`{site.brief}` gives the indexes below its bound.", taken)
    is_tested = trail.tests or any(map(_is_guarded_step, (index, site)))
    if found is None or (doubt and draw.low.value) or is_tested:
        message = f"`{site.brief}` gives {draw.span}, which may not fit the size of `{name}`."
        return unknown(site, message, fact, gaps=[lost(collection)] if found is None else ())
    is_short = beyond <= 0 and draw.low.constant >= 0
    if is_short and (reason := _leaves_out(trail, collection.node, beyond < 0)):
        return closed(site, "§23", f"`{site.brief}` spares an end of `{name}` on purpose.", reason)
    for far in size.sizes:  # named after the list that was first copied, which may be far away
        found = replace(found, message=found.message.replace(far, f"len({name})"))
    return found


def _is_guarded_step(step: Node) -> bool:
    """`i + 1` or `i as usize`, where `i` has been tested."""
    tested = {each.name for test, _ in conditions(step) for each in test.find(Kind.NAME)}
    moved = step.left if step.op in ("+", "-") else step.target if step.kind is Kind.CAST else None
    return moved is not None and moved.name in tested


def _is_named_as_a_size(draw: Draw, collection: Node) -> bool:
    """One that is kept beside the collection, as in `count` or `numHosts`."""
    if list(draw.high.terms.values()) != [1] or draw.high.sizes:
        return draw.high.sizes == [f"len({label(collection.target)})"]
    is_size = says(next(iter(draw.high.terms)).rpartition(".")[2], spellings("sizes"))
    return is_size and not any(writes(each.node, each.node.function) for each in draw.operands)


def _mismatch(
    site: Node, draw: Draw, size: Linear, fact: Fact, doubt: str = ""
) -> Assessment | None:
    beyond, low = (draw.high - size + 1).value, draw.low.value
    if beyond is None or low is None:
        return None
    wraps = low == -1 and site.language in ("python", "ruby")  # -1 is the last element
    if (beyond == 0 and low == 0) or (wraps and beyond == -1):
        return closed(site, "§23", f"`{site.brief}` covers every index once.", fact)
    if beyond > 0:
        effect = "it can point past the end"
    elif low == -1:
        effect = "the last element has two chances" if wraps else "it can point before the start"
    elif low in (0, 1) and beyond == low - 1:
        effect = f"the {'first' if low else 'last'} element is never picked"
    elif low == 0 and size.value is not None and not draw.operands and draw.count.value != 1:
        effect = f"the last {-beyond} elements are never picked"
    else:
        return None
    message = f"Indexes run from 0 to {(size - 1).shown}, but `{site.brief}` gives {draw.span}"
    found = breach(site, f"{message}, so {effect}.", fact, fix=_FIX, unproven_link=doubt)
    return found if beyond > 0 or low < 0 else unless_incidental(found, is_slip=True)


def _leaves_out(trail: Trail, collection: Node, is_top: bool) -> Fact | None:
    """Why an end is spared: for a neighbour, or as it has a part of its own."""
    site, mine = trail.site.node, {use.node.parent for use in trail.uses}
    for other in (each.node for each, _ in trail.onward):
        return other.fact(f"`{other.brief}` is worked out from it")
    for other in (each for each in mine if each.kind is Kind.RANGE):
        return other.fact("it also cuts the list")
    draws = filter(None, map(draw_of, site.statement.parent.parent.find(Kind.BINARY)))
    for rest in (each for each in draws if each.known and each.whole and is_top):
        if (rest.low - trail.draw.high).value == 1:
            return rest.source.fact("another draw goes on from there")
    for test, holds in conditions(site) if not is_top else ():
        if _is_just_one(test, not holds, collection):
            return test.fact("a list of one element is dealt with before", Basis.HINT)
    for other in site.function.find(Kind.INDEX):
        if other not in mine and label(other.target) == label(collection):
            size, neighbour = size_of(collection), draw_of(other.right)
            is_last = -1 in ((linear(other.right) - size).value, fixed(other.right))
            is_for_one = any(_is_just_one(*each, collection) for each in conditions(other))
            is_end = (is_last if is_top else fixed(other.right) == 0) and not is_for_one
            if is_end or (neighbour and neighbour.source is trail.draw.source):
                return other.fact(f"`{other.brief}` has a part of its own")
    return stated(site, "left-out")


def _is_just_one(test: Node, holds: bool, collection: Node) -> bool:
    sides = ((test.left, test.op, test.right), (test.right, MIRRORED.get(test.op), test.left))
    return any(
        (op, limit.value, holds) in _JUST_ONE and linear(size) == size_of(collection)
        for size, op, limit in sides
    )


def _reservoir(trail: Trail, index: Node) -> Assessment | None:
    """Item number i replaces a kept one with chance k / (i + 1), counting from 0."""
    site, draw, store = trail.site.node, trail.draw, index.parent
    loop, is_stored = loop_around(site) or site.function, store.parent.left is store
    if not (loop and (is_stored or store.name == "set") and trail.tests) or draw.low.value != 0:
        return None
    subscripts = {label(each.right) for each in loop.body.find(Kind.INDEX)}
    fact = store.fact("the draw decides whether the item replaces a kept one")
    for sweep in (s for s in sweeps_of(loop) if s.step == 1 and draw.count.terms == {s.counter: 1}):
        from_zero = sweep.counter in subscripts or sweep.first == Linear() or loop is site.function
        if draw.count.constant == int(from_zero) and (from_zero or sweep.first == constant(1)):
            return closed(site, "§23", "The reservoir draws among all items seen.", fact)
        message = (
            "A reservoir must draw among exactly the items seen so far, this one included, but "
            f"`{site.brief}` gives {draw.span}, so early and late items have unequal chances."
        )
        return unless_incidental(breach(site, message, fact)) if from_zero else None
    return None
