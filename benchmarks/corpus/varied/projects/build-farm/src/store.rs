use diesel::prelude::*;
use serde::Serialize;

diesel::table! {
    jobs (id) {
        id -> Int4,
        pipeline -> Text,
        step -> Text,
        priority -> Int4,
        seconds -> Int4,
    }
}

#[derive(Clone, Queryable, Serialize)]
pub struct Job {
    pub id: i32,
    pub pipeline: String,
    pub step: String,
    pub priority: i32,
    pub seconds: i32,
}

pub fn connect() -> PgConnection {
    PgConnection::establish(&std::env::var("DATABASE_URL").unwrap()).unwrap()
}

pub fn oldest_first() -> Vec<Job> {
    jobs::table.order(jobs::id.asc()).load(&mut connect()).unwrap()
}
