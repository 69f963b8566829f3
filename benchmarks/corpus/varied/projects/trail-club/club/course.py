from itertools import pairwise

import numpy as np
from geopy.distance import geodesic
from shapely.geometry import mapping, shape


def length_km(line):
    return sum(geodesic(a[:2], b[:2]).km for a, b in pairwise(line["coordinates"]))


def start_to_finish_km(line):
    x0, y0 = line["coordinates"][0][:2]
    x1, y1 = line["coordinates"][-1][:2]
    return geodesic((y0, x0), (y1, x1)).km


def corridor(line, width_m):
    return mapping(shape(line).buffer(width_m))


def extent(line):
    lons = np.unwrap([p[0] for p in line["coordinates"]], period=360)
    return float(lons.max() - lons.min())


def height_to_go(km, heights, to_go):
    points = sorted(zip(km, heights))
    remaining = [points[-1][0] - at for at, _ in points]
    return float(np.interp(to_go, remaining, [h for _, h in points]))


def is_hairpin(bearing_in, bearing_out):
    change = abs(bearing_out - bearing_in) % 360
    return min(change, 360 - change) > 140


def back_bearing(bearing):
    return f"{bearing + 180:03.0f}"
