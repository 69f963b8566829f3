version: 1
idiom: remainder
description: The remainder operator, `%` or `%=`.
languages:
  javascript: &operator
    patterns: ['$LEFT % $RIGHT']
    # An operand ends before it and another begins after it, unlike in `"100%"` or `"%s"`.
    prefilter: '[\w)\]}!+/-]\s*%\s*[\w$(\[+~*&@/.-]|[''"`]\s+%\s'
    blind-spots: ['%=']
  python:
    patterns: ['$LEFT % $RIGHT']
    prefilter: '[\w)\]}\\.]\s*%\s*[\w(\[{+~\\#-]|[''"]\s*%\s|[''"]%[(\w]'
    blind-spots: ['%=', '\{[^{}\n]*%[^{}\n]*\}']
  go: *operator
  java: *operator
  csharp: *operator
  php: *operator
  kotlin: &text
    prefilter: '[\w)\]}!?+/-]\s*%\s*[\w$(\[+~*&@/:=-]'
  ruby: *text
  rust: *text
  cpp: *text
  sql: *text
