plugins {
    kotlin("jvm") version "2.0.10"
    application
}

application { mainClass.set("aeroclub.ServerKt") }

dependencies {
    implementation("io.ktor:ktor-server-netty:2.3.12")
    implementation("io.ktor:ktor-server-content-negotiation:2.3.12")
    implementation("io.ktor:ktor-serialization-jackson:2.3.12")
    implementation("org.jetbrains.exposed:exposed-jdbc:0.53.0")
    implementation("org.postgresql:postgresql:42.7.3")
    implementation("com.mapbox.mapboxsdk:mapbox-sdk-geojson:7.1.0")
}
