"""SQLAlchemy and SQLModel. Alembic's migrations use the same columns and constraints."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from algoscan.evidence.schemas import reading
from algoscan.evidence.schemas.drafts import Draft
from algoscan.evidence.schemas.model import Ordering, Relation
from algoscan.evidence.schemas.models.reader import CLASS_NAME, Reader
from algoscan.evidence.schemas.naming import last_part, snake
from algoscan.evidence.schemas.reading import column_names, is_off, is_on, setting, word
from algoscan.evidence.schemas.sql.terms import partial, written_terms
from algoscan.evidence.syntax import NOTHING, Kind, Node

_COLUMNS = ("Column", "mapped_column", "Field")
_COLLECTION = re.compile(r"\b(list|List|set|Set|Sequence|WriteOnlyMapped|DynamicMapped)\[")


def _read(node: Node) -> Draft | None:
    if node.kind is Kind.ASSIGN:
        return _core_table(node.right, node.left.name)
    if setting(node, "__table__").name == "Table":
        return _core_table(setting(node, "__table__"), node.name)
    if not node.items or is_on(setting(node, "__abstract__")):
        return None
    family = reading.lineage(node)
    given = next(filter(None, (word(setting(each, "__tablename__")) for each in family)), "")
    is_sqlmodel = any(base.left.string == "table" for base in node.items)
    table = Draft(given or snake(node.name), node.location.clipped(1), node.name, guessed=not given)
    members = {_name(m): m for each in reversed(family) for m in _members(each)}
    for name, member in members.items():
        call = _value(member)
        if call.name in ("relationship", "Relationship"):
            _relationship(table, member, members)
        elif call.name in _COLUMNS[: 2 + is_sqlmodel] or (
            not name.startswith("_") and (member.type.startswith("Mapped") or is_sqlmodel)
        ):
            add_column(table, call.entry("sa_column") or call, member)
    if not given and not is_sqlmodel and not any(unique.primary for unique in table.uniques):
        return None
    table.complete = bool(table.columns)
    _arguments(table, family)
    return table


def _members(holder: Node) -> Iterator[Node]:
    """A base gives each of its heirs a column of its own through `declared_attr`."""
    yield from reading.fields(holder)
    for method in holder.body.items:
        if any("declared_attr" in each.text for each in method.decorators) and _value(method).name:
            yield method


def _name(member: Node) -> str:
    return member.name if member.kind is Kind.FUNCTION else member.left.name


def _value(member: Node) -> Node:
    return reading.returned(member) if member.kind is Kind.FUNCTION else member.right


def _arguments(table: Draft, family: list[Node]) -> None:
    for holder in family:
        given = setting(holder, "__table_args__") or reading.returned(
            reading.named(holder.body.items, "__table_args__")
        )
        if given:
            given = reading.settled(given)
            add_elements(table, given.items if given.kind is Kind.LIST else [given])
            break
    # An index may also stand after the class, and name its columns through it.
    for call in family[0].file.root.items:
        if call.name == "Index" and f"{table.model}." in call.text:
            add_elements(table, [call])


def _core_table(call: Node, variable: str) -> Draft | None:
    if not word(call.argument(0)):
        return None
    table = Draft(word(call.items[0]), call.location.clipped(1), variable, complete=True)
    add_elements(table, call.items[2:])
    if call.entry("autoload_with") or call.entry("autoload"):
        table.complete = False
    return table


def add_elements(table: Draft, elements: Iterable[Node]) -> None:
    """Columns, constraints and indexes, as `Table` and `create_table` take them."""
    for call in elements:
        name, at = word(call.entry("name")), call.location
        if call.name == "Column":
            add_column(table, call)
        elif call.name == "PrimaryKeyConstraint":
            table.add_key(column_names(*call.items), at, name)
        elif call.name == "UniqueConstraint":
            add_index(table, call, name, call.items)
        elif call.name == "Index" and is_on(call.entry("unique")):
            add_index(table, call, word(call.argument(0)), call.items[1:])
        elif call.name == "ForeignKeyConstraint":
            columns, targets = column_names(call.argument(0)), column_names(call.argument(1))
            if columns and targets and len(columns) == 1:
                table.change_column(columns[0], at, references=_table_of(targets[0]))
        elif call.name not in ("Index", "CheckConstraint") and call.kind is not Kind.DICT:
            table.distrust(call.fact("a part of the table is computed"))


def add_index(table: Draft, call: Node, name: str, terms: Iterable[Node]) -> None:
    written = ", ".join(map(_term, terms))
    where = next((value for key, value in call.keywords.items() if key.endswith("_where")), NOTHING)
    facts = written_terms(written) | _condition(where)
    table.add_unique(at=call.location, name=name, **facts)


def _term(node: Node) -> str:
    """An index's term in SQL; `?` if it cannot be read."""
    if word(node):
        return word(node)
    if node.kind is Kind.CALL and node.receiver.name == "func":
        return f"{node.name}({', '.join(map(_term, node.items))})"
    if node.kind is Kind.CALL and node.name in ("asc", "desc", "column", "literal_column"):
        return _term(node.argument(0) or node.receiver)
    is_field = node.kind is Kind.NAME and node.enclosing(Kind.CLASS)
    return f'"{node.name}"' if node.kind is Kind.MEMBER or is_field else "(("


