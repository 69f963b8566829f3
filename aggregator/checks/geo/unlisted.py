"""Calls into a geo library that no table describes. Coordinates hide behind names, so list them."""

import re
from collections.abc import Iterator
from functools import lru_cache

from algoscan.aggregator.checks.base import Assessment, unknown
from algoscan.aggregator.checks.geo.regions import region_check
from algoscan.core.catalogue import Shape
from algoscan.evidence.calls import callees
from algoscan.evidence.geo.axes import axis_of, pair_of
from algoscan.evidence.geo.libraries import MEASURES, POSITIONS, geo_row
from algoscan.evidence.geo.names import length_unit
from algoscan.evidence.geo.tracing import label
from algoscan.evidence.modules import qualified_name, segments
from algoscan.evidence.strings import Phrase
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value

_MEASURING = re.compile(r"(?i)dist|near|within|buffer|radius|length|area|bearing|destination")


@region_check("unlisted-geo-call", Kind.CALL, whole_file=True)
def unlisted_geo_call(call: Node, shape: Shape) -> Iterator[Assessment]:
    if (
        isinstance(call, Phrase)
        or not call.items
        or call.target.kind not in (Kind.NAME, Kind.MEMBER)
    ):
        return
    name = qualified_name(call.target)
    library = _library_of(name, tuple(shape.options["libraries"]))
    if not library or geo_row(call, POSITIONS) or geo_row(call, MEASURES):
        return
    if (_MEASURING.search(call.name) or any(map(_can_be_spatial, call.items))) and not callees(
        call
    ):
        message = (
            f"No table says which axis order or unit `{call.target.brief}` of {library} expects."
        )
        yield unknown(call, message, group=f"{library}.{call.name}")


@lru_cache(maxsize=4096)
def _library_of(name: tuple[str, ...], libraries: tuple[str, ...]) -> str:
    starts = range(min(4, len(name) - 1))
    for library, wanted in _segmented(libraries):
        if wanted[0] in name and any(name[at : at + len(wanted)] == wanted for at in starts):
            return library
    return ""


@lru_cache(maxsize=4)
def _segmented(libraries: tuple[str, ...]) -> list[tuple[str, tuple[str, ...]]]:
    return [(library, segments(library)) for library in libraries]


def _can_be_spatial(argument: Node) -> bool:
    if argument.kind in (Kind.CONST, Kind.FUNCTION, Kind.DICT):
        return False
    value = Value(argument)
    is_named = re.search(r"(?i)coord|point|position|cent(er|re)", label(value))
    return bool(is_named or length_unit(label(value)) or axis_of(value) or pair_of(value))
