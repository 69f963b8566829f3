# Written by `algoscan generate` from the definitions in rules/. Do not edit.
rules:
- id: algoscan.rd-1.random-order.javascript-calls
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - javascript
  - typescript
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:rand|rng|rnd|shuffl|\bdice|\broll\b|coin|NewGuid))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:sort|sortBy|toSorted)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:sort|sortBy|toSorted)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:sort|sortBy|toSorted)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:sort|sortBy|toSorted)[ \t]*(?:[;,)]|$)
- id: algoscan.rd-1.random-order.javascript-calls-text
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:rand|rng|rnd|shuffl|\bdice|\broll\b|coin|NewGuid))))[\s\S]*
  - pattern-either:
    - pattern-regex: \b(?:sort|sortBy|toSorted)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
    - pattern-regex: \b(?:sort|sortBy|toSorted)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:sort|sortBy|toSorted)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:sort|sortBy|toSorted)[ \t]*(?:[;,)]|$)
- id: algoscan.rd-1.random-order.javascript-calls-2
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - javascript
  - typescript
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:rand|rng|rnd|shuffl|\bdice|\broll\b|coin|NewGuid)))(?=[\s\S]*?(?:\b(?:_|lodash|underscore)\b)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:orderBy|sortBy)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:orderBy|sortBy)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:orderBy|sortBy)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:orderBy|sortBy)[ \t]*(?:[;,)]|$)
- id: algoscan.rd-1.random-order.javascript-calls-2-text
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:rand|rng|rnd|shuffl|\bdice|\broll\b|coin|NewGuid)))(?=[\s\S]*?(?:\b(?:_|lodash|underscore)\b)))[\s\S]*
  - pattern-either:
    - pattern-regex: \b(?:orderBy|sortBy)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
    - pattern-regex: \b(?:orderBy|sortBy)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:orderBy|sortBy)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:orderBy|sortBy)[ \t]*(?:[;,)]|$)
- id: algoscan.rd-1.random-order.python-calls
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:rand|rng|rnd|shuffl|\bdice|\broll\b|coin|NewGuid))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:max|min|sort|sorted)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:max|min|sort|sorted)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:max|min|sort|sorted)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:max|min|sort|sorted)\(
- id: algoscan.rd-1.random-order.python-calls-2
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:rand|rng|rnd|shuffl|\bdice|\broll\b|coin|NewGuid)))(?=[\s\S]*?(?:\b(?:functools)\b)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:cmp_to_key)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:cmp_to_key)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:cmp_to_key)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:cmp_to_key)\(
- id: algoscan.rd-1.random-order.go-calls
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - go
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:rand|rng|rnd|shuffl|\bdice|\broll\b|coin|NewGuid))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:Slice|SliceStable|Sort|SortFunc|SortStableFunc|Stable)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:Slice|SliceStable|Sort|SortFunc|SortStableFunc|Stable)(?:\[[^\n]*\])?\{(?:\s*\{[^{}]*\},?)*
    - pattern-regex: \b(?:Slice|SliceStable|Sort|SortFunc|SortStableFunc|Stable)\[[^\n]*\]\(
    - pattern-regex: =[ \t]*(?:\w+\.)?(?:Slice|SliceStable|Sort|SortFunc|SortStableFunc|Stable)[ \t]*(?://|$)
    - pattern-regex: (?:^|[^.\w])(?:Slice|SliceStable|Sort|SortFunc|SortStableFunc|Stable)\(
- id: algoscan.rd-1.random-order.java-calls
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - java
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:rand|rng|rnd|shuffl|\bdice|\broll\b|coin|NewGuid))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:PriorityQueue|TreeSet|comparing|comparingDouble|comparingInt|comparingLong|parallelSort|sort|sorted|thenComparing|thenComparingDouble|thenComparingInt)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:PriorityQueue|TreeSet|comparing|comparingDouble|comparingInt|comparingLong|parallelSort|sort|sorted|thenComparing|thenComparingDouble|thenComparingInt)\b|\b(?:PriorityQueue|TreeSet|comparing|comparingDouble|comparingInt|comparingLong|parallelSort|sort|sorted|thenComparing|thenComparingDouble|thenComparingInt)(?:<[^\n]*>)?::new\b
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:PriorityQueue|TreeSet|comparing|comparingDouble|comparingInt|comparingLong|parallelSort|sort|sorted|thenComparing|thenComparingDouble|thenComparingInt)\b
- id: algoscan.rd-1.random-order.kotlin-calls
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - kotlin
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:rand|rng|rnd|shuffl|\bdice|\broll\b|coin|NewGuid))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:PriorityQueue|TreeSet|compareBy|compareByDescending|comparing|comparingDouble|comparingInt|comparingLong|parallelSort|sort|sortBy|sortByDescending|sortWith|sorted|sortedBy|sortedByDescending|sortedWith|thenBy|thenComparing|thenComparingDouble|thenComparingInt)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:PriorityQueue|TreeSet|compareBy|compareByDescending|comparing|comparingDouble|comparingInt|comparingLong|parallelSort|sort|sortBy|sortByDescending|sortWith|sorted|sortedBy|sortedByDescending|sortedWith|thenBy|thenComparing|thenComparingDouble|thenComparingInt)\b|\b(?:PriorityQueue|TreeSet|compareBy|compareByDescending|comparing|comparingDouble|comparingInt|comparingLong|parallelSort|sort|sortBy|sortByDescending|sortWith|sorted|sortedBy|sortedByDescending|sortedWith|thenBy|thenComparing|thenComparingDouble|thenComparingInt)(?:\s+as\s|\s*[<{])
    - pattern-regex: '[\w)\]][ \t]+(?:PriorityQueue|TreeSet|compareBy|compareByDescending|comparing|comparingDouble|comparingInt|comparingLong|parallelSort|sort|sortBy|sortByDescending|sortWith|sorted|sortedBy|sortedByDescending|sortedWith|thenBy|thenComparing|thenComparingDouble|thenComparingInt)[ \t]+[\w("]'
    - pattern-regex: (?:\btypealias\b|\$\{)[^\n]*\b(?:PriorityQueue|TreeSet|compareBy|compareByDescending|comparing|comparingDouble|comparingInt|comparingLong|parallelSort|sort|sortBy|sortByDescending|sortWith|sorted|sortedBy|sortedByDescending|sortedWith|thenBy|thenComparing|thenComparingDouble|thenComparingInt)\b
- id: algoscan.rd-1.random-order.csharp-calls
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - csharp
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:rand|rng|rnd|shuffl|\bdice|\broll\b|coin|NewGuid))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:OrderBy|OrderByDescending|Sort|ThenBy|ThenByDescending)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:OrderBy|OrderByDescending|Sort|ThenBy|ThenByDescending)\b
    - pattern-regex: \b(?:OrderBy|OrderByDescending|Sort|ThenBy|ThenByDescending)(?:<[^\n=;]*>)?\??\s+\w+\s*(?:\{[^{}]*\}\s*)?=>?\s*new\b
    - pattern-regex: =\s*(?:\w+(?:\.|::))*(?:OrderBy|OrderByDescending|Sort|ThenBy|ThenByDescending)(?:<[^\n]*>)?\s*;
- id: algoscan.rd-1.random-order.ruby-calls
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:rand|rng|rnd|shuffl|\bdice|\broll\b|coin|NewGuid))))[\s\S]*
  - pattern-regex: \b(?:max_by|min_by|sort|sort_by)\b
