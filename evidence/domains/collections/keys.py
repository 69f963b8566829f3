"""What a key function, or any expression, reads from an element."""

from collections.abc import Callable, Iterable, Mapping

from msgspec.structs import replace

from algoscan.core.catalogue import Row
from algoscan.core.compact import Compact
from algoscan.evidence.domains.collections.model import Key, Keys
from algoscan.evidence.flow import Value, origin, trail
from algoscan.evidence.flow.summaries import summary_of
from algoscan.evidence.program.arguments import argument_for, named_row, subject_of
from algoscan.evidence.program.calls import callees
from algoscan.evidence.program.control import results
from algoscan.evidence.program.library import row_for
from algoscan.evidence.program.names import field_read, length_of
from algoscan.evidence.program.scopes import (
    IMPLICIT_SELF,
    Binding,
    Part,
    all_bindings,
    bindings,
    scope_of,
)
from algoscan.evidence.syntax import NOTHING, Kind, Node

POSITION = "#position"  # the formula of a key that is the element's index
_MAX_DEPTH = 24
_SCALING = ("+", "-", "*", "/", "//", ">>")
Fields = tuple[str, ...]


class Term(Compact, frozen=True):
    """A key of one element. A comparator has two, on sides 0 and 1."""

    side: int = 0
    key: Key = Key()

    def at(self, *path: str) -> "Term":
        key = self.key
        if not path:
            return self
        if key.formula:
            return self.changed(formula=".".join((key.formula, *path)))
        return self.changed(path=(*key.path, *path))

    def through(self, transform: str) -> "Term":
        if transform == "reverse":
            return Term(self.side, self.key.reversed())
        if transform in ("same", ""):
            return self
        return self.changed(transforms=(*self.key.transforms, transform))

    def changed(self, **parts: object) -> "Term":
        return Term(self.side, replace(self.key, **parts))


