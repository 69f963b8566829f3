"""A builder's calls in order, gathered across variables, branches and helpers."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from algoscan.evidence.flow import results
from algoscan.evidence.names import spelling
from algoscan.evidence.scopes import bindings, occurrences
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import MAX_CALL_DEPTH, Value, arguments, entered, step

MAX_LINKS = 60
_MUTABLE_BUILDERS = ("javascript", "php")  # where `query.where(...)` alone changes the query


@dataclass(frozen=True)
class Link:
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


@dataclass(frozen=True)
class Chain:
    base: Value  # nothing when the first link is a plain function's call
    links: tuple[Link, ...] = ()

    def then(self, links: tuple[Link, ...]) -> "Chain":
        return Chain(self.base, self.links + links)


def chains(value: Value) -> Iterator[Chain]:
    """The chain within its function, then ever longer ones that reach into helpers and callers."""
    chain: Chain | None = chain_of(value)
    for _ in range(MAX_CALL_DEPTH):
        if chain is None or len(chain.links) > MAX_LINKS:
            return
        yield chain
        chain = _deepened(chain)


def chain_of(value: Value) -> Chain:
    return _Unwinding().chain(value)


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
    starts = [chain.base, *(link.value for link in chain.links[:-1])]
    for position, start in enumerate(starts):
        earlier = (step(start) or arguments(start)) if start else []
        if earlier and all(map(_is_whole, earlier)):
            merged = _merged([chain_of(each) for each in earlier])
            return merged and merged.then(chain.links[position:])
    return None


def _is_whole(value: Value) -> bool:
    """Go hands back an error beside the value."""
    return not value.path or (value.path == (0,) and value.node.language == "go")


class _Unwinding:
    def __init__(self) -> None:
        self.known: dict[Value, Chain | None] = {}

    def chain(self, value: Value) -> Chain:
        links: list[Link] = []
        node = value.node
        while _is_link(node):
            links.insert(0, Link(value.at(node)))
            node = links[0].holder
        return self._base(value.at(node)).then(tuple(links))

    def _base(self, value: Value) -> Chain:
        node = value.node
        if node.kind not in (Kind.NAME, Kind.IF, Kind.PARAMETER):
            return Chain(value)
        if node.kind is Kind.NAME and not _is_local(node):
            return Chain(value)
        earlier = step(value)
        if not earlier or not all(map(_is_whole, earlier)) or len(self.known) > MAX_LINKS:
            return Chain(value)
        paths = [found for each in earlier if (found := self._once(each))]
        merged = _merged(paths)
        return merged.then(tuple(mutations(value))) if merged else Chain(value)

    def _once(self, value: Value) -> Chain | None:
        if value not in self.known:
            self.known[value] = None  # a loop leads back here
            self.known[value] = self.chain(value)
        return self.known[value]


def _is_link(node: Node) -> bool:
    is_slice = node.kind is Kind.INDEX and node.right.kind is Kind.RANGE and not node.right.step
    return is_slice or node.kind in (Kind.CALL, Kind.MEMBER)


def _is_local(name: Node) -> bool:
    found = bindings(name)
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
        is_optional = not statement.parent.contains(name)
        if use.parent is statement and use is not statement.target:
            yield Link(value.at(statement), is_optional)  # a helper may add anything
        call = use.parent.parent
        while call.receiver is use:
            yield Link(value.at(call), is_optional)
            use, call = call, call.parent.parent


def _merged(paths: list[Chain]) -> Chain | None:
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
