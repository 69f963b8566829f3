"""From matches to assessed sites: re-read the code where a rule matched."""

import re
from collections.abc import Sequence
from functools import cache, partial

from algoscan.aggregator.checks import ALWAYS, all_checks
from algoscan.aggregator.checks.base import Assessment, breach
from algoscan.core.catalogue import Shape
from algoscan.core.model import Location, Match
from algoscan.evidence.library import row_for
from algoscan.evidence.modules import imported_module
from algoscan.evidence.repository import repository_of
from algoscan.evidence.scopes import binding_at, occurrences
from algoscan.evidence.syntax import NOTHING, Kind, Node, SourceFile

Site = tuple[Shape, Assessment]


class MatchReader:
    """Reads each node of a file once for each shape, however many matches touch it."""

    def __init__(self, file: SourceFile) -> None:
        self._file = file
        self._applies = cache(partial(applies, file=file))
        self._touched = cache(partial(_touched, file))
        self._assess = cache(assess)

    def sites(self, match: Match) -> list[Site]:
        """A broad rule's match may have none."""
        shape = repository_of(self._file).catalogue.shape_of_rule(match.rule_id)
        return self.sites_of(shape, match.location, match.rule_id) if shape else []

    def sites_of(self, shape: Shape, place: Location, rule_id: str = "") -> list[Site]:
        if not self._applies(shape):
            return []
        if shape.check == ALWAYS:
            return [(shape, breach(n, shape.summary)) for n in self._matched(shape, place, rule_id)]
        kinds = all_checks()[shape.check].kinds
        nodes = [node for node in self._touched(place.line, place.end_line) if node.kind in kinds]
        return [site for node in nodes for site in self._assess(shape, node)]

    def _matched(self, shape: Shape, place: Location, rule_id: str) -> list[Node]:
        """A call rule matches by name alone, and a text rule matches comments too."""
        file = self._file
        if f".{file.language}-calls" not in rule_id:
            start = place.line, place.column
            spans = (span for span, _ in file.comments)
            in_comment = any(
                (s.line, s.column) <= start < (s.end_line, s.end_column) for s in spans
            )
            return [] if in_comment else list(filter(None, [node_at(file, place)]))
        catalogue = repository_of(file).catalogue
        return [
            node
            for node in self._touched(place.line, place.end_line)
            for spec in shape.sites
            if node.kind is Kind.CALL and spec.calls
            if row_for(node, spec.calls) in catalogue.rows_of(spec, file.language)
        ]


def assess(shape: Shape, node: Node) -> list[Site]:
    return [(shape, found) for found in all_checks()[shape.check].read(node, shape)]


def applies(shape: Shape, file: SourceFile) -> bool:
    """Plain Semgrep may ignore `file-mentions`, so hold it to them here."""
    if file.language in shape.alone:
        return True
    return any(
        file.language in spec.languages
        and all(re.search(each, file.text, re.M) for each in spec.file_mentions)
        for spec in shape.sites
    )


def node_at(file: SourceFile, place: Location) -> Node:
    """The outermost node that starts at a place, else the first that starts on its line."""
    nodes = [n for n in file.on_lines(place.line, place.line) if n.kind is not Kind.BLOCK]
    starting = [node for node in nodes if node.line == place.line]
    exact = [node for node in starting if node.location.column == place.column]
    return (exact or starting or nodes[-1:] or [NOTHING])[0]


def _touched(file: SourceFile, first: int, last: int) -> Sequence[Node]:
    """A match on an import or an alias stands for the lines that use it."""
    nodes = list(file.on_lines(first, last))
    for line in dict.fromkeys([use.line for node in nodes for use in _uses_of_alias(node)]):
        nodes += file.on_lines(line, line)
    return list(dict.fromkeys(nodes))


def _uses_of_alias(node: Node) -> list[Node]:
    if node.kind is Kind.IMPORT and node.name != "*":
        return node.file.mentions(node.name) if node.op != node.name else []
    binding = binding_at(node) if node.kind is Kind.NAME else None
    if binding is None or binding.source.kind is not Kind.ASSIGN:
        return []
    value = binding.source.right
    is_alias = value.kind in (Kind.NAME, Kind.MEMBER) or imported_module(value)
    return [use for use in occurrences(node) if use.parent.target is use] if is_alias else []
