"""Runs every clause of a contract against every target."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property

from algoscan.prover.containment import CannotRunError
from algoscan.prover.contracts.cost import Cost
from algoscan.prover.contracts.differential import Differential
from algoscan.prover.contracts.inputs import Inputs
from algoscan.prover.contracts.interfaces import check_interface
from algoscan.prover.contracts.model import Case, Contract, Heading
from algoscan.prover.contracts.purity import CaseRuns
from algoscan.prover.contracts.scenarios import play
from algoscan.prover.contracts.wire import MalformedError, Message
from algoscan.prover.session import Session
from algoscan.prover.target import Target
from algoscan.prover.values import show, show_call
from algoscan.prover.verdicts import Breach, Clause, Judgement, Status


def check_contract(contract: Contract) -> Iterator[Judgement]:
    for target in contract.targets:
        with ExitStack() as stack:
            clauses = tuple(map(_Trial(contract, target, stack).clause, contract.headings))
        yield Judgement(contract.path, target, contract.seed, clauses)


class _Trial:
    """One target's runners, each started only if some clause needs it."""

    def __init__(self, contract: Contract, target: Target, stack: ExitStack) -> None:
        self._contract, self._target, self._stack = contract, target, stack

    def clause(self, heading: Heading) -> Clause:
        breaches: list[Breach] = []
        status, detail = Status.HELD, ""
        try:
            breaches.extend(self._check(heading)())
        except CannotRunError as error:
            status, detail = Status.UNCHECKED, str(error)
        status = Status.BROKEN if breaches else status
        return Clause(heading.name, heading.kind, heading.line, status, tuple(breaches), detail)

    def _check(self, heading: Heading) -> Callable[[], Iterable[Breach]]:
        contract, name = self._contract, heading.name
        by_kind: dict[str, Callable[[], Iterable[Breach]]] = {
            "case": lambda: self._case(contract.cases[name]),
            "scenario": lambda: play(contract.scenarios[name], self._staged),
            "interface": lambda: check_interface(contract, self._target),
            "wire": lambda: self._wire(name),
            "reference": self._against_reference,
        }
        if heading.kind in by_kind:
            return by_kind[heading.kind]
        holder = self._cost if name in ("linear-time", "constant-space") else self._runs
        check: Callable[[], Iterable[Breach]] = getattr(holder, name.replace("-", "_"))
        return check

    def _open(self, mode: str) -> Session:
        return self._stack.enter_context(self._contract.session(self._target, mode))

    @cached_property
    def _plain(self) -> Session:
        return self._open("plain")

    @cached_property
    def _staged(self) -> Session:
        return self._open("scenario")

    @cached_property
    def _runs(self) -> CaseRuns:
        return CaseRuns(self._contract, self._plain)

    @cached_property
    def _inputs(self) -> Inputs:
        return Inputs(self._contract, self._stack)

    @cached_property
    def _cost(self) -> Cost:
        return Cost(self._open("metered"), self._inputs.families())

    def _case(self, case: Case) -> Iterator[Breach]:
        outcome, wire, expectation = (
            self._runs.first[case.name],
            self._contract.wire,
            case.expectation,
        )
        call = show_call(case.args)
        if wire and outcome.returned and isinstance(expectation.wanted, dict | list):
            try:
                outcome = replace(outcome, value=Message.of(wire, outcome.value).tagged)
            except MalformedError as error:
                yield Breach(call, str(expectation), str(error))
                return
        if breach := expectation.breach(call, outcome, self._runs.equality):
            yield breach

    def _wire(self, name: str) -> Iterator[Breach]:
        cases = (case for case in self._contract.cases.values() if not case.expectation.is_failure)
        sent = [(case, self._runs.first[case.name]) for case in cases]
        if not any(outcome.returned for _, outcome in sent):
            raise CannotRunError("no case returned a value")
        for case, outcome in sent:
            call = f"{case.name} {show_call(case.args)}"
            try:
                if outcome.returned:
                    message = Message.of(self._contract.wire, outcome.value)
                    check = _against_schema if name == "schema" else _against_signature
                    yield from check(call, case, message)
            except MalformedError as error:
                yield Breach(call, "output in the declared format", str(error))

    def _against_reference(self) -> Iterator[Breach]:
        assert self._contract.reference is not None
        reference = self._stack.enter_context(self._contract.session(self._contract.reference))
        return Differential(self._contract, reference, self._plain).breaches(self._inputs)


def _against_schema(call: str, case: Case, message: Message) -> Iterator[Breach]:
    if problems := sorted(message.schema_problems()):
        gave = f"gave {show(message.payload)}"
        yield Breach(call, "output that meets the schema", gave, "; ".join(problems)[:500])


def _against_signature(call: str, case: Case, message: Message) -> Iterator[Breach]:
    due = message.due_signature(case.args)
    if message.signature != due:
        signed = f"the canonical form is {show(message.canonical_form(case.args))}"
        yield Breach(call, show(due), f"gave {show(message.signature)}", signed)
