"""Judges one distance against the unit that its place expects."""

from collections.abc import Iterator
from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, Outcome, breach, closed
from algoscan.evidence.geo.evaluation import product_of
from algoscan.evidence.geo.names import (
    length_unit,
    unit_name,
)
from algoscan.evidence.geo.quantities import Length, Role, length_of
from algoscan.evidence.geo.tracing import calling_frames
from algoscan.evidence.syntax import Kind, Node
from algoscan.evidence.values import Value


def mismatch(site: Node, message: str, given: Length, wanted: Length) -> Assessment:
    ratio = given.unit / wanted.unit
    factor = f"{max(ratio, 1 / ratio):,.3f}".removesuffix(".000")
    step = "multiply it" if ratio > 1 else "divide it"
    is_documented = given.is_documented or wanted.is_documented
    return breach(
        site,
        f"{message} The two differ by a factor of {factor}.",
        given.why,
        wanted.why,
        static_fact=not is_documented,
        unproven_link="only a comment gives one of the units" if is_documented else "",
        fix=f"Convert the distance to {wanted.name} first: {step} by {factor}.",
    )


def given_as(site: Node, value: Node, wanted: Length, contract: str) -> Iterator[Assessment]:
    given = length_of(product_of(value))
    if not given:
        yield from _by_callers(value, wanted, contract)
    elif given.agrees_with(wanted):
        yield closed(
            site, "same-unit", f"The distance is in {given.name}, as it should be.", given.why
        )
    else:
        yield mismatch(
            site,
            f"{contract} {wanted.name}, but `{value.brief}` is in {given.name}.",
            given,
            wanted,
        )


def _by_callers(value: Node, wanted: Length, contract: str) -> Iterator[Assessment]:
    """A parameter with no unit in its name takes the unit of its use."""
    only = product_of(value).only
    if not only or only.role is not Role.OPAQUE or only.source.node.kind is not Kind.PARAMETER:
        return
    for call, frame in calling_frames(only.source.node) if not only.source.path else ():
        given = length_of(product_of(Value(value, frame)))
        if given and not given.agrees_with(wanted):
            used = Length(wanted.unit, value.fact(f"`{value.brief}` is used as {wanted.name}"))
            message = f"{contract} {wanted.name}, but `{call.name}` is given {given.name}."
            found = mismatch(call, message, given, used)
            yield replace(found, facts=found.facts[::-1])


def named_length(name: str, place: Node) -> Length | None:
    unit = length_unit(name)
    return Length(unit, place.fact(f"`{name}` stands for {unit_name(unit)}")) if unit else None


def breaches(found: Iterator[Assessment]) -> Iterator[Assessment]:
    return (each for each in found if each.outcome is Outcome.BREACH)
