version: 1
id: OC-4
name: hand-rolled-primitive
title: hand-rolled primitive
contract: A search, sort, heap, cache or geometric test is right at the edges of its input too.
question: >-
  Is there an input that can reach {site}, for which it gives a wrong answer or never ends?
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
  - id: binary-search
    summary: A binary search does not shrink, skips a candidate or reads past an end.
    check: binary-search
    sites:
      - idiom: halving
      - words: '=\s*[\w.:>$-]*\b(?i:mid|middle|midpoint)\('
  - id: heap
    summary: A heap's index formulas disagree, or its sift leaves it out of order.
    check: heap
    sites:
      - idiom: halving
      - idiom: doubling
  - id: priority-queue
    summary: A priority queue gives its elements back out of order.
    check: priority-queue
    sites:
      - idiom: halving
        file-mentions: '(?i:heap|priority|sift|bubble|percolate|\bparent)'
      - idiom: doubling
        file-mentions: '(?i:heap|priority|sift|bubble|percolate|\bparent)'
  - id: sort
    summary: A hand-written sort leaves an element out of place, or loses one.
    check: sort
    sites:
      # One element is copied over another, two are swapped, or the algorithm is named.
      - words: '\]\]?\)?\s*=\s*[\[(]?[\w$@.>-]+\[|\.set\([^\n]*\.get\(|(?i:swap\w*\(|exch\w*\(|pivot|(?:quick|merge|heap|insertion|bubble|selection|shell|\bq)_?sort)'
      # A sort is given a half of its input.
      - words: '(?i:(?:sort|order|rank)\w*\([^\n]*(?:[-+] ?1\b|\bmid|\bhalf))'
        file-mentions: '(?i:\bmid|\bhalf|partition|split)'
      - words: '(?i:(?:sift|sink|heapify|down)\w*\([^\n]*\b0\b)'
  - id: insertion
    summary: An insertion into a sorted list stops one place short.
    check: insertion
    sites:
      - words: '\]\]?\)?\s*=\s*[\[(]?[\w$@.>-]+\[|\.set\([^\n]*\.get\(|(?i:swap\w*\()'
        file-mentions: '--|-=\s*1\b'
  - id: selection
    summary: A quickselect never ends, or picks the element of another rank.
    check: selection
    sites:
      - words: '(?i:pivot|partition)'
        file-mentions: '(?i:quick_?select|kth|\bnth|select\w*\([^\n]*\b(?:k|rank)\b)'
  - id: merge
    summary: A merge drops what remains of one input.
    check: merge
    sites:
      - words: '\b(?:while|for|until)\b[^\n]*(?:&&|\|\||\band\b)'
  - id: lru-cache
    summary: An LRU cache does not refresh a key, or evicts the wrong one.
    check: lru-cache
    sites:
      - words: '(?i:delete|remove|pop|poll|shift|splice|erase|unset|evict|\bdel\b)'
        file-mentions: 'LRU|Lru|(?:\b|_)lru(?:[^_]|_[^c])|(?i:least.?recently)|move_to_end|MoveToFront|removeEldestEntry|keys\(\)\.next\(\)|(?i:recency|(?:access|usage)_?order)'
  - id: point-in-polygon
    summary: A ray cast miscounts at a corner, or leaves out the closing edge.
    check: point-in-polygon
    sites:
      # A flag is flipped, or a counter steps in a file that takes a parity or a winding number.
      - words: '\w\s*=\s*(?:!|not\b)\s*\$?\w+\s*(?:$|[;}#/]|\bif\b|\bunless\b)|\^='
      - words: '\?\s*!\$?\w+\s*:|\?\s*\$?\w+\s*:\s*!\$?\w'
        file-mentions: '(?i:polygon|vert(?:ex|ices))'
      - words: '\+\+|\+=\s*1\b'
        file-mentions: ['%\s*2\b|&\s*1\b|\.odd\?|\.even\?|(?i:winding)|\?\s*!', '(?i:poly|ring|vert|corner|cross|inside|outline|edge|fence|zone)|y ?- ?[\w.\[\]>-]*y\b']
  - id: interval-overlap
    summary: An overlap test misses an interval that lies inside the other.
    check: interval-overlap
    sites:
      - words: '\|\||\bor\b'
        file-mentions: ['(?i:overlap|conflict|clash|collide|collision|intersect)', '(?i:(?:start|begin|from|check_?in)[^\n]*(?:[<>]|before|after)[^\n]*(?:end|finish|stop|until|check_?out|\bto\b))']
  - id: rectangle-overlap
    summary: A rectangle test is wrong for some way in which two rectangles can lie.
    check: rectangle-overlap
    sites:
      - words: '(?i:overlap|intersect|collid)\w*\??\s*(?:=\s*(?:function\s*)?)?\('
        file-mentions: '[<>]=?\s*[\w$@.>-]*\b(?i:(?:get)?(?:x|x[12]|left|right|m(?:in|ax)_?x|xm(?:in|ax)))\b|\b(?i:x[12]?|left|right|m(?:in|ax)_?x|xm(?:in|ax))\s*[<>]'
  - id: heap-removal
    summary: A removal from the middle of a heap never sifts the replacement up.
    check: heap-removal
    sites:
      - words: '(?i:remove|delete|cancel|erase)\w*\s*(?:=\s*(?:function\s*)?)?\('
        file-mentions: '(?i:heapify|(?:sift|bubble|percolate|trickle|propagate|shift|fix|sink|heap|move)_?down|down_?heap|\b_?(?:sink|down)\()'
  - id: segment-crossing
    summary: A segment test takes separate segments on one line to meet.
    check: segment-crossing
    sites:
      - words: '(?i:intersect|cross)\w*\??\s*(?:=\s*(?:function\s*)?)?\('
        file-mentions: '(?i:segment|orient|ccw|cross|edge)'
