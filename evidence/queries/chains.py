"""A builder's calls in order, gathered across variables, branches and helpers."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from algoscan.core.compact import Compact
from algoscan.evidence.flow import Answer, Domain, Value, Walk, backward, entered, lost
from algoscan.evidence.flow.values import MAX_CALL_DEPTH
from algoscan.evidence.program.control import results
from algoscan.evidence.program.names import spelling, spellings
from algoscan.evidence.program.scopes import bindings, occurrences
from algoscan.evidence.queries.draft import Draft
from algoscan.evidence.syntax import NOTHING, Kind, Node

_MUTABLE_BUILDERS = ("go", "javascript", "php")  # where `query.where(...)` alone may change it


class Link(Compact, frozen=True):
    """One call, member or slice of a chain."""

    value: Value
    is_optional: bool = False  # some path leaves it out

    @property
    def node(self) -> Node:
        return self.value.node

    @property
    def name(self) -> str:
        return self.node.name

    @property
    def verb(self) -> str:
        """One spelling for `order_by`, `orderBy` and `OrderByAsync`."""
        if self.node.kind is Kind.INDEX:
            return "limit"
        return self.name.removesuffix("Async").replace("_", "").lower().strip("$!")

    @property
    def holder(self) -> Node:
        """What it is applied to, as the code spells that."""
        return self.node.receiver if self.node.kind is Kind.CALL else self.node.target

    @property
    def arguments(self) -> list[Value]:
        return [self.value.at(item) for item in self.node.items]


class Chain(Compact, frozen=True):
    base: Value  # nothing when the first link is a plain function's call
    links: tuple[Link, ...] = ()

    def then(self, links: tuple[Link, ...]) -> "Chain":
        return Chain(self.base, self.links + links)


Related = Callable[[Link], Draft | None]  # `order.lines`: the rows behind an association of one row


def chains(value: Value) -> Iterator[Chain]:
    """The chain within its function, then ever longer ones that reach into helpers and callers."""
    chain: Chain | None = chain_of(value)
    for _ in range(MAX_CALL_DEPTH):
        if chain:
            yield chain
            chain = _deepened(chain)


def chain_of(value: Value) -> Chain:
    return backward(value, _BUILDERS).every() or Chain(value)


def returned_chain(function: Node, link: Link) -> Chain | None:
    """What a scope or a manager's method adds to the query that it is called on."""
    frame = entered(function, link.value)
    if frame.depth > MAX_CALL_DEPTH:
        return None
    bodies = results(function) or list(function.body.items[-1:])
    is_shifted = function.language == "php"  # Laravel passes the query before the arguments
    found = [chain_of(Value(body, None if is_shifted else frame)) for body in bodies]
    return _merged([c for c in found if all(each.verb != "none" for each in c.links)])


def _deepened(chain: Chain) -> Chain | None:
    for position, start in enumerate([chain.base, *(link.value for link in chain.links[:-1])]):
        if start and (earlier := Walk(_BUILDERS).follow(start)).every():
            merged = _merged(earlier.found)
            return merged and merged.then(chain.links[position:])
    return None


class _Builders(Domain[Chain]):
    """Follows variables and branches. A call stays a link, until `chains` enters it."""

    def read(self, value: Value, walk: Walk[Chain]) -> Answer[Chain]:
        node, links = value.node, list[Link]()
        if value.path and (value.path != (0,) or node.language != "go"):  # beside Go's error
            return Answer.of([lost(value)])
        while _is_link(node):
            links.insert(0, Link(value.at(node)))
            node = links[0].holder
        base = value.at(node)
        is_bound = (
            node.kind is Kind.PARAMETER and value.frame and value.frame.function is node.parent
        )
        earlier = walk.follow(base) if is_bound or node.kind is Kind.IF or _is_local(node) else None
        if earlier is not None and not earlier:
            return earlier  # a loop leads back here
        merged = _merged(earlier.found) if earlier and earlier.every() else None
        chain = merged.then(tuple(mutations(base))) if merged else Chain(base)
        return Answer((chain.then(tuple(links)),))


_BUILDERS = _Builders()


def _is_link(node: Node) -> bool:
    is_slice = node.kind is Kind.INDEX and node.right.kind is Kind.RANGE and not node.right.step
    return is_slice or node.kind in (Kind.CALL, Kind.MEMBER)


def _is_local(name: Node) -> bool:
    found = bindings(name) if name.kind is Kind.NAME else []
    return bool(found) and all(
        each.source.kind in (Kind.ASSIGN, Kind.PARAMETER)
        and (each.source.function or not name.function)
        and not name.name[:1].isupper()
        for each in found
    )


def mutations(value: Value) -> Iterator[Link]:
    """Statements such as `builder.andWhere(...)` that come before this use of the builder."""
    name = value.node
    if name.kind is not Kind.NAME or name.language not in _MUTABLE_BUILDERS:
        return
    for use in occurrences(name):
        statement = use.statement
        if use.start >= name.start or statement.kind is not Kind.CALL or statement.contains(name):
            continue
        is_go = name.language == "go"  # there, only a chain that has begun keeps what is added
        if is_go and statement.name.lower() not in spellings("where-verbs"):
            continue
        is_optional = is_go or not statement.parent.contains(name)
        if use.parent is statement and use is not statement.target:
            yield Link(value.at(statement), is_optional)  # a helper may add anything
        call = use.parent.parent
        while call.receiver is use:
            yield Link(value.at(call), is_optional)
            use, call = call, call.parent.parent


def _merged(paths: Sequence[Chain]) -> Chain | None:
    """One chain for several paths from one base. What they do not share is optional."""
    if len(paths) < 2:
        return paths[0] if paths else None
    if len({_start(path) for path in paths}) > 1:
        return None
    spelt = [{spelling(link.node) for link in path.links} for path in paths]
    links: dict[str, Link] = {}
    for path in sorted(paths, key=lambda each: -len(each.links)):
        for link in path.links:
            text = spelling(link.node)
            is_shared = all(text in each for each in spelt)
            links.setdefault(text, link if is_shared else replace(link, is_optional=True))
    return Chain(paths[0].base, tuple(links.values()))


def _start(chain: Chain) -> str:
    first = chain.links[0].node if chain.links else NOTHING
    return spelling(chain.base.node or first)
