"""Runs a hand-written spherical formula on sample points, and compares it with the great circle."""

import itertools
import math
import operator
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from algoscan.core.model import Cause, Gap
from algoscan.evidence.domains.geo.axes import LON_FIRST, axis_of, named_axis
from algoscan.evidence.domains.geo.carrying import Carried
from algoscan.evidence.domains.geo.names import Axis, is_near
from algoscan.evidence.domains.geo.operations import ARCS, computed, does, operation_of
from algoscan.evidence.domains.geo.units import product_of
from algoscan.evidence.flow import Answer, Value, Walk, backward, lost
from algoscan.evidence.program.names import spelling
from algoscan.evidence.repository import remembered
from algoscan.evidence.syntax import Kind, Node

Sample = tuple[float, float, float, float]  # two latitudes, then two longitudes, in degrees
Latitudes = tuple[Hashable, ...]
Term = Callable[[Mapping[Hashable, float]], float]

NEAR: tuple[Sample, ...] = ((48.2, 48.5, 11.3, 11.9), (-33.9, -33.8, 151.2, 150.7))
FAR: tuple[Sample, ...] = ((40.7, 55.7, -74.0, 12.6), (-23.5, 14.7, -46.6, -17.4))
_FIXED_POINT = (1e5, 1e6, 1e7)
_EITHER_WAY = (operator.itemgetter(0, 1, 2, 3), operator.itemgetter(1, 0, 3, 2))
_ONE_DEGREE = math.radians(1)  # wide enough for a bearing on the ellipsoid
_SMALL: Sample = (0.1, 0.2, 0.3, 0.5)  # on which any formula of known functions has a value


@dataclass(frozen=True)
class Formula:
    """An inverse sine, cosine or tangent of four numbers."""

    term: Term
    leaves: Mapping[Hashable, Value]

    @cached_property
    def readings(self) -> list[Latitudes]:
        """Which two numbers may be the latitudes, when some are known for each axis."""
        axes = {key: found.axis for key, leaf in self.leaves.items() if (found := axis_of(leaf))}
        pairs = combinations(self.leaves, 2) if len(set(axes.values())) == 2 else ()
        return [two for two in pairs if all((k in two) is (axes[k] is Axis.LAT) for k in axes)]

    @cached_property
    def roles(self) -> dict[Value, Axis]:
        """The axes under which it is right; empty when there are none."""
        right = (two for two in combinations(self.leaves, 2) if self._fits(two, NEAR + FAR))
        two = next(right, ())
        return {leaf: LON_FIRST[key in two] for key, leaf in self.leaves.items() if two}

    def is_right(self, samples: tuple[Sample, ...]) -> bool:
        return any(self._fits(two, samples) for two in self.readings)

    def gives_bearing(self) -> bool:
        """At either end of the route, and counted either way round."""
        samples = NEAR + FAR
        ways = [[_true_bearing(*ends(s)) for s in samples] for ends in _EITHER_WAY]
        return any(
            all(abs(math.sin(a - sign * b)) < _ONE_DEGREE for a, b in zip(got, way, strict=True))
            for two in self.readings
            for got in map(list, self._runs(two, samples))
            for way, sign in itertools.product(ways, (1, -1))
        )

    def _fits(self, latitudes: Latitudes, samples: tuple[Sample, ...]) -> bool:
        """Half-angle forms give part of the arc."""
        return any(
            all(map(is_near, got, (share * _true_arc(s) for s in samples)))
            for share in (1.0, 0.5, 0.25)
            for got in self._runs(latitudes, samples)
        )

    def _runs(self, latitudes: Latitudes, samples: tuple[Sample, ...]) -> Iterator[Iterator[float]]:
        """Its results for each guess at the units: degrees, radians or fixed-point numbers."""
        keys = [*latitudes, *(key for key in self.leaves if key not in latitudes)]
        mixed = itertools.product((1, math.pi / 180), repeat=4)
        for units in (*mixed, *((each,) * 4 for each in _FIXED_POINT)):
            given = [dict(zip(keys, map(operator.mul, s, units), strict=True)) for s in samples]
            yield map(self.term, given)


Compiled = tuple[Term, tuple[tuple[Hashable, Value], ...]]  # with the numbers that it reads


class _Terms(Carried[Compiled]):
    """An expression as a function of the values from which no edge leads on."""

    def read(self, value: Value, walk: Walk[Compiled]) -> Answer[Compiled]:
        if accessed := does(value.node, "in radians", "in degrees"):
            return walk.of(value.to(accessed[0]))
        if not (operation := operation_of(value.node)):
            if (constant := product_of(value).number) is not None:
                return Answer(((lambda _: constant, ()),))
            if named_axis(value) and abs(product_of(value).coefficient) < 1e-4:
                return Answer((_leaf(value),))  # it was decoded from a fixed-point number
            paths = super().read(value, walk)
            varying = tuple(each for each in paths.found if each[1])  # not a clamp's ends
            is_field = varying[1:] and named_axis(value) and product_of(value).coefficient == 1
            return Answer((_leaf(value),)) if is_field else Answer(varying, paths.gaps)
        operands = []
        for operand in operation.operands:
            operands.append(paths := walk.of(value.to(operand)))
            if len(paths.found) != 1 or paths.gaps:
                return Answer((), (lost(value),))
        terms = [each.found[0][0] for each in operands]
        leaves = {key: leaf for each in operands for key, leaf in each.found[0][1]}

        def term(inputs: Mapping[Hashable, float]) -> float:
            return computed(operation.name, [each(inputs) for each in terms])

        return Answer(((term, (*leaves.items(),)),))

    def lost(self, value: Value, gap: Gap) -> Compiled | Gap:
        is_unknown = value.node.kind is Kind.CALL and value.node.items and not axis_of(value)
        return gap if is_unknown or gap.cause is Cause.BUDGET else _leaf(value)


def _leaf(value: Value) -> Compiled:
    node = value.node
    is_own = node.kind is Kind.PARAMETER or node.text in ("?", "%s")
    key = (node if is_own else spelling(node), value.frame, value.path)
    return operator.itemgetter(key), ((key, value),)


_TERMS = _Terms()


@remembered(None)
def great_circle(call: Node) -> Formula | None:
    compiled = backward(call, _TERMS).every() if does(call, *ARCS) else None
    if not compiled or len(leaves := dict(compiled[1])) != 4:
        return None
    is_computable = not math.isnan(compiled[0](dict(zip(leaves, _SMALL, strict=True))))
    return Formula(compiled[0], leaves) if is_computable else None


def _true_arc(sample: Sample) -> float:
    a, b, west, east = map(math.radians, sample)
    return math.acos(math.sin(a) * math.sin(b) + math.cos(a) * math.cos(b) * math.cos(east - west))


def _true_bearing(*sample: float) -> float:
    a, b, west, east = map(math.radians, sample)
    north = math.cos(a) * math.sin(b) - math.sin(a) * math.cos(b) * math.cos(east - west)
    return math.atan2(math.sin(east - west) * math.cos(b), north)
