"""Generators that start again from the same state, or from the clock, for every draw."""

import re
from collections.abc import Iterator
from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, breach, check, closed, harmless
from algoscan.aggregator.checks.chance.excuses import excused
from algoscan.core.catalogue import Row, Shape
from algoscan.core.model import Fact
from algoscan.evidence.callers import argument_for, callers
from algoscan.evidence.calls import CONSTRUCTORS
from algoscan.evidence.chance.amounts import fixed
from algoscan.evidence.chance.deployment import old_dotnet
from algoscan.evidence.chance.draws import draw_of
from algoscan.evidence.chance.relevance import Use, named, stake, stated
from algoscan.evidence.chance.sources import draw_row, makes_own_generator
from algoscan.evidence.chance.sweeps import loop_around
from algoscan.evidence.entry_points import reach
from algoscan.evidence.flow import conditions
from algoscan.evidence.library import row_for
from algoscan.evidence.names import length_of, vocabulary
from algoscan.evidence.purpose import routes, says
from algoscan.evidence.scopes import all_bindings, readers
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import ITERATING, consumers, origin

_STARTING = vocabulary(
    "boot bootstrap configure init initialise initialize main reset seed setup test"
)
_FINE_CLOCK = re.compile(
    r"(?i)nano|micro|_ns\b|high_resolution|time_since_epoch|hrtime|perf_counter"
)
_CLOCK = re.compile(
    r"\btime\((?:NULL|nullptr|0)?\)|\.Unix(?:Milli)?\(\)|currentTimeMillis|Date\.now|Time\.now\.to_i"
    r"|\.(?:Ticks|TickCount|Millisecond|[sS]econd)\b|\.timestamp\(\)|as_(?:secs|millis)|getEpochSecond"
)
_ENGINE_BY_VALUE = re.compile(
    r"(?:std::)?(?:mt19937(?:_64)?|default_random_engine|minstd_rand) +\w+"
)
_DEALING = vocabulary("deal deck entrant playlist quiz")
_REPEATING = ITERATING | vocabulary("Array IntArray List MutableList repeat times")
_FIX = "Make one generator for the process, and let the library seed it."


@check("reseeding", Kind.CALL)
def reseeding(call: Node, shape: Shape) -> Iterator[Assessment]:
    row = row_for(call, "seedings")
    function = call.enclosing(Kind.FUNCTION)
    if not function or call.target.kind is Kind.CALL or not (row or makes_own_generator(call)):
        return
    if _is_kept(call):
        return
    draws = _draws_from(call, row)
    runs_once = says(function.name, _STARTING) or function.name in (
        *CONSTRUCTORS,
        function.owner or None,
    )
    calls = callers(function) if draws and not runs_once else []
    if not function.name and call.function.name:  # a callback runs as often as its function
        runs_once = says(call.function.name, _STARTING) and not any(routes(call))
    if len(calls) == 1 and calls[0].enclosing(Kind.FUNCTION).name == "main":
        runs_once = calls[0].file is call.file and not _repeats(calls[0])
    if draws and (not runs_once or _repeats(call)) and (found := _assess(call, row, draws)):
        yield excused(replace(found, fix=_FIX), about=draws[0], use=Use.CHOICE)


@check("seeded-pick", Kind.CALL)
def seeded_pick(call: Node, shape: Shape) -> Iterator[Assessment]:
    """Constant seeds are the rule in data analysis, so only a stake makes one a defect."""
    row = row_for(call, "seeded-picks")
    seed = call.argument(row["position"], row["keyword"]) if row else NOTHING
    purpose = stake(call) if seed and call.function and _is_constant(seed) else None
    if purpose and not stated(call, "deliberate-seed"):
        message = f"`{call.name}` has the constant seed `{seed.brief}`, so every call picks alike."
        yield excused(breach(call, message, purpose, fix="Leave the seed out."))


@check("copied-engine", Kind.PARAMETER)
def copied_engine(parameter: Node, shape: Shape) -> Iterator[Assessment]:
    """A C++ engine that is passed by value never moves on in its caller."""
    if not _ENGINE_BY_VALUE.fullmatch(parameter.text):
        return
    draws = [
        use.enclosing(Kind.CALL) for use in readers(parameter.left) if "move" not in use.parent.name
    ]
    passed = [argument_for(call, parameter) for call in callers(parameter.parent)]
    if draws and draws[0] and all(each.kind in (Kind.NAME, Kind.MEMBER) for each in passed):
        message = (
            f"`{parameter.name}` is a copy of the caller's engine, which stays where it was, so "
            "every call draws the same values."
        )
        yield excused(
            breach(
                draws[0],
                message,
                parameter.fact("it is passed by value"),
                fix="Take the engine by reference.",
            )
        )


def _is_kept(call: Node) -> bool:
    statement = call.statement
    is_field = statement.kind is Kind.ASSIGN and statement.left.kind is Kind.MEMBER
    is_field &= not any(draw_row(each) for each in call.ancestors() if statement.contains(each))
    return is_field or bool({"static", "thread_local"} & statement.modifiers)


def _repeats(call: Node) -> bool:
    loop = loop_around(call)
    return bool(loop) and (loop.kind is not Kind.FUNCTION or loop.parent.name in _REPEATING)


