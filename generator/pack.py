"""Writes the rules as files that plain Semgrep runs."""

from collections.abc import Iterator, Sequence
from typing import Any

import yaml

from algoscan.core.catalogue import Catalogue, DefectClass
from algoscan.core.languages import suffixes_of
from algoscan.core.model import Severity
from algoscan.core.pack import PACK_TAG, Condition, PackRule, text_search

NOTICE = "Written by `algoscan generate` from the definitions in rules/. Do not edit."
ALONE, SITES = "alone", "sites"

_LEVELS = {Severity.HIGH: "ERROR", Severity.MEDIUM: "WARNING", Severity.LOW: "INFO"}
# Semgrep's parsers silently skip these, so the rule's text form searches them.
_SKIPPED_SUFFIXES = {"javascript": ("vue", "mts", "cts")}
_FORMULA_KEYS = ("pattern", "patterns", "pattern-either", "pattern-regex")
_UNPARSED = (["regex"], ["generic"])
_ANY = r"[\s\S]"
# PCRE silently gives up on a look-ahead through a long file. So such a file passes untested, and
# the aggregator tests its mentions.
_GUARDED_LENGTH = 20_000


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def pack_files(catalogue: Catalogue, rules: Sequence[PackRule]) -> dict[str, str]:
    """The text of each file by its path in the pack: a folder for each set, a file per class."""
    files: dict[str, list[dict[str, Any]]] = {}
    for rule in rules:
        path = f"{ALONE if rule.alone else SITES}/{rule.shape.class_id.lower()}.yaml"
        files.setdefault(path, []).extend(semgrep_rules(rule, catalogue))
    return {path: _document(entries) for path, entries in sorted(files.items())}


def semgrep_rules(rule: PackRule, catalogue: Catalogue) -> Iterator[dict[str, Any]]:
    """The rule in Semgrep's own format, and a twin for the files that it would skip."""
    about = _about(rule, catalogue.classes[rule.shape.class_id], catalogue.digest)
    search = _guarded(dict(rule.search), rule.mentions)
    if search["languages"] in _UNPARSED:
        yield {"id": rule.id, **about, **_only(suffixes_of(rule.language)), **search}
        return
    yield {"id": rule.id, **about, **search}
    if rule.text_form and (skipped := _SKIPPED_SUFFIXES.get(rule.language)):
        twin = _guarded(text_search(rule.text_form), rule.mentions)
        yield {"id": f"{rule.id}-text", **about, **_only(skipped), **twin}


def _about(rule: PackRule, defect: DefectClass, digest: str) -> dict[str, Any]:
    # Of a rule's metadata, only the tags reach Semgrep's SARIF.
    tags = [PACK_TAG + digest]
    metadata = {"category": "correctness", "class": defect.id, "tags": tags}
    if not rule.alone:
        message = f"A possible {defect.id} site, not an alert: `algoscan merge` decides it."
        return {"message": message, "severity": "INFO", "metadata": metadata}
    tags += [f"external/cwe/cwe-{number}" for number in defect.cwe]
    summary = rule.shape.summary.strip().removesuffix(".")
    message = f"{defect.id}: {summary}. Fix: {defect.fix_for(rule.language).strip()}"
    return {"message": message, "severity": _LEVELS[defect.severity], "metadata": metadata}


def _only(suffixes: Sequence[str]) -> dict[str, Any]:
    return {"paths": {"include": [f"*.{suffix}" for suffix in suffixes]}}


def _guarded(search: dict[str, Any], mentions: Condition) -> dict[str, Any]:
    """The search, in files that hold the mentions. A taint rule is left to the aggregator."""
    formula = {key: search[key] for key in _FORMULA_KEYS if key in search}
    if not mentions or not formula:
        return search
    tests = "".join(f"(?={_ANY}*?(?:{'|'.join(clause)}))" for clause in mentions)
    whole_file = {"pattern-regex": rf"\A(?:(?={_ANY}{{{_GUARDED_LENGTH}}})|{tests}){_ANY}*"}
    rest = {key: value for key, value in search.items() if key not in formula}
    return {**rest, "patterns": [whole_file, formula]}


def _document(entries: list[dict[str, Any]]) -> str:
    text = yaml.dump({"rules": entries}, Dumper=_Dumper, sort_keys=False, width=2**20)
    return f"# {NOTICE}\n{text}"
