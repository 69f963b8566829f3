# Written by `algoscan generate` from the definitions in rules/. Do not edit.
rules:
- id: algoscan.oc-1.unsorted-input.javascript-calls
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - javascript
  - typescript
  pattern-either:
  - patterns:
    - pattern-either:
      - pattern: $NAME(...)
      - pattern: new $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?s).*\b(?:sortedIndex|sortedIndexBy|sortedIndexOf|sortedUniq|sortedUniqBy)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \b(?:sortedIndex|sortedIndexBy|sortedIndexOf|sortedUniq|sortedUniqBy)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
  - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:sortedIndex|sortedIndexBy|sortedIndexOf|sortedUniq|sortedUniqBy)(?:\.\w+)?['"]
  - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:sortedIndex|sortedIndexBy|sortedIndexOf|sortedUniq|sortedUniqBy)[ \t]*(?:[;,)]|$)
- id: algoscan.oc-1.unsorted-input.javascript-calls-text
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.vue'
    - '*.mts'
    - '*.cts'
  languages:
  - regex
  pattern-either:
  - pattern-regex: \b(?:sortedIndex|sortedIndexBy|sortedIndexOf|sortedUniq|sortedUniqBy)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
  - pattern-regex: \b(?:sortedIndex|sortedIndexBy|sortedIndexOf|sortedUniq|sortedUniqBy)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
  - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:sortedIndex|sortedIndexBy|sortedIndexOf|sortedUniq|sortedUniqBy)(?:\.\w+)?['"]
  - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:sortedIndex|sortedIndexBy|sortedIndexOf|sortedUniq|sortedUniqBy)[ \t]*(?:[;,)]|$)
- id: algoscan.oc-1.unsorted-input.javascript-calls-2
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - javascript
  - typescript
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:_|binary|d3|lodash|ramda|underscore|visx)\b)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:bisect|bisectCenter|bisectLeft|bisectRight|bisector|dropRepeats|eq|ge|groupWith|gt|le|lt|quantileSorted|sortedIndex|sortedIndexBy|sortedIndexOf|sortedLastIndex|sortedLastIndexBy|sortedLastIndexOf|sortedUniq|sortedUniqBy)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:bisect|bisectCenter|bisectLeft|bisectRight|bisector|dropRepeats|eq|ge|groupWith|gt|le|lt|quantileSorted|sortedIndex|sortedIndexBy|sortedIndexOf|sortedLastIndex|sortedLastIndexBy|sortedLastIndexOf|sortedUniq|sortedUniqBy)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:bisect|bisectCenter|bisectLeft|bisectRight|bisector|dropRepeats|eq|ge|groupWith|gt|le|lt|quantileSorted|sortedIndex|sortedIndexBy|sortedIndexOf|sortedLastIndex|sortedLastIndexBy|sortedLastIndexOf|sortedUniq|sortedUniqBy)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:bisect|bisectCenter|bisectLeft|bisectRight|bisector|dropRepeats|eq|ge|groupWith|gt|le|lt|quantileSorted|sortedIndex|sortedIndexBy|sortedIndexOf|sortedLastIndex|sortedLastIndexBy|sortedLastIndexOf|sortedUniq|sortedUniqBy)[ \t]*(?:[;,)]|$)
- id: algoscan.oc-1.unsorted-input.javascript-calls-2-text
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.vue'
    - '*.mts'
    - '*.cts'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:_|binary|d3|lodash|ramda|underscore|visx)\b)))[\s\S]*
  - pattern-either:
    - pattern-regex: \b(?:bisect|bisectCenter|bisectLeft|bisectRight|bisector|dropRepeats|eq|ge|groupWith|gt|le|lt|quantileSorted|sortedIndex|sortedIndexBy|sortedIndexOf|sortedLastIndex|sortedLastIndexBy|sortedLastIndexOf|sortedUniq|sortedUniqBy)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
    - pattern-regex: \b(?:bisect|bisectCenter|bisectLeft|bisectRight|bisector|dropRepeats|eq|ge|groupWith|gt|le|lt|quantileSorted|sortedIndex|sortedIndexBy|sortedIndexOf|sortedLastIndex|sortedLastIndexBy|sortedLastIndexOf|sortedUniq|sortedUniqBy)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:bisect|bisectCenter|bisectLeft|bisectRight|bisector|dropRepeats|eq|ge|groupWith|gt|le|lt|quantileSorted|sortedIndex|sortedIndexBy|sortedIndexOf|sortedLastIndex|sortedLastIndexBy|sortedLastIndexOf|sortedUniq|sortedUniqBy)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:bisect|bisectCenter|bisectLeft|bisectRight|bisector|dropRepeats|eq|ge|groupWith|gt|le|lt|quantileSorted|sortedIndex|sortedIndexBy|sortedIndexOf|sortedLastIndex|sortedLastIndexBy|sortedLastIndexOf|sortedUniq|sortedUniqBy)[ \t]*(?:[;,)]|$)
