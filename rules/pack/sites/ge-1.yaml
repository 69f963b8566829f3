# Written by `algoscan generate` from the definitions in rules/. Do not edit.
rules:
- id: algoscan.ge-1.flat-distance.javascript-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-1.flat-distance.python-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-1.flat-distance.go-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-1.flat-distance.java-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-1.flat-distance.kotlin-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-1.flat-distance.csharp-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-1.flat-distance.ruby-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-1.flat-distance.php-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-1.flat-distance.rust-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-1.flat-distance.cpp-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-1.flat-distance.sql-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-1.flat-distance.javascript-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:[cC]oordinates|(?i:st_x\())))[\s\S]*
  - pattern-regex: (?i:sqrt|hypot|\bpow)|\*\* ?2
- id: algoscan.ge-1.flat-distance.python-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:[cC]oordinates|(?i:st_x\())))[\s\S]*
  - pattern-regex: (?i:sqrt|hypot|\bpow)|\*\* ?2
- id: algoscan.ge-1.flat-distance.go-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:[cC]oordinates|(?i:st_x\())))[\s\S]*
  - pattern-regex: (?i:sqrt|hypot|\bpow)|\*\* ?2
- id: algoscan.ge-1.flat-distance.java-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:[cC]oordinates|(?i:st_x\())))[\s\S]*
  - pattern-regex: (?i:sqrt|hypot|\bpow)|\*\* ?2
- id: algoscan.ge-1.flat-distance.kotlin-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:[cC]oordinates|(?i:st_x\())))[\s\S]*
  - pattern-regex: (?i:sqrt|hypot|\bpow)|\*\* ?2
- id: algoscan.ge-1.flat-distance.csharp-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:[cC]oordinates|(?i:st_x\())))[\s\S]*
  - pattern-regex: (?i:sqrt|hypot|\bpow)|\*\* ?2
- id: algoscan.ge-1.flat-distance.ruby-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:[cC]oordinates|(?i:st_x\())))[\s\S]*
  - pattern-regex: (?i:sqrt|hypot|\bpow)|\*\* ?2
- id: algoscan.ge-1.flat-distance.php-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:[cC]oordinates|(?i:st_x\())))[\s\S]*
  - pattern-regex: (?i:sqrt|hypot|\bpow)|\*\* ?2
- id: algoscan.ge-1.flat-distance.rust-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:[cC]oordinates|(?i:st_x\())))[\s\S]*
  - pattern-regex: (?i:sqrt|hypot|\bpow)|\*\* ?2
- id: algoscan.ge-1.flat-distance.cpp-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:[cC]oordinates|(?i:st_x\())))[\s\S]*
  - pattern-regex: (?i:sqrt|hypot|\bpow)|\*\* ?2
- id: algoscan.ge-1.flat-distance.sql-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:[cC]oordinates|(?i:st_x\())))[\s\S]*
  - pattern-regex: (?i:sqrt|hypot|\bpow)|\*\* ?2
- id: algoscan.ge-1.longitude-scale.javascript-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-1.longitude-scale.python-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-1.longitude-scale.go-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-1.longitude-scale.java-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-1.longitude-scale.kotlin-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-1.longitude-scale.csharp-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-1.longitude-scale.ruby-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-1.longitude-scale.php-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-1.longitude-scale.rust-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-1.longitude-scale.cpp-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-1.longitude-scale.sql-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-1.angle-unit.javascript-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|bearing|heading|azimuth)|(?:\b|_|\bd)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|\b(?:6371|3959|3958))))[\s\S]*
  - pattern-regex: (?i:\b(?:sin|cos|tan|sincos|sin_cos)\b)
- id: algoscan.ge-1.angle-unit.python-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|bearing|heading|azimuth)|(?:\b|_|\bd)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|\b(?:6371|3959|3958))))[\s\S]*
  - pattern-regex: (?i:\b(?:sin|cos|tan|sincos|sin_cos)\b)
- id: algoscan.ge-1.angle-unit.go-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|bearing|heading|azimuth)|(?:\b|_|\bd)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|\b(?:6371|3959|3958))))[\s\S]*
  - pattern-regex: (?i:\b(?:sin|cos|tan|sincos|sin_cos)\b)
- id: algoscan.ge-1.angle-unit.java-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|bearing|heading|azimuth)|(?:\b|_|\bd)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|\b(?:6371|3959|3958))))[\s\S]*
  - pattern-regex: (?i:\b(?:sin|cos|tan|sincos|sin_cos)\b)
- id: algoscan.ge-1.angle-unit.kotlin-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|bearing|heading|azimuth)|(?:\b|_|\bd)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|\b(?:6371|3959|3958))))[\s\S]*
  - pattern-regex: (?i:\b(?:sin|cos|tan|sincos|sin_cos)\b)
- id: algoscan.ge-1.angle-unit.csharp-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|bearing|heading|azimuth)|(?:\b|_|\bd)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|\b(?:6371|3959|3958))))[\s\S]*
  - pattern-regex: (?i:\b(?:sin|cos|tan|sincos|sin_cos)\b)
- id: algoscan.ge-1.angle-unit.ruby-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|bearing|heading|azimuth)|(?:\b|_|\bd)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|\b(?:6371|3959|3958))))[\s\S]*
  - pattern-regex: (?i:\b(?:sin|cos|tan|sincos|sin_cos)\b)
- id: algoscan.ge-1.angle-unit.php-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|bearing|heading|azimuth)|(?:\b|_|\bd)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|\b(?:6371|3959|3958))))[\s\S]*
  - pattern-regex: (?i:\b(?:sin|cos|tan|sincos|sin_cos)\b)
- id: algoscan.ge-1.angle-unit.rust-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|bearing|heading|azimuth)|(?:\b|_|\bd)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|\b(?:6371|3959|3958))))[\s\S]*
  - pattern-regex: (?i:\b(?:sin|cos|tan|sincos|sin_cos)\b)
- id: algoscan.ge-1.angle-unit.cpp-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|bearing|heading|azimuth)|(?:\b|_|\bd)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|\b(?:6371|3959|3958))))[\s\S]*
  - pattern-regex: (?i:\b(?:sin|cos|tan|sincos|sin_cos)\b)
- id: algoscan.ge-1.angle-unit.sql-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|bearing|heading|azimuth)|(?:\b|_|\bd)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|\b(?:6371|3959|3958))))[\s\S]*
  - pattern-regex: (?i:\b(?:sin|cos|tan|sincos|sin_cos)\b)
- id: algoscan.ge-1.angle-unit.javascript-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:sin|cos) as )))[\s\S]*
  - pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-1.angle-unit.python-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:sin|cos) as )))[\s\S]*
  - pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-1.angle-unit.go-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:sin|cos) as )))[\s\S]*
  - pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-1.angle-unit.java-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:sin|cos) as )))[\s\S]*
  - pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-1.angle-unit.kotlin-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:sin|cos) as )))[\s\S]*
  - pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-1.angle-unit.csharp-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:sin|cos) as )))[\s\S]*
  - pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-1.angle-unit.ruby-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:sin|cos) as )))[\s\S]*
  - pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-1.angle-unit.php-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:sin|cos) as )))[\s\S]*
  - pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-1.angle-unit.rust-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:sin|cos) as )))[\s\S]*
  - pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-1.angle-unit.cpp-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:sin|cos) as )))[\s\S]*
  - pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-1.angle-unit.sql-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:sin|cos) as )))[\s\S]*
  - pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-1.wrong-formula.javascript-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\ba(?:rc)?(?:sin|cos|tan2)\b)
