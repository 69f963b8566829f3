package regatta

import org.jetbrains.exposed.sql.*
import org.jetbrains.exposed.sql.transactions.transaction

object Boats : Table("boats") {
    val sail = varchar("sail", 12).uniqueIndex()
    val club = varchar("club", 60).index()
    val rating = integer("rating")
    val lat = double("lat")
    val lon = double("lon")
    val heading = double("heading")
}

data class Boat(val sail: String, val club: String, val rating: Int, val lat: Double, val lon: Double, val heading: Double)

fun fleet(): List<Boat> = transaction {
    Boats.selectAll().orderBy(Boats.rating).map {
        Boat(it[Boats.sail], it[Boats.club], it[Boats.rating], it[Boats.lat], it[Boats.lon], it[Boats.heading])
    }
}
