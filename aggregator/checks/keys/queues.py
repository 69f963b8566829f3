"""Maps that take one element on each call, by a key that a later call can give again."""

from algoscan.aggregator.checks.base import Assessment, breach
from algoscan.aggregator.checks.keys.identity import TIMES, ends_in
from algoscan.aggregator.checks.keys.index import Store
from algoscan.aggregator.checks.keys.measures import SORTED_MAP
from algoscan.aggregator.checks.keys.parts import held
from algoscan.aggregator.checks.keys.stores import map_type
from algoscan.evidence.names import field_read, length_of, name_of, vocabulary
from algoscan.evidence.scopes import all_bindings, binding_at, bindings, occurrences, same_variable
from algoscan.evidence.syntax import Kind, Node

_RANKS = vocabulary("cost distance precedence priority rating score severity urgency votes weight")
_PRICES = vocabulary("amount cents price")
_DUE = vocabulary("deadline due expiration expires expiry")
_TAKING = vocabulary("pollFirstEntry pollLastEntry pop_first pop_last popitem RemoveAt")
_SORTING = vocabulary("krsort ksort sorted")
_REMOVING = vocabulary("delete erase pop remove Remove unset")
_LISTS = vocabulary("ArrayList LinkedList List ArrayDeque Vec vector")


def judge_queued(store: Store) -> Assessment | None:
    key = held(store.key)
    owner, name = field_read(key)[0], name_of(key)
    is_own_field = bool(owner) and _is_stored(owner, store.value)
    is_urgent = ends_in(name, _RANKS | _DUE) or ends_in(name.removesuffix("At"), _DUE)
    is_ordinal = is_urgent or ends_in(name, TIMES) or (is_own_field and ends_in(name, _PRICES))
    if not is_ordinal or not _is_given(store.value):
        return None
    if key.kind is Kind.ASSIGN or any(each.is_update for each in all_bindings(key)):
        return None  # a running total, as in a weighted choice
    uses = [use for use in occurrences(store.holder) if not binding_at(use)]
    is_sorted = any(use.parent.name in _SORTING for use in uses)
    if not is_sorted and not SORTED_MAP.search(map_type(store.holder)):
        return None
    if any(use.function is store.node.function and not store.node.contains(use) for use in uses):
        return None  # it looks before it stores
    if not is_urgent and not ends_in(name, _PRICES) and not any(map(_takes_from_an_end, uses)):
        return None  # a series of readings, one for each moment
    made = all_bindings(store.holder)
    if not made or (made[0].source.function is store.node.function):
        return None
    lost = "the second throws" if store.repeat == "throws" else "only one is kept"
    message = (
        f"`{store.holder.brief}` keeps elements in order of `{store.key.brief}`, which is also "
        f"its key. Of two that tie there, {lost}."
    )
    fact = made[0].source.fact("the map holds one element for each key")
    fix = f"Keep a list under each `{store.key.brief}`, or add a sequence number to the key."
    return breach(store.node, message, fact, fix=fix)


def judge_counted(store: Store) -> Assessment | None:
    """The map's size names each new entry, and comes round again once one has been removed."""
    key = held(store.key)
    counted = length_of(key.left if key.op == "+" and key.right.kind is Kind.CONST else key)
    if not counted or not same_variable(counted, store.holder):
        return None
    for use in occurrences(store.holder):
        around = use.parent.parent
        is_deleted = use.parent.kind is Kind.INDEX and (
            around.op == "delete" or around.name == "unset"
        )
        if is_deleted or (use.parent.name in _REMOVING and use.parent.kind is not Kind.INDEX):
            message = (
                f"The key is `{key.brief}`. After an entry is removed, that is the key of one that "
                "is still there, which is then lost."
            )
            fact = use.statement.fact("entries are removed here")
            return breach(
                store.node, message, fact, fix="Take keys from a counter that only rises."
            )
    return None


def _is_stored(owner: Node, value: Node) -> bool:
    return any(same_variable(owner, name) for name in value.find(Kind.NAME))


def _is_given(value: Node) -> bool:
    """Whether it is what the caller handed over, and no list or level of the map's own."""
    value = value.argument(0) if value.name == "move" else value
    sources = [each.source for each in bindings(field_read(value)[0] or value)]
    is_number = any(each.type in ("int", "long", "double", "float") for each in sources)
    is_list = any(each.type.partition("<")[0].rpartition(":")[2] in _LISTS for each in sources)
    return [each.kind for each in sources] == [Kind.PARAMETER] and not (is_number or is_list)


def _takes_from_an_end(use: Node) -> bool:
    erased = use.parent.parent.argument(0) if use.parent.name == "erase" else use
    return use.parent.name in _TAKING or held(erased).name == "begin"