- id: algoscan.oc-1.unsorted-input.python-calls
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  pattern-either:
  - patterns:
    - pattern: $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?s).*\b(?:searchsorted)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \b(?:searchsorted)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
  - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:searchsorted)[ \t]*(?:[,)#]|$)'
  - pattern-regex: \{[^{}\n]*\b(?:searchsorted)\(
- id: algoscan.oc-1.unsorted-input.python-calls-2
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:bisect|heapq|itertools|more_itertools|numpy|pandas|scipy|torch)\b)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:bisect|bisect_left|bisect_right|bucketize|groupby|groupby_transform|insort|insort_left|insort_right|interp|interp1d|merge|merge_asof|searchsorted|unique_consecutive|unique_justseen)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:bisect|bisect_left|bisect_right|bucketize|groupby|groupby_transform|insort|insort_left|insort_right|interp|interp1d|merge|merge_asof|searchsorted|unique_consecutive|unique_justseen)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:bisect|bisect_left|bisect_right|bucketize|groupby|groupby_transform|insort|insort_left|insort_right|interp|interp1d|merge|merge_asof|searchsorted|unique_consecutive|unique_justseen)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:bisect|bisect_left|bisect_right|bucketize|groupby|groupby_transform|insort|insort_left|insort_right|interp|interp1d|merge|merge_asof|searchsorted|unique_consecutive|unique_justseen)\(
- id: algoscan.oc-1.unsorted-input.go-calls
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - go
  pattern-either:
  - patterns:
    - pattern: $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?s).*\b(?:BinarySearch|BinarySearchFunc|Compact|CompactFunc|Find|Search|SearchFloat64s|SearchInts|SearchStrings)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \b(?:BinarySearch|BinarySearchFunc|Compact|CompactFunc|Find|Search|SearchFloat64s|SearchInts|SearchStrings)(?:\[[^\n]*\])?\{(?:\s*\{[^{}]*\},?)*
  - pattern-regex: \b(?:BinarySearch|BinarySearchFunc|Compact|CompactFunc|Find|Search|SearchFloat64s|SearchInts|SearchStrings)\[[^\n]*\]\(
  - pattern-regex: =[ \t]*(?:\w+\.)?(?:BinarySearch|BinarySearchFunc|Compact|CompactFunc|Find|Search|SearchFloat64s|SearchInts|SearchStrings)[ \t]*(?://|$)
  - pattern-regex: (?:^|[^.\w])(?:BinarySearch|BinarySearchFunc|Compact|CompactFunc|Find|Search|SearchFloat64s|SearchInts|SearchStrings)\(
- id: algoscan.oc-1.unsorted-input.java-calls
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - java
  pattern-either:
  - patterns:
    - pattern-either:
      - pattern: $NAME(...)
      - pattern: new $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?s).*\b(?:binarySearch|collate|mergeSorted)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: ::\s*(?:binarySearch|collate|mergeSorted)\b|\b(?:binarySearch|collate|mergeSorted)(?:<[^\n]*>)?::new\b
  - pattern-regex: \bnew\s+(?:\w+\.)*(?:binarySearch|collate|mergeSorted)\b
- id: algoscan.oc-1.unsorted-input.kotlin-calls
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - kotlin
  pattern-either:
  - patterns:
    - pattern: $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?s).*\b(?:binarySearch|binarySearchBy)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: ::\s*(?:binarySearch|binarySearchBy)\b|\b(?:binarySearch|binarySearchBy)(?:\s+as\s|\s*[<{])
  - pattern-regex: '[\w)\]][ \t]+(?:binarySearch|binarySearchBy)[ \t]+[\w("]'
  - pattern-regex: (?:\btypealias\b|\$\{)[^\n]*\b(?:binarySearch|binarySearchBy)\b
- id: algoscan.oc-1.unsorted-input.csharp-calls
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - csharp
  pattern-either:
  - patterns:
    - pattern-either:
      - pattern: $NAME(...)
      - pattern: new $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?s).*\b(?:BinarySearch|GroupAdjacent|OrderedMerge)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \bnew\s+(?:\w+\.)*(?:BinarySearch|GroupAdjacent|OrderedMerge)\b
  - pattern-regex: \b(?:BinarySearch|GroupAdjacent|OrderedMerge)(?:<[^\n=;]*>)?\??\s+\w+\s*(?:\{[^{}]*\}\s*)?=>?\s*new\b
  - pattern-regex: =\s*(?:\w+(?:\.|::))*(?:BinarySearch|GroupAdjacent|OrderedMerge)(?:<[^\n]*>)?\s*;
- id: algoscan.oc-1.unsorted-input.ruby-calls
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: \b(?:bsearch|bsearch_index|chunk|chunk_while|slice_when)\b
- id: algoscan.oc-1.unsorted-input.php-calls
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - php
  pattern-either:
  - patterns:
    - pattern-either:
      - pattern: $NAME(...)
      - pattern: new $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?si).*\b(?:chunkWhile)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: (?i:\b(?:chunkWhile)\s+as\s|\bnew\s+[\w\\]*\b(?:chunkWhile)\b|['"](?:chunkWhile)['"]\s*[,;])
- id: algoscan.oc-1.unsorted-input.rust-calls
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: \b(?:binary_search|binary_search_by|binary_search_by_key|chunk_by|dedup|dedup_by|dedup_by_key|dedup_with_count|merge_by|merge_join_by|partition_point)\s*(?:[(<{!]|::|/[*/]|as\s)|::(?:binary_search|binary_search_by|binary_search_by_key|chunk_by|dedup|dedup_by|dedup_by_key|dedup_with_count|merge_by|merge_join_by|partition_point)\b
- id: algoscan.oc-1.unsorted-input.rust-calls-2
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:itertools))))[\s\S]*
  - pattern-regex: \b(?:group_by|merge)\s*(?:[(<{!]|::|/[*/]|as\s)|::(?:group_by|merge)\b
- id: algoscan.oc-1.unsorted-input.cpp-calls
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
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
  pattern-regex: \b(?:binary_search|bsearch|equal_range|includes|lower_bound|merge|partition_point|set_difference|set_intersection|set_symmetric_difference|set_union|unique|unique_copy|upper_bound)(?:\s*(?:[(<{;]|/[*/])|\s+\w+\s*[({=;,\[])
- id: algoscan.oc-1.unsorted-search-loop.javascript-halving
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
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
- id: algoscan.oc-1.unsorted-search-loop.python-halving
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-1.unsorted-search-loop.go-halving
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-1.unsorted-search-loop.java-halving
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-1.unsorted-search-loop.kotlin-halving
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-1.unsorted-search-loop.csharp-halving
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-1.unsorted-search-loop.ruby-halving
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-1.unsorted-search-loop.php-halving
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-1.unsorted-search-loop.rust-halving
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: /=?\s*2(?:\.0*)?(?:_?[a-zA-Z]\w*)?\b|>>=?\s*1(?:_?[a-zA-Z]\w*)?\b|\*=?\s*0?\.50*[a-zA-Z]?\b|\.50*[a-zA-Z]?\s*\*|\bu?shr[\s(]+1\b|(?i:div)\w*\((?:[^\n]*,\s*)?2\)
- id: algoscan.oc-1.unsorted-search-loop.cpp-halving
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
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
- id: algoscan.oc-1.unsorted-merge-loop.javascript-words
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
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
  pattern-regex: \b(?:while|for)\b[^\n]{0,120}(?:<|>|!=)[^\n]{0,120}(?:&&|\|\||\band\b|\bor\b)[^\n]{0,120}(?:<|>|!=)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-merge-loop.python-words
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: \b(?:while|for)\b[^\n]{0,120}(?:<|>|!=)[^\n]{0,120}(?:&&|\|\||\band\b|\bor\b)[^\n]{0,120}(?:<|>|!=)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-merge-loop.go-words
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: \b(?:while|for)\b[^\n]{0,120}(?:<|>|!=)[^\n]{0,120}(?:&&|\|\||\band\b|\bor\b)[^\n]{0,120}(?:<|>|!=)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-merge-loop.java-words
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: \b(?:while|for)\b[^\n]{0,120}(?:<|>|!=)[^\n]{0,120}(?:&&|\|\||\band\b|\bor\b)[^\n]{0,120}(?:<|>|!=)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-merge-loop.kotlin-words
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: \b(?:while|for)\b[^\n]{0,120}(?:<|>|!=)[^\n]{0,120}(?:&&|\|\||\band\b|\bor\b)[^\n]{0,120}(?:<|>|!=)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-merge-loop.csharp-words
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: \b(?:while|for)\b[^\n]{0,120}(?:<|>|!=)[^\n]{0,120}(?:&&|\|\||\band\b|\bor\b)[^\n]{0,120}(?:<|>|!=)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-merge-loop.ruby-words
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: \b(?:while|for)\b[^\n]{0,120}(?:<|>|!=)[^\n]{0,120}(?:&&|\|\||\band\b|\bor\b)[^\n]{0,120}(?:<|>|!=)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-merge-loop.php-words
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: \b(?:while|for)\b[^\n]{0,120}(?:<|>|!=)[^\n]{0,120}(?:&&|\|\||\band\b|\bor\b)[^\n]{0,120}(?:<|>|!=)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-merge-loop.rust-words
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: \b(?:while|for)\b[^\n]{0,120}(?:<|>|!=)[^\n]{0,120}(?:&&|\|\||\band\b|\bor\b)[^\n]{0,120}(?:<|>|!=)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-merge-loop.cpp-words
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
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
  pattern-regex: \b(?:while|for)\b[^\n]{0,120}(?:<|>|!=)[^\n]{0,120}(?:&&|\|\||\band\b|\bor\b)[^\n]{0,120}(?:<|>|!=)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-merge-loop.javascript-words-2
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:merge))))[\s\S]*
  - pattern-regex: (?:\.pop\(0\)|\.popleft\(\)|\barray_shift\(|\.shift\b)
- id: algoscan.oc-1.unsorted-merge-loop.python-words-2
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:merge))))[\s\S]*
  - pattern-regex: (?:\.pop\(0\)|\.popleft\(\)|\barray_shift\(|\.shift\b)
- id: algoscan.oc-1.unsorted-merge-loop.ruby-words-2
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:merge))))[\s\S]*
  - pattern-regex: (?:\.pop\(0\)|\.popleft\(\)|\barray_shift\(|\.shift\b)
- id: algoscan.oc-1.unsorted-merge-loop.php-words-2
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:merge))))[\s\S]*
  - pattern-regex: (?:\.pop\(0\)|\.popleft\(\)|\barray_shift\(|\.shift\b)
- id: algoscan.oc-1.unsorted-merge-loop.javascript-words-3
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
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
  pattern-regex: (?:= next\(\w+(?:, None)?\)|hasNext\(\) ?\?|= \w+\.next\(\)\.value)
- id: algoscan.oc-1.unsorted-merge-loop.python-words-3
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: (?:= next\(\w+(?:, None)?\)|hasNext\(\) ?\?|= \w+\.next\(\)\.value)
- id: algoscan.oc-1.unsorted-merge-loop.java-words-2
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: (?:= next\(\w+(?:, None)?\)|hasNext\(\) ?\?|= \w+\.next\(\)\.value)
- id: algoscan.oc-1.unsorted-intervals.javascript-words
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:merge|overlap|coalesce))))[\s\S]*
  - pattern-regex: (?i:start|begin|from|first|\[0\]|\.0)\w*(?:\(\))?\W{0,3} [<>]=? [^\n]{0,30}(?i:last|prev|cur|top|tail|back\(|- ?1[\])]|\^1)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-intervals.python-words
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:merge|overlap|coalesce))))[\s\S]*
  - pattern-regex: (?i:start|begin|from|first|\[0\]|\.0)\w*(?:\(\))?\W{0,3} [<>]=? [^\n]{0,30}(?i:last|prev|cur|top|tail|back\(|- ?1[\])]|\^1)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-intervals.go-words
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:merge|overlap|coalesce))))[\s\S]*
  - pattern-regex: (?i:start|begin|from|first|\[0\]|\.0)\w*(?:\(\))?\W{0,3} [<>]=? [^\n]{0,30}(?i:last|prev|cur|top|tail|back\(|- ?1[\])]|\^1)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-intervals.java-words
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:merge|overlap|coalesce))))[\s\S]*
  - pattern-regex: (?i:start|begin|from|first|\[0\]|\.0)\w*(?:\(\))?\W{0,3} [<>]=? [^\n]{0,30}(?i:last|prev|cur|top|tail|back\(|- ?1[\])]|\^1)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-intervals.kotlin-words
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:merge|overlap|coalesce))))[\s\S]*
  - pattern-regex: (?i:start|begin|from|first|\[0\]|\.0)\w*(?:\(\))?\W{0,3} [<>]=? [^\n]{0,30}(?i:last|prev|cur|top|tail|back\(|- ?1[\])]|\^1)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-intervals.csharp-words
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:merge|overlap|coalesce))))[\s\S]*
  - pattern-regex: (?i:start|begin|from|first|\[0\]|\.0)\w*(?:\(\))?\W{0,3} [<>]=? [^\n]{0,30}(?i:last|prev|cur|top|tail|back\(|- ?1[\])]|\^1)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-intervals.ruby-words
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:merge|overlap|coalesce))))[\s\S]*
  - pattern-regex: (?i:start|begin|from|first|\[0\]|\.0)\w*(?:\(\))?\W{0,3} [<>]=? [^\n]{0,30}(?i:last|prev|cur|top|tail|back\(|- ?1[\])]|\^1)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-intervals.php-words
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:merge|overlap|coalesce))))[\s\S]*
  - pattern-regex: (?i:start|begin|from|first|\[0\]|\.0)\w*(?:\(\))?\W{0,3} [<>]=? [^\n]{0,30}(?i:last|prev|cur|top|tail|back\(|- ?1[\])]|\^1)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-intervals.rust-words
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:merge|overlap|coalesce))))[\s\S]*
  - pattern-regex: (?i:start|begin|from|first|\[0\]|\.0)\w*(?:\(\))?\W{0,3} [<>]=? [^\n]{0,30}(?i:last|prev|cur|top|tail|back\(|- ?1[\])]|\^1)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-intervals.cpp-words
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:merge|overlap|coalesce))))[\s\S]*
  - pattern-regex: (?i:start|begin|from|first|\[0\]|\.0)\w*(?:\(\))?\W{0,3} [<>]=? [^\n]{0,30}(?i:last|prev|cur|top|tail|back\(|- ?1[\])]|\^1)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-intervals.javascript-words-2
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:merge|overlap|coalesce))))[\s\S]*
  - pattern-regex: (?i:last|prev|cur|top|tail|back\(|- ?1[\])]|\^1)[^\n]{0,20} [<>]=? [^\n]{0,30}(?i:start|begin|from|first|\[0\]|\.0)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-intervals.python-words-2
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:merge|overlap|coalesce))))[\s\S]*
  - pattern-regex: (?i:last|prev|cur|top|tail|back\(|- ?1[\])]|\^1)[^\n]{0,20} [<>]=? [^\n]{0,30}(?i:start|begin|from|first|\[0\]|\.0)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-intervals.go-words-2
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:merge|overlap|coalesce))))[\s\S]*
  - pattern-regex: (?i:last|prev|cur|top|tail|back\(|- ?1[\])]|\^1)[^\n]{0,20} [<>]=? [^\n]{0,30}(?i:start|begin|from|first|\[0\]|\.0)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-intervals.java-words-2
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:merge|overlap|coalesce))))[\s\S]*
  - pattern-regex: (?i:last|prev|cur|top|tail|back\(|- ?1[\])]|\^1)[^\n]{0,20} [<>]=? [^\n]{0,30}(?i:start|begin|from|first|\[0\]|\.0)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-intervals.kotlin-words-2
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:merge|overlap|coalesce))))[\s\S]*
  - pattern-regex: (?i:last|prev|cur|top|tail|back\(|- ?1[\])]|\^1)[^\n]{0,20} [<>]=? [^\n]{0,30}(?i:start|begin|from|first|\[0\]|\.0)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-intervals.csharp-words-2
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:merge|overlap|coalesce))))[\s\S]*
  - pattern-regex: (?i:last|prev|cur|top|tail|back\(|- ?1[\])]|\^1)[^\n]{0,20} [<>]=? [^\n]{0,30}(?i:start|begin|from|first|\[0\]|\.0)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-intervals.ruby-words-2
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:merge|overlap|coalesce))))[\s\S]*
  - pattern-regex: (?i:last|prev|cur|top|tail|back\(|- ?1[\])]|\^1)[^\n]{0,20} [<>]=? [^\n]{0,30}(?i:start|begin|from|first|\[0\]|\.0)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-intervals.php-words-2
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:merge|overlap|coalesce))))[\s\S]*
  - pattern-regex: (?i:last|prev|cur|top|tail|back\(|- ?1[\])]|\^1)[^\n]{0,20} [<>]=? [^\n]{0,30}(?i:start|begin|from|first|\[0\]|\.0)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-intervals.rust-words-2
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:merge|overlap|coalesce))))[\s\S]*
  - pattern-regex: (?i:last|prev|cur|top|tail|back\(|- ?1[\])]|\^1)[^\n]{0,20} [<>]=? [^\n]{0,30}(?i:start|begin|from|first|\[0\]|\.0)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-intervals.cpp-words-2
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:merge|overlap|coalesce))))[\s\S]*
  - pattern-regex: (?i:last|prev|cur|top|tail|back\(|- ?1[\])]|\^1)[^\n]{0,20} [<>]=? [^\n]{0,30}(?i:start|begin|from|first|\[0\]|\.0)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-neighbours.javascript-words
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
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
  pattern-regex: (?:[!=]=|[eE]quals?\()(?:[^\n&|;{'"]|\['\w+'\]|&\w){0,80}(?:[pP]rev(?:ious)?[^a-z]|[lL]ast|[cC]ur(?:r|rent)?[^a-z]|[aA]ctive[^a-z]|[pP]rior[^a-z]|[bB]efore\b|[nN]ext\b|\bopen|\bback\(|\bend\(|[-+] ?1[\])]|\^1|\b(?:tail|letter|section|heading|group|bucket|chunk|[bw])\b)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-neighbours.python-words
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: (?:[!=]=|[eE]quals?\()(?:[^\n&|;{'"]|\['\w+'\]|&\w){0,80}(?:[pP]rev(?:ious)?[^a-z]|[lL]ast|[cC]ur(?:r|rent)?[^a-z]|[aA]ctive[^a-z]|[pP]rior[^a-z]|[bB]efore\b|[nN]ext\b|\bopen|\bback\(|\bend\(|[-+] ?1[\])]|\^1|\b(?:tail|letter|section|heading|group|bucket|chunk|[bw])\b)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-neighbours.go-words
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: (?:[!=]=|[eE]quals?\()(?:[^\n&|;{'"]|\['\w+'\]|&\w){0,80}(?:[pP]rev(?:ious)?[^a-z]|[lL]ast|[cC]ur(?:r|rent)?[^a-z]|[aA]ctive[^a-z]|[pP]rior[^a-z]|[bB]efore\b|[nN]ext\b|\bopen|\bback\(|\bend\(|[-+] ?1[\])]|\^1|\b(?:tail|letter|section|heading|group|bucket|chunk|[bw])\b)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-neighbours.java-words
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: (?:[!=]=|[eE]quals?\()(?:[^\n&|;{'"]|\['\w+'\]|&\w){0,80}(?:[pP]rev(?:ious)?[^a-z]|[lL]ast|[cC]ur(?:r|rent)?[^a-z]|[aA]ctive[^a-z]|[pP]rior[^a-z]|[bB]efore\b|[nN]ext\b|\bopen|\bback\(|\bend\(|[-+] ?1[\])]|\^1|\b(?:tail|letter|section|heading|group|bucket|chunk|[bw])\b)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-neighbours.kotlin-words
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: (?:[!=]=|[eE]quals?\()(?:[^\n&|;{'"]|\['\w+'\]|&\w){0,80}(?:[pP]rev(?:ious)?[^a-z]|[lL]ast|[cC]ur(?:r|rent)?[^a-z]|[aA]ctive[^a-z]|[pP]rior[^a-z]|[bB]efore\b|[nN]ext\b|\bopen|\bback\(|\bend\(|[-+] ?1[\])]|\^1|\b(?:tail|letter|section|heading|group|bucket|chunk|[bw])\b)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-neighbours.csharp-words
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: (?:[!=]=|[eE]quals?\()(?:[^\n&|;{'"]|\['\w+'\]|&\w){0,80}(?:[pP]rev(?:ious)?[^a-z]|[lL]ast|[cC]ur(?:r|rent)?[^a-z]|[aA]ctive[^a-z]|[pP]rior[^a-z]|[bB]efore\b|[nN]ext\b|\bopen|\bback\(|\bend\(|[-+] ?1[\])]|\^1|\b(?:tail|letter|section|heading|group|bucket|chunk|[bw])\b)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-neighbours.ruby-words
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: (?:[!=]=|[eE]quals?\()(?:[^\n&|;{'"]|\['\w+'\]|&\w){0,80}(?:[pP]rev(?:ious)?[^a-z]|[lL]ast|[cC]ur(?:r|rent)?[^a-z]|[aA]ctive[^a-z]|[pP]rior[^a-z]|[bB]efore\b|[nN]ext\b|\bopen|\bback\(|\bend\(|[-+] ?1[\])]|\^1|\b(?:tail|letter|section|heading|group|bucket|chunk|[bw])\b)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-neighbours.php-words
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: (?:[!=]=|[eE]quals?\()(?:[^\n&|;{'"]|\['\w+'\]|&\w){0,80}(?:[pP]rev(?:ious)?[^a-z]|[lL]ast|[cC]ur(?:r|rent)?[^a-z]|[aA]ctive[^a-z]|[pP]rior[^a-z]|[bB]efore\b|[nN]ext\b|\bopen|\bback\(|\bend\(|[-+] ?1[\])]|\^1|\b(?:tail|letter|section|heading|group|bucket|chunk|[bw])\b)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-neighbours.rust-words
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: (?:[!=]=|[eE]quals?\()(?:[^\n&|;{'"]|\['\w+'\]|&\w){0,80}(?:[pP]rev(?:ious)?[^a-z]|[lL]ast|[cC]ur(?:r|rent)?[^a-z]|[aA]ctive[^a-z]|[pP]rior[^a-z]|[bB]efore\b|[nN]ext\b|\bopen|\bback\(|\bend\(|[-+] ?1[\])]|\^1|\b(?:tail|letter|section|heading|group|bucket|chunk|[bw])\b)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-neighbours.cpp-words
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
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
  pattern-regex: (?:[!=]=|[eE]quals?\()(?:[^\n&|;{'"]|\['\w+'\]|&\w){0,80}(?:[pP]rev(?:ious)?[^a-z]|[lL]ast|[cC]ur(?:r|rent)?[^a-z]|[aA]ctive[^a-z]|[pP]rior[^a-z]|[bB]efore\b|[nN]ext\b|\bopen|\bback\(|\bend\(|[-+] ?1[\])]|\^1|\b(?:tail|letter|section|heading|group|bucket|chunk|[bw])\b)[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-neighbours.javascript-words-2
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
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
  pattern-regex: (?:[pP]rev(?:ious)?[^a-z]|[lL]ast|[cC]ur(?:r|rent)?[^a-z]|[aA]ctive[^a-z]|[pP]rior[^a-z]|[bB]efore\b|[nN]ext\b|\bopen|\bback\(|\bend\(|[-+] ?1[\])]|\^1|\btail\b|\b(?:group|bucket|chunk|run)\[0\])[^\n&|;{]{0,80}(?:[!=]= ?[\w$@(*&]|[eE]quals?\()[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-neighbours.python-words-2
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: (?:[pP]rev(?:ious)?[^a-z]|[lL]ast|[cC]ur(?:r|rent)?[^a-z]|[aA]ctive[^a-z]|[pP]rior[^a-z]|[bB]efore\b|[nN]ext\b|\bopen|\bback\(|\bend\(|[-+] ?1[\])]|\^1|\btail\b|\b(?:group|bucket|chunk|run)\[0\])[^\n&|;{]{0,80}(?:[!=]= ?[\w$@(*&]|[eE]quals?\()[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-neighbours.go-words-2
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: (?:[pP]rev(?:ious)?[^a-z]|[lL]ast|[cC]ur(?:r|rent)?[^a-z]|[aA]ctive[^a-z]|[pP]rior[^a-z]|[bB]efore\b|[nN]ext\b|\bopen|\bback\(|\bend\(|[-+] ?1[\])]|\^1|\btail\b|\b(?:group|bucket|chunk|run)\[0\])[^\n&|;{]{0,80}(?:[!=]= ?[\w$@(*&]|[eE]quals?\()[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-neighbours.java-words-2
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: (?:[pP]rev(?:ious)?[^a-z]|[lL]ast|[cC]ur(?:r|rent)?[^a-z]|[aA]ctive[^a-z]|[pP]rior[^a-z]|[bB]efore\b|[nN]ext\b|\bopen|\bback\(|\bend\(|[-+] ?1[\])]|\^1|\btail\b|\b(?:group|bucket|chunk|run)\[0\])[^\n&|;{]{0,80}(?:[!=]= ?[\w$@(*&]|[eE]quals?\()[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-neighbours.kotlin-words-2
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: (?:[pP]rev(?:ious)?[^a-z]|[lL]ast|[cC]ur(?:r|rent)?[^a-z]|[aA]ctive[^a-z]|[pP]rior[^a-z]|[bB]efore\b|[nN]ext\b|\bopen|\bback\(|\bend\(|[-+] ?1[\])]|\^1|\btail\b|\b(?:group|bucket|chunk|run)\[0\])[^\n&|;{]{0,80}(?:[!=]= ?[\w$@(*&]|[eE]quals?\()[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-neighbours.csharp-words-2
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: (?:[pP]rev(?:ious)?[^a-z]|[lL]ast|[cC]ur(?:r|rent)?[^a-z]|[aA]ctive[^a-z]|[pP]rior[^a-z]|[bB]efore\b|[nN]ext\b|\bopen|\bback\(|\bend\(|[-+] ?1[\])]|\^1|\btail\b|\b(?:group|bucket|chunk|run)\[0\])[^\n&|;{]{0,80}(?:[!=]= ?[\w$@(*&]|[eE]quals?\()[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-neighbours.ruby-words-2
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: (?:[pP]rev(?:ious)?[^a-z]|[lL]ast|[cC]ur(?:r|rent)?[^a-z]|[aA]ctive[^a-z]|[pP]rior[^a-z]|[bB]efore\b|[nN]ext\b|\bopen|\bback\(|\bend\(|[-+] ?1[\])]|\^1|\btail\b|\b(?:group|bucket|chunk|run)\[0\])[^\n&|;{]{0,80}(?:[!=]= ?[\w$@(*&]|[eE]quals?\()[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-neighbours.php-words-2
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: (?:[pP]rev(?:ious)?[^a-z]|[lL]ast|[cC]ur(?:r|rent)?[^a-z]|[aA]ctive[^a-z]|[pP]rior[^a-z]|[bB]efore\b|[nN]ext\b|\bopen|\bback\(|\bend\(|[-+] ?1[\])]|\^1|\btail\b|\b(?:group|bucket|chunk|run)\[0\])[^\n&|;{]{0,80}(?:[!=]= ?[\w$@(*&]|[eE]quals?\()[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-neighbours.rust-words-2
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: (?:[pP]rev(?:ious)?[^a-z]|[lL]ast|[cC]ur(?:r|rent)?[^a-z]|[aA]ctive[^a-z]|[pP]rior[^a-z]|[bB]efore\b|[nN]ext\b|\bopen|\bback\(|\bend\(|[-+] ?1[\])]|\^1|\btail\b|\b(?:group|bucket|chunk|run)\[0\])[^\n&|;{]{0,80}(?:[!=]= ?[\w$@(*&]|[eE]quals?\()[^\n]{0,160}(?:\n|$)
- id: algoscan.oc-1.unsorted-neighbours.cpp-words-2
  message: 'A possible OC-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-1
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
  pattern-regex: (?:[pP]rev(?:ious)?[^a-z]|[lL]ast|[cC]ur(?:r|rent)?[^a-z]|[aA]ctive[^a-z]|[pP]rior[^a-z]|[bB]efore\b|[nN]ext\b|\bopen|\bback\(|\bend\(|[-+] ?1[\])]|\^1|\btail\b|\b(?:group|bucket|chunk|run)\[0\])[^\n&|;{]{0,80}(?:[!=]= ?[\w$@(*&]|[eE]quals?\()[^\n]{0,160}(?:\n|$)
