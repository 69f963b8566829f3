# Written by `algoscan generate` from the definitions in rules/. Do not edit.
rules:
- id: algoscan.ge-2.swapped-arguments.javascript-calls
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - javascript
  - typescript
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:addLatLng|flyToBounds|geoadd|geopos|georadius|geosearch|getClusters|latLngToContainerPoint|latLngToLayerPoint|proj4|setLatLng|setLatLngs|setLngLat)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:addLatLng|flyToBounds|geoadd|geopos|georadius|geosearch|getClusters|latLngToContainerPoint|latLngToLayerPoint|proj4|setLatLng|setLatLngs|setLngLat)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:addLatLng|flyToBounds|geoadd|geopos|georadius|geosearch|getClusters|latLngToContainerPoint|latLngToLayerPoint|proj4|setLatLng|setLatLngs|setLngLat)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:addLatLng|flyToBounds|geoadd|geopos|georadius|geosearch|getClusters|latLngToContainerPoint|latLngToLayerPoint|proj4|setLatLng|setLatLngs|setLngLat)[ \t]*(?:[;,)]|$)
- id: algoscan.ge-2.swapped-arguments.javascript-calls-text
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.vue'
    - '*.mts'
    - '*.cts'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b)))[\s\S]*
  - pattern-either:
    - pattern-regex: \b(?:addLatLng|flyToBounds|geoadd|geopos|georadius|geosearch|getClusters|latLngToContainerPoint|latLngToLayerPoint|proj4|setLatLng|setLatLngs|setLngLat)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
    - pattern-regex: \b(?:addLatLng|flyToBounds|geoadd|geopos|georadius|geosearch|getClusters|latLngToContainerPoint|latLngToLayerPoint|proj4|setLatLng|setLatLngs|setLngLat)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:addLatLng|flyToBounds|geoadd|geopos|georadius|geosearch|getClusters|latLngToContainerPoint|latLngToLayerPoint|proj4|setLatLng|setLatLngs|setLngLat)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:addLatLng|flyToBounds|geoadd|geopos|georadius|geosearch|getClusters|latLngToContainerPoint|latLngToLayerPoint|proj4|setLatLng|setLatLngs|setLngLat)[ \t]*(?:[;,)]|$)
- id: algoscan.ge-2.swapped-arguments.javascript-calls-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - javascript
  - typescript
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b))(?=[\s\S]*?(?:(?i:L\.map|L\.marker|L\.tileLayer|Leaflet|leaflet))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:fitBounds|flyTo|panTo|setMaxBounds|setView)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:fitBounds|flyTo|panTo|setMaxBounds|setView)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:fitBounds|flyTo|panTo|setMaxBounds|setView)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:fitBounds|flyTo|panTo|setMaxBounds|setView)[ \t]*(?:[;,)]|$)
- id: algoscan.ge-2.swapped-arguments.javascript-calls-2-text
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.vue'
    - '*.mts'
    - '*.cts'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b))(?=[\s\S]*?(?:(?i:L\.map|L\.marker|L\.tileLayer|Leaflet|leaflet))))[\s\S]*
  - pattern-either:
    - pattern-regex: \b(?:fitBounds|flyTo|panTo|setMaxBounds|setView)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
    - pattern-regex: \b(?:fitBounds|flyTo|panTo|setMaxBounds|setView)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:fitBounds|flyTo|panTo|setMaxBounds|setView)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:fitBounds|flyTo|panTo|setMaxBounds|setView)[ \t]*(?:[;,)]|$)
- id: algoscan.ge-2.swapped-arguments.javascript-calls-3
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - javascript
  - typescript
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b))(?=[\s\S]*?(?:(?i:\.where\())))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:near)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:near)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:near)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:near)[ \t]*(?:[;,)]|$)
- id: algoscan.ge-2.swapped-arguments.javascript-calls-3-text
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.vue'
    - '*.mts'
    - '*.cts'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b))(?=[\s\S]*?(?:(?i:\.where\())))[\s\S]*
  - pattern-either:
    - pattern-regex: \b(?:near)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
    - pattern-regex: \b(?:near)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:near)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:near)[ \t]*(?:[;,)]|$)
- id: algoscan.ge-2.swapped-arguments.javascript-calls-4
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - javascript
  - typescript
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b))(?=[\s\S]*?(?:(?i:d3))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:projection)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:projection)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:projection)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:projection)[ \t]*(?:[;,)]|$)
- id: algoscan.ge-2.swapped-arguments.javascript-calls-4-text
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.vue'
    - '*.mts'
    - '*.cts'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b))(?=[\s\S]*?(?:(?i:d3))))[\s\S]*
  - pattern-either:
    - pattern-regex: \b(?:projection)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
    - pattern-regex: \b(?:projection)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:projection)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:projection)[ \t]*(?:[;,)]|$)
- id: algoscan.ge-2.swapped-arguments.javascript-calls-5
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - javascript
  - typescript
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b))(?=[\s\S]*?(?:(?i:map\-gl|mapbox\-gl|mapboxgl|maplibre))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:easeTo|fitBounds|flyTo|jumpTo|panTo|setCenter|setMaxBounds)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:easeTo|fitBounds|flyTo|jumpTo|panTo|setCenter|setMaxBounds)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:easeTo|fitBounds|flyTo|jumpTo|panTo|setCenter|setMaxBounds)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:easeTo|fitBounds|flyTo|jumpTo|panTo|setCenter|setMaxBounds)[ \t]*(?:[;,)]|$)
- id: algoscan.ge-2.swapped-arguments.javascript-calls-5-text
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.vue'
    - '*.mts'
    - '*.cts'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b))(?=[\s\S]*?(?:(?i:map\-gl|mapbox\-gl|mapboxgl|maplibre))))[\s\S]*
  - pattern-either:
    - pattern-regex: \b(?:easeTo|fitBounds|flyTo|jumpTo|panTo|setCenter|setMaxBounds)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
    - pattern-regex: \b(?:easeTo|fitBounds|flyTo|jumpTo|panTo|setCenter|setMaxBounds)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:easeTo|fitBounds|flyTo|jumpTo|panTo|setCenter|setMaxBounds)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:easeTo|fitBounds|flyTo|jumpTo|panTo|setCenter|setMaxBounds)[ \t]*(?:[;,)]|$)
