"""Oracle settings for searches, sorts, indexes and containers."""

from collections.abc import Iterator
from typing import Any

from algoscan.evidence.calls import constructor_of
from algoscan.evidence.names import canonical, field_read, vocabulary, words
from algoscan.evidence.syntax import Kind, Node
from algoscan.prover.containment import CannotRunError
from algoscan.prover.oracles.trial import roles_in
from algoscan.prover.sites import binding
from algoscan.prover.sites.binding import UNBOUND, Settings, bound, has_roles, lists_among
from algoscan.prover.sites.callables import Site, Slot, methods_of
from algoscan.prover.sites.shapes import Shape, element_shape, shape_of

_COUNTS = vocabulary("count k limit n size top")
_METHOD_NAMES = {
    "push": vocabulary("add admit enqueue insert offer push put"),
    "pop": vocabulary("dequeue extract next poll pop remove take"),
    "get": vocabulary("get lookup read"),
    "put": vocabulary("add put set store write"),
}
_X, _Y = vocabulary("x px lon lng longitude"), vocabulary("y py lat latitude")


def _need_evidence(site: Site, what: str) -> None:
    """Any search fails on unsorted input, and any map loses a repeated key: that shows nothing."""
    if not site.result.verdict.alerts:
        raise CannotRunError(f"nothing shows that {what}, so no input is known to be legal")


def _search(site: Site, slots: list[Slot]) -> Iterator[Settings]:
    lists = lists_among(slots)
    needles = [slot for slot in slots if slot.shape.is_scalar and not slot.optional]
    if len(lists) != 1 or len(needles) != 1:
        return
    element = lists[0].shape.element
    as_text = "string" in (needles[0].shape.kind, element.kind)

    def role_of(slot: Slot) -> Any:
        needle = "$needle_text" if as_text else "$needle"
        return "$items" if slot is lists[0] else needle if slot is needles[0] else UNBOUND

    def field(name: str, shape: Shape) -> Any:
        return binding.key(name, Shape("string") if as_text and not shape.kind else shape)

    if (args := bound(slots, role_of)) is not None:
        yield {"kind": "search", "args": args, "item": binding.structured(element, field)}


def _keyed_rows(site: Site, slots: list[Slot]) -> Iterator[Settings]:
    """The first field that the site reads is its key. Every other tells the rows apart."""
    if len(lists := lists_among(slots)) != 1:
        return
    element = lists[0].shape.element
    known = {canonical(name): name for name in element.parts}
    reads = (name for node in site.node.walk() for name in _fields_named(node))
    first = next((known[name] for name in map(canonical, reads) if name in known), "")
    if element.parts and not first:
        first = next(iter(element.parts)) if site.is_dynamic else _compared_field(site, known)

    def field(name: str, shape: Shape) -> Any:
        return (binding.key if name == first else binding.identity)(name, shape)

    def role_of(slot: Slot) -> Any:
        is_count = slot.words & _COUNTS and slot.shape.is_scalar
        return "$items" if slot is lists[0] else 1000 if is_count else UNBOUND

    if (args := bound(slots, role_of)) is not None:
        yield {"args": args, "item": binding.row(element, field, is_open=site.is_dynamic)}


def _fields_named(node: Node) -> list[str]:
    return [name for name in (field_read(node)[1], node.string, node.name) if name]


def _compared_field(site: Site, known: dict[str, str]) -> str:
    """For a comparator that is declared elsewhere in the file, such as a `Less` method."""
    comparators = (
        f for f in site.node.file.root.find(Kind.FUNCTION) if f.name in ("Less", "compareTo")
    )
    reads = (canonical(field_read(node)[1]) for each in comparators for node in each.walk())
    return next((known[name] for name in reads if name in known), "")


def sorted_input(site: Site) -> Iterator[Settings]:
    _need_evidence(site, "unsorted input reaches the site")
    slots = site.slots()
    yield from _search(site, slots)
    yield from ({"kind": "group", **each} for each in _keyed_rows(site, slots))


def stable_ties(site: Site) -> Iterator[Settings]:
    _need_evidence(site, "the order of ties matters")
    return _keyed_rows(site, site.slots())


def unique_keys(site: Site) -> Iterator[Settings]:
    _need_evidence(site, "two rows can share the key")
    return _keyed_rows(site, site.slots())


