"""What a loop over sorted elements makes of the order of equal ones."""

from algoscan.evidence.collections.effects import effect_of
from algoscan.evidence.collections.keys import POSITION, Reader
from algoscan.evidence.collections.model import Op
from algoscan.evidence.collections.neighbours import (
    Neighbours,
    element_reader,
    neighbours_at,
    remembered_in,
)
from algoscan.evidence.collections.tracing import loops_around
from algoscan.evidence.collections.uses import Use, Way
from algoscan.evidence.flow import conditions
from algoscan.evidence.names import vocabulary, words
from algoscan.evidence.scopes import all_bindings, binding_at
from algoscan.evidence.syntax import Kind, Node

_SEEN = vocabulary("seen taken used assigned claimed visited")


def pass_of(loop: Node) -> Use:
    """The use that a loop amounts to; a plain `LOOP` when it treats every element alike."""
    body = loop.parent if loop.parent.kind is Kind.COMPREHENSION else loop.body
    for node in body.find(Kind.BINARY, Kind.CALL):
        neighbours = neighbours_at(node)
        if neighbours and neighbours.loop is loop and (found := _over_runs(neighbours, body)):
            return found
    reader = element_reader(loop)
    return _keyed(body, reader) or _greedy(loop, body) or Use(Way.LOOP, loop)


def _over_runs(found: Neighbours, body: Node) -> Use | None:
    keys, reader = (found.key,), found.reader
    if found.loop.parent.name == "filter" or body.kind is Kind.COMPREHENSION:
        return Use(Way.ONE_PER_KEY, found.comparison, keys)
    takers = [s for s in _statements(body) if _takes_more_than(found, s.right or s)]
    memories = [
        s for s in takers if s.left.kind is Kind.NAME and s in remembered_in(found.loop, s.left)
    ]
    for memory in memories:
        is_read = any(
            n.name == memory.left.name and not binding_at(n) for n in body.find(Kind.NAME)
        )
        is_compared = any(n.name == memory.left.name for n in found.comparison.find(Kind.NAME))
        if is_read and not is_compared:
            return Use(Way.CARRIED, memory, keys)
    keepers = [s for s in takers if s not in memories and "declares" not in s.modifiers]
    effects = [effect_of(s.right if effect_of(s.right) else s) for s in keepers]
    ops = [e.operation.op if e and e.operation else None for e in effects]
    is_chosen = all(
        s.enclosing(Kind.IF, Kind.CASE).start >= body.start
        or any(t is found.comparison for t, _ in conditions(s))
        for s in keepers
    )
    if is_chosen and ops.count(Op.APPEND) == 1 and set(ops) <= {Op.APPEND, Op.STORE}:
        looks_ahead = (
            "+" in found.comparison.statement.text.partition("\n")[0]
            or found.comparison.enclosing(Kind.SWITCH).target
        )
        return (
            Use(Way.ONE_PER_KEY, found.comparison, keys, Op.STORE in ops or bool(looks_ahead))
            if reader
            else None
        )
    return None


def _statements(body: Node) -> list[Node]:
    inner = (item for block in body.find(Kind.BLOCK) for item in block.items)
    plain = (item.target if item.kind is Kind.RETURN else item for item in inner)
    return [
        item for item in plain if item.kind in (Kind.ASSIGN, Kind.CALL, Kind.BINARY, Kind.OTHER)
    ]


def _takes_more_than(found: Neighbours, node: Node) -> bool:
    """Whether an expression reads the element, or a part of it other than the key."""
    term = found.reader.term(node)
    if term and not (term.key.formula and node.kind is Kind.CALL):
        return term.key.subject not in (found.key.subject, POSITION)
    return any(_takes_more_than(found, child) for child in node.children)


def _keyed(body: Node, reader: Reader) -> Use | None:
    """`latest[row.key] = row` keeps the last element of each key."""
    for store in body.find(Kind.ASSIGN):
        if store.op != "=" or store.left.kind is not Kind.INDEX:
            continue
        key, value = reader.term(store.left.right), reader.term(store.right)
        if (
            key
            and value
            and key.key.path
            and not value.key.formula
            and value.key.subject != key.key.subject
        ):
            is_tested = any(store.left.target.name in test.text for test, _ in conditions(store))
            return Use(Way.ONE_PER_KEY, store, (key.key,), keeps_last=not is_tested)
    return None


def _greedy(loop: Node, body: Node) -> Use | None:
    """A loop that stops at an element, or serves each while something lasts."""
    for node in body.find(Kind.JUMP, Kind.RETURN, Kind.IF, into_functions=False):
        is_own = loops_around(node)[:1] == [loop]
        if node.kind is Kind.IF:
            names = [name for name in node.test.find(Kind.NAME)]
            is_spent = any(
                b.source.op == "-=" and body.contains(b.source)
                for n in names
                for b in all_bindings(n)
            )
            if is_spent or any(_SEEN & set(words(name.name)) for name in names):
                return Use(Way.FIRST, node.test)
        elif is_own and (
            node.op == "break" or (node.kind is Kind.RETURN and _gives_element(loop, node))
        ):
            return Use(Way.FIRST, node)
    return None


def _gives_element(loop: Node, statement: Node) -> bool:
    if loop.kind is Kind.FUNCTION or any(name.name == "err" for name in statement.find(Kind.NAME)):
        return False
    reader = element_reader(loop)
    return any(reader.term(each) for each in (statement.target, *statement.target.items))
