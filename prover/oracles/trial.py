"""An oracle's view of a target: arguments by role, and answers with the harness's noise removed."""

import random
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from algoscan.core.model import Plot
from algoscan.prover.containment import CannotRunError
from algoscan.prover.session import Outcome, Session
from algoscan.prover.values import ABSENT, UNDEFINED, is_number, pick, show_call, walk
from algoscan.prover.verdicts import Breach

Roles = Mapping[str, Any]
FIRST_ID = 700_001  # far from any count, index or key, so that a row is known wherever it ends up
_ID_IN_TEXT = re.compile(r"row-(7\d{5})")
_OUT_OF_RANGE = re.compile(
    r"index\w*(error|outofbounds)|out of (range|bounds)|recursion|stack", re.I
)
# These come from code that was left out or is not installed, and never from an algorithm.
_MISSING_CODE = {"NameError", "ReferenceError", "ImportError", "NoClassDefFoundError"}


@dataclass(frozen=True)
class Showing:
    """What an oracle found: a breach, or else what it tried."""

    tried: str = ""
    breach: Breach | None = None
    plot: Plot | None = None


@dataclass(frozen=True)
class Answer:
    args: list[Any]
    outcome: Outcome

    @property
    def value(self) -> Any:
        return self.outcome.value

    @property
    def is_nothing(self) -> bool:
        return self.outcome.returned and (self.value is ABSENT or self.value in (None, UNDEFINED))

    @property
    def overran(self) -> bool:
        """It hung, or stepped outside a collection. Any other error may be deliberate."""
        if self.outcome.error is not None:
            return _OUT_OF_RANGE.search(str(self.outcome)) is not None
        return self.outcome.hung

    def breaks(self, expected: str, note: str = "") -> Showing:
        return Showing(breach=Breach(show_call(self.args), expected, str(self.outcome), note))

    def unusable(self, reason: str = "") -> CannotRunError:
        cause = f"given {show_call(self.args)[:200]} it {self.outcome}"
        return CannotRunError(f"{cause}, {reason}" if reason else cause)

    def required(self) -> Any:
        """The value of a call that any working function answers."""
        if not self.outcome.returned:
            raise self.unusable()
        return self.value


def roles_in(template: Any) -> set[str]:
    return {part[1:] for part in walk(template) if isinstance(part, str) and part[:1] == "$"}


def filled(template: Any, roles: Roles) -> Any:
    if isinstance(template, str):
        return roles[template[1:]] if template[:1] == "$" else template
    if isinstance(template, list):
        return [filled(part, roles) for part in template]
    if isinstance(template, dict):
        return {key: filled(part, roles) for key, part in template.items()}
    return template


def key_text(key: int) -> str:
    return f"k{key:05}"


def ids_in(value: Any) -> list[int]:
    """The positions in the input of the rows that a value holds, in its order."""
    found: list[int] = []
    for part in walk(value):
        if is_number(part) and part == int(part) and 0 <= part - FIRST_ID < 99_999:
            found.append(int(part) - FIRST_ID)
        elif isinstance(part, str):
            found += [int(digits) - FIRST_ID for digits in _ID_IN_TEXT.findall(part)]
    return list(dict.fromkeys(found))


def keys_in(value: Any) -> list[int]:
    """The key of each element of a list, which may be the key itself or a row that holds it."""
    keys = []
    for element in value if isinstance(value, list) else [value]:
        for part in walk(element):
            is_text = isinstance(part, str) and re.fullmatch(r"k\d{5}", part)
            if is_text or (is_number(part) and 2 <= part < FIRST_ID):
                keys.append(int(part[1:]) if is_text else part)
                break
    return keys


class Trial:
    def __init__(self, settings: Mapping[str, Any], session: Session) -> None:
        self.settings, self.session = settings, session
        self.rng = random.Random(session.seed)
        self.roles = roles_in([settings["args"], settings["item"]])

    def row(self, position: int, key: int = 2, /, **more: Any) -> Any:
        number = FIRST_ID + position
        known = {"id": number, "name": f"row-{number}", "key": key, "key_text": key_text(key)}
        return filled(self.settings["item"], known | more)

    def rows(self, keys: Sequence[int]) -> list[Any]:
        return [self.row(position, key) for position, key in enumerate(keys)]

    def ask(self, **roles: Any) -> Answer:
        return next(self.ask_each([roles]))

    def ask_each(self, calls: Iterable[Roles]) -> Iterator[Answer]:
        """Answers in order. They end early with a call that hangs or crashes."""
        every = [filled(self.settings["args"], roles) for roles in calls]
        requests = ({"op": "call", "args": args, "records": True} for args in every)
        for args, outcome in zip(every, self.session.ask_each(requests), strict=False):
            yield self._answer(args, outcome)

    def run_methods(self, calls: Sequence[tuple[str, list[Any]]], **roles: Any) -> Answer:
        names = self.settings.get("methods", {})
        script = [[names.get(name, name), args] for name, args in calls]
        create = filled(self.settings["args"], roles)
        request = {"op": "methods", "create": create, "calls": script, "records": True}
        return self._answer(create, self.session.ask(request))

    def _answer(self, args: list[Any], outcome: Outcome) -> Answer:
        answer = Answer(args, outcome)
        if (outcome.stopped and not outcome.hung) or _MISSING_CODE & set(outcome.error_types):
            raise answer.unusable()
        if outcome.returned and "result" in self.settings:
            value = pick(outcome.value, self.settings["result"])
            return Answer(args, replace(outcome, value=value))
        return answer


def rearranged(answer: Answer) -> Any:
    """A function's result or, if that holds nothing, its arguments, for one that works in place."""
    return answer.outcome.reply.get("args") if answer.is_nothing else answer.value
