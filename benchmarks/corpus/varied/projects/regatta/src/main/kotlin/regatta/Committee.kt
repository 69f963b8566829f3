package regatta

import kotlin.random.Random

enum class Start { EARLY, MIDDLE, LATE }

fun findBoat(sail: String): Boat? {
    val boats = fleet()
    return boats.getOrNull(boats.binarySearchBy(sail) { it.sail })
}

fun boatRated(rating: Int): Boat? {
    val boats = fleet()
    return boats.getOrNull(boats.binarySearchBy(rating) { it.rating })
}

fun entriesByClub(): Map<String, String> {
    return fleet().associate { it.club to it.sail }
}

fun berths(): List<Boat> {
    return fleet().sortedBy { Random.nextInt() }
}

fun measurementOrder(): List<Boat> {
    return fleet().map { it to Random.nextDouble() }.sortedBy { it.second }.map { it.first }
}

fun protestChair(): Boat {
    val boats = fleet()
    return boats[Random.nextInt(boats.lastIndex)]
}

fun gateBoat(): Boat {
    val boats = fleet()
    return boats[(0..boats.lastIndex).random()]
}

fun radioChannel(sail: String, start: Start): Int {
    return 68 + Math.floorMod(31 * sail.hashCode() + start.hashCode(), 6)
}

fun divisionOf(rating: Int): Int {
    val ceilings = intArrayOf(900, 1000, 1100, 1250, Int.MAX_VALUE)
    var low = 0
    var high = ceilings.lastIndex
    while (low < high) {
        val mid = (low + high) / 2
        if (ceilings[mid] < rating) low = mid + 1 else high = mid - 1
    }
    return low
}
