version: 1
table: geo-measures
description: Calls that measure, or take a distance, and the unit that they use.
columns:
  returns:
    description: >-
      The unit of the result. With `coordinates` and `area` it is the operands' own, and with
      `configured` it is Geocoder's setting. A `bearing` runs from -180 to 180 degrees.
    enum: [metres, kilometres, miles, radians, degrees, bearing, coordinates, area, configured]
  result-at:
    description: Where the distance lies in a result of several parts.
    type: array
  writes:
    description: The position, from 0, of an argument into which it writes a distance in metres.
    type: integer
  of-arguments:
    description: It measures its arguments, and its receiver is no geometry.
    type: boolean
  geometries:
    description: How many geometries it works on, the receiver first. Only for a planar measure.
    type: integer
  radius:
    description: The position, from 0, of an argument that is a distance.
    type: integer
  radius-in:
    description: That argument's unit, when it is not the operands' own.
    enum: [metres, kilometres, miles, configured]
  unit-option:
    description: >-
      An argument from this position on, or a keyword, may name another unit, or give the globe's
      radius in one.
    type: integer
  radians:
    description: It takes its coordinates in radians.
    type: boolean
  ranks:
    description: It finds near neighbours by distance on a plane.
    type: boolean
  property:
    description: It is read with no call.
    type: boolean
  in-database:
    description: It builds SQL, so the database's rules hold.
    type: boolean
  metric:
    description: The row holds only when the call, or its estimator, is given this `metric`, or has it by default.
    type: string
  unless:
    description: The row is not trusted in a file that also mentions one of these.
    type: array
