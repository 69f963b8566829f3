mod ground;
mod queue;

use axum::{routing::post, Router};

#[tokio::main]
async fn main() {
    let app = Router::new()
        .route("/pass/plan", post(queue::plan))
        .route("/pass/latest", post(queue::latest))
        .route("/pass/terminals", post(queue::terminals))
        .route("/pass/acked", post(queue::acked))
        .route("/mailbox/:terminal", post(queue::mailbox))
        .route("/stations/pick", post(ground::pick))
        .route("/stations/footprint", post(ground::footprint));
    let listener = tokio::net::TcpListener::bind("127.0.0.1:7000").await.unwrap();
    axum::serve(listener, app).await.unwrap();
}
