"""The values that pass between stages."""

import json
import re
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, ClassVar, NamedTuple

from msgspec.structs import force_setattr

from algoscan.core.compact import Compact


class Verdict(StrEnum):
    """How a candidate ended, strongest first."""

    FINDING = "finding"
    UNCONFIRMED = "unconfirmed"
    HARDENING = "hardening"
    ROUTED = "routed"
    UNREVIEWED = "unreviewed"
    REFUTED = "refuted"

    @property
    def rank(self) -> int:
        """0 for the strongest."""
        return list(Verdict).index(self)

    @property
    def alerts(self) -> bool:
        return self in (Verdict.FINDING, Verdict.UNCONFIRMED)


class Severity(StrEnum):
    HIGH = "high"
    MEDIUM = "medium"
    LOW = "low"

    @property
    def rank(self) -> int:
        return {"low": 1, "medium": 2, "high": 3}[self.value]


class Location(Compact, frozen=True, order=True):
    """A span in a file under the root.

    Lines and columns start at 1, columns count code points, and `end_column` is exclusive.
    A column of 0 means the whole line.
    """

    MAX_LINES: ClassVar[int] = 14

    path: str
    line: int
    column: int = 0
    end_line: int = 0
    end_column: int = 0

    def __post_init__(self) -> None:
        if self.end_line < self.line:
            force_setattr(self, "end_line", self.line)

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"

    def clipped(self, lines: int = MAX_LINES) -> "Location":
        """Its first lines, since viewers highlight the whole span."""
        if self.end_line < self.line + lines:
            return self
        return Location(self.path, self.line, 0, self.line + lines - 1)


class Basis(StrEnum):
    """What a fact rests on, weakest first."""

    HINT = "hint"  # a word in a function's name, a neighbouring name, a comment or a path
    CONVENTION = "convention"  # a library row, or the value's own name or declared type
    STRUCTURE = "structure"  # syntax, flow, a schema or a simulated run

    @property
    def rank(self) -> int:
        return list(Basis).index(self)


class Fact(Compact, frozen=True):
    """Something that the repository says, as a clause with no full stop, and where."""

    text: str
    location: Location
    basis: Basis = Basis.STRUCTURE


class Cause(StrEnum):
    """Why a value could not be followed further."""

    BUDGET = "budget"
    UNRESOLVED_CALL = "unresolved-call"
    TOO_MANY_CALLERS = "too-many-callers"
    NO_CALLER = "no-caller"
    ESCAPES = "escapes"
    NO_MODEL = "no-model"


class Gap(Compact, frozen=True):
    """Where a value was lost."""

    cause: Cause
    location: Location
    text: str  # a clause, as in a fact


@dataclass(frozen=True, slots=True)
class EntryPoint:
    kind: str  # route, job, consumer, page, command or export
    name: str
    location: Location


class Match(Compact, frozen=True, order=True):
    """What one of our Semgrep rules matched. The aggregator needs nothing more."""

    location: Location
    rule_id: str


@dataclass(frozen=True, order=True, slots=True)
class ForeignHit:
    """Another analyzer's result, whose rule maps to one of our classes."""

    location: Location
    class_id: str
    tool: str  # lower case: spotbugs, staticcheck, errorprone, ...
    rule_id: str
    message: str
    severity: Severity  # by the tool's own level
    suppressed: bool = False


@dataclass(frozen=True, slots=True)
class Edit:
    """One replacement of a mechanical, safe fix."""

    location: Location
    replacement: str


@dataclass(frozen=True, slots=True)
class Plot:
    """Measured values of a proof, beside those that a correct function would give."""

    title: str
    x_label: str
    y_label: str
    labels: tuple[str, ...]
    values: tuple[float, ...]
    expected: float


