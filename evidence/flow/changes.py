"""Everything in a file that gives a variable's collection new contents."""

from collections import defaultdict
from collections.abc import Iterator

from algoscan.core.compact import Compact
from algoscan.evidence.flow.fields import in_other_methods
from algoscan.evidence.flow.summaries import summary_of
from algoscan.evidence.program.arguments import argument_for
from algoscan.evidence.program.calls import callees, is_called
from algoscan.evidence.program.names import length_of, spellings
from algoscan.evidence.program.scopes import (
    Binding,
    all_bindings,
    binding_at,
    field_occurrences,
    occurrences,
    same_variable,
    scope_of,
)
from algoscan.evidence.repository import remembered
from algoscan.evidence.signals import is_named
from algoscan.evidence.syntax import NOTHING, Kind, Node

_WRAPPERS = (Kind.CALL, Kind.MEMBER, Kind.BINARY, Kind.INDEX, Kind.ASSIGN, Kind.CAST)
_BY_VALUE = ("php", "cpp")


class Change(Compact, frozen=True):
    """An assignment, a mutation, or a call of a helper that makes one."""

    node: Node
    mention: Node  # where it names the variable; nothing for a call of another method
    binding: Binding | None = None
    helper: Node = NOTHING
    parameter: Node = NOTHING  # the helper's name for the collection, if it is passed


def mentions_of(variable: Node) -> list[Node]:
    """Every mention in the file of a variable, a field, or a chain such as `a.b.c`."""
    if variable.kind is Kind.SELF:
        return list(variable.function.find(Kind.SELF))
    if found := occurrences(variable):
        return found
    if variable.language == "ruby" and variable.kind is Kind.NAME:  # an attribute's reader
        named = [n for n in variable.file.mentions(variable.name) if n.kind is Kind.NAME]
        fields = field_occurrences(variable, variable.name)
        return fields + [n for n in named if not occurrences(n)] if fields else []
    if variable.kind is Kind.MEMBER and is_module_state(variable):
        return [n for n in variable.file.mentions(variable.name) if same_variable(n, variable)]
    inside = variable.function or variable.file.root
    memo, key = inside.file.memo, ("by name", inside, variable.kind)
    if key not in memo:
        memo[key] = defaultdict(list)
        for node in inside.find(variable.kind):
            memo[key][node.name].append(node)
    return [node for node in memo[key][variable.name] if same_variable(node, variable)]


def is_module_state(member: Node) -> bool:
    """`store.items`, where all of a file's functions share `store`."""
    scope = scope_of(member.target) if member.target.kind is Kind.NAME else NOTHING
    return scope is member.file.root and all(
        binding.source.kind is Kind.ASSIGN for binding in all_bindings(member.target)
    )


def changes_of(variable: Node) -> tuple[Change, ...]:
    mentions = in_other_methods(variable) or mentions_of(variable)
    return _changes(mentions[0], tuple(mentions)) if mentions else ()


@remembered(())
def _changes(first: Node, mentions: tuple[Node, ...]) -> tuple[Change, ...]:
    found = {c.node: c for mention in mentions for c in _changes_at(mention)}
    if len({mention.function for mention in mentions}) > 1:
        for _ in range(2):
            helpers = dict.fromkeys(change.node.function for change in found.values())
            for helper in helpers:
                for call in own_calls(helper):
                    found.setdefault(call, Change(call, NOTHING, helper=helper))
    return tuple(found.values())


def own_calls(function: Node) -> list[Node]:
    """The calls of a function from its own file, on the same object."""
    names = function.file.mentions(function.name) if function.name else []
    calls = [name.parent for name in names if is_called(name)]
    calls += [
        n
        for n in names
        if n.language == "ruby" and n.parent.kind is Kind.BLOCK and n.kind is Kind.NAME
    ]
    return [
        call
        for call in calls
        if call.receiver.kind in (Kind.NOTHING, Kind.SELF)
        and call.function is not function
        and (call.owner == function.owner or not function.owner)
        and "new" not in call.modifiers
    ]


