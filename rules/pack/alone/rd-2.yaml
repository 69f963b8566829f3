# Written by `algoscan generate` from the definitions in rules/. Do not edit.
rules:
- id: algoscan.rd-2.draw-range.java-alone
  message: 'RD-2: A draw''s range or distribution does not match its use. Fix: Use `random.nextInt(low, high + 1)` on one shared generator.'
  severity: WARNING
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
    - external/cwe/cwe-330
  languages:
  - java
  pattern: (int) Math.random() * $N
- id: algoscan.rd-2.draw-range.python-alone
  message: 'RD-2: A draw''s range or distribution does not match its use. Fix: Use `random.choice`, `random.randint(low, high)` or `random.choices(items, weights)`.'
  severity: WARNING
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
    - external/cwe/cwe-330
  languages:
  - python
  pattern: $ITEMS[random.randint(0, len($ITEMS))]
- id: algoscan.rd-2.draw-range.go-alone
  message: 'RD-2: A draw''s range or distribution does not match its use. Fix: Use `low + rand.IntN(high-low+1)` from one generator for the process.'
  severity: WARNING
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
    - external/cwe/cwe-330
  languages:
  - go
  pattern: $ITEMS[rand.Intn(len($ITEMS)+1)]
- id: algoscan.rd-2.draw-range.javascript-alone
  message: 'RD-2: A draw''s range or distribution does not match its use. Fix: Use `crypto.randomInt(low, high + 1)`, which leaves out its second argument.'
  severity: WARNING
  metadata:
    category: correctness
    class: RD-2
    tags:
    - algoscan-pack:6b0aded5af619d88
    - external/cwe/cwe-330
  languages:
  - javascript
  - typescript
  pattern: $ITEMS[Math.floor(Math.random() * ($ITEMS.length + 1))]