class Premise(StrEnum):
    """What a check has read elsewhere, and a proof of its alert takes as given."""

    TOP_INCLUDED = "top-included"  # the upper end of a range is meant to be drawn
    TOP_EXCLUDED = "top-excluded"  # or is not
    LASTING = "lasting"  # a key must find its bucket in another process
    TEXT_KEY = "text-key"  # the same, and the key is text
    RESIZED = "resized"  # the number of buckets changes, and keys must stay put
    OPEN_RING = "open-ring"  # a polygon does not repeat its first corner
    DEGREES = "degrees"  # an angle arrives in degrees
    LON_FIRST = "lon-lat"  # the order that the receiver of a position wants
    LAT_FIRST = "lat-lon"


@dataclass(frozen=True, slots=True)
class Proof:
    oracle: str
    outcome: str  # failed (the defect showed), passed or not-run
    detail: str  # the counterexample or statistic, what was tried, or why it could not run
    seed: int = 0
    replay: str = ""
    plot: Plot | None = None


@dataclass(frozen=True, slots=True)
class Suppression:
    kind: str  # SARIF's own: inSource or external
    reason: str


REVIEWED = "reviewed"  # the precedent of a site that a review closed


@dataclass(frozen=True, slots=True)
class Review:
    """What a person or an agent answered about a site."""

    answer: str  # safe or defect
    reason: str
    by: str = ""
    lapse: Fact | None = None  # the change since which it no longer counts


@dataclass(frozen=True, slots=True)
class Result:
    """A judged candidate."""

    class_id: str
    shape: str  # empty when only another analyzer saw the site
    location: Location
    verdict: Verdict
    severity: Severity
    message: str  # one or two sentences: the breach, the control, or what could not be read
    facts: tuple[Fact, ...] = ()  # the contract's other end comes first
    entry_point: EntryPoint | None = None
    precedent: str = ""
    gap: Gap | None = None  # of an unreviewed site: the first place where its value was lost
    question: str = ""  # of an unreviewed site. Yes means that it is a defect
    unproven_link: str = ""
    settling_test: str = ""
    fix: str = ""
    edits: tuple[Edit, ...] = ()
    tools: tuple[str, ...] = ("semgrep",)
    tags: tuple[str, ...] = ()
    group: str = ""  # sites that rest on one contract share it
    decides: str = ""  # money, eligibility, ... where the code shows it
    function: str = ""  # the enclosing function's name
    fingerprint: str = ""
    trail: tuple[str, ...] = ()  # each precedent tried and each step to the verdict
    premise: Premise | None = None
    proof: Proof | None = None
    suppression: Suppression | None = None
    review: Review | None = None
    baseline_state: str = ""  # SARIF's own: new or unchanged; empty with no baseline or diff
    caused_by: Location | None = None  # under --diff, the changed line behind an unchanged site

    @property
    def is_open(self) -> bool:
        """Whether it belongs in an upload."""
        return self.verdict.alerts and self.suppression is None

    @property
    def is_new(self) -> bool:
        """Whether it belongs in the gate and in the reports for people."""
        return self.is_open and self.baseline_state != "unchanged"

    @property
    def awaits_review(self) -> bool:
        """Under --diff, only if the change added or reopened it."""
        return self.verdict is Verdict.UNREVIEWED and self.baseline_state != "unchanged"


class ImportedResult(NamedTuple):
    """Another tool's result that passes through. There may be millions, so few are ever parsed."""

    tool: str  # the name of its lane
    category: str  # of its run, where the log gave one
    rule_id: str
    severity: Severity | None  # None for the level `none`
    path: str  # empty without one; a URI where it is not under the root
    line: int  # 0 without one
    sarif: bytes
    is_open: bool
    baseline_state: str = ""

    @property
    def is_new(self) -> bool:
        return self.is_open and self.baseline_state != "unchanged"

    @property
    def is_suppressed(self) -> bool:
        return not self.is_open and bool(json.loads(self.sarif).get("suppressions"))

    @property
    def message(self) -> str:
        """Without its links to numbered locations."""
        return re.sub(r"\[([^\[\]]*)\]\(\d+\)", r"\1", json.loads(self.sarif)["message"]["text"])

    @property
    def location(self) -> Location:
        if not self.line:
            return Location(self.path, 1)
        region = json.loads(self.sarif)["locations"][0]["physicalLocation"]["region"]
        bounds = (region.get(key, 0) for key in ("startColumn", "endLine", "endColumn"))
        return Location(self.path, self.line, *bounds)

    def in_state(self, baseline_state: str) -> "ImportedResult":
        return ImportedResult(*self[:-1], baseline_state)