def _condition(node: Node) -> dict[str, Any]:
    if node.name in ("is_", "is_not", "isnot") and node.argument(0).kind is Kind.CONST:
        value = {None: "null", True: "true", False: "false"}.get(node.items[0].value, "?")
        return partial(f"{node.receiver.name} is {'not ' * (node.name != 'is_')}{value}")
    return reading.condition(node)


def add_column(table: Draft, call: Node, member: Node = NOTHING) -> None:
    given = word(call.argument(0)) if call.name != "Field" else ""
    name, at = given or word(call.entry("name")) or _name(member), (member or call).location
    if not name:
        table.distrust(call.fact("a column's name is computed"))
        return
    arguments = [item for item in call.items[bool(given) :] if item.name]
    link = reading.named(arguments, "ForeignKey").argument(0) or call.entry("foreign_key")
    kind = next((a for a in arguments if a.name != "ForeignKey"), call.entry("type_"))
    is_optional = not member.type or bool(re.search(r"Optional|None", member.type))
    nullable = not is_off(call.entry("nullable")) if call.entry("nullable") else is_optional
    table.add_column(
        name,
        at,
        kind.name or reading.element_name(member.type),
        field=_name(member),
        nullable=nullable,
        references=_table_of(word(link) or link.text),
        **type_facts(kind),
    )
    if is_on(call.entry("primary_key")):
        table.extend_key(name, at)
    elif is_on(call.entry("unique")):
        table.add_unique([name], at)
    alias = reading.element_name(member.type)
    if not call and alias[:1].isalpha() and re.search(r"(?i)pk|primary|unique", alias):
        table.distrust(member.fact(f"the type `{alias}` may carry a constraint"))


def type_facts(kind: Node) -> dict[str, Any]:
    facts: dict[str, Any] = {"collation": word(kind.entry("collation"))}
    srid = reading.number(kind.argument(1, "srid"))
    if kind.name in ("Geometry", "Geography") and srid and srid > 0:
        facts["srid"] = srid
    return facts


def _table_of(column: str) -> str:
    return last_part(column.rpartition(".")[0].removesuffix(".c"))


def _relationship(table: Draft, member: Node, members: dict[str, Node]) -> None:
    call, name, at = _value(member), _name(member), member.location
    target = reading.model_named(call.argument(0)) or reading.element_name(member.type)
    through = bool(call.entry("secondary") or call.entry("link_model"))
    keys = re.findall(r"(\w+)\W*(?:,|$)", call.entry("foreign_keys").text)
    own = next((k for k in (*keys, f"{name}_id", f"{snake(target)}_id") if k in members), "")
    many = bool(_COLLECTION.search(member.type)) if member.type else not own
    many = through or (many and not is_off(call.entry("uselist")))
    owning = bool(own) and not many
    columns = (own,) if owning else tuple(keys)
    order = re.fullmatch(
        r"""\W*(desc\()?\w+\.(\w+)(\.desc|\.asc)?\W*""", call.entry("order_by").text
    )
    ordering = (Ordering(order[2], bool(order[1]) or order[3] == ".desc", at),) if order else ()
    scoped = bool(call.entry("primaryjoin"))
    table.relations.append(
        Relation(name, target, at, columns, many, owning, through, ordering, scoped)
    )
    if back := call.entry("backref"):
        is_many = through or (owning and not is_off(back.entry("uselist")))
        given = word(back) or word(back.argument(0))
        reverse = Relation(given, table.model, at, columns, is_many, many and not through, through)
        table.reverse.append((target, reverse))


def _declarations(root: Node) -> list[Node]:
    return [item for item in root.items if item.kind is Kind.CLASS or item.right.name == "Table"]


READERS = (
    Reader(
        "python",
        (r"Column\(", r"mapped_column\(", r"table=True", r"__tablename__"),
        CLASS_NAME + r"""|__tablename__[^=\n]*=\s*["'](\w+)|\b(\w+) = [\w.]*Table\(\s*["'](\w+)""",
        _read,
        _declarations,
        gives_relations=True,
    ),
)
