"""From sarif-om's classes to JSON."""

import re
from functools import cache
from typing import Any

_MISREAD_AS_PLACEHOLDER = re.compile(r"\{\d+\}|\{\{|\}\}")


def to_json(value: Any) -> Any:
    """Members at their default are left out, but a level is always stated."""
    if isinstance(value, list):
        return [to_json(item) for item in value]
    if not hasattr(value, "__attrs_attrs__"):
        return value
    return {
        key: to_json(member)
        for name, key, default in _members(value.__class__)
        if (member := getattr(value, name)) is not None and (member != default or key == "level")
    }


def literal(text: str) -> str:
    """Text that a viewer shows as it is, with no link and no placeholder in it."""
    if "](" in text or "\\[" in text or "\\]" in text:
        text = re.sub(r"([\\\[\]])", r"\\\1", text)
    if _MISREAD_AS_PLACEHOLDER.search(text):
        text = text.replace("{", "{{").replace("}", "}}")
    return text


def link(text: str, target: int) -> str:
    escaped = re.sub(r"([\\\[\]])", r"\\\1", text).replace("{", "{{").replace("}", "}}")
    return f"[{escaped}]({target})"


@cache
def _members(kind: Any) -> list[tuple[str, str, Any]]:
    return [
        (
            each.name,
            each.metadata["schema_property_name"],
            getattr(each.default, "factory", lambda d=each.default: d)(),
        )
        for each in kind.__attrs_attrs__
    ]
