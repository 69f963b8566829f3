"""The type of a collection's elements, and the order that the type defines."""

from algoscan.evidence.domains.collections.comparators import class_keys, method_named
from algoscan.evidence.domains.collections.model import Key, Keys, Lineage, Op
from algoscan.evidence.flow import Value, origins
from algoscan.evidence.program.calls import members, type_of
from algoscan.evidence.program.modules import classes
from algoscan.evidence.program.names import spellings, type_arguments, type_name
from algoscan.evidence.program.scopes import Part
from algoscan.evidence.syntax import Kind, Node

_MAX_NESTING = 4


def element_type(collection: Node, lineage: Lineage | None = None) -> str:
    """The project's type of the elements, as written here or anywhere since they were made."""
    places = [collection]
    for operation in reversed(lineage.operations if lineage else ()):
        places.append(operation.node)
        if operation.op in (Op.MAP, Op.FLATTEN, Op.GROUP):
            break
    else:
        frame = lineage.origin.frame if lineage else None
        places += [lineage.node] if lineage else []
        places += [frame.call.node] if frame else []
    written = (each for place in places if place for each in (type_of(place), place.type))
    declared = next(filter(None, (_innermost(collection, each) for each in written)), "")
    return declared or (_class_made(collection) if collection.language == "ruby" else "")


def _class_made(collection: Node) -> str:
    """Where no type is written, that of the objects which were put in."""
    made = origins(Value(collection, None, (Part.ELEMENT,)))
    return next(filter(None, (type_of(each.node) for each in made if not each.path)), "")


def _innermost(near: Node, written: str) -> str:
    """`Order` in `Task<List<Order>>` or `Result<Vec<Order>, Error>`."""
    for _ in range(_MAX_NESTING):
        arguments = type_arguments(written)
        if not arguments or "Map" in type_name(written) or "Dictionary" in type_name(written):
            return ""
        written = arguments[0]
        if not type_arguments(written):
            return written if near and classes(near, type_name(written)) else ""
    return ""


def natural_order(collection: Node, lineage: Lineage | None = None) -> Keys | None:
    """The order that the elements' own type defines, when it is one of the project's."""
    written = element_type(collection, lineage)
    return class_keys(collection, written, "natural-order-methods") or _derived(collection, written)


def compares_by_hand(collection: Node, lineage: Lineage | None) -> bool:
    """Whether the elements' type has a comparison that is written out."""
    holders = classes(collection, type_name(element_type(collection, lineage)))
    return any(method_named(holder, spellings("natural-order-methods")) for holder in holders)


def _derived(near: Node, written: str) -> Keys | None:
    """Rust's `derive(Ord)` compares the fields in the order of their declaration."""
    for holder in classes(near, type_name(written)) if written else ():
        is_derived = any(each.name == "Ord" for mark in holder.decorators for each in mark.items)
        fields = [item.left for item in holder.body.items if item.kind is Kind.ASSIGN]
        if is_derived and holder.op == "struct" and all(field.name for field in fields):
            return tuple(Key((field.name,), node=field) for field in fields) or None
    return None


def key_type(key: Key, collection: Node, lineage: Lineage | None = None) -> str:
    """The declared type of the field that a key reads; empty if none was found."""
    if len(key.path) != 1:
        return ""
    reads = (node for node in key.node.find(Kind.MEMBER) if node.name == key.field)
    holders = classes(collection, type_name(element_type(collection, lineage)))
    declared = (field for holder in holders for field in members(holder, key.field))
    return next(filter(None, map(type_of, (*reads, *declared))), "")


def position_of(field: str, near: Node, written: str) -> int | str:
    """Where a struct that is written without field names holds one."""
    if field in ("first", "second"):
        return int(field == "second")
    for holder in classes(near, type_name(next(iter(type_arguments(written)), written))):
        names = [item.left.name for item in holder.body.items if item.kind is Kind.ASSIGN]
        if field in names:
            return names.index(field)
    return field
