"""The schema of one project."""

from algoscan.evidence.repository import Repository, repository_of
from algoscan.evidence.schemas.model import Table
from algoscan.evidence.syntax import Node


class Schema:
    def __init__(self, repository: Repository, project: str) -> None:
        self.repository = repository
        self.project = project

    def table(self, name: str) -> Table | None:
        """By table name, in any case, quoted or not, with or without its SQL schema."""
        return None

    def model(self, name: str) -> Table | None:
        """By ORM class or accessor: `OrderLine`, Prisma's `orderLine`, a DbSet's `OrderLines`."""
        return None

    def tables_with(self, name: str) -> tuple[Table, ...]:
        """The tables that have this column, for SQL that does not say which it means."""
        return ()


def schema_for(node: Node) -> Schema:
    """The schema of the project that owns the node's file."""
    repository = repository_of(node)
    return Schema(repository, repository.project_of(node.file.path))
