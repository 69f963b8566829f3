"""Rewrites of the fixtures that keep their meaning, and so must keep their alerts."""

import random
import re
import shutil

import pytest
from assessing import judge_everything, open_repository
from support import FIXTURES

from algoscan.evidence.scopes import all_bindings, binding_at, occurrences, scope_of
from algoscan.evidence.syntax import Kind

FLIPPED = {"<": ">", ">": "<", "<=": ">=", ">=": "<=", "==": "==", "!=": "!="}
DECLARATIONS = {
    "javascript": "const {} = {}; ",
    "go": "{} := {}; ",
    "java": "var {} = {}; ",
    "csharp": "var {} = {}; ",
    "kotlin": "val {} = {}; ",
    "rust": "let {} = {}; ",
    "cpp": "auto {} = {}; ",
    "php": "{} = {}; ",
    "ruby": "{} = {}; ",
    "python": "{} = {}; ",
}
HELPERS = {
    "javascript": "\nfunction {}({}) {{ return {}; }}\n",
    "python": "\n\ndef {}({}):\n    return {}\n",
}
PROJECTS = sorted(path for path in FIXTURES.glob("classes/*/*") if path.is_dir())

# Each rewrite yields (start, end, text) and adds no line before the file's end.


def rename_variables(file, chance):
    """Names are evidence of axes, units and stakes, so only those that say nothing change."""
    for node in file.root.find(Kind.NAME):
        binding, scope = binding_at(node), scope_of(node)
        is_local = binding and binding.source.kind in (Kind.ASSIGN, Kind.EACH) and scope.function
        is_mute = len(node.name) == 1 and node.name not in "xy_" and node.name.islower()
        uses = occurrences(node)
        if (
            is_local
            and is_mute
            and node is uses[0]
            and all(
                u.parent.kind is not Kind.PAIR and u.text.lstrip("$") == node.name for u in uses
            )
        ):
            fresh = f"{node.name}{chance.randrange(10, 99)}"
            yield from ((use.end - 1, use.end, fresh) for use in uses)


def alias_imports(file, chance):
    for node in file.root.find(Kind.IMPORT):
        uses = [use for use in file.mentions(node.name) if use.kind is Kind.NAME]
        is_plain = node.text == node.name and file.language == "python"
        is_plain |= (
            node.text == node.name == node.op
            and file.language == "javascript"
            and not node.modifiers
        )
        is_go = (
            file.language == "go"
            and node.text.startswith('"')
            and not re.search(rf"{node.name}\.\w+[{{ ),]", file.text)
        )
        if (is_plain or is_go) and all(
            u.parent.kind in (Kind.CALL, Kind.MEMBER) and len(all_bindings(u)) == 1 for u in uses
        ):
            alias = f"{node.name}{chance.randrange(2, 9)}"
            yield (
                node.start,
                node.end,
                f"{alias} {node.text}" if is_go else f"{node.name} as {alias}",
            )
            yield from ((use.start, use.end, alias) for use in uses)


def flip_comparisons(file, chance):
    for node in file.root.find(Kind.BINARY):
        between = file.source[node.left.end : node.right.start].decode()
        is_simple = between.strip() in (node.op, f"{node.op}=") and node.line == node.end_line
        is_whole = node.text == node.left.text + between + node.right.text
        is_chained = (
            file.language == "python"
            and node.parent.op == "and"
            and " and " not in node.parent.text
        )
        has_effects = any(node.find(Kind.ASSIGN, Kind.CAST))
        if (
            node.op in FLIPPED
            and is_simple
            and is_whole
            and not (is_chained or has_effects)
            and chance.random() < 0.8
        ):
            yield (
                node.start,
                node.end,
                f"{node.right.text}{between.replace(node.op, FLIPPED[node.op])}{node.left.text}",
            )


def pure_arguments(file):
    """Sums of plain names that a simple, one-line statement passes to a call."""
    for call in file.root.find(Kind.CALL):
        statement = call.statement
        holder = statement.parent.parent
        is_simple = (
            statement.kind in (Kind.ASSIGN, Kind.RETURN) and statement.line == statement.end_line
        )
        is_own_line = (
            holder.kind in (Kind.FUNCTION, Kind.LOOP, Kind.EACH) and statement.line > holder.line
        )
        if (
            is_simple
            and is_own_line
            and not any(statement.find(Kind.FUNCTION, Kind.COMPREHENSION, Kind.IF))
        ):
            for item in call.items:
                is_pure = all(
                    part.kind in (Kind.BINARY, Kind.NAME, Kind.CONST) for part in item.walk()
                )
                if item.op in ("+", "-") and is_pure and "(" not in item.text:
                    yield statement, item


def extract_variables(file, chance):
    for statement, item in dict(pure_arguments(file)).items():
        name = f"{'$' if file.language == 'php' else ''}part{statement.line}"
        line = file.source.rfind(b"\n", 0, statement.start) + 1
        start = line + len(re.match(rb"\s*", file.source[line:])[0])
        yield start, start, DECLARATIONS[file.language].format(name, item.text)
        yield item.start, item.end, name


def extract_helpers(file, chance):
    for statement, item in (
        dict(pure_arguments(file)).items()
        if file.language in HELPERS and not file.path.endswith(".vue")
        else ()
    ):
        name, end = f"part{statement.line}", len(file.source)
        names = ", ".join(dict.fromkeys(node.name for node in item.find(Kind.NAME)))
        yield item.start, item.end, f"{name}({names})"
        yield end, end, HELPERS[file.language].format(name, names, item.text)


def reformat(file, chance):
    for node in file.root.find(Kind.BINARY, Kind.CALL):
        if (
            node.kind is Kind.BINARY
            and node.left
            and file.source[node.left.end : node.left.end + 1] == b" "
        ):
            yield node.left.end, node.left.end, " " * chance.randrange(3)
        elif node.items and file.source[node.items[0].start - 1 : node.items[0].start] == b"(":
            yield node.items[0].start, node.items[0].start, " "


def rewritten(file, edits):
    source, done = b"", 0
    for start, end, text in sorted(set(edits)):
        if start >= done:
            source, done = source + file.source[done:start] + text.encode(), end
    return source + file.source[done:]


def alerts(root, class_id):
    results = judge_everything(root, classes=[class_id])
    # A formula's region starts at its first statement, which a rewrite may move away.
    return {(r.location.path, r.location.end_line, r.verdict) for r in results if r.verdict.alerts}


@pytest.mark.parametrize(
    "rewrite",
    [
        rename_variables,
        alias_imports,
        flip_comparisons,
        extract_variables,
        extract_helpers,
        reformat,
    ],
)
def test_a_rewrite_keeps_every_alert_and_adds_none(tmp_path, rewrite):
    changed, differences = 0, []
    for project in PROJECTS:
        class_id = project.parent.name.upper()
        copy = shutil.copytree(project, tmp_path / class_id / project.name)
        repository, chance, before = open_repository(project), random.Random(project.name), changed
        for file in repository.files(repository.tree.sources):
            source = rewritten(file, rewrite(file, chance))
            if source != file.source and not file.path.endswith(".vue"):
                (copy / file.path).write_bytes(source)
                changed += 1
        if changed > before:
            moved = alerts(project, class_id) ^ alerts(copy, class_id)
            differences += [
                f"{copy / path}:{line} {verdict}" for path, line, verdict in sorted(moved)
            ]
    assert changed > 5
    assert differences == []
