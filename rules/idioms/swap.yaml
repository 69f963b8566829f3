version: 1
idiom: swap
description: Two elements exchanged, by a tuple assignment, through a temporary or by a swap call.
languages:
  # An exchange has many spellings, and each copies one element into another or calls a helper.
  javascript: &exchange
    prefilter: '\][\s!)\],]*=\s*[\[({]?\s*[\w$.>*&()-]+\s*\[|(?i:swap|exchange)\w*\s*[(<!]|\.(?:set|Set)\([^\n]*\.(?:get|set|Get)\(|\bstd::tie\('
  python: *exchange
  go: *exchange
  java: *exchange
  kotlin: *exchange
  csharp: *exchange
  ruby: *exchange
  php: *exchange
  rust: *exchange
  cpp: *exchange