class Reader:
    """Reads expressions as keys.

    `roots` says what parameters and loops stand for, with `this` under NOTHING. `finder` may
    recognise an element in any other way, such as `xs[mid]`.
    """

    def __init__(
        self, roots: Mapping[Node, Term], finder: Callable[[Node], Term | None] = lambda _: None
    ) -> None:
        self.roots, self.finder = roots, finder
        self._known: dict[tuple[Node, Fields], Term | None] = {}
        self._depth = 0

    def terms(self, node: Node) -> list[Term] | None:
        """The parts of a tuple, or the one term of anything else."""
        held = origin(node).node if node.kind is Kind.NAME and not self.term(node) else node
        row = row_for(held, "key-transforms") if held.kind is Kind.CALL else None
        transform = row["transform"] if row else ""
        if transform == "reverse" and row:
            inner = self.terms(subject_of(held, row))
            return inner and [each.through("reverse") for each in inner]
        if held.kind is Kind.LIST or transform == "tuple":
            parts = [self.terms(item) for item in held.items]
            return [t for part in parts for t in part or ()] if parts and all(parts) else None
        if helper := self.enter(held):
            function, reader = helper
            if len(given := results(function)) == 1 and (found := reader.terms(given[0])):
                return found
        term = self.term(node)
        return [term] if term else None

    def term(self, node: Node, path: Fields = ()) -> Term | None:
        """What the part at `path` of an expression reads; None unless it is of one element."""
        if (node, path) not in self._known:
            self._known[node, path] = None  # a variable that is defined by itself
            if node and self._depth < _MAX_DEPTH:
                self._depth += 1
                found = self._read(node, path)
                self._depth -= 1
                self._known[node, path] = found and found.changed(node=node)
        return self._known[node, path]

    def enter(self, call: Node) -> "tuple[Node, Reader] | None":
        """The project's helper that a call hands an element to, and a reader for its body."""
        if call.kind is not Kind.CALL or not call.items or self._depth >= _MAX_DEPTH:
            return None
        if "new" in call.modifiers or not any(self.term(item) for item in call.items):
            return None
        holder = self.term(call.receiver)
        if holder and not holder.key.is_element and named_row(call, "comparisons", call.name):
            return None  # a field's own comparison, which may share a name with the element's
        functions = callees(call)
        if len(functions) != 1 or not functions[0].body:
            return None
        given = {p: argument_for(call, p) for p in functions[0].items} | {NOTHING: call.receiver}
        reader = Reader({p: term for p, node in given.items() if (term := self.term(node))})
        reader._depth = self._depth + _MAX_DEPTH // 4
        return functions[0], reader

    def _read(self, node: Node, path: Fields) -> Term | None:
        if found := self.finder(node):
            return found.at(*path)
        if node.kind is Kind.SELF:
            return self.roots[NOTHING].at(*path) if NOTHING in self.roots else None
        if node.kind is Kind.NAME:
            return self._name(node, path)
        if node.kind is Kind.CAST or (node.kind is Kind.UNARY and node.op in ("*", "&", "+")):
            return self.term(node.target, path)
        if node.op == "as_expression" and node.items:
            return self.term(node.items[0], path)
        if node.kind is Kind.UNARY and node.op in ("-", "not", "~"):
            inner = self.term(node.target, path)
            return inner and inner.through("reverse")
        if path and (built := self._built(node, path)):
            return built
        if node.kind is Kind.BINARY and (shifted := self._shifted(node)):
            return shifted.at(*path)
        if node.kind is Kind.CALL and (row := row_for(node, "key-transforms")):
            return self._transformed(node, row, path)
        if node.kind is Kind.CALL and (passed := summary_of(node)) and passed.does == "same":
            return self.term(passed.subject, path)
        if (helper := self.enter(node)) and len(given := results(helper[0])) == 1:
            found = helper[1].term(given[0], path)
        return found or self._selected(node, path) or self._formula(node, path)

    def _name(self, name: Node, path: Fields) -> Term | None:
        found = bindings(name)
        is_field = not found or scope_of(name).parent.kind is Kind.CLASS
        if is_field and NOTHING in self.roots and name.language in (*IMPLICIT_SELF, "ruby"):
            return None if name.name[:1].isupper() and not found else self._own(name, path)
        terms = [self._bound(binding, path) for binding in found]
        subjects = {(term.side, term.key.subject) if term else None for term in terms}
        return terms[0] if len(subjects) == 1 else None

    def _own(self, name: Node, path: Fields) -> Term:
        return self.roots[NOTHING].at(name.name, *path)

    def _bound(self, binding: Binding, path: Fields) -> Term | None:
        source, steps = binding.source, binding.path
        if source.kind is Kind.EACH:
            if steps[0] is Part.KEY and source in self.roots:
                return Term(self.roots[source].side, Key(formula=POSITION))
            steps = steps[1:]
        if any(isinstance(each, Part) for each in steps):
            return None
        path = (*map(str, steps), *path)
        if source in self.roots:
            return self.roots[source].at(*path)
        is_plain = source.kind is Kind.ASSIGN and not binding.is_update
        return self.term(source.right, path) if is_plain else None

    def _built(self, node: Node, path: Fields) -> Term | None:
        """A part of a tuple, record or object that is put together here."""
        if node.kind not in (Kind.LIST, Kind.DICT, Kind.CALL) or field_read(node)[0]:
            return None
        first = int(path[0]) if path[0].isdigit() else path[0]
        given = trail(Value(node, None, (first,)), via=lambda each: None if each.path else ())
        parts = [each for each, _ in given if not each.path]
        if len(parts) == 1 and not parts[0].frame:
            return self.term(parts[0].node, path[1:])
        spread = [item for item in node.items if item.kind is Kind.SPREAD]
        return self.term(spread[0].target, path) if spread and node.kind is Kind.DICT else None

    def _shifted(self, node: Node) -> Term | None:
        """A default, or arithmetic with a constant, keeps the order."""
        left = self.term(node.left)
        if node.op in ("??", "or") and node.right.kind is Kind.CONST:
            return left
        if node.op == "-" and bool(left) != bool(right := self.term(node.right)):
            other = node.right if left else node.left
            if not any(self.term(name) for name in other.find(Kind.NAME)) and not _is_running(
                other
            ):
                return left or (right and right.through("reverse"))
        amount = origin(node.right).node.value if left and node.op in _SCALING else None
        if left and isinstance(amount, int | float) and amount > 0:
            return left.through("same" if node.op in "+-*" else "truncate")
        return None

    def _transformed(self, call: Node, row: Row, path: Fields) -> Term | None:
        if row["transform"] in ("tuple", "fields"):
            return self._formula(call, path)
        if row["transform"] == "same":
            return self.term(subject_of(call, row), path)
        inner = self.term(subject_of(call, row))
        return inner and inner.through(row["transform"]).at(*path)

    def _selected(self, node: Node, path: Fields) -> Term | None:
        holder, name = field_read(node)
        if holder:
            return self.term(holder, (name, *path))
        if counted := length_of(node):
            return self.term(counted, ("length", *path))
        if node.kind is Kind.INDEX and type(node.right.value) is int:
            return self.term(node.target, (str(node.right.value), *path))
        if node.kind is Kind.INDEX and node.right.kind is Kind.RANGE and not node.right.left.value:
            inner = None if node.right.left.kind is Kind.NAME else self.term(node.target)
            return inner and inner.through("truncate")
        index = self.term(indexed(node)[1])
        return Term(index.side).at(*path) if index and index.key.formula == POSITION else None

    def _formula(self, node: Node, path: Fields) -> Term | None:
        text, sides, at = "", set(), node.start
        for child in sorted(_operands(node), key=lambda each: each.start):
            inner = self.term(child)
            if inner:
                before = node.file.source[at : child.start].decode(errors="replace")
                text, at = text + before + _written(inner.key), child.end
                sides.add(inner.side)
            elif any(self.term(each) for each in child.find(Kind.NAME, Kind.SELF)):
                return None
        text += node.file.source[at : node.end].decode(errors="replace")
        formula = "".join(text.split())
        return Term(sides.pop(), Key(formula=formula)).at(*path) if len(sides) == 1 else None


