version: 1
# `arguments` are the words by which the checks recognise a purpose. The nearest name decides.
precedents:
  - id: §21
    classes: [RD-1, RD-2, RD-3]
    reason: The random value is jitter, an identifier or a visual effect, so no one is owed evenness.
    example: '`retryAfter = 200 + Math.round(Math.random() * 50)`.'
    test: check
    # These name decoration. Times and identifiers excuse only some uses, so the checks know them.
    arguments: [
      animate, animation, avatar, blink, canvas, color, colour, confetti, cosmetic, css, decoration,
      decorative, emoji, firework, flicker, gradient, hsl, hue, opacity, palette, particle, pixel,
      px, rgb, shake, shimmer, skeleton, snowflake, sparkle, spinner, sprite, starfield, tint,
      trickle, twinkle, wallpaper, wobble
    ]
  - id: §22
    classes: [RD-1, RD-2, RD-3]
    reason: The values are demo, mock or seed data, which decide nothing.
    example: A function `mockCustomers` that mixes its rows with a random comparator.
    test: check
    arguments: [
      benchmark, demo, dummy, exampledata, fake, faker, fuzz, fuzzer, lorem, mock,
      placeholder, populatedb, randomdata, sampledata, seeddata, seeddatabase, seeddb, seeder,
      storybook, synthetic, testdata, testhelper, testing, testkit, testutil
    ]
  - id: §23
    classes: [RD-1, RD-2, RD-3]
    reason: >-
      The generator is vetted and its range matches its use; or the hash is stable and never
      negative, and the number of buckets is fixed.
    example: '`entrants[crypto.randomInt(entrants.length)]`, or `zlib.crc32(key) % 100`.'
    test: check
  - id: deliberate-cycle
    classes: [RD-1]
    reason: The code says that no element may keep its place, which is what Sattolo's loop gives.
    example: A gift exchange in which nobody may draw their own name.
    test: check
    arguments: [cyclic, derange, derangement, onecycle, santa, sattolo, singlecycle]
  - id: deliberate-seed
    classes: [RD-2]
    reason: The code says that its draws are meant to repeat.
    example: '`stable_split` seeds its own generator with 7, so that every run divides rows alike.'
    test: check
    arguments: [
      consistent, deterministic, deterministically, repeatable, replay, reproducibility,
      reproducible, seeded, stable
    ]
  - id: hash-seed-pinned
    classes: [RD-3]
    reason: The project's deployment fixes the salt, so every process hashes alike.
    example: '`ENV PYTHONHASHSEED=0` in the Dockerfile of the same service.'
    test: check
  - id: in-process-bucket
    classes: [RD-3]
    reason: The bucket picks a slot, lock or queue in memory, and ends with the process.
    example: '`locks[hash(name) % len(locks)]`.'
    test: check
  - id: assignment-stored
    classes: [RD-3]
    reason: The bucket is saved when it is first chosen, so a later change moves nobody.
    example: A sign-up handler writes the chosen variant to the account's row.
    test: check
