version: 1
idiom: halving
description: A value halved, by division, a shift or a factor.
languages:
  # Literals take suffixes (`2n`, `2L`, `2usize`), which a Semgrep pattern would have to list.
  javascript: &halved
    prefilter: '/=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)'
  python: *halved
  go: *halved
  java: *halved
  kotlin: *halved
  csharp: *halved
  ruby: *halved
  php: *halved
  rust: *halved
  cpp: *halved
  sql: *halved