- id: algoscan.ge-2.swapped-arguments.javascript-calls-6
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - javascript
  - typescript
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b))(?=[\s\S]*?(?:\b(?:AMap|BMap|BMapGL|Cartesian3|Cartographic|L|Microsoft|Parse|SunCalc|atlas|d3|firebase|firestore|geo|geofire|geokdbush|geolib|google|h3|kakao|latlon|leaflet|mapbox|mapboxgl|maplibre|maplibregl|naver|ngeohash|ol|polyline|react|rnmapbox|suncalc|turf|tz)\b)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:Camera|Circle|CircleMarker|GeoPoint|LatLng|LatLngBounds|LngLat|LngLatBounds|Location|Map|MapContainer|Marker|MarkerView|Point|PointAnnotation|Polygon|Polyline|Popup|Position|Rectangle|around|bbox|bboxClip|bboxPolygon|bearing|booleanPointInPolygon|cellToBoundary|cellToLatLng|circle|circleMarker|coordAll|decode|destination|distance|distanceBetween|encode|find|fromDegrees|fromLonLat|geoCentroid|geoContains|geoDistance|geoInterpolate|geoToH3|geohashForLocation|geohashQueryBounds|getCoord|getCoords|getDistance|getGreatCircleBearing|getPosition|getPreciseDistance|getRhumbLineBearing|getTimes|greatCircle|h3ToGeo|h3ToGeoBoundary|heatLayer|isPointWithinRadius|latLng|latLngBounds|latLngToCell|lineString|lineStrings|lookup|map|marker|midpoint|multiLineString|multiPoint|multiPolygon|nearestPoint|point|pointToLineDistance|points|polygon|polygons|polyline|popup|rectangle|rhumbBearing|rhumbDestination|rhumbDistance|toLonLat|transform)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:Camera|Circle|CircleMarker|GeoPoint|LatLng|LatLngBounds|LngLat|LngLatBounds|Location|Map|MapContainer|Marker|MarkerView|Point|PointAnnotation|Polygon|Polyline|Popup|Position|Rectangle|around|bbox|bboxClip|bboxPolygon|bearing|booleanPointInPolygon|cellToBoundary|cellToLatLng|circle|circleMarker|coordAll|decode|destination|distance|distanceBetween|encode|find|fromDegrees|fromLonLat|geoCentroid|geoContains|geoDistance|geoInterpolate|geoToH3|geohashForLocation|geohashQueryBounds|getCoord|getCoords|getDistance|getGreatCircleBearing|getPosition|getPreciseDistance|getRhumbLineBearing|getTimes|greatCircle|h3ToGeo|h3ToGeoBoundary|heatLayer|isPointWithinRadius|latLng|latLngBounds|latLngToCell|lineString|lineStrings|lookup|map|marker|midpoint|multiLineString|multiPoint|multiPolygon|nearestPoint|point|pointToLineDistance|points|polygon|polygons|polyline|popup|rectangle|rhumbBearing|rhumbDestination|rhumbDistance|toLonLat|transform)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:Camera|Circle|CircleMarker|GeoPoint|LatLng|LatLngBounds|LngLat|LngLatBounds|Location|Map|MapContainer|Marker|MarkerView|Point|PointAnnotation|Polygon|Polyline|Popup|Position|Rectangle|around|bbox|bboxClip|bboxPolygon|bearing|booleanPointInPolygon|cellToBoundary|cellToLatLng|circle|circleMarker|coordAll|decode|destination|distance|distanceBetween|encode|find|fromDegrees|fromLonLat|geoCentroid|geoContains|geoDistance|geoInterpolate|geoToH3|geohashForLocation|geohashQueryBounds|getCoord|getCoords|getDistance|getGreatCircleBearing|getPosition|getPreciseDistance|getRhumbLineBearing|getTimes|greatCircle|h3ToGeo|h3ToGeoBoundary|heatLayer|isPointWithinRadius|latLng|latLngBounds|latLngToCell|lineString|lineStrings|lookup|map|marker|midpoint|multiLineString|multiPoint|multiPolygon|nearestPoint|point|pointToLineDistance|points|polygon|polygons|polyline|popup|rectangle|rhumbBearing|rhumbDestination|rhumbDistance|toLonLat|transform)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:Camera|Circle|CircleMarker|GeoPoint|LatLng|LatLngBounds|LngLat|LngLatBounds|Location|Map|MapContainer|Marker|MarkerView|Point|PointAnnotation|Polygon|Polyline|Popup|Position|Rectangle|around|bbox|bboxClip|bboxPolygon|bearing|booleanPointInPolygon|cellToBoundary|cellToLatLng|circle|circleMarker|coordAll|decode|destination|distance|distanceBetween|encode|find|fromDegrees|fromLonLat|geoCentroid|geoContains|geoDistance|geoInterpolate|geoToH3|geohashForLocation|geohashQueryBounds|getCoord|getCoords|getDistance|getGreatCircleBearing|getPosition|getPreciseDistance|getRhumbLineBearing|getTimes|greatCircle|h3ToGeo|h3ToGeoBoundary|heatLayer|isPointWithinRadius|latLng|latLngBounds|latLngToCell|lineString|lineStrings|lookup|map|marker|midpoint|multiLineString|multiPoint|multiPolygon|nearestPoint|point|pointToLineDistance|points|polygon|polygons|polyline|popup|rectangle|rhumbBearing|rhumbDestination|rhumbDistance|toLonLat|transform)[ \t]*(?:[;,)]|$)
- id: algoscan.ge-2.swapped-arguments.javascript-calls-6-text
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.vue'
    - '*.mts'
    - '*.cts'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b))(?=[\s\S]*?(?:\b(?:AMap|BMap|BMapGL|Cartesian3|Cartographic|L|Microsoft|Parse|SunCalc|atlas|d3|firebase|firestore|geo|geofire|geokdbush|geolib|google|h3|kakao|latlon|leaflet|mapbox|mapboxgl|maplibre|maplibregl|naver|ngeohash|ol|polyline|react|rnmapbox|suncalc|turf|tz)\b)))[\s\S]*
  - pattern-either:
    - pattern-regex: \b(?:Camera|Circle|CircleMarker|GeoPoint|LatLng|LatLngBounds|LngLat|LngLatBounds|Location|Map|MapContainer|Marker|MarkerView|Point|PointAnnotation|Polygon|Polyline|Popup|Position|Rectangle|around|bbox|bboxClip|bboxPolygon|bearing|booleanPointInPolygon|cellToBoundary|cellToLatLng|circle|circleMarker|coordAll|decode|destination|distance|distanceBetween|encode|find|fromDegrees|fromLonLat|geoCentroid|geoContains|geoDistance|geoInterpolate|geoToH3|geohashForLocation|geohashQueryBounds|getCoord|getCoords|getDistance|getGreatCircleBearing|getPosition|getPreciseDistance|getRhumbLineBearing|getTimes|greatCircle|h3ToGeo|h3ToGeoBoundary|heatLayer|isPointWithinRadius|latLng|latLngBounds|latLngToCell|lineString|lineStrings|lookup|map|marker|midpoint|multiLineString|multiPoint|multiPolygon|nearestPoint|point|pointToLineDistance|points|polygon|polygons|polyline|popup|rectangle|rhumbBearing|rhumbDestination|rhumbDistance|toLonLat|transform)\s*(?:[(<]|!\s*\(|\?\.\s*\(|/[*/])
    - pattern-regex: \b(?:Camera|Circle|CircleMarker|GeoPoint|LatLng|LatLngBounds|LngLat|LngLatBounds|Location|Map|MapContainer|Marker|MarkerView|Point|PointAnnotation|Polygon|Polyline|Popup|Position|Rectangle|around|bbox|bboxClip|bboxPolygon|bearing|booleanPointInPolygon|cellToBoundary|cellToLatLng|circle|circleMarker|coordAll|decode|destination|distance|distanceBetween|encode|find|fromDegrees|fromLonLat|geoCentroid|geoContains|geoDistance|geoInterpolate|geoToH3|geohashForLocation|geohashQueryBounds|getCoord|getCoords|getDistance|getGreatCircleBearing|getPosition|getPreciseDistance|getRhumbLineBearing|getTimes|greatCircle|h3ToGeo|h3ToGeoBoundary|heatLayer|isPointWithinRadius|latLng|latLngBounds|latLngToCell|lineString|lineStrings|lookup|map|marker|midpoint|multiLineString|multiPoint|multiPolygon|nearestPoint|point|pointToLineDistance|points|polygon|polygons|polyline|popup|rectangle|rhumbBearing|rhumbDestination|rhumbDistance|toLonLat|transform)(?:\s+as\s|\s*:\s*[\w$]+[^{};]*\}\s*=|\.(?:call|apply|bind)\(|['"]\]\s*\(|\)\s*\()
    - pattern-regex: (?:\bfrom|\brequire\s*\(|\bimport\s*\()\s*['"](?:[^'"\n]*[/.])?(?:Camera|Circle|CircleMarker|GeoPoint|LatLng|LatLngBounds|LngLat|LngLatBounds|Location|Map|MapContainer|Marker|MarkerView|Point|PointAnnotation|Polygon|Polyline|Popup|Position|Rectangle|around|bbox|bboxClip|bboxPolygon|bearing|booleanPointInPolygon|cellToBoundary|cellToLatLng|circle|circleMarker|coordAll|decode|destination|distance|distanceBetween|encode|find|fromDegrees|fromLonLat|geoCentroid|geoContains|geoDistance|geoInterpolate|geoToH3|geohashForLocation|geohashQueryBounds|getCoord|getCoords|getDistance|getGreatCircleBearing|getPosition|getPreciseDistance|getRhumbLineBearing|getTimes|greatCircle|h3ToGeo|h3ToGeoBoundary|heatLayer|isPointWithinRadius|latLng|latLngBounds|latLngToCell|lineString|lineStrings|lookup|map|marker|midpoint|multiLineString|multiPoint|multiPolygon|nearestPoint|point|pointToLineDistance|points|polygon|polygons|polyline|popup|rectangle|rhumbBearing|rhumbDestination|rhumbDistance|toLonLat|transform)(?:\.\w+)?['"]
    - pattern-regex: (?:=\s*|\bnew\s+)(?:[\w$]+(?:\([^()\n]*\))?\??\.)*(?:Camera|Circle|CircleMarker|GeoPoint|LatLng|LatLngBounds|LngLat|LngLatBounds|Location|Map|MapContainer|Marker|MarkerView|Point|PointAnnotation|Polygon|Polyline|Popup|Position|Rectangle|around|bbox|bboxClip|bboxPolygon|bearing|booleanPointInPolygon|cellToBoundary|cellToLatLng|circle|circleMarker|coordAll|decode|destination|distance|distanceBetween|encode|find|fromDegrees|fromLonLat|geoCentroid|geoContains|geoDistance|geoInterpolate|geoToH3|geohashForLocation|geohashQueryBounds|getCoord|getCoords|getDistance|getGreatCircleBearing|getPosition|getPreciseDistance|getRhumbLineBearing|getTimes|greatCircle|h3ToGeo|h3ToGeoBoundary|heatLayer|isPointWithinRadius|latLng|latLngBounds|latLngToCell|lineString|lineStrings|lookup|map|marker|midpoint|multiLineString|multiPoint|multiPolygon|nearestPoint|point|pointToLineDistance|points|polygon|polygons|polyline|popup|rectangle|rhumbBearing|rhumbDestination|rhumbDistance|toLonLat|transform)[ \t]*(?:[;,)]|$)
- id: algoscan.ge-2.swapped-arguments.python-calls
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:ST_MakeEnvelope|ST_MakePoint|ST_Point|geoadd|geopos|georadius|newlinestring|newpoint)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:ST_MakeEnvelope|ST_MakePoint|ST_Point|geoadd|geopos|georadius|newlinestring|newpoint)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:ST_MakeEnvelope|ST_MakePoint|ST_Point|geoadd|geopos|georadius|newlinestring|newpoint)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:ST_MakeEnvelope|ST_MakePoint|ST_Point|geoadd|geopos|georadius|newlinestring|newpoint)\(
- id: algoscan.ge-2.swapped-arguments.python-calls-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b))(?=[\s\S]*?(?:(?i:Geod))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:fwd|inv|line_length|polygon_area_perimeter)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:fwd|inv|line_length|polygon_area_perimeter)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:fwd|inv|line_length|polygon_area_perimeter)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:fwd|inv|line_length|polygon_area_perimeter)\(
- id: algoscan.ge-2.swapped-arguments.python-calls-3
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b))(?=[\s\S]*?(?:(?i:geographiclib))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:Inverse)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:Inverse)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:Inverse)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:Inverse)\(
- id: algoscan.ge-2.swapped-arguments.python-calls-4
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b))(?=[\s\S]*?(?:(?i:geopy\.geocoders))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:reverse)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:reverse)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:reverse)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:reverse)\(
- id: algoscan.ge-2.swapped-arguments.python-calls-5
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b))(?=[\s\S]*?(?:(?i:googlemaps))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:directions|distance_matrix|reverse_geocode)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:directions|distance_matrix|reverse_geocode)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:directions|distance_matrix|reverse_geocode)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:directions|distance_matrix|reverse_geocode)\(
- id: algoscan.ge-2.swapped-arguments.python-calls-6
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b))(?=[\s\S]*?(?:(?i:pyproj|transformer))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:transform)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:transform)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:transform)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:transform)\(
- id: algoscan.ge-2.swapped-arguments.python-calls-7
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b))(?=[\s\S]*?(?:(?i:rasterio))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:index)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:index)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:index)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:index)\(
- id: algoscan.ge-2.swapped-arguments.python-calls-8
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b))(?=[\s\S]*?(?:(?i:sklearn))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:BallTree|fit|fit_predict|kneighbors|query|query_radius)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:BallTree|fit|fit_predict|kneighbors|query|query_radius)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:BallTree|fit|fit_predict|kneighbors|query|query_radius)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:BallTree|fit|fit_predict|kneighbors|query|query_radius)\(
- id: algoscan.ge-2.swapped-arguments.python-calls-9
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - python
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b))(?=[\s\S]*?(?:\b(?:Polygon|django|ee|firebase_admin|folium|geoalchemy2|geohash|geohash2|geojson|geopandas|geopy|google|gpxpy|h3|haversine|ipyleaflet|mercantile|osmnx|polyline|pygeohash|reverse_geocoder|s2sphere|shapely|sklearn|utm)\b)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:Circle|CircleMarker|GPXRoutePoint|GPXTrackPoint|GPXWaypoint|GeoPoint|GeodesicDistance|HeatMap|LineString|LinearRing|Map|Marker|MultiLineString|MultiPoint|Point|PolyLine|Polygon|Polyline|Rectangle|ST_MakeEnvelope|ST_MakePoint|ST_Point|box|cell_to_boundary|cell_to_latlng|decode|distance|encode|features_from_point|from_bbox|from_degrees|from_latlon|geo_to_h3|geocode|geodesic|graph_from_point|great_circle|great_circle_vec|h3_to_geo|h3_to_geo_boundary|haversine|haversine_distances|haversine_vector|latlng_to_cell|lonlat|nearest_edges|nearest_nodes|points|points_from_xy|search|shape|tile|to_latlon|vincenty|xy)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:Circle|CircleMarker|GPXRoutePoint|GPXTrackPoint|GPXWaypoint|GeoPoint|GeodesicDistance|HeatMap|LineString|LinearRing|Map|Marker|MultiLineString|MultiPoint|Point|PolyLine|Polygon|Polyline|Rectangle|ST_MakeEnvelope|ST_MakePoint|ST_Point|box|cell_to_boundary|cell_to_latlng|decode|distance|encode|features_from_point|from_bbox|from_degrees|from_latlon|geo_to_h3|geocode|geodesic|graph_from_point|great_circle|great_circle_vec|h3_to_geo|h3_to_geo_boundary|haversine|haversine_distances|haversine_vector|latlng_to_cell|lonlat|nearest_edges|nearest_nodes|points|points_from_xy|search|shape|tile|to_latlon|vincenty|xy)(?:\s+as\s|(?:\)|\[[^\n]*\])[ \t]*\()
    - pattern-regex: '[=@][ \t]*(?:\w+\.)*(?:Circle|CircleMarker|GPXRoutePoint|GPXTrackPoint|GPXWaypoint|GeoPoint|GeodesicDistance|HeatMap|LineString|LinearRing|Map|Marker|MultiLineString|MultiPoint|Point|PolyLine|Polygon|Polyline|Rectangle|ST_MakeEnvelope|ST_MakePoint|ST_Point|box|cell_to_boundary|cell_to_latlng|decode|distance|encode|features_from_point|from_bbox|from_degrees|from_latlon|geo_to_h3|geocode|geodesic|graph_from_point|great_circle|great_circle_vec|h3_to_geo|h3_to_geo_boundary|haversine|haversine_distances|haversine_vector|latlng_to_cell|lonlat|nearest_edges|nearest_nodes|points|points_from_xy|search|shape|tile|to_latlon|vincenty|xy)[ \t]*(?:[,)#]|$)'
    - pattern-regex: \{[^{}\n]*\b(?:Circle|CircleMarker|GPXRoutePoint|GPXTrackPoint|GPXWaypoint|GeoPoint|GeodesicDistance|HeatMap|LineString|LinearRing|Map|Marker|MultiLineString|MultiPoint|Point|PolyLine|Polygon|Polyline|Rectangle|ST_MakeEnvelope|ST_MakePoint|ST_Point|box|cell_to_boundary|cell_to_latlng|decode|distance|encode|features_from_point|from_bbox|from_degrees|from_latlon|geo_to_h3|geocode|geodesic|graph_from_point|great_circle|great_circle_vec|h3_to_geo|h3_to_geo_boundary|haversine|haversine_distances|haversine_vector|latlng_to_cell|lonlat|nearest_edges|nearest_nodes|points|points_from_xy|search|shape|tile|to_latlon|vincenty|xy)\(
- id: algoscan.ge-2.swapped-arguments.go-calls
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - go
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:Coord|Decode|DecodeCenter|Encode|EncodeInt|EncodeWithPrecision|LatLngFromDegrees|LineString|MultiPoint|NewLatLng|NewLineStringFeature|NewLineStringFlat|NewLineStringGeometry|NewPointFeature|NewPointFlat|NewPointGeometry|NewPolygonFeature|NewPolygonGeometry|Point|Polygon|Ring)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:Coord|Decode|DecodeCenter|Encode|EncodeInt|EncodeWithPrecision|LatLngFromDegrees|LineString|MultiPoint|NewLatLng|NewLineStringFeature|NewLineStringFlat|NewLineStringGeometry|NewPointFeature|NewPointFlat|NewPointGeometry|NewPolygonFeature|NewPolygonGeometry|Point|Polygon|Ring)(?:\[[^\n]*\])?\{(?:\s*\{[^{}]*\},?)*
    - pattern-regex: \b(?:Coord|Decode|DecodeCenter|Encode|EncodeInt|EncodeWithPrecision|LatLngFromDegrees|LineString|MultiPoint|NewLatLng|NewLineStringFeature|NewLineStringFlat|NewLineStringGeometry|NewPointFeature|NewPointFlat|NewPointGeometry|NewPolygonFeature|NewPolygonGeometry|Point|Polygon|Ring)\[[^\n]*\]\(
    - pattern-regex: =[ \t]*(?:\w+\.)?(?:Coord|Decode|DecodeCenter|Encode|EncodeInt|EncodeWithPrecision|LatLngFromDegrees|LineString|MultiPoint|NewLatLng|NewLineStringFeature|NewLineStringFlat|NewLineStringGeometry|NewPointFeature|NewPointFlat|NewPointGeometry|NewPolygonFeature|NewPolygonGeometry|Point|Polygon|Ring)[ \t]*(?://|$)
    - pattern-regex: (?:^|[^.\w])(?:Coord|Decode|DecodeCenter|Encode|EncodeInt|EncodeWithPrecision|LatLngFromDegrees|LineString|MultiPoint|NewLatLng|NewLineStringFeature|NewLineStringFlat|NewLineStringGeometry|NewPointFeature|NewPointFlat|NewPointGeometry|NewPolygonFeature|NewPolygonGeometry|Point|Polygon|Ring)\(
- id: algoscan.ge-2.swapped-arguments.go-calls-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - go
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b))(?=[\s\S]*?(?:(?i:go\-geom))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:MustSetCoords|SetCoords)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:MustSetCoords|SetCoords)(?:\[[^\n]*\])?\{(?:\s*\{[^{}]*\},?)*
    - pattern-regex: \b(?:MustSetCoords|SetCoords)\[[^\n]*\]\(
    - pattern-regex: =[ \t]*(?:\w+\.)?(?:MustSetCoords|SetCoords)[ \t]*(?://|$)
    - pattern-regex: (?:^|[^.\w])(?:MustSetCoords|SetCoords)\(
- id: algoscan.ge-2.swapped-arguments.go-calls-3
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - go
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b))(?=[\s\S]*?(?:(?i:golang\-geo))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:NewPoint)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:NewPoint)(?:\[[^\n]*\])?\{(?:\s*\{[^{}]*\},?)*
    - pattern-regex: \b(?:NewPoint)\[[^\n]*\]\(
    - pattern-regex: =[ \t]*(?:\w+\.)?(?:NewPoint)[ \t]*(?://|$)
    - pattern-regex: (?:^|[^.\w])(?:NewPoint)\(
- id: algoscan.ge-2.swapped-arguments.go-calls-4
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - go
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b))(?=[\s\S]*?(?:(?i:redis))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:GeoRadius)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \b(?:GeoRadius)(?:\[[^\n]*\])?\{(?:\s*\{[^{}]*\},?)*
    - pattern-regex: \b(?:GeoRadius)\[[^\n]*\]\(
    - pattern-regex: =[ \t]*(?:\w+\.)?(?:GeoRadius)[ \t]*(?://|$)
    - pattern-regex: (?:^|[^.\w])(?:GeoRadius)\(
- id: algoscan.ge-2.swapped-arguments.java-calls
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - java
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:Coordinate|CoordinateXY|Envelope|G2D|GHPoint|GeoJsonPoint|GeoPoint|Inverse|LatLng|LatLonPoint|Point|Position|distanceBetween|fromDegrees|fromLngLat|g|geoHashStringWithCharacterPrecision|geoToH3|geoToH3Address|geoWithinCenter|geoWithinCenterSphere|geoadd|georadius|haversinMeters|latLngToCell|latLngToCellAddress|near|nearSphere|newDistanceQuery|pointLatLon|setCircularRegion|setDestinationGeographicPoint|setStartingGeographicPoint|withCharacterPrecision)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:Coordinate|CoordinateXY|Envelope|G2D|GHPoint|GeoJsonPoint|GeoPoint|Inverse|LatLng|LatLonPoint|Point|Position|distanceBetween|fromDegrees|fromLngLat|g|geoHashStringWithCharacterPrecision|geoToH3|geoToH3Address|geoWithinCenter|geoWithinCenterSphere|geoadd|georadius|haversinMeters|latLngToCell|latLngToCellAddress|near|nearSphere|newDistanceQuery|pointLatLon|setCircularRegion|setDestinationGeographicPoint|setStartingGeographicPoint|withCharacterPrecision)\b|\b(?:Coordinate|CoordinateXY|Envelope|G2D|GHPoint|GeoJsonPoint|GeoPoint|Inverse|LatLng|LatLonPoint|Point|Position|distanceBetween|fromDegrees|fromLngLat|g|geoHashStringWithCharacterPrecision|geoToH3|geoToH3Address|geoWithinCenter|geoWithinCenterSphere|geoadd|georadius|haversinMeters|latLngToCell|latLngToCellAddress|near|nearSphere|newDistanceQuery|pointLatLon|setCircularRegion|setDestinationGeographicPoint|setStartingGeographicPoint|withCharacterPrecision)(?:<[^\n]*>)?::new\b
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:Coordinate|CoordinateXY|Envelope|G2D|GHPoint|GeoJsonPoint|GeoPoint|Inverse|LatLng|LatLonPoint|Point|Position|distanceBetween|fromDegrees|fromLngLat|g|geoHashStringWithCharacterPrecision|geoToH3|geoToH3Address|geoWithinCenter|geoWithinCenterSphere|geoadd|georadius|haversinMeters|latLngToCell|latLngToCellAddress|near|nearSphere|newDistanceQuery|pointLatLon|setCircularRegion|setDestinationGeographicPoint|setStartingGeographicPoint|withCharacterPrecision)\b
- id: algoscan.ge-2.swapped-arguments.java-calls-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - java
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b))(?=[\s\S]*?(?:(?i:Geocoder))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:getFromLocation)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:getFromLocation)\b|\b(?:getFromLocation)(?:<[^\n]*>)?::new\b
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:getFromLocation)\b
- id: algoscan.ge-2.swapped-arguments.java-calls-3
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - java
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b))(?=[\s\S]*?(?:(?i:spatial4j))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:makePoint|pointXY)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:makePoint|pointXY)\b|\b(?:makePoint|pointXY)(?:<[^\n]*>)?::new\b
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:makePoint|pointXY)\b
- id: algoscan.ge-2.swapped-arguments.kotlin-calls
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - kotlin
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:Coordinate|CoordinateXY|Envelope|G2D|GHPoint|GeoJsonPoint|GeoPoint|Inverse|LatLng|LatLonPoint|Point|Position|distanceBetween|fromDegrees|fromLngLat|g|geoHashStringWithCharacterPrecision|geoToH3|geoToH3Address|geoWithinCenter|geoWithinCenterSphere|geoadd|georadius|haversinMeters|latLngToCell|latLngToCellAddress|near|nearSphere|newDistanceQuery|pointLatLon|setCircularRegion|setDestinationGeographicPoint|setStartingGeographicPoint|withCharacterPrecision)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:Coordinate|CoordinateXY|Envelope|G2D|GHPoint|GeoJsonPoint|GeoPoint|Inverse|LatLng|LatLonPoint|Point|Position|distanceBetween|fromDegrees|fromLngLat|g|geoHashStringWithCharacterPrecision|geoToH3|geoToH3Address|geoWithinCenter|geoWithinCenterSphere|geoadd|georadius|haversinMeters|latLngToCell|latLngToCellAddress|near|nearSphere|newDistanceQuery|pointLatLon|setCircularRegion|setDestinationGeographicPoint|setStartingGeographicPoint|withCharacterPrecision)\b|\b(?:Coordinate|CoordinateXY|Envelope|G2D|GHPoint|GeoJsonPoint|GeoPoint|Inverse|LatLng|LatLonPoint|Point|Position|distanceBetween|fromDegrees|fromLngLat|g|geoHashStringWithCharacterPrecision|geoToH3|geoToH3Address|geoWithinCenter|geoWithinCenterSphere|geoadd|georadius|haversinMeters|latLngToCell|latLngToCellAddress|near|nearSphere|newDistanceQuery|pointLatLon|setCircularRegion|setDestinationGeographicPoint|setStartingGeographicPoint|withCharacterPrecision)(?:\s+as\s|\s*[<{])
    - pattern-regex: '[\w)\]][ \t]+(?:Coordinate|CoordinateXY|Envelope|G2D|GHPoint|GeoJsonPoint|GeoPoint|Inverse|LatLng|LatLonPoint|Point|Position|distanceBetween|fromDegrees|fromLngLat|g|geoHashStringWithCharacterPrecision|geoToH3|geoToH3Address|geoWithinCenter|geoWithinCenterSphere|geoadd|georadius|haversinMeters|latLngToCell|latLngToCellAddress|near|nearSphere|newDistanceQuery|pointLatLon|setCircularRegion|setDestinationGeographicPoint|setStartingGeographicPoint|withCharacterPrecision)[ \t]+[\w("]'
    - pattern-regex: (?:\btypealias\b|\$\{)[^\n]*\b(?:Coordinate|CoordinateXY|Envelope|G2D|GHPoint|GeoJsonPoint|GeoPoint|Inverse|LatLng|LatLonPoint|Point|Position|distanceBetween|fromDegrees|fromLngLat|g|geoHashStringWithCharacterPrecision|geoToH3|geoToH3Address|geoWithinCenter|geoWithinCenterSphere|geoadd|georadius|haversinMeters|latLngToCell|latLngToCellAddress|near|nearSphere|newDistanceQuery|pointLatLon|setCircularRegion|setDestinationGeographicPoint|setStartingGeographicPoint|withCharacterPrecision)\b
- id: algoscan.ge-2.swapped-arguments.kotlin-calls-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - kotlin
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b))(?=[\s\S]*?(?:(?i:Geocoder))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:getFromLocation)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:getFromLocation)\b|\b(?:getFromLocation)(?:\s+as\s|\s*[<{])
    - pattern-regex: '[\w)\]][ \t]+(?:getFromLocation)[ \t]+[\w("]'
    - pattern-regex: (?:\btypealias\b|\$\{)[^\n]*\b(?:getFromLocation)\b
- id: algoscan.ge-2.swapped-arguments.kotlin-calls-3
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - kotlin
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b))(?=[\s\S]*?(?:(?i:spatial4j))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern: $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:makePoint|pointXY)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: ::\s*(?:makePoint|pointXY)\b|\b(?:makePoint|pointXY)(?:\s+as\s|\s*[<{])
    - pattern-regex: '[\w)\]][ \t]+(?:makePoint|pointXY)[ \t]+[\w("]'
    - pattern-regex: (?:\btypealias\b|\$\{)[^\n]*\b(?:makePoint|pointXY)\b
- id: algoscan.ge-2.swapped-arguments.csharp-calls
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - csharp
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:BasicGeoposition|CalculateDistance|Coordinate|Create|Envelope|GeoAdd|GeoAddAsync|GeoCoordinate|GeoJson2DGeographicCoordinates|GeoLocation|GeoPoint|GeoRadius|GeoRadiusAsync|GeoSearch|GeoSearchAsync|GeoWithinCenterSphere|Geographic|Location|NearSphere|Point|Position)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:BasicGeoposition|CalculateDistance|Coordinate|Create|Envelope|GeoAdd|GeoAddAsync|GeoCoordinate|GeoJson2DGeographicCoordinates|GeoLocation|GeoPoint|GeoRadius|GeoRadiusAsync|GeoSearch|GeoSearchAsync|GeoWithinCenterSphere|Geographic|Location|NearSphere|Point|Position)\b
    - pattern-regex: \b(?:BasicGeoposition|CalculateDistance|Coordinate|Create|Envelope|GeoAdd|GeoAddAsync|GeoCoordinate|GeoJson2DGeographicCoordinates|GeoLocation|GeoPoint|GeoRadius|GeoRadiusAsync|GeoSearch|GeoSearchAsync|GeoWithinCenterSphere|Geographic|Location|NearSphere|Point|Position)(?:<[^\n=;]*>)?\??\s+\w+\s*(?:\{[^{}]*\}\s*)?=>?\s*new\b
    - pattern-regex: =\s*(?:\w+(?:\.|::))*(?:BasicGeoposition|CalculateDistance|Coordinate|Create|Envelope|GeoAdd|GeoAddAsync|GeoCoordinate|GeoJson2DGeographicCoordinates|GeoLocation|GeoPoint|GeoRadius|GeoRadiusAsync|GeoSearch|GeoSearchAsync|GeoWithinCenterSphere|Geographic|Location|NearSphere|Point|Position)(?:<[^\n]*>)?\s*;
