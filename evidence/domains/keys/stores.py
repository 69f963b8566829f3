"""Maps that a loop fills, one store at a time."""

import re
from dataclasses import replace

from algoscan.core.compact import Compact
from algoscan.evidence.domains.collections import Key
from algoscan.evidence.domains.collections.keys import POSITION, Reader, Term, indexed, reader_for
from algoscan.evidence.domains.keys.builders import reader_of_fold
from algoscan.evidence.domains.keys.guards import guard_of, remembers
from algoscan.evidence.domains.keys.model import Index, Reading, Store
from algoscan.evidence.domains.keys.parts import held, key_parts, narrowed, pair_of, reads
from algoscan.evidence.program.calls import type_of
from algoscan.evidence.program.control import conditions
from algoscan.evidence.program.library import row_for
from algoscan.evidence.program.names import name_of, spelling, spellings
from algoscan.evidence.program.scopes import all_bindings, bindings, occurrences, same_variable
from algoscan.evidence.queries.raw import cursor_of
from algoscan.evidence.repository import remembered
from algoscan.evidence.syntax import NOTHING, Kind, Node

_ADDRESSING = (">>", ">>>", "<<", "&", "|")  # these find a place in an array
_MAP_TYPE = re.compile(r"(?i)map\b|dict|hash\b|sortedlist|collect")
_MULTIMAP = r"^[^<\[]*[Mm]ulti"  # and not a map of multipart files
_NOT_A_MAP = re.compile(rf"{_MULTIMAP}|^\[\d*\]|\[\]$|^(std::)?(vector|array|Vec|List)\b")


class Repetition(Compact, frozen=True):
    """A loop or a callback, and how to read the element of each round."""

    node: Node
    source: Node
    reader: Reader


def store_at(node: Node) -> Store | None:
    if node.kind is Kind.ASSIGN:
        left = node.left
        is_store = node.op == "=" and left.kind is Kind.INDEX and left.right
        if (
            not is_store
            or left.right.kind in (Kind.CONST, Kind.RANGE, Kind.ASSIGN)
            or left.right.op in _ADDRESSING
        ):
            return None
        return (
            Store(node, left.target, left.right, node.right) if _may_be_map(left.target) else None
        )
    if node.kind is not Kind.CALL or not node.receiver or len(node.items) not in (1, 2):
        return None
    row = row_for(node, "map-stores")
    key, value = node.items if len(node.items) == 2 else pair_of(node.items[0])
    is_checked = node.parent.kind not in (Kind.BLOCK, Kind.RETURN)  # the old value is looked at
    if not row or not key or key.kind is Kind.CONST or is_checked or not _is_map(node.receiver):
        return None
    return Store(node, node.receiver, key, value, row["repeat"] or "last")


def _may_be_map(holder: Node) -> bool:
    if holder.language in ("java", "rust"):  # brackets only store into arrays
        return False
    if holder.language == "php":  # every array is a map
        return True
    if holder.language == "cpp" or holder.name in ("loc", "iloc"):  # mostly arrays; a data frame
        return bool(_MAP_TYPE.search(map_type(holder)))
    root = holder
    while root.kind is Kind.INDEX:
        root = root.target
    return not any(_NOT_A_MAP.search(type_of(each)) for each in (holder, root))


def _is_map(holder: Node) -> bool:
    found = bindings(holder)
    if (
        found
        and found[0].source.kind is Kind.PARAMETER
        and found[0].source.parent.parent.name in spellings("fold-methods")
    ):
        return True
    written = map_type(holder)
    is_map = _MAP_TYPE.search(written) and not re.search(_MULTIMAP, written)
    return holder.kind is Kind.CALL or bool(is_map)


def map_type(holder: Node) -> str:
    """Its declared type, and what it is made by."""
    made = [each.source.right for each in all_bindings(holder)][:1]
    return " ".join([type_of(holder), *(each.type or each.name for each in made)]).strip()


