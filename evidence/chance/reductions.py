"""What rounding and remainders do to a draw."""

from dataclasses import replace
from fractions import Fraction

from algoscan.evidence.arithmetic import Linear
from algoscan.evidence.chance.amounts import amount, constant, fixed, label, operands
from algoscan.evidence.chance.model import Draw, Fault, show
from algoscan.evidence.chance.numbers import Operation, bare
from algoscan.evidence.chance.signs import is_sign_repaired, is_unsigned_context
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value

MATERIAL_BIAS = Fraction(1, 1000)  # by which one value is likelier than another
_MANY_VALUES = 100  # past this, nobody can tell that the two ends come half as often
_LOWEST_CUT = 128  # rejection keeps at least half of a byte's values
_HALF = Fraction(1, 2)
_ORDERS = ("<", "<=", ">", ">=")
_REJECT = (
    "Use the library's bounded draw, or draw again whenever the value is past the last multiple."
)


def rounded(draw: Draw, does: str, node: Node) -> Draw:
    """A real draw made whole."""
    low, high = draw.low, draw.high
    if not draw.known:
        return draw
    if does == "round" and low.constant % 1 == high.constant % 1 == _HALF:
        return draw.between(low + constant(_HALF), high - constant(_HALF))
    if does in ("floor", "truncate") and low.constant == _HALF == high.constant % 1:
        return _half_ends(
            draw.between(low - constant(_HALF), high - constant(_HALF), whole=False), node
        )
    if any(n.denominator != 1 for end in (low, high) for n in (end.constant, *end.terms.values())):
        return _floored_below_whole(draw) if does in ("floor", "truncate") else draw.blurred()
    if does == "round":
        return _half_ends(draw, node)
    if does == "ceil":
        return _granular(draw.between(low + 1, high), node)
    whole = draw.between(low, high - int(not draw.closed))
    if draw.count.value == 1 and not draw.operands:
        text = f"`{node.brief}` drops the fraction before any scaling, so it is always {show(low)}"
        return whole.flawed(Fault.CONSTANT, node, text, "Scale the draw first, then convert it.")
    if does == "truncate" and draw.ends and draw.ends[0] < 0 < draw.ends[1] <= _MANY_VALUES:
        text = f"`{node.brief}` truncates towards zero, so 0 comes twice as often as other values"
        return whole.flawed(Fault.UNEVEN, node, text, "Take the floor before converting.")
    return whole if draw.closed else _granular(whole, node)


