plugins {
    id("com.android.application")
    kotlin("android")
}

dependencies {
    implementation("androidx.room:room-runtime:2.6.1")
    implementation("com.google.android.gms:play-services-maps:19.0.0")
}
