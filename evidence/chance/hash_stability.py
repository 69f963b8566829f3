"""Whether a key hashes alike in every process."""

from dataclasses import dataclass
from enum import Enum, auto

from algoscan.core.model import Fact
from algoscan.evidence.calls import classes_of, members, resolve, type_of
from algoscan.evidence.chance.amounts import fixed
from algoscan.evidence.chance.deployment import old_dotnet
from algoscan.evidence.chance.hashes import Hash, hashes_in
from algoscan.evidence.chance.numbers import integer_type, is_real_type
from algoscan.evidence.names import length_of, name_of, type_name, vocabulary, words
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value, origins

_TEXT_TYPES = vocabulary("bytes date datetime str string String")
_STEADY_TYPES = vocabulary("bool Decimal DateTime DateOnly Guid UUID")
_TEXT_CALLS = vocabulary(
    "casefold Concat decode dumps encode format Format isoformat join Join lower repr str strip "
    "ToLower ToLowerInvariant ToString ToUpper ToUpperInvariant Trim upper"
)
_NUMBER_CALLS = vocabulary("float int ord round UUID")
_TEXT_WORDS = vocabulary(
    "domain email filename host hostname name path slug text url username word"
)
_BY_IDENTITY = vocabulary("AtomicInteger AtomicLong Class StringBuffer StringBuilder Thread")
_LIBRARY_ENUMS = vocabulary("ChronoUnit DayOfWeek Month TimeUnit")
_GENERATING = vocabulary("AutoValue Data EqualsAndHashCode Value")
_GROUPING = vocabulary("asList frozenset listOf of Pair to Triple tuple")


class Stability(Enum):
    """Worst first."""

    VARIES = auto()
    PRESUMED_TO_VARY = auto()  # the key's type is not stated, and text is the usual key
    UNKNOWN = auto()
    UNSPECIFIED = auto()  # the same in every process of one build, and no more is promised
    STABLE = auto()


@dataclass(frozen=True)
class Steadiness:
    stability: Stability
    why: str = ""
    fact: Fact | None = None


_STABLE = Steadiness(Stability.STABLE)
_UNKNOWN = Steadiness(Stability.UNKNOWN)


def hash_of(value: Value) -> Hash | None:
    """The least steady of the hashes that an integer is computed from."""
    return min(hashes_in(value), key=lambda each: steadiness_of(each).stability.value, default=None)


def steadiness_of(found: Hash) -> Steadiness:
    call, varies = found.node, found.row["varies"] if found.row else None
    if varies == "process":
        return Steadiness(Stability.VARIES, f"`{call.brief}` differs from one process to the next")
    if varies == "releases":
        why = f"`{call.brief}` may differ on another platform or release of the library"
        return Steadiness(Stability.UNSPECIFIED, why)
    if varies is None:
        return _STABLE
    if call.receiver.name == "Arrays":
        return _STABLE
    is_comparer = call.name == "GetHashCode" and "Comparison" in call.argument(0).text
    keys = [call.receiver] if is_comparer or not call.items else list(call.items)
    read = _salted if varies == "text" else _by_identity
    worst = _worst([read(found.at.at(key)) for key in keys])
    may_be_unsalted = call.language == "csharp" and worst.stability is Stability.VARIES
    target = old_dotnet(call) if may_be_unsalted else None
    if target and "Frameworks" not in target.text:  # its only target
        why = ".NET Framework hashes text otherwise on 32 and 64 bits, and .NET Core salts it"
        return Steadiness(Stability.UNSPECIFIED, why, target)
    return worst


def _worst(readings: list[Steadiness]) -> Steadiness:
    return min(readings, key=lambda each: each.stability.value, default=_UNKNOWN)


def _parts(key: Value) -> list[Value]:
    node = key.node
    is_group = node.kind is Kind.LIST or (node.kind is Kind.CALL and node.name in _GROUPING)
    return [key.at(item) for item in node.items] if is_group else []


