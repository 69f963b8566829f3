"""Where randomness enters: library calls, distributions, random bytes and home-made generators."""

import re
from dataclasses import replace

from algoscan.core.catalogue import Row
from algoscan.evidence.arithmetic import Linear
from algoscan.evidence.calls import callees, resolve, type_of
from algoscan.evidence.chance.amounts import amount, constant, fixed, length, operands
from algoscan.evidence.chance.model import Draw
from algoscan.evidence.chance.numbers import (
    IntegerType,
    dressed,
    enclosing_expression,
    integer_type,
    is_real_type,
    is_real_valued,
    operation_of,
    remainder_of,
)
from algoscan.evidence.flow import results
from algoscan.evidence.library import row_for, rows_for
from algoscan.evidence.names import type_arguments, vocabulary, words
from algoscan.evidence.scopes import Part, bindings, occurrences
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value, origin

_INTERVAL = re.compile(r"(real )?\[(\w+), (\w+)([)\]])")
_GENERATOR = re.compile(r"(?<![a-z])[cms]?rand|R(?:and|AND)|(?i:rng|rnd|xor\w*shi|twister)")
_MAKER = re.compile(r"(?i)mulberry|splitmix|xorshift|seeded|lcg|rng|random")
_ENGINE = re.compile(r"mt19937(_64)?")
_UNIT_NAMES = vocabulary("draw next nextDouble nextFloat roll uniform unit")
_GENERATOR_NAMES = vocabulary("dice gen generator r rg rs")
_NO_BOUNDS = vocabulary("size dtype device generator endpoint random")
_BYTE_VIEWS = vocabulary("bytearray bytes chars each_byte from iter list str_split Uint8Array")
_RANDOM_WORDS = vocabulary("drand frand lcg prng rand randf random ranf rnd rng xorshift")
_SMALLEST_PERIOD = 2**15 - 1


def draw_row(node: Node) -> Row | None:
    """The row for a call that draws. Ruby's `rand` needs no parentheses."""
    is_bare = node.kind is Kind.NAME and node.language == "ruby" and node.name == "rand"
    if is_bare and (
        (node.parent.kind is Kind.CALL and node.parent.target is node) or bindings(node)
    ):
        return None
    if node.kind is not Kind.CALL and not is_bare and not _is_unity_value(node):
        return None
    for row in rows_for(node, "draws"):
        if not row["needs-generator"] or is_generator(node.receiver):
            return None if node.name == "ReadFull" and "rand" not in node.text else row
    return None


def _is_unity_value(node: Node) -> bool:
    return node.kind is Kind.MEMBER and node.name == "value" and node.target.name == "Random"


def is_generator(receiver: Node) -> bool:
    made = origin(receiver).node
    drawn = row_for(made, "draws") if made.kind is Kind.CALL else None
    if drawn and drawn["gives"] and not drawn["makes"]:  # a number, whatever it is called
        return False
    written = type_of(receiver)
    if _GENERATOR.search(f"{written} {receiver.brief}"):
        return True
    if made.kind is Kind.CALL and _GENERATOR.search(made.target.brief):
        return made is receiver or row_for(made, "draws") is None
    return not written and receiver.name.strip("_") in _GENERATOR_NAMES


def source_of(value: Value) -> Draw | None:
    """The draw that this very expression makes."""
    node = value.node
    if value.path and not (node.language == "go" and node.kind is Kind.CALL):
        is_element = len(value.path) == 1 and value.path[0] not in (Part.KEY, Part.REST)
        return _byte(value.at(node)) if is_element else None
    if node.kind is Kind.PARAMETER and node.parent.parent.name == "from":  # Array.from(bytes, f)
        is_element = node is node.parent.items[0]
        return _byte(value.at(node.parent.parent.argument(0))) if is_element else None
    if node.kind is Kind.PARAMETER and node.parent.parent.name == "reduce":
        is_element = node is node.parent.argument(1)
        return _byte(value.at(node.parent.parent.receiver)) if is_element else None
    if node.kind is Kind.INDEX and node.right.kind is not Kind.RANGE:
        return _byte(value.at(node.target))
    if node.kind is not Kind.CALL and node.name != "rand" and not _is_unity_value(node):
        return None
    if (row := draw_row(node)) and row["makes"] not in ("distribution", "bytes", "fill"):
        return _from_row(value, row)
    return _sampled(value) or _read_from_bytes(value) or _home_made(node)


def _from_row(value: Value, row: Row) -> Draw:
    call = value.node
    draw = Draw(call, secure=bool(row["secure"]), narrowest=row["narrowest"])
    draw = replace(draw, secure=True) if "Secure" in type_of(call.receiver) else draw
    if row["makes"] == "pick":
        return _picked(draw, value)
    bounds = origin(value.at(call.argument(0)))
    if bounds.node.kind is Kind.RANGE and row["makes"] != "shuffle" and not bounds.path:
        return _over_range(draw, bounds)
    for signature, result in (row["gives"] or {}).items():
        if (passed := _match(call, signature)) is not None:
            return _shaped(draw, value, result, passed, bool(row["real-too"]))
    return draw