- id: algoscan.ge-2.swapped-arguments.csharp-calls-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - csharp
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b))(?=[\s\S]*?(?:(?i:Redis))))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?s).*\b(?:GeoEntry)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: \bnew\s+(?:\w+\.)*(?:GeoEntry)\b
    - pattern-regex: \b(?:GeoEntry)(?:<[^\n=;]*>)?\??\s+\w+\s*(?:\{[^{}]*\}\s*)?=>?\s*new\b
    - pattern-regex: =\s*(?:\w+(?:\.|::))*(?:GeoEntry)(?:<[^\n]*>)?\s*;
- id: algoscan.ge-2.swapped-arguments.ruby-calls
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b)))[\s\S]*
  - pattern-regex: \b(?:LatLng|address|bearing_between|bearing_to|bounding_box|coordinates|distance|distance_between|distance_from|distance_to|from_geo_coordinates|geoadd|geographic_center|geopos|near|reverse_geocoded_by|search|to_boundary|to_geo_coordinates|within_bounding_box)\b
- id: algoscan.ge-2.swapped-arguments.ruby-calls-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b))(?=[\s\S]*?(?:(?i:FACTORY|RGeo|factory))))[\s\S]*
  - pattern-regex: \b(?:point)\b
- id: algoscan.ge-2.swapped-arguments.ruby-calls-3
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b))(?=[\s\S]*?(?:(?i:geocoded_by))))[\s\S]*
  - pattern-regex: \b(?:near)\b
