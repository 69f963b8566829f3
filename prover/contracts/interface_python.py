"""Asks mypy whether a target can stand in for an interface, by checking a use of each member."""

import ast
import os
import re
import shutil
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

import platformdirs

from algoscan.prover.containment import CannotRunError, run_tool
from algoscan.prover.contracts.model import Interface
from algoscan.prover.languages.python import import_roots, module_name, parse_module
from algoscan.prover.languages.rewriting import read_source
from algoscan.prover.target import Target
from algoscan.prover.verdicts import Breach

_Function = ast.FunctionDef | ast.AsyncFunctionDef
_ERROR = re.compile(r"^(.+?):(\d+): error: (.*?)(?:  \[([\w-]+)\])?$", re.M)
_ANY = "_typing.Any"
_PROPERTIES = {"property", "cached_property"}
_UNTYPED = ("no-any-return", "no-untyped-call", "import-not-found")


@dataclass(frozen=True)
class _Probe:
    member: str
    use: str
    parameters: str = ""
    returns: str = "object"
    is_async: bool = False

    def code(self, number: int, owner: str) -> str:
        parameters = ", ".join(filter(None, (owner, self.parameters)))
        body = self.use if self.returns == "None" else f"return {self.use}"
        return f"{'async ' * self.is_async}def _{number}({parameters}) -> {self.returns}: {body}"


def check_with_mypy(interface: Interface, target: Target, scratch: Path) -> list[Breach]:
    like, path = interface.like, target.path.resolve()
    header, probes = (_header(like, target), list(_probes(like))) if like else ([], [])
    if like and not probes:
        raise CannotRunError(f"{like.label} declares no public members")
    lines = [*header, *(probe.code(n, owner) for n, (owner, probe) in enumerate(probes))]
    if like and like.name and any(owner for owner, _ in probes):
        # A subclass of the interface inherits what it lacks, and only making one shows that.
        lines.append(f"def _make(args: {_ANY}) -> object: return {like.name}(*args)")
    (scratch / "_probes.py").write_text("\n".join(lines), encoding="utf-8")
    for number, caller in enumerate(interface.callers):
        (scratch / f"_before{number}.py").write_text(read_source(caller), encoding="utf-8")
        redirected = _redirected(caller, interface, target)
        (scratch / f"_after{number}.py").write_text(redirected, encoding="utf-8")
    sources = [path, *interface.callers, *([like.path] if like else [])]
    errors = _run_mypy(scratch, [root for file in sources for root in import_roots(file.resolve())])
    breaches: dict[str, Breach] = {}
    untyped = []
    for file, line, message, code in errors:
        if file == "_probes.py" and line == len(header) and code == "attr-defined":
            return [Breach(f"import {target.name}", "a definition", "has none", message)]
        if file == "_probes.py" and line > len(header) + len(probes):
            if code == "abstract":
                actual = f"does not type-check: {message}"
                breaches[""] = Breach(f"{target.name}(...)", "every member to be defined", actual)
        elif file == "_probes.py" and line > len(header):
            probe = probes[line - len(header) - 1][1]
            if code in _UNTYPED:
                untyped.append(probe.member)
            else:
                actual = f"does not type-check: {message}"
                breach = Breach(probe.use, f"`{probe.member}` as declared", actual)
                breaches.setdefault(probe.member, breach)
        elif file == "_probes.py" and line == len(header):
            raise CannotRunError(f"mypy: {message}")
    found = [*breaches.values(), *_caller_breaches(interface, errors)]
    if untyped and not found:
        names = ", ".join(dict.fromkeys(untyped))
        raise CannotRunError(f"mypy cannot tell the type of {names}; annotate it")
    return found


