package aeroclub

import io.ktor.server.application.call
import io.ktor.server.request.receive
import io.ktor.server.response.respond
import io.ktor.server.routing.*
import io.ktor.server.util.getOrFail
import kotlin.random.Random

private val EMERGENCIES = listOf("engine failure", "radio failure", "cabin smoke", "flap jam")
private val DIVERSIONS = listOf("weather", "fuel", "closed runway")
private val GROUND_SCHOOL_CENTS = listOf(18000, 21000, 24000)

fun Route.training() {
    post("/scholarships") {
        val cadets = call.receive<List<String>>()
        call.respond(cadets.sortedWith { _, _ -> if (Random.nextBoolean()) 1 else -1 }.take(2))
    }
    post("/airshow-seats") {
        val cadets = call.receive<List<String>>()
        call.respond(cadets.map { it to Random.nextDouble() }.sortedBy { it.second }.map { it.first }.take(4))
    }
    get("/check-ride/diversion") {
        call.respond(DIVERSIONS[Chance.upTo(DIVERSIONS.size)])
    }
    get("/check-ride/emergency") {
        call.respond(EMERGENCIES[Chance.upTo(EMERGENCIES.lastIndex)])
    }
    get("/ground-school/{licence}") {
        val licence = call.parameters.getOrFail("licence")
        call.respond(GROUND_SCHOOL_CENTS[licence.hashCode() % 3])
    }
    get("/simulator-trial/{licence}") {
        val licence = call.parameters.getOrFail("licence")
        call.respond(mapOf("included" to (licence.hashCode().mod(4) == 0)))
    }
}
