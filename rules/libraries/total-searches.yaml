version: 1
table: total-searches
description: >-
  Binary searches, as they are used to find a roll among running totals.
columns:
  finds:
    description: The first element that is above the value, or the first that is not below it.
    enum: [above, not-below]
rows:
  - language: javascript
    call: [lodash.sortedIndex, d3.bisectLeft]
    finds: not-below
    source: https://lodash.com/docs/#sortedIndex
  - language: javascript
    call: [lodash.sortedLastIndex, d3.bisectRight, d3.bisect]
    finds: above
    source: https://lodash.com/docs/#sortedLastIndex

  - language: python
    call: [bisect.bisect_left, numpy.searchsorted, .searchsorted]
    finds: not-below
    source: https://docs.python.org/3/library/bisect.html
  - language: python
    call: [bisect.bisect, bisect.bisect_right]
    finds: above
    source: https://docs.python.org/3/library/bisect.html

  - language: go
    call: [sort.SearchInts, sort.SearchFloat64s, slices.BinarySearch]
    finds: not-below
    source: https://pkg.go.dev/sort#SearchInts

  - language: java
    call: [.binarySearch, .ceilingEntry, .ceilingKey]
    finds: not-below
    source: https://docs.oracle.com/en/java/javase/21/docs/api/java.base/java/util/NavigableMap.html
  - language: java
    call: [.higherEntry, .higherKey]
    finds: above
    source: https://docs.oracle.com/en/java/javase/21/docs/api/java.base/java/util/NavigableMap.html

  - language: kotlin
    call: [.binarySearch, .ceilingEntry, .ceilingKey]
    finds: not-below
    source: https://docs.oracle.com/en/java/javase/21/docs/api/java.base/java/util/NavigableMap.html
  - language: kotlin
    call: [.higherEntry, .higherKey]
    finds: above
    source: https://docs.oracle.com/en/java/javase/21/docs/api/java.base/java/util/NavigableMap.html

  - language: csharp
    call: .BinarySearch
    finds: not-below
    source: https://learn.microsoft.com/dotnet/api/system.array.binarysearch

  - language: rust
    call: .binary_search
    finds: not-below
    source: https://doc.rust-lang.org/std/primitive.slice.html#method.binary_search

  - language: cpp
    call: [.lower_bound, lower_bound]
    finds: not-below
    source: https://en.cppreference.com/w/cpp/algorithm/lower_bound
  - language: cpp
    call: [.upper_bound, upper_bound]
    finds: above
    source: https://en.cppreference.com/w/cpp/algorithm/upper_bound
