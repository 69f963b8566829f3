# Written by `algoscan generate` from the definitions in rules/. Do not edit.
rules:
- id: algoscan.oc-4.midpoint-overflow.go-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.midpoint-overflow.java-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.midpoint-overflow.kotlin-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.midpoint-overflow.csharp-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.midpoint-overflow.rust-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.midpoint-overflow.cpp-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.binary-search.javascript-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.binary-search.python-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.binary-search.go-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.binary-search.java-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.binary-search.kotlin-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.binary-search.csharp-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.binary-search.ruby-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.binary-search.php-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.binary-search.rust-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.binary-search.cpp-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.binary-search.javascript-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  pattern-regex: =\s*[\w.:>$-]*\b(?i:mid|middle|midpoint)\(
- id: algoscan.oc-4.binary-search.python-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: =\s*[\w.:>$-]*\b(?i:mid|middle|midpoint)\(
- id: algoscan.oc-4.binary-search.go-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: =\s*[\w.:>$-]*\b(?i:mid|middle|midpoint)\(
- id: algoscan.oc-4.binary-search.java-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: =\s*[\w.:>$-]*\b(?i:mid|middle|midpoint)\(
- id: algoscan.oc-4.binary-search.kotlin-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: =\s*[\w.:>$-]*\b(?i:mid|middle|midpoint)\(
- id: algoscan.oc-4.binary-search.csharp-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: =\s*[\w.:>$-]*\b(?i:mid|middle|midpoint)\(
- id: algoscan.oc-4.binary-search.ruby-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: =\s*[\w.:>$-]*\b(?i:mid|middle|midpoint)\(
- id: algoscan.oc-4.binary-search.php-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: =\s*[\w.:>$-]*\b(?i:mid|middle|midpoint)\(
- id: algoscan.oc-4.binary-search.rust-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: =\s*[\w.:>$-]*\b(?i:mid|middle|midpoint)\(
- id: algoscan.oc-4.binary-search.cpp-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  pattern-regex: =\s*[\w.:>$-]*\b(?i:mid|middle|midpoint)\(
- id: algoscan.oc-4.heap.javascript-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.heap.python-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.heap.go-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.heap.java-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.heap.kotlin-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.heap.csharp-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.heap.ruby-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.heap.php-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.heap.rust-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.heap.cpp-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.heap.javascript-doubling
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  pattern-regex: \*=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|\b2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\s*\*|<<=?\s*1(?:_?[a-zA-Z]\w*)?\b|\bshl[\s(]+1\b
- id: algoscan.oc-4.heap.python-doubling
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: \*=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|\b2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\s*\*|<<=?\s*1(?:_?[a-zA-Z]\w*)?\b|\bshl[\s(]+1\b
- id: algoscan.oc-4.heap.go-doubling
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: \*=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|\b2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\s*\*|<<=?\s*1(?:_?[a-zA-Z]\w*)?\b|\bshl[\s(]+1\b
- id: algoscan.oc-4.heap.java-doubling
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: \*=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|\b2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\s*\*|<<=?\s*1(?:_?[a-zA-Z]\w*)?\b|\bshl[\s(]+1\b
- id: algoscan.oc-4.heap.kotlin-doubling
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: \*=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|\b2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\s*\*|<<=?\s*1(?:_?[a-zA-Z]\w*)?\b|\bshl[\s(]+1\b
- id: algoscan.oc-4.heap.csharp-doubling
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: \*=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|\b2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\s*\*|<<=?\s*1(?:_?[a-zA-Z]\w*)?\b|\bshl[\s(]+1\b
- id: algoscan.oc-4.heap.ruby-doubling
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: \*=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|\b2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\s*\*|<<=?\s*1(?:_?[a-zA-Z]\w*)?\b|\bshl[\s(]+1\b
- id: algoscan.oc-4.heap.php-doubling
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: \*=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|\b2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\s*\*|<<=?\s*1(?:_?[a-zA-Z]\w*)?\b|\bshl[\s(]+1\b
- id: algoscan.oc-4.heap.rust-doubling
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: \*=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|\b2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\s*\*|<<=?\s*1(?:_?[a-zA-Z]\w*)?\b|\bshl[\s(]+1\b
- id: algoscan.oc-4.heap.cpp-doubling
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  pattern-regex: \*=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|\b2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\s*\*|<<=?\s*1(?:_?[a-zA-Z]\w*)?\b|\bshl[\s(]+1\b
- id: algoscan.oc-4.priority-queue.javascript-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:heap|priority|sift|bubble|percolate|\bparent))))[\s\S]*
  - pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.priority-queue.python-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:heap|priority|sift|bubble|percolate|\bparent))))[\s\S]*
  - pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.priority-queue.go-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:heap|priority|sift|bubble|percolate|\bparent))))[\s\S]*
  - pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.priority-queue.java-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:heap|priority|sift|bubble|percolate|\bparent))))[\s\S]*
  - pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.priority-queue.kotlin-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:heap|priority|sift|bubble|percolate|\bparent))))[\s\S]*
  - pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.priority-queue.csharp-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:heap|priority|sift|bubble|percolate|\bparent))))[\s\S]*
  - pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.priority-queue.ruby-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:heap|priority|sift|bubble|percolate|\bparent))))[\s\S]*
  - pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.priority-queue.php-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:heap|priority|sift|bubble|percolate|\bparent))))[\s\S]*
  - pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.priority-queue.rust-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:heap|priority|sift|bubble|percolate|\bparent))))[\s\S]*
  - pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.priority-queue.cpp-halving
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:heap|priority|sift|bubble|percolate|\bparent))))[\s\S]*
  - pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-4.priority-queue.javascript-doubling
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:heap|priority|sift|bubble|percolate|\bparent))))[\s\S]*
  - pattern-regex: \*=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|\b2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\s*\*|<<=?\s*1(?:_?[a-zA-Z]\w*)?\b|\bshl[\s(]+1\b
- id: algoscan.oc-4.priority-queue.python-doubling
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:heap|priority|sift|bubble|percolate|\bparent))))[\s\S]*
  - pattern-regex: \*=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|\b2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\s*\*|<<=?\s*1(?:_?[a-zA-Z]\w*)?\b|\bshl[\s(]+1\b
- id: algoscan.oc-4.priority-queue.go-doubling
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:heap|priority|sift|bubble|percolate|\bparent))))[\s\S]*
  - pattern-regex: \*=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|\b2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\s*\*|<<=?\s*1(?:_?[a-zA-Z]\w*)?\b|\bshl[\s(]+1\b
- id: algoscan.oc-4.priority-queue.java-doubling
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:heap|priority|sift|bubble|percolate|\bparent))))[\s\S]*
  - pattern-regex: \*=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|\b2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\s*\*|<<=?\s*1(?:_?[a-zA-Z]\w*)?\b|\bshl[\s(]+1\b
- id: algoscan.oc-4.priority-queue.kotlin-doubling
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:heap|priority|sift|bubble|percolate|\bparent))))[\s\S]*
  - pattern-regex: \*=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|\b2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\s*\*|<<=?\s*1(?:_?[a-zA-Z]\w*)?\b|\bshl[\s(]+1\b
- id: algoscan.oc-4.priority-queue.csharp-doubling
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:heap|priority|sift|bubble|percolate|\bparent))))[\s\S]*
  - pattern-regex: \*=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|\b2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\s*\*|<<=?\s*1(?:_?[a-zA-Z]\w*)?\b|\bshl[\s(]+1\b
- id: algoscan.oc-4.priority-queue.ruby-doubling
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:heap|priority|sift|bubble|percolate|\bparent))))[\s\S]*
  - pattern-regex: \*=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|\b2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\s*\*|<<=?\s*1(?:_?[a-zA-Z]\w*)?\b|\bshl[\s(]+1\b
- id: algoscan.oc-4.priority-queue.php-doubling
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:heap|priority|sift|bubble|percolate|\bparent))))[\s\S]*
  - pattern-regex: \*=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|\b2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\s*\*|<<=?\s*1(?:_?[a-zA-Z]\w*)?\b|\bshl[\s(]+1\b
- id: algoscan.oc-4.priority-queue.rust-doubling
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:heap|priority|sift|bubble|percolate|\bparent))))[\s\S]*
  - pattern-regex: \*=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|\b2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\s*\*|<<=?\s*1(?:_?[a-zA-Z]\w*)?\b|\bshl[\s(]+1\b
- id: algoscan.oc-4.priority-queue.cpp-doubling
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:heap|priority|sift|bubble|percolate|\bparent))))[\s\S]*
  - pattern-regex: \*=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|\b2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\s*\*|<<=?\s*1(?:_?[a-zA-Z]\w*)?\b|\bshl[\s(]+1\b
- id: algoscan.oc-4.sort.javascript-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  pattern-regex: \]\]?\)?\s*=\s*[\[(]?[\w$@.>-]+\[|\.set\([^\n]*\.get\(|(?i:swap\w*\(|exch\w*\(|pivot|(?:quick|merge|heap|insertion|bubble|selection|shell|\bq)_?sort)
- id: algoscan.oc-4.sort.python-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: \]\]?\)?\s*=\s*[\[(]?[\w$@.>-]+\[|\.set\([^\n]*\.get\(|(?i:swap\w*\(|exch\w*\(|pivot|(?:quick|merge|heap|insertion|bubble|selection|shell|\bq)_?sort)
- id: algoscan.oc-4.sort.go-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: \]\]?\)?\s*=\s*[\[(]?[\w$@.>-]+\[|\.set\([^\n]*\.get\(|(?i:swap\w*\(|exch\w*\(|pivot|(?:quick|merge|heap|insertion|bubble|selection|shell|\bq)_?sort)
- id: algoscan.oc-4.sort.java-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: \]\]?\)?\s*=\s*[\[(]?[\w$@.>-]+\[|\.set\([^\n]*\.get\(|(?i:swap\w*\(|exch\w*\(|pivot|(?:quick|merge|heap|insertion|bubble|selection|shell|\bq)_?sort)
- id: algoscan.oc-4.sort.kotlin-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: \]\]?\)?\s*=\s*[\[(]?[\w$@.>-]+\[|\.set\([^\n]*\.get\(|(?i:swap\w*\(|exch\w*\(|pivot|(?:quick|merge|heap|insertion|bubble|selection|shell|\bq)_?sort)
- id: algoscan.oc-4.sort.csharp-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: \]\]?\)?\s*=\s*[\[(]?[\w$@.>-]+\[|\.set\([^\n]*\.get\(|(?i:swap\w*\(|exch\w*\(|pivot|(?:quick|merge|heap|insertion|bubble|selection|shell|\bq)_?sort)
- id: algoscan.oc-4.sort.ruby-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: \]\]?\)?\s*=\s*[\[(]?[\w$@.>-]+\[|\.set\([^\n]*\.get\(|(?i:swap\w*\(|exch\w*\(|pivot|(?:quick|merge|heap|insertion|bubble|selection|shell|\bq)_?sort)
- id: algoscan.oc-4.sort.php-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: \]\]?\)?\s*=\s*[\[(]?[\w$@.>-]+\[|\.set\([^\n]*\.get\(|(?i:swap\w*\(|exch\w*\(|pivot|(?:quick|merge|heap|insertion|bubble|selection|shell|\bq)_?sort)
- id: algoscan.oc-4.sort.rust-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: \]\]?\)?\s*=\s*[\[(]?[\w$@.>-]+\[|\.set\([^\n]*\.get\(|(?i:swap\w*\(|exch\w*\(|pivot|(?:quick|merge|heap|insertion|bubble|selection|shell|\bq)_?sort)
- id: algoscan.oc-4.sort.cpp-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  pattern-regex: \]\]?\)?\s*=\s*[\[(]?[\w$@.>-]+\[|\.set\([^\n]*\.get\(|(?i:swap\w*\(|exch\w*\(|pivot|(?:quick|merge|heap|insertion|bubble|selection|shell|\bq)_?sort)
- id: algoscan.oc-4.sort.javascript-words-2
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\bmid|\bhalf|partition|split))))[\s\S]*
  - pattern-regex: (?i:(?:sort|order|rank)\w*\([^\n]*(?:[-+] ?1\b|\bmid|\bhalf))
- id: algoscan.oc-4.sort.python-words-2
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\bmid|\bhalf|partition|split))))[\s\S]*
  - pattern-regex: (?i:(?:sort|order|rank)\w*\([^\n]*(?:[-+] ?1\b|\bmid|\bhalf))
- id: algoscan.oc-4.sort.go-words-2
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\bmid|\bhalf|partition|split))))[\s\S]*
  - pattern-regex: (?i:(?:sort|order|rank)\w*\([^\n]*(?:[-+] ?1\b|\bmid|\bhalf))
- id: algoscan.oc-4.sort.java-words-2
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\bmid|\bhalf|partition|split))))[\s\S]*
  - pattern-regex: (?i:(?:sort|order|rank)\w*\([^\n]*(?:[-+] ?1\b|\bmid|\bhalf))
- id: algoscan.oc-4.sort.kotlin-words-2
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\bmid|\bhalf|partition|split))))[\s\S]*
  - pattern-regex: (?i:(?:sort|order|rank)\w*\([^\n]*(?:[-+] ?1\b|\bmid|\bhalf))
- id: algoscan.oc-4.sort.csharp-words-2
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\bmid|\bhalf|partition|split))))[\s\S]*
  - pattern-regex: (?i:(?:sort|order|rank)\w*\([^\n]*(?:[-+] ?1\b|\bmid|\bhalf))
- id: algoscan.oc-4.sort.ruby-words-2
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\bmid|\bhalf|partition|split))))[\s\S]*
  - pattern-regex: (?i:(?:sort|order|rank)\w*\([^\n]*(?:[-+] ?1\b|\bmid|\bhalf))
- id: algoscan.oc-4.sort.php-words-2
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\bmid|\bhalf|partition|split))))[\s\S]*
  - pattern-regex: (?i:(?:sort|order|rank)\w*\([^\n]*(?:[-+] ?1\b|\bmid|\bhalf))
- id: algoscan.oc-4.sort.rust-words-2
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\bmid|\bhalf|partition|split))))[\s\S]*
  - pattern-regex: (?i:(?:sort|order|rank)\w*\([^\n]*(?:[-+] ?1\b|\bmid|\bhalf))
- id: algoscan.oc-4.sort.cpp-words-2
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\bmid|\bhalf|partition|split))))[\s\S]*
  - pattern-regex: (?i:(?:sort|order|rank)\w*\([^\n]*(?:[-+] ?1\b|\bmid|\bhalf))
- id: algoscan.oc-4.sort.javascript-words-3
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  pattern-regex: (?i:(?:sift|sink|heapify|down)\w*\([^\n]*\b0\b)
- id: algoscan.oc-4.sort.python-words-3
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: (?i:(?:sift|sink|heapify|down)\w*\([^\n]*\b0\b)
- id: algoscan.oc-4.sort.go-words-3
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: (?i:(?:sift|sink|heapify|down)\w*\([^\n]*\b0\b)
- id: algoscan.oc-4.sort.java-words-3
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: (?i:(?:sift|sink|heapify|down)\w*\([^\n]*\b0\b)
- id: algoscan.oc-4.sort.kotlin-words-3
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: (?i:(?:sift|sink|heapify|down)\w*\([^\n]*\b0\b)
- id: algoscan.oc-4.sort.csharp-words-3
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: (?i:(?:sift|sink|heapify|down)\w*\([^\n]*\b0\b)
- id: algoscan.oc-4.sort.ruby-words-3
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: (?i:(?:sift|sink|heapify|down)\w*\([^\n]*\b0\b)
- id: algoscan.oc-4.sort.php-words-3
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: (?i:(?:sift|sink|heapify|down)\w*\([^\n]*\b0\b)
- id: algoscan.oc-4.sort.rust-words-3
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: (?i:(?:sift|sink|heapify|down)\w*\([^\n]*\b0\b)
- id: algoscan.oc-4.sort.cpp-words-3
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  pattern-regex: (?i:(?:sift|sink|heapify|down)\w*\([^\n]*\b0\b)
- id: algoscan.oc-4.insertion.javascript-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:--|-=\s*1\b)))[\s\S]*
  - pattern-regex: \]\]?\)?\s*=\s*[\[(]?[\w$@.>-]+\[|\.set\([^\n]*\.get\(|(?i:swap\w*\()
- id: algoscan.oc-4.insertion.python-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:--|-=\s*1\b)))[\s\S]*
  - pattern-regex: \]\]?\)?\s*=\s*[\[(]?[\w$@.>-]+\[|\.set\([^\n]*\.get\(|(?i:swap\w*\()
- id: algoscan.oc-4.insertion.go-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:--|-=\s*1\b)))[\s\S]*
  - pattern-regex: \]\]?\)?\s*=\s*[\[(]?[\w$@.>-]+\[|\.set\([^\n]*\.get\(|(?i:swap\w*\()
- id: algoscan.oc-4.insertion.java-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:--|-=\s*1\b)))[\s\S]*
  - pattern-regex: \]\]?\)?\s*=\s*[\[(]?[\w$@.>-]+\[|\.set\([^\n]*\.get\(|(?i:swap\w*\()
- id: algoscan.oc-4.insertion.kotlin-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:--|-=\s*1\b)))[\s\S]*
  - pattern-regex: \]\]?\)?\s*=\s*[\[(]?[\w$@.>-]+\[|\.set\([^\n]*\.get\(|(?i:swap\w*\()
- id: algoscan.oc-4.insertion.csharp-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:--|-=\s*1\b)))[\s\S]*
  - pattern-regex: \]\]?\)?\s*=\s*[\[(]?[\w$@.>-]+\[|\.set\([^\n]*\.get\(|(?i:swap\w*\()
- id: algoscan.oc-4.insertion.ruby-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:--|-=\s*1\b)))[\s\S]*
  - pattern-regex: \]\]?\)?\s*=\s*[\[(]?[\w$@.>-]+\[|\.set\([^\n]*\.get\(|(?i:swap\w*\()
- id: algoscan.oc-4.insertion.php-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:--|-=\s*1\b)))[\s\S]*
  - pattern-regex: \]\]?\)?\s*=\s*[\[(]?[\w$@.>-]+\[|\.set\([^\n]*\.get\(|(?i:swap\w*\()
- id: algoscan.oc-4.insertion.rust-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:--|-=\s*1\b)))[\s\S]*
  - pattern-regex: \]\]?\)?\s*=\s*[\[(]?[\w$@.>-]+\[|\.set\([^\n]*\.get\(|(?i:swap\w*\()
- id: algoscan.oc-4.insertion.cpp-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:--|-=\s*1\b)))[\s\S]*
  - pattern-regex: \]\]?\)?\s*=\s*[\[(]?[\w$@.>-]+\[|\.set\([^\n]*\.get\(|(?i:swap\w*\()
- id: algoscan.oc-4.selection.javascript-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:quick_?select|kth|\bnth|select\w*\([^\n]*\b(?:k|rank)\b))))[\s\S]*
  - pattern-regex: (?i:pivot|partition)
- id: algoscan.oc-4.selection.python-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:quick_?select|kth|\bnth|select\w*\([^\n]*\b(?:k|rank)\b))))[\s\S]*
  - pattern-regex: (?i:pivot|partition)
- id: algoscan.oc-4.selection.go-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:quick_?select|kth|\bnth|select\w*\([^\n]*\b(?:k|rank)\b))))[\s\S]*
  - pattern-regex: (?i:pivot|partition)
- id: algoscan.oc-4.selection.java-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:quick_?select|kth|\bnth|select\w*\([^\n]*\b(?:k|rank)\b))))[\s\S]*
  - pattern-regex: (?i:pivot|partition)
- id: algoscan.oc-4.selection.kotlin-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:quick_?select|kth|\bnth|select\w*\([^\n]*\b(?:k|rank)\b))))[\s\S]*
  - pattern-regex: (?i:pivot|partition)
- id: algoscan.oc-4.selection.csharp-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:quick_?select|kth|\bnth|select\w*\([^\n]*\b(?:k|rank)\b))))[\s\S]*
  - pattern-regex: (?i:pivot|partition)
- id: algoscan.oc-4.selection.ruby-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:quick_?select|kth|\bnth|select\w*\([^\n]*\b(?:k|rank)\b))))[\s\S]*
  - pattern-regex: (?i:pivot|partition)
- id: algoscan.oc-4.selection.php-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:quick_?select|kth|\bnth|select\w*\([^\n]*\b(?:k|rank)\b))))[\s\S]*
  - pattern-regex: (?i:pivot|partition)
