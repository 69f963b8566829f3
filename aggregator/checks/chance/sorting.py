"""Sorts that are asked to shuffle."""

from collections.abc import Iterator

from algoscan.aggregator.checks.base import Assessment, breach, check, closed, unknown
from algoscan.aggregator.checks.chance.excuses import VETTED, about_list, excused
from algoscan.core.catalogue import Shape
from algoscan.core.model import Edit
from algoscan.evidence.chance.amounts import label
from algoscan.evidence.chance.draws import draw_of
from algoscan.evidence.chance.model import Draw, show
from algoscan.evidence.chance.orderings import (
    COMPARING,
    SELF_COMPARING,
    callback_of,
    fresh_draw,
    functions_in,
    sorts_using,
)
from algoscan.evidence.chance.sources import draw_row
from algoscan.evidence.chance.sweeps import loop_around
from algoscan.evidence.flow import results
from algoscan.evidence.names import field_read, vocabulary
from algoscan.evidence.purpose import says
from algoscan.evidence.scopes import Part
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value, origin

FEW_KEYS = 1000  # with no more key values than this, ties are common in a list of dozens

_KEYS = vocabulary("key lot order position rand random rank sort")
_LIBRARY_SHUFFLES = {
    ("kotlin", "sortedBy"): "shuffled()",
    ("ruby", "sort"): "shuffle",
    ("ruby", "sort!"): "shuffle!",
}


@check("random-order", Kind.CALL, Kind.FUNCTION)
def random_order(node: Node, shape: Shape) -> Iterator[Assessment]:
    """A function is met through a draw inside it; its sorts may lie in other files."""
    if node.kind is Kind.CALL:
        yield from _judged(node)
    elif any(map(draw_row, node.find(Kind.CALL, Kind.NAME, into_functions=False))):
        sorts = list(sorts_using(node)) if len(node.items) < 3 else []
        yield from (found for call in sorts for found in _judged(call))
        if not sorts and node.name in COMPARING | SELF_COMPARING and (draw := fresh_draw(node)):
            yield excused(_comparing_method(node, draw))


def _comparing_method(method: Node, draw: Node) -> Assessment:
    message = f"`{method.owner}` compares at random, and a sort needs answers that agree."
    fact = method.fact(f"`{method.name}` is what a sort calls")
    if method.name == "Less" or method.name in SELF_COMPARING:
        return breach(draw, message, fact)
    return unknown(draw, f"{message} No sort that is given it was found.", fact)


def _judged(call: Node) -> Iterator[Assessment]:
    is_passed = call.items and call.items[0] is not callback_of(call)[1]
    collection = call.items[0] if is_passed else call.receiver
    is_list = not collection.name[:1].isupper() or collection.name.isupper()  # not `Comparator`
    for found in map(excused, _sort(call)):
        yield about_list(found, collection) if is_list else found


def _sort(call: Node) -> Iterator[Assessment]:
    role, argument = callback_of(call)
    for function in functions_in(argument) if argument else ():
        draw = fresh_draw(function)
        if draw and role == "key":
            yield _key(argument, function, draw)
        elif draw:
            yield _inconsistent(call, argument, function, draw, role)
        elif stored := _stored_key(call, function):
            yield judge_key(argument, stored)


def _inconsistent(call: Node, argument: Node, function: Node, draw: Node, role: str) -> Assessment:
    cause = (
        "its comparator answers at random"
        if role == "comparator"
        else "it asks for the random key anew in every comparison"
    )
    return breach(
        argument,
        f"`{call.name}` needs answers that agree with each other, but {cause}. "
        "That is no uniform shuffle: where an element starts sways where it ends.",
        draw.fact(f"`{draw.brief}` is drawn for every comparison"),
        edits=_edits(call, function),
    )


