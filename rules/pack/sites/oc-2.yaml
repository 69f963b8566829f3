# Written by `algoscan generate` from the definitions in rules/. Do not edit.
rules:
- id: algoscan.oc-2.unstable-ties.javascript-calls
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - javascript
  - typescript
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:d3)\b)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:quickselect)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:quickselect)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:quickselect)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:quickselect)[ \t]*(?:[;,)]|$)
- id: algoscan.oc-2.unstable-ties.javascript-calls-text
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:d3)\b)))[\s\S]*
  - pattern-either:
    - pattern-regex: \b(?:quickselect)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
    - pattern-regex: \b(?:quickselect)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:quickselect)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:quickselect)[ \t]*(?:[;,)]|$)
- id: algoscan.oc-2.unstable-ties.python-calls
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  pattern-either:
  - patterns:
    - pattern: $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?s).*\b(?:argpartition|argsort|sort_index|sort_values)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \b(?:argpartition|argsort|sort_index|sort_values)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
  - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:argpartition|argsort|sort_index|sort_values)[ \t]*(?:[,)#]|$)'
  - pattern-regex: \{[^{}\n]*\b(?:argpartition|argsort|sort_index|sort_values)\(
- id: algoscan.oc-2.unstable-ties.python-calls-2
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:\b(?:numpy|torch)\b)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:argpartition|argsort|sort)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:argpartition|argsort|sort)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:argpartition|argsort|sort)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:argpartition|argsort|sort)\(
- id: algoscan.oc-2.unstable-ties.go-calls
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - go
  pattern-either:
  - patterns:
    - pattern: $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?s).*\b(?:Slice|Sort|SortFunc|SortedFunc)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \b(?:Slice|Sort|SortFunc|SortedFunc)(?:\[[^\n]*\])?\{(?:\s*\{[^{}]*\},?)*
  - pattern-regex: \b(?:Slice|Sort|SortFunc|SortedFunc)\[[^\n]*\]\(
  - pattern-regex: =[ \t]*(?:\w+\.)?(?:Slice|Sort|SortFunc|SortedFunc)[ \t]*(?://|$)
  - pattern-regex: (?:^|[^.\w])(?:Slice|Sort|SortFunc|SortedFunc)\(
- id: algoscan.oc-2.unstable-ties.java-calls
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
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
        regex: (?s).*\b(?:parallelQuickSort|quickSort|unstableSort)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: ::\s*(?:parallelQuickSort|quickSort|unstableSort)\b|\b(?:parallelQuickSort|quickSort|unstableSort)(?:<[^\n]*>)?::new\b
  - pattern-regex: \bnew\s+(?:\w+\.)*(?:parallelQuickSort|quickSort|unstableSort)\b
- id: algoscan.oc-2.unstable-ties.csharp-calls
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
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
        regex: (?s).*\b(?:Sort)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \bnew\s+(?:\w+\.)*(?:Sort)\b
  - pattern-regex: \b(?:Sort)(?:<[^\n=;]*>)?\??\s+\w+\s*(?:\{[^{}]*\}\s*)?=>?\s*new\b
  - pattern-regex: =\s*(?:\w+(?:\.|::))*(?:Sort)(?:<[^\n]*>)?\s*;
- id: algoscan.oc-2.unstable-ties.ruby-calls
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: \b(?:max_by|min_by|sort|sort_by)\b
- id: algoscan.oc-2.unstable-ties.php-calls
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - php
  pattern-either:
  - patterns:
    - pattern-either:
      - pattern: $NAME(...)
      - pattern: new $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?si).*\b(?:arsort|asort|natcasesort|natsort|rsort|sort|sortBy|sortByDesc|sortDesc|uasort|usort)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: (?i:\b(?:arsort|asort|natcasesort|natsort|rsort|sort|sortBy|sortByDesc|sortDesc|uasort|usort)\s+as\s|\bnew\s+[\w\\]*\b(?:arsort|asort|natcasesort|natsort|rsort|sort|sortBy|sortByDesc|sortDesc|uasort|usort)\b|['"](?:arsort|asort|natcasesort|natsort|rsort|sort|sortBy|sortByDesc|sortDesc|uasort|usort)['"]\s*[,;])
- id: algoscan.oc-2.unstable-ties.rust-calls
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: \b(?:k_largest_by_key|k_smallest_by_key|par_sort_unstable|par_sort_unstable_by|par_sort_unstable_by_key|select_nth_unstable_by|select_nth_unstable_by_key|sort_unstable|sort_unstable_by|sort_unstable_by_key|sorted_unstable|sorted_unstable_by|sorted_unstable_by_key)\s*(?:[(<{!]|::|/[*/]|as\s)|::(?:k_largest_by_key|k_smallest_by_key|par_sort_unstable|par_sort_unstable_by|par_sort_unstable_by_key|select_nth_unstable_by|select_nth_unstable_by_key|sort_unstable|sort_unstable_by|sort_unstable_by_key|sorted_unstable|sorted_unstable_by|sorted_unstable_by_key)\b
- id: algoscan.oc-2.unstable-ties.cpp-calls
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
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
  pattern-regex: \b(?:c_sort|nth_element|partial_sort|qsort|sort)(?:\s*(?:[(<{;]|/[*/])|\s+\w+\s*[({=;,\[])
- id: algoscan.oc-2.unstable-ties.javascript-calls-2
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - javascript
  - typescript
  pattern-either:
  - patterns:
    - pattern-either:
      - pattern: $NAME(...)
      - pattern: new $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?s).*\b(?:sort)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \b(?:sort)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
  - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:sort)(?:\.\w+)?['"]
  - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:sort)[ \t]*(?:[;,)]|$)
- id: algoscan.oc-2.unstable-ties.javascript-calls-2-text
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.vue'
    - '*.mts'
    - '*.cts'
  languages:
  - regex
  pattern-either:
  - pattern-regex: \b(?:sort)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
  - pattern-regex: \b(?:sort)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
  - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:sort)(?:\.\w+)?['"]
  - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:sort)[ \t]*(?:[;,)]|$)
- id: algoscan.oc-2.two-passes.javascript-calls
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - javascript
  - typescript
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:(?:sort|orderby)[\s\S]*(?:sort|orderby)))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:sort|sortBy|toSorted)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:sort|sortBy|toSorted)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:sort|sortBy|toSorted)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:sort|sortBy|toSorted)[ \t]*(?:[;,)]|$)
- id: algoscan.oc-2.two-passes.javascript-calls-text
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:(?:sort|orderby)[\s\S]*(?:sort|orderby)))))[\s\S]*
  - pattern-either:
    - pattern-regex: \b(?:sort|sortBy|toSorted)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
    - pattern-regex: \b(?:sort|sortBy|toSorted)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:sort|sortBy|toSorted)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:sort|sortBy|toSorted)[ \t]*(?:[;,)]|$)
