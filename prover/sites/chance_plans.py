"""Oracle settings for shuffles, draws and hash buckets."""

import re
from collections.abc import Iterator
from typing import Any

from algoscan.evidence.names import vocabulary, words
from algoscan.evidence.syntax import Kind
from algoscan.evidence.values import origin
from algoscan.prover.containment import CannotRunError
from algoscan.prover.oracles.trial import roles_in
from algoscan.prover.sites import binding
from algoscan.prover.sites.binding import UNBOUND, Settings, bound, has_roles, lists_among
from algoscan.prover.sites.callables import Site, Slot
from algoscan.prover.sites.shapes import Shape

_LOW = vocabulary("a first from least lo low lower lowest min minimum start")
_HIGH = vocabulary("b end hi high highest last max maximum most stop to upper")
_COUNTS = vocabulary("count k limit n num number size take winners")
_BUCKETS = _COUNTS | vocabulary("arms buckets mod modulus partitions shards slots total variants")
_WEIGHTS = vocabulary("chance chances odds share shares tickets weight weights")
_SHARES = vocabulary("fraction pct percent percentage rate rollout share threshold")
_GENERATORS = vocabulary("generator prng rand random rng")
_DEFAULT_GENERATOR = {"$function": {"python": "__import__('random')", "javascript": "Math.random"}}
_GROWS = re.compile(r"\b(can change|changes|grows|reassign\w*|is resized)\b")
_ENDS_SHORT = re.compile(r"\bnever\b|\bexclu|\bhighest value\b")


def _seed(slot: Slot) -> Any:
    if slot.name in _GENERATORS and not slot.optional:
        return _DEFAULT_GENERATOR
    return "$seed" if "seed" in slot.words and slot.shape.kind != "string" else UNBOUND


def shuffle(site: Site) -> Iterator[Settings]:
    slots = site.slots()
    data = [slot for slot in slots if _seed(slot) is UNBOUND]
    lists = lists_among(data) or [slot for slot in data if not slot.shape.kind][:1]

    def role_of(slot: Slot) -> Any:
        is_count = slot.words & _COUNTS and slot.shape.is_scalar
        return "$items" if slot is lists[0] else "$count" if is_count else _seed(slot)

    if len(lists) == 1 and (args := bound(slots, role_of)) is not None:
        item = binding.row(lists[0].shape.element, binding.equals, is_open=site.is_dynamic)
        yield {"args": args, "item": item}


def draw(site: Site) -> Iterator[Settings]:
    slots = site.slots()
    # A branch or a second draw may shape the odds on purpose.
    draws = [c for c in site.function.find(Kind.CALL) if re.match(r"(?i)rand|next|intn?$", c.name)]
    is_plain = len(draws) <= 1 and not any(site.function.find(Kind.IF, Kind.SWITCH, Kind.LOOP))
    if lists_among(slots):
        picks = list(_picks(site, slots))
        yield from (
            p for p in picks if p["kind"] == "weighted" or is_plain or site.result.verdict.alerts
        )
    elif not is_plain and not site.result.verdict.alerts:
        raise CannotRunError("it branches or draws twice, so its odds may be uneven on purpose")
    elif slots and (ranges := list(_ranges(site, slots))):
        yield from ranges
    elif is_plain and (args := bound(slots, _seed)) is not None:
        yield {"kind": "draw", "args": args, **_table(site)}


def _picks(site: Site, slots: list[Slot]) -> Iterator[Settings]:
    lists = lists_among(slots)
    weights = [slot for slot in lists if slot.words & _WEIGHTS and not slot.shape.element.parts]
    others = [slot for slot in slots if slot not in weights and _seed(slot) is UNBOUND]
    pools = [slot for slot in others if slot.shape.kind in ("list", "")][:1]
    element = pools[0].shape.element if pools else Shape()

    def field(name: str, shape: Shape) -> Any:
        return "$weight" if _WEIGHTS & set(words(name)) else binding.equals(name, shape)

    def role_of(slot: Slot) -> Any:
        return "$weights" if slot in weights else "$items" if slot in pools else _seed(slot)

    item = binding.row(element, field, is_open=site.is_dynamic)
    is_weighted = bool(weights) or "weight" in roles_in(item)
    if (args := bound(slots, role_of)) is not None and len(weights) <= 1:
        yield {"kind": "weighted" if is_weighted else "pick", "args": args, "item": item}


def _ranges(site: Site, slots: list[Slot]) -> Iterator[Settings]:
    numbers = [slot for slot in slots if slot.shape.is_scalar and _seed(slot) is UNBOUND]

    def role_of(slot: Slot) -> Any:
        if slot not in numbers or slot.shape.kind == "string":
            return _seed(slot)
        if len(numbers) == 1:
            return "$n"
        return "$low" if slot.words & _LOW else "$high" if slot.words & _HIGH else UNBOUND

    args = bound(slots, role_of)
    if has_roles(args, "n"):
        yield {"kind": "range", "args": args}
    elif has_roles(args, "low", "high"):
        # Either convention is in use, so only the alert's own evidence can make the top end due.
        is_short = site.result.verdict.alerts and _ENDS_SHORT.search(site.result.message)
        yield {"kind": "range", "args": args, **({"bounds": "inclusive"} if is_short else {})}


def _table(site: Site) -> Settings:
    """The constants that the draw chooses among, if it indexes a literal list."""
    for index in site.function.find(Kind.INDEX):
        table = origin(index.target).node
        if table.kind is not Kind.LIST or any(i.kind is not Kind.CONST for i in table.items):
            raise CannotRunError(f"the contents of {index.target.brief} are not known")
        values = [item.value for item in table.items]
        if len(values) > 1:
            return {"outcomes": values}
    return {}


def bucket(site: Site) -> Iterator[Settings]:
    slots = site.slots()
    counts = [s for s in slots if s.words & _BUCKETS and s.shape.kind in ("", "int", "float")]
    counts = [slot for slot in counts if slot is not slots[0] or slots[1:]][-1:]
    keys = [slot for slot in slots if slot not in counts and slot.shape.kind != "list"]
    keys = keys or lists_among(slots)[:1]  # text that the function walks through
    if not site.result.verdict.alerts and any(not slot.shape.kind for slot in keys):
        raise CannotRunError("the key's type is not known, and only text is salted")

    def field(name: str, shape: Shape) -> Any:
        return {"int": "$number", "float": "$number", "bool": True}.get(shape.kind, "$text")

    def role_of(slot: Slot) -> Any:
        if slot in counts:
            return "$buckets"
        if slot not in keys:
            return "$items"
        if slot is keys[0] or slot.shape.kind in ("record", "constant"):
            return binding.structured(slot.shape, field)
        is_number = slot.shape.kind in ("int", "float") or slot.words & _SHARES
        return UNBOUND if slot.optional else 50 if is_number else "x"

    if keys and (args := bound(slots, role_of)) is not None:
        resizable = roles_in(args) & {"buckets", "items"}
        sticky = resizable and site.result.verdict.alerts and _GROWS.search(site.result.message)
        pools = [slot.shape.element for slot in lists_among(slots) if slot not in keys]
        item = {"item": binding.structured(pools[0], binding.identity)} if pools else {}
        yield {"kind": "bucket", "args": args, **item, **({"sticky": True} if sticky else {})}
