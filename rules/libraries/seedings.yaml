version: 1
table: seedings
description: >-
  Calls that seed a generator, or make one from a seed in their first argument.
columns:
  shared:
    description: It seeds the generator that the whole process shares, or its receiver.
    type: boolean
  unseeded:
    description: >-
      What the call does with no seed: start from a fixed state, from the operating system's
      entropy, or from the clock on .NET Framework and from entropy on later runtimes.
    enum: [fixed, entropy, clock-on-framework]
rows:
  - language: javascript
    call: [seedrandom, alea]
    source: https://github.com/davidbau/seedrandom#readme
  - language: javascript
    call: [chance, Chance]
    imports: ['new Chance']
    source: https://chancejs.com/usage/seed.html

  - language: python
    call: [random.seed, numpy.random.seed]
    shared: true
    source: https://docs.python.org/3/library/random.html#random.seed
  - language: python
    call: random.Random
    source: https://docs.python.org/3/library/random.html#random.Random
  - language: python
    call: [numpy.random.default_rng, numpy.random.RandomState]
    source: https://numpy.org/doc/stable/reference/random/generator.html

  - language: go
    call: rand.Seed
    shared: true
    source: https://pkg.go.dev/math/rand#Seed
  - language: go
    call: [rand.NewSource, rand.NewPCG]
    source: https://pkg.go.dev/math/rand#NewSource

  - language: java
    call: [Random, java.util.Random, SplittableRandom, java.util.SplittableRandom]
    unseeded: entropy
    source: https://docs.oracle.com/en/java/javase/21/docs/api/java.base/java/util/Random.html
  - language: java
    call: .setSeed
    shared: true
    receiver: Random
    source: https://docs.oracle.com/en/java/javase/21/docs/api/java.base/java/util/Random.html#setSeed(long)

  - language: kotlin
    call: [Random, java.util.Random, SplittableRandom, java.util.SplittableRandom]
    unseeded: entropy
    source: https://docs.oracle.com/en/java/javase/21/docs/api/java.base/java/util/Random.html
  - language: kotlin
    call: .setSeed
    shared: true
    receiver: Random
    source: https://docs.oracle.com/en/java/javase/21/docs/api/java.base/java/util/Random.html#setSeed(long)
  - language: kotlin
    call: kotlin.random.Random
    source: https://kotlinlang.org/api/core/kotlin-stdlib/kotlin.random/-random.html

  - language: csharp
    call: [Random, System.Random]
    unseeded: clock-on-framework
    source: https://learn.microsoft.com/dotnet/api/system.random.-ctor
  - language: csharp
    call: Random.InitState
    shared: true
    source: https://docs.unity3d.com/ScriptReference/Random.InitState.html

  - language: ruby
    call: [srand, Kernel.srand, Random.srand]
    shared: true
    source: https://docs.ruby-lang.org/en/3.3/Random.html#method-c-srand
  - language: ruby
    call: Random
    source: https://docs.ruby-lang.org/en/3.3/Random.html#method-c-new

  - language: php
    call: [srand, mt_srand]
    shared: true
    source: https://www.php.net/manual/en/function.mt-srand.php
  - language: php
    call: [Mt19937, Random.Engine.Mt19937]
    source: https://www.php.net/manual/en/random-engine-mt19937.construct.php

  - language: rust
    call: [.seed_from_u64, .from_seed]
    source: https://docs.rs/rand/latest/rand/trait.SeedableRng.html

  - language: cpp
    call: [srand, std.srand, srandom, srand48, qsrand]
    shared: true
    source: https://en.cppreference.com/w/cpp/numeric/random/srand
  - language: cpp
    call: [std.mt19937, mt19937, std.mt19937_64, mt19937_64, std.default_random_engine,
      default_random_engine, std.minstd_rand, minstd_rand]
    unseeded: fixed
    source: https://en.cppreference.com/w/cpp/numeric/random
