"""What may narrow a query's rows to one for each key, in a way that was not read."""

from algoscan.core.model import Basis, Fact
from algoscan.evidence.domains.collections import Lineage, Source, lineages
from algoscan.evidence.domains.keys.identity import is_respelt, losses
from algoscan.evidence.domains.keys.rows import Rows
from algoscan.evidence.domains.keys.writers import is_normalised
from algoscan.evidence.program.calls import base_classes
from algoscan.evidence.program.names import canonical, spellings, words
from algoscan.evidence.queries import query_of
from algoscan.evidence.queries.draft import class_named, table_named
from algoscan.evidence.schemas import Table, schema_for
from algoscan.evidence.signals import says, words_for
from algoscan.evidence.syntax import NOTHING, Kind

_MAX_SCOPE = 2  # columns


def unread_narrowing(rows: Rows, table: Table) -> Fact | None:
    folded = (rows.column(key) for key in rows.reading.keys if is_respelt(key))
    return (
        table.doubt
        or _unread_part(rows)
        or _unread_rounds(rows)
        or _perhaps_unique(rows, table)
        or _through_a_join(rows, table)
        or _of_the_same_owner(rows, table)
        or _no_scope(rows)
        or _singled_out(rows)
        or _of_subtype(rows, table)
        or next(filter(None, (is_normalised(rows.query, table, each) for each in folded)), None)
    )


def _unread_part(rows: Rows) -> Fact | None:
    query, reading = rows.query, rows.reading
    if query.doubts:
        return query.doubts[0]
    if reading.is_narrowed or query.is_union:
        return query.node.fact("the rows are chosen in a way that was not understood")
    for key in (*reading.keys, *reading.fixed, *reading.tested):
        if not rows.is_stored(key) or "respelt" in losses(key):
            role = "the key" if key in reading.keys else "a filter"
            return (key.node or query.node).fact(f"{role} reads more than a plain column")
    for join in query.joins:
        if join.multiplies is None or not (join.multiplies or (join.table and join.on)):
            return join.node.fact(f"the join with `{join.name}` was not understood")
        nulls = (pin.column for pin in query.pins if pin.is_constant and pin.value is None)
        if join.table is query.table and any(each.startswith(f"{join.name}.") for each in nulls):
            return join.node.fact("only the rows that no other row outranks may be kept")
        is_keyed = any(column.startswith(f"{join.name}.") for column in rows.key_columns)
        if join.multiplies and is_keyed and not query.group_by:
            return join.node.fact("the key lies in a joined table")
    for pin in query.pins:  # one that names no column was misread
        if not rows.declared(pin.column):
            return pin.node.fact(f"the rows are chosen by `{pin.column}`, which is no known column")
    return None


def _unread_rounds(rows: Rows) -> Fact | None:
    """Owners that come from elsewhere may be chosen so that their rows share no key."""
    if rows.wider and not _is_reference(rows):  # the schema gives each owner its own such names
        return None
    for loop in rows.outer_loops:
        source = loop.right if loop.kind is Kind.EACH else loop.parent.receiver
        if source and not all(map(_is_read_here, lineages(source))):
            return source.fact(f"`{source.brief}` was not read, and may be narrowed")
    return None


def _is_read_here(owners: Lineage) -> bool:
    """What callers pass in is usually a selection, such as one round's games."""
    query = query_of(owners.origin) if owners.source is Source.QUERY else None
    is_read = query.is_understood if query else owners.source in (Source.LITERAL, Source.EMPTY)
    return is_read and not owners.calls


def _is_reference(rows: Rows) -> bool:
    return any(column.endswith("id") for column in rows.key_columns)


def _perhaps_unique(rows: Rows, table: Table) -> Fact | None:
    query, possible = rows.query, rows.fixed(generously=True)
    bare = {column.rpartition(".")[2] for column in possible}
    grouped = {rows.spelt(column).rpartition(".")[2] for column in query.group_by or ()}
    if grouped and (grouped <= bare or not all(map(table.column, grouped - bare))):
        return query.grouped_at.fact("the rows may be grouped by the key")
    # `path_hash` and `name_lower` follow from the column that they are named after.
    derived = (canonical(c.name) for c in table.columns if "".join(words(c.name)[:-1]) in possible)
    possible |= {name for name in derived if name.endswith(tuple(spellings("derived-columns")))}
    unique = rows.covering(table, possible, generously=True)
    if unique and unique is not rows.covering(table, rows.fixed()):
        return Fact(f"the constraint `{unique}` may cover the key", unique.location)
    return None


def _through_a_join(rows: Rows, table: Table) -> Fact | None:
    """A joined row's name or part of its identity, in the key or a condition, may stand for it."""
    known = rows.fixed(generously=True)
    named = known | (rows.key_columns if rows.reading.keys[1:] else set())
    for join in rows.query.joins:
        uniques = join.table.uniques if join.table else ()
        own = (*words_for(join.node, "own-name"), *(c for each in uniques for c in each.columns))
        if any(rows.spelt(f"{join.name}.{column}") in named for column in own):
            known = known | {rows.spelt(column) for pair in join.on for column in pair}
    unique = rows.covering(table, known)
    if unique and unique is not rows.covering(table, rows.fixed()):
        return Fact(f"a join may pin the rest of `{unique}`", unique.location)
    return None


def _of_the_same_owner(rows: Rows, table: Table) -> Fact | None:
    """A row repeats a column of its parent, so that pinning the parent pins that too."""
    parents = (rows.declared(pin.column) for pin in rows.pins if not pin.is_constant)
    for column in (each for each in parents if each and each.references):
        parent = table_named(rows.query.node, column.references)
        if rows.wider and parent and all(map(parent.column, rows.loose(rows.wider))):
            text = f"`{column.name}` may settle the rest of `{rows.wider}`"
            return Fact(text, column.location, Basis.CONVENTION)
    return None


def _no_scope(rows: Rows) -> Fact | None:
    """A constraint over most of a row, or over its several names, does not say that one repeats."""
    loose = rows.loose(rows.wider) if rows.wider else []
    is_name = not _is_reference(rows) and words_for(rows.query.node, "own-name").intersection(loose)
    if rows.wider and (is_name or len(loose) > _MAX_SCOPE):
        return Fact(f"`{rows.wider}` may only keep whole rows apart", rows.wider.location)
    return None


def _singled_out(rows: Rows) -> Fact | None:
    """A flag or a role of which the application keeps one row for each key."""
    query = rows.query
    flags = [f"{pin.column} {pin.value}" for pin in query.pins if pin.is_constant]
    flags += [key.field for key in (*rows.reading.fixed, *rows.reading.tested)]
    flags += [pin.node.name for pin in query.pins if pin.node.name.isupper()]
    flag = next((each for each in flags if says(each, words_for(query.node, "sole"))), "")
    if not flag or (rows.wider and not _is_reference(rows)):
        return None
    return query.node.fact(
        f"`{flag.split()[0]}` may single out one row for each key", Basis.CONVENTION
    )


def _of_subtype(rows: Rows, table: Table) -> Fact | None:
    """One kind of a shared table's rows may all have the same value in the loose columns."""
    holder = class_named(rows.query.node, table.model, table) if rows.wider else NOTHING
    for base in base_classes(holder) if holder and holder.language != "python" else ():
        if schema_for(base).model(base.name):
            return holder.fact(f"`{table.model}` is only one kind of `{base.name}`")
    return None
