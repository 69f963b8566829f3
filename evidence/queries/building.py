"""Running a chain's links over a draft, the project's own scopes included."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from algoscan.evidence.flow import origin
from algoscan.evidence.program.modules import classes
from algoscan.evidence.program.names import canonical, spellings
from algoscan.evidence.queries.chains import Link, returned_chain
from algoscan.evidence.queries.draft import Draft, class_named
from algoscan.evidence.queries.model import Pin
from algoscan.evidence.queries.verbs import VERBS, Verb
from algoscan.evidence.schemas import reading
from algoscan.evidence.syntax import NOTHING, Kind, Node

_SOFT_DELETING = re.compile(
    r"gorm\.(Model|DeletedAt)|DeleteDateColumn|SoftDeletes|paranoid|@SoftDelete|SoftDeletable"
)
_FILTERING = re.compile(
    r"addGlobalScope|ScopedBy|use \w*Tenant|acts_as_tenant|multi_tenant|defaultScope|@TenantId"
    r"|@(Where|SQLRestriction|Filter)\(|TenantAware|TenantListener"
)
_MIXING = re.compile(r"^[ \t]+(?:use|include) ([A-Z\\][\w\\:, ]*);?$", re.M)


@dataclass(frozen=True)
class Dialect:
    """How one library differs from the shared verbs."""

    verbs: Mapping[str, Verb] = field(default_factory=dict)
    in_memory: tuple[str, ...] = ()  # shared verbs that here work on fetched rows
    # The project's function behind a link, such as a scope.
    scope: Callable[[Draft, Link], Node] = lambda draft, link: NOTHING

    def verb(self, link: Link) -> Verb | None:
        has_block = link.node.language != "csharp" and link.node.argument(-1).kind is Kind.FUNCTION
        if link.verb in self.in_memory or (
            has_block and link.verb in ("select", "filter", "sort", "groupby")
        ):
            return None
        if link.name == "join" and link.node.language == "javascript" and not link.node.items[1:]:
            return None
        if link.verb == "sort" and link.node.argument(0).kind not in (Kind.DICT, Kind.CONST):
            return None
        return self.verbs.get(link.verb) or VERBS.get(link.verb)


def build(draft: Draft, links: Sequence[Link], dialect: Dialect) -> Draft | None:
    """None when the last link is no part of a query, or works on rows that were fetched."""
    for link in links:
        is_handed_on = link.verb in spellings("handing-verbs") and link.holder.kind is Kind.CALL
        if draft.is_fetched and (draft.is_single or not is_handed_on):
            return None
        if not _apply(draft, link, dialect):
            has_block = link.node.argument(-1).kind is Kind.FUNCTION
            if link is links[-1] or has_block or link.name in spellings("in-memory-verbs"):
                return None
            draft.doubt(link.node)
    return draft


def _apply(draft: Draft, link: Link, dialect: Dialect) -> bool:
    draft.is_optional = link.is_optional
    verb, restrictions = dialect.verb(link), len(draft.restricted)
    if verb:
        verb(draft, link)
    if draft.restricted[restrictions:] and (grouping := _grouping_within(link)):
        draft.doubt(grouping, "a subquery may choose one row of each group")
    draft.is_optional = False
    return verb is not None or apply_scope(draft, link, dialect.scope(draft, link), dialect)


def _grouping_within(link: Link) -> Node:
    given = (*link.node.items, *link.node.keywords.values())
    held = (origin(link.value.at(name)).node for each in given for name in each.find(Kind.NAME))
    calls = (call for each in (*given, *held) for call in each.find(Kind.CALL))
    wanted = spellings("per-group-verbs")
    return next((c for c in calls if canonical(c.name) in wanted and c.children[1:]), NOTHING)


def apply_scope(draft: Draft, link: Link, function: Node, dialect: Dialect) -> bool:
    """Apply what the project's own function adds. False unless it gives back the query."""
    chain = returned_chain(function, link) if function else None
    if chain is None or not _starts_at_the_query(chain.base.node, function):
        return False
    base = chain.base
    links = [Link(base)] if base.node.language == "ruby" and base.node.kind is Kind.NAME else []
    links += [each for each in chain.links if each.name not in ("super", "get_queryset")]
    links = [replace(each, is_optional=each.is_optional or link.is_optional) for each in links]
    return build(draft, links, dialect) is not None


def _starts_at_the_query(base: Node, function: Node) -> bool:
    if base.kind is Kind.NAME and base.language == "ruby":
        return not base.name[:1].isupper()
    is_given = base.kind is Kind.PARAMETER and base.parent is function
    return is_given or base.kind in (Kind.SELF, Kind.NOTHING)


def model_class(draft: Draft) -> Node:
    name = draft.table.model if draft.table and draft.table.model else draft.name
    return class_named(draft.node, name, draft.table)


def _family(holder: Node) -> list[Node]:
    """A model, its base classes, and the traits and concerns that any of them mixes in."""
    family = reading.lineage(holder) if holder else []
    for base in reading.foreign_bases(family) if holder.language == "php" else ():
        # A project's own `Model` is named like the library's, and only the import tells.
        is_own = not re.search(rf"Illuminate[\w\\]*\\{base.name}\b|as {base.name};", base.file.text)
        family += [each for each in classes(base, base.name) if is_own and each not in family]
    lists = (listed for each in family for listed in _MIXING.findall(each.text))
    names = dict.fromkeys(name for listed in lists for name in re.findall(r"\w+", listed))
    return [*family, *(mixin for name in names for mixin in classes(holder, name))]


def with_model_filters(draft: Draft) -> Draft:
    """Add the conditions that a model puts on every query of it."""
    holder = model_class(draft)
    family = _family(holder)
    text = " ".join(part.text for each in family for part in (each, *each.decorators))
    if _SOFT_DELETING.search(text):
        draft.pins.append(Pin("deleted_at", holder, True, None))
    # A mixin's default scope is not among those that the Rails reader applies.
    is_mixed_in = any("default_scope" in each.text for each in family if not each.items)
    if is_mixed_in or _FILTERING.search(text):
        draft.doubt(holder, f"`{holder.name}` filters every query of it")
    return draft
