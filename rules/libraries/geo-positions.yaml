version: 1
table: geo-positions
description: Calls that take or give a position, and the order of its axes.
columns:
  takes:
    description: >-
      The positional arguments: `lat`, `lon`, `_` for another, and `lon,lat` for a pair or a list
      of pairs. Of several forms, the first that the call fills is read.
    type: [string, array]
  options:
    description: The same, for keywords, properties and the entries of an options object.
    type: object
    additionalProperties: {enum: [lat, lon, 'lat,lon', 'lon,lat']}
  gives:
    description: The order of the pair that it returns.
    enum: ['lat,lon', 'lon,lat']
  planar:
    description: It makes a geometry on a plane, which may hold other things than degrees.
    type: boolean
  spherical:
    description: It makes a geometry whose own methods measure metres on the globe.
    type: boolean
  box:
    description: It makes a rectangle that cannot cross the antimeridian.
    type: boolean
  by-crs:
    description: The order is that of the reference systems given to pyproj's `from_crs`.
    type: boolean
  metric:
    description: The row holds only when the call, or its estimator, is given this `metric`.
    type: string
  most-arguments:
    description: A further argument may ask for the other order, so the row holds only without one.
    type: integer
  written-with:
    description: A regular expression that the call's text must match.
    type: string
  unless:
    description: The row is not trusted in a file that also mentions one of these.
    type: array
