"""Mends what a producer wrote until it fits our schema of SARIF.

One bad member makes GitHub refuse a whole upload. Such a member moves to its object's property
bag, under `algoscan/invalid`, where it does no harm and is not lost.
"""

import re
from collections.abc import Callable
from functools import cache
from typing import Any
from urllib.parse import quote

from algoscan.core.catalogue import rules_folder
from algoscan.core.documents import load_schema
from algoscan.core.sarif import Json, canonical
from algoscan.core.sarif_formats import FORMATS

SET_ASIDE = "algoscan/invalid"

Mender = Callable[[Any], Any]  # returns None for a value that cannot be mended


def conform(value: Any, definition: str) -> Any:
    """The value as an instance of one of the schema's definitions, or None."""
    return _defined(definition)(value)


def distinct(items: list[Any]) -> list[Any]:
    return list({canonical(item): item for item in items}.values()) if len(items) > 1 else items


@cache
def _definitions() -> Json:
    definitions: Json = load_schema(rules_folder() / "schemas" / "sarif.schema.json")["$defs"]
    return definitions


@cache
def _defined(name: str) -> Mender:
    mend = _mender(_definitions()[name])
    return _with_text(mend) if name in ("message", "text") else mend


def _mender(schema: Json) -> Mender:
    if "$ref" in schema:
        return _defined(schema["$ref"].rpartition("/")[2])
    if "enum" in schema:
        spellings = {choice.lower(): choice for choice in schema["enum"]}
        return lambda value: spellings.get(value.lower()) if type(value) is str else None
    builders = {"object": _object, "array": _array, "string": _string, "boolean": _boolean}
    return builders.get(schema["type"], _number)(schema)


def _with_text(mend: Mender) -> Mender:
    def mend_message(value: Any) -> Any:
        if type(value) is str:
            value = {"text": value}
        elif type(value) is dict and value.get("text") is None and "markdown" in value:
            value = {**value, "text": value["markdown"]}
        return mend(value)

    return mend_message


def _boolean(_schema: Json) -> Mender:
    return lambda value: value if type(value) is bool else None


def _number(schema: Json) -> Mender:
    least, most = schema.get("minimum", -(2**63)), schema.get("maximum", 2**63 - 1)
    whole = schema["type"] == "integer"

    def mend(value: Any) -> Any:
        if type(value) is str and re.fullmatch(r"-?[0-9]{1,18}", value):
            value = int(value)
        if type(value) not in (int, float) or not least <= value <= most:
            return None
        return value if not whole else int(value) if value == int(value) else None

    return mend


def _string(schema: Json) -> Mender:
    form = schema.get("format")
    if form == "uri":
        return _absolute_uri
    # A relative reference is left alone: `paths` needs it as it was written, and encodes it.
    test = FORMATS[form] if form == "date-time" else None
    if "pattern" in schema:
        test = re.compile(schema["pattern"], re.ASCII).search

    def mend(value: Any) -> Any:
        if type(value) is not str:
            return str(value) if type(value) in (int, float) and not test else None
        return value if not test or test(value) else None

    return mend


def _absolute_uri(value: Any) -> Any:
    if type(value) is not str:
        return None
    spellings = (value, quote(value.strip(), safe="%/:?#@!$&'()*+,;="))
    return next((uri for uri in spellings if FORMATS["uri"](uri)), None)


def _array(schema: Json) -> Mender:
    mend_item = _mender(schema["items"])
    indexed = schema.get("$comment") == "indexed"

    def mend(value: Any) -> Any:
        if type(value) is not list:
            return None
        items = [mend_item(item) for item in value]
        if indexed:
            return [item or {} for item in items]
        items = [item for item in items if item is not None]
        if len(items) < schema.get("minItems", 0) or (value and not items):
            return None
        return distinct(items) if "uniqueItems" in schema else items

    return mend


def _object(schema: Json) -> Mender:
    known, others = schema.get("properties", {}), schema.get("additionalProperties", True)
    required = schema.get("required", ())
    one_of = [choice["required"][0] for choice in schema.get("anyOf", ())]

    @cache  # on first use, because definitions refer to each other
    def menders() -> tuple[dict[str, Mender], Mender]:
        rest = (
            _mender(others) if isinstance(others, dict) else lambda value: value if others else None
        )
        return {key: _mender(member) for key, member in known.items()}, rest

    def mend(value: Any) -> Any:
        if type(value) is not dict:
            return None
        by_key, rest = menders()
        kept, bad = {}, {}
        for key, member in value.items():
            mended = by_key.get(key, rest)(member)
            if mended is not None or (others is True and key not in by_key):
                kept[key] = mended
            elif member is not None:
                bad[key] = member
        if any(key not in kept for key in required) or (one_of and kept.keys().isdisjoint(one_of)):
            return None
        if bad and others is False:
            kept.setdefault("properties", {})[SET_ASIDE] = bad
        return kept

    return mend