@dataclass(frozen=True, slots=True)
class Coverage:
    class_id: str
    status: str  # blocked, not-applicable, unreviewed or checked
    reason: str
    hits: int


@dataclass(frozen=True, slots=True)
class Lane:
    name: str  # semgrep, spotbugs, staticcheck, errorprone, ...
    status: str  # ran, imported, not-run or failed
    version: str = ""
    reason: str = ""
    module: str = ""  # the folder of the manifest that it serves; empty for the whole root
    classes: tuple[str, ...] = ()  # those that it feeds, and so blocks when it fails


ANY_CLASS = ("*",)


@dataclass(frozen=True, order=True, slots=True)
class Unread:
    """A file that was not fully analysed."""

    path: str
    reason: str
    classes: tuple[str, ...] = ANY_CLASS  # those that it holds back; a report names each one
    blocks: bool = False  # our own fault, so nothing can be said of those classes


# ("text", path, ""), ("captures", path, regex), ("paths", regex, ""), ("word", word, language),
# ("grep", regex, language) or ("after", a word and a regex on a line each, language)
Lookup = tuple[str, str, str]


@dataclass(frozen=True, slots=True)
class Judgement:
    """What one check made of one function, loop or call, and all that this rests on."""

    results: tuple[Result, ...] = ()
    lines: tuple[tuple[int, int], ...] = ()  # the first and last of each site in the same file
    problems: tuple[tuple[str, str], ...] = ()  # files whose evidence was lost, and why
    lookups: tuple[Lookup, ...] = ()


@dataclass(frozen=True, slots=True)
class Examination:
    """What came of one file's matches. A helper's results may lie in its callers' files."""

    results: tuple[Result, ...]
    matches_with_sites: int
    unread: tuple[Unread, ...]
    lookups: tuple[Lookup, ...]  # all that it read or looked for
    summaries: str = ""  # its judgements that read other files, packed for a later run


@dataclass(frozen=True, slots=True)
class Tally:
    """Where the imported results went. `read` is the sum of the rest."""

    read: int = 0
    judged: int = 0
    passed_through: int = 0
    joined: int = 0
    not_sites: int = 0  # matches of our broad site rules that hold no such shape


@dataclass(frozen=True, slots=True)
class Report:
    """Everything that one scan or merge has to say."""

    results: tuple[Result, ...]
    coverage: tuple[Coverage, ...]
    lanes: tuple[Lane, ...]
    unread: tuple[Unread, ...] = ()
    languages: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    # Other tools' SARIF runs, normalised, without the results that joined ours.
    foreign_runs: tuple[dict[str, Any], ...] = ()
    imported: tuple[ImportedResult, ...] = ()  # the results of those runs, in their order
    tally: Tally = field(default_factory=Tally)
    category: str = "algoscan"
    scanned_paths: tuple[str, ...] = ()  # the PATH arguments, relative to the root
    # JSON that the audit file carries, so that `merge` can rebuild this report from it.
    provenance: dict[str, Any] = field(default_factory=dict)
    left_out: dict[str, int] = field(default_factory=dict)  # source that is not scanned, by reason

    @property
    def blocked(self) -> bool:
        return any(row.status == "blocked" for row in self.coverage)

    @property
    def alerts(self) -> tuple[Result, ...]:
        """The findings and unconfirmed rows that are neither suppressed nor already known."""
        return tuple(result for result in self.results if result.is_new)
