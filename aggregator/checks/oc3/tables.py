"""Whether a query and its schema let two rows share a key, and what shows that they do."""

from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, breach, closed, unknown
from algoscan.aggregator.checks.oc3.fixes import fix_for
from algoscan.aggregator.checks.oc3.witnesses import of_amounts
from algoscan.aggregator.precedents.collapse_harmless import by_order
from algoscan.aggregator.precedents.s20_unique_constraint import by_constraint
from algoscan.core.model import Basis, Fact
from algoscan.evidence.domains.collections import Key
from algoscan.evidence.domains.keys import identity, writers
from algoscan.evidence.domains.keys.groupings import grouped_in_project
from algoscan.evidence.domains.keys.identity import MEASURES, SHARED, ends_in, losses
from algoscan.evidence.domains.keys.model import Index
from algoscan.evidence.domains.keys.narrowing import unread_narrowing
from algoscan.evidence.domains.keys.rows import Rows
from algoscan.evidence.domains.keys.uses import is_lookup, is_only_asked, uses_of
from algoscan.evidence.program.names import canonical
from algoscan.evidence.queries.draft import table_named
from algoscan.evidence.schemas import Relation, Table, Unique
from algoscan.evidence.schemas.naming import singular


def judge_rows(index: Index, rows: Rows) -> Assessment:
    query, table, throws = rows.query, rows.query.table, index.repeat == "throws"
    joins = rows.multiplying(throws=throws)
    if not joins and not query.is_union and (found := _closed(index, rows)):
        return _with_nulls(index, rows) or found
    if table is None:
        amounts = (
            None
            if query.pins or query.doubts or query.group_by
            else of_amounts(index, query.node, query.name)
        )
        missing = query.node.fact(f"no schema was found for `{query.name}`")
        return _repeating(index, rows, amounts) if amounts else _undecided(index, rows, missing)
    # The schema says that the key repeats, whatever one validator or writer does.
    shown = next(iter(joins), None) or _in_the_schema(rows, table)
    kept = list(writers.kept_unique(query, table))
    guard = next((each for each in kept if not rows.loose(each)), None)
    relation, taker = writers.owners_relation(query, table, min(rows.key_columns)) or (None, None)
    reason = None
    if guard:
        reason = Fact(f"the application keeps `{guard}` unique", guard.location, Basis.CONVENTION)
    elif relation and not relation.to_many:
        reason = Fact(f"an owner has one `{relation.name}`", relation.location, Basis.CONVENTION)
    # One writer that looks first says nothing of the others.
    is_enforced = guard is None or guard.name.startswith("validate")
    if reason and is_enforced and not shown and not query.is_union:
        message = f"No constraint covers {rows.reading.label}, but {reason.text}."
        return closed(index.node, "validated-input", message, reason, group=rows.group)
    reason = reason or (taker.fact(f"code takes one of `{taker.name}` for all") if taker else None)
    if doubt := reason or unread_narrowing(rows, table):
        return _undecided(index, rows, doubt)
    if not throws and (reason := by_order(query, rows.key_columns)):
        message = f"Rows may share {rows.reading.label}, and one of them is chosen on purpose."
        return closed(index.node, "collapse-harmless", message, reason, group=rows.group)
    if lossy := _in_the_key(rows, table):
        return _if_felt(index, rows, lossy)
    if shown and (owner := _under_another_owner(rows)):
        return _undecided(index, rows, owner)
    if shown and (joins or query.group_by or not rows.wider or _links(rows)):
        return _repeating(index, rows, shown, is_structural=True)
    if shown := shown or (None if kept else writers.plain_writer(query, min(rows.key_columns))):
        return _if_felt(index, rows, shown, is_structural=True)
    if witness := _in_the_application(index, rows, kept, relation):
        return _if_felt(index, rows, witness)
    text = f"no constraint covers {rows.reading.label}, but nothing shows that it repeats"
    return _undecided(index, rows, Fact(text, rows.declared_at(table)))


def _if_felt(index: Index, rows: Rows, witness: Fact, *, is_structural: bool = False) -> Assessment:
    """Whoever only asks for one row by its key mostly knows that there is one, or takes any."""
    stored = map(identity.name_of_field, rows.reading.values)
    is_counted = any(ends_in(name, index.node, *MEASURES) for name in stored)
    if index.repeat == "throws" or is_counted or not is_only_asked(index):
        return _repeating(index, rows, witness, is_structural=is_structural)
    text = f"{witness.text}, but the map is only asked for one row at a time"
    return _undecided(index, rows, replace(witness, text=text))