- id: algoscan.ge-2.swapped-arguments.php-calls
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  languages:
  - php
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b)))[\s\S]*
  - pattern-either:
    - patterns:
      - pattern-either:
        - pattern: $NAME(...)
        - pattern: new $NAME(...)
      - metavariable-regex:
          metavariable: $NAME
          regex: (?si).*\b(?:Coordinate|LineString|Point|fromCoordinates|geoadd|geopos|georadius|make|makeGeodetic|xy)\s*(?:<.*|[!?.]+)?\Z
      - focus-metavariable: $NAME
    - pattern-regex: (?i:\b(?:Coordinate|LineString|Point|fromCoordinates|geoadd|geopos|georadius|make|makeGeodetic|xy)\s+as\s|\bnew\s+[\w\\]*\b(?:Coordinate|LineString|Point|fromCoordinates|geoadd|geopos|georadius|make|makeGeodetic|xy)\b|['"](?:Coordinate|LineString|Point|fromCoordinates|geoadd|geopos|georadius|make|makeGeodetic|xy)['"]\s*[,;])
- id: algoscan.ge-2.swapped-arguments.rust-calls
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b)))[\s\S]*
  - pattern-regex: \b(?:Coord|LatLng|LineString|Location|Point|Polygon|coord|from|from_degrees|point)\s*(?:[(<{!]|::|/[*/]|as\s)|::(?:Coord|LatLng|LineString|Location|Point|Polygon|coord|from|from_degrees|point)\b
- id: algoscan.ge-2.swapped-arguments.rust-calls-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b))(?=[\s\S]*?(?:(?i:geographiclib))))[\s\S]*
  - pattern-regex: \b(?:inverse)\s*(?:[(<{!]|::|/[*/]|as\s)|::(?:inverse)\b
- id: algoscan.ge-2.swapped-arguments.cpp-calls
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b)))[\s\S]*
  - pattern-regex: \b(?:Coordinate|FromDegrees|Location|OGRPoint|QGeoCoordinate|QgsPointXY)(?:\s*(?:[(<{;]|/[*/])|\s+\w+\s*[({=;,\[])
- id: algoscan.ge-2.swapped-arguments.cpp-calls-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b))(?=[\s\S]*?(?:(?i:GeographicLib))))[\s\S]*
  - pattern-regex: \b(?:Direct|Forward|Inverse)(?:\s*(?:[(<{;]|/[*/])|\s+\w+\s*[({=;,\[])
- id: algoscan.ge-2.swapped-arguments.cpp-calls-3
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)\d?\b|L(?:at|on|ng)\d?\b|/orb\b|\bgeo::|RGeo|gis\b))(?=[\s\S]*?(?:(?i:LocalCartesian))))[\s\S]*
  - pattern-regex: \b(?:Forward|Reset)(?:\s*(?:[(<{;]|/[*/])|\s+\w+\s*[({=;,\[])
- id: algoscan.ge-2.swapped-arguments.javascript-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:react-leaflet|rnmapbox)))[\s\S]*
  - pattern-regex: <(?:Map|MapContainer|Marker|MarkerView|Popup|Circle|CircleMarker|Polyline|Polygon|Rectangle|Camera|PointAnnotation)\b
- id: algoscan.ge-2.swapped-arguments.csharp-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:NetTopologySuite)))[\s\S]*
  - pattern-regex: =>\s*new\s*\(
- id: algoscan.ge-2.swapped-in-sql.javascript-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  pattern-regex: (?i:(?:st_\w*point\w*|makepoint|st_makeenvelope|ll_to_earth|greatcircledistance|geodistance)["']?\s*[(,]|::point\s*\()|\bPOINT\s*\(
- id: algoscan.ge-2.swapped-in-sql.python-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: (?i:(?:st_\w*point\w*|makepoint|st_makeenvelope|ll_to_earth|greatcircledistance|geodistance)["']?\s*[(,]|::point\s*\()|\bPOINT\s*\(
- id: algoscan.ge-2.swapped-in-sql.go-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: (?i:(?:st_\w*point\w*|makepoint|st_makeenvelope|ll_to_earth|greatcircledistance|geodistance)["']?\s*[(,]|::point\s*\()|\bPOINT\s*\(
- id: algoscan.ge-2.swapped-in-sql.java-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: (?i:(?:st_\w*point\w*|makepoint|st_makeenvelope|ll_to_earth|greatcircledistance|geodistance)["']?\s*[(,]|::point\s*\()|\bPOINT\s*\(
- id: algoscan.ge-2.swapped-in-sql.kotlin-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: (?i:(?:st_\w*point\w*|makepoint|st_makeenvelope|ll_to_earth|greatcircledistance|geodistance)["']?\s*[(,]|::point\s*\()|\bPOINT\s*\(
- id: algoscan.ge-2.swapped-in-sql.csharp-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: (?i:(?:st_\w*point\w*|makepoint|st_makeenvelope|ll_to_earth|greatcircledistance|geodistance)["']?\s*[(,]|::point\s*\()|\bPOINT\s*\(
- id: algoscan.ge-2.swapped-in-sql.ruby-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: (?i:(?:st_\w*point\w*|makepoint|st_makeenvelope|ll_to_earth|greatcircledistance|geodistance)["']?\s*[(,]|::point\s*\()|\bPOINT\s*\(
- id: algoscan.ge-2.swapped-in-sql.php-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: (?i:(?:st_\w*point\w*|makepoint|st_makeenvelope|ll_to_earth|greatcircledistance|geodistance)["']?\s*[(,]|::point\s*\()|\bPOINT\s*\(
- id: algoscan.ge-2.swapped-in-sql.rust-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: (?i:(?:st_\w*point\w*|makepoint|st_makeenvelope|ll_to_earth|greatcircledistance|geodistance)["']?\s*[(,]|::point\s*\()|\bPOINT\s*\(
- id: algoscan.ge-2.swapped-in-sql.cpp-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  pattern-regex: (?i:(?:st_\w*point\w*|makepoint|st_makeenvelope|ll_to_earth|greatcircledistance|geodistance)["']?\s*[(,]|::point\s*\()|\bPOINT\s*\(
- id: algoscan.ge-2.swapped-in-sql.sql-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  pattern-regex: (?i:(?:st_\w*point\w*|makepoint|st_makeenvelope|ll_to_earth|greatcircledistance|geodistance)["']?\s*[(,]|::point\s*\()|\bPOINT\s*\(
- id: algoscan.ge-2.swapped-in-sql.javascript-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:<@>|(?i:st_distance))))[\s\S]*
  - pattern-regex: \bpoint\s*\(
- id: algoscan.ge-2.swapped-in-sql.python-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:<@>|(?i:st_distance))))[\s\S]*
  - pattern-regex: \bpoint\s*\(
- id: algoscan.ge-2.swapped-in-sql.go-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:<@>|(?i:st_distance))))[\s\S]*
  - pattern-regex: \bpoint\s*\(
- id: algoscan.ge-2.swapped-in-sql.java-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:<@>|(?i:st_distance))))[\s\S]*
  - pattern-regex: \bpoint\s*\(
- id: algoscan.ge-2.swapped-in-sql.kotlin-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:<@>|(?i:st_distance))))[\s\S]*
  - pattern-regex: \bpoint\s*\(
- id: algoscan.ge-2.swapped-in-sql.csharp-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:<@>|(?i:st_distance))))[\s\S]*
  - pattern-regex: \bpoint\s*\(
- id: algoscan.ge-2.swapped-in-sql.ruby-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:<@>|(?i:st_distance))))[\s\S]*
  - pattern-regex: \bpoint\s*\(
- id: algoscan.ge-2.swapped-in-sql.php-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:<@>|(?i:st_distance))))[\s\S]*
  - pattern-regex: \bpoint\s*\(
- id: algoscan.ge-2.swapped-in-sql.rust-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:<@>|(?i:st_distance))))[\s\S]*
  - pattern-regex: \bpoint\s*\(
- id: algoscan.ge-2.swapped-in-sql.cpp-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:<@>|(?i:st_distance))))[\s\S]*
  - pattern-regex: \bpoint\s*\(
- id: algoscan.ge-2.swapped-in-sql.sql-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:<@>|(?i:st_distance))))[\s\S]*
  - pattern-regex: \bpoint\s*\(
- id: algoscan.ge-2.swapped-in-document.javascript-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|["'](?:Point|LineString|Polygon)["']|\$near|\$center)))[\s\S]*
  - pattern-regex: '[cC]oordinates\b|\(["''](?:Point|LineString|Polygon)["''],|\$(?:near|center|box|polygon|geoNear)|geo_(?:distance|bounding_box|polygon)|\b(?:top_left|bottom_right|bbox|get(?:Source|Target)?Position)\b'
- id: algoscan.ge-2.swapped-in-document.python-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|["'](?:Point|LineString|Polygon)["']|\$near|\$center)))[\s\S]*
  - pattern-regex: '[cC]oordinates\b|\(["''](?:Point|LineString|Polygon)["''],|\$(?:near|center|box|polygon|geoNear)|geo_(?:distance|bounding_box|polygon)|\b(?:top_left|bottom_right|bbox|get(?:Source|Target)?Position)\b'
- id: algoscan.ge-2.swapped-in-document.go-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|["'](?:Point|LineString|Polygon)["']|\$near|\$center)))[\s\S]*
  - pattern-regex: '[cC]oordinates\b|\(["''](?:Point|LineString|Polygon)["''],|\$(?:near|center|box|polygon|geoNear)|geo_(?:distance|bounding_box|polygon)|\b(?:top_left|bottom_right|bbox|get(?:Source|Target)?Position)\b'
- id: algoscan.ge-2.swapped-in-document.java-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|["'](?:Point|LineString|Polygon)["']|\$near|\$center)))[\s\S]*
  - pattern-regex: '[cC]oordinates\b|\(["''](?:Point|LineString|Polygon)["''],|\$(?:near|center|box|polygon|geoNear)|geo_(?:distance|bounding_box|polygon)|\b(?:top_left|bottom_right|bbox|get(?:Source|Target)?Position)\b'
- id: algoscan.ge-2.swapped-in-document.kotlin-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|["'](?:Point|LineString|Polygon)["']|\$near|\$center)))[\s\S]*
  - pattern-regex: '[cC]oordinates\b|\(["''](?:Point|LineString|Polygon)["''],|\$(?:near|center|box|polygon|geoNear)|geo_(?:distance|bounding_box|polygon)|\b(?:top_left|bottom_right|bbox|get(?:Source|Target)?Position)\b'
- id: algoscan.ge-2.swapped-in-document.csharp-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|["'](?:Point|LineString|Polygon)["']|\$near|\$center)))[\s\S]*
  - pattern-regex: '[cC]oordinates\b|\(["''](?:Point|LineString|Polygon)["''],|\$(?:near|center|box|polygon|geoNear)|geo_(?:distance|bounding_box|polygon)|\b(?:top_left|bottom_right|bbox|get(?:Source|Target)?Position)\b'
- id: algoscan.ge-2.swapped-in-document.ruby-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|["'](?:Point|LineString|Polygon)["']|\$near|\$center)))[\s\S]*
  - pattern-regex: '[cC]oordinates\b|\(["''](?:Point|LineString|Polygon)["''],|\$(?:near|center|box|polygon|geoNear)|geo_(?:distance|bounding_box|polygon)|\b(?:top_left|bottom_right|bbox|get(?:Source|Target)?Position)\b'
- id: algoscan.ge-2.swapped-in-document.php-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|["'](?:Point|LineString|Polygon)["']|\$near|\$center)))[\s\S]*
  - pattern-regex: '[cC]oordinates\b|\(["''](?:Point|LineString|Polygon)["''],|\$(?:near|center|box|polygon|geoNear)|geo_(?:distance|bounding_box|polygon)|\b(?:top_left|bottom_right|bbox|get(?:Source|Target)?Position)\b'
- id: algoscan.ge-2.swapped-in-document.rust-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|["'](?:Point|LineString|Polygon)["']|\$near|\$center)))[\s\S]*
  - pattern-regex: '[cC]oordinates\b|\(["''](?:Point|LineString|Polygon)["''],|\$(?:near|center|box|polygon|geoNear)|geo_(?:distance|bounding_box|polygon)|\b(?:top_left|bottom_right|bbox|get(?:Source|Target)?Position)\b'
- id: algoscan.ge-2.swapped-in-document.cpp-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|["'](?:Point|LineString|Polygon)["']|\$near|\$center)))[\s\S]*
  - pattern-regex: '[cC]oordinates\b|\(["''](?:Point|LineString|Polygon)["''],|\$(?:near|center|box|polygon|geoNear)|geo_(?:distance|bounding_box|polygon)|\b(?:top_left|bottom_right|bbox|get(?:Source|Target)?Position)\b'
- id: algoscan.ge-2.swapped-in-document.sql-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|["'](?:Point|LineString|Polygon)["']|\$near|\$center)))[\s\S]*
  - pattern-regex: '[cC]oordinates\b|\(["''](?:Point|LineString|Polygon)["''],|\$(?:near|center|box|polygon|geoNear)|geo_(?:distance|bounding_box|polygon)|\b(?:top_left|bottom_right|bbox|get(?:Source|Target)?Position)\b'
- id: algoscan.ge-2.swapped-in-document.javascript-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:longitude)|\bl(?:on|ng)\b)))[\s\S]*
  - pattern-regex: (?i:loc(?:ation)?|position|geo|point|coords)["']?\s*(?::|=>?)\s*[\[(]
- id: algoscan.ge-2.swapped-in-document.python-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:longitude)|\bl(?:on|ng)\b)))[\s\S]*
  - pattern-regex: (?i:loc(?:ation)?|position|geo|point|coords)["']?\s*(?::|=>?)\s*[\[(]
- id: algoscan.ge-2.swapped-in-document.go-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:longitude)|\bl(?:on|ng)\b)))[\s\S]*
  - pattern-regex: (?i:loc(?:ation)?|position|geo|point|coords)["']?\s*(?::|=>?)\s*[\[(]
- id: algoscan.ge-2.swapped-in-document.java-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:longitude)|\bl(?:on|ng)\b)))[\s\S]*
  - pattern-regex: (?i:loc(?:ation)?|position|geo|point|coords)["']?\s*(?::|=>?)\s*[\[(]
- id: algoscan.ge-2.swapped-in-document.kotlin-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:longitude)|\bl(?:on|ng)\b)))[\s\S]*
  - pattern-regex: (?i:loc(?:ation)?|position|geo|point|coords)["']?\s*(?::|=>?)\s*[\[(]
- id: algoscan.ge-2.swapped-in-document.csharp-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:longitude)|\bl(?:on|ng)\b)))[\s\S]*
  - pattern-regex: (?i:loc(?:ation)?|position|geo|point|coords)["']?\s*(?::|=>?)\s*[\[(]
- id: algoscan.ge-2.swapped-in-document.ruby-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:longitude)|\bl(?:on|ng)\b)))[\s\S]*
  - pattern-regex: (?i:loc(?:ation)?|position|geo|point|coords)["']?\s*(?::|=>?)\s*[\[(]
- id: algoscan.ge-2.swapped-in-document.php-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:longitude)|\bl(?:on|ng)\b)))[\s\S]*
  - pattern-regex: (?i:loc(?:ation)?|position|geo|point|coords)["']?\s*(?::|=>?)\s*[\[(]
- id: algoscan.ge-2.swapped-in-document.rust-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:longitude)|\bl(?:on|ng)\b)))[\s\S]*
  - pattern-regex: (?i:loc(?:ation)?|position|geo|point|coords)["']?\s*(?::|=>?)\s*[\[(]
- id: algoscan.ge-2.swapped-in-document.cpp-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:longitude)|\bl(?:on|ng)\b)))[\s\S]*
  - pattern-regex: (?i:loc(?:ation)?|position|geo|point|coords)["']?\s*(?::|=>?)\s*[\[(]
- id: algoscan.ge-2.swapped-in-document.sql-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:longitude)|\bl(?:on|ng)\b)))[\s\S]*
  - pattern-regex: (?i:loc(?:ation)?|position|geo|point|coords)["']?\s*(?::|=>?)\s*[\[(]
- id: algoscan.ge-2.swapped-in-text.javascript-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  pattern-regex: (?i:\b(?:point|linestring|polygon)\s*\(+\s*["'$#%{]|coordinates\\?")|maps\.(?:google|apple)|google\.\w+/maps|maps\.googleapis|\bgeo:|/(?:route|table|nearest|match|trip)/v1/|api\.mapbox\.com|openstreetmap\.org|<coordinates>|around:|bbox=|waze\.com|openrouteservice
- id: algoscan.ge-2.swapped-in-text.python-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: (?i:\b(?:point|linestring|polygon)\s*\(+\s*["'$#%{]|coordinates\\?")|maps\.(?:google|apple)|google\.\w+/maps|maps\.googleapis|\bgeo:|/(?:route|table|nearest|match|trip)/v1/|api\.mapbox\.com|openstreetmap\.org|<coordinates>|around:|bbox=|waze\.com|openrouteservice
- id: algoscan.ge-2.swapped-in-text.go-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: (?i:\b(?:point|linestring|polygon)\s*\(+\s*["'$#%{]|coordinates\\?")|maps\.(?:google|apple)|google\.\w+/maps|maps\.googleapis|\bgeo:|/(?:route|table|nearest|match|trip)/v1/|api\.mapbox\.com|openstreetmap\.org|<coordinates>|around:|bbox=|waze\.com|openrouteservice
- id: algoscan.ge-2.swapped-in-text.java-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: (?i:\b(?:point|linestring|polygon)\s*\(+\s*["'$#%{]|coordinates\\?")|maps\.(?:google|apple)|google\.\w+/maps|maps\.googleapis|\bgeo:|/(?:route|table|nearest|match|trip)/v1/|api\.mapbox\.com|openstreetmap\.org|<coordinates>|around:|bbox=|waze\.com|openrouteservice
- id: algoscan.ge-2.swapped-in-text.kotlin-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: (?i:\b(?:point|linestring|polygon)\s*\(+\s*["'$#%{]|coordinates\\?")|maps\.(?:google|apple)|google\.\w+/maps|maps\.googleapis|\bgeo:|/(?:route|table|nearest|match|trip)/v1/|api\.mapbox\.com|openstreetmap\.org|<coordinates>|around:|bbox=|waze\.com|openrouteservice
- id: algoscan.ge-2.swapped-in-text.csharp-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: (?i:\b(?:point|linestring|polygon)\s*\(+\s*["'$#%{]|coordinates\\?")|maps\.(?:google|apple)|google\.\w+/maps|maps\.googleapis|\bgeo:|/(?:route|table|nearest|match|trip)/v1/|api\.mapbox\.com|openstreetmap\.org|<coordinates>|around:|bbox=|waze\.com|openrouteservice
- id: algoscan.ge-2.swapped-in-text.ruby-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: (?i:\b(?:point|linestring|polygon)\s*\(+\s*["'$#%{]|coordinates\\?")|maps\.(?:google|apple)|google\.\w+/maps|maps\.googleapis|\bgeo:|/(?:route|table|nearest|match|trip)/v1/|api\.mapbox\.com|openstreetmap\.org|<coordinates>|around:|bbox=|waze\.com|openrouteservice
- id: algoscan.ge-2.swapped-in-text.php-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: (?i:\b(?:point|linestring|polygon)\s*\(+\s*["'$#%{]|coordinates\\?")|maps\.(?:google|apple)|google\.\w+/maps|maps\.googleapis|\bgeo:|/(?:route|table|nearest|match|trip)/v1/|api\.mapbox\.com|openstreetmap\.org|<coordinates>|around:|bbox=|waze\.com|openrouteservice
- id: algoscan.ge-2.swapped-in-text.rust-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: (?i:\b(?:point|linestring|polygon)\s*\(+\s*["'$#%{]|coordinates\\?")|maps\.(?:google|apple)|google\.\w+/maps|maps\.googleapis|\bgeo:|/(?:route|table|nearest|match|trip)/v1/|api\.mapbox\.com|openstreetmap\.org|<coordinates>|around:|bbox=|waze\.com|openrouteservice
- id: algoscan.ge-2.swapped-in-text.cpp-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  pattern-regex: (?i:\b(?:point|linestring|polygon)\s*\(+\s*["'$#%{]|coordinates\\?")|maps\.(?:google|apple)|google\.\w+/maps|maps\.googleapis|\bgeo:|/(?:route|table|nearest|match|trip)/v1/|api\.mapbox\.com|openstreetmap\.org|<coordinates>|around:|bbox=|waze\.com|openrouteservice
- id: algoscan.ge-2.swapped-in-text.sql-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  pattern-regex: (?i:\b(?:point|linestring|polygon)\s*\(+\s*["'$#%{]|coordinates\\?")|maps\.(?:google|apple)|google\.\w+/maps|maps\.googleapis|\bgeo:|/(?:route|table|nearest|match|trip)/v1/|api\.mapbox\.com|openstreetmap\.org|<coordinates>|around:|bbox=|waze\.com|openrouteservice
- id: algoscan.ge-2.swapped-names.javascript-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-2.swapped-names.python-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-2.swapped-names.go-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-2.swapped-names.java-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-2.swapped-names.kotlin-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-2.swapped-names.csharp-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-2.swapped-names.ruby-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-2.swapped-names.php-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-2.swapped-names.rust-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-2.swapped-names.cpp-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-2.swapped-names.sql-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-2.swapped-names.javascript-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:geojson)|jts\.geom|NetTopologySuite|shapely|geopandas|gis\.geos|RGeo|/orb"|\bgeo(?:_types)?::)))[\s\S]*
  - pattern-regex: \.(?:[xyXY]|get[XY])\b|[cC]oordinates\b
- id: algoscan.ge-2.swapped-names.python-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:geojson)|jts\.geom|NetTopologySuite|shapely|geopandas|gis\.geos|RGeo|/orb"|\bgeo(?:_types)?::)))[\s\S]*
  - pattern-regex: \.(?:[xyXY]|get[XY])\b|[cC]oordinates\b
- id: algoscan.ge-2.swapped-names.go-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:geojson)|jts\.geom|NetTopologySuite|shapely|geopandas|gis\.geos|RGeo|/orb"|\bgeo(?:_types)?::)))[\s\S]*
  - pattern-regex: \.(?:[xyXY]|get[XY])\b|[cC]oordinates\b
- id: algoscan.ge-2.swapped-names.java-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:geojson)|jts\.geom|NetTopologySuite|shapely|geopandas|gis\.geos|RGeo|/orb"|\bgeo(?:_types)?::)))[\s\S]*
  - pattern-regex: \.(?:[xyXY]|get[XY])\b|[cC]oordinates\b
- id: algoscan.ge-2.swapped-names.kotlin-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:geojson)|jts\.geom|NetTopologySuite|shapely|geopandas|gis\.geos|RGeo|/orb"|\bgeo(?:_types)?::)))[\s\S]*
  - pattern-regex: \.(?:[xyXY]|get[XY])\b|[cC]oordinates\b
- id: algoscan.ge-2.swapped-names.csharp-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:geojson)|jts\.geom|NetTopologySuite|shapely|geopandas|gis\.geos|RGeo|/orb"|\bgeo(?:_types)?::)))[\s\S]*
  - pattern-regex: \.(?:[xyXY]|get[XY])\b|[cC]oordinates\b
- id: algoscan.ge-2.swapped-names.ruby-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:geojson)|jts\.geom|NetTopologySuite|shapely|geopandas|gis\.geos|RGeo|/orb"|\bgeo(?:_types)?::)))[\s\S]*
  - pattern-regex: \.(?:[xyXY]|get[XY])\b|[cC]oordinates\b
- id: algoscan.ge-2.swapped-names.php-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:geojson)|jts\.geom|NetTopologySuite|shapely|geopandas|gis\.geos|RGeo|/orb"|\bgeo(?:_types)?::)))[\s\S]*
  - pattern-regex: \.(?:[xyXY]|get[XY])\b|[cC]oordinates\b
- id: algoscan.ge-2.swapped-names.rust-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:geojson)|jts\.geom|NetTopologySuite|shapely|geopandas|gis\.geos|RGeo|/orb"|\bgeo(?:_types)?::)))[\s\S]*
  - pattern-regex: \.(?:[xyXY]|get[XY])\b|[cC]oordinates\b
- id: algoscan.ge-2.swapped-names.cpp-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:geojson)|jts\.geom|NetTopologySuite|shapely|geopandas|gis\.geos|RGeo|/orb"|\bgeo(?:_types)?::)))[\s\S]*
  - pattern-regex: \.(?:[xyXY]|get[XY])\b|[cC]oordinates\b
- id: algoscan.ge-2.swapped-names.sql-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:geojson)|jts\.geom|NetTopologySuite|shapely|geopandas|gis\.geos|RGeo|/orb"|\bgeo(?:_types)?::)))[\s\S]*
  - pattern-regex: \.(?:[xyXY]|get[XY])\b|[cC]oordinates\b
- id: algoscan.ge-2.swapped-names.javascript-words-3
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  pattern-regex: '[cC]oordinates\W{0,3}\[ ?[01]|(?i:\bst_[xy]\()'
- id: algoscan.ge-2.swapped-names.python-words-3
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: '[cC]oordinates\W{0,3}\[ ?[01]|(?i:\bst_[xy]\()'
- id: algoscan.ge-2.swapped-names.go-words-3
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: '[cC]oordinates\W{0,3}\[ ?[01]|(?i:\bst_[xy]\()'
- id: algoscan.ge-2.swapped-names.java-words-3
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: '[cC]oordinates\W{0,3}\[ ?[01]|(?i:\bst_[xy]\()'
- id: algoscan.ge-2.swapped-names.kotlin-words-3
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: '[cC]oordinates\W{0,3}\[ ?[01]|(?i:\bst_[xy]\()'
- id: algoscan.ge-2.swapped-names.csharp-words-3
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: '[cC]oordinates\W{0,3}\[ ?[01]|(?i:\bst_[xy]\()'
- id: algoscan.ge-2.swapped-names.ruby-words-3
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: '[cC]oordinates\W{0,3}\[ ?[01]|(?i:\bst_[xy]\()'
- id: algoscan.ge-2.swapped-names.php-words-3
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: '[cC]oordinates\W{0,3}\[ ?[01]|(?i:\bst_[xy]\()'
- id: algoscan.ge-2.swapped-names.rust-words-3
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: '[cC]oordinates\W{0,3}\[ ?[01]|(?i:\bst_[xy]\()'
- id: algoscan.ge-2.swapped-names.cpp-words-3
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  pattern-regex: '[cC]oordinates\W{0,3}\[ ?[01]|(?i:\bst_[xy]\()'
- id: algoscan.ge-2.swapped-names.sql-words-3
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  pattern-regex: '[cC]oordinates\W{0,3}\[ ?[01]|(?i:\bst_[xy]\()'
- id: algoscan.ge-2.swapped-names.javascript-words-4
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$))))[\s\S]*
  - pattern-regex: \(\s*-?(?:9[1-9]|1[0-7]\d)\.\d\d+[df]?, *-?\d
- id: algoscan.ge-2.swapped-names.python-words-4
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$))))[\s\S]*
  - pattern-regex: \(\s*-?(?:9[1-9]|1[0-7]\d)\.\d\d+[df]?, *-?\d
- id: algoscan.ge-2.swapped-names.go-words-4
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$))))[\s\S]*
  - pattern-regex: \(\s*-?(?:9[1-9]|1[0-7]\d)\.\d\d+[df]?, *-?\d
- id: algoscan.ge-2.swapped-names.java-words-4
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$))))[\s\S]*
  - pattern-regex: \(\s*-?(?:9[1-9]|1[0-7]\d)\.\d\d+[df]?, *-?\d
- id: algoscan.ge-2.swapped-names.kotlin-words-4
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$))))[\s\S]*
  - pattern-regex: \(\s*-?(?:9[1-9]|1[0-7]\d)\.\d\d+[df]?, *-?\d
- id: algoscan.ge-2.swapped-names.csharp-words-4
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$))))[\s\S]*
  - pattern-regex: \(\s*-?(?:9[1-9]|1[0-7]\d)\.\d\d+[df]?, *-?\d
- id: algoscan.ge-2.swapped-names.ruby-words-4
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$))))[\s\S]*
  - pattern-regex: \(\s*-?(?:9[1-9]|1[0-7]\d)\.\d\d+[df]?, *-?\d
- id: algoscan.ge-2.swapped-names.php-words-4
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$))))[\s\S]*
  - pattern-regex: \(\s*-?(?:9[1-9]|1[0-7]\d)\.\d\d+[df]?, *-?\d
- id: algoscan.ge-2.swapped-names.rust-words-4
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$))))[\s\S]*
  - pattern-regex: \(\s*-?(?:9[1-9]|1[0-7]\d)\.\d\d+[df]?, *-?\d
- id: algoscan.ge-2.swapped-names.cpp-words-4
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$))))[\s\S]*
  - pattern-regex: \(\s*-?(?:9[1-9]|1[0-7]\d)\.\d\d+[df]?, *-?\d
- id: algoscan.ge-2.swapped-names.sql-words-4
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$))))[\s\S]*
  - pattern-regex: \(\s*-?(?:9[1-9]|1[0-7]\d)\.\d\d+[df]?, *-?\d
- id: algoscan.ge-2.swapped-for-helper.javascript-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-2.swapped-for-helper.python-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-2.swapped-for-helper.go-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-2.swapped-for-helper.java-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-2.swapped-for-helper.kotlin-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-2.swapped-for-helper.csharp-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-2.swapped-for-helper.ruby-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-2.swapped-for-helper.php-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-2.swapped-for-helper.rust-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-2.swapped-for-helper.cpp-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-2.swapped-for-helper.sql-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-2.swapped-for-helper.javascript-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$))))[\s\S]*
  - pattern-regex: (?i:from_?(?:tuple|array|pair|coord|position|list))