def _is_running(operand: Node) -> bool:
    return any(len(all_bindings(name)) > 1 for name in operand.find(Kind.NAME))


def _operands(node: Node) -> list[Node]:
    is_call = node.kind is Kind.CALL
    return [node.receiver if is_call and c is node.target else c for c in node.children]


def _written(key: Key) -> str:
    text = key.formula or ".".join(("_", *key.path))
    for transform in key.transforms:
        text = f"{transform}({text})"
    return f"-{text}" if key.descending else text


def indexed(node: Node) -> tuple[Node, Node]:
    """The collection and the index of `xs[i]`, `xs.get(i)` or `xs.at(i)`."""
    if node.kind is Kind.INDEX and node.right.kind is not Kind.RANGE:
        return node.target, node.right
    if node.receiver and node.name in ("get", "at", "ElementAt") and len(node.items) == 1:
        return node.receiver, node.items[0]
    return NOTHING, NOTHING


def function_of(callback: Node) -> Node:
    """The function that a callback is or names, if it is the project's."""
    held = origin(callback).node
    functions = callees(held) if held.kind is not Kind.CALL else ()
    return functions[0] if len(functions) == 1 and functions[0].body else NOTHING


def callback_parameter(name: Node) -> Node:
    """The parameter that a name stands for, when each caller supplies its own function."""
    sources = [binding.source for binding in bindings(name)] if name.kind is Kind.NAME else []
    is_parameter = len(sources) == 1 and sources[0].kind is Kind.PARAMETER
    return sources[0] if is_parameter and sources[0].parent.name else NOTHING


def reader_for(holder: Node) -> Reader:
    """A reader of the element that a callback or a loop is given."""
    if holder.kind is not Kind.FUNCTION:
        return Reader({holder: Term()})
    parameters = list(holder.items)
    is_counted = "index" in holder.parent.name.lower() or holder.language == "javascript"
    if holder.parent.name in ("each_with_object", "with_object"):
        return Reader(dict.fromkeys(parameters[:1], Term()))
    if holder.language == "ruby" and len(parameters) > 1 and not is_counted:
        return Reader({p: Term().at(str(n)) for n, p in enumerate(parameters)})
    roots = dict(zip(parameters, (Term(), Term(0, Key(formula=POSITION))), strict=False))
    return Reader(roots or {NOTHING: Term()})


def key_of(callback: Node) -> Keys | None:
    """The keys that a function, field name or method reference stands for; None if unread.

    No callback stands for the element itself, and a tuple for several keys.
    """
    if not callback or (callback.kind is Kind.CONST and callback.value is None):
        return (Key(),)
    is_pointer = "::" in callback.type and _is_accessor(callback)  # C++'s `&Booking::plate`
    held = callback if is_pointer else origin(callback).node
    if held.kind is Kind.CONST:
        return _named_field(held)
    row = row_for(held, "key-transforms")
    if held.kind is Kind.LIST or (row and row["transform"] == "fields"):
        return in_turn(map(key_of, held.items))
    if row and (held.kind is not Kind.CALL or not held.items):
        return (replace(Term().through(row["transform"]).key, node=held),)
    if held.kind is Kind.MEMBER and _is_accessor(held):
        return (Key((held.name,), node=held),)
    if held.kind is Kind.NAME and held.name == "len":
        return (Key(("length",), node=held),)
    function = function_of(held)
    reader = reader_for(function)
    found = [reader.terms(result) for result in results(function)]
    return tuple(term.key for term in found[0]) if len(found) == 1 and found[0] else None


def in_turn(parts: Iterable[Keys | None]) -> Keys | None:
    """The keys of each part, one after another; None unless all were read."""
    read = list(parts)
    return tuple(key for part in read for key in part or ()) if read and all(read) else None


def _is_accessor(reference: Node) -> bool:
    """`Order::getTotal` reads a field; `Keys::normalised` takes the element as an argument."""
    is_of_type = reference.target.name[:1].isupper()
    return is_of_type and not function_of(reference).items


def _named_field(constant: Node) -> Keys | None:
    if type(constant.value) not in (str, int):
        return None
    name = str(constant.value)
    row = named_row(constant, "key-transforms", name)
    if row and constant.language in ("ruby", "php"):
        return (replace(Term().through(row["transform"]).key, node=constant),)
    return (Key(tuple(name.split(".")), node=constant),)


def composed(outer: Key, inner: Key) -> Key | None:
    """`outer`, read from what `inner` gives."""
    if inner.is_element and not inner.transforms:
        return replace(outer, descending=outer.descending != inner.descending)
    if outer.formula or (outer.path and inner.transforms):
        return None
    key = Term(0, inner).at(*outer.path).key
    return replace(
        key,
        transforms=(*inner.transforms, *outer.transforms),
        descending=outer.descending != inner.descending,
    )
