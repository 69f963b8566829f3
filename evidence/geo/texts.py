"""A text with the pieces that were written elsewhere put back in."""

from collections.abc import Iterator
from dataclasses import dataclass

from algoscan.evidence.flow import results
from algoscan.evidence.geo.tracing import ends
from algoscan.evidence.scopes import Part
from algoscan.evidence.strings import HOLE, Phrase, Text, is_text, text_of
from algoscan.evidence.syntax import NOTHING, Kind
from algoscan.evidence.values import Value

MAX_NESTING = 3

_JOINING = ("Join", "implode", "join", "joinToString")


@dataclass(frozen=True)
class Spliced:
    flat: str
    holes: dict[int, Value]  # by offset in `flat`
    offsets: list[int]  # for each character, where in the outermost text it stands


def spliced(text: Text) -> Spliced:
    """Of a joined list, the first element stands for all."""
    flat, holes, offsets = "", {}, []
    for offset, character in enumerate(text.flat):
        hole = text.holes.get(offset, NOTHING)
        for piece in _pieces(Value(hole), MAX_NESTING) if hole else [character]:
            if isinstance(piece, Value):
                holes[len(flat)] = piece
            written = HOLE if isinstance(piece, Value) else piece
            flat += written
            offsets += [offset] * len(written)
    return Spliced(flat, holes, offsets)


def _pieces(value: Value, depth: int) -> Iterator[str | Value]:
    made = ends(value) if depth and not isinstance(value.node, Phrase) else []
    made = [end for end in made if not end.path]
    if not made or (len(made) > 1 and not value.path):
        yield value
    elif is_text(made[0].node) and made[0].node.string is None:
        text = text_of(made[0].node)
        for offset, character in enumerate(text.flat):
            hole = text.holes.get(offset)
            yield from _pieces(made[0].at(hole), depth - 1) if hole else [character]
    elif (made[0].node.string or "").startswith("http"):
        yield made[0].node.value
    else:
        yield from _joined(made[0], depth) or [value]


def _joined(value: Value, depth: int) -> list[str | Value]:
    call = value.node
    if call.kind is not Kind.CALL or call.name not in _JOINING:
        return []
    given = [each for each in (*call.items, call.receiver) if each]
    separator = next((each.value for each in given if each.string is not None), ",")
    if call.argument(-1).kind is Kind.FUNCTION:
        made = results(call.argument(-1))
        return list(_pieces(value.at(made[0]), depth - 1)) if made else []
    parts = value.at(next((each for each in given if each.string is None), NOTHING))
    first = list(_pieces(parts.part(Part.ELEMENT), depth - 1))
    return first if len(first) > 1 else [parts.part(0), separator, parts.part(1)]
