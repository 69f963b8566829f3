"""Rails' relations and Laravel's builders: models, associations and scopes."""

import re

from algoscan.evidence.constants.arithmetic import string
from algoscan.evidence.program.calls import MAX_CALLER_FILES, base_classes, members
from algoscan.evidence.program.names import spellings
from algoscan.evidence.queries import verbs
from algoscan.evidence.queries.building import (
    Dialect,
    apply_scope,
    build,
    model_class,
    with_model_filters,
)
from algoscan.evidence.queries.chains import Chain, Link, Related
from algoscan.evidence.queries.draft import Draft
from algoscan.evidence.queries.model import Pin
from algoscan.evidence.repository import repository_of
from algoscan.evidence.schemas import schema_for
from algoscan.evidence.syntax import NOTHING, Kind, Node


def read(chain: Chain, related: Related) -> Draft | None:
    links, base = chain.links, chain.base
    if base.node.kind is Kind.NAME and base.node.language == "ruby" and base.node.name.islower():
        links = (Link(base), *links)  # a method called with no receiver
    dialect = _RAILS if (links[0].node if links else NOTHING).language == "ruby" else _LARAVEL
    for position in reversed(range(len(links))):
        link = links[position]
        if link.name == "table" and (name := string(link.value.at(link.node.argument(0)))):
            return build(Draft.of(link.node, name), links[position + 1 :], dialect)
        if draft := _of_model(link, dialect):
            return build(draft, links[position:], dialect)
        if not dialect.verb(link) and not link.node.items and (draft := related(link)):
            return build(_scoped(draft, link, dialect), links[position + 1 :], dialect)
    return None


def _of_model(link: Link, dialect: Dialect) -> Draft | None:
    holder, node = link.holder, link.node
    is_own = holder.name in ("self", "static") or (
        holder.kind in (Kind.NOTHING, Kind.SELF) and "static" in node.function.modifiers
    )
    name = node.owner if is_own else holder.name
    if link.name == "query" and not node.items and holder.kind is Kind.MEMBER:
        return Draft(node, holder.brief, None)  # `$this->model::query()`, of some model
    if not name[:1].isupper() or holder.kind is Kind.CALL or "variable" in holder.modifiers:
        return None
    table = schema_for(node).model(name)
    if table is None and (link.verb not in spellings("starting-verbs") or name.isupper() or is_own):
        return None
    draft = _scoped(Draft(node, name, table), link, dialect)
    if is_own and dialect is _RAILS and not link.value.frame and (call := _on_a_relation(node)):
        draft.doubt(call, f"`{call.brief}` runs it within that relation's rows")
    return draft


def _on_a_relation(query: Node) -> Node:
    """A call of the query's class method on something other than the class."""
    repository, name = repository_of(query), query.function.name
    paths = repository.search(name, "ruby")[:MAX_CALLER_FILES] if name else ()
    reads = (each for file in repository.files(paths) for each in file.mentions(name))
    others = (each for each in reads if each.target.kind not in (Kind.NOTHING, Kind.SELF))
    return next((each for each in others if not each.target.name[:1].isupper()), NOTHING)


def _scoped(draft: Draft, link: Link, dialect: Dialect) -> Draft:
    for call in _declarations(model_class(draft), "default_scope"):
        if not apply_scope(draft, link, call.argument(-1), dialect):
            draft.doubt(call)
    return with_model_filters(draft)


def _declarations(holder: Node, name: str) -> list[Node]:
    holders = [holder, *base_classes(holder)] if holder else []
    return [item for each in holders for item in each.body.items if item.name == name]


def _rails_scope(draft: Draft, link: Link) -> Node:
    holder = model_class(draft)
    for call in _declarations(holder, "scope"):
        if call.argument(0).string == link.name:
            return call.argument(-1) if call.argument(-1).kind is Kind.FUNCTION else NOTHING
    return next((f for f in _declarations(holder, link.name) if "static" in f.modifiers), NOTHING)


def _laravel_scope(draft: Draft, link: Link) -> Node:
    holder = model_class(draft)
    name = f"scope{link.name[:1].upper()}{link.name[1:]}"
    return next(iter(members(holder, name)), NOTHING) if holder else NOTHING


def _laravel_get(draft: Draft, link: Link) -> None:
    verbs.select(draft, link)
    draft.is_fetched = True


def _belongs_to(draft: Draft, link: Link) -> None:
    """`whereBelongsTo($user)` pins the key that is named after its argument."""
    name = re.sub(r"\W", "", link.node.argument(0).name)
    if draft.table and draft.table.column(name):
        draft.add_pin(Pin(name, link.node))
    else:
        draft.doubt(link.node)


_RAILS = Dialect(in_memory=("filter", "groupby", "sort", "join", "exclude"), scope=_rails_scope)
_LARAVEL = Dialect(
    {"get": _laravel_get, "wherebelongsto": _belongs_to},
    ("filter", "sort", "unique"),
    _laravel_scope,
)