def filled_by(store: Store) -> Index | None:
    """None unless the store runs for each element, into one map."""
    rounds = repetitions(store)
    for position, each in enumerate(rounds):
        holder, outer_keys = _unnested(store.holder, each.node)
        keys = tuple(k for part in (*outer_keys, store.key) for k in key_parts(each.reader, part))
        if not _outlives(holder, each):
            return None
        if not keys:
            continue
        # A loop that only counts works out places in an array.
        if position or (not each.source and held(store.key).kind is Kind.BINARY):
            return None
        guard = guard_of(holder, store, each.node)
        reading = Reading(keys, reads(each.reader, store.value, known=keys))
        for test, outcome in conditions(store.node):
            if each.node.contains(test) and test is not each.node.test:
                guard = guard or (test if remembers(test, each.node) else NOTHING)
                reading = narrowed(reading, each.reader, test, outcome)
        if store.node.enclosing(Kind.CASE, each.node.kind) is not each.node:
            reading = replace(reading, is_narrowed=True)
        ignored = (
            outer.node
            for outer in rounds[1:]
            if _outlives(holder, outer) and not _names_round(store, outer)
        )
        return Index(
            store.node,
            each.source,
            reading,
            store.repeat,
            holder,
            tuple(ignored),
            guard,
            store.value,
        )
    return None


def earlier_fillings(index: Index) -> list[Index]:
    """The loops of the same function that have already filled this map."""
    uses = occurrences(index.holder) if index.holder else []
    holders = [use.parent.parent for use in uses if use.start < index.node.start]
    filled = (_filling(each) for each in holders if each and each.function is index.node.function)
    return [each for each in filled if each and _precedes(each.node, index.node)]


@remembered(None)
def _filling(node: Node) -> Index | None:
    store = store_at(node)
    index = filled_by(store) if store else None
    return index if index and index.reading.values and not index.guard else None


def _precedes(earlier: Node, later: Node) -> bool:
    """Whether both run, one after the other, rather than on two branches."""
    shared = next(node for node in earlier.ancestors() if node.contains(later))
    return shared.kind is Kind.BLOCK


def _names_round(store: Store, outer: Repetition) -> bool:
    names = (name for part in (store.key, store.holder) for name in held(part).find(Kind.NAME))
    return any(
        binding.source in (outer.node, *outer.node.items) for n in names for binding in bindings(n)
    )


def repetitions(store: Store) -> list[Repetition]:
    """What repeats a store within its function, innermost first."""
    found: list[Repetition] = []
    for node in store.node.ancestors():
        if node.kind is Kind.FUNCTION:
            if not (callback := _callback(node)):
                break
            found.append(callback)
        elif node.kind in (Kind.EACH, Kind.LOOP):
            each = Repetition(node, node.right, reader_for(node))
            found.append(over_cursor(node) or _over_iterator(node) or _counted(node, store) or each)
    return found


def _callback(function: Node) -> Repetition | None:
    call = function.parent
    source = call.receiver if call.receiver and call.receiver.name != "_" else call.argument(0)
    if call.kind is not Kind.CALL or source is function:
        return None
    if call.name in ("Walk", "WalkDir") and function.language == "go":
        given = (Term(), Term().at("entry"))
        return Repetition(function, call, Reader(dict(zip(function.items, given, strict=False))))
    if call.name in spellings("fold-methods"):
        return Repetition(function, source, reader_of_fold(function))
    if call.name == "each_with_object":
        return Repetition(function, source, Reader(dict.fromkeys(function.items[:1], Term())))
    if (
        call.name in spellings("each-methods")
        and function.language == "java"
        and len(function.items) == 2
    ):
        roots = {parameter: Term().at(str(n)) for n, parameter in enumerate(function.items)}
        return Repetition(function, source, Reader(roots))
    return (
        Repetition(function, source, reader_for(function))
        if call.name in spellings("each-methods")
        else None
    )


