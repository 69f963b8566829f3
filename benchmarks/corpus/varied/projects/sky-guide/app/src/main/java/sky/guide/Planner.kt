package sky.guide

import kotlin.random.Random

class Planner(private val dao: StarDao) {
    fun has(designation: String): Boolean {
        return dao.all().map(Star::designation).binarySearch(designation) >= 0
    }

    fun checklist(): Set<Star> {
        return dao.all().toSortedSet(compareBy { it.magnitude })
    }

    fun index(): Map<String, Star> {
        return dao.all().associateBy(Star::designation)
    }

    fun brightest(): List<Star> {
        return dao.all().sortedBy { it.magnitude }.take(10)
    }

    fun challenge(): List<Star> {
        val stars = dao.all()
        return List(5) { stars[Random(stars.size).nextInt(stars.size)] }
    }

    fun tour(): List<Star> {
        return dao.all().shuffled().take(8)
    }

    fun visibleCount(limit: Double): Int {
        val magnitudes = dao.all().map { it.magnitude }.sorted()
        return split(magnitudes, limit, 0, magnitudes.size)
    }

    private fun split(values: List<Double>, limit: Double, from: Int, until: Int): Int {
        if (from >= until) return from
        val probe = (from + until) ushr 1
        return if (values[probe] <= limit) split(values, limit, probe, until) else split(values, limit, from, probe)
    }
}
