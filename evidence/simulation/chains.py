"""Models of the linked lists that hand out handles: Go's, .NET's and C++'s."""

from typing import Any

from algoscan.evidence.simulation.library import Use, function, method
from algoscan.evidence.simulation.values import (
    Chain,
    Cursor,
    Link,
    Record,
    UnreadableError,
    bounded,
    shallow,
)


def _is_front(name: str) -> bool:
    return name.lower().endswith(("front", "first", "begin")) and name != "rbegin"


@method(Chain, "Len Count size")
def _length(use: Use) -> int:
    return len(use.subject.links)


@method(
    Chain,
    "PushFront PushBack AddFirst AddLast push_front push_back emplace_front emplace_back",
)
def _add(use: Use) -> Link:
    value = use.arguments if len(use.arguments) > 1 else use.arguments[0]
    if type(value) is list and len(value) == 2 and use.language == "cpp":
        value = Record({"first": value[0], "second": value[1]})
    link = value if type(value) is Link else Link(value)
    links = use.subject.links
    links.insert(0 if _is_front(use.name) else bounded(len(links)), link)
    return link


@method(Chain, "empty")
def _is_empty(use: Use) -> bool:
    return not use.subject.links


@method(Chain, "end")
def _past_end(use: Use) -> Cursor:
    return Cursor(use.subject.links, len(use.subject.links))


@function("prev")
def _previous(use: Use) -> Any:
    (cursor,) = use.arguments
    return cursor.items[cursor.position - 1]


@method(Chain, "Front Back First Last begin rbegin front back")
def _end(use: Use) -> Any:
    links = use.subject.links
    link = links[0 if _is_front(use.name) else -1] if links else None
    return link.value if link and use.name in ("front", "back") else link


@method(Chain, "Remove erase remove")
def _remove(use: Use) -> Any:
    wanted = shallow(use.arguments[0])
    link = next((each for each in use.subject.links if wanted in (each, each.value)), None)
    if link:
        use.subject.links.remove(link)
    return link and link.value


@method(Chain, "RemoveFirst RemoveLast pop_front pop_back")
def _pop(use: Use) -> None:
    use.subject.links.pop(0 if _is_front(use.name) else -1)


@method(Chain, "MoveToFront MoveToBack")
def _move(use: Use) -> None:
    if use.arguments[0] in use.subject.links:
        _remove(use)
        _add(use)


@method(Chain, "splice")
def _splice(use: Use) -> None:
    if len(use.arguments) != 3:
        raise UnreadableError
    before, _, link = use.arguments
    links = use.subject.links
    if before is not link:
        links.remove(link)
        links.insert(len(links) if type(before) is Cursor else links.index(before), link)
