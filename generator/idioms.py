"""How each language spells a construct, from rules/idioms."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from algoscan.core.catalogue import rules_folder
from algoscan.core.documents import Document, load_schema, parse_yaml
from algoscan.core.errors import InputError, nearest

CALL = "call"  # takes the names of a table's rows, so only `calls` sites can use it


@dataclass(frozen=True)
class Spelling:
    """A construct in one language."""

    prefilter: str
    patterns: tuple[str, ...]
    blind_spots: tuple[str, ...]


@cache
def idiom_documents() -> tuple[Document, ...]:
    paths = sorted(rules_folder().glob("idioms/*.yaml"))
    return tuple(parse_yaml(path.read_text("utf-8"), str(path), trusted=True) for path in paths)


@cache
def idioms() -> Mapping[str, Mapping[str, Spelling]]:
    """Spellings by idiom and language."""
    return {
        document.data["idiom"]: {
            language: Spelling(
                data["prefilter"],
                tuple(data.get("patterns", ())),
                tuple(data.get("blind-spots", ())),
            )
            for language, data in document.data["languages"].items()
        }
        for document in idiom_documents()
    }


def unknown_idiom(name: str) -> str | None:
    """Why a site cannot use this idiom, if it cannot."""
    offered = [each for each in idioms() if each != CALL]
    return None if name in offered else f"unknown idiom '{name}'{nearest(name, offered)}"


def idiom_problems() -> Iterator[InputError]:
    schema = load_schema(rules_folder() / "schemas" / "idiom.schema.json")
    for document in idiom_documents():
        yield from document.problems(schema)
