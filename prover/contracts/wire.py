"""Wire formats: a JSON Schema over the output, and a signature over its canonical form."""

import base64
import hashlib
import hmac
import json
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any
from urllib.parse import parse_qsl, quote, quote_plus

from algoscan.prover.containment import CannotRunError
from algoscan.prover.values import ABSENT, UNDEFINED, number, pick, show, tag_of

_FIELD = re.compile(r"\{([^{}\s\"]+)\}")
_ESCAPES: dict[str, Callable[[str], str]] = {
    "none": str,
    "percent": partial(quote, safe=""),
    "component": partial(quote, safe="!'()*"),
    "form": lambda text: quote_plus(text, safe="*").replace("~", "%7E"),
}
_ENCODINGS: dict[str, Callable[[bytes], str]] = {
    "hex": bytes.hex,
    "HEX": lambda digest: digest.hex().upper(),
    "base64": lambda digest: base64.b64encode(digest).decode(),
    "base64url": lambda digest: base64.urlsafe_b64encode(digest).decode().rstrip("="),
}


class MalformedError(Exception):
    """The output cannot be read as the contract declares. It completes "but it ..."."""


def signature_problem(spec: Mapping[str, Any]) -> str:
    if spec.get("algorithm", "hmac").startswith("hmac") and "key" not in spec:
        return "an HMAC needs a `key`"
    if "{pairs}" in spec.get("over", "{pairs}") and "fields" not in spec:
        return "say what is signed: `fields` in their order, `fields: sorted`, or `over`"
    return ""


def _as_sent(value: Any) -> Any:
    """What serialising as JSON leaves: an undefined field is absent, and a date is its text."""
    tag = tag_of(value)
    if tag in ("$date", "$object", "$kwargs"):
        return value[tag]
    if tag == "$bigint":
        return int(value[tag])
    if tag:
        return (
            0 if value == {"$number": "-0"} else None if tag in ("$number", "$undefined") else value
        )
    if isinstance(value, dict):
        return {key: _as_sent(part) for key, part in value.items() if part != UNDEFINED}
    return list(map(_as_sent, value)) if isinstance(value, list) else value


def _parsed(text: Any, form: str) -> Any:
    if tag_of(text) == "$bytes":
        text = bytes.fromhex(text["$bytes"]).decode(errors="replace")
    if not isinstance(text, str):
        raise MalformedError(f"gave {show(text)} where {form} text belongs")
    try:
        if form == "json":
            return json.loads(text, object_pairs_hook=_unique, parse_constant=int)
        query = re.sub(r"^[^=&]*\?", "", text)
        return _unique(parse_qsl(query, keep_blank_values=True, strict_parsing=bool(query)))
    except ValueError as error:
        raise MalformedError(f"gave {show(text)}, which is not {form}: {error}") from None


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(fields := dict(pairs)) < len(pairs):
        raise ValueError("a key is repeated")
    return fields


def _decoded_at(value: Any, path: list[str], form: str) -> Any:
    if not path:
        return _parsed(value, form)
    if not isinstance(value, dict) or path[0] not in value:
        raise MalformedError(f"gave no {path[0]}")
    return {**value, path[0]: _decoded_at(value[path[0]], path[1:], form)}


