"""Assignments that must stick, taken modulo a count that can change."""

from collections.abc import Iterator
from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, breach
from algoscan.aggregator.checks.chance.excuses import excused_bucket
from algoscan.core.model import Fact
from algoscan.evidence.callers import argument_for, callers
from algoscan.evidence.chance import placement
from algoscan.evidence.chance.numbers import Operation, bare
from algoscan.evidence.names import length_of, name_of, words
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import origin

STICKS = "A key must keep its bucket"

_CONSISTENT = "Use rendezvous or consistent hashing, or save each assignment when it is first made."
_MAX_CALLERS = 40


def resized(site: Node, operation: Operation, count: Fact, purpose: Fact) -> Assessment:
    message = (
        f"{STICKS}, but it is a remainder by `{operation.other.brief}`, which can change. "
        "One bucket more or fewer moves most keys."
    )
    return excused_bucket(breach(site, message, count, purpose, fix=_CONSISTENT))


def by_identifier(site: Node, operation: Operation) -> Iterator[Assessment]:
    """A numeric id is its own hash."""
    is_id = words(name_of(bare(operation.operand)))[-1:] in (("id",), ("pk",))
    if is_id and length_of(origin(bare(operation.other)).node):
        yield from _unless_kept(site, operation, placement.owning(site))


def at_callers(remainder: Node, operation: Operation) -> Iterator[Assessment]:
    """A helper that is given the count is sound, and each call may pass one that changes."""
    parameter = origin(bare(operation.other)).node
    is_result = any(use.parent.kind is Kind.RETURN for use in placement.uses_of(remainder))
    if parameter.kind is not Kind.PARAMETER or not is_result:
        return
    for call in callers(parameter.parent)[:_MAX_CALLERS]:
        if count := argument_for(call, parameter):
            yield from _unless_kept(call, replace(operation, other=count), placement.sticky(call))


def _unless_kept(site: Node, operation: Operation, purpose: Fact | None) -> Iterator[Assessment]:
    count = placement.changing_count(operation.other) if purpose else None
    if purpose and count and not placement.in_memory(site) and not placement.stored(site):
        yield resized(site, operation, count, purpose)
