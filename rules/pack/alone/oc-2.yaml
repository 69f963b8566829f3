# Written by `algoscan generate` from the definitions in rules/. Do not edit.
rules:
- id: algoscan.oc-2.unstable-ties.go-alone
  message: 'OC-2: Code relies on the order of ties after a sort that does not keep it. Fix: Use `sort.SliceStable` or `slices.SortStableFunc`, or end the comparison with a unique key.'
  severity: WARNING
  metadata:
    category: correctness
    class: OC-2
    tags:
    - algoscan-pack:6b0aded5af619d88
    - external/cwe/cwe-697
  languages:
  - go
  patterns:
  - pattern: 'sort.Slice($XS, func($I, $J int) bool { return $XS[$I].$FIRST < $XS[$J].$FIRST })

      sort.Slice($XS, func($K, $L int) bool { return $XS[$K].$SECOND > $XS[$L].$SECOND })

      '
  - metavariable-regex:
      metavariable: $SECOND
      regex: (Score|Rating|Priority|Count|Votes)$
- id: algoscan.oc-2.unstable-ties.python-alone
  message: 'OC-2: Code relies on the order of ties after a sort that does not keep it. Fix: Pass `kind="stable"`, or sort by all the keys in one call.'
  severity: WARNING
  metadata:
    category: correctness
    class: OC-2
    tags:
    - algoscan-pack:6b0aded5af619d88
    - external/cwe/cwe-697
  languages:
  - python
  patterns:
  - pattern: $FRAME.sort_values("$KEY").drop_duplicates("$KEY", keep="last")