rows:
  - language: javascript
    call: [turf.distance, turf.rhumbDistance, turf.pointToLineDistance]
    returns: kilometres
    unit-option: 2
    source: https://turfjs.org/docs/api/distance
  - language: javascript
    call: turf.length
    returns: kilometres
    unit-option: 1
    source: https://turfjs.org/docs/api/length
  - language: javascript
    call: [turf.buffer, turf.circle, turf.along]
    radius: 1
    radius-in: kilometres
    unit-option: 2
    source: https://turfjs.org/docs/api/buffer
  - language: javascript
    call: turf.destination
    radius: 1
    radius-in: kilometres
    unit-option: 3
    source: https://turfjs.org/docs/api/destination
  - language: javascript
    call: [geolib.getDistance, geolib.getPreciseDistance, geolib.getPathLength]
    returns: metres
    source: https://github.com/manuelbieh/geolib
  - language: javascript
    call: geolib.isPointWithinRadius
    radius: 2
    radius-in: metres
    source: https://github.com/manuelbieh/geolib
  - language: javascript
    call: [geolib.getBoundsOfDistance, geolib.computeDestinationPoint, geofire.geohashQueryBounds]
    radius: 1
    radius-in: metres
    source: https://github.com/manuelbieh/geolib
  - language: javascript
    call: geofire.distanceBetween
    returns: kilometres
    source: https://firebase.google.com/docs/firestore/solutions/geoqueries
  - language: javascript
    call: '.distanceTo'
    imports: [L.latLng, getLatLng, 'LatLng(', 'LngLat(']
    returns: metres
    unless: [latLngToContainerPoint, latLngToLayerPoint, '.project(', three]
    source: https://leafletjs.com/reference.html#latlng-distanceto
  - language: javascript
    call: '.computeDistanceBetween'
    returns: metres
    unit-option: 2
    source: https://developers.google.com/maps/documentation/javascript/reference/geometry
  - language: javascript
    call: '.computeLength'
    returns: metres
    unit-option: 1
    source: https://developers.google.com/maps/documentation/javascript/reference/geometry
  - language: javascript
    call: [ol.sphere.getDistance, ol.sphere.getLength]
    returns: metres
    unit-option: 2
    source: https://openlayers.org/en/latest/apidoc/module-ol_sphere.html
  - language: javascript
    call: d3.geoDistance
    returns: radians
    source: https://d3js.org/d3-geo/math
  - language: javascript
    call: [L.circle, leaflet.circle, react.leaflet.Circle]
    radius: 1
    radius-in: metres
    source: https://leafletjs.com/reference.html#circle
  - language: javascript
    call: google.maps.Circle
    radius: 0
    radius-in: metres
    source: https://developers.google.com/maps/documentation/javascript/reference/polygon
  - language: javascript
    call: '.setRadius'
    imports: ['L.circle(', maps.Circle]
    radius: 0
    radius-in: metres
    source: https://leafletjs.com/reference.html#circle
  - language: python
    call: ['.distance', '.hausdorff_distance']
    imports: [shapely, gis, geopandas, geoalchemy]
    geometries: 2
    returns: coordinates
    source: https://shapely.readthedocs.io/en/stable/manual.html
  - language: python
    call: '.buffer'
    imports: [shapely, gis, geopandas, geoalchemy]
    geometries: 1
    radius: 0
    source: https://shapely.readthedocs.io/en/stable/manual.html
  - language: python
    call: '.dwithin'
    imports: [shapely, gis, geopandas, geoalchemy]
    geometries: 2
    radius: 1
    source: https://shapely.readthedocs.io/en/stable/manual.html
  - language: python
    call: '.length'
    imports: [shapely, gis, geopandas, geoalchemy]
    geometries: 1
    returns: coordinates
    property: true
    source: https://shapely.readthedocs.io/en/stable/manual.html
  - language: python
    call: '.area'
    imports: [shapely, gis, geopandas, geoalchemy]
    geometries: 1
    returns: area
    property: true
    source: https://shapely.readthedocs.io/en/stable/manual.html
  - language: python
    call: [shapely.distance, math.dist, scipy.euclidean, sklearn.euclidean_distances]
    geometries: 2
    returns: coordinates
    source: https://docs.scipy.org/doc/scipy/reference/spatial.distance.html
  - language: python
    call: [scipy.KDTree, scipy.cKDTree, sklearn.KDTree]
    geometries: 1
    ranks: true
    source: https://docs.scipy.org/doc/scipy/reference/generated/scipy.spatial.KDTree.html
  - language: python
    call: [func.ST_Distance, sqlalchemy.func.ST_Distance, geoalchemy2.ST_Distance]
    geometries: 2
    returns: coordinates
    in-database: true
    source: https://postgis.net/docs/ST_Distance.html
  - language: python
    call: [func.ST_DWithin, sqlalchemy.func.ST_DWithin, geoalchemy2.ST_DWithin]
    geometries: 2
    radius: 2
    in-database: true
    source: https://postgis.net/docs/ST_DWithin.html
  - language: python
    call: [func.ST_Buffer, sqlalchemy.func.ST_Buffer, geoalchemy2.ST_Buffer]
    geometries: 1
    radius: 1
    in-database: true
    source: https://postgis.net/docs/ST_Buffer.html
  - language: python
    call: [func.ST_Area, sqlalchemy.func.ST_Area, geoalchemy2.ST_Area]
    geometries: 1
    returns: area
    in-database: true
    source: https://postgis.net/docs/ST_Area.html
  - language: python
    call: [func.ST_DistanceSphere, sqlalchemy.func.ST_DistanceSphere, func.ST_Distance_Sphere]
    returns: metres
    unit-option: 2
    source: https://postgis.net/docs/ST_DistanceSphere.html
  - language: python
    call: '.inv'
    imports: Geod
    returns: metres
    result-at: [2]
    source: https://pyproj4.github.io/pyproj/stable/api/geod.html
  - language: python
    call: '.fwd'
    imports: Geod
    radius: 3
    radius-in: metres
    source: https://pyproj4.github.io/pyproj/stable/api/geod.html
  - language: python
    call: ['.geometry_length', '.line_length']
    imports: Geod
    returns: metres
    source: https://pyproj4.github.io/pyproj/stable/api/geod.html
  - language: python
    call: [haversine.haversine, haversine.haversine_vector]
    returns: kilometres
    unit-option: 2
    source: https://github.com/mapado/haversine
  - language: python
    call: sklearn.haversine_distances
    radians: true
    source: https://scikit-learn.org/stable/modules/generated/sklearn.metrics.pairwise.haversine_distances.html
  - language: python
    call:
      [sklearn.BallTree, sklearn.pairwise_distances, '.fit', '.fit_predict', '.kneighbors',
       '.query_radius', '.query']
    imports: sklearn
    metric: haversine
    radians: true
    source: https://scikit-learn.org/stable/modules/generated/sklearn.neighbors.BallTree.html
  - language: javascript
    call: [turf.bearing, turf.rhumbBearing]
    returns: bearing
    source: https://turfjs.org/docs/api/bearing
  - language: javascript
    call: '.computeHeading'
    returns: bearing
    source: https://developers.google.com/maps/documentation/javascript/reference/geometry
  - language: javascript
    call: ['.geodist', '.geoDist']
    returns: metres
    unit-option: 3
    source: https://redis.io/docs/latest/commands/geodist/
  - language: javascript
    call: [haversine.distance, haversine.distance.default]
    returns: metres
    source: https://github.com/dcousens/haversine-distance
  - language: javascript
    call: [turf.lineSliceAlong, turf.lineChunk, turf.transformTranslate, turf.clustersDbscan]
    radius: 1
    radius-in: kilometres
    unit-option: 2
    source: https://turfjs.org/docs/api/lineChunk
  - language: javascript
    call: '.distance'
    imports: ['map.distance(']
    returns: metres
    unless: [CRS.Simple, turf]
    source: https://leafletjs.com/reference.html#map-distance
  - language: javascript
    call: '.computeOffset'
    radius: 1
    radius-in: metres
    unit-option: 3
    source: https://developers.google.com/maps/documentation/javascript/reference/geometry
  - language: go
    call: orb.geo.Bearing
    returns: bearing
    source: https://pkg.go.dev/github.com/paulmach/orb/geo
  - language: ruby
    call: ['.distance_to', '.distance_from']
    imports: geocoded_by
    returns: configured
    unit-option: 1
    source: https://github.com/alexreisner/geocoder
  - language: ruby
    call: '.near'
    radius: 1
    radius-in: configured
    unit-option: 2
    source: https://github.com/alexreisner/geocoder
  - language: python
    call: folium.Circle
    radius: 1
    radius-in: metres
    source: https://python-visualization.github.io/folium/latest/reference.html
  - language: python
    call: [scipy.cdist, sklearn.pairwise_distances]
    metric: euclidean
    geometries: 2
    returns: coordinates
    source: https://docs.scipy.org/doc/scipy/reference/spatial.distance.html
  - language: python
    call: [sklearn.BallTree, scipy.pdist]
    metric: euclidean
    geometries: 1
    ranks: true
    source: https://scikit-learn.org/stable/modules/neighbors.html
  - language: python
    call: ['.fit', '.fit_predict']
    imports: sklearn
    metric: euclidean
    geometries: 1
    of-arguments: true
    ranks: true
    source: https://scikit-learn.org/stable/modules/neighbors.html
  - language: python
    call: '.ST_Distance'
    geometries: 2
    returns: coordinates
    in-database: true
    source: https://geoalchemy-2.readthedocs.io/en/latest/spatial_functions.html
  - language: python
    call: '.ST_DWithin'
    geometries: 2
    radius: 1
    in-database: true
    source: https://geoalchemy-2.readthedocs.io/en/latest/spatial_functions.html
  - language: python
    call: '.ST_Buffer'
    geometries: 1
    radius: 0
    in-database: true
    source: https://geoalchemy-2.readthedocs.io/en/latest/spatial_functions.html
  - language: python
    call: '.ST_Area'
    geometries: 1
    returns: area
    in-database: true
    source: https://geoalchemy-2.readthedocs.io/en/latest/spatial_functions.html
  - language: python
    call: [func.ST_Length, sqlalchemy.func.ST_Length, geoalchemy2.ST_Length]
    geometries: 1
    returns: coordinates
    in-database: true
    source: https://geoalchemy-2.readthedocs.io/en/latest/spatial_functions.html
  - language: python
    call: '.sjoin_nearest'
    geometries: 1
    of-arguments: true
    ranks: true
    source: https://geopandas.org/en/stable/docs/reference/api/geopandas.sjoin_nearest.html
  - language: python
    call: [osmnx.great_circle, osmnx.great_circle_vec]
    returns: metres
    unit-option: 4
    source: https://osmnx.readthedocs.io/en/stable/user-reference.html
  - language: python
    call: '.geodist'
    returns: metres
    unit-option: 3
    source: https://redis.io/docs/latest/commands/geodist/
  - language: go
    call: [planar.Distance, planar.DistanceSquared, planar.DistanceFrom, xy.Distance]
    geometries: 2
    returns: coordinates
    source: https://pkg.go.dev/github.com/paulmach/orb/planar
  - language: go
    call: planar.Length
    geometries: 1
    returns: coordinates
    source: https://pkg.go.dev/github.com/paulmach/orb/planar
  - language: go
    call: planar.Area
    geometries: 1
    returns: area
    source: https://pkg.go.dev/github.com/paulmach/orb/planar
  - language: go
    call: [orb.geo.Distance, orb.geo.DistanceHaversine, orb.geo.Length, orb.geo.LengthHaversine]
    returns: metres
    source: https://pkg.go.dev/github.com/paulmach/orb/geo
  - language: go
    call: [orb.geo.NewBoundAroundPoint, orb.geo.BoundPad]
    radius: 1
    radius-in: metres
    source: https://pkg.go.dev/github.com/paulmach/orb/geo
  - language: go
    call: '.GreatCircleDistance'
    returns: kilometres
    source: https://pkg.go.dev/github.com/kellydunn/golang-geo
  - language: go
    call: orb.geo.PointAtBearingAndDistance
    radius: 2
    radius-in: metres
    source: https://pkg.go.dev/github.com/paulmach/orb/geo
  - language: go
    call: '.Distance'
    imports: s2.LatLng
    returns: radians
    source: https://pkg.go.dev/github.com/golang/geo/s2#LatLng.Distance
  - language: go
    call: umahmood.haversine.Distance
    returns: miles
    result-at: [0]
    source: https://pkg.go.dev/github.com/umahmood/haversine
  - language: java
    call: '.distance'
    imports: jts
    geometries: 2
    returns: coordinates
    source: https://locationtech.github.io/jts/javadoc/
  - language: java
    call: '.isWithinDistance'
    geometries: 2
    radius: 1
    source: https://locationtech.github.io/jts/javadoc/
  - language: java
    call: '.buffer'
    imports: jts
    geometries: 1
    radius: 0
    source: https://locationtech.github.io/jts/javadoc/
  - language: java
    call: '.getLength'
    imports: jts
    geometries: 1
    returns: coordinates
    source: https://locationtech.github.io/jts/javadoc/
  - language: java
    call: '.getArea'
    imports: jts
    geometries: 1
    returns: area
    source: https://locationtech.github.io/jts/javadoc/
  - language: java
    call: '.distanceTo'
    imports: android.location
    returns: metres
    source: https://developer.android.com/reference/android/location/Location
  - language: java
    call: '.bearingTo'
    imports: android.location
    returns: bearing
    source: https://developer.android.com/reference/android/location/Location
  - language: java
    call:
      ['.getOrthodromicDistance', SphericalUtil.computeDistanceBetween, SloppyMath.haversinMeters,
       JTS.orthodromicDistance]
    returns: metres
    source: https://docs.geotools.org/stable/javadocs/org/geotools/referencing/GeodeticCalculator.html
  - language: java
    call: '.calcDistance'
    imports: spatial4j
    returns: degrees
    source: https://locationtech.github.io/spatial4j/apidocs/
  - language: java
    call: Location.distanceBetween
    writes: 4
    source: https://developer.android.com/reference/android/location/Location
  - language: java
    call: '.setCircularRegion'
    radius: 2
    radius-in: metres
    source: https://developers.google.com/android/reference/com/google/android/gms/location/Geofence.Builder
  - language: java
    call: SphericalUtil.computeLength
    returns: metres
    source: https://github.com/googlemaps/android-maps-utils
  - language: java
    call: SphericalUtil.computeOffset
    radius: 1
    radius-in: metres
    source: https://github.com/googlemaps/android-maps-utils
  - language: java
    call: LatLonPoint.newDistanceQuery
    radius: 3
    radius-in: metres
    source: https://lucene.apache.org/core/9_0_0/core/org/apache/lucene/document/LatLonPoint.html
  - language: java
    call: [Point2D.distance, Point2D.distanceSq]
    geometries: 4
    returns: coordinates
    source: https://docs.oracle.com/en/java/javase/21/docs/api/java.desktop/java/awt/geom/Point2D.html
  - language: kotlin
    call: '.distance'
    imports: jts
    geometries: 2
    returns: coordinates
    source: https://locationtech.github.io/jts/javadoc/
  - language: kotlin
    call: '.isWithinDistance'
    geometries: 2
    radius: 1
    source: https://locationtech.github.io/jts/javadoc/
  - language: kotlin
    call: '.buffer'
    imports: jts
    geometries: 1
    radius: 0
    source: https://locationtech.github.io/jts/javadoc/
  - language: kotlin
    call: '.getLength'
    imports: jts
    geometries: 1
    returns: coordinates
    source: https://locationtech.github.io/jts/javadoc/
  - language: kotlin
    call: '.getArea'
    imports: jts
    geometries: 1
    returns: area
    source: https://locationtech.github.io/jts/javadoc/
  - language: kotlin
    call: '.distanceTo'
    imports: android.location
    returns: metres
    source: https://developer.android.com/reference/android/location/Location
  - language: kotlin
    call: '.bearingTo'
    imports: android.location
    returns: bearing
    source: https://developer.android.com/reference/android/location/Location
  - language: kotlin
    call:
      ['.getOrthodromicDistance', SphericalUtil.computeDistanceBetween, SloppyMath.haversinMeters,
       JTS.orthodromicDistance]
    returns: metres
    source: https://docs.geotools.org/stable/javadocs/org/geotools/referencing/GeodeticCalculator.html
  - language: kotlin
    call: '.area'
    imports: jts
    geometries: 1
    returns: area
    property: true
    source: https://locationtech.github.io/jts/javadoc/
  - language: kotlin
    call: '.calcDistance'
    imports: spatial4j
    returns: degrees
    source: https://locationtech.github.io/spatial4j/apidocs/
  - language: kotlin
    call: Location.distanceBetween
    writes: 4
    source: https://developer.android.com/reference/android/location/Location
  - language: kotlin
    call: '.setCircularRegion'
    radius: 2
    radius-in: metres
    source: https://developers.google.com/android/reference/com/google/android/gms/location/Geofence.Builder
  - language: kotlin
    call: SphericalUtil.computeLength
    returns: metres
    source: https://github.com/googlemaps/android-maps-utils
  - language: kotlin
    call: SphericalUtil.computeOffset
    radius: 1
    radius-in: metres
    source: https://github.com/googlemaps/android-maps-utils
  - language: kotlin
    call: LatLonPoint.newDistanceQuery
    radius: 3
    radius-in: metres
    source: https://lucene.apache.org/core/9_0_0/core/org/apache/lucene/document/LatLonPoint.html
  - language: kotlin
    call: [Point2D.distance, Point2D.distanceSq]
    geometries: 4
    returns: coordinates
    source: https://docs.oracle.com/en/java/javase/21/docs/api/java.desktop/java/awt/geom/Point2D.html
  - language: kotlin
    call: '.length'
    imports: jts
    geometries: 1
    returns: coordinates
    property: true
    source: https://locationtech.github.io/jts/javadoc/
  - language: csharp
    call: '.Distance'
    imports: NetTopologySuite
    geometries: 2
    returns: coordinates
    source: https://learn.microsoft.com/en-us/ef/core/modeling/spatial
  - language: csharp
    call: '.IsWithinDistance'
    geometries: 2
    radius: 1
    source: https://learn.microsoft.com/en-us/ef/core/modeling/spatial
  - language: csharp
    call: '.Buffer'
    imports: NetTopologySuite
    geometries: 1
    radius: 0
    source: https://learn.microsoft.com/en-us/ef/core/modeling/spatial
  - language: csharp
    call: '.Area'
    imports: NetTopologySuite
    geometries: 1
    returns: area
    property: true
    source: https://learn.microsoft.com/en-us/ef/core/modeling/spatial
  - language: csharp
    call: '.GetDistanceTo'
    returns: metres
    source: https://learn.microsoft.com/en-us/dotnet/api/system.device.location.geocoordinate.getdistanceto
  - language: csharp
    call: '.Length'
    imports: NetTopologySuite
    geometries: 1
    returns: coordinates
    property: true
    source: https://learn.microsoft.com/en-us/ef/core/modeling/spatial
  - language: ruby
    call: '.distance'
    geometries: 2
    returns: coordinates
    source: https://github.com/rgeo/rgeo
  - language: ruby
    call: '.buffer'
    imports: [RGeo, factory, FACTORY]
    geometries: 1
    radius: 0
    source: https://github.com/rgeo/rgeo
  - language: ruby
    call: Geocoder.distance_between
    returns: configured
    unit-option: 2
    source: https://github.com/alexreisner/geocoder
  - language: ruby
    call: Geocoder.bounding_box
    radius: 1
    radius-in: configured
    unit-option: 2
    source: https://github.com/alexreisner/geocoder
  - language: ruby
    call: near
    imports: geocoded_by
    radius: 1
    radius-in: configured
    unit-option: 2
    source: https://github.com/alexreisner/geocoder
  - language: php
    call: '.getDistance'
    imports: 'Location\Distance'
    returns: metres
    source: https://github.com/mjaschen/phpgeo
  - language: php
    call: '.whereDistanceSphere'
    radius: 3
    radius-in: metres
    source: https://github.com/MatanYadaev/laravel-eloquent-spatial
  - language: rust
    call: '.euclidean_distance'
    geometries: 2
    returns: coordinates
    source: https://docs.rs/geo/latest/geo/
  - language: rust
    call: Euclidean.distance
    geometries: 2
    returns: coordinates
    source: https://docs.rs/geo/latest/geo/
  - language: rust
    call: '.euclidean_length'
    geometries: 1
    returns: coordinates
    source: https://docs.rs/geo/latest/geo/
  - language: rust
    call: ['.unsigned_area', '.signed_area']
    geometries: 1
    returns: area
    source: https://docs.rs/geo/latest/geo/
  - language: rust
    call: ['.haversine_distance', '.geodesic_distance', '.haversine_length', '.geodesic_length']
    returns: metres
    source: https://docs.rs/geo/latest/geo/
  - language: rust
    call: [Haversine.distance, Geodesic.distance]
    returns: metres
    source: https://docs.rs/geo/latest/geo/
  - language: rust
    call: ['.vincenty_distance', '.rhumb_distance']
    returns: metres
    source: https://docs.rs/geo/latest/geo/
  - language: cpp
    call: '.distanceTo'
    imports: QGeoCoordinate
    returns: metres
    source: https://doc.qt.io/qt-6/qgeocoordinate.html
  - language: cpp
    call: '.Distance'
    imports: OGR
    geometries: 2
    returns: coordinates
    source: https://gdal.org/en/stable/api/ogrgeometry_cpp.html
  - language: cpp
    call: '.Buffer'
    imports: OGR
    geometries: 1
    radius: 0
    source: https://gdal.org/en/stable/api/ogrgeometry_cpp.html
  - language: cpp
    call: '.Inverse'
    imports: GeographicLib
    writes: 4
    source: https://geographiclib.sourceforge.io/C++/doc/classGeographicLib_1_1Geodesic.html
  - language: cpp
    call: '.atDistanceAndAzimuth'
    radius: 0
    radius-in: metres
    source: https://doc.qt.io/qt-6/qgeocoordinate.html
  - language: sql
    call: [ST_Distance, ST_MaxDistance]
    geometries: 2
    returns: coordinates
    source: https://postgis.net/docs/ST_Distance.html
  - language: sql
    call: ST_DWithin
    geometries: 2
    radius: 2
    source: https://postgis.net/docs/ST_DWithin.html
  - language: sql
    call: [ST_Buffer, ST_Expand, ST_ClusterDBSCAN, ST_ClusterWithin]
    geometries: 1
    radius: 1
    source: https://postgis.net/docs/ST_Buffer.html
  - language: sql
    call: [ST_Length, ST_Perimeter]
    geometries: 1
    returns: coordinates
    source: https://postgis.net/docs/ST_Length.html
  - language: sql
    call: ST_Area
    geometries: 1
    returns: area
    source: https://postgis.net/docs/ST_Area.html
  - language: sql
    call: [ST_DistanceSphere, ST_Distance_Sphere]
    returns: metres
    unit-option: 2
    source: https://postgis.net/docs/ST_DistanceSphere.html
  - language: sql
    call: [ST_DistanceSpheroid, ST_LengthSpheroid]
    returns: metres
    source: https://postgis.net/docs/ST_Distance_Spheroid.html
  - language: sql
    call: [ST_Distance_Spheroid, ST_Length_Spheroid, ST_Perimeter_Spheroid]
    returns: metres
    source: https://duckdb.org/docs/stable/core_extensions/spatial/functions
  - language: sql
    call: ST_DWithin_Spheroid
    radius: 2
    radius-in: metres
    source: https://duckdb.org/docs/stable/core_extensions/spatial/functions
  - language: sql
    call: earth_distance
    returns: metres
    source: https://www.postgresql.org/docs/current/earthdistance.html
  - language: sql
    call: earth_box
    radius: 1
    radius-in: metres
    source: https://www.postgresql.org/docs/current/earthdistance.html
  - language: sql
    call: STDistance
    geometries: 1
    returns: coordinates
    source: https://learn.microsoft.com/en-us/sql/t-sql/spatial-geography/stdistance-geography-data-type