- id: algoscan.rd-1.random-order.php-calls
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - php
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:rand|rng|rnd|shuffl|\bdice|\broll\b|coin|NewGuid))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?si).*\b(?:sort|sortBy|sortByDesc|uasort|uksort|usort)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: (?i:\b(?:sort|sortBy|sortByDesc|uasort|uksort|usort)\s+as\s|\bnew\s+[\w\\]*\b(?:sort|sortBy|sortByDesc|uasort|uksort|usort)\b|['"](?:sort|sortBy|sortByDesc|uasort|uksort|usort)['"]\s*[,;])
- id: algoscan.rd-1.random-order.rust-calls
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:rand|rng|rnd|shuffl|\bdice|\broll\b|coin|NewGuid))))[\s\S]*
  - pattern-regex: \b(?:sort_by|sort_by_cached_key|sort_by_key|sort_unstable_by|sort_unstable_by_key|sorted_by|sorted_by_key)\s*(?:[(<{!]|::|/[*/]|as\s)|::(?:sort_by|sort_by_cached_key|sort_by_key|sort_unstable_by|sort_unstable_by_key|sorted_by|sorted_by_key)\b
- id: algoscan.rd-1.random-order.cpp-calls
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:rand|rng|rnd|shuffl|\bdice|\broll\b|coin|NewGuid))))[\s\S]*
  - pattern-regex: \b(?:qsort|sort|stable_sort)(?:\s*(?:[(<{;]|/[*/])|\s+\w+\s*[({=;,\[])
- id: algoscan.rd-1.random-order.javascript-calls-3
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
        regex: (?s).*\b(?:getRandomValues|prng|rand|random|randomBytes|rng)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \b(?:getRandomValues|prng|rand|random|randomBytes|rng)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
  - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:getRandomValues|prng|rand|random|randomBytes|rng)(?:\.\w+)?['"]
  - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:getRandomValues|prng|rand|random|randomBytes|rng)[ \t]*(?:[;,)]|$)
- id: algoscan.rd-1.random-order.javascript-calls-3-text
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
  - pattern-regex: \b(?:getRandomValues|prng|rand|random|randomBytes|rng)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
  - pattern-regex: \b(?:getRandomValues|prng|rand|random|randomBytes|rng)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
  - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:getRandomValues|prng|rand|random|randomBytes|rng)(?:\.\w+)?['"]
  - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:getRandomValues|prng|rand|random|randomBytes|rng)[ \t]*(?:[;,)]|$)
- id: algoscan.rd-1.random-order.javascript-calls-4
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - javascript
  - typescript
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:RNG|Rng|rng))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:float|next|nextFloat|random)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:float|next|nextFloat|random)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:float|next|nextFloat|random)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:float|next|nextFloat|random)[ \t]*(?:[;,)]|$)
- id: algoscan.rd-1.random-order.javascript-calls-4-text
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:RNG|Rng|rng))))[\s\S]*
  - pattern-either:
    - pattern-regex: \b(?:float|next|nextFloat|random)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
    - pattern-regex: \b(?:float|next|nextFloat|random)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:float|next|nextFloat|random)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:float|next|nextFloat|random)[ \t]*(?:[;,)]|$)
- id: algoscan.rd-1.random-order.javascript-calls-5
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - javascript
  - typescript
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:Math|MathUtils|Phaser|_|crypto|d3|lodash|underscore)\b)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:Between|randInt|random|randomBytes|randomFillSync|randomInt|sample|sampleSize|shuffle)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:Between|randInt|random|randomBytes|randomFillSync|randomInt|sample|sampleSize|shuffle)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:Between|randInt|random|randomBytes|randomFillSync|randomInt|sample|sampleSize|shuffle)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:Between|randInt|random|randomBytes|randomFillSync|randomInt|sample|sampleSize|shuffle)[ \t]*(?:[;,)]|$)
- id: algoscan.rd-1.random-order.javascript-calls-5-text
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:Math|MathUtils|Phaser|_|crypto|d3|lodash|underscore)\b)))[\s\S]*
  - pattern-either:
    - pattern-regex: \b(?:Between|randInt|random|randomBytes|randomFillSync|randomInt|sample|sampleSize|shuffle)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
    - pattern-regex: \b(?:Between|randInt|random|randomBytes|randomFillSync|randomInt|sample|sampleSize|shuffle)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:Between|randInt|random|randomBytes|randomFillSync|randomInt|sample|sampleSize|shuffle)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:Between|randInt|random|randomBytes|randomFillSync|randomInt|sample|sampleSize|shuffle)[ \t]*(?:[;,)]|$)
