version: 1
signals:
  decoration:
    means: The value only changes how something looks.
    words: [animate, animation, avatar, blink, canvas, color, colour, confetti, cosmetic, css,
      decoration, decorative, emoji, firework, flicker, gradient, hsl, hue, opacity, palette,
      particle, perlin, pixel, px, rgb, shake, shimmer, skeleton, snowflake, sparkle, spinner, sprite,
      starfield, tint, trickle, twinkle, wallpaper, wobble]
  jitter:
    means: The value is a pause or a size, which is varied so that things do not coincide.
    words: [angle, backoff, cooldown, debounce, delay, duration, expiry, height, interval, jitter,
      latency, milli, millisecond, ms, msec, pause, polling, progress, radius, reconnect, retry,
      rotate, sleep, splay, stagger, throttle, timeout, timer, ttl, wait, width]
  made-up:
    means: The value is an identifier that is made up on the spot, and picks nobody.
    words: [boundary, buster, cachekey, clientid, correlationid, draftid, elementid, filename,
      generateid, guid, instanceid, localid, makeid, messageid, newid, port, randomid, renderkey,
      requestid, slug, suffix, temp, tmp, traceid, uid, uniqueid, uuid]
  demo:
    means: The values are made up for a demonstration or a test.
    words: [benchmark, demo, dummy, exampledata, fake, faker, fuzz, fuzzer, lorem,
      mock, placeholder, populatedb, randomdata, sampledata, seeddata, seeddatabase, seeddb, seeder,
      storybook, synthetic, testdata, testdb, testhelper, testing, testkit, testutil]
  seeding:
    means: The code seeds a database or a generator.
    words: [bench, factories, fixture, seed, seeder, stub]
  testing:
    means: As the first word of a function's name, it marks a test or a bench for one.
    words: [bench, stub, test]
  start-up:
    means: A function with such a name runs once, or starts something afresh.
    words: [boot, bootstrap, configure, init, initialise, initialize, reset, setup]
  repeatable:
    means: The draws are meant to come out alike every time.
    words: [consistent, deterministic, deterministically, repeatable, replay, reproducibility,
      reproducible, seeded, stable]
  secret:
    means: The value must be hard to guess.
    words: [apikey, csrf, nonce, otp, passcode, passphrase, passwd, password, pincode, resetcode,
      salt, secret, sessionid, token, verificationcode]
  code:
    means: The value is a code of so many digits.
    words: [code, digit, pin]
  die:
    means: The value is the throw of a die.
    words: [dice, die]
  shuffling:
    means: The function is meant to put things in a random order.
    words: [mix, permute, randomise, randomize, scramble, shuffle, shuffled]
  cyclic:
    means: No element may keep its place.
    words: [cyclic, derange, derangement, onecycle, santa, sattolo, singlecycle]
  lower-end:
    means: The lowest value of a range.
    words: [first, lo, low, lowest, min, minimum, smallest]
  upper-end:
    means: The highest value of a range.
    words: [hi, high, max, maximum]
  included:
    means: The upper end is itself one of the values.
    words: [face, highest, included, inclusive, largest, last, sides]
  left-out:
    means: An end is left out on purpose.
    words: [except, excl, exclude, excluded, excluding, exclusive, header, keep, keeping, lessthan,
      notinclude, notincluded, notincluding, pinned, reserved, skip, skipping, stay]
  weight:
    means: An item's share of the outcomes, on any scale.
    words: [odds, share, ticket, weight]
  probability:
    means: How often something should happen.
    words: [basispoint, bps, chance, likelihood, odds, permille, prob, probability, rate,
      ratio, rollout]
  percent:
    means: The value counts in hundreds.
    words: [pct, perc, percent, percentage]
  total:
    means: How many there are in all.
    words: [count, sold, sum, total]
  running-total:
    means: Each value includes all those before it.
    words: [accumulate, accumulated, cdf, cum, cumsum, cumulative, prefix, running, sums, totals]
  normalised:
    means: The weights have been scaled to add up to 1.
    words: [normalise, normalised, normalize, normalized, softmax]
  any-quantity:
    means: A word for money that, beside a draw or a hash, mostly means something else.
    words: [amount, balance, charge, cost]
  experiment:
    means: The buckets are an experiment's arms.
    words: [abtest, arm, cohort, experiment, treatment, variant, variation]
  lasting:
    means: The assignment outlives a release.
    words: [archive, directory, disk, folder, persist, rollout, shard, storage, volume]
  sticky:
    means: A key must be found in the same place again.
    words: [address, affinity, assign, assigned, assignment, backend, broker, cache, cluster, database,
      datasource, db, endpoint, home, host, ledger, memcache, memcached, node, owner, partition, peer, plan,
      redis, replica, server, session, sticky, store, tenant]
  membership:
    means: A list holds those that are up now, or a function changes who they are.
    words: [active, add, alive, attach, available, deregister, detach, down, drain, drop, grow,
      healthy, join, leave, live, online, refresh, register, reload, remove, replace, resize, retire,
      scale, set, sync, unregister, update]
  in-memory:
    means: The buckets are locks, or the slots of a structure in memory.
    words: [bloom, countmin, dictionary, hashmap, hashset, hashtable, hyperloglog, latch, lock,
      mutex, semaphore, sketch, stripe, striped]
