version: 1
id: GE-1
name: geodesic-distance
title: geodesic distance
contract: A distance formula fits the surface that its points lie on, and the units that they come in.
question: >-
  Can {site} be given a value in another unit than it takes, or measure in degrees what is used as a
  length?
description: >-
  Latitude and longitude are angles on a globe. A degree of longitude is 111 km at the equator and
  half that at 60° north, so Pythagoras on raw degrees stretches every east-west distance. Planar
  libraries and PostGIS geometries answer in degrees, trigonometry wants radians, and metres,
  kilometres and miles are all plain floats. None of these mistakes raises an error.
cwe: [682]
severity: high
raised-by: [money, delivery, eligibility]
static-proof: true
oracle: V605
settling-test: >-
  Compare the result with a geodesic reference, for east-west and north-south pairs at several
  latitudes.
fix:
  default: Measure on the globe, with a haversine on radians or a geodesic library, and keep to one unit.
  javascript: Use Turf's `distance` with explicit `units`, or a haversine on radians.
  python: Use `pyproj.Geod` or geopy's `geodesic`, or project to a metric system before measuring.
  go: Use `geo.DistanceHaversine` from orb, which gives metres.
  java: Use GeographicLib's `Geodesic`, or project to a metric system before measuring with JTS.
  kotlin: Use GeographicLib's `Geodesic`, or project to a metric system before measuring with JTS.
  csharp: Let the database measure on a geography column, or project before measuring in memory.
  ruby: Use RGeo's spherical factory, which gives metres, or Geocoder with explicit `units`.
  php: Use a haversine on `deg2rad` values, or let the database measure on a geography.
  rust: Use the `Haversine` or `Geodesic` measures of the geo crate, which give metres.
  cpp: Use GeographicLib's `Geodesic::Inverse`, which gives metres.
  sql: Cast the operands to `geography`, whose distances are metres and whose areas are square metres.
examples:
  - language: python
    bad: km = 111 * math.hypot(shop.lat - home.lat, shop.lon - home.lon)
    good: km = geodesic((shop.lat, shop.lon), (home.lat, home.lon)).km
  - language: sql
    bad: SELECT id FROM kiosks WHERE ST_DWithin(site, ST_Point($1, $2, 4326), 800);
    good: SELECT id FROM kiosks WHERE ST_DWithin(site::geography, ST_Point($1, $2, 4326)::geography, 800);
surface: '(?i:longitude|\bst_(?:distance|dwithin|buffer|area|length)|geojson|haversine|shapely)|(?:\b|_)l(?:on|ng)\d?\b|L(?:on|ng)\d?\b'
no-surface: no coordinates, geo library or spatial SQL
shapes:
  - id: flat-distance
    summary: Pythagoras is applied to differences of latitude and longitude.
    check: flat-distance
    sites:
      - words: &axes '(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)'
      - words: '(?i:sqrt|hypot|\bpow)|\*\* ?2'
        file-mentions: '[cC]oordinates|(?i:st_x\()'
  - id: longitude-scale
    summary: A length becomes degrees of longitude with cos(latitude) missing or inverted.
    check: longitude-scale
    sites:
      - words: *axes
  - id: angle-unit
    summary: An angle reaches trigonometry in degrees, or is converted to radians twice.
    check: angle-unit
    sites:
      - words: '(?i:\bq?(?:sin|cos|tan|sincos|sin_cos)\b)'
        file-mentions: '(?i:l(?:at|ong)itude|bearing|heading|azimuth)|(?:\b|_|\bd)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|\b(?:6371|3959|3958)'
      # An import may give the functions other names.
      - words: *axes
        file-mentions: '\b(?:sin|cos) as '
  - id: wrong-formula
    summary: A spherical formula does not give the great circle's distance or bearing when it is run.
    check: great-circle
    sites:
      - words: '(?i:\bq?a(?:rc)?(?:sin|cos|tan2)\b)'
        file-mentions: '(?i:l(?:at|ong)itude)|(?:\b|_|\bd)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)'
      - words: *axes
        file-mentions: '\ba(?:rc)?(?:sin|cos|tan2) as '
  - id: planar-measure
    summary: A planar library measures or buffers longitudes and latitudes.
    check: planar-measure
    languages: [python, go, java, kotlin, csharp, ruby, rust, cpp]
    sites:
      - calls: geo-measures
      - words: '\.(?:area|length|Area|Length)\b'
        languages: [python, kotlin, csharp]
        file-mentions: 'shapely|gis|geopandas|geoalchemy|jts|NetTopologySuite'
  - id: degrees-in-sql
    summary: Spatial SQL measures a geometry in degrees, where metres are meant.
    check: planar-sql
    sites:
      - words: '(?i:\bst_(?:\w*distance|dwithin|buffer|expand|cluster\w+|length|perimeter|area)["'']?\s*[(,])'
  - id: mixed-lengths
    summary: A distance in one unit is compared with, stored as or passed as another.
    check: length-unit
    sites:
      - words: '(?i:kilomet|nautical|\bst_\w*d(?:istance|within)|earth_|\$maxDistance|\$centerSphere|<@>|distanceField)|(?:\b|_)(?:km|miles|meters|metres|KM|MILES|METERS|METRES)(?:[^a-z]|$)|[a-z](?:Km|KM|Miles|Meters|Metres|Nm|Mi)(?:[^a-z]|$)'
      - words: '(?:_(?:m|mi|nm|ft|feet|M|MI|NM|FT|FEET)|[a-z](?:M|Ft|Feet))\b'
        file-mentions: '(?i:distance|haversine|radius|latitude)|\blat\b'
      - words: '(?i:distance|haversine|radius)'
        file-mentions: '(?i:l(?:at|ong)itude|haversine|\b(?:km|miles|met(?:er|re)s)\b)|\bl(?:at|ng)\b'
    options:
      # Keys of a query, and the unit that they take.
      keys:
        $maxDistance: metres
        $minDistance: metres
        maxDistance: metres
        $centerSphere: radians
  - id: mixed-rate
    summary: A distance meets a price or a speed that counts in another unit.
    check: length-rate
    sites:
      - words: '(?i:per_?(?:km|kilomet|mile|met(?:er|re))|(?:kmh|kph|kmph|mph|mps)\b)'
  - id: truncated-length
    summary: Integer division drops the fraction of a search radius while converting its unit.
    check: truncated-length
    sites:
      - words: '(?:(?i:radius|distance|met(?:er|re)s|_m)|[a-z]M)(?:\(\))? *//? *[\w:$@]'
  - id: library-unit
    summary: A geo library is given a distance or an angle in another unit than it takes.
    check: library-unit
    languages: [javascript, python, go, java, kotlin, ruby, php, cpp]
    sites:
      - calls: geo-measures
        file-mentions: '(?i:km|kilomet|miles|met(?:er|re)s|radius|haversine|_m\b)'
      - words: '<Circle\b'
        languages: [javascript]
        file-mentions: react-leaflet