def _salted(key: Value, depth: int = 3) -> Steadiness:
    """Python and .NET salt the hash of text, and of anything that holds text."""
    if typed := _salted_type(key.node, type_of(key.node)):
        return typed
    for holder in classes_of(key.node) if depth and key.node.language == "csharp" else ():
        fields = [each.left for each in holder.body.items if each.kind is Kind.ASSIGN]
        if holder.op == "record" and not members(holder, "GetHashCode"):
            return _worst([_salted(Value(field), depth - 1) for field in fields])
    readings = []
    for made in origins(key, through_callers=True) if depth else ():
        node = made.node
        if parts := _parts(made):
            readings += [_salted(part, depth - 1) for part in parts]
        elif typed := _salted_type(node, "" if made.path else node.type or type_of(node)):
            readings.append(typed)
        elif _builds_text(node):
            readings.append(_text(node))
        elif node.name in _NUMBER_CALLS or length_of(node) or fixed(made) is not None:
            readings.append(_STABLE)
        else:
            readings.append(_by_name(key.node, node))
    return _worst(readings)


def _salted_type(node: Node, written: str) -> Steadiness | None:
    name = type_name(written)
    if name in _TEXT_TYPES:
        return _text(node)
    return _STABLE if integer_type(name) or is_real_type(name) or name in _STEADY_TYPES else None


def _text(node: Node) -> Steadiness:
    why = "the hash of text is salted anew in every process"
    return Steadiness(Stability.VARIES, why, node.fact(f"the key `{node.brief}` is text"))


def _builds_text(node: Node) -> bool:
    if node.kind is Kind.BINARY:
        return any(
            side.string is not None or _builds_text(side) for side in (node.left, node.right)
        )
    is_request = bool({"GET", "POST", "args", "cookies", "headers"} & {n.name for n in node.walk()})
    return node.kind is Kind.TEMPLATE or node.name in _TEXT_CALLS or is_request


def _by_name(key: Node, made: Node) -> Steadiness:
    said = [words(name_of(each))[-1:] for each in (key, made)]
    if any(_TEXT_WORDS.intersection(each) for each in said):
        return _text(key)
    is_row_id = made.kind is Kind.MEMBER and said[1] in (("id",), ("pk",))
    if key.language != "python" or is_row_id:
        return _UNKNOWN
    why = "the hash of text, and of most objects, differs in every process"
    return Steadiness(Stability.PRESUMED_TO_VARY, why)


def _by_identity(key: Value, depth: int = 2) -> Steadiness:
    """On the JVM, enums, arrays and classes without their own `hashCode` hash by identity."""
    node = key.node
    name = type_name(type_of(node))
    parts = [part for made in origins(key) for part in _parts(made)]
    if parts and depth and name != "[]":
        return _worst([_by_identity(part, depth - 1) for part in parts])
    is_array = name == "[]" or name.endswith("Array") or node.name in ("getBytes", "toByteArray")
    if (is_array and key.node.parent.name != "hash") or name in _BY_IDENTITY | _LIBRARY_ENUMS:
        return _identity(node, "its type does not define `hashCode`", node)
    constants = resolve(node.target) if node.kind is Kind.MEMBER else ()
    holders = [*classes_of(node), *(each for each in constants if each.op == "enum")]
    return _worst([_of_class(key, holder, depth) for holder in holders] or [_STABLE])


def _of_class(key: Value, holder: Node, depth: int) -> Steadiness:
    if holder.op == "enum":
        return _identity(key.node, f"`{holder.name}` is an enum", holder)
    heading = holder.text.partition(holder.name)[0].split()
    is_generated = holder.op == "record" or {"data", "value"} & {*heading, *holder.modifiers}
    if is_generated or any(each.name in _GENERATING for each in holder.decorators):
        fields = [each.left for each in holder.body.items if each.kind is Kind.ASSIGN and depth]
        return _worst([_by_identity(Value(field), depth - 1) for field in fields] or [_STABLE])
    if members(holder, "hashCode"):
        return _STABLE
    if holder.op != "class" or holder.items or {"abstract", "sealed", "open"} & holder.modifiers:
        return _UNKNOWN
    return _identity(key.node, f"`{holder.name}` does not define `hashCode`", holder)


def _identity(key: Node, cause: str, place: Node) -> Steadiness:
    why = f"`{key.brief}` is hashed by identity, which differs in every process"
    return Steadiness(Stability.VARIES, why, place.fact(cause))
