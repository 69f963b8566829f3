from fastapi import FastAPI

from seabirds import fieldwork, ranges, tracks

app = FastAPI(title="Seabird telemetry")
app.include_router(tracks.router)
app.include_router(ranges.router)
app.include_router(fieldwork.router)
