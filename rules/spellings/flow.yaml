# Names that mean the same in every library that has them. Anything that differs by library is a
# row in rules/libraries.

# Methods that hand each element of their receiver to a callback, as its first parameter.
iterating: all All allMatch any Any anyMatch associate associateBy associateWith Average collect
  detect each each_with_index each_with_object every filter filter_map find findIndex FirstOrDefault
  firstOrNull flat_map flatMap for_each forEach ForEach group_by groupBy GroupBy index_by map
  mapNotNull mapToDouble mapToInt Max max_by maxBy MaxBy maxByOrNull Min min_by minBy MinBy
  minByOrNull OrderBy OrderByDescending reject select Select SelectMany some sort_by sortBy sortedBy
  sortedByDescending sum Sum sumOf ThenBy to_h ToDictionary ToLookup Where
# Methods that run the function that their receiver holds.
invoking: accept apply applyAsDouble applyAsInt applyAsLong call get getAsDouble getAsInt getAsLong
  invoke Invoke
# Calls that make an empty container, or room for one, with no `new`.
allocating: Array arrayListOf defaultdict dict DoubleArray hashMapOf IntArray list make
  mutableListOf mutableMapOf new with_capacity
# Additions at the front of a list.
prepending: addFirst appendleft array_unshift prepend Prepend push_front unshift
# Calls whose result shares its elements with the collection, so that a sort of it sorts that.
writable-views: as_mut as_mut_slice asList AsSpan make_contiguous
# Parts of the names of types that hold keys and values.
map-types: counter dict hash map record
# Decorators that make a method a property.
property-decorators: cached_property computed_field hybrid_property property
# Ruby's declarations of a field's reader.
attribute-readers: attr_accessor attr_reader
# Rust's ways into a lock or a cell, which give the contents themselves.
locking: borrow borrow_mut lock read write
# Calls that fetch a service by its type.
service-locators: app get getBean GetRequiredService GetService inject make resolve
# A model's methods that give one record.
record-finders: create create! find find_by find_by! findByPk findOne findOrFail first firstOrCreate
  firstOrFail get last
# Ruby's ways to take methods from a module.
mixing-in: extend include prepend
# Base classes whose callbacks are registered by name, so that a method is no hook by being there.
hookless-bases: ApplicationRecord
# What gives the size of a collection or a text.
lengths: count Count Len len length Length mb_strlen size sizeof strlen
# Generic types that stand for their first argument.
type-wrappers: Annotated Arc Box Data Extension Final Lazy Mutex Option Optional Promise Rc Readonly
  Result RwLock shared_ptr Task unique_ptr ValueTask
