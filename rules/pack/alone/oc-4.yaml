# Written by `algoscan generate` from the definitions in rules/. Do not edit.
rules:
- id: algoscan.oc-4.binary-search.javascript-alone
  message: 'OC-4: A binary search does not shrink, skips a candidate or reads past an end. Fix: Use a kept package such as d3-array, lru-cache or Turf, or mend the bound and test it.'
  severity: WARNING
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
    - external/cwe/cwe-193
    - external/cwe/cwe-835
  languages:
  - javascript
  - typescript
  pattern: "while ($LOW < $HIGH) {\n  const $MID = Math.floor(($LOW + $HIGH) / 2);\n  if ($ITEMS[$MID] <= $TARGET) $LOW = $MID; else $HIGH = $MID - 1;\n}\n"
- id: algoscan.oc-4.binary-search.python-alone
  message: 'OC-4: A binary search does not shrink, skips a candidate or reads past an end. Fix: Use `bisect`, `heapq`, `sorted` or `functools.lru_cache`.'
  severity: WARNING
  metadata:
    category: correctness
    class: OC-4
    tags:
    - algoscan-pack:6b0aded5af619d88
    - external/cwe/cwe-193
    - external/cwe/cwe-835
  languages:
  - python
  pattern: "while $LOW < $HIGH:\n    $MID = ($LOW + $HIGH) // 2\n    if $ITEMS[$MID] <= $TARGET:\n        $LOW = $MID\n    else:\n        $HIGH = $MID - 1\n"
