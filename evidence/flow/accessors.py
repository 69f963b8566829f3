"""Reads that stand for another expression: properties, getters, state hooks and settings."""

from algoscan.evidence.program.calls import resolve
from algoscan.evidence.program.control import lasting, results
from algoscan.evidence.program.names import field_read, spellings
from algoscan.evidence.program.scopes import (
    binding_at,
    field_occurrences,
    occurrences,
    readers,
)
from algoscan.evidence.repository import repository_of
from algoscan.evidence.syntax import NOTHING, Kind, Node


def property_results(member: Node) -> list[Node]:
    """What a computed property gives. One that only hands on a field would lose which instance."""
    found: list[Node] = []
    for target in resolve(member):
        decorators = {each.name for each in target.decorators}
        is_computed = "get" in target.modifiers or decorators & spellings("property-decorators")
        if target.kind is Kind.FUNCTION and (is_computed or _is_csharp_getter(target)):
            found += results(target)
        elif _is_expression_property(target.parent):
            found.append(target.parent.right)
    is_own = member.target.kind is Kind.SELF
    return found if is_own or not any(field_read(f)[0].kind is Kind.SELF for f in found) else []


def field_behind(read: Node) -> Node:
    """The field, as its own class names it, that `a.b` or `a.getB()` reads."""
    is_call = read.kind is Kind.CALL
    if read.items or read.keywords or not (read.receiver if is_call else read.kind is Kind.MEMBER):
        return NOTHING
    for target in resolve(read.target if is_call else read):
        if target.kind is not Kind.FUNCTION and binding_at(target):
            return target
        given = results(target) if len(target.body.items) == 1 and not target.items else []
        if len(given) == 1 and (given[0].kind is Kind.NAME or given[0].target.kind is Kind.SELF):
            return given[0]
    return NOTHING


def _is_csharp_getter(function: Node) -> bool:
    return function.language == "csharp" and function.text.startswith("get")


def _is_expression_property(declaration: Node) -> bool:
    if not declaration.right or declaration.language not in ("csharp", "kotlin"):
        return False
    if declaration.type.startswith("DbSet"):  # the query readers know a table by this name
        return False
    lead = declaration.file.source[declaration.left.end : declaration.right.start]
    return b"=>" in lead or b"get()" in lead


def state_values(hook: Node) -> list[Node]:
    """React's `useState`: the first value and each that is set. None if the setter is handed on."""
    if hook.kind is not Kind.CALL or hook.name != "useState":
        return []
    setter = hook.parent.left.argument(1)
    uses = readers(setter) if setter else []
    given = [hook.argument(0), *(u.parent.argument(0) for u in uses if u.parent.target is u)]
    is_known = len(given) > len(uses) and all(
        each and each.kind is not Kind.FUNCTION for each in given
    )
    return given if is_known else []


def field_values(read: Node) -> list[Node]:
    """What gives a field its value unseen: a struct literal, or the field behind `attr_reader`."""
    if read.language == "ruby" and read.kind is Kind.NAME:
        declared = (
            i
            for i in read.enclosing(Kind.CLASS).body.items
            if i.name in spellings("attribute-readers")
        )
        if any(each.string == read.name for call in declared for each in call.items):
            return [each for each in field_occurrences(read, read.name) if binding_at(each)]
    if read.language not in ("go", "rust") or read.target.kind is not Kind.SELF:
        return []
    names = [*read.file.mentions(read.owner), *read.file.mentions("Self")]
    literals = [
        name.parent
        for name in names
        if "new" in name.parent.modifiers and read.owner in (name.name, name.owner)
    ]
    given = [literal.entry(read.name) for literal in literals]
    return given if all(given) else []


def named_results(function: Node, position: int) -> list[Node]:
    """The assignments whose value a Go function's bare `return` gives at a position."""
    named = [item.left for item in function.body.items if "result" in item.modifiers]
    if not 0 <= position < len(named):
        return []
    targets = {b.source: use for use in occurrences(named[position]) if (b := binding_at(use))}
    return [targets[each] for each in lasting(targets, function.body)[0] if each.right]


def setting(node: Node) -> Node:
    """The value of PHP's `define`d constant, or of Laravel's `config('file.key')`."""
    repository = repository_of(node)
    if node.kind is Kind.NAME and node.name.isupper() and "variable" not in node.modifiers:
        files = repository.files(repository.search_after(r".*define\(\s*.", node.name, "php"))
        calls = [name.parent for file in files for name in file.mentions("define")]
        defined = [call.argument(1) for call in calls if call.argument(0).string == node.name]
        return defined[0] if len(defined) == 1 else NOTHING
    if node.kind is not Kind.CALL or node.name != "config" or not node.argument(0).string:
        return NOTHING
    name, *keys = node.items[0].value.split(".")
    project = repository.project_of(node.file.path)
    file = repository.file(f"{project}/config/{name}.php".lstrip("/"))
    value = (
        next(file.root.find(Kind.RETURN, into_functions=False), NOTHING).target if file else NOTHING
    )
    for key in keys:
        value = value.entry(key)
    return value