- id: algoscan.ge-2.swapped-for-helper.python-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$))))[\s\S]*
  - pattern-regex: (?i:from_?(?:tuple|array|pair|coord|position|list))
- id: algoscan.ge-2.swapped-for-helper.go-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$))))[\s\S]*
  - pattern-regex: (?i:from_?(?:tuple|array|pair|coord|position|list))
- id: algoscan.ge-2.swapped-for-helper.java-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$))))[\s\S]*
  - pattern-regex: (?i:from_?(?:tuple|array|pair|coord|position|list))
- id: algoscan.ge-2.swapped-for-helper.kotlin-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$))))[\s\S]*
  - pattern-regex: (?i:from_?(?:tuple|array|pair|coord|position|list))
- id: algoscan.ge-2.swapped-for-helper.csharp-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$))))[\s\S]*
  - pattern-regex: (?i:from_?(?:tuple|array|pair|coord|position|list))
- id: algoscan.ge-2.swapped-for-helper.ruby-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$))))[\s\S]*
  - pattern-regex: (?i:from_?(?:tuple|array|pair|coord|position|list))
- id: algoscan.ge-2.swapped-for-helper.php-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$))))[\s\S]*
  - pattern-regex: (?i:from_?(?:tuple|array|pair|coord|position|list))
- id: algoscan.ge-2.swapped-for-helper.rust-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$))))[\s\S]*
  - pattern-regex: (?i:from_?(?:tuple|array|pair|coord|position|list))
