"""Climbs from a site through its callers to an entry point."""

import json
import re
from collections import deque
from collections.abc import Iterator

from algoscan.core.compact import Compact
from algoscan.core.model import EntryPoint, Fact
from algoscan.evidence.entry_points.forms import entry_point_of, registration_of, script_entry
from algoscan.evidence.program.callers import references
from algoscan.evidence.program.calls import CONSTRUCTORS
from algoscan.evidence.program.names import spellings
from algoscan.evidence.program.scopes import readers
from algoscan.evidence.repository import MANIFESTS, Repository, remembered, repository_of
from algoscan.evidence.syntax import Kind, Node

MAX_FUNCTIONS = 40  # callers visited for one site
_MAX_PROBED_FILES = 25
_LIKELY_ENTRY = re.compile(
    r"(?i)route|controller|handler|view|url|main|server|app\.|api|index|task|job"
)
# Templates and deployment files call code by name too.
_NAMING_FILES = (
    r"\.(erb|haml|slim|jbuilder|html?|twig|jinja2?|j2|cshtml|razor|xml|ya?ml|toml|cfg|ini)$"
)
_IMPLICITLY_CALLED = re.compile(r"__\w+__$|operator|(get|set|is)[A-Z]|to_|init$|[Mm]ain$|\W|\w+=$")


class Reach(Compact, frozen=True):
    """With neither field set, nothing is known: failing to find a way in proves nothing."""

    entry_point: EntryPoint | None = None
    dead: Fact | None = None


def reach(site: Node) -> Reach:
    if site.kind is Kind.CLASS:
        methods = (
            reach(item.body) for item in site.body.items if item.kind is Kind.FUNCTION and item.body
        )
        return next((found for found in methods if found.entry_point), Reach())
    pending = deque([site.body if site.kind is Kind.FUNCTION and site.body else site])
    visited: list[Node] = []
    seen = set(pending)
    while pending and len(visited) < MAX_FUNCTIONS:
        node = pending.popleft()
        if entry_point := _entered_at(node):
            return Reach(entry_point)
        if node.function not in visited or not node.function:
            visited.append(node.function)
            fresh = [use for use in _uses(node) if use not in seen]
            seen.update(fresh)
            pending += fresh
    exported = [function for function in visited if function.name and _is_exported(function)]
    if exported and _is_library(exported[0]):
        name = ".".join(filter(None, (exported[0].owner, exported[0].name)))
        return Reach(EntryPoint("export", name, exported[0].location))
    return Reach(dead=_unused(visited[0]) if len(visited) == 1 and visited[0].name else None)


def is_public_api(site: Node) -> bool:
    """Whether the site serves a library's users, whose input can be anything."""
    repository, project = repository_of(site), _project(site)
    is_published = site.language == "javascript" and _is_published(repository, project)
    if not is_published and _entry_kinds(repository, project, site.file.language):
        return False
    function = site.function
    if not repository.paths(MANIFESTS) and any(map(script_entry, references(function) or ())):
        return False  # a script, which nobody can install
    if function.name and not _is_exported(function):
        way_in = reach(site).entry_point
        return bool(way_in and way_in.kind == "export")
    return bool(function.name)


def _entered_at(node: Node) -> EntryPoint | None:
    around = (function for function in node.ancestors() if function.kind is Kind.FUNCTION)
    is_reference = node.kind in (Kind.NAME, Kind.MEMBER)
    found = (registration_of(node) if is_reference else None) or next(
        filter(None, map(entry_point_of, around)), None
    )
    return found or (None if node.function.name else script_entry(node))


def _uses(node: Node) -> Iterator[Node]:
    """What runs this code: references to its function, or readers of its top-level variable."""
    function = node.function
    if function.name:
        yield from references(function) or ()
        yield from [function] if function.function else []
    elif (holder := (function or node).statement).kind is Kind.ASSIGN:
        yield from readers(holder.left)


