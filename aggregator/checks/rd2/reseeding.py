"""Generators that start again from the same state, or from the clock, for every draw."""

from collections.abc import Iterator
from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, breach, check, closed, harmless, unknown
from algoscan.aggregator.precedents.s21_incidental import unless_incidental
from algoscan.core.catalogue import Row, Shape
from algoscan.evidence.constants.arithmetic import fixed
from algoscan.evidence.constants.numbers import enclosing_expression
from algoscan.evidence.domains.chance.deployment import ignores_seed, old_dotnet
from algoscan.evidence.domains.chance.draws import draw_of
from algoscan.evidence.domains.chance.placement import stake
from algoscan.evidence.domains.chance.sources import draw_row
from algoscan.evidence.domains.chance.sweeps import loop_around
from algoscan.evidence.flow import holders, origin
from algoscan.evidence.program.callers import callers
from algoscan.evidence.program.calls import CONSTRUCTORS
from algoscan.evidence.program.control import conditions
from algoscan.evidence.program.library import row_for
from algoscan.evidence.program.names import length_of, name_of, spellings
from algoscan.evidence.program.scopes import all_bindings
from algoscan.evidence.signals import among, labels, routes, says, stated
from algoscan.evidence.syntax import Kind, Node

_FIX = "Make one generator for the process, and let the library seed it."


@check("reseeding", Kind.CALL)
def reseeding(call: Node, shape: Shape) -> Iterator[Assessment]:
    row, function = row_for(call, "seedings"), call.enclosing(Kind.FUNCTION)
    if not function or call.target.kind is Kind.CALL or not row:
        return
    draws = (
        [] if ignores_seed(call) or _is_kept(call) or _runs_once(call) else _draws_from(call, row)
    )
    if draws and (found := _assess(call, row, draws)):
        yield unless_incidental(replace(found, fix=_FIX), draws[0])


def _is_kept(call: Node) -> bool:
    statement = call.statement
    is_field = statement.kind is Kind.ASSIGN and statement.left.kind is Kind.MEMBER
    is_field &= not any(draw_row(each) for each in call.ancestors() if statement.contains(each))
    return is_field or bool({"static", "thread_local"} & statement.modifiers)


def _runs_once(call: Node) -> bool:
    """In a constructor or the program's start, or in what only that calls."""
    function = call.function
    starts = ("main", *CONSTRUCTORS, function.owner or None, call.language == "go" and "init")
    if _repeats(call) or any(routes(call)):
        return False
    calls = [] if function.name in starts else callers(function)
    at_start = [
        c.function.name == "main" and c.file is call.file and not _repeats(c) for c in calls
    ]
    return function.name in starts or at_start == [True]


def _repeats(call: Node) -> bool:
    loop = loop_around(call)
    is_each = loop.parent.name in spellings("iterating", "repeating")
    return bool(loop) and (loop.kind is not Kind.FUNCTION or is_each)


def _is_called_rapidly(call: Node) -> bool:
    """It, or a call of its function, is in a loop that waits for nothing."""
    loops = (loop_around(each) for each in (call, *callers(call.function)) if _repeats(each))
    return any(not says(each.text, spellings("waiting")) for each in loops)


def _is_same_each_round(call: Node) -> bool:
    """A seed of plain variables that the surrounding loop does not set."""
    parts = [part for seed in call.items for part in seed.walk()]
    sources = [[each.source for each in all_bindings(p)] for p in parts if p.kind is Kind.NAME]
    reads = (part for part in parts if part.kind in (Kind.CALL, Kind.MEMBER))
    is_plain = parts and all(sources) and all(map(length_of, reads))
    is_set = any(loop_around(call).contains(source) for each in sources for source in each)
    return bool(is_plain) and _repeats(call) and not is_set


