"""OC-2: a priority queue that is expected to serve equal priorities in order of arrival."""

import re
from collections.abc import Iterator

from algoscan.aggregator.checks.base import Assessment, breach, check, closed, unknown
from algoscan.aggregator.checks.ordering.naming import said_by, spoken
from algoscan.aggregator.checks.ordering.ties import is_fine, is_identifier, promised_order, ties_of
from algoscan.core.catalogue import Shape
from algoscan.core.model import Fact
from algoscan.evidence.calls import is_called
from algoscan.evidence.collections import Keys, comparator_keys, lineages
from algoscan.evidence.collections.comparators import class_keys, natural_keys
from algoscan.evidence.collections.model import Key
from algoscan.evidence.collections.sources import container_made, is_comparer
from algoscan.evidence.collections.tracing import iterated, loops_around
from algoscan.evidence.names import field_read, type_arguments, vocabulary
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import consumers

_CLASSES_OF_SERVICE = vocabulary(
    "priority urgency severity tier level rank grade class triage importance"
)
_FILLING = vocabulary("add addAll offer put push emplace insert Enqueue EnqueueRange extend")


@check("heap-ties", Kind.CALL)
def heap_ties(call: Node, shape: Shape) -> Iterator[Assessment]:
    row = container_made(call) if re.search("(?i)queue|heap", call.type or call.name) else None
    if row is None or row["order"] != "heap":
        return
    fills = [
        use.parent.parent
        for use in consumers(call)
        if use.parent.name in _FILLING and is_called(use.parent)
    ]
    keys = _priorities(call, fills)
    if not keys or not said_by(keys[0]) & _CLASSES_OF_SERVICE:
        return  # distances, costs and deadlines have no queue to jump
    if len(keys) > 1 and (
        is_identifier(keys[-1]) or is_fine(keys[-1]) or "order" in said_by(keys[-1])
    ):
        yield closed(call, "§19", f"The priority ends in a tie-break on {spoken(keys[-1:])}.")
        return
    lead = f"A heap does not keep the order of elements that tie on {spoken(keys, directed=False)}"
    if fact := _expected_order(call, fills, keys):
        fix = "Number the elements as they are added, and compare that number after the priority."
        yield breach(
            call, f"{lead}, so a later one can be served before an earlier one.", fact, fix=fix
        )
    else:
        yield unknown(call, f"{lead}; nothing shows whether they are meant to be served in turn.")


def _priorities(call: Node, fills: list[Node]) -> Keys | None:
    for fill in fills:
        if len(fill.items) == 2 and call.language in ("csharp", "php"):  # given with each element
            priority = fill.items[1]
            parts = (
                priority.items
                if priority.kind is Kind.LIST
                else [priority.target if priority.kind is Kind.UNARY else priority]
            )
            return tuple(Key((field_read(part)[1] or part.name or "sequence",)) for part in parts)
    if comparer := next(filter(is_comparer, call.items), None):
        return comparator_keys(comparer)
    arguments = type_arguments(call.type)
    if call.language == "cpp" and len(arguments) == 3:
        return class_keys(call, arguments[2])
    return natural_keys(call) or natural_keys(call.parent.left)


def _expected_order(call: Node, fills: list[Node], keys: Keys) -> Fact | None:
    fed = [iterated(loop) for fill in fills for loop in loops_around(fill)[:1]]
    fed += [
        fill.argument(0) for fill in (call, *fills) if fill.name in ("addAll", "extend", "from")
    ]
    for collection in filter(None, fed):
        for lineage in lineages(collection):
            earlier = ties_of(lineage, None).earlier
            if earlier and earlier.keys:
                return earlier.fact
    return next(filter(None, map(promised_order, (call, *fills))), None)
