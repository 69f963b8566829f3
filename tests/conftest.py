import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def _own_cache_and_terminal(tmp_path_factory):
    os.environ["XDG_CACHE_HOME"] = str(tmp_path_factory.mktemp("cache"))
    for name in ("FORCE_COLOR", "NO_COLOR", "GITHUB_ACTIONS"):
        os.environ.pop(name, None)