def _edits(call: Node, function: Node) -> list[Edit]:
    """Only a callback that ignores its elements can give way to the library's shuffle."""
    shuffle = _LIBRARY_SHUFFLES.get((call.language, call.name))
    parameters = {each.name for each in function.items}
    is_blind = not any(name.name in parameters for name in function.body.find(Kind.NAME))
    draws = filter(draw_row, function.find(Kind.CALL, Kind.NAME))
    is_default = all(each.receiver.name in ("", "Random", "Math") for each in draws)
    if not (shuffle and is_blind and is_default and function.parent is call):
        return []
    start = call.file.source.find(call.name.encode(), call.receiver.end, call.end)
    return [Edit(call.file.location(start, call.end), shuffle)]


def _key(argument: Node, function: Node, source: Node) -> Assessment:
    keys = [key.argument(-1) if key.kind is Kind.LIST else key for key in results(function)]
    draw = draw_of(keys[0]) if len(keys) == 1 else None
    if keys and keys[0].kind is Kind.BINARY and keys[0].op in ("<", ">", "<=", ">="):
        return _coarse(argument, keys[0], "2")
    if keys and (places := _decimal_places(keys[0])):
        return _coarse(argument, keys[0], str(10**places + 1))
    row = draw_row(source)
    if draw and row and row["makes"] == "pick" and origin(source.argument(0)).node.items:
        return _coarse(argument, source, str(len(origin(source.items[0]).node.items)))
    if draw is None or not (draw.known or (row and row["makes"] == "id")):
        return unknown(argument, "The sort key holds a draw whose range could not be worked out.")
    return judge_key(argument, draw)


def _decimal_places(key: Node) -> int:
    """The 1 or 2 places that a draw below 1 is rounded to; otherwise 0."""
    if key.name not in ("round", "Round", "toFixed") or key.argument(-1).value not in (1, 2):
        return 0
    draw = draw_of(key.items[0] if len(key.items) == 2 else key.receiver)
    return int(key.items[-1].value) if draw and draw.spans(0, 1) and not draw.whole else 0


def judge_key(argument: Node, draw: Draw) -> Assessment:
    count = draw.count
    is_sized = any(term.startswith("len(") and times < 10 for term, times in count.terms.items())
    if draw.known and draw.whole and (is_sized or (count.value or FEW_KEYS + 1) <= FEW_KEYS):
        return _coarse(argument, draw.source, show(count))
    if draw.known and draw.whole and count.value is None:
        return unknown(argument, f"The sort key has {show(count)} values, which may be few.")
    fact = draw.source.fact(f"`{draw.source.brief}` is drawn once for each element")
    return closed(argument, VETTED, "Each element gets one finely divided random key.", fact)


def _coarse(argument: Node, source: Node, count: str) -> Assessment:
    return breach(
        argument,
        f"Sorting by random keys shuffles only if they do not tie, but this key has just {count} "
        "values. Tied elements keep their order, so early ones stay near the front.",
        source.fact(f"`{source.brief}` gives the key"),
    )


def _stored_key(call: Node, function: Node) -> Draw | None:
    """The draw that an earlier `map` or loop put in the one field that the sort reads."""
    answers = results(function)
    sorted_list = call.receiver or call.argument(0)
    if len(answers) != 1 or "rand" not in call.function.text.lower():
        return None
    read = answers[0].left if answers[0].op in ("-", "<=>") else answers[0]
    field = read.right.value if read.kind is Kind.INDEX else field_read(read)[1]
    if not isinstance(field, int | str) or field == "":
        return None
    for store in call.function.find(Kind.ASSIGN):
        is_field = (
            store.op == "=" and field_read(store.left)[1] == field and store.end <= call.start
        )
        if is_field and label(
            loop_around(store).right or loop_around(store).parent.receiver
        ) == label(sorted_list):
            draw = draw_of(store.right)
            return (
                draw
                if draw and draw.known and (draw.count.value is None or says(str(field), _KEYS))
                else None
            )
    made = origin(Value(sorted_list).part(Part.ELEMENT, field))
    draw = draw_of(made) if call.function.contains(made.node) and not made.path else None
    record = made.node.enclosing(Kind.DICT, Kind.LIST)
    return draw if draw and draw.known and len(record.items) == 2 else None
