"""deliberate-swap: the axes are exchanged on purpose, to mend an input or to undo a misnomer."""

from collections.abc import Sequence

from algoscan.aggregator.checks.base import Assessment, closed
from algoscan.core.model import Basis, Fact
from algoscan.evidence.domains.geo.axes import axis_of, named_axis, source_axis
from algoscan.evidence.domains.geo.carrying import outer, plain, uses_of
from algoscan.evidence.domains.geo.names import axis_named
from algoscan.evidence.domains.geo.slots import ordered_slots, taken_as
from algoscan.evidence.domains.geo.wording import code_has
from algoscan.evidence.flow import Value, origin
from algoscan.evidence.program.arguments import argument_for
from algoscan.evidence.program.callers import callers
from algoscan.evidence.program.control import conditions, results
from algoscan.evidence.program.names import field_read, name_of, spelling
from algoscan.evidence.signals import among, is_named, labels
from algoscan.evidence.syntax import NOTHING, Kind, Node


def deliberate_swap(site: Node, given: Value) -> Assessment | None:
    value = plain(given.node)
    why = None
    if site.kind is Kind.ASSIGN and _is_exchange(site, value):
        why = site.fact(f"`{site.brief}` exchanges the two")
    elif is_misnamed(given):
        why = value.fact(f"`{value.brief}` holds the other axis than its name says")
    names = [(site.function.name, site.function), *labels(value)]
    why = why or chosen_order(site) or among(names, "swapping")
    message = "The axes are exchanged on purpose."
    return closed(site, "deliberate-swap", message, why) if why else None


def is_misnamed(item: Value) -> bool:
    """Whether its source, its point, or every caller gives a name the other axis."""
    named, made, sources = named_axis(item), origin(item), [source_axis(item)]
    if made.node.kind is Kind.PARAMETER and not made.path:
        given = (argument_for(call, made.node) for call in callers(made.node.parent))
        sources = [axis_of(Value(each)) for each in given] or sources
    elif named and (holder := field_read(item.node)[0]):
        point = origin(item.at(holder))  # a library's point holds what it was given
        for slots in ordered_slots(point.node)[:1]:
            given_as = dict(zip(slots.order, slots.written, strict=False))
            sources = [axis_of(point.at(given_as.get(named.axis, NOTHING)))]
    return bool(named and all(s and s.axis is not named.axis and not s.is_weak for s in sources))


def is_crossed_twice(point: Node, items: Sequence[Value]) -> bool:
    """Whether a point's items are misnamed, or its readers take each field for the other axis."""
    fields = (outer(use) for use in uses_of(point) if field_read(outer(use))[0] is use)
    pairs = {(axis_named(name_of(field)), taken_as(field)) for field in fields}
    agreeing = {named is taken for named, taken in pairs if named and taken}
    return agreeing == {False} or all(map(is_misnamed, items))


def flipped_later(point: Node) -> Fact | None:
    """The point goes to a call that is named for exchanging the axes, or whose callback does."""
    for call in (use for use in uses_of(point, nearby=True)[1:] if use.kind is Kind.CALL):
        callbacks = (each for each in call.items if each.kind is Kind.FUNCTION)
        is_turned = any(is_reverse_of(made, each) for each in callbacks for made in results(each))
        if is_turned or is_named(call, "swapping"):
            return call.fact(f"`{call.brief}` may exchange the axes", Basis.CONVENTION)
    return None


def is_reverse_of(pair: Node, taker: Node) -> bool:
    """`[b, a]`, where a pattern or a function takes `a, b`."""
    given, taken = ([each.name for each in node.items[:2]] for node in (pair, taker))
    return pair.kind is Kind.LIST and len(taken) == 2 and all(taken) and given == taken[::-1]


def chosen_order(site: Node) -> Fact | None:
    """The test of a setting, or of a latitude beyond 90°, under which this code runs."""
    for test, _ in conditions(site):
        is_branch = test.parent.contains(site) or test.enclosing(Kind.IF).contains(site)
        is_setting = any(is_named(part, "swapping") for part in test.walk())
        if is_setting or (is_branch and code_has(test, frozenset({"90"}))):
            return test.fact(f"`{test.brief}` chooses the order", Basis.CONVENTION)
    return None


def _is_exchange(assignment: Node, value: Node) -> bool:
    """`lat, lon = lon, lat`, or the same through a temporary."""
    steps = [step for step in assignment.parent.items if step.kind is Kind.ASSIGN]
    written = {spelling(item) for step in steps for item in step.left.items or [step.left]}
    read = {spelling(item) for step in steps for item in step.right.items or [step.right]}
    target = assignment.left.argument(0) or assignment.left
    return {spelling(value), spelling(target)} <= written & read
