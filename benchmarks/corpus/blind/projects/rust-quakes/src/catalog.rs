use std::cmp::Reverse;
use std::collections::HashMap;

use actix_web::web::{self, Json, Path, ServiceConfig};

use crate::model::{self, Db, Event, Station};

pub fn routes(cfg: &mut ServiceConfig) {
    cfg.route("/events/page/{n}", web::get().to(page))
        .route("/events/recent/{n}", web::get().to(recent))
        .route("/events/latest-per-region", web::get().to(latest_per_region))
        .route("/events/before/{ms}", web::get().to(before))
        .route("/events/weaker/{grade}", web::get().to(weaker))
        .route("/events/grade/{gal}", web::get().to(grade))
        .route("/stations/inventory", web::get().to(inventory))
        .route("/stations/warranty", web::get().to(warranty));
}

async fn page(db: Db, n: Path<usize>) -> Json<Vec<Event>> {
    let mut events = model::events(&db).await;
    events.sort_unstable_by_key(|e| Reverse(e.intensity));
    Json(events.into_iter().skip(*n * 40).take(40).collect())
}

async fn recent(db: Db, n: Path<usize>) -> Json<Vec<Event>> {
    let mut events = model::events(&db).await;
    events.sort_unstable_by_key(|e| (Reverse(e.origin_ms), e.id));
    Json(events.into_iter().skip(*n * 40).take(40).collect())
}

async fn latest_per_region(db: Db) -> Json<Vec<Event>> {
    let mut events = model::events(&db).await;
    events.sort_by_key(|e| Reverse(e.origin_ms));
    let by_region = |a: &Event, b: &Event| a.region.cmp(&b.region);
    events.sort_unstable_by(by_region);
    events.dedup_by(|a, b| a.region == b.region);
    Json(events)
}

async fn before(db: Db, ms: Path<i64>) -> Json<usize> {
    let mut events = model::events(&db).await;
    events.sort_by_key(|e| Reverse(e.origin_ms));
    Json(events.partition_point(|e| e.origin_ms < *ms))
}

async fn weaker(db: Db, grade: Path<i32>) -> Json<usize> {
    let mut grades: Vec<i32> = model::events(&db).await.iter().map(|e| e.intensity).collect();
    grades.sort_unstable();
    Json(grades.partition_point(|g| *g < *grade))
}

const GRADE_FLOORS_GAL: [u32; 8] = [1, 2, 14, 38, 90, 177, 334, 638];

/// Number of grade floors at or below the acceleration.
fn floors_reached(gal: u32) -> usize {
    let (mut start, mut end) = (0, GRADE_FLOORS_GAL.len());
    while start < end {
        let middle = (end - start) / 2;
        if GRADE_FLOORS_GAL[middle] <= gal {
            start = middle + 1;
        } else {
            end = middle;
        }
    }
    start
}

async fn grade(gal: Path<u32>) -> Json<usize> {
    Json(floors_reached(*gal) + 1)
}

async fn inventory(db: Db) -> Json<HashMap<String, Station>> {
    let stations = model::stations(&db).await;
    Json(stations.into_iter().map(|s| (s.code.clone(), s)).collect())
}

async fn warranty(db: Db) -> Json<HashMap<String, Station>> {
    let stations = model::stations(&db).await;
    Json(stations.into_iter().map(|s| (s.serial.clone(), s)).collect())
}
