"""Maps that are set up to gather what shares a key, by a store that replaces it instead."""

from collections.abc import Iterator

from algoscan.aggregator.checks.base import Assessment, breach
from algoscan.core.model import Fact
from algoscan.evidence.domains.keys.groupings import is_added_to, one_of
from algoscan.evidence.domains.keys.guards import running_total
from algoscan.evidence.domains.keys.model import Store
from algoscan.evidence.domains.keys.stores import store_at
from algoscan.evidence.program.control import conditions, leaves
from algoscan.evidence.program.names import spelling
from algoscan.evidence.program.scopes import bindings
from algoscan.evidence.syntax import NOTHING, Kind, Node


def judge_overwrite(store: Store) -> Assessment | None:
    """The code itself expects the key to repeat, so the source need not be read."""
    if store.repeat != "last" or _bare(store.node.statement) is not store.node:
        return None
    # A list of the key alone is the same whichever element stores it.
    if spelling(one_of(store.value)) == spelling(store.key):
        return None
    expectation = _seeded(store) or _tested_in_vain(store)
    loop = store.node.enclosing(Kind.EACH, Kind.LOOP, Kind.FUNCTION)
    if not expectation or _reads_map(store, store.value) or running_total(store.value, loop):
        return None
    message = (
        f"This store replaces what `{store.holder.brief}` holds under `{store.key.brief}`, though "
        f"{expectation.text}. Only the last of the elements that share a key is kept."
    )
    return breach(store.node, message, expectation, fix="Add to the entry, and do not replace it.")


def _seeded(store: Store) -> Fact | None:
    """The entry was started, and nothing has used it since."""
    earlier = _statements_before(store.node)
    if one_of(store.value) and not any(_reads_map(store, t) for t, _ in conditions(store.node)):
        before = next((each for each in earlier if _reads_map(store, each)), NOTHING)
    else:  # a number that was given a default may well be replaced under some condition
        before = next((e for e in earlier if e.parent is store.node.statement.parent), NOTHING)
    is_guarded = not before.otherwise and _reads_map(store, before.test)
    seed = _only(before.body) if is_guarded else before
    start = seed.right
    if is_default := start.op in ("or", "??") and spelling(start.left) == spelling(seed.left):
        start = start.right
    if seed.left.kind is not Kind.INDEX or spelling(seed.left) != spelling(store.node.left):
        return None
    start = start.items[0] if start.kind is Kind.CALL and len(start.items) == 1 else start
    is_empty = start.kind in (Kind.LIST, Kind.CALL) and not start.items
    is_zero = start.value == 0 and start.value is not False
    is_kept = is_guarded or is_default or seed.op in ("||=", "??=")
    if is_empty and one_of(store.value) and (is_kept or _outlasts_a_loop(seed, store)):
        return seed.fact("the entry was started empty, to be added to")
    return seed.fact("the entry was just started, to be added to") if is_zero and is_kept else None


def _statements_before(node: Node) -> Iterator[Node]:
    """Those of its function that have run by then, latest first."""
    for parent in node.ancestors():
        if parent is node.function:
            return
        if parent.kind is Kind.BLOCK:
            yield from (each for each in reversed(parent.items) if each.end <= node.start)


def _outlasts_a_loop(seed: Node, store: Store) -> bool:
    """A loop stores under the one key in each round, and goes on."""
    loop = store.node.enclosing(Kind.EACH)
    is_left = leaves(store.node.parent, or_loop=True)
    return bool(loop) and not (loop.contains(seed) or is_left or is_added_to(store.holder))


def _tested_in_vain(store: Store) -> Fact | None:
    """Both branches of a test for the key store the same."""
    choice = store.node.statement.parent.parent
    other = store_at(_only(choice.otherwise)) if _only(choice.body) is store.node else None
    if not other or not _reads_map(store, choice.test):
        return None
    # How many write "add or replace", as when one map's entries are copied to another.
    is_copied = any(each.source.kind is Kind.EACH for each in bindings(store.key))
    is_copied = is_copied and store.holder.kind is not Kind.INDEX
    if (other.repeat != "last" or is_copied) and not one_of(store.value):
        return None
    ours, theirs = (
        [spelling(each.holder), spelling(each.key), spelling(one_of(each.value) or each.value)]
        for each in (store, other)
    )
    return choice.test.fact("the code asks whether the key is there") if ours == theirs else None


def _bare(statement: Node) -> Node:
    """A block's last statement is also its result."""
    return statement.target if statement.kind is Kind.RETURN else statement


def _only(block: Node) -> Node:
    return _bare(block.items[0]) if len(block.items) == 1 else NOTHING


def _reads_map(store: Store, expression: Node) -> bool:
    parts = [expression, *(e.source.right for n in expression.find(Kind.NAME) for e in bindings(n))]
    read = (each for part in parts for each in part.find(store.holder.kind))
    return any(spelling(each) == spelling(store.holder) for each in read)
