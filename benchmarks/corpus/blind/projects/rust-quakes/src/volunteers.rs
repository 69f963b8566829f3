use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};

use actix_web::web::{self, Json, Path, ServiceConfig};
use rand::Rng;
use twox_hash::XxHash64;

use crate::model::{self, Db, Station};

const PARTITIONS: u64 = 16;

pub fn routes(cfg: &mut ServiceConfig) {
    cfg.route("/volunteers/sensor-draw", web::post().to(sensor_draw))
        .route("/volunteers/visit-order", web::post().to(visit_order))
        .route("/volunteers/calibration", web::post().to(calibration))
        .route("/volunteers/battery", web::post().to(battery))
        .route("/archive/{serial}", web::get().to(archive_folder))
        .route("/firmware/{serial}", web::get().to(firmware_ring));
}

async fn sensor_draw(Json(mut hosts): Json<Vec<String>>) -> Json<Vec<String>> {
    let mut rng = rand::thread_rng();
    for i in 0..hosts.len() {
        let j = rng.gen_range(0..hosts.len());
        hosts.swap(i, j);
    }
    hosts.truncate(10);
    Json(hosts)
}

async fn visit_order(Json(mut hosts): Json<Vec<String>>) -> Json<Vec<String>> {
    let mut rng = rand::thread_rng();
    for i in 0..hosts.len() {
        let j = rng.gen_range(i..hosts.len());
        hosts.swap(i, j);
    }
    Json(hosts)
}

async fn calibration(db: Db) -> Json<Station> {
    let stations = model::stations(&db).await;
    let last = stations.len() - 1;
    let pick = rand::thread_rng().gen_range(0..last);
    Json(stations[pick].clone())
}

async fn battery(db: Db) -> Json<Station> {
    let stations = model::stations(&db).await;
    let last = stations.len() - 1;
    let pick = rand::thread_rng().gen_range(0..=last);
    Json(stations[pick].clone())
}

async fn archive_folder(serial: Path<String>) -> String {
    format!("waveforms/{:02}/{serial}", RandomState::new().hash_one(serial.as_str()) % PARTITIONS)
}

async fn firmware_ring(serial: Path<String>) -> String {
    let mut hasher = XxHash64::with_seed(0);
    hasher.write(serial.as_bytes());
    format!("ring-{}", hasher.finish() % 4)
}
