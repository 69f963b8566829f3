"""The beginnings of a collection: literals, containers, ranges, enums and outside input."""

import re
from dataclasses import replace

from algoscan.core.catalogue import Row
from algoscan.evidence.constants.arithmetic import string
from algoscan.evidence.domains.collections.comparators import comparator_keys
from algoscan.evidence.domains.collections.keys import function_of
from algoscan.evidence.domains.collections.model import Key, Keys, Lineage, Op, Operation, Source
from algoscan.evidence.flow import Value, origin, origins
from algoscan.evidence.program.arguments import named_row
from algoscan.evidence.program.calls import callees, resolve, type_of
from algoscan.evidence.program.library import row_for
from algoscan.evidence.program.modules import qualified_name
from algoscan.evidence.program.names import (
    field_read,
    length_of,
    spellings,
    type_arguments,
    type_name,
    words,
)
from algoscan.evidence.program.scopes import all_bindings, bindings
from algoscan.evidence.repository import repository_of
from algoscan.evidence.syntax import Kind, Node

MAP_KEY = "#key"  # the formula of a map entry's key
_MAX_DEPTH = 8


def source_at(value: Value) -> Lineage:
    """What a value is, when no step leads further back."""
    node = value.node
    if channel := input_channel(value):
        return Lineage(Source.INPUT, value, view=channel)
    if node.kind is Kind.PARAMETER:
        return Lineage(Source.PARAMETER, value)
    return Lineage(Source.UNKNOWN if value.path else _source_kind(node), value)


def _source_kind(node: Node) -> Source:
    if node.kind is Kind.LIST and node.op != "repeat":
        return Source.LITERAL if node.items else Source.EMPTY
    is_bare = node.language == "go" and "new" in node.modifiers and not node.children[1:]  # `T{}`
    if is_bare or (node.kind is Kind.CONST and node.value is None):
        return Source.EMPTY
    if node.kind is Kind.DICT or (node.name == "make" and node.type.startswith("map[")):
        return Source.MAP
    if node.kind is Kind.RANGE:
        return Source.RANGE
    if node.kind is Kind.CALL and node.name == "make":
        is_room = node.argument(1).value == 0 or length_of(node.argument(1))
        return Source.EMPTY if is_room else Source.UNKNOWN
    if node.kind is Kind.CALL and (row := row_for(node, "collection-sources")):
        kind = Source[row["gives"].upper()]
        return Source.EMPTY if kind is Source.LITERAL and not node.items else kind
    return Source.ENUM if _is_enum(field_read(node)[0] or node) else Source.UNKNOWN


def _is_enum(node: Node) -> bool:
    is_type = node.kind in (Kind.NAME, Kind.MEMBER) and node.name[:1].isupper()
    if is_type and _is_prisma_enum(node):
        return True
    return is_type and any(
        each.kind is Kind.CLASS
        and (
            each.op == "enum" or any(base.name.endswith(("Enum", "Choices")) for base in each.items)
        )
        for each in resolve(node)
    )


def _is_prisma_enum(node: Node) -> bool:
    """The generated client is not in the tree, but the schema that it comes from is."""
    if node.language != "javascript":
        return False
    *module, name = qualified_name(node) or ("",)
    if "prisma" not in words(" ".join(module)):
        return False
    repository = repository_of(node)
    declaration = re.compile(rf"^enum\s+{re.escape(name)}\s*\{{", re.MULTILINE)
    return any(declaration.search(repository.text(p) or "") for p in repository.paths(r"\.prisma$"))


def input_channel(value: Value, depth: int = _MAX_DEPTH) -> str:
    """request, remote, listing or file, when a value is part of what came from outside."""
    node = value.node
    if node.kind is Kind.PARAMETER:
        return "request" if _is_bound_to_request(node) else ""
    if node.kind is Kind.NAME and not bindings(node):
        is_rails = node.name == "params" and node.language == "ruby"
        return "request" if is_rails or node.name in spellings("request-globals") else ""
    if node.kind is Kind.CALL and (row := row_for(node, "collection-sources")) and row["channel"]:
        return channel_of(node, row["channel"])
    holder = node.receiver if node.kind is Kind.CALL else node.target
    if node.name == "explode" or (node.name == "Split" and node.language == "go"):
        holder = node.argument(int(node.name == "explode"))
    if not holder or not depth or node.kind not in (Kind.CALL, Kind.MEMBER, Kind.INDEX, Kind.CAST):
        return ""
    if node.name in spellings("request-parts"):
        names = {holder.name, qualified_name(holder)[-1], type_of(holder).lstrip("*")}
        if names & spellings("requests"):
            return "request"
    is_read = field_read(node)[0] or node.name in spellings("dividing")
    if node.kind is Kind.CALL and not is_read:
        return ""
    channels = (input_channel(each, depth - 1) for each in origins(value.at(holder)))
    first = next(channels, "")
    return first if first and all(each == first for each in channels) else ""


