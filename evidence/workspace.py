"""Every read of the repository, recorded, so that we know what a verdict rests on."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from typing import Any, TypeVar

from msgspec import Struct, field

from algoscan.core.expressions import leading_text, occurs
from algoscan.core.model import Lookup
from algoscan.core.tree import Tree, UnreadableError
from algoscan.evidence.syntax.words import word_starts, words_around

T = TypeVar("T")
_INTEROPERATING = {"java": ("java", "kotlin"), "kotlin": ("java", "kotlin")}
MAX_ASKED = 100_000  # pieces of evidence that one match, or one piece of evidence, may ask for
_SEARCHES_BEFORE_INDEX = 12
_LONGEST_LEAD = 200
_WORDS_ONLY = bytes(b if bytes([b]).isalnum() or b == ord("_") else ord(" ") for b in range(256))


def _pieces(text: str) -> list[bytes]:
    """The runs of ASCII letters, digits and underscores."""
    return text.encode(errors="replace").translate(_WORDS_ONLY).split()


def _holds(text: str, word: str, fits: Callable[[str], object]) -> bool:
    for at in word_starts(word, text):
        if fits(text[max(at - _LONGEST_LEAD, 0) : at].rpartition("\n")[2]):
            return True
    return False


class OverBudgetError(BaseException):
    """Not an Exception, so that no handler of a check's own faults swallows it."""


class Record(Struct, eq=False):
    """What one computation read, and the remembered computations that it used."""

    lookups: list[Lookup] = field(default_factory=list)  # a set takes four times the memory
    used: list["Record"] = field(default_factory=list)
    problems: dict[str, str] = field(default_factory=dict)
    value: Any = None
    finished: bool = False
    met_cycle: bool = False
    asked: int = 0  # the same whether or not the answers were already known

    def closure(self) -> set["Record"]:
        seen, pending = {self}, [self]
        while pending:
            fresh = set(pending.pop().used) - seen
            seen |= fresh
            pending += fresh
        return seen

    def reads(self) -> tuple[tuple[tuple[str, str], ...], tuple[Lookup, ...]]:
        """The problems that it met and the look-ups that it made, at any remove."""
        records = self.closure()
        problems = {problem for each in records for problem in each.problems.items()}
        return tuple(problems), tuple(set().union(*(each.lookups for each in records)))


