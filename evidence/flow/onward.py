"""The edges that lead on from a value. Here a path says where in the expression the value lies."""

from collections.abc import Iterator

from algoscan.core.model import Cause, Gap
from algoscan.evidence.flow.answers import lost
from algoscan.evidence.flow.edges import functions_run, is_fallback, opened
from algoscan.evidence.flow.fields import is_private
from algoscan.evidence.flow.invocations import calls_back, iterated_by
from algoscan.evidence.flow.summaries import ADDING, passed_on, summary_of
from algoscan.evidence.flow.values import (
    MAX_CALL_DEPTH,
    MAX_MENTIONS,
    MAX_NESTING,
    Value,
    entered,
    frame_of,
    unordered,
)
from algoscan.evidence.flow.writes import key_stored, write_at
from algoscan.evidence.program import records
from algoscan.evidence.program.arguments import argument_for
from algoscan.evidence.program.callers import references
from algoscan.evidence.program.calls import callees, constructor_of, is_called
from algoscan.evidence.program.control import results
from algoscan.evidence.program.names import canonical, length_of
from algoscan.evidence.program.scopes import (
    Part,
    Path,
    binding_at,
    field_occurrences,
    occurrences,
    readers,
    scope_of,
)
from algoscan.evidence.syntax import Kind, Node

Edges = list[Value | Gap]


def user_of(node: Node) -> Node:
    """The expression or statement that takes this one: for a receiver, the whole call."""
    parent = node.parent
    return parent.parent if is_called(parent) or parent.kind is Kind.SPREAD else parent


def onward(value: Value) -> Edges | None:
    """Where the value stands next. None where something uses it in a way that no edge explains."""
    node, parent = value.node, value.node.parent
    if len(value.path) > MAX_NESTING:
        return [lost(value, Cause.BUDGET)]
    if node.kind is Kind.ASSIGN and parent.kind is not Kind.RETURN:  # an update
        return _stored(value, node.left)
    if parent.kind in (Kind.ASSIGN, Kind.PARAMETER) and node is parent.right:
        is_update = parent.op not in ("=", "||=", "??=", "")
        return None if is_update else _stored(value, parent.left)
    if parent.kind is Kind.EACH and node is parent.right and value.path:
        return _unpacked(value, parent.left)
    if parent.kind is Kind.RETURN:
        return _returned(value, parent.enclosing(Kind.FUNCTION))
    if is_fallback(parent):
        return [value.to(parent)]
    if parent.kind in (Kind.IF, Kind.BLOCK) and node is not parent.test:
        choice = parent if parent.kind is Kind.IF else parent.enclosing(Kind.IF, Kind.SWITCH)
        is_chosen = choice.parent.kind is not Kind.BLOCK and node in results(choice)
        return [value.to(choice)] if is_chosen else []
    return _wrapped(value) or _through(value, user_of(node))


def _stored(value: Value, target: Node) -> Edges:
    if target.kind is Kind.INDEX or (
        target.kind is Kind.MEMBER and target.target.kind is not Kind.SELF
    ):
        whole = opened(value.to(target))
        return _kept_in(whole) if whole else [lost(target, Cause.ESCAPES)]
    return _unpacked(value, target)


def _kept_in(container: Value) -> Edges:
    """The later mentions of a variable that the value has been put into."""
    variable = container.node
    if len(occurrences(variable)) > MAX_MENTIONS:
        return [lost(variable, Cause.BUDGET)]
    later = [
        container.to(each)
        if each.function is variable.function
        else Value(each, None, container.path)
        for each in occurrences(variable)
        if each is not variable and not binding_at(each) and not write_at(each)
        if each.function is not variable.function or not _is_over(each, variable)
    ]
    is_own = scope_of(variable).function is variable.function and bool(variable.function)
    is_given = any(
        (b := binding_at(e)) and b.source.kind is Kind.PARAMETER for e in occurrences(variable)
    )
    return [*later] if is_own and not is_given else [*later, lost(variable, Cause.ESCAPES)]


def _is_over(mention: Node, write: Node) -> bool:
    loops = (each for each in write.ancestors() if each.kind in (Kind.LOOP, Kind.EACH))
    return mention.start < write.start and not any(loop.contains(mention) for loop in loops)