- id: algoscan.oc-4.selection.rust-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:quick_?select|kth|\bnth|select\w*\([^\n]*\b(?:k|rank)\b))))[\s\S]*
  - pattern-regex: (?i:pivot|partition)
- id: algoscan.oc-4.selection.cpp-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:quick_?select|kth|\bnth|select\w*\([^\n]*\b(?:k|rank)\b))))[\s\S]*
  - pattern-regex: (?i:pivot|partition)
- id: algoscan.oc-4.merge.javascript-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  pattern-regex: \b(?:while|for|until)\b[^\n]*(?:&&|\|\||\band\b)
- id: algoscan.oc-4.merge.python-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: \b(?:while|for|until)\b[^\n]*(?:&&|\|\||\band\b)
- id: algoscan.oc-4.merge.go-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: \b(?:while|for|until)\b[^\n]*(?:&&|\|\||\band\b)
- id: algoscan.oc-4.merge.java-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: \b(?:while|for|until)\b[^\n]*(?:&&|\|\||\band\b)
- id: algoscan.oc-4.merge.kotlin-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: \b(?:while|for|until)\b[^\n]*(?:&&|\|\||\band\b)
- id: algoscan.oc-4.merge.csharp-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: \b(?:while|for|until)\b[^\n]*(?:&&|\|\||\band\b)
- id: algoscan.oc-4.merge.ruby-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: \b(?:while|for|until)\b[^\n]*(?:&&|\|\||\band\b)
- id: algoscan.oc-4.merge.php-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: \b(?:while|for|until)\b[^\n]*(?:&&|\|\||\band\b)
- id: algoscan.oc-4.merge.rust-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: \b(?:while|for|until)\b[^\n]*(?:&&|\|\||\band\b)
- id: algoscan.oc-4.merge.cpp-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  pattern-regex: \b(?:while|for|until)\b[^\n]*(?:&&|\|\||\band\b)
- id: algoscan.oc-4.lru-cache.javascript-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:LRU|Lru|(?:\b|_)lru(?:[^_]|_[^c])|(?i:least.?recently)|move_to_end|MoveToFront|removeEldestEntry|keys\(\)\.next\(\)|(?i:recency|(?:access|usage)_?order))))[\s\S]*
  - pattern-regex: (?i:delete|remove|pop|poll|shift|splice|erase|unset|evict|\bdel\b)
