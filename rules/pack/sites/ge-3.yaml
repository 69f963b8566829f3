# Written by `algoscan generate` from the definitions in rules/. Do not edit.
rules:
- id: algoscan.ge-3.unwrapped-range.javascript-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.unwrapped-range.python-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.unwrapped-range.go-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.unwrapped-range.java-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.unwrapped-range.kotlin-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.unwrapped-range.csharp-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.unwrapped-range.ruby-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.unwrapped-range.php-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.unwrapped-range.rust-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.unwrapped-range.cpp-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.unwrapped-range.sql-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.unwrapped-range.javascript-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-range.python-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-range.go-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-range.java-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-range.kotlin-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-range.csharp-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-range.ruby-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-range.php-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-range.rust-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-range.cpp-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-range.sql-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-range.javascript-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.unwrapped-range.python-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.unwrapped-range.go-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.unwrapped-range.java-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.unwrapped-range.kotlin-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.unwrapped-range.csharp-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.unwrapped-range.ruby-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.unwrapped-range.php-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.unwrapped-range.rust-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.unwrapped-range.cpp-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.unwrapped-range.sql-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.unwrapped-range.javascript-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.unwrapped-range.python-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.unwrapped-range.go-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.unwrapped-range.java-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.unwrapped-range.kotlin-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.unwrapped-range.csharp-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.unwrapped-range.ruby-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.unwrapped-range.php-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.unwrapped-range.rust-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.unwrapped-range.cpp-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.unwrapped-range.sql-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.unwrapped-range.javascript-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.unwrapped-range.python-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.unwrapped-range.go-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.unwrapped-range.java-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.unwrapped-range.kotlin-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.unwrapped-range.csharp-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.unwrapped-range.ruby-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.unwrapped-range.php-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.unwrapped-range.rust-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.unwrapped-range.cpp-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.unwrapped-range.sql-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.unwrapped-range.javascript-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.unwrapped-range.python-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.unwrapped-range.go-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.unwrapped-range.java-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.unwrapped-range.kotlin-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.unwrapped-range.csharp-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.unwrapped-range.ruby-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.unwrapped-range.php-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.unwrapped-range.rust-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.unwrapped-range.cpp-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.unwrapped-range.sql-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.planar-box.python-calls
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  pattern-either:
  - patterns:
    - pattern: $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?s).*\b(?:ST_MakeEnvelope)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \b(?:ST_MakeEnvelope)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
  - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:ST_MakeEnvelope)[ \t]*(?:[,)#]|$)'
  - pattern-regex: \{[^{}\n]*\b(?:ST_MakeEnvelope)\(
- id: algoscan.ge-3.planar-box.python-calls-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:Polygon|geoalchemy2|shapely)\b)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:ST_MakeEnvelope|box|from_bbox)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:ST_MakeEnvelope|box|from_bbox)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:ST_MakeEnvelope|box|from_bbox)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:ST_MakeEnvelope|box|from_bbox)\(
- id: algoscan.ge-3.planar-box.java-calls
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
        regex: (?s).*\b(?:Envelope)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: ::\s*(?:Envelope)\b|\b(?:Envelope)(?:<[^\n]*>)?::new\b
  - pattern-regex: \bnew\s+(?:\w+\.)*(?:Envelope)\b
- id: algoscan.ge-3.planar-box.kotlin-calls
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - kotlin
  pattern-either:
  - patterns:
    - pattern: $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?s).*\b(?:Envelope)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: ::\s*(?:Envelope)\b|\b(?:Envelope)(?:\s+as\s|\s*[<{])
  - pattern-regex: '[\w)\]][ \t]+(?:Envelope)[ \t]+[\w("]'
  - pattern-regex: (?:\btypealias\b|\$\{)[^\n]*\b(?:Envelope)\b
- id: algoscan.ge-3.planar-box.csharp-calls
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
        regex: (?s).*\b(?:Envelope)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \bnew\s+(?:\w+\.)*(?:Envelope)\b
  - pattern-regex: \b(?:Envelope)(?:<[^\n=;]*>)?\??\s+\w+\s*(?:\{[^{}]*\}\s*)?=>?\s*new\b
  - pattern-regex: =\s*(?:\w+(?:\.|::))*(?:Envelope)(?:<[^\n]*>)?\s*;
- id: algoscan.ge-3.unwrapped-difference.javascript-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.unwrapped-difference.python-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.unwrapped-difference.go-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.unwrapped-difference.java-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.unwrapped-difference.kotlin-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.unwrapped-difference.csharp-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.unwrapped-difference.ruby-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.unwrapped-difference.php-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.unwrapped-difference.rust-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.unwrapped-difference.cpp-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.unwrapped-difference.sql-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.unwrapped-difference.javascript-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-difference.python-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-difference.go-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-difference.java-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-difference.kotlin-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-difference.csharp-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-difference.ruby-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-difference.php-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-difference.rust-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-difference.cpp-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-difference.sql-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-difference.javascript-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.unwrapped-difference.python-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.unwrapped-difference.go-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.unwrapped-difference.java-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.unwrapped-difference.kotlin-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.unwrapped-difference.csharp-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.unwrapped-difference.ruby-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.unwrapped-difference.php-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.unwrapped-difference.rust-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.unwrapped-difference.cpp-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.unwrapped-difference.sql-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.unwrapped-difference.javascript-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.unwrapped-difference.python-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.unwrapped-difference.go-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.unwrapped-difference.java-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.unwrapped-difference.kotlin-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.unwrapped-difference.csharp-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.unwrapped-difference.ruby-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.unwrapped-difference.php-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.unwrapped-difference.rust-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.unwrapped-difference.cpp-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.unwrapped-difference.sql-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.unwrapped-difference.javascript-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.unwrapped-difference.python-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.unwrapped-difference.go-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.unwrapped-difference.java-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.unwrapped-difference.kotlin-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.unwrapped-difference.csharp-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.unwrapped-difference.ruby-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.unwrapped-difference.php-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.unwrapped-difference.rust-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.unwrapped-difference.cpp-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.unwrapped-difference.sql-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.unwrapped-difference.javascript-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.unwrapped-difference.python-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.unwrapped-difference.go-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.unwrapped-difference.java-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.unwrapped-difference.kotlin-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.unwrapped-difference.csharp-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.unwrapped-difference.ruby-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.unwrapped-difference.php-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.unwrapped-difference.rust-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.unwrapped-difference.cpp-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.unwrapped-difference.sql-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.plain-order.javascript-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:east|west|left|right|starboard|clockwise|\bc?cw\b|veering))))[\s\S]*
  - pattern-regex: '(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng)).{0,20} [<>]=? '
