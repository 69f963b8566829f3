use actix_web::web::{self, Json, Path, ServiceConfig};
use geojson::{Geometry, Value};

use crate::model::{self, Db, Event};

pub fn routes(cfg: &mut ServiceConfig) {
    cfg.route("/map/epicentres", web::get().to(epicentres))
        .route("/map/stations", web::get().to(station_points))
        .route("/map/swarm/{lat}/{lon}", web::get().to(swarm))
        .route("/map/antipode/{lat}/{lon}", web::get().to(antipode));
}

async fn epicentres(db: Db) -> Json<Geometry> {
    let mut positions = Vec::new();
    for event in model::events(&db).await {
        positions.push(vec![event.lat, event.lon]);
    }
    Json(Geometry::new(Value::MultiPoint(positions)))
}

async fn station_points(db: Db) -> Json<Geometry> {
    let positions = model::stations(&db).await.iter().map(|s| vec![s.lon, s.lat]).collect();
    Json(Geometry::new(Value::MultiPoint(positions)))
}

async fn swarm(db: Db, centre: Path<(f64, f64)>) -> Json<Vec<Event>> {
    let (lat, lon) = centre.into_inner();
    let mut events = model::events(&db).await;
    events.retain(|e| (e.lat - lat).abs() <= 2.0 && (e.lon - lon).abs() <= 2.0);
    Json(events)
}

async fn antipode(place: Path<(f64, f64)>) -> Json<(f64, f64)> {
    let (lat, lon) = place.into_inner();
    Json((-lat, lon.rem_euclid(360.0) - 180.0))
}
