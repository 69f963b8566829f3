"""Assessed site + facts -> verdict."""

from collections.abc import Iterable
from dataclasses import replace

from algoscan.aggregator.checks.base import Assessment, Outcome, unknown
from algoscan.aggregator.controls import find_control
from algoscan.aggregator.identity import fingerprint, site_location
from algoscan.aggregator.joining import strongest
from algoscan.aggregator.precedents.declared import try_precedents
from algoscan.core.catalogue import Catalogue, DefectClass, Shape
from algoscan.core.compact import Compact
from algoscan.core.model import Basis, EntryPoint, Fact, Proof, Result, Severity, Verdict
from algoscan.evidence.entry_points import Reach, reach
from algoscan.evidence.repository import repository_of
from algoscan.evidence.signals import decides
from algoscan.evidence.syntax import Node

NO_ORACLE = "no oracle has been run on it"
NO_ENTRY_POINT = "no entry point was traced to it"
SELF_VERIFIED = "self-verified"

_PLAIN_VERDICTS = {
    Outcome.HARMLESS: Verdict.HARDENING,
    Outcome.ROUTED: Verdict.ROUTED,
    Outcome.UNKNOWN: Verdict.UNREVIEWED,
    Outcome.CLOSED: Verdict.REFUTED,
}


class Circumstances(Compact, frozen=True):
    """What surrounds a site, whatever its class."""

    reach: Reach
    stake: tuple[str, Fact] | None = None
    control: Fact | None = None  # what the second search found


def judge_sites(sites: Iterable[tuple[Shape, Assessment]]) -> list[Result]:
    return strongest(
        judge_site(shape.class_id, shape.id, found) for shape, found in dict.fromkeys(sites)
    )


def judge_site(class_id: str, shape_id: str, found: Assessment) -> Result:
    """Gather the facts that the outcome calls for, then judge."""
    catalogue = repository_of(found.node).catalogue
    defect_class = catalogue.classes[class_id]
    found = _weighed(_doubted_if_misread(found), catalogue)
    if found.outcome in (Outcome.BREACH, Outcome.UNKNOWN):
        found = try_precedents(class_id, found)
    around = Circumstances(Reach())
    if found.outcome is Outcome.BREACH:
        around = Circumstances(reach(found.node), decides(found.node), find_control(found.node))
    elif found.outcome is Outcome.UNKNOWN:
        around = Circumstances(Reach(), decides(found.node))
    return judge(defect_class, shape_id, found, around)


def _doubted_if_misread(found: Assessment) -> Assessment:
    """Code that did not parse neither clears a site nor confirms it."""
    around = found.node.function or found.node.statement
    for first, last in around.file.syntax_errors:
        if around.line <= first and last <= around.end_line:
            return unknown(found.node, f"The code around the site does not parse at line {first}.")
    return found


def _weighed(found: Assessment, catalogue: Catalogue) -> Assessment:
    """A site is cleared only on paths that were read to their end, and never by a mere word."""
    if found.outcome not in (Outcome.CLOSED, Outcome.HARMLESS):
        return found
    precedent = catalogue.precedents.get(found.precedent)
    needed = precedent.basis if precedent else Basis.CONVENTION
    weak = [fact for fact in found.facts if fact.basis.rank < needed.rank]
    if not weak and not found.gaps:
        return found
    doubt = f"only a {weak[0].basis} says so: {weak[0].text}" if weak else "not every path was read"
    return replace(
        found,
        outcome=Outcome.UNKNOWN,
        message=f"{found.message} But {doubt}.",
        precedent="",
        tried=(*found.tried, f"{found.precedent or 'hardening'}: {doubt}"),
    )


def judge(
    defect_class: DefectClass, shape_id: str, found: Assessment, around: Circumstances
) -> Result:
    node = found.node
    result = Result(
        class_id=defect_class.id,
        shape=shape_id,
        location=site_location(node, found.spanning),
        verdict=_PLAIN_VERDICTS.get(found.outcome, Verdict.UNCONFIRMED),
        severity=defect_class.severity,
        message=found.message,
        facts=tuple(dict.fromkeys(_clipped(fact) for fact in found.facts)),
        precedent=found.precedent,
        group=found.group,
        decides=around.stake[0] if around.stake else "",
        function=node.function.name,
        fingerprint=fingerprint(defect_class.id, node),
        trail=found.tried,
        premise=found.premise,
    )
    if found.outcome is Outcome.CLOSED:
        return _because(_cited(result, node), f"{found.precedent} closes the site")
    if found.outcome is Outcome.ROUTED:
        tag = f"{defect_class.id} (owner pack {found.owner_pack} not installed)"
        return _because(replace(result, tags=(tag,)), f"the {found.owner_pack} pack owns it")
    if found.outcome is Outcome.UNKNOWN:
        question = found.question or defect_class.question.replace("{site}", f"`{node.brief}`")
        return _undecided(replace(result, question=question), found)
    result = replace(
        result, fix=found.fix or defect_class.fix_for(node.language), edits=found.edits
    )
    if found.outcome is Outcome.HARMLESS:
        return _because(result, "the shape is wrong, but it affects nothing today")
    if dead := around.reach.dead:
        hardening = replace(
            result, verdict=Verdict.HARDENING, facts=(*result.facts, _clipped(dead))
        )
        return _because(hardening, dead.text)
    return _alert(defect_class, _graded(defect_class, result, found, around), found, around)


