# How programs and geo libraries spell axes, units and arithmetic. Words are in lower case, and are
# matched against the parts of a name or of a file.

# The axes.
latitude: lat latitude
longitude: lng lon long longitude
# The compass points that stand for a longitude, and for a latitude.
meridians: east west
parallels: north south
# Words that only suggest an axis.
eastward: east left maxx minx right west x xmax xmin xs
northward: bottom maxy miny north south top y ymax ymin ys
# A direction on the compass. The first list means nothing else.
bearing: azimuth azimuths bearing bearings
heading: brng cog hdg heading headings
# These are bearings only beside a unit of angle, or in a file about navigation.
course: course courses crs track yaw
# A direction is a bearing when one of the second list has it.
direction: deg degrees dir direction directions dirs from
directed: compass gust swell wave wind
# A file with one of these is about navigation; with one of the second list, its `heading` is.
navigation: 360 aircraft azimuth bearing compass deg degree degrees gps knots vessel
steering: 180 drone north rudder speed steer turn yaw
# Parts of a name that make it a difference, the low edge of a box, or the high edge.
delta: buffer change d delta diff difference dist distance drift error extent gap half margin offset
  pad padding radius range reach res resolution shift size span spread step threshold tolerance width
low-edge: left lo low lower min nw southwest sw west
high-edge: east hi high max ne northeast right upper
# Those of them that promise an order.
ordered-edges: hi high lo low lower max min upper
# Parts that may follow an axis and leave it one: `latMin`, but not `latField`.
qualifier: a avg b bound bottom c center centre coord dec decimal dest dst e edge end f float from geo
  gps ground i in j mean mid my n new north now num old origin over param prev r raw s se south src
  start str sum to top total true val value values w
# Parts that make a name something other than the axis that it mentions, or than a length.
not-an-axis: by cos cosine count has idx index invalid is num per sin sine tan valid validate with
not-a-length: alt altitude area cost depth elevation factor fare fee fifty five format half height
  hundred is one per price rate ratio scale sq square ten three twenty two use
# Parts that may follow a leading unit: `milesAway`.
after-a-unit: apart away between driven from left remaining to traveled travelled
# Parts that put a coordinate on a plane.
projected: col column easting enu ned northing pixel pixels px tile utm x

# Units.
metres: m meter meters metre metres
kilometres: kilometer kilometers kilometre kilometres km kms
miles: mi mile miles
nautical miles: nautical nauticalmiles nm nmi
feet: feet ft
degrees: dd deg degree degrees degs
radians: rad radian radians rads
areas: acre acres ha hectare hectares km m sqft sqkm sqm square
# A speed, and the length that it counts.
speeds: kmh=km kmph=km kph=km mph=mi mps=m
# The option that names a unit, and the calls that take one after a length.
unit-options: RadiusUnit Unit unit units
taking-a-unit: byradius d distance georadius georadiusasync geosearch geosearchcircle near

# Each operation, then its names in lower case with no underscores.
mathematics: '**=pow,power,powf,powi *=multiply /=divide,dividedby,fdiv square=sq,sqr,square,squared
  sqrt=qsqrt,sqrt hypot=hypot abs=abs,absolutevalue,fabs,qabs round=ceil,floor,int,intval,round,roundtoint,toi,toint,trunc
  sin=qsin,sin,sincos,sinf cos=cos,cosf,qcos tan=qtan,tan asin=arcsin,asin,qasin
  acos=acos,arccos,qacos atan=arctan,atan
  atan2=arctan2,atan2,qatan2 %=floormod,fmod,mod,modulo,rem,remeuclid centred=ieeerem,ieeeremainder,remainder
  min=coerceatmost,fmin,least,min,minimum,minof max=coerceatleast,fmax,greatest,max,maximum,maxof
  clamp=clamp,clip,coercein
  radians=asradians,deg2rad,degree2radian,degrees2radians,degreestorad,degreestoradians,degreetorad,degreetoradian,degtorad,degtoradians,inradians,qdegreestoradians,rad,radian,radians,torad,toradian,toradians,torads
  degrees=asdegrees,deg,degree,degrees,indegrees,qradianstodegrees,rad2deg,radian2degree,radians2degrees,radianstodeg,radianstodegrees,radiantodegree,radtodeg,radtodegrees,todeg,todegree,todegrees'
