version: 1
idiom: swap
description: Two elements exchanged, by a tuple assignment, through a temporary or by a swap call.
languages:
  # An exchange has many spellings, and each copies one element into another or calls a helper.
  javascript: &exchange
    prefilter: '[\])][\s!)\],]*=\s*(?:[\[({]\s*)?[\w$@.>*&()!-]+\s*(?:\[|\.at\()|(?i:swap|exchange)\w*\s*[(<!]|\.[sS]et\([^;\n]*\n?[^;\n]*\.[gGsS]et\(|\btie\('
    # Two stores in a row, of values that were both read beforehand.
    blind-spots: ['\]\s*=\s*[\w$]+[;\s]+[\w$@.>-]+\[[^\n]*\]\s*=[^=]']
  python: *exchange
  go: *exchange
  java: *exchange
  kotlin: *exchange
  csharp: *exchange
  ruby: *exchange
  php: *exchange
  rust: *exchange
  cpp: *exchange
