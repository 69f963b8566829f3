"""GE-3: means and midpoints of angles that go round."""

import re
from collections.abc import Iterator

from algoscan.aggregator.checks.base import Assessment, breach, closed, unknown
from algoscan.aggregator.checks.geo.doubts import doubted
from algoscan.aggregator.checks.geo.half_folds import is_folded_too_late
from algoscan.aggregator.checks.geo.regions import region_check
from algoscan.aggregator.checks.geo.seams import NEIGHBOURS, is_in_a_tiling, seam_control
from algoscan.core.catalogue import Shape
from algoscan.core.model import Fact
from algoscan.evidence.calls import callees
from algoscan.evidence.flow import results
from algoscan.evidence.geo.edges import edge_of, fixed_value
from algoscan.evidence.geo.evaluation import product_of
from algoscan.evidence.geo.names import Axis, is_near
from algoscan.evidence.geo.operations import Operation, operation_of
from algoscan.evidence.geo.quantities import Role
from algoscan.evidence.geo.tracing import ends, home, label, onward, plain, sequence, trail
from algoscan.evidence.geo.turning import (
    axis_named,
    axis_of_turning,
    far_ranging,
    helper_steps,
    turning,
)
from algoscan.evidence.geo.wrapping import ORDERING, fold_after, folds, is_periodic, is_whole_turn
from algoscan.evidence.modules import qualified_name
from algoscan.evidence.names import field_read, length_of, name_of, spelling, vocabulary, words
from algoscan.evidence.scopes import Part
from algoscan.evidence.strings import Phrase
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value, origin

_MEANS = vocabulary("average averageby averagingdouble averagingint avg fmean mean meanby nanmean")
_MEDIANS = vocabulary("median nanmedian")
_SPREADS = vocabulary("nanstd pstdev std stddev stdev")
_STATISTICS = _MEANS | _MEDIANS | _SPREADS
_SUMS = vocabulary(
    "accumulate array_reduce array_sum fold fsum inject reduce sum sumby sumbydouble sumof"
)
_WINDOWS = vocabulary("ewm expanding groupby resample rolling")
_LIBRARIES = vocabulary("Collectors d3 func lodash math models np numpy stat statistics stats")
# Points that were grouped for being close: the grouping, not the mean, meets the seam first.
_CLOSE_TOGETHER = vocabulary(
    "cell cluster clusters grid hexagon markercluster stay tile visit visits"
)


@region_check("angle-mean", Kind.BINARY, Kind.CALL, Kind.ASSIGN, Kind.PAIR, once=True)
def angle_mean(node: Node, shape: Shape) -> Iterator[Assessment]:
    steps = helper_steps(node)
    if not steps:
        found = _judge(node, _averaged(Value(node)))
    elif any(folds(step.node) or is_periodic(step.node) for step in steps):
        return
    else:
        general = (step for step in steps if not _axis(_averaged(Value(step.node))))
        verdicts = (
            _judge(node, _averaged(step), step.node.fact(f"`{node.name}` takes a plain mean"))
            for step in general
        )
        found = next(filter(None, verdicts), None)
    if found:
        yield found


def _axis(inputs: list[Value]) -> Axis | None:
    axes = set(map(axis_of_turning, inputs))
    return axes.pop() if len(axes) == 1 else None


def _axis_of_result(mean: Node, inputs: list[Value]) -> Axis | None:
    """In `centreLng = (box[0] + box[2]) / 2`, only the result has a telling name."""
    holder = mean.parent
    name = holder.left.string or name_of(holder.left) if holder.right is mean else ""
    axis = axis_named(name, mean) if holder.kind in (Kind.ASSIGN, Kind.PAIR) else None
    products = (product_of(each) for each in inputs if axis)
    is_plain = all(p.only and p.only.role is Role.OPAQUE and p.coefficient == 1 for p in products)
    return axis if is_plain and axis is not Axis.LAT else None


