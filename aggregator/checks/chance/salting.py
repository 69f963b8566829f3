"""Salted hashes that are used whole, as a name that another process must arrive at too."""

from collections.abc import Iterator

from algoscan.aggregator.checks.base import Assessment, breach, check, closed
from algoscan.aggregator.checks.chance.excuses import excused
from algoscan.core.catalogue import Shape
from algoscan.evidence.chance.deployment import pinned
from algoscan.evidence.chance.escapes import escape_of
from algoscan.evidence.chance.hash_stability import Stability, steadiness_of
from algoscan.evidence.chance.hashes import Hash, hash_row
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value


@check("salted-name", Kind.CALL)
def salted_name(call: Node, shape: Shape) -> Iterator[Assessment]:
    row = hash_row(Value(call))
    if row is None or row["varies"] not in ("process", "text") or not (use := escape_of(call)):
        return
    steadiness = steadiness_of(Hash(Value(call), row))
    if steadiness.stability is not Stability.VARIES:
        return
    if row["pinned-by"] and (pin := pinned(call, row["pinned-by"])):
        yield closed(call, "hash-seed-pinned", "The deployment fixes the hash's salt.", pin)
        return
    message = f"Every process must get the same value from `{call.brief}`, but {steadiness.why}."
    facts = filter(None, [use, steadiness.fact])
    yield excused(breach(call, message, *facts, fix="Use a digest such as SHA-256."), fails=True)
