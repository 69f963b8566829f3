# Written by `algoscan generate` from the definitions in rules/. Do not edit.
rules:
- id: algoscan.rd-2.draw-range.javascript-calls
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.javascript-calls-text
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.javascript-calls-2
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.javascript-calls-2-text
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.javascript-calls-3
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.javascript-calls-3-text
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.python-calls
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.python-calls-2
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.python-calls-3
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.python-calls-4
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.go-calls
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.go-calls-2
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.go-calls-3
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.go-calls-4
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.java-calls
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.java-calls-2
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.java-calls-3
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.kotlin-calls
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.kotlin-calls-2
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.kotlin-calls-3
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.csharp-calls
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.csharp-calls-2
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.csharp-calls-3
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.csharp-calls-4
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.csharp-calls-5
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.csharp-calls-6
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.csharp-calls-7
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.ruby-calls
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: \b(?:rand|random_number|sample|shuffle)\b
- id: algoscan.rd-2.draw-range.ruby-calls-2
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.php-calls
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.php-calls-2
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.rust-calls
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: \b(?:gen|gen_bool|gen_range|gen_ratio|new_inclusive|next_u32|next_u64|random|random_bool|random_range|random_ratio|shuffle)\s*(?:[(<{!]|::|/[*/]|as\s)|::(?:gen|gen_bool|gen_range|gen_ratio|new_inclusive|next_u32|next_u64|random|random_bool|random_range|random_ratio|shuffle)\b
- id: algoscan.rd-2.draw-range.rust-calls-2
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.rust-calls-3
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.rust-calls-4
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.cpp-calls
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.cpp-calls-2
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
- id: algoscan.rd-2.draw-range.csharp-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: \bRandom\.value\b
- id: algoscan.rd-2.draw-range.javascript-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
  pattern-regex: (?:\b[rR]|_r|[a-z]R)(?:and(?:om)?|ng)(?:_?(?i:int|range|between|num|number)|(?:\.|::)\w+)\([\w$]
- id: algoscan.rd-2.draw-range.python-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: (?:\b[rR]|_r|[a-z]R)(?:and(?:om)?|ng)(?:_?(?i:int|range|between|num|number)|(?:\.|::)\w+)\([\w$]
- id: algoscan.rd-2.draw-range.go-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: (?:\b[rR]|_r|[a-z]R)(?:and(?:om)?|ng)(?:_?(?i:int|range|between|num|number)|(?:\.|::)\w+)\([\w$]
- id: algoscan.rd-2.draw-range.java-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: (?:\b[rR]|_r|[a-z]R)(?:and(?:om)?|ng)(?:_?(?i:int|range|between|num|number)|(?:\.|::)\w+)\([\w$]
- id: algoscan.rd-2.draw-range.kotlin-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: (?:\b[rR]|_r|[a-z]R)(?:and(?:om)?|ng)(?:_?(?i:int|range|between|num|number)|(?:\.|::)\w+)\([\w$]
- id: algoscan.rd-2.draw-range.csharp-words-2
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: (?:\b[rR]|_r|[a-z]R)(?:and(?:om)?|ng)(?:_?(?i:int|range|between|num|number)|(?:\.|::)\w+)\([\w$]
- id: algoscan.rd-2.draw-range.ruby-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: (?:\b[rR]|_r|[a-z]R)(?:and(?:om)?|ng)(?:_?(?i:int|range|between|num|number)|(?:\.|::)\w+)\([\w$]
- id: algoscan.rd-2.draw-range.php-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: (?:\b[rR]|_r|[a-z]R)(?:and(?:om)?|ng)(?:_?(?i:int|range|between|num|number)|(?:\.|::)\w+)\([\w$]
- id: algoscan.rd-2.draw-range.rust-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: (?:\b[rR]|_r|[a-z]R)(?:and(?:om)?|ng)(?:_?(?i:int|range|between|num|number)|(?:\.|::)\w+)\([\w$]
- id: algoscan.rd-2.draw-range.cpp-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
  pattern-regex: (?:\b[rR]|_r|[a-z]R)(?:and(?:om)?|ng)(?:_?(?i:int|range|between|num|number)|(?:\.|::)\w+)\([\w$]
- id: algoscan.rd-2.own-generator.javascript-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:rand|rng|seed))))[\s\S]*
  - pattern-regex: (?:\^= ?[\w.$>-]+ ?<< ?\d|/ ?\(?(?:429496729[56]|214748364[78]|233280|0x1?[078fF]{8}\b|2 ?\*\* ?3[12])|\b(?:1103515245|1664525|6364136223846793005)\w*)
- id: algoscan.rd-2.own-generator.python-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:rand|rng|seed))))[\s\S]*
  - pattern-regex: (?:\^= ?[\w.$>-]+ ?<< ?\d|/ ?\(?(?:429496729[56]|214748364[78]|233280|0x1?[078fF]{8}\b|2 ?\*\* ?3[12])|\b(?:1103515245|1664525|6364136223846793005)\w*)
- id: algoscan.rd-2.own-generator.go-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:rand|rng|seed))))[\s\S]*
  - pattern-regex: (?:\^= ?[\w.$>-]+ ?<< ?\d|/ ?\(?(?:429496729[56]|214748364[78]|233280|0x1?[078fF]{8}\b|2 ?\*\* ?3[12])|\b(?:1103515245|1664525|6364136223846793005)\w*)
- id: algoscan.rd-2.own-generator.java-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:rand|rng|seed))))[\s\S]*
  - pattern-regex: (?:\^= ?[\w.$>-]+ ?<< ?\d|/ ?\(?(?:429496729[56]|214748364[78]|233280|0x1?[078fF]{8}\b|2 ?\*\* ?3[12])|\b(?:1103515245|1664525|6364136223846793005)\w*)
- id: algoscan.rd-2.own-generator.kotlin-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:rand|rng|seed))))[\s\S]*
  - pattern-regex: (?:\^= ?[\w.$>-]+ ?<< ?\d|/ ?\(?(?:429496729[56]|214748364[78]|233280|0x1?[078fF]{8}\b|2 ?\*\* ?3[12])|\b(?:1103515245|1664525|6364136223846793005)\w*)
- id: algoscan.rd-2.own-generator.csharp-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:rand|rng|seed))))[\s\S]*
  - pattern-regex: (?:\^= ?[\w.$>-]+ ?<< ?\d|/ ?\(?(?:429496729[56]|214748364[78]|233280|0x1?[078fF]{8}\b|2 ?\*\* ?3[12])|\b(?:1103515245|1664525|6364136223846793005)\w*)
- id: algoscan.rd-2.own-generator.ruby-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:rand|rng|seed))))[\s\S]*
  - pattern-regex: (?:\^= ?[\w.$>-]+ ?<< ?\d|/ ?\(?(?:429496729[56]|214748364[78]|233280|0x1?[078fF]{8}\b|2 ?\*\* ?3[12])|\b(?:1103515245|1664525|6364136223846793005)\w*)
- id: algoscan.rd-2.own-generator.php-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:rand|rng|seed))))[\s\S]*
  - pattern-regex: (?:\^= ?[\w.$>-]+ ?<< ?\d|/ ?\(?(?:429496729[56]|214748364[78]|233280|0x1?[078fF]{8}\b|2 ?\*\* ?3[12])|\b(?:1103515245|1664525|6364136223846793005)\w*)
- id: algoscan.rd-2.own-generator.rust-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:rand|rng|seed))))[\s\S]*
  - pattern-regex: (?:\^= ?[\w.$>-]+ ?<< ?\d|/ ?\(?(?:429496729[56]|214748364[78]|233280|0x1?[078fF]{8}\b|2 ?\*\* ?3[12])|\b(?:1103515245|1664525|6364136223846793005)\w*)
- id: algoscan.rd-2.own-generator.cpp-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:rand|rng|seed))))[\s\S]*
  - pattern-regex: (?:\^= ?[\w.$>-]+ ?<< ?\d|/ ?\(?(?:429496729[56]|214748364[78]|233280|0x1?[078fF]{8}\b|2 ?\*\* ?3[12])|\b(?:1103515245|1664525|6364136223846793005)\w*)
- id: algoscan.rd-2.running-weights.python-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?:cum_weights|accumulate|cumsum))))[\s\S]*
  - pattern-regex: \bchoices\(
- id: algoscan.rd-2.reseeding.javascript-calls
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
        regex: (?s).*\b(?:alea|seedrandom)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \b(?:alea|seedrandom)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
  - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:alea|seedrandom)(?:\.\w+)?['"]
  - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:alea|seedrandom)[ \t]*(?:[;,)]|$)
