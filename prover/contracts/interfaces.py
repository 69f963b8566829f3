"""Drop-in interfaces, decided by the language's own type checker."""

import tempfile
from pathlib import Path

from algoscan.prover.containment import CannotRunError
from algoscan.prover.contracts.interface_python import check_with_mypy
from algoscan.prover.contracts.interface_typescript import check_with_tsc
from algoscan.prover.contracts.model import Contract
from algoscan.prover.target import Target
from algoscan.prover.verdicts import Breach

_CHECKERS = {"javascript": check_with_tsc, "python": check_with_mypy}


def check_interface(contract: Contract, target: Target) -> list[Breach]:
    interface = contract.interface
    assert interface is not None
    declared = interface.like or Target("", interface.callers[0])
    if target.language not in _CHECKERS or declared.language != target.language:
        raise CannotRunError("an interface and its target must both be JS/TS, or both Python")
    if not target.path.is_file():
        raise CannotRunError(f"{target.path.name} does not exist")
    with tempfile.TemporaryDirectory(prefix="algoscan-") as scratch:
        return _CHECKERS[target.language](interface, target, Path(scratch).resolve())