- id: algoscan.rd-1.random-order.python-calls-3
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  pattern-either:
  - patterns:
    - pattern: $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?s).*\b(?:getrandbits|integers|permutation|rand|randint|random|random_sample|randrange|shuffle|uniform)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \b(?:getrandbits|integers|permutation|rand|randint|random|random_sample|randrange|shuffle|uniform)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
  - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:getrandbits|integers|permutation|rand|randint|random|random_sample|randrange|shuffle|uniform)[ \t]*(?:[,)#]|$)'
  - pattern-regex: \{[^{}\n]*\b(?:getrandbits|integers|permutation|rand|randint|random|random_sample|randrange|shuffle|uniform)\(
- id: algoscan.rd-1.random-order.python-calls-4
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:RNG|Rand|Rnd|Rng|rand|rnd|rng))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:choice|choices|sample)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:choice|choices|sample)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:choice|choices|sample)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:choice|choices|sample)\(
- id: algoscan.rd-1.random-order.python-calls-5
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:numpy|sklearn|torch))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:randint)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:randint)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:randint)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:randint)\(
- id: algoscan.rd-1.random-order.python-calls-6
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:numpy|os|random|secrets|torch)\b)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:choice|choices|getrandbits|permutation|rand|randbelow|randbits|randbytes|randint|random|random_sample|randrange|sample|shuffle|token_bytes|uniform|urandom)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:choice|choices|getrandbits|permutation|rand|randbelow|randbits|randbytes|randint|random|random_sample|randrange|sample|shuffle|token_bytes|uniform|urandom)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:choice|choices|getrandbits|permutation|rand|randbelow|randbits|randbytes|randint|random|random_sample|randrange|sample|shuffle|token_bytes|uniform|urandom)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:choice|choices|getrandbits|permutation|rand|randbelow|randbits|randbytes|randint|random|random_sample|randrange|sample|shuffle|token_bytes|uniform|urandom)\(
- id: algoscan.rd-1.random-order.go-calls-2
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - go
  pattern-either:
  - patterns:
    - pattern: $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?s).*\b(?:Int31n|Int32N|Int63n|Int64N|IntN|Intn|Perm|Shuffle|Uint32N|Uint32n|Uint64N|Uint64n|UintN)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \b(?:Int31n|Int32N|Int63n|Int64N|IntN|Intn|Perm|Shuffle|Uint32N|Uint32n|Uint64N|Uint64n|UintN)(?:\[[^\n]*\])?\{(?:\s*\{[^{}]*\},?)*
  - pattern-regex: \b(?:Int31n|Int32N|Int63n|Int64N|IntN|Intn|Perm|Shuffle|Uint32N|Uint32n|Uint64N|Uint64n|UintN)\[[^\n]*\]\(
  - pattern-regex: =[ \t]*(?:\w+\.)?(?:Int31n|Int32N|Int63n|Int64N|IntN|Intn|Perm|Shuffle|Uint32N|Uint32n|Uint64N|Uint64n|UintN)[ \t]*(?://|$)
  - pattern-regex: (?:^|[^.\w])(?:Int31n|Int32N|Int63n|Int64N|IntN|Intn|Perm|Shuffle|Uint32N|Uint32n|Uint64N|Uint64n|UintN)\(
- id: algoscan.rd-1.random-order.go-calls-3
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - go
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:RNG|Rand|Rnd|Rng|rand|rnd|rng))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:Float32|Float64)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:Float32|Float64)(?:\[[^\n]*\])?\{(?:\s*\{[^{}]*\},?)*
    - pattern-regex: \b(?:Float32|Float64)\[[^\n]*\]\(
    - pattern-regex: =[ \t]*(?:\w+\.)?(?:Float32|Float64)[ \t]*(?://|$)
    - pattern-regex: (?:^|[^.\w])(?:Float32|Float64)\(
- id: algoscan.rd-1.random-order.go-calls-4
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - go
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:crypto/rand))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:Int|Read|ReadFull)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:Int|Read|ReadFull)(?:\[[^\n]*\])?\{(?:\s*\{[^{}]*\},?)*
    - pattern-regex: \b(?:Int|Read|ReadFull)\[[^\n]*\]\(
    - pattern-regex: =[ \t]*(?:\w+\.)?(?:Int|Read|ReadFull)[ \t]*(?://|$)
    - pattern-regex: (?:^|[^.\w])(?:Int|Read|ReadFull)\(
- id: algoscan.rd-1.random-order.go-calls-5
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - go
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:math/rand))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:Int|Int31|Int32|Int63|Int64|N|Read|Uint32|Uint64)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:Int|Int31|Int32|Int63|Int64|N|Read|Uint32|Uint64)(?:\[[^\n]*\])?\{(?:\s*\{[^{}]*\},?)*
    - pattern-regex: \b(?:Int|Int31|Int32|Int63|Int64|N|Read|Uint32|Uint64)\[[^\n]*\]\(
    - pattern-regex: =[ \t]*(?:\w+\.)?(?:Int|Int31|Int32|Int63|Int64|N|Read|Uint32|Uint64)[ \t]*(?://|$)
    - pattern-regex: (?:^|[^.\w])(?:Int|Int31|Int32|Int63|Int64|N|Read|Uint32|Uint64)\(
- id: algoscan.rd-1.random-order.java-calls-2
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
        regex: (?s).*\b(?:nextBoolean|nextBytes|nextDouble|nextFloat|nextInt|nextLong|random|shuffle)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: ::\s*(?:nextBoolean|nextBytes|nextDouble|nextFloat|nextInt|nextLong|random|shuffle)\b|\b(?:nextBoolean|nextBytes|nextDouble|nextFloat|nextInt|nextLong|random|shuffle)(?:<[^\n]*>)?::new\b
  - pattern-regex: \bnew\s+(?:\w+\.)*(?:nextBoolean|nextBytes|nextDouble|nextFloat|nextInt|nextLong|random|shuffle)\b
- id: algoscan.rd-1.random-order.java-calls-3
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - java
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:badlogic))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:random)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:random)\b|\b(?:random)(?:<[^\n]*>)?::new\b
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:random)\b
- id: algoscan.rd-1.random-order.java-calls-4
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - java
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:lang3\.RandomUtils))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:nextDouble|nextFloat)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:nextDouble|nextFloat)\b|\b(?:nextDouble|nextFloat)(?:<[^\n]*>)?::new\b
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:nextDouble|nextFloat)\b
- id: algoscan.rd-1.random-order.kotlin-calls-2
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - kotlin
  pattern-either:
  - patterns:
    - pattern: $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?s).*\b(?:nextBoolean|nextBytes|nextDouble|nextFloat|nextInt|nextLong|random|randomOrNull|shuffle|shuffled)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: ::\s*(?:nextBoolean|nextBytes|nextDouble|nextFloat|nextInt|nextLong|random|randomOrNull|shuffle|shuffled)\b|\b(?:nextBoolean|nextBytes|nextDouble|nextFloat|nextInt|nextLong|random|randomOrNull|shuffle|shuffled)(?:\s+as\s|\s*[<{])
  - pattern-regex: '[\w)\]][ \t]+(?:nextBoolean|nextBytes|nextDouble|nextFloat|nextInt|nextLong|random|randomOrNull|shuffle|shuffled)[ \t]+[\w("]'
  - pattern-regex: (?:\btypealias\b|\$\{)[^\n]*\b(?:nextBoolean|nextBytes|nextDouble|nextFloat|nextInt|nextLong|random|randomOrNull|shuffle|shuffled)\b
- id: algoscan.rd-1.random-order.kotlin-calls-3
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - kotlin
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:badlogic))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:random)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:random)\b|\b(?:random)(?:\s+as\s|\s*[<{])
    - pattern-regex: '[\w)\]][ \t]+(?:random)[ \t]+[\w("]'
    - pattern-regex: (?:\btypealias\b|\$\{)[^\n]*\b(?:random)\b
- id: algoscan.rd-1.random-order.kotlin-calls-4
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - kotlin
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:lang3\.RandomUtils))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:nextDouble|nextFloat)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:nextDouble|nextFloat)\b|\b(?:nextDouble|nextFloat)(?:\s+as\s|\s*[<{])
    - pattern-regex: '[\w)\]][ \t]+(?:nextDouble|nextFloat)[ \t]+[\w("]'
    - pattern-regex: (?:\btypealias\b|\$\{)[^\n]*\b(?:nextDouble|nextFloat)\b
- id: algoscan.rd-1.random-order.csharp-calls-2
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
        regex: (?s).*\b(?:NextBytes|NextDouble|NextInt64|NextSingle|Shuffle)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \bnew\s+(?:\w+\.)*(?:NextBytes|NextDouble|NextInt64|NextSingle|Shuffle)\b
  - pattern-regex: \b(?:NextBytes|NextDouble|NextInt64|NextSingle|Shuffle)(?:<[^\n=;]*>)?\??\s+\w+\s*(?:\{[^{}]*\}\s*)?=>?\s*new\b
  - pattern-regex: =\s*(?:\w+(?:\.|::))*(?:NextBytes|NextDouble|NextInt64|NextSingle|Shuffle)(?:<[^\n]*>)?\s*;
- id: algoscan.rd-1.random-order.csharp-calls-3
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - csharp
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:OrderBy))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:NewGuid)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:NewGuid)\b
    - pattern-regex: \b(?:NewGuid)(?:<[^\n=;]*>)?\??\s+\w+\s*(?:\{[^{}]*\}\s*)?=>?\s*new\b
    - pattern-regex: =\s*(?:\w+(?:\.|::))*(?:NewGuid)(?:<[^\n]*>)?\s*;
- id: algoscan.rd-1.random-order.csharp-calls-4
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - csharp
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:RNGCrypto|RandomNumberGenerator))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:Fill|GetBytes|GetNonZeroBytes)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:Fill|GetBytes|GetNonZeroBytes)\b
    - pattern-regex: \b(?:Fill|GetBytes|GetNonZeroBytes)(?:<[^\n=;]*>)?\??\s+\w+\s*(?:\{[^{}]*\}\s*)?=>?\s*new\b
    - pattern-regex: =\s*(?:\w+(?:\.|::))*(?:Fill|GetBytes|GetNonZeroBytes)(?:<[^\n]*>)?\s*;
- id: algoscan.rd-1.random-order.csharp-calls-5
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - csharp
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:RNG|Rand|Rnd|Rng|rand|rnd|rng))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:Next)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:Next)\b
    - pattern-regex: \b(?:Next)(?:<[^\n=;]*>)?\??\s+\w+\s*(?:\{[^{}]*\}\s*)?=>?\s*new\b
    - pattern-regex: =\s*(?:\w+(?:\.|::))*(?:Next)(?:<[^\n]*>)?\s*;
- id: algoscan.rd-1.random-order.csharp-calls-6
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - csharp
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:Random))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:GetItems)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:GetItems)\b
    - pattern-regex: \b(?:GetItems)(?:<[^\n=;]*>)?\??\s+\w+\s*(?:\{[^{}]*\}\s*)?=>?\s*new\b
    - pattern-regex: =\s*(?:\w+(?:\.|::))*(?:GetItems)(?:<[^\n]*>)?\s*;
- id: algoscan.rd-1.random-order.csharp-calls-7
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - csharp
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:RandomNumberGenerator))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:GetInt32)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:GetInt32)\b
    - pattern-regex: \b(?:GetInt32)(?:<[^\n=;]*>)?\??\s+\w+\s*(?:\{[^{}]*\}\s*)?=>?\s*new\b
    - pattern-regex: =\s*(?:\w+(?:\.|::))*(?:GetInt32)(?:<[^\n]*>)?\s*;
- id: algoscan.rd-1.random-order.csharp-calls-8
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - csharp
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:UnityEngine))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:Range|value)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:Range|value)\b
    - pattern-regex: \b(?:Range|value)(?:<[^\n=;]*>)?\??\s+\w+\s*(?:\{[^{}]*\}\s*)?=>?\s*new\b
    - pattern-regex: =\s*(?:\w+(?:\.|::))*(?:Range|value)(?:<[^\n]*>)?\s*;
- id: algoscan.rd-1.random-order.ruby-calls-2
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: \b(?:rand|random_number|sample|shuffle)\b
- id: algoscan.rd-1.random-order.ruby-calls-3
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:SecureRandom))))[\s\S]*
  - pattern-regex: \b(?:bytes|random_bytes)\b
