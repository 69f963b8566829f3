use axum::{extract::Path, Json};
use serde::{Deserialize, Serialize};
use std::collections::hash_map::RandomState;
use std::hash::BuildHasher;

#[derive(Clone, Deserialize, Serialize)]
pub struct Message {
    seq: u64,
    terminal: String,
    class: u8,
}

pub async fn plan(Json(mut pending): Json<Vec<Message>>) -> Json<Vec<Message>> {
    pending.sort_by_key(|m| m.seq);
    pending.sort_unstable_by_key(|m| m.class);
    pending.truncate(64);
    Json(pending)
}

pub async fn latest(Json(mut log): Json<Vec<Message>>) -> Json<Vec<Message>> {
    log.sort_by(|a, b| b.seq.cmp(&a.seq));
    log.sort_unstable_by(|a, b| a.terminal.cmp(&b.terminal));
    log.dedup_by(|a, b| a.terminal == b.terminal);
    Json(log)
}

pub async fn terminals(Json(log): Json<Vec<Message>>) -> Json<Vec<String>> {
    let mut names: Vec<String> = log.into_iter().map(|m| m.terminal).collect();
    names.dedup();
    names.sort_unstable();
    Json(names)
}

pub async fn acked(Json((mut acks, sent)): Json<(Vec<u64>, Vec<u64>)>) -> Json<Vec<u64>> {
    acks.sort_unstable();
    acks.dedup();
    Json(sent.into_iter().filter(|s| holds(&acks, *s)).collect())
}

fn holds(sorted: &[u64], wanted: u64) -> bool {
    if sorted.is_empty() {
        return false;
    }
    let (mut a, mut b) = (0, sorted.len() - 1);
    while a < b {
        let m = a + (b - a) / 2;
        match sorted[m].cmp(&wanted) {
            std::cmp::Ordering::Equal => return true,
            std::cmp::Ordering::Less => a = m + 1,
            std::cmp::Ordering::Greater => b = m,
        }
    }
    false
}

pub async fn mailbox(Path(terminal): Path<String>) -> Json<[String; 2]> {
    let inbox = RandomState::new().hash_one(&terminal) % 32;
    let outbox = crc32fast::hash(terminal.as_bytes()) % 32;
    Json([format!("spool/in/{inbox}/{terminal}"), format!("spool/out/{outbox}/{terminal}")])
}
