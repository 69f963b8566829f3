"""What carries a coordinate and leaves it what it was, beyond the edges that every class shares.

A coordinate keeps its axis and its unit when it is rounded, picked from a pair whose contents are
not written out, or bound to a query.
"""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from algoscan.core.model import Basis, Fact, Gap
from algoscan.evidence.constants.strings import Phrase
from algoscan.evidence.domains.geo.names import unit_of_word
from algoscan.evidence.domains.geo.rearranging import is_rearranged
from algoscan.evidence.domains.geo.sql import selected_as, statement_of
from algoscan.evidence.flow import (
    Answer,
    Domain,
    Value,
    Walk,
    backward,
    entered,
    forward,
    opened,
    trail,
)
from algoscan.evidence.flow.summaries import summary_of
from algoscan.evidence.program.arguments import named_row
from algoscan.evidence.program.calls import callees, type_of
from algoscan.evidence.program.control import results
from algoscan.evidence.program.conventions import namesake_type
from algoscan.evidence.program.modules import definitions, qualified_name
from algoscan.evidence.program.names import field_read, name_of, spellings, words
from algoscan.evidence.program.records import listed
from algoscan.evidence.program.scopes import Part
from algoscan.evidence.repository import remembered
from algoscan.evidence.signals import is_named
from algoscan.evidence.syntax import NOTHING, Kind, Node

T = TypeVar("T")

ORDERING = ("<", "<=", ">", ">=")
OPERATORS = ("+", "-", "*", "/", "//", "%", "**")


class Carried(Domain[T]):
    """The base of the domains of coordinates."""

    def __init__(self, *, climbs: bool = False) -> None:
        self.climbs = climbs

    def read(self, value: Value, walk: Walk[T]) -> Answer[T]:
        earlier = _carriers(value)
        if earlier is None:
            paths = walk.follow(value)
        else:
            paths = walk.of_all(earlier) if earlier else walk.end(value)
        return Answer(paths.found, paths.gaps[:1])  # one gap says as much as many


_LOST: Carried[None] = Carried(climbs=True)


def gaps_behind(*values: Value) -> list[Gap]:
    """Where the trail of these values ends, for a site that stays undecided."""
    return [gap for value in values for gap in backward(value, _LOST).gaps]


def sources_of(value: Value) -> Iterator[Value]:
    """The value and those before it, nearest first."""
    return (each for each, _ in trail(value, via=_carriers))


@remembered(())
def ends_of(value: Value) -> tuple[Value, ...]:
    return tuple(each for each, is_end in trail(value, via=_carriers) if is_end)


@remembered(())
def uses_of(node: Node, *, nearby: bool = False) -> tuple[Node, ...]:
    """The expressions that hold this one's value or are computed from it, nearest first.

    The search ends where the value is put into an object, and if `nearby` where it is returned.
    """

    def sink(value: Value) -> Iterator[Node | Value]:
        use, parent = value.node, value.node.parent
        yield use
        yield from map(value.at, _computed_from(use))
        is_left = nearby and parent.kind is Kind.RETURN and not value.frame
        is_kept = parent.kind is Kind.PAIR or "new" in parent.modifiers
        is_stored = parent.kind is Kind.ASSIGN and parent.left.target.kind is Kind.NAME
        is_over = is_left or is_kept or is_stored or isinstance(use, Phrase)
        yield Value(NOTHING) if is_over else value

    return forward(node, sink).found


def _computed_from(node: Node) -> list[Node]:
    parent = outer(node)
    if isinstance(node, Phrase) and parent.kind is Kind.PAIR:
        named = statement_of(node).find(Kind.MEMBER)
        return [each for each in named if each.name == parent.left.value and each.start > node.end]
    if parent.kind is Kind.CALL:
        return [] if node is parent.target or is_named(parent, "message") else [parent]
    is_update = parent.kind is Kind.ASSIGN and parent.op[:-1] in OPERATORS
    is_computed = parent.op in OPERATORS or parent.kind in (Kind.UNARY, Kind.CAST)
    return [parent] if is_update or is_computed else []


def outer(node: Node) -> Node:
    """The parent; but for a method's receiver, the call."""
    return node.parent.parent if node.parent.parent.receiver is node else node.parent


