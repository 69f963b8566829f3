"""Where generated inputs come from: the contract's generator, or else its cases."""

import random
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import Any

from algoscan.prover.containment import CannotRunError
from algoscan.prover.contracts.generators import Choices, from_template, like
from algoscan.prover.contracts.model import Contract
from algoscan.prover.contracts.scaling import scaled_families
from algoscan.prover.session import Session
from algoscan.prover.target import Target

_SMALL_SIZES = 16
Generate = Callable[[int, Choices], list[Any]]


class Inputs:
    def __init__(self, contract: Contract, stack: ExitStack) -> None:
        self._contract = contract
        self._generators: dict[str, Generate] = {}
        for name, given in contract.generators.items():
            if isinstance(given, Target):
                session = stack.enter_context(Session(given, contract.limits, contract.seed))
                self._generators[name] = partial(_from_function, session)
            else:
                self._generators[name] = partial(from_template, given)

    def families(self) -> dict[str, Callable[[int], list[Any]]]:
        """Ways to make arguments of a given size, by name."""
        seed = self._contract.seed
        if not self._generators:
            return scaled_families(self._contract.examples, seed)

        def sized(generate: Generate, size: int) -> list[Any]:
            return generate(size, Choices(random.Random(seed)))

        return {name: partial(sized, generate) for name, generate in self._generators.items()}

    def small(self, choices: Choices) -> list[Any]:
        if self._generators:
            size = choices.below(_SMALL_SIZES)
            args: list[Any] = choices.among(list(self._generators.values()))(size, choices)
            return args
        examples = self._contract.examples or [case.args for case in self._contract.cases.values()]
        count = len(choices.among(examples))
        return [like([each[i] for each in examples if each[i:]], choices) for i in range(count)]


def _from_function(session: Session, size: int, choices: Choices) -> list[Any]:
    outcome = session.call([size, choices.below(2**31)])
    if not isinstance(outcome.value, list):
        raise CannotRunError(f"the generator {outcome}, which is not a list of arguments")
    return outcome.value