- id: algoscan.ge-2.swapped-for-helper.cpp-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$))))[\s\S]*
  - pattern-regex: (?i:from_?(?:tuple|array|pair|coord|position|list))
- id: algoscan.ge-2.swapped-for-helper.sql-words-2
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$))))[\s\S]*
  - pattern-regex: (?i:from_?(?:tuple|array|pair|coord|position|list))
- id: algoscan.ge-2.swapped-for-helper.javascript-words-3
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:earth|haversine)|\b(?:6_?37[18]|39[56]\d|12742))))[\s\S]*
  - pattern-regex: (?i:\ba(?:rc)?(?:sin|cos|tan2)\b)
- id: algoscan.ge-2.swapped-for-helper.python-words-3
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:earth|haversine)|\b(?:6_?37[18]|39[56]\d|12742))))[\s\S]*
  - pattern-regex: (?i:\ba(?:rc)?(?:sin|cos|tan2)\b)
- id: algoscan.ge-2.swapped-for-helper.go-words-3
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:earth|haversine)|\b(?:6_?37[18]|39[56]\d|12742))))[\s\S]*
  - pattern-regex: (?i:\ba(?:rc)?(?:sin|cos|tan2)\b)
- id: algoscan.ge-2.swapped-for-helper.java-words-3
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:earth|haversine)|\b(?:6_?37[18]|39[56]\d|12742))))[\s\S]*
  - pattern-regex: (?i:\ba(?:rc)?(?:sin|cos|tan2)\b)