- id: algoscan.ge-1.wrong-formula.python-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\ba(?:rc)?(?:sin|cos|tan2)\b)
- id: algoscan.ge-1.wrong-formula.go-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\ba(?:rc)?(?:sin|cos|tan2)\b)
- id: algoscan.ge-1.wrong-formula.java-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\ba(?:rc)?(?:sin|cos|tan2)\b)
- id: algoscan.ge-1.wrong-formula.kotlin-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\ba(?:rc)?(?:sin|cos|tan2)\b)
- id: algoscan.ge-1.wrong-formula.csharp-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\ba(?:rc)?(?:sin|cos|tan2)\b)
- id: algoscan.ge-1.wrong-formula.ruby-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\ba(?:rc)?(?:sin|cos|tan2)\b)
- id: algoscan.ge-1.wrong-formula.php-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\ba(?:rc)?(?:sin|cos|tan2)\b)
- id: algoscan.ge-1.wrong-formula.rust-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\ba(?:rc)?(?:sin|cos|tan2)\b)
- id: algoscan.ge-1.wrong-formula.cpp-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\ba(?:rc)?(?:sin|cos|tan2)\b)
- id: algoscan.ge-1.wrong-formula.sql-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\ba(?:rc)?(?:sin|cos|tan2)\b)
- id: algoscan.ge-1.planar-measure.python-calls
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  pattern-either:
  - patterns:
    - pattern: $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?s).*\b(?:ST_Area|ST_Buffer|ST_DWithin|ST_Distance|geodist|sjoin_nearest)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \b(?:ST_Area|ST_Buffer|ST_DWithin|ST_Distance|geodist|sjoin_nearest)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
  - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:ST_Area|ST_Buffer|ST_DWithin|ST_Distance|geodist|sjoin_nearest)[ \t]*(?:[,)#]|$)'
  - pattern-regex: \{[^{}\n]*\b(?:ST_Area|ST_Buffer|ST_DWithin|ST_Distance|geodist|sjoin_nearest)\(
- id: algoscan.ge-1.planar-measure.python-calls-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:Geod))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:fwd|geometry_length|inv|line_length)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:fwd|geometry_length|inv|line_length)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:fwd|geometry_length|inv|line_length)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:fwd|geometry_length|inv|line_length)\(
- id: algoscan.ge-1.planar-measure.python-calls-3
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:geoalchemy|geopandas|gis|shapely))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:area|buffer|distance|dwithin|hausdorff_distance|length)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:area|buffer|distance|dwithin|hausdorff_distance|length)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:area|buffer|distance|dwithin|hausdorff_distance|length)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:area|buffer|distance|dwithin|hausdorff_distance|length)\(
- id: algoscan.ge-1.planar-measure.python-calls-4
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:sklearn))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:BallTree|fit|fit_predict|kneighbors|pairwise_distances|query|query_radius)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:BallTree|fit|fit_predict|kneighbors|pairwise_distances|query|query_radius)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:BallTree|fit|fit_predict|kneighbors|pairwise_distances|query|query_radius)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:BallTree|fit|fit_predict|kneighbors|pairwise_distances|query|query_radius)\(
- id: algoscan.ge-1.planar-measure.python-calls-5
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:folium|func|geoalchemy2|haversine|math|osmnx|scipy|shapely|sklearn|sqlalchemy)\b)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:BallTree|Circle|KDTree|ST_Area|ST_Buffer|ST_DWithin|ST_Distance|ST_DistanceSphere|ST_Distance_Sphere|ST_Length|cKDTree|cdist|dist|distance|euclidean|euclidean_distances|great_circle|great_circle_vec|haversine|haversine_distances|haversine_vector|pairwise_distances|pdist)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:BallTree|Circle|KDTree|ST_Area|ST_Buffer|ST_DWithin|ST_Distance|ST_DistanceSphere|ST_Distance_Sphere|ST_Length|cKDTree|cdist|dist|distance|euclidean|euclidean_distances|great_circle|great_circle_vec|haversine|haversine_distances|haversine_vector|pairwise_distances|pdist)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:BallTree|Circle|KDTree|ST_Area|ST_Buffer|ST_DWithin|ST_Distance|ST_DistanceSphere|ST_Distance_Sphere|ST_Length|cKDTree|cdist|dist|distance|euclidean|euclidean_distances|great_circle|great_circle_vec|haversine|haversine_distances|haversine_vector|pairwise_distances|pdist)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:BallTree|Circle|KDTree|ST_Area|ST_Buffer|ST_DWithin|ST_Distance|ST_DistanceSphere|ST_Distance_Sphere|ST_Length|cKDTree|cdist|dist|distance|euclidean|euclidean_distances|great_circle|great_circle_vec|haversine|haversine_distances|haversine_vector|pairwise_distances|pdist)\(
- id: algoscan.ge-1.planar-measure.go-calls
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - go
  pattern-either:
  - patterns:
    - pattern: $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?s).*\b(?:Area|Bearing|BoundPad|Distance|DistanceFrom|DistanceHaversine|DistanceSquared|GreatCircleDistance|Length|LengthHaversine|NewBoundAroundPoint|PointAtBearingAndDistance)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \b(?:Area|Bearing|BoundPad|Distance|DistanceFrom|DistanceHaversine|DistanceSquared|GreatCircleDistance|Length|LengthHaversine|NewBoundAroundPoint|PointAtBearingAndDistance)(?:\[[^\n]*\])?\{(?:\s*\{[^{}]*\},?)*
  - pattern-regex: \b(?:Area|Bearing|BoundPad|Distance|DistanceFrom|DistanceHaversine|DistanceSquared|GreatCircleDistance|Length|LengthHaversine|NewBoundAroundPoint|PointAtBearingAndDistance)\[[^\n]*\]\(
  - pattern-regex: =[ \t]*(?:\w+\.)?(?:Area|Bearing|BoundPad|Distance|DistanceFrom|DistanceHaversine|DistanceSquared|GreatCircleDistance|Length|LengthHaversine|NewBoundAroundPoint|PointAtBearingAndDistance)[ \t]*(?://|$)
  - pattern-regex: (?:^|[^.\w])(?:Area|Bearing|BoundPad|Distance|DistanceFrom|DistanceHaversine|DistanceSquared|GreatCircleDistance|Length|LengthHaversine|NewBoundAroundPoint|PointAtBearingAndDistance)\(
- id: algoscan.ge-1.planar-measure.go-calls-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - go
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:s2\.LatLng))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:Distance)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:Distance)(?:\[[^\n]*\])?\{(?:\s*\{[^{}]*\},?)*
    - pattern-regex: \b(?:Distance)\[[^\n]*\]\(
    - pattern-regex: =[ \t]*(?:\w+\.)?(?:Distance)[ \t]*(?://|$)
    - pattern-regex: (?:^|[^.\w])(?:Distance)\(
- id: algoscan.ge-1.planar-measure.java-calls
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
        regex: (?s).*\b(?:computeDistanceBetween|computeLength|computeOffset|distance|distanceBetween|distanceSq|getOrthodromicDistance|haversinMeters|isWithinDistance|newDistanceQuery|orthodromicDistance|setCircularRegion)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: ::\s*(?:computeDistanceBetween|computeLength|computeOffset|distance|distanceBetween|distanceSq|getOrthodromicDistance|haversinMeters|isWithinDistance|newDistanceQuery|orthodromicDistance|setCircularRegion)\b|\b(?:computeDistanceBetween|computeLength|computeOffset|distance|distanceBetween|distanceSq|getOrthodromicDistance|haversinMeters|isWithinDistance|newDistanceQuery|orthodromicDistance|setCircularRegion)(?:<[^\n]*>)?::new\b
  - pattern-regex: \bnew\s+(?:\w+\.)*(?:computeDistanceBetween|computeLength|computeOffset|distance|distanceBetween|distanceSq|getOrthodromicDistance|haversinMeters|isWithinDistance|newDistanceQuery|orthodromicDistance|setCircularRegion)\b
- id: algoscan.ge-1.planar-measure.java-calls-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - java
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:android\.location))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:bearingTo|distanceTo)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:bearingTo|distanceTo)\b|\b(?:bearingTo|distanceTo)(?:<[^\n]*>)?::new\b
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:bearingTo|distanceTo)\b
- id: algoscan.ge-1.planar-measure.java-calls-3
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - java
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:jts))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:buffer|distance|getArea|getLength)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:buffer|distance|getArea|getLength)\b|\b(?:buffer|distance|getArea|getLength)(?:<[^\n]*>)?::new\b
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:buffer|distance|getArea|getLength)\b
- id: algoscan.ge-1.planar-measure.java-calls-4
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - java
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:spatial4j))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:calcDistance)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:calcDistance)\b|\b(?:calcDistance)(?:<[^\n]*>)?::new\b
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:calcDistance)\b
- id: algoscan.ge-1.planar-measure.kotlin-calls
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - kotlin
  pattern-either:
  - patterns:
    - pattern: $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?s).*\b(?:computeDistanceBetween|computeLength|computeOffset|distance|distanceBetween|distanceSq|getOrthodromicDistance|haversinMeters|isWithinDistance|newDistanceQuery|orthodromicDistance|setCircularRegion)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: ::\s*(?:computeDistanceBetween|computeLength|computeOffset|distance|distanceBetween|distanceSq|getOrthodromicDistance|haversinMeters|isWithinDistance|newDistanceQuery|orthodromicDistance|setCircularRegion)\b|\b(?:computeDistanceBetween|computeLength|computeOffset|distance|distanceBetween|distanceSq|getOrthodromicDistance|haversinMeters|isWithinDistance|newDistanceQuery|orthodromicDistance|setCircularRegion)(?:\s+as\s|\s*[<{])
  - pattern-regex: '[\w)\]][ \t]+(?:computeDistanceBetween|computeLength|computeOffset|distance|distanceBetween|distanceSq|getOrthodromicDistance|haversinMeters|isWithinDistance|newDistanceQuery|orthodromicDistance|setCircularRegion)[ \t]+[\w("]'
  - pattern-regex: (?:\btypealias\b|\$\{)[^\n]*\b(?:computeDistanceBetween|computeLength|computeOffset|distance|distanceBetween|distanceSq|getOrthodromicDistance|haversinMeters|isWithinDistance|newDistanceQuery|orthodromicDistance|setCircularRegion)\b
- id: algoscan.ge-1.planar-measure.kotlin-calls-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - kotlin
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:android\.location))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:bearingTo|distanceTo)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:bearingTo|distanceTo)\b|\b(?:bearingTo|distanceTo)(?:\s+as\s|\s*[<{])
    - pattern-regex: '[\w)\]][ \t]+(?:bearingTo|distanceTo)[ \t]+[\w("]'
    - pattern-regex: (?:\btypealias\b|\$\{)[^\n]*\b(?:bearingTo|distanceTo)\b
- id: algoscan.ge-1.planar-measure.kotlin-calls-3
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - kotlin
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:jts))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:area|buffer|distance|getArea|getLength|length)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:area|buffer|distance|getArea|getLength|length)\b|\b(?:area|buffer|distance|getArea|getLength|length)(?:\s+as\s|\s*[<{])
    - pattern-regex: '[\w)\]][ \t]+(?:area|buffer|distance|getArea|getLength|length)[ \t]+[\w("]'
    - pattern-regex: (?:\btypealias\b|\$\{)[^\n]*\b(?:area|buffer|distance|getArea|getLength|length)\b
- id: algoscan.ge-1.planar-measure.kotlin-calls-4
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - kotlin
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:spatial4j))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:calcDistance)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:calcDistance)\b|\b(?:calcDistance)(?:\s+as\s|\s*[<{])
    - pattern-regex: '[\w)\]][ \t]+(?:calcDistance)[ \t]+[\w("]'
    - pattern-regex: (?:\btypealias\b|\$\{)[^\n]*\b(?:calcDistance)\b
- id: algoscan.ge-1.planar-measure.csharp-calls
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
        regex: (?s).*\b(?:GetDistanceTo|IsWithinDistance)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \bnew\s+(?:\w+\.)*(?:GetDistanceTo|IsWithinDistance)\b
  - pattern-regex: \b(?:GetDistanceTo|IsWithinDistance)(?:<[^\n=;]*>)?\??\s+\w+\s*(?:\{[^{}]*\}\s*)?=>?\s*new\b
  - pattern-regex: =\s*(?:\w+(?:\.|::))*(?:GetDistanceTo|IsWithinDistance)(?:<[^\n]*>)?\s*;
- id: algoscan.ge-1.planar-measure.csharp-calls-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - csharp
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:NetTopologySuite))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:Area|Buffer|Distance|Length)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:Area|Buffer|Distance|Length)\b
    - pattern-regex: \b(?:Area|Buffer|Distance|Length)(?:<[^\n=;]*>)?\??\s+\w+\s*(?:\{[^{}]*\}\s*)?=>?\s*new\b
    - pattern-regex: =\s*(?:\w+(?:\.|::))*(?:Area|Buffer|Distance|Length)(?:<[^\n]*>)?\s*;
