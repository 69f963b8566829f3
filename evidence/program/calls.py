"""What a name or a call refers to, and what type a value has."""

import posixpath
import re

from algoscan.evidence.program import conventions
from algoscan.evidence.program.arguments import argument_for, named_row
from algoscan.evidence.program.control import results
from algoscan.evidence.program.modules import (
    classes,
    definitions,
    exported,
    follow_import,
    go_package_member,
    imported_module,
    is_import,
    module_files,
    qualified_name,
)
from algoscan.evidence.program.names import length_of, type_arguments, type_name, words
from algoscan.evidence.program.scopes import (
    IMPLICIT_SELF,
    Binding,
    Part,
    all_bindings,
    binding_at,
    bindings,
    field_occurrences,
)
from algoscan.evidence.repository import remembered, repository_of
from algoscan.evidence.syntax import NOTHING, Kind, Node

CONSTRUCTORS = ("__init__", "constructor", "initialize", "__construct")
MAX_CALLER_FILES = 40  # past this many, the uses of a name are not read
_VALUES = (Kind.DICT, Kind.CALL)
_CONST_TYPES = {str: "string", int: "int", float: "float", bool: "bool"}


@remembered(())
def resolve(node: Node) -> tuple[Node, ...]:
    """The project's definitions that a name or member refers to.

    Each is a function, a class, a module's root, a bound name or field, or an exported value.
    """
    if imported_module(node) is not None:
        return _settle(follow_import(node))
    if node.kind is Kind.MEMBER:
        return _settle(_member(node.target, node.name))
    if node.kind is not Kind.NAME:
        return ()
    # In Java and PHP a variable never hides a function of the same name.
    is_callee = node.parent.kind is Kind.CALL and node.parent.target is node
    apart = is_callee and node.language in ("java", "php") and "variable" not in node.modifiers
    local = [b.target for b in bindings(node) if not apart or b.target.kind is not Kind.NAME]
    if local or "variable" in node.modifiers:
        return _settle(local)
    return _settle(_free_name(node))


def _free_name(name: Node) -> list[Node] | tuple[Node, ...]:
    language = name.language
    # A base's name is no member of its own class; looking there tries every order of the bases.
    is_base = any(base.contains(name) for base in name.enclosing(Kind.CLASS).items)
    has_members = language in (*IMPLICIT_SELF, "ruby") and not is_base
    if has_members and (own := _own_members(name, name.name)):
        return own
    if language in ("python", "javascript"):
        everything = [i for i in name.file.root.items if i.kind is Kind.IMPORT and i.name == "*"]
        return [
            n for i in everything for f in module_files(i, i.value) for n in exported(f, name.name)
        ]
    if name.name[:1].isupper() and language != "go" and (types := classes(name, name.name)):
        return types
    if language in ("java", "csharp"):
        holders = (c for each in conventions.statically_imported(name) for c in classes(name, each))
        if imported := [member for holder in holders for member in members(holder, name.name)]:
            return imported
    if language == "csharp":  # only a type stands outside a type
        return classes(name, name.name)
    found = [d for d in definitions(name, name.name) if not d.owner]
    if language == "go":
        folder = posixpath.dirname(name.file.path)
        return [d for d in found if posixpath.dirname(d.file.path) == folder]
    return found


def _settle(nodes: list[Node] | tuple[Node, ...]) -> tuple[Node, ...]:
    """Step over imports, `require` and exported aliases."""
    settled: list[Node] = []
    for node in filter(None, nodes):  # an export may have no value
        binding = binding_at(node) if node.kind in (Kind.NAME, Kind.MEMBER) else None
        value = binding.source.right if binding and binding.source.kind is Kind.ASSIGN else NOTHING
        if node.kind is Kind.IMPORT or (node.kind is Kind.NAME and not binding):
            settled += resolve(node)
        elif binding and imported_module(value) is not None:
            member = str(binding.path[0]) if binding.path else "default"
            roots = resolve(value)
            settled += _settle([n for root in roots for n in exported(root.file, member)])
            settled += () if binding.path else roots
        elif value.kind is Kind.MEMBER and imported_module(value.target) is not None:
            settled += resolve(value)  # `f = require("./m").f`
        elif binding and not node.function and (alias := _aliased_functions(binding)):
            settled += alias
        elif binding and value.kind is Kind.FUNCTION and not binding.path:
            settled.append(value)
        else:
            settled.append(node)
    return tuple(dict.fromkeys(settled))


