"""The verdicts of `algoscan prove` as SARIF: one result for each clause that a target breaks."""

import hashlib
import os
import re
from collections.abc import Sequence
from pathlib import Path

import sarif_om as om

from algoscan.core import VERSION
from algoscan.core.sarif import DRIVER, FORMAT_VERSION, LINE_HASH, canonical, encodable, path_to_uri
from algoscan.prover.languages.rewriting import read_source
from algoscan.prover.target import Target
from algoscan.prover.verdicts import Clause, Judgement, Status
from algoscan.reports.sarif.objects import literal, to_json
from algoscan.reports.sarif.own_run import notification
from algoscan.reports.sarif.packing import Run, document

# A tool and a category of its own, or uploading this would close a scan's alerts.
_DRIVER = f"{DRIVER}-prove"
_SUMMARIES = {
    "case": "A call does not end as its contract says",
    "property": "A function lacks a property that its contract declares",
    "scenario": "An object does not follow a scenario of its contract",
    "interface": "An implementation is not a drop-in for its interface",
    "wire": "Output breaks its declared schema or signature",
    "reference": "A function differs from its reference",
    "oracle": "A function fails an oracle",
}


def render_proof_sarif(judgements: Sequence[Judgement]) -> bytes:
    pairs = [(each, clause) for each in judgements for clause in each.clauses]
    gaps = [
        notification("unchecked", "error", f"{each.target.label}: {clause.name}: {clause.detail}")
        for each, clause in pairs
        if clause.status is Status.UNCHECKED
    ]
    rules = [
        om.ReportingDescriptor(
            id=f"contract-{kind}",
            short_description=om.MultiformatMessageString(text=summary),
            full_description=om.MultiformatMessageString(text=f"{summary}."),
            help=om.MultiformatMessageString(text="Run `algoscan prove` on the contract."),
        )
        for kind, summary in _SUMMARIES.items()
    ]
    run = om.Run(
        tool=om.Tool(driver=om.ToolComponent(name=_DRIVER, version=VERSION, rules=rules)),
        automation_details=om.RunAutomationDetails(id=f"{_DRIVER}/"),
        invocations=[
            om.Invocation(execution_successful=not gaps, tool_execution_notifications=gaps)
        ],
        properties={"formatVersion": FORMAT_VERSION},
    )
    broken = (_result(each, clause) for each, clause in pairs if clause.status is Status.BROKEN)
    return document([Run(to_json(run), [canonical(to_json(result)) for result in broken])])


def _result(judgement: Judgement, clause: Clause) -> om.Result:
    text = f"{judgement.target.label} breaks {clause.name}. On {clause.breaches[0]}."
    declared = _location(judgement.contract, clause.line)
    identity = canonical([encodable(judgement.target.label), encodable(clause.name)])
    return om.Result(
        rule_id=f"contract-{clause.kind}",
        level="error",
        message=om.Message(text=encodable(literal(text))),
        locations=[declared if judgement.target.command else _definition(judgement.target)],
        related_locations=[declared] if Path(judgement.contract).is_file() else None,
        # Not the line's own hash: GitHub would merge the clauses that one function breaks.
        partial_fingerprints={LINE_HASH: f"{hashlib.sha256(identity).hexdigest()[:16]}:1"},
        properties={"target": encodable(judgement.target.label), "clause": encodable(clause.name)},
    )


def _definition(target: Target) -> om.Location:
    """The first line that mentions the target's name, nearly always its definition."""
    name = re.compile(rf"\b{re.escape(target.name.rpartition('.')[2])}\b")
    lines = enumerate(read_source(target.path).split("\n"), 1)
    return _location(str(target.path), next((n for n, line in lines if name.search(line)), 1))


def _location(path: str, line: int) -> om.Location:
    uri = path_to_uri(Path(os.path.relpath(path)).as_posix())
    place = om.PhysicalLocation(
        artifact_location=om.ArtifactLocation(uri=uri), region=om.Region(start_line=line)
    )
    return om.Location(physical_location=place)