def _judge(node: Node, inputs: list[Value], *facts: Fact) -> Assessment | None:
    if not inputs or not (axis := _axis(inputs) or _axis_of_result(node, inputs)):
        return None
    if axis is Axis.LON and node.name.lower() in _MEDIANS | _SPREADS:
        return None
    if any(map(_is_folded_gap, inputs)):
        return None
    if axis is Axis.LON and (test := _fixed_bound(node)):
        return closed(node, "§35", "The points lie in a fixed range.", test.fact(f"`{test.brief}`"))
    fold = None if is_folded_too_late(node) else fold_after(node)
    if found := seam_control(node, axis, inputs, fold):
        return found
    if axis is Axis.LON and (is_in_a_tiling(node) or (_is_grouped(node) and not far_ranging(node))):
        return unknown(
            node, "Whether a group of these points can straddle the antimeridian could not be read."
        )
    if axis is Axis.LON and (turns := _counted_in_turns(node)):
        message = "Whether these longitudes are ever wrapped could not be read."
        return unknown(node, message, turns.fact(f"`{turns.brief}` picks a copy of the world"))
    if axis is Axis.LON and _are_extremes(inputs) and not far_ranging(node):
        return unknown(node, "Whether this box can cross the antimeridian could not be read.")
    a, b = NEIGHBOURS[axis]
    middle = (
        "0°, on the other side of the globe" if axis is Axis.LON else "180°, the opposite direction"
    )
    message = f"The plain mean of {axis}s {a} and {b} is {middle}."
    if node.name.lower() in _MEDIANS:
        message = (
            "Bearings around north sort to both ends, so their plain median can point anywhere."
        )
    elif node.name.lower() in _SPREADS:
        message = f"Bearings {a} and {b} are 2° apart, but `{node.name}` finds them widely spread."
    angle = turning(inputs[0])
    found = breach(
        node,
        message,
        *facts,
        *([angle.why] if angle and angle.why else []),
        fix="Average the sines and the cosines, and take the `atan2` of the two.",
    )
    return doubted(found, axis, inputs)


def _counted_in_turns(mean: Node) -> Node:
    """`round((mean - centre) / 360)`, on a map that repeats to the east and the west."""
    turns = (use for use in onward(mean) if use.op == "/" and is_whole_turn(use.right))
    rounded = (use.parent for use in turns if origin(use.left).node.op == "-")
    return next((call for call in rounded if call.name.lower() == "round"), NOTHING)


def _are_extremes(edges: list[Value]) -> bool:
    """`minLng` and `maxLng`, which unlike `west` and `east` promise an order."""
    heads = [
        {word[:3] for each, _ in trail(edge, 8) for word in words(label(each))} for edge in edges
    ]
    is_pair = len(edges) == 2 and {*map(edge_of, edges)} == {"low", "high"}
    return is_pair and all(each & {"min", "max"} for each in heads)


def _is_folded_gap(term: Value) -> bool:
    """`(lon - first + 180) % 360 - 180` is an offset, and offsets may be averaged."""
    remainders = (step for step in term.node.walk() if folds(step))
    gaps = (part for step in remainders for part in step.walk() if part.op == "-")
    return any(gap.right.kind is not Kind.CONST for gap in gaps)


def _fixed_bound(mean: Node) -> Node:
    """The second of two tests of a longitude against constants, which keep it off the seam."""
    tests = [
        test
        for test in home(mean).find(Kind.BINARY)
        if test.op in ORDERING and test.start < mean.start
        for subject, limit in (test.children, test.children[::-1])
        if 0 < abs((fixed_value(Value(limit)) or [0])[0]) < 179
        and axis_of_turning(Value(subject)) is Axis.LON
    ]
    return tests[1] if len(tests) > 1 else NOTHING


def _is_grouped(node: Node) -> bool:
    said = {*words(node.function.name), *words(node.owner), *words(node.file.path)}
    text = node.function.text or node.file.text if isinstance(node, Phrase) else ""
    return bool(said & _CLOSE_TOGETHER or re.search(r"(?i)group\s+by", text))


def _averaged(mean: Value) -> list[Value]:
    """The values, or one that stands for each, of which this is the mean."""
    node = mean.node
    if node.kind is Kind.PAIR:
        return [mean.at(column) for column in _asked_of_a_query(node)[:1]]
    is_summary = node.name == "summaryStatistics" and "getAverage" in node.function.text
    if node.kind is Kind.CALL and (node.name.lower() in _STATISTICS or is_summary):
        return [] if node.items and callees(node) else _summands(mean)
    if node.name in ("agg", "aggregate", "transform"):
        return _aggregated(mean)
    is_ruby_division = node.name == "fdiv" and node.receiver and node.items
    operation = (
        Operation("/", (node.receiver, node.items[0])) if is_ruby_division else operation_of(node)
    )
    if operation and operation.name == "+" and node.kind is Kind.BINARY:
        return _weighted(mean, operation.operands)
    if not operation or operation.name not in ("/", "//", "*"):
        return []
    total, count = operation.operands
    if operation.name == "*" and total.kind is Kind.CONST:
        total, count = count, total
    sources = ends(mean.at(total))
    if count.kind is Kind.CONST:
        share = count.value if isinstance(count.value, int | float) and count.value else 1
        terms = _terms(sources[0]) if len(sources) == 1 else []
        is_mean = is_near(1 / share if operation.name == "*" else share, len(terms))
        return terms if is_mean and len(terms) > 1 else []
    return _summed(mean.at(total), sources) if operation.name != "*" and _is_count(count) else []


def _terms(total: Value) -> list[Value]:
    node = total.node
    if node.kind is Kind.BINARY and node.op == "+":
        return [*_terms(total.at(node.left)), total.at(node.right)]
    return [total]


