# Written by `algoscan generate` from the definitions in rules/. Do not edit.
rules:
- id: algoscan.rd-3.hash-bucket.javascript-remainder
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - javascript
  - typescript
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash|crc|digest|checksum|fingerprint|murmur|fnv|md5|sha-?[125]|bucket|shard|partition|cohort|variant|charCodeAt|codePointAt|object_id|\bid\(|SignificantBits|16777619|1099511628211|0x0?1000193|\b(?:31|33) ?\*|\* ?(?:31|33)\b|<< ?5\b))))[\s\S]*
  - pattern-either:
    - pattern: $LEFT % $RIGHT
    - pattern-regex: '%='
- id: algoscan.rd-3.hash-bucket.javascript-remainder-text
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash|crc|digest|checksum|fingerprint|murmur|fnv|md5|sha-?[125]|bucket|shard|partition|cohort|variant|charCodeAt|codePointAt|object_id|\bid\(|SignificantBits|16777619|1099511628211|0x0?1000193|\b(?:31|33) ?\*|\* ?(?:31|33)\b|<< ?5\b))))[\s\S]*
  - pattern-either:
    - pattern-regex: '[\w)\]}!+/-]\s*%\s*[\w$(\[+~*&@/.-]|[''"`]\s+%\s'
    - pattern-regex: '%='
- id: algoscan.rd-3.hash-bucket.python-remainder
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash|crc|digest|checksum|fingerprint|murmur|fnv|md5|sha-?[125]|bucket|shard|partition|cohort|variant|charCodeAt|codePointAt|object_id|\bid\(|SignificantBits|16777619|1099511628211|0x0?1000193|\b(?:31|33) ?\*|\* ?(?:31|33)\b|<< ?5\b))))[\s\S]*
  - pattern-either:
    - pattern: $LEFT % $RIGHT
    - pattern-regex: '%='
    - pattern-regex: \{[^{}\n]*%[^{}\n]*\}
- id: algoscan.rd-3.hash-bucket.go-remainder
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - go
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash|crc|digest|checksum|fingerprint|murmur|fnv|md5|sha-?[125]|bucket|shard|partition|cohort|variant|charCodeAt|codePointAt|object_id|\bid\(|SignificantBits|16777619|1099511628211|0x0?1000193|\b(?:31|33) ?\*|\* ?(?:31|33)\b|<< ?5\b))))[\s\S]*
  - pattern-either:
    - pattern: $LEFT % $RIGHT
    - pattern-regex: '%='
- id: algoscan.rd-3.hash-bucket.java-remainder
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - java
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash|crc|digest|checksum|fingerprint|murmur|fnv|md5|sha-?[125]|bucket|shard|partition|cohort|variant|charCodeAt|codePointAt|object_id|\bid\(|SignificantBits|16777619|1099511628211|0x0?1000193|\b(?:31|33) ?\*|\* ?(?:31|33)\b|<< ?5\b))))[\s\S]*
  - pattern-either:
    - pattern: $LEFT % $RIGHT
    - pattern-regex: '%='
- id: algoscan.rd-3.hash-bucket.kotlin-remainder
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash|crc|digest|checksum|fingerprint|murmur|fnv|md5|sha-?[125]|bucket|shard|partition|cohort|variant|charCodeAt|codePointAt|object_id|\bid\(|SignificantBits|16777619|1099511628211|0x0?1000193|\b(?:31|33) ?\*|\* ?(?:31|33)\b|<< ?5\b))))[\s\S]*
  - pattern-regex: '[\w)\]}!?+/-]\s*%\s*[\w$(\[+~*&@/:=-]'
- id: algoscan.rd-3.hash-bucket.csharp-remainder
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - csharp
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash|crc|digest|checksum|fingerprint|murmur|fnv|md5|sha-?[125]|bucket|shard|partition|cohort|variant|charCodeAt|codePointAt|object_id|\bid\(|SignificantBits|16777619|1099511628211|0x0?1000193|\b(?:31|33) ?\*|\* ?(?:31|33)\b|<< ?5\b))))[\s\S]*
  - pattern-either:
    - pattern: $LEFT % $RIGHT
    - pattern-regex: '%='