- id: algoscan.oc-4.lru-cache.python-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:LRU|Lru|(?:\b|_)lru(?:[^_]|_[^c])|(?i:least.?recently)|move_to_end|MoveToFront|removeEldestEntry|keys\(\)\.next\(\)|(?i:recency|(?:access|usage)_?order))))[\s\S]*
  - pattern-regex: (?i:delete|remove|pop|poll|shift|splice|erase|unset|evict|\bdel\b)
- id: algoscan.oc-4.lru-cache.go-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:LRU|Lru|(?:\b|_)lru(?:[^_]|_[^c])|(?i:least.?recently)|move_to_end|MoveToFront|removeEldestEntry|keys\(\)\.next\(\)|(?i:recency|(?:access|usage)_?order))))[\s\S]*
  - pattern-regex: (?i:delete|remove|pop|poll|shift|splice|erase|unset|evict|\bdel\b)
- id: algoscan.oc-4.lru-cache.java-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:LRU|Lru|(?:\b|_)lru(?:[^_]|_[^c])|(?i:least.?recently)|move_to_end|MoveToFront|removeEldestEntry|keys\(\)\.next\(\)|(?i:recency|(?:access|usage)_?order))))[\s\S]*
  - pattern-regex: (?i:delete|remove|pop|poll|shift|splice|erase|unset|evict|\bdel\b)