- id: algoscan.ge-3.plain-order.python-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:east|west|left|right|starboard|clockwise|\bc?cw\b|veering))))[\s\S]*
  - pattern-regex: '(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng)).{0,20} [<>]=? '
- id: algoscan.ge-3.plain-order.go-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:east|west|left|right|starboard|clockwise|\bc?cw\b|veering))))[\s\S]*
  - pattern-regex: '(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng)).{0,20} [<>]=? '
- id: algoscan.ge-3.plain-order.java-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:east|west|left|right|starboard|clockwise|\bc?cw\b|veering))))[\s\S]*
  - pattern-regex: '(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng)).{0,20} [<>]=? '
- id: algoscan.ge-3.plain-order.kotlin-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:east|west|left|right|starboard|clockwise|\bc?cw\b|veering))))[\s\S]*
  - pattern-regex: '(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng)).{0,20} [<>]=? '
- id: algoscan.ge-3.plain-order.csharp-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:east|west|left|right|starboard|clockwise|\bc?cw\b|veering))))[\s\S]*
  - pattern-regex: '(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng)).{0,20} [<>]=? '
- id: algoscan.ge-3.plain-order.ruby-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:east|west|left|right|starboard|clockwise|\bc?cw\b|veering))))[\s\S]*
  - pattern-regex: '(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng)).{0,20} [<>]=? '
- id: algoscan.ge-3.plain-order.php-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:east|west|left|right|starboard|clockwise|\bc?cw\b|veering))))[\s\S]*
  - pattern-regex: '(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng)).{0,20} [<>]=? '