- id: algoscan.rd-3.hash-bucket.ruby-remainder
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash|crc|digest|checksum|fingerprint|murmur|fnv|md5|sha-?[125]|bucket|shard|partition|cohort|variant|charCodeAt|codePointAt|object_id|\bid\(|SignificantBits|16777619|1099511628211|0x0?1000193|\b(?:31|33) ?\*|\* ?(?:31|33)\b|<< ?5\b))))[\s\S]*
  - pattern-regex: '[\w)\]}!?+/-]\s*%\s*[\w$(\[+~*&@/:=-]'
- id: algoscan.rd-3.hash-bucket.php-remainder
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - php
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash|crc|digest|checksum|fingerprint|murmur|fnv|md5|sha-?[125]|bucket|shard|partition|cohort|variant|charCodeAt|codePointAt|object_id|\bid\(|SignificantBits|16777619|1099511628211|0x0?1000193|\b(?:31|33) ?\*|\* ?(?:31|33)\b|<< ?5\b))))[\s\S]*
  - pattern-either:
    - pattern: $LEFT % $RIGHT
    - pattern-regex: '%='
- id: algoscan.rd-3.hash-bucket.rust-remainder
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash|crc|digest|checksum|fingerprint|murmur|fnv|md5|sha-?[125]|bucket|shard|partition|cohort|variant|charCodeAt|codePointAt|object_id|\bid\(|SignificantBits|16777619|1099511628211|0x0?1000193|\b(?:31|33) ?\*|\* ?(?:31|33)\b|<< ?5\b))))[\s\S]*
  - pattern-regex: '[\w)\]}!?+/-]\s*%\s*[\w$(\[+~*&@/:=-]'
- id: algoscan.rd-3.hash-bucket.cpp-remainder
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash|crc|digest|checksum|fingerprint|murmur|fnv|md5|sha-?[125]|bucket|shard|partition|cohort|variant|charCodeAt|codePointAt|object_id|\bid\(|SignificantBits|16777619|1099511628211|0x0?1000193|\b(?:31|33) ?\*|\* ?(?:31|33)\b|<< ?5\b))))[\s\S]*
  - pattern-regex: '[\w)\]}!?+/-]\s*%\s*[\w$(\[+~*&@/:=-]'
- id: algoscan.rd-3.hash-bucket.javascript-words
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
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
  pattern-regex: \w\([^()\n]+\)\)? ?% ?[\w$(]
- id: algoscan.rd-3.hash-bucket.python-words
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: \w\([^()\n]+\)\)? ?% ?[\w$(]
- id: algoscan.rd-3.hash-bucket.go-words
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: \w\([^()\n]+\)\)? ?% ?[\w$(]
- id: algoscan.rd-3.hash-bucket.java-words
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: \w\([^()\n]+\)\)? ?% ?[\w$(]
- id: algoscan.rd-3.hash-bucket.kotlin-words
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: \w\([^()\n]+\)\)? ?% ?[\w$(]
- id: algoscan.rd-3.hash-bucket.csharp-words
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: \w\([^()\n]+\)\)? ?% ?[\w$(]
- id: algoscan.rd-3.hash-bucket.ruby-words
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: \w\([^()\n]+\)\)? ?% ?[\w$(]
- id: algoscan.rd-3.hash-bucket.php-words
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: \w\([^()\n]+\)\)? ?% ?[\w$(]
- id: algoscan.rd-3.hash-bucket.rust-words
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: \w\([^()\n]+\)\)? ?% ?[\w$(]
- id: algoscan.rd-3.hash-bucket.cpp-words
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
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
  pattern-regex: \w\([^()\n]+\)\)? ?% ?[\w$(]
- id: algoscan.rd-3.hash-bucket.java-calls
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - java
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash|crc|digest|checksum|fingerprint|murmur|fnv|md5|sha-?[125]|bucket|shard|partition|cohort|variant|charCodeAt|codePointAt|object_id|\bid\(|SignificantBits|16777619|1099511628211|0x0?1000193|\b(?:31|33) ?\*|\* ?(?:31|33)\b|<< ?5\b))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:floorMod|mod|remainderUnsigned)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:floorMod|mod|remainderUnsigned)\b|\b(?:floorMod|mod|remainderUnsigned)(?:<[^\n]*>)?::new\b
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:floorMod|mod|remainderUnsigned)\b
- id: algoscan.rd-3.hash-bucket.kotlin-calls
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - kotlin
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash|crc|digest|checksum|fingerprint|murmur|fnv|md5|sha-?[125]|bucket|shard|partition|cohort|variant|charCodeAt|codePointAt|object_id|\bid\(|SignificantBits|16777619|1099511628211|0x0?1000193|\b(?:31|33) ?\*|\* ?(?:31|33)\b|<< ?5\b))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:floorMod|mod|remainderUnsigned)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:floorMod|mod|remainderUnsigned)\b|\b(?:floorMod|mod|remainderUnsigned)(?:\s+as\s|\s*[<{])
    - pattern-regex: '[\w)\]][ \t]+(?:floorMod|mod|remainderUnsigned)[ \t]+[\w("]'
    - pattern-regex: (?:\btypealias\b|\$\{)[^\n]*\b(?:floorMod|mod|remainderUnsigned)\b
- id: algoscan.rd-3.hash-bucket.ruby-calls
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash|crc|digest|checksum|fingerprint|murmur|fnv|md5|sha-?[125]|bucket|shard|partition|cohort|variant|charCodeAt|codePointAt|object_id|\bid\(|SignificantBits|16777619|1099511628211|0x0?1000193|\b(?:31|33) ?\*|\* ?(?:31|33)\b|<< ?5\b))))[\s\S]*
  - pattern-regex: \b(?:modulo)\b
