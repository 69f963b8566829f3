# Names in query builders and schema tools. A builder's methods are compared in lower case, with no
# underscores and no `Async`.

# Methods that change neither which rows come back, as far as keys go, nor their order.
neutral-verbs: aiterator alias all allowdiskuse asnotracking asnotrackingwithidentityresolution
  asqueryable assinglequery assplitquery astracking begin cache clauses clone connection dbmanager
  debug defer dicts dynamic eagerload executionoptions forupdate getquery having havingraw
  ignorequeryfilters include includes innerjoinandselect intoboxed iterator joinedload lean
  leftjoinandselect load loaditer lock lockforupdate mappings newquery offset omit only options page
  params populate prefetchrelated preload query range readonly references reload returns selectall
  selectforupdate selectfrom selectrelated session setfirstresult setlock setparameter setparameters
  skip strictloading tagwith theninclude throwonerror tobase transacting tuples unique unwrap using
  with withcontext withcount withforupdate withgraphfetched yieldper
# Methods that run the query, and those that hand its rows on after that.
fetching-verbs: allx asasyncenumerable asenumerable ashash cursor exec execute fetch fetchall
  fetchinto findeach get getarrayresult getmany getrawmany getresult getresultlist getresults into
  lazy loadasync selecthash toa toarray tohash toiterable tolist
handing-verbs: all fetchall mappings scalars toarray unique
# Methods that give one row.
single-verbs: afirst create earliest executetakefirst find findby findbyid findorcreateby findorfail
  first firstor404 firstorcreate firstordefault firstorfail getone getoneorfail getor404 last new one
  oneornone scalar scalarone scalaroneornone single singleordefault sole
# Methods that add a condition; that test a column without pinning it; that add an alternative.
where-verbs: andwhere andwhereraw filter filterby where whereraw
among-verbs: exclude not wherebetween whereilike wherein whereinids wherelike wheremonth wherenot
  wherenotbetween wherenotin wherenotnull whereyear
or-verbs: or orfilter orwhere orwherein orwherenull orwhereraw
# Methods that lift a soft delete's condition.
unscoping-verbs: onlytrashed unscoped withdeleted withtrashed
# Methods that order, group, select and join.
order-verbs: addorderby latest oldest order orderby orderbyasc orderbydesc orderbydescending
  orderbyraw reorder sort thenby thenbydescending thenorderby
group-verbs: addgroupby distincton group groupby groupbyraw
select-verbs: addcolumns addselect column columns reselect select selectraw
join-verbs: innerjoin join joins leftjoin leftjoins leftouterjoin leftouterjoins outerjoin
# Work on rows in memory, which no builder has a method for. These are spelt as written.
in-memory-verbs: append collect concat each flat_map flatMap forEach into_iter iter keys map push
  reduce reject slice sort_by split stream to_h uniq
# Methods that start a query on a Rails or Laravel model.
starting-verbs: all order orderby pluck query select where wherein
# Calls that run SQL text, and those that lead from there to its rows.
sql-runners: all any createnativequery createquery exec execparams execquery execute executequery
  fetch fetchall fetchallassociative fetchallkeyvalue findbysql fromsql fromsqlinterpolated
  fromsqlraw getresults many manyornone prepare preparestatement query queryas querycontext
  queryforlist queryraw queryrawunsafe queryx queryxcontext raw readsql readsqlquery select
  selectall selectcontext selectrows sql sqlquery
row-handers: all aslist bind bindparam bindvalue execute executequery expect fetch fetchall
  fetchallassociative fetchmany getresult getresultlist getresultstream list load mappings mapto
  maptobean param query querymap recordset resultlist rows scan setfetchmode setmaxresults
  setparameter toa toarray tolist unwrap
# Go's calls that fill a slice through its address.
slice-fillers: Find Pluck Scan Select SelectContext
# Methods that give a text again, and calls that take one as SQL.
text-tidiers: as_str bindparams freeze squish strip stripIndent to_s to_string trim trimIndent
  trimMargin
