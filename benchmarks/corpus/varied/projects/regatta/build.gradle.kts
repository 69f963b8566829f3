plugins {
    kotlin("jvm") version "2.0.0"
    application
}

description = "Tracking for ocean yacht races"

dependencies {
    implementation("io.ktor:ktor-server-netty:2.3.12")
    implementation("org.jetbrains.exposed:exposed-jdbc:0.52.0")
    implementation("org.locationtech.jts:jts-core:1.19.0")
}
