"""What is kept in an object's member or in a component's props, where types do not say."""

from dataclasses import replace

from algoscan.evidence.calls import resolve
from algoscan.evidence.flow import results
from algoscan.evidence.modules import definitions
from algoscan.evidence.names import field_read, name_of, vocabulary, words
from algoscan.evidence.scopes import binding_at
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value, entered

_POSITIONS = vocabulary("center centre coordinates coords location point position to_a toArray")


def member_results(value: Value) -> list[Value]:
    """What another object's property, or its method without arguments, gives."""
    node = value.node
    holder, field = field_read(node)
    wants_item = bool(value.path) and isinstance(value.path[-1], int)
    if node.kind is Kind.FUNCTION and wants_item:  # a property that was read through `self`
        return [replace(value, node=result) for result in results(node)]
    if wants_item and node.string and node.parent.name == "map":  # Ruby's `map(&:position)`
        methods = [each for each in definitions(node, node.value) if each.owner]
        return [replace(value, node=each) for each in methods if len(methods) == 1]
    if not holder or field != node.name:
        return []
    if holder.kind is Kind.SELF:
        return _computed(value) if wants_item else []
    if holder.name == "props" and holder.kind is Kind.NAME:
        return [Value(holder, value.frame, (field, *value.path))] if wants_item else []
    if not wants_item:
        return _built(value)
    callee = node.target if node.kind is Kind.CALL else node
    found = []
    for member in resolve(callee) or _namesakes(callee, holder):
        binding = binding_at(member)
        if member.kind is Kind.FUNCTION:
            found += [Value(each, entered(member, value), value.path) for each in results(member)]
        elif binding and binding.source.kind is Kind.ASSIGN and not binding.path:
            found.append(Value(binding.source.right, None, value.path))
    return [each for each in found if each]


def _computed(value: Value) -> list[Value]:
    """A Vue component's computed property."""
    options = (each.entry("computed") for each in value.node.ancestors())
    getter = next(filter(None, options), NOTHING).entry(value.node.name)
    return [replace(value, node=getter)] if getter else []


def property_given(value: Value) -> list[Value]:
    """What the element that renders a component gives to one of its props."""
    frame, path = value.frame, value.path
    if value.node.kind is not Kind.PARAMETER or not frame or not path:
        return []
    is_element = frame.function is value.node.parent and value.node.language == "javascript"
    given = frame.call.node.keywords.get(str(path[0])) if is_element else None
    return [Value(given, frame.call.frame, path[1:])] if given else []


def _namesakes(member: Node, holder: Node) -> list[Node]:
    """A library's objects have such members too, so the holder must be named after the class."""
    if member.name not in _POSITIONS:
        return []
    said = {word.removesuffix("s") for word in words(name_of(holder))}
    found = definitions(member, member.name, nearest=False)
    own = [each for each in found if said.intersection(words(each.owner)[-1:])]
    return own if len(own) == 1 and not own[0].contains(member) else []


def _built(value: Value) -> list[Value]:
    """This file's one method of the name, when it builds something and its receiver is untyped."""
    call = value.node
    if call.kind is not Kind.CALL or call.language == "ruby":
        return []
    found = [node for node in call.file.mentions(call.name) if node.kind is Kind.FUNCTION]
    if len(found) != 1 or not found[0].owner or found[0].contains(call):
        return []
    made = results(found[0])
    is_builder = all(result.kind is Kind.CALL for result in made)
    return [Value(each, entered(found[0], value), value.path) for each in made if is_builder]