- id: algoscan.ge-1.planar-measure.ruby-calls
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: \b(?:bounding_box|distance|distance_between|near|nearbys)\b
- id: algoscan.ge-1.planar-measure.ruby-calls-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:FACTORY|RGeo|factory))))[\s\S]*
  - pattern-regex: \b(?:buffer)\b
- id: algoscan.ge-1.planar-measure.ruby-calls-3
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:geocoded_by))))[\s\S]*
  - pattern-regex: \b(?:distance_from|distance_to|near)\b
- id: algoscan.ge-1.planar-measure.rust-calls
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: \b(?:distance|euclidean_distance|euclidean_length|geodesic_distance|geodesic_length|haversine_distance|haversine_length|rhumb_distance|signed_area|unsigned_area|vincenty_distance)\s*(?:[(<{!]|::|/[*/]|as\s)|::(?:distance|euclidean_distance|euclidean_length|geodesic_distance|geodesic_length|haversine_distance|haversine_length|rhumb_distance|signed_area|unsigned_area|vincenty_distance)\b
- id: algoscan.ge-1.planar-measure.cpp-calls
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  pattern-regex: \b(?:atDistanceAndAzimuth)(?:\s*(?:[(<{;]|/[*/])|\s+\w+\s*[({=;,\[])
- id: algoscan.ge-1.planar-measure.cpp-calls-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:GeographicLib))))[\s\S]*
  - pattern-regex: \b(?:Inverse)(?:\s*(?:[(<{;]|/[*/])|\s+\w+\s*[({=;,\[])
- id: algoscan.ge-1.planar-measure.cpp-calls-3
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:OGR))))[\s\S]*
  - pattern-regex: \b(?:Buffer|Distance)(?:\s*(?:[(<{;]|/[*/])|\s+\w+\s*[({=;,\[])
- id: algoscan.ge-1.planar-measure.cpp-calls-4
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:QGeoCoordinate))))[\s\S]*
  - pattern-regex: \b(?:distanceTo)(?:\s*(?:[(<{;]|/[*/])|\s+\w+\s*[({=;,\[])
- id: algoscan.ge-1.planar-measure.python-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:shapely|gis|geopandas|geoalchemy|jts|NetTopologySuite)))[\s\S]*
  - pattern-regex: \.(?:area|length|Area|Length)\b
- id: algoscan.ge-1.planar-measure.kotlin-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:shapely|gis|geopandas|geoalchemy|jts|NetTopologySuite)))[\s\S]*
  - pattern-regex: \.(?:area|length|Area|Length)\b
- id: algoscan.ge-1.planar-measure.csharp-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:shapely|gis|geopandas|geoalchemy|jts|NetTopologySuite)))[\s\S]*
  - pattern-regex: \.(?:area|length|Area|Length)\b
- id: algoscan.ge-1.degrees-in-sql.javascript-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  pattern-regex: (?i:\bst_(?:\w*distance|dwithin|buffer|expand|cluster\w+|length|perimeter|area)["']?\s*[(,])|__dwithin\b|<->
- id: algoscan.ge-1.degrees-in-sql.python-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: (?i:\bst_(?:\w*distance|dwithin|buffer|expand|cluster\w+|length|perimeter|area)["']?\s*[(,])|__dwithin\b|<->
- id: algoscan.ge-1.degrees-in-sql.go-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: (?i:\bst_(?:\w*distance|dwithin|buffer|expand|cluster\w+|length|perimeter|area)["']?\s*[(,])|__dwithin\b|<->
- id: algoscan.ge-1.degrees-in-sql.java-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: (?i:\bst_(?:\w*distance|dwithin|buffer|expand|cluster\w+|length|perimeter|area)["']?\s*[(,])|__dwithin\b|<->
- id: algoscan.ge-1.degrees-in-sql.kotlin-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: (?i:\bst_(?:\w*distance|dwithin|buffer|expand|cluster\w+|length|perimeter|area)["']?\s*[(,])|__dwithin\b|<->
- id: algoscan.ge-1.degrees-in-sql.csharp-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: (?i:\bst_(?:\w*distance|dwithin|buffer|expand|cluster\w+|length|perimeter|area)["']?\s*[(,])|__dwithin\b|<->
- id: algoscan.ge-1.degrees-in-sql.ruby-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: (?i:\bst_(?:\w*distance|dwithin|buffer|expand|cluster\w+|length|perimeter|area)["']?\s*[(,])|__dwithin\b|<->
- id: algoscan.ge-1.degrees-in-sql.php-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: (?i:\bst_(?:\w*distance|dwithin|buffer|expand|cluster\w+|length|perimeter|area)["']?\s*[(,])|__dwithin\b|<->
- id: algoscan.ge-1.degrees-in-sql.rust-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: (?i:\bst_(?:\w*distance|dwithin|buffer|expand|cluster\w+|length|perimeter|area)["']?\s*[(,])|__dwithin\b|<->
- id: algoscan.ge-1.degrees-in-sql.cpp-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  pattern-regex: (?i:\bst_(?:\w*distance|dwithin|buffer|expand|cluster\w+|length|perimeter|area)["']?\s*[(,])|__dwithin\b|<->
- id: algoscan.ge-1.degrees-in-sql.sql-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  pattern-regex: (?i:\bst_(?:\w*distance|dwithin|buffer|expand|cluster\w+|length|perimeter|area)["']?\s*[(,])|__dwithin\b|<->
- id: algoscan.ge-1.mixed-lengths.javascript-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  pattern-regex: (?i:kilomet|nautical|\bst_\w*d(?:istance|within)|earth_|\$maxDistance|\$centerSphere|<@>|distanceField)|(?:\b|_)(?:km|miles|meters|metres|KM|MILES|METERS|METRES)(?:[^a-z]|$)|[a-z](?:Km|KM|Miles|Meters|Metres|Nm|Mi)(?:[^a-z]|$)
- id: algoscan.ge-1.mixed-lengths.python-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: (?i:kilomet|nautical|\bst_\w*d(?:istance|within)|earth_|\$maxDistance|\$centerSphere|<@>|distanceField)|(?:\b|_)(?:km|miles|meters|metres|KM|MILES|METERS|METRES)(?:[^a-z]|$)|[a-z](?:Km|KM|Miles|Meters|Metres|Nm|Mi)(?:[^a-z]|$)
- id: algoscan.ge-1.mixed-lengths.go-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: (?i:kilomet|nautical|\bst_\w*d(?:istance|within)|earth_|\$maxDistance|\$centerSphere|<@>|distanceField)|(?:\b|_)(?:km|miles|meters|metres|KM|MILES|METERS|METRES)(?:[^a-z]|$)|[a-z](?:Km|KM|Miles|Meters|Metres|Nm|Mi)(?:[^a-z]|$)
- id: algoscan.ge-1.mixed-lengths.java-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: (?i:kilomet|nautical|\bst_\w*d(?:istance|within)|earth_|\$maxDistance|\$centerSphere|<@>|distanceField)|(?:\b|_)(?:km|miles|meters|metres|KM|MILES|METERS|METRES)(?:[^a-z]|$)|[a-z](?:Km|KM|Miles|Meters|Metres|Nm|Mi)(?:[^a-z]|$)
- id: algoscan.ge-1.mixed-lengths.kotlin-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: (?i:kilomet|nautical|\bst_\w*d(?:istance|within)|earth_|\$maxDistance|\$centerSphere|<@>|distanceField)|(?:\b|_)(?:km|miles|meters|metres|KM|MILES|METERS|METRES)(?:[^a-z]|$)|[a-z](?:Km|KM|Miles|Meters|Metres|Nm|Mi)(?:[^a-z]|$)
- id: algoscan.ge-1.mixed-lengths.csharp-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: (?i:kilomet|nautical|\bst_\w*d(?:istance|within)|earth_|\$maxDistance|\$centerSphere|<@>|distanceField)|(?:\b|_)(?:km|miles|meters|metres|KM|MILES|METERS|METRES)(?:[^a-z]|$)|[a-z](?:Km|KM|Miles|Meters|Metres|Nm|Mi)(?:[^a-z]|$)
- id: algoscan.ge-1.mixed-lengths.ruby-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: (?i:kilomet|nautical|\bst_\w*d(?:istance|within)|earth_|\$maxDistance|\$centerSphere|<@>|distanceField)|(?:\b|_)(?:km|miles|meters|metres|KM|MILES|METERS|METRES)(?:[^a-z]|$)|[a-z](?:Km|KM|Miles|Meters|Metres|Nm|Mi)(?:[^a-z]|$)
- id: algoscan.ge-1.mixed-lengths.php-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: (?i:kilomet|nautical|\bst_\w*d(?:istance|within)|earth_|\$maxDistance|\$centerSphere|<@>|distanceField)|(?:\b|_)(?:km|miles|meters|metres|KM|MILES|METERS|METRES)(?:[^a-z]|$)|[a-z](?:Km|KM|Miles|Meters|Metres|Nm|Mi)(?:[^a-z]|$)
- id: algoscan.ge-1.mixed-lengths.rust-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: (?i:kilomet|nautical|\bst_\w*d(?:istance|within)|earth_|\$maxDistance|\$centerSphere|<@>|distanceField)|(?:\b|_)(?:km|miles|meters|metres|KM|MILES|METERS|METRES)(?:[^a-z]|$)|[a-z](?:Km|KM|Miles|Meters|Metres|Nm|Mi)(?:[^a-z]|$)
- id: algoscan.ge-1.mixed-lengths.cpp-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  pattern-regex: (?i:kilomet|nautical|\bst_\w*d(?:istance|within)|earth_|\$maxDistance|\$centerSphere|<@>|distanceField)|(?:\b|_)(?:km|miles|meters|metres|KM|MILES|METERS|METRES)(?:[^a-z]|$)|[a-z](?:Km|KM|Miles|Meters|Metres|Nm|Mi)(?:[^a-z]|$)
- id: algoscan.ge-1.mixed-lengths.sql-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  pattern-regex: (?i:kilomet|nautical|\bst_\w*d(?:istance|within)|earth_|\$maxDistance|\$centerSphere|<@>|distanceField)|(?:\b|_)(?:km|miles|meters|metres|KM|MILES|METERS|METRES)(?:[^a-z]|$)|[a-z](?:Km|KM|Miles|Meters|Metres|Nm|Mi)(?:[^a-z]|$)
- id: algoscan.ge-1.mixed-lengths.javascript-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:distance|haversine|radius|latitude)|\blat\b)))[\s\S]*
  - pattern-regex: (?:_(?:m|mi|nm|ft|feet|M|MI|NM|FT|FEET)|[a-z](?:M|Ft|Feet))\b
- id: algoscan.ge-1.mixed-lengths.python-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:distance|haversine|radius|latitude)|\blat\b)))[\s\S]*
  - pattern-regex: (?:_(?:m|mi|nm|ft|feet|M|MI|NM|FT|FEET)|[a-z](?:M|Ft|Feet))\b
- id: algoscan.ge-1.mixed-lengths.go-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:distance|haversine|radius|latitude)|\blat\b)))[\s\S]*
  - pattern-regex: (?:_(?:m|mi|nm|ft|feet|M|MI|NM|FT|FEET)|[a-z](?:M|Ft|Feet))\b
- id: algoscan.ge-1.mixed-lengths.java-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:distance|haversine|radius|latitude)|\blat\b)))[\s\S]*
  - pattern-regex: (?:_(?:m|mi|nm|ft|feet|M|MI|NM|FT|FEET)|[a-z](?:M|Ft|Feet))\b
- id: algoscan.ge-1.mixed-lengths.kotlin-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:distance|haversine|radius|latitude)|\blat\b)))[\s\S]*
  - pattern-regex: (?:_(?:m|mi|nm|ft|feet|M|MI|NM|FT|FEET)|[a-z](?:M|Ft|Feet))\b
- id: algoscan.ge-1.mixed-lengths.csharp-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:distance|haversine|radius|latitude)|\blat\b)))[\s\S]*
  - pattern-regex: (?:_(?:m|mi|nm|ft|feet|M|MI|NM|FT|FEET)|[a-z](?:M|Ft|Feet))\b