# Constants that a library defines: the radians in a degree, and the reverse.
radians-per-degree: d2r deg2rad deg_to_rad to_rad torad
degrees-per-radian: r2d rad2deg rad_to_deg
# Types whose `degrees(x)` and `radians(x)` state the unit of x.
angle-types: Angle
# The remainders that keep the dividend's sign.
signed-remainders: fmod rem remainder
# Modules whose functions take their subject as an argument.
maths-modules: _ boost Collectors d3 decimal double f32 f64 func glm jnp lodash math models np numpy sa
  stat statistics stats std strconv torch turf util utils
# Calls that round a number, or wrap a value, and leave its axis and its unit.
reformatting: coalesce encodeURIComponent number_format presence round Round strip to_shape toFixed
  toRaw trim unref unwrap_or urlencode
# Properties that give their holder's number or list.
held-values: asDouble asJsonArray asJsonObject double jsonArray jsonObject jsonPrimitive Value values
# The two items of a pair.
first-item: component1 first First Item1
second-item: component2 Item2 last Last second
# Calls that give the named columns of some rows, and that pair each element with the next.
plucking: pluck values_list
neighbouring: each_cons pairwise windowed windows zipWithNext
# Calls that join texts.
joining-texts: implode join Join joinToString
# Calls that write a named value: `put("lat", x)`.
named-writes: Add append put set Set
# Statistics of a series.
summing: accumulate aggregate array_reduce array_sum fold fsum inject reduce sum sumby sumbydouble sumof
averaging: average averageby averagingdouble averagingint avg fmean mean meanby nanmean
least: amin fmin least min minimum minmax minof minofornull minornull nanmin
greatest: amax fmax greatest max maximum maxof maxofornull maxornull minmax nanmax
# Calls that give a series in windows or groups.
windowing: ewm expanding groupby resample rolling shift
# The tests of a query for a lower bound, an upper, or both.
lower-bounds: ge greaterthan greaterthanorequalto gt gte morethanorequal
upper-bounds: le lessthan lessthanorequal lessthanorequalto lt lte
both-bounds: between between? inrange isbetween wherebetween
# Calls that search within a distance.
proximity-searches: dwithin findnearby georadius geosearch near nearby nearbys nearest searchnearby
  stdwithin within withindistance withinradius

# A geometry's coordinates, its envelope, and the parts that keep its reference system.
x-fields: getX st_x ST_X x X
y-fields: getY st_y ST_Y y Y
envelopes: bbox bound bounds envelope extent getmaxx getminx maxx minx st_xmax st_xmin total_bounds
geometry-parts: boundary buffer Buffer centroid Centroid convex_hull Coordinate coords envelope exterior
  getCentroid getCoordinate getInteriorPoint intersection point_on_surface representative_point simplify
  union
# Calls that make a geometry in the reference system of their argument.
geometry-makers: createLineString CreateLineString createPoint CreatePoint createPolygon CreatePolygon
  GeoSeries st_boundary st_buffer st_centroid st_closestpoint st_collect st_convexhull st_difference
  st_endpoint st_envelope st_exteriorring st_intersection st_makeline st_makepolygon st_makevalid
  st_multi st_simplify st_startpoint st_union unary_union
# Calls that give a geometry a reference system, and those that also move it there.
placing: set_crs st_geometryfromtext st_geomfromewkt st_geomfromtext st_linefromtext st_pointfromtext
  st_polygonfromtext st_setsrid ST_SetSRID st_srid