class Workspace:
    """Failed look-ups are recorded too: a new migration or caller must change a verdict."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self._answers: dict[Lookup, tuple[str, ...]] = {}
        self._remembered: dict[Hashable, Record] = {}
        self._open = [Record()]
        self._searches: Counter[str] = Counter()
        self._indexes: dict[str, tuple[dict[bytes, list[str]], bytes]] = {}

    def text(self, path: str) -> str | None:
        """A file's text, or None when it is absent or cannot be read."""
        self._open[-1].lookups.append(("text", path, ""))
        if path not in self._listed:
            return None
        try:
            return self.tree.read(path)
        except UnreadableError as error:
            self.problem(path, str(error))
            return None

    def exists(self, path: str) -> bool:
        self._open[-1].lookups.append(("text", path, ""))
        return path in self._listed

    def captures(self, path: str, pattern: str) -> tuple[str, ...]:
        """What an expression's groups catch in a file. Other edits to it outdate no verdict."""
        return self._ask(("captures", path, pattern))

    def paths(self, pattern: str) -> tuple[str, ...]:
        """The paths that a regular expression finds, production or not, sorted."""
        return self._ask(("paths", pattern, ""))

    def search(self, word: str, language: str) -> tuple[str, ...]:
        """The production sources of a language that hold this whole word."""
        return self._ask(("word", word, language))

    def search_after(self, lead: str, word: str, language: str) -> tuple[str, ...]:
        """Those of them in which all that stands before it, on some line, matches an expression."""
        return self._ask(("after", f"{word}\n{lead}", language))

    def grep(self, pattern: str, language: str = "") -> tuple[str, ...]:
        """The production sources that a regular expression finds."""
        return self._ask(("grep", pattern, language))

    def problem(self, path: str, reason: str) -> None:
        """Note a file whose evidence was lost. The report lists it as unread."""
        self._open[-1].problems.setdefault(path, reason)

    def remember(self, compute: Callable[..., T], given: tuple[Hashable, ...], on_cycle: T) -> T:
        """Compute once. Whoever asks again inherits the first computation's reads."""
        asking, key = self._open[-1], (compute, given)
        asking.asked += 1
        if asking.asked > MAX_ASKED and asking is not self._open[0]:
            raise OverBudgetError
        record = self._remembered.get(key)
        if record is None:
            record = self._remembered[key] = Record()
            self._open.append(record)
            try:
                record.value = compute(*given)
                record.finished = True
            finally:
                self._open.pop()
                # A value that a cycle cut short would depend on who asked first.
                if record.met_cycle or not record.finished:
                    del self._remembered[key]
                    asking.asked += record.asked
        elif not record.finished:
            for inner in self._open[self._open.index(record) + 1 :]:
                inner.met_cycle = True
            return on_cycle
        if record.lookups or record.used or record.problems:
            asking.used.append(record)
        value: T = record.value
        return value

    def forget(self) -> None:
        """Drop all that was computed, after an interruption."""
        self._remembered.clear()
        self._indexes.clear()
        del self._open[1:]

    @contextmanager
    def recording(self) -> Iterator[Record]:
        """A record of its own. Only if the work fails does the outer one take its reads over."""
        outer, record = self._open[-1], Record()
        self._open.append(record)
        try:
            yield record
        except BaseException:
            outer.used.append(record)
            raise
        finally:
            self._open.pop()

    def recall(self, answers: Mapping[Lookup, tuple[str, ...]]) -> None:
        """Take over those of an earlier run's answers that no edit has outdated."""
        self._answers |= answers

    def answer(self, lookup: Lookup) -> tuple[str, ...]:
        if lookup not in self._answers:
            self._answers[lookup] = self._answered(lookup)
        return self._answers[lookup]

    def outdates(self, path: str, lookup: Lookup, answer: tuple[str, ...]) -> bool:
        """Whether this file, as it is now, makes an earlier answer wrong."""
        kind, wanted, language = lookup
        if kind == "captures":
            return path == wanted and self.answer(lookup) != answer
        among = self._listed if kind == "paths" else self._sources(language)
        return (path in among and bool(self._select(lookup, [path]))) != (path in answer)

    def _answered(self, lookup: Lookup) -> tuple[str, ...]:
        kind, wanted, language = lookup
        if kind == "captures":
            hits = re.finditer(
                lookup[2], self._quiet_text(wanted) if wanted in self._listed else ""
            )
            return tuple(sorted({caught for hit in hits for caught in hit.groups() if caught}))
        if kind in ("word", "after"):
            word = wanted.rpartition("\n")[0] if kind == "after" else wanted
            return self._select(lookup, self._narrowed(word, language))
        if kind == "grep":
            return self._select(lookup, self._narrowed(leading_text(wanted), language, whole=False))
        return self._select(lookup, self.tree.paths)

    def _ask(self, lookup: Lookup) -> tuple[str, ...]:
        self._open[-1].lookups.append(lookup)
        return self.answer(lookup)

    def _select(self, lookup: Lookup, among: Iterable[str]) -> tuple[str, ...]:
        kind, wanted, _ = lookup
        if kind == "paths":
            return tuple(filter(re.compile(wanted).search, among))
        if kind == "grep":
            return tuple(path for path in among if occurs(wanted, self._quiet_text(path)))
        word, _, lead = wanted.rpartition("\n") if kind == "after" else (wanted, "", ".*")
        fits = re.compile(lead).fullmatch
        return tuple(path for path in among if _holds(self._quiet_text(path), word, fits))

    def _narrowed(self, word: str, language: str, *, whole: bool = True) -> Iterable[str]:
        """The sources that may hold a word. An index pays for itself after a few searches."""
        sources, pieces = self._sources(language), _pieces(word)
        self._searches[language] += 1
        if self._searches[language] <= _SEARCHES_BEFORE_INDEX or not pieces:
            return [path for path in sources if word in self._quiet_text(path)]
        if language not in self._indexes:
            postings = defaultdict(list)
            for path in sources:
                for piece in set(_pieces(self._quiet_text(path))):
                    postings[piece].append(path)
            self._indexes[language] = postings, b" ".join(postings)
        index, vocabulary = self._indexes[language]
        if whole:
            return index.get(pieces[0], ())
        around = words_around(max(pieces, key=len), vocabulary)
        holding = sorted({path for each in around for path in index[each]})
        return [path for path in holding if word in self._quiet_text(path)]

    def _quiet_text(self, path: str) -> str:
        try:
            return self.tree.read(path)
        except UnreadableError:
            return ""  # the scanner lists production source that cannot be read

    def _sources(self, language: str) -> dict[str, None]:
        return self._by_language.get(language, {})

    @cached_property
    def _by_language(self) -> dict[str, dict[str, None]]:
        grouped: dict[str, dict[str, None]] = {"": dict.fromkeys(self.tree.searchable)}
        for path in self.tree.searchable:
            language = self.tree.language_of(path) or ""
            for name in _INTEROPERATING.get(language, (language,)):
                grouped.setdefault(name, {})[path] = None
        return grouped

    @cached_property
    def _listed(self) -> frozenset[str]:
        return frozenset(self.tree.paths)
