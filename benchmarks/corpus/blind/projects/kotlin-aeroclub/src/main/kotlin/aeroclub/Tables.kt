package aeroclub

import org.jetbrains.exposed.dao.id.IntIdTable
import org.jetbrains.exposed.sql.selectAll
import org.jetbrains.exposed.sql.transactions.transaction

object Planes : IntIdTable("planes") {
    val registration = varchar("registration", 8).uniqueIndex()
    val hourlyCents = integer("hourly_cents")
}

object Flights : IntIdTable("flights") {
    val plane = reference("plane_id", Planes)
    val licence = varchar("licence", 16).index()
    val minutes = integer("minutes")
}

data class Plane(val id: Int, val registration: String, val hourlyCents: Int)

data class Flight(val id: Int, val planeId: Int, val licence: String, val minutes: Int)

fun allPlanes(): List<Plane> = transaction {
    Planes.selectAll().map { Plane(it[Planes.id].value, it[Planes.registration], it[Planes.hourlyCents]) }
}

fun allFlights(): List<Flight> = transaction {
    Flights.selectAll().map { Flight(it[Flights.id].value, it[Flights.plane].value, it[Flights.licence], it[Flights.minutes]) }
}