- id: algoscan.rd-1.random-order.php-calls-2
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
        regex: (?si).*\b(?:array_rand|lcg_value|mt_rand|openssl_random_pseudo_bytes|rand|random|random_bytes|random_int|shuffle|shuffleArray|str_shuffle|wp_rand)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: (?i:\b(?:array_rand|lcg_value|mt_rand|openssl_random_pseudo_bytes|rand|random|random_bytes|random_int|shuffle|shuffleArray|str_shuffle|wp_rand)\s+as\s|\bnew\s+[\w\\]*\b(?:array_rand|lcg_value|mt_rand|openssl_random_pseudo_bytes|rand|random|random_bytes|random_int|shuffle|shuffleArray|str_shuffle|wp_rand)\b|['"](?:array_rand|lcg_value|mt_rand|openssl_random_pseudo_bytes|rand|random|random_bytes|random_int|shuffle|shuffleArray|str_shuffle|wp_rand)['"]\s*[,;])
- id: algoscan.rd-1.random-order.php-calls-3
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - php
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:Randomizer))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?si).*\b(?:getInt)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: (?i:\b(?:getInt)\s+as\s|\bnew\s+[\w\\]*\b(?:getInt)\b|['"](?:getInt)['"]\s*[,;])
- id: algoscan.rd-1.random-order.rust-calls-2
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: \b(?:gen|gen_bool|gen_range|gen_ratio|new_inclusive|next_u32|next_u64|random|random_bool|random_range|random_ratio|shuffle)\s*(?:[(<{!]|::|/[*/]|as\s)|::(?:gen|gen_bool|gen_range|gen_ratio|new_inclusive|next_u32|next_u64|random|random_bool|random_range|random_ratio|shuffle)\b
- id: algoscan.rd-1.random-order.rust-calls-3
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:RNG|Rand|Rnd|Rng|rand|rnd|rng))))[\s\S]*
  - pattern-regex: \b(?:choose|choose_multiple|choose_weighted|fill|fill_bytes)\s*(?:[(<{!]|::|/[*/]|as\s)|::(?:choose|choose_multiple|choose_weighted|fill|fill_bytes)\b
- id: algoscan.rd-1.random-order.rust-calls-4
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:Uniform))))[\s\S]*
  - pattern-regex: \b(?:Uniform|from)\s*(?:[(<{!]|::|/[*/]|as\s)|::(?:Uniform|from)\b
- id: algoscan.rd-1.random-order.rust-calls-5
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:fastrand))))[\s\S]*
  - pattern-regex: \b(?:f32|f64|i32|u32|u64|u8|usize)\s*(?:[(<{!]|::|/[*/]|as\s)|::(?:f32|f64|i32|u32|u64|u8|usize)\b
- id: algoscan.rd-1.random-order.cpp-calls-2
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
  pattern-regex: \b(?:RAND_bytes|arc4random|arc4random_buf|arc4random_uniform|bernoulli_distribution|drand48|getrandom|lrand48|mrand48|mt19937|mt19937_64|qrand|rand|random|random_device|random_shuffle|randombytes_buf|shuffle|uniform_int_distribution|uniform_real_distribution)(?:\s*(?:[(<{;]|/[*/])|\s+\w+\s*[({=;,\[])
- id: algoscan.rd-1.random-order.cpp-calls-3
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:QRandomGenerator))))[\s\S]*
  - pattern-regex: \b(?:bounded)(?:\s*(?:[(<{;]|/[*/])|\s+\w+\s*[({=;,\[])
- id: algoscan.rd-1.random-order.javascript-words
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:sort))))[\s\S]*
  - pattern-regex: (?:[-<>] ?0?\.5\b|\b0?\.5 ?- ?\w)
- id: algoscan.rd-1.random-order.python-words
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:sort))))[\s\S]*
  - pattern-regex: (?:[-<>] ?0?\.5\b|\b0?\.5 ?- ?\w)
- id: algoscan.rd-1.random-order.go-words
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:sort))))[\s\S]*
  - pattern-regex: (?:[-<>] ?0?\.5\b|\b0?\.5 ?- ?\w)
- id: algoscan.rd-1.random-order.java-words
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:sort))))[\s\S]*
  - pattern-regex: (?:[-<>] ?0?\.5\b|\b0?\.5 ?- ?\w)
- id: algoscan.rd-1.random-order.kotlin-words
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:sort))))[\s\S]*
  - pattern-regex: (?:[-<>] ?0?\.5\b|\b0?\.5 ?- ?\w)
- id: algoscan.rd-1.random-order.csharp-words
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:sort))))[\s\S]*
  - pattern-regex: (?:[-<>] ?0?\.5\b|\b0?\.5 ?- ?\w)
- id: algoscan.rd-1.random-order.ruby-words
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:sort))))[\s\S]*
  - pattern-regex: (?:[-<>] ?0?\.5\b|\b0?\.5 ?- ?\w)
- id: algoscan.rd-1.random-order.php-words
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:sort))))[\s\S]*
  - pattern-regex: (?:[-<>] ?0?\.5\b|\b0?\.5 ?- ?\w)
- id: algoscan.rd-1.random-order.rust-words
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:sort))))[\s\S]*
  - pattern-regex: (?:[-<>] ?0?\.5\b|\b0?\.5 ?- ?\w)
- id: algoscan.rd-1.random-order.cpp-words
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:sort))))[\s\S]*
  - pattern-regex: (?:[-<>] ?0?\.5\b|\b0?\.5 ?- ?\w)
- id: algoscan.rd-1.random-order.csharp-words-2
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:rand|rng|rnd|shuffl|\bdice|\broll\b|coin|NewGuid))))[\s\S]*
  - pattern-regex: \borderby\s
- id: algoscan.rd-1.swap-loop.javascript-swap
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?:(?i:\b[df]?rand|_rand|\branf|rng|rnd|shuffl|\bdice)|Rand|(?i:roll|pick|draw|between|below|uniform)\w*\(|\bnext\(\) ?\*))))[\s\S]*
  - pattern-either:
    - pattern-regex: '[\])][\s!)\],]*=\s*(?:[\[({]\s*)?[\w$@.>*&()!-]+\s*(?:\[|\.at\()|(?i:swap|exchange)\w*\s*[(<!]|\.[sS]et\([^;\n]*\n?[^;\n]*\.[gGsS]et\(|\btie\('
    - pattern-regex: \]\s*=\s*[\w$]+[;\s]+[\w$@.>-]+\[[^\n]*\]\s*=[^=]
- id: algoscan.rd-1.swap-loop.python-swap
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?:(?i:\b[df]?rand|_rand|\branf|rng|rnd|shuffl|\bdice)|Rand|(?i:roll|pick|draw|between|below|uniform)\w*\(|\bnext\(\) ?\*))))[\s\S]*
  - pattern-either:
    - pattern-regex: '[\])][\s!)\],]*=\s*(?:[\[({]\s*)?[\w$@.>*&()!-]+\s*(?:\[|\.at\()|(?i:swap|exchange)\w*\s*[(<!]|\.[sS]et\([^;\n]*\n?[^;\n]*\.[gGsS]et\(|\btie\('
    - pattern-regex: \]\s*=\s*[\w$]+[;\s]+[\w$@.>-]+\[[^\n]*\]\s*=[^=]
- id: algoscan.rd-1.swap-loop.go-swap
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?:(?i:\b[df]?rand|_rand|\branf|rng|rnd|shuffl|\bdice)|Rand|(?i:roll|pick|draw|between|below|uniform)\w*\(|\bnext\(\) ?\*))))[\s\S]*
  - pattern-either:
    - pattern-regex: '[\])][\s!)\],]*=\s*(?:[\[({]\s*)?[\w$@.>*&()!-]+\s*(?:\[|\.at\()|(?i:swap|exchange)\w*\s*[(<!]|\.[sS]et\([^;\n]*\n?[^;\n]*\.[gGsS]et\(|\btie\('
    - pattern-regex: \]\s*=\s*[\w$]+[;\s]+[\w$@.>-]+\[[^\n]*\]\s*=[^=]
- id: algoscan.rd-1.swap-loop.java-swap
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?:(?i:\b[df]?rand|_rand|\branf|rng|rnd|shuffl|\bdice)|Rand|(?i:roll|pick|draw|between|below|uniform)\w*\(|\bnext\(\) ?\*))))[\s\S]*
  - pattern-either:
    - pattern-regex: '[\])][\s!)\],]*=\s*(?:[\[({]\s*)?[\w$@.>*&()!-]+\s*(?:\[|\.at\()|(?i:swap|exchange)\w*\s*[(<!]|\.[sS]et\([^;\n]*\n?[^;\n]*\.[gGsS]et\(|\btie\('
    - pattern-regex: \]\s*=\s*[\w$]+[;\s]+[\w$@.>-]+\[[^\n]*\]\s*=[^=]
