"""Which row of a library table describes a call."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from algoscan.core.catalogue import Catalogue, Row
from algoscan.evidence.program.calls import callees, type_of
from algoscan.evidence.program.modules import imported_module, qualified_name, segments
from algoscan.evidence.program.names import type_name
from algoscan.evidence.program.scopes import bindings
from algoscan.evidence.repository import repository_of
from algoscan.evidence.syntax import Kind, Node


def row_for(node: Node, table: str) -> Row | None:
    """The most specific row for a call, or for a reference such as `Math::sqrt`.

    `package.function` needs those segments, in order, in the callee's resolved name. `.method`
    takes any receiver, and a bare name takes none. The project's own functions match no row,
    unless the row names their class or module.
    """
    return next(rows_for(node, table), None)


def rows_for(node: Node, table: str) -> Iterator[Row]:
    """Every row that fits, most specific first, for tables whose columns add conditions."""
    callee = node.target if node.kind is Kind.CALL else node
    if callee.kind not in (Kind.NAME, Kind.MEMBER):
        return
    index = _index(repository_of(node).catalogue, table, node.language)
    if callee.kind is Kind.MEMBER and _fold(callee.name, node) not in index:
        return
    name = tuple(_fold(part, node) for part in qualified_name(callee))
    for wanted, row in index.get(name[-1], ()):
        if _names_it(wanted, name, callee) and _meets_conditions(row, node, callee):
            is_named_in_full = len(wanted) > 1 and wanted[0] and len(name) > 1
            if is_named_in_full or row.receiver or not _is_own(node):
                yield row


def _is_own(call: Node) -> bool:
    """In Go a library's type fits the project's interface without saying so."""
    return any(each.body or call.language != "go" for each in callees(call))


def _fold(word: str, node: Node) -> str:
    return word.lower() if node.language == "php" else word


@lru_cache(maxsize=512)
def _index(
    catalogue: Catalogue, table: str, language: str
) -> dict[str, list[tuple[tuple[str, ...], Row]]]:
    index: dict[str, list[tuple[tuple[str, ...], Row]]] = {}
    for row in catalogue.tables[table]:
        for call in row.calls if row.language == language else ():
            call = call.lower() if language == "php" else call
            wanted = ("", call[1:]) if call.startswith(".") else segments(call)
            index.setdefault(wanted[-1], []).append((wanted, row))
    for entries in index.values():
        entries.sort(
            key=lambda e: (-len(list(filter(None, e[0]))), not e[1].receiver, not e[1].imports)
        )
    return index


def _names_it(wanted: tuple[str, ...], name: tuple[str, ...], callee: Node) -> bool:
    if not wanted[0]:
        return callee.kind is Kind.MEMBER
    if len(wanted) == 1:
        return len(name) == 1
    root = callee
    while root.kind is Kind.MEMBER:
        root = root.target
    is_imported = any(
        imported_module(b.source) or imported_module(b.source.right) for b in bindings(root)
    )
    if is_imported and callee.language in ("python", "javascript") and name[0] != wanted[0]:
        return False  # numpy.random.randint is not random.randint
    if _in_order(wanted, name):
        return True
    if is_imported or bindings(root):
        return False
    everything = [i for i in callee.file.root.items if i.kind is Kind.IMPORT and i.name == "*"]
    if any(_in_order(wanted, (*segments(each.value), *name)) for each in everything):
        return True
    # These see a library's types with no import in the file: java.lang, global usings, Kernel.
    is_implicit = callee.language in ("java", "kotlin", "csharp") and name[0][:1].isupper()
    return (
        is_implicit and wanted[-len(name) :] == name and wanted[0] in ("java", "kotlin", "System")
    )


def _in_order(wanted: Sequence[str], name: Sequence[str]) -> bool:
    remaining = iter(name)
    return all(part in remaining for part in wanted)


def _meets_conditions(row: Row, node: Node, callee: Node) -> bool:
    if row.imports and not any(word in callee.file.text for word in row.imports):
        return False
    if row["written-with"] and not re.search(row["written-with"], node.text):
        return False
    if row["void"] and node.parent.kind in (Kind.MEMBER, Kind.CALL, Kind.ASSIGN, Kind.EACH):
        return False
    return not row.receiver or type_name(type_of(callee.target)) in row.receiver
