"""Which language a file is written in."""

import re

# Rules, tables and evidence treat TypeScript and Vue's script blocks as JavaScript.
LANGUAGES = (
    *("javascript", "python", "go", "java", "kotlin", "csharp"),
    *("ruby", "php", "rust", "cpp", "sql"),
)
TITLES = {
    "javascript": "JS/TS",
    "python": "Python",
    "go": "Go",
    "java": "Java",
    "kotlin": "Kotlin",
    "csharp": "C#",
    "ruby": "Ruby",
    "php": "PHP",
    "rust": "Rust",
    "cpp": "C++",
    "sql": "SQL",
}
_SUFFIXES = {
    "javascript": "js jsx mjs cjs ts tsx mts cts vue",
    "python": "py",
    "go": "go",
    "java": "java",
    "kotlin": "kt",
    "csharp": "cs",
    "ruby": "rb rake",
    "php": "php",
    "rust": "rs",
    "cpp": "cpp cc cxx c++ hpp hh hxx h",
    "sql": "sql",
}
_BY_SUFFIX = {suffix: name for name, all_ in _SUFFIXES.items() for suffix in all_.split()}
# Source that we cannot analyse. It is listed as unread, so that nobody takes it for checked.
_UNSUPPORTED = {
    "c": "C",
    "clj": "Clojure",
    "dart": "Dart",
    "ex": "Elixir",
    "fs": "F#",
    "scala": "Scala",
    "svelte": "Svelte",
    "swift": "Swift",
    "vb": "Visual Basic",
}
_VUE_SCRIPT = re.compile(
    r"""^[ \t]*<script\b(?:"[^"]*"|'[^']*'|[^>"'])*>(.*?)</script""", re.S | re.M
)


def suffix_of(path: str) -> str:
    name = path.rpartition("/")[2]
    return name.rpartition(".")[2].lower() if "." in name else ""


def suffixes_of(language: str) -> list[str]:
    return _SUFFIXES[language].split()


def language_of(path: str) -> str | None:
    return _BY_SUFFIX.get(suffix_of(path))


def unsupported_language_of(path: str) -> str | None:
    return _UNSUPPORTED.get(suffix_of(path))


def code_of(path: str, text: str) -> str:
    """The part of a file that is code, at its own lines and columns."""
    if suffix_of(path) != "vue":
        return text
    pieces, done = [], 0
    for script in _VUE_SCRIPT.finditer(text):
        pieces += [re.sub(r"[^\n]", " ", text[done : script.start(1)]), script[1]]
        done = script.end(1)
    return "".join(pieces) + "\n"
