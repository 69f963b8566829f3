version: 1
id: OC-4
name: hand-rolled-primitive
title: hand-rolled primitive
contract: A search, sort, heap, cache or geometric test is right at the edges of its input too.
description: >-
  Code that rebuilds a textbook algorithm is usually right in the middle and wrong at one edge:
  the last candidate, an interval of two, a node with one child, a ray through a corner. Ordinary
  tests pass, and a rare input then hangs the program or gets a wrong answer with no error.
cwe: [193, 835]
severity: medium
oracle: V602
settling-test: >-
  Compare it with the standard library's version, or with a linear scan, on every input of up to
  six elements.
fix:
  default: Use the standard library's version, or mend the bound and test it against a linear scan.
  javascript: Use a kept package such as d3-array, lru-cache or Turf, or mend the bound and test it.
  python: Use `bisect`, `heapq`, `sorted` or `functools.lru_cache`.
  go: Use `slices.BinarySearch`, `slices.Sort` or `container/heap`.
  java: Use `Arrays.binarySearch`, `List.sort`, `PriorityQueue` or `Path2D.contains`.
  kotlin: Use `binarySearch`, `sorted` or `java.util.PriorityQueue`.
  csharp: Use `Array.BinarySearch`, `List.Sort` or `PriorityQueue`.
  ruby: Use `bsearch_index` or `sort`.
  php: Use `sort` or `SplPriorityQueue`, or mend the bound and test it against a linear scan.
  rust: Use `partition_point`, `sort` or `BinaryHeap`.
  cpp: Use `std::lower_bound`, `std::sort` or `std::priority_queue`.
examples:
  - language: python
    bad: |
      first, last = 0, len(fares) - 1
      while first < last:
          probe = (first + last) // 2
          if fares[probe] <= budget:
              first = probe
          else:
              last = probe - 1
    good: first = bisect.bisect_right(fares, budget) - 1
  - language: javascript
    bad: 'if (cache.has(key)) return cache.get(key); // the key stays the oldest'
    good: |
      if (cache.has(key)) {
        const value = cache.get(key);
        cache.delete(key);
        cache.set(key, value);
        return value;
      }
cannot-occur:
  sql: A query leaves searching, sorting and containment to the database, and has no index arithmetic.
shapes:
  - id: midpoint-overflow
    summary: A midpoint is taken from a sum that its type cannot hold.
    check: midpoint-overflow
    languages: [go, java, kotlin, csharp, rust, cpp]
    sites:
      - idiom: halving
