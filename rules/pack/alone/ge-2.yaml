# Written by `algoscan generate` from the definitions in rules/. Do not edit.
rules:
- id: algoscan.ge-2.swapped-in-sql.sql-alone
  message: 'GE-2: A spatial SQL function is given a position in the other order. Fix: Write `ST_MakePoint(longitude, latitude)`, and the same order in WKT.'
  severity: ERROR
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
    - external/cwe/cwe-682
  paths:
    include:
    - '*.sql'
  languages:
  - generic
  pattern-regex: (?im)^[^-\n'/*]*\bST_(?:Make)?Point\(\s*(?:\w+\.)?lat(?:itude)?\s*,\s*(?:\w+\.)?(?:lon|lng|longitude)\s*\)
  options:
    generic_engine: aliengrep
    generic_caseless: true
- id: algoscan.ge-2.swapped-in-document.javascript-alone
  message: 'GE-2: GeoJSON, or a MongoDB or Elasticsearch query, is given the latitude first. Fix: Write `[lng, lat]` for GeoJSON, Turf and Mapbox, and `[lat, lng]` for Leaflet.'
  severity: ERROR
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
    - external/cwe/cwe-682
  languages:
  - javascript
  - typescript
  patterns:
  - pattern: '{..., type: "Point", coordinates: [$A.$LAT, $A.$LON], ...}'
  - metavariable-regex:
      metavariable: $LAT
      regex: lat(itude)?$
  - metavariable-regex:
      metavariable: $LON
      regex: (lon|lng|longitude)$
