"""Models of the libraries' maps."""

from typing import Any

from algoscan.evidence.simulation import library, places
from algoscan.evidence.simulation.library import Use, function, method
from algoscan.evidence.simulation.values import Closure, Failure, FaultError, Record, Table, Walker


@method(Table, "length Count", free="len count size")
def _size(use: Use) -> int:
    return len(use.subject.entries)


@method(
    Table,
    "has hasOwnProperty containsKey ContainsKey contains contains_key key? has_key? include? "
    "__contains__",
)
def _has(use: Use) -> bool:
    return use.arguments[0] in use.subject.entries


@method(Table, "isEmpty is_empty empty?", free="empty")
def _is_empty(use: Use) -> bool:
    return not use.subject.entries


@method(Table, "count")
def _count(use: Use) -> Any:
    return int(_has(use)) if use.arguments else _size(use)


@function("array_key_exists")
def _key_exists(use: Use) -> Any:
    return _has(use.on(use.arguments[1], use.arguments))


@function("isset")
def _is_set(use: Use) -> bool:
    return all(each is not None for each in use.arguments)


@method(Table, "get get_mut getOrDefault fetch at __getitem__ GetValueOrDefault")
def _get(use: Use) -> Any:
    if _has(use):
        return library.look_up(use.subject, use.arguments[0])
    if use.name in ("at", "__getitem__"):
        raise FaultError(Failure.THROWN, use.node)
    return _fallback(use)


def _fallback(use: Use) -> Any:
    if type(use.arguments[-1]) is Closure:
        return use.back(use.arguments[0])
    return use.arguments[1] if len(use.arguments) > 1 else None


@method(Table, "getOrPut computeIfAbsent setdefault putIfAbsent")
def _get_or_put(use: Use) -> Any:
    if not _has(use):
        library.enter(use.machine, use.subject, use.arguments[0], _fallback(use))
    return library.look_up(use.subject, use.arguments[0])


@method(Table, "TryGetValue")
def _try_get(use: Use) -> Any:
    value = use.subject.entries.get(use.arguments[0])
    places.store(use.machine, use.node.items[1], value, declares=True)
    return _has(use)


@method(Table, "find")
def _find(use: Use) -> Any:
    key = use.arguments[0]
    return Record({"first": key, "second": use.subject.entries[key]}) if _has(use) else None


@method(Table, "end")
def _end(use: Use) -> None:
    return None


@method(Table, "set put store insert Add TryAdd add emplace insert_or_assign __setitem__")
def _put(use: Use) -> Any:
    key, value = use.arguments[0], use.arguments[-1]
    if type(key) is Record and use.language == "cpp":
        key, value = key.fields["first"], key.fields["second"]
    elif type(key) is list and use.language == "cpp":
        key, value = key
    old = use.subject.entries.get(key)
    library.enter(use.machine, use.subject, key, value)
    return old


@method(Table, "remove Remove TryRemove erase pop __delitem__ shift_remove", free="delete")
def _remove(use: Use) -> Any:
    key = use.arguments[0]
    key = key.fields["first"] if type(key) is Record else key
    if key in use.subject.entries:
        value = use.subject.entries.pop(key)
        if use.language == "csharp" and len(use.arguments) == 2:
            places.store(use.machine, use.node.items[1], value, declares=True)
        return True if use.language in ("javascript", "csharp") else value
    if use.language == "python" and len(use.arguments) == 1:
        raise FaultError(Failure.THROWN, use.node)
    return False if use.language in ("javascript", "csharp") else _fallback(use)


@method(Table, "move_to_end")
def _move_to_end(use: Use) -> None:
    if not _has(use):
        raise FaultError(Failure.THROWN, use.node)
    key, entries = use.arguments[0], use.subject.entries
    moved = {key: entries.pop(key)}
    is_last = use.keywords.get("last", use.number(1, True))
    use.subject.entries = entries | moved if is_last else moved | entries


@method(Table, "popitem shift", free="array_shift array_pop")
def _pop_end(use: Use) -> Any:
    is_last = use.keywords.get("last", use.number(0, "shift" not in use.name))
    key = list(use.subject.entries)[-bool(is_last)]
    value = use.subject.entries.pop(key)
    return value if use.is_free else [key, value]


@method(Table, "keySet entrySet")
def _view(use: Use) -> Any:
    return _keys(use) if use.name == "keySet" else _entries(use)


def _listed(use: Use, rows: list[Any], *, are_entries: bool) -> Any:
    is_walked = use.node.parent.name == "iterator"
    return Walker(use.subject, are_entries) if is_walked else rows


@method(Walker, "iterator hasNext next remove")
def _walk(use: Use) -> Any:
    walker = use.subject
    entries = [list(entry) for entry in walker.table.entries.items()]
    if use.name == "hasNext":
        return walker.position + 1 < len(entries)
    if use.name == "next":
        walker.position += 1
        return entries[walker.position] if walker.gives_entries else entries[walker.position][0]
    if use.name == "remove":
        del walker.table.entries[entries[walker.position][0]]
        walker.position -= 1
    return walker


@method(list, "getKey getValue")
def _part_of_entry(use: Use) -> Any:
    return use.items[use.name == "getValue"]


@method(Table, "Keys", free="keys array_keys")
def _keys(use: Use) -> Any:
    return _listed(use, list(use.subject.entries), are_entries=False)


@method(Table, "Values", free="values")
def _values(use: Use) -> Any:
    return list(use.subject.entries.values())


@method(Table, "min_by max_by minBy maxBy MinBy MaxBy minByOrNull maxByOrNull OrderBy each forEach")
def _over_entries(use: Use) -> Any:
    if use.name == "forEach" and use.language != "kotlin":
        step = -1 if use.language == "javascript" else 1
        return [use.back(*entry[::step]) for entry in _entries(use)]
    return library.apply(use.on(_entries(use), use.arguments))


@method(Table, "iter", free="items entries")
def _entries(use: Use) -> Any:
    return _listed(use, [list(entry) for entry in use.subject.entries.items()], are_entries=True)


@method(Table, "first First")
def _first(use: Use) -> Any:
    return _entries(use)[0]


@function("reset")
def _rewind(use: Use) -> None:
    """PHP's `key` is modelled as it is after this: at the first entry."""


@method(Table, free="array_key_first array_key_last key")
def _end_key(use: Use) -> Any:
    return _keys(use)[-use.name.endswith("last")]
