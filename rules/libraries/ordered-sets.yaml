version: 1
table: ordered-sets
description: >-
  Sets and maps that take two elements for one when their comparator ties them.
columns:
  comparator:
    description: >-
      Where the order is given: among the `arguments`, or as this argument of the type.
    type: [string, integer]
rows:
  - language: java
    call: [TreeSet, TreeMap, ConcurrentSkipListSet, ConcurrentSkipListMap, java.util.TreeSet,
      java.util.TreeMap, concurrent.ConcurrentSkipListSet, concurrent.ConcurrentSkipListMap]
    comparator: arguments
    source: https://docs.oracle.com/en/java/javase/21/docs/api/java.base/java/util/TreeSet.html
  - language: java
    call: [Sets.newTreeSet, Maps.newTreeMap, ImmutableSortedSet.copyOf,
      ImmutableSortedSet.orderedBy, ImmutableSortedSet.toImmutableSortedSet]
    comparator: arguments
    source: https://guava.dev/releases/33.0.0-jre/api/docs/com/google/common/collect/ImmutableSortedSet.html
  - language: kotlin
    call: [sortedSetOf, sortedMapOf, .toSortedSet, .toSortedMap, TreeSet, TreeMap,
      java.util.TreeSet, java.util.TreeMap, concurrent.ConcurrentSkipListSet]
    comparator: arguments
    source: https://kotlinlang.org/api/core/kotlin-stdlib/kotlin.collections/sorted-set-of.html
  - language: csharp
    call: [SortedSet, SortedDictionary, SortedList, .ToImmutableSortedSet,
      ImmutableSortedSet.Create]
    comparator: arguments
    source: https://learn.microsoft.com/en-us/dotnet/api/system.collections.generic.sortedset-1
  - language: cpp
    call: [std.set, set]
    comparator: 1
    source: https://en.cppreference.com/w/cpp/container/set
  - language: cpp
    call: [std.map, map]
    comparator: 2
    source: https://en.cppreference.com/w/cpp/container/map
  - language: rust
    call: [BTreeSet.new, BTreeSet.from_iter, BTreeSet.from, .collect]
    comparator: 1
    source: https://doc.rust-lang.org/std/collections/struct.BTreeSet.html
  - language: go
    call: [btree.NewG, btree.NewBTreeG]
    comparator: arguments
    source: https://pkg.go.dev/github.com/google/btree#NewG
  - language: go
    call: [treeset.NewWith, treemap.NewWith, redblacktree.NewWith]
    comparator: arguments
    source: https://pkg.go.dev/github.com/emirpasic/gods/sets/treeset
  - language: javascript
    call: [bintrees.RBTree, js.sdsl.OrderedSet, sorted.btree]
    comparator: arguments
    source: https://github.com/vadimg/js_bintrees#readme