def over_cursor(loop: Node) -> Repetition | None:
    cursor = cursor_of(loop)
    if not cursor:
        return None
    row = loop.test.left if loop.test.kind is Kind.ASSIGN else NOTHING
    scans = [call for call in loop.body.find(Kind.CALL) if call.name.endswith("Scan")]
    targets = [target for call in scans for target in call.items]
    first = 1 if loop.language in ("java", "kotlin") else 0

    def find(node: Node) -> Term | None:
        if any(spelling(node) == spelling(target) for target in targets):
            is_whole = scans[0].name != "Scan"
            return Term() if is_whole else Term().at(name_of(node))
        if any(same_variable(node, each) for each in (row, *(t.target for t in targets)) if each):
            return Term()
        column = node.argument(0) if node.kind is Kind.CALL else node.right
        if same_variable(node.receiver or node.target, cursor) and column.kind is Kind.CONST:
            return Term().at(column.string or str(column.value - first))
        return None

    return Repetition(loop, loop, Reader({}, find))


def _over_iterator(loop: Node) -> Repetition | None:
    """C++'s `for (it = rows.begin(); ...)` and Java's `while (it.hasNext())`."""
    start = next((each for each in loop.items if each.right.name in ("begin", "cbegin")), NOTHING)
    iterator = start.left or (loop.test.receiver if loop.test.name == "hasNext" else NOTHING)
    if not iterator:
        return None

    def find(node: Node) -> Term | None:
        given = node if start else node.receiver if node.name == "next" else NOTHING
        return Term() if given and same_variable(given, iterator) else None

    return Repetition(loop, (start.right or held(iterator)).receiver, Reader({}, find))


def _counted(loop: Node, store: Store) -> Repetition | None:
    """A loop over positions, whose element is `rows[i]`."""
    is_range = loop.right.kind is Kind.RANGE or loop.right.name in ("range", "indices")
    if loop.kind is Kind.EACH and not is_range:
        return None
    counter = loop.left or next(loop.step.find(Kind.ASSIGN), NOTHING).left
    if not counter:
        return Repetition(loop, NOTHING, Reader({}))
    lookups = (indexed(node) for node in loop.body.walk() if node is not store.node.left)
    rows = next((rows for rows, at in lookups if counter and same_variable(at, counter)), NOTHING)

    def find(node: Node) -> Term | None:
        collection, at = indexed(node)
        if at and same_variable(at, counter) and spelling(collection) == spelling(rows):
            return Term()
        return Term(0, Key(formula=POSITION)) if counter and same_variable(node, counter) else None

    return Repetition(loop, rows, Reader({}, find))


def _unnested(holder: Node, loop: Node) -> tuple[Node, list[Node]]:
    """The outermost map of `m[a][b] = v`, and the keys that lead into it."""
    keys: list[Node] = []
    seen: set[Node] = set()
    while holder not in seen:  # `node = node[key]` leads back to itself
        seen.add(holder)
        inner = held(holder)
        inner = inner if loop.contains(inner) else holder
        if inner.kind is Kind.ASSIGN or inner.op in ("??", "or"):
            holder = inner.left
        elif inner.kind is Kind.INDEX:
            holder, keys = inner.target, [inner.right, *keys]
        elif (
            inner.kind is Kind.CALL
            and inner.name in spellings("map-reads", "entry-makers")
            and inner.receiver
        ):
            holder, keys = inner.receiver, [*inner.items[:1], *keys]
        else:
            break
    return holder, keys


def _outlives(holder: Node, each: Repetition) -> bool:
    """Whether one map serves every round."""
    root = holder
    while root.kind is Kind.MEMBER and root.target.kind is not Kind.SELF:
        root = root.target
    if root.kind not in (Kind.NAME, Kind.MEMBER) or each.reader.term(root):
        return False
    sources = [binding.source for binding in bindings(root)]
    return not any(each.node.contains(s) and s.parent is not each.node for s in sources)
