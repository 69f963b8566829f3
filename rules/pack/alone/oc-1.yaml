# Written by `algoscan generate` from the definitions in rules/. Do not edit.
rules:
- id: algoscan.oc-1.unsorted-input.python-alone
  message: 'OC-1: A library search, merge, dedupe or grouping is given input in another order. Fix: Sort by the same `key=`, keep the list in order with `bisect.insort`, or group with a dict.'
  severity: WARNING
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
    - external/cwe/cwe-697
    - external/cwe/cwe-193
  languages:
  - python
  patterns:
  - pattern: itertools.groupby(sorted(..., key=lambda $X:$X.$SORTED), key=lambda $Y:$Y.$GROUPED)
  - metavariable-regex:
      metavariable: $SORTED
      regex: (name|title|price|score)$
  - metavariable-regex:
      metavariable: $GROUPED
      regex: (category|owner|team)(_id)?$
- id: algoscan.oc-1.unsorted-input.go-alone
  message: 'OC-1: A library search, merge, dedupe or grouping is given input in another order. Fix: Call `slices.SortFunc` with the search''s own comparison first, or use a map.'
  severity: WARNING
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
    - external/cwe/cwe-697
    - external/cwe/cwe-193
  languages:
  - go
  pattern: sort.Search($N, func($I int) bool { return $XS[$I] == $X })
- id: algoscan.oc-1.unsorted-input.java-alone
  message: 'OC-1: A library search, merge, dedupe or grouping is given input in another order. Fix: Pass one `Comparator` to both the sort and the search, or use a `TreeSet`.'
  severity: WARNING
  metadata:
    category: correctness
    class: OC-1
    tags:
    - algoscan-pack:6b0aded5af619d88
    - external/cwe/cwe-697
    - external/cwe/cwe-193
  languages:
  - java
  patterns:
  - pattern-inside: 'Arrays.sort($XS, String.CASE_INSENSITIVE_ORDER);

      ...

      '
  - pattern: Arrays.binarySearch($XS, $X)
