"""Whose schema a project may rely on: its own, its dependencies' and its workspace's."""

import posixpath
import re

from algoscan.evidence.repository import MANIFESTS, Repository, remembered

# Folders that hold a schema for the code around them, rather than being a service.
_SCHEMA_FOLDER = re.compile(
    r"\.?(db|data|databases?|ddl|drizzle|alembic|flyway|liquibase|migrat\w+|prisma|schemas?|sql"
    r"|supabase|postgres(ql)?|mysql|src|main|resources|shared|common)",
    re.I,
)
_WORKSPACE_FILES = (
    r"(^|/)(pnpm-workspace\.yaml|go\.work|settings\.gradle(\.kts)?|nx\.json|[^/]+\.slnx?)$"
)
_DECLARES_WORKSPACE = re.compile(r'"workspaces"|^\[(tool\.uv\.)?workspace\b|<modules>', re.M)
_OWN_NAME = re.compile(
    r'"name"\s*:\s*"([^"]+)"|^name\s*=\s*"([^"]+)"|^module\s+(\S+)|<artifactId>([^<]+)<', re.M
)
_NOT_SHIPPED = re.compile(
    r"<parent>.*?</parent>|<modules>.*?</modules>|<dependencyManagement>.*?</dependencyManagement>"
    r'|"(?:scripts|keywords|workspaces|devDependencies)"\s*:\s*[{\[].*?[}\]]',
    re.S,
)
_REFERENCE = re.compile(
    r'"([^"\s]+)"\s*:\s*"|<artifactId>([^<]+)<|([\w.-]+)\.csproj"|project\([^)]*?([\w-]+)["\']\s*\)'
    r"|\bprojects\.(?:\w+\.)*(\w+)|^\s*(?:require\s+)?(\S+/\S+)\s+v\d|^([\w-]+)(?:\.workspace)?\s*="
    r'|^\s*"([\w-]+)[^"]*",?$',
    re.M,
)
_SERVICE = re.compile(r"(?:^|/)(?:micro)?services/([^/]+)/")


@remembered()
def circles(repository: Repository, project: str) -> tuple[tuple[str, ...], ...]:
    """The projects whose schemas count for this one, in order of precedence."""
    return (
        (project,),
        _reached(repository, project),
        *((p,) for p in _parents(repository, project)),
    )


@remembered()
def hosts(repository: Repository, project: str) -> tuple[str, ...]:
    """Projects that may migrate this one's models: its users, and modules of migrations alone."""
    return tuple(
        other
        for other in _manifests(repository)
        if other != project
        and (
            project in _reached(repository, other)
            or (posixpath.dirname(other) == posixpath.dirname(project) and _is_schema_module(other))
        )
    )


def serves(repository: Repository, path: str, folder: str) -> bool:
    """Whether a schema file of a related project is meant for the code in this folder."""
    project = repository.project_of(path)
    if project in _parents(repository, repository.project_of(folder + "/")):
        *inner, _ = path[len(project) :].lstrip("/").split("/")
        return not inner or bool(_SCHEMA_FOLDER.fullmatch(inner[0]))
    theirs, ours = _SERVICE.search(path), _SERVICE.search(folder + "/")
    if project != repository.project_of(folder + "/") or not theirs or not ours:
        return True
    return path[: theirs.end()] == (folder + "/")[: ours.end()] or _is_schema_module(theirs[1])


def _is_schema_module(folder: str) -> bool:
    words = re.split(r"[-_.]", posixpath.basename(folder))
    return len(words) < 3 and bool(_SCHEMA_FOLDER.fullmatch(words[-1]))


@remembered()
def _manifests(repository: Repository) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for path in repository.paths(MANIFESTS):
        if repository.project_of(path) == posixpath.dirname(path):
            found.setdefault(posixpath.dirname(path), []).append(path)
    return found


@remembered()
def _parents(repository: Repository, project: str) -> tuple[str, ...]:
    """The enclosing workspaces, and the root if it is no project itself."""
    found = []
    marked = {posixpath.dirname(path) for path in repository.paths(_WORKSPACE_FILES)}
    while project:
        project = repository.project_of(project)
        texts = [repository.text(path) or "" for path in _manifests(repository).get(project, ())]
        if not texts or project in marked or any(map(_DECLARES_WORKSPACE.search, texts)):
            found.append(project)
    return tuple(found)


@remembered()
def _dependencies(repository: Repository) -> dict[str, set[str]]:
    owners: dict[str, set[str]] = {}
    used: dict[str, set[str]] = {}
    for project, paths in _manifests(repository).items():
        for path in paths:
            text = _NOT_SHIPPED.sub("", repository.text(path) or "")
            owners.setdefault(_plain(_own_name(path, text)), set()).add(project)
            used.setdefault(project, set()).update(
                _plain("".join(groups)) for groups in _REFERENCE.findall(text)
            )
    owners.pop("", None)
    return {
        project: {
            owner for name in names if len(owners.get(name, ())) == 1 for owner in owners[name]
        }
        for project, names in used.items()
    }


def _own_name(path: str, text: str) -> str:
    if path.endswith(".csproj"):
        return posixpath.basename(path).removesuffix(".csproj")
    if ".gradle" in path:
        return posixpath.basename(posixpath.dirname(path))
    found = _OWN_NAME.search(text)
    return "".join(found.groups("")) if found else ""


def _plain(name: str) -> str:
    return re.sub(r"[-_]", "", name).lower()


@remembered()
def _reached(repository: Repository, project: str) -> tuple[str, ...]:
    found = [project]
    for each in found:
        found += sorted(_dependencies(repository).get(each, set()).difference(found))
    return tuple(found[1:])