- id: algoscan.rd-1.swap-loop.kotlin-swap
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?:(?i:\b[df]?rand|_rand|\branf|rng|rnd|shuffl|\bdice)|Rand|(?i:roll|pick|draw|between|below|uniform)\w*\(|\bnext\(\) ?\*))))[\s\S]*
  - pattern-either:
    - pattern-regex: '[\])][\s!)\],]*=\s*(?:[\[({]\s*)?[\w$@.>*&()!-]+\s*(?:\[|\.at\()|(?i:swap|exchange)\w*\s*[(<!]|\.[sS]et\([^;\n]*\n?[^;\n]*\.[gGsS]et\(|\btie\('
    - pattern-regex: \]\s*=\s*[\w$]+[;\s]+[\w$@.>-]+\[[^\n]*\]\s*=[^=]
- id: algoscan.rd-1.swap-loop.csharp-swap
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?:(?i:\b[df]?rand|_rand|\branf|rng|rnd|shuffl|\bdice)|Rand|(?i:roll|pick|draw|between|below|uniform)\w*\(|\bnext\(\) ?\*))))[\s\S]*
  - pattern-either:
    - pattern-regex: '[\])][\s!)\],]*=\s*(?:[\[({]\s*)?[\w$@.>*&()!-]+\s*(?:\[|\.at\()|(?i:swap|exchange)\w*\s*[(<!]|\.[sS]et\([^;\n]*\n?[^;\n]*\.[gGsS]et\(|\btie\('
    - pattern-regex: \]\s*=\s*[\w$]+[;\s]+[\w$@.>-]+\[[^\n]*\]\s*=[^=]
- id: algoscan.rd-1.swap-loop.ruby-swap
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?:(?i:\b[df]?rand|_rand|\branf|rng|rnd|shuffl|\bdice)|Rand|(?i:roll|pick|draw|between|below|uniform)\w*\(|\bnext\(\) ?\*))))[\s\S]*
  - pattern-either:
    - pattern-regex: '[\])][\s!)\],]*=\s*(?:[\[({]\s*)?[\w$@.>*&()!-]+\s*(?:\[|\.at\()|(?i:swap|exchange)\w*\s*[(<!]|\.[sS]et\([^;\n]*\n?[^;\n]*\.[gGsS]et\(|\btie\('
    - pattern-regex: \]\s*=\s*[\w$]+[;\s]+[\w$@.>-]+\[[^\n]*\]\s*=[^=]
- id: algoscan.rd-1.swap-loop.php-swap
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?:(?i:\b[df]?rand|_rand|\branf|rng|rnd|shuffl|\bdice)|Rand|(?i:roll|pick|draw|between|below|uniform)\w*\(|\bnext\(\) ?\*))))[\s\S]*
  - pattern-either:
    - pattern-regex: '[\])][\s!)\],]*=\s*(?:[\[({]\s*)?[\w$@.>*&()!-]+\s*(?:\[|\.at\()|(?i:swap|exchange)\w*\s*[(<!]|\.[sS]et\([^;\n]*\n?[^;\n]*\.[gGsS]et\(|\btie\('
    - pattern-regex: \]\s*=\s*[\w$]+[;\s]+[\w$@.>-]+\[[^\n]*\]\s*=[^=]
- id: algoscan.rd-1.swap-loop.rust-swap
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?:(?i:\b[df]?rand|_rand|\branf|rng|rnd|shuffl|\bdice)|Rand|(?i:roll|pick|draw|between|below|uniform)\w*\(|\bnext\(\) ?\*))))[\s\S]*
  - pattern-either:
    - pattern-regex: '[\])][\s!)\],]*=\s*(?:[\[({]\s*)?[\w$@.>*&()!-]+\s*(?:\[|\.at\()|(?i:swap|exchange)\w*\s*[(<!]|\.[sS]et\([^;\n]*\n?[^;\n]*\.[gGsS]et\(|\btie\('
    - pattern-regex: \]\s*=\s*[\w$]+[;\s]+[\w$@.>-]+\[[^\n]*\]\s*=[^=]
- id: algoscan.rd-1.swap-loop.cpp-swap
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?:(?i:\b[df]?rand|_rand|\branf|rng|rnd|shuffl|\bdice)|Rand|(?i:roll|pick|draw|between|below|uniform)\w*\(|\bnext\(\) ?\*))))[\s\S]*
  - pattern-either:
    - pattern-regex: '[\])][\s!)\],]*=\s*(?:[\[({]\s*)?[\w$@.>*&()!-]+\s*(?:\[|\.at\()|(?i:swap|exchange)\w*\s*[(<!]|\.[sS]et\([^;\n]*\n?[^;\n]*\.[gGsS]et\(|\btie\('
    - pattern-regex: \]\s*=\s*[\w$]+[;\s]+[\w$@.>-]+\[[^\n]*\]\s*=[^=]
- id: algoscan.rd-1.swap-loop.javascript-calls
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
        regex: (?s).*\b(?:getRandomValues|prng|rand|random|randomBytes|rng)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \b(?:getRandomValues|prng|rand|random|randomBytes|rng)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
  - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:getRandomValues|prng|rand|random|randomBytes|rng)(?:\.\w+)?['"]
  - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:getRandomValues|prng|rand|random|randomBytes|rng)[ \t]*(?:[;,)]|$)
- id: algoscan.rd-1.swap-loop.javascript-calls-text
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
  - pattern-regex: \b(?:getRandomValues|prng|rand|random|randomBytes|rng)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
  - pattern-regex: \b(?:getRandomValues|prng|rand|random|randomBytes|rng)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
  - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:getRandomValues|prng|rand|random|randomBytes|rng)(?:\.\w+)?['"]
  - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:getRandomValues|prng|rand|random|randomBytes|rng)[ \t]*(?:[;,)]|$)
- id: algoscan.rd-1.swap-loop.javascript-calls-2
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - javascript
  - typescript
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:RNG|Rng|rng))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:float|next|nextFloat|random)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:float|next|nextFloat|random)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:float|next|nextFloat|random)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:float|next|nextFloat|random)[ \t]*(?:[;,)]|$)
- id: algoscan.rd-1.swap-loop.javascript-calls-2-text
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:RNG|Rng|rng))))[\s\S]*
  - pattern-either:
    - pattern-regex: \b(?:float|next|nextFloat|random)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
    - pattern-regex: \b(?:float|next|nextFloat|random)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:float|next|nextFloat|random)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:float|next|nextFloat|random)[ \t]*(?:[;,)]|$)
- id: algoscan.rd-1.swap-loop.javascript-calls-3
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - javascript
  - typescript
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:Math|MathUtils|Phaser|_|crypto|d3|lodash|underscore)\b)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:Between|randInt|random|randomBytes|randomFillSync|randomInt|sample|sampleSize|shuffle)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:Between|randInt|random|randomBytes|randomFillSync|randomInt|sample|sampleSize|shuffle)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:Between|randInt|random|randomBytes|randomFillSync|randomInt|sample|sampleSize|shuffle)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:Between|randInt|random|randomBytes|randomFillSync|randomInt|sample|sampleSize|shuffle)[ \t]*(?:[;,)]|$)
- id: algoscan.rd-1.swap-loop.javascript-calls-3-text
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:Math|MathUtils|Phaser|_|crypto|d3|lodash|underscore)\b)))[\s\S]*
  - pattern-either:
    - pattern-regex: \b(?:Between|randInt|random|randomBytes|randomFillSync|randomInt|sample|sampleSize|shuffle)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
    - pattern-regex: \b(?:Between|randInt|random|randomBytes|randomFillSync|randomInt|sample|sampleSize|shuffle)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:Between|randInt|random|randomBytes|randomFillSync|randomInt|sample|sampleSize|shuffle)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:Between|randInt|random|randomBytes|randomFillSync|randomInt|sample|sampleSize|shuffle)[ \t]*(?:[;,)]|$)
