package regatta

import kotlin.math.*
import org.locationtech.jts.geom.Coordinate
import org.locationtech.jts.geom.GeometryFactory
import org.locationtech.jts.geom.PrecisionModel

private val wgs84 = GeometryFactory(PrecisionModel(), 4326)

fun Boat.wkt(): String {
    return wgs84.createPoint(Coordinate(lat, lon)).toText()
}

fun Boat.isPinching(windFrom: Double): Boolean {
    return abs(heading - windFrom) < 35.0
}

fun Boat.isConverging(other: Boat): Boolean {
    val turn = (other.heading - heading + 180.0).mod(360.0) - 180.0
    return abs(turn) > 150.0
}

fun Boat.milesTo(other: Boat): Double {
    val north = (other.lat - lat) * 60.0
    val across = (other.lon - lon + 180.0).mod(360.0) - 180.0
    val east = across * 60.0
    return hypot(north, east)
}

fun Boat.milesToMark(markLat: Double, markLon: Double): Double {
    val p1 = Math.toRadians(lat)
    val p2 = Math.toRadians(markLat)
    val c = sin(p1) * sin(p2) + cos(p1) * cos(p2) * cos(Math.toRadians(markLon - lon))
    return acos(c.coerceIn(-1.0, 1.0)) * 3440.065
}
