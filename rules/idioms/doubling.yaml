version: 1
idiom: doubling
description: A value doubled, by a factor or a shift.
languages:
  # Literals take suffixes (`2n`, `2L`, `2usize`), which a Semgrep pattern would have to list.
  javascript: &doubled
    prefilter: '\*=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|\b2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\s*\*|<<=?\s*1(?:_?[a-zA-Z]\w*)?\b|\bshl[\s(]+1\b'
  python: *doubled
  go: *doubled
  java: *doubled
  kotlin: *doubled
  csharp: *doubled
  ruby: *doubled
  php: *doubled
  rust: *doubled
  cpp: *doubled
  sql: *doubled