def _aliased_functions(binding: Binding) -> list[Node]:
    """A module's second name for a function, as in `var Get = get`."""
    value = binding.source.right
    is_alias = value.kind is Kind.NAME and binding.source.kind is Kind.ASSIGN and not binding.path
    return [each for each in resolve(value) if each.kind is Kind.FUNCTION] if is_alias else []


def _member(target: Node, name: str) -> list[Node]:
    is_own = target.name == ("super" if target.kind is Kind.CALL else "Self")
    if target.kind is Kind.SELF or is_own:
        return _own_members(target, name)
    if target.language == "go" and target.kind is Kind.NAME:
        for binding in bindings(target):
            if binding.source.kind is Kind.IMPORT:
                return list(go_package_member(binding.source, name))
    found: list[Node] = []
    for holder in resolve(target):
        if holder.kind is Kind.CLASS:
            found += members(holder, name)
        elif holder is holder.file.root:
            found += exported(holder.file, name)
        else:
            found += _entries(holder if holder.kind in _VALUES else holder.parent.right, name)
    return (
        found
        or _qualified(target, name)
        or [m for holder in classes_of(target) for m in members(holder, name)]
        or (_by_convention(target, name) if is_called(target.parent) else [])
    )


def _entries(value: Node, name: str) -> list[Node]:
    """What an object literal holds, also when it is frozen or a factory returns it."""
    literals = [value]
    if value.kind is Kind.CALL and value.language == "javascript" and "new" not in value.modifiers:
        made = [result for function in callees(value) for result in results(function)]
        literals = [value.argument(0)] if value.name == "freeze" else made
    if value.name == "model" and value.language == "javascript":  # Mongoose's statics
        return [m.parent.right for m in value.file.mentions(name) if m.target.name == "statics"]
    return [entry for literal in literals if (entry := literal.entry(name))]


def _qualified(target: Node, name: str) -> list[Node]:
    """A member of a namespace, which no single definition stands for."""
    language = target.language
    if language == "ruby" and name[:1].isupper():  # `class Billing::Run`
        header, named = f"{target.name}::{name}", classes(target, name, target.text)
        return [each for each in named if header in each.text.partition("\n")[0]]
    if language in ("rust", "cpp") and "::" in target.parent.type:
        in_namespace = target.name not in ("std", "") and target.name.islower()
        return [d for d in definitions(target, name) if not d.owner] if in_namespace else []
    if language != "python" or target.kind not in (Kind.NAME, Kind.MEMBER):
        return []
    if target.name == "settings" and qualified_name(target)[:2] == ("django", "conf"):
        found = definitions(target, name, nearest=False)
        return [each for each in found if "settings" in each.file.path and not each.owner]
    package = target
    while package.kind is Kind.MEMBER:
        package = package.target
    if package is target or not any(
        b.source.kind is Kind.IMPORT and not b.source.op for b in bindings(package)
    ):
        return []
    files = module_files(target, ".".join(qualified_name(target)))  # `import a.b.c`
    return [each for file in files for each in exported(file, name)]


def _by_convention(target: Node, name: str) -> list[Node]:
    """A method of the class that an untyped variable is named after, or a Kotlin extension."""
    if target.language == "kotlin" and (written := type_name(type_of(target))):
        found = definitions(target, name, nearest=False)
        head = rf"\b{re.escape(written)}\b\S*\.{re.escape(name)}\("
        return [each for each in found if re.search(head, each.brief)]
    guessed = conventions.namesake_type(target)
    if not guessed or target.name[:1].isupper() or _is_library(target) or type_of(target):
        return []
    found = tuple(m for holder in classes(target, guessed) for m in members(holder, name))
    return [member for member in found if member.kind is Kind.FUNCTION]


def _own_members(inside: Node, name: str) -> list[Node]:
    holder = inside.enclosing(Kind.CLASS)
    if not holder and (literal := inside.enclosing(Kind.DICT).entry(name)):
        return [literal]
    found = list(members(holder, name)) if holder else []
    return found or [m for other in classes(inside, inside.owner) for m in members(other, name)]


@remembered(())
def members(holder: Node, name: str) -> tuple[Node, ...]:
    """A class's methods or field bindings of this name, inherited ones if it has none."""
    found = [
        item
        for item in holder.body.items
        if item.kind in (Kind.FUNCTION, Kind.CLASS) and item.name == name
    ]
    found += [node for node in field_occurrences(holder.body, name) if binding_at(node)]
    constructor = constructor_of(holder)
    found += [p.left for p in constructor.items if p.name == name and p.modifiers]
    if not found and holder.language in ("go", "cpp"):
        found = [d for d in definitions(holder, name) if d.value == holder.name]
    if found:
        return tuple(found)
    return tuple(
        m for base in (*_mixed_in(holder), *base_classes(holder)) for m in members(base, name)
    )