- id: algoscan.ge-2.swapped-for-helper.kotlin-words-3
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:earth|haversine)|\b(?:6_?37[18]|39[56]\d|12742))))[\s\S]*
  - pattern-regex: (?i:\ba(?:rc)?(?:sin|cos|tan2)\b)
- id: algoscan.ge-2.swapped-for-helper.csharp-words-3
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:earth|haversine)|\b(?:6_?37[18]|39[56]\d|12742))))[\s\S]*
  - pattern-regex: (?i:\ba(?:rc)?(?:sin|cos|tan2)\b)
- id: algoscan.ge-2.swapped-for-helper.ruby-words-3
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:earth|haversine)|\b(?:6_?37[18]|39[56]\d|12742))))[\s\S]*
  - pattern-regex: (?i:\ba(?:rc)?(?:sin|cos|tan2)\b)
- id: algoscan.ge-2.swapped-for-helper.php-words-3
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:earth|haversine)|\b(?:6_?37[18]|39[56]\d|12742))))[\s\S]*
  - pattern-regex: (?i:\ba(?:rc)?(?:sin|cos|tan2)\b)
- id: algoscan.ge-2.swapped-for-helper.rust-words-3
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:earth|haversine)|\b(?:6_?37[18]|39[56]\d|12742))))[\s\S]*
  - pattern-regex: (?i:\ba(?:rc)?(?:sin|cos|tan2)\b)
