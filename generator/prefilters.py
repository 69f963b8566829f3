"""Derives, from a Semgrep formula, the words that a file must hold to match it.

Leaving a word out only costs time, so anything doubtful is left out.
"""

import re
from collections.abc import Iterable, Mapping
from itertools import product
from math import prod
from typing import Any

from algoscan.core.pack import Condition

_MAX_CLAUSES = 16
_BRACKETS = (("(", ")"), ("[", "]"), ("{", "}"))
_NOT_CODE = re.compile(
    r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`|/\*.*?\*/|(?://|#)[^\n]*|\$(?:\.\.\.)?\w+""",
    re.S,
)
# Only called and dotted names: Semgrep infers types, and takes many keywords as equal.
_NAME = re.compile(r"(?<![\w.])[A-Za-z_]\w*(?=\(|\.[\w ])|(?<=[^.]\.)[A-Za-z_]\w*")
_KEYWORDS = frozenset(
    {"and", "array", "async", "await", "catch", "elif", "elseif", "exports", "fn", "for", "foreach"}
    | {"func", "fun", "function", "if", "import", "in", "java", "lambda", "lang", "list", "module"}
    | {"new", "not", "or", "require", "return", "self", "switch", "this", "when", "while"}
)
_WORD_LIST = re.compile(r"\^?(?:\((?:\?:)?)?(\w+(?:\|\w+)*)\)?\$?")


def condition_of(formula: Any) -> Condition:
    if not isinstance(formula, Mapping):
        return _of_pattern(formula) if isinstance(formula, str) else ()
    return _all_of(_of_operator(key, value) for key, value in formula.items())


def _of_operator(key: str, value: Any) -> Condition:
    match key, value:
        case ("pattern" | "pattern-inside", _):
            return condition_of(value)
        case ("patterns", list()):
            return _all_of(condition_of(each) for each in value)
        case ("pattern-either" | "pattern-sources" | "pattern-sinks", list()):
            return _any_of([condition_of(each) for each in value])
        case ("pattern-regex", str()):
            return ((value,),)
        case ("metavariable-regex", {"regex": str(regex)}) if len(value) == 2:
            words = _WORD_LIST.fullmatch(regex)
            return ((words[1],),) if words else ()
    return ()


def _of_pattern(pattern: str) -> Condition:
    code = _NOT_CODE.sub(" ", pattern)
    if any(code.count(opening) != code.count(closing) for opening, closing in _BRACKETS):
        return ()  # probably broken: Semgrep must see it, and say so
    names = dict.fromkeys(_NAME.findall(code))
    return tuple((f"(?i:{name})",) for name in names if name not in _KEYWORDS)


def _all_of(conditions: Iterable[Condition]) -> Condition:
    return tuple(dict.fromkeys(clause for condition in conditions for clause in condition))


def _any_of(branches: list[Condition]) -> Condition:
    if not branches or not all(branches):
        return ()
    shared = [clause for clause in branches[0] if all(clause in other for other in branches)]
    rests = [[clause for clause in branch if clause not in shared] for branch in branches]
    if prod(map(len, rests)) > _MAX_CLAUSES:
        # One clause of each branch is still implied; the longest words are the rarest.
        rests = [[max(rest, key=lambda clause: min(map(len, clause)))] for rest in rests]
    mixed = (tuple(dict.fromkeys(sum(clauses, ()))) for clauses in product(*rests))
    return (*shared, *mixed)