- id: algoscan.oc-4.lru-cache.kotlin-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:LRU|Lru|(?:\b|_)lru(?:[^_]|_[^c])|(?i:least.?recently)|move_to_end|MoveToFront|removeEldestEntry|keys\(\)\.next\(\)|(?i:recency|(?:access|usage)_?order))))[\s\S]*
  - pattern-regex: (?i:delete|remove|pop|poll|shift|splice|erase|unset|evict|\bdel\b)
- id: algoscan.oc-4.lru-cache.csharp-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:LRU|Lru|(?:\b|_)lru(?:[^_]|_[^c])|(?i:least.?recently)|move_to_end|MoveToFront|removeEldestEntry|keys\(\)\.next\(\)|(?i:recency|(?:access|usage)_?order))))[\s\S]*
  - pattern-regex: (?i:delete|remove|pop|poll|shift|splice|erase|unset|evict|\bdel\b)
- id: algoscan.oc-4.lru-cache.ruby-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:LRU|Lru|(?:\b|_)lru(?:[^_]|_[^c])|(?i:least.?recently)|move_to_end|MoveToFront|removeEldestEntry|keys\(\)\.next\(\)|(?i:recency|(?:access|usage)_?order))))[\s\S]*
  - pattern-regex: (?i:delete|remove|pop|poll|shift|splice|erase|unset|evict|\bdel\b)
