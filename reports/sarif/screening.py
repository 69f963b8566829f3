"""A quick test that a value fits one of our schemas, so that jsonschema sees only the doubtful.

It knows the keywords that they use. It may doubt a valid value, and never passes a bad one.
"""

import re
from collections.abc import Callable
from typing import Any

from algoscan.core.sarif import Json, canonical
from algoscan.core.sarif_formats import FORMATS

Test = Callable[[Any], object]
_TYPES = {
    "object": (dict,),
    "array": (list,),
    "string": (str,),
    "boolean": (bool,),
    "integer": (int,),
    "number": (int, float),
}
_NOTES = ("$comment", "description", "title")
_MEMBERS = ("properties", "additionalProperties")


class Screen:
    def __init__(self, root: Json) -> None:
        self._definitions = root.get("$defs", {})
        self._tests: dict[int, Test] = {}

    def passes(self, value: Any, schema: Any) -> bool:
        test = self._tests.get(id(schema))
        if test is None:
            test = self._tests[id(schema)] = self._compiled(schema)
        return bool(test(value))

    def _compiled(self, schema: Any) -> Test:
        if isinstance(schema, bool):
            return lambda value: schema
        tests = [
            self._keyword(name, wanted)
            for name, wanted in schema.items()
            if name not in (*_NOTES, *_MEMBERS)
        ]
        if schema.keys() & _MEMBERS:
            tests.append(self._members(schema))

        def all_hold(value: Any) -> bool:
            for test in tests:  # noqa: SIM110 (a generator doubles the time)
                if not test(value):
                    return False
            return True

        return tests[0] if len(tests) == 1 else all_hold

    def _members(self, schema: Json) -> Test:
        known = {key: self._compiled(each) for key, each in schema.get("properties", {}).items()}
        other = self._compiled(schema.get("additionalProperties", True))
        return lambda value: (
            type(value) is dict and all([known.get(k, other)(v) for k, v in value.items()])  # noqa: C419
        )

    def _keyword(self, name: str, wanted: Any) -> Test:
        match name:
            case "$ref":  # compiled on first use, because definitions refer to each other
                target = self._definitions[wanted.removeprefix("#/$defs/")]
                return lambda value: self.passes(value, target)
            case "type":
                types = _TYPES[wanted]
                return lambda value: type(value) in types
            case "required":
                keys = frozenset(wanted)
                return lambda value: type(value) is dict and value.keys() >= keys
            case "items":
                item = self._compiled(wanted)
                return lambda value: type(value) is list and all(map(item, value))
            case "anyOf":
                choices = list(map(self._compiled, wanted))
                return lambda value: any(choice(value) for choice in choices)
            case "enum":
                return lambda value: type(value) is str and value in wanted
            case "minimum":
                return lambda value: type(value) in (int, float) and value >= wanted
            case "maximum":
                return lambda value: type(value) in (int, float) and value <= wanted
            case "minItems":
                return lambda value: type(value) is list and len(value) >= wanted
            case "uniqueItems":
                return lambda value: type(value) is list and is_distinct(value)
            case "pattern" | "format":
                fits = FORMATS[wanted] if name == "format" else re.compile(wanted).search
                return lambda value: type(value) is str and fits(value)
        return lambda value: False


def is_distinct(items: list[Any]) -> bool:
    """jsonschema's own test compares every pair, which takes minutes on a long list of rules."""
    return len(items) < 2 or len(set(map(canonical, items))) == len(items)
