version: 1
table: sorts
description: >-
  Sorts and selections: where each takes its keys, and whether it keeps ties in order.
columns:
  subject:
    description: The position of the collection. By default it is the receiver of a method, else 0.
    type: integer
  in-place:
    description: It changes the collection itself.
    type: boolean
  void:
    description: It gives nothing, so a call whose result is used is another function.
    type: boolean
  stable:
    description: False when ties may change places.
    type: boolean
  stable-since:
    description: The major version of the runtime from which it is stable.
    type: integer
  stable-on-many:
    description: It is stable when it is given several columns.
    type: boolean
  kind:
    description: The argument that can ask for a stable algorithm.
    type: [integer, string, array]
  key:
    description: The position or keyword of the key function or field name.
    type: [integer, string, array]
  more-keys:
    description: Each further argument is another key.
    type: boolean
  comparator:
    description: The position or keyword of the comparator.
    type: [integer, string, array]
  of-comparator:
    description: It is a method of the comparator.
    type: boolean
  columns:
    description: It is given the names of columns, and counts only in a file that names this library.
    type: string
  interface:
    description: The argument carries its own Less method.
    type: boolean
  by:
    description: It orders by something other than the elements.
    enum: [key]
  collation:
    description: How it compares when it is given no key or comparator.
    enum: [text, natural]
  descending:
    description: It puts the greatest first.
    type: boolean
  reverse:
    description: The argument that turns the order round.
    type: [integer, string, array]
  ascending:
    description: The argument that turns the order round when it is false.
    type: [integer, string, array]
  refines:
    description: It adds keys to the sort that it is called on.
    type: boolean
  keyed:
    description: The elements keep their keys, which tell equal ones apart.
    type: boolean
  payload:
    description: The position of a second array that moves with the first.
    type: integer
  counted:
    description: It sorts only when it is given a count as well as a block.
    type: boolean
  selects:
    description: It keeps or places only the first few elements.
    type: boolean
  instead:
    description: The stable way, in words.
    type: string
  renamed:
    description: Each name with that of its stable twin, which takes the same arguments.
    type: object
  gives:
    description: What it gives, when that is not the sorted elements.
    enum: [positions, partition]
