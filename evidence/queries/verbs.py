"""The methods that fluent query builders share, whatever each library calls them."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from algoscan.evidence.constants.arithmetic import number, string
from algoscan.evidence.flow import Value, origin
from algoscan.evidence.program.control import results
from algoscan.evidence.program.names import canonical, spellings, type_name
from algoscan.evidence.queries.chains import Link
from algoscan.evidence.queries.conditions import among, column_of, read_condition, read_values
from algoscan.evidence.queries.draft import Draft
from algoscan.evidence.queries.model import Ordering, Pin, Selected
from algoscan.evidence.queries.sql import read_fragment
from algoscan.evidence.schemas.sql.texts import sql_text
from algoscan.evidence.syntax import NOTHING, Kind, Node

Verb = Callable[[Draft, Link], None]
VERBS: dict[str, Verb] = {}


def _verb(*names: str) -> Callable[[Verb], Verb]:
    def register(verb: Verb) -> Verb:
        VERBS.update(dict.fromkeys(names, verb))
        return verb

    return register


def _fragment(draft: Draft, clause: str, value: Value, bound: list[Value]) -> bool:
    sql = sql_text(value)
    if sql:
        read_fragment(draft, clause, sql, bound)
    return sql is not None


def _listed(link: Link) -> Iterator[Value]:
    """The arguments, whether they come one by one or as a list."""
    for argument in link.arguments:
        given = origin(argument)
        is_list = given.node.kind is Kind.LIST and not given.path
        yield from map(given.at, given.node.items) if is_list else [argument]


@_verb(*spellings("neutral-verbs"))
def _neutral(draft: Draft, link: Link) -> None:
    """Changes neither which rows come back, as far as keys go, nor their order."""
    if link.verb == "selectall" and link.node.items and link.node.language == "ruby":
        draft.doubt(link.node)  # it runs the query that it is given


@_verb(*spellings("unscoping-verbs"))
def _with_deleted(draft: Draft, link: Link) -> None:
    draft.pins = [pin for pin in draft.pins if canonical(pin.column) != "deletedat"]
    draft.has_default_order &= link.verb != "unscoped"


@_verb(*spellings("fetching-verbs"))
def _fetch(draft: Draft, link: Link) -> None:
    draft.is_fetched = True
    if link.verb == "findeach":
        draft.order = None


@_verb(*spellings("single-verbs"))
def _single(draft: Draft, link: Link) -> None:
    is_counted = link.node.language == "ruby" and link.verb in ("first", "last") and link.node.items
    draft.is_fetched, draft.is_single = True, not is_counted


@_verb("limit", "setmaxresults", "take")
def _limit(draft: Draft, link: Link) -> None:
    draft.is_single |= bool(link.node.items) and number(link.arguments[0]) == 1


@_verb(*spellings("where-verbs"))
def where(draft: Draft, link: Link) -> None:
    where_all(draft, link.arguments, link)


@_verb("rewhere")
def _where_instead(draft: Draft, link: Link) -> None:
    replaced = set(map(canonical, link.node.keywords))
    draft.pins = [pin for pin in draft.pins if canonical(pin.column) not in replaced]
    where(draft, link)


def where_all(draft: Draft, arguments: list[Value], link: Link) -> None:
    first, *rest = arguments or [Value(NOTHING)]
    given = origin(first).node
    text, pairs = string(first), [*given.keywords, *(e.left.string or "" for e in given.items)]
    if not first:
        if link.node.keywords:
            read_values(draft, link.value)
    elif text is not None and rest and (column := draft.column(text)):
        _compared(draft, column, rest)
    elif given.kind is Kind.LIST and link.node.language == "php":
        for triple in given.items:
            where_all(draft, [first.at(item) for item in triple.items], link)
    elif canonical(type_name(given.type)) in spellings("testing-operators") and pairs:
        draft.restrict(*map(draft.column, pairs))  # `Gt{"id": last}`
    elif given.kind is Kind.DICT or ("new" in given.modifiers and given.keywords):
        read_values(draft, first)
    elif given.kind is Kind.FUNCTION and link.node.language not in ("csharp", "kotlin"):
        draft.doubt(link.node)
    elif not _fragment(draft, "WHERE", first, rest or [link.value]):
        for argument in arguments:
            read_condition(draft, argument)


def _compared(draft: Draft, column: str, operands: list[Value]) -> None:
    """`where("a", 1)` and `where("a", ">", 1)`."""
    if len(operands) == 1 or string(operands[0]) in ("=", "is"):
        draft.pin(column, operands[-1])
    else:
        draft.restrict(column)


@_verb("wherenull")
def _where_null(draft: Draft, link: Link) -> None:
    draft.add_pin(Pin(column_of(draft, link.value.at(link.node.argument(0))), link.node, True))


@_verb(*spellings("among-verbs"))
def _where_among(draft: Draft, link: Link) -> None:
    draft.restrict(*link.node.keywords)
    for column in link.arguments[:1]:
        among(draft, column_of(draft, column), link.node.argument(1))


@_verb("wheredate")
def _where_date(draft: Draft, link: Link) -> None:
    draft.perhaps_pinned += [column_of(draft, each) for each in link.arguments[:1]]


@_verb(*spellings("or-verbs"))
def _alternative(draft: Draft, link: Link) -> None:
    draft.has_alternatives = True


@_verb("union", "unionall")
def _union(draft: Draft, link: Link) -> None:
    draft.is_union = True


@_verb(*spellings("order-verbs"))
def order(draft: Draft, link: Link) -> None:
    node, verb = link.node, link.verb
    replaces = node.language in ("csharp", "rust") and verb.startswith("order")
    if replaces or verb == "reorder" or (verb == "orderby" and draft.order_replaces):
        draft.reset_order()
    descending = "desc" in verb or verb == "latest"
    listed = list(_listed(link))
    if verb in ("latest", "oldest") and not listed:
        draft.order_by(Ordering("created_at", node, descending))
    elif len(listed) == 2 and _is_direction(listed[1]):
        draft.order_by(Ordering(column_of(draft, listed[0]), node, direction(listed[1])))
    else:
        for term in listed:
            order_term(draft, term, descending)
    for name, way in node.keywords.items():
        draft.order_by(Ordering(name, node, direction(link.value.at(way))))


def _is_direction(value: Value) -> bool:
    text = string(value)
    return text.lower() in ("asc", "desc") if text else value.node.kind is Kind.NAME


def direction(value: Value) -> bool | None:
    """Whether `"DESC"`, `-1` or `Order.DESC` means descending; None if it is chosen at run time."""
    given = origin(value).node
    amount = number(value)
    if amount is not None:
        return amount < 0
    word = given.string or (given.name if given.kind is Kind.MEMBER else "")
    if word.lower().startswith(("asc", "desc")):
        return word.lower().startswith("desc")
    return direction(value.at(given.entry("sort"))) if given.entry("sort") else None


def order_term(draft: Draft, term: Value, descending: bool = False) -> None:
    given = origin(term)
    node = given.node
    text = node.string
    if node.kind is Kind.FUNCTION:
        draft.callbacks.append(node)
        for result in results(node):
            order_term(draft, given.at(result), descending)
    elif node.kind is Kind.DICT and node.entry("column"):
        way = direction(given.at(node.entry("order"))) if node.entry("order") else False
        draft.order_by(Ordering(column_of(draft, given.at(node.entry("column"))), node, way))
    elif node.kind is Kind.DICT:
        for pair in node.items:
            column = draft.column(pair.left.string or "")
            draft.order_by(Ordering(column, pair, direction(given.at(pair.right))))
    elif node.kind is Kind.LIST and len(node.items) == 2 and _is_direction(given.at(node.items[1])):
        column = column_of(draft, given.at(node.items[0]))
        draft.order_by(Ordering(column, node, direction(given.at(node.items[1]))))
    elif node.kind is Kind.LIST:
        for item in node.items:
            order_term(draft, given.at(item), descending)
    elif text and re.fullmatch(r"-?[\w.]+", text):
        draft.order_by(Ordering(draft.column(text.lstrip("-")), node, descending or text[0] == "-"))
    elif not _fragment(draft, "ORDER BY", term, []):
        ordering = _ordered_column(draft, term, Ordering("", term.node, descending))
        draft.order_by(ordering)
        draft.order = draft.order if ordering.column or node.kind is Kind.CALL else None


def _ordered_column(draft: Draft, term: Value, ordering: Ordering) -> Ordering:
    """Peel `desc(x)`, `x.desc()`, `lower(x)` and `collate` off a column."""
    node = term.node
    verb = canonical(node.name)
    if node.kind is not Kind.CALL or verb in ("f", "col"):
        return replace(ordering, column=column_of(draft, term))
    if verb.startswith("desc"):
        ordering = replace(ordering, descending=True)
    elif verb.removeprefix("to") in ("lower", "upper"):
        ordering = replace(ordering, function=verb.removeprefix("to"))
    elif verb == "collate":
        ordering = replace(ordering, collation=node.argument(-1).string or "?")
    elif verb not in ("asc", "nullslast", "nullsfirst"):
        return ordering
    is_method = not node.items or (verb == "collate" and len(node.items) == 1)
    return _ordered_column(draft, term.at(node.receiver if is_method else node.items[0]), ordering)


@_verb(*spellings("group-verbs"))
def group(draft: Draft, link: Link) -> None:
    for term in _listed(link):
        column = column_of(draft, term)
        if column or not _fragment(draft, "GROUP BY", term, []):
            chosen = selected(draft, term)
            labels = (s.label for s in draft.selected if s.expression == chosen.expression)
            draft.group([column or next(labels, chosen.label)], link.node)


@_verb("distinct")
def _distinct(draft: Draft, link: Link) -> None:
    if draft.is_optional:
        draft.doubt(link.node)
    elif link.node.language == "python" and link.node.items:
        group(draft, link)
    else:
        draft.distinct_at = link.node
        if any(argument.string for argument in link.node.items):
            select(draft, link)


@_verb(*spellings("select-verbs"))
def select(draft: Draft, link: Link) -> None:
    listed = list(_listed(link))
    is_aliased = draft.order_replaces and len(link.node.items) == 2 and link.node.items[1].string
    if is_aliased:  # TypeORM's `select(expression, alias)`
        listed = listed[:1]
    for term in listed:
        node = origin(term).node
        if node.kind is Kind.DICT:
            pairs = [(pair.left.string or "", term.at(pair.right)) for pair in node.items]
            draft.selected += [replace(selected(draft, v), label=label) for label, v in pairs]
        elif not _fragment(draft, "SELECT", term, []) and not _is_whole_row(draft, node):
            draft.selected.append(selected(draft, term))
    if is_aliased and draft.selected:
        draft.selected[-1] = replace(draft.selected[-1], label=link.node.items[1].value)


@_verb("selectdistinct")
def _select_distinct(draft: Draft, link: Link) -> None:
    select(draft, link)
    draft.distinct_at = link.node


def _is_whole_row(draft: Draft, node: Node) -> bool:
    node = node.argument(0) if node.kind is Kind.CALL and node.name == "aliased" else node
    return canonical(node.name) in (*draft.aliases, "asselect", "allcolumns")


def selected(draft: Draft, term: Value) -> Selected:
    node = term.node if term.node.kind is not Kind.NAME else origin(term).node
    if node.kind is Kind.CALL and node.name in ("label", "as") and node.argument(0).string:
        return replace(selected(draft, term.at(node.receiver)), label=node.items[0].value)
    if column := column_of(draft, term):
        return Selected(column.rpartition(".")[2], column)
    is_aggregate = any(
        canonical(call.name) in spellings("aggregates") for call in node.find(Kind.CALL)
    )
    return Selected(node.brief, "", node.brief, is_aggregate)


@_verb("pluck", "ids")
def _pluck(draft: Draft, link: Link) -> None:
    earlier = {each.label: each for each in draft.selected}
    if draft.distinct_at and earlier:
        draft.group((each.column or each.label for each in earlier.values()), draft.distinct_at)
    draft.selected = [Selected("id", "id")] if link.verb == "ids" else []
    select(draft, link)
    draft.selected = [earlier.get(each.label, each) for each in draft.selected]
    draft.is_flat, draft.is_fetched = len(draft.selected) == 1, True


@_verb("scalars")
def _scalars(draft: Draft, link: Link) -> None:
    draft.selected, draft.is_flat = draft.selected[:1], bool(draft.selected)


@_verb(*spellings("join-verbs"))
def _join(draft: Draft, link: Link) -> None:
    first, *rest = link.arguments or [link.value]
    text = string(first) or ""
    if re.search(r"(?i)\bjoin\b", text):
        _fragment(draft, "", first, rest)
    elif link.node.language in ("ruby", "go"):
        names = [string(each) or "?" for each in link.arguments] + list(link.node.keywords)
        for name in names:
            draft.join_relation(name, link.node)
    elif "." in text and draft.order_replaces:
        owner, _, name = text.rpartition(".")
        alias = string(rest[0]) if rest else ""
        draft.join_relation(name, link.node, owner if owner in draft.joins else "", alias or "")
    elif not rest and first.node.kind is Kind.MEMBER and first.node.name != "table":
        draft.join_relation(first.node.name, link.node)
    else:
        is_module = first.node.name == "table"
        draft.join_table(text or (first.node.target if is_module else first.node).name, link.node)
        _join_condition(draft, rest)


def _join_condition(draft: Draft, operands: list[Value]) -> None:
    columns = [draft.column(text) for each in operands if (text := string(each))]
    if len(operands) > 1 and len(sides := list(filter(None, columns))) == 2:
        draft.equate(*sides)
    elif operands and operands[0].node.kind is not Kind.FUNCTION:
        read_condition(draft, operands[0])
