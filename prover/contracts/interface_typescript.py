"""Asks TypeScript's compiler whether a target can stand in for an interface.

Plain assignability is not enough: it lets a method demand an argument that was optional. So a
first pass has the compiler list the interface's members, and a second checks a use of each.
"""

import json
import os
import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from algoscan.prover.containment import CannotRunError, find_program, run_tool
from algoscan.prover.contracts.model import Interface
from algoscan.prover.languages.javascript import TYPED, resolve
from algoscan.prover.languages.rewriting import nearest_above, read_source
from algoscan.prover.target import RUNNERS, Target
from algoscan.prover.verdicts import Breach

_OPTIONS = {
    **dict.fromkeys(("strict", "noEmit", "skipLibCheck", "allowJs", "noErrorTruncation"), True),
    **dict.fromkeys(("allowImportingTsExtensions", "resolveJsonModule", "esModuleInterop"), True),
    "target": "es2022",
    "module": "esnext",
    "moduleResolution": "bundler",
    "jsx": "preserve",
}
_DIAGNOSTIC = re.compile(r"^(?:(.+?)\((\d+),\d+\): )?error TS(\d+): (.*(?:\n  .*)*)", re.M)
_IMPORT = re.compile(r"""(\bfrom\s*|\bimport\s*\(?\s*|\brequire\(\s*)(['"])([^'"\n]+)\2""")
_UNRESOLVED = "2307"


@dataclass(frozen=True)
class _Diagnostic:
    file: Path
    line: int
    code: str
    message: str

    @property
    def is_syntax(self) -> bool:
        return len(self.code) == 4 and self.code < "1200"


@dataclass(frozen=True)
class _Probe:
    member: str
    use: str  # as a caller would write it
    code: str
    unknown: bool = False  # it fails when the member's type is `any`, and so proves nothing


def check_with_tsc(interface: Interface, target: Target, scratch: Path) -> list[Breach]:
    compiler = _Compiler(target, scratch)
    shutil.copyfile(RUNNERS / "interface.d.ts", scratch / "interface.d.ts")
    header, probes, unresolved = "", [], False
    if interface.like:
        surveyed = compiler.survey(interface.like)
        if isinstance(surveyed, Breach):
            return [surveyed]
        header, sites, unresolved = surveyed
        probes = [probe for site in sites for probe in _probes(*site.split("|"))]
    callers = _stage_callers(interface, target, scratch, header)
    files = {"probes.ts": "\n".join([header, *(probe.code for probe in probes), "export {};"])}
    found = compiler.check(files, [path for pair in callers.values() for path in pair])
    failed = {d.line - 2: d for d in reversed(found) if d.file.name == "probes.ts"}
    if any(line < 0 for line in failed):
        raise CannotRunError(f"tsc refused the probe: {failed[min(failed)].message}")
    broken = [(probe, failed[i]) for i, probe in enumerate(probes) if i in failed]
    breaches = [*_member_breaches(broken), *_caller_breaches(callers, found)]
    untyped = [probe.member or target.label for probe, _ in broken if probe.unknown]
    if untyped and not breaches and (unresolved or target.path.suffix not in TYPED):
        raise CannotRunError(f"tsc cannot tell the type of {', '.join(untyped)}; declare it")
    return breaches


def _specifier(path: Path) -> str:
    name = re.sub(r"\.d\.([mc]?)ts$", r".\1js", path.resolve().as_posix())
    return json.dumps(name)


def _forms(target: Target) -> tuple[str, str]:
    """A name's type, if it is a value; and the name itself, if it is a type."""
    module = f"import({_specifier(target.path)})"
    name = f"{module}.{target.name}" if target.name else module
    return f"typeof {name}", name