def primitive(site: Site) -> Iterator[Settings]:
    said = site.said | set(words(site.holder.name))
    if said & {"lru", "heap", "priority", "recency", "recently"}:
        yield from _container(site, "heap" if said & {"heap", "priority"} else "lru")
    slots = site.slots()
    lists = lists_among(slots)
    if said & {"polygon", "ray", "ring", "poly"}:
        yield from _polygon(site, slots)
    for settings in _search(site, slots):
        named = canonical(site.name.rpartition(".")[2])
        exact = {"lowerbound": "lower-bound", "bisectleft": "lower-bound"}
        exact |= {"upperbound": "upper-bound", "bisectright": "upper-bound"}
        yield from [settings | {"kind": exact[named]}] if named in exact else []
        yield settings
    for kind, roles in (("merge", ["$left", "$right"]), ("sort", ["$items"])):
        required = [slot for slot in slots if not slot.optional]
        if kind in said and required == lists and len(lists) == len(roles):
            item = binding.structured(lists[0].shape.element, binding.key)
            yield {"kind": kind, "args": roles, "item": item}


def _planar(name: str, shape: Shape) -> Any:
    named = {name.lower()[:1] if len(name) <= 2 else "", *words(name)}
    return "$x" if named & _X or name == "0" else "$y" if named & _Y or name == "1" else UNBOUND


def _polygon(site: Site, slots: list[Slot]) -> Iterator[Settings]:
    if len(lists := lists_among(slots)) != 1:
        return
    # A closed ring suits every function, so an open one is sent only on the alert's evidence.
    is_open = site.result.verdict.alerts and site.said & {"closing", "closes", "closed"}
    ring = "$polygon" if is_open else "$ring"
    corner = lists[0].shape.element
    item = (
        binding.structured(corner, _planar) if corner.kind in ("record", "tuple") else ["$x", "$y"]
    )

    def role_of(slot: Slot) -> Any:
        return ring if slot is lists[0] else binding.structured(slot.shape, _planar, slot.name)

    if has_roles(args := bound(slots, role_of), "x", "y") and roles_in(item) == {"x", "y"}:
        yield {"kind": "polygon", "args": args, "item": item}


def _container(site: Site, kind: str) -> Iterator[Settings]:
    holder = site.holder
    owner = site.function.owner or holder.name
    methods = {each.name: each for each in methods_of(site.node, owner)}
    attached = (each for each in holder.find(Kind.ASSIGN) if each.right.kind is Kind.FUNCTION)
    methods |= {a.left.name: a.right for a in attached if a.left.target.kind is Kind.SELF}
    roles = ("push", "pop") if kind == "heap" else ("get", "put")
    arity = {"push": 1, "pop": 0, "get": 1, "put": 2}
    chosen = {
        role: name
        for role in roles
        for name, method in reversed(methods.items())
        if len(method.items) == arity[role] and set(words(name)[:1]) & _METHOD_NAMES[role]
    }
    inherits = kind == "lru" and any(base.text.startswith("Map") for base in holder.items)
    chosen = {"get": "get", "put": "set"} | chosen if inherits else chosen
    parameters = _constructor(site, owner).items
    if len(chosen) < 2 or sum(not each.right for each in parameters) > (kind == "lru"):
        return
    settings = {"kind": kind, "name": owner, "methods": chosen}
    first = next(
        (methods[n].items[0] for n in chosen.values() if n in methods and methods[n].items), None
    )
    if kind == "lru" and parameters:
        numeric = first is not None and first.type.lower() in ("int", "integer", "long", "int64")
        yield settings | {"args": ["$capacity"], "item": "$key" if numeric else "$key_text"}
    elif kind == "heap":
        element = element_shape(holder) if site.is_dynamic or not first else shape_of(first)
        yield settings | {"args": [], "item": binding.structured(element, binding.key)}


def _constructor(site: Site, owner: str) -> Node:
    if site.holder.kind is Kind.CLASS:
        return constructor_of(site.holder)
    makers = (
        f for f in site.node.file.root.find(Kind.FUNCTION) if f.name in (f"New{owner}", owner)
    )
    return next(makers, constructor_of(site.holder))