def _unpacked(value: Value, pattern: Node) -> Edges:
    """The readers of the names that are bound to the value, or to something that holds it."""
    found: Edges = []
    for name in [pattern] if pattern.kind is Kind.MEMBER else pattern.find(Kind.NAME):
        binding = binding_at(name)
        if binding is None:
            continue
        if len(binding.path) > len(value.path) or Part.REST in binding.path:
            found += [] if not _fits(binding.path, value.path) else [lost(binding.source)]
        elif _fits(binding.path, value.path):
            found += _read(value.at(name, *value.path[len(binding.path) :]))
    return found


def _fits(taken: Path, held: Path) -> bool:
    """Whether a part that is taken can be the one that holds the value."""
    return all(
        canonical(one) == canonical(other)
        if isinstance(one, str) and isinstance(other, str)
        else Part.KEY not in (one, other)
        and (one == other or not type(one) is type(other) is int or min(one, other) < 0)
        for one, other in zip(taken, held, strict=False)
    )


def _read(variable: Value) -> Edges:
    """Other functions, and for a field or a global other files, may read it too."""
    name = variable.node
    scope = scope_of(name) if name.kind is Kind.NAME else name.argument(None)
    near = [each for each in readers(name) if not is_called(each) or not callees(each)]
    refilled = {each.function for each in near if _is_lent(each)} - {name.function}
    found: Edges = [
        variable.to(each) if each.function is name.function else Value(each, None, variable.path)
        for each in near
        if each.function not in refilled
    ]
    found += [lost(name, Cause.ESCAPES)] if refilled else []
    named = [each.left.name for each in name.function.body.items if "result" in each.modifiers]
    if name.name in named:  # Go returns it by name
        path = (named.index(name.name), *variable.path) if named[1:] else variable.path
        return found + _returned(variable.at(name, *path), name.function)
    if name.kind is Kind.NAME and scope.parent.kind not in (Kind.NOTHING, Kind.CLASS):
        return found
    frame = variable.frame
    if frame and frame.function is constructor_of(name.enclosing(Kind.CLASS)):
        return [*found, frame.call.part(name.name, *variable.path)]
    if name.owner:  # whoever else reads the field may hold another object, or hold it earlier
        return found if found and is_private(name) else [*found, lost(name, Cause.ESCAPES)]
    uses = references(name)
    if uses is None:
        return [*found, lost(name, Cause.TOO_MANY_CALLERS)]
    found += [Value(each, None, variable.path) for each in uses if each.file is not name.file]
    return found or [lost(name, Cause.ESCAPES)]


def _is_lent(mention: Node) -> bool:
    """`Scan(&x)` gives the variable a value that is not ours."""
    is_address = mention.file.source[mention.start - 1 : mention.start] == b"&"
    return is_address and mention.language == "go" and mention in mention.parent.items


def _returned(value: Value, function: Node) -> Edges:
    if frame := frame_of(function, value.frame):
        return [frame.call.part(*value.path)]
    uses = references(function) if function.name else (function,)
    if uses is None:
        return [lost(function, Cause.TOO_MANY_CALLERS)]
    found = [
        each
        for use in uses
        for each in _result_of(Value(use, None if function.name else value.frame, value.path))
    ]
    return found or [lost(function or value.node, Cause.NO_CALLER)]


def _result_of(use: Value) -> Edges:
    """Where the result goes of a function that is called, handed over or read as a property."""
    node, call = use.node, use.node.parent
    if is_called(node):
        return [use.to(call)]
    if call.kind is not Kind.CALL:
        is_read = node.kind is Kind.MEMBER or node.language == "ruby"
        return [use] if is_read else []
    if runs := calls_back(use):
        return [each.part(*use.path) for each in runs]
    summary = summary_of(call)
    if summary and summary.callback is node and summary.does in ("applied", "map", "result"):
        return [use.at(call, *[Part.ELEMENT][: summary.does == "map"], *use.path)]
    is_read = node.kind is not Kind.FUNCTION and not any(f.items for f in callees(node))
    return [use] if is_read and node.language == "ruby" else [lost(node, Cause.ESCAPES)]


