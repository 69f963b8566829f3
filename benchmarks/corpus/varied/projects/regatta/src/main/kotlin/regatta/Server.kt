package regatta

import io.ktor.server.application.*
import io.ktor.server.engine.*
import io.ktor.server.netty.*
import io.ktor.server.response.*
import io.ktor.server.routing.*
import io.ktor.server.util.*
import org.jetbrains.exposed.sql.Database

fun main() {
    Database.connect(System.getenv("JDBC_URL"))
    embeddedServer(Netty, port = 8080) {
        routing {
            get("/boats/{sail}") {
                val boat = findBoat(call.parameters.getOrFail("sail")) ?: return@get
                val wind = call.parameters.getOrFail("wind").toDouble()
                val traffic = fleet().filter { boat.milesTo(it) < 5.0 && boat.isConverging(it) }
                val finish = boat.milesToMark(-36.83, 174.76)
                call.respondText("${boat.wkt()} ${boat.isPinching(wind)} $traffic $finish ${divisionOf(boat.rating)}")
            }
            get("/channel/{sail}/{start}") {
                val start = Start.valueOf(call.parameters.getOrFail("start"))
                call.respondText(radioChannel(call.parameters.getOrFail("sail"), start).toString())
            }
            get("/scratch") { call.respondText(boatRated(1000).toString()) }
            get("/entries") { call.respondText(entriesByClub().toString()) }
            post("/draws") { call.respondText(listOf(berths(), measurementOrder(), protestChair(), gateBoat()).joinToString()) }
        }
    }.start(wait = true)
}
