version: 1
table: passing
description: >-
  What a call passes on from its subject to its result. Every class follows values through these
  rows, and follows elements through those of `collection-operations` and `sorts`.
columns:
  does:
    description: >-
      `same` gives the subject back, and `converted` the same quantity in another type. `result`
      gives what the callback returns, and `applied` hands the callback the subject first. `item`
      gives one item of the subject. `cell` keeps the subject in a field. `list` makes a list of its
      arguments, and `entries` a map of its keywords or of alternate keys and values. `zip` pairs
      the elements of its arguments, and `enumerate` numbers them.
    enum: [same, converted, result, applied, item, cell, list, entries, zip, enumerate]
  subject:
    description: The position of the subject. By default it is the receiver of a method, else 0.
    type: integer
  key:
    description: The position of the callback; -1 is the last argument.
    type: integer
  part:
    description: The position that an `item` with no argument takes, or the field of a `cell`.
    type: [integer, string]
rows:
  - {language: javascript, call: [Object.freeze, Promise.resolve, Promise.all, .catch, .finally],
     does: same,
     source: &mdn 'https://developer.mozilla.org/docs/Web/JavaScript/Reference/Global_Objects'}
  - {language: javascript, call: [Number, parseFloat, Number.parseFloat, String, .toString],
     does: converted, source: *mdn}
  - {language: javascript, call: .then, does: applied, key: 0, source: *mdn}
  - {language: javascript, call: [.get, .at], does: item, source: *mdn}
  - {language: javascript, call: Array.of, does: list, source: *mdn}
  - {language: javascript, call: [useMemo, react.useMemo, .useMemo], does: result, key: 0,
     source: &react 'https://react.dev/reference/react/hooks'}
  - {language: javascript, call: [useRef, react.useRef, .useRef], subject: 0, does: cell,
     part: current, source: *react}
  - {language: javascript, call: [ref, shallowRef, computed, vue.ref, vue.shallowRef, vue.computed],
     does: cell, part: value, source: 'https://vuejs.org/api/reactivity-core.html'}
  - {language: javascript, call: [.$transaction, .transaction], does: result, key: -1,
     source: 'https://www.prisma.io/docs/orm/prisma-client/queries/transactions'}

  - {language: python, call: typing.cast, subject: 1, does: same,
     source: &python 'https://docs.python.org/3/library/'}
  - {language: python, call: [float, str, decimal.Decimal], does: converted, source: *python}
  - {language: python, call: .astype, does: converted, source: 'https://numpy.org/doc/stable/reference/'}
  - {language: python, call: .get, does: item, source: *python}
  - {language: python, call: dict, does: entries, source: *python}
  - {language: python, call: .assign, does: entries,
     source: 'https://pandas.pydata.org/docs/reference/api/pandas.DataFrame.assign.html'}
  - {language: python, call: zip, does: zip, source: *python}
  - {language: python, call: enumerate, does: enumerate, source: *python}

  - {language: go, call: [float64, float32], does: converted, source: 'https://go.dev/ref/spec#Conversions'}
  - {language: go, call: strconv.ParseFloat, does: converted, source: 'https://pkg.go.dev/strconv'}
  - {language: go, call: bson.A, does: list, source: 'https://pkg.go.dev/go.mongodb.org/mongo-driver/bson'}

  - {language: java, call: [Optional.of, Optional.ofNullable, Objects.requireNonNull, .orElseThrow,
     CompletableFuture.completedFuture], does: same,
     source: &java 'https://docs.oracle.com/en/java/javase/21/docs/api/java.base/module-summary.html'}
  - {language: java, call: [Double.parseDouble, Double.valueOf, Float.parseFloat, String.valueOf,
     BigDecimal.valueOf, .doubleValue, .toString], does: converted, source: *java}
  - {language: java, call: [.thenApply, .thenAccept], does: applied, key: 0, source: *java}
  - {language: java, call: .get, does: item, source: *java}
  - {language: java, call: [List.of, Arrays.asList, Map.entry, AbstractMap.SimpleEntry, SimpleEntry],
     does: list, source: *java}
  - {language: java, call: [Pair.of, Triple.of, Tuple.of, Pair], does: list,
     source: 'https://commons.apache.org/proper/commons-lang/apidocs/'}
  - {language: java, call: [.getDouble, .optDouble, .getJSONArray, .getJSONObject], does: item,
     source: &json 'https://stleary.github.io/JSON-java/'}
  - {language: java, call: [.getAsDouble, .asDouble], does: converted,
     source: 'https://www.javadoc.io/doc/com.google.code.gson/gson'}
  - {language: java, call: Map.of, does: entries, source: *java}

  - {language: kotlin, call: [requireNotNull, checkNotNull, .orElseThrow], does: same,
     source: &kotlin 'https://kotlinlang.org/api/core/kotlin-stdlib/'}
  - {language: kotlin, call: .also, does: same, key: 0, source: *kotlin}
  - {language: kotlin, call: [.toDouble, .toFloat, .toDoubleOrNull, .toString], does: converted,
     source: *kotlin}
  - {language: kotlin, call: .let, does: applied, key: 0, source: *kotlin}
  - {language: kotlin, call: [lazy, run], does: result, key: -1, source: *kotlin}
  - {language: kotlin, call: [withContext, coroutines.withContext], does: result, key: -1,
     source: 'https://kotlinlang.org/api/kotlinx.coroutines/'}
  - {language: kotlin, call: [transaction, newSuspendedTransaction, transactions.transaction,
     transactions.newSuspendedTransaction], does: result, key: -1,
     source: 'https://www.jetbrains.com/help/exposed/transactions.html'}
  - {language: kotlin, call: .get, does: item, source: *kotlin}
  - {language: kotlin, call: [.getDouble, .optDouble, .getJSONArray, .getJSONObject], does: item,
     source: *json}
  - {language: kotlin, call: [listOf, mutableListOf, arrayListOf, arrayOf, doubleArrayOf, Pair,
     Triple], does: list, source: *kotlin}
  - {language: kotlin, call: .zip, does: zip, source: *kotlin}

  - {language: csharp, call: [Task.FromResult, .ConfigureAwait], does: same,
     source: &dotnet 'https://learn.microsoft.com/dotnet/api/'}
  - {language: csharp, call: [double.Parse, Double.Parse, Convert.ToDouble, Convert.ToDecimal,
     .ToString, .GetDouble], does: converted, source: *dotnet}
  - {language: csharp, call: .ElementAt, does: item, source: *dotnet}
  - {language: csharp, call: [Tuple, Tuple.Create, KeyValuePair], does: list, source: *dotnet}

  - {language: ruby, call: .freeze, does: same, source: &ruby 'https://docs.ruby-lang.org/en/master/'}
  - {language: ruby, call: .tap, does: same, key: -1, source: *ruby}
  - {language: ruby, call: [.to_f, .to_d, .to_s, Float], does: converted, source: *ruby}
  - {language: ruby, call: [.then, .yield_self], does: applied, key: -1, source: *ruby}
  - {language: ruby, call: [.fetch, .at], does: item, source: *ruby}
  - {language: ruby, call: .zip, does: zip, source: *ruby}
  - {language: ruby, call: [transaction, .transaction], does: result, key: -1,
     source: 'https://api.rubyonrails.org/classes/ActiveRecord/Transactions/ClassMethods.html'}

  - {language: php, call: [floatval, strval], does: converted,
     source: 'https://www.php.net/manual/en/ref.var.php'}
  - {language: php, call: .transaction, does: result, key: 0,
     source: 'https://laravel.com/docs/database#database-transactions'}

  - {language: rust, call: [Ok, Some, .unwrap, .expect], does: same,
     source: &rust 'https://doc.rust-lang.org/std/'}
  - {language: rust, call: [.to_string, .parse, f64.from, .as_f64], does: converted, source: *rust}
  - {language: rust, call: .get, does: item, source: *rust}
  - {language: rust, call: .zip, does: zip, source: *rust}
  - {language: rust, call: .enumerate, does: enumerate, source: *rust}

  - {language: cpp, call: [std.move, move], does: same, source: &cpp 'https://en.cppreference.com/w/cpp'}
  - {language: cpp, call: [std.stod, atof], does: converted, source: *cpp}
  - {language: cpp, call: .at, does: item, source: *cpp}
  - {language: cpp, call: [std.make_pair, std.make_tuple, make_pair, make_tuple], does: list, source: *cpp}
