"""What a value is for, as far as the names around it say."""

from collections.abc import Iterator

from algoscan.core.model import Fact
from algoscan.evidence.names import name_of, vocabulary, words
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import consumers

MAX_USES = 12

# In the order in which unreviewed sites are ranked.
STAKES = {
    "money": vocabulary(
        "amount balance cents charge commission cost discount fee invoice payment "
        "payout price rebate refund tax"
    ),
    "eligibility": vocabulary("allowed eligibility eligible entitled qualifies quota waiver"),
    "fairness": vocabulary("allocation ballot giveaway lottery prize raffle winner"),
    "delivery": vocabulary("courier delivery dispatch shipping"),
    "persisted-data": vocabulary("persist save upsert reservation stock"),
}


def labels(node: Node) -> Iterator[tuple[str, Node]]:
    """The names under which a statement keeps, passes or labels this value, nearest first."""
    for parent in node.ancestors():
        if parent.kind is Kind.FUNCTION and parent.parent.kind is not Kind.CALL:
            return
        if parent.kind is Kind.BLOCK and parent.parent.kind is not Kind.FUNCTION:
            return
        if parent.kind is Kind.BLOCK and node.kind is not Kind.RETURN:
            return
        if parent.kind is Kind.ASSIGN and node is parent.right:
            yield name_of(parent.left), parent.left
        elif parent.kind is Kind.PAIR and parent.left.string:
            yield parent.left.value, parent.left
        elif parent.kind is Kind.CALL and node is not parent.target:
            yield from ((key, node) for key, value in parent.keywords.items() if value is node)
            yield parent.name, parent
        node = parent


def context(node: Node) -> Iterator[tuple[str, Node]]:
    """The value's labels, its function's name, and the labels of its next uses."""
    yield from labels(node)
    if node.function.name:
        yield node.function.name, node.function
    statement = node.statement
    carried = statement.right if statement.kind is Kind.ASSIGN else statement.target
    for use in consumers(carried)[:MAX_USES]:
        yield from labels(use)


def mentioned(node: Node, wanted: frozenset[str]) -> Fact | None:
    """Where the value's context uses one of these words."""
    for name, place in context(node):
        if any(word in wanted or word.removesuffix("s") in wanted for word in words(name)):
            return place.fact(f"the value serves `{name}`")
    return None


def decides(node: Node) -> tuple[str, Fact] | None:
    """The highest stake that the value's context names."""
    for stake, wanted in STAKES.items():
        if fact := mentioned(node, wanted):
            return stake, fact
    return None
