"""Small repositories, and their tables in a form that is easy to compare."""

from assessing import open_repository

from algoscan.evidence.schemas import schema_for


def schema_of(root, files, path=None):
    """The schema seen from one file: the last, unless another is named."""
    repository = open_repository(root, files)
    return schema_for(repository.file(path or list(files)[-1]).root)


def keys(table):
    """The constraints as text, the primary key marked with a star."""
    return sorted(("*" if unique.primary else "") + str(unique) for unique in table.uniques)


def drops(table):
    return [(str(drop.constraint), str(drop.location)) for drop in table.dropped]


def link(table, name):
    relation = table.relation(name)
    return relation.target, relation.columns, relation.to_many


def ask(schema, name):
    """A table, and the files that were listed as unread on the way."""
    with schema.repository.recording() as record:
        table = schema.table(name)
    return table, {path for each in record.closure() for path in each.problems}