- id: algoscan.ge-1.mixed-lengths.ruby-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:distance|haversine|radius|latitude)|\blat\b)))[\s\S]*
  - pattern-regex: (?:_(?:m|mi|nm|ft|feet|M|MI|NM|FT|FEET)|[a-z](?:M|Ft|Feet))\b
- id: algoscan.ge-1.mixed-lengths.php-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:distance|haversine|radius|latitude)|\blat\b)))[\s\S]*
  - pattern-regex: (?:_(?:m|mi|nm|ft|feet|M|MI|NM|FT|FEET)|[a-z](?:M|Ft|Feet))\b
- id: algoscan.ge-1.mixed-lengths.rust-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:distance|haversine|radius|latitude)|\blat\b)))[\s\S]*
  - pattern-regex: (?:_(?:m|mi|nm|ft|feet|M|MI|NM|FT|FEET)|[a-z](?:M|Ft|Feet))\b
- id: algoscan.ge-1.mixed-lengths.cpp-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:distance|haversine|radius|latitude)|\blat\b)))[\s\S]*
  - pattern-regex: (?:_(?:m|mi|nm|ft|feet|M|MI|NM|FT|FEET)|[a-z](?:M|Ft|Feet))\b
- id: algoscan.ge-1.mixed-lengths.sql-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:distance|haversine|radius|latitude)|\blat\b)))[\s\S]*
  - pattern-regex: (?:_(?:m|mi|nm|ft|feet|M|MI|NM|FT|FEET)|[a-z](?:M|Ft|Feet))\b
