"""Reads an oracle file, and runs it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from algoscan.core.documents import Document
from algoscan.core.errors import InputError, nearest, raise_all
from algoscan.prover.containment import CannotRunError, Limits
from algoscan.prover.documents import Reader, check_against
from algoscan.prover.oracles.registry import ORACLES, ROW_ROLES, OracleKind
from algoscan.prover.oracles.trial import Showing, Trial, roles_in
from algoscan.prover.session import Session
from algoscan.prover.target import Target
from algoscan.prover.values import MATCHER_TAGS
from algoscan.prover.verdicts import Clause, Judgement, Status

_METHODS = {"heap": ("push", "pop"), "lru": ("get", "put")}


@dataclass(frozen=True)
class Experiment:
    """An oracle file, once read and found well formed."""

    path: str
    line: int
    target: Target
    kind: OracleKind
    settings: Mapping[str, Any]
    seed: int
    limits: Limits

    def run(self) -> Showing:
        create = self.settings.get("create")
        with Session(self.target, self.limits, self.seed, create=create) as session:
            return self.kind.run(Trial(self.settings, session))

    def judge(self) -> Judgement:
        clause = Clause(self.settings["oracle"], "oracle", self.line, Status.HELD)
        try:
            showing = self.run()
            clause = replace(clause, detail=showing.tried)
            if showing.breach:
                clause = replace(clause, status=Status.BROKEN, breaches=(showing.breach,))
        except CannotRunError as error:
            clause = replace(clause, status=Status.UNCHECKED, detail=str(error))
        return Judgement(self.path, self.target, self.seed, (clause,))


def read_experiment(document: Document, folder: Path) -> Experiment:
    check_against(document, "oracle")
    data, reader = document.data, Reader(document, folder)
    kinds = ORACLES[data["oracle"]]
    name = data.get("kind", next(iter(kinds)))
    if name not in kinds:
        raise document.error(["kind"], f"the kinds of {data['oracle']} are {', '.join(kinds)}")
    kind = kinds[name]
    settings = {"args": [f"${role}" for role in kind.args.split()], "item": kind.item, **data}
    for key in settings.keys() & {"args", "item", "create", "outcomes"}:
        settings[key] = reader.value(settings[key], [key], MATCHER_TAGS)
    raise_all(_problems(document, settings, name, kind))
    methods = tuple(data.get("methods", {}).get(each, each) for each in _METHODS.get(name, ()))
    target = reader.target(data["target"], ["target"])
    target = replace(target, isolate=data.get("isolate", False), methods=methods)
    line = document.line_of(["oracle"]) or 1
    return Experiment(document.path, line, target, kind, settings, reader.seed, reader.limits)


def _problems(
    document: Document, settings: Mapping[str, Any], name: str, kind: OracleKind
) -> Iterator[InputError]:
    offered = {"args": kind.roles, "item": {*ROW_ROLES, *kind.item_roles.split()}}
    for key, known in offered.items():
        for role in sorted(roles_in(settings[key]) - known):
            listing = ", ".join(f"${each}" for each in sorted(known)) or "none"
            yield document.error([key], f"${role} is not a role here; there are: {listing}")
    for method in settings.get("methods", {}).keys() - set(_METHODS.get(name, ())):
        hint = nearest(method, _METHODS.get(name, ()))
        yield document.error(["methods", method], f"'{name}' calls no method '{method}'{hint}")
    if settings.get("sticky") and not roles_in(settings["args"]) & {"buckets", "items"}:
        yield document.error(["sticky"], "`sticky` needs $buckets or $items among the arguments")