text-wrappers: DDL dedent f lazy literal raw Rebind sanitize_sql sanitize_sql_array SQL sql text
# Functions of many rows.
aggregates: arrayagg avg count max min stringagg sum
# Verbs that, given a column or an expression, let a subquery pick one row of each group.
per-group-verbs: annotate distinct distincton group groupby groupbyraw over
# What Go code calls the context, or the transaction, that a connection is asked for with.
contexts: c context ctx db tx
# Calls that test a row against other rows.
subquery-tests: exists has notExists
# Operators that pin a column, and those that only test it.
pinning-operators: eq equal equals exact is
testing-operators: any between contains endswith eqany ge gt gte has hasvalue ilike in inarray inlist
  isnot isnotnull le lessthan lessthanorequal like lt lte morethan morethanorequal ne neq nin not
  notin notinarray regex startswith
# Calls that give a list, where a condition could take one value or many.
list-givers: all filter flat_map flatMap from ids keys map pluck select split uniq values where
# Django's managers, and the lookups that end a keyword.
django-managers: _base_manager _default_manager all_objects objects
django-lookups: contained_by contains date day endswith exact gt gte has_key icontains iendswith
  iexact in iregex isnull istartswith lt lte month overlap range regex search startswith year
# JavaScript's methods that find one row or many, and the options that they take.
node-row-finders: findById findByPk findFirst findFirstOrThrow findOne findOneBy findOneByOrFail
  findOneOrFail findUnique findUniqueOrThrow
node-list-finders: aggregate find findAll findAndCount findAndCountAll findBy findMany groupBy
node-find-options: attributes by distinct group include limit order orderBy relations select skip
  take where
# Panache's static methods that start a query.
panache-finders: find findAll list listAll stream streamAll
# The words that can start a statement of SQL.
statement-verbs: alter analyze attach begin call checkpoint cluster comment commit copy create
  deallocate delete describe detach discard do drop else end exec execute explain flush go grant if
  import insert listen load lock merge notify optimize pragma prepare print reassign refresh reindex
  release rename replace reset revoke rollback savepoint select set show source start truncate
  unlock update upsert use vacuum values with
# Annotations that make a member part of the key, and those that make it a column.
key-marks: EmbeddedId Id ObjectIdColumn PrimaryColumn PrimaryGeneratedColumn PrimaryKey
column-marks: Column CreateDateColumn DeleteDateColumn Enum Prop Property UpdateDateColumn
  VersionColumn
# Libraries' base classes that add no constraint, and those that add an `id`.
plain-bases: BaseEntity Cloneable Comparable Document Model PanacheEntityBase Persistable Serializable
django-bases: AbstractBaseUser AbstractUser Model MPTTModel PermissionsMixin TimeStampedModel
keyed-bases: AbstractAuditable AbstractPersistable PanacheEntity
# Java's types that cannot be null.
primitives: boolean byte char double float int long short
# Options of a Rails association whose bearing on the rows is known.
association-options: after_add after_remove as autosave before_add before_remove class_name
  counter_cache default dependent foreign_key index_errors inverse_of optional polymorphic
  primary_key query_constraints required source strict_loading through touch validate
# A blueprint's columns that count by themselves.
counting-columns: bigIncrements id increments mediumIncrements smallIncrements tinyIncrements
# Calls on a table in a migration that add no column and change no key.
inert-changes: change_default charset check check_constraint collate collation comment dropChecks
  dropForeign dropFullText dropSoftDeletes dropSpatialIndex dropTimestamps engine fullText fulltext
  remove_check_constraint remove_foreign_key remove_timestamps spatialIndex temporary
# Liquibase's changes to one table that bear on its columns and keys.
liquibase-changes: addColumn addForeignKeyConstraint addNotNullConstraint addPrimaryKey
  addUniqueConstraint createIndex dropColumn dropIndex dropNotNullConstraint dropPrimaryKey
  dropUniqueConstraint modifyDataType renameColumn
