"""Changes in place that move a pair's items, and that the shared edges do not follow."""

from algoscan.evidence.flow import user_of
from algoscan.evidence.flow.changes import is_unpacked_into
from algoscan.evidence.flow.invocations import iterated_by
from algoscan.evidence.flow.summaries import Summary, summary_of
from algoscan.evidence.flow.writes import key_stored, write_at
from algoscan.evidence.program.arguments import argument_for
from algoscan.evidence.program.calls import callees
from algoscan.evidence.program.names import spelling, spellings
from algoscan.evidence.program.scopes import Path, binding_at, occurrences, same_variable
from algoscan.evidence.repository import remembered
from algoscan.evidence.signals import is_named
from algoscan.evidence.syntax import Kind, Node

_MAX_DEPTH = 3  # loops and helpers


def is_rearranged(held: Node, path: Path) -> bool:
    """Whether an earlier statement may have put another item at this path of `a` or `a.b[0]`."""
    if not isinstance(path[-1], int):
        return False
    root = held
    while not (uses := occurrences(root)) and root.kind in (Kind.MEMBER, Kind.INDEX):
        root = root.target
    changes = _changing(uses[0], root is held, not path[1:]) if uses else ()
    return any(
        use.statement.end <= held.start and (root is held or use.function is held.function)
        for use, replaced in changes
        if replaced in ("", spelling(held))
    )


@remembered(())
def _changing(first: Node, is_whole: bool, is_pair: bool) -> tuple[tuple[Node, str], ...]:
    """The uses of a variable that move items, and those that replace a part, with its spelling."""
    found = []
    for use in occurrences(first):
        writes = write_at(use) if is_whole else []
        if _is_unfollowed(*writes[0], is_pair=is_pair) if writes else _moves(use, _MAX_DEPTH):
            found.append((use, ""))
        elif not is_whole and (left := use.statement.left).contains(use):
            found.append((use, spelling(left)))
    return tuple(found)


def _is_unfollowed(node: Node, write: Summary, *, is_pair: bool) -> bool:
    if write.does == "store":  # `a[i] = turned(a[i])`, or `a[:, 1] *= scale`
        is_reread = any(same_variable(each, write.subject) for each in node.right.walk())
        return key_stored(write) is None and (is_reread or node.left.right.op == "tuple")
    is_followed = write.does in ("concat", "reverse", "sort") or _appends(node, write)
    return write.does == "map" or (is_pair and not is_followed)


def _appends(node: Node, write: Summary) -> bool:
    is_shifted = node.name in spellings("prepending") and node.argument(-1).kind is not Kind.LIST
    return write.does == "append" and not is_shifted


def _moves(use: Node, depth: int) -> bool:
    """Whether this, or a part of it, is changed here or under another name."""
    for node, write in write_at(use):
        is_beside = write.does == "store" and key_stored(write) not in (None, 0, 1)  # or a height
        return not (is_beside or _appends(node, write))
    user = user_of(use)
    if user.kind in (Kind.MEMBER, Kind.INDEX) and user.target is use:
        return is_unpacked_into(use) or _moves(user, depth)
    if user.receiver is use and (user.argument(-1).string or "").endswith("!"):
        return True  # Ruby's `each(&:reverse!)`
    if user is use.statement and is_named(user, "swapping"):
        return True
    return depth > 0 and any(
        _moves(each, depth - 1)
        or (name.language == "php" and each is not name and binding_at(each))  # by reference
        for name in _other_names(use, user)
        for each in occurrences(name)
    )


def _other_names(use: Node, user: Node) -> list[Node]:
    if user.kind is Kind.EACH and use is user.right:
        return [user.left]
    if iterated_by(callback := user.argument(-1)) is use and callback is not use:
        return [each.argument(0).left for each in callees(callback)]
    helpers = callees(user) if user.kind is Kind.CALL and not summary_of(user) else ()
    return [p.left for each in helpers for p in each.items if argument_for(user, p) is use]