- id: algoscan.ge-1.mixed-lengths.javascript-words-3
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|haversine|\b(?:km|miles|met(?:er|re)s)\b)|\bl(?:at|ng)\b)))[\s\S]*
  - pattern-regex: (?i:distance|haversine|radius)
- id: algoscan.ge-1.mixed-lengths.python-words-3
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|haversine|\b(?:km|miles|met(?:er|re)s)\b)|\bl(?:at|ng)\b)))[\s\S]*
  - pattern-regex: (?i:distance|haversine|radius)
- id: algoscan.ge-1.mixed-lengths.go-words-3
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|haversine|\b(?:km|miles|met(?:er|re)s)\b)|\bl(?:at|ng)\b)))[\s\S]*
  - pattern-regex: (?i:distance|haversine|radius)
- id: algoscan.ge-1.mixed-lengths.java-words-3
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|haversine|\b(?:km|miles|met(?:er|re)s)\b)|\bl(?:at|ng)\b)))[\s\S]*
  - pattern-regex: (?i:distance|haversine|radius)
- id: algoscan.ge-1.mixed-lengths.kotlin-words-3
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|haversine|\b(?:km|miles|met(?:er|re)s)\b)|\bl(?:at|ng)\b)))[\s\S]*
  - pattern-regex: (?i:distance|haversine|radius)
- id: algoscan.ge-1.mixed-lengths.csharp-words-3
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|haversine|\b(?:km|miles|met(?:er|re)s)\b)|\bl(?:at|ng)\b)))[\s\S]*
  - pattern-regex: (?i:distance|haversine|radius)
- id: algoscan.ge-1.mixed-lengths.ruby-words-3
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|haversine|\b(?:km|miles|met(?:er|re)s)\b)|\bl(?:at|ng)\b)))[\s\S]*
  - pattern-regex: (?i:distance|haversine|radius)
- id: algoscan.ge-1.mixed-lengths.php-words-3
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|haversine|\b(?:km|miles|met(?:er|re)s)\b)|\bl(?:at|ng)\b)))[\s\S]*
  - pattern-regex: (?i:distance|haversine|radius)
- id: algoscan.ge-1.mixed-lengths.rust-words-3
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|haversine|\b(?:km|miles|met(?:er|re)s)\b)|\bl(?:at|ng)\b)))[\s\S]*
  - pattern-regex: (?i:distance|haversine|radius)
- id: algoscan.ge-1.mixed-lengths.cpp-words-3
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|haversine|\b(?:km|miles|met(?:er|re)s)\b)|\bl(?:at|ng)\b)))[\s\S]*
  - pattern-regex: (?i:distance|haversine|radius)
- id: algoscan.ge-1.mixed-lengths.sql-words-3
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|haversine|\b(?:km|miles|met(?:er|re)s)\b)|\bl(?:at|ng)\b)))[\s\S]*
  - pattern-regex: (?i:distance|haversine|radius)
- id: algoscan.ge-1.mixed-rate.javascript-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  pattern-regex: (?i:per_?(?:km|kilomet|mile|met(?:er|re))|(?:kmh|kph|kmph|mph|mps)\b|earth_?radius|earth_(?:km|m|mi)\b)|/ *(?:637[18]|39[56]\d)
- id: algoscan.ge-1.mixed-rate.python-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: (?i:per_?(?:km|kilomet|mile|met(?:er|re))|(?:kmh|kph|kmph|mph|mps)\b|earth_?radius|earth_(?:km|m|mi)\b)|/ *(?:637[18]|39[56]\d)
- id: algoscan.ge-1.mixed-rate.go-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: (?i:per_?(?:km|kilomet|mile|met(?:er|re))|(?:kmh|kph|kmph|mph|mps)\b|earth_?radius|earth_(?:km|m|mi)\b)|/ *(?:637[18]|39[56]\d)
- id: algoscan.ge-1.mixed-rate.java-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: (?i:per_?(?:km|kilomet|mile|met(?:er|re))|(?:kmh|kph|kmph|mph|mps)\b|earth_?radius|earth_(?:km|m|mi)\b)|/ *(?:637[18]|39[56]\d)
- id: algoscan.ge-1.mixed-rate.kotlin-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: (?i:per_?(?:km|kilomet|mile|met(?:er|re))|(?:kmh|kph|kmph|mph|mps)\b|earth_?radius|earth_(?:km|m|mi)\b)|/ *(?:637[18]|39[56]\d)
- id: algoscan.ge-1.mixed-rate.csharp-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: (?i:per_?(?:km|kilomet|mile|met(?:er|re))|(?:kmh|kph|kmph|mph|mps)\b|earth_?radius|earth_(?:km|m|mi)\b)|/ *(?:637[18]|39[56]\d)
- id: algoscan.ge-1.mixed-rate.ruby-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: (?i:per_?(?:km|kilomet|mile|met(?:er|re))|(?:kmh|kph|kmph|mph|mps)\b|earth_?radius|earth_(?:km|m|mi)\b)|/ *(?:637[18]|39[56]\d)
- id: algoscan.ge-1.mixed-rate.php-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: (?i:per_?(?:km|kilomet|mile|met(?:er|re))|(?:kmh|kph|kmph|mph|mps)\b|earth_?radius|earth_(?:km|m|mi)\b)|/ *(?:637[18]|39[56]\d)
- id: algoscan.ge-1.mixed-rate.rust-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: (?i:per_?(?:km|kilomet|mile|met(?:er|re))|(?:kmh|kph|kmph|mph|mps)\b|earth_?radius|earth_(?:km|m|mi)\b)|/ *(?:637[18]|39[56]\d)
- id: algoscan.ge-1.mixed-rate.cpp-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  pattern-regex: (?i:per_?(?:km|kilomet|mile|met(?:er|re))|(?:kmh|kph|kmph|mph|mps)\b|earth_?radius|earth_(?:km|m|mi)\b)|/ *(?:637[18]|39[56]\d)
- id: algoscan.ge-1.mixed-rate.sql-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  pattern-regex: (?i:per_?(?:km|kilomet|mile|met(?:er|re))|(?:kmh|kph|kmph|mph|mps)\b|earth_?radius|earth_(?:km|m|mi)\b)|/ *(?:637[18]|39[56]\d)
- id: algoscan.ge-1.mixed-rate.javascript-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:6_?37[18]|39[56]\d))))[\s\S]*
  - pattern-regex: / *R\b