@remembered(())
def _mixed_in(holder: Node) -> tuple[Node, ...]:
    """By name alone: resolving a mixin as a member would try every order of the mixins."""
    named = (classes(each, each.name, each.target.text) for each in conventions.mixins(holder))
    return tuple(found for each in named for found in each if found.name != holder.name)


def base_classes(holder: Node) -> list[Node]:
    names = (base.target if base.kind in (Kind.CALL, Kind.INDEX) else base for base in holder.items)
    return [b for name in names for b in resolve(name) if b.kind is Kind.CLASS and b is not holder]


def constructor_of(holder: Node) -> Node:
    functions = (item for item in holder.body.items if item.kind is Kind.FUNCTION)
    return next((f for f in functions if f.name in (*CONSTRUCTORS, holder.name)), NOTHING)


def classes_of(node: Node) -> tuple[Node, ...]:
    """The project's classes that this value is an instance of."""
    written = type_of(node)
    name = type_name(written)
    if not name or (not name[:1].isupper() and node.language not in ("go", "cpp")):
        return ()
    return classes(node, name, written.partition(name)[0] if "<" not in written else "")


@remembered("")
def type_of(node: Node) -> str:
    """The type as it is written, generics and all; empty when the code does not say."""
    if node.kind is Kind.CONST:
        return _CONST_TYPES.get(type(node.value), "")
    if node.kind is Kind.TEMPLATE:
        return "string"
    if node.kind is Kind.SELF:
        return "" if "extension" in node.function.modifiers else node.owner
    if node.kind in (Kind.CAST, Kind.LIST, Kind.DICT, Kind.OTHER):
        return node.type or {Kind.LIST: "list", Kind.DICT: "dict"}.get(node.kind, "")
    if node.kind is Kind.INDEX:
        return type_of(node.target) if node.right.kind is Kind.RANGE else _element_type(node.target)
    if node.kind is Kind.CALL:
        return _result_type(node)
    if node.kind not in (Kind.NAME, Kind.MEMBER):
        return ""
    found = all_bindings(node) or [b for n in resolve(node) if (b := binding_at(n))]
    if found and all(map(is_import, found)):  # a module may export an instance
        given = (n for n in resolve(node) if n.kind in (Kind.NAME, Kind.CALL) and n is not node)
        return next(filter(None, map(type_of, given)), "")
    declared = next(
        (b.type for b in found if type_name(b.type) and b.source.kind is not Kind.CLASS), ""
    )
    # Where the first binding fixes the type, a long run of `q = q.Where()` need not be followed.
    is_fixed = node.language in ("go", *IMPLICIT_SELF)
    giving = found[:1] if is_fixed and found[1:] else bindings(node) or found
    return declared or next(filter(None, map(_bound_type, giving)), "")


def _bound_type(binding: Binding) -> str:
    source = binding.source
    if source.kind is Kind.PARAMETER and source.language == "rust" and binding.path == (0,):
        return next(iter(type_arguments(source.type)), "")  # an extractor, as in `State(app)`
    if source.kind is Kind.PARAMETER and source.parent.name in CONSTRUCTORS and not binding.path:
        return _injected_type(source)
    if source.kind is Kind.EACH and binding.path == (Part.ELEMENT,):
        return _element_type(source.right)
    if source.kind is Kind.ASSIGN and binding.path == (0,) and source.language == "go":
        return type_of(source.right).strip("()").split(",")[0].split(" ")[-1]
    return type_of(source.right) if source.kind is Kind.ASSIGN and not binding.path else ""


@remembered("")
def _injected_type(parameter: Node) -> str:
    """The one class of the project whose objects all who construct an object hand to it."""
    owner, repository = parameter.owner, repository_of(parameter)
    paths = repository.search(owner, parameter.language) if owner else ()
    files = repository.files(paths) if len(paths) <= MAX_CALLER_FILES else []
    uses = (name for file in files for name in file.mentions(owner))
    makers = [use.parent if use.parent.name == "new" else use for use in uses]
    calls = [each.parent for each in makers if is_called(each)]
    given = {type_of(argument_for(call, parameter)) for call in calls}
    return given.pop() if len(given) == 1 and classes(parameter, type_name(*given)) else ""