def channel_of(call: Node, channel: str) -> str:
    """Decoded data is a file's when a file, or a constant, is what the call reads."""
    if channel != "decoded":
        return channel
    nodes = list(call.walk())
    for _ in range(2):
        names = [node for node in nodes if node.kind is Kind.NAME]
        held = [each.node for name in names for each in origins(name)]
        nodes += [node for each in held for node in each.walk(into_functions=False)]
    said = {word for node in nodes for word in words(f"{node.name} {node.type}")}
    if said & spellings("requests") and not said & {"response", "resp", "res"}:
        return "request"
    is_file = said & spellings("file-sources") or string(call.argument(0)) is not None
    return "file" if is_file else "remote"


def _is_bound_to_request(parameter: Node) -> bool:
    if any(mark.name in spellings("request-bindings") for mark in parameter.decorators):
        return True
    if parameter.language == "rust":
        return parameter.type.partition("<")[0].rpartition(":")[2] in spellings(
            "request-extractors"
        )
    is_routed = any(
        mark.name in spellings("route-annotations") for mark in parameter.parent.decorators
    )
    is_injected = parameter.right.name == "Depends" or parameter.decorators
    return is_routed and bool(parameter.type) and not is_injected


def container_named(near: Node, written: str) -> Row | None:
    name = "map" if written.startswith("map[") else type_name(written)
    if not name and written:
        return None
    outer = written.split("::")
    return named_row(near, "containers", name) or (
        named_row(near, "containers", type_name(outer[-2])) if len(outer) > 1 else None
    )


def container_made(call: Node) -> Row | None:
    """The container that `new TreeSet<>(xs)`, `set(xs)` or `Vec::new()` makes."""
    if "new" in call.modifiers or call.language == "rust":
        is_made = "new" in call.modifiers or call.name in spellings("rust-constructors")
        return container_named(call, call.type or call.name) if is_made else None
    if call.language == "kotlin" and not call.receiver:
        return named_row(call, "containers", call.name)
    return row_for(call, "containers")


def collected_into(call: Node) -> Row | None:
    """The container that a stream or an iterator is collected into."""
    if call.name != "collect":
        return None
    collector = call.argument(0)
    named = {"toSet": "HashSet", "toCollection": collector.argument(0).target.name}
    return container_named(call, named.get(collector.name, call.type))


def contained(lineage: Lineage, row: Row, node: Node, written: str = "") -> Lineage:
    """What a container does to the elements that it is given."""
    operations = []
    if row["holds"] == "map" and lineage.source in (Source.PARAMETER, Source.UNKNOWN):
        lineage = replace(lineage, source=Source.MAP) if written else lineage
    if row["holds"] == "set":
        operations.append(Operation(Op.DISTINCT, node, (Key(),), row["order"] != "hash"))
    elif row["order"] == "hash":
        operations.append(Operation(Op.SHUFFLE, node))
    if row["order"] == "sorted":
        keys = _container_keys(node, written)
        if row["holds"] == "map":
            keys = keys and tuple(replace(key, formula=MAP_KEY) for key in keys)
        operations.append(Operation(Op.SORT, node, keys))
    elif row["order"] == "heap":
        operations.append(Operation(Op.UNKNOWN, node))
    return lineage.then(*operations)


def _container_keys(node: Node, written: str) -> Keys | None:
    if node.language == "cpp":
        types = type_arguments(written or node.type)
        descends = any("greater" in each for each in types[-1:])
        is_plain = len(types) < 2 + ("map" in (written or node.type))
        return (Key(descending=descends, node=node),) if is_plain or descends else None
    arguments = [*node.items, *node.keywords.values()] if node.kind is Kind.CALL else []
    comparer = next(filter(is_comparer, arguments), None)
    return comparator_keys(comparer) if comparer else (Key(node=node),)


def is_comparer(argument: Node) -> bool:
    held = origin(argument).node
    is_named = re.search(r"(?i)compar|order\b", held.text[:80] + type_of(argument))
    return bool(is_named or function_of(held))


def declared_container(holder: Node) -> tuple[Row, str] | None:
    """The row of a variable's or a result's type, when that type decides the order by itself."""
    if holder.kind is Kind.CALL:
        declared = [function.type for function in callees(holder)]
    else:
        declared = [binding.type for binding in all_bindings(holder)]
    written = next(filter(type_name, declared), "")
    if not written and (holder.kind is Kind.MEMBER or holder.language == "go"):
        is_grown = any(b.source.right.name == "append" for b in all_bindings(holder))
        written = "" if is_grown or holder.kind is Kind.CALL else type_of(holder)
    row = container_named(holder, written) if written else None
    return (row, written) if row and row["order"] else None
