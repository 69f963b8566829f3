version: 1
idiom: dict-comprehension
description: A dictionary built by a comprehension.
languages:
  # Semgrep needs a pattern for every sequence of `for` and `if` clauses, so no list is complete.
  # The expression finds a `for` after an opening brace, before a closing one, or just after one.
  python:
    prefilter: '\{[^{}]*\bfor\b|\}[^{}]*\bfor\b[^{}]*\}|\}[\s)\]"'']*(?:async\s+)?for\b'