- id: algoscan.ge-1.mixed-rate.python-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:6_?37[18]|39[56]\d))))[\s\S]*
  - pattern-regex: / *R\b
- id: algoscan.ge-1.mixed-rate.go-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:6_?37[18]|39[56]\d))))[\s\S]*
  - pattern-regex: / *R\b
- id: algoscan.ge-1.mixed-rate.java-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:6_?37[18]|39[56]\d))))[\s\S]*
  - pattern-regex: / *R\b
- id: algoscan.ge-1.mixed-rate.kotlin-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:6_?37[18]|39[56]\d))))[\s\S]*
  - pattern-regex: / *R\b
- id: algoscan.ge-1.mixed-rate.csharp-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:6_?37[18]|39[56]\d))))[\s\S]*
  - pattern-regex: / *R\b
- id: algoscan.ge-1.mixed-rate.ruby-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:6_?37[18]|39[56]\d))))[\s\S]*
  - pattern-regex: / *R\b
- id: algoscan.ge-1.mixed-rate.php-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:6_?37[18]|39[56]\d))))[\s\S]*
  - pattern-regex: / *R\b
- id: algoscan.ge-1.mixed-rate.rust-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:6_?37[18]|39[56]\d))))[\s\S]*
  - pattern-regex: / *R\b
- id: algoscan.ge-1.mixed-rate.cpp-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:6_?37[18]|39[56]\d))))[\s\S]*
  - pattern-regex: / *R\b
- id: algoscan.ge-1.mixed-rate.sql-words-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:6_?37[18]|39[56]\d))))[\s\S]*
  - pattern-regex: / *R\b
- id: algoscan.ge-1.truncated-length.javascript-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  pattern-regex: (?:(?i:radius|distance|met(?:er|re)s|_m)|[a-z]M)(?:\(\))? *//? *[\w:$@]
- id: algoscan.ge-1.truncated-length.python-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: (?:(?i:radius|distance|met(?:er|re)s|_m)|[a-z]M)(?:\(\))? *//? *[\w:$@]
- id: algoscan.ge-1.truncated-length.go-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: (?:(?i:radius|distance|met(?:er|re)s|_m)|[a-z]M)(?:\(\))? *//? *[\w:$@]
- id: algoscan.ge-1.truncated-length.java-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: (?:(?i:radius|distance|met(?:er|re)s|_m)|[a-z]M)(?:\(\))? *//? *[\w:$@]
- id: algoscan.ge-1.truncated-length.kotlin-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: (?:(?i:radius|distance|met(?:er|re)s|_m)|[a-z]M)(?:\(\))? *//? *[\w:$@]
- id: algoscan.ge-1.truncated-length.csharp-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: (?:(?i:radius|distance|met(?:er|re)s|_m)|[a-z]M)(?:\(\))? *//? *[\w:$@]
- id: algoscan.ge-1.truncated-length.ruby-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: (?:(?i:radius|distance|met(?:er|re)s|_m)|[a-z]M)(?:\(\))? *//? *[\w:$@]
- id: algoscan.ge-1.truncated-length.php-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: (?:(?i:radius|distance|met(?:er|re)s|_m)|[a-z]M)(?:\(\))? *//? *[\w:$@]
- id: algoscan.ge-1.truncated-length.rust-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: (?:(?i:radius|distance|met(?:er|re)s|_m)|[a-z]M)(?:\(\))? *//? *[\w:$@]
- id: algoscan.ge-1.truncated-length.cpp-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  pattern-regex: (?:(?i:radius|distance|met(?:er|re)s|_m)|[a-z]M)(?:\(\))? *//? *[\w:$@]
- id: algoscan.ge-1.truncated-length.sql-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  pattern-regex: (?:(?i:radius|distance|met(?:er|re)s|_m)|[a-z]M)(?:\(\))? *//? *[\w:$@]
- id: algoscan.ge-1.library-unit.javascript-calls
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - javascript
  - typescript
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:computeDistanceBetween|computeHeading|computeLength|computeOffset|geoDist|geodist)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:computeDistanceBetween|computeHeading|computeLength|computeOffset|geoDist|geodist)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:computeDistanceBetween|computeHeading|computeLength|computeOffset|geoDist|geodist)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:computeDistanceBetween|computeHeading|computeLength|computeOffset|geoDist|geodist)[ \t]*(?:[;,)]|$)
- id: algoscan.ge-1.library-unit.javascript-calls-text
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b))))[\s\S]*
  - pattern-either:
    - pattern-regex: \b(?:computeDistanceBetween|computeHeading|computeLength|computeOffset|geoDist|geodist)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
    - pattern-regex: \b(?:computeDistanceBetween|computeHeading|computeLength|computeOffset|geoDist|geodist)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:computeDistanceBetween|computeHeading|computeLength|computeOffset|geoDist|geodist)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:computeDistanceBetween|computeHeading|computeLength|computeOffset|geoDist|geodist)[ \t]*(?:[;,)]|$)
- id: algoscan.ge-1.library-unit.javascript-calls-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - javascript
  - typescript
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b)))(?=[\s\S]*?(?:(?i:L\.circle\(|maps\.Circle))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:setRadius)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:setRadius)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:setRadius)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:setRadius)[ \t]*(?:[;,)]|$)
- id: algoscan.ge-1.library-unit.javascript-calls-2-text
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b)))(?=[\s\S]*?(?:(?i:L\.circle\(|maps\.Circle))))[\s\S]*
  - pattern-either:
    - pattern-regex: \b(?:setRadius)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
    - pattern-regex: \b(?:setRadius)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:setRadius)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:setRadius)[ \t]*(?:[;,)]|$)
- id: algoscan.ge-1.library-unit.javascript-calls-3
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - javascript
  - typescript
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b)))(?=[\s\S]*?(?:(?i:L\.latLng|LatLng\(|LngLat\(|getLatLng))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:distanceTo)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:distanceTo)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:distanceTo)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:distanceTo)[ \t]*(?:[;,)]|$)
- id: algoscan.ge-1.library-unit.javascript-calls-3-text
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b)))(?=[\s\S]*?(?:(?i:L\.latLng|LatLng\(|LngLat\(|getLatLng))))[\s\S]*
  - pattern-either:
    - pattern-regex: \b(?:distanceTo)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
    - pattern-regex: \b(?:distanceTo)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:distanceTo)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:distanceTo)[ \t]*(?:[;,)]|$)
- id: algoscan.ge-1.library-unit.javascript-calls-4
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - javascript
  - typescript
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b)))(?=[\s\S]*?(?:(?i:map\.distance\())))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:distance)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:distance)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:distance)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:distance)[ \t]*(?:[;,)]|$)
- id: algoscan.ge-1.library-unit.javascript-calls-4-text
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b)))(?=[\s\S]*?(?:(?i:map\.distance\())))[\s\S]*
  - pattern-either:
    - pattern-regex: \b(?:distance)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
    - pattern-regex: \b(?:distance)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:distance)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:distance)[ \t]*(?:[;,)]|$)