- id: algoscan.oc-4.lru-cache.php-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:LRU|Lru|(?:\b|_)lru(?:[^_]|_[^c])|(?i:least.?recently)|move_to_end|MoveToFront|removeEldestEntry|keys\(\)\.next\(\)|(?i:recency|(?:access|usage)_?order))))[\s\S]*
  - pattern-regex: (?i:delete|remove|pop|poll|shift|splice|erase|unset|evict|\bdel\b)
- id: algoscan.oc-4.lru-cache.rust-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:LRU|Lru|(?:\b|_)lru(?:[^_]|_[^c])|(?i:least.?recently)|move_to_end|MoveToFront|removeEldestEntry|keys\(\)\.next\(\)|(?i:recency|(?:access|usage)_?order))))[\s\S]*
  - pattern-regex: (?i:delete|remove|pop|poll|shift|splice|erase|unset|evict|\bdel\b)
- id: algoscan.oc-4.lru-cache.cpp-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:LRU|Lru|(?:\b|_)lru(?:[^_]|_[^c])|(?i:least.?recently)|move_to_end|MoveToFront|removeEldestEntry|keys\(\)\.next\(\)|(?i:recency|(?:access|usage)_?order))))[\s\S]*
  - pattern-regex: (?i:delete|remove|pop|poll|shift|splice|erase|unset|evict|\bdel\b)
- id: algoscan.oc-4.point-in-polygon.javascript-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  pattern-regex: \w\s*=\s*(?:!|not\b)\s*\$?\w+\s*(?:$|[;}#/]|\bif\b|\bunless\b)|\^=
- id: algoscan.oc-4.point-in-polygon.python-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: \w\s*=\s*(?:!|not\b)\s*\$?\w+\s*(?:$|[;}#/]|\bif\b|\bunless\b)|\^=
- id: algoscan.oc-4.point-in-polygon.go-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: \w\s*=\s*(?:!|not\b)\s*\$?\w+\s*(?:$|[;}#/]|\bif\b|\bunless\b)|\^=
- id: algoscan.oc-4.point-in-polygon.java-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: \w\s*=\s*(?:!|not\b)\s*\$?\w+\s*(?:$|[;}#/]|\bif\b|\bunless\b)|\^=
- id: algoscan.oc-4.point-in-polygon.kotlin-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: \w\s*=\s*(?:!|not\b)\s*\$?\w+\s*(?:$|[;}#/]|\bif\b|\bunless\b)|\^=
- id: algoscan.oc-4.point-in-polygon.csharp-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: \w\s*=\s*(?:!|not\b)\s*\$?\w+\s*(?:$|[;}#/]|\bif\b|\bunless\b)|\^=
- id: algoscan.oc-4.point-in-polygon.ruby-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: \w\s*=\s*(?:!|not\b)\s*\$?\w+\s*(?:$|[;}#/]|\bif\b|\bunless\b)|\^=
- id: algoscan.oc-4.point-in-polygon.php-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: \w\s*=\s*(?:!|not\b)\s*\$?\w+\s*(?:$|[;}#/]|\bif\b|\bunless\b)|\^=
- id: algoscan.oc-4.point-in-polygon.rust-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: \w\s*=\s*(?:!|not\b)\s*\$?\w+\s*(?:$|[;}#/]|\bif\b|\bunless\b)|\^=
- id: algoscan.oc-4.point-in-polygon.cpp-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  pattern-regex: \w\s*=\s*(?:!|not\b)\s*\$?\w+\s*(?:$|[;}#/]|\bif\b|\bunless\b)|\^=
- id: algoscan.oc-4.point-in-polygon.javascript-words-2
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:polygon|vert(?:ex|ices)))))[\s\S]*
  - pattern-regex: \?\s*!\$?\w+\s*:|\?\s*\$?\w+\s*:\s*!\$?\w
- id: algoscan.oc-4.point-in-polygon.python-words-2
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:polygon|vert(?:ex|ices)))))[\s\S]*
  - pattern-regex: \?\s*!\$?\w+\s*:|\?\s*\$?\w+\s*:\s*!\$?\w
- id: algoscan.oc-4.point-in-polygon.go-words-2
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:polygon|vert(?:ex|ices)))))[\s\S]*
  - pattern-regex: \?\s*!\$?\w+\s*:|\?\s*\$?\w+\s*:\s*!\$?\w
- id: algoscan.oc-4.point-in-polygon.java-words-2
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:polygon|vert(?:ex|ices)))))[\s\S]*
  - pattern-regex: \?\s*!\$?\w+\s*:|\?\s*\$?\w+\s*:\s*!\$?\w
- id: algoscan.oc-4.point-in-polygon.kotlin-words-2
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:polygon|vert(?:ex|ices)))))[\s\S]*
  - pattern-regex: \?\s*!\$?\w+\s*:|\?\s*\$?\w+\s*:\s*!\$?\w
- id: algoscan.oc-4.point-in-polygon.csharp-words-2
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:polygon|vert(?:ex|ices)))))[\s\S]*
  - pattern-regex: \?\s*!\$?\w+\s*:|\?\s*\$?\w+\s*:\s*!\$?\w
- id: algoscan.oc-4.point-in-polygon.ruby-words-2
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:polygon|vert(?:ex|ices)))))[\s\S]*
  - pattern-regex: \?\s*!\$?\w+\s*:|\?\s*\$?\w+\s*:\s*!\$?\w
- id: algoscan.oc-4.point-in-polygon.php-words-2
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:polygon|vert(?:ex|ices)))))[\s\S]*
  - pattern-regex: \?\s*!\$?\w+\s*:|\?\s*\$?\w+\s*:\s*!\$?\w
- id: algoscan.oc-4.point-in-polygon.rust-words-2
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:polygon|vert(?:ex|ices)))))[\s\S]*
  - pattern-regex: \?\s*!\$?\w+\s*:|\?\s*\$?\w+\s*:\s*!\$?\w
- id: algoscan.oc-4.point-in-polygon.cpp-words-2
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:polygon|vert(?:ex|ices)))))[\s\S]*
  - pattern-regex: \?\s*!\$?\w+\s*:|\?\s*\$?\w+\s*:\s*!\$?\w
