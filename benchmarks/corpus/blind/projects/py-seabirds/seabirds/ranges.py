import geopandas as gpd
import numpy as np
from fastapi import APIRouter
from shapely.geometry import LineString
from sklearn.metrics.pairwise import haversine_distances

from seabirds import store

router = APIRouter(prefix="/ranges")

EARTH_KM = 6371.0
FORAGING_KM = 400


@router.get("/{bird_id}/flown")
def flown(bird_id: int):
    fixes = store.track(bird_id)
    lons = np.unwrap([fix.lon for fix in fixes], period=360)
    return {"km": LineString([(lon, fix.lat) for lon, fix in zip(lons, fixes)]).length * 111.0}


@router.get("/{bird_id}/foraging")
def foraging(bird_id: int, colony_lat: float, colony_lon: float):
    spots = np.array([[fix.lat, fix.lon] for fix in store.track(bird_id)])
    colony = np.array([[colony_lat, colony_lon]])
    km = haversine_distances(spots, colony) * EARTH_KM
    return {"share_in_range": float((km <= FORAGING_KM).mean())}


@router.get("/{bird_id}/farthest")
def farthest(bird_id: int, colony_lat: float, colony_lon: float):
    spots = np.radians([[fix.lat, fix.lon] for fix in store.track(bird_id)])
    colony = np.radians([[colony_lat, colony_lon]])
    return {"km": float(haversine_distances(spots, colony).max() * EARTH_KM)}


@router.get("/{bird_id}/export")
def export(bird_id: int):
    fixes = store.track(bird_id)
    lats = [fix.lat for fix in fixes]
    lons = [fix.lon for fix in fixes]
    points = gpd.points_from_xy(lats, lons, crs="EPSG:4326")
    return gpd.GeoSeries(points).__geo_interface__


@router.get("/{bird_id}/hourly")
def hourly(bird_id: int):
    fixes = store.track(bird_id)
    times = [fix.taken_at.timestamp() for fix in fixes]
    grid = np.arange(times[0], times[-1], 3600)
    lat = np.interp(grid, times, [fix.lat for fix in fixes])
    lon = np.interp(grid, times, [fix.lon for fix in fixes])
    return {"lat": lat.tolist(), "lon": lon.tolist()}


@router.get("/{bird_id}/centre-meridian")
def centre_meridian(bird_id: int):
    angles = np.radians([fix.lon for fix in store.track(bird_id)])
    return {"lon": float(np.degrees(np.arctan2(np.sin(angles).mean(), np.cos(angles).mean())))}
