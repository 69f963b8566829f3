"""Coordinates travel through locals, so a geo check reads the whole function around a match."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, Outcome, Reader, check
from algoscan.core.catalogue import Shape
from algoscan.evidence.geo.names import says
from algoscan.evidence.geo.operations import operation_of
from algoscan.evidence.geo.sql import is_built_call, statement_of, statements
from algoscan.evidence.geo.tracing import home
from algoscan.evidence.repository import remembered
from algoscan.evidence.scopes import bindings
from algoscan.evidence.strings import Phrase, is_whole_text
from algoscan.evidence.syntax import Kind, Node

MAX_CLOSURE_BYTES = 1500
MAX_FORMULA_LINES = 6
MAX_STEPS = 12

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
    hosts = (node for node in nodes if is_whole_text(node) or is_built_call(node))
    queries = [query for host in hosts for query in statements(host)]
    return (*nodes, *(node for query in queries for node in query.walk()))


def _strongest_by_function(found: list[Assessment]) -> list[Assessment]:
    order = list(Outcome)
    best: dict[object, Assessment] = {}
    for each in sorted(found, key=lambda each: (order.index(each.outcome), each.node.start)):
        key = (home(each.node), each.group)
        kept = best.setdefault(key, each)
        if kept is not each and _is_one_formula(kept, each):
            best[key] = replace(kept, spanning=(*kept.spanning, each.node, *each.spanning))
    return list(best.values())


def _is_one_formula(a: Assessment, b: Assessment) -> bool:
    return a.node.file is b.node.file and abs(a.node.line - b.node.line) <= MAX_FORMULA_LINES


def steps_before(node: Node) -> tuple[Node, ...]:
    """The nearby assignments of its function that an expression is computed from, nearest first."""
    found = [node]
    for each in found:
        for name in each.find(Kind.NAME) if len(found) < MAX_STEPS else ():
            for binding in bindings(name):
                source = binding.source
                is_step = source.kind is Kind.ASSIGN and source.function is node.function
                is_computed = is_step and any(map(operation_of, source.right.walk()))
                if is_computed and source.end <= node.start and source not in found:
                    found.append(source)
    return tuple(sorted(found[1:], key=lambda step: -step.start)) if node.function else ()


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
