# Names that OC-3 reads. Lists in lower case without underscores are compared in that form.

# Fields that name one record.
identifiers: externalid gid guid id pk uid ulid uuid
# The last words of fields that a part of a program, or of a record, is known by.
naming-fields: alias attname code id identifier key name slug type
# The last words of columns that hold another column in a form that an index can take.
derived-columns: checksum digest hash key lower md5 normalised normalized sha slug
# Fields that say where a thing is or what it is known as, so that only its copies share them.
locators: checksum class dn fingerprint fullpath href kid path semanticid slug spec src uri url
  username
# Fields by which a person asks for one element.
own-names: alias code displayname key label name title
# A repository's methods that give its own rows, up to any `By`.
own-row-finders: find findall get getall
# What the two halves of a setting, a header or a property are called.
setting-keys: k key name
setting-values: text v val value vs
# Calls that give something new each time.
fresh-values: create_task ensure_future NewGuid nanoid randomUUID submit uuid4 uuidv4
# Fields and methods that give the same value in another form.
same-value: asstr clone hex hexstring int64 iso8601 isoformat string stringvalue tohexstring toi
  tojson toowned tos tostring tostringlossy tosym value
# The first words of methods that convert a value.
converting-verbs: as at to
# The fields of a map's entry.
entry-keys: 0 first key
entry-values: 1 second value
# Calls that put their arguments side by side in one key.
key-joiners: asList concat format Format formatted implode join Join listOf make_pair make_tuple of
  Pair sprintf Sprintf stringify to Triple tuple
# Calls that write their argument in another form, and lose nothing.
encoders: b64encode cast encode encodeURIComponent FormatInt FormatUint from_global_id quote repr
  intval Itoa strval to_global_id UUID valueOf
# Operations on a text that give another spelling of it.
respellers: camelcase camelize capitalize casefold charat downcase gsub join kebabcase lower lstrip
  parameterize removeprefix removesuffix replace replaceall rstrip snakecase sprint str string strip
  strreplace strtolower strtoupper sub substr substring title titleize tolower tolowercase
  tolowerinvariant tos tostring tosym toupper touppercase toupperinvariant tr trim trimprefix
  trimspace underscore upcase upper uppercase lowercase tocamelcase tosnakecase trimend trimstart
  trimsuffix int number parse parseint valueof normalize tokebabcase
# Calls that take a text apart.
text-parsers: cut exec explode findstringsubmatch indexof match partition pregmatch rpartition
  split splitn
# Calls that make a pair of their two arguments.
pair-makers: Create entry KeyValuePair make_pair of Pair SimpleEntry to
# Calls that give a record's fields under the same names.
record-copiers: asdict asjson attributes dict modeldump modeltodict modelvalidate serialize toarray
  todict todomain todto toentity toh tojson tomodel toobject toresponse
# Calls that give the same elements, one at a time.
element-views: asSequence into_iter iter stream
# Methods whose callback runs once for each element, for its effects.
each-methods: each each_pair each_with_index each_with_object find_each for_each forEach ForEach
  forEachIndexed map
# Calls whose callback is given an accumulator, and then each element.
fold-methods: array_reduce fold inject reduce
# Rust's methods that give the value under a key, and may first make it.
entry-makers: entry or_default or_insert_with
# Methods that add an element to a collection.
element-adders: add Add addAll AddRange append emplace extend insert push push_back put
  ReplaceOrInsert UnionWith
# Calls that gather or count elements by a key.
groupers: annotate countby group groupby groupingby nunique pivottable sumby tolookup valuecounts
# Calls that count how often each element occurs.
tallies: array_count_values countBy Counter eachCount tally
# Calls that add up a collection.
summers: array_sum sum Sum
# Methods that tell nothing of a map but its keys.
key-questions: arraykeyexists arraykeys contains containskey count empty exclude has haskey include
  isempty isset key keys keyset member
# Methods that give the value under one key.
key-lookups: at dig fetch get ordefault trygetvalue value valueordefault
# Calls that list a map's keys, its entries or its values.
key-listings: array_keys keys Keys keySet
entry-listings: each_pair entries entrySet items iteritems
value-listings: array_values into_values values Values
# Calls that put a map's keys in order.
key-sorters: Float64s Ints krsort ksort OrderBy OrderByDescending sort Sort sorted sortKeys
  sortKeysDesc toSorted toSortedMap
# Calls that take one end of a sorted map.
map-ends: array_key_first array_key_last array_pop array_shift begin empty end first first_key_value
  firstEntry firstKey isEmpty last_key_value lastEntry lastKey max min rbegin reset
# Maps that keep their keys in order.
sorted-maps: BTreeMap ConcurrentSkipListMap NavigableMap SortedDict SortedDictionary SortedList
  SortedMap sortedMapOf TreeMap
# Types whose values are measured or are few, so that two elements can tie in them.
tying-types: bigdecimal bool boolean decimal double f32 f64 float float32 float64 notnan
  orderedfloat
# Fields that hold the name under which a file was uploaded.
sent-file-names: clientoriginalname filename originalfilename originalname
# The part of a request that holds its files.
uploads: FILES
# Calls that give a file's name without its folder.
base-names: Base basename file_name file_stem getFileName GetFileName GetFileNameWithoutExtension
# What a listing of nested folders is written with.
deep-listings: '**/ AllDirectories filepath.Walk Files.walk rglob WalkDir'
# Calls that write a reading of the clock in another form.
clock-formats: date floor format Format FormatInt int intval Itoa round sprintf Sprintf str String
  to_s toString ToString valueOf
# Calls that fetch one value for each of a list of keys.
batch-loaders: getmany loadmany many mget
# A model's methods that look for a row before they add one, and those that only add.
upserts: find_or_create_by find_or_initialize_by findOrCreate firstOrCreate FirstOrCreate
  get_or_create update_or_create updateOrCreate upsert
inserts: acreate create insert
# Words in the names of calls that look for a row, or clear the way for one.
row-lookups: delete exists filter find first get unique where
# What handlers call the contents of a request.
request-contents: body dto params
# Parts of the names of column types and collations that ignore case, and of engines that do.
case-blind-types: _ci case_insensitive cichar ciemail citext nocase
case-blind-engines: mariadb mssql mysql sqlserver
