"""The parts of a variable that are put there after it is made: by slot, by key or by appending."""

from algoscan.evidence.flow.summaries import ADDING, Summary, added_by, summary_of
from algoscan.evidence.flow.values import Value, unordered
from algoscan.evidence.program.calls import is_called, type_of
from algoscan.evidence.program.control import reaching
from algoscan.evidence.program.names import canonical, length_of, spellings, type_name
from algoscan.evidence.program.scopes import Binding, Part, all_bindings, binding_at, occurrences
from algoscan.evidence.repository import remembered
from algoscan.evidence.syntax import Kind, Node

_MOVING = ("reverse", "shuffle", "sort")


def writes_to(variable: Node) -> dict[Node, Summary]:
    """The statements and calls that change a variable's contents."""
    mentions = occurrences(variable)
    return _writes(mentions[0], tuple(mentions)) if mentions else {}


@remembered({})
def _writes(first: Node, mentions: tuple[Node, ...]) -> dict[Node, Summary]:
    return {node: summary for mention in mentions for node, summary in write_at(mention)}


def write_at(mention: Node) -> list[tuple[Node, Summary]]:
    parent = mention.parent
    is_holder = parent.kind in (Kind.MEMBER, Kind.INDEX) and parent.target is mention
    node = parent.parent if is_holder else parent
    if is_holder and not is_called(parent) and node.left is not parent:
        return []
    summary = summary_of(node) if node.kind in (Kind.CALL, Kind.ASSIGN, Kind.BINARY) else None
    if summary is None or summary.subject is not mention:
        return []
    if summary.does == "append" and node.parent.left.name == mention.name != "":
        return [(node.parent, summary)]  # Go's `xs = append(xs, x)`
    return [(node, summary)] if summary.in_place else []


def key_stored(store: Summary) -> int | str | None:
    """The constant key or the field of a store."""
    key = store.others[0] if len(store.others) == 2 else store.subject
    if key.kind is Kind.MEMBER and key.target is store.subject:
        return key.name
    return key.value if key.kind is Kind.CONST and type(key.value) in (int, str) else None


@remembered(None)
def written(value: Value) -> tuple[list[Value], list[Binding]] | None:
    """What has been put at a variable's path, and the bindings that still show through."""
    variable, wanted = value.node, value.path[0]
    writes = {n: s for n, s in writes_to(variable).items() if _touches(s, wanted, variable)}
    if not writes:
        return None
    bound = {each.source: each for each in all_bindings(variable)}
    events = [*writes, *(each for each in bound if each not in writes)]
    is_here = not binding_at(variable)  # else it is a definition, which another file reads
    local = [each for each in events if each.function is variable.function and is_here]
    found, is_open = reaching(local, variable, lambda n: _replaces(writes.get(n), wanted))
    elsewhere = [each for each in events if each not in local]
    if is_open or any(each in bound and each not in writes for each in found):
        found += [each for each in elsewhere if is_open or each in writes]
    starts = [bound[each] for each in found if each not in writes]
    latest = [each for each in found if each in writes]
    if len(starts) == 1 and is_blank(starts[0]) and isinstance(wanted, int):
        latest = _appended_at(wanted, latest, writes, starts[0]) or latest
    parts = [
        part
        for node in latest
        for part in _put(
            value if node in local else Value(variable, None, value.path), writes[node]
        )
    ]
    return parts, [each for each in starts if not (parts and is_blank(each))]


def _touches(write: Summary, wanted: int | str | Part, variable: Node) -> bool:
    if write.does != "store":
        is_listed = wanted is Part.ELEMENT or isinstance(wanted, int)
        is_moved = write.does in _MOVING and isinstance(wanted, int)
        return is_moved or (is_listed and write.does in (*ADDING, "concat"))
    key = key_stored(write)
    if isinstance(wanted, str) or isinstance(key, str):
        return canonical(str(key)) == canonical(str(wanted))
    if len(write.others) != 2 or wanted in (Part.KEY, Part.REST):
        return False
    return key == wanted or ((key is None or wanted is Part.ELEMENT) and not is_map(variable))


def _replaces(write: Summary | None, wanted: int | str | Part) -> bool:
    if write is None or write.does in _MOVING:
        return True
    return write.does == "store" and wanted is not Part.ELEMENT and key_stored(write) is not None


def _put(value: Value, write: Summary) -> list[Value]:
    first, *rest = value.path
    if write.does == "store":
        return [value.at(write.others[1], *rest)]
    if write.does == "reverse" and isinstance(first, int):
        return [value.at(write.subject, -1 - first, *rest)]
    if write.does in _MOVING:
        return [value.at(write.subject, *unordered(value.path))]
    return added_by(value, write)


def _appended_at(
    position: int, latest: list[Node], writes: dict[Node, Summary], start: Binding
) -> list[Node]:
    """Appends that each run once, one after another, fill an empty list place by place."""
    is_plain = all(
        each.parent is start.source.parent
        and writes[each].does in ADDING
        and [other.kind is not Kind.SPREAD for other in writes[each].others] == [True]
        and each.name not in spellings("prepending")
        for each in latest
    )
    return latest[::-1][position:][:1] if is_plain else []


def is_blank(binding: Binding) -> bool:
    """Whether a variable starts with no contents, or with room for them."""
    made = binding.source.right
    if binding.source.kind is not Kind.ASSIGN or binding.path:
        return False
    if made.kind is Kind.CALL:
        is_made = "new" in made.modifiers or made.name in spellings("allocating")
        sizes = (each.kind is Kind.CONST or length_of(each) or each.type for each in made.items)
        return is_made and not made.keywords and all(sizes)
    is_room = made.op in ("array", "repeat") or made.kind is Kind.NOTHING
    return is_room or (made.kind in (Kind.LIST, Kind.DICT) and not made.items)


def is_map(variable: Node) -> bool:
    """Whether a loop over it would give keys or entries, and not the values that are stored."""
    written = type_name(type_of(variable)).lower()
    made = (each.source.right.name.lower() for each in all_bindings(variable))
    is_keyed = any(word in name for name in (written, *made) for word in spellings("map-types"))
    return is_keyed and variable.language not in ("go", "php")
