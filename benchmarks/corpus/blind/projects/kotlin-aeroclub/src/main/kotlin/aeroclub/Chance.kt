package aeroclub

import java.security.SecureRandom

object Chance {
    private val source = SecureRandom()

    fun upTo(limit: Int): Int = source.nextInt(limit)
}
