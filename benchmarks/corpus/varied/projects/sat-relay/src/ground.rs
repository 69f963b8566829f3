use axum::Json;
use geo::{EuclideanDistance, HaversineDistance, Point};
use rand::{rngs::StdRng, Rng, SeedableRng};
use serde::{Deserialize, Serialize};

#[derive(Clone, Deserialize, Serialize)]
pub struct Station {
    lat: f64,
    lon: f64,
    range_m: f64,
}

impl Station {
    fn point(&self) -> Point {
        Point::new(self.lon, self.lat)
    }
}

pub async fn pick(Json((sat, stations)): Json<(Station, Vec<Station>)>) -> Json<Option<Station>> {
    let usable: Vec<_> = stations
        .into_iter()
        .filter(|s| s.point().euclidean_distance(&sat.point()) <= s.range_m)
        .collect();
    if usable.is_empty() {
        return Json(None);
    }
    let mut rng = StdRng::seed_from_u64(2024);
    let chosen = rng.gen_range(0..usable.len());
    Json(Some(usable[chosen].clone()))
}

pub async fn footprint(Json((sat, stations)): Json<(Station, Vec<Station>)>) -> Json<(usize, f64)> {
    let seen: Vec<_> = stations
        .iter()
        .filter(|s| s.point().haversine_distance(&sat.point()) <= sat.range_m)
        .collect();
    let centre_lon = seen.iter().map(|s| s.lon).sum::<f64>() / seen.len().max(1) as f64;
    Json((seen.len(), centre_lon))
}
