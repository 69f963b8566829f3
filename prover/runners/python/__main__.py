"""Starts the runner as a package of its own, so that algoscan need not be installed beside it."""

import importlib.util
import sys
from pathlib import Path

if __name__ == "__main__":
    folder = Path(__file__).parent
    sys.path.pop(0)  # or this folder's modules would shadow the target's
    spec = importlib.util.spec_from_file_location("_algoscan_runner", folder / "__init__.py")
    assert spec is not None
    sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    importlib.import_module(f"{spec.name}.serving").serve()