rows:
  - language: javascript
    call:
      [L.marker, L.circle, L.circleMarker, L.polyline, L.polygon, L.rectangle, L.popup, L.Marker,
       L.Circle, L.CircleMarker, L.Polyline, L.Polygon, L.Rectangle, leaflet.marker, leaflet.circle,
       leaflet.circleMarker, leaflet.polyline, leaflet.polygon, leaflet.rectangle, leaflet.popup,
       leaflet.Marker, leaflet.Circle, leaflet.CircleMarker, leaflet.Polyline, leaflet.Polygon,
       leaflet.Rectangle]
    takes: 'lat,lon'
    source: https://leafletjs.com/reference.html
  - language: javascript
    call: [L.latLng, L.LatLng, leaflet.latLng, leaflet.LatLng]
    takes: [lat lon, 'lat,lon']
    source: https://leafletjs.com/reference.html
  - language: javascript
    call: [L.latLngBounds, L.LatLngBounds, leaflet.latLngBounds, leaflet.LatLngBounds]
    takes: 'lat,lon lat,lon'
    source: https://leafletjs.com/reference.html
  - language: javascript
    call:
      ['.setLatLng', '.setLatLngs', '.addLatLng', '.latLngToContainerPoint', '.latLngToLayerPoint',
       '.flyToBounds']
    takes: 'lat,lon'
    source: https://leafletjs.com/reference.html
  - language: javascript
    call: '.setView'
    imports: [leaflet, Leaflet, L.map, L.marker, L.tileLayer]
    takes: 'lat,lon'
    source: https://leafletjs.com/reference.html
  - language: javascript
    call: ['.panTo', '.flyTo', '.fitBounds', '.setMaxBounds']
    imports: [leaflet, Leaflet, L.map, L.marker, L.tileLayer]
    takes: 'lat,lon'
    unless: [mapbox-gl, maplibre, mapboxgl, map-gl]
    source: https://leafletjs.com/reference.html
  - language: javascript
    call: ['.panTo', '.flyTo', '.fitBounds', '.setMaxBounds', '.setCenter', '.easeTo', '.jumpTo']
    imports: [mapbox-gl, maplibre, mapboxgl, map-gl]
    takes: 'lon,lat'
    options: {center: 'lon,lat'}
    unless: [leaflet, Leaflet, L.map, L.marker, L.tileLayer]
    source: https://maplibre.org/maplibre-gl-js/docs/API/
  - language: javascript
    call: [L.map, L.Map, leaflet.map, leaflet.Map]
    options: {center: 'lat,lon', maxBounds: 'lat,lon'}
    source: https://leafletjs.com/reference.html
  - language: javascript
    call:
      [react.leaflet.MapContainer, react.leaflet.Map, react.leaflet.Marker, react.leaflet.Popup,
       react.leaflet.Circle, react.leaflet.CircleMarker, react.leaflet.Polyline,
       react.leaflet.Polygon, react.leaflet.Rectangle]
    options: {center: 'lat,lon', position: 'lat,lon', positions: 'lat,lon', bounds: 'lat,lon'}
    source: https://react-leaflet.js.org/docs/api-components/
  - language: javascript
    call: '.setLngLat'
    takes: 'lon,lat'
    source: https://maplibre.org/maplibre-gl-js/docs/API/
  - language: javascript
    call: [mapboxgl.Map, maplibregl.Map, mapbox.gl.Map, maplibre.gl.Map]
    options: {center: 'lon,lat', bounds: 'lon,lat', maxBounds: 'lon,lat'}
    source: https://maplibre.org/maplibre-gl-js/docs/API/
  - language: javascript
    call: [mapboxgl.LngLat, maplibregl.LngLat, mapbox.gl.LngLat, maplibre.gl.LngLat]
    takes: lon lat
    source: https://maplibre.org/maplibre-gl-js/docs/API/
  - language: javascript
    call:
      [mapboxgl.LngLatBounds, maplibregl.LngLatBounds, mapbox.gl.LngLatBounds,
       maplibre.gl.LngLatBounds]
    takes: 'lon,lat lon,lat'
    source: https://maplibre.org/maplibre-gl-js/docs/API/
  - language: javascript
    call: [rnmapbox.maps.Camera, rnmapbox.maps.PointAnnotation, rnmapbox.maps.MarkerView]
    options: {centerCoordinate: 'lon,lat', coordinate: 'lon,lat'}
    source: https://rnmapbox.github.io/docs/components/Camera
  - language: javascript
    call:
      [turf.point, turf.points, turf.lineString, turf.lineStrings, turf.polygon, turf.polygons,
       turf.multiPoint, turf.multiLineString, turf.multiPolygon, turf.circle, turf.destination,
       turf.rhumbDestination, turf.booleanPointInPolygon, turf.nearestPoint,
       turf.pointToLineDistance]
    takes: 'lon,lat'
    source: https://turfjs.org/docs/api/point
  - language: javascript
    call:
      [turf.distance, turf.bearing, turf.rhumbDistance, turf.rhumbBearing, turf.midpoint,
       turf.greatCircle]
    takes: 'lon,lat lon,lat'
    source: https://turfjs.org/docs/api/distance
  - language: javascript
    call: turf.bboxClip
    takes: '_ lon,lat'
    source: https://github.com/Turfjs/turf/tree/master/packages/turf-bbox-clip
  - language: javascript
    call: turf.bboxPolygon
    takes: 'lon,lat'
    source: https://turfjs.org/docs/api/bboxPolygon
  - language: javascript
    call: turf.bbox
    gives: 'lon,lat'
    box: true
    source: https://turfjs.org/docs/api/bbox
  - language: javascript
    call: [turf.getCoord, turf.getCoords, turf.coordAll]
    gives: 'lon,lat'
    source: https://turfjs.org/docs/api/getCoord
  - language: javascript
    call: [google.maps.LatLng, kakao.maps.LatLng, naver.maps.LatLng]
    takes: lat lon
    source: https://developers.google.com/maps/documentation/javascript/reference/coordinates
  - language: javascript
    call: [firestore.GeoPoint, firebase.GeoPoint, google.firestore.GeoPoint, Parse.GeoPoint]
    takes: lat lon
    source: https://firebase.google.com/docs/reference/js/firestore_.geopoint
  - language: javascript
    call: [geofire.geohashForLocation, geofire.geohashQueryBounds]
    takes: 'lat,lon'
    source: https://github.com/firebase/geofire-js
  - language: javascript
    call: geofire.distanceBetween
    takes: 'lat,lon lat,lon'
    source: https://firebase.google.com/docs/firestore/solutions/geoqueries
  - language: javascript
    call: [ol.proj.fromLonLat, ol.sphere.getDistance]
    takes: 'lon,lat lon,lat'
    source: https://openlayers.org/en/latest/apidoc/module-ol_proj.html
  - language: javascript
    call: ol.proj.transform
    takes: 'lon,lat'
    planar: true
    source: https://openlayers.org/en/latest/apidoc/module-ol_proj.html
  - language: javascript
    call: proj4
    takes: ['_ _ lon,lat', '_ lon,lat']
    planar: true
    source: https://github.com/proj4js/proj4js
  - language: javascript
    call: projection
    imports: d3
    takes: 'lon,lat'
    source: https://d3js.org/d3-geo/projection
  - language: javascript
    call: [L.heatLayer, leaflet.heatLayer]
    takes: 'lat,lon'
    source: https://github.com/Leaflet/Leaflet.heat
  - language: javascript
    call: ol.proj.toLonLat
    gives: 'lon,lat'
    source: https://openlayers.org/en/latest/apidoc/module-ol_proj.html
  - language: javascript
    call:
      [Cartesian3.fromDegrees, Cartographic.fromDegrees, cesium.Cartesian3.fromDegrees,
       cesium.Cartographic.fromDegrees]
    takes: lon lat
    source: https://cesium.com/learn/cesiumjs/ref-doc/Cartesian3.html
  - language: javascript
    call: [d3.geoDistance, d3.geoInterpolate]
    takes: 'lon,lat lon,lat'
    source: https://d3js.org/d3-geo/math
  - language: javascript
    call:
      [geolib.getDistance, geolib.getPreciseDistance, geolib.isPointWithinRadius,
       geolib.getGreatCircleBearing, geolib.getRhumbLineBearing]
    takes: 'lon,lat lon,lat'
    source: https://github.com/manuelbieh/geolib
  - language: javascript
    call: [h3.latLngToCell, h3.geoToH3]
    takes: lat lon
    source: https://h3geo.org/docs/api/indexing
  - language: javascript
    call: [h3.cellToLatLng, h3.h3ToGeo]
    gives: 'lat,lon'
    source: https://h3geo.org/docs/api/indexing
  - language: javascript
    call: [ngeohash.encode, latlon.geohash.encode]
    takes: lat lon
    source: https://github.com/sunng87/node-geohash
  - language: javascript
    call: geokdbush.around
    takes: _ lon lat
    source: https://github.com/mourner/geokdbush
  - language: javascript
    call: [suncalc.getTimes, suncalc.getPosition, SunCalc.getTimes, SunCalc.getPosition]
    takes: _ lat lon
    source: https://github.com/mourner/suncalc
  - language: javascript
    call: geo.tz.find
    takes: lat lon
    source: https://github.com/evansiroky/node-geo-tz
  - language: javascript
    call: ['.geoadd', '.georadius']
    takes: _ lon lat
    source: https://redis.io/docs/latest/commands/geoadd/
  - language: javascript
    call: '.geosearch'
    takes: _ _ lon lat
    source: https://redis.io/docs/latest/commands/geosearch/
  - language: javascript
    call: [AMap.LngLat, BMap.Point, BMapGL.Point, atlas.data.Position]
    takes: lon lat
    source: https://lbs.amap.com/api/javascript-api-v2/documentation#lnglat
  - language: javascript
    call: Microsoft.Maps.Location
    takes: lat lon
    source: https://learn.microsoft.com/en-us/bingmaps/v8-web-control/map-control-api/location-class
  - language: javascript
    call: tz.lookup
    takes: lat lon
    source: https://github.com/photostructure/tz-lookup
  - language: javascript
    call: [polyline.encode, mapbox.polyline.encode]
    takes: 'lat,lon'
    source: https://github.com/mapbox/polyline
  - language: javascript
    call: [polyline.decode, mapbox.polyline.decode]
    gives: 'lat,lon'
    source: https://github.com/mapbox/polyline
  - language: javascript
    call: d3.geoContains
    takes: '_ lon,lat'
    source: https://d3js.org/d3-geo/math
  - language: javascript
    call: d3.geoCentroid
    gives: 'lon,lat'
    source: https://d3js.org/d3-geo/math
  - language: javascript
    call: '.getClusters'
    takes: 'lon,lat'
    source: https://github.com/mapbox/supercluster
  - language: javascript
    call: '.geopos'
    gives: 'lon,lat'
    source: https://redis.io/docs/latest/commands/geopos/
  - language: javascript
    call: [h3.cellToBoundary, h3.h3ToGeoBoundary]
    gives: 'lat,lon'
    most-arguments: 1
    source: https://h3geo.org/docs/api/indexing
  - language: javascript
    call: '.near'
    imports: ['.where(']
    options: {center: 'lon,lat'}
    source: https://mongoosejs.com/docs/api/query.html#Query.prototype.near()
  - language: python
    call: [shapely.Point, shapely.points, geopandas.points_from_xy]
    takes: [lon lat, 'lon,lat']
    options: {x: lon, 'y': lat}
    planar: true
    source: https://shapely.readthedocs.io/en/stable/geometry.html
  - language: python
    call:
      [shapely.LineString, shapely.LinearRing, shapely.Polygon, shapely.MultiPoint,
       shapely.MultiLineString]
    takes: 'lon,lat'
    planar: true
    source: https://shapely.readthedocs.io/en/stable/geometry.html
  - language: python
    call: shapely.box
    takes: lon lat lon lat
    planar: true
    box: true
    source: https://shapely.readthedocs.io/en/stable/geometry.html
  - language: python
    call: shapely.shape
    gives: 'lon,lat'
    planar: true
    source: https://shapely.readthedocs.io/en/stable/manual.html#python-geo-interface
  - language: python
    call: django.gis.Point
    takes: [lon lat, 'lon,lat']
    options: {x: lon, 'y': lat}
    planar: true
    source: https://docs.djangoproject.com/en/stable/ref/contrib/gis/geos/
  - language: python
    call: [django.gis.LineString, django.gis.LinearRing, django.gis.Polygon]
    takes: 'lon,lat'
    planar: true
    source: https://docs.djangoproject.com/en/stable/ref/contrib/gis/geos/
  - language: python
    call: [Polygon.from_bbox, django.Polygon.from_bbox]
    takes: 'lon,lat'
    planar: true
    box: true
    source: https://docs.djangoproject.com/en/stable/ref/contrib/gis/geos/
  - language: python
    call: [geojson.Point, geojson.LineString, geojson.Polygon, geojson.MultiPoint]
    takes: 'lon,lat'
    source: https://github.com/jazzband/geojson
  - language: python
    call: ['.ST_MakePoint', '.ST_Point', geoalchemy2.ST_MakePoint, geoalchemy2.ST_Point]
    takes: lon lat
    planar: true
    source: https://postgis.net/docs/ST_MakePoint.html
  - language: python
    call: ['.ST_MakeEnvelope', geoalchemy2.ST_MakeEnvelope]
    takes: lon lat lon lat
    planar: true
    box: true
    source: https://postgis.net/docs/ST_MakeEnvelope.html
  - language: python
    call:
      [geopy.geodesic, geopy.great_circle, geopy.distance.distance, geopy.vincenty,
       geopy.GeodesicDistance]
    takes: 'lat,lon lat,lon'
    source: https://geopy.readthedocs.io/en/stable/#module-geopy.distance
  - language: python
    call: geopy.Point
    takes: lat lon
    source: https://geopy.readthedocs.io/en/stable/#geopy.point.Point
  - language: python
    call: geopy.lonlat
    takes: lon lat
    gives: 'lat,lon'
    source: https://geopy.readthedocs.io/en/stable/#geopy.distance.lonlat
  - language: python
    call: '.reverse'
    imports: geopy.geocoders
    takes: 'lat,lon'
    source: https://geopy.readthedocs.io/en/stable/#nominatim
  - language: python
    call: [haversine.haversine, haversine.haversine_vector]
    takes: 'lat,lon lat,lon'
    source: https://github.com/mapado/haversine
  - language: python
    call: sklearn.haversine_distances
    takes: 'lat,lon lat,lon'
    source: https://scikit-learn.org/stable/modules/generated/sklearn.metrics.pairwise.haversine_distances.html
  - language: python
    call: [sklearn.BallTree, '.fit', '.fit_predict', '.kneighbors', '.query_radius', '.query']
    imports: sklearn
    metric: haversine
    takes: 'lat,lon'
    source: https://scikit-learn.org/stable/modules/generated/sklearn.neighbors.BallTree.html
  - language: python
    call: '.inv'
    imports: Geod
    takes: lon lat lon lat
    source: https://pyproj4.github.io/pyproj/stable/api/geod.html
  - language: python
    call: ['.fwd', '.line_length', '.polygon_area_perimeter']
    imports: Geod
    takes: lon lat
    source: https://pyproj4.github.io/pyproj/stable/api/geod.html
  - language: python
    call: '.transform'
    imports: [pyproj, transformer]
    takes: lat lon
    by-crs: true
    source: https://pyproj4.github.io/pyproj/stable/api/transformer.html
  - language: python
    call: '.transform_point'
    imports: cartopy
    takes: lon lat
    planar: true
    source: https://scitools.org.uk/cartopy/docs/latest/reference/crs.html
  - language: python
    call: '.transform_points'
    imports: cartopy
    takes: _ lon lat
    planar: true
    source: https://scitools.org.uk/cartopy/docs/latest/reference/crs.html
  - language: python
    call: ['.plot', '.scatter', '.text']
    imports: cartopy
    written-with: 'transform=[\w.]*(PlateCarree|Geodetic)\('
    takes: lon lat
    source: https://scitools.org.uk/cartopy/docs/latest/tutorials/understanding_transform.html
  - language: python
    call: geopy.location.Location
    takes: '_ lat,lon'
    source: https://geopy.readthedocs.io/en/stable/#geopy.location.Location
  - language: python
    call: '.Inverse'
    imports: geographiclib
    takes: lat lon lat lon
    source: https://geographiclib.sourceforge.io/html/python/code.html
  - language: python
    call:
      [folium.Map, folium.Marker, folium.Circle, folium.CircleMarker, folium.PolyLine,
       folium.Polygon, folium.Rectangle, folium.HeatMap]
    takes: 'lat,lon'
    options: {location: 'lat,lon', locations: 'lat,lon'}
    source: https://python-visualization.github.io/folium/latest/reference.html
  - language: python
    call: [h3.latlng_to_cell, h3.geo_to_h3]
    takes: lat lon
    source: https://h3geo.org/docs/api/indexing
  - language: python
    call: [h3.cell_to_latlng, h3.h3_to_geo]
    gives: 'lat,lon'
    source: https://h3geo.org/docs/api/indexing
  - language: python
    call: [geohash.encode, pygeohash.encode, geohash2.encode]
    takes: lat lon
    source: https://github.com/wdm0006/pygeohash
  - language: python
    call: utm.from_latlon
    takes: lat lon
    source: https://github.com/Turbo87/utm
  - language: python
    call: s2sphere.LatLng.from_degrees
    takes: lat lon
    source: https://s2sphere.readthedocs.io/en/latest/api.html
  - language: python
    call: [google.firestore.GeoPoint, firebase_admin.firestore.GeoPoint]
    takes: lat lon
    source: https://cloud.google.com/python/docs/reference/firestore/latest
  - language: python
    call: utm.to_latlon
    gives: 'lat,lon'
    source: https://github.com/Turbo87/utm
  - language: python
    call: [mercantile.tile, mercantile.xy]
    takes: lon lat
    source: https://mercantile.readthedocs.io/en/stable/api/mercantile.html
  - language: python
    call: [osmnx.nearest_nodes, osmnx.nearest_edges]
    takes: _ lon lat
    options: {X: lon, 'Y': lat}
    source: https://osmnx.readthedocs.io/en/stable/user-reference.html
  - language: python
    call: [osmnx.graph_from_point, osmnx.features_from_point]
    takes: 'lat,lon'
    source: https://osmnx.readthedocs.io/en/stable/user-reference.html
  - language: python
    call: ['.reverse_geocode', '.distance_matrix', '.directions']
    imports: googlemaps
    takes: 'lat,lon lat,lon'
    source: https://googlemaps.github.io/google-maps-services-python/docs/
  - language: python
    call: ['.geoadd', '.georadius']
    takes: [_ lon lat, '_ lon,lat']
    source: https://redis.io/docs/latest/commands/geoadd/
  - language: python
    call: polyline.encode
    takes: 'lat,lon'
    most-arguments: 1
    source: https://polyline.readthedocs.io/
  - language: python
    call: polyline.decode
    gives: 'lat,lon'
    most-arguments: 1
    source: https://polyline.readthedocs.io/
  - language: python
    call: osmnx.geocode
    gives: 'lat,lon'
    source: https://osmnx.readthedocs.io/en/stable/user-reference.html
  - language: python
    call: [osmnx.great_circle, osmnx.great_circle_vec]
    takes: lat lon lat lon
    source: https://osmnx.readthedocs.io/en/stable/user-reference.html
  - language: python
    call: [ee.Geometry.Point, ee.Geometry.Polygon, ee.Geometry.LineString, ee.Geometry.Rectangle]
    takes: [lon lat, 'lon,lat']
    source: https://developers.google.com/earth-engine/apidocs/ee-geometry-point
  - language: python
    call: [ipyleaflet.Map, ipyleaflet.Marker, ipyleaflet.Circle, ipyleaflet.Polyline]
    options: {center: 'lat,lon', location: 'lat,lon', locations: 'lat,lon'}
    source: https://ipyleaflet.readthedocs.io/
  - language: python
    call: '.index'
    imports: rasterio
    takes: lon lat
    planar: true
    source: https://rasterio.readthedocs.io/en/stable/quickstart.html
  - language: python
    call: ['.newpoint', '.newlinestring']
    options: {coords: 'lon,lat'}
    source: https://simplekml.readthedocs.io/
  - language: python
    call: [gpxpy.GPXTrackPoint, gpxpy.GPXWaypoint, gpxpy.GPXRoutePoint]
    takes: lat lon
    source: https://github.com/tkrajina/gpxpy
  - language: python
    call: '.geopos'
    gives: 'lon,lat'
    source: https://redis.io/docs/latest/commands/geopos/
  - language: python
    call: [h3.cell_to_boundary, h3.h3_to_geo_boundary]
    gives: 'lat,lon'
    most-arguments: 1
    source: https://h3geo.org/docs/api/indexing
  - language: go
    call: orb.Point
    takes: lon lat
    planar: true
    source: https://pkg.go.dev/github.com/paulmach/orb
  - language: go
    call: [orb.LineString, orb.Ring, orb.Polygon, orb.MultiPoint]
    takes: 'lon,lat'
    planar: true
    source: https://pkg.go.dev/github.com/paulmach/orb
  - language: go
    call: geom.Coord
    takes: lon lat
    planar: true
    source: https://pkg.go.dev/github.com/twpayne/go-geom
  - language: go
    call: [geom.NewPointFlat, geom.NewLineStringFlat]
    takes: '_ lon,lat'
    planar: true
    source: https://pkg.go.dev/github.com/twpayne/go-geom
  - language: go
    call: ['.SetCoords', '.MustSetCoords']
    imports: go-geom
    takes: 'lon,lat'
    planar: true
    source: https://pkg.go.dev/github.com/twpayne/go-geom
  - language: go
    call:
      [geojson.NewPointFeature, geojson.NewPointGeometry, geojson.NewLineStringFeature,
       geojson.NewLineStringGeometry, geojson.NewPolygonFeature, geojson.NewPolygonGeometry]
    takes: 'lon,lat'
    source: https://pkg.go.dev/github.com/paulmach/go.geojson
  - language: go
    call: s2.LatLngFromDegrees
    takes: lat lon
    source: https://pkg.go.dev/github.com/golang/geo/s2
  - language: go
    call: h3.NewLatLng
    takes: lat lon
    source: https://h3geo.org/docs/api/indexing
  - language: go
    call: geo.NewPoint
    imports: golang-geo
    takes: lat lon
    source: https://pkg.go.dev/github.com/kellydunn/golang-geo
  - language: go
    call: [geohash.Encode, geohash.EncodeWithPrecision, geohash.EncodeInt]
    takes: lat lon
    source: https://pkg.go.dev/github.com/mmcloughlin/geohash
  - language: go
    call: [geohash.Decode, geohash.DecodeCenter]
    gives: 'lat,lon'
    source: https://pkg.go.dev/github.com/mmcloughlin/geohash
  - language: go
    call: '.GeoRadius'
    imports: redis
    takes: _ _ lon lat
    source: https://pkg.go.dev/github.com/redis/go-redis/v9
  - language: java
    call: [jts.Coordinate, jts.CoordinateXY]
    takes: lon lat
    planar: true
    source: https://locationtech.github.io/jts/javadoc/
  - language: java
    call: '.expandToInclude'
    takes: lon lat
    planar: true
    source: https://locationtech.github.io/jts/javadoc/
  - language: java
    call: jts.Envelope
    takes: lon lon lat lat
    planar: true
    box: true
    source: https://locationtech.github.io/jts/javadoc/
  - language: java
    call: [springframework.geo.Point, springframework.GeoJsonPoint, mongodb.geojson.Position]
    takes: lon lat
    source: https://docs.spring.io/spring-data/mongodb/reference/mongodb/template-query-operations.html
  - language: java
    call: NearQuery.near
    takes: lon lat
    source: https://docs.spring.io/spring-data/mongodb/reference/mongodb/template-query-operations.html
  - language: java
    call: Point.fromLngLat
    takes: lon lat
    source: https://docs.mapbox.com/android/java/guides/geojson/
  - language: java
    call:
      [maps.LatLng, mapbox.LatLng, maplibre.LatLng, firestore.GeoPoint, elasticsearch.GeoPoint,
       opensearch.GeoPoint, osmdroid.GeoPoint, h3core.LatLng]
    takes: lat lon
    source: https://developers.google.com/maps/documentation/android-sdk/reference/com/google/android/libraries/maps/model/LatLng
  - language: java
    call:
      [S2LatLng.fromDegrees, GeoHash.withCharacterPrecision,
       GeoHash.geoHashStringWithCharacterPrecision]
    takes: lat lon
    source: https://s2geometry.io/devguide/basic_types
  - language: java
    call: ['.latLngToCell', '.latLngToCellAddress', '.geoToH3', '.geoToH3Address']
    takes: lat lon
    source: https://h3geo.org/docs/api/indexing
  - language: java
    call: [Location.distanceBetween, SloppyMath.haversinMeters, Geodesic.WGS84.Inverse]
    takes: lat lon lat lon
    source: https://developer.android.com/reference/android/location/Location
  - language: java
    call: [lucene.LatLonPoint, LatLonPoint.newDistanceQuery]
    takes: _ lat lon
    source: https://lucene.apache.org/core/9_0_0/core/org/apache/lucene/document/LatLonPoint.html
  - language: java
    call: ['.setStartingGeographicPoint', '.setDestinationGeographicPoint']
    takes: lon lat
    source: https://docs.geotools.org/stable/javadocs/org/geotools/referencing/GeodeticCalculator.html
  - language: java
    call: '.getFromLocation'
    imports: Geocoder
    takes: lat lon
    source: https://developer.android.com/reference/android/location/Geocoder
  - language: java
    call: ['.geoadd', '.georadius']
    takes: _ lon lat
    source: https://redis.io/docs/latest/commands/geoadd/
  - language: java
    call: ['.pointXY', '.makePoint']
    imports: spatial4j
    takes: lon lat
    source: https://locationtech.github.io/spatial4j/apidocs/
  - language: java
    call: '.pointLatLon'
    takes: lat lon
    source: https://locationtech.github.io/spatial4j/apidocs/
  - language: java
    call: '.setCircularRegion'
    takes: lat lon
    source: https://developers.google.com/android/reference/com/google/android/gms/location/Geofence.Builder
  - language: java
    call: [Filters.near, Filters.nearSphere, Filters.geoWithinCenter, Filters.geoWithinCenterSphere]
    takes: _ lon lat
    source: https://www.mongodb.com/docs/drivers/java/sync/current/builders/filters/
  - language: java
    call: [org.geojson.Point, geolatte.G2D, geolatte.DSL.g]
    takes: lon lat
    source: https://github.com/GeoLatte/geolatte-geom
  - language: java
    call: graphhopper.GHPoint
    takes: lat lon
    source: https://github.com/graphhopper/graphhopper
  - language: kotlin
    call: [jts.Coordinate, jts.CoordinateXY]
    takes: lon lat
    planar: true
    source: https://locationtech.github.io/jts/javadoc/
  - language: kotlin
    call: '.expandToInclude'
    takes: lon lat
    planar: true
    source: https://locationtech.github.io/jts/javadoc/
  - language: kotlin
    call: jts.Envelope
    takes: lon lon lat lat
    planar: true
    box: true
    source: https://locationtech.github.io/jts/javadoc/
  - language: kotlin
    call: [springframework.geo.Point, springframework.GeoJsonPoint, mongodb.geojson.Position]
    takes: lon lat
    source: https://docs.spring.io/spring-data/mongodb/reference/mongodb/template-query-operations.html
  - language: kotlin
    call: NearQuery.near
    takes: lon lat
    source: https://docs.spring.io/spring-data/mongodb/reference/mongodb/template-query-operations.html
  - language: kotlin
    call: Point.fromLngLat
    takes: lon lat
    source: https://docs.mapbox.com/android/java/guides/geojson/
  - language: kotlin
    call:
      [maps.LatLng, mapbox.LatLng, maplibre.LatLng, firestore.GeoPoint, elasticsearch.GeoPoint,
       opensearch.GeoPoint, osmdroid.GeoPoint, h3core.LatLng]
    takes: lat lon
    source: https://developers.google.com/maps/documentation/android-sdk/reference/com/google/android/libraries/maps/model/LatLng
  - language: kotlin
    call:
      [S2LatLng.fromDegrees, GeoHash.withCharacterPrecision,
       GeoHash.geoHashStringWithCharacterPrecision]
    takes: lat lon
    source: https://s2geometry.io/devguide/basic_types
  - language: kotlin
    call: ['.latLngToCell', '.latLngToCellAddress', '.geoToH3', '.geoToH3Address']
    takes: lat lon
    source: https://h3geo.org/docs/api/indexing
  - language: kotlin
    call: [Location.distanceBetween, SloppyMath.haversinMeters, Geodesic.WGS84.Inverse]
    takes: lat lon lat lon
    source: https://developer.android.com/reference/android/location/Location
  - language: kotlin
    call: [lucene.LatLonPoint, LatLonPoint.newDistanceQuery]
    takes: _ lat lon
    source: https://lucene.apache.org/core/9_0_0/core/org/apache/lucene/document/LatLonPoint.html
  - language: kotlin
    call: ['.setStartingGeographicPoint', '.setDestinationGeographicPoint']
    takes: lon lat
    source: https://docs.geotools.org/stable/javadocs/org/geotools/referencing/GeodeticCalculator.html
  - language: kotlin
    call: '.getFromLocation'
    imports: Geocoder
    takes: lat lon
    source: https://developer.android.com/reference/android/location/Geocoder
  - language: kotlin
    call: ['.geoadd', '.georadius']
    takes: _ lon lat
    source: https://redis.io/docs/latest/commands/geoadd/
  - language: kotlin
    call: ['.pointXY', '.makePoint']
    imports: spatial4j
    takes: lon lat
    source: https://locationtech.github.io/spatial4j/apidocs/
  - language: kotlin
    call: '.pointLatLon'
    takes: lat lon
    source: https://locationtech.github.io/spatial4j/apidocs/
  - language: kotlin
    call: '.setCircularRegion'
    takes: lat lon
    source: https://developers.google.com/android/reference/com/google/android/gms/location/Geofence.Builder
  - language: kotlin
    call: [Filters.near, Filters.nearSphere, Filters.geoWithinCenter, Filters.geoWithinCenterSphere]
    takes: _ lon lat
    source: https://www.mongodb.com/docs/drivers/java/sync/current/builders/filters/
  - language: kotlin
    call: [org.geojson.Point, geolatte.G2D, geolatte.DSL.g]
    takes: lon lat
    source: https://github.com/GeoLatte/geolatte-geom
  - language: kotlin
    call: graphhopper.GHPoint
    takes: lat lon
    source: https://github.com/graphhopper/graphhopper
  - language: csharp
    call: [NetTopologySuite.Point, NetTopologySuite.Coordinate]
    takes: lon lat
    options: {x: lon, 'y': lat, X: lon, 'Y': lat}
    planar: true
    source: https://learn.microsoft.com/en-us/ef/core/modeling/spatial
  - language: csharp
    call: NetTopologySuite.Envelope
    takes: lon lon lat lat
    planar: true
    box: true
    source: https://learn.microsoft.com/en-us/ef/core/modeling/spatial
  - language: csharp
    call: GeoCoordinate
    takes: lat lon
    source: https://learn.microsoft.com/en-us/dotnet/api/system.device.location.geocoordinate
  - language: csharp
    call:
      [SqlGeography.Point, GeographyPoint.Create, Nest.GeoLocation, GeoJSON.Position,
       GeoJSON.GeographicPosition, Firestore.GeoPoint, Maui.Location, Xamarin.Essentials.Location]
    takes: lat lon
    source: https://learn.microsoft.com/en-us/dotnet/api/microsoft.sqlserver.types.sqlgeography.point
  - language: csharp
    call: [GeoJson2DGeographicCoordinates, GeoJson.Geographic, Cosmos.Spatial.Point]
    takes: lon lat
    source: https://www.mongodb.com/docs/drivers/csharp/current/fundamentals/geo/
  - language: csharp
    call:
      ['.GeoAdd', '.GeoAddAsync', '.GeoRadius', '.GeoRadiusAsync', '.GeoSearch', '.GeoSearchAsync']
    takes: _ lon lat
    source: https://redis.io/docs/latest/commands/geoadd/
  - language: csharp
    call: GeoEntry
    imports: Redis
    takes: lon lat
    source: https://redis.io/docs/latest/commands/geoadd/
  - language: csharp
    call: Location.CalculateDistance  # with fewer, either position may be a Location
    most-arguments: 4
    source: https://learn.microsoft.com/en-us/dotnet/api/microsoft.maui.devices.sensors.location.calculatedistance
  - language: csharp
    call: Location.CalculateDistance
    takes: lat lon lat lon
    source: https://learn.microsoft.com/en-us/dotnet/api/microsoft.maui.devices.sensors.location.calculatedistance
  - language: csharp
    call: ['.NearSphere', '.GeoWithinCenterSphere']
    takes: _ lon lat
    source: https://www.mongodb.com/docs/drivers/csharp/current/fundamentals/geo/
  - language: ruby
    call: '.point'
    imports: [RGeo, factory, FACTORY]
    takes: lon lat
    planar: true
    source: https://github.com/rgeo/rgeo
  - language: ruby
    call: [Geocoder.search, Geocoder.bounding_box, Geocoder.geographic_center]
    takes: 'lat,lon'
    source: https://github.com/alexreisner/geocoder
  - language: ruby
    call: [Geocoder.distance_between, Geocoder.bearing_between]
    takes: 'lat,lon lat,lon'
    source: https://github.com/alexreisner/geocoder
  - language: ruby
    call: Geocoder.coordinates
    gives: 'lat,lon'
    source: https://github.com/alexreisner/geocoder
  - language: ruby
    call: ['.near', '.distance_to', '.distance_from']
    takes: 'lat,lon'
    source: https://github.com/alexreisner/geocoder
  - language: ruby
    call: Geokit.LatLng
    takes: lat lon
    source: https://github.com/geokit/geokit
  - language: ruby
    call: Haversine.distance
    takes: [lat lon lat lon, 'lat,lon lat,lon']
    source: https://github.com/kristianmandrup/haversine
  - language: ruby
    call: H3.from_geo_coordinates
    takes: 'lat,lon'
    source: https://h3geo.org/docs/api/indexing
  - language: ruby
    call: [H3.to_geo_coordinates, H3.to_boundary]
    gives: 'lat,lon'
    source: https://h3geo.org/docs/api/indexing
  - language: ruby
    call: '.geoadd'
    takes: _ lon lat
    source: https://redis.io/docs/latest/commands/geoadd/
  - language: ruby
    call: '.geopos'
    gives: 'lon,lat'
    source: https://redis.io/docs/latest/commands/geopos/
  - language: ruby
    call: reverse_geocoded_by
    takes: lat lon
    source: https://github.com/alexreisner/geocoder
  - language: ruby
    call: near
    imports: geocoded_by
    takes: 'lat,lon'
    source: https://github.com/alexreisner/geocoder
  - language: php
    call:
      [EloquentSpatial.Point, LaravelMysqlSpatial.Point, LaravelPostgis.Point, Location.Coordinate]
    takes: lat lon
    source: https://github.com/MatanYadaev/laravel-eloquent-spatial
  - language: php
    call: Geotools.Coordinate
    takes: 'lat,lon'
    source: https://github.com/thephpleague/geotools
  - language: php
    call: ReverseQuery.fromCoordinates
    takes: lat lon
    source: https://github.com/geocoder-php/Geocoder
  - language: php
    call: Point.makeGeodetic
    takes: lat lon
    source: https://github.com/clickbar/laravel-magellan
  - language: php
    call: [Point.xy, Magellan.Point.make]
    takes: lon lat
    planar: true
    source: https://github.com/brick/geo
  - language: php
    call: [GeoJson.Geometry.Point, GeoJson.Geometry.LineString]
    takes: 'lon,lat'
    source: https://github.com/jmikola/geojson
  - language: php
    call: ['.geoadd', '.georadius']
    takes: _ lon lat
    source: https://redis.io/docs/latest/commands/geoadd/
  - language: php
    call: '.geopos'
    gives: 'lon,lat'
    source: https://redis.io/docs/latest/commands/geopos/
  - language: rust
    call: [geo.Point.new, geo_types.Point.new]
    takes: lon lat
    planar: true
    source: https://docs.rs/geo/latest/geo/
  - language: rust
    call:
      [geo.Point.from, geo_types.Point.from, geo.LineString.from, geo_types.LineString.from,
       geo.Coord.from]
    takes: 'lon,lat'
    planar: true
    source: https://docs.rs/geo/latest/geo/
  - language: rust
    call: [geo.point, geo.coord, geo.Coord, geo_types.point, geo_types.coord, geo_types.Coord]
    options: {x: lon, 'y': lat}
    planar: true
    source: https://docs.rs/geo/latest/geo/
  - language: rust
    call: [geojson.Value.Point, geojson.Value.LineString, geojson.Value.Polygon]
    takes: 'lon,lat'
    source: https://docs.rs/geojson/latest/geojson/
  - language: rust
    call: [h3o.LatLng.new, geoutils.Location.new, s2.LatLng.from_degrees]
    takes: lat lon
    source: https://docs.rs/h3o/latest/h3o/struct.LatLng.html
  - language: rust
    call: '.inverse'
    imports: geographiclib
    takes: lat lon lat lon
    source: https://docs.rs/geographiclib-rs/latest/geographiclib_rs/
  - language: cpp
    call: [QGeoCoordinate, S2LatLng.FromDegrees]
    takes: lat lon
    source: https://doc.qt.io/qt-6/qgeocoordinate.html
  - language: cpp
    call: '.Inverse'
    imports: GeographicLib
    takes: lat lon lat lon
    source: https://geographiclib.sourceforge.io/C++/doc/classGeographicLib_1_1Geodesic.html
  - language: cpp
    call: ['.Direct', UTMUPS.Forward]
    imports: GeographicLib
    takes: lat lon
    source: https://geographiclib.sourceforge.io/C++/doc/classGeographicLib_1_1Geodesic.html
  - language: cpp
    call: [OGRPoint, QgsPointXY, geos.Coordinate]
    takes: lon lat
    planar: true
    source: https://gdal.org/en/stable/api/ogrgeometry_cpp.html
  - language: cpp
    call: osmium.Location
    takes: lon lat
    source: https://osmcode.org/libosmium/manual.html
  - language: cpp
    call: ['.Forward', '.Reset']
    imports: LocalCartesian
    unless: [Mercator, Conic, Equidistant, Gnomonic, Stereographic]
    takes: lat lon
    source: https://geographiclib.sourceforge.io/C++/doc/classGeographicLib_1_1LocalCartesian.html
  - language: sql
    call: [ST_MakePoint, ST_Point, ST_PointZ, MakePoint]
    takes: lon lat
    planar: true
    source: https://postgis.net/docs/ST_MakePoint.html
  - language: sql
    call: ST_MakeEnvelope
    takes: lon lat lon lat
    planar: true
    box: true
    source: https://postgis.net/docs/ST_MakeEnvelope.html
  - language: sql
    call: [ST_MakePoint, ST_Point]
    imports: snowflake
    takes: lon lat
    spherical: true
    source: https://docs.snowflake.com/en/sql-reference/functions/st_makepoint
  - language: sql
    call: [ST_Distance_Sphere, ST_Distance_Spheroid, ST_DWithin_Spheroid]
    imports: duckdb
    takes: 'lat,lon lat,lon'
    unless: [geometry_always_xy]
    source: https://duckdb.org/docs/stable/core_extensions/spatial/functions
  - language: sql
    call: ST_GeogPoint
    takes: lon lat
    spherical: true
    source: https://cloud.google.com/bigquery/docs/reference/standard-sql/geography_functions
  - language: sql
    call: point
    takes: lon lat
    planar: true
    source: https://www.postgresql.org/docs/current/earthdistance.html
  - language: sql
    call: ll_to_earth
    takes: lat lon
    source: https://www.postgresql.org/docs/current/earthdistance.html
  - language: sql
    call: 'geography::Point'
    takes: lat lon
    spherical: true
    source: https://learn.microsoft.com/en-us/sql/t-sql/spatial-geography/point-geography-data-type
  - language: sql
    call: [greatCircleDistance, geoDistance]
    takes: lon lat lon lat
    source: https://clickhouse.com/docs/sql-reference/functions/geo/coordinates
