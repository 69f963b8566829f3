# Written by `algoscan generate` from the definitions in rules/. Do not edit.
rules:
- id: algoscan.oc-3.built-map.javascript-calls
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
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
        regex: (?s).*\b(?:Map|keyBy|reduce)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \b(?:Map|keyBy|reduce)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
  - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:Map|keyBy|reduce)(?:\.\w+)?['"]
  - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:Map|keyBy|reduce)[ \t]*(?:[;,)]|$)
- id: algoscan.oc-3.built-map.javascript-calls-text
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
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
  - pattern-regex: \b(?:Map|keyBy|reduce)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
  - pattern-regex: \b(?:Map|keyBy|reduce)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
  - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:Map|keyBy|reduce)(?:\.\w+)?['"]
  - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:Map|keyBy|reduce)[ \t]*(?:[;,)]|$)
- id: algoscan.oc-3.built-map.javascript-calls-2
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - javascript
  - typescript
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:Object|_|d3|es|lodash|radash|ramda|remeda|underscore)\b)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:fromEntries|fromPairs|index|indexBy|invert|invertObj|keyBy|keyby|objectify|zipObj|zipObject)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:fromEntries|fromPairs|index|indexBy|invert|invertObj|keyBy|keyby|objectify|zipObj|zipObject)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:fromEntries|fromPairs|index|indexBy|invert|invertObj|keyBy|keyby|objectify|zipObj|zipObject)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:fromEntries|fromPairs|index|indexBy|invert|invertObj|keyBy|keyby|objectify|zipObj|zipObject)[ \t]*(?:[;,)]|$)
- id: algoscan.oc-3.built-map.javascript-calls-2-text
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:Object|_|d3|es|lodash|radash|ramda|remeda|underscore)\b)))[\s\S]*
  - pattern-either:
    - pattern-regex: \b(?:fromEntries|fromPairs|index|indexBy|invert|invertObj|keyBy|keyby|objectify|zipObj|zipObject)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
    - pattern-regex: \b(?:fromEntries|fromPairs|index|indexBy|invert|invertObj|keyBy|keyby|objectify|zipObj|zipObject)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:fromEntries|fromPairs|index|indexBy|invert|invertObj|keyBy|keyby|objectify|zipObj|zipObject)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:fromEntries|fromPairs|index|indexBy|invert|invertObj|keyBy|keyby|objectify|zipObj|zipObject)[ \t]*(?:[;,)]|$)