- id: algoscan.ge-3.plain-order.rust-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:east|west|left|right|starboard|clockwise|\bc?cw\b|veering))))[\s\S]*
  - pattern-regex: '(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng)).{0,20} [<>]=? '
- id: algoscan.ge-3.plain-order.cpp-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:east|west|left|right|starboard|clockwise|\bc?cw\b|veering))))[\s\S]*
  - pattern-regex: '(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng)).{0,20} [<>]=? '
- id: algoscan.ge-3.plain-order.sql-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:east|west|left|right|starboard|clockwise|\bc?cw\b|veering))))[\s\S]*
  - pattern-regex: '(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng)).{0,20} [<>]=? '
- id: algoscan.ge-3.plain-extent.javascript-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  pattern-regex: (?i:\b(?:f|nan|a)?min(?:of|max)?\w{0,6} ?[({]).{0,40}(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng))|(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng)).{0,50}(?:(?:\.|::)(?i:min)| [<>]=? .{0,40} = )|(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng))\w* < \w+\)? ?[{:]$
- id: algoscan.ge-3.plain-extent.python-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: (?i:\b(?:f|nan|a)?min(?:of|max)?\w{0,6} ?[({]).{0,40}(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng))|(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng)).{0,50}(?:(?:\.|::)(?i:min)| [<>]=? .{0,40} = )|(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng))\w* < \w+\)? ?[{:]$
- id: algoscan.ge-3.plain-extent.go-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: (?i:\b(?:f|nan|a)?min(?:of|max)?\w{0,6} ?[({]).{0,40}(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng))|(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng)).{0,50}(?:(?:\.|::)(?i:min)| [<>]=? .{0,40} = )|(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng))\w* < \w+\)? ?[{:]$
- id: algoscan.ge-3.plain-extent.java-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: (?i:\b(?:f|nan|a)?min(?:of|max)?\w{0,6} ?[({]).{0,40}(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng))|(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng)).{0,50}(?:(?:\.|::)(?i:min)| [<>]=? .{0,40} = )|(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng))\w* < \w+\)? ?[{:]$
- id: algoscan.ge-3.plain-extent.kotlin-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: (?i:\b(?:f|nan|a)?min(?:of|max)?\w{0,6} ?[({]).{0,40}(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng))|(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng)).{0,50}(?:(?:\.|::)(?i:min)| [<>]=? .{0,40} = )|(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng))\w* < \w+\)? ?[{:]$
- id: algoscan.ge-3.plain-extent.csharp-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: (?i:\b(?:f|nan|a)?min(?:of|max)?\w{0,6} ?[({]).{0,40}(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng))|(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng)).{0,50}(?:(?:\.|::)(?i:min)| [<>]=? .{0,40} = )|(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng))\w* < \w+\)? ?[{:]$
- id: algoscan.ge-3.plain-extent.ruby-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: (?i:\b(?:f|nan|a)?min(?:of|max)?\w{0,6} ?[({]).{0,40}(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng))|(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng)).{0,50}(?:(?:\.|::)(?i:min)| [<>]=? .{0,40} = )|(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng))\w* < \w+\)? ?[{:]$
- id: algoscan.ge-3.plain-extent.php-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: (?i:\b(?:f|nan|a)?min(?:of|max)?\w{0,6} ?[({]).{0,40}(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng))|(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng)).{0,50}(?:(?:\.|::)(?i:min)| [<>]=? .{0,40} = )|(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng))\w* < \w+\)? ?[{:]$
- id: algoscan.ge-3.plain-extent.rust-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: (?i:\b(?:f|nan|a)?min(?:of|max)?\w{0,6} ?[({]).{0,40}(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng))|(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng)).{0,50}(?:(?:\.|::)(?i:min)| [<>]=? .{0,40} = )|(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng))\w* < \w+\)? ?[{:]$
- id: algoscan.ge-3.plain-extent.cpp-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  pattern-regex: (?i:\b(?:f|nan|a)?min(?:of|max)?\w{0,6} ?[({]).{0,40}(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng))|(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng)).{0,50}(?:(?:\.|::)(?i:min)| [<>]=? .{0,40} = )|(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng))\w* < \w+\)? ?[{:]$
- id: algoscan.ge-3.plain-extent.sql-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  pattern-regex: (?i:\b(?:f|nan|a)?min(?:of|max)?\w{0,6} ?[({]).{0,40}(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng))|(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng)).{0,50}(?:(?:\.|::)(?i:min)| [<>]=? .{0,40} = )|(?:(?i:longitude|bearing|azimuth|heading|course|wind_?dir)|(?:\b|_)l(?:on|ng)|L(?:on|ng))\w* < \w+\)? ?[{:]$
- id: algoscan.ge-3.plain-mean.javascript-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.plain-mean.python-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.plain-mean.go-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.plain-mean.java-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.plain-mean.kotlin-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.plain-mean.csharp-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.plain-mean.ruby-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.plain-mean.php-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.plain-mean.rust-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.plain-mean.cpp-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.plain-mean.sql-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.plain-mean.javascript-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.plain-mean.python-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.plain-mean.go-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.plain-mean.java-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.plain-mean.kotlin-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.plain-mean.csharp-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.plain-mean.ruby-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.plain-mean.php-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.plain-mean.rust-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.plain-mean.cpp-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.plain-mean.sql-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.plain-mean.javascript-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.plain-mean.python-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.plain-mean.go-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.plain-mean.java-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.plain-mean.kotlin-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.plain-mean.csharp-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.plain-mean.ruby-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.plain-mean.php-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.plain-mean.rust-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.plain-mean.cpp-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.plain-mean.sql-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.plain-mean.javascript-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.plain-mean.python-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.plain-mean.go-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.plain-mean.java-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.plain-mean.kotlin-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.plain-mean.csharp-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.plain-mean.ruby-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.plain-mean.php-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.plain-mean.rust-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.plain-mean.cpp-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.plain-mean.sql-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.plain-mean.javascript-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.plain-mean.python-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.plain-mean.go-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.plain-mean.java-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.plain-mean.kotlin-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.plain-mean.csharp-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.plain-mean.ruby-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.plain-mean.php-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.plain-mean.rust-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.plain-mean.cpp-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.plain-mean.sql-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.plain-mean.javascript-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.plain-mean.python-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.plain-mean.go-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.plain-mean.java-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.plain-mean.kotlin-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.plain-mean.csharp-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.plain-mean.ruby-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.plain-mean.php-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.plain-mean.rust-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.plain-mean.cpp-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.plain-mean.sql-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.wrong-remainder.javascript-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.wrong-remainder.python-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.wrong-remainder.go-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.wrong-remainder.java-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.wrong-remainder.kotlin-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.wrong-remainder.csharp-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.wrong-remainder.ruby-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.wrong-remainder.php-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.wrong-remainder.rust-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.wrong-remainder.cpp-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.wrong-remainder.sql-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.wrong-remainder.javascript-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.wrong-remainder.python-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.wrong-remainder.go-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.wrong-remainder.java-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.wrong-remainder.kotlin-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.wrong-remainder.csharp-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.wrong-remainder.ruby-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.wrong-remainder.php-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.wrong-remainder.rust-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.wrong-remainder.cpp-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.wrong-remainder.sql-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.wrong-remainder.javascript-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  pattern-regex: (?i:lat(?:itude)?\b).*\b(?:90|180)\b
- id: algoscan.ge-3.wrong-remainder.python-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\b).*\b(?:90|180)\b
- id: algoscan.ge-3.wrong-remainder.go-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\b).*\b(?:90|180)\b
- id: algoscan.ge-3.wrong-remainder.java-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\b).*\b(?:90|180)\b
- id: algoscan.ge-3.wrong-remainder.kotlin-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\b).*\b(?:90|180)\b
- id: algoscan.ge-3.wrong-remainder.csharp-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\b).*\b(?:90|180)\b
- id: algoscan.ge-3.wrong-remainder.ruby-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\b).*\b(?:90|180)\b
- id: algoscan.ge-3.wrong-remainder.php-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\b).*\b(?:90|180)\b
- id: algoscan.ge-3.wrong-remainder.rust-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\b).*\b(?:90|180)\b
- id: algoscan.ge-3.wrong-remainder.cpp-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  pattern-regex: (?i:lat(?:itude)?\b).*\b(?:90|180)\b
- id: algoscan.ge-3.wrong-remainder.sql-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\b).*\b(?:90|180)\b
- id: algoscan.ge-3.clamped-longitude.javascript-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:180|179\.9|359|360))))[\s\S]*
  - pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.clamped-longitude.python-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:180|179\.9|359|360))))[\s\S]*
  - pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.clamped-longitude.go-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:180|179\.9|359|360))))[\s\S]*
  - pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.clamped-longitude.java-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:180|179\.9|359|360))))[\s\S]*
  - pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.clamped-longitude.kotlin-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:180|179\.9|359|360))))[\s\S]*
  - pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.clamped-longitude.csharp-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:180|179\.9|359|360))))[\s\S]*
  - pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.clamped-longitude.ruby-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:180|179\.9|359|360))))[\s\S]*
  - pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.clamped-longitude.php-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:180|179\.9|359|360))))[\s\S]*
  - pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.clamped-longitude.rust-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:180|179\.9|359|360))))[\s\S]*
  - pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.clamped-longitude.cpp-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:180|179\.9|359|360))))[\s\S]*
  - pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.clamped-longitude.sql-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:180|179\.9|359|360))))[\s\S]*
  - pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.clamped-longitude.javascript-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:359|360))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.clamped-longitude.python-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:359|360))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.clamped-longitude.go-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:359|360))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.clamped-longitude.java-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:359|360))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.clamped-longitude.kotlin-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:359|360))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.clamped-longitude.csharp-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:359|360))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.clamped-longitude.ruby-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:359|360))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.clamped-longitude.php-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:359|360))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.clamped-longitude.rust-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:359|360))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.clamped-longitude.cpp-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:359|360))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.clamped-longitude.sql-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:359|360))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-move.javascript-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.unwrapped-move.python-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.unwrapped-move.go-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.unwrapped-move.java-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.unwrapped-move.kotlin-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.unwrapped-move.csharp-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.unwrapped-move.ruby-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.unwrapped-move.php-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.unwrapped-move.rust-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.unwrapped-move.cpp-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.unwrapped-move.sql-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  pattern-regex: (?i:longitude|bearing|azimuth|(?:wind|swell|wave)\W{0,2}_?(?:dir|deg|from)|\bbrng|\bhdg|\bwdir|\bst_x\(|\bbbox\[2\])|(?:\b|_|\bd|min|max)(?:l(?:on|ng)s?|west)(?:[^a-z]|$)|(?:L(?:on|ng)s?|West)(?:[^a-z]|$)|(?:\b|_)L(?:ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-3.unwrapped-move.javascript-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-move.python-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-move.go-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-move.java-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-move.kotlin-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-move.csharp-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-move.ruby-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-move.php-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-move.rust-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-move.cpp-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-move.sql-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-move.javascript-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.unwrapped-move.python-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.unwrapped-move.go-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.unwrapped-move.java-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.unwrapped-move.kotlin-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.unwrapped-move.csharp-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.unwrapped-move.ruby-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.unwrapped-move.php-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.unwrapped-move.rust-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.unwrapped-move.cpp-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.unwrapped-move.sql-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b180|speed|steer|rudder|north|yaw|\bturn|drone))))[\s\S]*
  - pattern-regex: (?i:heading[)\]]? (?:[-+%]=?|[<>]=?) | - [\w.$>]*heading\b|(?:avg|average|mean)\w*\W.{0,30}heading\b)