def _picked(draw: Draw, value: Value) -> Draw:
    """One element of a run of numbers is a number in that range."""
    call = value.node
    if call.language == "python" and (len(call.items) != 1 or call.keywords):
        return draw
    pool = origin(value.at(call.items[0] if call.language == "python" else call.receiver))
    if pool.node.kind is Kind.RANGE and not pool.path:
        return _over_range(draw, pool)
    if pool.node.name == "indices":
        return draw.between(Linear(), length(pool.at(pool.node.target)) - 1)
    if pool.node.name == "range" and len(pool.node.items) in (1, 2):
        ends = [Linear(), *(amount(pool.at(end)) for end in pool.node.items)]
        return draw.between(ends[-2], ends[-1] - 1)
    return draw


def _match(call: Node, signature: str) -> dict[str, Node] | None:
    names = [name for name in signature.split(", ") if name]
    keywords = [key for key in call.keywords if key not in _NO_BOUNDS]
    if len(call.items) + len(keywords) != len(names) or "size" in call.keywords:
        return None
    passed = {name: call.argument(position, name) for position, name in enumerate(names)}
    is_plain = all(node and node.kind is not Kind.SPREAD for node in passed.values())
    return passed if is_plain else None


def _shaped(draw: Draw, value: Value, result: str, passed: dict[str, Node], real_too: bool) -> Draw:
    call = value.node
    if interval := _INTERVAL.fullmatch(result):
        ends = [value.at(passed[end]) for end in interval.group(2, 3) if end in passed]
        low, high = (
            amount(value.at(passed[end])) if end in passed else constant(int(end))
            for end in interval.group(2, 3)
        )
        whole = not interval[1] and not (real_too and _are_real(ends))
        is_open = interval[4] == ")" and not call.entry("endpoint").value
        draw = replace(draw, operands=tuple(each for end in ends for each in operands(end)))
        return draw.between(low, high - int(whole and is_open), whole=whole)
    if result == "bits":
        bits = fixed(value.at(call.argument(0)))
        return draw.of_type(IntegerType(int(bits), False)) if bits and 0 < bits <= 128 else draw
    if result == "typed":
        result = call.type if "::" not in call.type and call.type else call.parent.type
        if is_real_type(result):
            return draw.between(Linear(), constant(1), whole=False)
    kind = integer_type(result)
    return draw.of_type(kind) if kind else draw


def _are_real(ends: list[Value]) -> bool:
    """Where one function serves both, real bounds give a real draw."""
    for end in ends:
        operation = operation_of(origin(end).node)
        is_made_whole = operation and operation.does != "keep" and not is_real_type(operation.to)
        if is_real_valued(end.node) and not is_made_whole:
            return True
        for part in () if is_made_whole else (end, *operands(end)):
            node = origin(part).node
            if type(node.value) is float or node.name == "to_f" or is_real_type(type_of(part.node)):
                return True
    return False


def _over_range(draw: Draw, bounds: Value) -> Draw:
    node = bounds.node
    if not node.right or node.step:
        return draw
    ends = [bounds.at(end) for end in (node.left, node.right) if end]
    low = amount(ends[0]) if node.left else Linear()
    whole = not _are_real(ends)
    high = amount(ends[-1]) - int(whole and node.op == "exclusive")
    return replace(draw.between(low, high, whole=whole), operands=tuple(operands(bounds)))


def _sampled(value: Value) -> Draw | None:
    """`die(engine)`, `die.sample(rng)` or `rng.sample(die)`, of a distribution made earlier."""
    call = value.node
    if call.language not in ("cpp", "rust", "javascript") or "new" in call.modifiers:
        return None
    holders = [call.receiver, call.argument(0)] if call.name == "sample" else [call.target]
    for holder in filter(None, holders):
        made = origin(value.at(holder))
        row = draw_row(made.node)
        if row and row["makes"] == "distribution" and len(call.items) < 2:
            return _from_row(made, row)
    engine = _ENGINE.search(type_of(call.target)) if call.language == "cpp" else None
    return Draw(call).of_type(IntegerType(64 if engine[1] else 32, False)) if engine else None


def random_bytes(value: Value) -> tuple[Node, Row] | None:
    """The call that made or filled this buffer."""
    for _ in range(4):
        node = value.node
        for use in occurrences(node):
            call = use.enclosing(Kind.CALL)
            row = draw_row(call) if call.statement is use.statement else None
            if row and row["makes"] == "fill" and not call.target.contains(use):
                return call, row
        value = origin(value)
        node = value.node
        row = draw_row(node)
        if row and row["makes"] in ("bytes", "fill"):
            return node, row
        if node.kind is Kind.LIST and [item.kind for item in node.items] == [Kind.SPREAD]:
            value = value.at(node.items[0].target)
            continue
        is_view = node.kind is Kind.CALL and node.name in _BYTE_VIEWS
        if not is_view and not (node.kind is Kind.INDEX and node.right.kind is Kind.RANGE):
            break
        value = value.at(node.argument(0) or node.receiver or node.target)
    return None