- id: algoscan.oc-2.two-passes.javascript-calls-2
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - javascript
  - typescript
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:(?:sort|orderby)[\s\S]*(?:sort|orderby))))(?=[\s\S]*?(?:\b(?:_|d3|lodash|ramda|underscore)\b)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:orderBy|quickselect|sort|sortBy)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:orderBy|quickselect|sort|sortBy)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:orderBy|quickselect|sort|sortBy)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:orderBy|quickselect|sort|sortBy)[ \t]*(?:[;,)]|$)
- id: algoscan.oc-2.two-passes.javascript-calls-2-text
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:(?:sort|orderby)[\s\S]*(?:sort|orderby))))(?=[\s\S]*?(?:\b(?:_|d3|lodash|ramda|underscore)\b)))[\s\S]*
  - pattern-either:
    - pattern-regex: \b(?:orderBy|quickselect|sort|sortBy)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
    - pattern-regex: \b(?:orderBy|quickselect|sort|sortBy)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:orderBy|quickselect|sort|sortBy)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:orderBy|quickselect|sort|sortBy)[ \t]*(?:[;,)]|$)
- id: algoscan.oc-2.two-passes.python-calls
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:(?:sort|orderby)[\s\S]*(?:sort|orderby)))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:argpartition|argsort|sort|sort_index|sort_values|sorted)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:argpartition|argsort|sort|sort_index|sort_values|sorted)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:argpartition|argsort|sort|sort_index|sort_values|sorted)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:argpartition|argsort|sort|sort_index|sort_values|sorted)\(
- id: algoscan.oc-2.two-passes.python-calls-2
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:(?:sort|orderby)[\s\S]*(?:sort|orderby))))(?=[\s\S]*?(?:\b(?:heapq|numpy|torch)\b)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:argpartition|argsort|nlargest|nsmallest|sort)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:argpartition|argsort|nlargest|nsmallest|sort)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:argpartition|argsort|nlargest|nsmallest|sort)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:argpartition|argsort|nlargest|nsmallest|sort)\(
- id: algoscan.oc-2.two-passes.go-calls
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - go
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:(?:sort|orderby)[\s\S]*(?:sort|orderby)))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:Float64s|Ints|Slice|SliceStable|Sort|SortFunc|SortStableFunc|Sorted|SortedFunc|SortedStableFunc|Stable|Strings)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:Float64s|Ints|Slice|SliceStable|Sort|SortFunc|SortStableFunc|Sorted|SortedFunc|SortedStableFunc|Stable|Strings)(?:\[[^\n]*\])?\{(?:\s*\{[^{}]*\},?)*
    - pattern-regex: \b(?:Float64s|Ints|Slice|SliceStable|Sort|SortFunc|SortStableFunc|Sorted|SortedFunc|SortedStableFunc|Stable|Strings)\[[^\n]*\]\(
    - pattern-regex: =[ \t]*(?:\w+\.)?(?:Float64s|Ints|Slice|SliceStable|Sort|SortFunc|SortStableFunc|Sorted|SortedFunc|SortedStableFunc|Stable|Strings)[ \t]*(?://|$)
    - pattern-regex: (?:^|[^.\w])(?:Float64s|Ints|Slice|SliceStable|Sort|SortFunc|SortStableFunc|Sorted|SortedFunc|SortedStableFunc|Stable|Strings)\(
- id: algoscan.oc-2.two-passes.java-calls
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - java
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:(?:sort|orderby)[\s\S]*(?:sort|orderby)))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:parallelQuickSort|parallelSort|quickSort|sort|sorted|unstableSort)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:parallelQuickSort|parallelSort|quickSort|sort|sorted|unstableSort)\b|\b(?:parallelQuickSort|parallelSort|quickSort|sort|sorted|unstableSort)(?:<[^\n]*>)?::new\b
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:parallelQuickSort|parallelSort|quickSort|sort|sorted|unstableSort)\b
- id: algoscan.oc-2.two-passes.kotlin-calls
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - kotlin
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:(?:sort|orderby)[\s\S]*(?:sort|orderby)))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:sort|sortBy|sortByDescending|sortDescending|sortWith|sorted|sortedArray|sortedArrayDescending|sortedArrayWith|sortedBy|sortedByDescending|sortedDescending|sortedWith|toSortedMap|toSortedSet)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:sort|sortBy|sortByDescending|sortDescending|sortWith|sorted|sortedArray|sortedArrayDescending|sortedArrayWith|sortedBy|sortedByDescending|sortedDescending|sortedWith|toSortedMap|toSortedSet)\b|\b(?:sort|sortBy|sortByDescending|sortDescending|sortWith|sorted|sortedArray|sortedArrayDescending|sortedArrayWith|sortedBy|sortedByDescending|sortedDescending|sortedWith|toSortedMap|toSortedSet)(?:\s+as\s|\s*[<{])
    - pattern-regex: '[\w)\]][ \t]+(?:sort|sortBy|sortByDescending|sortDescending|sortWith|sorted|sortedArray|sortedArrayDescending|sortedArrayWith|sortedBy|sortedByDescending|sortedDescending|sortedWith|toSortedMap|toSortedSet)[ \t]+[\w("]'
    - pattern-regex: (?:\btypealias\b|\$\{)[^\n]*\b(?:sort|sortBy|sortByDescending|sortDescending|sortWith|sorted|sortedArray|sortedArrayDescending|sortedArrayWith|sortedBy|sortedByDescending|sortedDescending|sortedWith|toSortedMap|toSortedSet)\b
- id: algoscan.oc-2.two-passes.csharp-calls
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - csharp
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:(?:sort|orderby)[\s\S]*(?:sort|orderby)))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:Order|OrderBy|OrderByDescending|OrderDescending|Sort|ThenBy|ThenByDescending)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:Order|OrderBy|OrderByDescending|OrderDescending|Sort|ThenBy|ThenByDescending)\b
    - pattern-regex: \b(?:Order|OrderBy|OrderByDescending|OrderDescending|Sort|ThenBy|ThenByDescending)(?:<[^\n=;]*>)?\??\s+\w+\s*(?:\{[^{}]*\}\s*)?=>?\s*new\b
    - pattern-regex: =\s*(?:\w+(?:\.|::))*(?:Order|OrderBy|OrderByDescending|OrderDescending|Sort|ThenBy|ThenByDescending)(?:<[^\n]*>)?\s*;