@dataclass(frozen=True)
class Message:
    """One case's output, as it was sent and as it reads once decoded."""

    wire: Mapping[str, Any]
    sent: Any
    decoded: Any

    @classmethod
    def of(cls, wire: Mapping[str, Any], output: Any) -> "Message":
        sent = decoded = _as_sent(output)
        forms = wire.get("decode", {})
        for path, form in ({"": forms} if isinstance(forms, str) else forms).items():
            decoded = _decoded_at(decoded, path.split(".") if path else [], form)
        return cls(wire, sent, decoded)

    @property
    def tagged(self) -> Any:
        """The decoded output in the form that a case's `returns` has."""
        return json.loads(json.dumps(self.decoded), parse_int=lambda digits: number(int(digits)))

    @property
    def payload(self) -> Any:
        payload = pick(self.decoded, self.wire.get("payload", ""))
        if payload is ABSENT:
            raise MalformedError(f"gave no {self.wire['payload']}")
        return payload

    def schema_problems(self) -> Iterator[str]:
        import jsonschema
        import referencing
        import referencing.exceptions

        kind = jsonschema.validators.validator_for(self.wire["schema"])
        formats = jsonschema.FormatChecker()
        formats.checks("date-time", raises=ValueError)(_is_date_time)  # else it needs a package
        # An empty registry, or a remote reference would be fetched.
        validator = kind(
            self.wire["schema"], format_checker=formats, registry=referencing.Registry()
        )
        try:
            for error in validator.iter_errors(self.payload):
                place = ".".join(map(str, error.absolute_path))
                yield f"at {place}: {error.message}" if place else error.message
        except referencing.exceptions.Unresolvable as error:
            raise CannotRunError(f"the schema refers to {error.ref}, which is not in it") from None

    @property
    def signature(self) -> Any:
        return pick(self.decoded, self.wire["signature"].get("at", ""))

    def canonical_form(self, args: list[Any]) -> str:
        spec = self.wire["signature"]
        return _FIELD.sub(lambda field: self._field(field[1], args), spec.get("over", "{pairs}"))

    def due_signature(self, args: list[Any]) -> str:
        spec, data = self.wire["signature"], self.canonical_form(args).encode(errors="replace")
        keyed, _, name = spec.get("algorithm", "hmac-sha256").rpartition("-")
        digest = hmac.new(self._key(args), data, name) if keyed else hashlib.new(name, data)
        encoded = _ENCODINGS[spec.get("encoding", "hex")](digest.digest())
        return _FIELD.sub(
            lambda field: encoded if field[1] == "signature" else self._field(field[1], args),
            spec.get("format", "{signature}"),
        )

    def _key(self, args: list[Any]) -> bytes:
        key = self.wire["signature"]["key"]
        if isinstance(key, dict):
            key = {"$bytes": key["hex"]} if "hex" in key else pick(args, str(key["arg"]))
        if key is ABSENT:
            raise CannotRunError("a case has no argument where the signature's key should be")
        return bytes.fromhex(key["$bytes"]) if tag_of(key) == "$bytes" else _text(key).encode()

    def _field(self, name: str, args: list[Any]) -> str:
        if name == "pairs":
            return str(self.wire["signature"].get("join", "&").join(self._pairs(args)))
        if name == "json":
            fields = self._signed(args)
            return json.dumps(fields, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
        # What was sent comes first, so that `{body}` is the exact text and not its parse.
        return _text(self._at(name, (self.sent, self.decoded), args))

    def _at(self, path: str, scopes: tuple[Any, ...], args: list[Any]) -> Any:
        for scope in (*scopes, {"args": _as_sent(args)}):
            if (value := pick(scope, path)) is not ABSENT:
                return value
        raise MalformedError(f"gave no {path}")

    def _signed(self, args: list[Any]) -> dict[str, Any]:
        """The fields that the signature may cover: all but itself and the excluded ones."""
        spec = self.wire["signature"]
        source = self._at(spec["of"], (self.decoded,), args) if "of" in spec else self.payload
        if not isinstance(source, dict):
            raise MalformedError(f"gave {show(source)} where a mapping belongs")
        own = spec.get("at", "").removeprefix(f"{spec.get('of', self.wire.get('payload'))}.")
        left_out = {own, *spec.get("exclude", ())}
        return {key: value for key, value in source.items() if key not in left_out}

    def _pairs(self, args: list[Any]) -> Iterator[str]:
        spec = self.wire["signature"]
        escape = _ESCAPES[spec.get("escape", "none")]
        signed = self._signed(args)
        for entry in sorted(signed) if spec["fields"] == "sorted" else spec["fields"]:
            [(key, path)] = entry.items() if isinstance(entry, dict) else [(entry, entry)]
            value = pick(signed, path)
            rule = "keep"
            if value is ABSENT:
                rule = spec.get("if_absent", "skip")
            elif value is None or value == "":
                rule = spec.get("if_null" if value is None else "if_empty", "keep")
            if rule == "refuse":
                raise MalformedError(f"gave no {key}")
            if isinstance(value, list) and "list" in spec:
                value = spec["list"].join(map(_text, value))
            if rule != "skip":
                words = {
                    "key": escape(key),
                    "value": "" if rule == "empty" else escape(_text(value)),
                }
                pair = spec.get("pair", "{key}={value}")
                yield _FIELD.sub(partial(_filled, words), pair)


def _is_date_time(value: object) -> bool:
    if not isinstance(value, str):
        return True
    return value[10:11] in "Tt" and datetime.fromisoformat(value.upper()).tzinfo is not None


def _filled(words: Mapping[str, str], field: re.Match[str]) -> str:
    return words.get(field[1], field[0])


def _text(value: Any) -> str:
    if isinstance(value, str):
        return value
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)
