"""Buckets that are a hash's remainder: in range, and the same tomorrow?"""

from collections.abc import Iterator

from algoscan.aggregator.checks.base import (
    Assessment,
    Outcome,
    breach,
    check,
    closed,
    harmless,
    unknown,
)
from algoscan.aggregator.checks.chance.excuses import VETTED, excused_bucket
from algoscan.aggregator.checks.chance.resizing import STICKS, at_callers, by_identifier, resized
from algoscan.aggregator.checks.chance.shares import uneven_share
from algoscan.core.catalogue import Shape
from algoscan.core.model import Edit, Fact
from algoscan.evidence.chance import placement
from algoscan.evidence.chance.amounts import fixed
from algoscan.evidence.chance.deployment import pinned
from algoscan.evidence.chance.draws import draw_of
from algoscan.evidence.chance.hash_signs import Negative, sign_of
from algoscan.evidence.chance.hash_stability import Stability, Steadiness, hash_of, steadiness_of
from algoscan.evidence.chance.hashes import Hash, is_mixing
from algoscan.evidence.chance.numbers import Operation, operation_of, remainder_of
from algoscan.evidence.chance.signs import is_sign_repaired, is_unsigned_context
from algoscan.evidence.library import row_for
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value, origin

_SIGN_MASKS = (2**31 - 1, 2**63 - 1)
_LARGEST_MASK = 0xFFF  # a wider mask trims a hash rather than picks a bucket


@check("hash-bucket", Kind.BINARY, Kind.ASSIGN, Kind.CALL)
def hash_bucket(node: Node, shape: Shape) -> Iterator[Assessment]:
    operation = _bucketing(node)
    if operation is None or _is_intermediate(node):
        return
    found = hash_of(Value(operation.operand))
    if not found and operation.does in ("remainder", "floor-mod"):
        yield from _misplaced_mask(node, operation)
        yield from by_identifier(node, operation)
    if found and not draw_of(operation.operand):
        assessed = _assess(node, operation, found)
        if not (_alerts(assessed) and _is_repeated(assessed, found)):
            yield assessed
        if not _alerts(assessed) and assessed.precedent in ("", VETTED):
            yield from at_callers(node, operation)


def _misplaced_mask(site: Node, operation: Operation) -> Iterator[Assessment]:
    """`%` binds more tightly than `&`."""
    mask = site.parent
    is_sign_mask = mask.op == "&" and site is mask.right and fixed(operation.operand) in _SIGN_MASKS
    is_bare = b"(" not in site.file.source[mask.left.end : site.start]
    if is_sign_mask and is_bare and site.language != "go" and (found := hash_of(Value(mask.left))):
        message = (
            f"`{site.brief}` is worked out before the `&`, so the hash is masked with a constant "
            "and many buckets are never used."
        )
        fact = found.node.fact(f"the hash is `{found.node.brief}`")
        yield excused_bucket(breach(mask, message, fact, fix="Put the mask in parentheses."))


def _is_repeated(assessed: Assessment, found: Hash) -> bool:
    """The same bucket of the same helper's hash, spelt out again further down, is one defect."""
    site = assessed.node
    lines = [n for n, text in enumerate(site.file.text.split("\n"), 1) if site.brief in text]
    for twin in (node for n in lines if n < site.line for node in site.file.on_lines(n, n)):
        operation = _bucketing(twin) if twin.text == site.text else None
        other = hash_of(Value(operation.operand)) if operation else None
        if operation and other and other.node is found.node:
            return _assess(twin, operation, other).message == assessed.message
    return False


def _bucketing(node: Node) -> Operation | None:
    """A remainder, a mask of a few low bits, or a generator that is seeded with the key."""
    if node.kind is Kind.CALL and node.items and row_for(node, "seedings"):
        return Operation("seed", node.items[0]) if "hash" in node.function.text.lower() else None
    if node.kind is Kind.CALL and node.name == "divmod" and node.items:
        return Operation("floor-mod", node.receiver or node.items[0], other=node.items[-1])
    if node.kind is Kind.BINARY and node.op == "&":
        mask = fixed(node.right)
        is_small = node.right.op == "-" if mask is None else 0 < mask <= _LARGEST_MASK
        is_direct = "hash" in origin(node.left).node.text.lower() and mask != 0xFF
        return Operation("mask", node.left, other=node.right) if is_small and is_direct else None
    if node.left.string is not None or node.left.kind is Kind.TEMPLATE:
        return None
    return remainder_of(node)


def _is_intermediate(node: Node) -> bool:
    """A step of the hash itself, or a remainder that another one is taken of."""
    if is_mixing(node):
        return True
    for outer in node.ancestors():
        if outer.kind in (Kind.BLOCK, Kind.INDEX):
            break
        if (remainder := remainder_of(outer)) and remainder.operand.contains(node):
            return True
    return node.parent.kind is Kind.RETURN and is_mixing(node.enclosing(Kind.FUNCTION).parent)


