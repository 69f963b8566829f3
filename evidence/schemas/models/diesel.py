"""Diesel's structs. The table's constraints are in the SQL migrations."""

import re
from collections.abc import Sequence

from algoscan.core.model import Location
from algoscan.evidence.repository import Repository, remembered
from algoscan.evidence.schemas.drafts import Draft
from algoscan.evidence.schemas.models.reader import Reader
from algoscan.evidence.schemas.naming import plural, snake

# Attributes and `table!` are token trees, which the syntax tree leaves unparsed.
_STRUCT = re.compile(r"^(?:pub(?:\(\w+\))? )?struct (\w+)", re.M)
_TABLE_NAME = re.compile(r'table_name\s*=\s*"?(?:\w+::)*(\w+)')
_TABLE = re.compile(r"^[ \t]+(?:\w+\.)?(\w+) \(([\w, #]+)\) \{([^{}]*)\}", re.M)
_COLUMN = re.compile(r"(\w+) -> (Nullable<)?(\w+)")


class _DieselReader(Reader):
    def models_in(self, repository: Repository, path: str) -> Sequence[Draft]:
        return _models(repository, path)


@remembered(())
def _models(repository: Repository, path: str) -> tuple[Draft, ...]:
    text, found = repository.text(path) or "", []

    def at(offset: int) -> Location:
        return Location(path, text.count("\n", 0, offset) + 1)

    for struct in _STRUCT.finditer(text):
        attributes = re.split(
            r"\n\n|\n\}|;\n", text[max(0, struct.start() - 2000) : struct.start()]
        )[-1]
        given = _TABLE_NAME.search(attributes)
        if given or re.search(r"\b(Queryable|Identifiable|FromRow)\b", attributes):
            name = given[1] if given else plural(snake(struct[1]))
            found.append(
                Draft(name, at(struct.start()), struct[1], guessed=not given, tentative=not given)
            )
    for macro in _TABLE.finditer(text) if "table!" in text else ():
        table = Draft(macro[1], at(macro.start()), macro[1])
        for column in _COLUMN.finditer(macro[3]):
            place = Location(path, table.location.line + macro[3].count("\n", 0, column.start()))
            table.add_column(column[1], place, column[3], nullable=bool(column[2]))
        table.add_key(re.findall(r"\w+", macro[2]), table.location)
        found.append(table)
    return tuple(found)


READERS = (
    _DieselReader(
        "rust",
        ("table_name", "Queryable", "FromRow", "table!"),
        rf"(?m)struct (\w+)|{_TABLE_NAME.pattern}|^ +(\w+) \([\w, #]+\) \{{",
        lambda node: None,
    ),
)