- id: algoscan.rd-3.hash-bucket.rust-calls
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash|crc|digest|checksum|fingerprint|murmur|fnv|md5|sha-?[125]|bucket|shard|partition|cohort|variant|charCodeAt|codePointAt|object_id|\bid\(|SignificantBits|16777619|1099511628211|0x0?1000193|\b(?:31|33) ?\*|\* ?(?:31|33)\b|<< ?5\b))))[\s\S]*
  - pattern-regex: \b(?:rem_euclid)\s*(?:[(<{!]|::|/[*/]|as\s)|::(?:rem_euclid)\b
- id: algoscan.rd-3.hash-bucket.python-calls
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash|crc|digest|checksum|fingerprint|murmur|fnv|md5|sha-?[125]|bucket|shard|partition|cohort|variant|charCodeAt|codePointAt|object_id|\bid\(|SignificantBits|16777619|1099511628211|0x0?1000193|\b(?:31|33) ?\*|\* ?(?:31|33)\b|<< ?5\b)))(?=[\s\S]*?(?:\b(?:math)\b)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:fmod)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:fmod)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:fmod)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:fmod)\(
- id: algoscan.rd-3.hash-bucket.java-calls-2
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - java
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash|crc|digest|checksum|fingerprint|murmur|fnv|md5|sha-?[125]|bucket|shard|partition|cohort|variant|charCodeAt|codePointAt|object_id|\bid\(|SignificantBits|16777619|1099511628211|0x0?1000193|\b(?:31|33) ?\*|\* ?(?:31|33)\b|<< ?5\b))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:remainder)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:remainder)\b|\b(?:remainder)(?:<[^\n]*>)?::new\b
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:remainder)\b
- id: algoscan.rd-3.hash-bucket.kotlin-calls-2
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - kotlin
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash|crc|digest|checksum|fingerprint|murmur|fnv|md5|sha-?[125]|bucket|shard|partition|cohort|variant|charCodeAt|codePointAt|object_id|\bid\(|SignificantBits|16777619|1099511628211|0x0?1000193|\b(?:31|33) ?\*|\* ?(?:31|33)\b|<< ?5\b))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:rem)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:rem)\b|\b(?:rem)(?:\s+as\s|\s*[<{])
    - pattern-regex: '[\w)\]][ \t]+(?:rem)[ \t]+[\w("]'
    - pattern-regex: (?:\btypealias\b|\$\{)[^\n]*\b(?:rem)\b
- id: algoscan.rd-3.hash-bucket.ruby-calls-2
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash|crc|digest|checksum|fingerprint|murmur|fnv|md5|sha-?[125]|bucket|shard|partition|cohort|variant|charCodeAt|codePointAt|object_id|\bid\(|SignificantBits|16777619|1099511628211|0x0?1000193|\b(?:31|33) ?\*|\* ?(?:31|33)\b|<< ?5\b))))[\s\S]*
  - pattern-regex: \b(?:remainder)\b
