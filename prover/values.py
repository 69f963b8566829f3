"""Values as they travel to and from a runner: JSON, with tags for what JSON cannot say."""

import json
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

MAX_SAFE_INTEGER = 2**53 - 1
UNDEFINED = {"$undefined": True}
DATA_TAGS = frozenset(
    {"$undefined", "$bigint", "$number", "$bytes", "$date", "$map", "$set", "$object", "$opaque"}
)
ARGUMENT_TAGS = frozenset({"$function", "$kwargs", "$callback", "$clock", "$result", "$error"})
MATCHER_TAGS = frozenset({"$any", "$approx", "$match", "$includes", "$unordered", "$oneOf"})
TAGS = DATA_TAGS | ARGUMENT_TAGS | MATCHER_TAGS


class _Absent:
    def __repr__(self) -> str:
        return "absent"


ABSENT: Any = _Absent()


def tag_of(value: Any) -> str:
    if isinstance(value, dict) and len(value) == 1:
        key = next(iter(value))
        return key if key in TAGS else ""
    return ""


def is_mapping(value: Any) -> bool:
    return isinstance(value, dict) and not tag_of(value)


def is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def number(value: int | float) -> Any:
    """A number in the form that every runner reads exactly."""
    if isinstance(value, int):
        return value if abs(value) <= MAX_SAFE_INTEGER else {"$bigint": str(value)}
    if not math.isfinite(value):
        return {"$number": json.dumps(value)}
    return {"$number": "-0"} if value == 0 and math.copysign(1, value) < 0 else value


def walk(value: Any) -> Iterator[Any]:
    yield value
    if isinstance(value, list | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from walk(part)


def pick(value: Any, path: str) -> Any:
    """The part at a dotted path such as `headers.signature` or `rows.0`, else ABSENT."""
    if not path:
        return value
    if tag_of(value) == "$kwargs":
        value = value["$kwargs"]
    if isinstance(value, dict) and path in value:
        return value[path]
    step, _, rest = path.partition(".")
    if isinstance(value, dict) and step in value:
        return pick(value[step], rest)
    if isinstance(value, list) and step.isdecimal() and int(step) < len(value):
        return pick(value[int(step)], rest)
    return ABSENT


@dataclass(frozen=True)
class Equality:
    """Exact comparison, short only of distinctions that a language cannot make."""

    # Only JavaScript has undefined beside null, BigInt beside Number and Map beside Object.
    javascript: bool = True
    signed_zero: bool = True

    def same(self, expected: Any, actual: Any) -> bool:
        return self.difference(expected, actual) is None

    def difference(self, expected: Any, actual: Any, at: str = "") -> str | None:
        """The first place where they differ, in words."""
        expected, actual = self._plain(expected), self._plain(actual)
        tag = tag_of(expected)
        if tag == "$includes" and is_mapping(actual):
            return self._fields(expected[tag], actual, expected[tag], at)
        if is_mapping(expected) and is_mapping(actual):
            return self._fields(expected, actual, {**expected, **actual}, at)
        if isinstance(expected, list) and isinstance(actual, list):
            size = max(len(expected), len(actual))
            fields = dict(enumerate(expected)), dict(enumerate(actual))
            return self._fields(*fields, dict.fromkeys(range(size)), at)
        if self._leaf(tag, expected, actual):
            return None
        place = f"at {at.lstrip('.')}: " if at else ""
        return f"{place}expected {show(expected)}, got {show(actual)}"

    def _fields(self, expected: Any, actual: Any, keys: Any, at: str) -> str | None:
        for key in keys:
            pair = expected.get(key, ABSENT), actual.get(key, ABSENT)
            if found := self.difference(*pair, f"{at}.{key}"):
                return found
        return None

    def _leaf(self, tag: str, expected: Any, actual: Any) -> bool:
        if expected is ABSENT or actual is ABSENT:
            return expected is actual
        if not tag:
            return bool(expected == actual and is_number(expected) == is_number(actual))
        inner = expected[tag]
        match tag:
            case "$any":
                return True
            case "$oneOf":
                return any(self.same(option, actual) for option in inner)
            case "$match":
                return isinstance(actual, str) and re.search(inner, actual) is not None
            case "$approx":
                actual = 0 if actual == {"$number": "-0"} else actual
                return is_number(actual) and abs(actual - inner[0]) <= inner[1]
            case "$unordered":
                return isinstance(actual, list) and self._paired(inner, actual)
            case "$set" | "$map":
                return tag_of(actual) == tag and self._paired(inner, actual[tag])
            case "$object":
                return tag_of(actual) == tag and self._fields(inner, actual[tag], inner, "") is None
        return bool(expected == actual)

    def _paired(self, expected: list[Any], actual: list[Any]) -> bool:
        """Whether each expected item has an actual one of its own. Matchers may overlap."""
        owners: dict[int, int] = {}

        def place(item: int, tried: set[int]) -> bool:
            for slot, candidate in enumerate(actual):
                if slot not in tried and self.same(expected[item], candidate):
                    tried.add(slot)
                    if slot not in owners or place(owners[slot], tried):
                        owners[slot] = item
                        return True
            return False

        return len(expected) == len(actual) and all(place(i, set()) for i in range(len(expected)))

    def _plain(self, value: Any) -> Any:
        tag = tag_of(value)
        if not self.signed_zero and value == {"$number": "-0"}:
            return 0
        if self.javascript and type(value) is int and abs(value) > MAX_SAFE_INTEGER:
            return float(value)  # a Number, whose shortest digits are not its exact ones
        if self.javascript or not tag:
            return value
        if tag == "$undefined":
            return None
        if tag == "$bigint":
            return int(value[tag])
        if tag == "$map" and all(isinstance(key, str) for key, _ in value[tag]):
            return dict(value[tag])
        return value


def show(value: Any, limit: int = 300) -> str:
    """A value on one line. Non-ASCII text is escaped, since Unicode forms look alike."""
    text = _shown(value)
    return text if len(text) <= limit else f"{text[: limit - 3]}..."


def show_call(args: list[Any]) -> str:
    return f"({', '.join(show(arg) for arg in args)})"


def _shown(value: Any) -> str:
    if value is ABSENT:
        return "absent"
    if isinstance(value, list):
        return f"[{', '.join(map(_shown, value))}]"
    if not isinstance(value, dict):
        return json.dumps(value)
    match tag := tag_of(value):
        case "":
            pairs = (f"{json.dumps(key)}: {_shown(part)}" for key, part in value.items())
            return f"{{{', '.join(pairs)}}}"
        case "$undefined":
            return "undefined"
        case "$bigint":
            return f"{value[tag]}n"
        case "$number":
            return str(value[tag])
    return f"{tag[1:]}({_shown(value[tag])})"
