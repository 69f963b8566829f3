"""GE-2 in a text whose format fixes the order: WKT, JSON, KML and the URLs of map services."""

import re
from collections.abc import Iterator
from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment
from algoscan.aggregator.checks.geo.mirrored import unless_read_back
from algoscan.aggregator.checks.geo.order import Boundary, first_of, judge_order
from algoscan.aggregator.checks.geo.regions import region_check
from algoscan.core.catalogue import Shape
from algoscan.evidence.geo.libraries import Slots, order_of
from algoscan.evidence.geo.names import says
from algoscan.evidence.geo.sql import is_mysql
from algoscan.evidence.geo.texts import spliced
from algoscan.evidence.purpose import labels
from algoscan.evidence.strings import HOLE, Phrase, is_whole_text, text_of
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value

MAX_SITE_LINES = 5


@region_check("position-text", Kind.CONST, Kind.TEMPLATE, Kind.BINARY, Kind.CALL)
def position_text(node: Node, shape: Shape) -> list[Assessment]:
    if node.language == node.file.language == "sql" and not isinstance(node, Phrase):
        return []
    if not is_whole_text(node) or (isinstance(node, Phrase) and node.kind is Kind.CONST):
        return []
    return first_of(_judged(node, shape))


def _judged(node: Node, shape: Shape) -> Iterator[Assessment]:
    text = text_of(node)
    if HOLE not in text.flat:
        return
    whole = spliced(text)
    for written in shape.options["formats"]:
        is_wkt = written["name"] == "WKT"
        for found in re.finditer(written["pattern"].replace("VALUE", f"({HOLE})"), whole.flat):
            first, second = (whole.holes.get(found.start(group)) for group in (1, 2))
            if not first or not second or not _is_sent_as(node, written):
                continue
            if is_wkt and _may_be_mysql(node, whole.flat):
                continue
            site = node
            if node.end_line - node.line >= MAX_SITE_LINES:
                start, end = whole.offsets[found.start()], whole.offsets[found.end() - 1] + 1
                site = Phrase.naming("", node)
                site.start, site.end = text.span(start, end)
                site.value = found[0]
            slots = _slots(written["order"], first, second)
            boundary = Boundary(site, written["name"], slots, not is_wkt, frame=first.frame)
            for each in judge_order(boundary):
                yield replace(unless_read_back(each) if is_wkt else each, edits=())


def _slots(order: str, first: Value, second: Value) -> Slots:
    if first.path:  # the items of one joined pair
        return Slots(order_of(order), first.node)
    return Slots(order_of(order), first.node, second.node)


def _is_sent_as(node: Node, written: dict[str, str]) -> bool:
    """A bare `a,b` has an order only as a service's named parameter."""
    if "parameter" not in written:
        return True
    names = (name for name, _ in labels(node))
    return says(node, written["service"]) and bool(
        re.fullmatch(written["parameter"], next(names, ""))
    )


def _may_be_mysql(node: Node, flat: str) -> bool:
    """MySQL 8 reads WKT in SRID 4326 latitude first, and its older versions and MariaDB do not."""
    around = node.parent.text if isinstance(node, Phrase) else node.function.text or flat
    return "4326" in around and "SRID=" not in flat and "long-lat" not in around and is_mysql(node)