- id: algoscan.rd-1.swap-loop.python-calls
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  pattern-either:
  - patterns:
    - pattern: $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?s).*\b(?:getrandbits|integers|permutation|rand|randint|random|random_sample|randrange|shuffle|uniform)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \b(?:getrandbits|integers|permutation|rand|randint|random|random_sample|randrange|shuffle|uniform)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
  - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:getrandbits|integers|permutation|rand|randint|random|random_sample|randrange|shuffle|uniform)[ \t]*(?:[,)#]|$)'
  - pattern-regex: \{[^{}\n]*\b(?:getrandbits|integers|permutation|rand|randint|random|random_sample|randrange|shuffle|uniform)\(
- id: algoscan.rd-1.swap-loop.python-calls-2
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:RNG|Rand|Rnd|Rng|rand|rnd|rng))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:choice|choices|sample)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:choice|choices|sample)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:choice|choices|sample)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:choice|choices|sample)\(
- id: algoscan.rd-1.swap-loop.python-calls-3
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:numpy|sklearn|torch))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:randint)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:randint)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:randint)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:randint)\(
- id: algoscan.rd-1.swap-loop.python-calls-4
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:numpy|os|random|secrets|torch)\b)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:choice|choices|getrandbits|permutation|rand|randbelow|randbits|randbytes|randint|random|random_sample|randrange|sample|shuffle|token_bytes|uniform|urandom)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:choice|choices|getrandbits|permutation|rand|randbelow|randbits|randbytes|randint|random|random_sample|randrange|sample|shuffle|token_bytes|uniform|urandom)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:choice|choices|getrandbits|permutation|rand|randbelow|randbits|randbytes|randint|random|random_sample|randrange|sample|shuffle|token_bytes|uniform|urandom)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:choice|choices|getrandbits|permutation|rand|randbelow|randbits|randbytes|randint|random|random_sample|randrange|sample|shuffle|token_bytes|uniform|urandom)\(
- id: algoscan.rd-1.swap-loop.go-calls
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - go
  pattern-either:
  - patterns:
    - pattern: $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?s).*\b(?:Int31n|Int32N|Int63n|Int64N|IntN|Intn|Perm|Shuffle|Uint32N|Uint32n|Uint64N|Uint64n|UintN)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \b(?:Int31n|Int32N|Int63n|Int64N|IntN|Intn|Perm|Shuffle|Uint32N|Uint32n|Uint64N|Uint64n|UintN)(?:\[[^\n]*\])?\{(?:\s*\{[^{}]*\},?)*
  - pattern-regex: \b(?:Int31n|Int32N|Int63n|Int64N|IntN|Intn|Perm|Shuffle|Uint32N|Uint32n|Uint64N|Uint64n|UintN)\[[^\n]*\]\(
  - pattern-regex: =[ \t]*(?:\w+\.)?(?:Int31n|Int32N|Int63n|Int64N|IntN|Intn|Perm|Shuffle|Uint32N|Uint32n|Uint64N|Uint64n|UintN)[ \t]*(?://|$)
  - pattern-regex: (?:^|[^.\w])(?:Int31n|Int32N|Int63n|Int64N|IntN|Intn|Perm|Shuffle|Uint32N|Uint32n|Uint64N|Uint64n|UintN)\(
- id: algoscan.rd-1.swap-loop.go-calls-2
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - go
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:RNG|Rand|Rnd|Rng|rand|rnd|rng))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:Float32|Float64)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:Float32|Float64)(?:\[[^\n]*\])?\{(?:\s*\{[^{}]*\},?)*
    - pattern-regex: \b(?:Float32|Float64)\[[^\n]*\]\(
    - pattern-regex: =[ \t]*(?:\w+\.)?(?:Float32|Float64)[ \t]*(?://|$)
    - pattern-regex: (?:^|[^.\w])(?:Float32|Float64)\(
- id: algoscan.rd-1.swap-loop.go-calls-3
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - go
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:crypto/rand))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:Int|Read|ReadFull)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:Int|Read|ReadFull)(?:\[[^\n]*\])?\{(?:\s*\{[^{}]*\},?)*
    - pattern-regex: \b(?:Int|Read|ReadFull)\[[^\n]*\]\(
    - pattern-regex: =[ \t]*(?:\w+\.)?(?:Int|Read|ReadFull)[ \t]*(?://|$)
    - pattern-regex: (?:^|[^.\w])(?:Int|Read|ReadFull)\(
- id: algoscan.rd-1.swap-loop.go-calls-4
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - go
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:math/rand))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:Int|Int31|Int32|Int63|Int64|N|Read|Uint32|Uint64)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:Int|Int31|Int32|Int63|Int64|N|Read|Uint32|Uint64)(?:\[[^\n]*\])?\{(?:\s*\{[^{}]*\},?)*
    - pattern-regex: \b(?:Int|Int31|Int32|Int63|Int64|N|Read|Uint32|Uint64)\[[^\n]*\]\(
    - pattern-regex: =[ \t]*(?:\w+\.)?(?:Int|Int31|Int32|Int63|Int64|N|Read|Uint32|Uint64)[ \t]*(?://|$)
    - pattern-regex: (?:^|[^.\w])(?:Int|Int31|Int32|Int63|Int64|N|Read|Uint32|Uint64)\(
- id: algoscan.rd-1.swap-loop.java-calls
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
        regex: (?s).*\b(?:nextBoolean|nextBytes|nextDouble|nextFloat|nextInt|nextLong|random|shuffle)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: ::\s*(?:nextBoolean|nextBytes|nextDouble|nextFloat|nextInt|nextLong|random|shuffle)\b|\b(?:nextBoolean|nextBytes|nextDouble|nextFloat|nextInt|nextLong|random|shuffle)(?:<[^\n]*>)?::new\b
  - pattern-regex: \bnew\s+(?:\w+\.)*(?:nextBoolean|nextBytes|nextDouble|nextFloat|nextInt|nextLong|random|shuffle)\b
- id: algoscan.rd-1.swap-loop.java-calls-2
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - java
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:badlogic))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:random)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:random)\b|\b(?:random)(?:<[^\n]*>)?::new\b
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:random)\b
- id: algoscan.rd-1.swap-loop.java-calls-3
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - java
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:lang3\.RandomUtils))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:nextDouble|nextFloat)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:nextDouble|nextFloat)\b|\b(?:nextDouble|nextFloat)(?:<[^\n]*>)?::new\b
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:nextDouble|nextFloat)\b
- id: algoscan.rd-1.swap-loop.kotlin-calls
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - kotlin
  pattern-either:
  - patterns:
    - pattern: $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?s).*\b(?:nextBoolean|nextBytes|nextDouble|nextFloat|nextInt|nextLong|random|randomOrNull|shuffle|shuffled)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: ::\s*(?:nextBoolean|nextBytes|nextDouble|nextFloat|nextInt|nextLong|random|randomOrNull|shuffle|shuffled)\b|\b(?:nextBoolean|nextBytes|nextDouble|nextFloat|nextInt|nextLong|random|randomOrNull|shuffle|shuffled)(?:\s+as\s|\s*[<{])
  - pattern-regex: '[\w)\]][ \t]+(?:nextBoolean|nextBytes|nextDouble|nextFloat|nextInt|nextLong|random|randomOrNull|shuffle|shuffled)[ \t]+[\w("]'
  - pattern-regex: (?:\btypealias\b|\$\{)[^\n]*\b(?:nextBoolean|nextBytes|nextDouble|nextFloat|nextInt|nextLong|random|randomOrNull|shuffle|shuffled)\b
- id: algoscan.rd-1.swap-loop.kotlin-calls-2
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - kotlin
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:badlogic))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:random)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:random)\b|\b(?:random)(?:\s+as\s|\s*[<{])
    - pattern-regex: '[\w)\]][ \t]+(?:random)[ \t]+[\w("]'
    - pattern-regex: (?:\btypealias\b|\$\{)[^\n]*\b(?:random)\b
- id: algoscan.rd-1.swap-loop.kotlin-calls-3
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - kotlin
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:lang3\.RandomUtils))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:nextDouble|nextFloat)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:nextDouble|nextFloat)\b|\b(?:nextDouble|nextFloat)(?:\s+as\s|\s*[<{])
    - pattern-regex: '[\w)\]][ \t]+(?:nextDouble|nextFloat)[ \t]+[\w("]'
    - pattern-regex: (?:\btypealias\b|\$\{)[^\n]*\b(?:nextDouble|nextFloat)\b
- id: algoscan.rd-1.swap-loop.csharp-calls
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
        regex: (?s).*\b(?:NextBytes|NextDouble|NextInt64|NextSingle|Shuffle)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \bnew\s+(?:\w+\.)*(?:NextBytes|NextDouble|NextInt64|NextSingle|Shuffle)\b
  - pattern-regex: \b(?:NextBytes|NextDouble|NextInt64|NextSingle|Shuffle)(?:<[^\n=;]*>)?\??\s+\w+\s*(?:\{[^{}]*\}\s*)?=>?\s*new\b
  - pattern-regex: =\s*(?:\w+(?:\.|::))*(?:NextBytes|NextDouble|NextInt64|NextSingle|Shuffle)(?:<[^\n]*>)?\s*;
- id: algoscan.rd-1.swap-loop.csharp-calls-2
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - csharp
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:OrderBy))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:NewGuid)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:NewGuid)\b
    - pattern-regex: \b(?:NewGuid)(?:<[^\n=;]*>)?\??\s+\w+\s*(?:\{[^{}]*\}\s*)?=>?\s*new\b
    - pattern-regex: =\s*(?:\w+(?:\.|::))*(?:NewGuid)(?:<[^\n]*>)?\s*;
