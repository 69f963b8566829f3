"""Judges what a scenario's steps saw."""

from collections.abc import Iterator, Mapping
from typing import Any

from algoscan.core.text import plural
from algoscan.prover.containment import CannotRunError
from algoscan.prover.contracts.expectations import Expectation
from algoscan.prover.contracts.model import Scenario
from algoscan.prover.session import Outcome, Session
from algoscan.prover.values import Equality, show, show_call
from algoscan.prover.verdicts import Breach


def play(scenario: Scenario, session: Session) -> Iterator[Breach]:
    """The first step that goes wrong. Each scenario has a process of its own."""
    language = session.target.language
    if language not in ("javascript", "python"):
        raise CannotRunError("scenarios run only in JavaScript, TypeScript and Python")
    equality = Equality(javascript=language == "javascript")
    optional = {"create": scenario.create, "now": scenario.now}
    request = {"op": "scenario", "callbacks": scenario.callbacks, "steps": scenario.steps}
    session.restart()
    outcome = session.ask(request | {k: v for k, v in optional.items() if v is not None})
    if outcome.stopped:
        yield Breach("the whole scenario", "every step to end", str(outcome))
        return
    creation = Outcome.of(outcome.reply.get("creation", {"returned": {"$opaque": "object"}}))
    created = f"create{show_call(scenario.create or [])}"
    if breach := (scenario.refusal or Expectation()).breach(created, creation, equality):
        yield breach
        return
    for number, (step, seen) in enumerate(zip(scenario.steps, outcome.value, strict=False)):
        place = f"step {number + 1} (line {scenario.step_lines[number]})"
        if breach := _judge(step, seen, place, equality, scenario.steps[number + 1 :]):
            yield breach
            return


def _judge(
    step: Mapping[str, Any],
    seen: Mapping[str, Any],
    place: str,
    equality: Equality,
    later: list[dict[str, Any]],
) -> Breach | None:
    outcome = Outcome.of(seen)
    if "called" in step:
        return _judge_calls(step, outcome.value, f"{place}, {step['called']}", equality)
    if "pending" in step:
        holds, wanted, actual = (
            seen.get("pending"),
            f"{step['pending']} to be pending",
            str(outcome),
        )
    elif "same" in step:
        holds, wanted, actual = outcome.value, "one and the same object", "gave different ones"
    elif "settle" in step:
        wanted = f"call {step.get('nth', 1)} of {step['settle']} to be waiting"
        holds, actual = outcome.value, "never made that call"
    elif "advance" in step or (not step["waits"] and _is_awaited(step["as"], later)):
        return None
    else:
        return Expectation.of(step).breach(f"{place}, {_action(step)}", outcome, equality)
    return None if holds else Breach(place, wanted, actual)


def _is_awaited(name: str, later: list[dict[str, Any]]) -> bool:
    return any(step.get("await") == name for step in later)


def _action(step: Mapping[str, Any]) -> str:
    if "call" in step:
        return f"{step['call'] or 'call'}{show_call(step.get('args', []))}"
    return str(step.get("get") or f"await {step['await']}")


def _judge_calls(
    step: Mapping[str, Any], calls: list[list[Any]], place: str, equality: Equality
) -> Breach | None:
    actual = f"made {plural(len(calls), 'call')}" + (f": {show(calls)}" if calls else "")
    times = step.get("times", len(step.get("with", ())))
    if len(calls) != times:
        return Breach(place, plural(times, "call"), actual)
    # A callback may be handed more than the contract speaks of, such as an abort signal.
    pairs = zip(step.get("with", ()), calls, strict=False)
    if not all(equality.same(wanted, given[: len(wanted)]) for wanted, given in pairs):
        return Breach(place, f"calls with {show(step['with'])}", actual)
    return None
