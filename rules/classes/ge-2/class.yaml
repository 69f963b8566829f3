version: 1
id: GE-2
name: axis-order
title: axis order
contract: Whoever receives a position reads its two numbers in the order in which they were written.
question: >-
  Can the position at {site} have its latitude and longitude in the other order than its receiver
  takes?
description: >-
  GeoJSON, WKT, PostGIS, MongoDB, Redis and Mapbox put the longitude first. Leaflet, Google Maps,
  geopy and H3 put the latitude first. Both numbers are plain floats, so a swap raises no error
  between 90° west and 90° east: the point only moves to another part of the globe.
cwe: [682]
severity: high
raised-by: [money, delivery, eligibility, persisted-data]
static-proof: true
oracle: V606
settling-test: >-
  Send a landmark whose latitude and longitude differ widely through the code, and check where it
  comes out.
fix:
  default: >-
    Pass the axes in the receiver's order. Keep positions in named fields, and turn them into a
    pair in one place for each library.
  javascript: Write `[lng, lat]` for GeoJSON, Turf and Mapbox, and `[lat, lng]` for Leaflet.
  python: >-
    Write `Point(x=lon, y=lat)` for GEOS, `(lat, lon)` for geopy, and give pyproj's transformers
    `always_xy=True`.
  go: Write `orb.Point{lng, lat}`, and name the fields of your own structs.
  java: Write `new Coordinate(longitude, latitude)`, as JTS's x is the longitude.
  kotlin: Write `Coordinate(longitude, latitude)`, and name the arguments of your own functions.
  csharp: 'Write `new Point(x: longitude, y: latitude)`.'
  ruby: Write `factory.point(lng, lat)` for RGeo, and `[lat, lng]` for Geocoder.
  rust: 'Write `point!(x: lon, y: lat)`.'
  sql: Write `ST_MakePoint(longitude, latitude)`, and the same order in WKT.
examples:
  - language: javascript
    bad: "const pin = { type: 'Point', coordinates: [kiosk.lat, kiosk.lng] };"
    good: "const pin = { type: 'Point', coordinates: [kiosk.lng, kiosk.lat] };"
  - language: sql
    bad: UPDATE kiosks SET site = ST_SetSRID(ST_Point(latitude, longitude), 4326);
    good: UPDATE kiosks SET site = ST_SetSRID(ST_Point(longitude, latitude), 4326);
