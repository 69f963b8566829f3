"""What contracts and oracle files share: exact values, targets and limits."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import yaml

from algoscan.core.catalogue import rules_folder
from algoscan.core.documents import Document, KeyPath, load_schema, parse_yaml
from algoscan.core.errors import InputError, raise_all
from algoscan.prover.containment import Limits
from algoscan.prover.session import DEFAULT_SEED
from algoscan.prover.target import LANGUAGES, Target
from algoscan.prover.values import ARGUMENT_TAGS, MAX_SAFE_INTEGER, TAGS, is_number, number, tag_of

_JSON_NUMBER = re.compile(r"-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?")
_SURPRISING_NUMBER = re.compile(r"[-+]?0\d.*|.*:.*")  # YAML 1.1's octal and base 60
_SURROGATE_PAIR = re.compile(r"(?<!\\)\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w")


def parse_document(text: str, path: str) -> Document:
    """YAML read as JSON would be: `no`, `007` and `2024-01-31` stay text."""
    # JSON writes an astral character as two escapes, which YAML's parser refuses.
    text = _SURROGATE_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), text)
    document = parse_yaml(text, path)
    assert document.tree is not None
    if not isinstance(document.tree, yaml.MappingNode):
        raise InputError(path, "must be a mapping with `version: 1`", 1)
    return Document(path, _value_of(document.tree, path), document.tree)


def _value_of(node: yaml.Node, path: str) -> Any:
    if isinstance(node, yaml.SequenceNode):
        return [_value_of(item, path) for item in node.value]
    if isinstance(node, yaml.MappingNode):
        return {key.value: _value_of(value, path) for key, value in node.value}
    kind, word = node.tag.rpartition(":")[2], node.value
    if kind == "binary":
        raise InputError(path, "write bytes as {$bytes: HEX}", node.start_mark.line + 1)
    if not getattr(node, "style", None) and _JSON_NUMBER.fullmatch(word):
        return -0.0 if word == "-0" else json.loads(word)
    is_boolean = kind == "bool" and word.lower() in ("true", "false")
    is_numeric = kind in ("int", "float") and not _SURPRISING_NUMBER.fullmatch(word)
    return yaml.safe_load(word) if is_boolean or is_numeric or kind == "null" else word


def check_against(document: Document, schema_name: str) -> None:
    document.check(load_schema(rules_folder() / "schemas" / f"{schema_name}.schema.json"))


def _moment(text: Any) -> str:
    moment = datetime.fromisoformat(text)
    moment = moment.astimezone(UTC) if moment.tzinfo else moment
    return moment.replace(tzinfo=None).isoformat(timespec="milliseconds") + "Z"


def _checked(holds: Callable[[Any], object]) -> Callable[[Any], Any]:
    def check(content: Any) -> Any:
        if not holds(content):
            raise ValueError
        return content

    return check


def _is_pairs(content: Any) -> bool:
    return isinstance(content, list) and all(isinstance(p, list) and len(p) == 2 for p in content)


_LIST = ("a list", _checked(lambda content: isinstance(content, list)))
_MAPPING = ("a mapping", _checked(lambda content: isinstance(content, dict)))
_NAME = ("a name", _checked(lambda content: isinstance(content, str)))
# For each tag: what it holds, and a function that puts that in its one normal form.
_CONTENTS: dict[str, tuple[str, Callable[[Any], Any]]] = {
    "$undefined": ("true", lambda _: True),
    "$bigint": ("an integer", lambda content: str(int(str(content)))),
    "$bytes": ("hexadecimal text", lambda content: bytes.fromhex(content).hex()),
    "$date": ("an ISO 8601 time", _moment),
    "$map": ("a list of [key, value] pairs", _checked(_is_pairs)),
    "$approx": ("[number, tolerance]", _checked(lambda c: len(c) == 2 and all(map(is_number, c)))),
    "$match": ("a regular expression", lambda content: re.compile(content).pattern),
    "$clock": ("ms, s or date", _checked(lambda content: content in ("ms", "s", "date"))),
    "$error": ("a message or a mapping", _checked(lambda c: isinstance(c, str | dict))),
    **dict.fromkeys(("$set", "$unordered", "$oneOf"), _LIST),
    **dict.fromkeys(("$object", "$kwargs", "$includes", "$function"), _MAPPING),
    **dict.fromkeys(("$callback", "$result"), _NAME),
}


@dataclass(frozen=True)
class Reader:
    """Reads a checked document's parts, with errors by line."""

    document: Document
    folder: Path

    @property
    def seed(self) -> int:
        return int(self.document.data.get("seed", DEFAULT_SEED))

    @property
    def limits(self) -> Limits:
        return Limits(seconds=self.document.data.get("timeout", Limits.seconds))

    def target(self, entry: Any, keys: KeyPath) -> Target:
        environment = self.document.data.get("env", {})
        if isinstance(entry, dict):
            command = tuple(entry["command"])
            label = entry.get("name", " ".join(command))
            return Target(label, self.folder, command=command, environment=environment)
        file, _, name = entry.partition("#")
        target = Target(entry, self.folder / file, name, environment=environment)
        if target.language not in LANGUAGES:
            raise self.document.error(keys, f"no runner reads '{file}'; use a `command` target")
        return target

    def value(self, value: Any, keys: KeyPath, refused: frozenset[str] = frozenset()) -> Any:
        """A value in the form that runners send, so that equal values are spelt alike."""
        if is_number(value):
            # A result may be a Number as well as a BigInt, if a Number can hold it exactly.
            is_double = MAX_SAFE_INTEGER < abs(value) < 1e308 and float(value) == value
            if is_double and isinstance(value, int) and refused == ARGUMENT_TAGS:
                return {"$oneOf": [number(value), float(value)]}
            return number(value)
        if isinstance(value, list):
            return [self.value(part, [*keys, i], refused) for i, part in enumerate(value)]
        if not isinstance(value, dict):
            return value
        raise_all(self._tag_problems(value, keys, refused))
        if tag := tag_of(value):
            return self._tagged(tag, value[tag], [*keys, tag], refused)
        return {key: self.value(part, [*keys, key], refused) for key, part in value.items()}

    def _tag_problems(
        self, value: dict[str, Any], keys: KeyPath, refused: frozenset[str]
    ) -> Iterator[InputError]:
        if tag_of(value) in refused:
            yield self.document.error(keys, f"{tag_of(value)} cannot be used here")
        for key in value if len(value) == 1 else ():
            for tag in TAGS:
                if key != tag and key.lower() == tag.lower():
                    yield self.document.error(keys, f"unknown tag '{key}' (did you mean '{tag}'?)")

    def _tagged(self, tag: str, content: Any, keys: KeyPath, refused: frozenset[str]) -> Any:
        wanted, normalise = _CONTENTS.get(tag, ("a number", lambda content: content))
        try:
            if tag == "$number":
                return number(float(content))
            if tag == "$map" and isinstance(content, dict):
                content = [list(pair) for pair in content.items()]
            content = normalise(content)
        except (ValueError, TypeError, OverflowError, re.error):
            raise self.document.error(keys, f"{tag} must hold {wanted}") from None
        if isinstance(content, dict):
            return {tag: {k: self.value(v, [*keys, k], refused) for k, v in content.items()}}
        return {tag: content if tag == "$approx" else self.value(content, keys, refused)}
