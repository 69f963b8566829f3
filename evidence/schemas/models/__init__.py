"""ORM models, found by name so that only the files that declare one are parsed."""

import re
from collections.abc import Iterator, Sequence
from importlib import import_module

from algoscan.evidence.repository import Repository, remembered
from algoscan.evidence.schemas.drafts import Draft
from algoscan.evidence.schemas.models.reader import Reader
from algoscan.evidence.schemas.naming import key, last_part, squeezed, stem

MAX_TABLES_WITH_COLUMN = 40
_MODULES = {
    "javascript": ("prisma", "annotated", "builders", "sequelize", "mongodb"),
    "python": ("django", "sqlalchemy", "prisma", "mongodb"),
    "go": ("gorm",),
    "java": ("annotated", "exposed"),
    "kotlin": ("annotated", "exposed"),
    "csharp": ("entity_framework",),
    "ruby": ("active_record",),
    "php": ("eloquent", "annotated"),
    "rust": ("diesel",),
}
_TABLE_NAMED = re.compile(
    r"""(?:table|Schema::create)\W+(?:if (?:not )?exists\W+|only\W+|name\W+)?(?:\w+"?\."?)?(\w+)""",
    re.I,
)
_RELATED_NAME = r"""(?:related_name|related_query_name|backref)\s*=[\w\s.(]*["'](\w+)"""


def _readers(language: str) -> Iterator[Reader]:
    for each in [language] if language else _MODULES:
        for name in _MODULES.get(each, ()):
            for reader in import_module(f"{__package__}.{name}").READERS:
                if reader.language in ("", each.replace("kotlin", "java")):
                    yield reader


@remembered(())
def find_models(repository: Repository, language: str, name: str) -> tuple[Draft, ...]:
    """The models, in any project, that may have this name or a table of this name."""
    words = last_part(name).strip('"`[]').split("_")
    # Some tools put the application's name before the model's.
    stems = [stem("".join(words[first:])) for first in range(min(len(words), 3))]
    return tuple(
        draft
        for reader in dict.fromkeys(_readers(language))
        for draft in reader.find(repository, stems)
    )


def find_reverse_relations(
    repository: Repository, language: str, name: str, model: str
) -> Iterator[Draft]:
    """The models that may give another model a relation of this name."""
    for reader in _readers(language):
        if reader.gives_relations:
            for path in _related_names(repository, reader).get(name, ()):
                if model in (repository.text(path) or ""):
                    yield from reader.models_in(repository, path)
            yield from reader.find(repository, [stem(name.removesuffix("set"))])


@remembered()
def _related_names(repository: Repository, reader: Reader) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for path in reader.paths(repository):
        for name in set(map(key, repository.captures(path, _RELATED_NAME))):
            found.setdefault(name, []).append(path)
    return found


def tables_near(
    repository: Repository, language: str, column: str, migrations: Sequence[str]
) -> list[str]:
    """The tables that may have a column: a model declares it, or a migration names it nearby."""
    names: dict[str, None] = {}
    mention = re.compile(rf"\b{re.escape(column)}\b", re.I)
    for text in (repository.text(path) or "" for path in migrations):
        if hits := [hit.start() for hit in mention.finditer(text)]:
            tables = [(found.start(), found[1]) for found in _TABLE_NAMED.finditer(text)]
            names |= {
                max((t for t in tables if t[0] < at), default=(0, ""))[1]: None for at in hits
            }
    for reader in dict.fromkeys(_readers(language)):
        for path in reader.paths(repository):
            if key(column) in squeezed(repository.text(path) or ""):
                drafts = reader.models_in(repository, path)
                names |= {draft.name: None for draft in drafts if key(column) in draft.columns}
    return list(names)[:MAX_TABLES_WITH_COLUMN]
