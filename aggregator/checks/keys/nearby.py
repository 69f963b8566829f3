"""Verdicts that the map's own function gives, with no search for callers or queries."""

from algoscan.aggregator.checks.base import Assessment, closed
from algoscan.aggregator.checks.keys.constraints import by_constraint
from algoscan.aggregator.checks.keys.identity import is_entry_key, is_exact, is_identifier, plain
from algoscan.aggregator.checks.keys.index import Index
from algoscan.aggregator.checks.keys.parts import held
from algoscan.aggregator.checks.keys.unread import as_entries, typed_rows
from algoscan.evidence.calls import type_of
from algoscan.evidence.names import type_arguments, type_name, vocabulary
from algoscan.evidence.schemas import schema_for
from algoscan.evidence.scopes import all_bindings, occurrences
from algoscan.evidence.syntax import NOTHING, Kind, Node

_ENTRIES = {"python": "items", "java": "entrySet", "ruby": "each_pair"}
_GROWING = vocabulary("add Add addAll AddRange append concat extend insert push unshift")


def judge_nearby(index: Index) -> Assessment | None:
    if index.outer_loops:
        return None
    return _of_a_map(index) or _of_one_type(index) or _of_a_plain_object(index)


def _of_a_map(index: Index) -> Assessment | None:
    """Whatever map it is, its keys differ."""
    view = held(index.source)
    exact = [plain(key) for key in index.reading.keys if is_exact(key)]
    if view.kind is not Kind.CALL or _is_grown(index.source):
        return None
    if view.receiver.name == "Object":
        is_entries, is_keys = view.name == "entries", view.name == "keys"
    else:
        is_entries = view.name == _ENTRIES.get(view.language) and not view.items
        is_keys = view.name == "keySet"
    if not any(is_entry_key(key) if is_entries else is_keys and key.is_element for key in exact):
        return None
    fact = view.fact("the elements are a map's entries")
    return closed(index.node, "rekeying-a-map", "The key is already a map's key.", fact)


def _of_one_type(index: Index) -> Assessment | None:
    """A caller cannot mix the rows of two tables in a parameter that declares its elements."""
    parameter = _untouched_parameter(index.source)
    if index.repeat == "throws" or not type_arguments(parameter.type):
        return None
    rows = typed_rows(parameter, index.reading)
    if rows is None:
        return as_entries(index)
    return by_constraint(index.node, rows) if any(map(is_identifier, rows.reading.keys)) else None


def _of_a_plain_object(index: Index) -> Assessment | None:
    """Names and values in a field of something that is no model are no table's rows."""
    source = index.source
    found = as_entries(index) if source.kind is Kind.MEMBER and index.repeat != "throws" else None
    name = type_name(type_of(source.target)) if found and source.target.kind is Kind.NAME else ""
    return found if name and not schema_for(source).model(name) else None


def _untouched_parameter(name: Node) -> Node:
    sources = [each.source for each in all_bindings(name) if not each.path]
    is_given = len(sources) == 1 and sources[0].kind is Kind.PARAMETER
    return sources[0] if is_given and not _is_grown(name) else NOTHING


def _is_grown(name: Node) -> bool:
    return any(use.parent.name in _GROWING for use in occurrences(name))
