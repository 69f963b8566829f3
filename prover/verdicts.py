"""What `algoscan prove` says of a target."""

from dataclasses import dataclass
from enum import StrEnum

from algoscan.prover.target import Target


class Status(StrEnum):
    HELD = "held"
    BROKEN = "broken"
    UNCHECKED = "unchecked"


@dataclass(frozen=True)
class Breach:
    input: str
    expected: str
    actual: str
    note: str = ""

    def __str__(self) -> str:
        note = f" ({self.note})" if self.note else ""
        return f"{self.input}: expected {self.expected}, but it {self.actual}{note}"


@dataclass(frozen=True)
class Clause:
    name: str
    kind: str  # case, property, scenario, interface, wire, reference or oracle
    line: int  # in the contract
    status: Status
    breaches: tuple[Breach, ...] = ()
    detail: str = ""  # what was tried, or why it could not be


@dataclass(frozen=True)
class Judgement:
    contract: str
    target: Target
    seed: int
    clauses: tuple[Clause, ...]

    def named(self, status: Status) -> list[str]:
        return [clause.name for clause in self.clauses if clause.status is status]

    @property
    def verdict(self) -> str:
        if self.named(Status.BROKEN):
            return "violates"
        return "undetermined" if self.named(Status.UNCHECKED) else "conforms"
