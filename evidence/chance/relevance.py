"""Whether a random value matters to anyone, as far as the names around it say."""

import posixpath
import re
from collections.abc import Iterator
from enum import IntEnum, auto

from algoscan.core.model import Fact
from algoscan.evidence.callers import callers
from algoscan.evidence.library import row_for
from algoscan.evidence.names import name_of, vocabulary, words
from algoscan.evidence.purpose import STAKES, context, labels, routes, says
from algoscan.evidence.repository import repository_of
from algoscan.evidence.syntax import Kind, Node

INCIDENTAL, DEMO = "§21", "§22"

_AT_STAKE = STAKES["fairness"] | STAKES["eligibility"] | STAKES["money"] - {"amount"}
_MEASURES = vocabulary(
    "angle backoff cooldown delay duration height interval jitter latency milli millisecond ms "
    "msec radius sleep splay timeout ttl width"
)
_PACING = vocabulary(
    "background debounce expiry pause poll polling progress reconnect retry rotate stagger "
    "throttle timer wait"
)
_IDENTIFIERS = vocabulary(
    "boundary buster filename guid id identifier key port slug suffix temp tmp uid uuid"
)
_THROWAWAY = vocabulary(
    "cache client correlation create draft element gen generate instance local make message new "
    "rand random react render request temp tmp trace unique"
)
_TEXTS = vocabulary("hex name str string")
_SECRETS = vocabulary(
    "apikey csrf nonce otp passcode passphrase password passwd pincode resetcode salt secret "
    "sessionid token verificationcode"
)
_SCREEN = vocabulary("x y z dx dy vx vy left top")
_DEMO_FOLDERS = vocabulary("bench fixture stub")
_DEMO_PATH = re.compile(
    r"(?i)^(demos?|samples)/|(^|[/_.-])seeds?[/.]|(^|/)(database|db)/factories/|factories\.(py|rb)$"
)
_FILLER = re.compile(r"(?i)(test|dummy|fake|sample)[ _-]?(data|value)$|lorem ipsum")
_MAX_CALLERS = 12
_COMMENT_REACH = 12  # lines above a function


class Use(IntEnum):
    """How a draw is used. Each later member can be excused by more kinds of name."""

    PICK = auto()  # it picks or orders elements: `pollOptions` is no polling jitter
    CHOICE = auto()  # it takes a branch
    CODE = auto()  # it spells a code, from a generator that was chosen with care
    NUMBER = auto()


def words_of(node: Node, precedent: str) -> frozenset[str]:
    return frozenset(repository_of(node).catalogue.precedents[precedent].arguments)


def surroundings(node: Node) -> Iterator[tuple[str, Node]]:
    """The names that can tell what a value is for, nearest first."""
    yield from labels(node)
    holder = node.parent if node.parent.kind in (Kind.INDEX, Kind.CALL) else node
    for part in holder.find(Kind.NAME, Kind.MEMBER):
        is_callee = part.parent.target is part and part.parent.kind is Kind.CALL
        if not is_callee and not row_for(part.enclosing(Kind.CALL), "seedings"):
            yield name_of(part), part
    yield from context(node)
    yield from routes(node)
    for outer in node.ancestors():
        if outer.kind in (Kind.FUNCTION, Kind.CLASS) and outer.name:
            yield outer.name, outer
        elif outer.kind is Kind.ASSIGN and not outer.function:
            yield name_of(outer.left), outer.left
    yield posixpath.basename(node.file.path).rpartition(".")[0], node


def _serves(name: str, place: Node) -> Fact:
    return place.fact(f"the value serves `{name}`")


def named(node: Node, wanted: frozenset[str]) -> Fact | None:
    return next((_serves(*each) for each in surroundings(node) if says(each[0], wanted)), None)


def stake(node: Node) -> Fact | None:
    """Where the context says that fairness, eligibility or money depends on the value."""
    return named(node, _AT_STAKE)


def secret(node: Node) -> Fact | None:
    return next((_serves(*each) for each in context(node) if says(each[0], _SECRETS)), None)


def demo(node: Node, depth: int = 2) -> Fact | None:
    wanted, path = words_of(node, DEMO), node.file.path
    if says(posixpath.dirname(path), wanted - {"demo"} | _DEMO_FOLDERS) or _DEMO_PATH.search(path):
        return node.fact(f"the site lies in `{path}`")
    if fact := named(node, wanted) or _among_samples(node):
        return fact
    calls = callers(node.function) if depth else []
    facts = [demo(call, depth - 1) for call in calls[:_MAX_CALLERS]]
    return facts[0] if facts and all(facts) else None


def _among_samples(node: Node) -> Fact | None:
    """Where another field of the same record holds filler, such as `"test-data"`."""
    record = node.enclosing(Kind.DICT, Kind.BLOCK)
    for pair in record.items if record.kind is Kind.DICT else ():
        if _FILLER.match(pair.right.string or "") and not stake(node):
            return pair.fact(f"its record is filled with `{pair.right.brief}`")
    return None


def incidental(node: Node, use: Use, depth: int = 2) -> Fact | None:
    """Where the context says that the value is jitter, an identifier or decoration."""
    visual = words_of(node, INCIDENTAL)
    holders = {place for _, place in context(node) if place.kind is not Kind.CALL}
    for name, place in surroundings(node):
        last = "".join(words(name)[-1:])
        last = last if last == "ms" else last.removesuffix("s")
        is_measure = last in _MEASURES or (use > Use.PICK and says(name, _MEASURES | _PACING))
        if says(name, _AT_STAKE) and last not in visual | _MEASURES:
            return None
        if use >= Use.CODE and says(name, _SECRETS):
            return None
        is_made_up = (use >= Use.CODE and _is_throwaway_id(name)) or (
            use is Use.NUMBER and (last in _TEXTS or name in _SCREEN)
        )
        if says(name, visual) or is_measure or (is_made_up and place in holders):
            return _serves(name, place)
    calls = callers(node.function) if depth else []
    facts = [incidental(call, use, depth - 1) or demo(call, 0) for call in calls[:_MAX_CALLERS]]
    return facts[0] if facts and all(facts) else None


def _is_throwaway_id(name: str) -> bool:
    """`draftId` is made up on the spot, while `reviewerId` picks somebody."""
    *kind, last = words(name) or ("",)
    is_ambiguous = last in ("id", "key") and bool(kind) and not _THROWAWAY.intersection(kind)
    return last in _IDENTIFIERS and not is_ambiguous


def remarks(node: Node) -> str:
    """The comments and docstring that describe a statement and its function."""
    function, first = node.function or node.statement, node.statement.line
    said, top = [], function.line
    for place, text in reversed(node.file.comments):
        is_heading = top - 1 <= place.end_line <= top and function.line - top < _COMMENT_REACH
        if is_heading or (function.line <= place.line <= node.end_line and place.line > first - 6):
            said.append(text)
            top = place.line if is_heading else top
    docstring = function.body.items[0].string if function.body.items else None
    return " ".join([*reversed(said), docstring or ""])


def stated(node: Node, precedent: str) -> Fact | None:
    """Where the function's name or a comment gives one of a precedent's words."""
    wanted = words_of(node, precedent)
    if says(node.function.name, wanted) or says(remarks(node), wanted):
        return (node.function or node).fact("the code's own description says so")
    return None
