"""Hash buckets that stand for percentages: does each get its share of the keys?"""

import re

from algoscan.aggregator.checks.base import Assessment, breach
from algoscan.aggregator.checks.chance.gates import PERCENTS, comparisons
from algoscan.evidence.chance.amounts import fixed
from algoscan.evidence.chance.hashes import is_digest_byte
from algoscan.evidence.chance.numbers import Operation, bare
from algoscan.evidence.chance.placement import lasting, uses_of
from algoscan.evidence.names import name_of
from algoscan.evidence.purpose import says
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value, origin

_TWO_HEX_DIGITS = re.compile(r"(?:\[0?:2\]|\b(?:slice|substr|substring)\(0, ?2\)), ?16\)$")
_MOST_SHARES = 8  # with more of a byte's values for each bucket, one extra hardly shows


def uneven_share(site: Node, operation: Operation) -> Assessment | None:
    n = fixed(operation.other) if operation.does in ("remainder", "floor-mod") else None
    if n is None or n < 2:
        return None
    share, extra = divmod(256, int(n))
    if extra and 0 < share <= _MOST_SHARES and _is_one_byte(operation.operand):
        if not (purpose := lasting(site)) and n != 100:
            return None
        message = (
            f"`{operation.operand.brief}` is one byte of the hash, so {extra} of the {n} buckets "
            f"get {share + 1} of its 256 values and the others {share}."
        )
        return breach(site, message, *filter(None, [purpose]), fix="Read four bytes of the hash.")
    return _inclusive_percentage(site) if n == 100 else None


def _is_one_byte(operand: Node) -> bool:
    made = origin(bare(operand))
    if is_digest_byte(made):  # PHP's and Ruby's digests are text
        return made.node.right.kind is Kind.CONST and operand.language not in ("php", "ruby")
    return bool(_TWO_HEX_DIGITS.search(origin(operand).node.text))


def _inclusive_percentage(site: Node) -> Assessment | None:
    for use in uses_of(site):
        for op, threshold in comparisons(Value(use)):
            limit = threshold.node
            if (
                op in ("<=", ">")
                and says(name_of(limit), PERCENTS)
                and limit.kind is not Kind.BINARY
            ):
                message = (
                    f"`{site.brief}` gives 0 to 99, so `{limit.parent.brief}` puts one bucket too "
                    "many on the low side, even at 0 per cent."
                )
                fact = limit.parent.fact(f"it is tested against `{limit.brief}`")
                return breach(site, message, fact, fix="Pass the buckets below the percentage.")
    return None