surface: '(?i:longitude|\bst_(?:make)?point|geojson|leaflet|mapbox|shapely)|(?:\b|_)l(?:on|ng)\d?\b|L(?:on|ng)\d?\b'
no-surface: no coordinates, geo library or spatial SQL
shapes:
  - id: swapped-arguments
    summary: A geo library is given a position in the other order.
    check: position-call
    languages: [javascript, python, go, java, kotlin, csharp, ruby, php, rust, cpp]
    sites:
      - calls: geo-positions
        file-mentions: '(?i:l(?:at|ong)itude|coordinate|geo(?:json|py|cod|hash|lib|point)|leaflet|map(?:box|libre|-gl)|turf|shapely|pyproj|folium|nettopology|lat_?l(?:on|ng)|l(?:on|ng)_?lat)|(?:\b|_)l(?:at|on|ng)[\ds]?\b|L(?:at|on|ng)[\ds]?\b|/orb\b|\bgeo::|RGeo|gis\b'
      - words: '<(?:Map|MapContainer|Marker|MarkerView|Popup|Circle|CircleMarker|Polyline|Polygon|Rectangle|Camera|PointAnnotation)\b'
        languages: [javascript]
        file-mentions: 'react-leaflet|rnmapbox'
      # A bare `new(...)` names no type for the call rule to match.
      - words: '=>\s*new\s*\('
        languages: [csharp]
        file-mentions: NetTopologySuite
  - id: swapped-in-sql
    summary: A spatial SQL function is given a position in the other order.
    check: position-sql
    sites:
      - words: '(?i:(?:st_\w*point\w*|makepoint|st_makeenvelope|ll_to_earth|greatcircledistance|geodistance)["'']?\s*[(,]|::point\s*\()|\bPOINT\s*\('
      - words: '\bpoint\s*\('
        file-mentions: '<@>|(?i:st_distance)'
  - id: swapped-in-document
    summary: GeoJSON, or a MongoDB or Elasticsearch query, is given the latitude first.
    check: position-document
    sites:
      - words: '[cC]oordinates\b|\(["''](?:Point|LineString|Polygon)["''],|\$(?:near|center|box|polygon|geoNear)|geo_(?:distance|bounding_box|polygon)|\b(?:top_left|bottom_right|bbox|get(?:Source|Target)?Position)\b'
        file-mentions: '(?i:l(?:at|ong)itude)|(?:\b|_)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|["''](?:Point|LineString|Polygon)["'']|\$near|\$center'
      - words: '(?i:loc(?:ation)?|position|geo|point|coords)["'']?\s*(?::|=>?)\s*[\[(]'
        file-mentions: '(?i:longitude)|\bl(?:on|ng)\b'
    options:
      # Keys whose value is longitude first, and keys whose fields' values are.
      keys:
        $near: MongoDB
        $nearSphere: MongoDB
        $center: MongoDB
        $centerSphere: MongoDB
        $box: MongoDB
        $polygon: MongoDB
        top_left: Elasticsearch
        bottom_right: Elasticsearch
        getPosition: deck.gl
        getSourcePosition: deck.gl
        getTargetPosition: deck.gl
      within:
        $geoNear: MongoDB
        geo_distance: Elasticsearch
        _geo_distance: Elasticsearch
  - id: swapped-in-text
    summary: WKT or a map service's URL is written in the other order.
    check: position-text
    sites:
      - words: '(?i:\b(?:point|linestring|polygon)\s*\(+\s*["''$#%{]|coordinates\\?")|maps\.(?:google|apple)|google\.\w+/maps|maps\.googleapis|\bgeo:|/(?:route|table|nearest|match|trip)/v1/|api\.mapbox\.com|openstreetmap\.org|<coordinates>|around:|bbox=|waze\.com|openrouteservice|geo_(?:distance|bounding_box|point)'
    options:
      # VALUE is a value put into the text. Some texts count only as a `parameter` of a `service`.
      formats:
        - name: WKT
          order: lon,lat
          pattern: '(?i)\b(?:point|linestring|polygon) ?\(+ *VALUE +VALUE'
        - name: GeoJSON
          order: lon,lat
          pattern: '(?s)(?:Point|LineString|Polygon)\\?".*coordinates\\?": *\[+ *VALUE, *VALUE'
        - name: a routing service's URL
          order: lon,lat
          pattern: '(?:/(?:route|table|nearest|match|trip)/v1|api\.mapbox\.com/(?:directions|geocoding|isochrone))/[^ ?]*?/VALUE,VALUE'
        - name: a map's URL
          order: lat,lon
          pattern: '(?:maps\.(?:google|apple)|google\.\w+/maps|maps\.googleapis)\S*?(?:@|\b(?:q|query|ll|latlng|location|center|origins?|destinations?|daddr)=)VALUE(?:,|%2C)VALUE'
        - name: a `geo:` URI
          order: lat,lon
          pattern: '^geo:VALUE,VALUE'
        - name: OpenStreetMap's URL
          order: lat,lon
          pattern: 'openstreetmap\.org\S*#map=[^/]+/VALUE/VALUE'
        - name: KML
          order: lon,lat
          pattern: '<coordinates>\s*VALUE,VALUE'
        - name: Overpass's `around`
          order: lat,lon
          pattern: 'around:[^,]+, ?VALUE, ?VALUE'
        - name: OpenRouteService's URL
          order: lon,lat
          pattern: 'openrouteservice\S*\b(?:start|end)=VALUE,VALUE'
        - name: Waze's URL
          order: lat,lon
          pattern: 'waze\.com\S*\bll=VALUE(?:,|%2C)VALUE'
        - name: Google Maps
          order: lat,lon
          pattern: '^VALUE, ?VALUE'
          service: 'maps\.googleapis'
          parameter: 'latlng|location|center|origins?|destinations?'
        - name: Elasticsearch's geo_point
          order: lat,lon
          pattern: '^VALUE, ?VALUE$'
          service: 'geo_(?:distance|bounding_box|point)'
          parameter: 'location|origin|geo_?point|top_left|bottom_right'
  - id: swapped-names
    summary: A field, variable or parameter that is named for one axis is given the other.
    check: named-axes
    sites:
      - words: &axes '(?i:l(?:at|ong)itude)|(?:\b|_|\bd|min|max)l(?:at|on|ng)s?(?:[^a-z]|$)|L(?:at|on|ng)s?(?:[^a-z]|$)|(?:\b|_)L(?:AT|ON|NG)(?:[^A-Z]|$)'
      - words: '\.(?:[xyXY]|get[XY])\b|[cC]oordinates\b'
        file-mentions: '(?i:geojson)|jts\.geom|NetTopologySuite|shapely|geopandas|gis\.geos|RGeo|/orb"|\bgeo(?:_types)?::'
      - words: '[cC]oordinates\W{0,3}\[ ?[01]|(?i:\bst_[xy]\()'
  - id: swapped-for-helper
    summary: A helper whose parameters name no axis is given them in the other order than it reads.
    check: inherited-axes
    sites:
      - words: *axes
      - words: '(?i:\ba(?:rc)?(?:sin|cos|tan2)\b)'
        file-mentions: '(?i:earth|haversine)|\b(?:6_?37[18]|39[56]\d|12742)'
  - id: crossed-comparison
    summary: A latitude is compared with a longitude, or subtracted from one.
    check: crossed-comparison
    sites:
      - words: *axes
  - id: crossed-limits
    summary: A validator gives each axis the other's limit.
    check: crossed-limits
    sites:
      - words: '\b90\b'
        file-mentions: *axes
  - id: unlisted-geo-call
    summary: A geo library's function that no table describes is given coordinates or a distance.
    check: unlisted-geo-call
    languages: [javascript, python, go, java, kotlin, csharp, ruby, php, rust, cpp]
    sites:
      - words: '@turf|\bturf\b|[lL]eaflet|map(?:box|libre)|geolib|[''"]ol/|proj4|geofire|geohash|[cC]esium|d3-geo|google\.maps|h3-(?:js|go)|import h3|\bH3\.|shapely|geopy|pyproj|geopandas|folium|osmnx|\.gis\b|geoalchemy|rasterio|cartopy|paulmach|twpayne|golang/geo|\.jts\b|geotools|spatial4j|(?i:geographiclib)|NetTopologySuite|RGeo|Geocoder|Geokit|Geotools|Brick.Geo|\bgeo(?:_types|json)?::|\bgeos::'
    options:
      # As the segments of a resolved name.
      libraries:
        [turf, leaflet, L, mapboxgl, mapbox-gl, maplibregl, maplibre-gl, geolib, ol, proj4, geofire,
         geohash, ngeohash, cesium, Cesium, d3-geo, google.maps, h3, H3, shapely, geopy, pyproj,
         geopandas, folium, osmnx, contrib.gis, geoalchemy2, rasterio, cartopy, paulmach, twpayne,
         golang/geo, jts, geotools, spatial4j, geographiclib, GeographicLib, NetTopologySuite, RGeo,
         Geocoder, Geokit, Geotools, Brick.Geo, geo, geo_types, geojson, geos]
