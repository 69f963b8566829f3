# Written by `algoscan generate` from the definitions in rules/. Do not edit.
rules:
- id: algoscan.rd-1.random-order.javascript-alone
  message: 'RD-1: A sort is given a comparator that answers at random, or a coarse random key. Fix: Use lodash''s `shuffle`, or swap each position i with `crypto.randomInt(i + 1)`.'
  severity: WARNING
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
    - external/cwe/cwe-330
  languages:
  - javascript
  - typescript
  pattern-either:
  - pattern: $ITEMS.sort(() => Math.random() - 0.5)
  - pattern: $ITEMS.sort(() => 0.5 - Math.random())
- id: algoscan.rd-1.random-order.go-alone
  message: 'RD-1: A sort is given a comparator that answers at random, or a coarse random key. Fix: Use `rand.Shuffle(len(items), swap)`.'
  severity: WARNING
  metadata:
    category: correctness
    class: RD-1
    tags:
    - algoscan-pack:6b0aded5af619d88
    - external/cwe/cwe-330
  languages:
  - go
  pattern: sort.Slice($ITEMS, func($I, $J int) bool { return rand.Float64() < $P })
