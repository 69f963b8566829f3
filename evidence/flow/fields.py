"""The code beyond a field's own file and methods that fills it."""

import posixpath

from algoscan.evidence.flow.edges import step
from algoscan.evidence.flow.values import Value
from algoscan.evidence.program.callers import callers
from algoscan.evidence.program.calls import constructor_of, is_called, type_of
from algoscan.evidence.program.modules import classes
from algoscan.evidence.program.names import type_name
from algoscan.evidence.program.scopes import all_bindings, scope_of
from algoscan.evidence.repository import remembered, repository_of
from algoscan.evidence.syntax import Kind, Node, SourceFile

MAX_FILES = 12  # a type that more files mention together with the field is read in its own only
_SPREAD_OUT = ("go", "cpp", "rust")  # a type's methods may lie in several files


def is_own_field(variable: Node) -> bool:
    """`this.x`, or a bare `x` that stands for it."""
    if variable.kind is Kind.MEMBER:
        return variable.target.kind is Kind.SELF
    if variable.kind is not Kind.NAME or not variable.owner:
        return False
    scope = scope_of(variable)
    return scope.parent.kind is Kind.CLASS if scope else variable.language == "cpp"


def is_private(field: Node) -> bool:
    is_marked = field.name[:1] in "_#" or field.language == "ruby"
    return is_marked or any("private" in each.source.modifiers for each in all_bindings(field))


@remembered(())
def _files_near(file: SourceFile, owner: str, field: str) -> tuple[SourceFile, ...]:
    repository = repository_of(file)
    project = repository.project_of(file.path)
    paths = [
        path
        for path in repository.search(owner, file.language)
        if path != file.path and repository.project_of(path) == project
    ]
    if file.language == "go" and not field[:1].isupper():
        paths = [p for p in paths if posixpath.dirname(p) == posixpath.dirname(file.path)]
    naming = [path for path in paths if field in (repository.text(path) or "")]
    is_sole = len([c for c in classes(file.root, owner) if c.op != "impl"]) == 1
    return (file, *repository.files(naming if len(naming) <= MAX_FILES and is_sole else []))


def in_other_methods(field: Node) -> list[Node]:
    """The mentions of a field by its type's methods, where those are written outside the type."""
    if field.language not in _SPREAD_OUT or not is_own_field(field):
        return []
    return [
        mention
        for file in _files_near(field.file, field.owner, field.name)
        for mention in file.mentions(field.name)
        if mention.owner == field.owner and is_own_field(mention) and _is_same_package(field, file)
    ]


def _is_same_package(field: Node, file: SourceFile) -> bool:
    folders = {posixpath.dirname(each.path) for each in (field.file, file)}
    return field.language != "go" or len(folders) == 1


def from_outside(field: Node) -> list[Node]:
    """The mentions of a field through a variable of its type."""
    if not is_own_field(field) or not field.owner:
        return []
    return [
        mention
        for file in _files_near(field.file, field.owner, field.name)
        for mention in file.mentions(field.name)
        if mention.kind is Kind.MEMBER
        and mention.target.kind is Kind.NAME
        and mention.function
        and type_name(type_of(mention.target)) == field.owner
    ]


def constructed_with(field: Node) -> list[Value]:
    """What struct literals, and constructors that declare the field, give it."""
    holder = field.enclosing(Kind.CLASS)
    constructor = constructor_of(holder)
    declaring = [p for p in constructor.items if p.name == field.name and p.modifiers]
    if declaring:
        return [Value(declaring[0])]
    if not field.owner or not is_own_field(field) or (constructor and field.language != "rust"):
        return []
    files = _files_near(field.file, field.owner, field.name)
    names = [name for file in files for name in file.mentions(field.owner)]
    names += [name for name in field.file.mentions("Self") if name.owner == field.owner]
    made = (Value(name.parent, None, (field.name,)) for name in names if is_called(name))
    return [given for each in made for given in step(each) if not given.path]


def is_filled_variously(field: Node) -> bool:
    """Whether several places make objects of a field's type, each with contents of its own."""
    constructor = constructor_of(field.enclosing(Kind.CLASS))
    return len(callers(constructor) if constructor.items else constructed_with(field)) > 1
