"""The functions that a sort is given, and the draws inside them."""

from collections.abc import Iterator

from algoscan.evidence.callers import references
from algoscan.evidence.calls import callees, classes_of, resolve
from algoscan.evidence.chance.draws import draw_of
from algoscan.evidence.chance.sources import draw_row, sounds_random
from algoscan.evidence.flow import conditions, results
from algoscan.evidence.library import row_for
from algoscan.evidence.modules import definitions
from algoscan.evidence.names import vocabulary
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import consumers, origin, origins

COMPARING = vocabulary("compare Compare Less operator() __invoke")
SELF_COMPARING = vocabulary("compareTo CompareTo __lt__ <=> operator<")
_MEMOISING = vocabulary("computeIfAbsent getOrPut GetOrAdd setdefault or_insert_with")
_WRAPPING = vocabulary("Comparator Comparison Create")
_MAX_DEPTH = 8


def callback_of(call: Node) -> tuple[str, Node]:
    """A sort's use of its function, and the argument that passes it."""
    row = row_for(call, "sort-callbacks") if call.items or call.keywords else None
    if row is None:
        return "", NOTHING
    return row["role"], call.entry(row["keyword"]) if row["keyword"] else call.argument(-1)


def functions_in(argument: Node) -> list[Node]:
    """What runs when a callback, a comparator object or a function's name is passed."""
    given = origin(argument).node
    if given.kind is Kind.FUNCTION:
        return [given]
    if argument.kind in (Kind.NAME, Kind.MEMBER) and (named := callees(argument)):
        return list(named)
    if given.language == "php" and (name := given.string or given.argument(1).string):
        return [each for each in definitions(given, name) if each.kind is Kind.FUNCTION]
    if given.name in _WRAPPING and given.argument(0).kind is Kind.FUNCTION:
        return [given.items[0]]
    holders = [given, given.body] if given.kind in (Kind.CLASS, Kind.CALL) else []
    holders += [*resolve(given.target if given.kind is Kind.CALL else given), *classes_of(given)]
    methods = [
        item
        for holder in holders
        if holder.kind is Kind.CLASS
        for item in holder.body.items
        if item.kind is Kind.FUNCTION and item.name in COMPARING
    ]
    return methods[:1]


def fresh_draw(function: Node) -> Node:
    """A draw that is made on each call of the function, and shapes its answer."""
    answers = results(function)
    tests = [test for answer in answers for test, _ in conditions(answer)]
    for expression in (*answers, *filter(function.contains, tests)):
        for call in _calls_behind(expression, function, _MAX_DEPTH):
            if _draws(call, 2):
                return call
    return NOTHING


def _calls_behind(expression: Node, function: Node, depth: int) -> Iterator[Node]:
    if expression.kind is Kind.CALL and expression.name in _MEMOISING:
        return
    if expression.kind is Kind.ASSIGN and expression.op in ("||=", "??="):
        return
    if expression.kind in (Kind.CALL, Kind.NAME, Kind.MEMBER):
        yield expression
    if expression.kind is Kind.NAME and depth:
        for made in origins(expression):
            if function.body.contains(made.node) and made.node is not expression:
                yield from _calls_behind(made.node, function, depth - 1)
            elif made.frame and function.body.contains(made.frame.call.node):
                yield made.frame.call.node
    for child in expression.children:
        yield from _calls_behind(child, function, depth)


def _draws(call: Node, depth: int) -> bool:
    if draw_row(call):
        return not _is_seeded_here(call)
    if call.kind is not Kind.CALL or "new" in call.modifiers:
        return False
    if not call.items and sounds_random(call) and call.language != "ruby":
        return True
    if (draw := draw_of(call)) and not any(map(draw_of, (call.receiver, *call.items))):
        return not _is_seeded_here(draw.source)
    return depth > 0 and any(
        _draws(inner, depth - 1)
        for function in callees(call)
        for answer in results(function)
        for inner in _calls_behind(answer, function, 2)
    )


def _is_seeded_here(draw: Node) -> bool:
    """A generator seeded from the element gives that element the same value every time."""
    scope = draw.enclosing(Kind.FUNCTION)
    parameters = {each.name for each in scope.items}
    return any(
        row_for(call, "seedings") and any(n.name in parameters for n in call.find(Kind.NAME))
        for call in scope.find(Kind.CALL)
    )


def sorts_using(function: Node) -> Iterator[Node]:
    """The sorts that are passed this function, or an object that it is the comparing method of."""
    holder = function.enclosing(Kind.CLASS) if function.name in COMPARING else function
    passed = [holder, holder.parent, *consumers(holder), *(references(holder) or ())]
    if holder.kind is Kind.CLASS and holder.name:
        passed += holder.file.mentions(holder.name)
    made = [each.parent for each in passed if each.parent.target is each]
    for each in (*passed, *made, *(use for call in made for use in consumers(call))):
        call = each.parent
        if call.kind is Kind.CALL and function in functions_in(callback_of(call)[1]):
            yield call


def orders_a_sort(node: Node) -> bool:
    """Whether the node lies in a comparator or a sort key."""
    return any(
        function.name in COMPARING | SELF_COMPARING or next(sorts_using(function), None)
        for function in node.ancestors()
        if function.kind is Kind.FUNCTION and len(function.items) < 3
    )