class _Compiler:
    def __init__(self, target: Target, scratch: Path) -> None:
        self._target, self._scratch = target, scratch
        self._command = _find_tsc(target.path.resolve().parent)

    def survey(self, like: Target) -> tuple[str, list[str], bool] | Breach:
        """A line that declares Want and Have, the sites of Want, and whether imports are lost."""
        forms = [*_forms(like), *_forms(self._target)]
        lines = [f"type T{i} = {form};" for i, form in enumerate(forms)]
        lines += [f"const s{i}: 0 = null! as import('./interface').Sites<T{i}>;" for i in (0, 1)]
        found = self.check({"survey.ts": "\n".join([*lines, "export {};"])}, [])
        errors = {d.line - 1: d.message for d in found if d.file.name == "survey.ts"}
        want, have = (next((i for i in pair if i not in errors), None) for pair in ((0, 1), (2, 3)))
        if want is None:
            raise CannotRunError(f"tsc cannot find {like.label}: {errors[0]}")
        if have is None:
            return Breach(f"import {self._target.name}", "an export", "has none", errors[2])
        listing = errors.get(4 + want, "").partition("is not assignable")[0]
        sites = sorted(set(re.findall(r'"([^"]*\|\w+\|\d*)"', listing)))
        if len(sites) < 2:
            raise CannotRunError(f"tsc finds no members in {like.label}")
        header = (
            f"import type * as I from './interface'; type Want = {forms[want]}; "
            f"type Have = I.Subject<{forms[have]}, Want>; declare const target: Have;"
        )
        return header, sites, any(d.code == _UNRESOLVED for d in found)

    def check(self, written: dict[str, str], others: list[Path]) -> list[_Diagnostic]:
        for name, source in written.items():
            (self._scratch / name).write_text(source, encoding="utf-8")
        types = nearest_above(self._target.path.resolve().parent, "node_modules/@types/node")
        roots = {"typeRoots": [str(types.parent)], "types": ["node"]} if types else {"types": []}
        project = {"compilerOptions": _OPTIONS | roots, "files": [*written, *map(str, others)]}
        (self._scratch / "tsconfig.json").write_text(json.dumps(project), encoding="utf-8")
        done = run_tool([*self._command, "-p", ".", "--pretty", "false"], self._scratch)
        found = [
            _Diagnostic((self._scratch / file).resolve(), int(line or 0), code, _tidy(message))
            for file, line, code, message in _DIAGNOSTIC.findall(done.stdout)
        ]
        # After a bad option or a syntax error the compiler checks no types at all.
        for each in found:
            if not each.line or each.file.suffix == ".json" or each.is_syntax:
                raise CannotRunError(f"tsc: {each.file.name}:{each.line}: {each.message}")
        if done.returncode and not found:
            raise CannotRunError(f"tsc failed: {done.stdout.strip()[-200:]}")
        return found


def _tidy(message: str) -> str:
    return " ".join(re.sub(r'(typeof )?import\("[^"]*?([^"/]*)"[^)]*\)', r"\2", message).split())


def _find_tsc(start: Path) -> list[str]:
    script = "typescript/bin/tsc"
    found = [nearest_above(folder, f"node_modules/{script}") for folder in (start, Path.cwd())]
    found += [Path(f, script) for f in os.environ.get("NODE_PATH", "").split(os.pathsep) if f]
    if local := next((path for path in found if path and path.is_file()), None):
        return [find_program("node"), str(local.resolve())]
    if on_path := shutil.which("tsc"):
        return [on_path]
    raise CannotRunError("TypeScript's compiler was not found; run `npm install typescript`")


def _probes(path: str, kind: str, count: str) -> Iterator[_Probe]:
    steps = path.split("/")[1:]
    member = _spelt(steps)
    want, have = _reach("Want", steps), _reach("Have", steps)
    if kind in ("call", "new"):
        listing = "Signatures" if kind == "call" else "Constructions"
        given = f"I.Arguments<I.{listing}<{_reach('Want', steps[:-1])} & {{}}>, {count}>"
        args = ", ".join(f"null! as {given}[{i}]" for i in range(int(count)))
        callee = f"{'new ' * (kind == 'new')}(null! as NonNullable<{_reach('Have', steps[:-1])}>)"
        use = member.removesuffix("()") + f"({', '.join(f'arg{i + 1}' for i in range(int(count)))})"
        yield _Probe(member, use, f"{callee}({args});")
        return
    if kind == "optional":
        have = f"I.Member<NonNullable<{_reach('Have', steps[:-1])}>, {json.dumps(steps[-1])}>"
    outlines = {"present": "unknown", "promise": "PromiseLike<unknown>"}
    wanted = f"I.Outline<{want}>" if kind == "outline" else outlines.get(kind, want)
    yield _Probe(member, member, f"{{ const _: {wanted} = null! as {have}; }}")
    if kind in ("value", "outline"):
        test = f"unknown extends {want} ? false : I.IsAny<{have}>"
        yield _Probe(member, member, f"{{ const _: false = null! as ({test}); }}", unknown=True)