def _asked_of_a_query(pair: Node) -> list[Node]:
    """`{$avg: "$heading"}`, `_avg: {heading: true}` and `{"heading": "mean"}`."""
    key, given = pair.left.string or "", pair.right
    if given.string in _MEANS and pair.parent.parent.name in ("agg", "aggregate"):
        return [pair.left]
    if key not in ("$avg", "_avg"):
        return []
    columns = [given] if given.string else [each.left for each in given.items]
    return [each for each in columns if axis_of_turning(Value(each))]


def _aggregated(call: Value) -> list[Value]:
    """pandas' `agg(wind=("wind_dir", "mean"))` and `agg("mean")`."""
    node = call.node
    if node.argument(0).string in _MEANS:
        return [call.at(node.receiver)]
    named = (given for given in node.keywords.values() if given.argument(1).string in _MEANS)
    columns = (call.at(given.items[0]) for given in named)
    return [each for each in columns if axis_of_turning(each)][:1]


def _weighted(mean: Value, terms: tuple[Node, ...]) -> list[Value]:
    """The angles in `a * (1 - t) + b * t`, or in a smoothing filter."""
    if any(term.op != "*" for term in terms):
        return []
    first, second = (((t.left, t.right), (t.right, t.left)) for t in terms)
    for a, weight in first:
        for b, other in second:
            angles = [mean.at(each) for each in (a, b) if turning(mean.at(each))]
            if angles and _add_up_to_one(mean.at(weight), mean.at(other)):
                return angles
    return []


def _add_up_to_one(a: Value, b: Value) -> bool:
    first, second = product_of(a).number, product_of(b).number
    if first is not None and second is not None:
        return 0 < first < 1 and is_near(first + second, 1)
    return any(
        rest.op == "-" and rest.left.value == 1 and spelling(rest.right) == spelling(share.node)
        for share, other in ((a, b), (b, a))
        for rest in (end.node for end in ends(other))
    )


def _is_count(node: Node) -> bool:
    return any(
        length_of(part)
        or part.op == "+="
        or part.name.lower() in _SUMS
        or {"count", "n", "size", "weight"}.intersection(words(part.name))
        for end in ends(Value(node))
        for part in end.node.walk()
    )


def _summed(total: Value, sources: list[Value]) -> list[Value]:
    """What a total is made of, by a library's sum or in a loop."""
    holder, field = field_read(total.node)
    for source in [*sources, *(ends(total.at(holder)) if holder else [])]:
        if source.node.kind is Kind.CALL and source.node.name.lower() in _SUMS:
            return _summands(source, field)
    name = spelling(plain(total.node))
    for step in home(total.node).find(Kind.ASSIGN):
        if spelling(step.left) == name and step.enclosing(Kind.EACH, Kind.LOOP, Kind.CALL):
            if step.op == "+=":
                return [_unweighted(total.at(step.right))]
            if step.right.op == "+" and spelling(step.right.left) == name:
                return [_unweighted(total.at(step.right.right))]
    return []


def _unweighted(term: Value) -> Value:
    """The angle in `fix.lon * fix.weight`."""
    node = term.node
    factors = [term.at(node.left), term.at(node.right)] if node.op == "*" else []
    angles = [each for each in factors if product_of(each).angle or turning(each)]
    return angles[0] if len(angles) == 1 else term


def _summands(call: Value, field: str = "") -> list[Value]:
    node = call.node
    if isinstance(node, Phrase):
        return [_unweighted(call.at(node.argument(0)))]
    function = next((item for item in node.items if item.kind is Kind.FUNCTION), NOTHING)
    for result in results(function)[:1]:
        total = result.entry(field) or result
        added = total.right if total.op == "+" else total
        if added.kind is not Kind.NAME:
            return [_unweighted(call.at(added))]
    mapped = node.receiver.items if node.receiver.name.startswith("mapTo") else ()
    for item in reversed([*mapped, *node.items]):
        key = item.target if item.kind is Kind.UNARY else item
        is_getter = item.kind is Kind.MEMBER and "::" in item.text
        if (key.string or is_getter) and axis_named(key.string or key.name, node):
            return [call.at(key)]
    if node.name == "accumulate":
        return [call.at(node.argument(0).receiver).part(Part.ELEMENT)]
    is_method = node.receiver and qualified_name(node.receiver)[-1] not in _LIBRARIES
    series = node.receiver if is_method else node.argument(0)
    while series.name in _WINDOWS and series.receiver:
        series = series.receiver
    columns = sequence(series.body) or (sequence(series.right) if series.kind is Kind.INDEX else [])
    if columns:
        return [each for each in map(call.at, columns) if turning(each)][:1]
    if series.kind is Kind.COMPREHENSION:
        return [_unweighted(call.at(series.body))]
    return [call.at(series).part(Part.ELEMENT)]
