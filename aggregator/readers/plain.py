"""The shape that nearly every result has: valid, in one place, with nothing nested to resolve.

Such a result is checked, changed and written as a typed struct, several times as fast as a dict
that goes through the general mending and walk. Fields are in alphabetical order, so that both
ways give the same bytes.
"""

from typing import Annotated, Literal

import msgspec
from msgspec import UNSET, Meta, Raw, Struct, UnsetType

_Position = Annotated[int, Meta(ge=1, le=2**31)]
_Offset = Annotated[int, Meta(ge=0, le=2**31)]
# These two have a meaning, and so go the general way.
_PropertyName = Annotated[str, Meta(pattern="^(?!tags$|security-severity$)")]


class _Closed(Struct, forbid_unknown_fields=True, rename="camel", gc=False):
    pass


class _Text(_Closed):
    text: str


class Message(_Closed):
    arguments: list[str] | UnsetType = UNSET
    id: str | UnsetType = UNSET
    text: str | UnsetType = UNSET


class Region(_Closed, kw_only=True):
    char_length: _Offset | UnsetType = UNSET
    char_offset: _Offset | UnsetType = UNSET
    end_column: _Position | UnsetType = UNSET
    end_line: _Position | UnsetType = UNSET
    snippet: _Text | UnsetType = UNSET
    source_language: str | UnsetType = UNSET
    start_column: _Position | UnsetType = UNSET
    start_line: _Position


class _Artifact(_Closed, kw_only=True):
    index: _Offset | UnsetType = UNSET
    uri: Annotated[str, Meta(min_length=1)]
    uri_base_id: str | UnsetType = UNSET


class _Physical(_Closed):
    artifact_location: _Artifact
    region: Region


class _Logical(_Closed):
    fully_qualified_name: str | UnsetType = UNSET
    kind: str | UnsetType = UNSET
    name: str | UnsetType = UNSET


class _Location(_Closed, kw_only=True):
    logical_locations: tuple[_Logical] | UnsetType = UNSET
    message: _Text | UnsetType = UNSET
    physical_location: _Physical


class _Rule(_Closed):
    id: str
    index: _Offset | UnsetType = UNSET


class PlainResult(_Closed, kw_only=True):
    fingerprints: dict[str, str] | UnsetType = UNSET
    kind: Literal["fail"] | UnsetType = UNSET
    level: Literal["error", "warning", "note", "none"] | UnsetType = UNSET
    locations: tuple[_Location]
    message: Message
    partial_fingerprints: dict[str, str] | UnsetType = UNSET
    properties: dict[_PropertyName, str | bool | _Offset | None] | UnsetType = UNSET
    rule: _Rule | UnsetType = UNSET
    rule_id: str
    rule_index: _Offset | UnsetType = UNSET
    suppressions: tuple[()] | UnsetType = UNSET


_decode = msgspec.json.Decoder(PlainResult).decode
encode = msgspec.json.Encoder(order="deterministic").encode


def as_plain(raw: Raw) -> PlainResult | None:
    try:
        result = _decode(raw)
    except msgspec.DecodeError:
        return None
    return result if result.message.text or result.message.id else None