- id: algoscan.rd-3.hash-bucket.python-words-2
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash|crc|digest|checksum|fingerprint|murmur|fnv|md5|sha-?[125]|bucket|shard|partition|cohort|variant|charCodeAt|codePointAt|object_id|\bid\(|SignificantBits|16777619|1099511628211|0x0?1000193|\b(?:31|33) ?\*|\* ?(?:31|33)\b|<< ?5\b))))[\s\S]*
  - pattern-regex: \bdivmod\(
- id: algoscan.rd-3.hash-bucket.ruby-words-2
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash|crc|digest|checksum|fingerprint|murmur|fnv|md5|sha-?[125]|bucket|shard|partition|cohort|variant|charCodeAt|codePointAt|object_id|\bid\(|SignificantBits|16777619|1099511628211|0x0?1000193|\b(?:31|33) ?\*|\* ?(?:31|33)\b|<< ?5\b))))[\s\S]*
  - pattern-regex: \bdivmod\(
- id: algoscan.rd-3.hash-bucket.javascript-calls
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - javascript
  - typescript
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash))))[\s\S]*
  - pattern-either:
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
- id: algoscan.rd-3.hash-bucket.javascript-calls-text
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash))))[\s\S]*
  - pattern-either:
    - pattern-regex: \b(?:alea|seedrandom)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
    - pattern-regex: \b(?:alea|seedrandom)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:alea|seedrandom)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:alea|seedrandom)[ \t]*(?:[;,)]|$)
- id: algoscan.rd-3.hash-bucket.javascript-calls-2
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - javascript
  - typescript
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash)))(?=[\s\S]*?(?:(?i:new\ Chance))))[\s\S]*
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
- id: algoscan.rd-3.hash-bucket.javascript-calls-2-text
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash)))(?=[\s\S]*?(?:(?i:new\ Chance))))[\s\S]*
  - pattern-either:
    - pattern-regex: \b(?:Chance|chance)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
    - pattern-regex: \b(?:Chance|chance)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:Chance|chance)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:Chance|chance)[ \t]*(?:[;,)]|$)
- id: algoscan.rd-3.hash-bucket.python-calls-2
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash)))(?=[\s\S]*?(?:\b(?:numpy|random)\b)))[\s\S]*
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
- id: algoscan.rd-3.hash-bucket.go-calls
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - go
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash))))[\s\S]*
  - pattern-either:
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
- id: algoscan.rd-3.hash-bucket.java-calls-3
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - java
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash))))[\s\S]*
  - pattern-either:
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
- id: algoscan.rd-3.hash-bucket.kotlin-calls-3
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - kotlin
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:Random|SplittableRandom|setSeed)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:Random|SplittableRandom|setSeed)\b|\b(?:Random|SplittableRandom|setSeed)(?:\s+as\s|\s*[<{])
    - pattern-regex: '[\w)\]][ \t]+(?:Random|SplittableRandom|setSeed)[ \t]+[\w("]'
    - pattern-regex: (?:\btypealias\b|\$\{)[^\n]*\b(?:Random|SplittableRandom|setSeed)\b
- id: algoscan.rd-3.hash-bucket.csharp-calls
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - csharp
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash))))[\s\S]*
  - pattern-either:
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
- id: algoscan.rd-3.hash-bucket.ruby-calls-3
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash))))[\s\S]*
  - pattern-regex: \b(?:Random|srand)\b
