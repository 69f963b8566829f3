"""How tools derive one name from another."""

import re
from functools import lru_cache

_IRREGULAR = {"person": "people", "child": "children", "woman": "women", "medium": "media"}
_BOUNDARY = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_DECORATION = str.maketrans("", "", "_\"`[]'")


def last_part(name: str) -> str:
    """`Order` for `shop.Order`, `Shop::Order` and `App\\Order`."""
    return re.split(r"[.:\\]", name)[-1]


def squeezed(text: str) -> str:
    return text.lower().replace("_", "")


@lru_cache(maxsize=65536)
def key(name: str) -> str:
    """One spelling for `public."OrderLine"` and `order_line`."""
    return last_part(name).translate(_DECORATION).lower()


def snake(name: str) -> str:
    return _BOUNDARY.sub("_", name).lower()


def camel(name: str) -> str:
    return "".join(word[:1].upper() + word[1:] for word in name.split("_"))


def plural(name: str) -> str:
    for one, many in _IRREGULAR.items():
        if name.lower().endswith(one):
            return name[: 1 - len(one)] + many[1:]
    if re.search(r"[^aeiou]y$", name):
        return name[:-1] + "ies"
    if re.search(r"(ss|us|as|x|z|ch|sh)$", name):
        return name + "es"
    if name.endswith("sis"):
        return name[:-2] + "es"
    return name if name.lower().endswith(("s", "data")) else name + "s"


def singular(name: str) -> str:
    for one, many in _IRREGULAR.items():
        if name.lower().endswith(many) and many != "media":
            return name[: 1 - len(many)] + one[1:]
    if re.search(r"(ss|tus|bus|pus|ias|x|zz|tch|[nr]ch|[eo]ach|sh)es$", name):
        return name[:-2]
    if name.endswith("ies") and not name.lower().endswith(("movies", "series", "cookies")):
        return name[:-3] + "y"
    return name if name.endswith(("ss", "us", "is")) else name.removesuffix("s")


def stem(name: str) -> str:
    """One spelling for a model and the table that convention gives it."""
    return plural(key(name))
