"""From what a site needs to its assessments: one for itself, or one for each call of its helper."""

from collections.abc import Iterator

from algoscan.aggregator.checks.base import Assessment, breach, closed, unknown
from algoscan.aggregator.checks.ordering.excuses import excused
from algoscan.aggregator.checks.ordering.naming import spoken
from algoscan.aggregator.checks.ordering.orders import Need, Order, State, worst
from algoscan.aggregator.checks.ordering.sortedness import order_of
from algoscan.evidence.collections import lineages
from algoscan.evidence.syntax import Node

_HARMS = {
    "search": "so it can miss an element that is there, or give the wrong position",
    "merge": "so elements are missed or come out of order",
    "dedupe": "so repeats that are not neighbours survive",
    "group": "so one key is split over several groups",
}


def orders_for(need: Need) -> list[Order]:
    paths = [(each, order_of(each, need.keys, need)) for each in lineages(need.collection)]
    return [excused(order, need, paths) for _, order in paths]


def assess(needs: list[Need]) -> Iterator[Assessment]:
    yield from conclude([(need, order) for need in needs for order in orders_for(need)])


def conclude(found: list[tuple[Need, Order]]) -> Iterator[Assessment]:
    places: dict[Node, list[tuple[Need, Order]]] = {}
    for need, order in found:
        places.setdefault(order.call or need.site, []).append((need, order))
    for place, here in places.items():
        order = worst([order for _, order in here])
        yield _assessment(place, next(need for need, each in here if each is order), order)


def _assessment(place: Node, need: Need, order: Order) -> Assessment:
    keys = spoken(need.keys, directed=not need.is_adjacency) if need.keys else "its key"
    demand = (
        "equal elements next to each other"
        if keys == "value" and need.is_adjacency
        else f"its input {'grouped' if need.is_adjacency else 'sorted'} by {keys}"
    )
    name, facts = need.name, order.facts
    if order.call:
        name = f"`{place.name}`"
        facts = (need.site.fact(f"{need.name} needs {demand}"), *facts)
    contract = f"{name[0].upper()}{name[1:]} needs {demand}"
    group = order.facts[0].location.path + ":" + order.cause.function.name if order.facts else ""
    if order.state is State.SORTED:
        return closed(
            place, order.precedent, f"{contract}, and {order.reason}.", *order.facts, group=group
        )
    if order.state is State.UNKNOWN:
        tried = [f"sorted-upstream: {order.reason}"]
        return unknown(place, f"{contract}; {order.reason}.", *facts, group=group, tried=tried)
    return breach(
        place,
        f"{contract}, but {order.reason}, {_HARMS[need.does]}.",
        *facts,
        unproven_link=order.doubt,
        fix=_fix(need, order, keys),
        group=group,
    )


def _fix(need: Need, order: Order, keys: str) -> str:
    if order.reason.startswith("the constant"):
        return "Put the table, and any table that runs parallel to it, in order, and assert that in a test."
    if "appended" in order.reason and not need.is_adjacency:
        return f"Insert at the position that the search gives, or sort by {keys} after the last append."
    subject = "the argument" if order.call else f"`{need.collection.brief}`"
    other = {
        "dedupe": "remove repeats with a set",
        "group": "group with a map",
        "search": "look the key up in a map",
        "merge": "use sets",
    }
    where = " in the query" if "query" in order.reason else ""
    return f"Sort {subject} by {keys}{where} first, or {other[need.does]}."