- id: algoscan.ge-1.library-unit.javascript-calls-5
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - javascript
  - typescript
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b)))(?=[\s\S]*?(?:\b(?:L|d3|geofire|geolib|google|haversine|leaflet|ol|react|turf)\b)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:Circle|along|bearing|buffer|circle|clustersDbscan|computeDestinationPoint|default|destination|distance|distanceBetween|geoDistance|geohashQueryBounds|getBoundsOfDistance|getDistance|getLength|getPathLength|getPreciseDistance|isPointWithinRadius|length|lineChunk|lineSliceAlong|pointToLineDistance|rhumbBearing|rhumbDistance|transformTranslate)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:Circle|along|bearing|buffer|circle|clustersDbscan|computeDestinationPoint|default|destination|distance|distanceBetween|geoDistance|geohashQueryBounds|getBoundsOfDistance|getDistance|getLength|getPathLength|getPreciseDistance|isPointWithinRadius|length|lineChunk|lineSliceAlong|pointToLineDistance|rhumbBearing|rhumbDistance|transformTranslate)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:Circle|along|bearing|buffer|circle|clustersDbscan|computeDestinationPoint|default|destination|distance|distanceBetween|geoDistance|geohashQueryBounds|getBoundsOfDistance|getDistance|getLength|getPathLength|getPreciseDistance|isPointWithinRadius|length|lineChunk|lineSliceAlong|pointToLineDistance|rhumbBearing|rhumbDistance|transformTranslate)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:Circle|along|bearing|buffer|circle|clustersDbscan|computeDestinationPoint|default|destination|distance|distanceBetween|geoDistance|geohashQueryBounds|getBoundsOfDistance|getDistance|getLength|getPathLength|getPreciseDistance|isPointWithinRadius|length|lineChunk|lineSliceAlong|pointToLineDistance|rhumbBearing|rhumbDistance|transformTranslate)[ \t]*(?:[;,)]|$)
- id: algoscan.ge-1.library-unit.javascript-calls-5-text
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b)))(?=[\s\S]*?(?:\b(?:L|d3|geofire|geolib|google|haversine|leaflet|ol|react|turf)\b)))[\s\S]*
  - pattern-either:
    - pattern-regex: \b(?:Circle|along|bearing|buffer|circle|clustersDbscan|computeDestinationPoint|default|destination|distance|distanceBetween|geoDistance|geohashQueryBounds|getBoundsOfDistance|getDistance|getLength|getPathLength|getPreciseDistance|isPointWithinRadius|length|lineChunk|lineSliceAlong|pointToLineDistance|rhumbBearing|rhumbDistance|transformTranslate)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
    - pattern-regex: \b(?:Circle|along|bearing|buffer|circle|clustersDbscan|computeDestinationPoint|default|destination|distance|distanceBetween|geoDistance|geohashQueryBounds|getBoundsOfDistance|getDistance|getLength|getPathLength|getPreciseDistance|isPointWithinRadius|length|lineChunk|lineSliceAlong|pointToLineDistance|rhumbBearing|rhumbDistance|transformTranslate)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:Circle|along|bearing|buffer|circle|clustersDbscan|computeDestinationPoint|default|destination|distance|distanceBetween|geoDistance|geohashQueryBounds|getBoundsOfDistance|getDistance|getLength|getPathLength|getPreciseDistance|isPointWithinRadius|length|lineChunk|lineSliceAlong|pointToLineDistance|rhumbBearing|rhumbDistance|transformTranslate)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:Circle|along|bearing|buffer|circle|clustersDbscan|computeDestinationPoint|default|destination|distance|distanceBetween|geoDistance|geohashQueryBounds|getBoundsOfDistance|getDistance|getLength|getPathLength|getPreciseDistance|isPointWithinRadius|length|lineChunk|lineSliceAlong|pointToLineDistance|rhumbBearing|rhumbDistance|transformTranslate)[ \t]*(?:[;,)]|$)
