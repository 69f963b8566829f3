"""What a value is for, as far as the names around it say."""

from collections.abc import Iterator
from itertools import pairwise

from algoscan.core.model import Fact
from algoscan.evidence.names import name_of, vocabulary, words
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import consumers

MAX_USES = 12

# In the order in which unreviewed sites are ranked.
STAKES = {
    "money": vocabulary(
        "amount balance cents charge commission cost discount fee invoice payment "
        "payout price pricing rebate refund tariff tax"
    ),
    "eligibility": vocabulary("allowed eligibility eligible entitled qualifies quota waiver"),
    "fairness": vocabulary(
        "allocation ballot giveaway jackpot lottery lotto prize raffle sweepstake tombola "
        "waitlist winner winning"
    ),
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


def routes(node: Node) -> Iterator[tuple[str, Node]]:
    """The paths under which the functions around a node are registered."""
    for function in node.ancestors():
        if function.kind is Kind.FUNCTION:
            for call in (*function.decorators, function.parent):
                path = call.argument(0)
                if path.string and (call is not function.parent or path.value.startswith("/")):
                    yield path.value, path


def says(name: str, wanted: frozenset[str]) -> bool:
    """Whether a name holds one of these words, its plural, or one of these pairs run together."""
    said = words(name)
    pairs = (first + second for first, second in pairwise(said))
    return any(word in wanted or word.removesuffix("s") in wanted for word in (*said, *pairs))


def mentioned(node: Node, wanted: frozenset[str]) -> Fact | None:
    """Where the value's context uses one of these words."""
    for name, place in (*context(node), *routes(node)):
        if says(name, wanted):
            return place.fact(f"the value serves `{name}`")
    return None


def decides(node: Node) -> tuple[str, Fact] | None:
    """The highest stake that the value's context names."""
    for stake, wanted in STAKES.items():
        if fact := mentioned(node, wanted):
            return stake, fact
    return None