rows:
  - {language: javascript, call: .sort, in-place: true, comparator: 0, collation: text,
     stable-since: 11,
     source: &mdn 'https://developer.mozilla.org/docs/Web/JavaScript/Reference/Global_Objects'}
  - {language: javascript, call: .toSorted, comparator: 0, collation: text, source: *mdn}
  - {language: javascript, call: lodash.sortBy, key: 1, more-keys: true,
     source: &lodash 'https://lodash.com/docs'}
  - {language: javascript, call: underscore.sortBy, key: 1,
     source: 'https://github.com/jashkenas/underscore/blob/master/modules/sortBy.js'}
  - {language: javascript, call: lodash.orderBy, key: 1, reverse: 2, source: *lodash}
  - {language: javascript, call: .sortBy, key: 0, more-keys: true, source: *lodash}
  - {language: javascript, call: ramda.sortBy, subject: 1, key: 0,
     source: &ramda 'https://ramdajs.com/docs/'}
  - {language: javascript, call: ramda.sort, subject: 1, comparator: 0, source: *ramda}
  - {language: javascript, call: d3.sort, key: 1, comparator: 1, more-keys: true,
     source: &d3 'https://d3js.org/d3-array'}
  - {language: javascript, call: d3.quickselect, in-place: true, stable: false, comparator: 4,
     selects: true, gives: partition, source: *d3}

  - {language: python, call: sorted, key: key, reverse: reverse,
     source: &python 'https://docs.python.org/3/library/'}
  - {language: python, call: .sort, in-place: true, key: key, reverse: reverse, source: *python}
  - {language: python, call: heapq.nsmallest, subject: 1, key: [2, key], selects: true,
     source: &heapq 'https://docs.python.org/3/library/heapq.html'}
  - {language: python, call: heapq.nlargest, subject: 1, key: [2, key], descending: true,
     selects: true, source: *heapq}
  - {language: python, call: numpy.sort, stable: false, kind: [2, kind], key: order,
     reverse: descending, instead: '`kind="stable"`',
     source: &numpy 'https://numpy.org/doc/stable/reference/'}
  - {language: python, call: numpy.argsort, stable: false, kind: [2, kind], gives: positions,
     reverse: descending, instead: '`kind="stable"`', source: *numpy}
  - {language: python, call: .argsort, stable: false, kind: [1, kind], gives: positions,
     reverse: descending, instead: '`kind="stable"`', source: *numpy}
  - {language: python, call: [numpy.argpartition, .argpartition], stable: false, selects: true,
     gives: positions, source: *numpy}
  - {language: python, call: torch.argsort, stable: false, kind: stable, reverse: descending,
     gives: positions, source: 'https://pytorch.org/docs/stable/torch.html'}
  - {language: python, call: .sort_values, stable: false, kind: kind, stable-on-many: true, key: [0,
     by], ascending: ascending, instead: '`kind="stable"`',
     source: &pandas 'https://pandas.pydata.org/docs/reference/'}
  - {language: python, call: .sort_index, stable: false, kind: kind, by: key, ascending: ascending,
     instead: '`kind="stable"`', source: *pandas}
  - {language: python, call: .sort, columns: polars, stable: false,
     kind: maintain_order, key: [0, by], more-keys: true, reverse: descending,
     instead: '`maintain_order=True`', source: 'https://docs.pola.rs/api/python/stable/reference/'}

  - {language: go, call: sort.Slice, in-place: true, stable: false, comparator: 1,
     renamed: {Slice: SliceStable}, source: &gosort 'https://pkg.go.dev/sort'}
  - {language: go, call: sort.SliceStable, in-place: true, comparator: 1, source: *gosort}
  - {language: go, call: sort.Sort, in-place: true, stable: false, interface: true,
     renamed: {Sort: Stable}, source: *gosort}
  - {language: go, call: sort.Stable, in-place: true, interface: true, source: *gosort}
  - {language: go, call: [sort.Ints, sort.Strings, sort.Float64s, slices.Sort], in-place: true,
     source: *gosort}
  - {language: go, call: slices.SortFunc, in-place: true, stable: false, comparator: 1,
     renamed: {SortFunc: SortStableFunc}, source: &slices 'https://pkg.go.dev/slices'}
  - {language: go, call: slices.SortStableFunc, in-place: true, comparator: 1, source: *slices}
  - {language: go, call: slices.Sorted, source: *slices}
  - {language: go, call: slices.SortedFunc, stable: false, comparator: 1,
     renamed: {SortedFunc: SortedStableFunc}, source: *slices}
  - {language: go, call: slices.SortedStableFunc, comparator: 1, source: *slices}

  - {language: java, call: [java.util.Collections.sort, java.util.Arrays.sort,
     java.util.Arrays.parallelSort], in-place: true, comparator: [3, 1],
     source: &java 'https://docs.oracle.com/en/java/javase/21/docs/api/java.base/module-summary.html'}
  - {language: java, call: .sort, in-place: true, comparator: 0, source: *java}
  - {language: java, call: .sorted, comparator: 0, source: *java}
  - {language: java, call: [.sortedCopy, .immutableSortedCopy], subject: 0, of-comparator: true,
     source: &guava 'https://guava.dev/releases/snapshot-jre/api/docs/'}
  - {language: java, call: .leastOf, subject: 0, of-comparator: true, stable: false, selects: true,
     instead: '`sortedCopy`', source: *guava}
  - {language: java, call: .greatestOf, subject: 0, of-comparator: true, stable: false,
     selects: true, descending: true, instead: '`sortedCopy`', source: *guava}
  - {language: java, call: [ObjectArrays.quickSort, ObjectArrays.unstableSort,
     ObjectArrays.parallelQuickSort], in-place: true, stable: false, comparator: [3, 1],
     source: &fastutil 'https://fastutil.di.unimi.it/docs/'}
  - {language: java, call: .unstableSort, in-place: true, stable: false, comparator: 0,
     source: *fastutil}

  - {language: kotlin, call: [.sort, .sortWith], in-place: true, comparator: 0,
     source: &kotlin 'https://kotlinlang.org/api/core/kotlin-stdlib/'}
  - {language: kotlin, call: .sortDescending, in-place: true, descending: true, source: *kotlin}
  - {language: kotlin, call: .sortBy, in-place: true, key: 0, source: *kotlin}
  - {language: kotlin, call: .sortByDescending, in-place: true, key: 0, descending: true,
     source: *kotlin}
  - {language: kotlin, call: [.sorted, .sortedWith, .sortedArray, .sortedArrayWith, .toSortedSet],
     comparator: 0, source: *kotlin}
  - {language: kotlin, call: [.sortedDescending, .sortedArrayDescending], descending: true,
     source: *kotlin}
  - {language: kotlin, call: .sortedBy, key: 0, source: *kotlin}
  - {language: kotlin, call: .sortedByDescending, key: 0, descending: true, source: *kotlin}
  - {language: kotlin, call: .toSortedMap, by: key, comparator: 0, source: *kotlin}
  - {language: kotlin, call: [java.util.Collections.sort, java.util.Arrays.sort], in-place: true,
     comparator: [3, 1], source: *java}

  - {language: csharp, call: System.Array.Sort, in-place: true, stable: false,
     comparator: [4, 3, 2, 1], payload: 1, instead: '`OrderBy`',
     source: &dotnet 'https://learn.microsoft.com/dotnet/api/'}
  - {language: csharp, call: .Sort, in-place: true, void: true, stable: false, comparator: -1,
     instead: '`OrderBy`', source: *dotnet}
  - {language: csharp, call: .OrderBy, key: 0, comparator: 1,
     source: &linq 'https://learn.microsoft.com/dotnet/api/system.linq.enumerable'}
  - {language: csharp, call: .OrderByDescending, key: 0, comparator: 1, descending: true,
     source: *linq}
  - {language: csharp, call: .Order, comparator: 0, source: *linq}
  - {language: csharp, call: .OrderDescending, comparator: 0, descending: true, source: *linq}
  - {language: csharp, call: .ThenBy, key: 0, comparator: 1, refines: true, source: *linq}
  - {language: csharp, call: .ThenByDescending, key: 0, comparator: 1, refines: true,
     descending: true, source: *linq}

  - {language: ruby, call: .sort, stable: false, comparator: 0, instead: '`sort_by.with_index`',
     source: &ruby 'https://docs.ruby-lang.org/en/master/Enumerable.html'}
  - {language: ruby, call: '.sort!', in-place: true, stable: false, comparator: 0,
     instead: '`sort_by.with_index`',
     source: &rarray 'https://docs.ruby-lang.org/en/master/Array.html'}
  - {language: ruby, call: .sort_by, stable: false, key: 0, instead: '`sort_by.with_index`',
     source: *ruby}
  - {language: ruby, call: '.sort_by!', in-place: true, stable: false, key: 0,
     instead: '`sort_by.with_index`', source: *rarray}
  - {language: ruby, call: .min_by, stable: false, key: 1, counted: true, selects: true,
     source: *ruby}
  - {language: ruby, call: .max_by, stable: false, key: 1, counted: true, selects: true,
     descending: true, source: *ruby}

  - {language: php, call: sort, in-place: true, stable: false, stable-since: 8,
     source: &phpsort 'https://wiki.php.net/rfc/stable_sorting'}
  - {language: php, call: rsort, in-place: true, stable: false, stable-since: 8, descending: true,
     source: *phpsort}
  - {language: php, call: asort, in-place: true, stable: false, stable-since: 8, keyed: true,
     source: *phpsort}
  - {language: php, call: arsort, in-place: true, stable: false, stable-since: 8, keyed: true,
     descending: true, source: *phpsort}
  - {language: php, call: usort, in-place: true, stable: false, stable-since: 8, comparator: 1,
     source: *phpsort}
  - {language: php, call: uasort, in-place: true, stable: false, stable-since: 8, comparator: 1,
     keyed: true, source: *phpsort}
  - {language: php, call: [natsort, natcasesort], in-place: true, collation: natural,
     stable: false, stable-since: 8, keyed: true, source: *phpsort}
  - {language: php, call: ksort, in-place: true, by: key, source: *phpsort}
  - {language: php, call: uksort, in-place: true, by: key, comparator: 1, source: *phpsort}
  - {language: php, call: krsort, in-place: true, by: key, descending: true, source: *phpsort}
  - {language: php, call: .sortBy, stable: false, stable-since: 8, key: 0, reverse: 2,
     source: &laravel 'https://laravel.com/docs/collections'}
  - {language: php, call: .sortByDesc, stable: false, stable-since: 8, key: 0, descending: true,
     source: *laravel}
  - {language: php, call: .sort, stable: false, stable-since: 8, comparator: 0, keyed: true,
     source: *laravel}
  - {language: php, call: .sortDesc, stable: false, stable-since: 8, descending: true, keyed: true,
     source: *laravel}
  - {language: php, call: .sortKeys, by: key, reverse: 1, source: *laravel}

  - {language: rust, call: [.sort, .sort_by, .par_sort, .par_sort_by], in-place: true,
     comparator: 0, source: &slice 'https://doc.rust-lang.org/std/primitive.slice.html'}
  - {language: rust, call: [.sort_by_key, .sort_by_cached_key, .par_sort_by_key], in-place: true,
     key: 0, source: *slice}
  - {language: rust, call: [.sort_unstable, .sort_unstable_by], in-place: true, stable: false,
     comparator: 0, renamed: {sort_unstable_by: sort_by}, source: *slice}
  - {language: rust, call: .sort_unstable_by_key, in-place: true, stable: false, key: 0,
     renamed: {sort_unstable_by_key: sort_by_key}, source: *slice}
  - {language: rust, call: .select_nth_unstable_by, in-place: true, stable: false, comparator: 1,
     selects: true, gives: partition, source: *slice}
  - {language: rust, call: .select_nth_unstable_by_key, in-place: true, stable: false, key: 1,
     selects: true, gives: partition, source: *slice}
  - {language: rust, call: [.par_sort_unstable, .par_sort_unstable_by], in-place: true,
     stable: false, comparator: 0, renamed: {par_sort_unstable_by: par_sort_by},
     source: &rayon 'https://docs.rs/rayon/latest/rayon/slice/trait.ParallelSliceMut.html'}
  - {language: rust, call: .par_sort_unstable_by_key, in-place: true, stable: false, key: 0,
     renamed: {par_sort_unstable_by_key: par_sort_by_key}, source: *rayon}
  - {language: rust, call: .into_sorted_vec, stable: false,
     source: 'https://doc.rust-lang.org/std/collections/struct.BinaryHeap.html'}
  - {language: rust, call: [.sorted, .sorted_by], comparator: 0,
     source: &ritertools 'https://docs.rs/itertools/latest/itertools/trait.Itertools.html'}
  - {language: rust, call: [.sorted_by_key, .sorted_by_cached_key], key: 0, source: *ritertools}
  - {language: rust, call: [.sorted_unstable, .sorted_unstable_by], stable: false, comparator: 0,
     renamed: {sorted_unstable_by: sorted_by}, source: *ritertools}
  - {language: rust, call: .sorted_unstable_by_key, stable: false, key: 0,
     renamed: {sorted_unstable_by_key: sorted_by_key}, source: *ritertools}
  - {language: rust, call: .k_smallest_by_key, stable: false, key: 1, selects: true,
     source: *ritertools}
  - {language: rust, call: .k_largest_by_key, stable: false, key: 1, selects: true,
     descending: true, source: *ritertools}

  - {language: cpp, call: [std.sort, sort], in-place: true, stable: false, comparator: 2,
     renamed: {sort: stable_sort}, source: &cpp 'https://en.cppreference.com/w/cpp/algorithm'}
  - {language: cpp, call: [std.stable_sort, stable_sort], in-place: true, comparator: 2,
     source: *cpp}
  - {language: cpp, call: [ranges.sort, std.ranges.sort, absl.c_sort], in-place: true,
     stable: false, comparator: 1, key: 2, renamed: {sort: stable_sort}, source: *cpp}
  - {language: cpp, call: [ranges.stable_sort, std.ranges.stable_sort, absl.c_stable_sort],
     in-place: true, comparator: 1, key: 2, source: *cpp}
  - {language: cpp, call: [std.partial_sort, partial_sort, std.nth_element, nth_element],
     in-place: true, stable: false, comparator: 3, selects: true, gives: partition, source: *cpp}
  - {language: cpp, call: [ranges.partial_sort, std.ranges.partial_sort, ranges.nth_element,
     std.ranges.nth_element], in-place: true, stable: false, comparator: 2, key: 3, selects: true,
     gives: partition, source: *cpp}
  - {language: cpp, call: [std.qsort, qsort], in-place: true, stable: false, comparator: 3,
     source: *cpp}
  - {language: cpp, call: .sort, in-place: true, comparator: 0,
     source: 'https://en.cppreference.com/w/cpp/container'}
