use crate::stats;
use crate::store::{connect, jobs, oldest_first, Job};
use actix_web::{get, post, web, Responder};
use diesel::prelude::*;
use itertools::Itertools;
use rand::Rng;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

#[post("/batch")]
async fn batch() -> impl Responder {
    let mut queue = oldest_first();
    if queue.len() > 8 {
        queue.select_nth_unstable_by_key(8, |j| Reverse(j.priority));
        queue.truncate(8);
    }
    web::Json(queue)
}

#[get("/upcoming")]
async fn upcoming() -> impl Responder {
    let mut queue = oldest_first();
    queue.sort_unstable_by_key(|j| (Reverse(j.priority), j.id));
    queue.truncate(50);
    web::Json(queue)
}

#[get("/durations")]
async fn durations() -> impl Responder {
    let all = oldest_first();
    let steps: HashMap<_, _> = all.iter().map(|j| (j.step.clone(), j.seconds)).collect();
    let billed: i32 = steps.values().sum();
    let runs = all.iter().chunk_by(|j| j.pipeline.clone());
    let sizes: Vec<_> = runs.into_iter().map(|(name, js)| (name, js.count())).collect();
    let seconds: Vec<i32> = all.iter().map(|j| j.seconds).collect();
    web::Json((billed, sizes, stats::ordered(seconds.clone()), stats::slowest(seconds)))
}

#[get("/pipelines/{name}")]
async fn pipeline(name: web::Path<String>) -> impl Responder {
    let rows: Vec<Job> = jobs::table.filter(jobs::pipeline.eq(name.as_str())).load(&mut connect()).unwrap();
    web::Json(rows.into_iter().map(|j| (j.step, j.seconds)).collect::<BTreeMap<_, _>>())
}

#[get("/since/{id}")]
async fn since(id: web::Path<i32>) -> impl Responder {
    let mut all = oldest_first();
    let at = all.partition_point(|j| j.id <= *id);
    web::Json(all.split_off(at))
}

#[post("/spread")]
async fn spread(runners: web::Json<Vec<String>>) -> impl Responder {
    let mut rng = rand::thread_rng();
    let mut first = runners.into_inner();
    let mut second = first.clone();
    for i in (1..first.len()).rev() {
        first.swap(i, rng.gen_range(0..i));
    }
    for i in (1..second.len()).rev() {
        second.swap(i, rng.gen_range(0..=i));
    }
    let canary = rng.gen::<u8>() % 100 < 10;
    let traced = rng.gen_range(0..100) < 10;
    web::Json((first, second, canary, traced))
}

#[get("/cache/{key}")]
async fn cache(key: web::Path<String>) -> impl Responder {
    let signed = key.bytes().fold(0i32, |h, b| h.wrapping_mul(31).wrapping_add(b as i32));
    let volumes = ["a", "b", "c"];
    let primary = volumes[(signed % 3) as usize];
    let mirror = signed.rem_euclid(5);
    web::Json((primary, mirror))
}
