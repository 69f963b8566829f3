version: 1
signals:
  amount:
    means: Two values with such a name, under one key, should have been added up.
    words: [amount, calories, cents, cost, distance, duration, fee, goals, grams, hours, kg, kilos,
      km, kwh, liters, litres, load, miles, minutes, paid, pence, points, qty, quantity, revenue,
      seconds, secs, subtotal, tax, tip, tonnes, total, units, votes, weight]
  score:
    means: The value rates a thing, and two things often rate the same.
    words: [age, count, dist, distance, fitness, points, price, rating, salary, score, similarity,
      votes]
  quantity:
    means: The value is measured of a thing, or says when it is due. It does not name the thing.
    words: [altitude, area, balance, brightness, capacity, confidence, creationtime, ctime, days,
      deadline, depth, dueat, elapsed, elevation, eta, expiresat, expiry, fare, filemtime, freq,
      frequency, getmtime, lastmodified, latency, left, len, length, likes, magnitude, marks,
      meters, metres, mtime, pace, percent, percentage, popularity, priority, probability, rate,
      ratio, relevance, remaining, risk, severity, size, speed, stars, strength, temperature,
      urgency, views, volume, wins, writetime]
  kind:
    means: Many things are of one kind, one place or one personal name.
    words: [author, birthday, brand, city, club, color, colour, department, dob, familyname,
      firstname, gender, genre, lastname, postcode, surname, team, weekday, zip]
  namesake:
    means: People, and the things that they name for others, often bear the same name.
    words: [album, applicant, article, artist, athlete, attendee, author, book, candidate, client,
      contact, customer, driver, employee, film, guest, item, member, movie, participant, patient,
      person, pet, player, product, pupil, recipe, runner, song, staff, student, teacher, track,
      volunteer]
  occasion:
    means: Each such record is one event, of which a person, a product or a day has many.
    words: [bid, booking, charge, claim, contribution, delivery, deposit, donation, expense,
      invoice, journey, ledger, log, movement, order, payment, payout, pledge, purchase, receipt,
      refund, rental, ride, sale, shift, shipment, stay, timesheet, trade, transaction, transfer,
      trip, txn, visit, withdrawal, workout]
  label:
    means: Such a field may well tell one element from another.
    words: [address, begin, code, column, email, end, from, hash, identifier, idx, index, key,
      label, line, name, "no", num, number, offset, order, ordinal, path, pos, position, receipt,
      ref, reference, seq, sequence, serial, sku, slug, start, title, to, token, uri, url, username,
      value, version]
  wrapper:
    means: A name that ends so still stands for the thing before it, as `line_info` for a line.
    words: [attributes, data, def, detail, dto, entity, info, list, model, node, obj, properties,
      record, repo, repository, row, value]
  related:
    means: The word makes a name stand for another thing of the same kind.
    words: [base, child, destination, from, last, linked, main, master, new, next, old, origin,
      original, other, owner, parent, prev, previous, primary, related, reply, root, source, target,
      to]
  respelling:
    means: A function with such a name gives the same text or number in another form.
    words: [canonicalize, convert, converter, decode, escape, intern, normalise, normalize,
      sanitize, slugify, underscored, unescape, unquote]
  registered:
    means: The program, or a standard, registers each such thing under a name of its own.
    words: [adapter, calculator, checker, command, converter, currency, definition, extension,
      fragment, gate, handler, hook, module, plugin, processor, provider, registration, route,
      strategy]
  field:
    means: A part of a record, a form, a call, a schema or a register, known there by its name.
    words: [alias, arg, argument, attr, attribute, block, col, column, component, config,
      configuration, constant, country, feature, field, filter, flag, header, icon, label, lang,
      language, layer, locale, option, package, param, parameter, platform, prop, property, queue,
      role, setting, status, struct, table, tag, type, variable]
  sole:
    means: The word picks one of several, as in a map of the latest rows or a flag on one row.
    words: [accepted, active, approved, best, canonical, cheapest, chosen, confirmed, cover, creator,
      current, default, earliest, final, first, head, highest, last, latest, leader, lowest, main,
      max, min, newest, official, oldest, owner, preferred, primary, recent, selected, top, winning]
  overriding:
    means: A later entry is meant to replace an earlier one.
    words: [fallback, keepfirst, keeplast, keeplatest, keepnewest, override, overwrite, precedence,
      takesover, wins]
  layer:
    means: The collection is laid over another, or under it.
    words: [base, custom, default, global, inherited, update, updated]
