version: 1
id: RD-2
name: draw-range-and-bias
title: draw range and bias
contract: A draw can give every intended value and no other, each with its intended chance.
question: >-
  Can {site} give a value outside the range of its use, or favour some values, where that matters?
description: >-
  Libraries disagree on whether an upper bound is included, and rounding, casts and remainders
  reshape a uniform draw. The result is a last entrant who never wins, an index past the end,
  a weight that counts once too often, or a generator that repeats itself on every call.
  A shape that is uneven by less than one part in a thousand is `hardening`: `rand() % 6`,
  `(int) (nextDouble() * n)`, or a generator made for each call from the system's entropy.
  C's `rand() % n` alerts when n is large or unknown and a prize, a price or eligibility depends
  on it. `new Random()` for each call alerts on .NET Framework, which seeds it from the clock, when
  a loop calls it. A series of draws that is seeded from the clock alerts then too, or when
  something is at stake, and is otherwise `unreviewed`.
  A `max` that is never drawn alerts when the code says
  that it is included, when the range is short, or when something is at stake.
  Rounding or a remainder that favours some values alerts when the value picks an element, is
  tested against a constant, is returned or has something at stake. In a quantity or a made-up text it is `hardening`.
  A draw is followed to its uses. When a use is lost, it is `unreviewed` if its range is one off
  from a size, from a percentage or from a list in the same file. In SQL, `random()` is read as a
  64-bit integer when the file, its path or else its project names SQLite or Snowflake.
cwe: [330]
severity: medium
raised-by: [money, eligibility, fairness]
oracle: V604
settling-test: >-
  Draw many times from a fixed seed, check that both ends occur and nothing beyond them, and
  compare the counts with the intended weights in a chi-square test.
fix:
  default: Draw with the library's bounded integer function, and state which ends it includes.
  javascript: Use `crypto.randomInt(low, high + 1)`, which leaves out its second argument.
  python: Use `random.choice`, `random.randint(low, high)` or `random.choices(items, weights)`.
  go: Use `low + rand.IntN(high-low+1)` from one generator for the process.
  java: Use `random.nextInt(low, high + 1)` on one shared generator.
  kotlin: Use `(low..high).random()` or `items.random()`.
  csharp: Use `Random.Shared.Next(low, high + 1)` or `RandomNumberGenerator.GetInt32`.
  ruby: Use `rand(low..high)` or `items.sample`.
  php: Use `random_int($low, $high)`, which includes both ends.
  rust: Use `rng.random_range(low..=high)` or `items.choose(&mut rng)`.
  cpp: Use `std::uniform_int_distribution(low, high)` with one engine that is seeded once.
  sql: Use `low + floor(random() * (high - low + 1))`.
examples:
  - language: python
    bad: host = hosts[random.randint(0, len(hosts))]
    good: host = random.choice(hosts)
  - language: javascript
    bad: const table = 1 + Math.round(Math.random() * 11);
    good: const table = crypto.randomInt(1, 13);
shapes:
  - id: draw-range
    summary: A draw's range or distribution does not match its use.
    check: draw-range
    languages: &code [javascript, python, go, java, kotlin, csharp, ruby, php, rust, cpp]
    sites:
      - calls: draws
      - words: '\bRandom\.value\b'
        languages: [csharp]
      # A generator that is passed in, as in `floor(randomSource() * n)`.
      - words: '(?i:rand|rng)\w*\(\) ?\*'
      # The project's own bounded draw, such as `randomInt(low, high)` or `Rng.between(low, high)`.
      - words: '(?:\b[rR]|_r|[a-z]R)(?:and(?:om)?|ng)(?:_?(?i:int|range|between|num|number)|(?:\.|::)\w+)\([\w$]'
  - id: own-generator
    summary: A draw from the project's own generator does not match its use.
    check: own-generator
    languages: *code
    sites:
      # A step of xorshift, or the division that makes a fraction of the state.
      - words: '(?:\^= ?[\w.$>-]+ ?<< ?\d|/ ?\(?(?:429496729[56]|214748364[78]|233280|0x1?[078fF]{8}\b|2 ?\*\* ?3[12])|\b(?:1103515245|1664525|6364136223846793005)\w*)'
        file-mentions: '(?i:rand|rng|seed)'
  - id: running-weights
    summary: A library's weighted pick is given running totals for weights, or the reverse.
    check: running-weights
    languages: [python]
    sites:
      - words: '\bchoices\('
        file-mentions: '(?:cum_weights|accumulate|cumsum)'
  - id: reseeding
    summary: A generator is seeded again for each draw, with a constant or from the clock.
    check: reseeding
    languages: *code
    sites:
      - calls: seedings
  - id: seeded-pick
    summary: A pick that something depends on is given a constant seed.
    check: seeded-pick
    languages: [python, php]
    sites:
      - calls: seeded-picks
  - id: copied-engine
    summary: A random engine is passed by value, so each call starts from the same state.
    check: copied-engine
    languages: [cpp]
    sites:
      - words: '\b(?:mt19937(?:_64)?|default_random_engine|minstd_rand) +\w+\s*[,)]'
  - id: sql-draw
    summary: A draw in SQL is rounded or cast unevenly, or misses an end.
    check: sql-draw
    sites:
      - words: '(?i:(?:^|[^.\w])(?:random|rand|randcanonical)\s*\()'
        file-mentions: '(?i:\b(?:select|update|insert|order\s+by|where|default|return)\s)'
