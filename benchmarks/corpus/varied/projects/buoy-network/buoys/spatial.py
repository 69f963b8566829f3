import numpy as np
from pyproj import Transformer
from sklearn.neighbors import BallTree

_web = Transformer.from_crs("EPSG:4326", "EPSG:3857")
_polar = Transformer.from_crs("EPSG:4326", "EPSG:3413", always_xy=True)


def web_position(buoy):
    return _web.transform(buoy.lon, buoy.lat)


def polar_position(buoy):
    return _polar.transform(buoy.lon, buoy.lat)


def within(buoys, lat, lon, km):
    tree = BallTree(np.array([[b.lat, b.lon] for b in buoys]), metric="haversine")
    hits = tree.query_radius([[lat, lon]], r=km / 6371.0)[0]
    return [buoys[i] for i in hits]


def closest(buoys, lat, lon):
    tree = BallTree(np.deg2rad([[b.lat, b.lon] for b in buoys]), metric="haversine")
    arc, index = tree.query(np.deg2rad([[lat, lon]]), k=1)
    return buoys[index[0][0]], float(arc[0][0] * 6371.0)