def _draws_from(seeding: Node, row: Row) -> list[Node]:
    """The draws in the same function, or in its callers, that this seed governs."""
    function = seeding.enclosing(Kind.FUNCTION)
    if row["shared"]:
        if any(test.parent.body.contains(seeding) for test, _ in conditions(seeding)):
            return []  # seeded once, behind a flag
        later = (n for n in function.find(Kind.CALL, Kind.NAME) if n.start >= seeding.end)
        return [n for n in later if (each := draw_row(n)) and not each["secure"]]
    wrapped = holders(seeding, lambda v: [v.node.parent] if v.node.parent.name == "New" else [])
    is_returned = seeding.statement.kind is Kind.RETURN
    held = [v.node for v in wrapped if not v.frame and (is_returned or function.contains(v.node))]
    calls = dict.fromkeys(holder.enclosing(Kind.CALL) for holder in held)
    return [call for call in calls if draw_row(call) or draw_of(call)]


def _assess(call: Node, row: Row, draws: list[Node]) -> Assessment | None:
    seed, first, unseeded = call.argument(0, "seed"), draws[0], row["unseeded"]
    fact = first.fact(f"`{first.brief}` draws straight after it")
    starts = f"`{call.brief}` starts the generator"
    is_unseeded = not seed and all(
        enclosing_expression(v.node).name != "seed" for v in holders(call)
    )
    is_single = len(draws) == 1 and loop_around(first) is loop_around(call)
    is_fixed = seed and all(map(is_constant, call.items or [seed]))
    if is_fixed or (is_unseeded and unseeded == "fixed"):
        if not (stake(first) or (is_single and _gives_one_value(first))):
            return harmless(call, "The seed is a constant, as in a repeatable computation.", fact)
        message = f"{starts} from the same state each time, so `{first.brief}` never varies."
        return unless_meant(breach(call, message, fact))
    written = list(origin(seed).node.walk())
    is_fine = any(says(each.name, spellings("fine-clocks")) for each in written)
    is_clock = is_fine or any(each.name in spellings("coarse-clocks") for each in written)
    if is_clock and not any(each.op in ("/", "//", "^", "+") for each in written):
        if is_fine:
            return harmless(call, "The generator is seeded anew from a fine clock.", fact)
        if not is_single and not stake(first) and not _is_called_rapidly(call):
            return unknown(call, "Whether this series starts twice in one tick was not read.", fact)
        message = f"{starts} again from the clock each time, so calls within one tick draw alike."
        return unless_meant(breach(call, message, fact))
    if is_single and _is_same_each_round(call) and _gives_one_value(first):
        message = f"{starts} from the same state in every round, so all draw the same value."
        return unless_meant(breach(call, message, fact))
    if not seed and unseeded == "clock-on-framework" and (target := old_dotnet(call)):
        if not _is_called_rapidly(call):
            verdict = unknown if stake(first) else harmless
            return verdict(call, "It starts from the clock, but no loop is seen to call it.", fact)
        message = f"On .NET Framework {starts} from the clock, so calls within one tick draw alike."
        return unless_meant(breach(call, message, fact, target))
    message = "A generator is made for each call, but each is seeded apart."
    return harmless(call, message, fact) if unseeded and not seed else None


def unless_meant(found: Assessment) -> Assessment:
    """`deliberate-seed`: the name of the seed or the generator says so, or there is a hint."""
    call = found.node
    names = (*labels(call), *((name_of(each), each) for each in call.find(Kind.NAME)))
    intent = among(names, "repeatable") or stated(call, "repeatable")
    if not intent and not _repeats(call) and not any(routes(call)):
        intent = among([(call.function.name, call.function)], "seeding", "start-up")
    message = f"{found.message} That may be meant."
    return closed(call, "deliberate-seed", message, intent) if intent else found


def is_constant(seed: Node) -> bool:
    return fixed(seed) is not None or origin(seed).node.string is not None


def _gives_one_value(draw: Node) -> bool:
    """One number or one element, rather than the bulk data of an experiment."""
    row, number = draw_row(draw), draw_of(draw)
    if row and row["makes"] == "pick":
        return len(draw.items) < 2 and not draw.keywords.keys() - {"random"}
    return number is not None and number.known
