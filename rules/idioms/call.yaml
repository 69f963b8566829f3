version: 1
idiom: call
description: >-
  A call or construction of a library table's row, or a line that gives it another name.
  $NAME is the callee, and NAME stands for the last segments of the rows' names.
languages:
  javascript:
    patterns: ['$NAME(...)', 'new $NAME(...)']
    prefilter: '\bNAME\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])'
    blind-spots:
      - '\bNAME(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|[''"]\]\s*\(|\)\s*\()'
      - '(?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*[''"](?:[^''"\n]*[/.])?NAME(?:\.\w+)?[''"]'
      - '(?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*NAME[ \t]*(?:[;,)]|$)'
  python:
    patterns: ['$NAME(...)']
    prefilter: '\bNAME[\s\\]*[(#]'
    blind-spots:
      - '\bNAME(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()'
      - '[=@][ \t]*(?:\w+\.)*NAME[ \t]*(?:[,)#]|$)'
      # Semgrep does not look into every replacement field of an f-string.
      - '\{[^{}\n]*\bNAME\('
  go:
    patterns: ['$NAME(...)']
    prefilter: '\bNAME\s*(?:[(\[]|/\*)'
    blind-spots:
      # A composite literal, with the inner ones that leave out their type.
      - '\bNAME(?:\[[^\n]*\])?\{(?:\s*\{[^{}]*\},?)*'
      - '\bNAME\[[^\n]*\]\('
      - '=[ \t]*(?:\w+\.)?NAME[ \t]*(?://|$)'
      # A conversion such as `uint32(x)` is a cast to Semgrep.
      - '(?:^|[^.\w])NAME\('
  java:
    patterns: ['$NAME(...)', 'new $NAME(...)']
    prefilter: '\bNAME\s*(?:[(<]|/[*/])'
    blind-spots:
      - '::\s*NAME\b|\bNAME(?:<[^\n]*>)?::new\b'
      - '\bnew\s+(?:\w+\.)*NAME\b'
  kotlin:
    patterns: ['$NAME(...)']
    prefilter: '\bNAME\s*(?:[(<{]|/[*/])'
    blind-spots:
      - '::\s*NAME\b|\bNAME(?:\s+as\s|\s*[<{])'
      - '[\w)\]][ \t]+NAME[ \t]+[\w("]'
      - '(?:\btypealias\b|\$\{)[^\n]*\bNAME\b'
  csharp:
    patterns: ['$NAME(...)', 'new $NAME(...)']
    prefilter: '\bNAME\s*(?:[(<]|/[*/])'
    blind-spots:
      - '\bnew\s+(?:\w+\.)*NAME\b'
      - '\bNAME(?:<[^\n=;]*>)?\??\s+\w+\s*(?:\{[^{}]*\}\s*)?=>?\s*new\b'
      - '=\s*(?:\w+(?:\.|::))*NAME(?:<[^\n]*>)?\s*;'
  php:
    patterns: ['$NAME(...)', 'new $NAME(...)']
    prefilter: '(?i:\bNAME\s*(?:[(#]|/[*/]))'
    blind-spots:
      - '(?i:\bNAME\s+as\s|\bnew\s+[\w\\]*\bNAME\b|[''"]NAME[''"]\s*[,;])'
  # A bare word is a call in Ruby, so syntax would tell no more than the text does.
  ruby:
    prefilter: '\bNAME\b'
  # Semgrep does not see into macros, and any of these calls may stand in one.
  rust:
    prefilter: '\bNAME\s*(?:[(<{!]|::|/[*/]|as\s)|::NAME\b'
  # A declaration such as `Point p(x, y)` constructs, and macros hide calls.
  cpp:
    prefilter: '\bNAME(?:\s*(?:[(<{;]|/[*/])|\s+\w+\s*[({=;,\[])'
  sql:
    prefilter: '(?i:\bNAME"?\s*\()'
