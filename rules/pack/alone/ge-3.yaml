# Written by `algoscan generate` from the definitions in rules/. Do not edit.
rules:
- id: algoscan.ge-3.plain-mean.sql-alone
  message: 'GE-3: Longitudes or bearings are averaged as plain numbers. Fix: When the west edge lies above the east edge, test `lon >= west OR lon <= east`.'
  severity: WARNING
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
    - external/cwe/cwe-682
  paths:
    include:
    - '*.sql'
  languages:
  - generic
  pattern-regex: (?im)^[^-\n'/*]*\bAVG\(\s*(?:\w+\.)?(?:bearing|azimuth|wind_direction)\s*\)
  options:
    generic_engine: aliengrep
    generic_caseless: true
- id: algoscan.ge-3.wrong-remainder.javascript-alone
  message: 'GE-3: A remainder leaves an angle negative, or folds it by the wrong period. Fix: Fold differences into [-180, 180), average sines and cosines, and split a box whose west edge lies above its east edge. If the product serves one region, configure `service-area`.'
  severity: WARNING
  metadata:
    category: correctness
    class: GE-3
    tags:
    - algoscan-pack:6b0aded5af619d88
    - external/cwe/cwe-682
  languages:
  - javascript
  - typescript
  patterns:
  - pattern: return ($LON + 180) % 360 - 180;
  - metavariable-regex:
      metavariable: $LON
      regex: longitude$
  - pattern-not-inside: if (...) {...}
