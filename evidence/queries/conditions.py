"""Columns and conditions that are written as code: operators, `eq(a, b)`, maps of values."""

import re
from collections.abc import Iterator

from algoscan.evidence.flow import Value, origin, origins
from algoscan.evidence.program.calls import type_of
from algoscan.evidence.program.control import conditions, results
from algoscan.evidence.program.names import (
    canonical,
    name_of,
    spellings,
    type_arguments,
    type_name,
)
from algoscan.evidence.program.scopes import bindings, occurrences
from algoscan.evidence.queries.draft import Draft, table_named
from algoscan.evidence.queries.model import Pin
from algoscan.evidence.queries.sql import read_fragment
from algoscan.evidence.schemas.sql.texts import sql_text
from algoscan.evidence.syntax import Kind, Node


def column_of(draft: Draft, value: Value) -> str:
    """The column behind `User.email`, `users::email`, `u.Email` or `"users.email"`."""
    node = value.node
    if node.string is not None:
        return draft.column(node.value)
    if node.kind is Kind.CALL and node.name in ("col", "column", "F") and len(node.items) == 1:
        return column_of(draft, value.at(node.items[0]))
    path: list[str] = []
    while node.kind is Kind.MEMBER:
        path.insert(0, node.name)
        node = node.target
    if node.kind is not Kind.NAME:
        return ""
    if _is_row(draft, node):
        path = [name for name in path if name != "Value"]
        return draft.follow(path, value.node) if path else ""
    if not path:
        if node.language == "rust" and not bindings(node):
            return node.name if not draft.table or draft.table.column(node.name) else ""
        given = origin(value)
        return (
            column_of(draft, given) if given.node.kind is not Kind.NAME and not given.path else ""
        )
    owner = [name for name in (node.name, *path[:-1]) if name not in ("c", "columns", "dsl")] or [
        ""
    ]
    is_table = canonical(owner[-1]) in draft.aliases or owner[-1] in draft.joins
    if is_table or (not _is_variable(node) and table_named(node, owner[-1])):
        return draft.column(f"{owner[-1]}.{path[-1]}")
    return ""


def _is_row(draft: Draft, name: Node) -> bool:
    return any(
        each.source.kind is Kind.PARAMETER
        and each.source.parent.items[0] is each.source
        and each.source.parent in draft.callbacks
        for each in bindings(name)
    )


def _is_variable(name: Node) -> bool:
    return any(each.source.function for each in bindings(name))


def read_condition(draft: Draft, value: Value) -> None:
    node = value.node
    if node.kind is Kind.FUNCTION:
        draft.callbacks.append(node)
        _all_of(draft, value, results(node))
    elif node.kind is Kind.BINARY and node.op in ("and", "&"):
        was_optional = draft.is_optional
        draft.is_optional |= node.language == "javascript"  # `id && eq(owner, id)`
        _all_of(draft, value, [node.left, node.right])
        draft.is_optional = was_optional
    elif node.kind is Kind.BINARY and node.op in ("==", "eq"):
        _equality(draft, value.at(node.left), value.at(node.right))
    elif node.kind is Kind.BINARY and node.op in ("or", "|"):
        draft.perhaps_pinned += _columns_in(draft, value)
    elif node.kind is Kind.UNARY and (column := column_of(draft, value.at(node.target))):
        draft.add_pin(Pin(column, node, True, False))
    elif node.kind in (Kind.BINARY, Kind.UNARY):
        _tested(draft, value)
    elif node.kind is Kind.CALL:
        _called(draft, value)
    elif node.kind is Kind.MEMBER and (column := column_of(draft, value)):
        draft.add_pin(Pin(column, node, True, True))
    elif (given := origin(value)).node is not node and not given.path:
        read_condition(draft, given)
    else:
        draft.doubt(node)


def _all_of(draft: Draft, value: Value, parts: list[Node]) -> None:
    for part in parts:
        read_condition(draft, value.at(part))


def _called(draft: Draft, value: Value) -> None:
    call = value.node
    verb = canonical(call.name)
    has_subject = call.receiver and (call.receiver.kind is not Kind.NAME or len(call.items) < 2)
    operands = [call.receiver, *call.items] if has_subject else list(call.items)
    if verb == "and":
        _all_of(draft, value, operands)
    elif verb in spellings("pinning-operators") and len(operands) >= 2:
        _equality(draft, value.at(operands[0]), value.at(operands[1]))
    elif verb == "isnull" and operands:
        draft.add_pin(Pin(column_of(draft, value.at(operands[0])), call, True, None))
    elif verb in spellings("testing-operators"):
        _tested(draft, value)
    elif verb == "or":
        draft.perhaps_pinned += _columns_in(draft, value)
    elif verb in ("text", "sql") and (sql := sql_text(value)):
        read_fragment(draft, "WHERE", sql)
    else:
        draft.doubt(call)


def _tested(draft: Draft, value: Value) -> None:
    """A subquery may compare the rows with each other, or single out their owner."""
    for column in _columns_in(draft, value):
        among(draft, column, value.node.argument(-1))
    for part in value.node.find(Kind.FUNCTION, Kind.CALL):
        if part.kind is Kind.FUNCTION or part.name in spellings("subquery-tests"):
            draft.doubt(value.node)


def _equality(draft: Draft, left: Value, right: Value) -> None:
    column, other = (
        column_of(draft, side) if origin(side).node.string is None else "" for side in (left, right)
    )
    operand = right if column else left
    if column and other:
        draft.equate(column, other)
    elif (column or other) and canonical(operand.node.name) == "any":
        draft.restrict(column or other)
    elif column or other:
        draft.pin(column or other, operand)
    elif columns := [*_columns_in(draft, left), *_columns_in(draft, right)]:
        draft.perhaps_pinned += columns
    else:
        draft.doubt(left.node.parent)


