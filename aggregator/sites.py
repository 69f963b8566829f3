"""From matches to judged sites: re-read the code where a rule matched."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, partial

from algoscan.aggregator.checks import ALWAYS, check_of
from algoscan.aggregator.checks.base import Assessment, breach, unknown
from algoscan.aggregator.judge import judge_sites
from algoscan.core.catalogue import Shape, Standalone
from algoscan.core.model import Judgement, Location, Match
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
    """Judges each node of a file once for each shape, however many matches touch it."""

    def __init__(self, file: SourceFile, earlier: Mapping[str, Judgement]) -> None:
        self.file, self._earlier = file, earlier
        self._applies = cache(partial(applies, file=file))
        self._touched = cache(partial(_touched, file))
        self._lines: set[tuple[str, int, int]] = set()  # the class and the lines of each site
        self._judged: dict[tuple[Shape, Node], Judgement] = {}
        self.judgements: dict[str, Judgement] = {}

    def judged(self, match: Match) -> list[Judgement]:
        """A broad rule's match may have no site."""
        catalogue = repository_of(self.file).catalogue
        shape = catalogue.shape_of_rule(match.rule_id)
        if shape is None:
            return []
        if rule := catalogue.standalone_of_rule(match.rule_id):
            found = self._standalone(rule, shape, match.location)
        else:
            found = self.judged_as(shape, match.location, match.rule_id)
        self._lines |= {(shape.class_id, *lines) for each in found for lines in each.lines}
        return found

    def in_order(self, matches: Iterable[Match]) -> list[Match]:
        """Standalone matches go last, as they count only where no check has found a site."""
        rule_of = repository_of(self.file).catalogue.standalone_of_rule
        return sorted(matches, key=lambda match: rule_of(match.rule_id) is not None)

    def _standalone(self, rule: Standalone, shape: Shape, place: Location) -> list[Judgement]:
        node = node_at(self.file, place)
        if not node:  # in a test module, which is not read
            return []
        if shape.check == ALWAYS:
            return [self._judge([(shape, breach(node, rule.summary))])]
        read = self.judged_as(shape, place)
        # A check may report the same defect at the draw, the loop or the method above the match.
        first = max((node.function or node).line, place.line - _SAME_DEFECT_LINES)
        is_known = any(
            class_id == shape.class_id and start <= place.end_line and min(first, place.line) <= end
            for class_id, start, end in self._lines
        )
        if read or is_known:
            return read
        if rule.is_custom:
            return [self._judge([(shape, breach(node, rule.summary))])]
        tried = [f"{PATTERN_ONLY} {rule.id} matches here, and no check finds a site"]
        return [self._judge([(shape, unknown(node, f"{rule.summary} {_UNREAD}", tried=tried))])]

    def judged_as(self, shape: Shape, place: Location, rule_id: str = "") -> list[Judgement]:
        if not self._applies(shape):
            return []
        if shape.check == ALWAYS:
            matched = self._matched(shape, place, rule_id)
            return [self._judge([(shape, breach(node, shape.summary))]) for node in matched]
        kinds = check_of(shape).kinds
        nodes = [node for node in self._touched(place.line, place.end_line) if node.kind in kinds]
        at = f"{shape.class_id} {shape.id} {place.line} {place.end_line}"
        found = (self._judgement(shape, node, f"{at} {n}") for n, node in enumerate(nodes))
        return [each for each in found if each.results]

    def _judge(self, sites: Sequence[Site]) -> Judgement:
        own = (found.node for _, found in sites if found.node.file is self.file)
        return Judgement(tuple(judge_sites(sites)), tuple((n.line, n.end_line) for n in own))

    def _judgement(self, shape: Shape, node: Node, key: str) -> Judgement:
        """The key says how the node was first reached, so it holds while the file is unchanged."""
        if (shape, node) not in self._judged:
            found = self._earlier.get(key) or self._afresh(shape, node)
            self._judged[shape, node] = self.judgements[key] = found
        return self._judged[shape, node]

    def _afresh(self, shape: Shape, node: Node) -> Judgement:
        with repository_of(node).recording() as record:
            found = self._judge(assess(shape, node))
        return Judgement(found.results, found.lines, *record.reads())

    def _matched(self, shape: Shape, place: Location, rule_id: str) -> list[Node]:
        """A call rule matches by name alone, and a text rule matches comments too."""
        file = self.file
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