- id: algoscan.oc-4.point-in-polygon.javascript-words-3
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:%\s*2\b|&\s*1\b|\.odd\?|\.even\?|(?i:winding)|\?\s*!))(?=[\s\S]*?(?:(?i:poly|ring|vert|corner|cross|inside|outline|edge|fence|zone))))[\s\S]*
  - pattern-regex: \+\+|\+=\s*1\b|\.(?:count|Count|filter|select|Where|reduce|fold)\b|\bfor\b.*\bin\b
- id: algoscan.oc-4.point-in-polygon.python-words-3
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:%\s*2\b|&\s*1\b|\.odd\?|\.even\?|(?i:winding)|\?\s*!))(?=[\s\S]*?(?:(?i:poly|ring|vert|corner|cross|inside|outline|edge|fence|zone))))[\s\S]*
  - pattern-regex: \+\+|\+=\s*1\b|\.(?:count|Count|filter|select|Where|reduce|fold)\b|\bfor\b.*\bin\b
- id: algoscan.oc-4.point-in-polygon.go-words-3
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:%\s*2\b|&\s*1\b|\.odd\?|\.even\?|(?i:winding)|\?\s*!))(?=[\s\S]*?(?:(?i:poly|ring|vert|corner|cross|inside|outline|edge|fence|zone))))[\s\S]*
  - pattern-regex: \+\+|\+=\s*1\b|\.(?:count|Count|filter|select|Where|reduce|fold)\b|\bfor\b.*\bin\b
- id: algoscan.oc-4.point-in-polygon.java-words-3
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:%\s*2\b|&\s*1\b|\.odd\?|\.even\?|(?i:winding)|\?\s*!))(?=[\s\S]*?(?:(?i:poly|ring|vert|corner|cross|inside|outline|edge|fence|zone))))[\s\S]*
  - pattern-regex: \+\+|\+=\s*1\b|\.(?:count|Count|filter|select|Where|reduce|fold)\b|\bfor\b.*\bin\b
- id: algoscan.oc-4.point-in-polygon.kotlin-words-3
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:%\s*2\b|&\s*1\b|\.odd\?|\.even\?|(?i:winding)|\?\s*!))(?=[\s\S]*?(?:(?i:poly|ring|vert|corner|cross|inside|outline|edge|fence|zone))))[\s\S]*
  - pattern-regex: \+\+|\+=\s*1\b|\.(?:count|Count|filter|select|Where|reduce|fold)\b|\bfor\b.*\bin\b
- id: algoscan.oc-4.point-in-polygon.csharp-words-3
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:%\s*2\b|&\s*1\b|\.odd\?|\.even\?|(?i:winding)|\?\s*!))(?=[\s\S]*?(?:(?i:poly|ring|vert|corner|cross|inside|outline|edge|fence|zone))))[\s\S]*
  - pattern-regex: \+\+|\+=\s*1\b|\.(?:count|Count|filter|select|Where|reduce|fold)\b|\bfor\b.*\bin\b
- id: algoscan.oc-4.point-in-polygon.ruby-words-3
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:%\s*2\b|&\s*1\b|\.odd\?|\.even\?|(?i:winding)|\?\s*!))(?=[\s\S]*?(?:(?i:poly|ring|vert|corner|cross|inside|outline|edge|fence|zone))))[\s\S]*
  - pattern-regex: \+\+|\+=\s*1\b|\.(?:count|Count|filter|select|Where|reduce|fold)\b|\bfor\b.*\bin\b
- id: algoscan.oc-4.point-in-polygon.php-words-3
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:%\s*2\b|&\s*1\b|\.odd\?|\.even\?|(?i:winding)|\?\s*!))(?=[\s\S]*?(?:(?i:poly|ring|vert|corner|cross|inside|outline|edge|fence|zone))))[\s\S]*
  - pattern-regex: \+\+|\+=\s*1\b|\.(?:count|Count|filter|select|Where|reduce|fold)\b|\bfor\b.*\bin\b
- id: algoscan.oc-4.point-in-polygon.rust-words-3
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:%\s*2\b|&\s*1\b|\.odd\?|\.even\?|(?i:winding)|\?\s*!))(?=[\s\S]*?(?:(?i:poly|ring|vert|corner|cross|inside|outline|edge|fence|zone))))[\s\S]*
  - pattern-regex: \+\+|\+=\s*1\b|\.(?:count|Count|filter|select|Where|reduce|fold)\b|\bfor\b.*\bin\b
- id: algoscan.oc-4.point-in-polygon.cpp-words-3
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:%\s*2\b|&\s*1\b|\.odd\?|\.even\?|(?i:winding)|\?\s*!))(?=[\s\S]*?(?:(?i:poly|ring|vert|corner|cross|inside|outline|edge|fence|zone))))[\s\S]*
  - pattern-regex: \+\+|\+=\s*1\b|\.(?:count|Count|filter|select|Where|reduce|fold)\b|\bfor\b.*\bin\b
- id: algoscan.oc-4.interval-overlap.javascript-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:overlap|conflict|clash|collide|collision|intersect)))(?=[\s\S]*?(?:(?i:(?:start|begin|from|check_?in)[^\n]*(?:[<>]|before|after)[^\n]*(?:end|finish|stop|until|check_?out|\bto\b)))))[\s\S]*
  - pattern-regex: \|\||\bor\b
- id: algoscan.oc-4.interval-overlap.python-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:overlap|conflict|clash|collide|collision|intersect)))(?=[\s\S]*?(?:(?i:(?:start|begin|from|check_?in)[^\n]*(?:[<>]|before|after)[^\n]*(?:end|finish|stop|until|check_?out|\bto\b)))))[\s\S]*
  - pattern-regex: \|\||\bor\b
- id: algoscan.oc-4.interval-overlap.go-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:overlap|conflict|clash|collide|collision|intersect)))(?=[\s\S]*?(?:(?i:(?:start|begin|from|check_?in)[^\n]*(?:[<>]|before|after)[^\n]*(?:end|finish|stop|until|check_?out|\bto\b)))))[\s\S]*
  - pattern-regex: \|\||\bor\b
- id: algoscan.oc-4.interval-overlap.java-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:overlap|conflict|clash|collide|collision|intersect)))(?=[\s\S]*?(?:(?i:(?:start|begin|from|check_?in)[^\n]*(?:[<>]|before|after)[^\n]*(?:end|finish|stop|until|check_?out|\bto\b)))))[\s\S]*
  - pattern-regex: \|\||\bor\b
