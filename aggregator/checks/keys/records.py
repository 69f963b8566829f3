"""What the elements' own type says: its fields, its id and its equality."""

from algoscan.aggregator.checks.keys.identity import is_identifier
from algoscan.aggregator.checks.keys.parts import held
from algoscan.evidence.calls import constructor_of, type_of
from algoscan.evidence.collections import Key
from algoscan.evidence.modules import classes
from algoscan.evidence.names import canonical, type_arguments, type_name
from algoscan.evidence.syntax import NOTHING, Kind, Node

_EQUALITIES = ("equals", "Equals", "eq", "operator==")


def element_type(collection: Node) -> str:
    """The declared type of its elements, through calls that keep them as they are."""
    while collection.name in ("stream", "iter", "into_iter", "filter", "Where", "asSequence"):
        if not collection.receiver:
            break
        collection = collection.receiver
    written = type_of(collection) or type_of(held(collection))
    return type_name(next(reversed(type_arguments(written)), "").lstrip("*"))


def fields_of(near: Node, element: str) -> dict[str, Node]:
    """Each field's declaration, by its canonical name."""
    found: dict[str, Node] = {}
    for holder in classes(near, element) if element[:1].isalpha() else ():
        for member in holder.body.items:
            if member.kind is Kind.ASSIGN and "static" not in member.modifiers:
                found[canonical(member.left.name)] = member
        if holder.language == "kotlin" or holder.op == "record":
            found |= {canonical(each.name): each for each in constructor_of(holder).items}
    return found


def own_id(near: Node, element: str) -> Node:
    """The field that names one element: `id`, or `paymentId` in a `Payment`."""
    for name, field in fields_of(near, element).items():
        if is_identifier(Key((name.removeprefix(canonical(element)),))):
            return field
    return NOTHING


def equality_of(near: Node, element: str) -> tuple[Node, set[str]]:
    """The type's own test of equality, and the fields that it reads."""
    members = (item for holder in classes(near, element) for item in holder.body.items)
    fields = fields_of(near, element).keys()
    for method in (member for member in members if member.name in _EQUALITIES):
        read = {canonical(node.name) for node in method.body.find(Kind.NAME, Kind.MEMBER)}
        if read & fields:
            return method, read & fields
    return NOTHING, set()
