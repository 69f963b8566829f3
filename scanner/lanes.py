"""Which modules each analyzer should cover, and whether it did."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from algoscan.core.analyzers import LANE_STATUSES, Analyzer, analyzer_of, analyzers
from algoscan.core.languages import TITLES, language_of
from algoscan.core.model import Lane
from algoscan.core.tree import Tree, UnreadableError

_VALUE = r"(\d[\w.+-]*|\$\{?[\w.-]+\}?)"
_MAVEN_VERSION = r"</artifactId>\s*(?:<groupId>[^<]*</groupId>\s*)?<version>\s*" + _VALUE
# The analyzer's own version comes before its build plugin's.
_VERSIONS = {
    "spotbugs": (
        r"<artifactId>spotbugs" + _MAVEN_VERSION,
        r"spotbugs\s*\{[^}]*?toolVersion(?:\s*=\s*|\.set\()[\"']" + _VALUE,
        r"com\.github\.spotbugs:spotbugs:" + _VALUE,
        r"(?m)^spotbugs\s*=\s*\"" + _VALUE,
        # The Maven plugin's version is that of SpotBugs, and one more number.
        r"<artifactId>spotbugs-maven-plugin" + _MAVEN_VERSION,
    ),
    "errorprone": (
        r"<artifactId>error_prone_core" + _MAVEN_VERSION,
        r"error_prone_core:" + _VALUE,
        r"(?mi)^error[-_]?prone(?:[-_]?core)?\s*=\s*\"" + _VALUE,
    ),
    "staticcheck": (r"honnef\.co/go/tools\s+(v[\w.+-]+)",),
}
_GRADLE_PLUGIN = re.compile(r"com\.github\.spotbugs[\"']\)?\s+version\s+[\"'](\d[\w.]*)")
_SHARED_SETTINGS = ("gradle.properties", "gradle/libs.versions.toml")


def detect_lanes(tree: Tree) -> list[Lane]:
    """A `not-run` lane for each module of each analyzer. One with no module feeds no class."""
    files = frozenset(tree.paths)
    lanes = []
    for analyzer in analyzers().values():
        if not analyzer.manifests:
            continue
        folders = {
            path.rpartition("/")[0]
            for path in tree.sources
            if language_of(path) in analyzer.languages
        }
        modules = sorted({analyzer.module_of(f"{folder}/", files) for folder in folders})
        lanes += [_lane(analyzer, module, tree, files) for module in modules]
        if not modules:
            languages = " or ".join(TITLES[name] for name in analyzer.languages)
            lanes.append(Lane(analyzer.name, "not-run", reason=f"no {languages} source"))
    return lanes


def settle_lanes(detected: Sequence[Lane], seen: Sequence[Lane]) -> list[Lane]:
    """One lane for each analyzer and module: what was run or imported, else what was detected."""
    modules = defaultdict(list)
    for lane in detected:
        modules[lane.name].append(lane.module)
    groups = defaultdict(list)
    for lane in seen:
        # A log that does not show its module can only be of the one there is.
        module = (
            modules[lane.name][0]
            if not lane.module and len(modules[lane.name]) == 1
            else lane.module
        )
        groups[lane.name, module].append(replace(lane, module=module))
    settled = {key: _joined(lanes) for key, lanes in groups.items()}
    for lane in detected:
        found = settled.get((lane.name, lane.module))
        settled[lane.name, lane.module] = (
            replace(found, version=found.version or lane.version) if found else lane
        )
    order = {name: place for place, name in enumerate(analyzers())}
    return sorted(
        settled.values(),
        key=lambda lane: (order.get(lane.name, len(order)), lane.name, lane.module),
    )


def missing_required(lanes: Sequence[Lane], names: Sequence[str]) -> list[Lane]:
    """The required lanes that failed or have no log. An analyzer with no module owes none."""
    missing = []
    for name in dict.fromkeys(analyzer_of(name.strip()).name for name in names if name.strip()):
        own = [lane for lane in lanes if lane.name == name]
        missing += [
            lane
            for lane in own
            if lane.status == "failed"
            or (lane.status == "not-run" and (lane.classes or name not in _VERSIONS))
        ]
        if not own:
            missing.append(Lane(name, "not-run", reason="no log imported"))
    return missing


def _joined(lanes: Sequence[Lane]) -> Lane:
    status = min((lane.status for lane in lanes), key=LANE_STATUSES.index)
    alike = [lane for lane in lanes if lane.status == status]
    return replace(
        alike[0],
        version=", ".join(sorted({lane.version for lane in alike} - {""}))
        or max(lane.version for lane in lanes),
        reason="; ".join(sorted({lane.reason for lane in alike} - {""})),
        classes=tuple(sorted({name for lane in alike for name in lane.classes})),
    )


def _lane(analyzer: Analyzer, module: str, tree: Tree, files: frozenset[str]) -> Lane:
    text = "\n".join(_build_files(analyzer, module, tree, files))
    version = _version(analyzer.name, text)
    configured = version or re.search(analyzer.configured_by, text)
    reason = (
        "configured, but no log imported" if configured else "not configured, and no log imported"
    )
    return Lane(analyzer.name, "not-run", version, reason, module, analyzer.classes)


def _build_files(
    analyzer: Analyzer, module: str, tree: Tree, files: frozenset[str]
) -> Iterator[str]:
    """The module's manifests and, for the JVM, those that it inherits from; nearest first."""
    parts = module.split("/") if module else []
    inherits = "go.mod" not in analyzer.manifests
    for depth in range(len(parts), -1 if inherits else len(parts) - 1, -1):
        for name in (*analyzer.manifests, *(_SHARED_SETTINGS if inherits else ())):
            path = "/".join([*parts[:depth], name])
            if path in files:
                try:
                    yield re.sub(r"(?ms)<!--.*?(-->|\Z)|^\s*//[^\n]*", "", tree.read(path))
                except UnreadableError:
                    continue


def _version(name: str, text: str) -> str:
    found = next(filter(None, (re.search(pattern, text) for pattern in _VERSIONS[name])), None)
    if not found:
        plugin = _GRADLE_PLUGIN.search(text) if name == "spotbugs" else None
        return f"{plugin[1]} (Gradle plugin)" if plugin else ""
    if not found[1].startswith("$"):
        return found[1]
    variable = re.escape(found[1].strip("${}"))
    value = re.search(rf"(?:<{variable}>|\b{variable}\s*=\s*[\"']?)\s*(\d[\w.+-]*)", text)
    return value[1] if value else ""
