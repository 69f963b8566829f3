"""Signs that a map is meant to keep one element of several, or that it cannot matter which."""

import re

from algoscan.aggregator.checks.keys.identity import (
    AMOUNTS,
    TIMES,
    ends_in,
    is_entry_key,
    losses,
    mentions,
    name_of_field,
)
from algoscan.aggregator.checks.keys.index import Index
from algoscan.core.model import Fact
from algoscan.evidence.library import row_for
from algoscan.evidence.names import canonical, length_of, name_of, vocabulary
from algoscan.evidence.purpose import labels
from algoscan.evidence.queries import Query
from algoscan.evidence.repository import repository_of
from algoscan.evidence.scopes import binding_at, occurrences, readers
from algoscan.evidence.syntax import NOTHING, Kind, Node

_CHOOSING = vocabulary(
    """best cheapest current earliest first highest last latest lowest max min newest oldest
    preferred recent top"""
)
_DEDUPLICATING = vocabulary("dedup dedupe deduped deduplicate deduplicated distinct uniq unique")
_EXPLAINING = re.compile(
    r"(?i)\b(last|later|latest|newest|first|most recent)\b.{0,40}\b(wins?|overrid\w+|overwrit\w+"
    r"|replaces?|precedence)\b|\bkeeps? (only )?(the )?(last|latest|newest|first|most recent)\b"
    r"|\bde-?dup|\b(on purpose|intentional\w*|deliberate\w*)\b"
)
_MEMBERSHIP = vocabulary(
    """contains containskey count empty exclude has haskey include isempty isset key keys keyset
    member arraykeyexists arraykeys"""
)
_LOOKING_UP = vocabulary("at dig fetch get ordefault trygetvalue value valueordefault")
_LEVELS = vocabulary("balance close price rate")
_CLOSING, _DAYS = vocabulary("close"), vocabulary("date day")
_FOLDING = re.compile(r"(?i)(lower|upper|down|up)_?case|case_?insensitive")
_PAYOUTS = vocabulary("dividend dividends")
_TEMPLATES = r"\.(erb|haml|slim|jbuilder)$"
_COMMENT_REACH = 3  # lines above the statement or its loop


def names_of(site: Node, holder: Node = NOTHING) -> list[tuple[str, Node]]:
    """What the map, and the function that builds it, are called."""
    named = [(name_of(holder), holder)] if holder else list(labels(site))[:2]
    return [(name, node) for name, node in (*named, (site.function.name, site.function)) if name]


def said_to_collapse(site: Node, holder: Node = NOTHING) -> Fact | None:
    """A name or a comment that says that repeats are meant to go."""
    for name, node in names_of(site, holder):
        if mentions(name, _DEDUPLICATING):
            return (node if node.kind is not Kind.FUNCTION else site).fact(
                f"`{name}` says that repeats are meant to go"
            )
    start = ((holder and site.enclosing(Kind.EACH, Kind.LOOP)) or site.statement).line
    for place, text in site.file.comments:
        is_near = start - _COMMENT_REACH <= place.end_line <= site.end_line
        if is_near and "expect:" not in text and _EXPLAINING.search(text):
            return Fact("a comment says which element is meant to stay", place)
    return None


def picks_on_purpose(index: Index, query: Query, key_columns: set[str]) -> Fact | None:
    """The rows come in an order, and the code says that it wants the one at an end."""
    if index.repeat == "throws" or query.order == ():
        return None
    order = query.order or ()
    leading = {canonical(each.column).removesuffix("id") for each in order[: len(key_columns)]}
    is_by_key = leading == {column.removesuffix("id") for column in key_columns}
    within = order[len(key_columns) :] if is_by_key else ()
    if any(each.descending or canonical(each.column) not in ("id", "pk") for each in within):
        return within[0].node.fact("the rows of each key are put in order, and one is kept")
    return named_as_choice(index)


def resampled(index: Index) -> Fact | None:
    """The code cuts a time down to a period, and stores a level: one stands for the period."""
    stored = index.stored.argument(0) if "new" in index.stored.modifiers else index.stored
    names = [pair.left.string or "" for pair in stored.items if stored.kind is Kind.DICT]
    levels = [name for name in names or [name_of(stored)] if not ends_in(name, TIMES)]
    sources = [name_of_field(key) for key in index.reading.values]
    if not levels or not all(ends_in(name, _LEVELS) for name in levels):
        return None
    if any(ends_in(name, AMOUNTS | _PAYOUTS) for name in sources):
        return None
    keys = index.reading.keys
    is_closing = all(ends_in(name, _CLOSING) for name in sources)
    if is_closing and [ends_in(name_of_field(key), _DAYS) != "" for key in keys] == [True]:
        return index.node.fact("a day has one close")
    for key in keys:
        cut = next((each for each in (key.node, *key.node.ancestors()) if _is_cut(each)), NOTHING)
        if "date" in losses(key) or index.node.contains(cut):
            return index.node.fact(f"one `{levels[0]}` is taken to stand for each period")
    return None