def _run_mypy(scratch: Path, roots: list[Path]) -> list[tuple[str, int, str, str]]:
    program = shutil.which("mypy")
    if not program and not find_spec("mypy"):
        raise CannotRunError("mypy was not found; run `pip install mypy`")
    cache = platformdirs.user_cache_path("algoscan") / "mypy"
    command = [program] if program else [sys.executable, "-m", "mypy"]
    command += ["--config-file=", "--follow-imports=silent", "--no-error-summary"]
    command += ["--warn-return-any", "--disallow-untyped-calls", "--check-untyped-defs"]
    command += ["--no-color-output", f"--cache-dir={cache}"]
    command += sorted(file.name for file in scratch.glob("*.py"))
    done = run_tool(command, scratch, {"MYPYPATH": os.pathsep.join(dict.fromkeys(map(str, roots)))})
    if done.returncode not in (0, 1) or (done.returncode and not _ERROR.search(done.stdout)):
        raise CannotRunError(f"mypy failed: {done.stdout.strip()[-200:]}")
    return [(f, int(line), message, code) for f, line, message, code in _ERROR.findall(done.stdout)]


def _importable(path: Path) -> str:
    name = module_name(path.resolve())
    if not all(step.isidentifier() for step in name.split(".")):
        raise CannotRunError(f"mypy cannot import {path.name}: its name is not an identifier")
    return name


def _header(like: Target, target: Target) -> list[str]:
    """The interface's own namespace, and last the target under the interface's name."""
    tree, module = parse_module(like.path), _importable(like.path)
    imports = (n for n in ast.walk(tree) if isinstance(n, ast.Import | ast.ImportFrom))
    names = {_declared(node) for node in tree.body} - {"", like.name}
    lines = ["from __future__ import annotations", "import typing as _typing"]
    lines += [f"from {module} import {name}" for name in sorted(names)]
    lines += [ast.unparse(n) for n in imports if "__future__" not in ast.unparse(n)]
    source = _importable(target.path)
    if target.name:
        return [*lines, f"from {source} import {target.name} as {like.name or 'target'}"]
    return [*lines, f"import {source} as {like.name or 'target'}"]


def _declared(node: ast.stmt) -> str:
    if isinstance(node, ast.Assign | ast.AnnAssign):
        first = node.targets[0] if isinstance(node, ast.Assign) else node.target
        return first.id if isinstance(first, ast.Name) else ""
    return str(getattr(node, "name", ""))


def _probes(like: Target) -> Iterator[tuple[str, _Probe]]:
    """Each use, with the parameter that stands for the instance if it needs one."""
    body = parse_module(like.path).body
    classes = {node.name: node for node in body if isinstance(node, ast.ClassDef)}
    for node in body:
        name = _declared(node)
        if name != like.name if like.name else name[:1] in ("", "_"):
            continue
        path = like.name or f"target.{name}"
        if isinstance(node, ast.ClassDef):
            yield from _class_probes(node, path, classes)
        else:
            yield from (("", probe) for probe in _uses(node, name, path, bound=False))


def _class_probes(
    node: ast.ClassDef, path: str, classes: dict[str, ast.ClassDef]
) -> Iterator[tuple[str, _Probe]]:
    members = list(node.body)
    for base in node.bases:
        members += getattr(classes.get(ast.unparse(base)), "body", ())
    for member in members:
        name = _declared(member)
        if name == "__init__":
            yield from (("", probe) for probe in _uses(member, name, path, bound=True))
            fields = (n for n in ast.walk(member) if isinstance(n, ast.AnnAssign))
            members += (
                ast.AnnAssign(ast.Name(field.target.attr), field.annotation, None, 1)
                for field in fields
                if isinstance(field.target, ast.Attribute)
            )
        elif name[:1] not in ("", "_") or (name.endswith("__") and isinstance(member, _Function)):
            for probe in _uses(member, name, f"instance.{name}", bound=True):
                yield f"instance: {path}", probe