- id: algoscan.rd-2.reseeding.javascript-calls-text
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
  - pattern-regex: \b(?:alea|seedrandom)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
  - pattern-regex: \b(?:alea|seedrandom)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
  - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:alea|seedrandom)(?:\.\w+)?['"]
  - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:alea|seedrandom)[ \t]*(?:[;,)]|$)
- id: algoscan.rd-2.reseeding.javascript-calls-2
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - javascript
  - typescript
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:new\ Chance))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:Chance|chance)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:Chance|chance)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:Chance|chance)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:Chance|chance)[ \t]*(?:[;,)]|$)
- id: algoscan.rd-2.reseeding.javascript-calls-2-text
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:new\ Chance))))[\s\S]*
  - pattern-either:
    - pattern-regex: \b(?:Chance|chance)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
    - pattern-regex: \b(?:Chance|chance)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:Chance|chance)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:Chance|chance)[ \t]*(?:[;,)]|$)
- id: algoscan.rd-2.reseeding.python-calls
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
          regex: (?s).*\b(?:Random|RandomState|default_rng|seed)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:Random|RandomState|default_rng|seed)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:Random|RandomState|default_rng|seed)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:Random|RandomState|default_rng|seed)\(
- id: algoscan.rd-2.reseeding.go-calls
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - go
  pattern-either:
  - patterns:
    - pattern: $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?s).*\b(?:NewPCG|NewSource|Seed)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \b(?:NewPCG|NewSource|Seed)(?:\[[^\n]*\])?\{(?:\s*\{[^{}]*\},?)*
  - pattern-regex: \b(?:NewPCG|NewSource|Seed)\[[^\n]*\]\(
  - pattern-regex: =[ \t]*(?:\w+\.)?(?:NewPCG|NewSource|Seed)[ \t]*(?://|$)
  - pattern-regex: (?:^|[^.\w])(?:NewPCG|NewSource|Seed)\(
- id: algoscan.rd-2.reseeding.java-calls
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
        regex: (?s).*\b(?:Random|SplittableRandom|setSeed)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: ::\s*(?:Random|SplittableRandom|setSeed)\b|\b(?:Random|SplittableRandom|setSeed)(?:<[^\n]*>)?::new\b
  - pattern-regex: \bnew\s+(?:\w+\.)*(?:Random|SplittableRandom|setSeed)\b
- id: algoscan.rd-2.reseeding.kotlin-calls
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - kotlin
  pattern-either:
  - patterns:
    - pattern: $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?s).*\b(?:Random|SplittableRandom|setSeed)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: ::\s*(?:Random|SplittableRandom|setSeed)\b|\b(?:Random|SplittableRandom|setSeed)(?:\s+as\s|\s*[<{])
  - pattern-regex: '[\w)\]][ \t]+(?:Random|SplittableRandom|setSeed)[ \t]+[\w("]'
  - pattern-regex: (?:\btypealias\b|\$\{)[^\n]*\b(?:Random|SplittableRandom|setSeed)\b
- id: algoscan.rd-2.reseeding.csharp-calls
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
        regex: (?s).*\b(?:InitState|Random)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \bnew\s+(?:\w+\.)*(?:InitState|Random)\b
  - pattern-regex: \b(?:InitState|Random)(?:<[^\n=;]*>)?\??\s+\w+\s*(?:\{[^{}]*\}\s*)?=>?\s*new\b
  - pattern-regex: =\s*(?:\w+(?:\.|::))*(?:InitState|Random)(?:<[^\n]*>)?\s*;
- id: algoscan.rd-2.reseeding.ruby-calls
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: \b(?:Random|srand)\b
- id: algoscan.rd-2.reseeding.php-calls
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
        regex: (?si).*\b(?:Mt19937|mt_srand|srand)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: (?i:\b(?:Mt19937|mt_srand|srand)\s+as\s|\bnew\s+[\w\\]*\b(?:Mt19937|mt_srand|srand)\b|['"](?:Mt19937|mt_srand|srand)['"]\s*[,;])
- id: algoscan.rd-2.reseeding.rust-calls
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: \b(?:from_seed|seed_from_u64)\s*(?:[(<{!]|::|/[*/]|as\s)|::(?:from_seed|seed_from_u64)\b
- id: algoscan.rd-2.reseeding.cpp-calls
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
  pattern-regex: \b(?:default_random_engine|minstd_rand|mt19937|mt19937_64|qsrand|srand|srand48|srandom)(?:\s*(?:[(<{;]|/[*/])|\s+\w+\s*[({=;,\[])
- id: algoscan.rd-2.reseeding.javascript-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
  pattern-regex: \b(?i:mulberry32|splitmix32|xorshift\w*|seeded\w*|(?:create|make|new )_?(?:seeded)?(?:p?rng|random|lcg)|lcg)\([\w$]
- id: algoscan.rd-2.seeded-pick.python-calls
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:random_state))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:sample)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:sample)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:sample)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:sample)\(
- id: algoscan.rd-2.seeded-pick.php-calls
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
        regex: (?si).*\b(?:inRandomOrder)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: (?i:\b(?:inRandomOrder)\s+as\s|\bnew\s+[\w\\]*\b(?:inRandomOrder)\b|['"](?:inRandomOrder)['"]\s*[,;])
- id: algoscan.rd-2.copied-engine.cpp-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
  pattern-regex: \b(?:mt19937(?:_64)?|default_random_engine|minstd_rand) +\w+\s*[,)]
- id: algoscan.rd-2.sql-draw.javascript-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b(?:select|update|insert|order\s+by|where|default|return)\s))))[\s\S]*
  - pattern-regex: (?i:(?:^|[^.\w])(?:random|rand|randcanonical)\s*\()
- id: algoscan.rd-2.sql-draw.python-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b(?:select|update|insert|order\s+by|where|default|return)\s))))[\s\S]*
  - pattern-regex: (?i:(?:^|[^.\w])(?:random|rand|randcanonical)\s*\()
- id: algoscan.rd-2.sql-draw.go-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b(?:select|update|insert|order\s+by|where|default|return)\s))))[\s\S]*
  - pattern-regex: (?i:(?:^|[^.\w])(?:random|rand|randcanonical)\s*\()
- id: algoscan.rd-2.sql-draw.java-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b(?:select|update|insert|order\s+by|where|default|return)\s))))[\s\S]*
  - pattern-regex: (?i:(?:^|[^.\w])(?:random|rand|randcanonical)\s*\()
- id: algoscan.rd-2.sql-draw.kotlin-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b(?:select|update|insert|order\s+by|where|default|return)\s))))[\s\S]*
  - pattern-regex: (?i:(?:^|[^.\w])(?:random|rand|randcanonical)\s*\()
- id: algoscan.rd-2.sql-draw.csharp-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b(?:select|update|insert|order\s+by|where|default|return)\s))))[\s\S]*
  - pattern-regex: (?i:(?:^|[^.\w])(?:random|rand|randcanonical)\s*\()
- id: algoscan.rd-2.sql-draw.ruby-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b(?:select|update|insert|order\s+by|where|default|return)\s))))[\s\S]*
  - pattern-regex: (?i:(?:^|[^.\w])(?:random|rand|randcanonical)\s*\()
- id: algoscan.rd-2.sql-draw.php-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b(?:select|update|insert|order\s+by|where|default|return)\s))))[\s\S]*
  - pattern-regex: (?i:(?:^|[^.\w])(?:random|rand|randcanonical)\s*\()
- id: algoscan.rd-2.sql-draw.rust-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b(?:select|update|insert|order\s+by|where|default|return)\s))))[\s\S]*
  - pattern-regex: (?i:(?:^|[^.\w])(?:random|rand|randcanonical)\s*\()
- id: algoscan.rd-2.sql-draw.cpp-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b(?:select|update|insert|order\s+by|where|default|return)\s))))[\s\S]*
  - pattern-regex: (?i:(?:^|[^.\w])(?:random|rand|randcanonical)\s*\()
- id: algoscan.rd-2.sql-draw.sql-words
  message: 'A possible RD-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b(?:select|update|insert|order\s+by|where|default|return)\s))))[\s\S]*
  - pattern-regex: (?i:(?:^|[^.\w])(?:random|rand|randcanonical)\s*\()
