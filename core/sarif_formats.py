"""The string formats that SARIF's schema names. jsonschema checks none without extra packages."""

import re
from collections.abc import Callable

_TEXT = r"(?:[A-Za-z0-9._~!$&'()*+,;=:@/?-]|%[0-9A-Fa-f]{2})*+"
_SCHEME = r"[A-Za-z][A-Za-z0-9+.-]*+:(?://\[[0-9A-Fa-f:.]+\])?"
_DATE = r"\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])"
_TIME = r"([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d+)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)"

FORMATS: dict[str, Callable[[str], object]] = {
    "uri": re.compile(f"{_SCHEME}{_TEXT}(?:#{_TEXT})?").fullmatch,
    "uri-reference": re.compile(f"(?:{_SCHEME}|(?![^/?#]*:)){_TEXT}(?:#{_TEXT})?").fullmatch,
    "date-time": re.compile(f"{_DATE}T{_TIME}", re.ASCII | re.I).fullmatch,
}