def home(node: Node) -> Node:
    """The function or route handler around a node, else its SQL statement or its file."""
    function = node.function
    if isinstance(node, Phrase) and not function:
        return statement_of(node)
    closure = node.enclosing(Kind.FUNCTION)
    while closure is not function and not (closure.parent.argument(0).string or "").startswith("/"):
        closure = closure.enclosing(Kind.FUNCTION)
    return closure or node.file.root


def label(value: Value) -> str:
    """The name under which a value is held or fetched: `p.lat`, `row["lat"]`, `param(r, "lat")`."""
    steps = [each for each in value.path if each is not Part.ELEMENT]
    if steps:
        return steps[-1] if isinstance(steps[-1], str) else ""
    node = value.node
    if node.kind is Kind.CALL and "new" not in node.modifiers:
        keys = [item.value for item in node.items if item.string]
        key = str(keys[-1]).rpartition(".")[2] if keys and " " not in keys[-1] else ""
        if len(node.items) < 4 and key.isidentifier() and not unit_of_word(key):
            return key
        if node.items and not spellings("naming-an-input").isdisjoint(words(node.name)):
            return ""  # `pointFromHeading` gives no heading
    return name_of(node) if node.kind is not Kind.FUNCTION else ""


def named_fact(node: Node, name: str, text: str) -> Fact:
    """A value's own name is a convention. That of one of the project's functions is a hint."""
    is_getter = not node.items or node.name != name or words(name)[:1] == ("get",)
    is_function = node.kind is Kind.CALL and not is_getter and callees(node)
    return node.fact(text, Basis.HINT if is_function else Basis.CONVENTION)


def plain(node: Node) -> Node:
    """An expression without the casts, parsing and rounding around it."""
    while inner := _unwrapped(node):
        node = inner
    return node


def subject_given(call: Node) -> Node:
    """`xs` in both `np.mean(xs)` and `xs.mean()`."""
    holder = call.receiver
    names = {holder.name, *(qualified_name(holder)[-1:] if holder.kind is Kind.NAME else ())}
    is_module = not names.isdisjoint(spellings("maths-modules")) or holder.name.istitle()
    return call.argument(0) if not holder or (is_module and call.items) else holder


def _unwrapped(node: Node) -> Node:
    if node.kind is Kind.MEMBER:
        is_held = node.name in spellings("held-values") and node.target.kind is not Kind.SELF
        return node.target if is_held else NOTHING
    if node.op == "type_assertion_expression":
        return node.target or node.argument(0)
    if node.kind is Kind.CALL and node.name in spellings("reformatting"):
        return subject_given(node)
    summary = summary_of(node)
    return summary.subject if summary and summary.does in ("converted", "copy", "same") else NOTHING


def sequence(node: Node) -> list[Node]:
    """The items of a list, however the language writes one."""
    if isinstance(node, Phrase):
        return list(node.items) if node.kind is Kind.LIST or node.name.endswith("_array") else []
    return listed(node) if node.op != "repeat" else []


def _carriers(value: Value) -> list[Value] | None:
    """The values just before this one. None leaves it to the shared edges."""
    node, path = value.node, value.path
    if inner := _unwrapped(node):
        has_error = node.language == "go" and path == (0,) and node.receiver.name == "strconv"
        return [value.at(inner) if has_error else value.to(inner)]
    if path and (found := _within(value)):
        return found
    if isinstance(node, Phrase):
        source = node.bound or selected_as(node.name if node.kind is Kind.MEMBER else "", node)
        return [value.to(source)] if source else []
    if path and is_rearranged(node, path):
        return []
    return [whole] if (whole := item_read(value)) else _own_position(value) or None


def _own_position(value: Value) -> list[Value]:
    """What `stop.coords` gives with no type to go by: the file's method, or the class `Stop`'s."""
    node, (holder, field) = value.node, field_read(value.node)
    is_asked = node.kind is Kind.CALL or (value.path and node.language == "python")
    if not is_asked or not holder or not is_named(node, "place") or type_of(holder):
        return []
    named = (d for d in definitions(node, field, nearest=False) if d.kind is Kind.FUNCTION)
    own = [
        d for d in named if d.owner and (d.file is node.file or d.owner == namesake_type(holder))
    ]
    made = results(own[0]) if len(own) == 1 and not own[0].contains(node) else []
    return [Value(each, entered(own[0], value), value.path) for each in made]


