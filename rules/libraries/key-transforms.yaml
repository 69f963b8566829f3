version: 1
table: key-transforms
description: >-
  What a function does to a value that serves as a key.
columns:
  transform:
    description: >-
      `same` keeps order and equality, but for a fraction that a whole number or a timestamp has no
      room for. `tuple` joins keys, and `fields` names them.
    enum: [casefold, trim, locale, text, number, abs, round, truncate, date, same, reverse, tuple,
      fields]
  subject:
    description: The position of the collection. By default it is the receiver of a method, else 0.
    type: integer
rows:
  - {language: javascript, call: [.toLowerCase, .toUpperCase, .toLocaleLowerCase,
     .toLocaleUpperCase, lodash.toLower], transform: casefold,
     source: &mdn 'https://developer.mozilla.org/docs/Web/JavaScript/Reference/Global_Objects'}
  - {language: javascript, call: .trim, transform: trim, source: *mdn}
  - {language: javascript, call: [String, .toString], transform: text, source: *mdn}
  - {language: javascript, call: [Number, parseInt, parseFloat, BigInt, Number.parseInt,
     Number.parseFloat], transform: number, source: *mdn}
  - {language: javascript, call: Math.abs, transform: abs, source: *mdn}
  - {language: javascript, call: [Math.round, Math.floor, Math.ceil, Math.trunc, .toFixed],
     transform: round, source: *mdn}
  - {language: javascript, call: [.slice, .substring, .charAt], transform: truncate, source: *mdn}
  - {language: javascript, call: [Date, Date.parse, .getTime, .valueOf, .toISOString, .toNumber,
     .toMillis, .unix, dayjs, moment, lodash.identity], transform: same, source: *mdn}
  - {language: javascript, call: [.toDateString, .toLocaleDateString, .getFullYear, .format,
     .startOf, date.fns.startOfDay, date.fns.format], transform: date,
     source: 'https://day.js.org/docs/en/display/format'}
  - {language: javascript, call: [.getMonth, .getDate, .getDay], transform: date, source: *mdn}
  - {language: javascript, call: slugify, transform: truncate,
     source: 'https://github.com/simov/slugify'}
  - {language: javascript, call: [lodash.property, ramda.prop], transform: fields,
     source: 'https://lodash.com/docs'}

  - {language: python, call: [.lower, .upper, .casefold], transform: casefold,
     source: &python 'https://docs.python.org/3/library/'}
  - {language: python, call: .strip, transform: trim, source: *python}
  - {language: python, call: locale.strxfrm, transform: locale, source: *python}
  - {language: python, call: str, transform: text, source: *python}
  - {language: python, call: [int, float, decimal.Decimal], transform: number, source: *python}
  - {language: python, call: abs, transform: abs, source: *python}
  - {language: python, call: [round, math.floor, math.ceil], transform: round, source: *python}
  - {language: python, call: [.date, .strftime, .isocalendar], transform: date, source: *python}
  - {language: python, call: [.timestamp, .isoformat, .total_seconds, .astimezone],
     transform: same, source: *python}
  - {language: python, call: [slugify, slugify.slugify, django.slugify], transform: truncate,
     source: 'https://docs.djangoproject.com/en/stable/ref/utils/'}
  - {language: python, call: [operator.attrgetter, operator.itemgetter], transform: fields,
     source: *python}

  - {language: go, call: [strings.ToLower, strings.ToUpper], transform: casefold,
     source: &gostd 'https://pkg.go.dev/std'}
  - {language: go, call: strings.TrimSpace, transform: trim, source: *gostd}
  - {language: go, call: strconv.Itoa, transform: text, source: *gostd}
  - {language: go, call: math.Abs, transform: abs, source: *gostd}
  - {language: go, call: [.Unix, .UnixNano, .UnixMilli, .UTC, int, int64, float64], transform: same,
     source: *gostd}
  - {language: go, call: [.Format, .Truncate], transform: date, source: *gostd}

  - {language: java, call: [.toLowerCase, .toUpperCase], transform: casefold,
     source: &java 'https://docs.oracle.com/en/java/javase/21/docs/api/java.base/module-summary.html'}
  - {language: java, call: [.trim, .strip], transform: trim, source: *java}
  - {language: java, call: [.toString, java.lang.String.valueOf], transform: text, source: *java}
  - {language: java, call: [java.lang.Integer.parseInt, java.lang.Long.parseLong,
     java.lang.Double.parseDouble], transform: number, source: *java}
  - {language: java, call: [.substring, .charAt], transform: truncate, source: *java}
  - {language: java, call: java.lang.Math.abs, transform: abs, source: *java}
  - {language: java, call: [.toLocalDate, .truncatedTo], transform: date, source: *java}
  - {language: java, call: [.intValue, .longValue, .doubleValue, .toEpochMilli,
     java.util.function.Function.identity], transform: same, source: *java}

  - {language: kotlin, call: [.lowercase, .uppercase, .toLowerCase, .toUpperCase],
     transform: casefold, source: &kotlin 'https://kotlinlang.org/api/core/kotlin-stdlib/'}
  - {language: kotlin, call: .trim, transform: trim, source: *kotlin}
  - {language: kotlin, call: .toString, transform: text, source: *kotlin}
  - {language: kotlin, call: [.toInt, .toLong, .toDouble], transform: number, source: *kotlin}
  - {language: kotlin, call: [.substring, .take], transform: truncate, source: *kotlin}
  - {language: kotlin, call: abs, transform: abs, source: *kotlin}
  - {language: kotlin, call: .toLocalDate, transform: date, source: *java}

  - {language: csharp, call: [.ToLower, .ToUpper, .ToLowerInvariant, .ToUpperInvariant],
     transform: casefold, source: &dotnet 'https://learn.microsoft.com/dotnet/api/'}
  - {language: csharp, call: .Trim, transform: trim, source: *dotnet}
  - {language: csharp, call: .ToString, transform: text, source: *dotnet}
  - {language: csharp, call: .Substring, transform: truncate, source: *dotnet}
  - {language: csharp, call: .ToShortDateString, transform: date, source: *dotnet}
  - {language: csharp, call: System.Math.Abs, transform: abs, source: *dotnet}

  - {language: ruby, call: [.downcase, .upcase], transform: casefold,
     source: &rcore 'https://docs.ruby-lang.org/en/master/'}
  - {language: ruby, call: .strip, transform: trim, source: *rcore}
  - {language: ruby, call: .to_s, transform: text, source: *rcore}
  - {language: ruby, call: [.to_i, .to_f, .to_d], transform: number, source: *rcore}
  - {language: ruby, call: .abs, transform: abs, source: *rcore}
  - {language: ruby, call: [.round, .floor, .ceil], transform: round, source: *rcore}
  - {language: ruby, call: [.to_date, .strftime, .beginning_of_day, .beginning_of_week,
     .beginning_of_month], transform: date, source: *rcore}
  - {language: ruby, call: .itself, transform: same, source: *rcore}

  - {language: php, call: [strtolower, strtoupper, mb_strtolower, mb_strtoupper],
     transform: casefold, source: &phpfn 'https://www.php.net/manual/en/funcref.php'}
  - {language: php, call: trim, transform: trim, source: *phpfn}
  - {language: php, call: [intval, floatval], transform: number, source: *phpfn}
  - {language: php, call: abs, transform: abs, source: *phpfn}
  - {language: php, call: [round, floor, ceil], transform: round, source: *phpfn}
  - {language: php, call: [substr, mb_substr], transform: truncate, source: *phpfn}
  - {language: php, call: [.format, .toDateString], transform: date, source: *phpfn}
  - {language: php, call: date, subject: 1, transform: date, source: *phpfn}
  - {language: php, call: Str.slug, transform: truncate, source: 'https://laravel.com/docs/strings'}
  - {language: php, call: [strtotime, .getTimestamp], transform: same, source: *phpfn}

  - {language: rust, call: [.to_lowercase, .to_uppercase, .to_ascii_lowercase, .to_ascii_uppercase],
     transform: casefold, source: &rust 'https://doc.rust-lang.org/std/'}
  - {language: rust, call: .trim, transform: trim, source: *rust}
  - {language: rust, call: .abs, transform: abs, source: *rust}
  - {language: rust, call: [.clone, .to_owned, .as_str, .as_ref, .as_deref, .into, .unwrap,
     .unwrap_or, .unwrap_or_default, OrderedFloat, ordered_float.OrderedFloat], transform: same,
     source: *rust}
  - {language: rust, call: .to_string, transform: text, source: *rust}
  - {language: rust, call: [.date, .date_naive], transform: date, source: *rust}
  - {language: rust, call: [Reverse, cmp.Reverse], transform: reverse, source: *rust}

  - {language: cpp, call: [std.tie, std.make_tuple, std.make_pair, std.forward_as_tuple, std.tuple,
     std.pair, tie], transform: tuple, source: &cppu 'https://en.cppreference.com/w/cpp/utility'}
  - {language: cpp, call: [std.abs, std.fabs], transform: abs, source: *cppu}
  - {language: cpp, call: .c_str, transform: same, source: *cppu}