- id: algoscan.oc-2.two-passes.ruby-calls
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:(?:sort|orderby)[\s\S]*(?:sort|orderby)))))[\s\S]*
  - pattern-regex: \b(?:max_by|min_by|sort|sort_by)\b
- id: algoscan.oc-2.two-passes.php-calls
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - php
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:(?:sort|orderby)[\s\S]*(?:sort|orderby)))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?si).*\b(?:arsort|asort|krsort|ksort|natcasesort|natsort|rsort|sort|sortBy|sortByDesc|sortDesc|sortKeys|uasort|uksort|usort)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: (?i:\b(?:arsort|asort|krsort|ksort|natcasesort|natsort|rsort|sort|sortBy|sortByDesc|sortDesc|sortKeys|uasort|uksort|usort)\s+as\s|\bnew\s+[\w\\]*\b(?:arsort|asort|krsort|ksort|natcasesort|natsort|rsort|sort|sortBy|sortByDesc|sortDesc|sortKeys|uasort|uksort|usort)\b|['"](?:arsort|asort|krsort|ksort|natcasesort|natsort|rsort|sort|sortBy|sortByDesc|sortDesc|sortKeys|uasort|uksort|usort)['"]\s*[,;])
- id: algoscan.oc-2.two-passes.rust-calls
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:(?:sort|orderby)[\s\S]*(?:sort|orderby)))))[\s\S]*
  - pattern-regex: \b(?:into_sorted_vec|k_largest_by_key|k_smallest_by_key|par_sort|par_sort_by|par_sort_by_key|par_sort_unstable|par_sort_unstable_by|par_sort_unstable_by_key|select_nth_unstable_by|select_nth_unstable_by_key|sort|sort_by|sort_by_cached_key|sort_by_key|sort_unstable|sort_unstable_by|sort_unstable_by_key|sorted|sorted_by|sorted_by_cached_key|sorted_by_key|sorted_unstable|sorted_unstable_by|sorted_unstable_by_key)\s*(?:[(<{!]|::|/[*/]|as\s)|::(?:into_sorted_vec|k_largest_by_key|k_smallest_by_key|par_sort|par_sort_by|par_sort_by_key|par_sort_unstable|par_sort_unstable_by|par_sort_unstable_by_key|select_nth_unstable_by|select_nth_unstable_by_key|sort|sort_by|sort_by_cached_key|sort_by_key|sort_unstable|sort_unstable_by|sort_unstable_by_key|sorted|sorted_by|sorted_by_cached_key|sorted_by_key|sorted_unstable|sorted_unstable_by|sorted_unstable_by_key)\b
- id: algoscan.oc-2.two-passes.cpp-calls
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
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
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:(?:sort|orderby)[\s\S]*(?:sort|orderby)))))[\s\S]*
  - pattern-regex: \b(?:c_sort|c_stable_sort|nth_element|partial_sort|qsort|sort|stable_sort)(?:\s*(?:[(<{;]|/[*/])|\s+\w+\s*[({=;,\[])
- id: algoscan.oc-2.heap-ties.javascript-calls
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - javascript
  - typescript
  pattern-either:
  - patterns:
    - pattern-either:
      - pattern: $NAME(...)
      - pattern: new $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?s).*\b(?:Heap|PriorityQueue|TinyQueue|tinyqueue)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \b(?:Heap|PriorityQueue|TinyQueue|tinyqueue)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
  - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:Heap|PriorityQueue|TinyQueue|tinyqueue)(?:\.\w+)?['"]
  - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:Heap|PriorityQueue|TinyQueue|tinyqueue)[ \t]*(?:[;,)]|$)
- id: algoscan.oc-2.heap-ties.javascript-calls-text
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.vue'
    - '*.mts'
    - '*.cts'
  languages:
  - regex
  pattern-either:
  - pattern-regex: \b(?:Heap|PriorityQueue|TinyQueue|tinyqueue)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
  - pattern-regex: \b(?:Heap|PriorityQueue|TinyQueue|tinyqueue)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
  - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:Heap|PriorityQueue|TinyQueue|tinyqueue)(?:\.\w+)?['"]
  - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:Heap|PriorityQueue|TinyQueue|tinyqueue)[ \t]*(?:[;,)]|$)
