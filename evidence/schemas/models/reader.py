"""What a reader of one ORM's models provides."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from algoscan.evidence.repository import Repository, remembered
from algoscan.evidence.schemas.drafts import Draft
from algoscan.evidence.schemas.migrations.programs import unparsed
from algoscan.evidence.schemas.naming import stem
from algoscan.evidence.schemas.reading import classes_in
from algoscan.evidence.syntax import Node

CLASS_NAME = r"\bclass\s+(?:\w+::)*(\w+)"
MAX_FILES = 24  # that declare one name


@dataclass(frozen=True, eq=False)
class Reader:
    language: str
    markers: tuple[str, ...]  # a file with models matches one; each starts with a literal
    names: str  # its groups catch the names of the file's models and tables
    read: Callable[[Node], Draft | None]
    declarations: Callable[[Node], Iterable[Node]] = classes_in
    gives_relations: bool = False  # its models declare relations for other models

    def paths(self, repository: Repository) -> Sequence[str]:
        return sorted(
            {p for marker in self.markers for p in repository.grep(marker, self.language)}
        )

    def find(self, repository: Repository, stems: Sequence[str]) -> list[Draft]:
        index = _index(repository, self)
        paths = dict.fromkeys(path for each in stems for path in index.get(each, ())[:MAX_FILES])
        return [draft for path in paths for draft in self.models_in(repository, path)]

    def models_in(self, repository: Repository, path: str) -> Sequence[Draft]:
        return _models(repository, self, path)


@remembered()
def _index(repository: Repository, reader: Reader) -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for path in reader.paths(repository):
        for name in set(map(stem, repository.captures(path, reader.names))):
            index.setdefault(name, []).append(path)
    return index


@remembered(())
def _models(repository: Repository, reader: Reader, path: str) -> tuple[Draft, ...]:
    file = repository.file(path)
    if not file:
        return ()
    errors, drafts = file.syntax_errors, []
    for node in reader.declarations(file.root):
        if draft := reader.read(node):
            drafts.append(draft)
            # An error may have cut the declaration short, so one just after it counts too.
            for first, last in errors:
                if first <= node.end_line + 2 and node.line <= last:
                    draft.distrust(unparsed(file, first))
    if errors and not drafts:
        unparsed(file, errors[0][0])
    return tuple(drafts)
