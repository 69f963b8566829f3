"""From matches to assessed sites: re-read the code where a rule matched."""

from collections.abc import Iterable, Sequence
from functools import cache, partial

from algoscan.aggregator.checks import ALWAYS, check_of
from algoscan.aggregator.checks.base import Assessment, breach, unknown
from algoscan.core.catalogue import Shape, Standalone
from algoscan.core.model import Location, Match
from algoscan.evidence.program.library import row_for
from algoscan.evidence.program.modules import imported_module
from algoscan.evidence.program.scopes import binding_at, occurrences
from algoscan.evidence.repository import repository_of
from algoscan.evidence.syntax import NOTHING, Kind, Node, SourceFile

Site = tuple[Shape, Assessment]

PATTERN_ONLY = "the standalone rule"
_UNREAD = "Only a pattern within the function shows it."
_SAME_DEFECT_LINES = 12


class MatchReader:
    """Reads each node of a file once for each shape, however many matches touch it."""

    def __init__(self, file: SourceFile) -> None:
        self._file = file
        self._applies = cache(partial(applies, file=file))
        self._touched = cache(partial(_touched, file))
        self._assess = cache(assess)
        self._read: list[Site] = []

    def sites(self, match: Match) -> list[Site]:
        """A broad rule's match may have none."""
        catalogue = repository_of(self._file).catalogue
        shape = catalogue.shape_of_rule(match.rule_id)
        if shape is None:
            return []
        if rule := catalogue.standalone_of_rule(match.rule_id):
            found = self._standalone_sites(rule, shape, match.location)
        else:
            found = self.sites_of(shape, match.location, match.rule_id)
        self._read += found
        return found

    def in_order(self, matches: Iterable[Match]) -> list[Match]:
        """Standalone matches go last, as they count only where no check has found a site."""
        rule_of = repository_of(self._file).catalogue.standalone_of_rule
        return sorted(matches, key=lambda match: rule_of(match.rule_id) is not None)

    def _standalone_sites(self, rule: Standalone, shape: Shape, place: Location) -> list[Site]:
        node = node_at(self._file, place)
        if not node:  # in a test module, which is not read
            return []
        if shape.check == ALWAYS:
            return [(shape, breach(node, rule.summary))]
        read = self.sites_of(shape, place)
        # A check may report the same defect at the draw, the loop or the method above the match.
        first = max((node.function or node).line, place.line - _SAME_DEFECT_LINES)
        is_known = any(
            known.class_id == shape.class_id
            and found.node.file is self._file
            and found.node.line <= place.end_line
            and min(first, place.line) <= found.node.end_line
            for known, found in self._read
        )
        if read or is_known:
            return read
        if rule.is_custom:
            return [(shape, breach(node, rule.summary))]
        tried = [f"{PATTERN_ONLY} {rule.id} matches here, and no check finds a site"]
        return [(shape, unknown(node, f"{rule.summary} {_UNREAD}", tried=tried))]

    def sites_of(self, shape: Shape, place: Location, rule_id: str = "") -> list[Site]:
        if not self._applies(shape):
            return []
        if shape.check == ALWAYS:
            return [(shape, breach(n, shape.summary)) for n in self._matched(shape, place, rule_id)]
        kinds = check_of(shape).kinds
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
    return [(shape, found) for found in check_of(shape).read(node, shape)]


def applies(shape: Shape, file: SourceFile) -> bool:
    """Plain Semgrep may ignore `file-mentions`, so hold it to them here."""
    if file.language in shape.alone:
        return True
    return any(
        file.language in spec.languages and all(map(file.matches, spec.file_mentions))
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