def _wrapped(value: Value) -> Edges:
    """The list, dict or record that the value is written into."""
    node, parent = value.node, value.node.parent
    if parent.kind is Kind.PAIR and node is parent.right and parent.parent.kind is Kind.DICT:
        return [value.at(parent.parent, parent.left.string or Part.ELEMENT, *value.path)]
    if parent.kind is Kind.COMPREHENSION and node is parent.body:
        return [value.at(parent, Part.ELEMENT, *value.path)]
    if parent.kind is Kind.SPREAD and parent.parent.kind in (Kind.LIST, Kind.DICT) and value.path:
        return [
            value.at(
                parent.parent,
                *(value.path if len(parent.parent.items) == 1 else unordered(value.path)),
            )
        ]
    if (place := records.place_of(node)) is not None:
        return [value.at(parent, place, *value.path)]
    return []


def _through(value: Value, user: Node) -> Edges | None:
    node = value.node
    part = opened(value.at(user)) if value.path else None
    if part and part.node is node:
        if user.parent.kind is Kind.ASSIGN and user is user.parent.left:
            return []
        if _fits(part.path, value.path) and not length_of(user):
            return [value.at(user, *value.path[1:])]
        if user.kind is not Kind.CALL or length_of(user):
            return []
    if user.kind is Kind.CALL and (taking := _entering(value, user)) is not None:
        return taking
    if passing := list(_by_library(value, user)):
        return passing
    if not value.path:
        return None
    is_test = node is user.test or user.op in ("not", "==", "!=") or length_of(user)
    return [] if is_test else [lost(user, Cause.ESCAPES if user.kind is Kind.CALL else None)]


def _entering(value: Value, call: Node) -> Edges | None:
    """Into the project's function: as an argument, or as a field of a method's receiver."""
    functions = [f for f in functions_run(value.at(call)) if f.body]
    if functions and value.depth >= MAX_CALL_DEPTH:
        return [lost(call, Cause.BUDGET)]
    found: list[Edges] = []
    for function in functions:
        inside = Value(function, entered(function, value.at(call)), value.path)
        taking = (each for each in function.items if argument_for(call, each) is value.node)
        found += [_unpacked(inside, parameter.left) for parameter in taking]
        if call.receiver is value.node and value.path and isinstance(value.path[0], str):
            reads = field_occurrences(function.body, value.path[0])
            found.append(
                [
                    Value(each, inside.frame if function.contains(each) else None, value.path[1:])
                    for each in reads
                    if not binding_at(each)
                ]
            )
    return [each for edges in found for each in edges] if found else None


def _by_library(value: Value, user: Node) -> Iterator[Value | Gap]:
    node, summary = value.node, summary_of(user)
    for callback in user.items if value.path and user.kind is Kind.CALL else ():
        if iterated_by(callback) is node and callback is not node:
            yield from _handed(value.at(node, *value.path[1:]), callback)
    if summary is None:
        return
    if summary.does in ("applied", "same") and summary.callback and summary.subject is node:
        yield from _handed(value, summary.callback)
    if node in summary.others and summary.does in (*ADDING, "store"):
        key = key_stored(summary) if summary.does == "store" else None
        whole = value.at(summary.subject, Part.ELEMENT if key is None else key, *value.path)
        if node is summary.others[-1] or summary.does == "append":
            yield from _kept_in(whole) if summary.in_place else [whole.to(user)]
        return
    # The backward edges say which part of the result is taken from where.
    loose = unordered(value.path)
    zipped = [(Part.ELEMENT, at, *loose[1:]) for at in range(len(user.items) + 1)] if loose else []
    flipped = [(-1 - first, *value.path[1:]) for first in value.path[:1] if isinstance(first, int)]
    for path in dict.fromkeys((value.path, *flipped, loose, *zipped)):
        earlier = passed_on(value.at(user, *path))
        if any(each.node is node and each.path in (value.path, loose) for each in earlier):
            yield value.at(user, *path)
            return


def _handed(value: Value, callback: Node) -> Edges:
    """To a callback's first parameter."""
    functions = callees(callback) if callback.kind is not Kind.CALL else ()
    frame = value.frame if callback.kind is Kind.FUNCTION else None
    given = Value(callback, frame, value.path)
    found = [each for f in functions for p in f.items[:1] for each in _unpacked(given, p.left)]
    return found if functions else [lost(callback, Cause.ESCAPES)]
