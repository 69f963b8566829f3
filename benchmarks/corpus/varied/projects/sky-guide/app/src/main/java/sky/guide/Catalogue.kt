package sky.guide

import androidx.room.*

@Entity(indices = [Index(value = ["designation"], unique = true)])
data class Star(@PrimaryKey val id: Long, val designation: String, val magnitude: Double, val azimuth: Float)

@Dao
interface StarDao {
    @Query("SELECT * FROM Star ORDER BY designation COLLATE NOCASE")
    fun all(): List<Star>
}

@Database(entities = [Star::class], version = 1)
abstract class Catalogue : RoomDatabase() {
    abstract fun stars(): StarDao
}
