"""A project's own indexing helpers, whose calls take on the contract."""

from dataclasses import replace

from algoscan.aggregator.checks.keys.index import Index
from algoscan.aggregator.checks.keys.parts import held, key_parts, projected
from algoscan.evidence.callers import argument_for, callers
from algoscan.evidence.flow import results
from algoscan.evidence.scopes import bindings, same_variable
from algoscan.evidence.syntax import NOTHING, Kind, Node

_VIEWS = ("stream", "iter", "into_iter")


def calls_of_helper(index: Index) -> list[Index]:
    """One index for each call, if the map is a function's result and its source a parameter.

    A helper with a key of its own and a single caller stays a site itself.
    """
    function = index.node.function
    source = index.source.receiver if index.source.name in _VIEWS else index.source
    rows = _parameter(source, function)
    if index.guard or not rows or not any(_gives(result, index) for result in results(function)):
        return []
    chooser = _key_parameter(index, function)
    calls = callers(function)
    if len(calls) < 2 and not chooser:
        return []
    found = []
    for call in calls:
        reading = index.reading
        if chooser and (keys := projected(argument_for(call, chooser), key_parts)):
            reading = replace(reading, keys=keys)
        if given := argument_for(call, rows):
            found.append(Index(call, given, reading, index.repeat))
    return found


def _parameter(name: Node, function: Node) -> Node:
    sources = [binding.source for binding in bindings(name) if not binding.path]
    return sources[0] if len(sources) == 1 and sources[0] in function.items else NOTHING


def _gives(result: Node, index: Index) -> bool:
    is_holder = bool(index.holder) and same_variable(result, index.holder)
    return is_holder or held(result).contains(index.node)


def _key_parameter(index: Index, function: Node) -> Node:
    """The parameter that gives the key: `key(row)`, `row[field]`, or the callback itself."""
    keys = index.reading.keys
    names = held(keys[0].node).find(Kind.NAME) if len(keys) == 1 and keys[0].formula else ()
    return next(filter(None, (_parameter(name, function) for name in names)), NOTHING)
