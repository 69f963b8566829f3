"""GE-1: a length that loses its fraction while it is converted to a larger unit."""

import re
from collections.abc import Iterator

from algoscan.aggregator.checks.base import Assessment, breach
from algoscan.aggregator.checks.geo.regions import region_check
from algoscan.core.catalogue import Shape
from algoscan.core.model import Fact
from algoscan.evidence.arithmetic import number
from algoscan.evidence.calls import type_of
from algoscan.evidence.chance.numbers import (
    enclosing_expression,
    integer_type,
    is_real_type,
    operation_of,
)
from algoscan.evidence.geo.names import METRES, is_near, length_unit, unit_name, unit_of_word
from algoscan.evidence.geo.tracing import home
from algoscan.evidence.names import field_read, name_of, type_name, vocabulary, words
from algoscan.evidence.schemas import schema_for
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import consumers, origin

_MAX_USES = 24
_WHOLE_DIVISION = ("go", "java", "kotlin", "csharp", "ruby", "rust", "cpp")
_REACHES = vocabulary("distance radius")
_SEARCH = re.compile(
    r"(?i)(find|search|st)?_?(near(by|bys|est)?|d?within(_?(radius|distance))?)"
    r"|geo_?(radius|search)\w*"
)


@region_check("truncated-length", Kind.BINARY, once=True)
def truncated_length(node: Node, shape: Shape) -> Iterator[Assessment]:
    """Whole kilometres are often meant, so only a use that needs the fraction makes a site."""
    if node.op not in ("/", "//") or not _is_length(node.left):
        return
    size = _unit_size(node.right)
    if not size or _keeps_remainder(node) or ((known := number(node.left)) and not known % size):
        return
    cut = _cast(node) or _whole_division(node, size)
    if not cut:
        return
    result, cause = cut
    if need := _searched(result) or (result is node and node.op == "/" and _widened(node)):
        yield breach(
            result,
            f"`{result.brief}` drops the fraction as it converts metres to {unit_name(size)}, so "
            f"any length under {size:g} m becomes 0.",
            need,
            cause,
            fix="Divide by a floating-point number, and keep the fraction.",
        )


def _is_length(node: Node) -> bool:
    name = name_of(node)
    if unit := length_unit(name):
        return unit == METRES["metres"]
    return bool(_REACHES.intersection(words(name)[-1:]))


def _unit_size(divisor: Node) -> float | None:
    """The metres in a larger unit: a constant, or an entry in a table of units."""
    sizes = [number(divisor)]
    if sizes == [None] and divisor.kind is Kind.INDEX:
        table = origin(divisor.target).node
        sizes = [
            number(pair.right)
            for pair in (table.items if table.kind is Kind.DICT else ())
            if unit_of_word(pair.left.string or "")
            and divisor.right.string in (None, pair.left.string)
        ]
    large = [s for s in sizes if s and any(is_near(s, m) for m in METRES.values() if m > 1)]
    large = [size for size in large if size == 1000 or not is_near(size, 1000, 0.1)]
    return min(large, key=lambda size: type(size) is not int, default=None)


def _keeps_remainder(division: Node) -> bool:
    """`m / 1000` beside `m % 1000` splits a length, or rounds it up."""
    return any(
        each.op == "%" and each.left.text == division.left.text
        for each in home(division).find(Kind.BINARY)
    )


def _cast(division: Node) -> tuple[Node, Fact] | None:
    outer = enclosing_expression(division)
    operation = operation_of(outer)
    if operation and operation.does == "truncate" and operation.operand is division:
        return outer, outer.fact("this conversion keeps only the whole part")
    return None


def _whole_division(division: Node, size: float) -> tuple[Node, Fact] | None:
    if division.op == "//":
        return division, division.fact("`//` rounds down")
    is_whole = type(size) is int and not _is_real(division.right)
    if not is_whole or division.language not in _WHOLE_DIVISION:
        return None
    fact = _integer(division.left)
    return (division, fact) if fact else None


def _is_real(node: Node) -> bool:
    """`double PER_KM = 1000` and `1000f` are real, though their value is written whole."""
    made = origin(node).node
    is_marked = made.kind is Kind.CONST and re.search(r"(?i)[.dfm]", made.text)
    return bool(is_marked) or is_real_type(type_of(node)) or made.kind is Kind.CAST


def _integer(length: Node) -> Fact | None:
    written = type_of(length)
    if integer_type(written, length.language) or (not written and type(number(length)) is int):
        return length.fact(f"`{length.brief}` is an integer, and so is its divisor")
    holder, field = field_read(length)
    if written or not holder or length.language != "ruby":
        return None
    table = schema_for(length).model(type_name(type_of(holder)) or name_of(holder))
    column = table.column(field) if table else None
    if column and column.type in ("integer", "int", "bigint", "smallint"):
        return Fact(f"`{column.name}` is an integer column", column.location)
    return None


def _searched(length: Node) -> Fact | None:
    """Where the length, as it is, becomes the reach of a proximity search."""
    uses = [length]
    for use in uses:
        outer = use.parent
        if outer.kind is Kind.CALL and use is not outer.target and _SEARCH.fullmatch(outer.name):
            return use.fact(f"`{outer.name}` searches within it")
        is_branch = outer.kind is Kind.BLOCK and outer.parent.kind is Kind.IF
        onward = [outer.parent] if is_branch and outer.items[-1] is use else consumers(use)
        uses += [each for each in onward if each not in uses][: _MAX_USES - len(uses)]
    return None


def _widened(division: Node) -> Fact | None:
    """Where the quotient goes straight into a real type, which shows that a fraction was meant."""
    outer = enclosing_expression(division)
    if outer.kind is Kind.ASSIGN:
        written = outer.type or type_of(outer.left)
    elif outer.kind is Kind.RETURN:
        written = outer.enclosing(Kind.FUNCTION).type
    else:
        operation = operation_of(outer)
        written = operation.to if operation and operation.does == "keep" else ""
    return outer.fact("the result is kept as a real number") if is_real_type(written) else None