def _element_type(collection: Node) -> str:
    written = type_of(collection)
    if written.startswith("map["):
        return written.partition("]")[2]
    return next(reversed(type_arguments(written)), "").partition(";")[0]


def _result_type(call: Node) -> str:
    if "new" in call.modifiers or call.name == "make":
        return call.type or call.name
    for target in resolve(call.target):
        if target.kind is Kind.CLASS:
            return target.name
        if target.kind is Kind.FUNCTION:
            written = target.type or next(filter(None, map(type_of, results(target))), "")
            return target.owner if written in ("Self", "self", "static") else written
    if call.name == "new" and call.receiver:
        return call.receiver.name
    if injected := conventions.injected_type(call):
        return injected
    if (model := conventions.model_asked(call)) and classes(model, model.name):
        return model.name
    return call.name if call.language == "python" and re.match("[A-Z][a-z]", call.name) else ""


@remembered(())
def callees(call: Node) -> tuple[Node, ...]:
    """The project's functions that a call, or a reference passed as a callback, can run."""
    if call.kind is Kind.FUNCTION:
        return (call,)
    target = call.target if call.kind is Kind.CALL else call
    found = [constructor_of(n) if n.kind is Kind.CLASS else n for n in resolve(target)]
    functions = [node for node in found if node.kind is Kind.FUNCTION]
    is_abstract = functions and not any(function.body for function in functions)
    contract = functions[0].owner if is_abstract else "" if found else _interface_of(target)
    if is_abstract or contract or (not found and _is_untyped_method(target)):
        namesakes = [d for d in definitions(target, target.name, nearest=False) if _is_method(d)]
        concrete = [d for d in namesakes if d.kind is Kind.FUNCTION and d.body]
        if contract and call.language != "go":  # there, a type need not name its interface
            concrete = [d for d in concrete if _descends(d, contract)]
        functions = concrete if len(concrete) == 1 else functions
    if call.kind is Kind.CALL and len(functions) > 1:  # overloads
        count = len(call.items) + len(call.keywords)
        functions = [f for f in functions if len(f.items) == count] or functions
        given = list(map(_argument_type, call.items)) if functions[1:] else []
        functions = [
            f for f in functions if [type_name(p.type) for p in f.items] == given
        ] or functions
    return tuple(functions)


def _argument_type(argument: Node) -> str:
    """`size - 1` is as whole as its operands, which tells `pick(int)` from `pick(float)`."""
    if argument.kind is Kind.BINARY and argument.op in ("+", "-", "*", "%"):
        left, right = _argument_type(argument.left), _argument_type(argument.right)
        return left if left == right or right == "int" else ""
    return type_name(type_of(argument)) or ("int" if length_of(argument) else "")


def _is_method(function: Node) -> bool:
    return bool(function.owner) or "extension" in function.modifiers


def _interface_of(method: Node) -> str:
    """TypeScript's method signatures leave no node, so the receiver's type must tell."""
    if method.kind is not Kind.MEMBER or method.language != "javascript" or not is_called(method):
        return ""
    return next((each.name for each in classes_of(method.target) if each.op == "interface"), "")


def _descends(method: Node, ancestor: str) -> bool:
    """Whether a method's type is, or builds on, the type of this name."""
    holder = method.enclosing(Kind.CLASS)
    pending, seen = [holder] if holder else list(classes(method, method.owner)), set[Node]()
    while pending:
        if (holder := pending.pop()) not in seen:
            seen.add(holder)
            if ancestor in (holder.name, *(type_name(base.text) for base in holder.items)):
                return True
            pending += base_classes(holder)
    return False


def _is_untyped_method(target: Node) -> bool:
    """On an object of unknown type, only a name of several words identifies a method."""
    if target.kind is not Kind.MEMBER or len(words(target.name)) < 2:
        return False
    receiver = target.target
    is_typed = target.language not in ("csharp", "kotlin") and type_of(receiver)
    if target.language == "java" and receiver.name[:1].isupper() and not is_called(target):
        return False  # `Order::getId` names its type, though Lombok may write the method
    if any(named_row(target, table, target.name) for table in ("sorts", "collection-operations")):
        return False
    return not is_typed and not _is_library(receiver)


def _is_library(name: Node) -> bool:
    return any(map(is_import, bindings(name))) and not resolve(name)


def is_called(node: Node) -> bool:
    return node.parent.kind is Kind.CALL and node.parent.target is node
