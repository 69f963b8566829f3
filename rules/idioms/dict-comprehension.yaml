version: 1
idiom: dict-comprehension
description: A dictionary built by a comprehension.
languages:
  # Semgrep needs a pattern for every sequence of `for` and `if` clauses, so no list is complete.
  # The expression finds a `for` after a key, before a closing brace, or between two inner ones.
  python:
    prefilter: '\{[^{}:]*:[^{}]*\bfor\b|\}[^{}]*\bfor\b[^{}]*\}|\}[\s)\]"'']*(?:async\s+)?for\b[^{}:]*\{'