- id: algoscan.rd-3.hash-bucket.php-calls
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - php
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?si).*\b(?:Mt19937|mt_srand|srand)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: (?i:\b(?:Mt19937|mt_srand|srand)\s+as\s|\bnew\s+[\w\\]*\b(?:Mt19937|mt_srand|srand)\b|['"](?:Mt19937|mt_srand|srand)['"]\s*[,;])
- id: algoscan.rd-3.hash-bucket.rust-calls-2
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash))))[\s\S]*
  - pattern-regex: \b(?:from_seed|seed_from_u64)\s*(?:[(<{!]|::|/[*/]|as\s)|::(?:from_seed|seed_from_u64)\b
- id: algoscan.rd-3.hash-bucket.cpp-calls
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:hash))))[\s\S]*
  - pattern-regex: \b(?:default_random_engine|minstd_rand|mt19937|mt19937_64|qsrand|srand|srand48|srandom)(?:\s*(?:[(<{;]|/[*/])|\s+\w+\s*[({=;,\[])
- id: algoscan.rd-3.hash-bucket.javascript-words-2
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\bhash\(|\.hash\b|[hH]ashCode\(|maphash|hash_one)))[\s\S]*
  - pattern-regex: '[\w)] ?& ?[\d(][\w .$()>-]*'
- id: algoscan.rd-3.hash-bucket.python-words-3
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\bhash\(|\.hash\b|[hH]ashCode\(|maphash|hash_one)))[\s\S]*
  - pattern-regex: '[\w)] ?& ?[\d(][\w .$()>-]*'
- id: algoscan.rd-3.hash-bucket.go-words-2
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\bhash\(|\.hash\b|[hH]ashCode\(|maphash|hash_one)))[\s\S]*
  - pattern-regex: '[\w)] ?& ?[\d(][\w .$()>-]*'
- id: algoscan.rd-3.hash-bucket.java-words-2
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\bhash\(|\.hash\b|[hH]ashCode\(|maphash|hash_one)))[\s\S]*
  - pattern-regex: '[\w)] ?& ?[\d(][\w .$()>-]*'
- id: algoscan.rd-3.hash-bucket.kotlin-words-2
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\bhash\(|\.hash\b|[hH]ashCode\(|maphash|hash_one)))[\s\S]*
  - pattern-regex: '[\w)] ?& ?[\d(][\w .$()>-]*'
- id: algoscan.rd-3.hash-bucket.csharp-words-2
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\bhash\(|\.hash\b|[hH]ashCode\(|maphash|hash_one)))[\s\S]*
  - pattern-regex: '[\w)] ?& ?[\d(][\w .$()>-]*'
- id: algoscan.rd-3.hash-bucket.ruby-words-3
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\bhash\(|\.hash\b|[hH]ashCode\(|maphash|hash_one)))[\s\S]*
  - pattern-regex: '[\w)] ?& ?[\d(][\w .$()>-]*'
- id: algoscan.rd-3.hash-bucket.php-words-2
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\bhash\(|\.hash\b|[hH]ashCode\(|maphash|hash_one)))[\s\S]*
  - pattern-regex: '[\w)] ?& ?[\d(][\w .$()>-]*'
- id: algoscan.rd-3.hash-bucket.rust-words-2
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\bhash\(|\.hash\b|[hH]ashCode\(|maphash|hash_one)))[\s\S]*
  - pattern-regex: '[\w)] ?& ?[\d(][\w .$()>-]*'
- id: algoscan.rd-3.hash-bucket.cpp-words-2
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\bhash\(|\.hash\b|[hH]ashCode\(|maphash|hash_one)))[\s\S]*
  - pattern-regex: '[\w)] ?& ?[\d(][\w .$()>-]*'