- id: algoscan.ge-3.unwrapped-move.javascript-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.unwrapped-move.python-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.unwrapped-move.go-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.unwrapped-move.java-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.unwrapped-move.kotlin-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.unwrapped-move.csharp-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.unwrapped-move.ruby-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.unwrapped-move.php-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.unwrapped-move.rust-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.unwrapped-move.cpp-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.unwrapped-move.sql-words-4
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["']N["']|(?i:north))))[\s\S]*
  - pattern-regex: \b3(?:15|3[078]|4[058]|50)\b
- id: algoscan.ge-3.unwrapped-move.javascript-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.unwrapped-move.python-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.unwrapped-move.go-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.unwrapped-move.java-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.unwrapped-move.kotlin-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.unwrapped-move.csharp-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.unwrapped-move.ruby-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.unwrapped-move.php-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.unwrapped-move.rust-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.unwrapped-move.cpp-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.unwrapped-move.sql-words-5
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  pattern-regex: (?i:lat(?:itude)?\W{0,2} [-+]=? [\w.$]*deg)
- id: algoscan.ge-3.unwrapped-move.javascript-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.unwrapped-move.python-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.unwrapped-move.go-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.unwrapped-move.java-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.unwrapped-move.kotlin-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.unwrapped-move.csharp-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.unwrapped-move.ruby-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.unwrapped-move.php-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.unwrapped-move.rust-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.unwrapped-move.cpp-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.unwrapped-move.sql-words-6
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b[Ww]ind(?:[^a-z]|$)|_wind\b|Wind(?:[^a-z]|$))))[\s\S]*
  - pattern-regex: (?i:\bdir(?:ection)?s?\b)
