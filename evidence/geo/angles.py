"""Whether a coordinate that was never converted is in degrees or in radians."""

import re
from dataclasses import dataclass

from algoscan.core.model import Fact
from algoscan.evidence.geo.evaluation import product_of
from algoscan.evidence.geo.libraries import POSITIONS, geo_row
from algoscan.evidence.geo.names import DEGREE, RADIAN, is_near, meaning, says
from algoscan.evidence.geo.operations import operation_of
from algoscan.evidence.geo.quantities import UNREAD, Quantity
from algoscan.evidence.geo.tracing import home, label
from algoscan.evidence.names import field_read, name_of
from algoscan.evidence.repository import remembered, repository_of
from algoscan.evidence.scopes import binding_at, occurrences
from algoscan.evidence.strings import Phrase
from algoscan.evidence.syntax import Kind, Node

_OUTSIDE = re.compile(r"(?i)\b(req|request|params|query|body|form|args|payload|json|coords|row)\b")
# These keep their angles in radians, under the usual names.
_RADIAN_LIBRARIES = r"(?i)cesium|satellite\.js|\bephem\b|astropy|skyfield|geo/s[12]|proj4|sgp4"


@dataclass(frozen=True)
class AngleUnit:
    degrees: float  # in one of it
    why: Fact
    is_presumed: bool = False  # coordinates usually are degrees, and nothing says otherwise


def unit_of_angle(angle: Quantity) -> AngleUnit | None:
    node = angle.source.node
    if angle.unit == UNREAD:
        return None
    if angle.unit:
        word = "degrees" if angle.unit == DEGREE else "radians"
        return AngleUnit(angle.unit, node.fact(f"`{node.brief}` is in {word}"))
    name = label(angle.source)
    if not meaning(name, node):
        return _by_context(node, name) if _OUTSIDE.search(node.text) else None
    return _by_use(node, name) or _by_context(node, name)


@remembered(None)
def _by_use(node: Node, name: str) -> AngleUnit | None:
    """What the same variable, or the same field of any object, goes through in this file."""
    if isinstance(node, Phrase):
        return None
    is_own = node.kind is Kind.PARAMETER and node.name == name
    if node.kind is Kind.CALL and node.name != name:
        return None
    uses = occurrences(node.left) if is_own else node.file.mentions(name)
    fields = [use for use in uses if is_own or use.kind is Kind.MEMBER]
    found = [unit for use in fields[:60] if (unit := _treated_as(use))]
    radians = next((unit for unit in found if unit.degrees == RADIAN), None)
    return radians or next(iter(found), None)


def _treated_as(use: Node) -> AngleUnit | None:
    if binding := binding_at(use):
        if binding.source.kind is not Kind.ASSIGN or use.kind is not Kind.MEMBER:
            return None
        stored = product_of(binding.source if binding.is_update else binding.source.right)
        is_converted = stored.only and is_near(stored.coefficient, 1 / RADIAN)
        return (
            AngleUnit(RADIAN, use.fact(f"`{use.brief}` is stored in radians"))
            if is_converted
            else None
        )
    whole = use.parent if use.parent.kind is Kind.CALL and use.parent.target is use else use
    parent = whole.parent
    if parent.op in ("<", "<=", ">", ">=") and any(
        abs(side.value or 0) in (90, 180)
        for side in (parent.left, parent.right)
        if isinstance(side.value, int | float)
    ):
        return AngleUnit(DEGREE, parent.fact(f"`{parent.brief}` takes it for degrees"))
    call = parent.parent if parent.kind is Kind.LIST else parent
    if call.kind is Kind.CALL and geo_row(call, POSITIONS):
        return AngleUnit(DEGREE, call.fact(f"`{call.brief}` takes it for degrees"))
    for _ in range(3):
        whole = whole.parent.parent if whole.parent.kind is Kind.MEMBER else whole.parent
        operation = operation_of(whole)
        if not operation or operation.name not in ("*", "/", "-", "radians", "degrees"):
            break
        product = product_of(whole)
        for unit, factor, word in ((DEGREE, 1 / RADIAN, "degrees"), (RADIAN, RADIAN, "radians")):
            if product.angle and is_near(product.coefficient, factor):
                return AngleUnit(unit, whole.fact(f"`{whole.brief}` converts it from {word}"))
    return None


def _by_context(node: Node, name: str) -> AngleUnit | None:
    if isinstance(node, Phrase):
        return _in_sql(node, name)
    is_read = bool(field_read(node)[0]) or node.kind is Kind.CALL
    if is_read and _OUTSIDE.search(node.text):
        return AngleUnit(DEGREE, node.fact(f"`{node.brief}` comes from outside, in degrees"))
    if speaks_of_radians(node) or says(node, _RADIAN_LIBRARIES) or _kept_in_radians(node, name):
        return None
    if node.kind is Kind.CALL and name_of(node) == name and node.items:
        return None
    return AngleUnit(
        DEGREE, node.fact(f"`{node.brief}` is a coordinate that nothing converts"), True
    )


def _in_sql(column: Node, name: str) -> AngleUnit | None:
    """A stored coordinate is in degrees. A routine's variable may have been converted."""
    assigned = rf"(?i)\b{re.escape(name)}\b[\w ]*(:?=|default)[^;\n]*(radians|pi\()"
    if column.kind is not Kind.MEMBER or says(column, assigned) or _kept_in_radians(column, name):
        return None
    return AngleUnit(DEGREE, column.fact(f"`{column.brief}` is a stored coordinate, in degrees"))


def speaks_of_radians(node: Node) -> bool:
    """Whether a comment or a docstring at the function says that its angles are radians."""
    function = home(node)
    near = [
        text
        for place, text in node.file.comments
        if function.line - 12 <= place.end_line and place.line <= function.end_line
    ]
    near += [first.string or "" for first in function.body.items[:1]]
    is_angle_type = re.search(r"(?i)radian|angle", " ".join(p.type for p in function.items))
    return bool(is_angle_type) or any(
        re.search(r"(?i)\brad(ian)?s?\b", re.sub(r"(?i)to radians", "", text)) for text in near
    )


def _kept_in_radians(node: Node, name: str) -> bool:
    """Whether any file stores radians under this name, or documents it so."""
    if not name.isidentifier():
        return False
    word = rf"{name}(?<!\w{name})\b"
    converted = r"[^\n=]*(?i:radians|to_?rad|deg2rad)"
    documented = rf"{word}[^\n()]*(?://|#|/\*|--)[^\n]*(?i:(?<!to )\brad(?:ian)?s?\b)"
    stored = rf"{word}(?:(?<=[.@>]{name})\s*=|\W?\s*:){converted}|{documented}"
    paths = repository_of(node).grep(stored, node.file.language)
    return any(path != node.file.path or node.kind is not Kind.PARAMETER for path in paths)
