"""Runs a hand-written spherical formula on sample points, and compares it with the great circle."""

import math
import operator
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, replace
from itertools import combinations, product

from algoscan.evidence.geo.axes import axis_of
from algoscan.evidence.geo.evaluation import product_of
from algoscan.evidence.geo.names import Axis, is_near
from algoscan.evidence.geo.operations import operation_of
from algoscan.evidence.geo.tracing import earlier
from algoscan.evidence.names import spelling
from algoscan.evidence.repository import remembered
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value

MAX_TERMS = 400

Sample = tuple[float, float, float, float]  # two latitudes, then two longitudes, in degrees
Term = Callable[[Mapping[Hashable, float]], float]

NEAR: tuple[Sample, ...] = ((48.2, 48.5, 11.3, 11.9), (-33.9, -33.8, 151.2, 150.7))
FAR: tuple[Sample, ...] = ((40.7, 55.7, -74.0, 12.6), (-23.5, 14.7, -46.6, -17.4))

_FUNCTIONS: dict[str, Callable[..., float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "**": math.pow,
    "negate": operator.neg,
    "square": lambda x: x * x,
    "abs": abs,
    "min": min,
    "max": max,
    "clamp": lambda *bounds: sorted(bounds)[1],
    **{
        name: getattr(math, name)
        for name in ("sqrt", "hypot", "sin", "cos", "tan", "atan2", "radians", "degrees")
    },
}


@dataclass(frozen=True)
class Formula:
    """An inverse sine, cosine or tangent of four numbers."""

    term: Term
    leaves: Mapping[Hashable, Value]
    roles: Mapping[Value, Axis]  # under which it is right; empty when there are none
    share: float = 0.0  # of the arc that it then gives: a half, for a haversine

    def share_of_arc(self, latitudes: list[Hashable], samples: tuple[Sample, ...]) -> float:
        """Zero when it is wrong, whichever of its numbers are given in degrees or in radians."""
        keys = [*latitudes, *(key for key in self.leaves if key not in latitudes)]
        for units, share in product(product((1, math.pi / 180), repeat=4), (1.0, 0.5)):
            given = (dict(zip(keys, map(operator.mul, s, units), strict=True)) for s in samples)
            results = (_run(self.term, inputs) for inputs in given)
            if all(map(is_near, results, (share * _true_arc(each) for each in samples))):
                return share
        return 0.0

    @property
    def named_latitudes(self) -> list[Hashable]:
        """The two latitudes, when the other two numbers are known for longitudes."""
        axes = {key: found.axis for key, leaf in self.leaves.items() if (found := axis_of(leaf))}
        latitudes = [key for key, axis in axes.items() if axis is Axis.LAT]
        return latitudes if len(axes) == 4 and len(latitudes) == 2 else []


def great_circle(call: Node) -> Formula | None:
    operation = operation_of(call) if call.kind is Kind.CALL else None
    return _formula(call) if operation and operation.name in ("asin", "atan2") else None


@remembered(None)
def _formula(call: Node) -> Formula | None:
    compiler = _Compiler()
    term = compiler.term(Value(call))
    if not term or len(compiler.leaves) != 4:
        return None
    formula = Formula(term, compiler.leaves, {})
    for latitudes in combinations(formula.leaves, 2):
        if share := formula.share_of_arc(list(latitudes), NEAR + FAR):
            roles = {
                leaf: Axis.LAT if key in latitudes else Axis.LON
                for key, leaf in formula.leaves.items()
            }
            return replace(formula, roles=roles, share=share)
    return formula


def _true_arc(sample: Sample) -> float:
    a, b, west, east = map(math.radians, sample)
    return math.acos(math.sin(a) * math.sin(b) + math.cos(a) * math.cos(b) * math.cos(east - west))


def _run(term: Term, inputs: Mapping[Hashable, float]) -> float:
    try:
        return term(inputs)
    except (ArithmeticError, ValueError):
        return math.nan


class _Compiler:
    def __init__(self) -> None:
        self.leaves: dict[Hashable, Value] = {}
        self.terms = 0

    def term(self, value: Value) -> Term | None:
        """Nothing when some step cannot be run."""
        self.terms += 1
        if self.terms > MAX_TERMS or len(self.leaves) > 4:
            return None
        node = value.node
        if (constant := product_of(value).number) is not None:
            return lambda _: constant
        if operation := operation_of(node):
            is_inverse = operation.name == "asin"  # it stands for all three
            spelt = node.name.lower().replace("arc", "a")
            function = getattr(math, spelt, None) if is_inverse else _FUNCTIONS.get(operation.name)
            operands = [replace(value, node=each) for each in operation.operands]
            return self._applied(function, operands) if function else None
        before = earlier(value)
        varying = [each for each in before if product_of(each).number is None]  # not a clamp's ends
        if len(varying) == 1 and len(value.path) < 4:
            return self.term(varying[0])
        if len(varying) > 1 or (node.kind is Kind.CALL and not axis_of(value) and node.items):
            return None
        key = (node if node.kind is Kind.PARAMETER else _written(node), value.frame, value.path)
        self.leaves.setdefault(key, value)
        return operator.itemgetter(key)

    def _applied(self, function: Callable[..., float], operands: list[Value]) -> Term | None:
        terms = [term for each in operands if (term := self.term(each))]
        if len(terms) < len(operands):
            return None
        return lambda inputs: function(*(term(inputs) for term in terms))


def _written(node: Node) -> Hashable:
    """A query's `?` is known by what is bound to it."""
    return node if node.text in ("?", "%s") else spelling(node)
