"""SELECT statements and their fragments, in SQL or JPQL."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from algoscan.evidence.flow import Value
from algoscan.evidence.program.names import canonical
from algoscan.evidence.queries.draft import Draft
from algoscan.evidence.queries.model import Ordering, Pin, Selected
from algoscan.evidence.schemas import schema_for
from algoscan.evidence.schemas.sql.parsing import exp, parsed
from algoscan.evidence.schemas.sql.terms import conjuncts
from algoscan.evidence.schemas.sql.texts import HOLE, SqlText, with_parameters
from algoscan.evidence.syntax import Node


def _parsed(text: str) -> exp.Expr | None:
    return parsed(re.sub(r"(?i)\bIN\s+(:\w+)", r"IN (:p, :p)", text))


def read_statement(sql: SqlText, bound: Sequence[Value] = ()) -> Draft | None:
    text = _from_jpql(with_parameters(sql.text, bound))
    # Straight after the table, a computed clause would parse as its alias.
    tree = None if re.search(rf"(?i)\b(from|join)\s+\S+\s+{HOLE}", text) else _parsed(text)
    is_partial = tree is None and HOLE in text
    tree = _parsed(_without_clause_holes(text)) if is_partial else tree
    draft = _statement(tree, sql.node, {}) if tree else None
    if draft is None:
        return None
    draft.has_default_order = False
    if is_partial or re.search(rf"{HOLE}|(?i:\b(group|join|union)\b)", sql.additions):
        draft.doubt(sql.node, "part of the SQL is put together at run time")
    if is_partial or re.search(rf"{HOLE}|(?i:\border\b)", sql.additions):
        draft.order = None
    draft.perhaps_pinned += map(draft.column, re.findall(r"([\w.]+)\s*=", sql.additions))
    return draft


def _without_clause_holes(text: str) -> str:
    return re.sub(rf"([=<>(,]\s*)?{HOLE}", lambda found: found[0] if found[1] else " ", text)


def _from_jpql(text: str) -> str:
    text = re.sub(r"(?i)^\s*from\b", "SELECT * FROM", text)
    text = re.sub(r"(?is)\bnew\s+[\w.]+\s*\((.*?)\)\s*(?=from\b)", r"\1 ", text)
    return re.sub(
        r"(?i)\b(left\s+|inner\s+)?join\s+fetch\s+[\w.]+(?=\s+(?:where|order|left|join)\b|\s*$)|\bfetch(?=\s+\w+\.)",
        "",
        text,
    )


def _statement(tree: exp.Expr, node: Node, views: dict[str, exp.Expr]) -> Draft | None:
    if isinstance(tree, exp.Subquery):
        return _statement(tree.this, node, views)
    if not isinstance(tree, exp.Select | exp.SetOperation):
        return None
    views = views | {cte.alias: cte.this for cte in tree.ctes}
    if isinstance(tree, exp.Select):
        return _select(tree, node, views)
    draft = _statement(tree.this, node, views)
    if draft:
        draft.is_union = isinstance(tree, exp.Union)
        other = _statement(tree.expression, node, views) if draft.is_union else None
        if other and len(other.selected) == len(draft.selected):
            pairs = zip(draft.selected, other.selected, strict=True)
            other.selected = [replace(theirs, label=ours.label) for ours, theirs in pairs]
            draft.united.append(other.finish())
        draft.order = []
        _order(draft, tree, node)
    return draft


def _select(tree: exp.Select, node: Node, views: dict[str, exp.Expr]) -> Draft | None:
    clause = tree.args.get("from_") or tree.args.get("from")
    if clause is None:
        return None
    draft = _source(clause.this, node, views)
    inner_groups, inner_at = draft.group_by, draft.grouped_at
    draft.group_by = None
    _clauses(draft, tree, node, views)
    if draft.group_by is None and not draft.distinct_at and not draft.joins:
        draft.group_by, draft.grouped_at = inner_groups, inner_at
    return draft


def _source(source: exp.Expr, node: Node, views: dict[str, exp.Expr]) -> Draft:
    is_table = isinstance(source, exp.Table) and source.name not in views
    if is_table:
        return Draft.of(node, f"{source.name} {source.alias}")
    draft = Draft(node, source.alias_or_name, None)
    others = {name: view for name, view in views.items() if name != source.name}
    inner = _statement(views.get(source.name, source), node, others)
    if inner and inner.group_by and not inner.is_union:
        labels = {each.column: each.label for each in inner.selected}
        draft.group((labels.get(column, column) for column in inner.group_by), node)
    return draft


def read_fragment(draft: Draft, clause: str, sql: SqlText, bound: Sequence[Value] = ()) -> None:
    """Apply what a builder was given as text: `clause` is SELECT, WHERE, ORDER BY, or empty."""
    text = with_parameters(sql.text, bound)
    whole = f"SELECT {text} FROM t" if clause == "SELECT" else f"SELECT * FROM t {clause} {text}"
    tree = _parsed(whole)
    if isinstance(tree, exp.Select):
        _clauses(draft, tree, sql.node, {})
    elif clause == "ORDER BY":
        draft.order = None
    else:
        draft.doubt(sql.node)


def _clauses(draft: Draft, tree: exp.Select, node: Node, views: dict[str, exp.Expr]) -> None:
    for join in tree.args.get("joins") or ():
        _join(draft, join, node, views)
    if where := tree.args.get("where"):
        _condition(draft, where.this, node)
    listed = [each for each in tree.expressions if not _is_whole_row(draft, each)]
    draft.selected += [_selected(draft, each) for each in listed]
    if group := tree.args.get("group"):
        draft.group([_term(draft, each) for each in group.expressions] or [""], node)
    elif distinct := tree.args.get("distinct"):
        if on := distinct.args.get("on"):
            draft.group((_term(draft, each) for each in on.expressions), node)
        else:
            draft.distinct_at = node
    limit = tree.args.get("limit")
    draft.is_single |= bool(limit and limit.expression and limit.expression.name == "1")
    _order(draft, tree, node)


def _is_whole_row(draft: Draft, selected: exp.Expr) -> bool:
    if selected.is_star:
        return True
    is_bare = isinstance(selected, exp.Column) and not selected.table
    is_alias = is_bare and canonical(selected.name) in draft.aliases
    return is_alias and not (draft.table and draft.table.column(selected.name))


def _join(draft: Draft, join: exp.Join, node: Node, views: dict[str, exp.Expr]) -> None:
    source = join.this
    owner = source.db if isinstance(source, exp.Table) else ""
    if owner and (canonical(owner) in draft.aliases or owner in draft.joins):
        draft.join_relation(source.name, node, owner if owner in draft.joins else "", source.alias)
        return
    is_table = isinstance(source, exp.Table) and source.name not in views
    name = draft.join_table(f"{source.name if is_table else '?'} {source.alias_or_name}", node)
    for shared in join.args.get("using") or ():
        draft.equate(shared.name, f"{name}.{shared.name}")
    if on := join.args.get("on"):
        _condition(draft, on, node)


def _condition(draft: Draft, whole: exp.Expr, node: Node) -> None:
    for test in conjuncts(whole):
        columns = [_column(draft, each) for each in test.find_all(exp.Column)]
        is_listing = isinstance(test, exp.In) and not test.find(exp.AggFunc, exp.Window)
        is_spliced = not columns and test.find(exp.Placeholder)
        if is_spliced or (test.find(exp.Select) and not is_listing):
            draft.doubt(node, "a condition of the SQL was not understood")
        elif isinstance(test, exp.EQ | exp.Is | exp.NullSafeEQ) and not test.args.get("negate"):
            _equality(draft, test.this, test.expression, node)
        elif isinstance(test, exp.Column):
            draft.add_pin(Pin(columns[0], node, True, True))
        elif isinstance(test, exp.Not) and isinstance(test.this, exp.Column):
            draft.add_pin(Pin(columns[0], node, True, False))
        elif isinstance(test, exp.Or):
            draft.perhaps_pinned += columns
        else:
            draft.restrict(*columns)


def _equality(draft: Draft, left: exp.Expr, right: exp.Expr, node: Node) -> None:
    if not left.find(exp.Column):
        left, right = right, left
    column, other = _column(draft, left), _column(draft, right)
    if column and other:
        draft.equate(column, other)
    elif not column:
        draft.perhaps_pinned += [_column(draft, each) for each in left.find_all(exp.Column)]
    elif right.find(exp.Any, exp.Column) or right.name.lower() == "any":
        draft.restrict(column)
    elif isinstance(right, exp.Literal | exp.Boolean | exp.Null):
        constant = right.to_py()
        plain = float(constant) if isinstance(constant, Decimal) else constant
        draft.add_pin(Pin(column, node, True, plain))
    else:
        draft.add_pin(Pin(column, node))


def _column(draft: Draft, term: exp.Expr) -> str:
    term = term.this if isinstance(term, exp.Cast) and not term.is_type("date") else term
    if not isinstance(term, exp.Column) or term.is_star:
        return ""
    path = [part.name for part in term.parts]
    if len(path) > 2 and canonical(path[0]) in draft.aliases:
        return draft.follow(path[1:], draft.node)
    if len(path) == 1 and draft.table and not draft.table.column(term.name):
        owners = schema_for(draft.node).tables_with(term.name) if draft.joins else ()
        path[:0] = [join.name for join in draft.joins.values() if join.table in owners][:1]
    return draft.column(".".join(path))


def _selected(draft: Draft, term: exp.Expr) -> Selected:
    inner = term.unalias()
    column = _column(draft, inner)
    label = term.alias or (inner.name if column else inner.sql())
    is_aggregate = inner.find(exp.AggFunc) is not None
    return Selected(label, column, "" if column else inner.sql(), is_aggregate)


def _term(draft: Draft, term: exp.Expr) -> str:
    """A column, or the label of what is selected at that position or with that text."""
    for position, each in enumerate(draft.selected, 1):
        is_label = isinstance(term, exp.Column) and not term.table and term.name == each.label
        if is_label or term.sql() in (str(position), each.expression):
            return each.column or each.label
    return _column(draft, term) or term.sql()


def _order(draft: Draft, tree: exp.Expr, node: Node) -> None:
    order = tree.args.get("order")
    for item in order.expressions if order else ():
        term, ordering = item.this, Ordering("", node, bool(item.args.get("desc")))
        if isinstance(term, exp.Collate):
            term, ordering = term.this, replace(ordering, collation=term.expression.name)
        if isinstance(term, exp.Lower | exp.Upper):
            term, ordering = term.this, replace(ordering, function=term.key)
        if term.find(exp.Placeholder):
            draft.order = None
        is_plain = isinstance(term, exp.Column | exp.Literal)
        draft.order_by(replace(ordering, column=_term(draft, term) if is_plain else ""))