- id: algoscan.ge-1.library-unit.python-calls
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:ST_Area|ST_Buffer|ST_DWithin|ST_Distance|geodist|sjoin_nearest)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:ST_Area|ST_Buffer|ST_DWithin|ST_Distance|geodist|sjoin_nearest)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:ST_Area|ST_Buffer|ST_DWithin|ST_Distance|geodist|sjoin_nearest)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:ST_Area|ST_Buffer|ST_DWithin|ST_Distance|geodist|sjoin_nearest)\(
- id: algoscan.ge-1.library-unit.python-calls-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b)))(?=[\s\S]*?(?:(?i:Geod))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:fwd|geometry_length|inv|line_length)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:fwd|geometry_length|inv|line_length)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:fwd|geometry_length|inv|line_length)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:fwd|geometry_length|inv|line_length)\(
- id: algoscan.ge-1.library-unit.python-calls-3
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b)))(?=[\s\S]*?(?:(?i:geoalchemy|geopandas|gis|shapely))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:area|buffer|distance|dwithin|hausdorff_distance|length)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:area|buffer|distance|dwithin|hausdorff_distance|length)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:area|buffer|distance|dwithin|hausdorff_distance|length)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:area|buffer|distance|dwithin|hausdorff_distance|length)\(
- id: algoscan.ge-1.library-unit.python-calls-4
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b)))(?=[\s\S]*?(?:(?i:sklearn))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:BallTree|fit|fit_predict|kneighbors|pairwise_distances|query|query_radius)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:BallTree|fit|fit_predict|kneighbors|pairwise_distances|query|query_radius)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:BallTree|fit|fit_predict|kneighbors|pairwise_distances|query|query_radius)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:BallTree|fit|fit_predict|kneighbors|pairwise_distances|query|query_radius)\(
- id: algoscan.ge-1.library-unit.python-calls-5
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b)))(?=[\s\S]*?(?:\b(?:folium|func|geoalchemy2|haversine|math|osmnx|scipy|shapely|sklearn|sqlalchemy)\b)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:BallTree|Circle|KDTree|ST_Area|ST_Buffer|ST_DWithin|ST_Distance|ST_DistanceSphere|ST_Distance_Sphere|ST_Length|cKDTree|cdist|dist|distance|euclidean|euclidean_distances|great_circle|great_circle_vec|haversine|haversine_distances|haversine_vector|pairwise_distances|pdist)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:BallTree|Circle|KDTree|ST_Area|ST_Buffer|ST_DWithin|ST_Distance|ST_DistanceSphere|ST_Distance_Sphere|ST_Length|cKDTree|cdist|dist|distance|euclidean|euclidean_distances|great_circle|great_circle_vec|haversine|haversine_distances|haversine_vector|pairwise_distances|pdist)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:BallTree|Circle|KDTree|ST_Area|ST_Buffer|ST_DWithin|ST_Distance|ST_DistanceSphere|ST_Distance_Sphere|ST_Length|cKDTree|cdist|dist|distance|euclidean|euclidean_distances|great_circle|great_circle_vec|haversine|haversine_distances|haversine_vector|pairwise_distances|pdist)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:BallTree|Circle|KDTree|ST_Area|ST_Buffer|ST_DWithin|ST_Distance|ST_DistanceSphere|ST_Distance_Sphere|ST_Length|cKDTree|cdist|dist|distance|euclidean|euclidean_distances|great_circle|great_circle_vec|haversine|haversine_distances|haversine_vector|pairwise_distances|pdist)\(
- id: algoscan.ge-1.library-unit.go-calls
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - go
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:Area|Bearing|BoundPad|Distance|DistanceFrom|DistanceHaversine|DistanceSquared|GreatCircleDistance|Length|LengthHaversine|NewBoundAroundPoint|PointAtBearingAndDistance)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:Area|Bearing|BoundPad|Distance|DistanceFrom|DistanceHaversine|DistanceSquared|GreatCircleDistance|Length|LengthHaversine|NewBoundAroundPoint|PointAtBearingAndDistance)(?:\[[^\n]*\])?\{(?:\s*\{[^{}]*\},?)*
    - pattern-regex: \b(?:Area|Bearing|BoundPad|Distance|DistanceFrom|DistanceHaversine|DistanceSquared|GreatCircleDistance|Length|LengthHaversine|NewBoundAroundPoint|PointAtBearingAndDistance)\[[^\n]*\]\(
    - pattern-regex: =[ \t]*(?:\w+\.)?(?:Area|Bearing|BoundPad|Distance|DistanceFrom|DistanceHaversine|DistanceSquared|GreatCircleDistance|Length|LengthHaversine|NewBoundAroundPoint|PointAtBearingAndDistance)[ \t]*(?://|$)
    - pattern-regex: (?:^|[^.\w])(?:Area|Bearing|BoundPad|Distance|DistanceFrom|DistanceHaversine|DistanceSquared|GreatCircleDistance|Length|LengthHaversine|NewBoundAroundPoint|PointAtBearingAndDistance)\(
- id: algoscan.ge-1.library-unit.go-calls-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - go
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b)))(?=[\s\S]*?(?:(?i:s2\.LatLng))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:Distance)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:Distance)(?:\[[^\n]*\])?\{(?:\s*\{[^{}]*\},?)*
    - pattern-regex: \b(?:Distance)\[[^\n]*\]\(
    - pattern-regex: =[ \t]*(?:\w+\.)?(?:Distance)[ \t]*(?://|$)
    - pattern-regex: (?:^|[^.\w])(?:Distance)\(
- id: algoscan.ge-1.library-unit.java-calls
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - java
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:computeDistanceBetween|computeLength|computeOffset|distance|distanceBetween|distanceSq|getOrthodromicDistance|haversinMeters|isWithinDistance|newDistanceQuery|orthodromicDistance|setCircularRegion)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:computeDistanceBetween|computeLength|computeOffset|distance|distanceBetween|distanceSq|getOrthodromicDistance|haversinMeters|isWithinDistance|newDistanceQuery|orthodromicDistance|setCircularRegion)\b|\b(?:computeDistanceBetween|computeLength|computeOffset|distance|distanceBetween|distanceSq|getOrthodromicDistance|haversinMeters|isWithinDistance|newDistanceQuery|orthodromicDistance|setCircularRegion)(?:<[^\n]*>)?::new\b
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:computeDistanceBetween|computeLength|computeOffset|distance|distanceBetween|distanceSq|getOrthodromicDistance|haversinMeters|isWithinDistance|newDistanceQuery|orthodromicDistance|setCircularRegion)\b
- id: algoscan.ge-1.library-unit.java-calls-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - java
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b)))(?=[\s\S]*?(?:(?i:android\.location))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:bearingTo|distanceTo)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:bearingTo|distanceTo)\b|\b(?:bearingTo|distanceTo)(?:<[^\n]*>)?::new\b
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:bearingTo|distanceTo)\b
- id: algoscan.ge-1.library-unit.java-calls-3
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - java
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b)))(?=[\s\S]*?(?:(?i:jts))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:buffer|distance|getArea|getLength)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:buffer|distance|getArea|getLength)\b|\b(?:buffer|distance|getArea|getLength)(?:<[^\n]*>)?::new\b
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:buffer|distance|getArea|getLength)\b
- id: algoscan.ge-1.library-unit.java-calls-4
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - java
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b)))(?=[\s\S]*?(?:(?i:spatial4j))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:calcDistance)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:calcDistance)\b|\b(?:calcDistance)(?:<[^\n]*>)?::new\b
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:calcDistance)\b
- id: algoscan.ge-1.library-unit.kotlin-calls
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - kotlin
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:computeDistanceBetween|computeLength|computeOffset|distance|distanceBetween|distanceSq|getOrthodromicDistance|haversinMeters|isWithinDistance|newDistanceQuery|orthodromicDistance|setCircularRegion)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:computeDistanceBetween|computeLength|computeOffset|distance|distanceBetween|distanceSq|getOrthodromicDistance|haversinMeters|isWithinDistance|newDistanceQuery|orthodromicDistance|setCircularRegion)\b|\b(?:computeDistanceBetween|computeLength|computeOffset|distance|distanceBetween|distanceSq|getOrthodromicDistance|haversinMeters|isWithinDistance|newDistanceQuery|orthodromicDistance|setCircularRegion)(?:\s+as\s|\s*[<{])
    - pattern-regex: '[\w)\]][ \t]+(?:computeDistanceBetween|computeLength|computeOffset|distance|distanceBetween|distanceSq|getOrthodromicDistance|haversinMeters|isWithinDistance|newDistanceQuery|orthodromicDistance|setCircularRegion)[ \t]+[\w("]'
    - pattern-regex: (?:\btypealias\b|\$\{)[^\n]*\b(?:computeDistanceBetween|computeLength|computeOffset|distance|distanceBetween|distanceSq|getOrthodromicDistance|haversinMeters|isWithinDistance|newDistanceQuery|orthodromicDistance|setCircularRegion)\b
- id: algoscan.ge-1.library-unit.kotlin-calls-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - kotlin
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b)))(?=[\s\S]*?(?:(?i:android\.location))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:bearingTo|distanceTo)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:bearingTo|distanceTo)\b|\b(?:bearingTo|distanceTo)(?:\s+as\s|\s*[<{])
    - pattern-regex: '[\w)\]][ \t]+(?:bearingTo|distanceTo)[ \t]+[\w("]'
    - pattern-regex: (?:\btypealias\b|\$\{)[^\n]*\b(?:bearingTo|distanceTo)\b
- id: algoscan.ge-1.library-unit.kotlin-calls-3
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - kotlin
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b)))(?=[\s\S]*?(?:(?i:jts))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:area|buffer|distance|getArea|getLength|length)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:area|buffer|distance|getArea|getLength|length)\b|\b(?:area|buffer|distance|getArea|getLength|length)(?:\s+as\s|\s*[<{])
    - pattern-regex: '[\w)\]][ \t]+(?:area|buffer|distance|getArea|getLength|length)[ \t]+[\w("]'
    - pattern-regex: (?:\btypealias\b|\$\{)[^\n]*\b(?:area|buffer|distance|getArea|getLength|length)\b
- id: algoscan.ge-1.library-unit.kotlin-calls-4
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - kotlin
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b)))(?=[\s\S]*?(?:(?i:spatial4j))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:calcDistance)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:calcDistance)\b|\b(?:calcDistance)(?:\s+as\s|\s*[<{])
    - pattern-regex: '[\w)\]][ \t]+(?:calcDistance)[ \t]+[\w("]'
    - pattern-regex: (?:\btypealias\b|\$\{)[^\n]*\b(?:calcDistance)\b
- id: algoscan.ge-1.library-unit.ruby-calls
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b))))[\s\S]*
  - pattern-regex: \b(?:bounding_box|distance|distance_between|near|nearbys)\b
- id: algoscan.ge-1.library-unit.ruby-calls-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b)))(?=[\s\S]*?(?:(?i:FACTORY|RGeo|factory))))[\s\S]*
  - pattern-regex: \b(?:buffer)\b
- id: algoscan.ge-1.library-unit.ruby-calls-3
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b)))(?=[\s\S]*?(?:(?i:geocoded_by))))[\s\S]*
  - pattern-regex: \b(?:distance_from|distance_to|near)\b
- id: algoscan.ge-1.library-unit.php-calls
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - php
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?si).*\b(?:whereDistanceSphere)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: (?i:\b(?:whereDistanceSphere)\s+as\s|\bnew\s+[\w\\]*\b(?:whereDistanceSphere)\b|['"](?:whereDistanceSphere)['"]\s*[,;])
- id: algoscan.ge-1.library-unit.php-calls-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - php
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b)))(?=[\s\S]*?(?:(?i:Location\\Distance))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?si).*\b(?:getDistance)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: (?i:\b(?:getDistance)\s+as\s|\bnew\s+[\w\\]*\b(?:getDistance)\b|['"](?:getDistance)['"]\s*[,;])
- id: algoscan.ge-1.library-unit.cpp-calls
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b))))[\s\S]*
  - pattern-regex: \b(?:atDistanceAndAzimuth)(?:\s*(?:[(<{;]|/[*/])|\s+\w+\s*[({=;,\[])
- id: algoscan.ge-1.library-unit.cpp-calls-2
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b)))(?=[\s\S]*?(?:(?i:GeographicLib))))[\s\S]*
  - pattern-regex: \b(?:Inverse)(?:\s*(?:[(<{;]|/[*/])|\s+\w+\s*[({=;,\[])
- id: algoscan.ge-1.library-unit.cpp-calls-3
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b)))(?=[\s\S]*?(?:(?i:OGR))))[\s\S]*
  - pattern-regex: \b(?:Buffer|Distance)(?:\s*(?:[(<{;]|/[*/])|\s+\w+\s*[({=;,\[])
- id: algoscan.ge-1.library-unit.cpp-calls-4
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b)))(?=[\s\S]*?(?:(?i:QGeoCoordinate))))[\s\S]*
  - pattern-regex: \b(?:distanceTo)(?:\s*(?:[(<{;]|/[*/])|\s+\w+\s*[({=;,\[])
- id: algoscan.ge-1.library-unit.javascript-words
  message: 'A possible GE-1 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-1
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:react-leaflet)))[\s\S]*
  - pattern-regex: <Circle\b
