rootProject.name = "aeroclub"