def _columns_in(draft: Draft, value: Value) -> Iterator[str]:
    for member in value.node.find(Kind.MEMBER):
        is_method = member.parent.kind is Kind.CALL and member.parent.target is member
        if not is_method and (column := column_of(draft, value.at(member))):
            yield column


def read_values(draft: Draft, value: Value, path: tuple[str, ...] = ()) -> None:
    """A map from columns to values or operators: `{tenantId, sku: In(skus)}`."""
    given = origin(value)
    node = given.node
    if (
        given.path
        or node.kind not in (Kind.DICT, Kind.CALL)
        or not (node.keywords or node.kind is Kind.DICT)
        or _is_changed(value.node)
    ):
        draft.doubt(value.node)
        return
    for name, operand in node.keywords.items():
        _entry(draft, (*path, name), given.at(operand))
    for item in node.items if node.kind is Kind.DICT else ():
        if item.kind is Kind.PAIR and (item.left.string or item.left.kind is Kind.MEMBER):
            _entry(draft, (*path, item.left.string or item.left.name), given.at(item.right))
        else:
            draft.doubt(item)


def _is_changed(name: Node) -> bool:
    """`where.tenantId = ...` adds to a literal after it is written."""
    return name.kind is Kind.NAME and any(
        use.parent.parent.kind is Kind.ASSIGN and use.parent.parent.left is use.parent
        for use in occurrences(name)
    )


def _entry(draft: Draft, path: tuple[str, ...], value: Value) -> None:
    owners, word = path[:-1], canonical(path[-1].lstrip("$"))
    given = origin(value)
    node = value.node if given.path else given.node
    if word == "and":
        for part in node.items if node.kind is Kind.LIST else [node]:
            read_values(draft, given.at(part), owners)
    elif word in ("or", "some", "every", "none"):
        draft.perhaps_pinned += [pair.left.string or "" for pair in node.find(Kind.PAIR)]
    elif owners and word in spellings("pinning-operators") and node.kind is not Kind.DICT:
        draft.pin(_column_at(draft, owners, node), value)
    elif word == "mode" and owners:
        return
    elif word in spellings("testing-operators") and (owners or word == "not"):
        among(draft, _column_at(draft, owners, node) if owners else "", node)
    elif node.kind is Kind.DICT:
        read_values(draft, value, owners if word == "is" else path)
    elif node.kind is Kind.CALL and canonical(node.name) == "isnull":
        draft.add_pin(Pin(_column_at(draft, path, node), node, True, None))
    elif node.kind is Kind.CALL and node.name == "Raw":
        draft.doubt(node)
    elif is_many(value) or _may_be_undefined(value):
        among(draft, _column_at(draft, path, node), node.argument(0))
    else:
        draft.pin(_column_at(draft, path, node), value)


def among(draft: Draft, column: str, operand: Node) -> None:
    """A test against a list that is written with one item may well pin the column."""
    if column and operand.kind is Kind.LIST and not _lists(operand):
        draft.perhaps_pinned.append(column)
    else:
        draft.restrict(column)


def _may_be_undefined(value: Value) -> bool:
    """Prisma and TypeORM then leave the condition out."""
    is_tested = any(value.node.text in test.text for test, _ in conditions(value.node))
    is_open = value.node.language == "javascript" and not is_tested
    given = origins(value, through_callers=True) if is_open else []
    # A caller's optional parameter has mostly been tested before it is passed on.
    own = (each for each in given if each.node.parent is value.node.function)
    is_passed = any(each.node.text == "undefined" and not each.path for each in given)
    return is_passed or any(map(_is_declared_optional, own))


def _is_declared_optional(parameter: Value) -> bool:
    """`id?: string`, `id: string | undefined`, or such a field of a type that is written there."""
    node, path = parameter.node, parameter.path
    if path:
        return bool(re.search(rf"\b{re.escape(str(path[-1]))}\?:", node.type))
    return "optional" in node.modifiers or (not node.right and node.type.endswith("| undefined"))


def _column_at(draft: Draft, path: tuple[str, ...], node: Node) -> str:
    if len(path) == 1 or canonical(path[0]) in draft.aliases:
        return draft.column(path[-1])
    written = draft.column(".".join(path))
    return written if written.partition(".")[0] in draft.joins else draft.follow(path, node)


def is_many(value: Value) -> bool:
    """Whether a column is compared with a list, a range or an operator, and not one value."""
    is_plural = bool(re.search(r".(?<![si])(?<![binpt]u)s$", name_of(value.node)))
    return is_plural or any(_lists(each.node) for each in origins(value) if not each.path)


def _lists(node: Node) -> bool:
    if node.kind is Kind.LIST:
        return len(node.items) != 1 or node.items[0].kind is Kind.SPREAD
    if node.kind in (Kind.RANGE, Kind.COMPREHENSION):
        return True
    if node.kind is Kind.CALL:
        is_period = node.name.startswith("all_")
        return (
            is_period
            or node.name in spellings("list-givers")
            or canonical(node.name) in spellings("testing-operators")
        )
    written = (node.type or type_of(node.left)) if node.kind is Kind.PARAMETER else ""
    # `Optional[int]` holds one value, and so does TypeScript's `User["id"]`.
    is_field = node.language == "javascript" and written.endswith(('"]', "']"))
    inner = type_arguments(written)
    is_wrapped = inner and type_name(inner[0]) == type_name(written) != "[]"
    return bool(type_arguments(inner[0]) if is_wrapped else inner) and not is_field
