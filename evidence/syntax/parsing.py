"""Runs tree-sitter, and works round what its grammars cannot read."""

import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module

import tree_sitter

_GRAMMARS = {
    "csharp": ("c_sharp", "language"),
    "php": ("php", "language_php"),
    "typescript": ("typescript", "language_typescript"),
    "tsx": ("typescript", "language_tsx"),
}
_SCRIPT_GRAMMARS = {
    **dict.fromkeys(("ts", "mts", "cts", "vue"), ("typescript", "tsx")),
    "tsx": ("tsx",),
}
# What to replace, and with which character, when a file does not parse. Offsets stay as they are.
_MENDS = {
    # Type arguments on a template's tag, as in sql<Row[]>`...`.
    "javascript": (re.compile(rb"(?<=\w)<[^`()=]{1,500}>(?=`)"), b" "),
    # A class's last member must end its line, or end in a semicolon.
    "kotlin": (re.compile(rb"(?<=[^\s{;,>]) (?=\})"), b";"),
    # A macro that marks a declaration, as in `class KIT_EXPORT Heap`.
    "cpp": (
        re.compile(
            rb"\b(?:[A-Z][A-Z\d_]*_)?(?:API|ATTRIBUTE|CALL|CALLBACK|CONSTEXPR|DLL|EXPORT|FORCEINLINE"
            rb"|INLINE|JNICALL|JNIEXPORT|NODISCARD|NOEXCEPT|OVERRIDE|PUBLIC|UNUSED|WEAK|WINAPI)\b"
            rb"(?=\s*[\w{;*~])"
        ),
        b" ",
    ),
}


@cache
def _grammar(name: str) -> tree_sitter.Language:
    package, loader = _GRAMMARS.get(name, (name, "language"))
    return tree_sitter.Language(getattr(import_module(f"tree_sitter_{package}"), loader)())


def parse(grammar: str, source: bytes) -> tree_sitter.Node:
    return tree_sitter.Parser(_grammar(grammar)).parse(source).root_node


def parse_file(language: str, suffix: str, source: bytes) -> tree_sitter.Node:
    """The first reading with no error, else the one with the fewest."""
    trees = []
    for grammar, code in _readings(language, suffix, source):
        trees.append(parse(grammar, code))
        if not trees[-1].has_error:
            return trees[-1]
    return (
        min(trees, key=lambda tree: sum(1 for _ in errors_in(tree)))
        if language == "cpp"
        else trees[0]
    )


def _readings(language: str, suffix: str, source: bytes) -> Iterator[tuple[str, bytes]]:
    grammars: tuple[str, ...] = (language,)
    if language == "javascript":  # a `.js` file may carry type annotations
        grammars = _SCRIPT_GRAMMARS.get(suffix, ("javascript", "tsx"))
    yield grammars[0], source
    if language in _MENDS:
        trouble, filler = _MENDS[language]
        mended = trouble.sub(lambda found: re.sub(rb"[^\n]", filler, found[0]), source)
        if mended != source:
            yield grammars[0], mended
    yield from ((grammar, source) for grammar in grammars[1:])


def errors_in(tree: tree_sitter.Node) -> Iterator[tree_sitter.Node]:
    pending = [tree] if tree.has_error else []
    while pending:
        node = pending.pop()
        inner = [child for child in node.children if child.has_error]
        if node.is_error or node.is_missing or not inner:
            yield node
        else:
            pending += inner
