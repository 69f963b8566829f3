"""GE-3: a bearing that is negative, or rounded up to 360°, where a compass's is expected."""

import re
from collections.abc import Iterator
from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, breach, closed, unknown
from algoscan.aggregator.checks.regions import region_check
from algoscan.core.catalogue import Shape
from algoscan.core.model import Basis
from algoscan.evidence.constants.arithmetic import literal_length
from algoscan.evidence.domains.geo.carrying import ORDERING, home, plain, sources_of, uses_of
from algoscan.evidence.domains.geo.measures import measure_row
from algoscan.evidence.domains.geo.names import Axis, is_near
from algoscan.evidence.domains.geo.operations import does, keeps_the_sign, operation_of
from algoscan.evidence.domains.geo.turning import angle_named
from algoscan.evidence.domains.geo.units import product_of
from algoscan.evidence.domains.geo.wrapping import (
    fold_after,
    folds_again,
    is_periodic,
    lifts,
    variables_in,
)
from algoscan.evidence.flow import Value, origin
from algoscan.evidence.program.control import conditions
from algoscan.evidence.program.scopes import bindings
from algoscan.evidence.signals import remarks
from algoscan.evidence.syntax import NOTHING, Kind, Node

_COMPASS = r"(?s)\A(?!.*\b180\b).*\b0\W{1,4}(?:(?:and|to)\W+)?(?:359|360)\b"  # and no other range


@region_check("unwrapped-bearing", Kind.CALL, once=True)
def unwrapped_bearing(call: Node, shape: Shape) -> Iterator[Assessment]:
    operands, row = does(call, "atan2"), measure_row(call)
    if not operands and not (row and row["returns"] == "bearing"):
        return
    if operands and does(origin(operands[0]).node, "sqrt", "hypot", "abs"):
        return  # never negative: the arc of a great circle, as a rule
    angle = product_of(call).angle
    is_bearing = bool(angle and angle.is_signed)
    if found := _misread(call, is_bearing):
        yield found
    elif is_bearing or angle_named(call.function.name, call) is Axis.BEARING:
        yield from _given_out(call)


def _given_out(call: Node) -> Iterator[Assessment]:
    """A function may return a signed bearing, unless it promises a compass's."""
    own = [use for use in _unfolded(call) if home(use) is home(call)]
    returned = ((use, product_of(use)) for use in own if use.parent.kind is Kind.RETURN)
    in_degrees = (use for use, p in returned if p.only and is_near(p.coefficient, p.only.unit or 0))
    result = NOTHING if any(does(use, "+", "-", "%") for use in own) else next(in_degrees, NOTHING)
    if result and re.search(_COMPASS, remarks(result)):
        promise = result.fact("the code's own description says 0° to 360°", Basis.HINT)
        found = _negative(call, call, "is returned")
        yield replace(found, facts=(promise, *found.facts), spanning=(result,))
    elif fold := fold_after(call):
        yield closed(call, "wrapped-angle", "The bearing's sign is allowed for.", fold)
    elif result and does(call, "atan2"):
        message = "Whether the callers expect a bearing that is negative to the west was not read."
        yield replace(unknown(call, message), spanning=(result,))


def _misread(call: Node, is_bearing: bool) -> Assessment | None:
    for use in _unfolded(call):
        parent = use.parent
        is_index = parent.kind is Kind.INDEX and parent.right is use
        counts_from_the_end = use.language in ("python", "ruby")
        if is_index and not counts_from_the_end and (is_bearing or _compass_points(parent.target)):
            return _negative(parent, call, "picks a sector")
        bounds = (product_of(side).number or 0 for side in parent.children)
        is_tested = parent.op in ORDERING and any(180 < bound < 360 for bound in bounds)
        if is_tested and _is_still_an_angle(use, call):
            return _negative(parent, call, "is tested against a compass angle")
    return None


def _is_still_an_angle(use: Node, call: Node) -> bool:
    """Not a length that was scaled from it, nor another column of a table that holds it."""
    product = product_of(use)
    return abs(product.coefficient) < 1000 and bool(product.angle or home(use) is home(call))


def _unfolded(call: Node) -> Iterator[Node]:
    """The uses that a signed bearing reaches with nothing added to make it positive."""
    stopped: set[Node] = set()
    for use in uses_of(call):
        added = [product_of(term).number or 0 for term in does(use, "+")]
        is_positive = does(use, "abs") or (does(use, "%") and not keeps_the_sign(use))
        is_helper = use.kind is Kind.CALL and folds_again(use, call) and not operation_of(use)
        is_lifted = any(size >= 180 or size in (4, 8, 16) for size in added)
        if is_lifted or is_positive or is_helper or is_periodic(use) or any(lifts(home(use))):
            stopped.update(uses_of(use))
        if use not in stopped:
            yield use


def _negative(site: Node, source: Node, what: str) -> Assessment:
    message = f"A bearing from `{source.name}` is negative to the west, but it {what} as it is."
    fact = source.fact(f"`{source.name}` gives -180° to 180°")
    return breach(site, message, fact, fix="Add 360 to the bearing and take the remainder by 360.")


@region_check("compass-index", Kind.INDEX)
def compass_index(lookup: Node, shape: Shape) -> Iterator[Assessment]:
    index = lookup.right
    if index.kind is Kind.CONST or not (count := _compass_points(lookup.target)):
        return
    product = product_of(index)
    if not product.only or product.only.is_signed or not is_near(product.coefficient, count / 360):
        return
    steps = [step for each in sources_of(Value(index)) for step in each.node.walk()]
    rounded = [step for step in steps if step.name.lower() in ("round", "ceil")]
    is_shifted = any(product_of(s.right).number in (0.5, 180 / count) for s in steps if s.op == "+")
    # A bearing that was folded into [0°, 360°) still rounds up to a whole turn.
    later = (step for step in steps if not any(each.contains(step) for each in rounded))
    is_guarded = (
        len(bindings(plain(index))) > 1
        or lookup.parent.op in ("or", "??")
        or any(variables_in(test) & variables_in(index) for test, _ in conditions(lookup))
        or any(step.op == "&" or does(step, "%", "min", "clamp") for step in later)
    )
    if (rounded or is_shifted) and not is_guarded:
        message = f"A bearing just short of 360° rounds up to {count}, past the last point."
        fact = lookup.target.fact(f"`{lookup.target.brief}` has {count} points")
        yield breach(lookup, message, fact, fix=f"Take the index modulo {count}.")


def _compass_points(table: Node) -> int | None:
    """The length of a literal list that goes once round the compass."""
    count = literal_length(table)
    return count if count in (4, 8, 16, 32) else None
