"""Django's querysets: managers, related managers and the project's own queryset methods."""

from dataclasses import replace

from algoscan.evidence.constants.arithmetic import string
from algoscan.evidence.flow import Value, origin
from algoscan.evidence.program.calls import base_classes, members, resolve
from algoscan.evidence.program.modules import qualified_name
from algoscan.evidence.program.names import spellings
from algoscan.evidence.program.scopes import binding_at, occurrences
from algoscan.evidence.queries import verbs
from algoscan.evidence.queries.building import Dialect, apply_scope, build, model_class
from algoscan.evidence.queries.chains import Chain, Link, Related, chains
from algoscan.evidence.queries.conditions import among
from algoscan.evidence.queries.draft import Draft
from algoscan.evidence.queries.generics import bound_model
from algoscan.evidence.queries.model import Pin, Selected
from algoscan.evidence.syntax import NOTHING, Kind, Node


def read(chain: Chain, related: Related) -> Draft | None:
    links = chain.links
    for position in reversed(range(len(links))):
        link = links[position]
        if link.node.kind is not Kind.MEMBER:
            continue
        is_manager = link.name in spellings("django-managers")
        draft = _managed(link) if is_manager else related(link)
        return draft and build(draft, links[position + 1 :], DIALECT)
    return None


def read_grouped(chain: Chain) -> Draft | None:
    """`values(...).annotate(...)` groups the rows, whatever they are rows of."""
    names = [link.name for link in chain.links]
    start = next((at for at, name in enumerate(names) if name in ("values", "values_list")), None)
    if start is None or "annotate" not in names[start:]:
        return None
    draft = Draft(chain.links[start].node, chain.links[start].holder.brief, None)
    return build(draft, chain.links[start:], DIALECT)


def _managed(link: Link) -> Draft:
    holder = link.holder
    name = holder.owner if holder.kind is Kind.SELF else qualified_name(holder)[-1]
    draft = Draft.of(link.node, bound_model(link.value.at(holder)) or name)
    if holder.name == "through":
        draft.table = None
    if narrowing := _manager_method(draft, link.name, "get_queryset"):
        is_read = apply_scope(draft, link, narrowing, DIALECT)
        if not is_read and "filter(" in narrowing.text:
            draft.doubt(narrowing, "the model's manager filters every query")
    return draft


def _manager_method(draft: Draft, manager: str, name: str) -> Node:
    holder = model_class(draft)
    for field in members(holder, manager) if holder else ():
        for owner in _classes_in(field):
            found = [each for each in members(owner, name) if each.kind is Kind.FUNCTION]
            if found:
                return found[0]
    return NOTHING


def _classes_in(bound: Node, depth: int = 2) -> list[Node]:
    """The project's classes in `objects = Manager.from_queryset(Stocks)()`, aliases undone."""
    binding = binding_at(bound)
    found: list[Node] = []
    for name in binding.source.right.find(Kind.NAME) if binding and depth else ():
        for target in resolve(name):
            is_class = target.kind is Kind.CLASS
            found += [target, *base_classes(target)] if is_class else _classes_in(target, depth - 1)
    return found


def _filter(draft: Draft, link: Link) -> None:
    for name, operand in link.node.keywords.items():
        _lookup(draft, name, link.value.at(operand))
    for argument in link.arguments:
        _condition(draft, argument)


def _condition(draft: Draft, value: Value) -> None:
    given = origin(value)
    node = given.node
    if given.path:
        draft.doubt(value.node)
    elif node.kind is Kind.SPREAD and (pairs := _written_lookups(given.at(node.target))):
        for pair in pairs:
            _lookup(draft, pair.left.value, given.at(pair.right))
    elif node.kind is Kind.CALL and node.name == "Q":
        _filter(draft, Link(given))
    elif node.kind is Kind.CALL and node.name == "Exists":
        _exists(draft, given.at(node.argument(0, "queryset")))
    elif node.kind is Kind.BINARY and node.op in ("&", "|"):
        was_optional = draft.is_optional
        draft.is_optional |= node.op == "|"
        _condition(draft, given.at(node.left))
        _condition(draft, given.at(node.right))
        draft.is_optional = was_optional
    elif node.kind is Kind.UNARY:
        _exclude(draft, Link(given.at(node.target)))
    else:
        draft.doubt(value.node)


def _written_lookups(spread: Value) -> list[Node]:
    """The pairs of `**lookups`, if it is a literal that nothing else touches."""
    given = origin(spread).node
    is_fixed = given.kind is Kind.DICT and len(occurrences(spread.node)) <= 2
    return list(given.items) if is_fixed and all(pair.left.string for pair in given.items) else []