- id: algoscan.oc-4.interval-overlap.kotlin-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:overlap|conflict|clash|collide|collision|intersect)))(?=[\s\S]*?(?:(?i:(?:start|begin|from|check_?in)[^\n]*(?:[<>]|before|after)[^\n]*(?:end|finish|stop|until|check_?out|\bto\b)))))[\s\S]*
  - pattern-regex: \|\||\bor\b
- id: algoscan.oc-4.interval-overlap.csharp-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:overlap|conflict|clash|collide|collision|intersect)))(?=[\s\S]*?(?:(?i:(?:start|begin|from|check_?in)[^\n]*(?:[<>]|before|after)[^\n]*(?:end|finish|stop|until|check_?out|\bto\b)))))[\s\S]*
  - pattern-regex: \|\||\bor\b
- id: algoscan.oc-4.interval-overlap.ruby-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:overlap|conflict|clash|collide|collision|intersect)))(?=[\s\S]*?(?:(?i:(?:start|begin|from|check_?in)[^\n]*(?:[<>]|before|after)[^\n]*(?:end|finish|stop|until|check_?out|\bto\b)))))[\s\S]*
  - pattern-regex: \|\||\bor\b
- id: algoscan.oc-4.interval-overlap.php-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:overlap|conflict|clash|collide|collision|intersect)))(?=[\s\S]*?(?:(?i:(?:start|begin|from|check_?in)[^\n]*(?:[<>]|before|after)[^\n]*(?:end|finish|stop|until|check_?out|\bto\b)))))[\s\S]*
  - pattern-regex: \|\||\bor\b
- id: algoscan.oc-4.interval-overlap.rust-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:overlap|conflict|clash|collide|collision|intersect)))(?=[\s\S]*?(?:(?i:(?:start|begin|from|check_?in)[^\n]*(?:[<>]|before|after)[^\n]*(?:end|finish|stop|until|check_?out|\bto\b)))))[\s\S]*
  - pattern-regex: \|\||\bor\b
- id: algoscan.oc-4.interval-overlap.cpp-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:overlap|conflict|clash|collide|collision|intersect)))(?=[\s\S]*?(?:(?i:(?:start|begin|from|check_?in)[^\n]*(?:[<>]|before|after)[^\n]*(?:end|finish|stop|until|check_?out|\bto\b)))))[\s\S]*
  - pattern-regex: \|\||\bor\b
