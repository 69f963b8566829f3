"""GE-3: a bearing that is used outside [0°, 360°)."""

import re
from collections.abc import Iterator
from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, breach
from algoscan.aggregator.checks.geo.keeping import kept_as
from algoscan.aggregator.checks.geo.normalisation import shares_a_name
from algoscan.aggregator.checks.geo.regions import region_check
from algoscan.core.catalogue import Shape
from algoscan.evidence.arithmetic import literal_length
from algoscan.evidence.callers import callers
from algoscan.evidence.calls import resolve
from algoscan.evidence.flow import conditions
from algoscan.evidence.geo.evaluation import product_of
from algoscan.evidence.geo.measures import measure_row
from algoscan.evidence.geo.names import RADIAN, Axis, is_near, says
from algoscan.evidence.geo.operations import keeps_the_sign, operation_of
from algoscan.evidence.geo.tracing import home, onward, plain, trail
from algoscan.evidence.geo.wrapping import (
    ORDERING,
    fold_after,
    folds,
    folds_again,
    is_periodic,
)
from algoscan.evidence.names import length_of
from algoscan.evidence.scopes import bindings
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value, origin

_DOCUMENTED_AS_SIGNED = re.compile(r"-\s?180|±\s?180|(?i:\bsigned)")


@region_check("unwrapped-bearing", Kind.CALL, once=True)
def unwrapped_bearing(call: Node, shape: Shape) -> Iterator[Assessment]:
    """A bearing from atan2, and from most libraries, is negative to the west."""
    operation, row = operation_of(call), measure_row(call)
    is_arc = operation is not None and operation.name == "atan2"
    if not (is_arc or (row and row["returns"] == "bearing") or _is_sensed(call)):
        return
    if operation and is_arc and _is_a_root(operation.operands[0]):
        return  # never negative: the arc of a great circle, as a rule
    angle = product_of(call).angle
    is_bearing = not is_arc or bool(angle and angle.is_signed)
    if found := _misread(call, is_bearing) or (is_arc and _given_out(call, is_bearing)):
        yield found


def _is_a_root(rise: Node) -> bool:
    operation = operation_of(origin(rise).node)
    return bool(operation and operation.name in ("sqrt", "hypot", "abs"))


def _is_sensed(call: Node) -> bool:
    """Android's `getOrientation` puts an azimuth from -π to π first."""
    first = plain(call.argument(0))
    is_first = call.name == "toDegrees" and first.kind is Kind.INDEX and first.right.value == 0
    return is_first and says(call, r"SensorManager\.getOrientation")


def _misread(call: Node, is_bearing: bool) -> Assessment | None:
    for use in _unfolded(call):
        parent = use.parent
        is_index = parent.kind is Kind.INDEX and parent.right is use
        counts_from_the_end = use.language in ("python", "ruby")
        if is_index and not counts_from_the_end and (is_bearing or _compass_points(parent.target)):
            return _negative(parent, call, "picks a sector")
        limits = (product_of(side).number or 0 for side in parent.children)
        is_tested = parent.op in ORDERING and any(180 < limit < 360 for limit in limits)
        if is_tested and abs(product_of(use).coefficient) < 1000:  # or else it is a length
            return _negative(parent, call, "is tested against a compass angle")
        operation = operation_of(parent)
        if operation and operation.name == "abs" and is_bearing and _is_mirrored(parent, call):
            return _negative(parent, call, "is mirrored into an eastward one")
    return None


def _is_mirrored(size: Node, call: Node) -> bool:
    """The absolute value is taken of the bearing itself, and not of a gap between two."""
    is_a_gap = any(step.op == "-" and step.start <= size.end for step in onward(call))
    return not is_a_gap and bool(kept_as(size, Axis.BEARING)) and not fold_after(call)


def _given_out(call: Node, is_bearing: bool) -> Assessment | None:
    if fold_after(call) or not (kept := kept_as(call, Axis.BEARING)):
        return None
    uses = list(onward(call))
    offsets = {
        product_of(side).number for use in uses if use.op in ("+", "-") for side in use.children
    }
    is_a_compass = is_bearing or offsets & {90, 270} or re.search("(?i)wind|compass", kept.text)
    if 180 in offsets or not is_a_compass or not any(map(_is_in_degrees, uses)):
        return None
    function = call.function
    is_convention = kept.kind is Kind.RETURN and callers(kept.function)
    notes = [text for place, text in call.file.comments if abs(place.line - function.line) < 15]
    if is_convention or _DOCUMENTED_AS_SIGNED.search(" ".join([*notes, function.text])):
        return None
    found = _negative(call, call, "is given out as a compass bearing")
    if kept.function is function and kept.end_line - kept.line < 4:
        return replace(found, node=kept)
    return replace(found, facts=(kept.fact("it is given out here"),), spanning=(call.statement,))


