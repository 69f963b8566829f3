"""What a total is made of. A sum of distances is in the unit of each."""

from algoscan.evidence.flow import results
from algoscan.evidence.names import vocabulary
from algoscan.evidence.scopes import Part, all_bindings
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value

_TOTALLING = vocabulary("Max Min Sum array_sum fsum max maxOf min minOf sum sumBy sumOf")
_FOLDING = vocabulary("Aggregate fold inject reduce")


def summand(value: Value) -> Value:
    node = value.node
    if node.kind is Kind.CALL:
        return _of_call(value)
    if node.kind is Kind.ASSIGN and node.op == "+=":
        return value.at(node.right) if _starts_at_zero(node.left) else Value(NOTHING)
    is_update = node.op == "+" and node.parent.kind is Kind.ASSIGN and node.left.kind is Kind.NAME
    if is_update and node.left.name == node.parent.left.name and _starts_at_zero(node.left):
        return value.at(node.right)
    return Value(NOTHING)


def _starts_at_zero(total: Node) -> bool:
    sources = [binding.source for binding in all_bindings(total)]
    others = [each for each in sources if each.kind is not Kind.ASSIGN or each.right.value != 0]
    return len([each for each in others if each.right or each.kind is not Kind.ASSIGN]) == 1


def _of_call(value: Value) -> Value:
    call = value.node
    function = next((item for item in call.items if item.kind is Kind.FUNCTION), NOTHING)
    given = results(function) if function else []
    if call.name in _TOTALLING and len(call.items) < 2 and not call.keywords:
        if function:
            return value.at(given[0] if len(given) == 1 else NOTHING)
        return value.at(call.argument(0) or call.receiver).part(Part.ELEMENT)
    is_sum = call.name in _FOLDING and len(given) == 1 and given[0].op == "+"
    if is_sum and given[0].left.name == function.argument(0).name:
        return value.at(given[0].right)
    return Value(NOTHING)
