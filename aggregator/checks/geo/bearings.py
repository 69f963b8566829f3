"""GE-3: a bearing that is used outside [0°, 360°)."""

import re
from collections.abc import Iterator

from algoscan.aggregator.checks.base import Assessment, breach, closed
from algoscan.aggregator.checks.geo.normalisation import SIGNED_TURNS, shares_a_name
from algoscan.aggregator.checks.geo.regions import region_check
from algoscan.core.catalogue import Shape
from algoscan.evidence.arithmetic import literal_length
from algoscan.evidence.calls import callers
from algoscan.evidence.flow import conditions
from algoscan.evidence.geo.evaluation import angle_product, product_of
from algoscan.evidence.geo.measures import measure_row
from algoscan.evidence.geo.names import RADIAN, Axis, is_near, meaning
from algoscan.evidence.geo.operations import keeps_the_sign, operation_of
from algoscan.evidence.geo.tracing import home, onward, trail
from algoscan.evidence.geo.wrapping import (
    ORDERING,
    fold_after,
    folds,
    is_periodic,
    is_whole_turn,
)
from algoscan.evidence.names import name_of, vocabulary, words
from algoscan.evidence.purpose import labels
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value

_FORMATTING = vocabulary("Sprintf format sprintf toFixed")


@region_check("unwrapped-bearing", Kind.BINARY, Kind.ASSIGN, Kind.CALL, once=True)
def unwrapped_bearing(node: Node, shape: Shape) -> Iterator[Assessment]:
    operation = operation_of(node)
    row = measure_row(node) if node.kind is Kind.CALL else None
    if (operation and operation.name == "atan2") or (row and row["returns"] == "bearing"):
        yield from _from_signed(node)
    elif operation and operation.name in ("+", "-") and _is_turned(operation.operands, node):
        if found := fold_after(node):
            yield closed(node, "wrapped-angle", "The bearing is folded afterwards.", found)
        elif kept := _kept_as_bearing(node):
            yield breach(
                node,
                f"`{node.brief}` can leave [0°, 360°), and is kept as a bearing without being "
                "folded back.",
                kept.fact("it is used as a bearing"),
                fix="Take the non-negative remainder by 360.",
            )


def _is_turned(operands: tuple[Node, ...], node: Node) -> bool:
    product = angle_product(operands[0])
    angle = product.angle
    if (
        not angle
        or angle.axis is not Axis.BEARING
        or angle.is_delta
        or angle.is_signed
        or angle.constant is not None
    ):
        return False
    if product.coefficient != 1 or angle.unit == RADIAN or is_whole_turn(operands[1]):
        return False
    if any(
        test.op in ORDERING and shares_a_name(test, operands[0]) for test, _ in conditions(node)
    ):
        return False
    turn = product_of(operands[1])
    is_signed = bool(SIGNED_TURNS.intersection(words(name_of(operands[1]))))
    return abs(turn.number or 0) in (45, 90, 180, 270) or (is_signed and turn.number is None)


def _names_a_bearing(name: str, place: Node) -> bool:
    said = meaning(name, place)
    return bool(said and said.axis is Axis.BEARING and not said.is_delta) or name == "course"


def _kept_as_bearing(node: Node) -> Node:
    """Where a value is stored or returned under a bearing's name, and no callee may fold it."""
    kept = NOTHING
    for use in onward(node):
        parent = use.parent
        if parent.kind is Kind.CALL and use in parent.items and not operation_of(parent):
            return NOTHING
        if parent.kind is Kind.TEMPLATE and _names_a_bearing(use.function.name, use):
            return parent
        is_shown = parent.kind is Kind.TEMPLATE or parent.name in _FORMATTING
        if is_shown and _names_a_bearing(name_of(node.statement.left), node):
            return parent
        is_field = use.kind is Kind.ASSIGN and use.left.kind is not Kind.NAME
        if is_field and _names_a_bearing(name_of(use.left), use):
            kept = kept or use
        elif parent.kind is Kind.RETURN:
            names = (use.function.name, name_of(use))
            if any(_names_a_bearing(name, use) for name in names):
                kept = kept or parent
        elif parent.kind is not Kind.ASSIGN or parent.left.kind is not Kind.NAME:
            is_labelled = parent.kind in (Kind.PAIR, Kind.ASSIGN) or use in parent.keywords.values()
            if is_labelled and any(_names_a_bearing(n, p) for n, p in list(labels(use))[:1]):
                kept = kept or parent
    return kept


def _from_signed(call: Node) -> Iterator[Assessment]:
    """A bearing from atan2, and from most libraries, is negative to the west."""
    angle = product_of(call).angle
    if not angle or not angle.is_signed:
        return
    for use in _unfolded(call):
        parent = use.parent
        is_index = (
            parent.kind is Kind.INDEX
            and parent.right is use
            and use.language not in ("python", "ruby")
        )
        is_compared = parent.op in ORDERING and any(
            (product_of(s).number or 0) > 180 for s in (parent.left, parent.right)
        )
        if is_index or is_compared:
            what = "picks a sector" if is_index else "is tested against a compass angle"
            yield _negative(parent if is_index else use.parent, call, what)
            return
    if (
        call.name.lower().endswith("tan2")
        and not fold_after(call)
        and (kept := _kept_as_bearing(call))
        and _expects_a_compass(kept)
    ):
        yield _negative(
            kept if kept.end_line - kept.line < 4 else call,
            call,
            "is given out as a compass bearing",
        )


def _expects_a_compass(kept: Node) -> bool:
    is_degrees = any(
        is_near(product_of(n).coefficient, RADIAN) for n in kept.walk() if n.kind is not Kind.CONST
    )
    is_convention = kept.kind is Kind.RETURN and callers(kept.function)
    return (
        is_degrees
        and not is_convention
        and not any(
            "-180" in text and abs(place.line - kept.function.line) < 15
            for place, text in kept.file.comments
        )
    )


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
        is_helper = use.kind is Kind.CALL and folds(use) and not operation
        if adds_a_turn or is_positive or is_helper or is_periodic(use):
            stopped += onward(use)
        if use not in stopped and not _is_lifted(use):
            yield use


def _is_lifted(use: Node) -> bool:
    return any(
        step.op in ("+", "+=") and step.enclosing(Kind.IF, Kind.LOOP) and folds(step)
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
    product = angle_product(lookup.right)
    if not product.angle or product.angle.axis is not Axis.BEARING or product.angle.is_signed:
        return
    count = literal_length(lookup.target)
    if not count or not is_near(product.coefficient, count / 360):
        return
    steps = [step for each, _ in trail(Value(lookup.right)) for step in each.node.walk()]
    is_rounded = any(re.match("(?i)round|ceil", step.name) for step in steps)
    shifts = (product_of(step.right).number for step in steps if step.op == "+")
    is_rounded = is_rounded or any(shift in (0.5, 180 / count) for shift in shifts)
    is_guarded = lookup.parent.op in ("or", "??") or any(
        shares_a_name(test, lookup.right) for test, _ in conditions(lookup)
    )
    bounded = (operation_of(step) for step in steps)
    if (
        is_rounded
        and not is_guarded
        and not any(o and o.name in ("%", "min", "clamp") for o in bounded)
    ):
        yield breach(
            lookup,
            f"A bearing just short of 360° rounds up to {count}, one past the last compass point.",
            lookup.target.fact(f"`{lookup.target.brief}` has {count} points"),
            fix=f"Take the index modulo {count}.",
        )