- id: algoscan.ge-3.unwrapped-bearing.javascript-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  pattern-regex: (?i:bearing|azimuth|wind_?dir|\bbrng|\bhdg)|computeHeading
- id: algoscan.ge-3.unwrapped-bearing.python-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: (?i:bearing|azimuth|wind_?dir|\bbrng|\bhdg)|computeHeading
- id: algoscan.ge-3.unwrapped-bearing.go-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: (?i:bearing|azimuth|wind_?dir|\bbrng|\bhdg)|computeHeading
- id: algoscan.ge-3.unwrapped-bearing.java-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: (?i:bearing|azimuth|wind_?dir|\bbrng|\bhdg)|computeHeading
- id: algoscan.ge-3.unwrapped-bearing.kotlin-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: (?i:bearing|azimuth|wind_?dir|\bbrng|\bhdg)|computeHeading
- id: algoscan.ge-3.unwrapped-bearing.csharp-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: (?i:bearing|azimuth|wind_?dir|\bbrng|\bhdg)|computeHeading
- id: algoscan.ge-3.unwrapped-bearing.ruby-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: (?i:bearing|azimuth|wind_?dir|\bbrng|\bhdg)|computeHeading
- id: algoscan.ge-3.unwrapped-bearing.php-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: (?i:bearing|azimuth|wind_?dir|\bbrng|\bhdg)|computeHeading
- id: algoscan.ge-3.unwrapped-bearing.rust-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: (?i:bearing|azimuth|wind_?dir|\bbrng|\bhdg)|computeHeading
- id: algoscan.ge-3.unwrapped-bearing.cpp-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  pattern-regex: (?i:bearing|azimuth|wind_?dir|\bbrng|\bhdg)|computeHeading
- id: algoscan.ge-3.unwrapped-bearing.sql-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  pattern-regex: (?i:bearing|azimuth|wind_?dir|\bbrng|\bhdg)|computeHeading
- id: algoscan.ge-3.unwrapped-bearing.javascript-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:longitude|bearing|azimuth|heading|compass|wind_?dir|\bl(?:on|ng)\d?\b))))[\s\S]*
  - pattern-regex: (?i:atan2|arctan2)|toDegrees
