# Written by `algoscan generate` from the definitions in rules/. Do not edit.
rules:
- id: algoscan.ge-1.flat-distance.javascript-alone
  message: 'GE-1: Pythagoras is applied to differences of latitude and longitude. Fix: Use Turf''s `distance` with explicit `units`, or a haversine on radians.'
  severity: ERROR
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
    - external/cwe/cwe-682
  languages:
  - javascript
  - typescript
  patterns:
  - pattern: Math.hypot($A.$LAT - $B.$LAT, $A.$LON - $B.$LON) * $SCALE
  - metavariable-regex:
      metavariable: $LAT
      regex: lat(itude)?$
  - metavariable-regex:
      metavariable: $LON
      regex: (lon|lng|longitude)$
- id: algoscan.ge-1.flat-distance.python-alone
  message: 'GE-1: Pythagoras is applied to differences of latitude and longitude. Fix: Use `pyproj.Geod` or geopy''s `geodesic`, or project to a metric system before measuring.'
  severity: ERROR
  metadata:
    category: correctness
    class: GE-1
    tags:
    - algoscan-pack:6b0aded5af619d88
    - external/cwe/cwe-682
  languages:
  - python
  patterns:
  - pattern: math.hypot($A.$LAT - $B.$LAT, $A.$LON - $B.$LON) * $SCALE
  - metavariable-regex:
      metavariable: $LAT
      regex: lat(itude)?$
  - metavariable-regex:
      metavariable: $LON
      regex: (lon|lng|longitude)$
