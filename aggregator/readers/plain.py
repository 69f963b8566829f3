"""Recognises the shape that nearly every result has: valid, and with nothing nested to resolve.

The check runs in C, and lets such a result skip the general mending and the general walk.
"""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Raw, Struct

_Position = Annotated[int, Meta(ge=1, le=2**31)]
_Offset = Annotated[int, Meta(ge=0, le=2**31)]
_Scalar = str | int | float | bool | None


class _Closed(Struct, forbid_unknown_fields=True, rename="camel", gc=False):
    """A default stands only for an absent member: null in the log fails the check."""


class _Text(_Closed):
    text: str


class _Message(_Closed):
    text: str = ""
    id: str = ""
    markdown: str = ""
    arguments: tuple[str, ...] = ()


class _Region(_Closed):
    start_line: _Position
    start_column: _Position = 1
    end_line: _Position = 1
    end_column: _Position = 1
    char_offset: _Offset = 0
    char_length: _Offset = 0
    snippet: _Text | msgspec.UnsetType = msgspec.UNSET
    source_language: str = ""


class _Artifact(_Closed):
    uri: str
    uri_base_id: str = ""
    index: _Offset = 0


class _Physical(_Closed):
    artifact_location: _Artifact
    region: _Region | msgspec.UnsetType = msgspec.UNSET


class _Logical(_Closed):
    name: str = ""
    fully_qualified_name: str = ""
    kind: str = ""


class _Location(_Closed):
    physical_location: _Physical
    logical_locations: Annotated[tuple[_Logical, ...], Meta(max_length=1)] = ()
    message: _Text | msgspec.UnsetType = msgspec.UNSET


class _Rule(_Closed):
    id: str
    index: _Offset = 0


class _Result(_Closed):
    message: _Message
    rule_id: str = ""
    rule_index: _Offset = 0
    rule: _Rule | msgspec.UnsetType = msgspec.UNSET
    kind: Literal["fail", "pass", "open", "review", "informational", "notApplicable"] = "fail"
    level: Literal["error", "warning", "note", "none"] = "warning"
    locations: tuple[_Location, ...] = ()
    fingerprints: dict[str, str] | msgspec.UnsetType = msgspec.UNSET
    partial_fingerprints: dict[str, str] | msgspec.UnsetType = msgspec.UNSET
    suppressions: tuple[()] = ()
    properties: dict[str, _Scalar] | msgspec.UnsetType = msgspec.UNSET


_decode = msgspec.json.Decoder(_Result).decode


def is_plain(raw: Raw) -> bool:
    try:
        properties = _decode(raw).properties
    except msgspec.DecodeError:
        return False
    return not properties or "tags" not in properties
