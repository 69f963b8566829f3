use serde::Serialize;
use sqlx::{FromRow, PgPool};

pub type Db = actix_web::web::Data<PgPool>;

#[derive(Clone, FromRow, Serialize)]
pub struct Station {
    pub id: i64,
    pub network: String,
    pub code: String,
    pub serial: String,
    pub faults: i32,
    pub lat: f64,
    pub lon: f64,
}

#[derive(Clone, FromRow, Serialize)]
pub struct Event {
    pub id: i64,
    pub region: String,
    pub intensity: i32,
    pub origin_ms: i64,
    pub lat: f64,
    pub lon: f64,
}

pub async fn stations(db: &PgPool) -> Vec<Station> {
    sqlx::query_as("SELECT * FROM stations").fetch_all(db).await.expect("stations")
}

pub async fn events(db: &PgPool) -> Vec<Event> {
    sqlx::query_as("SELECT * FROM events").fetch_all(db).await.expect("events")
}