def _reach(root: str, steps: list[str]) -> str:
    wrappers = {"()": "I.Result", "new": "I.Instance", "await": "Awaited"}
    for step in steps:
        member = f"NonNullable<{root}>[{json.dumps(step)}]"
        root = f"{wrappers[step]}<{root}>" if step in wrappers else member
    return root


def _spelt(steps: list[str]) -> str:
    words = {"()": "()", "new": ".constructor()", "await": ""}
    return "".join(words.get(step, f".{step}") for step in steps).lstrip(".")


def _member_breaches(broken: list[tuple[_Probe, _Diagnostic]]) -> Iterator[Breach]:
    """One breach for each member; what lies under a broken member is not news."""
    reported: list[str] = []
    for probe, diagnostic in sorted(broken, key=lambda pair: pair[0].member):
        under = (f"{probe.member}.".startswith((f"{m}.", f"{m}(")) for m in reported)
        if not probe.unknown and not any(under):
            reported.append(probe.member)
            wanted = f"`{probe.member.removesuffix('()') or 'the target'}` as declared"
            actual = f"does not type-check: {diagnostic.message[:400]}"
            yield Breach(f"target.{probe.use}".replace(".(", "(").rstrip("."), wanted, actual)


def _stage_callers(
    interface: Interface, target: Target, scratch: Path, header: str
) -> dict[Path, tuple[Path, Path]]:
    """For each caller, a copy that imports what it did, and one that imports the target."""
    (scratch / "stand-in.ts").write_text(_stand_in(interface, target, header), encoding="utf-8")
    staged = {}
    for number, caller in enumerate(interface.callers):
        versions = [_redirected(caller, interface, to) for to in (None, '"./stand-in"')]
        if versions[0] == versions[1]:
            raise CannotRunError(f"{caller.name} does not import what the target replaces")
        suffix = caller.suffix
        staged[caller] = (scratch / f"before{number}{suffix}", scratch / f"after{number}{suffix}")
        for copy, source in zip(staged[caller], versions, strict=True):
            checked = source if suffix in TYPED else f"// @ts-check\n{source}"
            copy.write_text(checked, encoding="utf-8")
    return staged


def _stand_in(interface: Interface, target: Target, header: str) -> str:
    """The module that callers import: the target, or the old one with one name replaced."""
    like, module = interface.like, _specifier(target.path)
    if like is None or not like.name:
        return f"export * from {module}; export {{ default }} from {module};"
    name, rest = like.name.partition("<")[0], f"export * from {_specifier(like.path)};"
    if "type Want = typeof" in header:
        replaced = f"{{ {target.name} as {name} }}" if target.name else f"* as {name}"
        return f"{rest} export {replaced} from {module};"
    return f"{header} {rest} export type {name}<A = any, B = any, C = any> = Have;"


def _redirected(caller: Path, interface: Interface, stand_in: str | None) -> str:
    def replace(found: re.Match[str]) -> str:
        name = found[3]
        file = resolve(caller.resolve(), name) or resolve(caller.resolve(), f"{name}.d.ts")
        file = file or resolve(caller.resolve(), re.sub(r"\.([mc]?)js$", r".d.\1ts", name))
        like = interface.like and not interface.imports and file == interface.like.path.resolve()
        if stand_in and (like or name == interface.imports):
            return found[1] + stand_in
        return found[1] + _specifier(file) if file else found[0]

    return _IMPORT.sub(replace, read_source(caller))


def _caller_breaches(
    callers: dict[Path, tuple[Path, Path]], found: list[_Diagnostic]
) -> Iterator[Breach]:
    for caller, (before, after) in callers.items():
        known = {(d.line, d.code) for d in found if d.file == before}
        lines = read_source(caller).split("\n")
        for each in found:
            if each.file == after and (each.line, each.code) not in known:
                line = each.line - (caller.suffix not in TYPED)
                place = f"{caller.name}:{line} `{lines[line - 1].strip()[:120]}`"
                actual = f"does not type-check: {each.message[:400]}"
                yield Breach(place, "the caller to compile as before", actual)
