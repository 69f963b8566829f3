"""Which branch of a helper a call takes, when it passes a constant such as `"km"` or a flag."""

from algoscan.evidence.flow.edges import origin
from algoscan.evidence.flow.values import Value
from algoscan.evidence.program.control import conditions
from algoscan.evidence.repository import remembered
from algoscan.evidence.syntax import Kind


def taken(paths: list[Value]) -> list[Value]:
    """The paths that can give the value. One that is surely taken replaces those before it."""
    if len(paths) < 2 or not all(path.frame for path in paths):
        return paths
    outcomes = {path: _outcomes(path) for path in paths}
    possible = [path for path in paths if False not in outcomes[path]]
    last = max(possible, key=lambda path: path.node.start, default=None)
    is_one_function = len({path.frame for path in paths}) == 1
    if last and is_one_function and outcomes[last] == {True}:
        return [last]
    return possible or paths


@remembered({None})
def _outcomes(path: Value) -> set[bool | None]:
    found = ((_holds(path.at(test)), wanted) for test, wanted in conditions(path.node))
    return {None if holds is None else holds is wanted for holds, wanted in found}


def _holds(test: Value) -> bool | None:
    node = test.node
    if node.kind is Kind.NAME:
        flag = origin(test).node.value
        return flag if isinstance(flag, bool) else None
    sides = [node.left, node.right] if node.op in ("==", "!=") else []
    if node.name in ("equals", "Equals"):
        sides = [node.receiver, node.argument(0)]
    constants = [_constant(origin(test.at(side))) for side in sides]
    if len(constants) != 2 or None in constants:
        return None
    return (constants[0] == constants[1]) is (node.op != "!=")


def _constant(value: Value) -> str | None:
    """An argument that the call leaves out equals no string."""
    node, frame = value.node, value.frame
    if node.kind is Kind.PARAMETER and frame and frame.function is node.parent and not value.path:
        is_spread = any(item.kind is Kind.SPREAD for item in frame.call.node.items)
        return None if is_spread else ""
    return node.string