def _changes_at(mention: Node) -> Iterator[Change]:
    if binding := binding_at(mention):
        if binding.source.kind in (Kind.ASSIGN, Kind.PARAMETER, Kind.EACH):
            yield Change(binding.source, mention, None if binding.is_update else binding)
    elif mutation := mutation_of(mention):
        yield Change(mutation, mention)
    elif (held := _guarded(mention)).parent.kind is Kind.ASSIGN and held is held.parent.right:
        yield from _through_alias(held.parent.left)
    elif is_unpacked_into(mention):
        yield Change(mention.statement, mention)
    elif change := _by_helper(mention) or _by_its_name(mention):
        yield change


def is_unpacked_into(mention: Node) -> bool:
    """`a` on the left of `a[i], a[j] = a[j], a[i]`."""
    slot, slots = mention.parent, mention.parent.parent
    is_slot = slot.kind is Kind.INDEX and slot.target is mention and slots.kind is Kind.LIST
    return is_slot and slots.parent.kind is Kind.ASSIGN and slots is slots.parent.left


def is_guard(node: Node) -> bool:
    """A step of Rust's `xs.lock().unwrap()`, which gives the collection itself."""
    if node.language != "rust" or node.kind is not Kind.CALL:
        return False
    is_locking = node.name in spellings("locking") and not node.items and bool(node.receiver)
    return is_locking or (node.name in ("unwrap", "expect") and is_guard(node.receiver))


def _guarded(mention: Node) -> Node:
    while mention.parent.parent.receiver is mention and is_guard(mention.parent.parent):
        mention = mention.parent.parent
    return mention


def mutation_of(mention: Node) -> Node:
    """The call or statement that changes this very mention in place; the last of a chain."""
    found, subject = NOTHING, _guarded(mention)
    for node in subject.ancestors():
        if node.kind not in _WRAPPERS:
            break
        summary = summary_of(node) if node.left.kind is not Kind.MEMBER or node.op == "<<" else None
        changed = summary.subject if summary and summary.in_place else NOTHING
        is_whole = changed.kind is Kind.INDEX and changed.right.kind is Kind.RANGE
        is_whole = is_whole and (not changed.right.left or changed.right.left.value == 0)
        if subject is (changed.target if is_whole else changed) or (
            node.op == "+=" and node.left is subject
        ):
            found = subject = node
    return found


def _through_alias(alias: Node) -> list[Change]:
    if alias.kind is not Kind.NAME or alias.language in _BY_VALUE or len(all_bindings(alias)) > 1:
        return []
    return [Change(found, use) for use in occurrences(alias) if (found := mutation_of(use))]


def _by_helper(mention: Node) -> Change | None:
    parent = mention.parent
    call = parent.parent if parent.kind is Kind.MEMBER and is_called(parent) else parent
    if call.kind is not Kind.CALL or mention is call.target or summary_of(call):
        return None
    stands_alone = call.parent.kind is Kind.BLOCK
    if stands_alone or (call.parent.kind is Kind.ASSIGN and call.language == "go"):
        for helper in callees(call)[:1]:
            taking = (p for p in helper.items if argument_for(call, p) is mention)
            if (parameter := next(taking, NOTHING)) and _is_changed(parameter):
                return Change(call, mention, helper=helper, parameter=parameter.left)
    return None


def _by_its_name(mention: Node) -> Change | None:
    """A statement that is named for moving elements, and is handed these or a view of them."""
    call = mention.statement
    is_handed = call.kind is Kind.CALL and call.function is mention.function
    if not is_handed or mention is call.target or length_of(mention.parent):
        return None
    if (summary := summary_of(call)) is None:
        return Change(call, mention) if is_named(call, "reordering", "overwriting") else None
    made, view = summary_of(summary.subject), summary.subject
    is_copy = made and made.does == "copy" and view.name not in spellings("writable-views")
    is_moved = summary.does in ("sort", "unknown") and summary.in_place and not is_copy
    return Change(mention, mention) if is_moved else None  # as which part of it is not known


def _is_changed(parameter: Node) -> bool:
    if parameter.language in _BY_VALUE and not set("&*") & set(parameter.text):
        return False
    inner = changes_of(parameter.left) if parameter.left.kind is Kind.NAME else ()
    return len(inner) > 1 and sum(change.binding is not None for change in inner) == 1
