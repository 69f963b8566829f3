version: 1
idiom: dict-comprehension
description: A dictionary built by a comprehension.
languages:
  # Semgrep needs a pattern for every sequence of `for` and `if` clauses, so no list is complete.
  # The expression steps over two levels of inner braces.
  python:
    prefilter: '\{(?:[^{}:]|\{[^{}]*\})*:(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*?\bfor\b|\}[\s)\]]*(?:async\s+)?for\b'