def item_read(value: Value) -> Value | None:
    """`a[0]`, `a.getDouble(0)`, `a.first` or NumPy's `a[:, 0]`, as that part of `a`."""
    node, path = value.node, value.path
    if node.kind is Kind.INDEX and node.right.op == "tuple":
        return value.at(node.target, *map(_subscript, node.right.items), *path)
    holder, field = field_read(node)
    if field in spellings("first-item", "second-item") and holder.kind is not Kind.SELF:
        return value.at(holder, 0 if field in spellings("first-item") else -1, *path)
    is_stride = any(part.op in ("*", "<<") for part in node.right.walk())  # the axes alternate
    is_item = node.right.op != "list" if node.kind is Kind.INDEX else node.receiver and node.items
    whole = opened(value) if is_item and not is_stride else None
    return whole if whole and not isinstance(whole.path[0], str) else None


def _subscript(index: Node) -> int | Part:
    return index.value if type(index.value) is int else Part.ELEMENT


def _within(value: Value) -> list[Value]:
    """A part of a table's columns, of an array of the project's own type, or of a query's list."""
    node, (first, *rest) = value.node, value.path
    is_array = node.language == "go" and "new" in node.modifiers
    items = node.items if is_array else sequence(node) if isinstance(node, Phrase) else ()
    if items and isinstance(first, int):
        return [value.at(item, *rest) for item in items[first:][:1]]
    if isinstance(first, int) and (texts := _parsed_in_turn(node)):
        return [value.to(texts)]
    is_mapped = node.kind is Kind.COMPREHENSION or node.argument(-1).kind is Kind.FUNCTION
    if is_mapped and rest and isinstance(first, int):
        return [value.at(node, Part.ELEMENT, *rest)]
    if node.name == "zip" and node.argument(0).kind is Kind.SPREAD and isinstance(first, int):
        return [value.at(node.items[0].target, Part.ELEMENT, first)]
    if node.kind is Kind.CALL and node.name in spellings("neighbouring") and len(rest) > 1:
        return [value.at(node.receiver or node.argument(0), first, *rest[1:])]
    if node.right.op == "tuple" and node.right.argument(-1).step.value == -1:  # `a[:, ::-1]`
        flipped = (-1 - at if isinstance(at, int) else at for at in rest)
        return [value.at(node.target, first, *flipped)]
    columns, column = _columns(node), value.path[-1]
    picked = sequence(node.right.argument(-1)) if node.right.op == "tuple" else []
    if isinstance(column, int) and picked[column:]:  # `a[:, [1, 0]]`
        return [value.at(node.target, Part.ELEMENT, _subscript(picked[column]))]
    if isinstance(column, int) and (rest or node.kind is Kind.INDEX):
        return [value.at(each) for each in columns[column:][:1]]
    getter = node.argument(0) if node.name.startswith("map") and not rest else NOTHING
    is_getter = getter.string or (getter.kind is Kind.MEMBER and "::" in getter.text)
    return [value.at(getter)] if is_getter else []


def mapping_of(node: Node) -> tuple[Node, str, Node]:
    """The list that is mapped, what its element is called, and what is made of that."""
    function, source = node.argument(0), node.receiver or node.argument(1)
    if node.kind is Kind.COMPREHENSION:
        return function.right, function.left.name, node.body
    if node.kind is not Kind.CALL or not node.name.endswith("map"):
        return NOTHING, "", NOTHING
    if function.kind is not Kind.FUNCTION:
        return source, "", function
    return source, function.argument(0).name or "it", next(iter(results(function)), NOTHING)


def _parsed_in_turn(node: Node) -> Node:
    """`parts` in `[float(each) for each in parts]`, which leaves each item in its place."""
    source, name, made = mapping_of(node)
    if not name:
        row = named_row(made, "passing", made.string or "")
        return source if row and row["does"] == "converted" else NOTHING
    element = plain(made.target if made.kind is Kind.UNARY and made.op == "+" else made)
    return source if element.kind is Kind.NAME and element.name == name else NOTHING


def _columns(node: Node) -> Sequence[Node]:
    """Those of `frame[["a", "b"]]`, `column_stack([a, b])` or `pluck(:a, :b)`."""
    if node.kind is Kind.INDEX and node.right.op == "list":
        return node.right.items
    if node.name == "column_stack":
        return sequence(node.argument(0))
    return node.items if node.name in spellings("plucking") else ()
