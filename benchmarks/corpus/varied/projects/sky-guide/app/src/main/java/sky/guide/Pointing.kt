package sky.guide

import android.location.Location
import com.google.android.gms.maps.model.LatLng
import org.json.JSONObject

class Pointing {
    private var azimuth = 0f

    fun onCompass(reading: Float): Float {
        azimuth = azimuth * 0.85f + reading * 0.15f
        return azimuth
    }

    fun inView(star: Star): Boolean {
        return (star.azimuth - azimuth + 30f).mod(360f) <= 60f
    }
}

fun darkSite(feature: JSONObject): LatLng {
    val position = feature.getJSONObject("geometry").getJSONArray("coordinates")
    return LatLng(position.getDouble(0), position.getDouble(1))
}

fun worthTheDrive(home: LatLng, site: LatLng, maxKm: Int): Boolean {
    val result = FloatArray(1)
    Location.distanceBetween(home.latitude, home.longitude, site.latitude, site.longitude, result)
    return result[0] <= maxKm
}