- id: algoscan.rd-1.swap-loop.csharp-calls-3
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - csharp
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:RNGCrypto|RandomNumberGenerator))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:Fill|GetBytes|GetNonZeroBytes)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:Fill|GetBytes|GetNonZeroBytes)\b
    - pattern-regex: \b(?:Fill|GetBytes|GetNonZeroBytes)(?:<[^\n=;]*>)?\??\s+\w+\s*(?:\{[^{}]*\}\s*)?=>?\s*new\b
    - pattern-regex: =\s*(?:\w+(?:\.|::))*(?:Fill|GetBytes|GetNonZeroBytes)(?:<[^\n]*>)?\s*;
- id: algoscan.rd-1.swap-loop.csharp-calls-4
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - csharp
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:RNG|Rand|Rnd|Rng|rand|rnd|rng))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:Next)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:Next)\b
    - pattern-regex: \b(?:Next)(?:<[^\n=;]*>)?\??\s+\w+\s*(?:\{[^{}]*\}\s*)?=>?\s*new\b
    - pattern-regex: =\s*(?:\w+(?:\.|::))*(?:Next)(?:<[^\n]*>)?\s*;
- id: algoscan.rd-1.swap-loop.csharp-calls-5
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - csharp
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:Random))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:GetItems)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:GetItems)\b
    - pattern-regex: \b(?:GetItems)(?:<[^\n=;]*>)?\??\s+\w+\s*(?:\{[^{}]*\}\s*)?=>?\s*new\b
    - pattern-regex: =\s*(?:\w+(?:\.|::))*(?:GetItems)(?:<[^\n]*>)?\s*;
- id: algoscan.rd-1.swap-loop.csharp-calls-6
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - csharp
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:RandomNumberGenerator))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:GetInt32)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:GetInt32)\b
    - pattern-regex: \b(?:GetInt32)(?:<[^\n=;]*>)?\??\s+\w+\s*(?:\{[^{}]*\}\s*)?=>?\s*new\b
    - pattern-regex: =\s*(?:\w+(?:\.|::))*(?:GetInt32)(?:<[^\n]*>)?\s*;
- id: algoscan.rd-1.swap-loop.csharp-calls-7
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - csharp
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:UnityEngine))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:Range|value)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:Range|value)\b
    - pattern-regex: \b(?:Range|value)(?:<[^\n=;]*>)?\??\s+\w+\s*(?:\{[^{}]*\}\s*)?=>?\s*new\b
    - pattern-regex: =\s*(?:\w+(?:\.|::))*(?:Range|value)(?:<[^\n]*>)?\s*;
- id: algoscan.rd-1.swap-loop.ruby-calls
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: \b(?:rand|random_number|sample|shuffle)\b
- id: algoscan.rd-1.swap-loop.ruby-calls-2
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:SecureRandom))))[\s\S]*
  - pattern-regex: \b(?:bytes|random_bytes)\b
- id: algoscan.rd-1.swap-loop.php-calls
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
        regex: (?si).*\b(?:array_rand|lcg_value|mt_rand|openssl_random_pseudo_bytes|rand|random|random_bytes|random_int|shuffle|shuffleArray|str_shuffle|wp_rand)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: (?i:\b(?:array_rand|lcg_value|mt_rand|openssl_random_pseudo_bytes|rand|random|random_bytes|random_int|shuffle|shuffleArray|str_shuffle|wp_rand)\s+as\s|\bnew\s+[\w\\]*\b(?:array_rand|lcg_value|mt_rand|openssl_random_pseudo_bytes|rand|random|random_bytes|random_int|shuffle|shuffleArray|str_shuffle|wp_rand)\b|['"](?:array_rand|lcg_value|mt_rand|openssl_random_pseudo_bytes|rand|random|random_bytes|random_int|shuffle|shuffleArray|str_shuffle|wp_rand)['"]\s*[,;])
- id: algoscan.rd-1.swap-loop.php-calls-2
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - php
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:Randomizer))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?si).*\b(?:getInt)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: (?i:\b(?:getInt)\s+as\s|\bnew\s+[\w\\]*\b(?:getInt)\b|['"](?:getInt)['"]\s*[,;])
- id: algoscan.rd-1.swap-loop.rust-calls
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: \b(?:gen|gen_bool|gen_range|gen_ratio|new_inclusive|next_u32|next_u64|random|random_bool|random_range|random_ratio|shuffle)\s*(?:[(<{!]|::|/[*/]|as\s)|::(?:gen|gen_bool|gen_range|gen_ratio|new_inclusive|next_u32|next_u64|random|random_bool|random_range|random_ratio|shuffle)\b
- id: algoscan.rd-1.swap-loop.rust-calls-2
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:RNG|Rand|Rnd|Rng|rand|rnd|rng))))[\s\S]*
  - pattern-regex: \b(?:choose|choose_multiple|choose_weighted|fill|fill_bytes)\s*(?:[(<{!]|::|/[*/]|as\s)|::(?:choose|choose_multiple|choose_weighted|fill|fill_bytes)\b
- id: algoscan.rd-1.swap-loop.rust-calls-3
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:Uniform))))[\s\S]*
  - pattern-regex: \b(?:Uniform|from)\s*(?:[(<{!]|::|/[*/]|as\s)|::(?:Uniform|from)\b
- id: algoscan.rd-1.swap-loop.rust-calls-4
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:fastrand))))[\s\S]*
  - pattern-regex: \b(?:f32|f64|i32|u32|u64|u8|usize)\s*(?:[(<{!]|::|/[*/]|as\s)|::(?:f32|f64|i32|u32|u64|u8|usize)\b
- id: algoscan.rd-1.swap-loop.cpp-calls
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
  pattern-regex: \b(?:RAND_bytes|arc4random|arc4random_buf|arc4random_uniform|bernoulli_distribution|drand48|getrandom|lrand48|mrand48|mt19937|mt19937_64|qrand|rand|random|random_device|random_shuffle|randombytes_buf|shuffle|uniform_int_distribution|uniform_real_distribution)(?:\s*(?:[(<{;]|/[*/])|\s+\w+\s*[({=;,\[])
- id: algoscan.rd-1.swap-loop.cpp-calls-2
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:QRandomGenerator))))[\s\S]*
  - pattern-regex: \b(?:bounded)(?:\s*(?:[(<{;]|/[*/])|\s+\w+\s*[({=;,\[])
- id: algoscan.rd-1.permutation-swaps.go-swap
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\bPerm\()))[\s\S]*
  - pattern-either:
    - pattern-regex: '[\])][\s!)\],]*=\s*(?:[\[({]\s*)?[\w$@.>*&()!-]+\s*(?:\[|\.at\()|(?i:swap|exchange)\w*\s*[(<!]|\.[sS]et\([^;\n]*\n?[^;\n]*\.[gGsS]et\(|\btie\('
    - pattern-regex: \]\s*=\s*[\w$]+[;\s]+[\w$@.>-]+\[[^\n]*\]\s*=[^=]
- id: algoscan.rd-1.insertion-loop.javascript-words
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?:Math\.random|[rR]and(?:om|int|range)?[.(]|[rR]ng\b))))[\s\S]*
  - pattern-regex: \.(?:splice|insert|Insert|add)\(
- id: algoscan.rd-1.insertion-loop.python-words
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?:Math\.random|[rR]and(?:om|int|range)?[.(]|[rR]ng\b))))[\s\S]*
  - pattern-regex: \.(?:splice|insert|Insert|add)\(
- id: algoscan.rd-1.insertion-loop.go-words
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?:Math\.random|[rR]and(?:om|int|range)?[.(]|[rR]ng\b))))[\s\S]*
  - pattern-regex: \.(?:splice|insert|Insert|add)\(
- id: algoscan.rd-1.insertion-loop.java-words
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?:Math\.random|[rR]and(?:om|int|range)?[.(]|[rR]ng\b))))[\s\S]*
  - pattern-regex: \.(?:splice|insert|Insert|add)\(
- id: algoscan.rd-1.insertion-loop.kotlin-words
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?:Math\.random|[rR]and(?:om|int|range)?[.(]|[rR]ng\b))))[\s\S]*
  - pattern-regex: \.(?:splice|insert|Insert|add)\(
- id: algoscan.rd-1.insertion-loop.csharp-words
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?:Math\.random|[rR]and(?:om|int|range)?[.(]|[rR]ng\b))))[\s\S]*
  - pattern-regex: \.(?:splice|insert|Insert|add)\(
- id: algoscan.rd-1.insertion-loop.ruby-words
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?:Math\.random|[rR]and(?:om|int|range)?[.(]|[rR]ng\b))))[\s\S]*
  - pattern-regex: \.(?:splice|insert|Insert|add)\(
- id: algoscan.rd-1.insertion-loop.php-words
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?:Math\.random|[rR]and(?:om|int|range)?[.(]|[rR]ng\b))))[\s\S]*
  - pattern-regex: \.(?:splice|insert|Insert|add)\(
- id: algoscan.rd-1.insertion-loop.rust-words
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?:Math\.random|[rR]and(?:om|int|range)?[.(]|[rR]ng\b))))[\s\S]*
  - pattern-regex: \.(?:splice|insert|Insert|add)\(
- id: algoscan.rd-1.insertion-loop.cpp-words
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?:Math\.random|[rR]and(?:om|int|range)?[.(]|[rR]ng\b))))[\s\S]*
  - pattern-regex: \.(?:splice|insert|Insert|add)\(
- id: algoscan.rd-1.library-shuffle.javascript-calls
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - javascript
  - typescript
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:_|d3|lodash|underscore)\b)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:shuffle)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:shuffle)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:shuffle)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:shuffle)[ \t]*(?:[;,)]|$)
- id: algoscan.rd-1.library-shuffle.javascript-calls-text
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:_|d3|lodash|underscore)\b)))[\s\S]*
  - pattern-either:
    - pattern-regex: \b(?:shuffle)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
    - pattern-regex: \b(?:shuffle)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:shuffle)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:shuffle)[ \t]*(?:[;,)]|$)
