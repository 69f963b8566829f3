"""A second search for a control, made apart from the check that found the breach."""

from algoscan.core.model import Fact
from algoscan.evidence.names import vocabulary, words
from algoscan.evidence.syntax import Kind, Node

_GUARDING = vocabulary("assert check ensure require validate verify")
_CONTRACTS = vocabulary(
    "axis coordinate coordinates distinct duplicate duplicates sorted unique uniqueness"
)


def find_control(site: Node) -> Fact | None:
    """A validator or guard that runs before the site, on a value that the site uses."""
    used = {name.name for name in site.find(Kind.NAME)}
    for call in site.function.find(Kind.CALL):
        said = set(words(call.name))
        is_validator = said & _GUARDING and (
            said & _CONTRACTS or set(words(call.text)) & _CONTRACTS
        )
        takes_it = any(name.name in used for item in call.items for name in item.find(Kind.NAME))
        if call.end <= site.start and is_validator and takes_it:
            return call.fact(f"the guard `{call.brief}`")
    return None