def folded_on_purpose(index: Index) -> Fact | None:
    """A map's own keys are put in one case, under a name that says so."""
    if [losses(key) for key in index.reading.keys] != [["casefold"]]:
        return None
    if not is_entry_key(index.reading.keys[0]):
        return None
    named = (name for name, _ in names_of(index.node, index.holder) if _FOLDING.search(name))
    name = next(named, "")
    return index.node.fact(f"`{name}` says that case is not to count") if name else None


def _is_cut(node: Node) -> bool:
    row = row_for(node, "key-transforms") if node.kind is Kind.CALL else None
    return row is not None and row["transform"] == "date"


def named_as_choice(index: Index) -> Fact | None:
    for name, _ in names_of(index.node, index.holder):
        if mentions(name, _CHOOSING):
            return index.node.fact(f"the elements are in order, and `{name}` names the one to keep")
    return None


def uses_of(index: Index) -> list[Node] | None:
    """Where the finished map is read in its file; None when it is handed on unnamed."""
    if index.holder:
        others = (use for use in occurrences(index.holder) if not index.node.contains(use))
        return [use for use in others if not binding_at(use)] or None
    made = index.node.parent if index.node.parent.name == "collect" else index.node
    parent = made.parent
    if parent.kind is Kind.ASSIGN and made is parent.right:
        return readers(parent.left) or None
    return [made] if parent.kind is Kind.MEMBER else None


def only_keys_matter(index: Index) -> Fact | None:
    """Every use asks whether a key is there, and none looks at a value."""
    uses = uses_of(index)
    if uses is None:
        return _only_tested_in_templates(index.node)
    is_local = all(use.kind is not Kind.MEMBER for use in uses)
    if is_local and all(map(_asks_for_keys, uses)):
        return uses[0].fact("only the map's keys are used")
    return None


def only_looked_up(index: Index) -> bool:
    """Whether the map only answers for keys that it is asked, so that no list of rows is short."""
    uses = uses_of(index) or [NOTHING]
    return all(_asks_for_keys(use) or _is_lookup(use) for use in uses)


def _is_lookup(use: Node) -> bool:
    parent = use.parent
    return parent.target is use and (
        parent.kind is Kind.INDEX or canonical(parent.name) in _LOOKING_UP
    )


def _asks_for_keys(use: Node) -> bool:
    parent = use.parent
    if parent.kind is Kind.BINARY and parent.op in ("in", "not in"):
        return use is parent.right
    if parent.kind is Kind.INDEX and use is parent.target:
        holder = parent.parent
        is_comma_ok = holder.left.kind is Kind.LIST and holder.left.argument(0).name == "_"
        return is_comma_ok or _is_test(parent) or holder.name == "isset"
    if parent.kind in (Kind.MEMBER, Kind.CALL):
        word = canonical(parent.name).rstrip("?")
        return word in _MEMBERSHIP or bool(length_of(parent) or length_of(parent.parent))
    return _is_test(use)


def _is_test(node: Node) -> bool:
    parent = node.parent
    is_negated = parent.kind is Kind.UNARY and parent.op == "not"
    return is_negated or (parent.kind is Kind.IF and node is parent.test)


def _only_tested_in_templates(site: Node) -> Fact | None:
    """Rails hands a controller's instance variables to its views."""
    variable = site.parent.left
    if site.language != "ruby" or variable.target.kind is not Kind.SELF:
        return None
    repository, name = repository_of(site), re.escape(variable.name)
    texts = (repository.text(path) or "" for path in repository.paths(_TEMPLATES))
    using = [text for text in texts if re.search(rf"@{name}\b", text)]
    if using and all(_only_tests(text, f"@{name}") for text in using):
        return site.fact(f"the views only ask whether `@{variable.name}` holds a key")
    return None


def _only_tests(template: str, variable: str) -> bool:
    entry = rf"{variable}\[[^\]]*\]"
    for alias in re.findall(rf"(\w+) = {entry}\s*-?%>", template):
        if re.search(rf"(?<!if )(?<!unless )\b{alias}\b(?! = )", template):
            return False
    rest = re.sub(
        rf"(\w+ = |if |unless ){entry}\s*-?%>|{variable}&?\.(key|include)\?", "", template
    )
    return not re.search(rf"{variable}\b", rest)
