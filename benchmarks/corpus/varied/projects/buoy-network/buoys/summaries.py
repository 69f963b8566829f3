from itertools import groupby
from operator import attrgetter

import numpy as np


def by_operator(buoys):
    return {k: [b.wmo_code for b in run] for k, run in groupby(buoys, attrgetter("operator"))}


def daily_rain(readings):
    return {d: sum(r.rain_mm for r in run) for d, run in groupby(readings, lambda r: r.taken_at.date())}


def hourly_rain(readings):
    hours = {r.taken_at.strftime("%Y-%m-%dT%H"): r.rain_mm for r in readings}
    return {"hours": hours, "total_mm": sum(hours.values())}


def prevailing(frame):
    wind = frame["wind_direction"].mean()
    theta = np.radians(frame["current_direction"])
    current = np.degrees(np.arctan2(np.sin(theta).mean(), np.cos(theta).mean())) % 360
    return {"wind": float(wind), "current": float(current)}


def latest_per_buoy(frame):
    ordered = frame.sort_values("taken_at").sort_values("buoy_id")
    return ordered.drop_duplicates("buoy_id", keep="last")


def earliest_per_buoy(frame):
    ordered = frame.sort_values(["buoy_id", "taken_at"])
    return ordered.drop_duplicates("buoy_id", keep="first")