def _undecided(result: Result, found: Assessment) -> Result:
    if not found.gaps:
        return _because(result, "nothing that was read decides it either way")
    gap = replace(found.gaps[0], location=found.gaps[0].location.clipped())
    lost = replace(
        result,
        message=f"{result.message} The trail ends where {gap.text}.",
        facts=tuple(dict.fromkeys((Fact(gap.text, gap.location), *result.facts))),
        gap=gap,
    )
    return _because(lost, f"the value is lost at {gap.location} ({gap.cause}): {gap.text}")


def _alert(
    defect_class: DefectClass, result: Result, found: Assessment, around: Circumstances
) -> Result:
    entry_point = around.reach.entry_point
    hint = next((fact for fact in found.facts if fact.basis is Basis.HINT), None)
    link = found.unproven_link or (f"only a hint says that {hint.text}" if hint else "")
    if not link and result.severity is Severity.HIGH and around.control:
        link = f"{around.control.text} ({around.control.location}) may restore the contract"
    elif not link and entry_point is None:
        link = NO_ENTRY_POINT
    elif not link and not (found.static_fact and defect_class.static_proof):
        link = NO_ORACLE
    result = replace(result, entry_point=entry_point and _clipped_entry(entry_point))
    if link:
        test = defect_class.how_to_settle
        return _because(
            replace(result, unproven_link=link, settling_test=test),
            f"there is positive evidence, but {link}",
        )
    return _confirmed(result, "both ends are cited and an entry point reaches the site")


def with_proof(result: Result, proof: Proof) -> Result:
    """A failed oracle supplies the last condition. A pass refutes nothing."""
    result = replace(result, proof=proof)
    if proof.outcome == "not-run" or result.unproven_link != NO_ORACLE:
        return result
    result = replace(result, trail=tuple(step for step in result.trail if NO_ORACLE not in step))
    if proof.outcome == "failed":
        return _confirmed(result, f"the oracle {proof.oracle} failed")
    link = f"the oracle {proof.oracle} did not show the defect"
    return _because(replace(result, unproven_link=link), f"there is positive evidence, but {link}")


def _confirmed(result: Result, reason: str) -> Result:
    tags = (*result.tags, SELF_VERIFIED) if result.severity is Severity.HIGH else result.tags
    finding = replace(
        result, verdict=Verdict.FINDING, unproven_link="", settling_test="", tags=tags
    )
    return _because(finding, reason)


def _graded(
    defect_class: DefectClass, result: Result, found: Assessment, around: Circumstances
) -> Result:
    entry_point = around.reach.entry_point
    # An alert with a doubt of its own, or without the proof that its class can have, is not raised.
    is_sure = not found.unproven_link and (found.static_fact or not defect_class.static_proof)
    doubt = found.unproven_link or ("" if entry_point else NO_ENTRY_POINT)
    if around.stake and around.stake[0] in defect_class.raised_by and is_sure:
        stake, fact = around.stake
        severity, why = Severity.HIGH, f"it decides {stake}: {fact.text} ({fact.location})"
    elif entry_point and (entry_point.kind == "page" or "admin" in entry_point.name.lower()):
        severity, why = (
            Severity.LOW,
            f"one view or an admin path reaches it ({entry_point.location})",
        )
    elif entry_point and entry_point.kind == "job":
        severity, why = Severity.MEDIUM, f"a job reaches it ({entry_point.location})"
    elif doubt:
        severity, why = min(result.severity, Severity.MEDIUM, key=lambda each: each.rank), doubt
    elif is_sure and found.static_fact and defect_class.proven_severity:
        severity, why = defect_class.proven_severity, "both ends show the loss"
    else:
        return result
    if severity is result.severity:
        return result
    return replace(result, severity=severity, trail=(*result.trail, f"severity {severity}: {why}"))


def _because(result: Result, reason: str) -> Result:
    return replace(result, trail=(*result.trail, f"{result.verdict}: {reason}"))


def _cited(result: Result, node: Node) -> Result:
    """A control that lies in the site itself is cited there."""
    return (
        result
        if result.facts
        else replace(result, facts=(Fact(f"`{node.brief}`", result.location),))
    )


def _clipped(fact: Fact) -> Fact:
    return replace(fact, location=fact.location.clipped())


def _clipped_entry(entry_point: EntryPoint) -> EntryPoint:
    return replace(entry_point, location=entry_point.location.clipped(1))