- id: algoscan.ge-3.unwrapped-bearing.python-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:longitude|bearing|azimuth|heading|compass|wind_?dir|\bl(?:on|ng)\d?\b))))[\s\S]*
  - pattern-regex: (?i:atan2|arctan2)|toDegrees
- id: algoscan.ge-3.unwrapped-bearing.go-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:longitude|bearing|azimuth|heading|compass|wind_?dir|\bl(?:on|ng)\d?\b))))[\s\S]*
  - pattern-regex: (?i:atan2|arctan2)|toDegrees
- id: algoscan.ge-3.unwrapped-bearing.java-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:longitude|bearing|azimuth|heading|compass|wind_?dir|\bl(?:on|ng)\d?\b))))[\s\S]*
  - pattern-regex: (?i:atan2|arctan2)|toDegrees
- id: algoscan.ge-3.unwrapped-bearing.kotlin-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:longitude|bearing|azimuth|heading|compass|wind_?dir|\bl(?:on|ng)\d?\b))))[\s\S]*
  - pattern-regex: (?i:atan2|arctan2)|toDegrees
- id: algoscan.ge-3.unwrapped-bearing.csharp-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:longitude|bearing|azimuth|heading|compass|wind_?dir|\bl(?:on|ng)\d?\b))))[\s\S]*
  - pattern-regex: (?i:atan2|arctan2)|toDegrees
