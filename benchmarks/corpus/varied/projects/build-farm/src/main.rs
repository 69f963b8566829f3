mod api;
mod stats;
mod store;

use actix_web::{App, HttpServer};

#[actix_web::main]
async fn main() -> std::io::Result<()> {
    HttpServer::new(|| {
        App::new()
            .service(api::batch)
            .service(api::upcoming)
            .service(api::durations)
            .service(api::pipeline)
            .service(api::since)
            .service(api::spread)
            .service(api::cache)
    })
    .bind(("127.0.0.1", 8088))?
    .run()
    .await
}