def _uses(node: ast.stmt, name: str, path: str, *, bound: bool) -> Iterator[_Probe]:
    if isinstance(node, ast.AnnAssign):
        hint = re.sub(r"^(?:\w+\.)?(?:ClassVar|Final)\[(.*)\]$", r"\1", _hint(node.annotation))
        yield _Probe(name, path, returns=hint)
    elif not isinstance(node, _Function):
        yield _Probe(name, path)
    else:
        decorators = {ast.unparse(each).rpartition(".")[2] for each in node.decorator_list}
        if decorators & _PROPERTIES:
            yield _Probe(name, path, returns=_hint(node.returns))
        elif not decorators & {"setter", "deleter"}:
            yield from _calls(node, path, skip=int(bound and "staticmethod" not in decorators))


def _calls(node: _Function, path: str, skip: int) -> Iterator[_Probe]:
    """Calls with the fewest arguments, with all of them, and with each optional one by name."""
    spec = node.args
    ordered = [*spec.posonlyargs, *spec.args][skip:]
    required = [each.arg for each in ordered[: len(ordered) - len(spec.defaults)]]
    keywords = list(zip(spec.kwonlyargs, spec.kw_defaults, strict=True))
    named = [f"{each.arg}={each.arg}" for each, default in keywords if default is None]
    optional = [each for each in ordered[len(required) :] if each not in spec.posonlyargs]
    optional += [each for each, default in keywords if default is not None]
    forms = [required, [each.arg for each in ordered]]
    forms += [[*required, f"{each.arg}={each.arg}"] for each in optional]
    everything = (*ordered, *spec.kwonlyargs)
    parameters = ", ".join(f"{each.arg}: {_hint(each.annotation, _ANY)}" for each in everything)
    is_async = isinstance(node, ast.AsyncFunctionDef)
    returns = "None" if node.name == "__init__" else _hint(node.returns)
    for arguments in dict.fromkeys(", ".join([*form, *named]) for form in forms):
        use = f"{'await ' * is_async}{path}({arguments})"
        yield _Probe(node.name, use, parameters, returns, is_async)


def _hint(annotation: ast.expr | None, default: str = "object") -> str:
    hint = ast.unparse(annotation) if annotation else default
    return "object" if hint.rpartition(".")[2] == "Self" else hint


def _redirected(caller: Path, interface: Interface, target: Target) -> str:
    """The caller with the target imported in place of the original, on the same lines."""
    like, source = interface.like, _importable(target.path)
    old = interface.imports or (_importable(like.path) if like else "")
    lines, changed = read_source(caller).split("\n"), False
    for node in ast.walk(parse_module(caller)):
        if isinstance(node, ast.ImportFrom) and node.module == old:
            imports = [_from_import(alias, old, source, like, target) for alias in node.names]
        elif isinstance(node, ast.Import) and [alias.name for alias in node.names] == [old]:
            imports = [f"import {source} as {node.names[0].asname or old}"]
        else:
            continue
        span = range(node.lineno - 1, node.end_lineno or node.lineno)
        lines[span.start : span.stop] = [" " * node.col_offset + "; ".join(imports)] + [""] * (
            len(span) - 1
        )
        changed = True
    if not changed:
        raise CannotRunError(f"{caller.name} does not import {old}")
    return "\n".join(lines)


def _from_import(alias: ast.alias, old: str, new: str, like: Target | None, target: Target) -> str:
    if like is None or not like.name:
        return f"from {new} import {ast.unparse(alias)}"
    if alias.name == like.name:
        return f"from {new} import {target.name} as {alias.asname or alias.name}"
    return f"from {old} import {ast.unparse(alias)}"


def _caller_breaches(
    interface: Interface, errors: list[tuple[str, int, str, str]]
) -> Iterator[Breach]:
    for number, caller in enumerate(interface.callers):
        known = {(line, code) for file, line, _, code in errors if file == f"_before{number}.py"}
        lines = read_source(caller).split("\n")
        for file, line, message, code in errors:
            if file == f"_after{number}.py" and (line, code) not in known and code not in _UNTYPED:
                place = f"{caller.name}:{line} `{lines[line - 1].strip()[:120]}`"
                yield Breach(
                    place, "the caller to pass as before", f"does not type-check: {message}"
                )