- id: algoscan.rd-3.salted-name.python-words
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?:(?i:redis|cache|advisory|exist|is_?file)|/ ?\(?(?:2 ?\*\*|0x|float)))))[\s\S]*
  - pattern-regex: (?:\bhash\(|\.hash\b|\bGetHashCode\(|\bHashCode\.Combine\()
- id: algoscan.rd-3.salted-name.csharp-words
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?:(?i:redis|cache|advisory|exist|is_?file)|/ ?\(?(?:2 ?\*\*|0x|float)))))[\s\S]*
  - pattern-regex: (?:\bhash\(|\.hash\b|\bGetHashCode\(|\bHashCode\.Combine\()
- id: algoscan.rd-3.salted-name.ruby-words
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?:(?i:redis|cache|advisory|exist|is_?file)|/ ?\(?(?:2 ?\*\*|0x|float)))))[\s\S]*
  - pattern-regex: (?:\bhash\(|\.hash\b|\bGetHashCode\(|\bHashCode\.Combine\()
- id: algoscan.rd-3.sql-bucket.javascript-words
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:%|\bmod\s*\())))[\s\S]*
  - pattern-regex: (?i:\b(?:hashtext\w*|hashint[48]|hashbpchar|uuid_hash|(?:binary_)?checksum|farm_fingerprint|hash|xxhash64|crc32)\s*\()
- id: algoscan.rd-3.sql-bucket.python-words
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:%|\bmod\s*\())))[\s\S]*
  - pattern-regex: (?i:\b(?:hashtext\w*|hashint[48]|hashbpchar|uuid_hash|(?:binary_)?checksum|farm_fingerprint|hash|xxhash64|crc32)\s*\()
- id: algoscan.rd-3.sql-bucket.go-words
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:%|\bmod\s*\())))[\s\S]*
  - pattern-regex: (?i:\b(?:hashtext\w*|hashint[48]|hashbpchar|uuid_hash|(?:binary_)?checksum|farm_fingerprint|hash|xxhash64|crc32)\s*\()
- id: algoscan.rd-3.sql-bucket.java-words
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:%|\bmod\s*\())))[\s\S]*
  - pattern-regex: (?i:\b(?:hashtext\w*|hashint[48]|hashbpchar|uuid_hash|(?:binary_)?checksum|farm_fingerprint|hash|xxhash64|crc32)\s*\()
- id: algoscan.rd-3.sql-bucket.kotlin-words
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:%|\bmod\s*\())))[\s\S]*
  - pattern-regex: (?i:\b(?:hashtext\w*|hashint[48]|hashbpchar|uuid_hash|(?:binary_)?checksum|farm_fingerprint|hash|xxhash64|crc32)\s*\()
- id: algoscan.rd-3.sql-bucket.csharp-words
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:%|\bmod\s*\())))[\s\S]*
  - pattern-regex: (?i:\b(?:hashtext\w*|hashint[48]|hashbpchar|uuid_hash|(?:binary_)?checksum|farm_fingerprint|hash|xxhash64|crc32)\s*\()
- id: algoscan.rd-3.sql-bucket.ruby-words
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:%|\bmod\s*\())))[\s\S]*
  - pattern-regex: (?i:\b(?:hashtext\w*|hashint[48]|hashbpchar|uuid_hash|(?:binary_)?checksum|farm_fingerprint|hash|xxhash64|crc32)\s*\()
- id: algoscan.rd-3.sql-bucket.php-words
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:%|\bmod\s*\())))[\s\S]*
  - pattern-regex: (?i:\b(?:hashtext\w*|hashint[48]|hashbpchar|uuid_hash|(?:binary_)?checksum|farm_fingerprint|hash|xxhash64|crc32)\s*\()
- id: algoscan.rd-3.sql-bucket.rust-words
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:%|\bmod\s*\())))[\s\S]*
  - pattern-regex: (?i:\b(?:hashtext\w*|hashint[48]|hashbpchar|uuid_hash|(?:binary_)?checksum|farm_fingerprint|hash|xxhash64|crc32)\s*\()
- id: algoscan.rd-3.sql-bucket.cpp-words
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:%|\bmod\s*\())))[\s\S]*
  - pattern-regex: (?i:\b(?:hashtext\w*|hashint[48]|hashbpchar|uuid_hash|(?:binary_)?checksum|farm_fingerprint|hash|xxhash64|crc32)\s*\()
- id: algoscan.rd-3.sql-bucket.sql-words
  message: 'A possible RD-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:%|\bmod\s*\())))[\s\S]*
  - pattern-regex: (?i:\b(?:hashtext\w*|hashint[48]|hashbpchar|uuid_hash|(?:binary_)?checksum|farm_fingerprint|hash|xxhash64|crc32)\s*\()
