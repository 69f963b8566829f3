# Written by `algoscan generate` from the definitions in rules/. Do not edit.
rules:
- id: algoscan.oc-3.ordered-set.java-alone
  message: 'OC-3: An ordered set or map has a comparator that ties different elements. Fix: Use `Collectors.groupingBy`, give `toMap` a merge function, or add a unique constraint.'
  severity: WARNING
  metadata:
    category: correctness
    class: OC-3
    tags:
    - algoscan-pack:6b0aded5af619d88
    - external/cwe/cwe-697
  languages:
  - java
  pattern-either:
  - pattern: new TreeSet<>(Comparator.comparingInt(String::length))
  - pattern: new TreeSet<>(Comparator.comparing(String::length))