def _is_in_degrees(use: Node) -> bool:
    operation = operation_of(use)
    is_converted = operation and operation.name == "degrees"
    return bool(is_converted) or is_near(product_of(use).coefficient, RADIAN)


def _unfolded(call: Node) -> Iterator[Node]:
    """The uses that a signed bearing reaches with nothing added to make it positive."""
    stopped: list[Node] = []
    for use in onward(call):
        operation = operation_of(use)
        adds_a_turn = (
            operation
            and operation.name == "+"
            and any(
                (product_of(o).number or 0) >= 180 or (product_of(o).number in (4, 8, 16))
                for o in operation.operands
            )
        )
        is_positive = operation and (
            operation.name == "abs" or (operation.name == "%" and not keeps_the_sign(use))
        )
        is_helper = use.kind is Kind.CALL and folds_again(use, call) and not operation
        if adds_a_turn or is_positive or is_helper or is_periodic(use):
            stopped += onward(use)
        if use not in stopped and not _is_lifted(use):
            yield use


def _is_lifted(use: Node) -> bool:
    return any(
        step.op in ("+", "+=")
        and (step.enclosing(Kind.IF, Kind.LOOP, Kind.CASE) or step.right.kind is Kind.IF)
        and folds(step)
        for step in home(use).walk()
    )


def _negative(site: Node, source: Node, what: str) -> Assessment:
    return breach(
        site,
        f"A bearing from `{source.name}` is negative for every westward course, but it {what} "
        "without being folded into [0°, 360°).",
        source.fact(f"`{source.name}` gives -180° to 180°"),
        fix="Add 360 to the bearing and take the remainder by 360.",
    )


@region_check("compass-index", Kind.INDEX)
def compass_index(lookup: Node, shape: Shape) -> Iterator[Assessment]:
    """Rounding to the nearest of n compass points gives n itself just west of north."""
    if lookup.right.kind is Kind.CONST or not (count := _compass_points(lookup.target)):
        return
    product = product_of(lookup.right)
    steps = [step for each, _ in trail(Value(lookup.right)) for step in each.node.walk()]
    lengths = [each for each, _ in product.factors if length_of(each.source.node)]
    is_scaled = is_near(product.coefficient * count ** len(lengths), count / 360)
    if not is_scaled or len(product.factors) != 1 + len(lengths):
        return
    if any(each.is_signed for each, _ in product.factors):
        return
    is_rounded = any(re.match("(?i)round|ceil", step.name) for step in steps)
    shifts = (product_of(step.right).number for step in steps if step.op == "+")
    is_rounded = is_rounded or any(shift in (0.5, 180 / count) for shift in shifts)
    is_reset = len(bindings(plain(lookup.right))) > 1
    is_guarded = (
        is_reset
        or lookup.parent.op in ("or", "??")
        or any(shares_a_name(test, lookup.right) for test, _ in conditions(lookup))
    )
    bounded = (operation_of(step) for step in steps if not _is_before_rounding(step, steps))
    if (
        is_rounded
        and not is_guarded
        and not any(o and o.name in ("%", "min", "clamp") for o in bounded)
        and not any(step.op == "&" for step in steps)
    ):
        yield breach(
            lookup,
            f"A bearing just short of 360° rounds up to {count}, one past the last compass point.",
            lookup.target.fact(f"`{lookup.target.brief}` has {count} points"),
            fix=f"Take the index modulo {count}.",
        )


def _compass_points(table: Node) -> int | None:
    """The length of a literal list that goes once round the compass."""
    source = origin(table).node
    if source.name in ("values", "entries"):
        enums = resolve(source.receiver or source.target)
        points = [re.findall(r"\b[NSEW]{1,3}\b", each.text) for each in enums if each.op == "enum"]
        return len(points[0]) if points and len(points[0]) in (8, 16) else None
    is_split = source.name == "split" and source.receiver.string
    count = len(re.findall(r"\w+", source.receiver.value)) if is_split else literal_length(table)
    return count if count in (4, 8, 16, 32) else None


def _is_before_rounding(step: Node, steps: list[Node]) -> bool:
    """A bearing that was folded into [0°, 360°) still rounds up to a whole turn."""
    rounded = (each for each in steps if re.match("(?i)round|ceil", each.name))
    return any(each is not step and each.contains(step) for each in rounded)