- id: algoscan.oc-2.heap-ties.java-calls
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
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
        regex: (?s).*\b(?:PriorityBlockingQueue|PriorityQueue)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: ::\s*(?:PriorityBlockingQueue|PriorityQueue)\b|\b(?:PriorityBlockingQueue|PriorityQueue)(?:<[^\n]*>)?::new\b
  - pattern-regex: \bnew\s+(?:\w+\.)*(?:PriorityBlockingQueue|PriorityQueue)\b
- id: algoscan.oc-2.heap-ties.kotlin-calls
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - kotlin
  pattern-either:
  - patterns:
    - pattern: $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?s).*\b(?:PriorityBlockingQueue|PriorityQueue)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: ::\s*(?:PriorityBlockingQueue|PriorityQueue)\b|\b(?:PriorityBlockingQueue|PriorityQueue)(?:\s+as\s|\s*[<{])
  - pattern-regex: '[\w)\]][ \t]+(?:PriorityBlockingQueue|PriorityQueue)[ \t]+[\w("]'
  - pattern-regex: (?:\btypealias\b|\$\{)[^\n]*\b(?:PriorityBlockingQueue|PriorityQueue)\b
- id: algoscan.oc-2.heap-ties.csharp-calls
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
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
        regex: (?s).*\b(?:PriorityQueue)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: \bnew\s+(?:\w+\.)*(?:PriorityQueue)\b
  - pattern-regex: \b(?:PriorityQueue)(?:<[^\n=;]*>)?\??\s+\w+\s*(?:\{[^{}]*\}\s*)?=>?\s*new\b
  - pattern-regex: =\s*(?:\w+(?:\.|::))*(?:PriorityQueue)(?:<[^\n]*>)?\s*;
- id: algoscan.oc-2.heap-ties.php-calls
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - php
  pattern-either:
  - patterns:
    - pattern-either:
      - pattern: $NAME(...)
      - pattern: new $NAME(...)
    - metavariable-regex:
        metavariable: $NAME
        regex: (?si).*\b(?:SplPriorityQueue)\s*(?:<.*|[!?.]+)?\Z
    - focus-metavariable: $NAME
  - pattern-regex: (?i:\b(?:SplPriorityQueue)\s+as\s|\bnew\s+[\w\\]*\b(?:SplPriorityQueue)\b|['"](?:SplPriorityQueue)['"]\s*[,;])
- id: algoscan.oc-2.heap-ties.rust-calls
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: \b(?:BinaryHeap)\s*(?:[(<{!]|::|/[*/]|as\s)|::(?:BinaryHeap)\b
- id: algoscan.oc-2.heap-ties.cpp-calls
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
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
  pattern-regex: \b(?:priority_queue)(?:\s*(?:[(<{;]|/[*/])|\s+\w+\s*[({=;,\[])
- id: algoscan.oc-2.heap-ties.go-words
  message: 'A possible OC-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: OC-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:heap)))[\s\S]*
  - pattern-regex: \.Push\(