projecting: project ProjectTo st_transform ST_Transform to_crs transform Transform
# Calls that name a reference system.
naming-a-system: CRS from_epsg from_user_input
# GeoJSON's types, and the names of what holds one.
geometry-types: LineString MultiLineString MultiPoint MultiPolygon Point Polygon
geometry-holders: geojson geom geometry
# Types that fix the order of a pair.
latitude-first-types: LatLngExpression LatLngTuple
longitude-first-types: LngLatLike orb.LineString orb.Point orb.Ring
# Fields that mostly do.
longitude-first-fields: bbox coordinates extent
# Calls that give a map library's own point or box.
position-objects: cameraForBounds containerPointToLatLng extend getBounds getCenter getLatLng getLatLngs
  getLngLat getNorthEast getNorthWest getSouthEast getSouthWest latLng LatLng latLngBounds LatLngBounds
  layerPointToLatLng LngLat LngLatBounds pad unproject wrap
# Options with which a program reads or writes GeoJSON in an order of its own.
order-hooks: coordstolatlng
# What works in either order of the axes, as long as all its shapes agree: on GeoJSON, and on any plane.
geojson-tests: bbox booleanContains booleanIntersects booleanPointInPolygon booleanWithin inside
  pointsWithinPolygon Supercluster
planar-tests: contains Contains convexHull ConvexHull coveredBy covers Covers intersection Intersection
  intersects Intersects KdTree nearest_points Quadtree STRtree within Within
# Indexes of points.
point-indexes: 2dsphere GEO2D Geo2DSphere geo_point GeoSpatialIndexed GEOSPHERE
# The edges of a web map's view, which run on past ±180°.
view-edges: _northEast _southWest getEast getLonEast getLonWest getNorthEast getSouthWest getWest
# Estimators that measure on a plane unless they are told otherwise.
euclidean-estimators: AgglomerativeClustering BallTree cdist DBSCAN HDBSCAN KMeans NearestNeighbors
  OPTICS pairwise_distances pdist
# Entity Framework's ways of loading rows, after which a measure runs in memory.
loading-rows: AsEnumerable ToArray ToArrayAsync ToList ToListAsync

# What a file mentions when it uses planar geometries, projects them, or fixes x as the longitude.
geometry-libraries: data.geo. geo_types geo::Point geojsonpoint geopandas gis.geos jts nettopologysuite
  orb rgeo shapely
projections: .transform( epsg geopandas to_crs transformer utm
geographic-systems: 4326 crs geography geojson gis haversine read_file srid wkb wkt
# When it reads GeoJSON's positions from a service, keeps angles in radians, or maps a floor plan.
geojson-services: /route/v1/ openrouteservice
radian-libraries: astropy cesium ephem geo/s1 geo/s2 proj4 satellite.js sgp4 skyfield
flat-maps: CRS.Simple
# When it sends positions to a service with no `type`, or reads a geocoder's `center`.
geojson-requests: openrouteservice
mapbox-geocoders: geocoder mapbox-sdk mapbox.com/geocoding mapbox.places
# What a manifest matches when it builds an application.
applications: '"private":\s*true "type":\s*"project" <OutputType>\w*Exe android\.application Sdk\.Web
  spring-boot'
# When it runs on each database.
postgis: >-
  "pg" 'pg' asyncpg lib/pq neondatabase npgsql pg8000 pgsql pgx postgis postgres postgresql psycopg
  psycopg2 st_setsrid supabase
mysql: innodb mariadb mysql mysql2 mysqlclient pymysql
duckdb: duckdb
snowflake: snowflake
sqlite: rusqlite sqlite sqlite3

# Calls that pass SQL's text on, that bind one of its parameters, and that bind them all.
sql-wrappers: dedent freeze literal SQL sql squish strip stripIndent text trim trimIndent trimMargin
binding-one: Add addValue AddWithValue bind bindParam bindValue param setBigDecimal setDouble setFloat
  setInt setLong setObject setParameter setString
binding-all: all bindparams Exec execute get params Query QueryRow run setParameters
# The options under which values are bound.
bound-values: args bind bindings parameters params replacements values

# Parts of a function's name after which an axis or a unit is what it takes, and not what it gives.
prepositions: at between by for from of to with
naming-an-input: at by for from with
# The first word of a function that makes a position.
making: create from make new of
# What turns a magnetic bearing into a true one.
declinations: declination deviation magvar variation
# What a bearing is steered towards.
aims: desired dir direction setpoint target wanted
