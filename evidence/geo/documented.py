"""The unit that a comment gives to a distance whose name has none."""

import re

from algoscan.core.model import Fact
from algoscan.evidence.calls import resolve
from algoscan.evidence.geo.names import length_unit, says, unit_of_word
from algoscan.evidence.names import name_of, vocabulary, words
from algoscan.evidence.scopes import binding_at
from algoscan.evidence.syntax import Kind, Node

MAX_COMMENT_GAP = 3  # lines of annotations between a function and its comment

_UNIT = r"km|kilomet(?:er|re)s?|met(?:er|re)s|miles"
_ONLY_A_UNIT = re.compile(rf"(?i)\W*(?:[a-z ]*\bin |[\d,.]+ ?)?({_UNIT}|m)\W*")
_DISTANCES = vocabulary("dist distance limit proximity radius range reach threshold tolerance")


def documented_unit(node: Node) -> tuple[float, Fact] | None:
    """Of a parameter, a declared field, or the number that a constant is given."""
    holder = node.parent if node.kind is Kind.CONST else node
    name = holder.left.string or name_of(holder.left) if holder is not node else node.name
    if not _DISTANCES.intersection(words(name)[-1:]) or "earth" in name.lower():
        return None
    if node.kind is Kind.PARAMETER:
        return _after(node, name) or _in_documentation(node)
    if node.kind is Kind.CONST:
        return _after(holder, name) if holder.kind in (Kind.ASSIGN, Kind.PAIR) else None
    fields = resolve(node) if node.kind in (Kind.MEMBER, Kind.NAME) else ()
    binding = binding_at(fields[0]) if len(fields) == 1 else None
    return (_annotated(binding.source, name) or _after(binding.source, name)) if binding else None


def _annotated(field: Node, name: str) -> tuple[float, Fact] | None:
    """`@Value("${fence.radius-meters}")`, a Go tag, or a column's other name."""
    line = field.file.text.split("\n")[field.line - 1] if field.language == "go" else ""
    if (tag := re.search(r'`\w+:"(\w+)', line)) and (unit := length_unit(tag[1])):
        return unit, field.fact(f"`{name}` is read from `{tag[1]}`")
    for text in (node for mark in field.decorators for node in mark.find(Kind.CONST)):
        key = re.sub(r"[-.]", "_", (text.string or "").partition(":")[0].strip("${}"))
        if unit := length_unit(key):
            return unit, text.fact(f"`{name}` is read from `{text.value}`")
    return None


def _after(declaration: Node, name: str) -> tuple[float, Fact] | None:
    """A comment on the same line that says nothing but a unit."""
    if not declaration or not says(declaration, rf"(?i)(//|#|/\*).*\b({_UNIT}|m)\b"):
        return None
    if sum(other.line == declaration.line for other in declaration.parent.items) > 1:
        return None
    for place, text in declaration.file.comments:
        found = _ONLY_A_UNIT.fullmatch(text) if place.line == declaration.end_line else None
        amount = re.search(r"\d[\d.]*", text.replace(",", ""))
        # `5000 // 5 km` explains a number that is in another unit.
        is_gloss = amount and amount[0].rstrip(".") != declaration.right.text
        if found and not is_gloss and (unit := unit_of_word(found[1])):
            return unit, Fact(f"a comment gives `{name}` in {found[1]}", place)
    return None


def _in_documentation(parameter: Node) -> tuple[float, Fact] | None:
    function = parameter.parent
    if not says(function, rf"(?i)\bin ({_UNIT})\b"):
        return None
    texts = [
        text
        for place, text in function.file.comments
        if 0 < function.line - place.end_line <= MAX_COMMENT_GAP
    ]
    texts += [first.string or "" for first in function.body.items[:1]]
    name = re.escape(parameter.name)
    entry = (
        rf"(?im)(?:[@:]param[^\n]*?\b{name}\b|^\W*{name}\b *[(:-])[^\n]*?\bin ({_UNIT})\b(?! or)"
    )
    found = re.search(entry, "\n".join(texts))
    if found and (unit := unit_of_word(found[1])):
        return unit, parameter.fact(f"`{parameter.name}` is documented in {found[1]}")
    return None
