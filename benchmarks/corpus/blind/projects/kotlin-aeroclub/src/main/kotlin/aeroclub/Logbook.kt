package aeroclub

import io.ktor.server.application.call
import io.ktor.server.response.respond
import io.ktor.server.routing.*
import io.ktor.server.util.getOrFail

private val FLIGHT_LEVELS = intArrayOf(35, 55, 75, 95, 115, 135)

private fun levelIndex(level: Int): Int {
    var lower = 0
    var upper = FLIGHT_LEVELS.size
    while (lower < upper) {
        val centre = (lower + upper) ushr 1
        when {
            FLIGHT_LEVELS[centre] == level -> return centre
            FLIGHT_LEVELS[centre] < level -> lower = centre + 1
            else -> upper = centre - 1
        }
    }
    return -1
}

private fun insertionSort(values: IntArray) {
    for (next in 1 until values.size) {
        val held = values[next]
        var gap = next
        while (gap > 0 && values[gap - 1] > held) {
            values[gap] = values[gap - 1]
            gap--
        }
        values[gap] = held
    }
}

fun Route.logbook() {
    get("/durations") {
        call.respond(allFlights().map { it.minutes }.toIntArray().also(::insertionSort))
    }
    get("/levels/{level}") {
        call.respond(mapOf("permitted" to (levelIndex(call.parameters.getOrFail<Int>("level")) >= 0)))
    }
    get("/rates") {
        call.respond(allPlanes().associate { it.registration to it.hourlyCents })
    }
    get("/minutes-flown") {
        call.respond(allFlights().associate { it.licence to it.minutes })
    }
    get("/planes/{registration}") {
        val wanted = call.parameters.getOrFail("registration")
        val at = allPlanes().sortedBy { it.hourlyCents }.binarySearchBy(wanted) { it.registration }
        call.respond(mapOf("owned" to (at >= 0)))
    }
    get("/rates/{cents}") {
        val wanted = call.parameters.getOrFail<Int>("cents")
        val at = allPlanes().sortedBy { it.hourlyCents }.binarySearchBy(wanted) { it.hourlyCents }
        call.respond(mapOf("offered" to (at >= 0)))
    }
    get("/longest") {
        call.respond(allFlights().sortedBy { it.id }.sortedByDescending { it.minutes }.take(10))
    }
}