def _floored_below_whole(draw: Draw) -> Draw:
    """`n * 0.999` and `n - 0.001` are ways to stay below n."""
    if draw.ends and draw.ends[0].denominator == 1 and draw.ends[1] % 1 > Fraction(9, 10):
        return draw.between(draw.low, constant(draw.ends[1] // 1))
    return draw.blurred()


def _half_ends(draw: Draw, node: Node) -> Draw:
    whole, width = draw.between(draw.low, draw.high), draw.count.value
    if width == 1:
        return whole
    text = (
        f"`{node.brief}` rounds to the nearest whole number, so {show(draw.low)} and "
        f"{show(draw.high)} come half as often as the values between them"
    )
    fault = Fault.SLIGHT if width is not None and width > _MANY_VALUES else Fault.UNEVEN
    return whole.flawed(fault, node, text, "Scale by the number of values and take the floor.")


def _granular(draw: Draw, node: Node) -> Draw:
    """Scaling a byte is as uneven as taking its remainder."""
    grain, draw = draw.grain, replace(draw, grain=None)
    return _shared_out(draw, grain, draw.count, node) if grain else draw


def reduced(draw: Draw, operation: Operation, value: Value) -> Draw:
    """A draw's remainder."""
    node, divisor = value.node, value.at(operation.other)
    n = amount(divisor)
    if not draw.whole or draw.ends is None or (n.value is not None and n.value < 1):
        return draw.blurred()
    low, high = draw.ends
    result = replace(draw.between(Linear(), n - 1), operands=tuple(operands(divisor)))
    result = replace(result, keeps_minimum=False)
    is_signed = operation.does == "remainder" and not is_unsigned_context(operation)
    if is_signed and draw.raw and not is_sign_repaired(node):
        fix = "Pass the bound to the generator instead of taking a remainder."
        if low < 0:
            text = f"`{operation.operand.brief}` is signed, so `{node.brief}` is often negative"
            return result.flawed(Fault.NEGATIVE, node, text, fix)
        if draw.keeps_minimum and not _is_power_of_two(n.value):
            text = (
                "the absolute value of the smallest integer overflows, "
                f"so `{node.brief}` can leave its range"
            )
            return result.flawed(Fault.MINIMUM, node, text, fix)
    count = int(high - low) + 1
    is_size = any(term.startswith("len(") for term in n.terms) and not draw.operands
    if draw.raw is None and (not is_size if n.value is None else count <= n.value):
        return draw.blurred()
    cut = _rejection(operation.operand, value)
    if cut is None:
        return _shared_out(result, count, n, node)
    return _shared_out(result, cut, n, node) if cut and n.value and not low else result


def _is_power_of_two(n: Fraction | None) -> bool:
    return n is not None and int(n).bit_count() == 1


def _shared_out(draw: Draw, count: int, n: Linear, node: Node) -> Draw:
    """`count` equally likely inputs, dealt among n results."""
    fewest = 2 ** (draw.narrowest or 0)
    is_coarse = n.value is None or n.value >= fewest * MATERIAL_BIAS
    if draw.narrowest and count >= fewest and is_coarse and not _is_power_of_two(n.value):
        text = (
            f"`{node.brief}` favours its low results, visibly so where the generator has only "
            f"{draw.narrowest} bits, as on Windows"
        )
        doubt = "the target platform was not read"
        return draw.flawed(Fault.NARROW, node, text, _REJECT, doubt)
    if n.value is None:
        if count > 256:
            return draw.flawed(Fault.SLIGHT, node, f"`{node.brief}` is uneven by a tiny margin")
        text = (
            f"`{node.brief}` deals {count} equally likely inputs among {show(n)} results, "
            "so some results come more often"
        )
        return draw.flawed(
            Fault.UNEVEN, node, text, _REJECT, f"{show(n)} may always divide {count}"
        )
    share, extra = divmod(count, max(int(n.value), 1))
    if not share:
        text = (
            f"`{node.brief}` has only {count} inputs for {show(n)} results, so the rest never come"
        )
        return draw.flawed(Fault.UNEVEN, node, text, _REJECT)
    if not extra:
        return draw
    text = (
        f"`{node.brief}` deals {count} equally likely inputs among {show(n)} results, so {extra} "
        f"of them get {share + 1} chances and the others {share}"
    )
    is_material = Fraction(1, share) >= MATERIAL_BIAS
    return draw.flawed(Fault.UNEVEN if is_material else Fault.SLIGHT, node, text, _REJECT)


def _rejection(operand: Node, value: Value) -> int | None:
    """How many values a test lets through to the remainder: 0 if unknown, None with no test."""
    holders = [value.at(bare(operand)), *operands(value.at(operand))]
    for holder in holders:
        drawn = label(holder.node)
        for test in (holder.node.function or holder.node.file.root).find(Kind.BINARY):
            if test.op not in _ORDERS or test.contains(operand):
                continue
            for side, other, includes in (
                (bare(test.left), test.right, test.op in ("<=", ">")),
                (bare(test.right), test.left, test.op in (">=", "<")),
            ):
                if label(side) == drawn:
                    limit = fixed(holder.at(other)) or 0
                    return int(limit) + includes if limit >= _LOWEST_CUT else 0
                if label(side.left) == drawn:
                    return 0
    return None
