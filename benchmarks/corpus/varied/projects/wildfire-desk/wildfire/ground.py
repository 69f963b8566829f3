import folium
import geopandas as gpd
import numpy as np
from haversine import Unit, haversine
from scipy.spatial import cKDTree


def _frame(fires):
    return gpd.GeoDataFrame(fires, geometry=gpd.points_from_xy(fires.longitude, fires.latitude), crs="EPSG:4326")


def nearest_base(fires, bases):
    tree = cKDTree(bases[["latitude", "longitude"]].to_numpy())
    _, nearest = tree.query(fires[["latitude", "longitude"]].to_numpy())
    return bases.iloc[nearest]


def evacuation_zones(fires):
    return _frame(fires).buffer(2000)


def hectares(fires):
    frame = _frame(fires)
    return frame.to_crs("EPSG:6933").buffer(190).union_all().area / 10_000


def helicopter_range(fires, base):
    pad = (base.longitude, base.latitude)
    return [f.Index for f in fires.itertuples() if haversine(pad, (f.longitude, f.latitude)) < 150]


def drive_range(fires, base):
    gate = (base.latitude, base.longitude)
    limit_m = 40_000
    return [f.Index for f in fires.itertuples() if haversine(gate, (f.latitude, f.longitude), unit=Unit.METERS) < limit_m]


def same_tile(fires, base):
    across = fires.longitude.between(base.longitude - 5, base.longitude + 5)
    return fires[across & fires.latitude.between(base.latitude - 5, base.latitude + 5)]


def wind_shifts(fires):
    series = fires.sort_values("observed_at", kind="stable")
    return series[series["wind_bearing"].diff().abs() > 45]


def smoke_heading(fires):
    return np.mod(fires["wind_bearing"] + 180, 360)


def draw(fires, bases):
    chart = folium.Map()
    for point in _frame(fires).geometry:
        folium.CircleMarker([point.x, point.y]).add_to(chart)
    for point in _frame(bases).geometry:
        folium.Marker([point.y, point.x]).add_to(chart)
    return chart
