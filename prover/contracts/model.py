"""A contract, once read and found well formed."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from algoscan.prover.containment import Limits
from algoscan.prover.contracts.expectations import Expectation
from algoscan.prover.session import Session
from algoscan.prover.target import Target


@dataclass(frozen=True)
class Case:
    name: str
    args: list[Any]
    expectation: Expectation


@dataclass(frozen=True)
class Scenario:
    name: str
    create: list[Any] | None  # None when the target itself is the subject
    callbacks: Mapping[str, list[dict[str, Any]]]
    steps: list[dict[str, Any]]
    step_lines: list[int]
    refusal: Expectation | None = None  # how creating the subject must fail
    now: int | None = None


@dataclass(frozen=True)
class Interface:
    like: Target | None
    callers: tuple[Path, ...]
    imports: str


@dataclass(frozen=True)
class Heading:
    """A clause's name and place."""

    name: str
    kind: str
    line: int


@dataclass(frozen=True)
class Contract:
    path: str
    folder: Path
    targets: tuple[Target, ...]
    headings: tuple[Heading, ...]
    cases: Mapping[str, Case]
    scenarios: Mapping[str, Scenario]
    create: list[Any]
    generators: Mapping[str, list[Any] | Target]  # by name: argument templates, or a function
    reference: Target | None
    runs: int
    interface: Interface | None
    wire: Mapping[str, Any]
    seed: int
    limits: Limits

    @property
    def examples(self) -> list[list[Any]]:
        """The arguments of the cases that do not expect a failure."""
        return [case.args for case in self.cases.values() if not case.expectation.is_failure]

    def session(self, target: Target, mode: str = "plain", seed_offset: int = 0) -> Session:
        return Session(target, self.limits, self.seed + seed_offset, create=self.create, mode=mode)
