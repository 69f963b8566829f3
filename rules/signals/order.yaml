version: 1
signals:
  reordering:
    means: A function with such a name changes the order of what it is given.
    words: [arrange, heapify, insort, merge, mergesort, order, qsort, quicksort, reorder, shuffle,
      sort, sorted]
  overwriting:
    means: A function with such a name writes over the elements of what it is given.
    words: [addall, replaceall, rotate, swap, transform]
  sorted:
    means: The code speaks of whether something is in order.
    words: [ascending, grouped, increasing, monotonic, orderby, ordered, presorted, sorted, unsorted]
  in-order:
    means: A list with such a name claims to be sorted.
    words: [presorted, sorted]
  stale:
    means: A flag or a step says that something must be put in order again.
    words: [changed, dirty, empty, modified, needs, rebuild, reindex, stale]
  checking:
    means: A function tests something, or rejects it.
    words: [are, assert, check, ensure, is, require, validate, verify]
  calendar:
    means: A span of the calendar, or a time that is planned, which many things share.
    words: [date, day, deadline, due, hour, minute, month, period, quarter, scheduled, slot, week,
      year]
  instant:
    means: A moment or a fine measure, which two things rarely share.
    words: [at, created, datetime, epoch, inserted, millis, modified, mtime, nanos, stamp, time,
      timestamp, ts, updated, when]
  measure:
    means: A computed quantity, or an extent.
    words: [average, avg, bytes, dist, distance, duration, elapsed, hash, len, length, rand, random,
      similarity, size]
  sequence:
    means: A place in a sequence, which rises by itself as things arrive.
    words: [addr, address, arrival, counter, cumulative, frame, history, idx, index, indexes,
      indices, line, log, offset, ordinal, pos, position, prefix, running, seq, sequence, serial,
      slot, sum, t, tick, total, version, x]
  edge:
    means: One end of an interval or of a list, or a value beyond all others.
    words: [back, begin, biggest, end, first, from, hi, high, inf, infinity, largest, last, latest,
      lo, low, max, maxsize, min, newest, next, now, peek, prev, previous, sentinel, smallest, start,
      stop, tail, to, undo, unget, unpop, unread, until]
  human-text:
    means: Text that people write, and that a database orders by a collation.
    words: [author, caption, city, label, name, subject, surname, tag, term, title, town, word]
  machine-text:
    means: Text that identifies something.
    words: [code, email, filename, guid, hash, id, key, path, permalink, pk, ref, reference, sku,
      slug, token, uid, url, username, uuid]
  own-name:
    means: Text by which one element of a list is told from the others.
    words: [code, filename, key, label, name, path, permalink, slug, title, url]
  rank:
    means: A class of service or a layer. It has a few values, and many elements share each.
    words: [draworder, importance, layer, paintorder, precedence, priority, renderdepth,
      renderorder, severity, tier, triage, urgency, zindex, zorder]
  grade:
    means: A small whole number or a state, on which elements often tie.
    words: [category, class, goals, grade, level, likes, phase, points, rank, rating, slot, stage,
      stars, state, status, vote, wins]
  tally:
    means: A count or an offer. Whole numbers of it tie often.
    words: [age, amount, bid, cents, count, freq, frequency, hits, occurrences, price, quantity,
      score, seconds, threshold, total, weight]
  repeats:
    means: The code is about removing or finding repeats.
    words: [dedup, dedupe, deduped, deduplicate, distinct, dups, duplicate, uniq, unique,
      uniqueness]
  grouping:
    means: The code is about one group or one total for each key.
    words: [buckets, group, grouped, per, rollup, section, subtotal, summaries, summarise,
      summarize, summary, totals]
  runs:
    means: The code is about runs of neighbours, or about things whose neighbours matter.
    words: [adjacent, alternation, arow, burst, change, changed, chat, consecutive, contiguous,
      contour, coordinates, coords, crossings, episodes, flips, message, points, polygon, polyline,
      pts, ring, rle, runlength, segment, span, squeeze, streak, stretch, stretches, successive,
      timeline, tokens, transition, turns, utterances, vertices, verts]
  paging:
    means: The code takes one page of a list.
    words: [cursor, limit, 'off', offset, page, skip]
  in-turn:
    means: A comment expects equal elements to stay in the order of their arrival.
    words: [arrivalorder, declarationorder, earlierwins, earliestwins, fifo, firstcome, firstwins,
      inputorder, insertionorder, oldestwins, orderthey, registrationorder,
      seniority, submissionorder]
  falling:
    means: A value that falls as the one that it is made from rises.
    words: [age, ago, place, position, rank, remaining]
