version: 1
idiom: dict-comprehension
description: A dictionary built by a comprehension.
languages:
  # Semgrep needs a pattern for every sequence of `for` and `if` clauses, so no list is complete.
  # The expression finds a colon and then `for` within braces, or `for` just after a closing one.
  python:
    prefilter: '\{[^{}:]*(?:\{[^{}]*\}[^{}:]*)*:[^{}]*(?:\{[^{}]*(?:\{[^{}]*\}[^{}]*)*\}[^{}]*)*\bfor\b|\}[\s)\]"'']*(?:async\s+)?for\b[^\n]*[^:\n]$'
