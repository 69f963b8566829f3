# Names in code that sorts, searches and walks collections.

# Parts of a field's name that say nothing of what it holds.
generic-name-parts: at by get id is on value
# Methods that read a map at a key.
map-reads: computeIfAbsent fetch get getOrDefault getOrPut setdefault
# Methods that store a value under a key.
map-stores: insert put set
# Methods that give a list's last element.
last-element: back getLast Last last last_mut LastOrDefault lastOrNull peekLast
# Calls that number the elements.
numbering: entries enumerate withIndex
# Calls that give each element with its neighbour.
pairing: each_cons pairwise tuple_windows windows zip zipWithNext
# Calls that fold a collection into one value.
folding: fold inject reduce
# What frameworks call the request, or its type.
requests: ctx req request http.Request
# The parts of a request that a client fills.
request-parts: all args Body body data file FILES files Form form FormValue GET get get_json
  getParameterValues input json MultipartForm params POST post Query query query_params URL validate
  validated
# Annotations that bind a parameter to the request.
request-bindings: Args Body FromBody FromForm FromQuery Payload Query QueryParam RequestBody
  RequestParam
# Annotations that make a function a route.
route-annotations: delete get HttpGet HttpPatch HttpPost HttpPut patch post put
# Rust's types that are taken from the request.
request-extractors: Form Json Query
# PHP's variables that hold the request.
request-globals: _GET _POST _REQUEST
# Parts of the names of calls that read a file.
file-sources: embed file open resource resources
# Calls that divide a text or a form's field into a list.
dividing: explode Get getAll getlist Split split
# Calls that hand on the sign of a comparison.
sign-keeping: expect int nonzero? sign signum toInt unwrap unwrap_or
# The method of a comparator object.
comparing-methods: __invoke Compare compare Less operator()
# The method by which a type orders itself.
natural-order-methods: <=> __lt__ cmp CompareTo compareTo operator<
# C++'s iterators past the last element.
end-iterators: cend end rend
# Calls and members that give the same elements in the same order.
order-keeping: await each_with_index entries enumerate iloc loc range withIndex zip
# What a data frame's groups can be asked for: one row each, a value carried from row to row, a total.
group-firsts: first head nth
group-lasts: last tail
group-carries: bfill cumcount cumsum diff ffill pct_change rolling shift
group-totals: count max mean median min nunique size sum
# Parts of the names of collations that compare by code point.
binary-collations: basic bin binary c posix
# Parts of the names of numeric types, in programs and in SQL.
number-types: bigint decimal double float int integer number numeric real smallint
# C++'s ways to read what the user types.
console-input: cin scanf stdin
# Calls that ask whether a value is among some others.
membership-tests: Contains contains eq_any includes is_in ne_all whereIn
# Calls that ask whether a collection has any element.
emptiness-tests: empty empty? is_empty isEmpty
# Tests that ask for a match, and not for a side.
matching-tests: Contains contains end_with? ends_with Equal EqualFold HasPrefix HasSuffix include?
  match? start_with? starts_with startsWith
# Python's tests of a character.
character-tests: isalnum isalpha isdigit islower isspace isupper
# The searches of a d3 bisector.
bisector-sides: center left right
# Calls that take an element off one end of a list.
head-taking: array_shift Dequeue poll pollFirst pop pop_front popleft removeFirst shift
# Fields that identify their element.
identifier-fields: fingerprint guid id identifier idx index ordinal pid pk
  seq sequence serial uid uuid
# Words before `name` or `path` that leave it the element's own.
own-name-qualifiers: abs base display file full get import qualified rel short sort to user
# Calls that put elements into a priority queue.
heap-filling: add addAll emplace Enqueue EnqueueRange extend insert offer push put
# Calls and fields that give the day of the week.
weekdays: DayOfWeek dayOfWeek getDay getDayOfWeek isoweekday wday Weekday weekday
# The functions by which Rust's containers are made.
rust-constructors: default from from_iter new with_capacity
# Python's calls that give a list, and not an array.
list-making: append list sort sorted tolist
