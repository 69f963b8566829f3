"""What a difference or a distance is compared with."""

from collections.abc import Iterator

from algoscan.core.model import Fact
from algoscan.evidence.geo.evaluation import product_of
from algoscan.evidence.geo.tracing import onward
from algoscan.evidence.geo.wrapping import ORDERING
from algoscan.evidence.names import name_of, vocabulary, words
from algoscan.evidence.syntax import Kind, Node

TINY = 0.0011  # degrees: about 120 metres

_TOLERANCES = vocabulary("eps epsilon precision tol tolerance")


def limits(node: Node, *, into_callers: bool = True) -> Iterator[tuple[Node, Node]]:
    """Each use of a value in a comparison, with what stands on the other side."""
    for use in onward(node, into_callers=into_callers):
        test = use.parent
        if test.kind is Kind.BINARY and test.op in (*ORDERING, "==", "!="):
            yield use, test.right if use is test.left else test.left


def is_tiny(limit: Node, scale: float = 1.0) -> bool:
    if limit.kind is Kind.IF:  # a default for a margin that the caller may give
        defaults = [each for each in (limit.body, limit.otherwise) if each.kind is Kind.CONST]
        if defaults:
            return all(each.value and is_tiny(each, scale) for each in defaults)
    product = product_of(limit.right if limit.op == "??" else limit)
    only = product.only
    size = (
        only.constant * product.coefficient
        if only and only.constant is not None
        else product.number
    )
    if size is not None:
        return abs(size) <= TINY * scale
    return bool(_TOLERANCES.intersection(words(name_of(limit))))


def tiny_limit(node: Node) -> Fact | None:
    """The tolerance, when every test of a value in degrees only asks whether it is nearly zero."""
    found = list(limits(node))
    if not found or not all(is_tiny(limit) for _, limit in found):
        return None
    limit = found[0][1]
    is_zero_guard = limit.value == 0 and len(list(onward(node))) > 2 + len(found)
    return None if is_zero_guard else limit.fact(f"it is only compared with `{limit.brief}`")