def _is_same_each_round(call: Node) -> bool:
    """A seed that nothing in the surrounding loop can change."""
    loop = loop_around(call)
    if not call.items or not _repeats(call):
        return False
    parts = [part for seed in call.items for part in seed.walk()]
    if any(part.kind is Kind.CALL and not length_of(part) for part in parts):
        return False
    variables = [part for part in parts if part.kind is Kind.NAME]
    sources = [[each.source for each in all_bindings(name)] for name in variables]
    touched = {each.name for each in loop.find(Kind.NAME) if not call.contains(each)}
    reads_state = any(
        p.kind is Kind.MEMBER and not length_of(p) and p.target.name in touched for p in parts
    )
    return (
        all(sources)
        and not reads_state
        and not any(loop.contains(s) for each in sources for s in each)
    )


def _draws_from(seeding: Node, row: Row | None) -> list[Node]:
    """The draws in the same function that this seed governs."""
    function = seeding.enclosing(Kind.FUNCTION)
    if row and row["shared"]:
        if any(test for test, _ in conditions(seeding) if test.parent.body.contains(seeding)):
            return []  # seeded once, behind a flag
        later = (n for n in function.find(Kind.CALL, Kind.NAME) if n.start >= seeding.end)
        return [n for n in later if (each := draw_row(n)) and not each["secure"]]
    made = seeding.parent if seeding.parent.name == "New" else seeding
    is_returned = made.parent.kind is Kind.RETURN
    holders = [made, *(use for use in consumers(made) if is_returned or function.contains(use))]
    holders += [use for h in holders if h.parent.name == "New" for use in consumers(h.parent)]
    calls = [holder.enclosing(Kind.CALL) for holder in holders]
    if row is None:  # whatever is asked of the project's own generator is a draw
        return [c for c in dict.fromkeys(calls) if c.target in holders or c.receiver in holders]
    return [call for call in dict.fromkeys(calls) if draw_row(call) or draw_of(call)]


def _assess(call: Node, row: Row | None, draws: list[Node]) -> Assessment | None:
    seed, first = call.argument(0, "seed"), draws[0]
    unseeded = row["unseeded"] if row else None
    fact = first.fact(f"`{first.brief}` draws straight after it")
    written = "".join(origin(seed).node.text.split())
    if (seed and all(map(_is_constant, call.items or [seed]))) or (
        not seed and unseeded == "fixed" and not _is_seeded_later(call)
    ):
        return _constant(call, draws, fact)
    is_fine = bool(_FINE_CLOCK.search(written))
    if (is_fine or _CLOCK.search(written)) and not re.search(r"[/^+]", written):
        if is_fine and not _repeats(call):
            return harmless(
                call, "The generator is seeded anew on each call, from a fine clock.", fact
            )
        message = (
            f"`{call.brief}` starts the generator again from the clock each time, so calls "
            "within one tick of it all draw the same values."
        )
        return breach(call, message, fact)
    if (
        _is_same_each_round(call)
        and _gives_one_value(first)
        and loop_around(first) is loop_around(call)
    ):
        if intent := stated(call, "deliberate-seed"):
            return closed(call, "deliberate-seed", "The draws are meant to repeat.", intent)
        message = (
            f"`{call.brief}` starts the generator from the same state in every round of the loop, "
            "so all rounds draw the same value."
        )
        return breach(call, message, fact)
    if seed or not unseeded:
        return None
    if unseeded == "clock-on-framework" and (target := old_dotnet(call)):
        message = (
            f"On .NET Framework `{call.brief}` is seeded from the clock, so generators that are "
            "made within one tick all draw the same values."
        )
        return breach(call, message, fact, target)
    return harmless(call, "A generator is made for each call, but each is seeded apart.", fact)


def _is_constant(seed: Node) -> bool:
    return fixed(seed) is not None or origin(seed).node.string is not None


def _is_seeded_later(call: Node) -> bool:
    return any(use.parent.name == "seed" for use in consumers(call))


def _constant(call: Node, draws: list[Node], fact: Fact) -> Assessment:
    if intent := stated(call, "deliberate-seed"):
        return closed(call, "deliberate-seed", "The draws are meant to repeat.", intent)
    entry_point = reach(call).entry_point
    is_served = entry_point is not None and entry_point.kind in ("route", "consumer", "job")
    is_single = len(draws) == 1 and loop_around(draws[0]) is loop_around(call)
    gives_one = is_single and _gives_one_value(draws[0])
    is_dealt = is_single and named(draws[0], _DEALING) is not None
    if not (stake(draws[0]) or gives_one or is_dealt or (is_served and is_single)):
        message = "The seed is a constant, as in a computation that is meant to be repeatable."
        return harmless(call, message, fact)
    message = (
        f"`{call.brief}` starts the generator from the same state each time, so "
        f"`{draws[0].brief}` gives the same result on every call."
    )
    return breach(call, message, fact)


def _gives_one_value(draw: Node) -> bool:
    """One number or one element, rather than the bulk data of an experiment."""
    row = draw_row(draw)
    if row and row["makes"] == "pick":
        return len(draw.items) < 2 and not draw.keywords.keys() - {"random"}
    number = draw_of(draw)
    return number is not None and number.known