def _exists(draft: Draft, subquery: Value) -> None:
    """A subquery of one row pins the columns that it is matched on."""
    inner = next(filter(None, (read(each, lambda _: None) for each in chains(subquery))), None)
    if inner is None:
        draft.doubt(subquery.node)
    elif _is_one_row(inner):
        for column in inner.outer_columns:
            draft.add_pin(Pin(column, subquery.node))
    else:
        draft.restrict(*inner.outer_columns)


def _is_one_row(draft: Draft) -> bool:
    table = draft.table
    if table is None:
        return any(pin.column in ("pk", "id", "slug") for pin in draft.pins)
    pinned = {table.column_name(pin.column) for pin in draft.pins}
    return any(pinned.issuperset(unique.columns) for unique in table.each_unique())


def _lookup(draft: Draft, name: str, value: Value) -> None:
    path = name.split("__")
    lookup = "exact"
    while len(path) > 1 and path[-1] in spellings("django-lookups"):
        lookup = path.pop()
    node = origin(value).node
    column = _column(draft, path, value.node)
    if node.kind is Kind.CALL and node.name == "OuterRef":
        draft.outer_columns.append(node.argument(0).string or "")
    elif lookup in ("exact", "iexact") and not (node.kind is Kind.CALL and node.name == "F"):
        draft.pin(column, value)
    elif lookup == "isnull" and node.value is True:
        draft.add_pin(Pin(column, value.node, True, None))
    elif lookup in ("exact", "date", "day"):
        draft.perhaps_pinned.append(column)
    else:
        among(draft, column, node)


def _column(draft: Draft, path: list[str], node: Node) -> str:
    table = draft.table
    is_own_key = len(path) == 2 and path[1] in ("id", "pk") and (not table or table.column(path[0]))
    if is_own_key:
        return path[0]
    relation = table.relation(path[0]) if table and len(path) == 1 else None
    is_reverse = table and relation and not table.column(path[0])
    return draft.follow([*path, "pk"] if is_reverse else path, node)


def _exclude(draft: Draft, link: Link) -> None:
    draft.restrict(*(name.split("__")[0] for name in link.node.keywords))


def _get(draft: Draft, link: Link) -> None:
    _filter(draft, link)
    draft.is_single = draft.is_fetched = True


def _values(draft: Draft, link: Link) -> None:
    chosen = []
    for argument in link.arguments:
        name = string(argument)
        if name is None:
            draft.doubt(argument.node)
        elif name in draft.computed:
            chosen.append(draft.computed[name])
        else:
            chosen.append(Selected(name, _column(draft, name.split("__"), argument.node)))
    given = {
        name: each for name, each in link.node.keywords.items() if name not in ("flat", "named")
    }
    draft.selected = chosen + [
        _computed(draft, name, link.value.at(v)) for name, v in given.items()
    ]
    draft.is_flat = link.node.entry("flat").value is True


def _computed(draft: Draft, label: str, value: Value) -> Selected:
    node = value.node
    if node.name == "F" and (name := node.argument(0).string):
        return Selected(label, _column(draft, name.split("__"), node))
    return replace(verbs.selected(draft, value), label=label, column="")


def _annotate(draft: Draft, link: Link) -> None:
    added = [_computed(draft, name, link.value.at(v)) for name, v in link.node.keywords.items()]
    added += [_computed(draft, each.node.brief, each) for each in link.arguments]
    draft.computed |= {each.label: each for each in added}
    if draft.selected:
        if draft.group_by is None and any(each.is_aggregate for each in added):
            draft.group((each.column or each.label for each in draft.selected), link.node)
        draft.selected += added


def _order_by(draft: Draft, link: Link) -> None:
    draft.reset_order()
    for term in link.arguments:
        if term.node.string == "?":
            draft.order = None
        verbs.order_term(draft, term)
    if draft.order:
        draft.order = [replace(o, column=o.column.replace("__", ".")) for o in draft.order]
    draft.order_joins_group = True


def _reverse(draft: Draft, link: Link) -> None:
    order = draft.finish().order
    draft.order = (
        None if order is None else [replace(o, descending=not o.descending) for o in order]
    )


def _dates(draft: Draft, link: Link) -> None:
    draft.selected, draft.is_flat = [Selected("date", "", link.node.brief)], True
    draft.group(["date"], link.node)
    draft.order = None


DIALECT = Dialect(
    verbs={
        "filter": _filter,
        "exclude": _exclude,
        "get": _get,
        "aget": _get,
        "values": _values,
        "valueslist": _values,
        "annotate": _annotate,
        "orderby": _order_by,
        "reverse": _reverse,
        "dates": _dates,
        "latest": verbs.VERBS["first"],
    },
    scope=lambda draft, link: _manager_method(draft, "objects", link.name),
)
