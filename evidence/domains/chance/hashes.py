"""Which hash a value comes from: a library's, or one that the project mixes by hand."""

from dataclasses import replace

from algoscan.core.catalogue import Row
from algoscan.core.compact import Compact
from algoscan.core.model import Fact, Gap
from algoscan.evidence.constants.arithmetic import fixed
from algoscan.evidence.constants.counters import REPEATS
from algoscan.evidence.constants.numbers import IntegerType, integer_type, operation_of, operator_of
from algoscan.evidence.domains.collections.sources import container_made
from algoscan.evidence.flow import Answer, Domain, Value, Walk, backward, origin
from algoscan.evidence.program.arguments import named_row
from algoscan.evidence.program.calls import callees, type_of
from algoscan.evidence.program.control import results
from algoscan.evidence.program.library import row_for, rows_for
from algoscan.evidence.program.names import spellings
from algoscan.evidence.signals import says
from algoscan.evidence.syntax import NOTHING, Kind, Node

_SMALL_FACTOR = 16


class Hash(Compact, frozen=True):
    """With no row, the hash is hand-rolled, or is a call that is known only by its name."""

    at: Value
    row: Row | None = None

    @property
    def fact(self) -> Fact:
        return self.at.node.fact(f"the hash is `{self.at.node.brief}`")


class _Hashes(Domain[Hash]):
    def __init__(self, in_bytes: bool) -> None:
        self.in_bytes = in_bytes  # under a read of bytes, any call may pass a digest on

    def read(self, value: Value, walk: Walk[Hash]) -> Answer[Hash] | None:
        node = value.node
        if row := hash_row(value):
            return Answer.of([Hash(value, row)])
        own = [Hash(value)] if is_mixing(node) else []
        operation = operation_of(node)
        if row_for(node, "byte-readers"):
            return _in_bytes(value, node.target.target, node.target, *node.items)
        if operation or node.kind is Kind.UNARY or operator_of(node) not in ("", "??", "or"):
            is_pair = not operation or operation.does == "wrap"
            parts = (node.left, node.right, node.receiver or node.target, *node.items)
            chosen = parts if is_pair or not operation else [operation.operand]
            return Answer.of([*own, *walk.of_all(value.at(each) for each in chosen if each)])
        earlier = walk.follow(value)
        if earlier.found or own:
            return Answer.of([*own, *earlier])
        if node.kind is Kind.INDEX and node.right.kind in (Kind.CONST, Kind.RANGE):
            return Answer.of([*_in_bytes(value, node.target), *earlier])
        if node.kind is not Kind.CALL or callees(node):
            return earlier
        reads_bytes = self.in_bytes or node.name in spellings("byte-wrappers")
        inner = _in_bytes(value, node.receiver, *node.items[:2]) if reads_bytes else Answer()
        is_named = node.items and says(f"{node.name} {node.receiver.name}", spellings("hashing"))
        is_named = is_named and not container_made(node)  # such as `new HashMap(8)`
        return inner if inner.found else Answer.of([Hash(value)]) if is_named else earlier

    def lost(self, value: Value, gap: Gap) -> Gap | None:
        return None if value.node.kind is Kind.CONST else gap


HASHES, _DIGESTS = _Hashes(in_bytes=False), _Hashes(in_bytes=True)


def _in_bytes(value: Value, *parts: Node) -> Answer[Hash]:
    return Answer.of(each for part in parts for each in backward(value.at(part), _DIGESTS).found)


def hash_row(value: Value) -> Row | None:
    node = value.node
    if node.kind is Kind.CALL and node.language == "cpp":  # std::hash<T>{}(key)
        made = origin(value.at(node.target)).node
        node = made if made.kind is Kind.CALL else node
    for row in rows_for(node, "hashes") if node.kind in (Kind.CALL, Kind.MEMBER) else ():
        made = origin(value.at(node.receiver)).node if row["made-by"] else NOTHING
        earlier = origin(made.receiver).node.target
        said = f"{type_of(node.receiver)} {made.target.text} {made.parent.type} {earlier.text}"
        is_other = row["no-arguments"] and node.items
        if any(maker in said for maker in row["made-by"] or [""]) and not is_other:
            return row
    is_comparer = node.name == "GetHashCode" and node.receiver and node.items  # whoever wrote it
    return named_row(node, "hashes", node.name) if is_comparer else None


def is_digest_byte(value: Value) -> bool:
    node = value.node
    if node.kind is not Kind.INDEX or node.right.kind is Kind.RANGE:
        return False
    made = origin(value.at(node.target))
    return made.node.name == "digest" or hash_row(made) is not None


def result_type(call: Node, row: Row) -> IntegerType | None:
    """The integer that a hash function gives for this call's options."""
    kind = integer_type(row["gives"])
    option = call.argument(row["signed-at"], "signed") if row["signed-at"] else NOTHING
    return replace(kind, signed=False) if kind and origin(option).node.value is False else kind


def is_mixing(node: Node) -> bool:
    """An update in a loop, or a fold, that stirs the characters of a key into an accumulator."""
    if callback := folding_function(node):
        return _stirs(callback) and _reads_characters(node)
    update = node if node.kind is Kind.ASSIGN else node.parent
    if update.kind is not Kind.ASSIGN or update.left.kind is not Kind.NAME or node is update.left:
        return False
    loop, name = update.enclosing(*REPEATS), update.left.name
    if loop.kind is Kind.FUNCTION and loop.parent.kind is not Kind.CALL:
        return False
    rounds = [each for each in loop.find(Kind.ASSIGN) if each.left.name == name]
    rounds = [each for each in rounds if each.op == "=" or fixed(each.right) != 1]  # no counter
    feeds_itself = any(
        each.op in ("+=", "*=", "^=", "&=", "|=") or name in (n.name for n in each.right.walk())
        for each in rounds
    )
    is_hashing = says(f"{name} {loop.function.name}", spellings("hashing"))
    return feeds_itself and (is_hashing or (any(map(_stirs, rounds)) and _reads_characters(loop)))


def folding_function(fold: Node) -> Node:
    given = fold.items if fold.kind is Kind.CALL and fold.name in spellings("folding") else ()
    return next((each for each in given if each.kind is Kind.FUNCTION and results(each)), NOTHING)


def multiplies(node: Node) -> bool:
    return operator_of(node) == "*" or node.name in spellings("multiplying")


def _stirs(code: Node) -> bool:
    """An odd multiplier, or a shift that is folded back in. Reading digits has neither."""
    for each in code.walk():
        if multiplies(each):
            factors = [fixed(side) for side in (each.left, each.right, *each.items) if side]
            if any(factor and factor > _SMALL_FACTOR and factor % 2 for factor in factors):
                return True
        elif each.op == "<<" and operator_of(each.parent) in ("+", "-", "^"):
            mentions = [name for name in code.find(Kind.NAME) if name.name == each.left.name]
            if len(mentions) > 1 + (code.op == "=" or code.kind is not Kind.ASSIGN):
                return True
    return False


def _reads_characters(code: Node) -> bool:
    if any(each.name in spellings("character-reads") for each in code.find(Kind.CALL, Kind.MEMBER)):
        return True
    read = [code.right, code.left, code.receiver, *(each.target for each in code.find(Kind.INDEX))]
    return any(says(type_of(each) or each.type, spellings("text-types")) for each in read if each)