- id: algoscan.ge-3.unwrapped-bearing.ruby-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:longitude|bearing|azimuth|heading|compass|wind_?dir|\bl(?:on|ng)\d?\b))))[\s\S]*
  - pattern-regex: (?i:atan2|arctan2)|toDegrees
- id: algoscan.ge-3.unwrapped-bearing.php-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:longitude|bearing|azimuth|heading|compass|wind_?dir|\bl(?:on|ng)\d?\b))))[\s\S]*
  - pattern-regex: (?i:atan2|arctan2)|toDegrees
- id: algoscan.ge-3.unwrapped-bearing.rust-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:longitude|bearing|azimuth|heading|compass|wind_?dir|\bl(?:on|ng)\d?\b))))[\s\S]*
  - pattern-regex: (?i:atan2|arctan2)|toDegrees
- id: algoscan.ge-3.unwrapped-bearing.cpp-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:longitude|bearing|azimuth|heading|compass|wind_?dir|\bl(?:on|ng)\d?\b))))[\s\S]*
  - pattern-regex: (?i:atan2|arctan2)|toDegrees
- id: algoscan.ge-3.unwrapped-bearing.sql-words-2
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:longitude|bearing|azimuth|heading|compass|wind_?dir|\bl(?:on|ng)\d?\b))))[\s\S]*
  - pattern-regex: (?i:atan2|arctan2)|toDegrees
- id: algoscan.ge-3.unwrapped-bearing.javascript-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-bearing.python-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-bearing.go-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-bearing.java-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-bearing.kotlin-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-bearing.csharp-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-bearing.ruby-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-bearing.php-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-bearing.rust-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-bearing.cpp-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.unwrapped-bearing.sql-words-3
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:\b360|compass|degree|deg\b|gps|knots|vessel|aircraft|bearing|azimuth|latitude|\blat\b))))[\s\S]*
  - pattern-regex: (?i:heading|course|track_?deg|true_?track|yaw|compass|\bcog\b|\btwd)
- id: algoscan.ge-3.wrong-fold.javascript-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:longitude|bearing|azimuth|heading|\bl(?:on|ng)\b))))[\s\S]*
  - pattern-regex: \b(?:180|360)\b
- id: algoscan.ge-3.wrong-fold.python-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:longitude|bearing|azimuth|heading|\bl(?:on|ng)\b))))[\s\S]*
  - pattern-regex: \b(?:180|360)\b
- id: algoscan.ge-3.wrong-fold.go-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:longitude|bearing|azimuth|heading|\bl(?:on|ng)\b))))[\s\S]*
  - pattern-regex: \b(?:180|360)\b
- id: algoscan.ge-3.wrong-fold.java-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:longitude|bearing|azimuth|heading|\bl(?:on|ng)\b))))[\s\S]*
  - pattern-regex: \b(?:180|360)\b
- id: algoscan.ge-3.wrong-fold.kotlin-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:longitude|bearing|azimuth|heading|\bl(?:on|ng)\b))))[\s\S]*
  - pattern-regex: \b(?:180|360)\b
- id: algoscan.ge-3.wrong-fold.csharp-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:longitude|bearing|azimuth|heading|\bl(?:on|ng)\b))))[\s\S]*
  - pattern-regex: \b(?:180|360)\b
