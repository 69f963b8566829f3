"""Which hash a value comes from: a library's, or one that the project mixes by hand."""

from collections import deque
from dataclasses import dataclass, replace

from algoscan.core.catalogue import Row
from algoscan.evidence.calls import callees, type_of
from algoscan.evidence.chance.amounts import REPEATS, fixed
from algoscan.evidence.chance.numbers import IntegerType, integer_type, operation_of, operator_of
from algoscan.evidence.flow import results
from algoscan.evidence.library import row_for, rows_for
from algoscan.evidence.names import vocabulary, words
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value, arguments, origin, step

FOLDS = vocabulary("Aggregate array_reduce fold inject reduce")

_MAX_STEPS = 80
_SMALL_FACTOR = 16
_FEEDING = ("+=", "*=", "^=", "&=", "|=")
_MULTIPLYING = vocabulary("imul wrapping_mul")
_HASH_WORDS = vocabulary("crc djb fnv hash hashcode murmur xxh xxhash")
_CHARACTER_READS = vocabulary(
    "as_bytes bytes charAt charCodeAt chars code codePointAt each_byte getBytes ord toCharArray"
)
_TEXT_TYPES = vocabulary("byte char rune str string")


@dataclass(frozen=True)
class Hash:
    """With no row, the hash is hand-rolled, or is a call that is known only by its name."""

    at: Value
    row: Row | None = None

    @property
    def node(self) -> Node:
        return self.at.node


def hash_row(value: Value) -> Row | None:
    node = value.node
    if node.kind not in (Kind.CALL, Kind.MEMBER):
        return None
    if node.kind is Kind.CALL and node.target.kind is Kind.CALL:  # std::hash<T>{}(key)
        node = node.target
    elif node.kind is Kind.CALL and node.language == "cpp" and node.target.kind is Kind.NAME:
        made = origin(value.at(node.target)).node
        node = made if made.kind is Kind.CALL and "new" in made.modifiers else node
    for row in rows_for(node, "hashes"):
        if not row["made-by"] or _is_made_by(value.at(node.receiver), row["made-by"]):
            return row
    return None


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


def _is_made_by(hasher: Value, makers: list[str]) -> bool:
    for _ in range(3):
        made = origin(hasher)
        said = f"{type_of(hasher.node)} {made.node.target.text} {made.node.parent.type}"
        if any(maker in said for maker in makers):
            return True
        hasher = made.at(made.node.receiver)
    return False


def hashes_in(start: Value) -> list[Hash]:
    """The hashes that an integer is computed from."""
    found: list[Hash] = []
    held: list[Hash] = []
    pending, seen = deque([(start, False)]), set[Value]()
    while pending and len(seen) < _MAX_STEPS:
        value, in_bytes = pending.popleft()  # nearest first: one path may be very long
        if value in seen or not value or value.node.kind is Kind.CONST:
            continue
        seen.add(value)
        if row := hash_row(value):
            found.append(Hash(value, row))
            continue
        if is_mixing(value.node):
            found.append(Hash(value))
        parts = _parts(value, in_bytes)
        if not parts and _is_called_a_hash(value.node):
            found.append(Hash(value))
        elif _is_held_as_a_hash(value):
            held.append(Hash(value))
        pending += parts
    return found or held


def _parts(value: Value, in_bytes: bool) -> list[tuple[Value, bool]]:
    """What a value is made from. Under a read of bytes, any call may pass a digest on."""
    node = value.node
    if row_for(node, "byte-readers"):
        return [(value.at(each), True) for each in (node.target.target, node.target, *node.items)]
    if (operation := operation_of(node)) and operation.does != "wrap":
        return [(value.at(operation.operand), in_bytes)]
    if operator_of(node) and node.op not in ("??", "or"):
        return [(value.at(each), in_bytes) for each in (node.left, node.right)]
    if node.kind is Kind.UNARY:
        return [(value.at(node.target), in_bytes)]
    if earlier := step(value) or arguments(value):
        return [(each, in_bytes) for each in earlier]
    if node.kind is Kind.INDEX:
        is_digest = node.right.kind in (Kind.CONST, Kind.RANGE)
        return [(value.at(node.target), True)] if is_digest else []
    if node.kind is Kind.CALL and (in_bytes or operation or node.name in ("BigInteger", "unpack")):
        return [(value.at(each), True) for each in (node.receiver, *node.items[:2])]
    return []


def _is_called_a_hash(node: Node) -> bool:
    is_call = node.kind is Kind.CALL and bool(node.items) and not callees(node)
    return is_call and bool(_HASH_WORDS & {*words(node.name), *words(node.receiver.name)})


def _is_held_as_a_hash(value: Value) -> bool:
    """`hash = abs(f(key))`: the variable says what it is, and `abs` that it is signed."""
    is_named = value.node.kind is Kind.NAME and bool(_HASH_WORDS & set(words(value.node.name)))
    operation = operation_of(origin(value).node) if is_named else None
    return operation is not None and operation.does == "abs"


def is_mixing(node: Node) -> bool:
    """An update in a loop, or a fold, that stirs the characters of a key into an accumulator."""
    if node.kind is Kind.CALL and node.name in FOLDS:
        callback = folding_function(node)
        return bool(callback) and _stirs(callback) and _reads_characters(node)
    update = node if node.kind is Kind.ASSIGN else node.parent
    if update.kind is not Kind.ASSIGN or update.left.kind is not Kind.NAME or node is update.left:
        return False
    loop, name = update.enclosing(*REPEATS), update.left.name
    if loop.kind is Kind.FUNCTION and loop.parent.kind is not Kind.CALL:
        return False
    rounds = [each for each in loop.find(Kind.ASSIGN) if each.left.name == name]
    feeds_itself = any(
        each.op in _FEEDING or any(n.name == name for n in each.right.find(Kind.NAME))
        for each in rounds
    )
    is_hashing = bool(_HASH_WORDS & {*words(name), *words(loop.function.name)})
    return feeds_itself and (is_hashing or (any(map(_stirs, rounds)) and _reads_characters(loop)))


def folding_function(fold: Node) -> Node:
    return next(
        (each for each in fold.items if each.kind is Kind.FUNCTION and results(each)), NOTHING
    )


def _stirs(code: Node) -> bool:
    """An odd multiplier, or a shift that is folded back in. Reading digits has neither."""
    for each in code.walk():
        if operator_of(each) == "*" or each.name in _MULTIPLYING:
            factors = [fixed(side) for side in (each.left, each.right, *each.items) if side]
            if any(factor and factor > _SMALL_FACTOR and factor % 2 for factor in factors):
                return True
        elif each.op == "<<" and operator_of(each.parent) in ("+", "-", "^"):
            mentions = [name for name in code.find(Kind.NAME) if name.name == each.left.name]
            if len(mentions) > 1 + (code.op == "=" or code.kind is not Kind.ASSIGN):
                return True
    return False


def grows(update: Node) -> bool:
    """Whether an accumulator is multiplied, so that it soon passes any fixed width."""
    rounds = update if update.name in FOLDS else update.enclosing(*REPEATS)
    return any(operator_of(n) in ("*", "<<") or n.name in _MULTIPLYING for n in rounds.walk())


def _reads_characters(code: Node) -> bool:
    if any(each.name in _CHARACTER_READS for each in code.find(Kind.CALL, Kind.MEMBER)):
        return True
    read = [code.right, code.left, code.receiver, *(each.target for each in code.find(Kind.INDEX))]
    return any(_TEXT_TYPES & set(words(type_of(each) or each.type)) for each in read if each)