- id: algoscan.oc-3.built-map.python-calls
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:set_index))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:to_dict)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:to_dict)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:to_dict)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:to_dict)\(
- id: algoscan.oc-3.built-map.python-calls-2
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:collections|sortedcontainers)\b)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:OrderedDict|SortedDict)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:OrderedDict|SortedDict)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:OrderedDict|SortedDict)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:OrderedDict|SortedDict)\(
- id: algoscan.oc-3.built-map.go-calls
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - go
  pattern-either:
  - patterns:
    - pattern: $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?s).*\b(?:Associate|KeyBy|SliceToMap)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \b(?:Associate|KeyBy|SliceToMap)(?:\[[^\n]*\])?\{(?:\s*\{[^{}]*\},?)*
  - pattern-regex: \b(?:Associate|KeyBy|SliceToMap)\[[^\n]*\]\(
  - pattern-regex: =[ \t]*(?:\w+\.)?(?:Associate|KeyBy|SliceToMap)[ \t]*(?://|$)
  - pattern-regex: (?:^|[^.\w])(?:Associate|KeyBy|SliceToMap)\(
- id: algoscan.oc-3.built-map.java-calls
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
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
        regex: (?s).*\b(?:collectMap|fetchMap|toConcurrentMap|toImmutableMap|toMap|toUnmodifiableMap|uniqueIndex)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: ::\s*(?:collectMap|fetchMap|toConcurrentMap|toImmutableMap|toMap|toUnmodifiableMap|uniqueIndex)\b|\b(?:collectMap|fetchMap|toConcurrentMap|toImmutableMap|toMap|toUnmodifiableMap|uniqueIndex)(?:<[^\n]*>)?::new\b
  - pattern-regex: \bnew\s+(?:\w+\.)*(?:collectMap|fetchMap|toConcurrentMap|toImmutableMap|toMap|toUnmodifiableMap|uniqueIndex)\b
- id: algoscan.oc-3.built-map.kotlin-calls
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - kotlin
  pattern-either:
  - patterns:
    - pattern: $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?s).*\b(?:associate|associateBy|associateByTo|toMap)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: ::\s*(?:associate|associateBy|associateByTo|toMap)\b|\b(?:associate|associateBy|associateByTo|toMap)(?:\s+as\s|\s*[<{])
  - pattern-regex: '[\w)\]][ \t]+(?:associate|associateBy|associateByTo|toMap)[ \t]+[\w("]'
  - pattern-regex: (?:\btypealias\b|\$\{)[^\n]*\b(?:associate|associateBy|associateByTo|toMap)\b
- id: algoscan.oc-3.built-map.csharp-calls
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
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
        regex: (?s).*\b(?:ToDictionary|ToDictionaryAsync|ToFrozenDictionary|ToImmutableDictionary|ToImmutableSortedDictionary)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \bnew\s+(?:\w+\.)*(?:ToDictionary|ToDictionaryAsync|ToFrozenDictionary|ToImmutableDictionary|ToImmutableSortedDictionary)\b
  - pattern-regex: \b(?:ToDictionary|ToDictionaryAsync|ToFrozenDictionary|ToImmutableDictionary|ToImmutableSortedDictionary)(?:<[^\n=;]*>)?\??\s+\w+\s*(?:\{[^{}]*\}\s*)?=>?\s*new\b
  - pattern-regex: =\s*(?:\w+(?:\.|::))*(?:ToDictionary|ToDictionaryAsync|ToFrozenDictionary|ToImmutableDictionary|ToImmutableSortedDictionary)(?:<[^\n]*>)?\s*;
- id: algoscan.oc-3.built-map.ruby-calls
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: \b(?:as_hash|index_by|inject|invert|reduce|select_hash|to_h|to_hash)\b
- id: algoscan.oc-3.built-map.php-calls
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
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
        regex: (?si).*\b(?:array_column|array_combine|array_flip|array_reduce|fetchAllKeyValue|index|keyBy|mapWithKeys|pluck|wp_list_pluck)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: (?i:\b(?:array_column|array_combine|array_flip|array_reduce|fetchAllKeyValue|index|keyBy|mapWithKeys|pluck|wp_list_pluck)\s+as\s|\bnew\s+[\w\\]*\b(?:array_column|array_combine|array_flip|array_reduce|fetchAllKeyValue|index|keyBy|mapWithKeys|pluck|wp_list_pluck)\b|['"](?:array_column|array_combine|array_flip|array_reduce|fetchAllKeyValue|index|keyBy|mapWithKeys|pluck|wp_list_pluck)['"]\s*[,;])
- id: algoscan.oc-3.built-map.php-calls-2
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - php
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:FETCH_KEY_PAIR))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?si).*\b(?:fetchAll)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: (?i:\b(?:fetchAll)\s+as\s|\bnew\s+[\w\\]*\b(?:fetchAll)\b|['"](?:fetchAll)['"]\s*[,;])
- id: algoscan.oc-3.built-map.rust-calls
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: \b(?:collect|from_iter)\s*(?:[(<{!]|::|/[*/]|as\s)|::(?:collect|from_iter)\b
- id: algoscan.oc-3.built-map.python-words
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: \bdict\(\s*(?:[^\s\w)*]|\w+(?:[^\w=\s]|\s+[^=\s]))|\bdict\s+as\s
- id: algoscan.oc-3.built-map.python-dict-comprehension
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: \{[^{}:]*(?:\{[^{}]*\}[^{}:]*)*:[^{}]*(?:\{[^{}]*(?:\{[^{}]*\}[^{}]*)*\}[^{}]*)*\bfor\b|\}[\s)\]"']*(?:async\s+)?for\b[^\n]*[^:\n]$
- id: algoscan.oc-3.built-map.javascript-words
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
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
  pattern-regex: Object\.assign\(\s*\{\s*\},\s*\.\.\.
- id: algoscan.oc-3.built-map.csharp-words
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: new \w*Dictionary<[^\n]*>\([^;{]*\.(?:Select|Concat)\(
- id: algoscan.oc-3.built-map.ruby-words
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: \bHash\[
- id: algoscan.oc-3.filled-map.javascript-keyed-store
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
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
  pattern-regex: (?:[^\w\['"]|\[[A-Za-z_]\w*|[^\[:\w]\w+|[^\[]:\w+|[^\w'"]\w*['"]|[^\[]['"]\w*['"])\](?:[!)]*| as [^\n=]*\))\s*(?:[-+*/%&|^.]|\*\*|\?\?|\|\||&&|<<|>>>?|&\^)?=(?:[^=>~]|$)
- id: algoscan.oc-3.filled-map.python-keyed-store
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-either:
  - pattern-regex: ^(?:[^\n:\[]*(?:\[[^\n]*)?|[ \t]*(?:for|if|elif|else|while|with)\b[^\n]*|[^\n]*;[^\n]*)\[(?:[^"'\d\]\n][^\n]*|["']\w*[^\w"'\n][^\n]*|["']\w*["'][^\]\n][^\n]*|\d+[^\d\]\n][^\n]*)\][ \t]*(?:[-+*/%&|^@<>]*=[^=]|\\\n)
  - pattern-regex: ^[ \t]*[\w.]*(?:, *[\w.]+)*\[[^\n=]*\](?:,[^\n=()]*|[ \t]*:[^\n=]+)=[^=]
  - pattern-regex: ^[^\n:\[]*\][ \t]*=[^=]|\)\][ \t]*=[^=]
- id: algoscan.oc-3.filled-map.ruby-keyed-store
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: (?:[^\w\['"]|\[[A-Za-z_]\w*|[^\[:\w]\w+|[^\[]:\w+|[^\w'"]\w*['"]|[^\[]['"]\w*['"])\](?:[!)]*| as [^\n=]*\))\s*(?:[-+*/%&|^.]|\*\*|\?\?|\|\||&&|<<|>>>?|&\^)?=(?:[^=>~]|$)
- id: algoscan.oc-3.filled-map.php-keyed-store
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: (?:[^\w\['"]|\[[A-Za-z_]\w*|[^\[:\w]\w+|[^\[]:\w+|[^\w'"]\w*['"]|[^\[]['"]\w*['"])\](?:[!)]*| as [^\n=]*\))\s*(?:[-+*/%&|^.]|\*\*|\?\?|\|\||&&|<<|>>>?|&\^)?=(?:[^=>~]|$)
- id: algoscan.oc-3.filled-map.javascript-calls
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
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
        regex: (?s).*\b(?:set)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \b(?:set)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
  - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:set)(?:\.\w+)?['"]
  - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:set)[ \t]*(?:[;,)]|$)
- id: algoscan.oc-3.filled-map.javascript-calls-text
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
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
  - pattern-regex: \b(?:set)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
  - pattern-regex: \b(?:set)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
  - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:set)(?:\.\w+)?['"]
  - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:set)[ \t]*(?:[;,)]|$)
- id: algoscan.oc-3.filled-map.ruby-calls
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: \b(?:store)\b
- id: algoscan.oc-3.filled-map.php-calls
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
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
        regex: (?si).*\b(?:put)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: (?i:\b(?:put)\s+as\s|\bnew\s+[\w\\]*\b(?:put)\b|['"](?:put)['"]\s*[,;])
- id: algoscan.oc-3.filled-map.python-words
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: \.update\(\s*\{\s*(?:[^\s"'*]|["'][^\n"']*["']\s*[^\s:])
- id: algoscan.oc-3.filled-map.go-keyed-store
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:[mM]ap[\[<(O]|Map\b|Dictionary|SortedList)))[\s\S]*
  - pattern-either:
    - pattern-regex: (?:[^\w\['"]|\[[A-Za-z_]\w*|[^\[:\w]\w+|[^\[]:\w+|[^\w'"]\w*['"]|[^\[]['"]\w*['"])\](?:[!)]*| as [^\n=]*\))\s*(?:[-+*/%&|^.]|\*\*|\?\?|\|\||&&|<<|>>>?|&\^)?=(?:[^=>~]|$)
    - pattern-regex: \w\][ \t]*,[\w \t,.\[\]]*=[^=]
- id: algoscan.oc-3.filled-map.kotlin-keyed-store
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:[mM]ap[\[<(O]|Map\b|Dictionary|SortedList)))[\s\S]*
  - pattern-regex: (?:[^\w\['"]|\[[A-Za-z_]\w*|[^\[:\w]\w+|[^\[]:\w+|[^\w'"]\w*['"]|[^\[]['"]\w*['"])\](?:[!)]*| as [^\n=]*\))\s*(?:[-+*/%&|^.]|\*\*|\?\?|\|\||&&|<<|>>>?|&\^)?=(?:[^=>~]|$)
- id: algoscan.oc-3.filled-map.csharp-keyed-store
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:[mM]ap[\[<(O]|Map\b|Dictionary|SortedList)))[\s\S]*
  - pattern-regex: (?:[^\w\['"]|\[[A-Za-z_]\w*|[^\[:\w]\w+|[^\[]:\w+|[^\w'"]\w*['"]|[^\[]['"]\w*['"])\](?:[!)]*| as [^\n=]*\))\s*(?:[-+*/%&|^.]|\*\*|\?\?|\|\||&&|<<|>>>?|&\^)?=(?:[^=>~]|$)
- id: algoscan.oc-3.filled-map.cpp-keyed-store
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:[mM]ap[\[<(O]|Map\b|Dictionary|SortedList)))[\s\S]*
  - pattern-regex: (?:[^\w\['"]|\[[A-Za-z_]\w*|[^\[:\w]\w+|[^\[]:\w+|[^\w'"]\w*['"]|[^\[]['"]\w*['"])\](?:[!)]*| as [^\n=]*\))\s*(?:[-+*/%&|^.]|\*\*|\?\?|\|\||&&|<<|>>>?|&\^)?=(?:[^=>~]|$)
- id: algoscan.oc-3.filled-map.go-calls
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - go
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:[mM]ap[\[<(O]|Map\b|Dictionary|SortedList)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:Store)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:Store)(?:\[[^\n]*\])?\{(?:\s*\{[^{}]*\},?)*
    - pattern-regex: \b(?:Store)\[[^\n]*\]\(
    - pattern-regex: =[ \t]*(?:\w+\.)?(?:Store)[ \t]*(?://|$)
    - pattern-regex: (?:^|[^.\w])(?:Store)\(
- id: algoscan.oc-3.filled-map.java-calls
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - java
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:[mM]ap[\[<(O]|Map\b|Dictionary|SortedList)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:put)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:put)\b|\b(?:put)(?:<[^\n]*>)?::new\b
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:put)\b
- id: algoscan.oc-3.filled-map.kotlin-calls
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - kotlin
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:[mM]ap[\[<(O]|Map\b|Dictionary|SortedList)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:put)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:put)\b|\b(?:put)(?:\s+as\s|\s*[<{])
    - pattern-regex: '[\w)\]][ \t]+(?:put)[ \t]+[\w("]'
    - pattern-regex: (?:\btypealias\b|\$\{)[^\n]*\b(?:put)\b
- id: algoscan.oc-3.filled-map.csharp-calls
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - csharp
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:[mM]ap[\[<(O]|Map\b|Dictionary|SortedList)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:Add)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:Add)\b
    - pattern-regex: \b(?:Add)(?:<[^\n=;]*>)?\??\s+\w+\s*(?:\{[^{}]*\}\s*)?=>?\s*new\b
    - pattern-regex: =\s*(?:\w+(?:\.|::))*(?:Add)(?:<[^\n]*>)?\s*;
- id: algoscan.oc-3.filled-map.rust-calls
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:[mM]ap[\[<(O]|Map\b|Dictionary|SortedList)))[\s\S]*
  - pattern-regex: \b(?:insert)\s*(?:[(<{!]|::|/[*/]|as\s)|::(?:insert)\b
- id: algoscan.oc-3.filled-map.cpp-calls
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:[mM]ap[\[<(O]|Map\b|Dictionary|SortedList)))[\s\S]*
  - pattern-regex: \b(?:emplace|insert)(?:\s*(?:[(<{;]|/[*/])|\s+\w+\s*[({=;,\[])
- id: algoscan.oc-3.ordered-set.javascript-calls
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - javascript
  - typescript
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:bintrees|js|sorted)\b)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:OrderedSet|RBTree|btree)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:OrderedSet|RBTree|btree)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:OrderedSet|RBTree|btree)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:OrderedSet|RBTree|btree)[ \t]*(?:[;,)]|$)
- id: algoscan.oc-3.ordered-set.javascript-calls-text
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:bintrees|js|sorted)\b)))[\s\S]*
  - pattern-either:
    - pattern-regex: \b(?:OrderedSet|RBTree|btree)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
    - pattern-regex: \b(?:OrderedSet|RBTree|btree)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:OrderedSet|RBTree|btree)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:OrderedSet|RBTree|btree)[ \t]*(?:[;,)]|$)
- id: algoscan.oc-3.ordered-set.go-calls
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - go
  pattern-either:
  - patterns:
    - pattern: $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?s).*\b(?:NewBTreeG|NewG|NewWith)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \b(?:NewBTreeG|NewG|NewWith)(?:\[[^\n]*\])?\{(?:\s*\{[^{}]*\},?)*
  - pattern-regex: \b(?:NewBTreeG|NewG|NewWith)\[[^\n]*\]\(
  - pattern-regex: =[ \t]*(?:\w+\.)?(?:NewBTreeG|NewG|NewWith)[ \t]*(?://|$)
  - pattern-regex: (?:^|[^.\w])(?:NewBTreeG|NewG|NewWith)\(
- id: algoscan.oc-3.ordered-set.java-calls
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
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
        regex: (?s).*\b(?:ConcurrentSkipListMap|ConcurrentSkipListSet|TreeMap|TreeSet|copyOf|newTreeMap|newTreeSet|orderedBy|toImmutableSortedSet)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: ::\s*(?:ConcurrentSkipListMap|ConcurrentSkipListSet|TreeMap|TreeSet|copyOf|newTreeMap|newTreeSet|orderedBy|toImmutableSortedSet)\b|\b(?:ConcurrentSkipListMap|ConcurrentSkipListSet|TreeMap|TreeSet|copyOf|newTreeMap|newTreeSet|orderedBy|toImmutableSortedSet)(?:<[^\n]*>)?::new\b
  - pattern-regex: \bnew\s+(?:\w+\.)*(?:ConcurrentSkipListMap|ConcurrentSkipListSet|TreeMap|TreeSet|copyOf|newTreeMap|newTreeSet|orderedBy|toImmutableSortedSet)\b
- id: algoscan.oc-3.ordered-set.kotlin-calls
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - kotlin
  pattern-either:
  - patterns:
    - pattern: $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?s).*\b(?:ConcurrentSkipListSet|TreeMap|TreeSet|sortedMapOf|sortedSetOf|toSortedMap|toSortedSet)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: ::\s*(?:ConcurrentSkipListSet|TreeMap|TreeSet|sortedMapOf|sortedSetOf|toSortedMap|toSortedSet)\b|\b(?:ConcurrentSkipListSet|TreeMap|TreeSet|sortedMapOf|sortedSetOf|toSortedMap|toSortedSet)(?:\s+as\s|\s*[<{])
  - pattern-regex: '[\w)\]][ \t]+(?:ConcurrentSkipListSet|TreeMap|TreeSet|sortedMapOf|sortedSetOf|toSortedMap|toSortedSet)[ \t]+[\w("]'
  - pattern-regex: (?:\btypealias\b|\$\{)[^\n]*\b(?:ConcurrentSkipListSet|TreeMap|TreeSet|sortedMapOf|sortedSetOf|toSortedMap|toSortedSet)\b
- id: algoscan.oc-3.ordered-set.csharp-calls
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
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
        regex: (?s).*\b(?:Create|SortedDictionary|SortedList|SortedSet|ToImmutableSortedSet)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \bnew\s+(?:\w+\.)*(?:Create|SortedDictionary|SortedList|SortedSet|ToImmutableSortedSet)\b
  - pattern-regex: \b(?:Create|SortedDictionary|SortedList|SortedSet|ToImmutableSortedSet)(?:<[^\n=;]*>)?\??\s+\w+\s*(?:\{[^{}]*\}\s*)?=>?\s*new\b
  - pattern-regex: =\s*(?:\w+(?:\.|::))*(?:Create|SortedDictionary|SortedList|SortedSet|ToImmutableSortedSet)(?:<[^\n]*>)?\s*;
- id: algoscan.oc-3.ordered-set.rust-calls
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: \b(?:BTreeSet|collect|from|from_iter)\s*(?:[(<{!]|::|/[*/]|as\s)|::(?:BTreeSet|collect|from|from_iter)\b
- id: algoscan.oc-3.ordered-set.cpp-calls
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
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
  pattern-regex: \b(?:map|set)(?:\s*(?:[(<{;]|/[*/])|\s+\w+\s*[({=;,\[])
- id: algoscan.oc-3.ordered-set.rust-words
  message: 'A possible OC-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: :\s*(?:\w+::)*BTreeSet<(?:\w+::)*[A-Z]