def _links(rows: Rows) -> bool:
    """The table is there to pair things, and the key is one side of the pair."""
    columns = map(rows.declared, rows.key_columns)
    return all(column and column.references for column in columns)


def _closed(index: Index, rows: Rows) -> Assessment | None:
    query, node, label, known = rows.query, index.node, rows.reading.label, rows.fixed()
    if query.group_by is not None and set(map(rows.spelt, query.group_by)) <= known:
        fact = query.grouped_at.fact("the query gives one row for each value of the key")
        message = f"The rows are grouped by {label}."
        return closed(node, "grouped-or-distinct", message, fact, group=rows.group)
    is_repeated = query.group_by and any(join.multiplies is not False for join in query.joins)
    if not is_repeated and (constrained := by_constraint(node, rows, query.fact)):
        return constrained
    if index.repeat != "throws" and known.issuperset(map(rows.column, rows.reading.values)):
        message = f"Rows that share {label} store the same value."
        return closed(node, "collapse-harmless", message, query.fact, group=rows.group)
    own = [key for key in rows.reading.keys if "." not in rows.column(key)]
    own = list(filter(identity.is_identifier, own))
    is_random = not rows.wider and any(key.subject in ("guid", "uuid") for key in own)
    if is_random or (own and not (query.table and query.table.primary_key)):
        message = f"{label} is the primary key of one query's rows."
        return closed(node, "§2", message, query.fact, group=rows.group)
    return None


def _with_nulls(index: Index, rows: Rows) -> Assessment | None:
    """A unique index lets any number of rows hold NULL."""
    query, table = rows.query, rows.query.table
    column = rows.null_column(table) if table and query.group_by is None else None
    if table is None or column is None or query.is_single or unread_narrowing(rows, table):
        return None
    is_key = canonical(column.name) in rows.key_columns
    if is_key and index.repeat != "throws" and all(map(is_lookup, uses_of(index).found)):
        return None
    if not is_key and any(not rows.loose(each) for each in writers.kept_unique(query, table)):
        return None
    text = f"the unique index does not bind the rows whose `{column.name}` is NULL"
    return _repeating(index, rows, Fact(text, column.location))


def _undecided(index: Index, rows: Rows, doubt: Fact) -> Assessment:
    label, name = rows.reading.label, rows.query.name
    message = f"Whether two rows of `{name}` can share {label} is not known: {doubt.text}."
    tried = [f"§20: no unique constraint was found within {label}"]
    return unknown(index.node, message, doubt, rows.query.fact, group=rows.group, tried=tried)


def _repeating(
    index: Index, rows: Rows, witness: Fact, *, is_structural: bool = False
) -> Assessment:
    query, label = rows.query, rows.reading.label
    return breach(
        index.node,
        f"This map holds one `{query.model}` for each {label}, but {witness.text}, "
        f"so {index.loss}.",
        witness,
        query.fact,
        static_fact=is_structural,
        fix=fix_for(replace(index, reading=rows.reading), _other_fix(rows)),
        group=rows.group,
        tried=[f"§20: no unique constraint lies within {label} and the pinned columns"],
    )


def _in_the_schema(rows: Rows, table: Table) -> Fact | None:
    if rows.query.group_by:
        listed = ", ".join(rows.query.group_by)
        return rows.query.grouped_at.fact(f"the query gives a row for each `({listed})`")
    for dropped in table.dropped if not rows.wider else ():  # else it was replaced
        if not rows.loose(dropped.constraint) and rows.shares_key(dropped.constraint):
            text = f"a migration dropped the unique constraint on `{dropped.constraint}`"
            return Fact(text, dropped.location)
    # A constraint that lacks a part of the key says nothing of that part.
    is_wider = rows.wider and rows.key_columns.issubset(map(canonical, rows.wider.columns))
    is_wider = is_wider and not any(_is_minted_elsewhere(rows, k) for k in rows.reading.keys)
    return (
        _left_open(rows, f"`{table.name}` is unique", rows.wider)
        if rows.wider and is_wider
        else None
    )


