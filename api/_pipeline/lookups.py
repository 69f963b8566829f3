"""`explain` and `accept`: the commands that are about one thing."""

import re
from dataclasses import replace
from pathlib import Path

from algoscan._pipeline.request import Request
from algoscan._pipeline.running import Run, scan
from algoscan._pipeline.setting import settle
from algoscan.aggregator.baseline import entry_for, recognise, render_baseline
from algoscan.core.errors import AlgoscanError, InputError, nearest
from algoscan.core.model import Result
from algoscan.core.text import as_typed, write_all
from algoscan.reports import explanations

_PLACE = re.compile(r"(.+?):(\d{1,9})(?::\d+)?")


def explain(subject: str, request: Request) -> str:
    if _PLACE.fullmatch(subject):
        run, results = _results_at(subject, request)
        return "\n".join(
            explanations.of_site(result, run.setting.catalogue, run.setting.tree)
            for result in results
        )
    catalogue = settle(request).catalogue
    wanted = subject.lower().replace(" ", "")
    for each in catalogue.classes.values():
        if wanted in (each.id.lower(), each.name):
            return explanations.of_class(each, catalogue)
    for precedent in catalogue.precedents.values():
        if precedent.id.lower() in (wanted, f"§{wanted}"):
            return explanations.of_precedent(precedent)
    hint = nearest(subject, [*catalogue.classes, *catalogue.precedents])
    raise AlgoscanError(f"'{subject}' is not a class, a precedent or PATH:LINE{hint}")


def accept(place: str, reason: str, request: Request) -> str:
    """Add one alert to the baseline, and leave every other entry as it is."""
    if not reason.strip():
        raise AlgoscanError("--reason must say why the alert is accepted")
    run, results = _results_at(place, replace(request, baseline_change="update"))
    alerts = [result for result in results if result.verdict.alerts]
    if not alerts:
        verdicts = ", ".join(f"{result.class_id} is {result.verdict}" for result in results)
        raise AlgoscanError(f"{place}: there is no alert to accept here: {verdicts}")
    if len({result.class_id for result in alerts}) > 1:
        names = " and ".join(result.class_id for result in alerts)
        raise AlgoscanError(f"{place}: {names} both alert here; choose one with --class")
    alert = max(alerts, key=lambda result: result.location)
    entries = list(run.setting.baseline or ())
    known = recognise(run.report.results, entries, lambda entry: False)[0]
    if earlier := known.get(run.report.results.index(alert)):
        entries.remove(earlier)
    path = run.setting.baseline_path
    write_all({path: render_baseline([*entries, entry_for(alert, reason.strip())])})
    return f"Accepted {alert.class_id} at {alert.location} in {as_typed(path)}"


def _results_at(place: str, request: Request) -> tuple[Run, list[Result]]:
    found = _PLACE.fullmatch(place)
    if not found:
        raise AlgoscanError(f"'{place}' is not PATH:LINE")
    # A report's paths are relative to the root, which need not be the current folder.
    root, path, line = settle(request).tree.root, Path(found[1]), int(found[2])
    path = path if path.exists() else root / path
    if not path.is_file():
        raise InputError(found[1], "no such file")
    is_inside = request.root or path.resolve().is_relative_to(root)
    run = scan(replace(request, paths=(path,), root=root if is_inside else None))
    if run.report.blocked:
        raise AlgoscanError(
            next(f"blocked: {r.reason}" for r in run.report.coverage if r.status == "blocked")
        )
    results = [r for r in run.report.results if r.location.line <= line <= r.location.end_line]
    if not results:
        lines = sorted(
            {result.location.line for result in run.report.results}, key=lambda at: abs(at - line)
        )
        gaps = [
            f"; the file is unread: {g.reason}"
            for g in run.report.unread
            if g.path in run.setting.scope
        ]
        hint = f"; the nearest is on line {lines[0]}" if lines else ""
        raise AlgoscanError(f"{place}: there is no site on this line{hint}{''.join(gaps)}")
    return run, results
