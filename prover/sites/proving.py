"""Runs a site's function against its class's oracle, with no configuration."""

import json
import shlex
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from algoscan.core.documents import Document
from algoscan.core.errors import AlgoscanError
from algoscan.core.languages import TITLES, language_of
from algoscan.core.model import Proof, Result
from algoscan.evidence.repository import Repository
from algoscan.prover.containment import CannotRunError
from algoscan.prover.oracles.running import read_experiment
from algoscan.prover.sites import chance_plans, geo_plans, order_plans
from algoscan.prover.sites.binding import UNBOUND, Settings
from algoscan.prover.sites.callables import Site
from algoscan.prover.target import LANGUAGES
from algoscan.prover.values import walk

# By oracle, but for V604, which serves two classes.
_PLANNERS: dict[str, Callable[[Site], Iterator[Settings]]] = {
    "V599": order_plans.sorted_input,
    "V600": order_plans.stable_ties,
    "V601": order_plans.unique_keys,
    "V602": order_plans.primitive,
    "V603": chance_plans.shuffle,
    "V604": chance_plans.draw,
    "RD-3": chance_plans.bucket,
    "V605": geo_plans.distance,
    "V606": geo_plans.axis_order,
    "V607": geo_plans.wrap_around,
}
_TAKE_PLAIN_ITEMS = ("V602", "V603", "V604")


@dataclass(frozen=True)
class Plan:
    """An oracle file for one site, with paths from the root."""

    settings: Settings

    @property
    def inline(self) -> str:
        return json.dumps(self.settings, separators=(",", ":"))

    @property
    def command(self) -> str:
        return f"algoscan prove --inline {shlex.quote(self.inline)}"


def plans_for(result: Result, repository: Repository, oracle: str, seed: int) -> Iterator[Plan]:
    """The ways in which the site's function might be put to the oracle, likeliest first."""
    path = result.location.path
    if (language := language_of(path)) not in LANGUAGES:
        raise CannotRunError(f"{TITLES.get(language or '', 'its language')} has no runner")
    planner = _PLANNERS.get(result.class_id) or _PLANNERS.get(oracle)
    file = repository.file(path)
    if planner is None or file is None:
        raise CannotRunError("its class has no oracle" if file else "its file cannot be read")
    site, planned = Site.of(result, file), False
    if not site.node:
        raise CannotRunError("the site is not inside a function")
    for settings in planner(site):
        if any(part is UNBOUND for part in walk(settings)):
            continue
        target = f"{path}#{settings.pop('name', site.name)}"
        create = {"create": site.create()} if site.create() and "methods" not in settings else {}
        head = {"version": 1, "oracle": oracle, "target": target, "isolate": True, "seed": seed}
        planned = True
        yield Plan(head | settings | create)
        # A row's fields were a guess, so plain values are tried next.
        guessed = site.is_dynamic and isinstance(settings.pop("item", ""), list | dict)
        if guessed and oracle in _TAKE_PLAIN_ITEMS and settings.get("kind") != "weighted":
            yield Plan(head | settings | create)
    if not planned and not site.function.items:
        raise CannotRunError(f"{site.name} takes no arguments, and finds its input elsewhere")
    if not planned:
        raise CannotRunError(f"the roles of the parameters of {site.name} could not be worked out")


def prove_site(result: Result, repository: Repository, oracle: str, seed: int) -> Proof:
    root, first_refusal = repository.tree.root, ""
    try:
        for plan in plans_for(result, repository, oracle, seed):
            name = plan.settings["target"].partition("#")[2]
            try:
                showing = read_experiment(Document("", plan.settings), root).run()
            except (CannotRunError, AlgoscanError) as error:
                first_refusal = first_refusal or f"{name}: {error}"
                continue
            proof = Proof(oracle, "passed", f"{name}: {showing.tried}", seed, plan.command)
            if showing.breach is None:
                return proof
            detail = f"{name} on {showing.breach}"
            return replace(proof, outcome="failed", detail=detail, plot=showing.plot)
    except CannotRunError as error:
        first_refusal = first_refusal or str(error)
    return Proof(oracle, "not-run", first_refusal, seed)
