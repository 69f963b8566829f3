"""Where a site is shown, and the fingerprint by which it is known again."""

import re
from collections.abc import Iterable

from algoscan.aggregator.joining import digest
from algoscan.core.model import Location
from algoscan.evidence.syntax import Kind, Node

_TOKEN = re.compile(r"\w+|[-+*/%<>=!&|^]")


def site_location(node: Node, spanning: Iterable[Node] = ()) -> Location:
    """A long call chain is shown by its last link, which is where the reader must look."""
    file, start, end = node.file, node.start, node.end
    for other in spanning:
        first, last = min(start, other.start), max(end, other.end)
        if other.file is file and file.line_at(last) - file.line_at(first) < Location.MAX_LINES - 1:
            start, end = first, last
    place = file.location(start, end)
    if place.end_line - place.line >= Location.MAX_LINES and node.receiver:
        source = node.file.source
        link = source.find(node.name.encode(), node.receiver.end, node.end)
        place = node.file.location(max(link, node.start), node.end)
    return place.clipped()


def fingerprint(class_id: str, node: Node) -> str:
    """It survives moved lines, another layout or quoting, comments, and a renamed file."""
    if node.kind in (Kind.FUNCTION, Kind.CLASS) and node.name:
        content = [node.name]
    else:
        content = [
            token
            for part in node.walk()
            for token in (
                part.name,
                part.op if part.kind is not Kind.OTHER else "",
                *_TOKEN.findall("" if part.value is None else str(part.value)),
            )
            if token and part.kind not in (Kind.BLOCK, Kind.PARAMETER, Kind.CALL)
        ]
    return digest(class_id, node.function.name, *content)