- id: algoscan.rd-1.library-shuffle.python-calls
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  pattern-either:
  - patterns:
    - pattern: $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?s).*\b(?:permutation|shuffle)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \b(?:permutation|shuffle)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
  - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:permutation|shuffle)[ \t]*(?:[,)#]|$)'
  - pattern-regex: \{[^{}\n]*\b(?:permutation|shuffle)\(
- id: algoscan.rd-1.library-shuffle.python-calls-2
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:numpy|random)\b)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:permutation|shuffle)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:permutation|shuffle)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:permutation|shuffle)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:permutation|shuffle)\(
- id: algoscan.rd-1.library-shuffle.go-calls
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - go
  pattern-either:
  - patterns:
    - pattern: $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?s).*\b(?:Perm|Shuffle)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \b(?:Perm|Shuffle)(?:\[[^\n]*\])?\{(?:\s*\{[^{}]*\},?)*
  - pattern-regex: \b(?:Perm|Shuffle)\[[^\n]*\]\(
  - pattern-regex: =[ \t]*(?:\w+\.)?(?:Perm|Shuffle)[ \t]*(?://|$)
  - pattern-regex: (?:^|[^.\w])(?:Perm|Shuffle)\(
- id: algoscan.rd-1.library-shuffle.java-calls
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
        regex: (?s).*\b(?:shuffle)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: ::\s*(?:shuffle)\b|\b(?:shuffle)(?:<[^\n]*>)?::new\b
  - pattern-regex: \bnew\s+(?:\w+\.)*(?:shuffle)\b
- id: algoscan.rd-1.library-shuffle.kotlin-calls
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - kotlin
  pattern-either:
  - patterns:
    - pattern: $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?s).*\b(?:shuffle|shuffled)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: ::\s*(?:shuffle|shuffled)\b|\b(?:shuffle|shuffled)(?:\s+as\s|\s*[<{])
  - pattern-regex: '[\w)\]][ \t]+(?:shuffle|shuffled)[ \t]+[\w("]'
  - pattern-regex: (?:\btypealias\b|\$\{)[^\n]*\b(?:shuffle|shuffled)\b
- id: algoscan.rd-1.library-shuffle.csharp-calls
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
        regex: (?s).*\b(?:Shuffle)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \bnew\s+(?:\w+\.)*(?:Shuffle)\b
  - pattern-regex: \b(?:Shuffle)(?:<[^\n=;]*>)?\??\s+\w+\s*(?:\{[^{}]*\}\s*)?=>?\s*new\b
  - pattern-regex: =\s*(?:\w+(?:\.|::))*(?:Shuffle)(?:<[^\n]*>)?\s*;
- id: algoscan.rd-1.library-shuffle.ruby-calls
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: \b(?:shuffle)\b
- id: algoscan.rd-1.library-shuffle.php-calls
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
        regex: (?si).*\b(?:shuffle|shuffleArray|str_shuffle)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: (?i:\b(?:shuffle|shuffleArray|str_shuffle)\s+as\s|\bnew\s+[\w\\]*\b(?:shuffle|shuffleArray|str_shuffle)\b|['"](?:shuffle|shuffleArray|str_shuffle)['"]\s*[,;])
- id: algoscan.rd-1.library-shuffle.rust-calls
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: \b(?:shuffle)\s*(?:[(<{!]|::|/[*/]|as\s)|::(?:shuffle)\b
- id: algoscan.rd-1.library-shuffle.cpp-calls
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
  pattern-regex: \b(?:random_shuffle|shuffle)(?:\s*(?:[(<{;]|/[*/])|\s+\w+\s*[({=;,\[])
- id: algoscan.rd-1.sql-random-order.javascript-words
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\border\s+by\s))))[\s\S]*
  - pattern-regex: (?i:\b(?:random|rand|newid)\s*\()
- id: algoscan.rd-1.sql-random-order.python-words
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\border\s+by\s))))[\s\S]*
  - pattern-regex: (?i:\b(?:random|rand|newid)\s*\()
- id: algoscan.rd-1.sql-random-order.go-words
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\border\s+by\s))))[\s\S]*
  - pattern-regex: (?i:\b(?:random|rand|newid)\s*\()
- id: algoscan.rd-1.sql-random-order.java-words
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\border\s+by\s))))[\s\S]*
  - pattern-regex: (?i:\b(?:random|rand|newid)\s*\()
- id: algoscan.rd-1.sql-random-order.kotlin-words
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\border\s+by\s))))[\s\S]*
  - pattern-regex: (?i:\b(?:random|rand|newid)\s*\()
- id: algoscan.rd-1.sql-random-order.csharp-words
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\border\s+by\s))))[\s\S]*
  - pattern-regex: (?i:\b(?:random|rand|newid)\s*\()
- id: algoscan.rd-1.sql-random-order.ruby-words
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\border\s+by\s))))[\s\S]*
  - pattern-regex: (?i:\b(?:random|rand|newid)\s*\()
- id: algoscan.rd-1.sql-random-order.php-words
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\border\s+by\s))))[\s\S]*
  - pattern-regex: (?i:\b(?:random|rand|newid)\s*\()
- id: algoscan.rd-1.sql-random-order.rust-words
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\border\s+by\s))))[\s\S]*
  - pattern-regex: (?i:\b(?:random|rand|newid)\s*\()
- id: algoscan.rd-1.sql-random-order.cpp-words
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\border\s+by\s))))[\s\S]*
  - pattern-regex: (?i:\b(?:random|rand|newid)\s*\()
- id: algoscan.rd-1.sql-random-order.sql-words
  message: 'A possible RD-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\border\s+by\s))))[\s\S]*
  - pattern-regex: (?i:\b(?:random|rand|newid)\s*\()
