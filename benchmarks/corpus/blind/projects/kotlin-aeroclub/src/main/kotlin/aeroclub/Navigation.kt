package aeroclub

import com.mapbox.geojson.LineString
import com.mapbox.geojson.Point
import io.ktor.server.application.call
import io.ktor.server.request.receive
import io.ktor.server.response.respond
import io.ktor.server.routing.*
import io.ktor.server.util.getOrFail
import kotlin.math.*

data class Waypoint(val lat: Double, val lon: Double)

data class Leg(val from: Waypoint, val to: Waypoint, val litresPerNm: Double)

private const val NM_PER_DEGREE = 60.0
private const val EARTH_NM = 3440.065

private fun legNm(leg: Leg): Double {
    val north = leg.to.lat - leg.from.lat
    val east = (leg.to.lon - leg.from.lon).IEEErem(360.0)
    return sqrt(north * north + east * east) * NM_PER_DEGREE
}

private fun directNm(leg: Leg): Double {
    val a = Math.toRadians(leg.from.lat)
    val b = Math.toRadians(leg.to.lat)
    val across = Math.toRadians(leg.to.lon - leg.from.lon)
    return EARTH_NM * acos((sin(a) * sin(b) + cos(a) * cos(b) * cos(across)).coerceIn(-1.0, 1.0))
}

private fun magnetic(trueCourse: Double, variation: Double): Double {
    val course = trueCourse - variation
    return course % 360.0
}

fun Route.navigation() {
    post("/plan/fuel") {
        val leg = call.receive<Leg>()
        call.respond(mapOf("litres" to legNm(leg) * leg.litresPerNm))
    }
    post("/plan/cross-country") {
        call.respond(mapOf("qualifies" to (directNm(call.receive<Leg>()) >= 50)))
    }
    post("/plan/line") {
        val route = call.receive<List<Waypoint>>()
        call.respond(LineString.fromLngLats(route.map { Point.fromLngLat(it.lat, it.lon) }).toJson())
    }
    post("/plan/pin") {
        val field = call.receive<Waypoint>()
        call.respond(Point.fromLngLat(field.lon, field.lat).toJson())
    }
    get("/plan/magnetic") {
        val course = magnetic(call.parameters.getOrFail<Double>("course"), call.parameters.getOrFail<Double>("variation"))
        call.respond(mapOf("course" to course))
    }
    get("/plan/outbound") {
        val inboundHeading = call.parameters.getOrFail<Int>("inbound")
        call.respond(mapOf("heading" to (inboundHeading + 180).mod(360)))
    }
    post("/weather/wind") {
        val windBearings = call.receive<List<Double>>()
        call.respond(mapOf("bearing" to windBearings.average()))
    }
}
