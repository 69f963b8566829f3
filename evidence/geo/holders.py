"""What is kept in an object's member or in a component's state, where types do not say."""

from dataclasses import replace

from algoscan.evidence.calls import resolve
from algoscan.evidence.flow import results
from algoscan.evidence.modules import definitions
from algoscan.evidence.names import field_read, name_of, vocabulary, words
from algoscan.evidence.scopes import Part, binding_at, bindings, occurrences
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value, entered

# Libraries' objects have these too, so the name alone does not identify the project's.
_COMMON_MEMBERS = vocabulary(
    """bbox bounds center centre centroid coord coordinate coordinates coords data geometry items
    location path point points position to_a toArray value values xy"""
)
_REFERENCES = ("ref", "shallowRef", "useRef")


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
    """The project's one method of the name."""
    if any(binding.source.kind is Kind.IMPORT for binding in bindings(holder)):
        return []
    found = [each for each in definitions(member, member.name, nearest=False) if each.owner]
    if len(found) > 1 or member.name in _COMMON_MEMBERS:
        said = {word.removesuffix("s") for word in words(name_of(holder))}
        found = [each for each in found if said.intersection(words(each.owner)[-1:])]
    return found if len(found) == 1 and not found[0].contains(member) else []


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


def state_values(value: Value) -> list[Value]:
    """Everything that is put in a React state or a Vue reference."""
    node = value.node
    if node.language != "javascript":
        return []
    if node.kind is Kind.CALL and node.name == "useState" and value.path[:1] == (0,):
        setter = node.parent.left.argument(1) if node.parent.kind is Kind.ASSIGN else node.test
        calls = [use.parent for use in occurrences(setter) if use.parent.target is use]
        given = [call.argument(0) for call in (*calls, node)]
        return _latest(given, replace(value, path=value.path[1:]))
    if node.kind is not Kind.MEMBER or node.name not in ("value", "current"):
        return []
    made = [binding.source.right for binding in bindings(node.target)]
    if len(made) == 1 and made[0].name == "computed":
        return [replace(value, node=result) for result in results(made[0].argument(0))]
    if len(made) != 1 or made[0].name not in _REFERENCES:
        return []
    members = [use.parent for use in occurrences(node.target) if use.parent.name == node.name]
    stored = [
        each.parent.right for each in members if each.parent.left is each and binding_at(each)
    ]
    return _latest([*stored, made[0].argument(0)], value)


def _latest(given: list[Node], value: Value) -> list[Value]:
    """An updater such as `old => [...old, fix]` counts for what it adds."""
    found = []
    for node in (each for one in given for each in (results(one) if one.body else [one]) if each):
        if node.kind is Kind.LIST and value.path[:1] == (Part.ELEMENT,):
            items = [item for item in node.items if item.kind is not Kind.SPREAD]
            found += [Value(item, value.frame, value.path[1:]) for item in items]
        else:
            found.append(replace(value, node=node))
    return found