def _byte(buffer: Value) -> Draw | None:
    if (found := random_bytes(buffer)) is None:
        return None
    call, row = found
    written = [type_of(buffer.node), *(type_of(item) for item in call.items[:1])]
    kinds = (
        integer_type(next(iter(type_arguments(each)), each).partition(";")[0], call.language)
        for each in written
        if "[" in each or "Array" in each
    )
    usual = IntegerType(8, call.language in ("java", "kotlin"))
    draw = Draw(call, secure=bool(row["secure"]) or "Secure" in type_of(call.receiver))
    return draw.of_type(next(filter(None, kinds), usual))


def _read_from_bytes(value: Value) -> Draw | None:
    call = value.node
    row = row_for(call, "byte-readers")
    for holder in filter(None, (call.argument(0), call.receiver) if row else ()):
        buffer = holder.target if holder.kind is Kind.INDEX else holder
        if row and (found := random_bytes(value.at(buffer))):
            draw = Draw(found[0], secure=bool(found[1]["secure"]))
            kind = integer_type(row["gives"])
            size = fixed(found[0].argument(0)) if call.name == "from_bytes" else None
            if size and size <= 16 and "signed" not in call.keywords:
                kind = IntegerType(8 * int(size), False)
            return draw.of_type(kind) if kind else draw
    return None


def _home_made(call: Node) -> Draw | None:
    """A function with no parameters that stirs its state, and divides it or is reduced."""
    if call.kind is not Kind.CALL or call.items:
        return None
    closure = origin(call.target).node
    functions = [closure] if closure.kind is Kind.FUNCTION else callees(call)
    if any(map(_gives_a_fraction, functions)):
        return Draw(call).between(Linear(), constant(1), whole=False)
    remainder = remainder_of(enclosing_expression(dressed(call)))
    if remainder and remainder.operand.contains(call) and any(map(is_own_generator, functions)):
        return Draw(call).of_type(IntegerType(31, False))  # wide, which is all that matters here
    return None


def is_own_generator(function: Node) -> bool:
    is_named = bool(_RANDOM_WORDS & {*words(function.name), *words(function.owner)})
    return _gives_a_fraction(function) or (is_named and _stirs_state(function))


def makes_own_generator(call: Node) -> bool:
    """`mulberry32(seed)` or `new Rng(seed)`, where the project wrote the generator."""
    if len(call.items) != 1 or not _MAKER.search(call.name):
        return False
    inner = [each for function in callees(call) for each in results(function)]
    inner += [
        item for made in resolve(call.target) if made.kind is Kind.CLASS for item in made.body.items
    ]
    return any(each.kind is Kind.FUNCTION and _gives_a_fraction(each) for each in inner)


def _gives_a_fraction(function: Node) -> bool:
    quotients = [r for r in results(function) if r.op == "/" and r.kind is Kind.BINARY]
    is_scaled = bool(quotients) and all(
        (fixed(q.right) or 0) >= _SMALLEST_PERIOD for q in quotients
    )
    return is_scaled and _stirs_state(function)


def _stirs_state(function: Node) -> bool:
    stirs = any(n.op in ("%", "^", "^=", ">>>", "&") for n in function.walk())
    keeps = any("declares" not in n.modifiers for n in function.find(Kind.ASSIGN))
    return stirs and keeps and not any(map(draw_row, function.find(Kind.CALL)))


def presumed_fraction(call: Node) -> Draw | None:
    """A generator that is passed in or cannot be read, used as in `floor(next() * n)`."""
    if call.kind is not Kind.CALL or call.items or call.parent.op != "*":
        return None
    is_unread = not any(each.body for each in callees(call)) and not origin(call.target).node.body
    is_named = (is_unread and call.name in _UNIT_NAMES) or is_named_random(call)
    if is_named and operation_of(call.parent.parent) and (is_unread or _gives_a_real(call)):
        return Draw(call).between(Linear(), constant(1), whole=False)
    return None


def _gives_a_real(call: Node) -> bool:
    answers = [answer for function in callees(call) for answer in results(function)]
    return bool(answers) and all(answer.op == "/" for answer in answers)


def sounds_random(call: Node) -> bool:
    """A call that could not be followed, whose name says that it draws."""
    return is_named_random(call) and not callees(call)


def is_named_random(call: Node) -> bool:
    return bool(_RANDOM_WORDS & {*words(call.name), *words(call.receiver.name)})