- id: algoscan.ge-2.swapped-for-helper.cpp-words-3
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:earth|haversine)|\b(?:6_?37[18]|39[56]\d|12742))))[\s\S]*
  - pattern-regex: (?i:\ba(?:rc)?(?:sin|cos|tan2)\b)
- id: algoscan.ge-2.swapped-for-helper.sql-words-3
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:earth|haversine)|\b(?:6_?37[18]|39[56]\d|12742))))[\s\S]*
  - pattern-regex: (?i:\ba(?:rc)?(?:sin|cos|tan2)\b)
- id: algoscan.ge-2.crossed-comparison.javascript-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-2.crossed-comparison.python-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-2.crossed-comparison.go-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-2.crossed-comparison.java-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-2.crossed-comparison.kotlin-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-2.crossed-comparison.csharp-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-2.crossed-comparison.ruby-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-2.crossed-comparison.php-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-2.crossed-comparison.rust-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-2.crossed-comparison.cpp-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-2.crossed-comparison.sql-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  pattern-regex: (?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)
- id: algoscan.ge-2.crossed-limits.javascript-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$))))[\s\S]*
  - pattern-regex: \b90\b
- id: algoscan.ge-2.crossed-limits.python-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$))))[\s\S]*
  - pattern-regex: \b90\b
- id: algoscan.ge-2.crossed-limits.go-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$))))[\s\S]*
  - pattern-regex: \b90\b
- id: algoscan.ge-2.crossed-limits.java-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$))))[\s\S]*
  - pattern-regex: \b90\b
- id: algoscan.ge-2.crossed-limits.kotlin-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$))))[\s\S]*
  - pattern-regex: \b90\b
- id: algoscan.ge-2.crossed-limits.csharp-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$))))[\s\S]*
  - pattern-regex: \b90\b
- id: algoscan.ge-2.crossed-limits.ruby-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$))))[\s\S]*
  - pattern-regex: \b90\b
- id: algoscan.ge-2.crossed-limits.php-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$))))[\s\S]*
  - pattern-regex: \b90\b
- id: algoscan.ge-2.crossed-limits.rust-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$))))[\s\S]*
  - pattern-regex: \b90\b
- id: algoscan.ge-2.crossed-limits.cpp-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$))))[\s\S]*
  - pattern-regex: \b90\b
- id: algoscan.ge-2.crossed-limits.sql-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.sql'
  languages:
  - regex
  patterns:
  - pattern-regex: \A(?:(?=[\s\S]{20000})|(?=[\s\S]*?(?:(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$))))[\s\S]*
  - pattern-regex: \b90\b
- id: algoscan.ge-2.unlisted-geo-call.javascript-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.js'
    - '*.jsx'
    - '*.mjs'
    - '*.cjs'
    - '*.ts'
    - '*.tsx'
    - '*.mts'
    - '*.cts'
    - '*.vue'
  languages:
  - regex
  pattern-regex: '@turf|\bturf\b|[lL]eaflet|map(?:box|libre)|geolib|[''"]ol/|proj4|geofire|geohash|[cC]esium|d3-geo|google\.maps|h3-(?:js|go)|import h3|\bH3\.|shapely|geopy|pyproj|geopandas|folium|osmnx|\.gis\b|geoalchemy|rasterio|cartopy|paulmach|twpayne|golang/geo|\.jts\b|geotools|spatial4j|(?i:geographiclib)|NetTopologySuite|RGeo|Geocoder|Geokit|Geotools|Brick.Geo|\bgeo(?:_types|json)?::|\bgeos::'
- id: algoscan.ge-2.unlisted-geo-call.python-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.py'
  languages:
  - regex
  pattern-regex: '@turf|\bturf\b|[lL]eaflet|map(?:box|libre)|geolib|[''"]ol/|proj4|geofire|geohash|[cC]esium|d3-geo|google\.maps|h3-(?:js|go)|import h3|\bH3\.|shapely|geopy|pyproj|geopandas|folium|osmnx|\.gis\b|geoalchemy|rasterio|cartopy|paulmach|twpayne|golang/geo|\.jts\b|geotools|spatial4j|(?i:geographiclib)|NetTopologySuite|RGeo|Geocoder|Geokit|Geotools|Brick.Geo|\bgeo(?:_types|json)?::|\bgeos::'
- id: algoscan.ge-2.unlisted-geo-call.go-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.go'
  languages:
  - regex
  pattern-regex: '@turf|\bturf\b|[lL]eaflet|map(?:box|libre)|geolib|[''"]ol/|proj4|geofire|geohash|[cC]esium|d3-geo|google\.maps|h3-(?:js|go)|import h3|\bH3\.|shapely|geopy|pyproj|geopandas|folium|osmnx|\.gis\b|geoalchemy|rasterio|cartopy|paulmach|twpayne|golang/geo|\.jts\b|geotools|spatial4j|(?i:geographiclib)|NetTopologySuite|RGeo|Geocoder|Geokit|Geotools|Brick.Geo|\bgeo(?:_types|json)?::|\bgeos::'
- id: algoscan.ge-2.unlisted-geo-call.java-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.java'
  languages:
  - regex
  pattern-regex: '@turf|\bturf\b|[lL]eaflet|map(?:box|libre)|geolib|[''"]ol/|proj4|geofire|geohash|[cC]esium|d3-geo|google\.maps|h3-(?:js|go)|import h3|\bH3\.|shapely|geopy|pyproj|geopandas|folium|osmnx|\.gis\b|geoalchemy|rasterio|cartopy|paulmach|twpayne|golang/geo|\.jts\b|geotools|spatial4j|(?i:geographiclib)|NetTopologySuite|RGeo|Geocoder|Geokit|Geotools|Brick.Geo|\bgeo(?:_types|json)?::|\bgeos::'
- id: algoscan.ge-2.unlisted-geo-call.kotlin-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.kt'
  languages:
  - regex
  pattern-regex: '@turf|\bturf\b|[lL]eaflet|map(?:box|libre)|geolib|[''"]ol/|proj4|geofire|geohash|[cC]esium|d3-geo|google\.maps|h3-(?:js|go)|import h3|\bH3\.|shapely|geopy|pyproj|geopandas|folium|osmnx|\.gis\b|geoalchemy|rasterio|cartopy|paulmach|twpayne|golang/geo|\.jts\b|geotools|spatial4j|(?i:geographiclib)|NetTopologySuite|RGeo|Geocoder|Geokit|Geotools|Brick.Geo|\bgeo(?:_types|json)?::|\bgeos::'
- id: algoscan.ge-2.unlisted-geo-call.csharp-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cs'
  languages:
  - regex
  pattern-regex: '@turf|\bturf\b|[lL]eaflet|map(?:box|libre)|geolib|[''"]ol/|proj4|geofire|geohash|[cC]esium|d3-geo|google\.maps|h3-(?:js|go)|import h3|\bH3\.|shapely|geopy|pyproj|geopandas|folium|osmnx|\.gis\b|geoalchemy|rasterio|cartopy|paulmach|twpayne|golang/geo|\.jts\b|geotools|spatial4j|(?i:geographiclib)|NetTopologySuite|RGeo|Geocoder|Geokit|Geotools|Brick.Geo|\bgeo(?:_types|json)?::|\bgeos::'
- id: algoscan.ge-2.unlisted-geo-call.ruby-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rb'
    - '*.rake'
  languages:
  - regex
  pattern-regex: '@turf|\bturf\b|[lL]eaflet|map(?:box|libre)|geolib|[''"]ol/|proj4|geofire|geohash|[cC]esium|d3-geo|google\.maps|h3-(?:js|go)|import h3|\bH3\.|shapely|geopy|pyproj|geopandas|folium|osmnx|\.gis\b|geoalchemy|rasterio|cartopy|paulmach|twpayne|golang/geo|\.jts\b|geotools|spatial4j|(?i:geographiclib)|NetTopologySuite|RGeo|Geocoder|Geokit|Geotools|Brick.Geo|\bgeo(?:_types|json)?::|\bgeos::'
- id: algoscan.ge-2.unlisted-geo-call.php-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.php'
  languages:
  - regex
  pattern-regex: '@turf|\bturf\b|[lL]eaflet|map(?:box|libre)|geolib|[''"]ol/|proj4|geofire|geohash|[cC]esium|d3-geo|google\.maps|h3-(?:js|go)|import h3|\bH3\.|shapely|geopy|pyproj|geopandas|folium|osmnx|\.gis\b|geoalchemy|rasterio|cartopy|paulmach|twpayne|golang/geo|\.jts\b|geotools|spatial4j|(?i:geographiclib)|NetTopologySuite|RGeo|Geocoder|Geokit|Geotools|Brick.Geo|\bgeo(?:_types|json)?::|\bgeos::'
- id: algoscan.ge-2.unlisted-geo-call.rust-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.rs'
  languages:
  - regex
  pattern-regex: '@turf|\bturf\b|[lL]eaflet|map(?:box|libre)|geolib|[''"]ol/|proj4|geofire|geohash|[cC]esium|d3-geo|google\.maps|h3-(?:js|go)|import h3|\bH3\.|shapely|geopy|pyproj|geopandas|folium|osmnx|\.gis\b|geoalchemy|rasterio|cartopy|paulmach|twpayne|golang/geo|\.jts\b|geotools|spatial4j|(?i:geographiclib)|NetTopologySuite|RGeo|Geocoder|Geokit|Geotools|Brick.Geo|\bgeo(?:_types|json)?::|\bgeos::'
- id: algoscan.ge-2.unlisted-geo-call.cpp-words
  message: 'A possible GE-2 site, not an alert: `algoscan merge` decides it.'
  severity: INFO
  metadata:
    category: correctness
    class: GE-2
    tags:
    - algoscan-pack:6b0aded5af619d88
  paths:
    include:
    - '*.cpp'
    - '*.cc'
    - '*.cxx'
    - '*.c++'
    - '*.hpp'
    - '*.hh'
    - '*.hxx'
    - '*.h'
  languages:
  - regex
  pattern-regex: '@turf|\bturf\b|[lL]eaflet|map(?:box|libre)|geolib|[''"]ol/|proj4|geofire|geohash|[cC]esium|d3-geo|google\.maps|h3-(?:js|go)|import h3|\bH3\.|shapely|geopy|pyproj|geopandas|folium|osmnx|\.gis\b|geoalchemy|rasterio|cartopy|paulmach|twpayne|golang/geo|\.jts\b|geotools|spatial4j|(?i:geographiclib)|NetTopologySuite|RGeo|Geocoder|Geokit|Geotools|Brick.Geo|\bgeo(?:_types|json)?::|\bgeos::'
