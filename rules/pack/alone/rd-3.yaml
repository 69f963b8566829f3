# Written by `algoscan generate` from the definitions in rules/. Do not edit.
rules:
- id: algoscan.rd-3.hash-bucket.java-alone
  message: 'RD-3: A bucket comes from a hash that is signed or salted, or from a count that changes. Fix: Use `Math.floorMod(hash, n)` on a specified hash, such as that of a string.'
  severity: WARNING
  metadata:
    category: correctness
    class: RD-3
    tags:
    - algoscan-pack:6b0aded5af619d88
    - external/cwe/cwe-330
    - external/cwe/cwe-190
  languages:
  - java
  pattern: $ITEMS[(String $KEY).hashCode() % $N]
