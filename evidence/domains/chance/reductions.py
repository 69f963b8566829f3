"""What rounding and remainders do to a draw."""

from dataclasses import replace
from fractions import Fraction

from algoscan.evidence.constants.arithmetic import fixed, linear, operands
from algoscan.evidence.constants.linear import Linear, constant, label
from algoscan.evidence.constants.numbers import Operation, bare
from algoscan.evidence.domains.chance.model import Draw, Fault
from algoscan.evidence.domains.chance.remainders import is_sign_repaired, keeps_sign
from algoscan.evidence.flow import Value
from algoscan.evidence.syntax import Kind, Node

_MATERIAL = 1000  # one value is likelier than another by one part in this many
_MANY_VALUES = 100  # past this, nobody can tell that the two ends come half as often
_LOWEST_CUT = 128  # rejection keeps at least half of a byte's values
_HALF = Fraction(1, 2)
_REJECT = (
    "Use the library's bounded draw, or draw again whenever the value is past the last multiple."
)


def rounded(draw: Draw, does: str, node: Node, is_long: bool = False) -> Draw:
    """A real draw made whole. One that needs a long integer has many values."""
    low, high, rounds_down = draw.low, draw.high, does in ("floor", "truncate")
    if not draw.known:
        return draw
    if does == "round" and low.constant % 1 == high.constant % 1 == _HALF:
        return draw.between(low + _HALF, high - _HALF)
    if rounds_down and low.constant == _HALF == high.constant % 1:
        low, high, does = low - _HALF, high - _HALF, "round"
    if not (low.is_whole and high.is_whole):  # `n * 0.999` and `n - 0.001` stay below n
        is_below = rounds_down and draw.ends and low.is_whole and high.constant % 1 > 0.9
        return draw.between(low, constant(high.constant // 1)) if is_below else draw.blurred()
    if does == "round":
        return _half_ends(draw.between(low, high), node, is_long)
    whole = draw.between(low + int(does == "ceil"), high - int(rounds_down and not draw.closed))
    if rounds_down and draw.count.value == 1 and not draw.operands and _is_fine(draw):
        text = f"`{node.brief}` drops the fraction before any scaling, so it is always {low.shown}"
        return whole.flawed(Fault.BROKEN, node, text, "Scale the draw first, then convert it.")
    if does == "truncate" and draw.ends and draw.ends[0] < 0 < draw.ends[1] <= _MANY_VALUES:
        text = f"`{node.brief}` truncates towards zero, so 0 comes twice as often as other values"
        return whole.flawed(Fault.UNEVEN, node, text, "Take the floor before converting.")
    if draw.grain and not draw.closed:  # scaling a byte is as uneven as taking its remainder
        return _shared_out(replace(whole, grain=None), draw.grain, whole.count, node)
    return whole


def _is_fine(draw: Draw) -> bool:
    """As opposed to one of a few whole numbers, divided."""
    return not draw.grain or draw.grain > _MANY_VALUES


def _half_ends(draw: Draw, node: Node, is_long: bool) -> Draw:
    count = draw.count.value
    text = (
        f"`{node.brief}` rounds to the nearest whole number, so {draw.low.shown} and "
        f"{draw.high.shown} come half as often as the values between them"
    )
    is_fine = any(times >= _MANY_VALUES for times in draw.count.terms.values())
    is_fine |= is_long and not draw.low.terms  # a caller may well pass two ends that are close
    is_wide = is_fine and not draw.count.sizes if count is None else count > _MANY_VALUES + 1
    is_wide |= node.parent.op == "/" and node.parent.right.text in node.text  # to some decimals
    fault, fix = Fault.SLIGHT if is_wide else Fault.UNEVEN, "Scale by the number of values"
    return draw if count == 2 else draw.flawed(fault, node, text, f"{fix} and take the floor.")


def reduced(draw: Draw, operation: Operation, value: Value) -> Draw:
    """A draw's remainder."""
    node, divisor = value.node, value.at(operation.other)
    n = linear(divisor)
    if not draw.whole or draw.ends is None or (n.value is not None and n.value < 1):
        return draw.blurred()
    low, high = draw.ends
    result = replace(draw.between(Linear(), n - 1), bounds=(divisor,), keeps_minimum=False)
    overflows = draw.keeps_minimum and not is_power_of_two(n)
    if draw.raw and (low < 0 or overflows) and keeps_sign(operation) and not is_sign_repaired(node):
        signed = f"`{operation.operand.brief}` is signed"
        cause = "the absolute value of the smallest integer overflows" if overflows else signed
        fix = "Pass the bound to the generator instead of taking a remainder."
        return result.flawed(Fault.BROKEN, node, f"{cause}, so `{node.brief}` can be negative", fix)
    count, is_size = int(high - low) + 1, n.sizes and not draw.operands
    if draw.raw is None and (not is_size if n.value is None else count <= n.value):
        return draw.blurred()
    cut = _rejection(operation.operand, value)
    if cut is None:
        return _shared_out(result, count, n, node)
    return _shared_out(result, cut, n, node) if cut and n.value and not low else result


def is_power_of_two(n: Linear) -> bool:
    return int(n.value or 0).bit_count() == 1


def _shared_out(draw: Draw, count: int, n: Linear, node: Node) -> Draw:
    """`count` equally likely inputs, dealt among n results."""
    fewest = 2 ** (draw.narrowest or 0)
    is_coarse = n.value is None or n.value * _MATERIAL >= fewest
    if draw.narrowest and count >= fewest and is_coarse and not is_power_of_two(n):
        text = (
            f"`{node.brief}` favours its low results, visibly so where the generator has only "
            f"{draw.narrowest} bits, as on Windows"
        )
        return draw.flawed(Fault.NARROW, node, text, _REJECT, "the target platform was not read")
    deals = f"`{node.brief}` deals {count} equally likely inputs among {n.shown} results, so"
    if n.value is None:
        fault = Fault.SLIGHT if count > 256 else Fault.UNEVEN
        doubt = f"{n.shown} may always divide {count}"
        return draw.flawed(fault, node, f"{deals} some come more often", _REJECT, doubt)
    share, extra = divmod(count, results := max(int(n.value), 1))
    text = f"{deals} {extra} of them get {share + 1} chances and the others {share}"
    is_seen = share <= _MATERIAL and min(extra, results - extra) * _MATERIAL >= results
    fault = Fault.UNEVEN if is_seen else Fault.SLIGHT
    return draw.flawed(fault, node, text, _REJECT) if extra else draw


def _rejection(operand: Node, value: Value) -> int | None:
    """How many values a test lets through to the remainder: 0 if unknown, None with no test."""
    for holder in (value.at(bare(operand)), *operands(value.at(operand))):
        drawn = label(holder.node)
        for test in (holder.node.function or holder.node.statement.parent).find(Kind.BINARY):
            if test.op not in ("<", "<=", ">", ">=") or test.contains(operand):
                continue
            for side, other, includes in (
                (bare(test.left), test.right, test.op in ("<=", ">")),
                (bare(test.right), test.left, test.op in (">=", "<")),
            ):
                if drawn in (label(side), label(side.left)):
                    limit = fixed(holder.at(other)) if label(side) == drawn else None
                    return int(limit) + includes if limit and limit >= _LOWEST_CUT else 0
    return None