def _is_exported(function: Node) -> bool:
    if function.function or function.modifiers & {"private", "protected"}:
        return False
    language, holder = function.language, function.enclosing(Kind.CLASS) or function
    if language == "javascript":
        mentions = [holder, *function.file.mentions(function.owner or holder.name)]
        return "export" in holder.statement.modifiers or any(map(_is_in_export, mentions))
    if language == "go":
        return function.name[0].isupper() and "/internal/" not in f"/{function.file.path}"
    if language in ("java", "csharp", "rust"):
        return bool(function.modifiers & {"public", "pub"})
    if language == "cpp":
        return bool(function.owner) or "static" not in function.modifiers
    return not function.name.startswith("_") or function.name in CONSTRUCTORS


def _is_in_export(node: Node) -> bool:
    left = node.statement.left
    return not node.function and "exports" in (left.name, left.target.name)


def _is_library(function: Node) -> bool:
    """A package that is published, or that offers no way in but a command."""
    repository = repository_of(function)
    project = _project(function)
    if function.language == "javascript" and _is_published(repository, project):
        return True
    return not (_entry_kinds(repository, project, function.language) - {"command"})


def _project(node: Node) -> str:
    """Without a manifest, unrelated programs may lie side by side, a folder each."""
    repository, path = repository_of(node), node.file.path
    project = repository.project_of(path)
    has_manifest = project or any("/" not in each for each in repository.paths(MANIFESTS))
    return project if has_manifest or "/" not in path else path.partition("/")[0]


def _is_published(repository: Repository, project: str) -> bool:
    try:
        manifest = json.loads(repository.text(f"{project}/package.json".lstrip("/")) or "")
        return not manifest.get("private") and bool({"exports", "types", "files"} & set(manifest))
    except (ValueError, AttributeError, RecursionError):
        return False


@remembered(frozenset())
def _entry_kinds(repository: Repository, project: str, language: str) -> frozenset[str]:
    """The kinds of entry point that a look at the project's likeliest files shows."""
    own = [
        path for path in repository.grep("", language) if path.startswith(f"{project}/".lstrip("/"))
    ]
    own.sort(key=lambda path: (not _LIKELY_ENTRY.search(path), path.count("/")))
    kinds = set()
    for file in repository.files(own[:_MAX_PROBED_FILES]):
        for node in file.root.find(Kind.FUNCTION, Kind.CALL):
            is_call = node.kind is Kind.CALL
            found = registration_of(node.argument(-1)) if is_call else entry_point_of(node)
            if found and found.kind != "command":
                return frozenset({found.kind})
            kinds |= {found.kind} if found else set()
    return frozenset(kinds)


def _unused(function: Node) -> Fact | None:
    """Dead code: the project has entry points, and not even a string names the function."""
    holder, name = function.enclosing(Kind.CLASS), function.name
    is_special = name in (*CONSTRUCTORS, holder.name) or _IMPLICITLY_CALLED.match(name)
    bases = [base for base in holder.items if base.name not in spellings("hookless-bases")]
    may_override = "private" not in function.modifiers and (bases or function.value)
    is_held = (
        function.parent.kind not in (Kind.BLOCK, Kind.ASSIGN) or "default" in function.modifiers
    )
    if is_special or may_override or is_held or function.decorators:
        return None
    repository, project = repository_of(function), _project(function)
    word = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")
    exports = sum(map(_is_in_export, function.file.mentions(name)))
    outside = repository.text(function.file.path) or ""
    if len(word.findall(outside)) - len(word.findall(function.body.text)) > 1 + exports:
        return None
    if repository.search(name, "") != (function.file.path,):
        return None
    if not _entry_kinds(repository, project, function.language):
        return None
    naming = (path for path in repository.paths(_NAMING_FILES) if path.startswith(project))
    if any(name in (repository.text(path) or "") for path in naming):
        return None
    return function.fact(f"nothing in production refers to `{name}`")
