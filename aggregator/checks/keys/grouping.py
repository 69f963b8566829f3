"""What a grouping or a distinct step says about a key."""

from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, closed
from algoscan.aggregator.checks.keys.identity import covers, is_entry_key, is_exact, is_identifier
from algoscan.aggregator.checks.keys.index import Index, Reading
from algoscan.aggregator.checks.keys.parts import held, key_parts, projected
from algoscan.core.model import Fact
from algoscan.evidence.collections import Op, Operation


def grouped(index: Index, operation: Operation, reading: Reading) -> Reading | Assessment | None:
    by = projected(operation.argument, key_parts) if operation.argument else operation.keys
    own = [key for key in reading.keys if is_exact(key)]
    is_group_key = operation.op is Op.GROUP and any(map(is_entry_key, own))
    # A group's key, and each of its members, has the fields that they were grouped by.
    members = tuple(replace(key, path=key.path[-1:]) for key in own)
    if is_group_key or (by and covers((*members, *reading.keys, *reading.fixed), by)):
        fact = operation.node.fact("one element is left for each value of the key")
        message = f"The elements are distinct by {reading.label}."
        return closed(index.node, "grouped-or-distinct", message, fact)
    is_narrowing = by and not any(key.is_element for key in by)
    kept = replace(reading, is_narrowed=True) if is_narrowing else reading
    return kept if operation.op is Op.DISTINCT and by else None


def told_apart(operation: Operation, reading: Reading) -> Fact | None:
    """Repeats were removed by the key and more, so the author expects the key alone to repeat."""
    by = projected(operation.argument, key_parts) if operation.argument else None
    if not by or reading.fixed or reading.is_narrowed:
        return None
    if operation.op is Op.GROUP:
        if not all(key.path[:1] in (("Key",), ("key",)) and key.path[1:] for key in reading.keys):
            return None
        reading = Reading(tuple(replace(key, path=key.path[1:]) for key in reading.keys))
    earlier = held(operation.node.receiver).text
    if any(key.path and key.path[-1] in earlier for key in by if not covers(reading.keys, (key,))):
        return None  # the other parts may have been pinned
    if len(by) <= len(reading.keys) or not covers(by, reading.keys) or covers(reading.keys, by):
        return None
    if any(key.is_element for key in by) or any(map(is_identifier, reading.keys)):
        return None
    return operation.node.fact("the elements are distinct only by that and other fields together")
