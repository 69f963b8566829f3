version: 1
table: sort-callbacks
description: >-
  Sorts, and makers of comparators, by how they use the function that they are given.
columns:
  role:
    description: >-
      The function compares two elements, gives a key once for each element, or gives a key
      again for every comparison.
    enum: [comparator, key, repeated-key]
  keyword:
    description: The keyword that passes the function. Otherwise it is the last argument.
    type: string
rows:
  - language: javascript
    call: [.sort, .toSorted]
    role: comparator
    source: https://developer.mozilla.org/docs/Web/JavaScript/Reference/Global_Objects/Array/sort
  - language: javascript
    call: [lodash.sortBy, underscore.sortBy, .sortBy, lodash.orderBy]
    role: key
    source: https://lodash.com/docs/#sortBy

  - language: python
    call: [sorted, .sort, min, max]
    role: key
    keyword: key
    source: https://docs.python.org/3/library/functions.html#sorted
  - language: python
    call: functools.cmp_to_key
    role: comparator
    source: https://docs.python.org/3/library/functools.html#functools.cmp_to_key

  - language: go
    call: [sort.Slice, sort.SliceStable, sort.Sort, sort.Stable, slices.SortFunc,
      slices.SortStableFunc]
    role: comparator
    source: https://pkg.go.dev/sort#Slice

  - language: java
    call: [.sort, .sorted, .parallelSort, TreeSet, java.util.TreeSet, PriorityQueue,
      java.util.PriorityQueue]
    role: comparator
    source: https://docs.oracle.com/en/java/javase/21/docs/api/java.base/java/util/Comparator.html
  - language: java
    call: [.comparing, .comparingInt, .comparingLong, .comparingDouble, .thenComparing,
      .thenComparingInt, .thenComparingDouble]
    role: repeated-key
    source: https://docs.oracle.com/en/java/javase/21/docs/api/java.base/java/util/Comparator.html

  - language: kotlin
    call: [.sort, .sorted, .parallelSort, TreeSet, java.util.TreeSet, PriorityQueue,
      java.util.PriorityQueue]
    role: comparator
    source: https://docs.oracle.com/en/java/javase/21/docs/api/java.base/java/util/Comparator.html
  - language: kotlin
    call: [.comparing, .comparingInt, .comparingLong, .comparingDouble, .thenComparing,
      .thenComparingInt, .thenComparingDouble]
    role: repeated-key
    source: https://docs.oracle.com/en/java/javase/21/docs/api/java.base/java/util/Comparator.html
  - language: kotlin
    call: [.sortWith, .sortedWith]
    role: comparator
    source: https://kotlinlang.org/api/core/kotlin-stdlib/kotlin.collections/sorted-with.html
  - language: kotlin
    call: [.sortBy, .sortedBy, .sortByDescending, .sortedByDescending, compareBy,
      compareByDescending, .thenBy]
    role: repeated-key
    source: https://kotlinlang.org/api/core/kotlin-stdlib/kotlin.comparisons/compare-by.html

  - language: csharp
    call: .Sort
    role: comparator
    source: https://learn.microsoft.com/dotnet/api/system.collections.generic.list-1.sort
  - language: csharp
    call: [.OrderBy, .OrderByDescending, .ThenBy, .ThenByDescending]
    role: key
    source: https://learn.microsoft.com/dotnet/api/system.linq.enumerable.orderby

  - language: ruby
    call: [.sort, '.sort!']
    role: comparator
    source: https://docs.ruby-lang.org/en/3.3/Array.html#method-i-sort
  - language: ruby
    call: [.sort_by, '.sort_by!', .min_by, .max_by]
    role: key
    source: https://docs.ruby-lang.org/en/3.3/Enumerable.html#method-i-sort_by

  - language: php
    call: [usort, uasort, uksort]
    role: comparator
    source: https://www.php.net/manual/en/function.usort.php
  - language: php
    call: .sort
    role: comparator
    source: https://laravel.com/docs/collections#method-sort
  - language: php
    call: [.sortBy, .sortByDesc]
    role: key
    source: https://laravel.com/docs/collections#method-sortby

  - language: rust
    call: [.sort_by, .sort_unstable_by, .sorted_by]
    role: comparator
    source: https://doc.rust-lang.org/std/primitive.slice.html#method.sort_by
  - language: rust
    call: [.sort_by_key, .sort_unstable_by_key, .sorted_by_key]
    role: repeated-key
    source: https://doc.rust-lang.org/std/primitive.slice.html#method.sort_by_key
  - language: rust
    call: .sort_by_cached_key
    role: key
    source: https://doc.rust-lang.org/std/primitive.slice.html#method.sort_by_cached_key

  - language: cpp
    call: [std.sort, std.stable_sort, sort, stable_sort, qsort, std.qsort, .sort]
    role: comparator
    source: https://en.cppreference.com/w/cpp/algorithm/sort
