package sky.guide

import android.app.Activity
import android.content.Intent
import android.os.Bundle
import android.widget.TextView
import androidx.room.Room
import com.google.android.gms.maps.model.LatLng
import org.json.JSONObject

class TonightActivity : Activity() {
    private val pointing = Pointing()

    override fun onCreate(state: Bundle?) {
        super.onCreate(state)
        val db = Room.databaseBuilder(this, Catalogue::class.java, "sky").createFromAsset("sky.db").allowMainThreadQueries().build()
        val planner = Planner(db.stars())
        val site = darkSite(JSONObject(intent.getStringExtra("site") ?: return))
        val home = LatLng(intent.getDoubleExtra("lat", 0.0), intent.getDoubleExtra("lng", 0.0))
        val view = TextView(this)
        view.text = listOf(
            planner.has(intent.getStringExtra("query") ?: ""), planner.checklist(), planner.index().size,
            planner.brightest().filter(pointing::inView), planner.challenge(), planner.tour(),
            planner.visibleCount(6.0), worthTheDrive(home, site, 80)
        ).joinToString("\n")
        setContentView(view)
    }

    override fun onNewIntent(update: Intent) {
        title = pointing.onCompass(update.getFloatExtra("azimuth", 0f)).toString()
    }
}
