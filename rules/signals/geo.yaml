version: 1
signals:
  worldwide:
    means: The positions may lie anywhere on the globe, and so on both sides of ±180°.
    words: [aircraft, airfield, airport, ais, balloon, buoy, cyclone, earthquake, fiji, flight, ocean,
      orbit, quake, typhoon, vessel, voyage, whale, worldwide]
  seam:
    means: The code speaks of the line where longitudes start again.
    words: [antimeridian, dateline, idl, isinverted]
  folding:
    means: A function with such a name brings an angle back into range.
    words: [adjlon, adjustlon, angdiff, angledelta, anglediff, angledifference, angulardiff,
      circular, deltaangle, fixangle, fold, lerpangle, modulo, norm, normalise, normalize,
      normalized, shiftlongitude, shortest, toazimuth, unwrap, wrap, wrapped]
  swapping:
    means: The axes are exchanged on purpose, or their order is a setting.
    words: [axisorder, coordinateorder, coordorder, flip, flipcoordinates, flipped, invert,
      inverted, latfirst, latlngorder, latlonorder, lngfirst, lnglatorder, lonfirst, lonlatorder,
      reversed, swap, swapordinates, swapped, swapxy, transpose]
  turn:
    means: The value is a change of direction, which may have either sign.
    words: [adjustment, change, correction, declination, delta, deviation, diff, drift, error,
      offset, rate, turn, var, variation]
  earlier:
    means: The value is kept from the last time, to tell whether it has changed.
    words: [last, old, prev, previous]
  side:
    means: The value says which way to go.
    words: [ccw, clockwise, cw, east, eastbound, eastward, left, port, right, starboard, west,
      westbound, westward]
  tolerance:
    means: The limit only tells whether two values coincide.
    words: [eps, epsilon, precision, tol, tolerance]
  reach:
    means: The value is a distance on the ground.
    words: [dist, distance, proximity, radius, range, reach]
  place:
    means: The value is a position.
    words: [center, centre, centroid, coord, coordinate, geom, geometry, loc, location, point,
      position]
  drawing:
    means: The value only places something on a screen, or in a grid whose cells end at ±180°.
    words: [animate, animation, camera, canvas, cell, curve, douglas, draw, geohash, grid, icon,
      marker, mercator, mvt, pixel, plot, px, quadtree, render, rotate, screen, simplify, sprite, symbol,
      tile, visualize, zoom]
  sample:
    means: A project in a folder with such a name only shows how a library is used.
    words: [demo, example, sample]
  client:
    means: The value is sent by a client.
    words: [body, form, formvalue, params, payload, req, request, url]
  message:
    means: A call with such a name only tells people something.
    words: [debug, error, exception, info, log, print, println, puts, raise, warn, warning]
