"""Entity Framework, GORM, Diesel and Exposed."""

from algoscan.evidence.constants.arithmetic import string
from algoscan.evidence.flow import Value
from algoscan.evidence.program.calls import type_of
from algoscan.evidence.program.names import spellings, type_arguments, type_name
from algoscan.evidence.queries import verbs
from algoscan.evidence.queries.building import Dialect, build, with_model_filters
from algoscan.evidence.queries.chains import Chain, Link, Related
from algoscan.evidence.queries.conditions import column_of
from algoscan.evidence.queries.draft import Draft, table_named
from algoscan.evidence.queries.generics import bound_type
from algoscan.evidence.queries.model import Ordering
from algoscan.evidence.repository import repository_of
from algoscan.evidence.schemas import schema_for
from algoscan.evidence.signals import says
from algoscan.evidence.syntax import Kind, Node


def read_entity_framework(chain: Chain, related: Related) -> Draft | None:
    """Projections and groupings are left to the collection's lineage, which reads LINQ anyway."""
    links = chain.links
    for position in reversed(range(len(links))):
        link = links[position]
        if link.node.kind is Kind.MEMBER or link.name == "Set":
            draft = _entity_set(link) or related(link)
            return draft and build(_with_query_filters(draft), links[position + 1 :], _LINQ)
        if not _LINQ.verb(link):
            return None
    return None


def _entity_set(link: Link) -> Draft | None:
    node = link.node
    written = node.type if link.name == "Set" else type_of(node)
    if type_name(written) in ("DbSet", "Set") and (names := type_arguments(written)):
        return Draft.of(node, bound_type(type_name(names[0]), link.value))
    is_context = any(word in link.holder.text.lower() for word in ("context", "db", "ctx"))
    table = schema_for(node).model(link.name) if is_context and not written else None
    return Draft(node, table.model or link.name, table) if table else None


def _with_query_filters(draft: Draft) -> Draft:
    repository = repository_of(draft.node)
    for file in repository.files(repository.search("HasQueryFilter", "csharp")):
        for member in file.mentions("HasQueryFilter"):
            if draft.name in member.statement.text or draft.name in member.owner:
                verbs.where(draft, Link(Value(member.parent)))
    return draft


def read_gorm(chain: Chain) -> Draft | None:
    """The chain ends in the call that fills a slice: `Find(&rows)`, `Scan(&rows)`, `Pluck`."""
    *links, last = chain.links
    links = [link for link in links if link.node.kind is Kind.CALL]
    start = next((at for at, link in enumerate(links) if _GORM.verb(link)), len(links))
    target = last.node.argument(0)
    draft = _gorm_model(links) or Draft.of(last.node, _element_name(target))
    if draft.table is None and not links[start:] and "gorm" not in last.node.file.text:
        return None
    if build(with_model_filters(draft), links[start:], _GORM) is None:
        draft.doubt(links[-1].node)
    for link in links[:start]:  # `Scopes(ofShop(id))`, unlike `conn(ctx)`
        if any(not says(each.text, spellings("contexts")) for each in link.node.items):
            draft.doubt(link.node)
    if last.name == "Pluck":
        verbs.VERBS["pluck"](draft, Link(last.value))
        draft.selected, draft.is_flat = draft.selected[:1], True
    elif len(last.node.items) > 1:
        verbs.where_all(draft, last.arguments[1:], last)
    return draft


def _gorm_model(links: list[Link]) -> Draft | None:
    for link in reversed(links):
        if link.name == "Table":
            given = link.arguments[0]
            name = string(given) or given.node.receiver.name
            return Draft.of(link.node, name)
        if link.name == "Model":
            return Draft.of(link.node, _element_name(link.node.argument(0)))
    return None


def _element_name(target: Node) -> str:
    written = type_of(target)
    if type_name(written) != "[]" and not table_named(target, type_name(written)):
        return type_name(written).removesuffix("s")  # a named slice: `type Photos []Photo`
    return type_name(written.lstrip("*[]"))


def read_diesel(chain: Chain) -> Draft | None:
    links = chain.links
    if (
        links[-1].verb not in ("load", "getresults", "loaditer")
        or links[-1].node.kind is not Kind.CALL
    ):
        return None
    for position, link in enumerate(links):
        if link.name == "table":
            return build(Draft.of(link.node, link.holder.name), links[position + 1 :], _DIESEL)
        if link.name == "belonging_to":
            draft = Draft.of(link.node, link.holder.name)
            draft.perhaps_pinned.append(link.node.argument(0).name)
            return build(draft, links[position + 1 :], _DIESEL)
    calls = [link for link in links if link.node.kind is Kind.CALL]
    name = calls[0].holder.name
    table = schema_for(calls[0].node).table(name) if name else None
    return build(Draft(calls[0].node, name, table), calls, _DIESEL) if table else None


def read_exposed(chain: Chain) -> Draft | None:
    """`Seats.selectAll().where { Seats.hall eq hall }`, or `select { ... }` in older releases."""
    first = chain.links[0]
    if first.name not in ("selectAll", "select", "slice") or not first.holder.name[:1].isupper():
        return None
    table = table_named(first.node, first.holder.name)
    draft = Draft(first.node, first.holder.name, table)
    if first.node.argument(-1).kind is Kind.FUNCTION:
        verbs.where(draft, first)
    else:
        verbs.select(draft, first)
    return build(draft, chain.links[1:], _EXPOSED) if table else None


def _exposed_order(draft: Draft, link: Link) -> None:
    """Columns come alone, before their direction, or paired with it by `to`."""
    if any("to" in (item.op, item.name) for item in link.node.items):
        draft.order = None
    elif len(link.node.items) == 2:
        column, way = link.arguments
        draft.order_by(Ordering(column_of(draft, column), link.node, verbs.direction(way)))
    else:
        verbs.order(draft, link)


_EXPOSED = Dialect({"orderby": _exposed_order}, ("distinct", "filter"))
_LINQ = Dialect(
    in_memory=("all", "distinct", "groupby", "join", "order", "select", "sort", "union")
)
_GORM = Dialect(
    dict.fromkeys(("model", "table"), verbs.VERBS["all"]), ("get", "query", "exec", "new")
)
_DIESEL = Dialect()
