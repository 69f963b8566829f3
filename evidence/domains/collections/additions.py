"""Whether an element that is added at an end, or is changed, can be out of place."""

from algoscan.evidence.domains.collections import Key, Keys, Op, Operation
from algoscan.evidence.domains.collections.effects import effect_of
from algoscan.evidence.domains.collections.key_names import RISING, rises, tells
from algoscan.evidence.domains.collections.keys import indexed
from algoscan.evidence.domains.collections.orders import Need
from algoscan.evidence.domains.collections.sources import input_channel
from algoscan.evidence.flow import converted, origin, origins
from algoscan.evidence.flow.changes import mentions_of
from algoscan.evidence.program.arguments import named_row
from algoscan.evidence.program.control import conditions
from algoscan.evidence.program.names import field_read, length_of, spelling, spellings
from algoscan.evidence.program.scopes import all_bindings
from algoscan.evidence.signals import is_named, says, words_for
from algoscan.evidence.syntax import NOTHING, Kind, Node

_ORDERINGS = ("<", "<=", ">", ">=")


def subject_of_addition(operation: Operation) -> Node:
    effect = effect_of(operation.node)
    return effect.subject if effect else NOTHING


def has_rivals(addition: Operation) -> bool:
    """Whether the loop that repeats an addition makes others to the same collection."""
    subject = spelling(subject_of_addition(addition))
    effects = filter(None, map(effect_of, addition.loop.find(Kind.CALL, Kind.ASSIGN, Kind.BINARY)))
    ops = [e.operation.op for e in effects if e.operation and spelling(e.subject) == subject]
    return ops.count(addition.op) > 1


def with_definitions(node: Node) -> list[Node]:
    """An expression's parts, and those of the variables that it reads."""
    parts = list(node.walk())
    names = [part for part in parts if part.kind is Kind.NAME]
    sources = [binding.source for name in names for binding in all_bindings(name)]
    local = [s for s in sources if s.kind is Kind.ASSIGN and s.function is node.function]
    return parts + [part for source in local for part in source.right.walk()]


def guard_of(operation: Operation) -> Node:
    """A test, before the addition, of where the element belongs."""
    subject, addition = subject_of_addition(operation), operation.node
    earlier = (n for n in addition.function.find(Kind.IF, Kind.CALL) if n.start < addition.start)
    tests = [test for test, _ in conditions(addition)]
    tests += [n.test or n for n in earlier if n.kind is Kind.IF or is_named(n, "checking")]
    for test in tests:
        is_count = test.op in ("==", ">=") and test.right.kind is not Kind.CONST and subject.name
        counted = (length_of(part).name for part in with_definitions(test))
        if is_count and subject.name in counted:
            return test
        if _compares_with_end(test, operation.argument or addition, subject):
            return test
    return NOTHING


def _compares_with_end(test: Node, element: Node, subject: Node) -> bool:
    is_ordering = any(
        part.op in _ORDERINGS or (part.receiver and named_row(part, "comparisons", part.name))
        for part in test.walk()
    )
    parts = with_definitions(test) if is_ordering else []
    own = {part.name for part in with_definitions(element) if part.kind is Kind.NAME}
    return any(part.kind is Kind.NAME and part.name in own for part in parts) and any(
        is_named(part, "edge") or (subject.name and indexed(part)[0].name == subject.name)
        for part in parts
    )


def is_placed(element: Node, subject: Node) -> bool:
    """A sentinel, a counter, a clock, or a value worked out from the collection itself."""
    parts = list(element.walk())
    names = [part for part in parts if part.kind is Kind.NAME]
    if not any(part.kind in (Kind.NAME, Kind.MEMBER) for part in parts):
        return True
    if any(binding.is_update for name in names for binding in all_bindings(name)):
        return True
    defined = [part for part in with_definitions(element) if part.name or part.string]
    return any(
        says(part.name or part.value, words_for(part, "edge"))
        or length_of(part)
        or part.name == subject.name
        for part in defined
    )


def change_of(key: Key, ordering: Node, need: Need) -> Node:
    """Where code that handles an ordered collection gives a key a new value, and sorts no more."""
    for function in dict.fromkeys(mention.function for mention in mentions_of(need.collection)):
        for store in function.find(Kind.ASSIGN) if key.path else ():
            holder, name = field_read(store.left)
            if name != key.field or holder.kind is Kind.SELF:
                continue
            later = (each for each in function.find(Kind.CALL) if each.start > store.start)
            if not any(each is ordering or is_named(each, "reordering") for each in later):
                return store
    return NOTHING


def append_of_sought(need: Need) -> Node:
    """Where a search's function puts what it sought at an end, and not at the place found."""
    site, function = need.site, need.site.function
    changes = {
        node: effect.operation and effect.operation.op
        for node in function.find(Kind.CALL, Kind.ASSIGN, Kind.BINARY)
        if (effect := effect_of(node)) and spelling(effect.subject) == spelling(need.collection)
        if effect.in_place or node.name == "append"
    }
    if set(changes.values()) & {Op.SORT, Op.STORE, Op.UNKNOWN}:  # it may be moved afterwards
        return NOTHING
    given = (*site.items, *site.keywords.values())
    sought = {name.name for each in given for name in each.find(Kind.NAME)} - {need.collection.name}
    for append in (node for node, op in changes.items() if op is Op.APPEND):
        element = append.right or append.argument(-1)
        tests = [test for test, _ in conditions(append)] + [append.enclosing(Kind.SWITCH).target]
        is_on_miss = any(site in with_definitions(test) for test in tests)
        is_plain = spelling(element) in map(spelling, given) and not rises(need.collection, element)
        is_sought = is_plain or (is_on_miss and sought & {n.name for n in element.find(Kind.NAME)})
        if append.start > site.start and is_sought and not _is_found_last(append, element, need):
            return append
    return NOTHING


def _is_found_last(append: Node, element: Node, need: Need) -> bool:
    """Whether the search is known to have run to the end, or the element to follow the last."""
    for test, holds in conditions(append):
        sides = [origin(converted(side) or side).node for side in (test.left, test.right)]
        is_at_end = any(length_of(s) or s.name in spellings("end-iterators") for s in sides)
        is_about_it = need.site in with_definitions(test)
        if is_about_it and is_at_end and holds == (test.op in ("==", ">=")):
            return True
        if not is_about_it and _compares_with_end(test, element, need.collection):
            return True
    return False


def is_arbitrary(element: Node) -> bool:
    """Whether the element is, or is made from, whatever a caller or a client hands over."""
    held = [each for name in element.find(Kind.NAME) for each in origins(name)]
    return any(each.node.kind is Kind.PARAMETER or input_channel(each) for each in held)


def advances(operation: Operation, keys: Keys | None) -> bool:
    """Whether the names speak of something that arrives in order, such as a time."""
    if keys and not keys[0].is_element:
        return tells(keys[0], *RISING)
    return rises(subject_of_addition(operation), operation.argument)