- id: algoscan.oc-4.rectangle-overlap.javascript-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:[<>]=?\s*[\w$@.>-]*\b(?i:(?:get)?(?:x|x[12]|left|right|m(?:in|ax)_?x|xm(?:in|ax)))\b)))[\s\S]*
  - pattern-regex: (?i:overlap|intersect|collid)\w*\??\s*(?:=\s*(?:function\s*)?)?\(
- id: algoscan.oc-4.rectangle-overlap.python-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:[<>]=?\s*[\w$@.>-]*\b(?i:(?:get)?(?:x|x[12]|left|right|m(?:in|ax)_?x|xm(?:in|ax)))\b)))[\s\S]*
  - pattern-regex: (?i:overlap|intersect|collid)\w*\??\s*(?:=\s*(?:function\s*)?)?\(
- id: algoscan.oc-4.rectangle-overlap.go-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:[<>]=?\s*[\w$@.>-]*\b(?i:(?:get)?(?:x|x[12]|left|right|m(?:in|ax)_?x|xm(?:in|ax)))\b)))[\s\S]*
  - pattern-regex: (?i:overlap|intersect|collid)\w*\??\s*(?:=\s*(?:function\s*)?)?\(
- id: algoscan.oc-4.rectangle-overlap.java-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:[<>]=?\s*[\w$@.>-]*\b(?i:(?:get)?(?:x|x[12]|left|right|m(?:in|ax)_?x|xm(?:in|ax)))\b)))[\s\S]*
  - pattern-regex: (?i:overlap|intersect|collid)\w*\??\s*(?:=\s*(?:function\s*)?)?\(
- id: algoscan.oc-4.rectangle-overlap.kotlin-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:[<>]=?\s*[\w$@.>-]*\b(?i:(?:get)?(?:x|x[12]|left|right|m(?:in|ax)_?x|xm(?:in|ax)))\b)))[\s\S]*
  - pattern-regex: (?i:overlap|intersect|collid)\w*\??\s*(?:=\s*(?:function\s*)?)?\(
- id: algoscan.oc-4.rectangle-overlap.csharp-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:[<>]=?\s*[\w$@.>-]*\b(?i:(?:get)?(?:x|x[12]|left|right|m(?:in|ax)_?x|xm(?:in|ax)))\b)))[\s\S]*
  - pattern-regex: (?i:overlap|intersect|collid)\w*\??\s*(?:=\s*(?:function\s*)?)?\(
- id: algoscan.oc-4.rectangle-overlap.ruby-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:[<>]=?\s*[\w$@.>-]*\b(?i:(?:get)?(?:x|x[12]|left|right|m(?:in|ax)_?x|xm(?:in|ax)))\b)))[\s\S]*
  - pattern-regex: (?i:overlap|intersect|collid)\w*\??\s*(?:=\s*(?:function\s*)?)?\(
- id: algoscan.oc-4.rectangle-overlap.php-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:[<>]=?\s*[\w$@.>-]*\b(?i:(?:get)?(?:x|x[12]|left|right|m(?:in|ax)_?x|xm(?:in|ax)))\b)))[\s\S]*
  - pattern-regex: (?i:overlap|intersect|collid)\w*\??\s*(?:=\s*(?:function\s*)?)?\(
- id: algoscan.oc-4.rectangle-overlap.rust-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:[<>]=?\s*[\w$@.>-]*\b(?i:(?:get)?(?:x|x[12]|left|right|m(?:in|ax)_?x|xm(?:in|ax)))\b)))[\s\S]*
  - pattern-regex: (?i:overlap|intersect|collid)\w*\??\s*(?:=\s*(?:function\s*)?)?\(
- id: algoscan.oc-4.rectangle-overlap.cpp-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:[<>]=?\s*[\w$@.>-]*\b(?i:(?:get)?(?:x|x[12]|left|right|m(?:in|ax)_?x|xm(?:in|ax)))\b)))[\s\S]*
  - pattern-regex: (?i:overlap|intersect|collid)\w*\??\s*(?:=\s*(?:function\s*)?)?\(
- id: algoscan.oc-4.heap-removal.javascript-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:heapify|(?:sift|bubble|percolate|trickle|propagate|shift|fix|sink|heap|move)_?down|down_?heap|\b_?(?:sink|down)\())))[\s\S]*
  - pattern-regex: (?i:remove|delete|cancel|erase)\w*\s*(?:=\s*(?:function\s*)?)?\(
- id: algoscan.oc-4.heap-removal.python-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:heapify|(?:sift|bubble|percolate|trickle|propagate|shift|fix|sink|heap|move)_?down|down_?heap|\b_?(?:sink|down)\())))[\s\S]*
  - pattern-regex: (?i:remove|delete|cancel|erase)\w*\s*(?:=\s*(?:function\s*)?)?\(
- id: algoscan.oc-4.heap-removal.go-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:heapify|(?:sift|bubble|percolate|trickle|propagate|shift|fix|sink|heap|move)_?down|down_?heap|\b_?(?:sink|down)\())))[\s\S]*
  - pattern-regex: (?i:remove|delete|cancel|erase)\w*\s*(?:=\s*(?:function\s*)?)?\(
- id: algoscan.oc-4.heap-removal.java-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:heapify|(?:sift|bubble|percolate|trickle|propagate|shift|fix|sink|heap|move)_?down|down_?heap|\b_?(?:sink|down)\())))[\s\S]*
  - pattern-regex: (?i:remove|delete|cancel|erase)\w*\s*(?:=\s*(?:function\s*)?)?\(
- id: algoscan.oc-4.heap-removal.kotlin-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:heapify|(?:sift|bubble|percolate|trickle|propagate|shift|fix|sink|heap|move)_?down|down_?heap|\b_?(?:sink|down)\())))[\s\S]*
  - pattern-regex: (?i:remove|delete|cancel|erase)\w*\s*(?:=\s*(?:function\s*)?)?\(
- id: algoscan.oc-4.heap-removal.csharp-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:heapify|(?:sift|bubble|percolate|trickle|propagate|shift|fix|sink|heap|move)_?down|down_?heap|\b_?(?:sink|down)\())))[\s\S]*
  - pattern-regex: (?i:remove|delete|cancel|erase)\w*\s*(?:=\s*(?:function\s*)?)?\(
- id: algoscan.oc-4.heap-removal.ruby-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:heapify|(?:sift|bubble|percolate|trickle|propagate|shift|fix|sink|heap|move)_?down|down_?heap|\b_?(?:sink|down)\())))[\s\S]*
  - pattern-regex: (?i:remove|delete|cancel|erase)\w*\s*(?:=\s*(?:function\s*)?)?\(
- id: algoscan.oc-4.heap-removal.php-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:heapify|(?:sift|bubble|percolate|trickle|propagate|shift|fix|sink|heap|move)_?down|down_?heap|\b_?(?:sink|down)\())))[\s\S]*
  - pattern-regex: (?i:remove|delete|cancel|erase)\w*\s*(?:=\s*(?:function\s*)?)?\(
- id: algoscan.oc-4.heap-removal.rust-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:heapify|(?:sift|bubble|percolate|trickle|propagate|shift|fix|sink|heap|move)_?down|down_?heap|\b_?(?:sink|down)\())))[\s\S]*
  - pattern-regex: (?i:remove|delete|cancel|erase)\w*\s*(?:=\s*(?:function\s*)?)?\(
- id: algoscan.oc-4.heap-removal.cpp-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:heapify|(?:sift|bubble|percolate|trickle|propagate|shift|fix|sink|heap|move)_?down|down_?heap|\b_?(?:sink|down)\())))[\s\S]*
  - pattern-regex: (?i:remove|delete|cancel|erase)\w*\s*(?:=\s*(?:function\s*)?)?\(
- id: algoscan.oc-4.segment-crossing.javascript-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:segment|orient|ccw|cross|edge))))[\s\S]*
  - pattern-regex: (?i:intersect|cross)\w*\??\s*(?:=\s*(?:function\s*)?)?\(
- id: algoscan.oc-4.segment-crossing.python-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:segment|orient|ccw|cross|edge))))[\s\S]*
  - pattern-regex: (?i:intersect|cross)\w*\??\s*(?:=\s*(?:function\s*)?)?\(
- id: algoscan.oc-4.segment-crossing.go-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:segment|orient|ccw|cross|edge))))[\s\S]*
  - pattern-regex: (?i:intersect|cross)\w*\??\s*(?:=\s*(?:function\s*)?)?\(
- id: algoscan.oc-4.segment-crossing.java-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:segment|orient|ccw|cross|edge))))[\s\S]*
  - pattern-regex: (?i:intersect|cross)\w*\??\s*(?:=\s*(?:function\s*)?)?\(
- id: algoscan.oc-4.segment-crossing.kotlin-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:segment|orient|ccw|cross|edge))))[\s\S]*
  - pattern-regex: (?i:intersect|cross)\w*\??\s*(?:=\s*(?:function\s*)?)?\(
- id: algoscan.oc-4.segment-crossing.csharp-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:segment|orient|ccw|cross|edge))))[\s\S]*
  - pattern-regex: (?i:intersect|cross)\w*\??\s*(?:=\s*(?:function\s*)?)?\(
- id: algoscan.oc-4.segment-crossing.ruby-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:segment|orient|ccw|cross|edge))))[\s\S]*
  - pattern-regex: (?i:intersect|cross)\w*\??\s*(?:=\s*(?:function\s*)?)?\(
- id: algoscan.oc-4.segment-crossing.php-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:segment|orient|ccw|cross|edge))))[\s\S]*
  - pattern-regex: (?i:intersect|cross)\w*\??\s*(?:=\s*(?:function\s*)?)?\(
- id: algoscan.oc-4.segment-crossing.rust-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:segment|orient|ccw|cross|edge))))[\s\S]*
  - pattern-regex: (?i:intersect|cross)\w*\??\s*(?:=\s*(?:function\s*)?)?\(
- id: algoscan.oc-4.segment-crossing.cpp-words
  message: 'A possible OC-4 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:segment|orient|ccw|cross|edge))))[\s\S]*
  - pattern-regex: (?i:intersect|cross)\w*\??\s*(?:=\s*(?:function\s*)?)?\(
