"""Reads a contract, and refuses a malformed one by file and line before anything runs."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from algoscan.core.documents import MAX_BYTES, Document, KeyPath
from algoscan.core.errors import InputError, nearest, raise_all
from algoscan.core.text import read_text
from algoscan.prover.contracts.expectations import ENDINGS, Expectation
from algoscan.prover.contracts.generators import template_problems
from algoscan.prover.contracts.model import Case, Contract, Heading, Interface, Scenario
from algoscan.prover.contracts.wire import signature_problem
from algoscan.prover.documents import Reader, check_against, parse_document
from algoscan.prover.target import Target
from algoscan.prover.values import ARGUMENT_TAGS, MATCHER_TAGS, tag_of, walk

DEFAULT_RUNS = 500
_SCENARIO_TAGS = frozenset({"$callback", "$clock", "$result"})
_TYPE_NAME = re.compile(r"[A-Z]\w*|\S*\.\w+|string|number")
_CHECKS = {*ENDINGS, "async"}
# Each kind of step, and the other keys that it may have.
_STEPS = {
    "call": {"of", "args", "as", *_CHECKS},
    "get": {"of", "as", *_CHECKS},
    "await": _CHECKS,
    "pending": set(),
    "advance": set(),
    "called": {"times", "with"},
    "settle": {"nth", "resolves", "rejects"},
    "same": set(),
}


def read_contract(document: Document, folder: Path) -> Contract:
    check_against(document, "contract")
    return _ContractReader(document, folder).contract()


class _ContractReader(Reader):
    def contract(self) -> Contract:
        data, headings = self.document.data, tuple(self._headings())
        raise_all(self._problems(headings))
        cases = [self._case(entry, i) for i, entry in enumerate(data.get("cases", ()))]
        scenarios = [self._scenario(entry, i) for i, entry in enumerate(data.get("scenarios", ()))]
        create = self.value(data.get("create", []), ["create"], MATCHER_TAGS)
        return Contract(
            path=self.document.path,
            folder=self.folder,
            targets=tuple(self.target(t, ["targets", i]) for i, t in enumerate(data["targets"])),
            headings=headings,
            cases={case.name: case for case in cases},
            scenarios={scenario.name: scenario for scenario in scenarios},
            create=create,
            generators=self._generators(),
            reference=self._needed(data["reference"], ["reference"])
            if "reference" in data
            else None,
            runs=int(data.get("runs", DEFAULT_RUNS)),
            interface=self._interface(data["interface"]) if "interface" in data else None,
            wire=self._wire(data.get("wire", {})),
            seed=self.seed,
            limits=self.limits,
        )

    def _line(self, *keys: str | int) -> int:
        return self.document.line_of(keys) or 1

    def _headings(self) -> Iterator[Heading]:
        data = self.document.data
        for i, case in enumerate(data.get("cases", ())):
            yield Heading(_case_name(case, i), "case", self._line("cases", i))
        for i, name in enumerate(data.get("properties", ())):
            yield Heading(name, "property", self._line("properties", i))
        for i, scenario in enumerate(data.get("scenarios", ())):
            yield Heading(scenario["name"], "scenario", self._line("scenarios", i))
        for name in ("schema", "signature"):
            if name in data.get("wire", ()):
                yield Heading(name, "wire", self._line("wire", name))
        for name in ("interface", "reference"):
            if name in data:
                yield Heading(name, name, self._line(name))

    def _problems(self, headings: tuple[Heading, ...]) -> Iterator[InputError]:
        data, path = self.document.data, self.document.path
        if not headings:
            yield InputError(path, "has no clause: add cases, scenarios or an interface", 1)
        seen = set()
        for heading in headings:
            if heading.name in seen:
                yield InputError(path, f"two clauses are named '{heading.name}'", heading.line)
            seen.add(heading.name)
            generated = heading.name in ("linear-time", "constant-space", "reference")
            has_inputs = data.get("cases") or (generated and "generator" in data)
            if heading.kind in ("property", "wire", "reference") and not has_inputs:
                yield InputError(path, f"'{heading.name}' needs at least one case", heading.line)
        judged_otherwise = any(key in data for key in ("properties", "wire", "reference"))
        for i, case in enumerate(data.get("cases", ())):
            if not judged_otherwise and case.keys().isdisjoint(ENDINGS):
                yield self.document.error(["cases", i], "a case needs `returns` or `throws`")

    def _exact(self, clause: Mapping[str, Any], keys: KeyPath, passed: frozenset[str]) -> Any:
        """A case or a step with its values in normal form. `passed` tags are refused in `args`."""
        endings = [key for key in (*ENDINGS, "resolves") if key in clause]
        if len(endings) > 1:
            raise self.document.error(keys, f"give only one of {' and '.join(endings)}")
        failure = clause[endings[0]] if endings and endings != ["returns"] else None
        try:
            re.compile(failure.get("matches", "") if isinstance(failure, dict) else "")
        except (re.error, TypeError) as error:
            raise self.document.error(keys, f"`matches` is not a valid pattern: {error}") from None
        names_type = isinstance(failure, str) and "settle" not in clause
        if names_type and not _TYPE_NAME.fullmatch(str(failure)):
            cause = f"'{failure}' is not a type; for a message, write {{message: ...}}"
            raise self.document.error([*keys, endings[0]], cause)
        refused = {"args": passed, "resolves": passed, "returns": ARGUMENT_TAGS}
        return {
            k: self.value(v, [*keys, k], refused.get(k, frozenset())) for k, v in clause.items()
        }

    def _case(self, entry: Mapping[str, Any], index: int) -> Case:
        exact = self._exact(entry, ["cases", index], MATCHER_TAGS | _SCENARIO_TAGS)
        return Case(_case_name(entry, index), exact.get("args", []), Expectation.of(exact))

    def _scenario(self, entry: Mapping[str, Any], index: int) -> Scenario:
        data = self.document.data
        keys: KeyPath = ["scenarios", index]
        callbacks = self._callbacks(data, []) | self._callbacks(entry, keys)
        holder, at = (entry, keys) if "create" in entry else (data, [])
        create = self.value(holder.get("create"), [*at, "create"], MATCHER_TAGS | {"$result"})
        self._check_names([create, callbacks], [*at, "create"], set(callbacks), set())
        if "throws" in entry and (create is None or "steps" in entry):
            raise self.document.error(keys, "`throws` is about `create`, and takes no steps")
        steps: list[dict[str, Any]] = []
        for number, step in enumerate(entry.get("steps", ())):
            results = {earlier["as"] for earlier in steps if "as" in earlier}
            steps.append(self._step(step, [*keys, "steps", number], set(callbacks), results))
        if not steps and "throws" not in entry:
            raise self.document.error(keys, "a scenario needs steps")
        lines = [self._line("scenarios", index, "steps", n) for n in range(len(steps))]
        refusal = Expectation.of({"fails": entry["throws"]}) if "throws" in entry else None
        return Scenario(entry["name"], create, callbacks, steps, lines, refusal, entry.get("now"))

    def _callbacks(self, holder: Mapping[str, Any], keys: KeyPath) -> dict[str, list[Any]]:
        scripts = {}
        for name, script in holder.get("callbacks", {}).items():
            at = [*keys, "callbacks", name]
            exact = self.value(script, at, MATCHER_TAGS | {"$result"})
            scripts[name] = exact if isinstance(exact, list) else [exact]
            for reply in scripts[name]:
                ways = reply.keys() - {"when", "after"}
                if len(ways) != 1 or ("after" in reply and not ways <= {"resolves", "rejects"}):
                    cause = "a reply has one of returns, throws, resolves, rejects or pending"
                    raise self.document.error(at, f"{cause}; `after` delays only a promise")
        return scripts

    def _step(
        self, step: Mapping[str, Any], keys: KeyPath, callbacks: set[str], results: set[str]
    ) -> dict[str, Any]:
        step = {"call": "", **step} if "args" in step else step
        kinds = [kind for kind in _STEPS if kind in step]
        if len(kinds) != 1:
            raise self.document.error(keys, f"a step has exactly one of {', '.join(_STEPS)}")
        for key in sorted(step.keys() - _STEPS[kinds[0]] - {kinds[0]}):
            raise self.document.error([*keys, key], f"`{key}` does not go with `{kinds[0]}`")
        if kinds[0] in ("called", "settle") and not step.keys() & (_STEPS[kinds[0]] - {"nth"}):
            options = " or ".join(sorted(_STEPS[kinds[0]] - {"nth"}))
            raise self.document.error(keys, f"`{kinds[0]}` needs {options}")
        named = [{"$callback": step[key]} for key in ("called", "settle") if key in step]
        named += [{"$result": step[key]} for key in ("of", "await", "pending") if key in step]
        named += [{"$result": name} for name in step.get("same", ())]
        exact: dict[str, Any] = self._exact(step, keys, MATCHER_TAGS)
        self._check_names([named, exact], keys, callbacks, results)
        if "settle" in step and not isinstance(step.get("rejects", ""), str | dict):
            raise self.document.error(keys, "`rejects` must be a message or a mapping here")
        return {**exact, "waits": "as" not in step or not _CHECKS.isdisjoint(step)}

    def _check_names(
        self, value: Any, keys: KeyPath, callbacks: set[str], results: set[str]
    ) -> None:
        for part in walk(value):
            tag = tag_of(part)
            known = {"$callback": callbacks, "$result": results}.get(tag)
            if known is not None and (name := part[tag]) not in known:
                kind = "callback" if tag == "$callback" else "earlier result"
                raise self.document.error(
                    keys, f"no {kind} is named '{name}'{nearest(name, known)}"
                )

    def _needed(self, entry: Any, keys: KeyPath) -> Target:
        """A file that belongs to the contract itself, and so must exist."""
        target = self.target(entry, keys)
        if not target.command and not target.path.is_file():
            raise self.document.error(keys, f"'{entry.partition('#')[0]}' does not exist")
        return target

    def _generators(self) -> dict[str, list[Any] | Target]:
        given = self.document.data.get("generator", [])
        if isinstance(given, str):
            return {given: self._needed(given, ["generator"])}
        found: dict[str, list[Any] | Target] = {}
        for i, entry in enumerate(given if isinstance(given, list) else [given]):
            keys: KeyPath = ["generator", i] if isinstance(given, list) else ["generator"]
            problems = template_problems(entry["args"], [*keys, "args"])
            raise_all(self.document.error(at, cause) for at, cause in problems)
            args = self.value(entry["args"], [*keys, "args"], MATCHER_TAGS | _SCENARIO_TAGS)
            found[entry.get("name", f"generator {i + 1}")] = args
        return found

    def _interface(self, entry: Mapping[str, Any]) -> Interface:
        like = self._needed(entry["like"], ["interface", "like"]) if "like" in entry else None
        callers = entry.get("callers", ())
        paths = [self._needed(c, ["interface", "callers", i]).path for i, c in enumerate(callers)]
        if like is None and not (callers and "imports" in entry):
            raise self.document.error(["interface"], "give `like`, or `callers` and `imports`")
        return Interface(like, tuple(paths), entry.get("imports", ""))

    def _wire(self, entry: Mapping[str, Any]) -> dict[str, Any]:
        import jsonschema

        wire = dict(entry)
        if isinstance(wire.get("schema"), str):
            path = self.folder / wire["schema"]
            if not path.is_file():
                raise self.document.error(["wire", "schema"], f"'{wire['schema']}' does not exist")
            wire["schema"] = parse_document(read_text(path, MAX_BYTES), str(path)).data
        try:
            schema = wire.get("schema", {})
            jsonschema.validators.validator_for(schema).check_schema(schema)
        except jsonschema.SchemaError as error:
            inline = error.absolute_path if isinstance(entry["schema"], dict) else ()
            cause = f"is not a valid JSON Schema: {error.message}"
            raise self.document.error(["wire", "schema", *inline], cause) from None
        if "signature" in wire and (cause := signature_problem(wire["signature"])):
            raise self.document.error(["wire", "signature"], cause)
        return wire


def _case_name(case: Mapping[str, Any], index: int) -> str:
    return str(case.get("name", f"case {index + 1}"))