def _assess(site: Node, operation: Operation, found: Hash) -> Assessment:
    source = found.node.fact(f"the hash is `{found.node.brief}`")
    negative = Negative.NEVER
    keeps_sign = operation.does == "remainder" or (
        operation.does == "floor-mod"
        and found.row
        and found.row["in-engine"]
        and origin(operation.operand).node is found.node
    )
    if keeps_sign and not is_unsigned_context(operation):
        sign = sign_of(Value(operation.operand))
        negative = Negative.NEVER if _is_in_range(site, operation, sign.negative) else sign.negative
        if negative is Negative.OFTEN:
            return _signed(site, operation, found, *(sign.facts or [source]))
    moving = _moving(site, operation, found, source)
    if negative is Negative.AT_MINIMUM and (moving is None or not _alerts(moving)):
        return _at_minimum(site, operation, found, source)
    if not (moving and _alerts(moving)) and (uneven := uneven_share(site, operation)):
        return excused_bucket(uneven)
    if moving:
        return moving
    if negative is Negative.UNKNOWN:
        message = f"Whether `{operation.operand.brief}` can be negative could not be read."
        return excused_bucket(unknown(site, message, source))
    return closed(site, VETTED, "The hash is stable, and the bucket is never negative.", source)


def _alerts(found: Assessment) -> bool:
    return found.outcome is Outcome.BREACH


def _is_in_range(site: Node, operation: Operation, negative: Negative) -> bool:
    """The minimum is a multiple of every power of two, so its remainder by one is 0."""
    n = fixed(operation.other)
    divides = (
        n is not None and int(n).bit_count() == 1 and site.language in ("java", "kotlin", "go")
    )
    is_reduced = remainder_of(origin(operation.operand).node) is not None
    return (negative is Negative.AT_MINIMUM and (divides or is_reduced)) or is_sign_repaired(site)


def _signed(site: Node, operation: Operation, found: Hash, *facts: Fact) -> Assessment:
    message = (
        f"A bucket must lie between 0 and n - 1, but `{operation.operand.brief}` is negative for "
        "about half of all keys, and the remainder keeps that sign."
    )
    wrong = breach(site, message, *facts, edits=_floor_mod(site, operation.operand, found))
    return excused_bucket(wrong, fails=bool(placement.indexed(site)))


def _at_minimum(site: Node, operation: Operation, found: Hash, source: Fact) -> Assessment:
    effect = "throws" if site.language == "csharp" else "overflows and stays negative"
    message = (
        f"A bucket must lie between 0 and n - 1, but for a key whose hash is the smallest integer, "
        f"the absolute value in `{operation.operand.brief}` {effect}."
    )
    fix = "Clear the sign bit, or take the absolute value of the remainder instead."
    return excused_bucket(
        breach(site, message, source, fix=fix), fails=bool(placement.indexed(site))
    )


def _floor_mod(site: Node, operand: Node, found: Hash) -> list[Edit]:
    """`floorMod` keeps the bucket of every key that had a valid one."""
    is_steady = steadiness_of(found).stability is Stability.STABLE
    is_plain = site.kind is Kind.BINARY and operand.kind in (Kind.NAME, Kind.CALL, Kind.MEMBER)
    if not (is_steady and is_plain) or site.right.kind not in (
        Kind.NAME,
        Kind.CONST,
        Kind.MEMBER,
        Kind.CALL,
    ):
        return []
    if "BigInteger" in found.node.function.text or operation_of(operand):
        return []
    forms = {"java": "Math.floorMod({}, {})", "kotlin": "{}.mod({})"}
    form = forms.get(site.language)
    return [Edit(site.location, form.format(operand.text, site.right.text))] if form else []


def _moving(site: Node, operation: Operation, found: Hash, source: Fact) -> Assessment | None:
    """Whether keys change buckets, with the process or with the number of buckets."""
    steadiness = steadiness_of(found)
    count = placement.changing_count(operation.other) if operation.other else None
    is_fixed = not operation.other or fixed(operation.other) is not None
    if steadiness.stability is Stability.STABLE and is_fixed:
        return None
    if memory := placement.in_memory(site):
        return closed(site, "in-process-bucket", "The bucket ends with the process.", memory)
    varies = steadiness.stability in (Stability.VARIES, Stability.PRESUMED_TO_VARY)
    pin = pinned(site, found.row["pinned-by"]) if found.row and found.row["pinned-by"] else None
    if (varies or count) and (saved := placement.stored(site)):
        return closed(site, "assignment-stored", "The assignment is saved.", saved)
    facts = (source, *filter(None, [steadiness.fact]))
    if varies and not pin:
        return excused_bucket(
            _salted(site, steadiness, found, facts), fails=operation.does == "seed"
        )
    if count and (purpose := placement.sticky(site)):
        return resized(site, operation, count, purpose)
    if varies and pin:
        return closed(site, "hash-seed-pinned", "The deployment fixes the hash's salt.", pin)
    if steadiness.stability is Stability.UNSPECIFIED:
        message = f"{STICKS}, but {steadiness.why}."
        purpose = placement.lasting(site)
        return excused_bucket(
            breach(site, message, source, purpose) if purpose else harmless(site, message, source)
        )
    if steadiness.stability is Stability.UNKNOWN:
        return excused_bucket(
            unknown(site, "The key's type decides whether its hash is stable.", source)
        )
    if count or placement.sticky(site):
        message = (
            f"Whether keys must stay put when `{operation.other.brief}` changes could not be read."
        )
        return excused_bucket(unknown(site, message, count or source))
    return None


def _salted(site: Node, steadiness: Steadiness, found: Hash, facts: tuple[Fact, ...]) -> Assessment:
    variable = found.row["pinned-by"] if found.row else None
    is_presumed = steadiness.stability is Stability.PRESUMED_TO_VARY
    message = f"{STICKS}, but {steadiness.why}. A restart, or another worker, moves it."
    return breach(
        site,
        message,
        *facts,
        unproven_link="the key may always be a number" if is_presumed else "",
        tried=[f"hash-seed-pinned: no deploy file of this project sets {variable}"]
        if variable
        else [],
    )
