"""One table from what its model and its migrations say."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from algoscan.core.model import Fact
from algoscan.evidence.schemas.drafts import Draft, column_keys, respelt
from algoscan.evidence.schemas.model import Column, Constraints, Dropped, Relation, Table, Unique


def agreed(views: Sequence[Draft]) -> Draft:
    """What several definitions of one table have in common, such as one for each dialect."""
    first = views[0]
    shapes = [{_shape(unique) for unique in view.uniques} for view in views]
    common = set.intersection(*shapes)
    doubt = next((view.doubt for view in views if view.doubt), None)
    if other := next((v for v, own in zip(views, shapes, strict=True) if own != common), None):
        doubt = doubt or Fact("definitions of this table disagree", other.location)
    columns = {
        name: column
        if all(_space(view.columns.get(name, column)) == _space(column) for view in views)
        else Column(column.name, column.location, column.field)
        for name, column in first.columns.items()
    }
    uniques = [unique for unique in first.uniques if _shape(unique) in common]
    return replace(first, uniques=uniques, doubt=doubt, columns=columns)


def merged(
    model: Draft | None, built: Draft | None, find_relation: Callable[[str], Relation | None]
) -> Table:
    """The migrations built the database, so they win; see docs/schemas.md."""
    drafts = [draft for draft in (built, model) if draft]
    main = next((draft for draft in drafts if draft.complete), drafts[-1])
    bare = Table(main.name, main.location, columns=_columns(model, built))
    spell = bare.column_name
    uniques = [respelt(unique, spell) for unique in built.uniques] if built else []
    dropped = [
        replace(d, constraint=respelt(d.constraint, spell)) for x in drafts for d in x.dropped
    ]
    doubt = main.doubt
    if model and (model.leads or model is main):
        doubt = doubt or model.doubt or (built.doubt if built else None)
    if not main.complete:
        doubt = doubt or Fact("the table's definition was not found", main.location)
    for declared in (respelt(unique, spell) for unique in (model.uniques if model else ())):
        is_replaced = declared.primary and any(unique.primary for unique in uniques)
        if is_replaced or _is_settled(
            declared, uniques, dropped[: len(built.dropped) if built else 0]
        ):
            continue
        if model and (model.leads or model is main or declared.primary):
            uniques.append(declared)
        else:
            doubt = doubt or Fact(f"no migration makes {declared} unique", declared.location)
    uniques.sort(key=lambda unique: not unique.primary)
    spell = replace(
        bare, declared=Constraints(tuple(uniques))
    ).column_name  # now `pk` has a meaning
    keyed = uniques[0].columns if uniques and uniques[0].primary else ()
    return replace(
        bare,
        model=model.model if model else "",
        model_path=model.location.path if model else "",
        columns=tuple(replace(c, nullable=False) if c.name in keyed else c for c in bare.columns),
        declared=Constraints(tuple(uniques), _still_missing(dropped, uniques, bare), doubt),
        ordering=tuple(
            replace(o, column=spell(o.column)) for o in (model.ordering if model else ())
        ),
        find_relation=find_relation,
    )


def _columns(model: Draft | None, built: Draft | None) -> tuple[Column, ...]:
    stored = Table("", built.location, columns=tuple(built.columns.values())) if built else None
    columns = {column.name: column for column in stored.columns} if stored else {}
    for declared in model.columns.values() if model else ():
        found = stored and (stored.column(declared.name) or stored.column(declared.field))
        if found and found.type:
            references = found.references or declared.references
            is_optional = declared.is_optional or found.is_optional
            columns[found.name] = replace(
                found, field=declared.field, references=references, is_optional=is_optional
            )
        elif found:
            columns[found.name] = replace(declared, name=found.name)
        else:
            columns[declared.name] = declared
    return tuple(columns.values())


def _is_settled(declared: Unique, uniques: list[Unique], dropped: list[Dropped]) -> bool:
    """Whether the migrations speak of this constraint, by making it or by dropping it."""
    columns = column_keys(declared.columns)
    made = [u for u in uniques if column_keys(u.columns) == columns]
    if any(declared.where or not unique.where for unique in made):
        return True
    return any(_shape(drop.constraint) == _shape(declared) for drop in dropped)


def _still_missing(
    dropped: list[Dropped], uniques: list[Unique], table: Table
) -> tuple[Dropped, ...]:
    present = {_shape(unique) for unique in uniques}
    latest = {_shape(drop.constraint): drop for drop in dropped}
    return tuple(
        drop
        for shape, drop in latest.items()
        if shape not in present and all(map(table.column, drop.constraint.columns))
    )


def _shape(unique: Unique) -> tuple[frozenset[str], bool]:
    return column_keys(unique.columns), bool(unique.where)


def _space(column: Column) -> tuple[str, int | None]:
    return column.spatial, column.srid
