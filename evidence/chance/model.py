"""What is known of a random value."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from fractions import Fraction

from algoscan.evidence.arithmetic import Linear
from algoscan.evidence.chance.amounts import constant, unmarked
from algoscan.evidence.chance.numbers import IntegerType
from algoscan.evidence.syntax import Node
from algoscan.evidence.values import Value


class Fault(Enum):
    CONSTANT = auto()  # it has one value
    UNEVEN = auto()  # rounding or a remainder favours some values
    NEGATIVE = auto()  # a remainder that is often below zero
    MINIMUM = auto()  # a remainder that is below zero for one input
    NARROW = auto()  # uneven on a platform whose generator has few bits
    SLIGHT = auto()  # uneven by too little to be seen


@dataclass(frozen=True)
class Flaw:
    fault: Fault
    node: Node
    text: str
    fix: str = ""
    doubt: str = ""


@dataclass(frozen=True, eq=False)
class Draw:
    """Whole draws include both ends. Real ones leave out `high`, unless they are `closed`."""

    source: Node  # the call that draws
    low: Linear = field(default_factory=Linear)
    high: Linear = field(default_factory=Linear)
    whole: bool = False
    known: bool = False  # whether the ends were worked out
    closed: bool = False
    secure: bool = False
    raw: IntegerType | None = None  # it is every value of this type
    grain: int | None = None  # how many values a real draw was scaled from
    keeps_minimum: bool = False  # `abs` was taken, which leaves the type's minimum negative
    narrowest: int | None = None  # bits, on the poorest platform
    flaw: Flaw | None = None
    operands: tuple[Value, ...] = ()  # the names that its ends were written with

    @property
    def count(self) -> Linear:
        """How many values a whole draw has; a real one's width."""
        return self.high - self.low + int(self.whole)

    @property
    def ends(self) -> tuple[Fraction, Fraction] | None:
        low, high = self.low.value, self.high.value
        return (low, high) if self.known and low is not None and high is not None else None

    def spans(self, low: int, high: int) -> bool:
        return self.ends == (Fraction(low), Fraction(high))

    @property
    def is_flawed(self) -> bool:
        return self.flaw is not None and self.flaw.fault not in (Fault.NARROW, Fault.SLIGHT)

    @property
    def span(self) -> str:
        if not self.known:
            return "a random value"
        low, high = show(self.low), show(self.high)
        if self.whole:
            return f"{low} to {high} inclusive"
        return f"a real number from {low} to {high}"

    def between(self, low: Linear, high: Linear, *, whole: bool = True) -> "Draw":
        return replace(self, low=low, high=high, whole=whole, known=True, raw=None)

    def of_type(self, kind: IntegerType) -> "Draw":
        return replace(self.between(constant(kind.low), constant(kind.high)), raw=kind)

    def blurred(self) -> "Draw":
        return replace(self, known=False, raw=None)

    def flawed(self, fault: Fault, node: Node, text: str, fix: str = "", doubt: str = "") -> "Draw":
        return self if self.is_flawed else replace(self, flaw=Flaw(fault, node, text, fix, doubt))


def show(amount: Linear) -> str:
    """A number as it is, and an expression in backticks."""
    if amount.value is None:
        return f"`{unmarked(str(amount))}`"
    return str(amount.value) if amount.value.denominator == 1 else f"{float(amount.value):g}"