def _is_minted_elsewhere(rows: Rows, key: Key) -> bool:
    """Another system's id, which no table here has. Two such systems seldom give the same one."""
    column, thing = rows.declared(rows.column(key)), "_".join(identity.referred_to(key))
    is_text = column and column.is_text and not column.references
    is_id = thing or identity.is_identifier(key)
    return bool(is_text and is_id and not table_named(rows.query.node, thing))


def _under_another_owner(rows: Rows) -> Fact | None:
    """A constraint says little of the rows of one owner that it leaves out."""
    within = {canonical(each) for each in rows.wider.columns} if rows.wider else None
    pins = (pin for pin in rows.pins if not pin.is_constant and "." not in pin.column)
    for pin in pins:
        if within and rows.spelt(pin.column) not in within:
            return pin.node.fact(f"the rows of one `{pin.column}` may never share the key")
    return None


def _left_open(rows: Rows, subject: str, wider: Unique) -> Fact:
    loose = "`, `".join(rows.loose(wider))
    left = f"does not pin `{loose}`" if loose else "reads other rows too"
    return Fact(f"{subject} only on `{wider}` and the query {left}", wider.location)


def _in_the_key(rows: Rows, table: Table) -> Fact | None:
    for key in rows.reading.keys:
        if not rows.keeps_detail(key):
            loss = identity.LOSSY[losses(key)[0]]
            text = f"the key is {loss}, which can make two stored values equal"
            return Fact(text, (table.column(rows.column(key)) or table).location)
    return None


def _in_the_application(
    index: Index, rows: Rows, kept: list[Unique], relation: Relation | None
) -> Fact | None:
    """A missing constraint or a foreign key shows nothing: many keys are unique by custom."""
    query, (key, *others) = rows.query, rows.reading.keys
    # An upsert may just list the whole row, where a validator's other columns are a scope.
    scoped = (each for each in kept if each.name.startswith("validate"))
    if wider := next(filter(rows.shares_key, scoped), None):
        return _left_open(rows, "the application keeps the rows unique", wider)
    if others or query.table is None or query.perhaps_pinned:
        return None
    field, near, place = identity.name_of_field(key), query.node, rows.declared_at(query.table)
    is_listed = index.repeat == "throws" or not uses_of(index).every(is_lookup)
    # With another column pinned, the key is half of a pair, and pairs are often unique.
    is_alone = not (kept or rows.reading.fixed) and all(pin.is_constant for pin in rows.pins)
    is_event = not kept and ends_in(singular(query.model), near, "occasion")
    signals = SHARED if is_listed and (is_alone or is_event) else MEASURES
    is_namesake = ends_in(singular(query.model), near, "namesake") and is_listed and is_alone
    if ends_in(field, near, *signals, *(["human-text"] if is_namesake else [])):
        text = f"no constraint covers `{field}`, which is a value that rows commonly share"
        return Fact(text, place, Basis.CONVENTION)
    # Django gives every foreign key a way back, under the model's own name.
    if relation and is_alone and canonical(relation.name) != canonical(query.model):
        return Fact(f"its owner is declared to have many `{relation.name}`", relation.location)
    column = query.table.column(field)
    party = singular(column.references) if column else ""
    if is_event and is_alone and party and not ends_in(party, near, "occasion"):
        return Fact(
            f"each row is an event, of which one `{party}` has many", place, Basis.CONVENTION
        )
    amounts = of_amounts(replace(index, reading=rows.reading), near, query.model, is_table=True)
    return amounts or grouped_in_project(rows)


def _other_fix(rows: Rows) -> str:
    wider, query = rows.wider, rows.query
    if wider and (loose := "`, `".join(rows.loose(wider))):
        return f"add `{loose}` to the key, or pin it in the query"
    if wider and wider.where:
        return f"read only the rows where `{wider.where}`"
    if not all(map(rows.keeps_detail, rows.reading.keys)):
        return "use the stored value in full as the key"
    field = identity.name_of_field(rows.reading.keys[0])
    if (
        wider
        or not query.table
        or query.joins
        or query.group_by
        or ends_in(field, query.node, *SHARED)
    ):
        return ""
    return f"make {rows.reading.label} unique in `{query.table.name}`"
