import random
import zlib

import pandas as pd
from fastapi import FastAPI
from sqlalchemy import select
from sqlalchemy.orm import Session

from . import spatial, summaries
from .models import Buoy, Reading, engine

app = FastAPI()
ARCHIVE_PARTS = 16


def fleet():
    with Session(engine) as s:
        return s.scalars(select(Buoy).order_by(Buoy.wmo_code)).all()


@app.get("/operators")
def operators():
    return summaries.by_operator(fleet())


@app.get("/positions")
def positions():
    return [{"id": b.id, "web": spatial.web_position(b), "polar": spatial.polar_position(b)} for b in fleet()]


@app.get("/around")
def around(lat: float, lon: float, km: float = 200):
    buoys = fleet()
    return {"within": spatial.within(buoys, lat, lon, km), "closest": spatial.closest(buoys, lat, lon)}


@app.get("/buoys/{buoy_id}/weather")
def weather(buoy_id: int):
    stmt = select(Reading).where(Reading.buoy_id == buoy_id).order_by(Reading.taken_at)
    with Session(engine) as s:
        rows = s.scalars(stmt).all()
    return [summaries.daily_rain(rows), summaries.hourly_rain(rows), summaries.prevailing(pd.read_sql(stmt, engine))]


@app.get("/coverage")
def coverage():
    frame = pd.read_sql_table("readings", engine)
    return {
        "first": summaries.earliest_per_buoy(frame).to_dict("records"),
        "last": summaries.latest_per_buoy(frame).to_dict("records"),
    }


@app.get("/archive/{wmo_code}")
def archive(wmo_code: str):
    raw = f"raw/part-{abs(hash(wmo_code)) % ARCHIVE_PARTS:02d}"
    checked = f"checked/part-{zlib.crc32(wmo_code.encode()) % ARCHIVE_PARTS:02d}"
    return {"raw": raw, "checked": checked}


@app.post("/calibration")
def calibration():
    buoys = fleet()
    return {"buoy": buoys[random.randrange(0, len(buoys) - 1)].wmo_code}


@app.post("/service-order")
def service_order():
    codes = [b.wmo_code for b in fleet()]
    codes.sort(key=lambda _: random.randint(1, 10))
    return codes