- id: algoscan.ge-3.wrong-fold.ruby-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:longitude|bearing|azimuth|heading|\bl(?:on|ng)\b))))[\s\S]*
  - pattern-regex: \b(?:180|360)\b
- id: algoscan.ge-3.wrong-fold.php-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:longitude|bearing|azimuth|heading|\bl(?:on|ng)\b))))[\s\S]*
  - pattern-regex: \b(?:180|360)\b
- id: algoscan.ge-3.wrong-fold.rust-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:longitude|bearing|azimuth|heading|\bl(?:on|ng)\b))))[\s\S]*
  - pattern-regex: \b(?:180|360)\b
- id: algoscan.ge-3.wrong-fold.cpp-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:longitude|bearing|azimuth|heading|\bl(?:on|ng)\b))))[\s\S]*
  - pattern-regex: \b(?:180|360)\b
- id: algoscan.ge-3.wrong-fold.sql-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:longitude|bearing|azimuth|heading|\bl(?:on|ng)\b))))[\s\S]*
  - pattern-regex: \b(?:180|360)\b
- id: algoscan.ge-3.compass-index.javascript-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: '\A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["'': ](?:NE|NNE)\b["'', ]|["'':](?i:north.?east)\b)))[\s\S]*'
  - pattern-regex: (?i:round|ceil)|22\.5|11\.25|0\.5
- id: algoscan.ge-3.compass-index.python-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: '\A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["'': ](?:NE|NNE)\b["'', ]|["'':](?i:north.?east)\b)))[\s\S]*'
  - pattern-regex: (?i:round|ceil)|22\.5|11\.25|0\.5
- id: algoscan.ge-3.compass-index.go-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: '\A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["'': ](?:NE|NNE)\b["'', ]|["'':](?i:north.?east)\b)))[\s\S]*'
  - pattern-regex: (?i:round|ceil)|22\.5|11\.25|0\.5
- id: algoscan.ge-3.compass-index.java-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: '\A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["'': ](?:NE|NNE)\b["'', ]|["'':](?i:north.?east)\b)))[\s\S]*'
  - pattern-regex: (?i:round|ceil)|22\.5|11\.25|0\.5
- id: algoscan.ge-3.compass-index.kotlin-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: '\A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["'': ](?:NE|NNE)\b["'', ]|["'':](?i:north.?east)\b)))[\s\S]*'
  - pattern-regex: (?i:round|ceil)|22\.5|11\.25|0\.5
- id: algoscan.ge-3.compass-index.csharp-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: '\A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["'': ](?:NE|NNE)\b["'', ]|["'':](?i:north.?east)\b)))[\s\S]*'
  - pattern-regex: (?i:round|ceil)|22\.5|11\.25|0\.5
- id: algoscan.ge-3.compass-index.ruby-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: '\A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["'': ](?:NE|NNE)\b["'', ]|["'':](?i:north.?east)\b)))[\s\S]*'
  - pattern-regex: (?i:round|ceil)|22\.5|11\.25|0\.5
- id: algoscan.ge-3.compass-index.php-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: '\A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["'': ](?:NE|NNE)\b["'', ]|["'':](?i:north.?east)\b)))[\s\S]*'
  - pattern-regex: (?i:round|ceil)|22\.5|11\.25|0\.5
- id: algoscan.ge-3.compass-index.rust-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: '\A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["'': ](?:NE|NNE)\b["'', ]|["'':](?i:north.?east)\b)))[\s\S]*'
  - pattern-regex: (?i:round|ceil)|22\.5|11\.25|0\.5
- id: algoscan.ge-3.compass-index.cpp-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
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
  - pattern-regex: '\A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["'': ](?:NE|NNE)\b["'', ]|["'':](?i:north.?east)\b)))[\s\S]*'
  - pattern-regex: (?i:round|ceil)|22\.5|11\.25|0\.5
- id: algoscan.ge-3.compass-index.sql-words
  message: 'A possible GE-3 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: '\A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:["'': ](?:NE|NNE)\b["'', ]|["'':](?i:north.?east)\b)))[\s\S]*'
  - pattern-regex: (?i:round|ceil)|22\.5|11\.25|0\.5
