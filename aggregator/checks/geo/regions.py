"""Coordinates travel through locals, so a geo check reads the whole function around a match."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, Outcome, Reader, check
from algoscan.core.catalogue import Shape
from algoscan.evidence.geo.names import says
from algoscan.evidence.geo.sql import statement_of, statements
from algoscan.evidence.geo.tracing import home
from algoscan.evidence.repository import remembered
from algoscan.evidence.strings import Phrase, is_whole_text
from algoscan.evidence.syntax import Kind, Node

MAX_CLOSURE_BYTES = 1500

Register = Callable[[Reader], Reader]


def region_check(name: str, *kinds: Kind, once: bool = False, whole_file: bool = False) -> Register:
    """Register a reader of every node of these kinds, SQL's too, in a function that a shape's
    `words` match, and outside the functions of a file that they match.

    With `once`, a function's sites are one formula or one mistake, and give a single result.
    With `whole_file`, a match such as an import stands for every function of its file.
    """

    def register(read: Reader) -> Reader:
        @check(name, Kind.FUNCTION, Kind.BLOCK)
        def read_region(region: Node, shape: Shape) -> Iterator[Assessment]:
            is_wanted = not region.parent if whole_file else _is_region(region)
            if is_wanted and _mentions(region, shape):
                every = region.walk() if whole_file else expressions(region)
                nodes = (node for node in every if node.kind in kinds)
                found = [each for node in nodes for each in read(node, shape)]
                yield from _strongest_by_function(found) if once else found

        return read

    return register


def _is_region(node: Node) -> bool:
    """The file, a function, or a long function within one. A short one shares its variables."""
    if node.kind is not Kind.FUNCTION:
        return not node.parent
    return node.end - node.start > MAX_CLOSURE_BYTES or not node.enclosing(Kind.FUNCTION)


def _mentions(region: Node, shape: Shape) -> bool:
    memo = region.file.memo
    for site in shape.sites:
        if region.language in site.languages and all(says(region, e) for e in site.file_mentions):
            key = ("geo-words", region, site.words)
            if key not in memo:
                memo[key] = bool(re.search(site.words, region.text, re.M))
            if memo[key]:
                return True
    return False


@remembered(())
def expressions(region: Node) -> tuple[Node, ...]:
    nodes, pending = [], [region]
    while pending:
        node = pending.pop()
        if node is region or not _is_region(node):
            _ = node.body  # built on first use
            nodes.append(node)
            pending += reversed(node.children)
    queries = [query for node in nodes if is_whole_text(node) for query in statements(node)]
    return (*nodes, *(node for query in queries for node in query.walk()))


def _strongest_by_function(found: list[Assessment]) -> list[Assessment]:
    order = list(Outcome)
    best: dict[object, Assessment] = {}
    for each in sorted(found, key=lambda each: (order.index(each.outcome), each.node.start)):
        best.setdefault((home(each.node), each.group), each)
    return list(best.values())


def at_binding(found: Assessment) -> Assessment:
    """Move a verdict on shared SQL to the call that binds its parameters."""
    node = found.node
    use = statement_of(node).use if isinstance(node, Phrase) else None
    if not use or (use.function is node.function and use.file is node.file):
        return found
    if use in use.parent.decorators:
        return found
    first = node.fact(f"the statement has `{node.brief}`")
    return replace(found, node=use, facts=(first, *found.facts), edits=())
